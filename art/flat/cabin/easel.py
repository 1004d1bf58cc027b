"""The cabin's sheet, its inks and the strokes that its props share."""

from collections.abc import Iterator
from contextlib import contextmanager

from shapely import make_valid

from art.flat.canvas import Canvas
from art.flat.paths import Point
from art.flat.shapes import Shape, disc, move, oval, put, rect, scale
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, mix

# Left, top, right and bottom.
Box = tuple[int, int, int, int]

# The sheet's edges, measured from the corner of a 1280x720 window.
LEFT, TOP, RIGHT, BOTTOM = -220, -120, 1500, 840
ZOOM = 1.25
SHEET = rect(LEFT - 9, TOP - 9, RIGHT + 9, BOTTOM + 9)
# Where the back wall meets the floor, and where lines into the room converge.
SKIRTING = 456
VANISHING: Point = (850, 130)
EDGE = 2.4

WALL = mix(mix(INK, VERDIGRIS, 0.52), COBALT, 0.1)
BAY = mix(mix(INK, VERDIGRIS, 0.2), COBALT, 0.16)
OAK = mix(BRASS, VERMILION, 0.12)
PINE = mix(mix(BRASS, SAFFRON, 0.4), CREAM, 0.22)
TEAK = mix(mix(BRASS, VERMILION, 0.3), INK, 0.36)
PAPER = mix(CREAM, SAFFRON, 0.1)
BAKELITE = mix(INK, COBALT, 0.25)
GLOW = mix(SAFFRON, CREAM, 0.55)


def mended(shape: Shape) -> Shape:
    """Rounding can make the edges of a sliver cross when it is moved."""
    return shape if shape.is_valid else make_valid(shape, method="structure", keep_collapsed=False)


class Easel(Canvas):
    """The part of the window that is in `box`."""

    def __init__(self, box: Box, ground: Colour | None = None) -> None:
        left, top, right, bottom = self.box = box
        super().__init__(round((right - left) * ZOOM), round((bottom - top) * ZOOM), ground, ZOOM)
        self.strokes: list[tuple[Shape, Colour, float]] = []
        self._placings: list[tuple[float, float, float, float]] = []

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, degrees: float = 0) -> Iterator[None]:
        """Size, turn and place whatever is drawn about the origin."""
        self._placings.append((x, y, size, degrees))
        yield
        self._placings.pop()

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        for placing in reversed(self._placings):
            shape = put(shape, *placing)
        self.strokes.append((mended(shape), colour, opacity))
        left, top, right, bottom = self.box
        # The sheet is a whole number of pixels, and must still span the box exactly.
        stretch = self.width / (right - left), self.height / (bottom - top)
        super().fill(mended(scale(move(shape, -left, -top), *stretch)), colour, opacity)

    def flat(self, shape: Shape, colour: Colour) -> None:
        self.inked(shape, colour, EDGE)

    def form(self, shape: Shape, colour: Colour, depth: float = 4) -> None:
        self.solid(shape, colour, depth, EDGE)

    def shadow(self, shape: Shape, opacity: float = 0.3) -> None:
        self.fill(shape, INK, opacity)

    def hung(self, shape: Shape, colour: Colour, depth: float = 4) -> None:
        """A form with its shadow on what is behind it."""
        self.shadow(move(shape.buffer(EDGE), 4, 7))
        self.form(shape, colour, depth)

    def footing(self, x: float, y: float, reach: float) -> None:
        self.shadow(oval(x + 5, y, reach, 0.2 * reach))

    def halo(self, x: float, y: float, *radii: float) -> None:
        for radius in radii:
            self.fill(disc(x, y, radius), GLOW, 0.1)


def towards(x: float, y: float, start: float = SKIRTING) -> Point:
    """Where the line into the room through (`x`, `start`) crosses height `y`."""
    return VANISHING[0] + (x - VANISHING[0]) * (y - VANISHING[1]) / (start - VANISHING[1]), y
