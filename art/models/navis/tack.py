"""Tack and Gybe, the semaphore puppets: one pattern of pegs and ball joints, painted port and starboard."""

from collections.abc import Callable

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import tack_arms, tack_clips, tack_heads
from .tack_heads import BEECH
from .tack_poses import ANKLE, HIP, KNEE

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.135, 0.555, 0.115, 0.215
LEG_X = 0.065


def tack() -> Model:
    return _puppet(p.VERMILION, p.VERDIGRIS, tack_heads.eager, verve=1)


def gybe() -> Model:
    return _puppet(p.VERDIGRIS, p.VERMILION, tack_heads.deadpan, verve=0.3)


def _puppet(coat: p.Paint, trim: p.Paint, add_head: Callable[[Model], None], verve: float) -> Model:
    clips = trailed(tack_clips.clips(verve), hat=0.03, cord=0.1, fly_L=0.06, fly_R=0.06)
    m = Model(576, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("hips", "root", (0, HIP, 0))
    m.rig.bone("chest", "hips", (0, HIP + 0.06, 0))
    m.rig.bone("cord", "chest", (0, 0.5, -0.14))
    m.rig.pair("arm_L", "chest", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("grip_L", "forearm_L", (ARM_X, ARM_Y, WRIST + tack_arms.PALM))
    m.rig.pair("thigh_L", "hips", (LEG_X, HIP, 0))
    m.rig.pair("shin_L", "thigh_L", (LEG_X, KNEE, 0))
    m.rig.pair("foot_L", "shin_L", (LEG_X, ANKLE, 0), aimed=True)
    add_head(m)
    _trunk(m, coat, trim)
    _arms(m, coat)
    _legs(m, coat, trim)
    tack_arms.add(m, coat)
    return m


def _pinned(c: Canvas) -> None:
    """A ball joint, with the brass pin that it turns on."""
    c.fill(p.BRASS, np.hypot(c.y, c.z) < 0.014)


def _trunk(m: Model, coat: p.Paint, trim: p.Paint) -> None:
    def jacket(c: Canvas) -> None:
        c.light(c.round < 80)
        c.fill(p.CREAM, band(c.y, 0.405, 0.011))
        for y in (0.44, 0.485):
            c.fill(p.LINE, oval(c.side, c.y, (0.04, y), 0.017) & (c.z > 0))
            c.fill(p.SAFFRON, oval(c.side, c.y, (0.04, y), 0.012) & (c.z > 0))
        c.glint(band(c.round, 56, 5) & band(c.y, 0.47, 0.035))

    def collar(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.radius, 0.112, 0.007))

    body = lathe([(0, 0.39), (0.112, 0.385), (0.1, 0.45), (0.118, 0.54), (0.085, 0.585), (0, 0.6)], 14)
    m.add(body.scaled(z=0.88), coat, "chest", jacket)
    yoke = lathe([(0.132, 0.562), (0.09, 0.595), (0.03, 0.612)], 14).scaled(x=0.85)
    m.add(yoke.bent(lambda x, y, z: (0, -0.3 * np.abs(z) * ramp(y, 0.6, 0.56), 0)), trim, "chest", collar)
    m.add(lathe([(0.03, 0.59), (0.03, 0.67)], 6), BEECH, "chest", density=0.3)
    seat = lathe([(0, 0.295), (0.09, 0.31), (0.095, 0.355), (0.04, 0.38), (0.04, 0.41)], 10)
    m.add(seat.scaled(z=0.8), p.CREAM, "hips", lambda c: c.fill(BEECH, c.y > 0.365), density=0.6)
    # The string that once worked it still hangs from a screw eye.
    m.add(hoop(0.028, 0.009, 8, 3).turned(rz=90).at(0, 0.5, -0.122), p.GILT, "chest", ink=0.007)
    path = [(0.5, -0.14, 0.009), (0.45, -0.2, 0.009), (0.37, -0.22, 0.009), (0.33, -0.27, 0.024)]
    cord = sweep([(0, *point) for point in (*path, (0.32, -0.3, 0))], 7, 4)
    m.add(cord, p.ROPE, "cord", lambda c: c.fill(trim, c.v > 0.65), ink=0.007, density=0.6)


def _arms(m: Model, coat: p.Paint) -> None:
    def cuff(c: Canvas) -> None:
        c.fill(p.CREAM, c.z > 0.185)

    joint = ball(0.03, sides=6, rings=4)
    for shape, paint, bone, detail in (
        (ball(0.045, sides=8, rings=4), coat, "arm_L", None),
        (barrel([(0.028, 0.02), (0.034, 0.088), (0, 0.09)], 8), coat, "arm_L", None),
        (joint.at(z=ELBOW), BEECH, "forearm_L", _pinned),
        (barrel([(0, 0.138), (0.028, 0.14), (0.04, 0.21), (0, 0.21)], 8), coat, "forearm_L", cuff),
        (ball(0.042, sides=8, rings=4).at(z=WRIST + tack_arms.PALM), BEECH, "forearm_L", None),
    ):
        m.add(shape.at(ARM_X, ARM_Y), paint, bone, detail, mirror=True, light=TOP_LIGHT, ink=0.009)


def _legs(m: Model, coat: p.Paint, trim: p.Paint) -> None:
    def bell_bottom(c: Canvas) -> None:
        c.fill(coat, (c.y < 0.115) & stripes(c.y - 0.083, 0.024, 0.55))

    def clog(c: Canvas) -> None:
        c.fill(p.TIMBER, c.y < 0.016)

    thigh = lathe([(0, KNEE + 0.026), (0.036, KNEE + 0.028), (0.042, HIP)], 8)
    shin = lathe([(0, 0.072), (0.056, 0.07), (0.032, KNEE - 0.028), (0, KNEE - 0.026)], 8)
    shoe = lathe([(0, 0), (0.046, 0), (0.046, 0.035), (0.026, 0.066), (0, 0.075)], 8)
    shoe = shoe.bent(lambda x, y, z: (0, 0.012 * ramp(z, 0.03, 0.046), 0.07 * ramp(z, -0.01, 0.046)))
    for shape, paint, bone, detail in (
        (thigh, p.CREAM, "thigh_L", None),
        (ball(0.033, sides=6, rings=4).at(y=KNEE), BEECH, "shin_L", _pinned),
        (shin, p.CREAM, "shin_L", bell_bottom),
        (shoe.turned(ry=14), trim, "foot_L", clog),
    ):
        m.add(shape.at(x=LEG_X), paint, bone, detail, mirror=True, ink=0.01, density=0.8)
