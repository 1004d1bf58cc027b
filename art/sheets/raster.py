"""Draw textured triangles as the game does: unlit, with back faces culled."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from art.models.kit.space import Vec, rotation

from .reader import Triangles

SUPERSAMPLE = 2
# Degrees that the battle camera looks down.
PITCH = 35


class View(NamedTuple):
    pixels: int
    # The picture's side in panels, and the point of the model in its middle.
    span: float
    centre: Vec
    turn: float


def draw(triangles: Triangles, texture: Image.Image, view: View) -> Image.Image:
    size = view.pixels * SUPERSAMPLE
    seen = (triangles.corners - view.centre) @ (rotation(rx=PITCH) @ rotation(ry=view.turn)).T
    flat = (seen[..., :2] * (1, -1) / view.span + 0.5) * size
    areas = np.cross(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0])
    low, high = (np.clip(edge, 0, size).astype(int) for edge in (flat.min(1), flat.max(1) + 1))
    counts = (high - low).prod(1) * (areas < -1e-9)

    # One row for each pixel in each triangle's box.
    owner = np.repeat(np.arange(len(flat)), counts)
    row, column = np.divmod(np.arange(len(owner)) - (counts.cumsum() - counts)[owner], (high - low)[owner, 0])
    at = low[owner] + np.stack([column, row], -1)
    spokes = (flat[owner] - at[:, None] - 0.5).astype(np.float32)
    weights = np.cross(np.roll(spokes, -1, 1), np.roll(spokes, -2, 1)) / areas[owner, None]
    inside = (weights >= -1e-6).all(1)
    owner, at, weights = owner[inside], at[inside], weights[inside]

    far_first = np.argsort((weights * seen[owner, :, 2]).sum(1))
    texels = np.asarray(texture.convert("RGBA"))
    uvs = (weights[..., None] * triangles.uvs[owner]).sum(1)
    u, v = np.clip(uvs * len(texels), 0, len(texels) - 1).astype(int)[far_first].T
    picture = np.zeros((size, size, 4), np.uint8)
    picture[at[far_first, 1], at[far_first, 0]] = texels[v, u]
    return Image.fromarray(picture).resize((view.pixels, view.pixels), Image.Resampling.BOX)
