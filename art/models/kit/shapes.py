"""Surfaces as grids of points: lathed profiles, sweeps and bevelled plates."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from .space import Array, Rows, Vec, rotation, spline, unit


@dataclass(frozen=True)
class Shape:
    """Rings of points, (rows, columns, 3); a closed ring repeats its first point."""

    points: Array
    # Where each point was before the shape was placed, so that paint can ignore the placing.
    local: Array

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return replace(self, points=self.points + np.array([x, y, z]))

    def turned(self, rx: float = 0, ry: float = 0, rz: float = 0) -> "Shape":
        return replace(self, points=self.points @ rotation(rx, ry, rz).T)

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Shape":
        return replace(self, points=self.points * np.array([x, y, z]))

    def bent(self, offset: Callable[[Array, Array, Array], tuple[Array | float, ...]]) -> "Shape":
        """Move each point by `offset(x, y, z)`."""
        moves = np.broadcast_arrays(*offset(*np.moveaxis(self.points, -1, 0)))
        return replace(self, points=self.points + np.stack(moves, -1))


def grid(points: Array) -> Shape:
    return Shape(points, points)


def circle(sides: int, square: float = 2) -> Array:
    """A closed unit ring of (x, z) with its seam at the back; `square` above 2 squares it off."""
    angle = np.linspace(-np.pi, np.pi, sides + 1)
    ring = np.stack([np.sin(angle), np.cos(angle)], -1)
    return np.asarray(ring / (np.abs(ring) ** square).sum(-1, keepdims=True) ** (1 / square))


def lathe(profile: Rows, sides: int = 12, square: float = 2) -> Shape:
    """Spin (radius, height) pairs, listed from the bottom up, about +Y."""
    radius, height = np.asarray(profile, float).T[:, :, None]
    x, z = circle(sides, square).T
    return grid(np.stack(np.broadcast_arrays(radius * x, height, radius * z), -1))


def barrel(profile: Rows, sides: int = 10) -> Shape:
    """A lathed shape laid along +Z, its seam underneath."""
    return grid(lathe(profile, sides).turned(rx=90).turned(rz=180).points)


def ball(x: float, y: float = 0, z: float = 0, sides: int = 8, rings: int = 5) -> Shape:
    """An ellipsoid of these radii; one radius makes a sphere."""
    angle = np.linspace(0, np.pi, rings + 1)
    sphere = lathe(np.stack([np.sin(angle), -np.cos(angle)], -1), sides)
    return grid(sphere.scaled(x, y or x, z or x).points)


def hoop(radius: float, thickness: float, sides: int = 12, rings: int = 5) -> Shape:
    """A torus about +Y."""
    angle = np.linspace(0, 2 * np.pi, rings + 1)
    return lathe(np.stack([radius - thickness * np.cos(angle), -thickness * np.sin(angle)], -1), sides)


def sweep(path: Rows, steps: int = 0, sides: int = 6, flat: float = 1, across: Vec = (1, 0, 0)) -> Shape:
    """A tube through (x, y, z, radius) points, smoothed to `steps` rings and scaled by `flat` `across`."""
    nodes = spline(path, steps) if steps else np.asarray(path, float)
    centre, radius = nodes[:, :3], np.maximum(nodes[:, 3], 0)
    heading = unit(np.diff(centre, axis=0))
    tangents = unit(np.vstack([heading[:1], heading[:-1] + heading[1:], heading[-1:]]))
    side, ring, rows = np.asarray(across, float), circle(sides), []
    for point, tangent, r in zip(centre, tangents, radius, strict=True):
        side = unit(side - tangent * (side @ tangent))
        rows.append(point + r * (ring[:, :1] * side * flat + ring[:, 1:] * np.cross(side, tangent)))
    return grid(np.array(rows))


def rounded(half_x: float, half_z: float, corner: float, y: float, steps: int = 1) -> Array:
    """A closed level ring round a rectangle with rounded corners, wound as `lathe` winds its rings."""
    points = []
    for quarter, (sx, sz) in enumerate([(-1, -1), (-1, 1), (1, 1), (1, -1)]):
        for angle in np.radians(np.linspace(0, 90, steps + 1) + 90 * quarter - 180):
            x, z = sx * (half_x - corner), sz * (half_z - corner)
            points.append((x + corner * np.sin(angle), y, z + corner * np.cos(angle)))
    return np.array([*points, points[0]])


def box(x: float, y: float, z: float, bevel: float) -> Shape:
    """A bevelled box of these half sizes."""
    rings = [
        rounded(0, 0, 0, -y),
        rounded(x - bevel, z - bevel, bevel / 2, -y),
        rounded(x, z, bevel, bevel - y),
        rounded(x, z, bevel, y - bevel),
        rounded(x - bevel, z - bevel, bevel / 2, y),
        rounded(0, 0, 0, y),
    ]
    return grid(np.array(rings))


def blade(stations: Rows, thickness: float) -> Shape:
    """A plate in the YZ plane from (y, z of the spine, z of the edge), ground to an edge on one side."""
    rows = []
    for y, spine, edge in np.asarray(stations, float):
        half, grind = thickness * min(1, abs(edge - spine) / 0.05), spine + 0.6 * (edge - spine)
        ring = [(0, edge), (half, grind), (half, spine), (-half, spine), (-half, grind), (0, edge)]
        rows.append([(x, y, z) for x, z in (ring if edge >= spine else ring[::-1])])
    return grid(np.array(rows))
