"""Print rows of cels onto a sheet, as a palette PNG."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw

from art.flat.flipbooks.cel import CELL, FRAMES, REACH, Cel, Row
from art.flat.shapes import pieces
from art.palette import INK

SAMPLES = 4
# Edge tones nearer to each other than this share a palette entry; it sets the size of the files.
TOLERANCE = 24


def draw(row: Row) -> list[Cel]:
    cels = [Cel() for _ in range(FRAMES)]
    for frame, cel in enumerate(cels):
        row(cel, frame)
    return cels


def fit(cels: Sequence[Cel], anchor: float) -> float:
    """The scale, about the height `anchor`, at which every frame keeps its clear margin."""
    left, top, right, bottom = shapely.total_bounds([layer.shape for cel in cels for layer in cel.layers])
    spans = [
        (REACH, -left),
        (REACH, right),
        (REACH + anchor, anchor - top),
        (REACH - anchor, bottom - anchor),
    ]
    return float(min(room / max(used, room) for room, used in spans))


def render(cel: Cel, size: float, anchor: float) -> Image.Image:
    """The cel with premultiplied alpha, which is what averaging needs."""
    image = Image.new("RGBa", (CELL * SAMPLES, CELL * SAMPLES))
    origin = np.array([CELL / 2, CELL / 2 + anchor * (1 - size)])
    for shape, colour, opacity in cel.layers:
        for piece in pieces(shape):
            rings = [
                (shapely.get_coordinates(ring) * size + origin) * SAMPLES - 0.5
                for ring in (piece.exterior, *piece.interiors)
            ]
            left, top = (math.floor(edge) for edge in rings[0].min(axis=0))
            right, bottom = (math.ceil(edge) for edge in rings[0].max(axis=0))
            mask = Image.new("L", (right - left + 1, bottom - top + 1))
            pen = ImageDraw.Draw(mask)
            for index, ring in enumerate(rings):
                corners = (ring - (left, top)).round().ravel().tolist()
                pen.polygon(corners, fill=0 if index else round(255 * opacity))
            image.paste((*colour, 255), (left, top), mask)
    return image.reduce(SAMPLES)


def save(sheet: Image.Image, path: Path) -> None:
    """Flat inks keep their exact colours, which a general quantiser would shift."""
    packed = np.frombuffer(sheet.tobytes(), dtype="<u4")
    values, where, counts = np.unique(packed, return_inverse=True, return_counts=True)
    tones = values.view(np.uint8).reshape(-1, 4).astype(np.float32)
    flat = np.bincount(
        where[2:][(where[2:] == where[1:-1]) & (where[2:] == where[:-2])], minlength=len(values)
    )
    chosen: list[int] = []
    nearest = np.zeros(len(tones), dtype=np.uint8)
    distance = np.full(len(tones), np.inf)
    for index in np.lexsort((-counts, -flat)):
        if len(chosen) < 256 and distance[index] > (4 if flat[index] > 150 else TOLERANCE):
            gap = np.linalg.norm(tones - tones[index], axis=1)
            nearest[gap < distance] = len(chosen)
            distance = np.minimum(distance, gap)
            chosen.append(int(index))
    palette = tones[chosen]
    alpha = palette[:, 3:]
    # Everything is outlined, so ink is the colour that filtering should find in a clear pixel.
    palette[:, :3] = np.where(alpha > 0, palette[:, :3] * 255 / np.maximum(alpha, 1), INK)
    image = Image.frombytes("P", sheet.size, nearest[where].tobytes())
    image.putpalette(palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def print_strip(row: Row, anchor: float, path: Path) -> None:
    """The anchor is the height that must stay put if the row has to shrink."""
    sheet = Image.new("RGBa", (CELL * FRAMES, CELL))
    cels = draw(row)
    size = fit(cels, anchor)
    for frame, cel in enumerate(cels):
        sheet.paste(render(cel, size, anchor), (frame * CELL, 0))
    save(sheet, path)
