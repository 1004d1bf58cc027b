"""Lay every part out on one texture and paint it."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from .canvas import Canvas
from .model import Model, Part
from .paints import LINE
from .space import Array, unit

MARGIN = 2
SUPERSAMPLE = 3
CREASE = np.cos(np.radians(62))
# The texture's top left corner is kept for the outline.
INK_PATCH = 4


class Patch(NamedTuple):
    """A part's place on the texture; `columns` and `rows` are its grid lines, in texels from there."""

    left: int
    top: int
    columns: Array
    rows: Array

    def uvs(self, size: int) -> Array:
        return np.stack(np.meshgrid((self.left + self.columns) / size, (self.top + self.rows) / size), -1)


def lay_out(parts: list[Part], size: int) -> list[Patch]:
    """Pack the parts at the highest texel density that fits."""
    for density in range(420, 20, -6):
        lines = [(_lines(part, 1, density), _lines(part, 0, density)) for part in parts]
        if patches := _pack(lines, size):
            return patches
    raise ValueError(f"{len(parts)} parts do not fit on a {size} px texture")


def _lines(part: Part, axis: int, density: float) -> Array:
    steps = np.linalg.norm(np.diff(part.shape.points, axis=axis), axis=-1).max(1 - axis)
    lines = np.concatenate([[0], np.cumsum(steps + 1e-6)])
    return np.asarray(lines / lines[-1] * max(4, round(lines[-1] * density * part.density)))


def _pack(lines: list[tuple[Array, Array]], size: int) -> list[Patch]:
    skyline = np.zeros(size, int)
    skyline[:INK_PATCH] = INK_PATCH
    patches = {}
    for index in sorted(range(len(lines)), key=lambda i: -lines[i][0][-1]):
        columns, rows = lines[index]
        width, height = int(columns[-1]) + 2 * MARGIN, int(rows[-1]) + 2 * MARGIN
        if width > size:
            return []
        floors = np.lib.stride_tricks.sliding_window_view(skyline, width).max(-1)
        left, top = int(floors.argmin()), int(floors.min())
        if top + height > size:
            return []
        skyline[left : left + width] = top + height
        patches[index] = Patch(left + MARGIN, top + MARGIN, columns, rows)
    return [patches[index] for index in range(len(lines))]


def paint(model: Model, patches: list[Patch]) -> list[Image.Image]:
    """The model's own texture, then one for each scheme and each livery."""
    size = model.texture_size
    textures = np.empty((1 + len(model.schemes) + len(model.liveries), size, size, 3), np.uint8)
    textures[:] = tuple(LINE.lit.to_bytes(3))
    for part, patch in zip(model.parts, patches, strict=True):
        canvas = _canvas(part, patch)
        canvas.fill(part.paint)
        if part.gloss:
            canvas.gloss(part.gloss)
        if part.detail:
            part.detail(canvas)
        width, height = int(patch.columns[-1]), int(patch.rows[-1])
        top, left = patch.top - MARGIN, patch.left - MARGIN
        # Other nodes are trim, which is shown with one scheme only and is painted to suit it.
        schemes = [scheme if part.node == "BODY" else {} for scheme in model.schemes.values()]
        for texture, swaps in zip(textures, [{}, *schemes, *model.liveries.values()], strict=True):
            pixels = canvas.pixels(swaps)
            texels = pixels.reshape(height, SUPERSAMPLE, width, SUPERSAMPLE, 3).mean((1, 3))
            padded = np.pad(texels.round(), ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), "edge")
            texture[top : top + padded.shape[0], left : left + padded.shape[1]] = padded
    return [_indexed(texture) for texture in textures]


def _indexed(texture: Array) -> Image.Image:
    """Half the file size. The commonest colours are kept exactly, so only blended edges shift."""
    packed = texture.astype(int) @ (1 << 16, 1 << 8, 1)
    found, where, counts = np.unique(packed.ravel(), return_inverse=True, return_counts=True)
    colours = found[:, None] >> np.array([16, 8, 0]) & 255
    palette = colours[np.argsort(-counts, kind="stable")[:256]]
    nearest = ((colours[:, None] - palette) ** 2).sum(-1).argmin(1)
    image = Image.fromarray(nearest[where].reshape(packed.shape).astype(np.uint8))
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image


def _locate(lines: Array) -> tuple[Array, Array, Array]:
    """For each sample: its grid cell, how far across that cell, and how far across the patch."""
    at = (np.arange(int(lines[-1]) * SUPERSAMPLE) + 0.5) / SUPERSAMPLE
    index = np.searchsorted(lines, at) - 1
    return index, (at - lines[index]) / np.diff(lines)[index], at / lines[-1]


def _canvas(part: Part, patch: Patch) -> Canvas:
    (row, down, v), (column, over, u) = _locate(patch.rows), _locate(patch.columns)
    i, j, t, s = row[:, None], column[None, :], down[:, None, None], over[None, :, None]
    p = part.shape.local
    a, b, c, d = p[i, j], p[i, j + 1], p[i + 1, j + 1], p[i + 1, j]
    # Interpolated over the mesh's own two triangles, or straight lines would kink on tapered quads.
    local = np.where(s > t, a + s * (b - a) + t * (c - b), a + t * (d - a) + s * (c - d))

    points = part.shape.points
    start, end = _tangents(points)
    along = (start[i, j] * (1 - s) + start[i, j + 1] * s) * (1 - t)
    along = along + (end[i, j] * (1 - s) + end[i, j + 1] * s) * t
    start, end = _tangents(points.swapaxes(0, 1), CREASE if points.shape[1] < 7 else 0.2)
    around = (start[j, i] * (1 - t) + start[j, i + 1] * t) * (1 - s)
    around = around + (end[j, i] * (1 - t) + end[j, i + 1] * t) * s
    us, vs = np.meshgrid(u, v)
    return Canvas(local, unit(np.cross(around, along)), us, vs, part.light)


def _tangents(points: Array, crease: float = CREASE) -> tuple[Array, Array]:
    """Directions at the start and end of each step along axis 0, smoothed except over creases."""
    steps = unit(np.diff(points, axis=0).round(9))
    before, after = np.roll(steps, 1, 0), np.roll(steps, -1, 0)
    if not np.allclose(points[0], points[-1]):
        before[0], after[-1] = steps[0], steps[-1]
    start, end = (
        unit(steps + other * ((steps * other).sum(-1, keepdims=True) > crease)) for other in (before, after)
    )
    return start, end
