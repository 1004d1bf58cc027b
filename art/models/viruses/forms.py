"""Rounded shapes: splined lathes, cushions and fluting."""

import numpy as np

from ..kit.shapes import Shape, grid, lathe
from ..kit.space import Array, Rows, Vec, spline


def curved(profile: Rows, count: int) -> list[tuple[float, float]]:
    """`count` points of a smooth profile, which crisp corners may be added to."""
    return [(max(radius, 0), height) for radius, height in spline(profile, count)]


def spun(profile: Rows, rings: int, sides: int) -> Shape:
    return lathe(curved(profile, rings), sides)


def loop(points: Rows, count: int) -> Array:
    """`count` points round a smooth closed curve."""
    ring = np.asarray(points, float)
    fine = spline(np.vstack([ring[-1:], ring, ring[:2]]), (len(ring) + 2) * count + 1)
    return np.asarray(fine[count : -count - 1 : len(ring)])


def pad(outline: Rows, hub: Vec, thickness: float, plump: bool = False) -> Shape:
    """A cushion in the YZ plane, thickest at `hub`, from which all of its (z, y) outline must be in sight."""
    edge = np.asarray(outline, float) - hub
    following = np.roll(edge, -1, 0)
    if (edge[:, 0] * following[:, 1] - edge[:, 1] * following[:, 0]).sum() > 0:
        edge = edge[::-1]
    edge = np.vstack([edge, edge[:1]])
    levels = [(0, -1), (0.8, -0.8), (1, 0), (0.8, 0.8), (0, 1)] if plump else [(0, -1), (1, 0), (0, 1)]
    rings = [np.insert((edge * share + hub)[:, ::-1], 0, x * thickness, axis=1) for share, x in levels]
    return grid(np.array(rings))


def fluted(shape: Shape, depths: Vec, pattern: Vec) -> Shape:
    """A lathed shape with each ring's radius varied by its depth, in a pattern that repeats round it."""
    ribs = np.outer(depths, np.resize(pattern, shape.points.shape[1]))
    return grid(shape.points * (1 + ribs[..., None] * (1, 0, 1)))
