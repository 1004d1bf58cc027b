"""A lurker's lamp: a dead bulb on the body, inside a lit shell that the game can hide."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, stroke
from ..kit.model import Model
from ..kit.shapes import ball, lathe
from ..kit.space import Vec

LAMP = "LAMP"
DEAD = p.Paint(0x3A3F60, 0x2A2E4C, 0x8E93B4)
AMBER = p.plain(0xF2B134)
# Wide enough that the shell and the bulb do not flicker through each other at the far end of a hold.
CLEARANCE = 0.006


def bulb(m: Model, bone: str, at: Vec, radius: float) -> None:
    def cracked(c: Canvas) -> None:
        crack = np.array([(-0.15, 0.7), (0.1, 0.3), (-0.1, 0.05), (0.25, -0.35)]) * radius
        c.fill(p.SLATE, stroke(c.x, c.y, crack, radius * 0.07))

    def glow(c: Canvas) -> None:
        c.fill(p.FLAME, c.y > -0.6 * radius)
        c.fill(p.GLOW, c.y + 0.3 * np.abs(c.z) > -0.05 * radius)

    # The dead bulb's outline serves the shell too.
    dead = ball(radius - CLEARANCE, sides=10, rings=6).at(*at)
    m.add(dead, DEAD, bone, cracked, ink=0.01 + CLEARANCE, density=0.6)
    m.add(ball(radius, sides=10, rings=6).at(*at), AMBER, bone, glow, node=LAMP, ink=0, density=0.6)


def rays(m: Model, bone: str, at: Vec, reach: float, rolls: Vec) -> None:
    """Dashes round a bulb, in degrees from straight up. With no bloom, they are what says that it shines."""
    dash = lathe([(0, 0), (0.014, 0.045), (0, 0.06)], 4).at(y=reach)
    first, *others = (dash.turned(rz=roll).turned(-15).at(*at) for roll in rolls)
    part = m.add(first, p.FLAME, bone, node=LAMP, ink=0.005, density=0.2)
    for shape in others:
        part.again(shape)
