"""A brass panel of dials, with a lever."""

from art.flat.cabin.easel import BAKELITE, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import arc, brush, disc, line, polar, rect
from art.palette import COBALT, CREAM, INK, VERDIGRIS, VERMILION, Colour


def dial(c: Easel, x: float, degrees: float, band: Colour) -> None:
    with c.at(x, -53):
        c.inked(disc(0, 0, 15), CREAM, 2.6)
        c.fill(line(arc(0, 0, 10.5, 170, 370), 3.4), band)
        c.fill(brush([(0, 0), polar(0, 0, 13, degrees)], 4, 1.2) | disc(0, 0, 3.2), INK)


def paint(c: Easel) -> None:
    c.hung(rect(-59, -79, 59, -1, 8), POLISHED, 5)
    for x in (-53, 52):
        for y in (-73, -8):
            rivet(c, x, y, 2.2)
    dial(c, -33, 230, VERDIGRIS)
    dial(c, 5, 310, VERMILION)
    for y, x, colour in ((-27, -28, COBALT), (-14, 4, VERDIGRIS)):
        c.fill(line([(-44, y), (18, y)], 4), INK)
        c.solid(rect(x - 5, y - 5, x + 5, y + 5, 2), colour, 2, 1.8)
    c.inked(rect(34, -60, 42, -15, 3.5), BAKELITE, 1.6)
    c.inked(line("M38 -30 L42 -58", 4.4), CREAM, 1.8)
    c.solid(disc(42, -61, 9), VERMILION, 3, 2)
