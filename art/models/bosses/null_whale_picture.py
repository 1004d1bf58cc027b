"""The plane in which the Null Whale is drawn.

The game always shows it turned along its column, so it is laid out as the camera sees it: x runs toward its
tail, y up the screen, and depth toward the camera. The plane lies over the deck, rising toward the tail.
"""

from dataclasses import dataclass

import numpy as np

from ..kit.shapes import Shape, grid
from ..kit.space import Array, Rows, spline, unit

COS, SIN = np.cos(np.radians(35)), np.sin(np.radians(35))
AXES = np.array([(0, 0, -1), (-SIN, COS, 0), (COS, SIN, 0)])
HEIGHT, SLOPE = 0.56, 0.22
# The picture is narrowed a little, to keep the whale within its column.
NARROW = 0.92


def place(x: Array | float, y: Array | float, depth: Array | float = 0) -> Array:
    """The point of the model that shows at (x, y), `depth` in front of the plane."""
    toward = (HEIGHT + np.multiply(y, SLOPE - COS)) / SIN + depth
    return np.asarray(np.stack(np.broadcast_arrays(x * NARROW, y, toward), -1) @ AXES)


def inset(x: Array, y: Array, outline: Array) -> Array:
    """The distance from each point to a closed outline."""
    nearest = np.full(x.shape, np.inf)
    for (x0, y0), (dx, dy) in zip(outline, np.roll(outline, -1, 0) - outline, strict=True):
        t = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - x0 - t * dx, y - y0 - t * dy))
    return nearest


@dataclass(frozen=True)
class Piece:
    """A cushion between two edges with the same ends; going along them, `left` is on the left."""

    left: Rows
    right: Rows
    steps: int
    plump: float
    depth: float = 0

    def edges(self) -> tuple[Array, Array]:
        return spline(self.left, self.steps), spline(self.right, self.steps)

    def outline(self) -> Array:
        left, right = self.edges()
        return np.vstack([left[:-1], right[:0:-1]])

    def surface(self, x: Array, y: Array, lift: float) -> Array:
        swell = 1 - np.exp(-inset(x, y, self.outline()) / 0.1)
        return place(x, y, self.depth + self.plump * swell + lift)

    def front(self, columns: int) -> Shape:
        """The side toward the camera, which is painted in (x, y)."""
        left, right = self.edges()
        share = (1 - np.cos(np.linspace(0, np.pi, columns)))[:, None] / 2
        flat = left[:, None] + share * (right - left)[:, None]
        return Shape(self.surface(flat[..., 0], flat[..., 1], 0), np.pad(flat, ((0, 0), (0, 0), (0, 1))))

    def backing(self, margin: float, behind: float, shift: tuple[float, float] = (0, 0)) -> Shape:
        """A flat copy behind it, larger by `margin`, which shows as a rim."""
        ring = self.outline()
        heading = unit(np.roll(ring, -1, 0) - ring)
        between = (heading + np.roll(heading, 1, 0)) / 2
        mitre = unit(between) / np.maximum(np.linalg.norm(between, axis=-1, keepdims=True), 0.6)
        ring = ring + margin * mitre[:, ::-1] * (-1, 1) + shift
        flat = np.stack([ring[: self.steps], np.vstack([ring[:1], ring[: self.steps - 2 : -1]])], 1)
        return grid(place(flat[..., 0], flat[..., 1], self.depth - behind))
