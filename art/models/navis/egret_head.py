"""Egret's masked face, its bill and its crest."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, sweep
from . import expressions as e
from .egret_arms import PLUMAGE, dipped, feather

CENTRE = (0, 1.11, 0.07)
EYE = 0.046
# Larger than life, so that the face reads at play size.
SIZE = 1.16


def add(m: Model) -> None:
    _, y, z = CENTRE
    m.rig.bone("jaw", "head", (0, y - 0.05 * SIZE, z + 0.09 * SIZE))
    m.rig.bone("crest", "head", (0, y + 0.075, z - 0.04))
    e.add_bones(m, "head", CENTRE)
    skull = _placed(ball(0.13, 0.125, 0.14, 20, 9))
    m.add(skull, PLUMAGE, "head", _face, density=1.3)
    e.add_plates(m, skull, np.s_[3:8, 5:16], PLUMAGE, _face, 1.3)
    _bill(m)
    for rise, length, half in ((16, 0.26, 0.042), (-6, 0.38, 0.05), (-28, 0.27, 0.042)):
        plume = feather(length, half, 0.04).scaled(x=1.7).turned(8 - rise, 180)
        m.add(_placed(plume.at(0, 0.07 + rise / 1500, -0.02)), PLUMAGE, "crest", dipped(), ink=0.01)


def _placed(shape: Shape) -> Shape:
    return shape.scaled(SIZE, SIZE, SIZE).at(*CENTRE)


def _face(c: Canvas, mood: str = e.CALM) -> None:
    x, y = np.radians(c.round - 47) * 0.13 / EYE, (c.y - 0.02) / EYE
    c.light(c.y > -0.05 + 0.0006 * np.maximum(c.round - 80, 0))
    # A heron's eye stripe, worn as a duellist's mask.
    mask = band(y - 0.08 * x, 0.05, np.interp(x, (-2.4, -0.6, 0.9, 2.6, 6), (0.6, 1.25, 1.25, 0.5, 0.3)))
    c.fill(p.plain(p.VERDIGRIS.lit), mask)
    if mood in (e.CALM, "keen", "fierce"):
        lid = {"keen": 0.38 + 0.36 * x, "fierce": 0.5 + 0.62 * x}.get(mood, 0.72 + 0.12 * x)
        c.fill(p.LINE, oval(x, y, (0, 0), 1.06, 1.04) & (y < lid + 0.1))
        white = oval(x, y, (0, 0.03), 0.9) & (y < lid - 0.14)
        iris = 0.36 if mood == "fierce" else 0.62
        c.fill(p.WHITE, white)
        c.fill(p.plain(p.SAFFRON.lit), white & oval(x, y, (-0.2, -0.05), iris, iris * 1.15))
        c.fill(p.LINE, white & oval(x, y, (-0.24, -0.03), iris * 0.68, iris * 0.88))
        c.fill(p.WHITE, white & oval(x, y, (-0.05, 0.1), iris * 0.27))
        c.fill(p.LINE, band(y - lid, 0, np.interp(x, (-1.1, -0.8, 0.8, 1.55), (0, 0.17, 0.2, 0))))
    else:
        c.fill(p.plain(0xA5E5CC), oval(x, y, (0, 0), 1.08, 0.98))
        c.fill(p.LINE, e.shut_eye(x / 1.15, y - 0.25 * (mood == "blink"), mood, 0.24))
    if mood in ("hurt", "beaten", "glad"):
        c.fill(p.LINE, e.brow(x, y - 0.25, mood, 0.17))
    corner = {"glad": 0.5, "hurt": -0.3, "beaten": -0.35, "fierce": -0.25, "keen": 0}.get(mood, 0.25)
    c.fill(p.LINE, e.brush(x, y, [(-1.1, -1.45), (-0.5, -1.5), (0, -1.5 + corner * 0.7)], 0.11))


def _bill(m: Model) -> None:
    def upper(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.25)
        c.glint(band(c.normal[..., 1], 0.8, 0.11) & band(c.v, 0.55, 0.25))
        c.fill(p.BRASS, oval(c.z, c.y, (0.19, -0.004), 0.022, 0.006))

    def lower(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, c.normal[..., 1] > 0.75)

    top = [(-0.018, 0.1, 0.05), (-0.02, 0.17, 0.046), (-0.028, 0.28, 0.032), (-0.04, 0.38, 0.014)]
    shape = sweep([(0, *point) for point in (*top, (-0.05, 0.42, 0))], sides=8)
    m.add(_placed(shape), p.GILT, "head", upper, light=TOP_LIGHT, ink=0.01)
    under = sweep([(0, -0.055, 0.085, 0.036), (0, -0.06, 0.23, 0.025), (0, -0.058, 0.37, 0)])
    m.add(_placed(under), p.BRASS, "jaw", lower, ink=0.01)
