"""Rounded shapes that the bosses share."""

import numpy as np

from ..kit.shapes import Shape, grid, lathe
from ..kit.space import Array, Rows, Vec, spline, unit
from .faces import Surface


def curved(profile: Rows, rings: int) -> Array:
    """A lathe's profile, smoothed."""
    return np.maximum(spline(profile, rings), (0, -np.inf))


def skin(profile: Array, centre: Vec) -> Surface:
    """The front of a lathed head, measured from its centre."""

    def surface(across: Array, up: Array, lift: float) -> Array:
        radius = np.interp(up, profile[:, 1], profile[:, 0])
        points = np.stack([radius * np.sin(across / radius), up, radius * np.cos(across / radius)], -1)
        return np.asarray(points + unit(points) * lift + centre)

    return surface


def cloud(radius: float, lobes: int = 5) -> Shape:
    """A cushion with a scalloped edge, lying level: smoke or foam."""
    profile = [(0, -0.6), (0.7, -0.42), (1, 0), (0.7, 0.45), (0, 0.65)]
    points = lathe(np.multiply(profile, radius), lobes * 4).points
    scallop = 0.74 + 0.3 * np.abs(np.sin(np.linspace(0, np.pi * lobes, lobes * 4 + 1)))
    return grid(points * np.stack([scallop, np.ones_like(scallop), scallop], -1))
