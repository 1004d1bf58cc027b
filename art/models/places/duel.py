"""The gear of a gun duel, which is seen level from +Z. What has a direction points along +X."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, grid, lathe, sweep
from ..objects.parts import IRON, plate, rod
from .parts import FINE, HIGH_LIGHT


def cannonball() -> Model:
    def cast(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(~oval(c.x, c.y, (-0.035, 0.04), 0.145))
        c.glint(
            oval(c.x, c.y, (-0.05, 0.06), 0.04) | band(np.hypot(c.x, c.y), 0.128, 0.008) & (c.x - c.y > 0.15)
        )

    m = Model(texture_size=128)
    # Its pole is toward the camera, so that its roundest section makes the outline.
    shot = ball(0.15, sides=14, rings=4).turned(rx=90)
    m.add(grid(shot.points), IRON, detail=cast, ink=FINE)
    return m


def rocket() -> Model:
    def wrapper(c: Canvas) -> None:
        c.fill(p.COBALT, band(c.y, 0.04, 0.022) | band(c.y, -0.03, 0.012))
        c.fill(p.VERMILION, c.y > 0.115)
        c.fill(p.GILT, c.y < -0.2)
        c.glint(band(c.normal[..., 1], 0.62, 0.13))

    m = Model(texture_size=128, light=HIGH_LIGHT)
    case = [(0, -0.25), (0.06, -0.27), (0.045, -0.22), (0.072, -0.19), (0.072, 0.115), (0.1, 0.115), (0, 0.3)]
    m.add(lathe(case, 7).turned(rz=-90), p.CREAM, detail=wrapper, ink=FINE)
    fin = plate([(-0.2, 0.06), (-0.07, 0.06), (-0.19, 0.16), (-0.3, 0.17)], 0, 0.016)
    fins = m.add(fin, p.VERMILION, detail=lambda c: c.light(c.v > 0), ink=FINE, density=0.4)
    for turn in (90, 180, 270):
        fins.again(fin.turned(rx=turn))
    return m


def hand_cannon() -> Model:
    """It pivots on the origin, which is at its trunnions."""

    def gun(c: Canvas) -> None:
        c.glint(band(c.normal[..., 1], 0.62, 0.1))
        c.fill(p.BRASS, band(c.y, 0.13, 0.02) | band(c.y, 0.5, 0.012) | band(c.y, -0.09, 0.01))
        c.fill(p.VERDIGRIS, band(c.y, 0.3, 0.075))
        c.fill(p.CREAM, band(c.y + np.abs(cell(c.u * 8, 1)) * 0.08, 0.32, 0.016))
        c.fill(p.LINE, (c.y > 0.55) & (c.radius < 0.115))

    m = Model(texture_size=256, light=HIGH_LIGHT)
    breech = [(0, -0.15), (0.09, -0.125), (0.135, -0.05), (0.135, 0.1), (0.145, 0.13), (0.12, 0.17)]
    muzzle = [(0.105, 0.48), (0.16, 0.57), (0.16, 0.62), (0.115, 0.62), (0, 0.56)]
    m.add(lathe([*breech, *muzzle], 10).turned(rz=-90), p.GILT, detail=gun, ink=FINE)
    m.add(ball(0.04, sides=6, rings=3).at(-0.15), p.GILT, ink=0.012, gloss=30)
    m.add(rod((0, 0, -0.15), (0, 0, 0.15), 0.052, 8), p.VERMILION, ink=0.012, density=0.4, light=(0, 0, 1))
    grip = [(0.04, -0.1, 0, 0.045), (0, -0.2, 0, 0.04), (-0.06, -0.27, 0, 0.055), (-0.08, -0.3, 0, 0)]
    m.add(sweep(grip, sides=6), p.TIMBER, ink=FINE, density=0.5, light=(0.5, 0.2, 0.8))
    fuse = [(-0.02, 0.12, 0, 0.015), (-0.03, 0.19, 0, 0.015), (-0.09, 0.21, 0, 0.015)]
    m.add(sweep(fuse, 4, 4, across=(0, 0, 1)), p.ROPE, detail=twisted(4), ink=0.01)
    m.add(ball(0.028, sides=5, rings=3).at(-0.1, 0.21), p.EMBER, ink=0.008)
    return m
