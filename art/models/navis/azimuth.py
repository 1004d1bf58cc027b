"""Azimuth, the stargazer: an astrolabe for a head, carried low on a long, stooped, star-stitched coat."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.forms import curved
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, lathe, sweep
from ..kit.space import Array, ramp
from . import azimuth_arms, azimuth_clips, azimuth_head
from .azimuth_arms import MIDNIGHT, twinkle

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.19, 0.62, 0.13, 0.29
SPINE = chain(1, "hem", (0.04, 0.34, "hips"), (0.42, 0.62, "chest"))
# A constellation for each side of the coat: degrees from the front, height, and the star's size.
STARS = ((34, 0.4, 0.034), (42, 0.19, 0.058), (76, 0.33, 0.044), (98, 0.16, 0.04), (124, 0.37, 0.056))
TRAIN_STARS = ((142, 0.17, 0.05), (180, 0.3, 0.045))


def build() -> Model:
    m = Model(704, clips=azimuth_clips.clips(), attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("hips", "root", (0, 0.33, -0.08))
    m.rig.bone("hem", "root", (0, 0.04, 0))
    m.rig.bone("chest", "hips", (0, 0.52, -0.12))
    m.rig.pair("arm_L", "chest", (ARM_X, ARM_Y, -0.02), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("foot_L", "root", (0.085, 0.02, 0.1))
    for add in (azimuth_head.add, _coat, _cape, _slippers, _sleeves, azimuth_arms.add):
        add(m)
    return m


def _stooped(shape: Shape) -> Shape:
    """An upright shape, bowed backward at the waist and curled over at the shoulders."""

    def bow(x: Array, y: Array, z: Array) -> tuple[float, Array, Array]:
        curl = np.radians(62) * ramp(y, 0.5, 0.95)
        spine = -0.13 * ramp(y, 0.05, 0.55) + 0.24 * ramp(y, 0.58, 1.02)
        train = 0.17 * ramp(y, 0.36, 0) * ramp(z, 0.05, -0.25)
        return 0, -z * np.sin(curl) - 0.05 * ramp(y, 0.75, 1), spine - train + z * (np.cos(curl) - 1)

    return shape.bent(bow)


def _coat(m: Model) -> None:
    def stitched(c: Canvas) -> None:
        c.light(c.round < 140)
        c.shade((np.abs(cell(c.round - 60, 52)) < (0.3 - c.y) * 22) | (c.y > 0.52))
        arc = np.radians(c.round) * 0.22
        stars = [(np.radians(bearing) * 0.22, y, size) for bearing, y, size in (*STARS, *TRAIN_STARS)]
        for a, b in zip(stars, stars[1:], strict=False):
            dashes = stripes(np.hypot(arc - a[0], c.y - a[1]), 0.026, 0.55)
            c.fill(p.plain(0xC0A6E2), stroke(arc, c.y, [a[:2], b[:2]], 0.0045) & dashes)
        for index, (across, y, size) in enumerate(stars):
            c.fill(p.FLAME if index % 2 else p.GLOW, twinkle(arc - across, c.y - y, size))
        c.fill(p.GILT, (c.y < 0.088) | (arc < 0.042))
        c.fill(p.VIOLET, (c.y < 0.072) | (arc < 0.028))
        c.fill(p.GILT, oval(arc, cell(c.y, 0.1), (0, 0), 0.016) & (c.y > 0.15))

    profile = curved([(0.25, 0.03), (0.205, 0.16), (0.165, 0.34), (0.16, 0.52), (0.15, 0.68)], 8)
    m.add(_stooped(lathe([(0, 0.05), *profile], 20)), MIDNIGHT, SPINE, stitched, density=1.1)


def _cape(m: Model) -> None:
    def phases(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.1)
        arc = np.radians(cell(c.angle, 45)) * 0.21
        moon = oval(arc, c.y, (0, 0.68), 0.034) & ~oval(arc, c.y, (0.018, 0.688), 0.029)
        c.fill(p.GLOW, moon)
        c.fill(p.GILT, band(c.y, 0.597, 0.014))
        c.shade(stripes(c.angle - 22.5, 45, 0.07) & (c.y > 0.615))

    profile = curved([(0.232, 0.58), (0.215, 0.68), (0.178, 0.79), (0.115, 0.88), (0.05, 0.93)], 7)
    cape = lathe([(0.14, 0.6), *profile], 16)
    cape = cape.bent(lambda x, y, z: (0, -0.018 * np.cos(8 * np.arctan2(x, z)) * ramp(y, 0.66, 0.58), 0))
    m.add(_stooped(cape), p.VIOLET, "chest", phases, light=TOP_LIGHT)

    def chart(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(p.VERMILION, band(c.y, 0.12, 0.012))
        c.fill(p.SLATE, (c.y > 0.199) & stripes(c.radius, 0.02, 0.4))

    # Charts that he has put in his pocket and forgotten.
    roll = lathe([(0.026, -0.02), (0.034, 0.2), (0, 0.2)], 6)
    rolls = m.add(
        roll.turned(-52, 0, 14).at(-0.06, 0.36, -0.24), p.CREAM, "hips", chart, ink=0.009, density=0.7
    )
    rolls.again(roll.turned(-40, 0, -16).at(0.05, 0.39, -0.25))


def _slippers(m: Model) -> None:
    path = [
        (0.03, 0.04, 0.03),
        (0.036, 0.16, 0.042),
        (0.032, 0.27, 0.036),
        (0.05, 0.335, 0.018),
        (0.095, 0.35, 0),
    ]
    slipper = sweep([(0, *point) for point in path], flat=1.25).turned(ry=10).at(x=0.06)
    m.add(slipper, p.VERMILION, "foot_L", mirror=True, light=TOP_LIGHT, gloss=18, ink=0.01, density=0.5)
    bobble = ball(0.02, sides=5, rings=3).at(0, 0.095, 0.35).turned(ry=10).at(x=0.06)
    m.add(bobble, p.GILT, "foot_L", mirror=True, ink=0.007, density=0.4)


def _sleeves(m: Model) -> None:
    def sleeve(c: Canvas) -> None:
        c.fill(p.GLOW, twinkle(cell(c.u * 4 - 0.5, 1) * 0.09, c.z - 0.16, 0.032))
        c.fill(p.GILT, c.z > 0.218)
        c.fill(p.VIOLET, c.z > 0.234)
        c.fill(p.LINE, c.v > 0.86)

    profile = [
        (0, -0.07),
        (0.05, -0.04),
        (0.052, 0.05),
        (0.05, ELBOW),
        (0.064, 0.21),
        (0.084, 0.28),
        (0, 0.27),
    ]
    bend = chain(2, "arm_L", (0.07, 0.19, "forearm_L"))
    m.add(barrel(profile, 10).at(ARM_X, ARM_Y), MIDNIGHT, bend, sleeve, mirror=True, light=TOP_LIGHT)
