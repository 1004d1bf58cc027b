"""Loose gear: the signal flags overhead, and what lies about on the floor."""

import math

from art.flat.cabin.easel import OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.flags import DESIGNS, SQUARE
from art.flat.paths import Point
from art.flat.shapes import arc, blob, brush, disc, line, move, oval, put, rect, union
from art.flat.trim import HEMP, lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, mix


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


def chest(c: Easel) -> None:
    c.shadow(blob("M-88 -4 L112 -26 122 -8 92 10 -84 10"))
    c.form(blob("M80 0 L106 -20 104 -80 78 -62"), mix(COBALT, INK, 0.55))
    c.form(blob("M-82 0 L82 0 78 -62 -78 -62"), mix(COBALT, INK, 0.15), 7)
    c.shadow(rect(-79, -42, 79, -40.5) | rect(-80, -21, 80, -19.5), 0.5)
    c.flat(blob("M-82 -68 L-48 -86 108 -86 108 -78 82 -58 -82 -58"), PINE)
    c.form(rect(-82, -68, 82, -58), OAK, 3)
    for x in (-56, 56):
        c.form(blob(f"M{x - 6} 0 L{x - 6} -68 {x + 22} -86 {x + 34} -86 {x + 6} -68 {x + 6} 0"), POLISHED, 2)
        for y in (-48, -30, -12):
            rivet(c, x, y, 2)
    c.form(rect(-10, -62, 10, -36, 5), POLISHED, 3)
    c.fill(disc(0, -50, 3) | rect(-1.2, -50, 1.2, -42), INK)


def cask(c: Easel) -> None:
    c.footing(0, 0, 62)
    staves = blob("M-40 -108 Q-58 -56 -40 -4 Q0 12 40 -4 Q58 -56 40 -108")
    c.form(staves, OAK, 12)
    c.shadow(staves & union(line(f"M{x} -108 Q{x * 1.4} -56 {x} 8", 1.6) for x in (-26, -9, 9, 26)), 0.5)
    for y in (-88, -30):
        c.inked(staves & line(f"M-54 {y} Q0 {y + 20} 54 {y}", 7), mix(INK, CREAM, 0.3), 1.6)
    c.flat(oval(0, -108, 40, 10), PINE)
    c.fill(oval(0, -108, 34, 7), OAK)


def books(c: Easel) -> None:
    c.footing(0, 0, 48)
    for index, (x, half, cover) in enumerate(((0, 38, VIOLET), (-4, 33, VERMILION), (3, 29, VERDIGRIS))):
        with c.at(x, -14 * index):
            c.flat(
                blob(f"M{-half} -12 L{12 - half} -20 {half + 8} -20 {half + 8} -9 {half} 0 {half} -12"), cover
            )
            c.form(rect(-half, -12, half, 0, 3), cover, 3)
            c.fill(rect(6 - half, -9, half, -3, 1), CREAM)


def paint(c: Easel) -> None:
    bunting(c, (676, 156), (1024, 156), 11, "TIDEWIRE", 27)
    bunting(c, (690, 52), (1236, 66), 26, "FGNKPXOCUL", 36)
    bunting(c, (36, 66), (376, 54), 24, "YMHZSV", 36)
    for x, top, drop, colour in (
        (626, 32, 52, VERDIGRIS),
        (1372, 58, 46, SAFFRON),
        (1412, 60, 62, VERDIGRIS),
    ):
        with c.at(x, top):
            glass_float(c, drop, colour)
    for prop, x, y in ((chest, 150, 664), (cask, -120, 596), (coil, 1200, 634), (books, 364, 650)):
        with c.at(x, y):
            prop(c)
    with c.at(1420, 690, 1.2):
        cask(c)
