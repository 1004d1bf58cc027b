"""Morse, the radio operator: a jellyfish in a headset, whose tentacles are patch cables."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band
from ..kit.model import TOP_LIGHT, Binding, Detail, Model, chain
from ..kit.rig import other_side
from ..kit.shapes import barrel, sweep
from ..kit.space import Array, Rows, spline, unit
from . import morse_arms, morse_clips, morse_head
from .morse_arms import JELLY, LILAC

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
ARM_X, ARM_Y, ELBOW, WRIST = 0.17, 0.555, 0.16, 0.3
# Each cable's path and the sleeve of its plug. They stream apart lengthwise, as the camera sees them.
CABLES: dict[str, tuple[Rows, p.Paint]] = {
    "fore_L": (
        [(0.06, 0.6, 0.07), (0.085, 0.45, 0.09), (0.1, 0.3, 0.03), (0.12, 0.16, 0.04), (0.14, 0.11, 0.15)],
        p.VERMILION,
    ),
    "hind_L": (
        [
            (0.08, 0.6, -0.04),
            (0.12, 0.45, -0.06),
            (0.14, 0.3, -0.15),
            (0.16, 0.19, -0.25),
            (0.18, 0.2, -0.36),
        ],
        p.VERDIGRIS,
    ),
    "tail": (
        [(0, 0.6, -0.1), (0, 0.49, -0.17), (0, 0.39, -0.27), (0, 0.34, -0.39), (0, 0.38, -0.48)],
        p.SAFFRON,
    ),
}
RINGS, SIDES = 13, 6


def build() -> Model:
    cables = {bone for name in CABLES for bone in (name, other_side(name))}
    lags = {
        f"{part}_{cable}": lag for cable in sorted(cables) for part, lag in (("mid", 0.04), ("tip", 0.09))
    }
    clips = trailed(morse_clips.clips(), whip=0.06, **lags)
    m = Model(704, clips=clips, attach=("forearm_R", (-ARM_X, ARM_Y, WRIST)))
    m.rig.bone("body", "root", (0, 0.66, 0))
    m.rig.bone("bell", "body", (0, 0.68, 0))
    m.rig.bone("frill", "bell", (0, 0.67, 0))
    m.rig.pair("arm_L", "body", (ARM_X, ARM_Y, 0), aimed=True)
    m.rig.pair("forearm_L", "arm_L", (ARM_X, ARM_Y, ELBOW), aimed=True)
    m.rig.pair("fingers_L", "forearm_L", (ARM_X, ARM_Y, WRIST))
    for add in (morse_head.add, _cables, _arms, morse_arms.add):
        add(m)
    m.mark_ground()
    return m


def _sheath(c: Canvas) -> None:
    c.light(c.v > 0.15)
    c.shade(np.abs(c.u - 0.5) < 0.12)
    c.fill(LILAC, band(np.abs(c.u - 0.5), 0.32, 0.045) & band(c.v, 0.6, 0.3))


def _plug(sleeve: p.Paint) -> Detail:
    def detail(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(sleeve, c.z < 0.066)
        c.fill(p.CREAM, band(c.z, 0.045, 0.008))
        c.fill(p.LINE, band(c.z, 0.098, 0.004))

    return detail


def _along(bones: tuple[str, str, str]) -> Binding:
    """Weights by ring, since a curled cable doubles back on every axis."""

    def weigh(points: Array) -> dict[str, Array]:
        along = np.arange(len(points)) // (SIDES + 1) / (RINGS - 1)
        shares = zip(bones, np.eye(3), strict=True)
        return {bone: np.interp(along, (0.15, 0.5, 0.85), share) for bone, share in shares}

    return weigh


def _cables(m: Model) -> None:
    jack = barrel(
        [(0.018, -0.015), (0.036, 0.008), (0.036, 0.062), (0.014, 0.068), (0.018, 0.115), (0, 0.135)], 6
    )
    for name, (points, sleeve) in CABLES.items():
        paired, path = name.endswith("_L"), spline(points, RINGS)
        bones = (name, f"mid_{name}", f"tip_{name}")
        for bone, parent, ring in zip(bones, ("body", *bones), (0, 4, 8), strict=False):
            (m.rig.pair if paired else m.rig.bone)(bone, parent, path[ring])
        cable = sweep(np.column_stack([path, np.linspace(0.048, 0.022, RINGS)]), sides=SIDES)
        m.add(cable, JELLY, _along(bones), _sheath, mirror=paired, ink=0.01, density=0.8)
        x, y, z = unit(path[-1] - path[-2])
        plug = jack.turned(-np.degrees(np.arcsin(y)), np.degrees(np.arctan2(x, z))).at(*path[-1])
        m.add(plug, p.GILT, bones[2], _plug(sleeve), mirror=paired, ink=0.009)


def _arms(m: Model) -> None:
    def sleeve(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.3)
        c.fill(LILAC, band(c.normal[..., 1], 0.85, 0.1) & band(c.z, 0.15, 0.08))
        c.fill(p.GILT, c.z > WRIST - 0.05)

    limb = [(0, -0.05), (0.042, -0.01), (0.038, 0.09), (0.034, ELBOW), (0.031, WRIST - 0.055)]
    ferrule = [(0.048, WRIST - 0.045), (0.048, WRIST - 0.008), (0, WRIST)]
    bend = chain(2, "arm_L", (0.04, 0.24, "forearm_L"))
    shape = barrel([*limb, *ferrule], 7).at(ARM_X, ARM_Y)
    m.add(shape, JELLY, bend, sleeve, mirror=True, light=TOP_LIGHT, ink=0.01)
