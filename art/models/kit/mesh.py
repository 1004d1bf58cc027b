"""Turn parts into triangles, with skin weights and an inverted hull for the outline."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .atlas import INK_PATCH, Patch
from .model import Binding, Part
from .rig import other_side
from .space import Array, unit

# How far a corner of the hull may reach, in outline widths.
MITRE_LIMIT = 1.5


class Mesh(NamedTuple):
    positions: Array
    normals: Array
    uvs: Array
    # One column a bone.
    weights: Array
    triangles: Array


def join(meshes: list[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)])
    shifted = [m._replace(triangles=m.triangles + start) for m, start in zip(meshes, starts, strict=False)]
    return Mesh(*(np.concatenate(column) for column in zip(*shifted, strict=True)))


def meshes(part: Part, patch: Patch, size: int, bones: list[str]) -> Iterator[Mesh]:
    """The surface and the hull of every placing of a part."""
    uvs = patch.uvs(size).reshape(-1, 2)
    for shape, binding in [(part.shape, part.bone), *part.copies]:
        positions = shape.points.reshape(-1, 3)
        triangles = _triangles(positions, *shape.points.shape[:2])
        _, first, weld = np.unique(positions.round(6) + 0.0, axis=0, return_index=True, return_inverse=True)
        weld = weld.reshape(-1)
        normals, reach = _normals(positions[first], weld[triangles])
        weights = _weights(binding, positions, bones)
        pieces = [Mesh(positions, normals[weld], uvs, weights, triangles[:, :: -1 if part.hollow else 1])]
        if part.ink:
            hull = positions[first] + normals * reach * part.ink
            ink = np.full((len(first), 2), INK_PATCH / 2 / size)
            pieces.append(Mesh(hull, -normals, ink, weights[first], weld[triangles][:, ::-1]))
        yield from pieces
        if part.mirror:
            yield from (_mirrored(piece, bones) for piece in pieces)


def quad(half_x: float, half_z: float) -> Mesh:
    """An upward quad with u along +X and v along +Z."""
    uvs = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])
    positions = np.insert((uvs * 2 - 1) * np.array([half_x, half_z]), 1, 0, axis=1)
    return Mesh(
        positions, np.tile((0, 1, 0), (4, 1)), uvs, np.zeros((4, 0)), np.array([(0, 1, 2), (0, 2, 3)])
    )


def _triangles(positions: Array, rows: int, columns: int) -> Array:
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    triangles = np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)
    p, q, r = positions[triangles.T]
    return np.asarray(triangles[np.linalg.norm(np.cross(q - p, r - p), axis=-1) > 1e-9])


def _normals(positions: Array, triangles: Array) -> tuple[Array, Array]:
    """Angle-weighted normals, and how far to push along them to keep the outline an even width."""
    corners = positions[triangles]
    out, back = (unit(np.roll(corners, shift, 1) - corners) for shift in (-1, 1))
    faces, angles = unit(np.cross(out, back)), np.arccos(np.clip((out * back).sum(-1, keepdims=True), -1, 1))
    sums, totals = np.zeros_like(positions), np.full((len(positions), 1), 1e-9)
    np.add.at(sums, triangles, faces * angles)
    np.add.at(totals, triangles, angles)
    agreement = np.linalg.norm(sums, axis=-1, keepdims=True) / totals
    return unit(sums + (0, 1e-9, 0)), 1 / np.maximum(agreement, 1 / MITRE_LIMIT)


def _weights(binding: Binding, positions: Array, bones: list[str]) -> Array:
    weights = np.zeros((len(positions), len(bones)))
    if bones:
        shares = {binding: np.ones(len(positions))} if isinstance(binding, str) else binding(positions)
        for name, share in shares.items():
            weights[:, bones.index(name)] = share
    return weights


def _mirrored(mesh: Mesh, bones: list[str]) -> Mesh:
    flip, twins = np.array([-1, 1, 1]), [bones.index(other_side(name)) for name in bones]
    weights = mesh.weights[:, twins]
    return Mesh(mesh.positions * flip, mesh.normals * flip, mesh.uvs, weights, mesh.triangles[:, ::-1])
