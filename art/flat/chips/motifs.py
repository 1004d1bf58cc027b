"""Fire, water, weather and marks of motion that recur among the pictures."""

import math

import shapely

from art.flat.chips.inks import AQUA
from art.flat.chips.pen import Surface
from art.flat.paths import Point
from art.flat.shapes import (
    Shape,
    blob,
    brush,
    disc,
    line,
    move,
    oval,
    points_of,
    put,
    scale,
    sine,
    star,
    union,
)
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, Colour, lit, mix, shade

# A fire that stands on the origin.
TONGUES = move(
    blob(
        "M30 123 C10 104 20 88 9 70 Q22 72 28 84 C22 62 40 50 36 28 Q50 38 51 56 C52 34 72 28 76 6 "
        "C92 26 78 44 85 62 Q100 54 106 36 C116 58 100 74 104 90 Q114 86 120 76 C120 98 112 112 98 123"
    ),
    -64,
    -123,
)
# Rounded below, so that it can also fly.
FLAME = TONGUES | oval(0, -6, 36, 14)
DROP = blob("M0 -10 C3 -4 6 -1 6 3 v0 9 h-6 3 C-6 -1 -3 -4 0 -10")
BOLT = blob("M10 -24 L-14 4 -2 5 -8 24 15 -5 3 -6")
CRESCENT = disc(0, 0, 50) - disc(-19, 0, 48)


def discs(*circles: tuple[float, float, float]) -> Shape:
    return union(disc(*circle) for circle in circles)


def lines(width: float, *paths: str) -> Shape:
    return union(line(path, width) for path in paths)


def mirrored(shape: Shape, x: float = 0) -> Shape:
    """A shape together with its reflection in the upright line at `x`."""
    return shape | scale(shape, -1, 1, (x, 0))


def arrow(path: str | list[Point], width: float) -> Shape:
    (x0, y0), (x1, y1) = points_of(path)[-2:]
    head = put(blob("M-0.2 -1.3 L1.7 0 -0.2 1.3"), x1, y1, width, math.degrees(math.atan2(y1 - y0, x1 - x0)))
    return line(path, width) | head


def flash(c: Surface, x: float, y: float, radius: float, colour: Colour = SAFFRON) -> None:
    shape = star(0, 0, [1, 0.76] * 4, 0.46, 5)
    c.inked(put(shape, x, y, radius), colour, 3)
    c.fill(put(shape, x, y, radius * 0.56), CREAM)


def blast(c: Surface, x: float, y: float, radius: float) -> None:
    shape = star(0, 0, [1, 0.78, 0.96, 0.82, 1, 0.74, 0.95, 1, 0.78, 0.98, 0.8], 0.56, -80)
    c.inked(put(shape, x, y, radius), VERMILION, 3)
    c.fill(put(shape, x, y, radius * 0.76), SAFFRON)
    c.fill(put(shape, x, y, radius * 0.44), CREAM)


def fire(c: Surface, x: float, y: float, size: float, degrees: float = 0) -> None:
    c.inked(put(FLAME, x, y, size, degrees), VERMILION, 3)
    c.fill(put(FLAME, x, y, size * 0.7, degrees), SAFFRON)
    c.fill(put(FLAME, x, y, size * 0.36, degrees), CREAM)


def sparkle(c: Surface, x: float, y: float, radius: float, colour: Colour = CREAM) -> None:
    c.inked(star(x, y, [radius, radius * 0.8] * 2, radius * 0.3), colour, 2.2)


def drop(c: Surface, x: float, y: float, size: float = 1, degrees: float = 0, colour: Colour = AQUA) -> None:
    c.solid(put(DROP, x, y, size, degrees), colour, 2 * size, 2.5)


def streaks(c: Surface, *paths: str, colour: Colour = CREAM, width: float = 6) -> None:
    """Speed lines, each thickening toward its end."""
    c.fill(union(brush(path, 0.5, width) for path in paths), colour)


def dashes(c: Surface, path: str, count: int, radius: float = 3) -> None:
    """A dotted course."""
    spine = shapely.LineString(points_of(path))
    dots = (spine.interpolate(i / (count - 1), normalized=True).buffer(radius) for i in range(count))
    c.inked(union(dots), CREAM, 1.8)


def sea(c: Surface, y: float, colour: Colour = COBALT, height: float = 3, period: float = 40) -> None:
    water = blob([*sine(-10, 170, y, height, period), (170, 130), (-10, 130)])
    c.inked(water, colour, 3)
    c.fill(water - move(water, 0, 4), lit(colour))


def foam(c: Surface, *puffs: tuple[float, float, float]) -> None:
    c.solid(discs(*puffs), CREAM, 3, 3)


def cloud(c: Surface, x: float, y: float, size: float, colour: Colour = CREAM) -> None:
    bank = discs((-32, 0, 16), (-8, -10, 22), (20, -4, 18), (40, 5, 12)) | line("M-42 9 L40 9", 17)
    c.solid(put(bank, x, y, size), colour, 6 * size, 3)


def steam(c: Surface, x: float, y: float, size: float = 1) -> None:
    c.inked(put(brush("M0 0 C-12 -10 10 -16 1 -28", 3, 8, 2), x, y, size), CREAM, 2.2)


def moon(c: Surface, x: float, y: float, radius: float) -> None:
    c.solid(disc(x, y, radius), CREAM, radius * 0.14, 3)
    craters = discs((-0.38, -0.3, 0.22), (0.3, 0.22, 0.26), (0.22, -0.5, 0.12), (-0.32, 0.42, 0.13))
    c.fill(put(craters, x, y, radius), mix(CREAM, shade(CREAM), 0.75))


def eye(c: Surface, x: float, y: float, radius: float) -> None:
    c.inked(disc(x, y, radius), CREAM, 1.6)
    c.fill(disc(x + radius * 0.2, y, radius * 0.6), INK)
