"""A low table laid for two: a game board, a red mug and a blue one."""

from art.flat.cabin.easel import BAKELITE, OAK, PINE, TEAK, Easel
from art.flat.paths import Point
from art.flat.shapes import blob, brush, disc, hoop, move, oval, rect, rounded
from art.palette import COBALT, CREAM, VERMILION, Colour, lit, shade


def mug(c: Easel, side: int, colour: Colour) -> None:
    """Stands on the origin, with its handle towards `side`."""
    c.fill(brush("M0 -36 C-9 -43 7 -47 0 -56", 1, 4.4, 0.6), CREAM, 0.75)
    c.footing(0, 0, 17)
    c.inked(hoop(14 * side, -15, 9, 5), colour, 2)
    c.form(rounded(rect(-13, -40, 13, 1), 6) & rect(-20, -28, 20, 9), colour)
    c.fill(rect(-13, -15, 13, -11), CREAM)
    c.inked(oval(0, -28, 13, 4.4), CREAM, 1.8)
    c.fill(oval(0, -27.6, 10, 2.6), TEAK)


def board(c: Easel) -> None:
    def corner(column: int, row: int) -> Point:
        return column * (11 + 0.9 * row), -72 + 11 * row

    face = blob([corner(-3, 0), corner(3, 0), corner(3, 3), corner(-3, 3)]).buffer(2)
    c.inked(face | move(face, 0, 3), TEAK, 2)
    for column in range(-3, 3):
        for row in range(3):
            square = blob([corner(column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))])
            c.fill(square, CREAM if (column + row) % 2 else BAKELITE)
    for x, y, colour in ((17, -64, COBALT), (-20, -53, VERMILION)):
        with c.at(x, y):
            pawn = blob("M-8 0 L-3 -16 3 -16 8 0") | oval(0, 0, 8, 3) | disc(0, -19, 6)
            c.solid(pawn, colour, 3, 1.8)


def paint(c: Easel) -> None:
    c.footing(0, -5, 88)
    for x, foot, colour in ((-52, -10, shade(TEAK)), (52, -10, shade(TEAK)), (-70, 0, OAK), (70, 0, OAK)):
        c.form(rounded(blob(f"M{x - 8} -30 L{x + 8} -30 {x + 5} {foot} {x - 5} {foot}"), 2), colour, 3)
    top = rounded(blob("M-76 -77 L72 -77 88 -30 -88 -30"), 7)
    c.form(top | move(top, 0, 9), OAK, 3)
    c.inked(top, lit(PINE), 1.4)
    board(c)
    for side, colour in ((-1, VERMILION), (1, COBALT)):
        with c.at(61 * side, -42):
            mug(c, side, colour)
