"""Morse, the radio operator: a jellyfish in a headset, whose tentacles are patch cables."""

import numpy as np

from . import morse_arms, morse_clips
from .hover import mark_ground
from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes, stroke
from .kit.model import TOP_LIGHT, Model, chain
from .kit.shapes import Shape, ball, hoop, lathe, sweep
from .kit.space import ramp

JELLY = p.Paint(0x9673CC, 0x644C9C, 0xDCC8F6)
LILAC = p.Paint(0xD3BDF0, 0x9C86C8, 0xFFFFFF)
BLUSH = p.Paint(0xF29BB4, 0xB96A9C, 0xFFD6DE)
# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.15, 0.47, 0.13, 0.24
EYE_Y, EAR_Y = 0.72, 0.73
# Each cable's bone, its bearing from the front, the height of its plug's tip, and its sheath.
CABLES = [("fore_L", 38, 0.1, p.VIOLET), ("hind_L", 112, 0.07, p.VERDIGRIS), ("tail", 180, 0.08, BLUSH)]
CALL_SIGN = "-- --- .-. ... .  "


def build() -> Model:
    m = Model(clips=morse_clips.clips(), attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("body", "root", (0, 0.58, 0))
    m.rig.bone("bell", "body", (0, 0.6, 0))
    m.rig.bone("frill", "body", (0, 0.6, 0))
    m.rig.bone("headset", "bell", (0, EAR_Y, 0))
    m.rig.bone("whip", "headset", (0.27, 0.79, -0.03))
    for name in ("eyes", "eyes_glad", "eyes_shut"):
        m.rig.bone(name, "bell", (0, EYE_Y, 0))
    m.rig.pair("arm_L", "body", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("fingers_L", "forearm_L", (ARM_X, ARM_Y, WRIST))
    for add in (_bell, _face, _headset, _cables, _arms, morse_arms.add):
        add(m)
    mark_ground(m)
    return m


def _bell(m: Model) -> None:
    def jelly(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.24
        c.fill(LILAC, c.y < 0.805 - 0.16 * ramp(c.round, 42, 80) + 0.008 * np.cos(np.radians(c.angle * 12)))
        c.fill(
            LILAC,
            oval(cell(c.angle - 22.5, 45), c.radius, (0, 0.125), 7, 0.04) & (c.y > 0.8) & (c.round > 45),
        )
        c.glint(
            stroke(arc, c.y, [(0.08, 0.85), (0.2, 0.845)], 0.012)
            | oval(arc, c.y, (0.275, 0.835), 0.018, 0.012)
        )
        c.fill(BLUSH, oval(arc, c.y, (0.16, 0.65), 0.03, 0.015))
        c.fill(
            p.LINE, stroke(c.x, c.y, [(-0.026, 0.644), (0.002, 0.634), (0.032, 0.648)], 0.0065) & (c.z > 0)
        )
        c.light(c.round < 70)

    def call_sign(c: Canvas) -> None:
        keyed = "".join({"-": "1110", ".": "10", " ": "00"}[mark] for mark in CALL_SIGN)
        on = np.array([bit == "1" for bit in keyed])[(c.u * 2 * len(keyed)).astype(int) % len(keyed)]
        c.fill(p.FLAME, on & band(c.y, 0.597, 0.008))

    def frill(c: Canvas) -> None:
        c.shade(stripes(c.angle, 36, 0.22))
        c.fill(p.CREAM, band(c.y, 0.53, 0.008))

    dome = [(0.235, 0.6), (0.252, 0.66), (0.248, 0.73), (0.222, 0.8), (0.17, 0.86), (0.09, 0.897), (0, 0.907)]
    m.add(lathe(dome, 20), JELLY, "bell", jelly, density=1.2)
    m.add(
        lathe([(0.2, 0.57), (0.252, 0.58), (0.256, 0.612), (0.23, 0.62)], 20),
        p.INK,
        "bell",
        call_sign,
        ink=0.007,
    )
    skirt = lathe([(0.17, 0.55), (0.268, 0.53), (0.22, 0.59)], 30).bent(
        lambda x, y, z: (0, -0.02 * np.cos(10 * np.arctan2(x, z) + np.pi) * ramp(y, 0.55, 0.53), 0)
    )
    m.add(skirt, BLUSH, "frill", frill, ink=0.01, density=0.7, light=(0, 0.8, 0.6))
    m.add(lathe([(0, 0.42), (0.13, 0.45), (0.2, 0.58)], 10), p.VIOLET, "body", density=0.3)


def _on_bell(shape: Shape) -> Shape:
    """Wrap a feature drawn about the origin onto the left of the face."""
    wrapped = shape.scaled(1.22, 1.22).bent(lambda x, y, z: (0, 0, -0.14 * y - 2 * (x * x + y * y)))
    return wrapped.at(0, EYE_Y, 0.25).turned(ry=22)


def _face(m: Model) -> None:
    def eye(c: Canvas) -> None:
        c.fill(p.WHITE, oval(c.x, c.y, (0, 0), 0.04, 0.047))
        c.fill(p.LINE, oval(c.x, c.y, (-0.004, -0.004), 0.028, 0.038))
        c.fill(p.plain(0x5FD0B8), oval(c.x, c.y, (-0.004, -0.024), 0.016, 0.011))
        c.fill(p.WHITE, oval(c.x, c.y, (0.005, 0.004), 0.009))
        # Heavy lids: an operator is always listening to something else.
        c.fill(p.LINE, c.y > 0.022 + 0.1 * c.x)
        c.fill(p.plain(0x7B5EA7), (c.y > 0.032 + 0.1 * c.x) & oval(c.x, c.y, (0, 0), 0.042, 0.05))

    m.add(_on_bell(ball(0.048, 0.056, 0.016, 8, 6)), p.LINE, "eyes", eye, ink=0, mirror=True, density=2)
    lines = {
        "eyes_glad": [(-0.04, -0.02), (-0.02, 0.016), (0.02, 0.016), (0.04, -0.02)],
        "eyes_shut": [(0.04, 0.03), (-0.03, 0), (0.04, -0.028)],
    }
    for bone, points in lines.items():
        line = sweep([(x, y, 0, 0.012) for x, y in points], sides=4, across=(0, 0, 1))
        m.add(_on_bell(line), p.LINE, bone, ink=0, mirror=True, density=0.2)


def _headset(m: Model) -> None:
    def cup(c: Canvas) -> None:
        c.fill(p.INK, c.y < 0.035)
        dial = c.y > 0.066
        c.fill(p.LINE, dial & (c.radius < 0.056))
        c.fill(p.GLOW, dial & (c.radius < 0.048))
        c.fill(p.LINE, dial & band(c.radius, 0.038, 0.006) & stripes(c.angle, 36, 0.3))
        c.fill(p.VERMILION, dial & stroke(c.x, c.z, [(0.008, -0.006), (-0.028, 0.022)], 0.007))

    def strap(c: Canvas) -> None:
        c.fill(p.INK, band(c.v, 0.5, 0.24))
        c.glint(band(c.z, -0.02, 0.007))

    profile = [(0.098, -0.03), (0.098, 0.01), (0.09, 0.034), (0.082, 0.036), (0.072, 0.066), (0, 0.078)]
    shape = lathe(profile, 12).turned(rz=-78).at(0.238, EAR_Y, -0.035)
    m.add(shape, p.GILT, "headset", cup, mirror=True, light=(0.6, 0.8, 0.3), gloss=14, density=1.1)
    arch = [(0.27 * np.cos(a), EAR_Y + 0.205 * np.sin(a), -0.035, 0.016) for a in np.linspace(0.3, 2.84, 9)]
    m.add(sweep(arch, flat=2.2, across=(0, 0, 1)), p.GILT, "headset", strap, light=TOP_LIGHT, ink=0.01)
    boom = [(-0.28, 0.68, 0, 0.009), (-0.26, 0.625, 0.15, 0.009), (-0.15, 0.61, 0.275, 0.009)]
    m.add(sweep(boom, 5, 4), p.GILT, "headset", ink=0.007, light=TOP_LIGHT, density=0.4)
    m.add(ball(0.03).at(-0.13, 0.612, 0.285), p.VERMILION, "headset", ink=0.008, gloss=22, density=0.7)
    whip = sweep([(0.275, 0.79, -0.04, 0.009), (0.285, 0.98, -0.08, 0.006)], sides=4)
    m.add(whip, p.STEEL, "whip", ink=0.007, density=0.4)
    m.add(ball(0.024).at(0.286, 0.99, -0.082), p.VERMILION, "whip", ink=0.008, gloss=25, density=0.6)


def _cables(m: Model) -> None:
    def plug(c: Canvas) -> None:
        c.fill(p.CREAM, c.y > 0.055)
        c.fill(p.LINE, band(c.y, 0.03, 0.004) | band(c.y, 0.055, 0.004))
        c.fill(p.VERMILION, band(c.y, 0.095, 0.009))

    jack = lathe([(0, 0), (0.015, 0.014), (0.012, 0.052), (0.031, 0.056), (0.03, 0.105), (0.016, 0.125)], 6)
    for bone, bearing, end, paint in CABLES:
        paired, tip = bone.endswith("_L"), f"tip_{bone}"
        way = np.array([np.sin(np.radians(bearing)), 0, np.cos(np.radians(bearing))])
        joint = m.rig.pair if paired else m.rig.bone
        joint(bone, "body", way * 0.1 + (0, 0.5, 0))
        joint(tip, bone, way * 0.13 + (0, 0.31, 0))
        path = [(0.52, 0.09, 0.034), (0.41, 0.14, 0.03), (0.29, 0.105, 0.024), (end + 0.1, 0.14, 0.018)]
        cable = sweep([(0, y, z, radius) for y, z, radius in path], 7, 5).turned(ry=bearing)
        sway = chain(1, tip, (0.24, 0.39, bone))
        m.add(cable, paint, sway, _sheath, mirror=paired, ink=0.01, density=0.7, light=(0, 0.4, 1))
        shape = jack.at(y=-0.115).turned(rx=-25).at(0, end + 0.105, 0.137).turned(ry=bearing)
        m.add(shape, p.GILT, tip, plug, mirror=paired, ink=0.009, density=0.8)


def _sheath(c: Canvas) -> None:
    c.fill(LILAC, stripes(c.v * 5 + c.u, 1, 0.22))


def _arms(m: Model) -> None:
    path = [(-0.03, 0.02, -0.03, 0.036), (0, 0, 0.04, 0.033), (0, 0, ELBOW, 0.029), (0, 0, WRIST, 0.028)]
    bend = chain(2, "arm_L", (0.04, 0.2, "forearm_L"))
    m.add(sweep(path, 6).at(ARM_X, ARM_Y), JELLY, bend, mirror=True, light=TOP_LIGHT, ink=0.01, gloss=14)
    ferrule = hoop(0.03, 0.014, 8, 4).turned(rx=90).at(ARM_X, ARM_Y, WRIST - 0.02)
    m.add(ferrule, p.GILT, "forearm_L", mirror=True, light=TOP_LIGHT, ink=0.008, density=0.5)
