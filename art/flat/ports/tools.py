"""The shipwright's tools, as dim shapes on the wall that holds them."""

from art.flat.cabin.easel import BAY, PINE, Easel
from art.flat.ports.stage import STEEL
from art.flat.shapes import Shape, blob, disc, hoop, line, rect, sine, union
from art.palette import INK, mix

# A tool's wood and its metal, hanging from the origin.
Tool = tuple[Shape, Shape]

TEETH = union(blob(f"M12 {y} L{22 - y * 0.1} {y + 7} 4 {y + 8}") for y in range(30, 108, 8))
SAW: Tool = (rect(-17, 0, 19, 34, 9) - rect(-8, 9, 10, 19, 4), blob("M-15 28 L14 28 6 114 -12 114") | TEETH)
MAUL: Tool = (rect(-4, 0, 4, 108, 3), rect(-24, 8, 24, 32, 4))
ADZE: Tool = (line("M0 8 Q-8 60 2 108", 8), blob("M-14 2 L10 0 Q34 4 42 28 Q24 14 -14 18"))
AUGER: Tool = (
    rect(-26, 4, 26, 15, 5),
    rect(-2, 8, 2, 60) | line([(v, u) for u, v in sine(54, 106, 0, 4, 14)], 5),
)
SQUARE: Tool = (rect(-22, 0, -9, 64, 2), rect(-16, 3, 40, 15))
CHISELS: Tool = (
    union(rect(x - 6, 0, x + 6, 38, 5) for x in (-22, 0, 22)),
    union(
        blob(f"M{x - 2} 30 L{x + 2} 30 {x + 7} {y} {x - 7} {y}") for x, y in ((-22, 96), (0, 84), (22, 72))
    ),
)
DIVIDERS: Tool = (hoop(0, 9, 10, 4), blob("M-6 14 L6 14 26 100 0 32 -26 100") | rect(-16, 50, 20, 54))
RACK = (SAW, MAUL, CHISELS, AUGER, DIVIDERS, ADZE, SQUARE)


def paint(c: Easel) -> None:
    for row, y in enumerate((130, 282, 434)):
        c.shadow(rect(14, y + 6, 670, y + 28), 0.2)
        c.inked(rect(14, y + 4, 670, y + 20), mix(BAY, PINE, 0.12), 1.6)
        for column in range(8):
            wood, metal = RACK[(column + 3 * row) % len(RACK)]
            with c.at(62 + 79 * column, y):
                c.inked(metal, mix(BAY, STEEL, 0.24), 1.7)
                c.inked(wood, mix(BAY, PINE, 0.36), 1.7)
                c.fill(disc(0, 9, 2), INK)
