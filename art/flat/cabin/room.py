"""The cabin's shell: planks, ribs, deck beams, the floor and its rug."""

import math
import random
from itertools import pairwise

from art.flat.cabin.easel import (
    BAY,
    BOTTOM,
    LEFT,
    OAK,
    PINE,
    RIGHT,
    SHEET,
    SKIRTING,
    TEAK,
    TOP,
    WALL,
    Easel,
    towards,
)
from art.flat.fittings import rivet
from art.flat.paths import Point
from art.flat.shapes import Shape, blob, brush, disc, hoop, line, move, oval, polar, put, rect, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade

RIBS = (-22, 432, 1303)
DADO = 368
# Darker and cooler than the furniture, and than a saffron or copper navi.
DECK = mix(TEAK, VIOLET, 0.14)
# The navi's feet.
STAND: Point = (850, 630)


def camber(y: float) -> list[Point]:
    """A deck beam's curve, highest at `y`."""
    return [(x, y + ((x - 640) / 860) ** 2 * 34) for x in range(LEFT - 20, RIGHT + 40, 20)]


def planks(c: Easel) -> None:
    dice = random.Random(3)
    for y in range(8, DADO, 36):
        joints = [LEFT - 9, *range(LEFT + dice.randint(40, 300), RIGHT, dice.randint(330, 460)), RIGHT + 9]
        for left, right in pairwise(joints):
            tone = mix(WALL, dice.choice([VERDIGRIS, INK, COBALT]), dice.choice([0, 0.07]))
            c.inked(rect(left, y, right, y + 36), tone, 1.8, mix(WALL, INK, 0.55))
            c.fill(rect(left, y, right, y + 2.5), mix(WALL, VERDIGRIS, 0.45))
            c.fill(disc(left + 8, y + 10, 1.6) | disc(left + 8, y + 25, 1.6), mix(WALL, INK, 0.55))
            for _ in range(3):
                x, v = dice.uniform(left, right), y + dice.uniform(9, 28)
                grain = brush(f"M{x} {v} Q{x + 40} {v - 3} {x + dice.uniform(60, 110)} {v}", 0, 1.8, 0)
                c.fill(grain, mix(WALL, INK, 0.25))
    c.fill(rect(LEFT, DADO, RIGHT, SKIRTING), BAY)
    for x in range(LEFT, RIGHT, 22):
        c.fill(rect(x, DADO, x + 2, SKIRTING), mix(BAY, INK, 0.6))
    c.shadow(rect(LEFT, DADO, RIGHT, DADO + 16))
    c.form(rect(LEFT - 9, DADO - 4, RIGHT + 9, DADO + 6), TEAK, 3)


def bay(c: Easel) -> None:
    """A dark arch behind the navi, with a compass rose in tones of the same ink."""
    arch = blob(f"M712 {SKIRTING} L712 340 v850 228 h988 340 L988 {SKIRTING}")
    c.hung(arch.buffer(11, join_style="mitre"), TEAK)
    c.flat(arch, BAY)
    c.fill(arch & union(rect(x, 0, x + 1.6, 600) for x in range(740, 996, 37)), mix(BAY, INK, 0.4))
    pale, dark = mix(BAY, VERDIGRIS, 0.2), mix(BAY, INK, 0.4)
    with c.at(850, 340, 0.76):
        c.fill(disc(0, 0, 116), mix(BAY, COBALT, 0.1))
        ticks = union(line([polar(0, 0, 106, a), polar(0, 0, 115, a)], 2) for a in range(0, 360, 10))
        c.fill(hoop(0, 0, 118, 115) | hoop(0, 0, 106, 104.5) | hoop(0, 0, 62, 60) | ticks, pale)
        for start, size in ((45, 0.7), (0, 1)):
            for angle in range(start, 360, 90):
                c.fill(put(blob("M0 0 L20 -20 132 0"), 0, 0, size, angle), pale)
                c.fill(put(blob("M0 0 L20 20 132 0"), 0, 0, size, angle), dark)
    c.shadow(arch - move(arch | rect(712, 400, 988, 600), 9, 12), 0.45)


def floor(c: Easel) -> None:
    dice = random.Random(8)
    seam = mix(DECK, INK, 0.6)
    for x in range(-286, 1560, 44):
        ends = [SKIRTING, dice.uniform(490, 640), dice.uniform(680, 820), BOTTOM + 9]
        for far, near in pairwise(ends):
            board = blob([towards(x, far), towards(x + 44, far), towards(x + 44, near), towards(x, near)])
            tone = mix(DECK, *dice.choice([(OAK, 0), (OAK, 0.16), (OAK, 0.3), (INK, 0.08)]))
            c.inked(board, tone, 1.8, seam)
            c.fill(board - move(board, 3, 1.5), mix(tone, PINE, 0.25))
            for _ in range(3):
                along, y = x + dice.uniform(8, 36), dice.uniform(far, near)
                grain = brush([towards(along, y), towards(along, y + dice.uniform(20, 60))], 0, 1.8, 0)
                c.fill(grain & board, mix(DECK, INK, 0.25))
            c.fill(union(oval(*towards(x + gap, far + 6), 2.4, 1.3) for gap in (11, 31)), seam)
    for reach in (290, 360, 440):
        c.fill(oval(800, 626, reach, reach * 0.27), SAFFRON, 0.09)
    for depth in (16, 40):
        c.shadow(rect(LEFT, SKIRTING, RIGHT, SKIRTING + depth), 0.18)
    c.form(rect(LEFT - 9, SKIRTING - 12, RIGHT + 9, SKIRTING), TEAK, 3)


def rug(c: Easel) -> None:
    """Braided rags, with the navi's shadow in the middle."""

    def coil(radius: float) -> Shape:
        return oval(STAND[0], STAND[1] - radius / 22, radius, radius * 0.235)

    linen, teal = mix(CREAM, SAFFRON, 0.16), mix(VERDIGRIS, INK, 0.2)
    blue = mix(COBALT, INK, 0.2)
    rags = [blue, linen, VERMILION, SAFFRON, linen, teal, *[VERDIGRIS, mix(VERDIGRIS, CREAM, 0.2)] * 3]
    c.shadow(move(coil(222), 3, 8))
    c.flat(coil(216) | move(coil(216), 0, 3), shade(blue))
    for index, colour in enumerate(rags):
        radius = 216 - 17 * index
        c.inked(coil(radius), colour, 0.9, mix(colour, INK, 0.55))
        middle, count = radius - 9, round(radius / 3.6)
        twists = []
        for step in range(count):
            ends = [(math.tau * (step + lean) / count, middle + 16 * lean - 8) for lean in (0, 1)]
            path = [(r * math.cos(a), -r / 22 + 0.235 * r * math.sin(a)) for a, r in ends]
            twists.append(line(path, 1.3))
        c.fill(move(union(twists), *STAND), shade(colour))
    for reach in range(48, 122, 8):
        c.shadow(oval(*STAND, reach, reach * 0.21), 0.06)


def timbers(c: Easel) -> None:
    ceiling = blob([*camber(20), (RIGHT + 20, TOP - 9), (LEFT - 20, TOP - 9)])
    for drop in (34, 62):
        c.shadow(move(ceiling, 0, drop), 0.2)
    c.fill(ceiling, BAY)
    seams = union(line([towards(x, 70, 20), towards(x, TOP - 9, 20)], 2) for x in range(-300, 1600, 46))
    c.fill(seams & ceiling, mix(BAY, INK, 0.7))
    for x in RIBS:
        with c.at(x, camber(20)[(x - LEFT) // 20][1]):
            c.hung(blob("M-74 0 L74 0 74 22 h17 96 L17 400 -17 400 -17 96 v-74 22"), OAK, 7)
            for bolt in ((-46, 22), (46, 22), (0, 44)):
                rivet(c, *bolt, 3.6)
        post = rect(x - 17, 170, x + 17, SKIRTING + 8)
        c.shadow(move(post, 7, 0) & rect(LEFT, 170, RIGHT, 600))
        c.form(post, OAK, 7)
        c.fill(
            brush([(x - 4, 200), (x - 2, 300)], 0, 2, 0) | brush([(x + 4, 280), (x + 3, 380)], 0, 2, 0), TEAK
        )
        for y in (164, DADO - 8, SKIRTING - 6):
            c.form(rect(x - 20, y, x + 20, y + 17, 2), BRASS, 3)
            for side in (-10, 10):
                rivet(c, x + side, y + 8, 2.4)
    for y, girth in ((12, 24), (-48, 24), (-122, 30)):
        beam = line(camber(y), girth)
        c.shadow(move(beam, 0, girth * 0.7))
        c.flat(beam | move(beam, 0, girth * 0.3), shade(TEAK))
        c.form(beam, mix(OAK, TEAK, 0.5), 3)
        for nail in camber(y)[3::8]:
            rivet(c, *nail, 3.2)


def dim_edges(c: Easel) -> None:
    """The lamplight falls off in steps, as it would in a print."""
    for reach in (780, 860, 940, 1020):
        c.shadow(SHEET - oval(740, 350, reach, reach * 0.52), 0.08)


def paint(c: Easel) -> None:
    for part in (planks, bay, floor, rug, timbers):
        part(c)
