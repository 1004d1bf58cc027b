"""Shapes to print, in pixels with y down; combine them with `|`, `&` and `-`."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import shapely
from shapely import affinity

from art.flat.paths import Point, trace

Shape: TypeAlias = shapely.Geometry


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.unary_union(list(shapes))


def pieces(shape: Shape) -> list[Shape]:
    """The separate polygons in a shape."""
    return [part for part in shapely.get_parts(shape) if part.geom_type == "Polygon" and not part.is_empty]


def points_of(path: str | Sequence[Point]) -> Sequence[Point]:
    return trace(path) if isinstance(path, str) else path


def blob(path: str | Sequence[Point]) -> Shape:
    """The inside of a path."""
    return union(pieces(shapely.make_valid(shapely.Polygon(points_of(path)), method="structure")))


def line(path: str | Sequence[Point], width: float) -> Shape:
    return shapely.LineString(points_of(path)).buffer(width / 2)


def brush(path: str | Sequence[Point], *widths: float) -> Shape:
    """A stroke that swells through `widths`, spread evenly along it."""
    spine = shapely.LineString(points_of(path))
    dabs = []
    for step in range(49):
        place = step / 48 * (len(widths) - 1)
        index = min(int(place), len(widths) - 2)
        width = widths[index] + (widths[index + 1] - widths[index]) * (place - index)
        dabs.append(spine.interpolate(step / 48, normalized=True).buffer(max(width / 2, 0.05), quad_segs=8))
    return union((a | b).convex_hull for a, b in zip(dabs, dabs[1:], strict=False))


def disc(x: float, y: float, radius: float) -> Shape:
    return shapely.Point(x, y).buffer(radius, quad_segs=32)


def oval(x: float, y: float, across: float, down: float) -> Shape:
    return affinity.scale(disc(x, y, 1), across, down)


def hoop(x: float, y: float, outer: float, inner: float) -> Shape:
    return disc(x, y, outer) - disc(x, y, inner)


def rect(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    return rounded(shapely.box(left, top, right, bottom), corner)


def rounded(shape: Shape, radius: float) -> Shape:
    return shape.buffer(-radius).buffer(radius) if radius else shape


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: float, end: float, shrink: float = 0) -> list[Point]:
    """Points round a circle, or a spiral if it loses `shrink` of radius on the way."""
    return [polar(x, y, radius - shrink * i / 72, start + (end - start) * i / 72) for i in range(73)]


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    return blob([(x, y), *arc(x, y, radius, start, end)])


def star(x: float, y: float, reaches: Sequence[float], inner: float, start: float = -90) -> Shape:
    """A star with one point for each of `reaches`."""
    step = 360 / len(reaches)
    corners = []
    for index, reach in enumerate(reaches):
        corners += [
            polar(x, y, reach, start + step * index),
            polar(x, y, inner, start + step * (index + 0.5)),
        ]
    return blob(corners)


def sine(left: float, right: float, y: float, height: float, period: float, phase: float = 0) -> list[Point]:
    xs = [left + (right - left) * i / 160 for i in range(161)]
    return [(x, y + height * math.sin(math.tau * (x / period + phase))) for x in xs]


def move(shape: Shape, x: float, y: float) -> Shape:
    return affinity.translate(shape, x, y)


def turn(shape: Shape, degrees: float, about: Point = (0, 0)) -> Shape:
    return affinity.rotate(shape, degrees, origin=about)


def scale(shape: Shape, across: float, down: float, about: Point = (0, 0)) -> Shape:
    return affinity.scale(shape, across, down, origin=about)


def put(shape: Shape, x: float, y: float, size: float = 1, degrees: float = 0) -> Shape:
    """Size, turn and place a shape that was drawn about the origin."""
    return move(turn(scale(shape, size, size), degrees), x, y)
