"""The international signal flags A to Z, then the wildcard's, in one row."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.shapes import Shape, blob, disc, line, move, put, rect, turn, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, Colour

CELL = 48
PIXELS = 72
MARGIN = 4
Design = tuple[Colour, list[tuple[Shape, Colour]]]

# Designs are drawn on a unit square.
SQUARE = rect(0, 0, 1, 1)
SWALLOWTAIL = blob("M0 0 L1 0 0.72 0.5 1 1 0 1")
MIDDLE = (0.5, 0.5)
SALTIRE = line("M0 0 L1 1", 0.19) | line("M0 1 L1 0", 0.19)
CROSS = rect(0.4, 0, 0.6, 1) | rect(0, 0.4, 1, 0.6)
FLY = rect(0.5, 0, 1, 1)


def rows(*inks: Colour) -> Design:
    return inks[0], [(rect(0, i / len(inks), 1, 1), ink) for i, ink in enumerate(inks)]


def columns(*inks: Colour) -> Design:
    return inks[0], [(rect(i / len(inks), 0, 1, 1), ink) for i, ink in enumerate(inks)]


def chequer(count: int, first: Colour, second: Colour) -> Design:
    cells = [(x, y) for x in range(count) for y in range(count) if (x + y) % 2]
    return first, [(put(SQUARE, x / count, y / count, 1 / count), second) for x, y in cells]


def inset(margin: float) -> Shape:
    return rect(margin, margin, 1 - margin, 1 - margin)


def quarter(degrees: float) -> Shape:
    """The top triangle, turned clockwise."""
    return turn(blob("M0 0 L1 0 0.5 0.5"), degrees, MIDDLE)


DESIGNS: dict[str, Design] = {
    "A": (CREAM, [(rect(0.45, 0, 1, 1), COBALT)]),
    "B": (VERMILION, []),
    "C": rows(COBALT, CREAM, VERMILION, CREAM, COBALT),
    "D": rows(SAFFRON, COBALT, COBALT, COBALT, SAFFRON),
    "E": rows(COBALT, VERMILION),
    "F": (CREAM, [(blob("M0.5 0 L1 0.5 0.5 1 0 0.5"), VERMILION)]),
    "G": columns(*[SAFFRON, COBALT] * 3),
    "H": (CREAM, [(FLY, VERMILION)]),
    "I": (SAFFRON, [(disc(0.5, 0.5, 0.25), INK)]),
    "J": rows(COBALT, CREAM, COBALT),
    "K": (SAFFRON, [(FLY, COBALT)]),
    "L": chequer(2, SAFFRON, INK),
    "M": (COBALT, [(SALTIRE, CREAM)]),
    "N": chequer(4, COBALT, CREAM),
    "O": (SAFFRON, [(blob("M0 0 L1 0 1 1"), VERMILION)]),
    "P": (COBALT, [(inset(0.32), CREAM)]),
    "Q": (SAFFRON, []),
    "R": (VERMILION, [(CROSS, SAFFRON)]),
    "S": (CREAM, [(inset(0.32), COBALT)]),
    "T": columns(VERMILION, CREAM, COBALT),
    "U": chequer(2, VERMILION, CREAM),
    "V": (CREAM, [(SALTIRE, VERMILION)]),
    "W": (COBALT, [(inset(0.2), CREAM), (inset(0.37), VERMILION)]),
    "X": (CREAM, [(CROSS, COBALT)]),
    "Y": (
        SAFFRON,
        [
            (
                blob([(0, 0.4 * i + 0.2), (0.4 * i + 0.2, 0), (0.4 * i + 0.4, 0), (0, 0.4 * i + 0.4)]),
                VERMILION,
            )
            for i in range(5)
        ],
    ),
    "Z": (SAFFRON, [(quarter(90), COBALT), (quarter(180), VERMILION), (quarter(270), INK)]),
    "*": (VIOLET, [(union(turn(line("M0.5 0.2 L0.5 0.8", 0.15), a, MIDDLE) for a in (0, 60, 120)), CREAM)]),
}


def build(assets: Path) -> None:
    c = Canvas(PIXELS * len(DESIGNS), PIXELS, zoom=PIXELS / CELL)
    for index, (letter, (ground, charges)) in enumerate(DESIGNS.items()):
        outline = SWALLOWTAIL if letter in "AB" else SQUARE
        cloth = put(outline, MARGIN, MARGIN, CELL - 2 * MARGIN)
        c.inked(move(cloth, index * CELL, 0), ground, 2.8)
        for shape, ink in charges:
            c.fill(put(shape & outline, index * CELL + MARGIN, MARGIN, CELL - 2 * MARGIN), ink)
    c.save(assets / "ui/flags.png")
