"""Further textures for a model: the same layout, with some paints swapped for others."""

import io
from collections.abc import Iterator
from dataclasses import replace

from . import atlas
from .canvas import Canvas
from .model import Model, Part, Scheme


def repainted(model: Model) -> Iterator[tuple[int, bytes]]:
    """The number and the PNG of each of the model's schemes."""
    if not model.schemes:
        return
    patches = atlas.lay_out(model.parts, model.texture_size)
    for number, scheme in model.schemes.items():
        # Other nodes are trim, which is shown with one scheme only and is painted to suit it.
        parts = [_swapped(part, scheme) if part.node == "BODY" else part for part in model.parts]
        png = io.BytesIO()
        atlas.paint(parts, patches, model.texture_size).save(png, "PNG", optimize=True)
        yield number, png.getvalue()


def _swapped(part: Part, scheme: Scheme) -> Part:
    def detail(c: Canvas) -> None:
        if part.detail:
            part.detail(c)
        c.swap(scheme)

    return replace(part, detail=detail)
