"""Egret, the wading-bird duellist: stilt legs, a cloak, a brass bill and a wing that folds into a sabre."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, cell, stripes
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, grid, lathe, sweep
from ..kit.space import Array, ramp, spline
from . import egret_arms, egret_clips, egret_head
from .egret_arms import PLUMAGE, dipped, feather

# The wings bind pointing along +Z, so their paint is lit for the thrust.
ARM_X, ARM_Y, ELBOW, WRIST = 0.165, 0.705, 0.15, 0.28
# High enough for the widest appendage to clear the blade.
MOUNT = 0.118
LEG_X, HOCK = 0.085, (0.29, -0.1)


def build() -> Model:
    clips = trailed(egret_clips.clips(), crest=0.06, tail=0.05, sash=0.09)
    m = Model(704, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y + MOUNT, WRIST)))
    m.rig.bone("hips", "root", (0, 0.57, 0))
    m.rig.bone("neck", "hips", (0, 0.81, 0.07))
    m.rig.bone("head", "neck", (0, 1.04, 0.04), aimed=True)
    m.rig.bone("tail", "hips", (0, 0.57, -0.13))
    m.rig.bone("sash", "hips", (0, 0.8, -0.06))
    m.rig.pair("arm_L", "hips", (ARM_X, ARM_Y, 0.01), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("thigh_L", "hips", (LEG_X, 0.56, 0))
    m.rig.pair("shin_L", "thigh_L", (LEG_X, *HOCK))
    m.rig.pair("foot_L", "root", (LEG_X, 0.03, 0))
    m.rig.legs = [(f"thigh_{side}", f"shin_{side}", f"foot_{side}") for side in "LR"]
    for add in (egret_head.add, _body, _tail, _cloak, _legs, _wings, egret_arms.add):
        add(m)
    return m


def _leaning(shape: Shape) -> Shape:
    return shape.turned(rx=20).scaled(1.04, 0.97, 1.08).at(0, 0.655, 0.01)


def _body(m: Model) -> None:
    def breast(c: Canvas) -> None:
        c.light((c.round < 135) & (c.y > -0.11))
        for y, shift in ((-0.11, 0), (0.085, 0)):
            c.fill(p.STEEL, band(c.y - y - 0.00012 * cell(c.angle + shift, 30) ** 2, 0, 0.004))
        across = np.abs(c.y - 0.005 - 0.22 * c.x + 0.1 * c.z)
        for half, paint in ((0.066, p.LINE), (0.057, p.GILT), (0.044, p.VERDIGRIS)):
            c.fill(paint, across < half)

    def mantle(c: Canvas) -> None:
        c.light(c.round < 130)
        c.shade(stripes(c.angle - 22.5, 45, 0.1))
        c.fill(p.GILT, band(c.v, 0.38, 0.045))

    def jewel(c: Canvas) -> None:
        c.fill(p.VERMILION, np.hypot(c.x, c.y) < 0.028)

    egg = [(0, -0.19), (0.1, -0.155), (0.168, -0.06), (0.183, 0.04), (0.145, 0.135), (0.06, 0.195)]
    m.add(_leaning(lathe(spline(egg, 9), 20)), PLUMAGE, "hips", breast)
    badge = barrel([(0.048, -0.01), (0.044, 0.016), (0, 0.028)], 10).at(0, -0.012, 0.176)
    m.add(_leaning(badge), p.GILT, "hips", jewel, ink=0.008, light=(0, 0.3, 1))
    neck = [(0.79, 0.06, 0.068), (0.87, 0.105, 0.052), (0.94, 0.065, 0.044), (1, 0.03, 0.05)]
    bend = chain(1, "hips", (0.8, 0.89, "neck"), (0.96, 1.05, "head"))
    shape = sweep([(0, *point) for point in (*neck, (1.07, 0.05, 0.075))], 9, 10)
    m.add(shape, PLUMAGE, bend, lambda c: c.light(c.normal[..., 2] > -0.3))

    def scalloped(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array]:
        point = np.cos(8 * np.arctan2(x, z)) * ramp(np.hypot(x, z), 0.1, 0.14)
        return 0.07 * point * x, -0.012 * point, 0.07 * point * z

    cape = lathe([(0.09, 0.16), (0.148, 0.15), (0.1, 0.205), (0.05, 0.225)], 32).bent(scalloped)
    m.add(_leaning(cape), p.INK, "hips", mantle, ink=0.01)


def _tail(m: Model) -> None:
    for spread, droop, length in ((0, 34, 0.4), (26, 46, 0.34)):
        plume = feather(length, 0.075, 0.09).turned(rz=-spread * 1.5).turned(droop, 180 - spread)
        m.add(plume.at(0, 0.57, -0.09), PLUMAGE, "tail", dipped(), mirror=spread > 0)


def _cloak(m: Model) -> None:
    """The sash ends in a cloak, which sets a thin white bird off against a cream deck."""

    def cloth(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.shade(np.abs(cell(c.u, 0.25)) < 0.075 * c.v)
        c.fill(p.GILT, band(c.v, 0.465, 0.022))
        c.fill(p.INK, c.v > 0.487)

    # Arches from the collar to the hem and back underneath: the crown's y and z, the half width and the drop.
    arches = [(0.85, 0.02, 0.06, 0.03), (0.83, -0.16, 0.16, 0.1), (0.78, -0.38, 0.25, 0.19)]
    arches += [(0.7, -0.62, 0.32, 0.22), (0.73, -0.38, 0.25, 0.14), (0.84, 0.02, 0.06, 0.02)]
    y, z, half, drop = np.array(arches).T[:, :, None]
    across = np.linspace(-1, 1, 9)
    dags = np.outer((0, 0, 0, 0.09, 0, 0), np.arange(9) % 2)
    points = np.stack(
        [half * np.sin(across * 1.3), y - drop * across**2, z * (1 - 0.2 * across**2) + dags], -1
    )
    m.add(grid(points), p.VERDIGRIS, chain(2, "sash", (-0.25, -0.05, "hips")), cloth, density=0.6)


def _legs(m: Model) -> None:
    def stilt(c: Canvas) -> None:
        c.light(c.v > 0)
        c.glint(stripes(c.y, 0.045, 0.18))

    def boot(c: Canvas) -> None:
        c.light(c.round < 120)
        c.fill(p.VERDIGRIS, c.y > 0.095)
        c.fill(p.GILT, (c.y > 0.14) & (c.radius > 0.04))

    breeches = [(0.59, 0.012, 0.055), (0.52, -0.015, 0.07), (0.46, -0.037, 0.052), (0.42, -0.052, 0.02)]
    m.add(sweep([(LEG_X, *point) for point in breeches], sides=8), PLUMAGE, "thigh_L", mirror=True)
    for bone, top, end in (("thigh_L", (0.44, -0.044), HOCK), ("shin_L", HOCK, (0.12, -0.038))):
        m.add(sweep([(LEG_X, *top, 0.028), (LEG_X, *end, 0.025)]), p.INK, bone, stilt, mirror=True, ink=0.01)
    m.add(ball(0.038, sides=8, rings=4).at(LEG_X, *HOCK), p.GILT, "shin_L", mirror=True, gloss=25, ink=0.01)
    shaft = lathe([(0.03, -0.015), (0.03, 0.08), (0.056, 0.15), (0, 0.14)], 8)
    m.add(shaft.turned(rx=-21).at(LEG_X, 0.03), p.INK, "shin_L", boot, mirror=True, ink=0.01)
    for bearing, length in ((0, 0.19), (44, 0.155), (-44, 0.155), (180, 0.09)):
        path = [(0, 0.028, -0.01, 0.026), (0, 0.024, length * 0.7, 0.025), (0, 0.006, length, 0)]
        toe = sweep(path, sides=5).turned(ry=bearing).at(x=LEG_X)
        m.add(toe, p.GILT, "foot_L", mirror=True, ink=0.01, light=TOP_LIGHT, density=0.5)


def _wings(m: Model) -> None:
    def coverts(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.3)
        c.fill(p.VERDIGRIS, c.z > 0.225)
        c.fill(p.GILT, band(c.z, 0.225, 0.008))

    profile = [(0, -0.06), (0.055, -0.03), (0.066, 0.04), (0.05, ELBOW), (0.04, 0.21), (0.054, 0.27)]
    bend = chain(2, "arm_L", (0.1, 0.19, "forearm_L"))
    wing = barrel([*profile, (0, 0.27)], 8).scaled(x=0.85).at(ARM_X, ARM_Y)
    m.add(wing, PLUMAGE, bend, coverts, mirror=True)
    quills = ((0.1, 140, 0.17, "arm_L"), (0.17, 125, 0.18, "forearm_L"), (0.225, 108, 0.18, "forearm_L"))
    for z, droop, length, bone in quills:
        quill = feather(length, 0.046).turned(rx=droop).at(ARM_X + 0.008, ARM_Y, z)
        m.add(quill, PLUMAGE, bone, dipped(p.VERDIGRIS, PLUMAGE), mirror=True, ink=0.01)
