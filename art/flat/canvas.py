"""A supersampled sheet to print flat inks on."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.flat.shapes import Shape, move, pieces, rect
from art.palette import INK, Colour, lit, shade

Pixels = NDArray[np.float32]
SAMPLES = 4


class Canvas:
    """`zoom` is pixels per drawing unit. With `wrap`, what leaves one side comes back on the other."""

    def __init__(
        self, width: int, height: int, ground: Colour | None = None, zoom: float = 1, wrap: bool = False
    ) -> None:
        self.width, self.height = width / zoom, height / zoom
        self.frame = rect(-8, -8, self.width + 8, self.height + 8)
        self.density = zoom * SAMPLES
        self.wrap = wrap
        size = (width * SAMPLES, height * SAMPLES)
        # Printing over black leaves the colour premultiplied, which is what averaging needs.
        self.colour = Image.new("RGB", size, ground or (0, 0, 0))
        self.cover = None if ground else Image.new("L", size, 0)

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        for shift in (-self.width, 0, self.width) if self.wrap else (0,):
            for piece in pieces(move(shape, shift, 0) & self.frame):
                self._print(piece, colour, opacity)

    def _print(self, polygon: Shape, colour: Colour, opacity: float) -> None:
        left, top, right, bottom = (math.floor(edge * self.density) for edge in polygon.bounds)
        mask = Image.new("L", (right - left + 1, bottom - top + 1))
        pen = ImageDraw.Draw(mask)
        for index, ring in enumerate((polygon.exterior, *polygon.interiors)):
            points = [(x * self.density - left, y * self.density - top) for x, y in ring.coords]
            pen.polygon(points, fill=0 if index else round(255 * opacity))
        self.colour.paste(colour, (left, top), mask)
        if self.cover:
            self.cover.paste(255, (left, top), mask)

    def inked(self, shape: Shape, colour: Colour, edge: float = 3.5, ink: Colour = INK) -> None:
        """One flat ink inside an outline."""
        self.fill(shape.buffer(edge), ink)
        self.fill(shape, colour)

    def solid(self, shape: Shape, colour: Colour, depth: float = 5, edge: float = 3.5) -> None:
        """An outlined form, lit from the upper left; `depth` is the width of its shadow."""
        self.inked(shape, colour, edge)
        self.fill(shape - move(shape, -0.6 * depth, -depth), shade(colour))
        inner = shape.buffer(-0.3 * depth)
        self.fill(inner - move(inner, 0.3 * depth, 0.5 * depth), lit(colour))

    def image(self) -> Image.Image:
        if not self.cover:
            return self.colour.reduce(SAMPLES)
        alpha = average(self.cover)
        colour = average(self.colour) * 255 / np.maximum(alpha, 0.01)
        pixels = np.concatenate([bleed(colour, alpha >= 0.5), alpha], axis=2)
        return Image.fromarray(np.clip(pixels.round(), 0, 255).astype(np.uint8))

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image().save(path, optimize=True)


def average(image: Image.Image) -> Pixels:
    blocks = np.asarray(image).reshape(image.height // SAMPLES, SAMPLES, image.width // SAMPLES, SAMPLES, -1)
    pixels: Pixels = blocks.mean(axis=(1, 3), dtype=np.float32)
    return pixels


def bleed(colour: Pixels, known: NDArray[np.bool_]) -> Pixels:
    """Spread colour into every clear pixel, so that filtering pulls in no black."""
    while not known.all():
        layers = np.pad(np.concatenate([colour * known, known], axis=2), ((1, 1), (1, 1), (0, 0)))
        around = layers[:-2, 1:-1] + layers[2:, 1:-1] + layers[1:-1, :-2] + layers[1:-1, 2:]
        colour = np.where(known, colour, around[..., :3] / np.maximum(around[..., 3:], 1))
        known = known | (around[..., 3:] > 0)
    return colour
