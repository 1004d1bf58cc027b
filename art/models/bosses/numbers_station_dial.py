"""The Numbers Station's face: a tuning dial, with the needle for a nose. Even its anger pleads."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.model import Model
from ..kit.shapes import barrel
from ..kit.space import Array
from ..objects.parts import bore, plate
from . import faces
from .stagecraft import flat

DIAL, RADIUS = (0, 0.575, 0.25), 0.205
EYE_X, EYE_Y, PIVOT = 0.088, 0.012, -0.052
IRIS, TEAR = p.plain(0x7B5EA7), p.plain(0x4A9BE0)
GLOWS = {1: (0xFFF4D6, 0xF6D9A0), 2: (0xFFC890, 0xF58A5A), 3: (0xE4D4FF, 0xB096E0)}


def add(m: Model) -> None:
    m.rig.bone("dial", "mast", (0, DIAL[1], 0.14))
    m.rig.bone("needle", "dial", (0, DIAL[1] + PIVOT, DIAL[2]))
    faces.add_bones(m, "dial", DIAL)
    _cabinet(m)
    face = faces.Face(m, flat(DIAL), pen=0.006, lift=0.008, density=1.3)
    for side in (1, -1):
        _eye(face, side)
    _mouths(face)


def _scale(c: Canvas, phase: int) -> None:
    """It runs hot in the second phase, and in the third it is cracked and full of static."""
    out, turn = bore(c), np.degrees(np.arctan2(c.x, c.y))
    tint = p.plain(GLOWS[phase][1])
    c.fill(tint, out > 0.15)
    if phase == 3:
        c.fill(tint, stripes(c.y, 0.03, 0.3))
    marked = np.abs(turn) < 112
    c.fill(p.LINE, marked & band(out, 0.185, 0.012) & stripes(turn, 7, 0.28))
    c.fill(p.LINE, marked & band(out, 0.176, 0.021) & stripes(turn, 28, 0.12))
    c.fill(p.FIRE, band(turn, 70, 40) & band(out, 0.198, 0.006))
    c.fill(p.plain(0xF5B49A), oval(c.side, c.y, (0.125, -0.075), 0.026, 0.014))
    crack = [(0.15, 0.14), (0.11, 0.125), (0.105, 0.095)], [(-0.17, -0.12), (-0.12, -0.115), (-0.1, -0.15)]
    for path in crack[: phase - 1]:
        for start, end in zip(path, path[1:], strict=False):
            c.fill(p.LINE, stroke(c.x, c.y, [start, end], 0.005))


def _cabinet(m: Model) -> None:
    def veneered(c: Canvas) -> None:
        c.fill(p.LINE, band(c.z, -0.08, 0.025) & stripes(c.u * 24, 1, 0.35))
        c.fill(p.GILT, c.z > -0.025)
        c.fill(p.LINE, band(c.z, -0.025, 0.004) | (bore(c) < RADIUS + 0.005) & (c.z > -0.02))

    profile = [(0, -0.15), (0.19, -0.14), (0.232, -0.03), (0.24, 0), (0.222, 0.018), (RADIUS - 0.002, -0.002)]
    m.add(barrel(profile, 22).at(*DIAL), p.TIMBER, "dial", veneered, gloss=18, density=0.55)
    glass = barrel([(RADIUS, 0), (0, 0)], 22).at(*DIAL)
    for phase, (glow, _) in GLOWS.items():
        m.add(glass, p.plain(glow), "dial", partial(_scale, phase=phase), node=f"PHASE_{phase}", ink=0)
    x, y, z = 0, DIAL[1] + PIVOT, DIAL[2] + 0.018
    needle = plate([(-0.009, 0), (0.009, 0), (0.003, 0.225), (-0.003, 0.225)], 0.002)
    m.add(needle.at(x, y, z), p.FIRE, "needle", ink=0, density=0.05)
    knob = barrel([(0.021, -0.01), (0.019, 0.012), (0, 0.02)], 8)
    m.add(knob.at(x, y, z), p.VERMILION, "dial", ink=0.006, gloss=25, density=0.6)


def _eye(f: faces.Face, side: int) -> None:
    at, paints = (side * EYE_X, EYE_Y), (p.WHITE, IRIS)

    def brow(bone: str, inner: float, outer: float) -> None:
        f.line(
            bone,
            [(0.035, inner, 0.007), (0.08, (inner + outer) / 2 - 0.006, 0.008), (0.135, outer, 0.003)],
            side,
            steps=5,
        )

    f.eye("awake", at, (0.056, 0.064), paints, (-0.15, -0.08, 0.66), (0.62, -0.34 * side))
    brow("calm", 0.112, 0.066)
    f.eye("glare", at, (0.06, 0.066), paints, (-0.2, 0, 0.52), (0.55, 0.1 * side))
    brow("glare", 0.088, 0.072)
    f.eye("hurt", at, (0.056, 0.066), (p.WHITE, p.LINE), (0, 0, 0.2))
    brow("hurt", 0.128, 0.085)
    for bone in ("blink", "beaten"):
        f.line(bone, [(0.035, 0.005, 0.004), (0.085, -0.022, 0.009), (0.14, -0.005, 0.004)], side)
    brow("beaten", 0.085, 0.05)
    # Winning only means that it may go on listening.
    f.eye("gloat", at, (0.058, 0.068), paints, (0.1, 0.25, 0.68))
    brow("gloat", 0.125, 0.095)
    if side > 0:
        f.line(
            "beaten",
            [(0.115, -0.03, 0.002), (0.118, -0.07, 0.015), (0.116, -0.092, 0.012), (0.115, -0.1, 0.003)],
            paint=TEAR,
        )


def _mouths(f: faces.Face) -> None:
    def grille(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.plain(0xD6BCFF), stripes(c.x, 0.022, 0.4) & (below > 0.012) & (above > 0.012))

    f.line("calm", [(-0.048, -0.132, 0.004), (0, -0.112, 0.008), (0.048, -0.132, 0.004)])
    f.line("beaten", [(-0.045, -0.11, 0.004), (0, -0.13, 0.008), (0.045, -0.11, 0.004)])
    f.line("snarl", [(0.022 * k, -0.122 + 0.011 * (-1) ** k, 0.006) for k in range(-3, 4)], steps=13)
    for bone, wide, chin in (("roar", 0.07, -0.175), ("hurt", 0.05, -0.15), ("gloat", 0.028, -0.15)):
        middle = (chin - 0.09) / 2 - 0.008
        top = [(-wide, middle), (-wide * 0.6, -0.095), (wide * 0.6, -0.095), (wide, middle)]
        f.mouth(bone, top, [(-wide * 0.6, chin), (wide * 0.6, chin)], p.plain(0x3A2C62), grille)
