"""Painted patterns that several models share."""

from .canvas import Canvas, cell, oval, stripes
from .model import Detail
from .paints import BRASS, Paint


def twisted(turns: int, paint: Paint = BRASS) -> Detail:
    """The lay of a swept rope."""

    def detail(c: Canvas) -> None:
        c.fill(paint, stripes(c.v * turns + c.u, 1, 0.26))

    return detail


def rivets(c: Canvas, count: int, v: float, size: tuple[float, float], paint: Paint) -> None:
    """A ring of rivet heads; `size` is in shares of their spacing and of the part's length."""
    c.fill(paint, oval(cell(c.u * count, 1), c.v, (0, v), *size))
