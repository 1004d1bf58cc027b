"""A dripping net of salvage, which hangs from the origin."""

import math

from art.flat.cabin.easel import OAK, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.ports.props import anchor, fish, gleam, starfish
from art.flat.ports.stage import FOAM, STEEL
from art.flat.shapes import blob, brush, disc, hoop, line, oval, polar, put, rect, sine, star, union
from art.flat.trim import HEMP, lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix

BAG = blob("M-8 8 C-30 56 -112 84 -112 160 C-112 250 112 250 112 160 C112 84 30 56 8 8")
KELP = mix(mix(VERDIGRIS, SAFFRON, 0.2), INK, 0.2)


def wheel(c: Easel) -> None:
    for angle in range(0, 360, 45):
        c.form(brush([(0, 0), polar(0, 0, 58, angle)], 6, 6, 5, 5, 10), OAK, 2)
    c.form(hoop(0, 0, 42, 31), TEAK, 3)
    c.form(disc(0, 0, 10), POLISHED, 3)


def bell(c: Easel) -> None:
    c.form(disc(4, 34, 7) | hoop(0, -36, 9, 4), POLISHED, 3)
    c.form(blob("M-34 26 Q-22 12 -22 -10 C-20 -38 20 -38 22 -10 Q22 12 34 26"), SAFFRON, 9)
    c.form(rect(-36, 22, 36, 30, 3), POLISHED, 2)
    gleam(c, "M-10 -20 Q-16 -6 -17 12", 5)


def cog(c: Easel) -> None:
    teeth = union(put(rect(-6, -32, 6, 32, 2), 0, 0, 1, angle) for angle in range(0, 180, 45))
    c.form((teeth | disc(0, 0, 24)) - disc(0, 0, 8), VERMILION, 4)


def bottle(c: Easel) -> None:
    c.form(rect(-4, -50, 4, -38, 2), OAK, 2)
    c.form(rect(-14, -18, 14, 34, 9) | rect(-6, -42, 6, 0, 2), VERDIGRIS, 5)
    c.inked(rect(-5, -8, 5, 26, 2), CREAM, 1.2)
    c.fill(rect(-5, 7, 5, 11), VERMILION)


def dial(c: Easel) -> None:
    c.form(disc(0, 0, 26), VIOLET, 4)
    c.inked(disc(0, 0, 18), CREAM, 1.6)
    c.fill(union(disc(*polar(0, 0, 14, angle), 1.3) for angle in range(0, 360, 45)), INK)
    c.fill(brush("M0 0 L9 -10", 4, 1), VERMILION)
    rivet(c, 0, 0, 2.6)


def strongbox(c: Easel) -> None:
    box = rect(-50, -34, 50, 40, 16) & rect(-50, -34, 50, 28)
    c.form(box, COBALT, 7)
    c.fill(rect(-50, -9, 50, -6), INK)
    for x in (-31, 31):
        c.form(rect(x - 5, -34, x + 5, 28), POLISHED, 2)
    c.form(rect(-8, -15, 8, 7, 4), POLISHED, 2)
    c.fill(disc(0, -6, 2.6) | rect(-1, -6, 1, 2), INK)


def mesh(c: Easel) -> None:
    """Two sets of strands that wind opposite ways round the bag."""
    spans = [(BAG & rect(-200, y, 200, y + 1)).bounds for y in range(9, 228, 3)]
    strands = []
    for start in range(-14, 6):
        for side in (-1, 1):
            turns = [(start * 0.62 + top / 62, right, top) for _, top, right, _ in spans]
            path = [(side * reach * math.sin(a), y) for a, reach, y in turns if abs(a) < math.pi / 2]
            if len(path) > 1:
                strands.append(line(path, 1.9))
    c.inked(union(strands) | BAG.boundary.buffer(1.6), HEMP, 1.1)


def paint(c: Easel) -> None:
    c.fill(BAG, mix(INK, VERDIGRIS, 0.25))
    for thing, x, y, size, tilt in (
        (wheel, 54, 118, 1.05, 12),
        (anchor, -34, 98, 0.95, -22),
        (bottle, -92, 138, 0.95, -38),
        (cog, 74, 176, 0.95, 0),
        (strongbox, 2, 188, 1, -7),
        (dial, -70, 180, 1, 0),
        (bell, 4, 122, 1, 16),
    ):
        with c.at(x, y, size, tilt):
            thing(c)
    mesh(c)
    for y in (8, 16):
        lay_rope(c, [(-14, y), (18, y)], 0.6)
    for x, y, drop in ((-58, 208, 44), (-44, 218, 26), (62, 210, 40), (100, 170, 46)):
        frond = [(x + v, y + u) for u, v in sine(0, drop, 0, 3.5, 30)]
        c.inked(brush(frond, 5, 10, 7, 1), KELP, 1.7)
    with c.at(44, 200, 0.8):
        starfish(c)
    with c.at(-50, 138, 0.7, 24):
        fish(c, lit(COBALT))
    for x, y in ((-92, 218), (-84, 252), (-20, 244), (6, 262), (30, 242), (84, 238), (118, 226)):
        c.inked(blob(f"M{x} {y - 9} Q{x + 9} {y + 5} {x} {y + 6} Q{x - 9} {y + 5} {x} {y - 9}"), FOAM, 1.5)
    c.fill(star(-22, 96, [13] * 4, 3) | star(92, 74, [10] * 4, 2.5) | star(-104, 84, [9] * 4, 2), CREAM)
    c.form(oval(0, -6, 8, 11) - oval(0, -6, 3.5, 6), STEEL, 2)
