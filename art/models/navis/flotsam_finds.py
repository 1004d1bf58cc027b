"""What the tide leaves: the planks, logs, bottles and rope of Flotsam, its crate and its bond."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.model import Detail
from ..kit.shapes import Shape, grid, lathe
from ..kit.space import Vec

DRIFT = p.Paint(0xE6D0A8, 0xAB9692, 0xF8EED4)
WEATHERED = p.Paint(0x9F9290, 0x6B6580, 0xCBBFB2)
GRAIN = p.Paint(0x8A6B58, 0x5C4A56, 0x8A6B58)
GREEN_GLASS = p.Paint(0x45B583, 0x2A8070, 0xE2FAEC)
BLUE_GLASS = p.Paint(0x5B9BE6, 0x3562B8, 0xDDF4FF)


def plank(length: float, half: float, snapped: Vec = (0, -0.05, -0.02), thick: float = 0.016) -> Shape:
    """It rises from the origin, facing +Z. `snapped` moves its top's right corner, middle and left corner."""
    ring = np.array([(0, -1), (-1, -1), (-1, 1), (0, 1), (1, 1), (1, -1), (0, -1)])
    foot = np.insert(ring * (half, thick), 1, 0, axis=1)
    top = foot * (1.12, 1, 1) + np.outer(length + np.asarray(snapped)[ring[:, 0] + 1], (0, 1, 0))
    return grid(np.array([foot * 0, foot, top, top * 0 + (0, length + snapped[1], 0)]))


def sawn(coat: p.Paint | None = None, stripe: bool = False) -> Detail:
    """A plank's grain and nails, under what is left of a boat's paint."""

    def detail(c: Canvas) -> None:
        along = c.y / c.y.max()
        wander = c.x + 0.004 * np.sin(c.y * 28)
        c.fill(GRAIN, stripes(wander - 0.016, 0.036, 0.17) & stripes(c.y + c.x * 4, 0.21, 0.62))
        if coat:
            left = along > 0.3 + 0.05 * np.sin(c.x * 110) + c.x * 1.5
            c.fill(coat, left)
            c.fill(p.CREAM, band(along, 0.7, 0.05) & stripe)
        c.fill(p.LINE, oval(c.side, c.y, (0.018, c.y.max() - 0.085), 0.007))
        c.light(np.abs(c.z) > 0.99 * c.z.max())
        c.shade((np.abs(c.z) < 0.99 * c.z.max()) | (along < 0.1))

    return detail


def barked(c: Canvas) -> None:
    """The grain of a log or a branch."""
    c.fill(GRAIN, stripes(c.u * 7 + 0.12 * np.sin(c.v * 14), 1, 0.14) & stripes(c.v + c.u * 2.6, 0.5, 0.6))


def bottle(height: float, sides: int = 7) -> Shape:
    """Corked, and standing on the origin. Its paint is placed as on a bottle one unit tall."""
    body = [(0, 0), (0.21, 0.02), (0.21, 0.5), (0.085, 0.67), (0.085, 0.84), (0.115, 0.86), (0.085, 1)]
    return lathe([*body, (0, 1)], sides).scaled(height, height, height)


def bottled(c: Canvas) -> None:
    c.fill(p.CREAM, band(c.y, 0.27, 0.11))
    c.fill(p.VERMILION, band(c.y, 0.27, 0.035))
    c.glint(band(c.round, 48, 13) & band(c.y, 0.54, 0.11))
    c.fill(p.WOOD, c.y > 0.87)
