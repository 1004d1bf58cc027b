"""Weed, coral and ice."""

from art.flat import wilds
from art.flat.adrift.easel import HEMP, TIMBER, WEED, Easel
from art.flat.landmarks import Cutout
from art.flat.shapes import blob, brush, line, move, oval, put, scale, union, wedge
from art.flat.wilds import BLUE_ICE, SAND, SNOW
from art.palette import COBALT, CREAM, SAFFRON, VERMILION, VIOLET, lit, mix, shade

PINK = mix(VERMILION, (255, 150, 190), 0.7)
DEEP_ICE = mix(BLUE_ICE, COBALT, 0.4)


def rushes(e: Easel) -> None:
    for x, height, lean in [(-14, 88, -12), (2, 104, 1), (16, 80, 15)]:
        stem = e.at(x, 0, 1, lean)
        stem.form(line(f"M0 4 L0 {-height}", 2), WEED, 0.5)
        stem.form(line(f"M0 {11 - height} L0 {29 - height}", 8.5), mix(TIMBER, VERMILION, 0.3))
    for index, (x, reach, height) in enumerate(
        [(-20, -32, 52), (22, 32, 46), (-6, -8, 66), (8, 14, 62), (-14, -22, 30), (14, 24, 26), (0, 2, 40)]
    ):
        leaf = brush(f"M{x} 4 Q{x + 0.1 * reach} {-0.8 * height} {x + reach} {-height}", 6, 7, 0.5)
        e.form(leaf, shade(WEED) if index < 2 else WEED, 2)


def lilies(e: Easel) -> None:
    e.form(line("M32 0 Q26 -24 36 -44", 2.4), WEED, 1)
    e.form(put(blob("M0 0 Q-14 -8 0 -24 Q14 -8 0 0"), 35, -42, 1, 16), PINK)
    pad = wedge(0, 0, 1, 70, 400)
    for x, y, size in [(-32, -12, 23), (34, -7, 22), (-6, -6, 33)]:
        e.form(move(scale(pad, size, size * 0.32), x, y), WEED, 2)
    petal = blob("M0 0 Q-18 -20 0 -42 Q18 -20 0 0")
    for angles, spread, colour in [((-46, 46, 0), 1, PINK), ((-76, 76, -24, 24), 0.8, lit(PINK))]:
        for angle in angles:
            e.form(put(petal, -10, -11, spread, angle), colour, 2.5)
    e.form(put(petal, -10, -10, 0.55), CREAM, 2)


def floe(e: Easel) -> None:
    side = blob("M-54 -15 L54 -16 50 6 -50 6")
    e.form(side, BLUE_ICE)
    e.paint(side & union(blob(f"M{x} -16 L{x + 16} -16 {x + 11} 6 {x + 3} 6") for x in (-30, 18)), DEEP_ICE)
    e.form(blob("M-55 -15 L-38 -25 6 -28 40 -25 55 -16 34 -9 -2 -11 -28 -8"), SNOW, 1)


def ice_arch(e: Easel) -> None:
    hollow = blob("M-14 8 C-14 -48 26 -48 26 8")
    ice = blob("M-54 6 L-46 -30 -36 -36 -22 -92 -6 -66 8 -74 24 -54 38 -50 54 6") - hollow
    e.form(ice, SNOW, 2)
    faces = ["M-22 -92 L-20 -50 -32 -24 -26 6 0 6 -6 -66", "M8 -74 L12 -50 40 -24 38 6 54 6 38 -50 24 -54"]
    e.paint(ice & union(blob(face) for face in faces), BLUE_ICE)
    e.paint(ice & move(hollow, 5, -4), DEEP_ICE)


def camp(e: Easel) -> None:
    floe(e)
    for x, lean in [(32, 14), (44, -10)]:
        e.at(x, -18, 1, lean).form(brush("M0 0 L0 -44 Q0 -52 3 -55", 4, 4, 4, 2), SAFFRON, 1.5)
    e.form(blob("M-24 -58 L6 -60 26 -19 -4 -16"), VERMILION)
    e.form(blob("M-42 -18 L-24 -58 -4 -16"), lit(VERMILION), 1)
    e.shine(blob("M-31 -17 L-24 -44 -16 -16"))


def brash(e: Easel) -> None:
    for x, size, lean in [(-6, 1, 4), (-28, 0.62, -12)]:
        shard = e.at(x, -8, size, lean)
        shard.form(blob("M-18 0 L-12 -36 2 -62 12 -34 20 0"), SNOW, 1)
        shard.paint(blob("M2 -62 L0 -30 6 0 20 0 12 -34"), BLUE_ICE)
    floe(e.at(-14, 0, 0.75))
    floe(e.at(43, 0, 0.26))


def raise_cutout(e: Easel, cutout: Cutout, forms: int) -> None:
    """A landmark from the horizon, brought near: its first `forms` layers gain outlines."""
    for index, (shape, colour) in enumerate(cutout):
        (e.form if index < forms else e.paint)(shape, colour)


def islet(e: Easel) -> None:
    raise_cutout(e.at(-10, -10, 0.68, -4), wilds.palm(), 2)
    for angle in (-50, 40, -8):
        e.form(put(brush("M0 0 L0 -20", 3, 8, 1), 14, -12, 1, angle), WEED, 2)
    e.form(blob("M-52 5 C-36 -20 26 -22 52 5"), SAND, 5)
    e.paint(union(oval(x, y, 2, 1) for x, y in [(-22, -6), (-4, -9), (12, -5)]), shade(HEMP))


def coral(e: Easel) -> None:
    raise_cutout(e.at(-24, -2, 0.5, -10), wilds.sea_fan(lit(VIOLET)), 1)
    raise_cutout(e.at(10, -2, 0.66, 2), wilds.staghorn(PINK), 1)
    raise_cutout(e.at(-14, 0, 0.42), wilds.brain_coral(SAFFRON), 1)
    raise_cutout(e.at(28, 0, 0.32), wilds.brain_coral(WEED), 1)
