"""The sea that carries Madam Undertow, and rises with her temper."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, stripes
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, grid, lathe, sweep

WATER = p.Paint(0x4A9BE0, 0x2F63C9, 0xBDE8F6)
DEEP = p.Paint(0x27489A, 0x1F3474, 0x6FB6EA)
STORM = p.Paint(0x2F8F9C, 0x24507A, 0x8FF0D8)
FOAM = p.Paint(0xFFFDF4, 0xB4D2EC, 0xFFFFFF)


def add(m: Model) -> None:
    m.rig.bone("pool", "root", (0, 0, 0))
    m.rig.bone("swell", "root", (0, 0, 0))
    m.rig.bone("crest", "swell", (0, 0.3, 0.05))
    m.rig.bone("spouts", "root", (0, 0, 0))
    _whirlpool(m)
    _curl(m)
    _spouts(m, WATER, 0.42, 3, "PHASE_2")
    _spouts(m, STORM, 0.58, 3, "PHASE_3")


def _streaked(c: Canvas) -> None:
    c.glint(stripes(c.u * 7 + c.v, 1, 0.2))
    scallop = 0.62 + 0.06 * np.abs(np.sin(c.u * 7 * np.pi))
    c.fill(FOAM, (c.v > scallop) | (c.v < scallop - 0.44))


def _whirlpool(m: Model) -> None:
    def spiral(c: Canvas) -> None:
        arm = c.u * 3 + c.radius * 6
        c.shade(stripes(arm + 0.3, 1, 0.35))
        c.glint(stripes(arm, 1, 0.16))
        c.fill(FOAM, c.radius > 0.33 + 0.08 * np.abs(cell(c.u * 12, 1)))

    pool = lathe([(0, 0), (0.39, 0), (0.39, 0.03), (0.35, 0.05), (0, 0.06)], 24)
    m.add(pool, DEEP, "pool", spiral, light=TOP_LIGHT, density=0.7)


def _breaker(steps: int, sides: int) -> Shape:
    """A wave that rises from the origin and curls over toward +Z."""
    back = [(0.02, -0.08, 0.2), (0.1, -0.09, 0.155), (0.22, -0.04, 0.11), (0.33, 0.08, 0.08)]
    lip = [(0.37, 0.24, 0.068), (0.31, 0.37, 0.056), (0.21, 0.36, 0.042), (0.21, 0.27, 0)]
    wave = sweep([(0, y, z, radius) for y, z, radius in back + lip], steps, sides, flat=1.35)
    # A floor under it gives the outline something to wrap.
    foot = wave.points[:1] * (1, 0, 1) + (0, 0.02, 0)
    return grid(np.concatenate([foot * 0 + foot.mean(1), foot, wave.points[1:]]))


def _curl(m: Model) -> None:
    roll = chain(2, "swell", (0, 0.25, "crest"))
    m.add(_breaker(19, 9), WATER, roll, _streaked, light=(0.8, 0.7, 0.1), density=0.8)
    # Fingers of spray, thrown forward off the crest.
    spray = [(0, 0, 0, 0.036), (0, 0.045, 0.06, 0.034), (0, 0.045, 0.125, 0.024), (0, -0.005, 0.145, 0)]
    finger = sweep(spray, 6, 5)
    part = m.add(finger.at(0, 0.39, 0.28), FOAM, "crest", density=0.5, light=TOP_LIGHT, ink=0.01)
    part.again(finger.turned(45, 10).at(0.03, 0.33, 0.38))


def _spouts(m: Model, paint: p.Paint, size: float, count: int, node: str) -> None:
    """Lesser waves, which chase each other round the whirlpool."""
    wave = _breaker(11, 6).turned(ry=-90).scaled(size, size * 1.25, size * 0.7).at(0.05, 0, 0.42)
    part = m.add(wave, paint, "spouts", _streaked, node=node, light=(0, 1, 0.2), density=0.7)
    for index in range(1, count):
        part.again(wave.turned(ry=360 * index / count))
