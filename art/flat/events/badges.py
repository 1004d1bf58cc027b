"""Badges for the traits that events give. A curse has a red rim."""

from collections.abc import Iterator

from art.flat.canvas import Canvas
from art.flat.chandlery.traits import FACE, blank, roundel, sea
from art.flat.chips.inks import AQUA, IRON, ORANGE, ROSE, STONE, TIN
from art.flat.chips.motifs import DROP, arrow, cloud, discs, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, line, oval, put, rect, star, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET


def ships_cat(c: Pen) -> None:
    c.solid(oval(0, 8, 38, 30) | mirrored(blob("M8 -18 L33 -38 37 4")), STONE, 5, 4)
    c.fill(mirrored(line("M9 4 Q17 13 25 4", 5)) | blob("M-6 15 L6 15 0 23"), INK)
    c.fill(lines(5, "M0 -19 L0 -8", "M-11 -18 L-9 -10", "M11 -18 L9 -10"), IRON)


def hired_gull(c: Pen) -> None:
    c.fill(FACE, AQUA)
    c.inked(blob("M-10 -2 L-42 4 -44 18 -10 18"), ORANGE, 4)
    c.inked((disc(10, 4, 25) | rect(-11, 4, 35, 60)) & FACE, CREAM, 4)
    c.fill(disc(3, 6, 5.5) | wedge(10, -16, 26, 180, 360) | line("M-22 -14 L40 -14", 9), INK)


def forewarned(c: Pen) -> None:
    c.fill(FACE, VIOLET)
    c.inked(blob("M-43 0 Q0 -50 43 0 Q0 50 -43 0"), CREAM, 4)
    c.inked(disc(7, 0, 16), VERDIGRIS, 3)
    c.fill(disc(7, 0, 9), INK)


def encore(c: Pen) -> None:
    c.inked(arrow(arc(0, 3, 30, -20, 262), 14), VIOLET, 4)
    c.inked(star(0, 4, [15] * 5, 7), ORANGE, 2.5)


def clean_hull(c: Pen) -> None:
    sea(c, 28)
    c.solid(put(blob("M-34 -12 L44 -16 Q34 22 8 22 L-28 22"), 0, 12, 1, -12), VERMILION, 4, 4)
    c.inked(star(-6, -20, [27] * 4, 8), CREAM, 4)


def pet_cloud(c: Pen) -> None:
    cloud(c, 0, -9, 0.9, TIN)
    c.fill(discs((-12, -10, 4.5), (12, -10, 4.5)), INK)
    for x, y in ((-22, 26), (0, 32), (22, 26)):
        c.fill(put(DROP, x, y, 1.45), COBALT)


def earworm(c: Pen) -> None:
    c.solid(brush("M6 18 L6 -20 C6 -48 26 -12 35 -20", 13, 13, 12, 7) | oval(-10, 20, 23, 18), ROSE, 5, 4.5)
    c.fill(discs((-19, 17, 4.5), (-4, 17, 4.5)) | lines(3.5, "M0 -2 L12 -2", "M0 -14 L12 -14"), INK)


def hiccups(c: Pen) -> None:
    c.inked(star(0, 0, [48, 42] * 5, 29), ORANGE, 3.5)
    c.fill(brush("M1 -21 L0 4", 15, 9) | disc(0, 21, 7), INK)


def red_tape(c: Pen) -> None:
    c.inked(rect(-28, -35, 28, 35, 3), CREAM, 4)
    c.inked(mirrored(blob("M0 0 L36 -22 Q46 -2 36 12") | line("M0 0 L18 34", 12)), VERMILION, 3.5)
    c.inked(disc(0, -1, 8), VERMILION, 3)


def damp_powder(c: Pen) -> None:
    keg = blob("M-32 -26 Q-44 4 -32 34 L12 34 Q24 4 12 -26")
    c.solid(keg, BRASS, 6, 4)
    c.fill(keg & (rect(-50, -14, 50, -7) | rect(-50, 15, 50, 22)), INK)
    c.inked(put(DROP, 20, -8, 3.1), COBALT, 4)


def wet_paint(c: Pen) -> None:
    drips = rect(-60, -60, 60, -26) | lines(13, "M-32 -30 L-32 8", "M-12 -30 L-12 -10")
    c.fill(FACE & drips.buffer(4).buffer(-4), COBALT)
    p = Pen(c, 12, 8, 1, -24)
    p.inked(rect(-6, 0, 6, 38, 5), SAFFRON, 4)
    p.inked(rect(-17, -28, 17, 6, 3), CREAM, 4)
    p.fill(rect(-17, -28, 17, -14), COBALT)
    p.fill(rect(-17, -3, 17, 6), INK)


def lead_boots(c: Pen) -> None:
    c.solid(blob("M-30 -34 L4 -34 4 -6 Q38 -8 38 20 L-30 20"), IRON, 5, 4)
    c.inked(rect(-34, 18, 38, 31, 3), STONE, 4)
    c.inked(rect(-32, -35, 7, -24, 2), SAFFRON, 3.5)


BLESSINGS = (ships_cat, hired_gull, forewarned, encore, clean_hull, pet_cloud, earworm, hiccups)
CURSES = (red_tape, damp_powder, wet_paint, lead_boots)


def badges() -> Iterator[tuple[str, Canvas]]:
    for paint in (*BLESSINGS, *CURSES):
        canvas, c = blank()
        roundel(c)
        if paint in CURSES:
            c.fill(disc(0, 0, 58) - FACE, VERMILION)
        paint(c)
        yield paint.__name__, canvas
