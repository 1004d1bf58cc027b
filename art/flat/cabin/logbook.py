"""The log, open on a crate, with its quill."""

from art.flat.cabin.easel import BAKELITE, OAK, PAPER, PINE, TEAK, Easel
from art.flat.fittings import rivet
from art.flat.shapes import blob, brush, line, move, rect, rounded, scale
from art.palette import COBALT, CREAM, SAFFRON, VERMILION, shade


def crate(c: Easel) -> None:
    c.footing(0, 0, 66)
    c.form(blob("M44 0 L56 -10 56 -36 44 -26"), TEAK, 2)
    c.form(rect(-52, -26, 44, 0), OAK)
    c.shadow(rect(-52, -9, 44, -7.6), 0.5)
    for x in (-52, 34):
        c.solid(rect(x, -26, x + 10, 0), PINE, 2, 1.8)
        rivet(c, x + 5, -6, 1.8)


def book(c: Easel) -> None:
    c.form(rounded(blob("M-62 -66 L62 -66 74 -17 10 -17 6 -14 -6 -14 -10 -17 -74 -17"), 2), VERMILION, 3)
    page = blob("M0 -66 Q22 -78 56 -70 L66 -28 Q28 -36 0 -23")
    edges = blob("M0 -60 L58 -66 68 -22 Q30 -26 0 -20")
    for side in (-1, 1):
        c.inked(scale(edges, side, 1), shade(PAPER), 1.4)
        c.inked(scale(page, side, 1), CREAM, 1.5)
        c.fill(scale(page & rect(0, -80, 6, 0), side, 1), shade(CREAM), 0.5)
        # The right page is half written.
        for row in range(4 if side < 0 else 2):
            y = -61 + 8 * row
            entry = line(f"M11 {y} Q28 {y - 6} {48 + 2 * row} {y - 2}", 2)
            c.fill(scale(entry - rect(20 + row * 13 % 22, -80, 23 + row * 13 % 22, 0), side, 1), BAKELITE)
    c.inked(blob("M-3 -24 L4 -24 5 -5 1 -9 -4 -5"), SAFFRON, 1.5)


def quill(c: Easel) -> None:
    """Its nib is at the origin."""
    vane = blob("M14 -1 C22 -14 44 -16 62 -9 L55 -2 50 -4 51 1 42 5 38 1 37 6 28 7 25 3 23 6 Q16 5 14 -1")
    c.shadow(move(vane, -2, 6), 0.2)
    c.solid(vane, COBALT, 3, 1.8)
    c.inked(brush("M0 0 Q30 -2 52 -8", 1, 3, 0.6), CREAM, 1)


def paint(c: Easel) -> None:
    crate(c)
    book(c)
    with c.at(22, -37, 1, -30):
        quill(c)
