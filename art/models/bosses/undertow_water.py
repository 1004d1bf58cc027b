"""The sea that carries Madam Undertow, and rises with her temper."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, stripes
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, grid, lathe, sweep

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
    _spouts(m, WATER, 0.45, 4, "PHASE_2")
    _spouts(m, STORM, 0.62, 5, "PHASE_3")


def _streaked(c: Canvas) -> None:
    c.glint(stripes(c.u * 7 + c.v, 1, 0.2))
    scallop = 0.64 + 0.08 * np.abs(np.sin(c.u * 7 * np.pi))
    c.fill(FOAM, c.v > scallop)


def _whirlpool(m: Model) -> None:
    def spiral(c: Canvas) -> None:
        arm = c.u * 3 + c.radius * 6
        c.shade(stripes(arm + 0.3, 1, 0.35))
        c.glint(stripes(arm, 1, 0.16))
        c.fill(FOAM, c.radius > 0.33 + 0.08 * np.abs(cell(c.u * 12, 1)))

    pool = lathe([(0, 0), (0.37, 0), (0.4, 0.025), (0.35, 0.05), (0.2, 0.06), (0, 0.06)], 18)
    m.add(pool, DEEP, "pool", spiral, light=TOP_LIGHT, density=0.7)


def _breaker(steps: int, sides: int) -> Shape:
    """A wave that rises from the origin and curls over toward +Z."""
    back = [(0.02, -0.08, 0.19), (0.1, -0.085, 0.16), (0.23, -0.04, 0.115), (0.33, 0.07, 0.09)]
    lip = [(0.345, 0.21, 0.08), (0.27, 0.3, 0.065), (0.19, 0.26, 0.045), (0.21, 0.19, 0)]
    wave = sweep([(0, y, z, radius) for y, z, radius in back + lip], steps, sides, flat=1.6)
    # A floor under it gives the outline something to wrap.
    foot = wave.points[:1] * (1, 0, 1) + (0, 0.02, 0)
    return grid(np.concatenate([foot * 0 + foot.mean(1), foot, wave.points[1:]]))


def _curl(m: Model) -> None:
    roll = chain(2, "swell", (0, 0.25, "crest"))
    m.add(_breaker(15, 10), WATER, roll, _streaked, light=(0.4, 0.9, 0), density=0.8)
    bubble = ball(0.055, sides=7, rings=4)
    part = m.add(
        bubble.at(0.11, 0.35, 0.22), FOAM, "crest", mirror=True, ink=0.009, density=0.4, light=TOP_LIGHT
    )
    for size, place in ((0.85, (0.05, 0.32, 0.33)), (0.75, (0.12, 0.27, 0.29)), (0.4, (0.1, 0.17, 0.4))):
        part.again(bubble.scaled(size, size, size).at(*place))


def _spouts(m: Model, paint: p.Paint, size: float, count: int, node: str) -> None:
    """Lesser waves, which chase each other round the whirlpool."""
    wave = _breaker(9, 6).turned(ry=-90).scaled(size, size * 1.25, size * 0.7).at(z=0.42)
    part = m.add(wave, paint, "spouts", _streaked, node=node, light=(0, 1, -0.4), density=0.7)
    for index in range(1, count):
        part.again(wave.turned(ry=360 * index / count))
