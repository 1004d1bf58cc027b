"""The shelf of enamel chips."""

from art.flat.cabin.easel import OAK, TEAK, Easel
from art.flat.fittings import POLISHED
from art.flat.flags import DESIGNS, SQUARE
from art.flat.shapes import blob, disc, put, rect, union
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, VIOLET, Colour


def chip(c: Easel, letter: str, enamel: Colour) -> None:
    """Stands on the origin."""
    c.hung(rect(-24, -76, 24, 0, 7), POLISHED, 3)
    c.inked(rect(-19.5, -71.5, 19.5, -5, 4), enamel, 1.3)
    ground, charges = DESIGNS[letter]
    c.inked(put(SQUARE, -14, -63, 28), ground, 1.8)
    for shape, ink in charges:
        c.fill(put(shape & SQUARE, -14, -63, 28), ink)
    mark = INK if enamel == CREAM else CREAM
    c.fill(rect(-13, -27, 13, -24, 1.4) | union(disc(x, -15, 2.7) for x in (-9, 0, 9)), mark)


def paint(c: Easel) -> None:
    for x in (-82, 82):
        c.hung(blob(f"M{x - 11} -14 L{x + 11} -14 Q{x + 10} 0 {x} 0 Q{x - 10} 0 {x - 11} -14"), TEAK, 3)
    for x, lean, letter, enamel in (
        (-82, 0, "K", VERMILION),
        (-29, 0, "R", CREAM),
        (24, 0, "O", VIOLET),
        (84, -7, "W", VERDIGRIS),
    ):
        with c.at(x, -24 + lean / 3, 1, lean):
            chip(c, letter, enamel)
    c.hung(rect(-112, -23, 112, -11, 3), OAK, 3)
