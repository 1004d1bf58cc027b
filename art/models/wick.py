"""Wick, the lighthouse keeper: a lantern for a head, a flared oilskin and three right arms."""

import numpy as np

from . import wick_arms, wick_clips
from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes, stroke
from .kit.model import TOP_LIGHT, Model, chain
from .kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from .kit.space import ramp

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.165, 0.435, 0.095, 0.2
EYE_Y = 0.678
GLASS = [(0.152, 0.56), (0.174, 0.62), (0.181, 0.69), (0.172, 0.785)]
# A flattened front keeps the far eye in view when he is turned down the row.
SQUARE, DEPTH = 2.6, 0.9


def build() -> Model:
    m = Model(clips=wick_clips.clips(), attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("hips", "root", (0, 0.25, 0))
    m.rig.bone("hem", "hips", (0, 0.33, 0))
    m.rig.bone("head", "hips", (0, 0.52, 0))
    m.rig.bone("cap", "head", (0, 0.8, -0.03))
    m.rig.bone("eyes", "head", (0, EYE_Y, 0))
    m.rig.bone("eyes_glad", "head", (0, EYE_Y, 0))
    m.rig.bone("eyes_shut", "head", (0, EYE_Y, 0))
    m.rig.bone("scarf", "hips", (0, 0.52, -0.13))
    m.rig.bone("scarf_tip", "scarf", (0, 0.53, -0.25))
    m.rig.pair("arm_L", "hips", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("foot_L", "root", (0.085, 0.06, 0))
    for add in (_lantern, _face, _cap, _oilskin, _boots, _arms, wick_arms.add):
        add(m)
    return m


def _lantern(m: Model) -> None:
    def glass(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.18
        c.fill(p.GLOW, oval(arc, c.y, (0, 0.675), 0.2, 0.125))
        c.fill(p.WHITE, oval(arc, c.y, (0, 0.675), 0.135, 0.09))
        # The other panes are bull's-eye lenses.
        lens = np.hypot(np.radians(cell(c.round - 99, 54)) * 0.2, (c.y - 0.675) * 0.85)
        for radius, paint in (
            (1, p.EMBER),
            (0.082, p.FLAME),
            (0.056, p.GLOW),
            (0.042, p.FLAME),
            (0.026, p.WHITE),
        ):
            c.fill(paint, (c.round > 72) & (lens < radius))
        # The bars lie too close to the glass for a hull, so their outline is painted.
        c.fill(p.LINE, band(c.round, 72, 6.4) | band(c.round, 126, 6) | (c.round > 173) | (c.y < 0.586))
        c.fill(p.plain(0xFFB877), oval(arc, c.y, (0.112, 0.622), 0.026, 0.014))
        c.fill(p.LINE, stroke(c.side, c.y, [(0, 0.606), (0.018, 0.609), (0.033, 0.62)], 0.0065) & (c.z > 0))

    def gallery(c: Canvas) -> None:
        c.light(c.round < 100)
        c.glint(band(c.y, 0.57, 0.007) & band(c.round, 45, 35))
        c.fill(p.LINE, oval(cell(c.angle, 22.5), c.y, (0, 0.545), 2.8, 0.009))

    m.add(lathe(GLASS, 20, SQUARE).scaled(z=DEPTH), p.FLAME, "head", glass, density=1.3, ink=0.009)
    ring = [(0.09, 0.505), (0.17, 0.525), (0.178, 0.565), (0.15, 0.58)]
    m.add(lathe(ring, 20, SQUARE).scaled(z=DEPTH), p.BRASS, "head", gallery, density=0.9)
    lid = lathe([(0.172, 0.765), (0.18, 0.785), (0.13, 0.797), (0, 0.797)], 20, SQUARE).scaled(z=DEPTH)
    m.add(lid, p.BRASS, "head", density=0.4, ink=0.009)
    # The pilot flame shows whenever the cap jumps.
    flame = lathe([(0.02, 0.795), (0.046, 0.825), (0.03, 0.858), (0, 0.895)], 6)
    m.add(flame, p.EMBER, "head", lambda c: c.fill(p.FLAME, c.y < 0.84), ink=0, density=0.5)
    for x, z in ((0.981, 0.287), (0.888, -0.581), (0, -0.9)):
        bar = sweep([(x * r, y, z * r, 0.015) for r, y in GLASS], sides=4)
        m.add(bar, p.BRASS, "head", ink=0, mirror=x > 0, density=0.5)


def _on_glass(shape: Shape) -> Shape:
    """Wrap a feature drawn about the origin onto the left of the face."""
    return (
        shape.bent(lambda x, y, z: (0, 0, 0.05 * y - 1.6 * x * x - y * y))
        .turned(ry=10)
        .at(0.058, EYE_Y, 0.163)
    )


def _face(m: Model) -> None:
    def eye(c: Canvas) -> None:
        c.fill(p.plain(0x39589E), oval(c.x, c.y, (0, -0.026), 0.017, 0.013))
        c.fill(p.WHITE, oval(c.x, c.y, (0.002, 0.018), 0.0125, 0.014))

    m.add(_on_glass(ball(0.029, 0.047, 0.014, 8, 6)), p.LINE, "eyes", eye, ink=0, mirror=True, density=2)
    lines = {
        "head": ([(-0.022, 0.064), (0.004, 0.072), (0.032, 0.07)], 0.0075),
        "eyes_glad": ([(-0.032, -0.02), (-0.018, 0.016), (0.018, 0.016), (0.034, -0.02)], 0.011),
        "eyes_shut": ([(0.036, 0.03), (-0.026, 0), (0.036, -0.026)], 0.011),
    }
    for bone, (points, radius) in lines.items():
        line = sweep([(x, y, 0, radius) for x, y in points], sides=4, across=(0, 0, 1))
        m.add(_on_glass(line), p.LINE, bone, ink=0, mirror=True, density=0.2)


def _cap(m: Model) -> None:
    def roof(c: Canvas) -> None:
        c.shade(stripes(c.angle - 22.5, 45, 0.09) & (c.y > 0.055))
        c.fill(p.CREAM, band(c.y, 0.04, 0.013))
        c.glint(band(c.round, 45, 13) & band(c.y, 0.088, 0.012))
        c.glint(band(c.y, 0.008, 0.007) & band(c.round, 45, 25))

    def worn(shape: Shape) -> Shape:
        # Pushed back, or the brim would hide the eyes from the high camera.
        return shape.scaled(1.03, 0.85, 0.98).turned(rx=-5).at(0, 0.803, -0.006)

    profile = [(0, 0), (0.205, -0.012), (0.208, 0.004), (0.168, 0.026), (0.156, 0.058), (0.122, 0.094)]
    cap = lathe([*profile, (0.07, 0.118), (0, 0.126)], 20)
    # A sou'wester's brim: short over the face, long over the neck.
    cap = cap.bent(lambda x, y, z: (0, -0.012 * ramp(-z, 0.14, 0.21), -0.04 * ramp(-z, 0.14, 0.21)))
    m.add(worn(cap), p.VERMILION, "cap", roof)
    m.add(worn(lathe([(0.056, 0.112), (0.046, 0.128), (0, 0.134)], 8)), p.GILT, "cap", gloss=22)
    handle = hoop(0.04, 0.012, 10, 4).turned(rz=90).at(0, 0.928, -0.02)
    m.add(handle, p.GILT, "cap", ink=0.009, gloss=25)


def _oilskin(m: Model) -> None:
    def coat(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.2
        c.fill(p.OCHRE, band(c.y, 0.208, 0.004) & stripes(c.angle, 7, 0.65))
        c.fill(p.OCHRE, band(c.side, 0, 0.005))
        c.fill(p.OCHRE, band(arc, 0.215, 0.052) & band(c.y, 0.265, 0.036))
        c.fill(p.SAFFRON, band(arc, 0.215, 0.045) & band(c.y, 0.26, 0.024))
        for y in (0.255, 0.315, 0.375):
            c.fill(p.LINE, stroke(c.side, c.y, [(0, y), (0.04, y)], 0.005) & (c.z > 0))
            c.fill(p.LINE, oval(c.side, c.y, (0.045, y), 0.015) & (c.z > 0))
        c.glint(stroke(arc, c.y, [(0.125, 0.24), (0.13, 0.35)], 0.008))
        c.shade(c.y > 0.405)
        c.shade(np.abs(c.round - 100) < (0.33 - c.y) * 50)

    def cape(c: Canvas) -> None:
        c.fill(p.OCHRE, (c.side < (0.5 - c.y) * 0.3) & (c.z > 0))
        c.glint(band(c.y, 0.44, 0.006) & band(c.round, 45, 22))

    def knit(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.v, 0.66, 0.045) | band(c.v, 0.82, 0.045))

    profile = [
        (0, 0.23),
        (0.222, 0.175),
        (0.228, 0.195),
        (0.19, 0.26),
        (0.163, 0.34),
        (0.143, 0.42),
        (0.1, 0.5),
    ]
    skirt = lathe(profile, 20).bent(
        lambda x, y, z: (0, 0.11 * z * ramp(y, 0.3, 0.18), -0.02 * ramp(y, 0.3, 0.18))
    )
    m.add(skirt, p.SAFFRON, chain(1, "hem", (0.19, 0.36, "hips")), coat, density=1.1)
    m.add(lathe([(0.13, 0.425), (0.178, 0.415), (0.165, 0.46), (0.11, 0.505)], 12), p.SAFFRON, "hips", cape)
    m.add(hoop(0.122, 0.036, 12, 5).turned(rx=7).at(y=0.497), p.VERDIGRIS, "hips", density=0.6)
    flutter = chain(2, "scarf_tip", (-0.29, -0.21, "scarf"))
    tail = [
        (0, 0.5, -0.12, 0.022),
        (0.01, 0.505, -0.2, 0.036),
        (0.02, 0.535, -0.28, 0.042),
        (0.01, 0.52, -0.37, 0.05),
    ]
    ribbon = sweep([*tail, (0.01, 0.519, -0.372, 0)], sides=4, flat=0.3)
    m.add(ribbon, p.VERDIGRIS, flutter, knit, light=TOP_LIGHT)

    def lifebuoy(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.angle - 45, 90, 0.45))

    buoy = hoop(0.078, 0.034, 12, 5).turned(rx=-73).at(0, 0.345, -0.195)
    m.add(buoy, p.CREAM, "hips", lifebuoy, light=(0, 1, -0.3))


def _boots(m: Model) -> None:
    def boot(c: Canvas) -> None:
        c.fill(p.BRASS, c.y < 0.022)
        c.fill(p.VERMILION, band(c.y, 0.143, 0.014))

    profile = [
        (0, 0),
        (0.062, 0),
        (0.064, 0.035),
        (0.057, 0.068),
        (0.046, 0.09),
        (0.055, 0.155),
        (0.03, 0.16),
    ]
    shape = lathe([*profile, (0.03, 0.29)], 10)
    shape = shape.bent(lambda x, y, z: (0, 0, 0.07 * ramp(z, -0.01, 0.06) * ramp(y, 0.095, 0.04)))
    binding = chain(1, "foot_L", (0.17, 0.28, "hips"))
    m.add(shape.turned(ry=10).at(x=0.085), p.INK, binding, boot, mirror=True, gloss=16)


def _arms(m: Model) -> None:
    def sleeve(c: Canvas) -> None:
        c.fill(p.OCHRE, band(c.z, 0.148, 0.005))
        c.glint(band(c.side, 0.02, 0.007) & band(c.z, 0.07, 0.05))

    profile = [
        (0, -0.05),
        (0.04, -0.03),
        (0.048, 0.03),
        (0.047, ELBOW),
        (0.054, 0.145),
        (0.066, 0.19),
        (0, 0.185),
    ]
    bend = chain(2, "arm_L", (0.04, 0.15, "forearm_L"))
    m.add(barrel(profile, 8).at(ARM_X, ARM_Y), p.SAFFRON, bend, sleeve, mirror=True, light=TOP_LIGHT)
