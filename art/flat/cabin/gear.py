"""Loose gear, kept to the sheet's edges so that nobody takes it for part of the menu."""

import math

from art.flat.cabin.easel import GLOW, OAK, PAPER, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.flags import DESIGNS, SQUARE
from art.flat.paths import Point
from art.flat.shapes import arc, blob, brush, disc, line, move, oval, put, rect, union
from art.flat.trim import HEMP, lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, mix, shade


def bunting(c: Easel, start: Point, end: Point, sag: float, letters: str, size: float) -> None:
    def along(t: float) -> Point:
        return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + 4 * sag * t * (1 - t)

    c.inked(line([along(step / 40) for step in range(41)], 1.8), HEMP, 1.3)
    cloth = put(SQUARE, -size / 2, 0, size)
    for index, letter in enumerate(letters):
        t = (index + 1) / (len(letters) + 1)
        (x, y), (next_x, next_y) = along(t), along(t + 0.001)
        with c.at(x, y, 1, math.degrees(math.atan2(next_y - y, next_x - x))):
            ground, charges = DESIGNS[letter]
            c.shadow(move(cloth, 5, 7))
            c.inked(cloth, ground, 2)
            for shape, ink in charges:
                c.fill(put(shape & SQUARE, -size / 2, 0, size), ink)
            c.shadow(cloth - move(cloth, -3, -3), 0.16)
    for nail in (start, end):
        rivet(c, *nail, 3.4)


def glass_float(c: Easel, drop: float, colour: Colour) -> None:
    """Hangs in a net from the origin."""
    ball = disc(0, drop, 16)
    c.inked(line([(0, 0), (0, drop)], 1.6), HEMP, 1.2)
    c.hung(ball, colour, 6)
    net = union(put(rect(-20, gap, 20, gap + 1.2), 0, drop, 1, a) for gap in (-7, 6) for a in (45, -45))
    c.fill(ball & net, HEMP)
    c.fill(brush(arc(0, drop, 11, 195, 250), 1, 3.4, 1), CREAM)


def coil(c: Easel) -> None:
    c.footing(0, 4, 72)
    lay_rope(c, [(50 - 4.5 * t, 6 + t * 0.7 + 5 * math.sin(t / 5)) for t in range(34)], 0.75)
    c.fill(oval(0, -14, 46, 15), mix(TEAK, INK, 0.6))
    for lift, reach in ((6, 54), (15, 52), (24, 48)):
        lay_rope(c, [(x, y * 0.28 - lift) for x, y in arc(0, 0, reach, -90, 276)], 0.8)


def cask(c: Easel) -> None:
    c.footing(0, 0, 62)
    staves = blob("M-40 -108 Q-58 -56 -40 -4 Q0 12 40 -4 Q58 -56 40 -108")
    c.form(staves, OAK, 12)
    c.shadow(staves & union(line(f"M{x} -108 Q{x * 1.4} -56 {x} 8", 1.6) for x in (-26, -9, 9, 26)), 0.5)
    for y in (-88, -30):
        c.inked(staves & line(f"M-54 {y} Q0 {y + 20} 54 {y}", 7), mix(INK, CREAM, 0.3), 1.6)
    c.flat(oval(0, -108, 40, 10), PINE)
    c.fill(oval(0, -108, 34, 7), OAK)


def lamp(c: Easel) -> None:
    """Hangs from the origin."""
    for y in (2, 13):
        c.inked(oval(0, y, 4.5, 7.5) - oval(0, y, 2.4, 5), POLISHED, 1.5)
    globe = blob("M-12 52 C-30 66 -24 88 -12 94 L12 94 C24 88 30 66 12 52")
    c.flat(globe, GLOW)
    c.fill(oval(0, 76, 14, 16), CREAM)
    flame = blob("M0 62 C4 72 8 76 8 82 v0 90 h-8 82 C-8 76 -3 72 0 62")
    c.fill(flame, mix(SAFFRON, VERMILION, 0.35))
    c.fill(oval(0, 84, 3.6, 5.5), CREAM)
    c.inked(line("M-22 52 C-38 70 -30 92 -18 98", 2) | line("M22 52 C38 70 30 92 18 98", 2), POLISHED, 1.5)
    c.form(blob("M-21 94 L21 94 Q21 108 0 109 Q-21 108 -21 94") | disc(0, 111, 3.5), POLISHED)
    c.form(rect(-8, 21, 8, 34, 3), POLISHED, 3)
    hood = blob("M-46 54 Q-34 32 0 30 Q34 32 46 54")
    c.form(hood, VERMILION, 5)
    c.flat(rect(-48, 52, 48, 56, 2), CREAM)


def pail(c: Easel) -> None:
    """Holds the spare charts."""
    c.footing(0, 0, 36)
    c.flat(oval(0, -46, 27, 6), mix(TEAK, INK, 0.5))
    for x, lean, length, tie in ((-6, -13, 74, COBALT), (8, 12, 66, VERDIGRIS), (0, 1, 84, VERMILION)):
        with c.at(x, -8, 1, lean):
            c.form(rect(-6, -length, 6, 0), PAPER)
            c.fill(rect(-6, 18 - length, 6, 23 - length), tie)
            c.inked(oval(0, -length, 6, 2.4), shade(PAPER), 1.5)
    staves = blob("M-27 -46 Q0 -35 27 -46 L22 -2 Q0 7 -22 -2")
    c.form(staves, VERDIGRIS, 8)
    c.shadow(staves & union(line(f"M{x} -44 L{x * 0.8} 4", 1.3) for x in (-15, -3, 10)), 0.5)
    for y in (-36, -14):
        c.inked(staves & line(f"M-28 {y} Q0 {y + 11} 28 {y}", 4), POLISHED, 1.4)


def paint(c: Easel) -> None:
    bunting(c, (720, -112), (1240, -100), 34, "FGNKPXOCUL", 32)
    bunting(c, (20, -100), (560, -112), 34, "TIDEWIRE", 32)
    c.halo(565, 72, 40, 62, 88, 120)
    with c.at(565, 16, 0.7):
        lamp(c)
    for x, top, drop, colour in ((1390, 58, 26, SAFFRON), (1434, 60, 22, VERDIGRIS)):
        with c.at(x, top):
            glass_float(c, drop, colour)
    for prop, x, y, size in (
        (cask, -120, 570, 1),
        (pail, -90, 700, 1.1),
        (cask, 1420, 660, 1.2),
        (coil, 1130, 790, 1.2),
    ):
        with c.at(x, y, size):
            prop(c)
