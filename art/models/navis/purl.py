"""Purl, the net mender: a sea otter in a gansey, who keeps her ball of twine on the tip of her tail."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import purl_arms, purl_clips, purl_head
from .purl_arms import TWINE
from .purl_head import FUR, PAD

WOOL = p.Paint(0x3567C4, 0x27418F, 0x7FA8EC)
# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.17, 0.565, 0.11, 0.225
BALL = (0, 0.545, -0.545)
SPINE = chain(1, "hips", (0.3, 0.55, "chest"))


def build() -> Model:
    clips = trailed(purl_clips.clips(), knot=0.07, tail=0.04, tail_tip=0.08, ball=0.08)
    m = Model(704, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("hips", "root", (0, 0.2, 0))
    m.rig.bone("chest", "hips", (0, 0.42, 0))
    m.rig.bone("head", "chest", (0, 0.69, 0.01), aimed=True)
    m.rig.bone("tail", "hips", (0, 0.16, -0.12), aimed=True)
    m.rig.bone("tail_tip", "tail", (0, 0.15, -0.42))
    m.rig.bone("ball", "tail_tip", BALL)
    m.rig.pair("arm_L", "chest", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("foot_L", "root", (0.12, 0.03, 0))
    for add in (purl_head.add, _gansey, _haunches, _tail, _arms, purl_arms.add):
        add(m)
    return m


def ribbed(c: Canvas, count: int = 16) -> None:
    """The welt at a cuff, a collar or a hem."""
    c.light(c.normal[..., 1] > -0.5)
    c.shade(stripes(c.u * count, 1, 0.3))


def _gansey(m: Model) -> None:
    def knit(c: Canvas) -> None:
        c.light((c.round < 125) & (c.y < 0.615))
        # A yoke of diamonds, which stand for a net's meshes, over rows of cables.
        across = np.abs(cell(c.angle, 36)) / 18
        diamond = across + np.abs(c.y - 0.49) / 0.056
        c.fill(p.CREAM, band(diamond, 0.84, 0.19) & band(c.y, 0.49, 0.058))
        c.fill(p.VERMILION, diamond < 0.36)
        c.fill(p.CREAM, band(np.abs(c.y - 0.49), 0.073, 0.006))
        stitch = stripes(c.y - 0.045 * across, 0.034, 0.36) & (across < 0.52)
        c.glint(stitch & band(c.y, 0.352, 0.05))
        c.shade(band(across, 1, 0.1) & (c.y < 0.405))
        c.fill(p.CREAM, c.y < 0.292)
        c.shade((c.y < 0.292) & stripes(c.angle, 12, 0.32))

    profile = [(0.17, 0.25), (0.216, 0.24), (0.216, 0.29), (0.214, 0.32), (0.196, 0.41), (0.176, 0.5)]
    m.add(lathe([*profile, (0.155, 0.59), (0.1, 0.66)], 18), WOOL, SPINE, knit, density=1.15)
    m.add(hoop(0.122, 0.04, 12, 4).at(0, 0.655, 0.005), WOOL, "chest", lambda c: ribbed(c, 22), density=0.6)


def _haunches(m: Model) -> None:
    def flipper(c: Canvas) -> None:
        c.light(c.normal[..., 1] > 0)
        c.fill(p.LINE, band(c.side - 0.15 * c.z, 0, 0.005) & (c.z > 0.12))

    belly = spun([(0, 0.055), (0.13, 0.075), (0.195, 0.16), (0.2, 0.27)], 5, 14)
    m.add(belly, FUR, "hips", lambda c: c.light((c.round < 110) & band(c.y, 0.15, 0.065)), density=0.5)
    leg = sweep([(0.12, 0.025, 0, 0.042), (0.122, 0.09, 0, 0.06), (0.11, 0.2, 0, 0.085)], sides=7)
    m.add(leg, FUR, chain(1, "foot_L", (0.04, 0.17, "hips")), mirror=True, density=0.4)
    stations = [(-0.06, 0), (-0.03, 0.042), (0.07, 0.058), (0.18, 0.088), (0.225, 0.066), (0.24, 0)]
    foot = sweep([(0, 0, z, half) for z, half in stations]).scaled(y=0.42)
    m.add(foot.at(0.12, 0.032), PAD, "foot_L", flipper, mirror=True, light=TOP_LIGHT, density=0.7)


def _tail(m: Model) -> None:
    def sleek(c: Canvas) -> None:
        c.light(c.normal[..., 1] - 0.5 * c.normal[..., 2] > -0.25)
        c.glint(band(np.abs(c.normal[..., 0]), 0.55, 0.1) & (c.normal[..., 1] > 0) & band(c.v, 0.36, 0.16))
        c.fill(PAD, c.v + 0.12 * np.abs(cell(c.u * 6, 1)) > 0.78)

    def wound(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.3)
        lay = np.where(np.abs(c.y + 0.5 * c.z) < 0.036, c.y + 0.5 * c.z, c.z - 0.5 * c.y)
        c.fill(p.plain(0x1F5866), stripes(lay - 0.012, 0.024, 0.28))

    path = [(0.19, -0.08, 0.105), (0.12, -0.27, 0.092), (0.135, -0.43, 0.076), (0.26, -0.54, 0.056)]
    tail = sweep([(0, *point) for point in (*path, (0.39, -0.55, 0.032), (0.47, -0.54, 0))], 10, 8, 1.15)
    bend = chain(2, "tail_tip", (-0.5, -0.34, "tail"), (-0.22, -0.08, "hips"))
    m.add(tail, FUR, bend, sleek, density=0.6)
    m.add(ball(0.088, sides=10, rings=6).at(*BALL), TWINE, "ball", wound, density=0.9)


def _arms(m: Model) -> None:
    def sleeve(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.z, 0.05, 0.006) | (c.z > 0.158))
        c.fill(p.VERMILION, oval(cell(c.u * 8, 1), c.z, (0, 0.078), 0.24, 0.011))
        c.fill(p.CREAM, band(c.z, 0.106, 0.006))
        c.shade((c.z > 0.158) & stripes(c.u * 12, 1, 0.3))

    def paw(c: Canvas) -> None:
        c.fill(p.LINE, band(np.abs(c.y), 0.016, 0.004) & (c.z > 0.062))

    profile = [(0, -0.06), (0.056, -0.03), (0.062, 0.04), (0.054, ELBOW), (0.052, 0.155), (0.064, 0.165)]
    bend = chain(2, "arm_L", (0.06, 0.16, "forearm_L"))
    shape = barrel([*profile, (0.062, 0.21), (0, 0.21)], 8).at(ARM_X, ARM_Y)
    m.add(shape, WOOL, bend, sleeve, mirror=True, light=TOP_LIGHT)
    mitt = barrel([(0.036, -0.02), (0.053, 0.03), (0.046, 0.075), (0, 0.098)], 8)
    mitt = mitt.bent(lambda x, y, z: (0, 0.2 * y * ramp(z, 0, 0.06), 0)).at(ARM_X, ARM_Y, WRIST)
    m.add(mitt, FUR, "forearm_L", paw, mirror=True, light=TOP_LIGHT, ink=0.01)
