"""Prints a cut-out in its stage's light and sets it in the water.

Painters draw about the middle of the waterline, within 58 units either side and 108 above. They fly no
flags, which would contradict the wind pennant.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from art.flat.canvas import Canvas
from art.flat.shapes import Shape, blob, brush, disc, move, oval, pieces, put, rect, sine, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix, shade

TIMBER = mix(BRASS, CREAM, 0.2)
TARRED = mix(BRASS, INK, 0.45)
SLATE = mix(mix(INK, COBALT, 0.3), CREAM, 0.22)
WEED = mix(VERDIGRIS, SAFFRON, 0.22)
HEMP = mix(CREAM, SAFFRON, 0.4)
FLAME = mix(SAFFRON, CREAM, 0.25)

UNITS = 128
ORIGIN = (UNITS / 2, 0.88 * UNITS)
AIR = blob([*sine(-64, 64, 0.5, 1, 21), (64, -120), (-64, -120)])
EDGE = 1.3


@dataclass(frozen=True)
class Light:
    """`amount` of `tint` is stirred into every ink. With `ghosting`, the picture is received three times."""

    tint: Colour
    amount: float
    foam: Colour
    ghosting: bool = False


@dataclass(frozen=True)
class Layer:
    shape: Shape
    colour: Colour
    outlined: bool = False
    alight: bool = False
    opacity: float = 1


@dataclass(frozen=True)
class Easel:
    layers: list[Layer] = field(default_factory=list)
    placing: tuple[float, float, float, float] = (0, 0, 1, 0)

    def at(self, x: float, y: float, size: float = 1, degrees: float = 0) -> "Easel":
        """The same sheet, drawn on about another origin."""
        return replace(self, placing=(x, y, size, degrees))

    def _place(self, shape: Shape) -> Shape:
        return put(shape, *self.placing)

    def form(self, shape: Shape, colour: Colour, depth: float = 3) -> None:
        """An outlined part, lit from the upper left."""
        shape = self._place(shape)
        self.layers.append(Layer(shape, colour, outlined=True))
        self.layers.append(Layer(shape - move(shape, -depth, -0.5 * depth), shade(colour)))
        self.layers.append(Layer(shape - move(shape, 0.35 * depth, 0.45 * depth), lit(colour)))

    def paint(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        self.layers.append(Layer(self._place(shape), colour, opacity=opacity))

    def shine(self, shape: Shape, colour: Colour = FLAME, opacity: float = 1) -> None:
        """Lamplight, which the stage's light does not dim."""
        self.layers.append(Layer(self._place(shape), colour, alight=True, opacity=opacity))

    def halo(self, x: float, y: float, radius: float) -> None:
        for share in (1, 0.75, 0.5):
            self.shine(disc(x, y, radius * share), mix(SAFFRON, VERMILION, 0.2), 0.13)


def afloat(painter: Callable[[Easel], None], light: Light) -> Canvas:
    easel = Easel()
    painter(easel)
    c = Canvas(256, 256, zoom=256 / UNITS)

    def fill(shape: Shape, colour: Colour, opacity: float = 1) -> None:
        c.fill(move(shape, *ORIGIN), colour, opacity)

    body = union(layer.shape for layer in easel.layers if layer.opacity == 1) & AIR
    wet = [piece.bounds[::2] for piece in pieces((body & rect(-64, -2, 64, 2)).buffer(4))]
    lamps = [layer.shape.centroid.x for layer in easel.layers if layer.alight and layer.opacity == 1]
    for left, right in wet:
        middle, reach = (left + right) / 2, min((right - left) / 2 + 7, 62 - abs(left + right) / 2)
        fill(oval(middle, 2.5, reach - 2, 6), INK, 0.2)
        for start, end, y in [(-1, -0.15, 8), (0.2, 1, 7)] if reach > 24 else [(-1, 1, 7)]:
            ripple = [(middle + start * reach, y - 2), (middle + (start + end) / 2 * reach, y)]
            fill(brush([*ripple, (middle + end * reach, y - 1)], 0.3, 2, 0.3), light.foam, 0.7)
    for x in lamps:
        fill(oval(x, 7, 7, 1.2) | oval(x + 1, 11, 4, 1), FLAME, 0.5)
    if light.ghosting:
        for shift, ghost in [(-3.5, VERMILION), (3.5, VERDIGRIS)]:
            fill(move(body, shift, 0), ghost, 0.55)

    for layer in easel.layers:
        if layer.outlined:
            edge = mix(mix(layer.colour, INK, 0.75), light.tint, 0.5 * light.amount)
            fill(layer.shape.buffer(EDGE) & AIR, edge)
        colour = layer.colour if layer.alight else mix(layer.colour, light.tint, light.amount)
        fill(layer.shape & AIR, colour, layer.opacity)

    for left, right in wet:
        lap = brush(sine(left - 1, right + 1, 0.6, 0.9, 21), 2, 3.6, 2.4, 3.6, 2)
        fill(lap | disc(left + 3, -0.6, 2.8) | disc(right - 3, -0.4, 2.4), light.foam)
    return c
