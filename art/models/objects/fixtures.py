"""Made things that chips stand on a panel, with their origin at the foot."""

from collections.abc import Callable

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, box, lathe
from ..kit.space import Array
from .parts import IRON, STONE, flame, plate, rod, stood


def _across(c: Canvas, half_x: float) -> Array:
    """The level distance from the middle of whichever side of a box a texel is on."""
    return np.asarray(np.where(c.side > half_x - 0.01, c.z, c.x))


def jetsam() -> Model:
    half = 0.21

    def plywood(c: Canvas) -> None:
        top = c.y > half - 0.01
        a, b = np.where(top, c.x, _across(c, half)), np.where(top, c.z, c.y)
        c.light(c.normal[..., 2] > -0.5)
        c.shade(~top & (c.side > half - 0.01))
        leaf = oval(a + b, a - b, (0, 0), 0.17, 0.08) & ~(band(a - b, 0, 0.01) & (a + b < 0.08))
        c.fill(p.VERDIGRIS, leaf)
        c.fill(p.STEEL, np.maximum(np.abs(a), np.abs(b)) > 0.16)
        c.fill(p.LINE, oval(np.abs(a), np.abs(b), (0.178, 0.178), 0.011))

    m = Model(texture_size=256, light=(0, 0.7, 0.7))
    m.add(box(half, half, half, 0.014).turned(ry=12).at(y=half), p.SAFFRON, detail=plywood)
    return stood(m, 1.17)


def sea_chest() -> Model:
    def straps(c: Canvas) -> None:
        c.fill(p.GILT, band(np.abs(c.z), 0.19, 0.026))

    def body(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(c.y < -0.1)
        straps(c)
        a, b = np.abs(_across(c, 0.2)), np.abs(c.y)
        c.fill(p.CREAM, (np.maximum(a, b) < 0.09) & (np.minimum(a, b) < 0.03))
        c.fill(p.GILT, c.y > 0.12)

    m = Model(texture_size=320, light=TOP_LIGHT)
    m.add(box(0.2, 0.15, 0.29, 0.014).at(y=0.15), p.COBALT, detail=body)
    lid = lathe(
        [(0, -0.31), (0.18, -0.305), (0.21, -0.28), (0.21, 0.28), (0.18, 0.305), (0, 0.31)], 12
    ).turned(rx=90)
    # The lower half of the drum is pressed flat, to make the lid's underside.
    lid = lid.bent(lambda x, y, z: (0, np.where(y < 0, -y, -0.3 * y), 0))
    m.add(lid.at(y=0.305), p.COBALT, detail=lambda c: c.fill(p.GILT, band(np.abs(c.y), 0.19, 0.026)))
    m.add(box(0.014, 0.04, 0.035, 0.008).at(0.215, 0.305), p.GILT, mirror=True, ink=0.007, density=0.4)
    return stood(m, 1.08)


def chronometer() -> Model:
    def dial(c: Canvas) -> None:
        face = (c.y > 0.03) & (c.radius < 0.17)
        c.fill(p.GLOW, face)
        c.fill(p.plain(p.VERDIGRIS.glint), face & (c.x > 0) & (c.z < 0.4 * c.x))
        c.fill(p.LINE, face & band(c.radius, 0.14, 0.017) & stripes(c.angle, 30, 0.22))
        c.fill(p.LINE, face & stroke(c.x, c.z, [(0, 0), (0, -0.11)], 0.011))
        c.fill(p.LINE, face & stroke(c.x, c.z, [(0, 0), (0.085, 0.034)], 0.013))
        c.fill(p.FIRE, face & (c.radius < 0.024))

    def case(c: Canvas) -> None:
        c.light(c.normal[..., 2] > -0.5)
        c.fill(p.GILT, (c.side > 0.19) & (np.abs(c.z) > 0.19))
        c.fill(p.VERMILION, (c.y > 0.11) & (np.maximum(c.side, np.abs(c.z)) < 0.2))

    m = Model(texture_size=320, light=TOP_LIGHT)
    m.add(box(0.25, 0.12, 0.25, 0.014).at(y=0.12), p.TIMBER, detail=case, density=0.6)
    # It lies face up, so that either side's camera can read it.
    drum = [(0, -0.1), (0.15, -0.08), (0.2, 0.02), (0.2, 0.06), (0.17, 0.06), (0, 0.062)]
    m.add(lathe(drum, 16).at(y=0.33), p.GILT, detail=dial, density=1.4)
    m.add(rod((0.22, 0.23, 0), (0.22, 0.36, 0), 0.022), p.BRASS, mirror=True, ink=0.008, density=0.4)
    return stood(m, 1.24)


def beacons() -> Model:
    def bars(c: Canvas) -> None:
        c.fill(p.EMBER, ~stripes(c.angle, 36, 0.4) & band(c.y, 0.39, 0.052))
        c.fill(p.FLAME, (c.y > 0.45) & (c.radius < 0.18))

    m = Model(texture_size=320, light=TOP_LIGHT)
    m.add(lathe([(0, 0), (0.21, 0), (0.17, 0.08), (0, 0.1)], 7), STONE, density=0.4)
    m.add(rod((0, 0.09, 0), (0, 0.3, 0), 0.045, 6), p.WOOD, density=0.4)
    basket = [(0, 0.27), (0.12, 0.3), (0.19, 0.38), (0.21, 0.48), (0.18, 0.48), (0, 0.46)]
    m.add(lathe(basket, 10), IRON, detail=bars)
    flame(m, (0, 0.42, 0), 0.42, licks=0, girth=0.38)
    return stood(m)


def weathervane() -> Model:
    def plumage(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.SAFFRON, oval(c.x, c.y, (-0.01, 0.085), 0.07, 0.036))
        c.fill(p.VERDIGRIS, c.x < -0.11)
        c.fill(p.VERMILION, (c.x > 0) & (c.y > 0.262))
        c.fill(p.CREAM, c.x > 0.158)
        c.fill(p.LINE, oval(c.x, c.y, (0.118, 0.228), 0.013))

    def roof(c: Canvas) -> None:
        c.fill(p.SLATE, c.y > 0.11)
        c.fill(p.INK, band(c.y, 0.06, 0.03) & (np.abs(cell(c.angle - 30, 60)) < 12))

    m = Model(texture_size=320, light=TOP_LIGHT)
    m.add(
        lathe([(0, 0), (0.18, 0), (0.18, 0.11), (0.22, 0.12), (0.03, 0.26), (0, 0.26)], 6),
        p.CREAM,
        detail=roof,
    )
    m.add(rod((0, 0.25, 0), (0, 0.44, 0), 0.016, 4), IRON, ink=0.008, density=0.3)
    m.add(ball(0.04, sides=6, rings=4).at(y=0.285), p.GILT, ink=0.008, density=0.4)
    m.add(rod((0, 0.37, -0.25), (0, 0.37, 0.24), 0.016, 4), p.GILT, ink=0.008, density=0.3)
    barb = plate([(0, -0.06), (0.12, 0), (0, 0.06)], 0.008, 0.02).turned(ry=-90)
    barbs = m.add(barb.at(0, 0.37, 0.21), p.GILT, ink=0.008, light=(0.9, 0.4, 0), density=0.3)
    barbs.again(barb.at(0, 0.37, -0.31))
    breast = [
        (-0.05, 0),
        (0.07, 0),
        (0.14, 0.08),
        (0.155, 0.19),
        (0.21, 0.225),
        (0.15, 0.25),
        (0.14, 0.3),
        (0.07, 0.3),
    ]
    back = [(0.04, 0.15), (-0.05, 0.15), (-0.12, 0.29), (-0.22, 0.26), (-0.25, 0.12), (-0.13, 0.09)]
    cock = plate([*breast, *back], 0.012, 0.03, centre=(0.02, 0.07))
    m.add(cock.turned(ry=-90).at(y=0.42), p.COPPER, detail=plumage, ink=0.01, density=1.3)
    return stood(m)


MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    build.__name__: ("chips", build) for build in (jetsam, sea_chest, chronometer, beacons, weathervane)
}
