"""Madam Undertow: a ship's figurehead, torn off with her stem post and riding a wave."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import undertow_clips, undertow_water

IVORY = p.Paint(0xFFEBCB, 0xD9B4A4, 0xFFFFFF)
DRIFTWOOD = p.Paint(0x6E86A6, 0x4A5A86, 0xB2C2DE)
SEA_FIRE = p.plain(0x8FF0D8)
# The arms bind pointing along +Z, so their paint is lit for the pointing pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.16, 0.8, 0.17, 0.33
FACE, HALO = (0, 1.0, 0.055), (0, 0.965, -0.11)


def build() -> Model:
    m = Model(clips=undertow_clips.clips())
    m.rig.bone("hips", "root", (0, 0.52, 0))
    m.rig.bone("chest", "hips", (0, 0.62, 0))
    m.rig.bone("head", "chest", (0, 0.88, 0.03))
    m.rig.bone("hair", "head", (0, 1, -0.1))
    m.rig.bone("hair_tip", "hair", (0, 0.88, -0.3))
    m.rig.bone("halo", "chest", HALO)
    m.rig.pair("arm_L", "chest", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.bone("anchor", "forearm_R", (-ARM_X, ARM_Y, WRIST + 0.04), aimed=True)
    for add in (_head, _hair, _halo, _gown, _arms, _anchor, undertow_water.add):
        add(m)
    return m


def _face(c: Canvas, phase: int) -> None:
    """Her paint flakes in the second phase, and is gone in the third."""
    arc, across = np.radians(c.round) * 0.13, np.radians(c.angle) * 0.13
    c.light(c.round < 95)
    if phase == 2:
        flake = across - 0.012 + 0.5 * np.abs(cell(c.y, 0.06)) - 0.15 * c.y
        c.fill(DRIFTWOOD, flake > 0)
        c.fill(p.LINE, band(flake, 0, 0.004))
    if phase == 3:
        c.fill(SEA_FIRE, band(arc - 0.5 * np.abs(cell(c.y, 0.04)), 0.068, 0.005) & (c.y < 0))
    else:
        c.fill(p.CORAL, oval(arc, c.y, (0.105, -0.04), 0.026, 0.017) & ((across < 0) | (phase == 1)))
    slant = c.y - 0.28 * (arc - 0.065)
    c.fill(p.VIOLET, oval(arc, slant, (0.068, 0.028), 0.05, 0.028))
    c.fill(p.LINE, oval(arc, slant, (0.066, 0.018), 0.047, 0.031) & (slant < 0.032))
    c.fill(p.LINE, stroke(arc, slant, [(0.09, 0.026), (0.128, 0.036)], 0.006))
    white = oval(arc, slant, (0.066, 0.018), 0.039, 0.024) & (slant < 0.021)
    c.fill(p.WHITE, white)
    if phase < 3:
        c.fill(p.LINE, white & oval(arc, slant, (0.06, 0.016), 0.016, 0.02))
    if phase > 1:
        c.fill(SEA_FIRE, white & ((across > 0) | (phase == 3)))
    c.fill(p.LINE, stroke(arc, c.y, [(0.022, 0.042), (0.07, 0.076), (0.112, 0.074)], 0.0055))
    c.fill(p.VERMILION, oval(arc, c.y, (0.008, -0.074), 0.03, 0.017 + 0.004 * phase))
    c.fill(
        p.LINE, stroke(arc, c.y, [(0, -0.073), (0.02, -0.074), (0.042, -0.085 + 0.02 * (phase == 1))], 0.004)
    )


def _head(m: Model) -> None:
    profile = [(0, -0.135), (0.055, -0.118), (0.108, -0.06), (0.13, 0.01), (0.122, 0.08), (0.06, 0.13)]
    for phase, node, paint in ((1, "BODY", IVORY), (2, "PHASE_2", IVORY), (3, "PHASE_3", DRIFTWOOD)):
        # A later face is a little larger, and covers the first.
        swell = 1 if phase == 1 else 1.025
        skull = lathe(profile, 14).bent(lambda x, y, z: (0, 0, 0.035 * ramp(y, -0.03, -0.135)))
        skull = skull.scaled(swell, swell, swell).at(*FACE)
        m.add(
            skull, paint, "head", partial(_face, phase=phase), node=node, density=1.9, ink=0.01 * (phase == 1)
        )
    nose = sweep([(0, 0.025, 0.122, 0.004), (0, -0.03, 0.138, 0.015), (0, -0.044, 0.125, 0)], sides=4)
    m.add(nose.at(*FACE), IVORY, "head", ink=0.004, density=0.5)


def _hair(m: Model) -> None:
    def carved(c: Canvas) -> None:
        c.fill(p.plain(0x22566A), stripes(c.u * 6 + 0.2 * np.sin(c.v * 12), 1, 0.16))
        c.glint(band(c.v, 0.3, 0.04) & stripes(c.u * 6 - 0.5, 1, 0.5))
        c.fill(p.CREAM, c.v > 0.8 + 0.15 * np.abs(cell(c.u * 6, 1)))

    def parted(c: Canvas) -> None:
        c.fill(p.plain(0x22566A), stripes(c.angle, 24, 0.14))
        c.glint(band(c.y, 0.085, 0.01) & stripes(c.angle - 12, 24, 0.5))

    crown = lathe([(0.12, -0.03), (0.148, 0.02), (0.132, 0.08), (0.075, 0.125), (0, 0.135)], 12)
    m.add(crown.turned(rx=-46).at(*FACE).at(0, 0.022, -0.012), p.VERDIGRIS, "head", parted, light=TOP_LIGHT)
    stream = chain(2, "hair_tip", (-0.36, -0.22, "hair"), (-0.16, -0.04, "head"))
    side = [(0.1, 1.02, 0.02, 0.04), (0.14, 0.92, -0.06, 0.062), (0.15, 0.85, -0.2, 0.06)]
    side += [(0.16, 0.86, -0.35, 0.045), (0.17, 0.95, -0.4, 0.03), (0.16, 0.98, -0.33, 0)]
    middle = [(0, 1.04, -0.03, 0.08), (0, 0.98, -0.18, 0.09), (0, 0.9, -0.33, 0.075)]
    middle += [(0, 0.94, -0.47, 0.05), (0, 1.05, -0.49, 0.034), (0, 1.07, -0.41, 0)]
    for lock, paired in ((sweep(side, 11), True), (sweep(middle, 11), False)):
        m.add(lock, p.VERDIGRIS, stream, carved, mirror=paired, light=TOP_LIGHT, density=0.8)


def _halo(m: Model) -> None:
    """A ship's wheel."""

    def upright(shape: Shape) -> Shape:
        return shape.turned(rx=90).at(*HALO)

    def rim(c: Canvas) -> None:
        c.fill(p.GILT, stripes(c.angle, 45, 0.3))

    m.add(upright(hoop(0.215, 0.024, 16, 4)), p.TIMBER, "halo", rim, ink=0.009, density=0.7)
    spoke = barrel([(0.012, 0.1), (0.012, 0.245), (0.023, 0.275), (0, 0.298)], 4)
    flare = barrel([(0.02, 0.225), (0.036, 0.255), (0, 0.305)], 4).turned(ry=22.5)
    for shape, paint, node in ((spoke, p.GILT, "BODY"), (flare, SEA_FIRE, "PHASE_3")):
        part = m.add(upright(shape), paint, "halo", node=node, ink=0.008, density=0.4, light=(0, 0.3, 1))
        for bearing in range(45, 360, 45):
            part.again(upright(shape.turned(ry=bearing)))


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

    profile = [(0.08, 0.58), (0.085, 0.64), (0.135, 0.73), (0.138, 0.785), (0.048, 0.835), (0.04, 0.92)]
    torso = lathe(profile, 12).bent(lambda x, y, z: (0, 0, -0.12 * z + 0.03 * ramp(y, 0.6, 0.74)))
    m.add(torso, p.VERMILION, chain(1, "hips", (0.58, 0.7, "chest")), bodice, density=1.2, gloss=10)
    # The skirt runs into the stem post, which ends in a scroll.
    skirt = [
        (0.62, 0, 0.075),
        (0.54, -0.01, 0.135),
        (0.44, -0.08, 0.145),
        (0.33, -0.2, 0.11),
        (0.25, -0.33, 0.07),
    ]
    scroll = [(0.29, -0.47, 0.052), (0.41, -0.49, 0.044), (0.45, -0.39, 0.038), (0.38, -0.35, 0)]
    stem = sweep([(0, y, z, radius) for y, z, radius in skirt + scroll], 17, 8)
    m.add(stem, p.VERMILION, "hips", drapery, light=(0, 0.8, 0.6))


def _arms(m: Model) -> None:
    def limb(c: Canvas) -> None:
        c.fill(p.LINE, band(c.z, ELBOW, 0.005))
        c.fill(p.GILT, band(c.z, WRIST - 0.03, 0.022))

    def slashed(c: Canvas) -> None:
        c.fill(p.GILT, stripes(c.angle, 60, 0.25))

    profile = [(0.034, 0), (0.03, 0.12), (0.028, ELBOW), (0.032, 0.22), (0.03, 0.32), (0.018, WRIST)]
    bend = chain(2, "arm_L", (0.12, 0.22, "forearm_L"))
    m.add(barrel(profile, 6).at(ARM_X, ARM_Y), IVORY, bend, limb, mirror=True, light=TOP_LIGHT, ink=0.01)
    puff = ball(0.066, sides=8, rings=4).turned(rx=90).at(ARM_X, ARM_Y, 0.015)
    m.add(puff, p.VERMILION, "arm_L", slashed, mirror=True, light=TOP_LIGHT, density=0.7)
    hand = sweep(
        [(0, 0, 0.32, 0.018), (0, 0, 0.37, 0.042), (0, 0.012, 0.42, 0.03), (0, 0.035, 0.45, 0)], flat=0.6
    )
    m.add(hand.at(ARM_X, ARM_Y), IVORY, "forearm_L", mirror=True, light=TOP_LIGHT, ink=0.009, density=0.5)


def _anchor(m: Model) -> None:
    """Her sceptre, carried flukes up."""
    shank = lathe([(0, -0.27), (0.018, -0.26), (0.018, 0.3), (0.034, 0.33), (0, 0.4)], 5)
    fluke = [(0, 0.32, 0, 0.028), (0, 0.3, 0.085, 0.025), (0, 0.235, 0.14, 0.02), (0, 0.228, 0.143, 0.048)]
    arm = sweep([*fluke, (0, 0.14, 0.15, 0)], sides=4, flat=0.7)
    stock = barrel([(0, -0.09), (0.022, -0.08), (0.022, 0.08), (0, 0.09)], 4).at(y=-0.17)
    ring = hoop(0.036, 0.012, 8, 3).turned(rz=90).at(y=-0.3)
    for shape in (shank, arm, arm.turned(ry=180), stock, ring):
        placed = shape.at(-ARM_X, ARM_Y, WRIST + 0.04)
        m.add(placed, p.GILT, "anchor", ink=0.01, gloss=22, density=0.5, light=(0.8, 0.6, 0.3))
