"""One frame of a flipbook: a list of inked shapes, in pixels from the middle of the cell."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from art.flat.flipbooks.inks import Ramp
from art.flat.paths import Point
from art.flat.shapes import Shape, move, scale, turn
from art.palette import INK, Colour, shade

CELL = 192
FRAMES = 6
# How far from the middle ink may go.
REACH = 93
# Where ground effects stand.
DECK = 67
# Where a fighter's soles and crown are, under a strip that is laid over it.
FEET, CROWN = 73, -77


class Layer(NamedTuple):
    shape: Shape
    colour: Colour
    opacity: float


class Cel:
    """Outlines and shadows are added after `at` has placed a shape, so they keep their weight and side."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self._places: list[Callable[[Shape], Shape]] = []

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, degrees: float = 0, wide: float = 1, tall: float = 1
    ) -> Iterator[None]:
        self._places.append(lambda shape: move(turn(scale(shape, size * wide, size * tall), degrees), x, y))
        yield
        self._places.pop()

    def _placed(self, shape: Shape) -> Shape:
        for place in reversed(self._places):
            shape = place(shape)
        return shape

    def _add(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        if not shape.is_empty:
            self.layers.append(Layer(shape, colour, opacity))

    def _outlined(self, shape: Shape, colour: Colour, edge: float | None) -> Shape:
        shape = self._placed(shape).buffer(0)
        if shape.area < 3:
            return shape.buffer(-9)
        edge = edge or min(1.7 + math.sqrt(shape.area) / 45, 3)
        # The outline is printed a little out of register, which gives it a pen's thick and thin.
        self._add(move(shape.buffer(edge, quad_segs=4), edge * 0.12, edge * 0.2), INK)
        self._add(shape, colour)
        return shape

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        self._add(self._placed(shape), colour, opacity)

    def inked(self, shape: Shape, colour: Colour, edge: float | None = None) -> None:
        self._outlined(shape, colour, edge)

    def solid(self, shape: Shape, colour: Colour, depth: float = 4, dark: Colour | None = None) -> None:
        """An outlined form with a shadow `depth` wide on its lower right."""
        shape = self._outlined(shape, colour, None)
        if not shape.is_empty:
            self._add(shape - move(shape, -0.5 * depth, -depth), dark or shade(colour))

    def hot(self, shape: Shape, ramp: Ramp, step: float, drift: Point = (0, 0)) -> None:
        """An outlined form that runs through a ramp, one ink for each `step` inward."""
        shape = self._outlined(shape, ramp[0], None)
        for colour in ramp[1:]:
            shape = shape.buffer(-step, quad_segs=4)
            if shape.is_empty:
                return
            shape = move(shape, *drift)
            self._add(shape, colour)

    def nested(self, shape: Shape, ramp: Ramp, about: Point = (0, 0), core: float = 0.5) -> None:
        """An outlined form with smaller copies inside it, which keep its points sharp."""
        self.inked(shape, ramp[0])
        for index, colour in enumerate(ramp[1:], 1):
            size = 1 - (1 - core) * index / (len(ramp) - 1)
            self.fill(shape & scale(shape, size, size, about).buffer(0), colour)


# Draws frame 0 to 5 of a row.
Row = Callable[[Cel, int], None]


class Look(NamedTuple):
    """An attack family's rows, from the top of its sheet."""

    windup: Row
    travel: Row
    impact: Row
    ground: Row
