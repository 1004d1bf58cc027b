"""A stack of primers, and a slate with a knot chalked on it."""

from art.flat.cabin.easel import GLOW, PINE, Easel
from art.flat.shapes import blob, line, rect, scale, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix, shade

SLATE = mix(INK, VERDIGRIS, 0.16)


def knot(c: Easel) -> None:
    """A reef knot, in two chalks."""
    left = line("M-36 -4.5 C-12 -3 -8 -16 7 -16 C30 -16 30 16 7 16 C-8 16 -12 3 -36 4.5", 4.4)
    c.fill(left, CREAM)
    # A gap on either side of the upper strand shows which way each crossing goes.
    c.inked(scale(left, -1, 1), lit(VERMILION), 1.6, SLATE)
    over = rect(-10, -22, 10, 22)
    c.fill(left.buffer(1.6) & over, SLATE)
    c.fill(left & over.buffer(1), CREAM)


def primer(c: Easel, half: float, cover: Colour, spine: bool) -> None:
    top = blob(f"M{-half} -14 L{10 - half} -22 {half + 7} -22 {half + 7} -9 {half} 0 {half} -14")
    c.flat(top, cover)
    c.form(rect(-half, -14, half, 0, 3), cover, 3)
    if spine:
        c.fill(union(rect(x - 1.5, -14, x + 1.5, 0) for x in (7 - half, half - 7)), GLOW)
        c.fill(rect(-9, -10, 9, -4, 1), CREAM)
    else:
        c.fill(rect(5 - half, -11, half, -3, 2), CREAM)
        c.fill(rect(9 - half, -7.5, half, -6.6), shade(CREAM))


def paint(c: Easel) -> None:
    c.footing(0, -1, 76)
    with c.at(27, -4, 1, 4):
        c.form(rect(-41, -84, 39, 0, 5), PINE)
        c.inked(rect(-34, -77, 32, -8, 2), SLATE, 1.6)
        with c.at(0, -44, 0.92, -38):
            knot(c)
    stack = ((-40, 30, VIOLET), (-43, 27, VERMILION), (-41, 25, COBALT), (-44, 22, SAFFRON))
    for index, (x, half, cover) in enumerate(stack):
        with c.at(x, -16 * index):
            primer(c, half, cover, index % 2 == 1)
    c.inked(line("M28 0 L46 -2", 4.4), CREAM, 1.8)
