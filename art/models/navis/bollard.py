"""Bollard, the diving bell: one porthole eye, four crab legs and a winch for each shoulder."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.motifs import twisted
from ..kit.shapes import barrel, hoop, lathe, sweep
from ..kit.space import ramp, spline
from . import bollard_arms, bollard_clips, bollard_face
from . import expressions as e
from .bollard_face import SEAM

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.32, 0.5, 0.12, 0.22
# Each pair of legs, and its bearing from the front.
LEGS = {"fore_L": 56, "hind_L": 128}


def build() -> Model:
    clips = trailed(bollard_clips.clips(), hatch=0.03, winch_L=0.06, winch_R=0.06)
    m = Model(704, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("bell", "root", (0, 0.26, 0))
    m.rig.bone("hatch", "bell", (0, 0.81, -0.1))
    e.add_bones(m, "bell", (0, 0.42, 0))
    m.rig.pair("winch_L", "bell", (ARM_X, ARM_Y, 0))
    m.rig.pair("arm_L", "bell", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("claw_L", "forearm_L", (ARM_X, ARM_Y, WRIST))
    m.rig.bone("breech", "forearm_R", (-ARM_X, ARM_Y, ELBOW))
    for leg, bearing in LEGS.items():
        m.rig.pair(leg, "root", (0.15 * np.sin(np.radians(bearing)), 0.2, 0.15 * np.cos(np.radians(bearing))))
    for add in (_bell, _hatch, bollard_face.add_porthole, _tanks, _legs, _winches, bollard_arms.add):
        add(m)
    return m


def _bell(m: Model) -> None:
    def plates(c: Canvas, mood: str = e.CALM) -> None:
        arc = np.radians(c.round) * 0.25
        ripple = 0.014 * np.sin(np.radians(c.angle * 9)) + 0.01 * np.sin(np.radians(c.angle * 4))
        c.light(c.round < 70)
        c.fill(p.VERDIGRIS, c.y < 0.29 + (0.085 + ripple) * ramp(c.round, 25, 50))
        c.fill(p.VERDIGRIS, oval(cell(c.angle, 40), c.y, (10, 0.412), 2.6, 0.011) & (c.round > 45))
        seams = (band(c.round, 62, 1.1) | band(c.round, 125, 1.1)) & (c.y > 0.39)
        c.fill(SEAM, band(c.y, 0.69, 0.005) | seams)
        c.glint(
            stroke(arc, c.y, [(0.22, 0.73), (0.33, 0.73)], 0.014) | oval(arc, c.y, (0.4, 0.73), 0.018, 0.013)
        )
        for drop, paint in ((0.005, SEAM), (0, p.GILT)):
            c.fill(paint, oval(cell(c.angle, 15), c.y, (0, 0.662 - drop), 2.7, 0.0105))
        bollard_face.mouth(c, mood)

    def rim(c: Canvas) -> None:
        c.light(c.round < 105)
        c.glint(band(c.y, 0.292, 0.005) & band(c.round, 45, 28))
        c.fill(SEAM, oval(cell(c.angle, 18), c.y, (0, 0.262), 2, 0.011))

    flank = [(0.305, 0.3), (0.264, 0.37), (0.246, 0.45), (0.236, 0.6), (0.21, 0.7), (0.162, 0.768)]
    dome = lathe([*flank, (0.06, 0.812)], 28)
    m.add(dome, p.COPPER, "bell", plates, density=1.1)
    e.add_plates(m, dome, np.s_[:3, 10:19], p.COPPER, plates, 1.1)
    lip = [(0.15, 0.24), (0.322, 0.235), (0.327, 0.283), (0.298, 0.303)]
    m.add(lathe(lip, 28), p.GILT, "bell", rim, density=0.8)
    m.add(lathe([(0, 0.155), (0.15, 0.165), (0.2, 0.25)], 8), p.INK, "bell", density=0.2, ink=0)


def _hatch(m: Model) -> None:
    """The hatch is a mooring post, with its line still made fast."""

    def post(c: Canvas) -> None:
        c.fill(p.VERMILION, c.y > 0.835)
        c.fill(p.CREAM, (c.y > 0.86) & band(c.radius, 0.05, 0.012))
        c.glint(band(c.y, 0.866, 0.008) & band(c.round, 45, 24))

    profile = [(0.06, 0.745), (0.052, 0.83), (0.098, 0.845), (0.098, 0.87), (0.06, 0.895)]
    m.add(lathe([*profile, (0, 0.902)], 16).at(0, 0.05, -0.02), p.INK, "hatch", post)
    line = hoop(0.085, 0.026, 12, 4).at(0, 0.828, -0.02)
    m.add(line, p.ROPE, "hatch", lambda c: c.fill(p.BRASS, stripes(c.u * 12 + c.v, 1, 0.26)), ink=0.008)


def _tanks(m: Model) -> None:
    def tank(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.y, 0.2, 0.025))
        c.fill(p.INK, band(c.y, 0.07, 0.012))
        c.fill(p.GILT, c.y > 0.285)

    profile = [
        (0, 0),
        (0.066, 0.02),
        (0.066, 0.235),
        (0.05, 0.268),
        (0.025, 0.285),
        (0.032, 0.325),
        (0, 0.33),
    ]
    shape = lathe(profile, 8).turned(rx=6).at(0.075, 0.39, -0.305)
    m.add(shape, p.CREAM, "bell", tank, mirror=True, light=(1, 0.6, 0), density=0.7)


def _legs(m: Model) -> None:
    def armour(c: Canvas) -> None:
        c.fill(p.LINE, band(c.y, 0.075 + 0.02 * np.abs(cell(c.u * 3, 1)), 0.012))
        c.fill(p.CREAM, c.y < 0.07 + 0.02 * np.abs(cell(c.u * 3, 1)))
        c.glint(band(c.x, 0.012, 0.01) & band(c.y, 0.15, 0.035) & (c.z > 0.4))

    shin = [(0.245, 0.35, 0.044), (0.17, 0.405, 0.062), (0.08, 0.415, 0.044), (0, 0.38, 0)]
    shell = sweep([(0, 0.262, 0.318, 0), *((0, *point) for point in spline(shin, 7))], sides=8)
    thigh = sweep([(0, 0.18, 0.1, 0.036), (0, 0.15, 0.26, 0.032), (0, 0.2, 0.38, 0.03)], sides=4)
    for bone, bearing in LEGS.items():
        m.add(shell.turned(ry=bearing), p.COPPER, bone, armour, mirror=True, light=(0.3, 0.9, 0.4))
        m.add(thigh.turned(ry=bearing), p.INK, bone, mirror=True, density=0.3)


def _winches(m: Model) -> None:
    def drum(c: Canvas) -> None:
        c.fill(p.ROPE, band(c.y, 0, 0.036))
        c.fill(p.BRASS, band(c.y, 0, 0.036) & stripes(c.y, 0.022, 0.3))
        face = c.y > 0.058
        c.light(face)
        c.fill(p.LINE, face & oval(cell(c.angle, 72), c.radius, (0, 0.056), 21, 0.018))
        c.fill(p.GILT, face & (c.radius < 0.027))

    def boom(c: Canvas) -> None:
        c.fill(p.GILT, c.z > 0.19)
        c.fill(p.INK, c.z < 0.125)
        c.glint(band(c.side, 0.02, 0.007) & band(c.z, 0.16, 0.025))

    spool = [(0.095, -0.09), (0.095, -0.04), (0.074, -0.036), (0.074, 0.036), (0.095, 0.04), (0.092, 0.058)]
    shape = lathe([*spool, (0, 0.072)], 12).turned(rz=-90).at(ARM_X, ARM_Y)
    m.add(shape, p.VERDIGRIS, "winch_L", drum, mirror=True, light=(0.5, 1, 0.3), ink=0.01)
    profile = [(0.03, 0.03), (0.032, 0.12), (0.054, 0.135), (0.058, 0.215), (0, 0.22)]
    bend = chain(2, "arm_L", (0.06, 0.125, "forearm_L"))
    m.add(barrel(profile, 8).at(ARM_X, ARM_Y), p.COPPER, bend, boom, mirror=True, light=TOP_LIGHT)
    cable = sweep([(0, 0, 0.19, 0.012), (0, 0, 0.215, 0.012)], sides=4).at(ARM_X, ARM_Y)
    paid_out = chain(2, "forearm_L", (0.195, 0.21, "claw_L"))
    m.add(cable, p.ROPE, paid_out, twisted(5), mirror=True, ink=0.007)
