"""A castaway's camp."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.model import Model
from ..kit.shapes import ball, lathe, sweep
from ..objects.parts import STONE, plate, puff, rod
from .parts import FINE, HIGH_LIGHT, PALE_WOOD

# The oar and the fire stand side by side, and the shirt flies over the fire.
OAR, FIRE = -0.32, 0.17


def build() -> Model:
    m = Model(texture_size=256)
    _oar(m)
    _shirt(m)
    _fire(m)
    _kettle(m)
    return m


def _oar(m: Model) -> None:
    def painted(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, c.y > 0.24)
        c.fill(p.CREAM, band(c.y, 0.22, 0.025))

    def lashed(c: Canvas) -> None:
        c.fill(p.ROPE, band(c.y, 0.92, 0.03) | band(c.y, 0.62, 0.03))

    m.add(lathe([(0.027, 0), (0.024, 0.98)], 5).at(OAR), PALE_WOOD, detail=lashed, ink=FINE, light=HIGH_LIGHT)
    edge = [(0.022, 0), (0.065, 0.1), (0.08, 0.3), (0.045, 0.34)]
    blade = plate([*edge, *((-x, y) for x, y in reversed(edge))], 0.004, 0.026)
    m.add(blade.at(OAR, 0.95), PALE_WOOD, detail=painted, ink=FINE)
    rock = ball(0.075, 0.06, sides=6, rings=3).at(y=0.045)
    cairn = m.add(rock.at(OAR - 0.04, 0, 0.06), STONE, ink=FINE, density=0.5)
    cairn.again(rock.at(OAR - 0.02, 0, -0.07))
    cairn.again(rock.scaled(0.8, 0.8, 0.8).at(OAR + 0.07, 0, 0.02))
    for index in range(7):
        cairn.again(rock.scaled(0.8, 0.7, 0.62).at(z=0.21).turned(ry=360 * index / 7 + 25).at(FIRE))


def _shirt(m: Model) -> None:
    def jersey(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.COBALT, stripes(c.y, 0.085, 0.42) & (c.y < 0.13))
        c.fill(p.SAFFRON, band(c.x, 0.05, 0.04) & band(c.y, -0.085, 0.04))
        c.fill(p.LINE, oval(c.x, c.y, (0, 0.19), 0.06, 0.055))

    half = [(0.125, -0.19), (0.12, 0.03), (0.215, 0), (0.255, 0.115), (0.13, 0.185), (0.05, 0.19)]
    rags = [(-0.06, -0.155), (-0.01, -0.205), (0.05, -0.16)]
    outline = [*half, (0, 0.165), *((-x, y) for x, y in reversed(half)), *rags]
    cloth = plate(outline, 0.008, 0.02, (0, 0.08)).scaled(1.4, 1.15).turned(rz=6)
    m.add(cloth.at(OAR + 0.36, 0.87), p.CREAM, detail=jersey, ink=FINE)
    m.add(rod((OAR, 0.62, 0), (OAR + 0.22, 0.65, 0), 0.011, 3), p.LINE, ink=0, density=0.1)


def _fire(m: Model) -> None:
    def heat(c: Canvas) -> None:
        c.fill(p.EMBER, c.v < 0.72)
        c.fill(p.FLAME, c.v < 0.45)

    log = rod((-0.16, 0.035, 0), (0.16, 0.035, 0), 0.03)
    logs = m.add(log.turned(ry=35).at(FIRE), p.TIMBER, ink=0.01, density=0.4)
    logs.again(log.turned(ry=-50).at(FIRE))
    lick = sweep(
        [(0, 0.03, 0.05, 0.03), (0, 0.11, 0.11, 0.058), (0, 0.19, 0.135, 0.03), (0, 0.27, 0.16, 0)], 5, 5
    )
    licks = m.add(lick.at(FIRE), p.FIRE, detail=heat, ink=0.009, density=0.6)
    for index in range(1, 6):
        licks.again(lick.scaled(y=1 - 0.22 * (index % 2)).turned(ry=60 * index).at(FIRE))


def _kettle(m: Model) -> None:
    def enamel(c: Canvas) -> None:
        c.fill(p.INK, c.y < 0.025)
        c.fill(p.CREAM, c.y > 0.14)
        c.fill(p.LINE, band(c.y, 0.14, 0.006))

    pot = [
        (0, 0),
        (0.11, 0),
        (0.128, 0.05),
        (0.11, 0.115),
        (0.065, 0.15),
        (0.018, 0.165),
        (0.026, 0.19),
        (0, 0.2),
    ]
    m.add(lathe(pot, 10).at(FIRE, 0.2), p.VERDIGRIS, detail=enamel, ink=FINE, gloss=16)
    spout = sweep(
        [(0.1, 0.06, 0, 0.034), (0.17, 0.09, 0, 0.024), (0.21, 0.16, 0, 0.017)], sides=5, across=(0, 0, 1)
    )
    m.add(spout.at(FIRE, 0.2), p.VERDIGRIS, ink=0.012, density=0.5)
    bail = [(0.095 * np.cos(a), 0.12 + 0.15 * np.sin(a), 0, 0.01) for a in np.linspace(0, np.pi, 7)]
    m.add(sweep(bail, sides=3, across=(0, 0, 1)).at(FIRE, 0.2), p.BRASS, ink=0.008, density=0.3)
    puff(m, (FIRE + 0.24, 0.46, 0), 0.045)
