"""Bollard, the diving bell: one porthole eye, four crab legs and a winch for each shoulder."""

import numpy as np

from . import bollard_arms, bollard_clips
from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes, stroke
from .kit.model import TOP_LIGHT, Model, chain
from .kit.shapes import Shape, barrel, grid, hoop, lathe, sweep
from .kit.space import rotation
from .motifs import twisted

COPPER = p.Paint(0xD9773F, 0x9C4A40, 0xFFC896)
SEAM = p.Paint(0x8F4630, 0x66323A, 0x8F4630)
# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST, KNUCKLE = 0.305, 0.44, 0.12, 0.22, 0.275
EYE = (0, 0.545, 0.155)
# Each pair of legs, and its bearing from the front.
LEGS = {"fore_L": 56, "hind_L": 128}


def build() -> Model:
    m = Model(clips=bollard_clips.clips(), attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("bell", "root", (0, 0.26, 0))
    m.rig.bone("hatch", "bell", (0, 0.76, -0.1))
    for name in ("eye", "lid", "lower_lid"):
        m.rig.bone(name, "bell", EYE)
    m.rig.pair("winch_L", "bell", (ARM_X, ARM_Y, 0))
    m.rig.pair("arm_L", "bell", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("claw_L", "forearm_L", (ARM_X, ARM_Y, WRIST))
    m.rig.bone("breech", "forearm_R", (-ARM_X, ARM_Y, ELBOW))
    for leg, bearing in LEGS.items():
        m.rig.pair(leg, "root", (0.15 * np.sin(np.radians(bearing)), 0.2, 0.15 * np.cos(np.radians(bearing))))
    for add in (_bell, _hatch, _porthole, _tanks, _legs, _winches, bollard_arms.add):
        add(m)
    return m


def _bell(m: Model) -> None:
    def plates(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.25
        tide_line = 0.355 + 0.014 * np.sin(np.radians(c.angle * 9)) + 0.01 * np.sin(np.radians(c.angle * 4))
        c.fill(p.VERDIGRIS, c.y < tide_line)
        c.fill(p.VERDIGRIS, oval(cell(c.angle, 40), c.y, (10, 0.392), 2.6, 0.011))
        c.fill(
            SEAM, band(c.y, 0.64, 0.005) | ((band(c.round, 62, 1.1) | band(c.round, 125, 1.1)) & (c.y > 0.36))
        )
        c.glint(
            stroke(arc, c.y, [(0.19, 0.68), (0.31, 0.68)], 0.014) | oval(arc, c.y, (0.38, 0.68), 0.018, 0.013)
        )
        for drop, paint in ((0.005, SEAM), (0, p.GILT)):
            c.fill(paint, oval(cell(c.angle, 15), c.y, (0, 0.612 - drop), 2.7, 0.0105))
        c.shade(c.y < 0.325)

    def rim(c: Canvas) -> None:
        c.light(c.round < 105)
        c.glint(band(c.y, 0.298, 0.006) & band(c.round, 45, 28))
        c.fill(p.LINE, oval(cell(c.angle, 18), c.y, (0, 0.268), 2.2, 0.011))

    dome = [
        (0.268, 0.3),
        (0.244, 0.37),
        (0.236, 0.47),
        (0.228, 0.57),
        (0.2, 0.66),
        (0.15, 0.725),
        (0.09, 0.755),
    ]
    m.add(lathe([*dome, (0, 0.76)], 20), COPPER, "bell", plates, density=1.1)
    lip = [(0.15, 0.24), (0.288, 0.235), (0.293, 0.29), (0.262, 0.31)]
    m.add(lathe(lip, 20), p.BRASS, "bell", rim, density=0.8)
    m.add(lathe([(0, 0.14), (0.15, 0.16), (0.2, 0.25)], 8), p.INK, "bell", density=0.2)


def _hatch(m: Model) -> None:
    """The hatch is a mooring post, with its line still made fast."""

    def post(c: Canvas) -> None:
        c.fill(p.VERMILION, c.y > 0.835)
        c.fill(p.CREAM, (c.y > 0.86) & band(c.radius, 0.05, 0.012))
        c.glint(band(c.y, 0.866, 0.008) & band(c.round, 45, 24))

    profile = [(0.06, 0.745), (0.052, 0.83), (0.098, 0.845), (0.098, 0.87), (0.06, 0.895)]
    m.add(lathe([*profile, (0, 0.902)], 12).at(z=-0.02), p.INK, "hatch", post)
    line = hoop(0.085, 0.026, 12, 4).at(0, 0.778, -0.02)
    m.add(line, p.ROPE, "hatch", lambda c: c.fill(p.BRASS, stripes(c.u * 12 + c.v, 1, 0.26)), ink=0.008)


def _porthole(m: Model) -> None:
    def set_in(shape: Shape) -> Shape:
        # Tipped up to meet the high camera.
        return shape.turned(rx=-16).at(*EYE)

    def frame(c: Canvas) -> None:
        c.light(c.y > -0.09)
        c.glint(band(c.z, 0.094, 0.006) & (c.y > 0.07))
        c.fill(p.LINE, (c.z > 0.08) & (np.hypot(c.x, c.y) < 0.124))
        spoke = cell(np.degrees(np.arctan2(c.x, c.y)), 36)
        c.fill(SEAM, (c.z > 0.09) & oval(spoke, np.hypot(c.x, c.y), (0, 0.145), 4, 0.01))

    def eye(c: Canvas) -> None:
        front = c.z > 0
        c.fill(p.GLOW, front & oval(c.x, c.y, (0, 0.008), 0.104))
        for radius, paint in ((0.068, p.LINE), (0.06, p.plain(0x3FA796)), (0.04, p.LINE)):
            c.fill(paint, front & oval(c.x, c.y, (0, 0), radius))
        c.fill(p.WHITE, front & oval(c.x, c.y, (-0.026, 0.022), 0.017))

    def shutter(c: Canvas) -> None:
        c.fill(SEAM, band(c.v, 0.28, 0.02))
        c.fill(p.LINE, c.v < 0.08)

    collar = [(0.165, -0.03), (0.165, 0.06), (0.176, 0.066), (0.168, 0.098), (0.128, 0.104), (0.11, 0.07)]
    m.add(set_in(barrel(collar, 16)), p.GILT, "bell", frame)
    arc = np.radians(np.linspace(0, 90, 6))
    quarter = np.stack([np.cos(arc), np.sin(arc)], -1)
    m.add(set_in(barrel(quarter * 0.14, 14)), p.plain(0xA5E5CC), "eye", eye, ink=0, density=1.2)
    # Only the front half of each lid is needed; the rest would never leave the bell.
    points = lathe(quarter * 0.148, 16).points[:, 3:14]
    # Rolled back toward its corners, the edge frowns; left level, it looks mournful from above.
    lid = grid(np.array([[rotation(-150 * abs(point[0])) @ point for point in row] for row in points]))
    m.add(set_in(lid), COPPER, "lid", shutter, ink=0, density=0.7).again(
        set_in(grid(points * 0.99).turned(rz=180)), "lower_lid"
    )


def _tanks(m: Model) -> None:
    def tank(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.y, 0.2, 0.025))
        c.fill(p.INK, band(c.y, 0.07, 0.012))
        c.fill(p.GILT, c.y > 0.285)

    profile = [(0, 0), (0.066, 0.02), (0.066, 0.24), (0.025, 0.285), (0.032, 0.325), (0, 0.33)]
    shape = lathe(profile, 8).turned(rx=6).at(0.075, 0.33, -0.295)
    m.add(shape, p.CREAM, "bell", tank, mirror=True, light=(1, 0.6, 0), density=0.7)


def _legs(m: Model) -> None:
    def armour(c: Canvas) -> None:
        c.fill(p.LINE, band(c.y, 0.075 + 0.02 * np.abs(cell(c.u * 3, 1)), 0.012))
        c.fill(p.CREAM, c.y < 0.07 + 0.02 * np.abs(cell(c.u * 3, 1)))
        c.glint(band(c.x, 0.012, 0.01) & band(c.y, 0.15, 0.035) & (c.z > 0.36))

    shin = [(0.265, 0.335, 0), (0.225, 0.36, 0.04), (0.155, 0.385, 0.055), (0.07, 0.385, 0.04), (0, 0.35, 0)]
    shell = sweep([(0, y, z, radius) for y, z, radius in shin], sides=7)
    thigh = sweep([(0, 0.18, 0.1, 0.034), (0, 0.15, 0.25, 0.03), (0, 0.2, 0.36, 0.028)], sides=5)
    for bone, bearing in LEGS.items():
        m.add(shell.turned(ry=bearing), COPPER, bone, armour, mirror=True, light=(0.3, 0.9, 0.4))
        m.add(thigh.turned(ry=bearing), p.INK, bone, mirror=True, density=0.3)


def _winches(m: Model) -> None:
    def drum(c: Canvas) -> None:
        c.fill(p.ROPE, band(c.y, 0, 0.036))
        c.fill(p.BRASS, band(c.y, 0, 0.036) & stripes(c.y, 0.022, 0.3))
        face = c.y > 0.055
        c.light(face)
        c.fill(p.LINE, face & oval(cell(c.angle, 72), c.radius, (0, 0.056), 21, 0.018))
        c.fill(p.GILT, face & (c.radius < 0.027))

    def boom(c: Canvas) -> None:
        c.fill(p.GILT, c.z > 0.19)
        c.fill(p.INK, c.z < 0.125)
        c.glint(band(c.side, 0.02, 0.007) & band(c.z, 0.16, 0.025))

    spool = [(0.095, -0.08), (0.095, -0.04), (0.074, -0.036), (0.074, 0.036), (0.095, 0.04), (0.092, 0.058)]
    shape = lathe([*spool, (0.03, 0.062), (0, 0.08)], 10).turned(rz=-90).at(ARM_X, ARM_Y)
    m.add(shape, p.VERDIGRIS, "winch_L", drum, mirror=True, light=(0.5, 1, 0.3), ink=0.01)
    profile = [(0.03, 0.03), (0.03, 0.1), (0.034, 0.125), (0.054, 0.135), (0.058, 0.215), (0, 0.22)]
    bend = chain(2, "arm_L", (0.06, 0.125, "forearm_L"))
    m.add(barrel(profile, 8).at(ARM_X, ARM_Y), COPPER, bend, boom, mirror=True, light=TOP_LIGHT)
    cable = sweep([(0, 0, 0.19, 0.012), (0, 0, 0.215, 0.012)], sides=4).at(ARM_X, ARM_Y)
    paid_out = chain(2, "forearm_L", (0.195, 0.21, "claw_L"))
    m.add(cable, p.ROPE, paid_out, twisted(5), mirror=True, ink=0.007)
