"""Side bearings and kerning, measured from the white beside each glyph."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from shapely import box

from art.flat.font.outlines import CAP_HEIGHT, X_HEIGHT, base_letter, outline
from art.flat.shapes import Shape, move

SPACE = 280
DIGIT_ADVANCE = 590
BAND = 20
HEIGHTS = np.arange(-220, 780, BAND)
FAR = 1000.0
# White deeper than this inside a glyph reads as its counter, not as spacing.
DEPTH = 85
Edge = NDArray[np.float64]


@cache
def edges(character: str) -> tuple[Edge, Edge]:
    """How far the ink lies inside the glyph's left and right bounds at each height."""
    shape = outline(character)
    left, _, right, _ = shape.bounds
    bands = [shape & box(left, y, right, y + BAND) for y in HEIGHTS]
    return (
        np.array([FAR if band.is_empty else band.bounds[0] - left for band in bands]),
        np.array([FAR if band.is_empty else right - band.bounds[2] for band in bands]),
    )


def zone(top: int) -> NDArray[np.bool_]:
    return (HEIGHTS >= 0) & (top > HEIGHTS + BAND / 2)


@cache
def bearings(character: str) -> tuple[float, float]:
    left, _, right, _ = outline(character).bounds
    if character.isdigit():
        spare = (DIGIT_ADVANCE - (right - left)) / 2
        return spare, spare
    if not character.isalpha():
        return 46, 46
    top, white = (CAP_HEIGHT, 70) if character.isupper() else (X_HEIGHT, 62)
    sides = []
    for edge in edges(character):
        inside = edge[zone(top)]
        overhang = inside.min()
        sides.append(white - 0.75 * np.minimum(inside - overhang, DEPTH).mean() - overhang)
    return sides[0], sides[1]


def placed(character: str) -> tuple[Shape, int]:
    """The glyph set at its origin, and its advance."""
    letter = base_letter(character)
    left, _, right, _ = outline(letter).bounds
    before, after = bearings(letter)
    return move(outline(character), before - left, 0), round(before + right - left + after)


def kern(first: str, second: str) -> int:
    """Close up a pair whose shapes nest, such as "To", and part one that would touch."""
    gaps = edges(first)[1][:, None] + bearings(first)[1] + bearings(second)[0] + edges(second)[0][None, :]
    rises = np.abs(HEIGHTS[:, None] - HEIGHTS[None, :])
    nearest = float((gaps + 0.55 * rises).min())
    if nearest < 50:
        return round(50 - nearest)
    loose = 142 if first.isupper() and second.isupper() else 130
    closer = min(0.8 * (nearest - loose), 90)
    return -round(closer) if closer >= 10 else 0


def lettering(text: str, tracking: float = 0) -> list[Shape]:
    """One word as shapes in font units, for pictures."""
    shapes, x = [], 0.0
    for index, character in enumerate(text):
        shape, advance = placed(character)
        x += kern(text[index - 1], character) if index else 0
        shapes.append(move(shape, x, 0))
        x += advance + tracking
    return shapes
