"""Madam Undertow: a ship's figurehead, torn off with her stem post and riding a wave."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import curved
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import undertow_clips, undertow_head, undertow_water
from .undertow_head import IVORY

# The arms bind pointing along +Z, so their paint is lit for the pointing pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.16, 0.745, 0.16, 0.3


def build() -> Model:
    m = Model(clips=undertow_clips.clips())
    m.rig.bone("hips", "root", (0, 0.5, 0))
    m.rig.bone("chest", "hips", (0, 0.58, 0))
    m.rig.pair("arm_L", "chest", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.bone("anchor", "forearm_R", (-ARM_X, ARM_Y, WRIST + 0.04), aimed=True)
    for add in (undertow_head.add, _gown, _arms, _anchor, undertow_water.add):
        add(m)
    return m


def _gown(m: Model) -> None:
    def bodice(c: Canvas) -> None:
        neckline = 0.765 + 0.04 * ramp(c.round, 0, 70)
        c.fill(p.CREAM, (c.z > 0) & (c.side < (c.y - 0.6) * 0.3))
        c.fill(p.BRASS, (c.z > 0) & (c.side < (c.y - 0.6) * 0.3) & stripes(c.y - 0.5 * c.side, 0.032, 0.3))
        c.fill(p.GILT, (c.y > neckline - 0.02) | (c.y < 0.615))
        c.fill(IVORY, c.y > neckline)
        c.fill(p.VERDIGRIS, oval(cell(c.angle, 30), c.y, (0, 0.835), 11, 0.01))

    def drapery(c: Canvas) -> None:
        c.shade(stripes(c.u * 8 + c.v, 1, 0.25))
        hem = 0.42 + 0.05 * np.abs(np.sin(c.u * 8 * np.pi))
        c.fill(p.GILT, c.v > hem)
        c.fill(p.TIMBER, c.v > hem + 0.05)
        c.fill(p.GILT, (c.v > hem + 0.1) & stripes(c.u * 4 - 0.5, 1, 0.3))

    profile = curved(
        [(0.08, 0.58), (0.088, 0.65), (0.135, 0.735), (0.125, 0.8), (0.048, 0.84), (0.04, 0.9)], 9
    )
    torso = lathe(profile, 12).bent(lambda x, y, z: (0, 0, -0.12 * z + 0.03 * ramp(y, 0.6, 0.74)))
    m.add(torso.at(y=-0.045), p.VERMILION, chain(1, "hips", (0.54, 0.66, "chest")), bodice, gloss=10)
    # The skirt runs into the stem post, which ends in a scroll.
    skirt = [
        (0.58, 0, 0.07),
        (0.5, -0.01, 0.135),
        (0.4, -0.08, 0.15),
        (0.29, -0.2, 0.115),
        (0.22, -0.35, 0.075),
    ]
    scroll = [(0.26, -0.5, 0.054), (0.39, -0.53, 0.046), (0.44, -0.43, 0.04), (0.36, -0.39, 0)]
    stem = sweep([(0, y, z, radius) for y, z, radius in skirt + scroll], 21, 10)
    m.add(stem, p.VERMILION, "hips", drapery, light=(0.4, 0.8, 0.5), density=0.9)


def _arms(m: Model) -> None:
    def limb(c: Canvas) -> None:
        c.fill(p.LINE, band(c.z, ELBOW, 0.005))
        c.fill(p.GILT, band(c.z, WRIST - 0.03, 0.022))

    def fingers(c: Canvas) -> None:
        c.fill(p.LINE, (c.z > 0.06) & stripes(c.y - 0.3 * c.z, 0.024, 0.22))

    def slashed(c: Canvas) -> None:
        c.fill(p.GILT, stripes(c.angle, 60, 0.25))

    profile = [(0.036, 0), (0.033, 0.11), (0.029, ELBOW), (0.034, 0.21), (0.03, 0.29), (0.018, WRIST)]
    bend = chain(2, "arm_L", (0.11, 0.21, "forearm_L"))
    m.add(barrel(profile, 7).at(ARM_X, ARM_Y), IVORY, bend, limb, mirror=True, light=TOP_LIGHT, density=0.7)
    puff = ball(0.068, sides=10, rings=5).turned(rx=90).at(ARM_X, ARM_Y, 0.015)
    m.add(puff, p.VERMILION, "arm_L", slashed, mirror=True, light=TOP_LIGHT, density=0.7)
    palm = [(0, 0, -0.01, 0.018), (0, 0, 0.04, 0.046), (0, 0.008, 0.09, 0.034), (0, 0.03, 0.125, 0)]
    hand = sweep(palm, 6, flat=0.7).at(ARM_X, ARM_Y, WRIST)
    m.add(hand, IVORY, "forearm_L", fingers, mirror=True, light=TOP_LIGHT, ink=0.01, density=0.9)


def _anchor(m: Model) -> None:
    """Her sceptre, carried flukes up."""
    shank = lathe([(0, -0.27), (0.019, -0.26), (0.021, 0.29), (0.04, 0.33), (0, 0.4)], 6)
    bow = [(0, 0.32, 0, 0.032), (0, 0.31, 0.06, 0.029), (0, 0.275, 0.115, 0.025), (0, 0.225, 0.148, 0.02)]
    arm = sweep([*bow, (0, 0.222, 0.149, 0.055), (0, 0.12, 0.155, 0)], sides=6, flat=0.6)
    stock = barrel([(0, -0.095), (0.024, -0.08), (0.017, 0), (0.024, 0.08), (0, 0.095)], 5).at(y=-0.17)
    ring = hoop(0.038, 0.012, 10, 3).turned(rz=90).at(y=-0.3)
    for shape in (shank, arm, arm.turned(ry=180), stock, ring):
        placed = shape.at(-ARM_X, ARM_Y, WRIST + 0.04)
        m.add(placed, p.GILT, "anchor", gloss=22, density=0.5, light=(0.6, 0.7, 0.4))
