"""Vectors, rotations and curves, in glTF axes: +Y up, +Z forward, +X to a character's left."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vec = Sequence[float] | Array
Rows = Sequence[Sequence[float]] | Array


def unit(vectors: Vec) -> Array:
    """Normalise along the last axis; zero vectors stay zero."""
    v = np.asarray(vectors, float)
    return np.asarray(v / np.maximum(np.linalg.norm(v, axis=-1, keepdims=True), 1e-12))


def rotation(rx: float = 0, ry: float = 0, rz: float = 0) -> Array:
    """Roll about Z, then pitch about X (positive tips +Z down), then yaw about Y, in degrees."""
    angles = np.radians([rx, ry, rz])
    (cx, cy, cz), (sx, sy, sz) = np.cos(angles), np.sin(angles)
    pitch = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    yaw = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    roll = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(yaw @ pitch @ roll)


def affine(linear: Array, offset: Vec) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, offset
    return matrix


def quaternion(matrix: Array) -> Array:
    """The (x, y, z, w) quaternion of a rotation matrix."""
    m, trace = matrix, np.trace(matrix)
    products = np.empty((4, 4))
    products[:3, :3] = m + m.T + np.eye(3) * (1 - trace)
    products[3] = products[:, 3] = m[2, 1] - m[1, 2], m[0, 2] - m[2, 0], m[1, 0] - m[0, 1], 1 + trace
    q = unit(products[np.argmax(np.diag(products))])
    return q if q[3] >= 0 else -q


def spline(points: Rows, count: int) -> Array:
    """`count` samples of a Catmull-Rom curve through points of any dimension."""
    p = np.asarray(points, float)
    padded = np.vstack([2 * p[0] - p[1], p, 2 * p[-1] - p[-2]])
    along = np.linspace(0, len(p) - 1, count)
    index = np.minimum(along.astype(int), len(p) - 2)
    t = (along - index)[:, None]
    a, b, c, d = (padded[index + k] for k in range(4))
    return np.asarray(b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))))


def ramp(values: Array, start: float, end: float) -> Array:
    """A smooth step from 0 at `start` to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))
