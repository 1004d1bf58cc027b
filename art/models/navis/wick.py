"""Wick, the lighthouse keeper: a lantern for a head, a flared oilskin and three right arms."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import wick_arms, wick_clips, wick_head

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.165, 0.435, 0.095, 0.2


def build() -> Model:
    clips = trailed(wick_clips.clips(), cap=0.03, hem=0.05, scarf=0.07, scarf_tip=0.13)
    m = Model(704, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("hips", "root", (0, 0.25, 0))
    m.rig.bone("hem", "hips", (0, 0.33, 0))
    m.rig.bone("head", "hips", (0, 0.52, 0))
    m.rig.bone("scarf", "hips", (0, 0.52, -0.13))
    m.rig.bone("scarf_tip", "scarf", (0, 0.53, -0.3))
    m.rig.pair("arm_L", "hips", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("foot_L", "root", (0.085, 0.06, 0))
    for add in (wick_head.add, _oilskin, _boots, _arms, wick_arms.add):
        add(m)
    return m


def _oilskin(m: Model) -> None:
    def coat(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.2
        c.fill(p.OCHRE, band(c.y, 0.208, 0.004) & stripes(c.angle, 7, 0.65))
        c.fill(p.OCHRE, band(c.side, 0, 0.005))
        c.fill(p.OCHRE, band(arc, 0.215, 0.052) & band(c.y, 0.265, 0.036))
        c.fill(p.SAFFRON, band(arc, 0.215, 0.045) & band(c.y, 0.26, 0.024))
        for y in (0.255, 0.315, 0.375):
            c.fill(p.LINE, stroke(c.side, c.y, [(0, y), (0.04, y)], 0.005) & (c.z > 0))
            c.fill(p.LINE, oval(c.side, c.y, (0.045, y), 0.015) & (c.z > 0))
        c.glint(stroke(arc, c.y, [(0.125, 0.24), (0.13, 0.35)], 0.008))
        c.shade(c.y > 0.405)
        c.shade(np.abs(c.round - 100) < (0.33 - c.y) * 50)

    def cape(c: Canvas) -> None:
        c.fill(p.OCHRE, (c.side < (0.5 - c.y) * 0.3) & (c.z > 0))
        c.glint(band(c.y, 0.44, 0.006) & band(c.round, 45, 22))

    def knit(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.v, 0.66, 0.045) | band(c.v, 0.82, 0.045))

    profile = [
        (0, 0.23),
        (0.258, 0.175),
        (0.262, 0.195),
        (0.203, 0.26),
        (0.163, 0.34),
        (0.125, 0.49),
    ]
    skirt = lathe(profile, 28).bent(
        lambda x, y, z: (0, 0.11 * z * ramp(y, 0.3, 0.18), -0.02 * ramp(y, 0.3, 0.18))
    )
    m.add(skirt, p.SAFFRON, chain(1, "hem", (0.19, 0.36, "hips")), coat, density=1.1)
    m.add(lathe([(0.178, 0.415), (0.165, 0.46), (0.09, 0.525)], 20), p.SAFFRON, "hips", cape)
    m.add(hoop(0.126, 0.038, 14, 4).turned(rx=7).at(y=0.497), p.VERDIGRIS, "hips", density=0.6)
    flutter = chain(2, "scarf_tip", (-0.38, -0.22, "scarf"))
    tail = [
        (0, 0.5, -0.12, 0.022),
        (0.01, 0.505, -0.22, 0.036),
        (0.02, 0.55, -0.38, 0.05),
        (0.01, 0.52, -0.56, 0.072),
    ]
    ribbon = sweep([*tail, (0.01, 0.519, -0.562, 0)], sides=4, flat=0.3)
    m.add(ribbon, p.VERDIGRIS, flutter, knit, light=TOP_LIGHT)

    def lifebuoy(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.angle - 45, 90, 0.45))

    buoy = hoop(0.078, 0.034, 14, 4).turned(rx=-73).at(0, 0.355, -0.215)
    m.add(buoy, p.CREAM, "hips", lifebuoy, light=(0, 1, -0.3))


def _boots(m: Model) -> None:
    def boot(c: Canvas) -> None:
        c.fill(p.BRASS, c.y < 0.022)
        c.fill(p.VERMILION, band(c.y, 0.143, 0.014))

    profile = [
        (0, 0),
        (0.062, 0),
        (0.064, 0.035),
        (0.057, 0.068),
        (0.046, 0.09),
        (0.055, 0.155),
        (0.03, 0.16),
    ]
    shape = lathe([*profile, (0.03, 0.29)], 12)
    shape = shape.bent(lambda x, y, z: (0, 0, 0.07 * ramp(z, -0.01, 0.06) * ramp(y, 0.095, 0.04)))
    binding = chain(1, "foot_L", (0.17, 0.28, "hips"))
    m.add(shape.turned(ry=10).at(x=0.085), p.INK, binding, boot, mirror=True, gloss=16)


def _arms(m: Model) -> None:
    def sleeve(c: Canvas) -> None:
        c.fill(p.OCHRE, band(c.z, 0.148, 0.005))
        c.glint(band(c.side, 0.02, 0.007) & band(c.z, 0.07, 0.05))

    profile = [
        (0, -0.05),
        (0.04, -0.03),
        (0.048, 0.03),
        (0.047, ELBOW),
        (0.054, 0.145),
        (0.066, 0.19),
        (0, 0.185),
    ]
    bend = chain(2, "arm_L", (0.04, 0.15, "forearm_L"))
    m.add(barrel(profile, 10).at(ARM_X, ARM_Y), p.SAFFRON, bend, sleeve, mirror=True, light=TOP_LIGHT)
