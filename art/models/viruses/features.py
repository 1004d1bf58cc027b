"""Eyes, teeth, spikes and flags, which many viruses have."""

from collections.abc import Sequence

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, oval, stripes, stroke
from ..kit.model import Binding, Detail, Model
from ..kit.shapes import Shape, ball, blade, lathe
from ..kit.space import Array, Rows, Vec
from .ranks import EYE_WHITE


def eyes(
    m: Model,
    at: Vec,
    radius: float,
    lid: p.Paint,
    *,
    opening: float = 0.35,
    scowl: float = 0.4,
    pupil: float = 0.42,
    iris: p.Paint | None = None,
    mirror: bool = True,
) -> None:
    """Eyeballs on the bone `eyes`, the left one `at`. `opening` and `pupil` are shares of the radius."""

    def eye(c: Canvas) -> None:
        # The pupil is turned outward, to where the battle camera is.
        x, y, z, arc = c.x / radius, c.y / radius, c.z / radius, np.radians(c.angle - 20)
        if iris:
            c.fill(iris, oval(arc, y, (0, -0.1), pupil + 0.2))
        c.fill(p.LINE, oval(arc, y, (0, -0.1), pupil, pupil * 1.15))
        c.fill(p.WHITE, oval(arc, y, (pupil * 0.35, 0.02), pupil * 0.3))
        edge = opening + scowl * x - 0.15 * z
        c.fill(p.LINE, y > edge)
        c.fill(lid, y > edge + 0.17)

    shape = ball(radius, radius * 1.1, sides=10, rings=5).turned(rx=-22).at(*at)
    m.add(shape, EYE_WHITE, "eyes", eye, mirror=mirror, density=1.6, ink=0.009)


def teeth(c: Canvas, across: Array, up: Array, line: Rows, half: float, pitch: float = 0.034) -> None:
    """A mouth of clenched teeth along `line`."""
    c.fill(p.LINE, stroke(across, up, line, half + 0.008))
    c.fill(p.WHITE, stroke(across, up, line, half) & stripes(across, pitch, 0.78))


def zigzag(values: Array, period: float) -> Array:
    """A triangle wave from 0 to 1."""
    return np.asarray(np.abs(cell(values, period)) * 2 / period)


def spike(length: float, radius: float, sides: int = 4) -> Shape:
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
