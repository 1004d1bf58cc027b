"""Spikes, flags and sparks, which many viruses have."""

from collections.abc import Sequence

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell
from ..kit.model import Binding, Detail, Model
from ..kit.shapes import Shape, blade, lathe
from ..kit.space import Array


def zigzag(values: Array, period: float) -> Array:
    """A triangle wave from 0 to 1."""
    return np.asarray(np.abs(cell(values, period)) * 2 / period)


def spike(length: float, radius: float, sides: int = 5) -> Shape:
    """A cone along +Y. The ring near its point keeps the outline from tapering away."""
    return lathe([(radius, 0), (0.004, length - 0.012), (0, length)], sides)


def spikes(
    m: Model,
    shapes: Sequence[Shape],
    paint: p.Paint,
    bone: Binding,
    *,
    node: str = "BODY",
    tip: p.Paint | None = None,
    mirror: bool = False,
) -> None:
    """Small pointed things that share one patch of texture, shaded down one side wherever they point."""

    def facets(c: Canvas) -> None:
        if tip:
            c.fill(tip, c.v > 0.55)
        c.light(c.u >= 0.25)
        c.shade(c.u < 0.25)

    part = m.add(shapes[0], paint, bone, facets, node=node, mirror=mirror, ink=0.009, density=0.6)
    for shape in shapes[1:]:
        part.again(shape)


def cloth(height: float, length: float, notch: float = 0) -> Shape:
    """A flag that flies towards -Z from the origin: swallow-tailed by `notch`, or a pennant if below 0."""
    corner, middle = -length - min(notch, 0), -length + max(notch, 0)
    return blade([(-height / 2, 0, corner), (0, 0, middle), (height / 2, 0, corner)], 0.005)


def bolt(height: float) -> Shape:
    """A flash of lightning that rises from the origin, in the YZ plane."""
    stations = [(0, -0.16, -0.16), (0.42, -0.06, 0.16), (0.43, -0.28, 0.17)]
    stations += [(0.6, -0.17, 0.3), (0.61, -0.16, 0.06), (1, 0.16, 0.16)]
    return blade(np.array(stations) * height, 0.012)


def sunlit(detail: Detail | None = None) -> Detail:
    """For flat things that face sideways, which the front light would leave all in shadow."""

    def lit(c: Canvas) -> None:
        c.light(c.v >= 0)
        if detail:
            detail(c)

    return lit
