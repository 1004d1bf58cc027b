"""The puddle of burning wax that Tallow leaves on a panel, with its origin at the foot."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe
from ..kit.space import Array
from ..viruses.tallow import MARK, WAX
from .parts import flame, stood

# The x, z and height of each flame.
FIRES = [(-0.07, -0.03, 0.32), (0.12, 0.06, 0.2)]


def build() -> Model:
    def molten(c: Canvas) -> None:
        # The candle's bands have run into it, which tells it from the pale planks.
        swirl = c.x * 0.6 + c.z + 0.035 * np.sin(c.x * 26 - c.z * 12)
        c.fill(MARK, stripes(swirl, 0.15, 0.5))
        c.glint(band(c.radius, 0.215, 0.008) & stripes(c.angle, 72, 0.3))
        for x, z, height in FIRES:
            c.fill(p.EMBER, oval(c.x, c.z, (x, z), height * 0.36))

    def lobes(x: Array, y: Array, z: Array) -> tuple[Array | float, ...]:
        turn = np.arctan2(x, z)
        spread = 0.13 * np.cos(5 * turn) + 0.07 * np.sin(3 * turn + 1)
        return x * spread, 0, z * spread

    m = Model(texture_size=256, light=TOP_LIGHT)
    pool = lathe([(0, 0), (0.255, 0), (0.26, 0.022), (0.235, 0.042), (0.2, 0.032), (0, 0.03)], 30)
    m.add(pool.bent(lobes), WAX, detail=molten)
    drop = ball(0.034, 0.018, sides=7, rings=4).at(0.27, 0.018, 0)
    drops = m.add(drop.turned(ry=-52), WAX, ink=0.009, density=0.5)
    for turn in (88, 235):
        drops.again(drop.turned(ry=turn))
    for x, z, height in FIRES:
        flame(m, (x, 0.025, z), height, licks=0, girth=0.28)
    return stood(m)
