"""Egret, the wading-bird duellist: stilt legs, a brass bill and a wing that folds into a sabre."""

import numpy as np

from . import egret_arms, egret_clips
from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes, stroke
from .kit.model import TOP_LIGHT, Binding, Model, chain
from .kit.shapes import Shape, ball, barrel, lathe, sweep
from .kit.space import Rows, ramp

# The wings bind pointing along +Z, so their paint is lit for the thrust.
ARM_X, ARM_Y, ELBOW, WRIST = 0.125, 0.66, 0.15, 0.27
HEAD_Y, HEAD_Z = 1.0, 0.06
# High enough for the widest appendage to clear the blade.
MOUNT = 0.118
PLUMAGE = p.Paint(0xFFF8E2, 0xB4BDD6, 0xFFFFFF)


def build() -> Model:
    m = Model(clips=egret_clips.clips(), attach=("forearm_R", (-ARM_X, ARM_Y + MOUNT, WRIST)))
    m.rig.bone("hips", "root", (0, 0.52, 0))
    m.rig.bone("neck", "hips", (0, 0.72, 0.05))
    m.rig.bone("head", "neck", (0, 0.95, 0.03), aimed=True)
    m.rig.bone("jaw", "head", (0, HEAD_Y - 0.025, HEAD_Z + 0.07))
    m.rig.bone("crest", "head", (0, HEAD_Y + 0.06, HEAD_Z - 0.05))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.012, HEAD_Z + 0.02))
    m.rig.bone("tail", "hips", (0, 0.54, -0.12))
    m.rig.bone("sash", "hips", (0, 0.62, -0.13))
    m.rig.pair("arm_L", "hips", (ARM_X, ARM_Y, 0.01), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("thigh_L", "hips", (0.065, 0.5, 0))
    m.rig.pair("shin_L", "thigh_L", (0.065, 0.27, -0.09))
    m.rig.pair("foot_L", "root", (0.065, 0.03, 0))
    m.rig.legs = [(f"thigh_{side}", f"shin_{side}", f"foot_{side}") for side in "LR"]
    for add in (_head, _body, _legs, _wings, egret_arms.add):
        add(m)
    return m


def _feather(
    m: Model, path: Rows, bone: Binding, tip: p.Paint, node: str = "BODY", mirror: bool = False
) -> None:
    """A flat plume with a dipped tip."""

    def dipped(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.25)
        c.fill(tip, c.v > 0.6 + 0.5 * np.abs(cell(c.u - 0.25, 0.5)))

    m.add(sweep(path, 6, 4, 0.4), PLUMAGE, bone, dipped, node=node, mirror=mirror, ink=0.01, density=0.8)


def _head(m: Model) -> None:
    def skull(c: Canvas) -> None:
        # A heron's eye stripe, worn as a duellist's mask.
        c.light(c.y > -0.04)
        c.fill(p.VERDIGRIS, band(c.y - 0.012 + 0.16 * c.z, 0, 0.041 + 0.1 * np.minimum(c.z, 0)))
        # The closed lid, which shows when the eyes shrink away.
        c.fill(p.LINE, stroke(c.z, c.y, [(0.005, 0.018), (0.032, 0.002), (0.062, 0.012)], 0.006))

    def eye(c: Canvas) -> None:
        c.fill(p.LINE, np.hypot(c.z / 0.047, c.y / 0.04) > 0.84)
        c.fill(p.LINE, oval(c.z, c.y, (0.011, 0.001), 0.017, 0.023))
        c.fill(p.WHITE, oval(c.z, c.y, (0.006, 0.005), 0.006))
        c.fill(p.LINE, c.y > 0.021 - 0.3 * c.z)

    def bill(c: Canvas) -> None:
        c.glint(band(c.normal[..., 1], 0.8, 0.13) & band(c.v, 0.5, 0.3))
        c.fill(p.BRASS, c.v < 0.16)

    def placed(shape: Shape) -> Shape:
        return shape.at(0, HEAD_Y, HEAD_Z)

    head = ball(0.088, 0.088, 0.112, 12, 7).bent(lambda x, y, z: (-0.3 * x * ramp(z, 0.02, 0.11), 0, 0))
    m.add(placed(head), PLUMAGE, "head", skull, density=1.4)
    lens = ball(0.018, 0.04, 0.047, 8, 6).turned(0, -20, 14).at(0.072, 0.018, 0.03)
    m.add(placed(lens), p.plain(0xFFE9A6), "eyes", eye, mirror=True, ink=0, density=2.2)
    upper = [
        (0, -0.004, 0.075, 0.04),
        (0, -0.008, 0.13, 0.035),
        (0, -0.016, 0.25, 0.021),
        (0, -0.03, 0.35, 0),
    ]
    m.add(placed(sweep(upper)), p.GILT, "head", bill, light=TOP_LIGHT, ink=0.01)
    lower = [(0, -0.03, 0.07, 0.028), (0, -0.036, 0.19, 0.018), (0, -0.037, 0.31, 0)]
    m.add(placed(sweep(lower, sides=5)), p.BRASS, "jaw", light=TOP_LIGHT, ink=0.008)
    plumes = [
        [(0.07, 0.03, 0.012), (0.12, -0.05, 0.03), (0.115, -0.16, 0.03), (0.135, -0.27, 0)],
        [(0.04, -0.06, 0.016), (0.05, -0.14, 0.026), (0.02, -0.22, 0.022), (0.025, -0.3, 0)],
    ]
    for plume in plumes:
        path = [(0, HEAD_Y + y, HEAD_Z + z, r) for y, z, r in plume]
        _feather(m, path, chain(2, "crest", (-0.03, 0.06, "head")), p.INK)


def _body(m: Model) -> None:
    def breast(c: Canvas) -> None:
        c.light((c.round < 105) & (c.y > -0.07))
        for y, shift in ((-0.085, 0), (-0.045, 15)):
            scallop = y + 0.00012 * cell(c.angle + shift, 30) ** 2
            c.fill(p.STEEL, band(c.y - scallop, 0, 0.004))

    def sash(c: Canvas) -> None:
        c.fill(p.GILT, band(np.abs(c.v - 0.5), 0.3, 0.05))

    def ruff(c: Canvas) -> None:
        c.light(c.round < 120)
        c.shade(stripes(c.angle - 22.5, 45, 0.16))

    def leaning(shape: Shape) -> Shape:
        return shape.turned(rx=20).at(0, 0.59, 0)

    profile = [
        (0, -0.16),
        (0.07, -0.135),
        (0.118, -0.07),
        (0.14, 0.01),
        (0.128, 0.08),
        (0.085, 0.14),
        (0.04, 0.17),
    ]
    m.add(leaning(lathe(profile, 14)), PLUMAGE, "hips", breast)
    belt = lathe([(0.115, -0.052), (0.14, -0.042), (0.15, 0), (0.142, 0.042), (0.11, 0.05)], 14)
    belt = belt.bent(lambda x, y, z: (0, 0.3 * x - 0.1 * z, 0))
    m.add(leaning(belt), p.VERDIGRIS, "hips", sash, ink=0.007)
    badge = barrel([(0.036, 0), (0.032, 0.014), (0, 0.024)], 8).at(0, -0.012, 0.146)
    m.add(
        leaning(badge),
        p.GILT,
        "hips",
        lambda c: c.fill(p.VERMILION, np.hypot(c.x, c.y) < 0.019),
        ink=0.007,
        light=(0, 0.3, 1),
    )
    for x, drop in ((0.03, 0.05), (-0.03, 0)):
        path = [
            (0, 0.65, -0.12, 0.02),
            (x, 0.69 - drop, -0.2, 0.03),
            (x, 0.675 - drop * 1.3, -0.27, 0.035),
            (x * 1.5, 0.7 - drop * 1.8, -0.35, 0),
        ]
        m.add(
            sweep(path, sides=4, flat=0.35),
            p.VERDIGRIS,
            "sash",
            lambda c: c.fill(p.GILT, band(c.v, 0.72, 0.04)),
            light=TOP_LIGHT,
            ink=0.01,
        )

    neck = [
        (0, 0.71, 0.045, 0.058),
        (0, 0.79, 0.085, 0.045),
        (0, 0.86, 0.04, 0.038),
        (0, 0.92, 0.005, 0.042),
        (0, 0.985, 0.035, 0.058),
    ]
    bend = chain(1, "hips", (0.71, 0.8, "neck"), (0.88, 0.97, "head"))
    m.add(sweep(neck, 9, 8), PLUMAGE, bend, lambda c: c.light(c.normal[..., 2] > -0.2))
    collar = lathe([(0.05, -0.005), (0.105, -0.02), (0.078, 0.02), (0.045, 0.045)], 16)
    points = collar.bent(
        lambda x, y, z: (0, -0.014 * np.cos(8 * np.arctan2(x, z)) * ramp(np.hypot(x, z), 0.08, 0.1), 0)
    )
    m.add(points.turned(rx=20).at(0, 0.735, 0.058), p.INK, "hips", ruff, ink=0.009)
    for x, y, z in ((0, 0.46, -0.39), (0.075, 0.39, -0.32)):
        path = [
            (x * 0.5, 0.55, -0.06, 0.04),
            (x * 0.9, 0.53 - x * 0.4, -0.18, 0.058),
            (x, y + 0.02, z + 0.09, 0.045),
            (x, y, z, 0),
        ]
        _feather(m, path, "tail", p.INK, mirror=x > 0)


def _legs(m: Model) -> None:
    def stilt(c: Canvas) -> None:
        c.glint(stripes(c.y, 0.04, 0.2))

    breeches = [
        (0.065, 0.54, 0.012, 0.05),
        (0.065, 0.46, -0.016, 0.052),
        (0.065, 0.39, -0.043, 0.028),
        (0.065, 0.385, -0.045, 0),
    ]
    m.add(sweep(breeches), PLUMAGE, "thigh_L", mirror=True)
    m.add(
        sweep([(0.065, 0.4, -0.039, 0.016), (0.065, 0.27, -0.09, 0.014)], sides=5),
        p.INK,
        "thigh_L",
        stilt,
        mirror=True,
        ink=0.008,
    )
    m.add(
        ball(0.028, sides=6, rings=4).at(0.065, 0.27, -0.09),
        p.GILT,
        "shin_L",
        mirror=True,
        gloss=25,
        ink=0.009,
    )
    m.add(
        sweep([(0.065, 0.27, -0.09, 0.014), (0.065, 0.03, 0, 0.015)], sides=5),
        p.INK,
        "shin_L",
        stilt,
        mirror=True,
        ink=0.008,
    )
    spat = (
        lathe([(0.032, 0.008), (0.021, 0.05), (0.031, 0.085), (0, 0.08)], 6)
        .turned(rx=-12)
        .at(0.065, 0, 0.004)
    )
    m.add(spat, p.GILT, "foot_L", mirror=True, ink=0.009)
    for bearing, length in ((0, 0.15), (42, 0.125), (-42, 0.125), (180, 0.075)):
        toe = sweep([(0, 0.022, 0, 0.017), (0, 0.018, length * 0.65, 0.017), (0, 0.004, length, 0)], sides=4)
        m.add(
            toe.turned(ry=bearing).at(x=0.065),
            p.GILT,
            "foot_L",
            mirror=True,
            ink=0.009,
            light=TOP_LIGHT,
            density=0.5,
        )


def _wings(m: Model) -> None:
    def coverts(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.3)
        c.fill(p.VERDIGRIS, c.z > 0.228)
        c.fill(p.GILT, band(c.z, 0.228, 0.006))

    profile = [
        (0, -0.045),
        (0.042, -0.02),
        (0.05, 0.04),
        (0.036, ELBOW),
        (0.03, 0.21),
        (0.04, 0.26),
        (0, 0.26),
    ]
    bend = chain(2, "arm_L", (0.1, 0.19, "forearm_L"))
    m.add(barrel(profile, 8).scaled(x=0.85).at(ARM_X, ARM_Y), PLUMAGE, bend, coverts, mirror=True)
    for z, length, bone in ((0.09, 0.12, "arm_L"), (0.155, 0.14, "forearm_L"), (0.21, 0.14, "forearm_L")):
        path = [(0, 0, 0.016), (0.55, 0.2, 0.034), (1, 0.6, 0)]
        quill = [
            (ARM_X + 0.012 * down, ARM_Y - length * down, z - length * back, r) for down, back, r in path
        ]
        _feather(m, quill, bone, p.SLATE, mirror=True)
