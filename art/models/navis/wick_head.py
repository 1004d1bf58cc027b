"""Wick's lantern, the face that burns in it, and his cap."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import Shape, ball, hoop, lathe
from ..kit.space import Array, ramp, spline
from . import expressions as e

EYE_X, EYE_Y, EYE = 0.066, 0.708, 0.053
GLASS = [(0.172, 0.565), (0.196, 0.635), (0.203, 0.715), (0.19, 0.815)]
# A flattened front keeps the far eye in view when he is turned down the row.
SQUARE, DEPTH, SIDES = 2.6, 0.88, 24
BAR = 75
# From a pane's edge to its heart.
LIT = (p.plain(0xFFB648), p.FLAME, p.plain(0xFFEDB0), p.plain(0xFFFBE8))
FLARING = (p.plain(0xF0703A), p.plain(0xFFA24A), p.FLAME, p.plain(0xFFEDB0))
OUT = (p.plain(0x566896), p.plain(0x7389B2), p.plain(0x93A8C8), p.plain(0xA9BCD6))


def add(m: Model) -> None:
    m.rig.bone("cap", "head", (0, 0.83, -0.03))
    e.add_bones(m, "head", (0, EYE_Y, 0))
    _lantern(m)
    _cap(m)


def _glass(c: Canvas, mood: str = e.CALM) -> None:
    edge, flame, glow, heart = {"beaten": OUT, "hurt": FLARING}.get(mood, LIT)
    arc = np.radians(c.round) * 0.2
    c.fill(edge)
    for paint, wide, tall in ((flame, 0.25, 0.16), (glow, 0.2, 0.125), (heart, 0.14, 0.09)):
        c.fill(paint, oval(arc, c.y, (0, 0.69), wide, tall))
    # The other panes are bull's-eye lenses.
    lens = np.hypot(np.radians(cell(c.round - 101, 52)) * 0.21, (c.y - 0.695) * 0.8)
    for radius, paint in ((0.074, flame), (0.054, edge), (0.044, glow), (0.026, heart)):
        c.fill(paint, (c.round > BAR + 5) & (lens < radius))
    bar = np.abs(cell(c.round - BAR - 5, 50)) + 99 * (c.round < BAR - 1)
    c.fill(p.LINE, (bar < 5) | (c.y < 0.583))
    c.fill(p.plain(p.BRASS.lit), bar < 2.4)
    _features(c, np.where(c.z > 0, c.x, 9), mood)


def _features(c: Canvas, across: Array, mood: str) -> None:
    x, y = (np.abs(across) - EYE_X) / EYE, (c.y - EYE_Y) / EYE
    if mood != "beaten":
        c.fill(p.plain(0xFF9F70), oval(x, y, (1.05, -1.25), 0.55, 0.3))
    if mood in (e.CALM, "keen", "fierce"):
        lid = {"keen": 0.72 + 0.42 * x, "fierce": 0.6 + 0.6 * x}.get(mood, x + 9)
        c.fill(p.LINE, oval(x, y, (0, 0), 0.66, 1) & (y < lid))
        c.fill(p.plain(0x3F6FD0), oval(x, y, (0, -0.52), 0.42, 0.32))
        shine = 0.38 if mood == e.CALM else 0.08
        c.fill(p.WHITE, oval(x * np.sign(across), y, (-0.12, shine), 0.27, 0.3))
    else:
        c.fill(p.LINE, e.shut_eye(x, y, mood, 0.21))
    c.fill(p.LINE, e.brow(x, y, mood, 0.16))
    e.mouth(c, across / 0.036, (c.y - 0.634) / 0.032, mood, 0.24)


def _lid(c: Canvas) -> None:
    c.fill(p.LINE, c.v < 0.13)
    c.fill(p.EMBER, c.radius < 0.085)


def _lantern(m: Model) -> None:
    def gallery(c: Canvas) -> None:
        c.light(c.round < 100)
        c.glint(band(c.y, 0.562, 0.006) & band(c.round, 45, 35))
        c.fill(p.LINE, oval(cell(c.angle, 22.5), c.y, (0, 0.541), 2.6, 0.009))

    def ring(profile: list[tuple[float, float]]) -> Shape:
        return lathe(profile, SIDES, SQUARE).scaled(z=DEPTH)

    glass = ring(GLASS)
    m.add(glass, p.FLAME, "head", _glass, density=1.2)
    e.add_plates(m, glass, np.s_[:, 7:18], p.FLAME, _glass, 1.2)
    # Beaten, he goes dark all round.
    for side in (np.s_[:, :8], np.s_[:, 17:]):
        e.add_plates(m, glass, side, p.FLAME, _glass, 0.6, ("beaten",))
    m.add(ring([(0.1, 0.51), (0.182, 0.526), (0.187, 0.558), (0.168, 0.574)]), p.BRASS, "head", gallery)
    m.add(ring([(0.192, 0.805), (0.18, 0.822), (0, 0.825)]), p.BRASS, "head", _lid, density=0.6, ink=0)
    # The pilot flame shows whenever the cap jumps.
    flame = lathe([(0.02, 0.82), (0.052, 0.855), (0.034, 0.89), (0, 0.93)], 6)
    m.add(flame, p.EMBER, "head", lambda c: c.fill(p.FLAME, c.y < 0.87), ink=0, density=0.5)


def _cap(m: Model) -> None:
    def roof(c: Canvas) -> None:
        c.light(c.round < 115)
        c.shade(stripes(c.angle - 22.5, 45, 0.08) & (c.y > 0.055) | (c.v < 0.42))
        c.fill(p.CREAM, band(c.y, 0.04, 0.013))
        c.glint(band(c.round, 45, 13) & band(c.y, 0.094, 0.012))
        c.glint(band(c.y, 0.009, 0.005) & band(c.round, 45, 25))

    def worn(shape: Shape) -> Shape:
        # Pushed back, or the brim would hide the eyes from the high camera.
        return shape.scaled(1.08, 0.92, 1).turned(rx=-4).at(0, 0.827, -0.012)

    crown = spline([(0.172, 0.024), (0.135, 0.08), (0.072, 0.14), (0, 0.185)], 5)
    cap = lathe([(0, 0), (0.208, -0.012), (0.21, 0.004), *crown], 26)

    def brim(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array]:
        """A sou'wester's: short over the face, long over the neck."""
        flare = ramp(np.hypot(x, z), 0.175, 0.205) * (0.04 + 0.42 * ramp(-z, -0.1, 0.21))
        return x * flare, -0.02 * flare, z * flare

    cap = cap.bent(brim)
    m.add(worn(cap), p.VERMILION, "cap", roof)
    m.add(worn(ball(0.05, 0.022, sides=10, rings=2).at(y=0.17)), p.GILT, "cap", ink=0.008)
    m.add(hoop(0.058, 0.014, 12, 4).turned(rz=90).at(0, 1.048, -0.025), p.GILT, "cap", ink=0.009, gloss=25)
