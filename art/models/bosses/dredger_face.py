"""The Dredger's expressions: lamps for eyes, and a firebox for a mouth."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.space import Array
from .faces import Face

EYE_X, EYE_Y = 0.118, 0.075
LAMP, HOT = (p.GLOW, p.EMBER), (p.FLAME, p.FIRE)


def add(f: Face) -> None:
    for side in (1, -1):
        _eye(f, side)
    _mouths(f)


def _eye(f: Face, side: int) -> None:
    at = (side * EYE_X, EYE_Y)
    f.eye("awake", at, (0.092, 0.088), LAMP, (-0.22, -0.12, 0.48), (0.52, 0.26 * side))
    f.line("blink", [(0.03, 0.06, 0.008), (0.12, 0.03, 0.015), (0.21, 0.07, 0.008)], side)
    f.line("calm", [(0.02, 0.12, 0.018), (0.12, 0.15, 0.028), (0.235, 0.165, 0.02)], side)
    f.eye("glare", at, (0.1, 0.092), HOT, (-0.15, -0.25, 0.32), (0.25, 0.62 * side))
    f.line("glare", [(0.008, 0.05, 0.016), (0.11, 0.12, 0.03), (0.235, 0.195, 0.026)], side)
    if side > 0:
        f.eye("hurt", at, (0.094, 0.1), (p.WHITE, p.LINE), (0, 0, 0.17))
    else:
        f.line("hurt", [(0.2, 0.125, 0.012), (0.12, 0.095, 0.016), (0.04, 0.06, 0.016)], side, steps=0)
        f.line("hurt", [(0.2, 0.02, 0.012), (0.12, 0.045, 0.016), (0.04, 0.06, 0.016)], side, steps=0)
    f.line("hurt", [(0.03, 0.205, 0.016), (0.13, 0.19, 0.02), (0.23, 0.15, 0.012)], side)
    f.cross("beaten", at, 0.055, 0.018)
    f.line("beaten", [(0.03, 0.205, 0.014), (0.13, 0.18, 0.018), (0.23, 0.13, 0.01)], side)
    f.line("gloat", [(0.035, 0.055, 0.01), (0.11, 0.11, 0.02), (0.205, 0.075, 0.01)], side)
    f.line("gloat", [(0.02, 0.135, 0.012), (0.11, 0.195, 0.022), (0.21, 0.19, 0.014)], side)


def _fire(c: Canvas, above: Array, height: float) -> None:
    lick = above + 1.1 * np.abs(cell(c.x, 0.075))
    c.fill(HOT[1], lick < height * 1.35)
    c.fill(p.EMBER, lick < height)
    c.fill(p.FLAME, lick < height * 0.65)


def _fangs(c: Canvas, depth: Array, shift: float, length: float) -> None:
    point = depth + 1.5 * np.abs(cell(c.x + shift, 0.085))
    c.fill(p.LINE, point < length + 0.016)
    c.fill(p.WHITE, point < length)


def _mouths(f: Face) -> None:
    def underbite(c: Canvas, below: Array, above: Array) -> None:
        _fire(c, above, 0.09)
        _fangs(c, above, 0.042, 0.075)

    def gritted(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.LINE, band(above - below + 3 * np.abs(cell(c.x, 0.085)), 0.064, 0.022))

    def blazing(c: Canvas, below: Array, above: Array) -> None:
        _fire(c, above, 0.095)
        _fangs(c, below, 0.042, 0.062)

    def rattled(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.LINE, stripes(c.x + 0.2 * c.y, 0.06, 0.16) | band(above - below, 0, 0.009))

    def cold(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.plain(0xF58F62), oval(c.x, c.y, (0.04, -0.19), 0.065, 0.06))
        c.fill(p.WHITE, band(c.x, -0.05, 0.022) & (below < 0.045))

    def laughing(c: Canvas, below: Array, above: Array) -> None:
        _fire(c, above, 0.065)
        c.fill(p.LINE, below < 0.066)
        c.fill(p.WHITE, (below < 0.056) & ~stripes(c.x, 0.07, 0.13))
        c.fill(p.plain(0xF2B134), (below < 0.056) & band(c.x, 0.105, 0.03))

    top = [(-0.225, -0.135), (-0.16, -0.06), (0, -0.045), (0.16, -0.06), (0.225, -0.135)]
    f.mouth("calm", top, [(-0.19, -0.175), (0, -0.165), (0.19, -0.175)], p.THROAT, underbite)
    top = [(-0.255, -0.12), (-0.2, -0.035), (0, -0.06), (0.2, -0.035), (0.255, -0.12)]
    f.mouth("snarl", top, [(-0.21, -0.195), (0, -0.175), (0.21, -0.195)], p.WHITE, gritted)
    top = [(-0.245, -0.15), (-0.18, -0.03), (0, -0.025), (0.18, -0.03), (0.245, -0.15)]
    f.mouth("roar", top, [(-0.19, -0.235), (0, -0.235), (0.19, -0.235)], p.THROAT, blazing)
    top = [(-0.2, -0.15), (-0.13, -0.055), (0, -0.085), (0.13, -0.075), (0.22, -0.18)]
    f.mouth("hurt", top, [(-0.13, -0.175), (0, -0.16), (0.14, -0.205)], p.WHITE, rattled)
    top = [(-0.16, -0.19), (-0.11, -0.09), (0, -0.055), (0.11, -0.1), (0.17, -0.21)]
    f.mouth("beaten", top, [(-0.09, -0.19), (0, -0.19), (0.1, -0.215)], p.THROAT, cold)
    top = [(-0.26, 0.015), (-0.15, -0.025), (0, -0.04), (0.15, -0.025), (0.26, 0.015)]
    f.mouth("gloat", top, [(-0.18, -0.15), (0, -0.215), (0.18, -0.15)], p.THROAT, laughing)
