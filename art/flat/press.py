"""Save a canvas as a palette PNG, about a third the size of a full-colour one."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art.flat.canvas import SAMPLES, Canvas

Bytes = NDArray[np.uint8]
# Filtering reaches this many pixels into the clear, and bleeding farther only costs bytes.
BLEED = 2


def pixels_of(canvas: Canvas) -> Bytes:
    """Straight RGBA, with colour bled a little way into the clear."""
    if not canvas.cover:
        return np.asarray(canvas.image().convert("RGBA"))
    alpha = np.asarray(canvas.cover.reduce(SAMPLES), dtype=np.float32)[..., None]
    layers = np.concatenate([np.asarray(canvas.colour.reduce(SAMPLES)), alpha], axis=2)
    for _ in range(BLEED):
        wide = np.pad(layers, ((1, 1), (1, 1), (0, 0)))
        around = wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:]
        layers = np.where(layers[..., 3:] > 0, layers, around)
    colour = layers[..., :3] * 255 / np.maximum(layers[..., 3:], 1)
    pixels: Bytes = np.clip(np.concatenate([colour, alpha], axis=2).round(), 0, 255).astype(np.uint8)
    return pixels


def choose(colours: Bytes, counts: NDArray[np.intp], inks: int) -> tuple[Bytes, Bytes]:
    """A palette, and each colour's place in it.

    The worst-served colour is added each time, so flat inks stay exact and only soft edges are rounded.
    """
    alpha = colours[:, 3:].astype(np.int64)
    # The last two axes keep clear pixels clear and solid ones solid.
    places = np.concatenate([colours[:, :3], 2 * alpha, 999 * (alpha == 0), 99 * (alpha == 255)], axis=1)
    errors = np.full(len(colours), 1 << 24, dtype=np.int64)
    nearest = np.zeros(len(colours), dtype=np.uint8)
    picks: list[int] = []
    while len(picks) < inks and errors.any():
        pick = int(np.argmax(errors * counts))
        distances = ((places - places[pick]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(picks)
        errors = np.minimum(errors, distances)
        picks.append(pick)
    return colours[picks], nearest


def press(canvas: Canvas, path: Path, inks: int = 256) -> None:
    pixels = np.ascontiguousarray(pixels_of(canvas))
    packed, where, counts = np.unique(pixels.view(np.uint32), return_inverse=True, return_counts=True)
    palette, nearest = choose(packed.view(np.uint8).reshape(-1, 4), counts, inks)
    image = Image.fromarray(nearest[where].reshape(pixels.shape[:2]))
    image.putpalette(palette[:, :3].tobytes())
    if canvas.cover:
        image.info["transparency"] = palette[:, 3].tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
