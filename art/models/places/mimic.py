"""A thing that passes for a shut clam."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import ball
from . import clams

FLUSHED = p.Paint(0xFFDCC4, 0xD2A8B0, 0xFFFFFF)
GUM = p.Paint(0xB23E68, 0x7A2C56, 0xE690B4)
TEETH = 22


def build() -> Model:
    def ribs(c: Canvas) -> None:
        out = c.v - 0.05 * np.cos(cell(c.u * clams.FOLDS - 0.5, 1) * np.pi)
        c.light(c.v > 0)
        c.shade(stripes(c.u * clams.FOLDS, 1, 0.2) | (out < 0.42))
        c.fill(p.VERMILION, band(out, 0.6, 0.035))
        c.fill(GUM, out > 0.75)
        c.fill(p.LINE, (c.v > 0.885) | (np.abs(c.u - 0.5) > 0.49))
        # A quarter of a tooth along, so that those of the two valves mesh.
        c.fill(p.WHITE, (c.v > 0.895) & (c.v < 1.02 - 0.26 * np.abs(cell(c.u * TEETH - 0.25, 1))))

    def peeping(c: Canvas) -> None:
        """Both ways along the lip, which is how a passage runs."""
        c.fill(p.LINE, oval(c.z, c.y, (0, 0.018), 0.021))
        c.fill(GUM, c.y > 0.043)

    m = clams.shut()
    m.texture_size = 256
    (valve,) = m.parts
    valve.paint, valve.detail = FLUSHED, ribs
    eye = ball(0.054, sides=10, rings=6)
    # Staggered, so that both show from the side.
    placed = eye.at(0.025, 0.445, 0.056)
    m.add(placed, p.WHITE, detail=peeping, ink=0.009).again(placed.turned(ry=180))
    return m
