"""Azimuth's two right arms: a glove, and the dividers that his sleeve telescopes into."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed, telescoped
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import Pose, move
from ..kit.model import Model
from ..kit.shapes import Shape, ball, barrel, grid, lathe, sweep
from ..kit.space import Array

MIDNIGHT = p.Paint(0x3D3F8C, 0x2A2A66, 0x7C78C4)
HINGE = 0.17
# Degrees between each leg and the arm, in the bind pose.
SPLAY = 14


def add(m: Model) -> None:
    _glove(Arm(m, "hand", "forearm_R"))
    _dividers(m, Arm(m, "dividers", "forearm_R"))


def twinkle(across: Array, up: Array, size: float) -> Array:
    """A four-pointed star on the origin."""
    return np.asarray(np.abs(across / size) ** 0.62 + np.abs(up / size) ** 0.62 < 1)


def opened(degrees: float, twist: float = 0) -> Pose:
    """The dividers with this angle between their legs, and twisted about the arm."""
    swing = degrees / 2 - SPLAY
    return {"hinge": move(0, 0, twist), "leg_upper": move(-swing), "leg_lower": move(swing)}


def leg() -> Shape:
    """One leg, from the hinge along +Z."""
    stations = [(0, 0.022), (0.09, 0.034), (0.23, 0.024), (0.245, 0.031), (0.265, 0.018), (0.42, 0)]
    return sweep([(0, 0, z, half) for z, half in stations], sides=4, flat=0.75)


def pointed(c: Canvas) -> None:
    c.light(c.v >= 0)
    c.shade(c.normal[..., 1] < -0.2)
    c.fill(p.BRASS, stripes(c.z, 0.03, 0.25) & band(c.z, 0.15, 0.07))
    c.fill(p.STEEL, c.z > 0.262)


def boss() -> Shape:
    """The hinge: a disc whose axis runs along X."""
    return grid(lathe([(0, -0.04), (0.058, -0.03), (0.058, 0.03), (0, 0.04)], 10).turned(rz=90).points)


def starred(c: Canvas) -> None:
    c.light(c.normal[..., 1] > -0.5)
    c.fill(p.VIOLET, np.hypot(c.y, c.z) < 0.044)
    c.fill(p.GLOW, twinkle(c.y, c.z, 0.042))


def drawn_tube(c: Canvas) -> None:
    c.glint(band(c.normal[..., 1], 0.8, 0.1))


def _glove(arm: Arm) -> None:
    def digit(path: list[tuple[float, float, float]]) -> Shape:
        return sweep([(0, *point) for point in path], sides=5)

    out = [(0, stowed(-0.07)), (0.2, slide(-0.07, 0.7, 0.7, 60)), (0.65, slide(0.02, 1.1, 1.2, -10))]
    arm.bone("glove", "", (0, 0, 0), out)
    arm.bone("fingers", "glove", (0, 0.02, 0.06), [(0.45, move(75, size=0.6)), (0.82, move(-15, size=1.15))])
    arm.add(ball(0.04, 0.05, 0.06, 8, 4).at(z=0.03), p.CREAM, "glove", twin="forearm_L")
    finger = digit([(0.022, 0.05, 0.02), (0.024, 0.14, 0.019), (0.024, 0.157, 0)])
    for droop, length in ((-6, 1), (20, 0.95), (46, 0.82)):
        fanned = finger.scaled(z=length).turned(rx=droop)
        arm.add(fanned, p.CREAM, "fingers", twin="forearm_L", ink=0.008)
    thumb = digit([(0.03, 0.015, 0.019), (0.072, 0.04, 0.016), (0.085, 0.048, 0)])
    arm.add(thumb, p.CREAM, "glove", twin="forearm_L", ink=0.009)


def _dividers(m: Model, arm: Arm) -> None:
    grown = [(0, stowed(-0.08)), (0.12, slide(-0.08, 0.85, 0.6)), (0.32, slide(0.015)), (0.5, move())]
    arm.bone("first_draw", "", (0, 0, 0), grown)
    arm.bone("second_draw", "first_draw", (0, 0, 0.06), telescoped(0.2, 0.46, 0.08))
    first = barrel([(0.06, -0.03), (0.06, 0.04), (0.067, 0.045), (0.067, 0.065), (0, 0.065)], 8)
    arm.add(first, p.BRASS, "first_draw", drawn_tube)
    arm.add(barrel([(0.04, 0.04), (0.04, HINGE - 0.02)], 8), p.GILT, "second_draw", drawn_tube)
    # The clips work the hinge and the legs, so the unfolding has bones of its own between them.
    m.rig.bone("hinge", "second_draw", arm.wrist + (0, 0, HINGE))
    arm.bone("boss", "hinge", (0, 0, HINGE), [(0.25, move(size=0.4)), (0.55, move(size=1.2))])
    arm.add(boss().at(z=HINGE), p.GILT, "boss", starred).density = 1.3
    for name, way in (("upper", -1), ("lower", 1)):
        m.rig.bone(f"leg_{name}", "boss", arm.wrist + (0, 0, HINGE))
        shut = move(-way * SPLAY)
        track = [(0.3, shut + slide(0, 0.6, 0.1)), (0.6, shut + slide(0, 1, 1.1)), (0.82, move(way * 14))]
        arm.bone(f"point_{name}", f"leg_{name}", (0, 0, HINGE), track)
        arm.add(leg().turned(rx=way * SPLAY).at(z=HINGE), p.GILT, f"point_{name}", pointed, ink=0.009)
