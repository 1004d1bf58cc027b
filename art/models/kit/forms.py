"""Rounded shapes: splined lathes, cushions, fluting and clouds."""

import numpy as np

from .shapes import Shape, grid, lathe
from .space import Array, Rows, Vec, spline


def curved(profile: Rows, count: int) -> Array:
    """`count` points of a lathe's profile, smoothed."""
    return np.asarray(np.maximum(spline(profile, count), (0, -np.inf)))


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


def cloud(radius: float, lobes: int = 5) -> Shape:
    """A cushion with a scalloped edge, lying level: smoke or foam."""
    profile = [(0, -0.6), (0.7, -0.42), (1, 0), (0.7, 0.45), (0, 0.65)]
    points = lathe(np.multiply(profile, radius), lobes * 4).points
    scallop = 0.74 + 0.3 * np.abs(np.sin(np.linspace(0, np.pi * lobes, lobes * 4 + 1)))
    return grid(points * np.stack([scallop, np.ones_like(scallop), scallop], -1))
