"""A ship's stores, standing on a panel with their origin at the foot."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import OUTLINE, TOP_LIGHT, Model
from ..kit.shapes import ball, box, lathe, sweep
from ..kit.space import Array
from .parts import IRON, around, puff, rod, stood

CHUTE = "CHUTE_open"


def galley() -> Model:
    def stove(c: Canvas) -> None:
        # A fire door on every side, so that one always shows.
        across = np.where(c.side > np.abs(c.z), c.z, c.x)
        c.light(c.z > -0.16)
        c.shade(c.y > 0.085)
        c.fill(p.GILT, band(across, 0, 0.115) & band(c.y, -0.015, 0.075))
        fire = band(across, 0, 0.095) & band(c.y, -0.015, 0.055)
        c.fill(p.EMBER, fire)
        c.fill(p.FLAME, fire & (c.y < -0.01 + 0.02 * np.cos(across * 130)))
        c.fill(p.LINE, fire & stripes(across - 0.024, 0.048, 0.26))

    def pot(c: Canvas) -> None:
        c.fill(p.GILT, c.y > 0.145)
        stew = (c.y > 0.1) & (c.radius < 0.132)
        c.fill(p.plain(0xB8542F), stew)
        for x, z, paint in (
            (0.06, 0.04, p.EMBER),
            (-0.05, 0.06, p.FLAME),
            (-0.06, -0.04, p.EMBER),
            (0.03, -0.07, p.GLOW),
        ):
            c.fill(paint, stew & oval(c.x, c.z, (x, z), 0.026))

    m = Model(texture_size=384)
    m.add(box(0.19, 0.125, 0.19, 0.025).at(y=0.175), p.VERDIGRIS, detail=stove)
    m.add(box(0.215, 0.018, 0.225, 0.008).at(0, 0.31, -0.01), IRON, ink=0.01, density=0.4, light=TOP_LIGHT)
    foot = lathe([(0, 0), (0.036, 0), (0.026, 0.03), (0.04, 0.065)], 6)
    m.add(foot.at(0.16, 0, 0.16), p.GILT, mirror=True, ink=0.009).again(foot.at(0.16, 0, -0.16))
    profile = [
        (0.11, 0),
        (0.15, 0.04),
        (0.148, 0.14),
        (0.162, 0.165),
        (0.135, 0.168),
        (0.13, 0.145),
        (0, 0.145),
    ]
    m.add(lathe(profile, 12).at(0, 0.328, 0.04), p.COPPER, detail=pot, gloss=42, light=(0, 0.4, 0.9))
    ear = [
        (0.14, 0.44, 0, 0.012),
        (0.2, 0.45, 0.01, 0.012),
        (0.2, 0.45, 0.07, 0.012),
        (0.14, 0.44, 0.08, 0.012),
    ]
    m.add(sweep(ear, sides=3, across=(0, 1, 0)), p.INK, mirror=True, ink=0.007)
    flue = lathe([(0.04, 0.32), (0.04, 0.61), (0.068, 0.62), (0, 0.678)], 7).at(z=-0.18)
    m.add(flue, IRON, detail=lambda c: c.fill(p.VERMILION, c.y > 0.608), ink=0.01, density=0.6)
    m.add(rod((0, 0.46, 0.11), (0, 0.61, 0.22), 0.015), p.WOOD, ink=0.009)
    puff(m, (0, 0.65, 0.03), 0.04)
    return stood(m)


def powder_barrel() -> Model:
    def staves(c: Canvas) -> None:
        lid = c.radius < 0.172
        c.light(c.round < 100)
        c.shade(stripes(c.angle - 15, 30, 0.09) & ~lid)
        c.fill(p.WOOD, lid)
        c.fill(p.TIMBER, lid & stripes(c.x - 0.045, 0.09, 0.1))
        # The hazard mark: a burst on a diamond.
        across, up = around(c, 0.24), c.y - 0.28
        c.fill(p.LINE, np.abs(across) + np.abs(up) < 0.135)
        c.fill(p.CREAM, np.abs(across) + np.abs(up) < 0.12)
        c.fill(p.LINE, np.hypot(across, up) < 0.052 + 0.018 * np.cos(8 * np.arctan2(across, up)))
        hoops = band(np.abs(up), 0.18, 0.026) & ~lid
        c.fill(p.INK, hoops)
        c.fill(p.GILT, oval(cell(c.angle, 30), np.abs(up), (0, 0.18), 2.6, 0.01) & ~lid)
        c.glint(hoops & band(c.round, 45, 8))

    m = Model(texture_size=384)
    profile = [(0.19, 0), (0.226, 0.1), (0.245, 0.22), (0.245, 0.34), (0.226, 0.46), (0.196, 0.56)]
    m.add(
        lathe([(0, 0), *profile, (0.172, 0.56), (0.168, 0.535), (0, 0.535)], 16), p.VERMILION, detail=staves
    )
    powder = lathe([(0.105, 0.535), (0.06, 0.575), (0.025, 0.615), (0, 0.625)], 8)
    m.add(powder, p.INK, detail=_grains, ink=0.007)
    return stood(m)


def _grains(c: Canvas) -> None:
    c.fill(p.SLATE, oval(cell(c.x + c.z * 0.4, 0.04), cell(c.z, 0.036), (0, 0), 0.008))


def supply() -> Model:
    """A gift from the quartermaster: enamelled where the cargo crate is bare wood."""
    half, tall = 0.19, 0.14

    def enamel(c: Canvas) -> None:
        across = np.where(c.side > np.abs(c.z), c.z, c.x)
        c.light(c.v > 0)
        c.shade(c.y > tall - 0.05)
        c.fill(p.SAFFRON, (np.abs(across) > half - 0.04) | (c.y < 0.03 - tall))
        c.fill(p.CREAM, oval(across, c.y, (0, -0.008), 0.088))
        c.fill(p.VERMILION, _star(across, c.y + 0.008, 0.078))

    def lid(c: Canvas) -> None:
        c.fill(p.VERDIGRIS, (c.side < 0.032) | (np.abs(c.z) < 0.032))

    def gores(c: Canvas) -> None:
        c.light(c.round < 115)
        c.fill(p.VERMILION, stripes(c.angle - 22.5, 90))
        c.fill(p.VERDIGRIS, c.radius < 0.07)

    top, hem = 2 * tall + 0.045, 0.78
    m = Model(texture_size=384, light=TOP_LIGHT)
    m.add(box(half, tall, half, 0.014).at(y=tall), p.VERDIGRIS, detail=enamel)
    m.add(box(0.2, 0.028, 0.2, 0.012).at(y=top - 0.028), p.CREAM, detail=lid, ink=0.01, density=0.7)
    m.add(ball(0.04, 0.028, sides=6, rings=3).at(y=top + 0.005), p.GILT, ink=0.008, gloss=25)

    m.origins[CHUTE] = (0, top + OUTLINE, 0)
    dome = lathe([(0, 0.1), (0.33, 0), (0.315, 0.09), (0.24, 0.18), (0.13, 0.235), (0, 0.25)], 16)
    dome = dome.bent(lambda x, y, z: (0, -0.02 * np.cos(8 * np.arctan2(x, z)) * (y < 0.01), 0))
    m.add(dome.at(y=hem), p.CREAM, detail=gores, node=CHUTE, density=0.7)
    shroud = sweep([(0, top, 0.015, 0.006), (0, hem - 0.01, 0.32, 0.006)], sides=3)
    shrouds = m.add(shroud, p.ROPE, node=CHUTE, ink=0.005, density=0.2)
    for turn in range(45, 360, 45):
        shrouds.again(shroud.turned(ry=turn))
    return stood(m)


def _star(across: Array, up: Array, reach: float) -> Array:
    """A compass star of four points."""
    a, b = np.abs(across), np.abs(up)
    return np.asarray(np.maximum(a, b) + 2 * np.minimum(a, b) < reach * 1.05)
