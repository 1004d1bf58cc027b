"""The sheet for an event's picture. Painters draw on 480 by 360 units."""

import copy
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
import shapely

from art.flat.cabin.easel import Easel, mended
from art.flat.canvas import Canvas
from art.flat.font.spacing import lettering
from art.flat.paths import Point
from art.flat.shapes import Shape, blob, brush, line, move, oval, rect, scale, sine, union
from art.palette import CREAM, INK, Colour, lit, shade

WIDTH, HEIGHT = 480, 360
PAGE = rect(0, 0, WIDTH, HEIGHT)
# The easel's box that comes to 576x432 pixels.
BOX = (0, 0, 461, 346)


@cache
def word(text: str) -> Shape:
    """Centred on the origin, with capitals one unit tall."""
    shapes, x = [], 0.0
    for part in text.split():
        shapes.append(move(union(lettering(part, 20)), x, 0))
        x = shapes[-1].bounds[2] + 260
    return scale(move(union(shapes).simplify(3), (220 - x) / 2, -350), 1 / 700, -1 / 700)


class Poster(Easel):
    """Outlines keep their weight, and light its direction, however a figure is sized, turned or mirrored."""

    def __init__(self) -> None:
        super().__init__(BOX, CREAM)
        self.matrix = np.diag([self.width / WIDTH, self.height / HEIGHT, 1])
        self.window: Shape | None = None

    def on(self, x: float, y: float, size: float = 1, degrees: float = 0) -> "Poster":
        """The same sheet about another origin. A negative size mirrors it."""
        cos, sin, tall = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), abs(size)
        view = copy.copy(self)
        view.matrix = self.matrix @ [[size * cos, -tall * sin, x], [size * sin, tall * cos, y], [0, 0, 1]]
        return view

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, degrees: float = 0) -> Iterator[None]:
        before, self.matrix = self.matrix, self.on(x, y, size, degrees).matrix
        yield
        self.matrix = before

    def within(self, shape: Shape) -> "Poster":
        """The same sheet, masked outside a shape."""
        view = copy.copy(self)
        view.window = self._place(shape) if self.window is None else self._place(shape) & self.window
        return view

    def afloat(self, x: float, y: float, reach: float, size: float = 1, degrees: float = 0) -> "Poster":
        """Prints a wash `reach` to each side, and gives a view that is cut off at the waterline."""
        self.shadow(oval(x + 3, y + 5, reach + 8, 4 + reach * 0.09), 0.2)
        self.fill(brush(sine(x - reach - 16, x + reach + 16, y + 1, 1.6, 34), 0, 7, 7, 7, 7, 7, 0), CREAM)
        air = blob([*sine(x - 500, x + 500, y, 1.6, 34), (x + 500, -600), (x - 500, -600)])
        return self.within(air).on(x, y, size, degrees)

    @property
    def _size(self) -> float:
        return math.hypot(*self.matrix[:2, 0])

    def _place(self, shape: Shape) -> Shape:
        placed = shapely.transform(shape, lambda points: points @ self.matrix[:2, :2].T + self.matrix[:2, 2])
        return mended(placed.simplify(0.04, preserve_topology=False))

    def _lay(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        Canvas.fill(self, shape if self.window is None else shape & self.window, colour, opacity)

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        self._lay(self._place(shape), colour, opacity)

    def inked(self, shape: Shape, colour: Colour, edge: float = 2.4, ink: Colour = INK) -> None:
        placed = self._place(shape)
        self._lay(placed.buffer(edge * min(self._size**0.6, 1.08), quad_segs=6), ink)
        self._lay(placed, colour)

    def solid(self, shape: Shape, colour: Colour, depth: float = 5, edge: float = 2.4) -> None:
        self.inked(shape, colour, edge)
        placed, depth = self._place(shape), depth * self._size
        self._lay(placed - mended(move(placed, -0.6 * depth, -depth)), shade(colour))
        inner = placed.buffer(-0.3 * depth, quad_segs=6)
        self._lay(inner - mended(move(inner, 0.3 * depth, 0.5 * depth)), lit(colour))

    def pen(self, *paths: str | list[Point], width: float = 2.2, colour: Colour = INK) -> None:
        for path in paths:
            self.fill(line(path, width), colour)

    def rod(self, path: str | list[Point], width: float, colour: Colour) -> None:
        self.form(line(path, width), colour, width / 4)

    def write(self, text: str, x: float, y: float, tall: float, colour: Colour = INK) -> None:
        self.on(x, y, tall).fill(word(text), colour)

    def trim(self) -> None:
        """The paper's margin, and a keyline."""
        picture = rect(8, 8, WIDTH - 8, HEIGHT - 8, 10)
        self.fill(picture.buffer(2.6) - picture, INK)
        self.fill(PAGE.buffer(4) - picture.buffer(2.6), CREAM)
