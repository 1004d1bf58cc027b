"""Pumps, taps, tubs and cans."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, enamel, gleam, rivets, rod, seams
from art.flat.chips.gear import barrel
from art.flat.chips.inks import AQUA, TIN, WOOD
from art.flat.chips.motifs import cloud, discs, drop, foam, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, line, oval, rect
from art.palette import CREAM, VERDIGRIS, VERMILION


def bilge_pump(c: Canvas) -> None:
    c.solid(brush("M42 4 Q48 24 46 46", 11, 20), AQUA, 4, 3)
    foam(c, (32, 52, 8), (46, 49, 10), (58, 53, 7))
    rod(c, "M0 -12 L28 -12 Q42 -12 42 2", 15, GILT)
    rod(c, "M-6 -28 L-6 -52", 7, TIN)
    block(c, -22, -26, 12, 52, VERMILION)
    gleam(c, "M-13 -10 L-13 26", 5)
    block(c, -27, -34, 17, -22, GILT)
    block(c, -32, 47, 20, 59, GILT)
    rod(c, "M2 -56 L-26 -48 Q-46 -38 -52 2", 8, TIN)
    rod(c, "M-51 -4 L-54 16", 13, OAK)
    rivets(c, (-6, -54), radius=5)


def sea_cock(c: Canvas) -> None:
    rod(c, "M-4 -44 L-4 -10", 9, TIN)
    c.solid(
        line("M-28 -46 L20 -46", 11) | discs((-30, -46, 10), (22, -46, 10), (-4, -47, 10)), VERMILION, 4, 3
    )
    spout = blob("M-52 -14 L20 -14 Q52 -14 52 22 L28 22 Q28 10 16 10 L-52 10")
    c.solid(spout | oval(-4, -2, 22, 21), GILT, 7)
    block(c, -17, -29, 9, -19, GILT)
    block(c, -60, -28, -46, 24, VERDIGRIS, 4)
    block(c, 24, 17, 56, 27, GILT)
    gleam(c, "M-17 -2 Q-15 -11 -5 -13", 5)
    drop(c, 40, 50, 1.7)


def rain_butt(c: Canvas) -> None:
    barrel(Pen(c, 0, 26, 1.0), OAK, TIN)
    c.inked(oval(0, -11, 27, 8), AQUA, 3)
    rod(c, "M28 36 L44 36 44 44", 7, GILT)
    for x, y in ((-42, -10), (-12, -24), (14, -24), (42, -12)):
        drop(c, x, y, 0.9)
    cloud(c, -2, -48, 0.85, TIN)


def grog_tub(c: Canvas) -> None:
    rod(c, "M14 -8 L40 -52 Q48 -60 54 -48", 8, TIN)
    c.solid(mirrored(rect(40, -34, 55, 0, 5)), OAK, 4, 3)
    foam(c, (-28, -12, 12), (-10, -20, 16), (10, -16, 13), (28, -10, 11))
    tub = blob("M-52 -8 L52 -8 42 54 -42 54")
    c.solid(tub, OAK, 8)
    seams(c, tub, OAK, "M-28 -8 L-23 54", "M0 -8 L0 54", "M28 -8 L23 54")
    c.inked(tub.buffer(1.5) & (rect(-60, -4, 60, 4) | rect(-60, 40, 60, 48)), GILT, 2.4)
    c.inked(blob("M0 35 C-26 18 -12 2 0 15 C12 2 26 18 0 35"), VERMILION, 2.6)


def oil_can(c: Canvas) -> None:
    rod(c, "M-36 6 C-70 -2 -68 44 -40 40", 8, GILT)
    c.solid(brush("M10 34 L44 -30 Q48 -38 56 -36", 18, 10, 6), GILT, 4, 3)
    rod(c, "M-14 -10 L-14 -30", 7, TIN)
    block(c, -28, -37, 0, -28, TIN, 4)
    can = blob("M-46 52 L-42 12 Q-36 -8 -14 -10 Q8 -8 14 12 L18 52")
    c.solid(can, VERMILION, 8)
    enamel(c, can, rect(-60, 20, 40, 34), CREAM, 8)
    block(c, -50, 47, 22, 56, GILT)
    block(c, -26, -16, -2, -6, GILT)
    drop(c, 57, -10, 1.3, colour=WOOD)


PICTURES = (bilge_pump, sea_cock, rain_butt, grog_tub, oil_can)
