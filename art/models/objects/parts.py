"""Paints, shapes and small fittings that the objects and the gear share."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, stripes, stroke
from ..kit.model import OUTLINE, Detail, Model
from ..kit.shapes import Shape, ball, grid, lathe, sweep
from ..kit.space import Array, Rows, Vec, spline, unit

IRON = p.Paint(0x4A5884, 0x2F3962, 0x9DAED6)
STONE = p.Paint(0xA9AFC0, 0x747C9F, 0xDDDFE2)
WEED = p.Paint(0x5FA55A, 0x35755C, 0xA6D67E)
WATER = p.Paint(0x4AA3E0, 0x2F63C9, 0xDDF4FF)
SPARK = p.plain(0xA8F0F0)


def rod(start: Vec, end: Vec, radius: float, sides: int = 5) -> Shape:
    """A straight bar with closed ends."""
    a, b = np.asarray(start, float), np.asarray(end, float)
    cap = unit(b - a) * radius * 0.4
    path = [(*(a - cap), 0), (*a, radius), (*b, radius), (*(b + cap), 0)]
    return sweep(path, sides=sides, across=np.eye(3)[np.abs(b - a).argmin()])


def plate(outline: Rows, rim: float, middle: float = 0, centre: Vec | None = None) -> Shape:
    """A cut-out in the XY plane, its corners listed anticlockwise and all in sight of `centre`.

    `rim` and `middle` are half thicknesses.
    """
    corners = np.asarray(outline, float)
    ring = np.vstack([corners, corners[:1]])
    hub = np.broadcast_to(corners.mean(0) if centre is None else centre, ring.shape)
    layers = [(hub, -(middle or rim)), (ring, -rim), (ring, rim), (hub, middle or rim)]
    return grid(np.array([np.insert(points, 2, z, axis=1) for points, z in layers]))


def bore(c: Canvas) -> Array:
    """The distance from the axis of a `barrel`."""
    return np.asarray(np.hypot(c.x, c.y))


def around(c: Canvas, radius: float, count: int = 4) -> Array:
    """The distance along a lathed surface from the nearest of `count` marks, the first at the front."""
    return np.asarray(np.radians(cell(c.angle, 360 / count)) * radius)


def laid(turns: int) -> Detail:
    """The lay of a rope that is a `hoop`."""
    return lambda c: c.fill(p.BRASS, stripes(c.u * turns + c.v, 1, 0.26))


def anchor_mark(across: Array, up: Array, size: float) -> Array:
    """An anchor that reaches `size` above and below the origin."""
    a, b = np.abs(across) / size, up / size
    lines: list[Rows] = [
        [(0, 0.5), (0, -0.85)],
        [(0, 0.25), (0.38, 0.25)],
        [(0, -0.88), (0.48, -0.7), (0.72, -0.25)],
    ]
    ring = np.abs(np.hypot(a, b - 0.74) - 0.2) < 0.1
    return np.asarray(ring | np.any([stroke(a, b, line, 0.12) for line in lines], 0))


def stood(m: Model, size: float = 1) -> Model:
    """Lift a finished model onto its outline, or the deck would swallow the ink at its foot.

    The game enlarges a crate that is under 0.5 tall, so `size` brings a low one up to that.
    """
    for part in m.parts:
        part.shape = part.shape.scaled(size, size, size).at(y=OUTLINE)
        part.copies = [(shape.scaled(size, size, size).at(y=OUTLINE), bone) for shape, bone in part.copies]
    return m


def flame(m: Model, foot: Vec, height: float, licks: int = 3, girth: float = 0.27) -> None:
    """A tongue of fire with smaller `licks` round it; it is painted alike on every side."""

    def heat(c: Canvas) -> None:
        off_centre = np.abs(cell(c.u * 4, 1))
        for top, paint in ((0.8, p.EMBER), (0.58, p.FLAME), (0.38, p.GLOW)):
            c.fill(paint, c.y < top - 0.62 * off_centre)

    profile = spline([(0, 0), (0.8, 0.09), (1, 0.28), (0.72, 0.52), (0.3, 0.76), (0, 1)], 8)
    tongue = lathe(profile, 8).scaled(girth, 1, girth)
    tongue = tongue.bent(lambda x, y, z: (0.09 * y * np.sin(7 * y), 0, -0.09 * y * np.sin(7 * y + 1)))
    red = p.plain(p.VERMILION.lit)
    m.add(tongue.scaled(height, height, height).at(*foot), red, detail=heat, ink=0.012)
    curl = [(0, 0.14, 0.2, 0.06), (0, 0.3, 0.9, 0.1), (0, 0.5, 1.3, 0.06), (0, 0.74, 1.3, 0)]
    for index in range(licks):
        path = np.array(curl) * (1, 1 - 0.14 * (index % 3), girth, 1) * height
        lick = sweep(path, 6, 6).turned(ry=45 + 360 * index / licks).at(*foot)
        m.add(lick, p.EMBER, detail=lambda c: c.fill(red, c.v > 0.62), ink=0.01, density=0.6)


def bolt(length: float) -> Shape:
    """A zigzag of electricity that rises from the origin."""
    outline = [(0, 0), (0.3, 0.62), (0.06, 0.56), (0, 1), (-0.3, 0.38), (-0.06, 0.44)]
    return plate(np.array(outline) * length, 0.04 * length, 0.1 * length)


def puff(m: Model, centre: Vec, radius: float) -> None:
    """A small cloud of steam."""
    cloud = m.add(ball(radius, radius * 0.85, sides=7, rings=4).at(*centre), p.CREAM, ink=0.007, density=0.6)
    small = ball(radius * 0.66, radius * 0.56, sides=7, rings=4)
    for way in (1, -1):
        cloud.again(small.at(*centre).at(0, -radius * 0.3, way * radius * 0.95))
