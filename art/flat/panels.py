"""Panel tops. Each kind has a pattern of its own, so none relies on hue."""

import math
import random
from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.flipbooks.inks import KELP, LIME, ORCHID, PLUM
from art.flat.press import press
from art.flat.shapes import (
    Shape,
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    sine,
    star,
    turn,
    union,
    wedge,
)
from art.flat.wilds import SNOW
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VIOLET, WHITE, Colour, lit, mix, shade

SIZE = 192
PIXELS = 320
PLANK = 48
TIMBER = mix(CREAM, BRASS, 0.1)
# For each plank: its butt joint, its knot, and how far each half strays toward honey or toward driftwood.
BOARDS = [(128, 58, (0.1, -0.04)), (54, 140, (-0.12, 0.02)), (146, None, (0, 0.13)), (76, 34, (0.12, -0.07))]


def sheet(ground: Colour, wrap: bool = False) -> Canvas:
    return Canvas(PIXELS, PIXELS, ground, PIXELS / SIZE, wrap)


def grain(top: float, knot: float | None, dice: random.Random) -> Shape:
    """Long tapering strokes that part round the knot."""
    strokes = []
    for level in (-13, -5, 5, 13):
        left = dice.uniform(-30, 20)
        while left < SIZE:
            right = left + dice.uniform(60, 110)
            path = []
            for x, y in sine(left, right, top + 25 + level, 1, 90, dice.random()):
                bulge = 0 if knot is None else math.exp(-(((x - knot) / 15) ** 2))
                path.append((x, y + bulge * 26 / level))
            strokes.append(brush(path, 0, dice.uniform(1.4, 2.6), 0))
            left = right + dice.uniform(10, 60)
    return union(strokes)


def planks(wood: Colour, seam: Colour) -> Canvas:
    c = sheet(wood)
    dice = random.Random(3)
    for row, (joint, knot, strays) in enumerate(BOARDS):
        top = row * PLANK
        for (left, right), stray in zip([(0, joint), (joint, SIZE)], strays, strict=True):
            tone = mix(wood, mix(SAFFRON, BRASS, 0.4) if stray > 0 else shade(CREAM), abs(stray) * 1.2)
            c.fill(rect(left, top, right, top + PLANK), tone)
            c.fill(brush([(left, top + 4), (right, top + 4)], 2, 5, 4, 5, 1), mix(tone, CREAM, 0.8))
        c.fill(rect(0, top + PLANK - 7, SIZE, top + PLANK), seam, 0.2)
        c.fill(grain(top, knot, dice), seam, 0.36)
        if knot is not None:
            c.fill(oval(knot, top + 25, 8, 5.4) - oval(knot - 0.5, top + 25, 5.4, 3.6), seam, 0.5)
            c.fill(oval(knot, top + 25, 3, 2), seam, 0.7)
        c.fill(rect(joint - 1, top, joint + 1, top + PLANK), mix(wood, seam, 0.85))
        for x in (11, 181, joint - 7, joint + 7):
            for y in (top + 15, top + 35):
                c.fill(oval(x + 0.4, y + 1.2, 2, 2.3), CREAM)
                c.fill(oval(x, y, 1.9, 2.2), mix(wood, seam, 0.85))
    for row, nick in [(1, 96), (2, 30), (3, 162)]:
        y = row * PLANK
        c.fill(brush([(-4, y), (SIZE + 4, y)], 4.2, 2.8, 3.8, 2.8, 4.2), seam)
        c.fill(blob([(nick - 7, y), (nick + 2, y + 5), (nick + 5, y)]), seam)
    return c


def deck() -> Canvas:
    return planks(TIMBER, mix(mix(CREAM, BRASS, 0.62), VIOLET, 0.18))


def grass() -> Canvas:
    green = mix(VERDIGRIS, SAFFRON, 0.33)
    dark = mix(VERDIGRIS, INK, 0.42)
    c = sheet(green)
    for y in (30, 122):
        c.fill(line(sine(-20, 212, y, 8, 120, y / 50), 40), mix(green, SAFFRON, 0.16))
    blades = ["M-5 0 Q-8 -16 -19 -26", "M5 0 Q8 -16 19 -29", "M0 0 Q-3 -22 2 -41"]
    tuft = union(brush(path, 9, 7, 0.5) for path in blades) & rect(-30, -50, 30, 2)
    for row in range(4):
        for column in range(4 + row % 2):
            x, y = column * 48 + (0 if row % 2 else 24), 46 + row * 46 + (column * 7 + row * 3) % 9 - 4
            c.fill(oval(x + 2, y + 1, 19, 5), mix(green, dark, 0.4))
            clump = put(tuft, x, y, 0.82 + (column * 5 + row) % 3 * 0.08, (column + row * 2) % 3 * 7 - 5)
            c.inked(clump, mix(green, VERDIGRIS, 0.5), 1.8, dark)
            c.fill(clump - move(clump, 3.5, 5), lit(mix(green, SAFFRON, 0.3)))
    for x, y in [(49, 30), (121, 78), (48, 122), (168, 124)]:
        c.fill(union(disc(*polar(x, y, 4.5, 72 * i), 3.2) for i in range(5)), CREAM)
        c.fill(disc(x, y, 2.6), SAFFRON)
    return c


def poison() -> Canvas:
    """In the venom effects' inks, so that the panel and what it does are seen to belong together."""
    deep = mix(PLUM, INK, 0.68)
    c = sheet(PLUM)
    for start in (0, 120, 240):
        eddy = brush(arc(96, 98, 128, start, start + 250, 84), 6, 20, 14, 1)
        c.fill(move(eddy, -2, -3), mix(PLUM, ORCHID, 0.5))
        c.fill(eddy, mix(PLUM, INK, 0.32))
    bubbles = [(34, 36, 19), (156, 32, 13), (164, 148, 18), (30, 158, 13), (66, 20, 7), (130, 172, 8)]
    bubbles += [(15, 70, 6), (58, 175, 6), (178, 60, 6)]
    scum = union(disc(x, y + 3, r + 6) for x, y, r in bubbles).buffer(9).buffer(-9)
    c.inked(scum, mix(KELP, PLUM, 0.15), 2, deep)
    for x, y, r in bubbles:
        c.inked(oval(x, y, r * 0.88, r), LIME, 2.2, deep)
        c.fill(oval(x, y, r * 0.88, r) - oval(x - r * 0.2, y - r * 0.3, r * 0.88, r), KELP)
        c.fill(disc(x - r * 0.3, y - r * 0.4, r * 0.24), CREAM)
    ribs = [line(f"M{x + 4} {-h} Q{x - 4} 0 {x + 4} {h}", 6) for x, h in [(-20, 11), (-8, 17), (4, 20)]]
    head, tail = blob("M16 -20 Q38 -16 46 0 Q38 16 16 20"), blob("M-30 0 L-46 -16 -42 0 -46 16")
    bones = union([*ribs, line("M-32 0 L20 0", 6), head, tail])
    eye = line("M23 -8 L31 0", 3) | line("M31 -8 L23 0", 3)
    skeleton = put(bones - eye, 95, 98, 1.45, -16)
    c.inked(skeleton, CREAM, 4, deep)
    c.fill(skeleton - move(skeleton, -1, -3), mix(CREAM, PLUM, 0.3))
    return c


def cracked() -> Canvas:
    c = planks(mix(TIMBER, shade(BRASS), 0.24), mix(shade(BRASS), CREAM, 0.25))
    splits = [
        "M96 96 L70 80 64 56 38 50 28 24 4 14",
        "M96 96 L116 72 108 52 134 34 136 2",
        "M96 96 L128 106 146 88 166 104 192 96",
        "M96 96 L108 128 134 138 138 162 166 188",
        "M96 96 L70 116 72 142 46 154 40 190",
    ]
    twigs = ["M70 116 L42 104 26 116 4 108", "M134 34 L158 46 180 32", "M108 128 L94 154 102 176"]
    crack = union([*(brush(p, 13, 7, 2.5) for p in splits), *(brush(p, 6, 1) for p in twigs)])
    c.fill(star(96, 97, [52, 40, 56, 44, 50, 42], 30, 10), shade(BRASS), 0.3)
    c.fill(put(crack, 1.5, 4), CREAM)
    c.fill(crack | star(96, 97, [26, 18, 28, 20, 25, 19], 12, 10), INK)
    return c


def flooded() -> Canvas:
    """Scrolled by the game, so it repeats sideways."""
    water = mix(mix(COBALT, VERDIGRIS, 0.4), CREAM, 0.1)
    c = sheet(water, wrap=True)
    for row in range(5):
        y, shift = 16 + row * 38, 24 * (row % 2)
        scallops = union(brush(arc(x + shift, y - 14, 29, 34, 146), 2.5, 6, 2.5) for x in range(0, SIZE, 48))
        c.fill(move(scallops, 0, 6).buffer(3), mix(water, COBALT, 0.75))
        c.fill(scallops, mix(water, CREAM, 0.8))
        for x in (shift + row % 3 * 48, shift + row % 3 * 48 + 96):
            glints = line([(x - 8, y - 1), (x + 3, y - 1)], 2.4) | disc(x + 9, y - 1, 1.3)
            c.fill(glints, mix(water, CREAM, 0.45))
    return c


def slick() -> Canvas:
    glaze = mix(mix(CREAM, VERDIGRIS, 0.3), (150, 205, 255), 0.45)
    c = sheet(glaze)
    for x, width in [(8, 10), (48, 34), (90, 7), (146, 18)]:
        band = turn(rect(x, -80, x + width, 280), 35, (96, 96))
        c.fill(put(band, 7, 0), mix(glaze, COBALT, 0.28))
        c.fill(band, mix(glaze, SNOW, 0.85))
    rime = union(
        star(x, y, [r, 0.6 * r] * 5, 0.4 * r, x)
        for x, y, r in [(0, 0, 30), (192, 192, 40), (192, 0, 22), (0, 192, 24)]
    )
    c.inked(rime, SNOW, 1.6, mix(glaze, COBALT, 0.35))
    for scratch in ("M20 150 Q70 110 60 60", "M110 176 Q170 150 176 50"):
        c.fill(brush(scratch, 0, 2.2, 0), COBALT, 0.3)
    for x, y, size in [(140, 92, 1), (42, 44, 0.7), (92, 160, 0.55)]:
        c.inked(put(star(0, 0, [30, 23, 30, 23], 6.5), x, y, size), WHITE, 2, mix(glaze, COBALT, 0.65))
    return c


def ward() -> Canvas:
    plate, dark = mix(SAFFRON, BRASS, 0.4), mix(BRASS, INK, 0.45)
    c = sheet(plate)
    c.fill(rect(22, 22, 170, 170, 14), BRASS)
    c.fill(rect(25, 27, 170, 170, 12), lit(plate))
    c.fill(
        rect(25, 27, 170, 170, 12) & union(wedge(96, 98, 120, a, a + 15) for a in range(0, 360, 30)),
        CREAM,
        0.3,
    )
    c.fill(rect(0, 0, SIZE, SIZE) - rect(3, 3, SIZE, SIZE), lit(SAFFRON))
    for x in (12, 68, 124, 180):
        for y in (12, 68, 124, 180):
            if {x, y} & {12, 180}:
                c.inked(oval(x, y, 4, 4.6), lit(SAFFRON), 2, dark)
    shield = blob("M96 36 Q116 50 142 48 C146 104 132 138 96 160 C60 138 46 104 50 48 Q76 50 96 36")
    c.fill(move(shield, 3, 5).buffer(4), BRASS, 0.6)
    c.inked(shield, CREAM, 4, dark)
    c.fill(shield & rect(96, 0, 192, 192), mix(CREAM, plate, 0.3))
    anchor = [hoop(96, 66, 10, 4), line("M96 76 L96 134", 7), line("M82 86 L110 86", 7)]
    c.fill(union([*anchor, brush(arc(96, 106, 28, 10, 170), 5, 9, 5)]), dark)
    return c


def current() -> Canvas:
    """Scrolled by the game the way its arrows point, so it repeats sideways."""
    water = mix(VERDIGRIS, INK, 0.3)
    c = sheet(water, wrap=True)
    c.fill(rect(0, 30, SIZE, 162), mix(water, VERDIGRIS, 0.35))
    chevron = blob("M0 -58 L20 -58 Q34 -24 58 0 Q34 24 20 58 L0 58 Q12 24 34 0 Q12 -24 0 -58")
    for x in range(0, SIZE, 64):
        for y, lag in [(12, 4), (24, 34), (168, 34), (180, 4)]:
            c.fill(brush(sine(x + lag, x + lag + 44, y, 1.5, 64), 0.5, 5), lit(VERDIGRIS), 0.8)
        arrow = put(chevron, x + 3, 96)
        c.inked(arrow, lit(VERDIGRIS), 3, mix(water, INK, 0.55))
        c.fill(arrow - move(arrow, -12, 0), CREAM)
    return c


def build(assets: Path) -> None:
    for paint in (deck, grass, poison, cracked, flooded, slick, ward, current):
        press(paint(), assets / f"stages/panels/{paint.__name__}.png")
