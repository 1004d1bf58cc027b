"""Flotsam's fist, and the battering ram. Each begins as loose pieces in the air, which clap together."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, Track, slide, stowed
from ..kit.canvas import Canvas, band, oval
from ..kit.clips import move
from ..kit.model import Model
from ..kit.motifs import rivets, twisted
from ..kit.shapes import Shape, barrel, box, hoop, sweep
from ..objects.parts import laid
from .flotsam_finds import DRIFT, WEATHERED, barked, plank, sawn

STAVES = ((DRIFT, p.VERDIGRIS), (p.WOOD, None), (DRIFT, p.VERMILION), (WEATHERED, None), (p.WOOD, None))
# From the wrist to the back of the ram's head.
NECK = 0.27


def add(m: Model) -> None:
    _fist(Arm(m, "hand", "fist"))
    _ram(Arm(m, "ram", "forearm_R"))


def ram_head() -> Shape:
    return barrel([(0.08, 0), (0.125, 0.01), (0.135, 0.09), (0.112, 0.18), (0.085, 0.205), (0, 0.21)], 10)


def ram_face(c: Canvas) -> None:
    c.glint(band(c.normal[..., 1], 0.85, 0.05))
    c.fill(p.GILT, c.z > 0.165)
    rivets(c, 10, 0.68, (0.14, 0.02), p.BRASS)
    glare = oval(c.z, c.y, (0.122, 0.052), 0.03, 0.028) & (c.y < 0.066 - 0.5 * (c.z - 0.122))
    c.fill(p.WHITE, glare)
    c.fill(p.LINE, glare & oval(c.z, c.y, (0.132, 0.05), 0.014))
    c.fill(p.LINE, (c.z > 0.2) & oval(c.side, c.y, (0.035, 0.005), 0.013, 0.022))


def ram_horn() -> Shape:
    """A coil of hawser, on the left of the head."""
    along = np.linspace(0, 1, 10)
    turn, reach = np.radians(55 + 400 * along), 0.115 - 0.075 * along
    path = [0.06 + 0.13 * along**0.6, 0.03 + reach * np.sin(turn), 0.01 + reach * np.cos(turn)]
    return sweep(np.stack([*path, 0.042 * (1 - along**3) ** 0.8], -1), sides=5)


def _scattered(bearing: float, home: float, small: float) -> Track:
    """A piece bursts out on this bearing about the arm, tumbles, and is knocked home at `home`."""
    x, y = -np.sin(np.radians(bearing)), np.cos(np.radians(bearing))
    return [
        (0, move(-50 * y, 50 * x, z=-0.08, size=small)),
        (0.25, move(-95 * y, 95 * x, 40, x=0.2 * x, y=0.2 * y, z=-0.03, size=0.85)),
        (home - 0.16, move(25 * y, -25 * x, x=0.14 * x, y=0.14 * y)),
        (home, move(x=-0.012 * x, y=-0.012 * y)),
        (home + 0.12, move()),
    ]


def _fist(arm: Arm) -> None:
    def tipped(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.4)
        c.fill(p.LINE, (c.side > 0.034) & (c.v < 0.85))

    arm.bone("palm", "", (0, 0, 0), [(0, stowed(-0.05, 90)), (0.4, slide(0.02, 1.15)), (0.6, move())])
    palm = box(0.098, 0.07, 0.06, 0.025).at(z=0.055)
    arm.add(palm, p.TIMBER, "palm", lambda c: c.light(c.normal[..., 1] > -0.4))
    path = [(0.03, 0.07, 0.036), (0.04, 0.165, 0.043), (-0.035, 0.2, 0.039), (-0.085, 0.15, 0.032)]
    finger = sweep([(0, *point) for point in (*path, (-0.09, 0.14, 0))], sides=5)
    for index, paint in enumerate((DRIFT, p.VERMILION, DRIFT)):
        x, name = 0.072 * (index - 1), f"finger_{index}"
        arm.bone(name, "", (x, 0, 0.13), _scattered(70 - 70 * index, 0.62 + 0.08 * index, 0.5))
        arm.add(finger.scaled(x=0.9).at(x=x), paint, name, tipped, ink=0.009)
    thumb = sweep([(0.07, -0.02, 0.04, 0.038), (0.135, -0.05, 0.1, 0.034), (0.13, -0.07, 0.15, 0)], sides=5)
    arm.add(thumb, DRIFT, "palm", barked, ink=0.009)


def _ram(arm: Arm) -> None:
    for index, (wood, coat) in enumerate(STAVES):
        bearing, name = 72 * index, f"stave_{index}"
        stave = plank(0.42, 0.056, thick=0.02).turned(rx=-90).at(0, 0.088, NECK + 0.02).turned(rz=bearing)
        arm.bone(name, "", stave.points.mean((0, 1)), _scattered(bearing, 0.56 + 0.03 * index, 0.4))
        arm.add(stave, wood, name, sawn(coat), ink=0.008).density = 0.7
    whipped = [(0.5, stowed(0)), (0.66, slide(0, 1.7, 1, 120)), (0.82, slide(0, 0.94))]
    arm.bone("lashing", "", (0, 0, 0.06), whipped)
    arm.add(hoop(0.122, 0.022, 10, 3).turned(rx=90).at(z=0.06), p.ROPE, "lashing", laid(14), ink=0.007)
    dropped = [(0.2, stowed(-0.2)), (0.55, move(-50, y=0.16, z=0.1, size=0.9)), (0.8, slide(-0.03, 1.2, 0.8))]
    arm.bone("ram_head", "", (0, 0, NECK), dropped)
    arm.add(ram_head().at(z=NECK), p.SLATE, "ram_head", ram_face)
    horns = arm.add(ram_horn().at(z=NECK), p.ROPE, "ram_head", twisted(10), ink=0.008)
    other = ram_horn().scaled(x=-1).at(z=NECK).at(*arm.wrist)
    # Mirroring turns a surface inside out, unless its rings are also run backward.
    horns.again(Shape(other.points[:, ::-1], other.local))
