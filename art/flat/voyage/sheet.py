"""Sheets for props and for repeating tiles, and the atlas that gathers the tiles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import shapely

from art.flat.canvas import Canvas
from art.flat.paths import Point
from art.flat.shapes import Shape, move, pieces, put
from art.palette import INK, Colour

EDGE = 2


class Sheet(Canvas):
    """With `repeat`, what leaves any edge comes back on the opposite one."""

    def __init__(self, width: int, height: int, ground: Colour, repeat: bool = False) -> None:
        super().__init__(width, height, ground, wrap=repeat)
        self.wrap_down = repeat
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
        for shift in (-self.height, 0, self.height) if self.wrap_down else (0,):
            super().fill(move(shape, 0, shift), colour, opacity)

    def form(self, shape: Shape, colour: Colour, depth: float = 4) -> None:
        self.solid(shape, colour, depth, EDGE)

    def shadow(self, shape: Shape, opacity: float = 0.3) -> None:
        self.fill(shape, INK, opacity)

    def hung(self, shape: Shape, colour: Colour, depth: float = 4) -> None:
        """A form with its shadow on what is behind it."""
        self.shadow(move(shape.buffer(EDGE), 3, 4))
        self.form(shape, colour, depth)


def cells(seeds: Sequence[Point], size: float, squash: float = 1) -> list[Shape]:
    """A repeating tile's share of ground nearest each seed; `squash` above 1 makes the cells lie flat."""
    shifts = (-size, 0, size)
    crowd = [(x + across, (y + down) * squash) for x, y in seeds for across in shifts for down in shifts]
    regions = pieces(shapely.voronoi_polygons(shapely.MultiPoint(crowd)))
    found = [next(r for r in regions if r.contains(shapely.Point(x, y * squash))) for x, y in seeds]
    return [shapely.transform(region, lambda points: points / (1, squash)) for region in found]


def atlas(rows: Sequence[Sequence[Canvas]]) -> Canvas:
    first = rows[0][0]
    whole = Canvas(round(first.width) * len(rows[0]), round(first.height) * len(rows), INK)
    for down, row in enumerate(rows):
        for across, tile in enumerate(row):
            whole.colour.paste(tile.colour, (across * tile.colour.width, down * tile.colour.height))
    return whole
