"""Print small square pictures. A painter draws on 128 units, whatever the size in pixels."""

from collections.abc import Callable, Iterable
from pathlib import Path

from art.flat.canvas import Canvas

Painter = Callable[[Canvas], None]
UNITS = 128


def print_sprite(paint: Painter, path: Path, pixels: int = UNITS) -> None:
    canvas = Canvas(pixels, pixels, zoom=pixels / UNITS)
    paint(canvas)
    canvas.save(path)


def print_sprites(painters: Iterable[Painter], folder: Path, pixels: int = UNITS) -> None:
    """Each picture takes its painter's name."""
    for paint in painters:
        print_sprite(paint, folder / f"{paint.__name__}.png", pixels)
