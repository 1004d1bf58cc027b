"""Morse's bell, its face and its headset."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe, sweep
from ..kit.space import Array, ramp
from . import expressions as e
from .morse_arms import BLUSH, JELLY, LILAC

EYE_X, EYE_Y, EYE, EAR_Y = 0.098, 0.825, 0.06, 0.82
CALL_SIGN = "-- --- .-. ... .  "


def add(m: Model) -> None:
    m.rig.bone("headset", "bell", (0, EAR_Y, 0))
    m.rig.bone("whip", "headset", (0.27, 0.88, -0.05))
    e.add_bones(m, "bell", (0, 0.78, 0))
    _bell(m)
    _headset(m)


def _jelly(c: Canvas, mood: str = e.CALM) -> None:
    arc = np.radians(c.round) * 0.24
    c.light(c.round < 80 + 250 * (c.y - 0.7))
    c.fill(LILAC, c.y < 0.925 - 0.22 * ramp(c.round, 45, 85) + 0.006 * np.cos(np.radians(c.angle * 12)))
    c.fill(
        LILAC, oval(cell(c.angle - 22.5, 45), c.radius, (0, 0.17), 6, 0.03) & (c.y > 0.8) & (c.round > 100)
    )
    c.glint(stroke(arc, c.y, [(0.1, 0.962), (0.26, 0.96)], 0.009))
    across = np.radians(c.angle) * 0.24
    x, y = (arc - EYE_X) / EYE, (c.y - EYE_Y) / EYE
    c.fill(p.plain(BLUSH.lit), oval(x, y, (1.05, -1.2), 0.55, 0.27))
    if mood in (e.CALM, "keen", "fierce"):
        # Heavy lids: an operator is always listening to something else.
        lid = {"keen": 0.4 + 0.36 * x, "fierce": 0.55 + 0.6 * x}.get(mood, 0.56 + 0.04 * x)
        c.fill(p.plain(JELLY.lit), oval(x, y, (0, 0), 0.92, 1) & (mood == e.CALM))
        c.fill(p.LINE, oval(x, y, (0, 0), 0.92, 1) & (y < lid))
        white = oval(x, y, (0, 0.02), 0.8, 0.89) & (y < lid)
        c.fill(p.WHITE, white)
        c.fill(p.LINE, white & oval(x, y, (-0.1, -0.05), 0.58, 0.78))
        c.fill(p.plain(0x5FD0B8), oval(x, y, (-0.1, -0.46), 0.36, 0.25))
        c.fill(p.WHITE, oval(x, y, (0.08, 0.08), 0.19))
        c.fill(p.LINE, band(y - lid, 0, np.interp(x, (-0.9, -0.7, 0.8, 1.25), (0, 0.11, 0.16, 0))))
    elif mood == "beaten":
        # Off the air: each eye is a dial spun out.
        radius = np.hypot(x, y)
        c.fill(p.LINE, stripes(radius - np.arctan2(y, x) / (2 * np.pi) * 0.44, 0.44, 0.48) & (radius < 0.88))
    else:
        c.fill(p.LINE, e.shut_eye(x / 1.1, y, mood, 0.19))
    c.fill(p.plain(JELLY.shadow), e.brow(x, y * 1.08, mood, 0.13))
    e.mouth(c, across / 0.042, (c.y - 0.742) / 0.036, mood, 0.22)


def _bell(m: Model) -> None:
    def call_sign(c: Canvas) -> None:
        keyed = "".join({"-": "1110", ".": "10", " ": "00"}[mark] for mark in CALL_SIGN)
        on = np.array([bit == "1" for bit in keyed])[(c.u * 2 * len(keyed)).astype(int) % len(keyed)]
        c.fill(p.FLAME, on & band(c.y, 0.678, 0.007))

    def frill(c: Canvas) -> None:
        c.light(c.round < 120)
        c.shade(stripes(c.angle - 18, 36, 0.2))

    flank = [(0.245, 0.69), (0.256, 0.765), (0.24, 0.85), (0.196, 0.925)]
    dome = lathe([*flank, (0.135, 0.968), (0.07, 0.99), (0, 0.997)], 28)
    m.add(dome, JELLY, "bell", _jelly, density=1.2)
    e.add_plates(m, dome, np.s_[:4, 9:20], JELLY, _jelly, 1.2)
    m.add(lathe([(0.24, 0.655), (0.262, 0.666), (0.244, 0.697)], 28), p.INK, "bell", call_sign, ink=0)

    def ruffled(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array]:
        wave = (2 * np.abs(np.cos(5 * np.arctan2(x, z))) - 1.2) * ramp(y, 0.64, 0.62)
        return 0.05 * wave * x, -0.012 * wave, 0.05 * wave * z

    skirt = lathe([(0.17, 0.645), (0.288, 0.618), (0.222, 0.676)], 60).bent(ruffled)
    m.add(skirt, BLUSH, "frill", frill, ink=0.01, density=0.7)
    m.add(lathe([(0, 0.53), (0.14, 0.56), (0.2, 0.66)], 10), p.VIOLET, "body", density=0.3, ink=0)


def _headset(m: Model) -> None:
    def cup(c: Canvas) -> None:
        c.fill(p.INK, c.y < 0.035)
        dial = c.y > 0.066
        c.fill(p.LINE, dial & (c.radius < 0.06))
        c.fill(p.GLOW, dial & (c.radius < 0.052))
        c.fill(p.LINE, dial & band(c.radius, 0.041, 0.006) & stripes(c.angle, 36, 0.3))
        c.fill(p.VERMILION, dial & stroke(c.x, c.z, [(0.008, -0.006), (-0.028, 0.022)], 0.007))

    def strap(c: Canvas) -> None:
        c.fill(p.INK, band(c.v, 0.5, 0.24))
        c.glint(band(c.z, -0.04, 0.007))

    profile = [(0.102, -0.03), (0.1, 0.022), (0.086, 0.036), (0.076, 0.066), (0, 0.078)]
    shape = lathe(profile, 14).turned(rz=-78).at(0.235, EAR_Y, -0.055)
    m.add(shape, p.GILT, "headset", cup, mirror=True, light=(0.6, 0.8, 0.3), gloss=14, density=1.1)
    arch = [(0.266 * np.cos(a), EAR_Y + 0.2 * np.sin(a), -0.055, 0.016) for a in np.linspace(0.3, 2.84, 11)]
    band_shape = sweep(arch, sides=4, flat=2.6, across=(0, 0, 1))
    m.add(band_shape, p.GILT, "headset", strap, light=TOP_LIGHT, ink=0.01)
    boom = [(-0.285, 0.76, -0.02, 0.01), (-0.285, 0.705, 0.11, 0.01), (-0.21, 0.7, 0.22, 0.01)]
    m.add(sweep(boom, 4, 4), p.GILT, "headset", ink=0.008, light=TOP_LIGHT, density=0.4)
    whip = sweep([(0.275, 0.88, -0.06, 0.01), (0.285, 1.08, -0.1, 0.007)], sides=4)
    m.add(whip, p.STEEL, "whip", ink=0.008, density=0.4)
    bead = ball(0.031, sides=8, rings=4)
    beads = m.add(bead.at(-0.195, 0.702, 0.232), p.VERMILION, "headset", ink=0.008, gloss=22, density=0.7)
    beads.again(bead.at(0.286, 1.09, -0.102), "whip")
