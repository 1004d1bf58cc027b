"""The puppets' heads. Tack's shows everything, under a paper boat; Gybe's next to nothing, under a funnel."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stroke
from ..kit.forms import spun
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, barrel, lathe
from ..kit.space import Array, ramp
from . import expressions as e

BEECH = p.Paint(0xF0C88C, 0xC08E6C, 0xFFEDC4)
CHEEK = p.plain(0xF2805E)
CENTRE = (0, 0.79, 0)
SIDES = 20
ARCHED = [(-0.55, 1.45), (0.1, 1.55), (0.75, 1.2)]


def _set(shape: Shape) -> Shape:
    # Tipped up to meet the high camera.
    return shape.scaled(1.1, 1.1, 1.1).turned(rx=-16).at(*CENTRE)


def _add_head(m: Model, skull: Shape, rows: slice, painter: e.Painter) -> None:
    m.rig.bone("head", "chest", (0, 0.63, 0))
    m.rig.bone("hat", "head", (0, 0.92, -0.05))
    e.add_bones(m, "head", CENTRE)
    m.add(_set(skull), BEECH, "head", lambda c: painter(c, e.CALM), density=1.15)
    e.add_plates(m, _set(skull), np.s_[rows, 6:15], BEECH, painter, 1.15)


def _carved(c: Canvas, jaw: float, mouth: float) -> Array:
    """Cut the slots of a hinged jaw, and return the distance across the face, which is far off behind it."""
    across = np.where(c.z > 0, c.x, 9)
    c.light((c.round < 85) & (c.y > -0.135))
    c.fill(p.plain(0xA8744C), band(np.abs(across), jaw, 0.003) & (c.y < mouth))
    return across


def eager(m: Model) -> None:
    def paper(c: Canvas) -> None:
        c.light(c.y > 0.045 + 0.3 * np.abs(c.z) - 0.06)
        c.fill(p.VERMILION, band(c.v, 0.4, 0.085))

    def peak(c: Canvas) -> None:
        c.light(c.z > 0)
        c.shade(c.z < 0)
        c.fill(p.SLATE, band(c.z, 0, 0.003))

    _add_head(m, ball(0.172, 0.155, 0.158, SIDES, 8), np.s_[1:7], _eager_face)
    m.add(_set(ball(0.024, sides=6, rings=4).at(0, -0.016, 0.164)), p.CORAL, "head", ink=0.006, gloss=25)

    def worn(shape: Shape) -> Shape:
        return _set(shape.turned(ry=90).turned(rx=-10, rz=7).at(-0.012, 0.112, -0.03))

    hull = lathe([(0, 0), (0.105, 0), (0.128, 0.07), (0, 0.03)], 8, 1.6)
    hull = hull.bent(
        lambda x, y, z: (0, y * 1.1 * ramp(np.abs(z), 0.05, 0.13), z * (0.3 + 9.5 * y) * (np.abs(z) > 0.1))
    )
    m.add(worn(hull), p.CREAM, "hat", paper, ink=0.011)
    m.add(worn(lathe([(0.125, 0.04), (0, 0.235)], 4).scaled(x=0.7)), p.CREAM, "hat", peak, ink=0.011)


def _eager_face(c: Canvas, mood: str) -> None:
    across = _carved(c, 0.045, -0.075)
    hairline = 0.135 - 0.2 * ramp(c.round, 55, 115) - 0.02 * np.abs(np.sin(c.angle / 9))
    c.fill(p.COPPER, c.y > hairline - 0.012)
    x, y = (np.abs(across) - 0.064) / 0.048, (c.y - 0.022) / 0.048
    c.fill(CHEEK, oval(x, y, (1.05, -1.35), 0.5))
    if mood in (e.CALM, "keen", "fierce"):
        below = y < {"keen": 0.7 + 0.35 * x, "fierce": 0.55 + 0.55 * x}.get(mood, 9)
        c.fill(p.LINE, oval(x, y, (0, 0), 0.88, 1.06) & below)
        c.fill(p.WHITE, oval(x, y, (0, -0.02), 0.74, 0.9) & below)
        c.fill(p.LINE, oval(x, y, (-0.1, 0), 0.5, 0.64) & below)
        c.fill(p.WHITE, oval(x * np.sign(across), y, (-0.15, 0.22), 0.2))
    else:
        c.fill(p.LINE, e.shut_eye(x, y, mood, 0.21))
    c.fill(p.LINE, e.brow(x, y - 0.08, mood, 0.14) if mood != e.CALM else e.brush(x, y, ARCHED, 0.13))
    # At rest he is already grinning, and gladness only widens it.
    wide = {"glad": 0.062, "keen": 0.045, "fierce": 0.04, "hurt": 0.044}.get(mood, 0.054)
    shape = {e.CALM: "glad", "blink": "glad", "keen": e.CALM}.get(mood, mood)
    e.mouth(c, across / wide, (c.y + 0.076) / (0.7 * wide), shape, 0.2)


def deadpan(m: Model) -> None:
    def funnel(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0.125, 0.016))
        c.fill(p.INK, c.y > 0.14)
        c.fill(p.GILT, c.y < 0.03)
        c.glint(band(c.round, 48, 7) & (c.y > 0.03))
        c.fill(p.LINE, (c.y > 0.16) & (c.radius < 0.072))

    profile = [(0, -0.165), (0.115, -0.14), (0.146, -0.04), (0.146, 0.06), (0.11, 0.14), (0, 0.16)]
    _add_head(m, spun(profile, 9, SIDES), np.s_[1:7], _deadpan_face)
    nose = barrel([(0.02, 0), (0.022, 0.045), (0, 0.05)], 6).scaled(y=1.3).turned(rx=18).at(0, -0.005, 0.14)
    m.add(_set(nose), p.WOOD, "head", ink=0.006, light=TOP_LIGHT)
    stack = [(0, 0), (0.118, 0), (0.094, 0.03), (0.086, 0.2), (0.072, 0.2), (0, 0.17)]
    raked = lathe(stack, 14).bent(lambda x, y, z: (0, 0, -0.12 * y))
    m.add(_set(raked.turned(rx=-3).at(0, 0.128, -0.015)), p.VERDIGRIS, "hat", funnel)
    whistle = lathe([(0.011, 0), (0.011, 0.09), (0.023, 0.095), (0.023, 0.145), (0, 0.16)], 6)
    m.add(_set(whistle.turned(rx=-8).at(0, 0.135, 0.105)), p.GILT, "hat", ink=0.007, gloss=25)
    # Its smoke is carved too.
    for radius, y, z in ((0.05, 0.345, -0.065), (0.036, 0.385, -0.135)):
        m.add(_set(ball(radius, sides=7, rings=4).at(0, y, z)), p.CREAM, "hat", ink=0.008, density=0.5)


def _deadpan_face(c: Canvas, mood: str) -> None:
    across = _carved(c, 0.04, -0.088)
    c.fill(p.INK, c.y > 0.135 - 0.19 * ramp(c.round, 68, 84))
    x, y = (np.abs(across) - 0.06) / 0.044, (c.y - 0.03) / 0.044
    c.fill(CHEEK, oval(x, y, (1.05, -1.6), 0.38))
    if mood == "beaten":
        c.fill(p.LINE, e.shut_eye(x, y, mood, 0.19))
    else:
        # The lids do all of his acting.
        lid = {"blink": -0.7, "keen": -0.05, "fierce": 0.12 + 0.3 * x, "hurt": 9}.get(mood, 0.15)
        eye = oval(x, y, (0, 0), 0.8)
        c.fill(p.LINE, oval(x, y, (0, 0), 0.94))
        c.fill(p.WHITE, eye)
        c.fill(p.LINE, oval(x, y, (-0.05, -0.1), 0.18 if mood == "hurt" else 0.42))
        c.fill(p.LINE, eye & (y > lid))
        c.fill(p.plain(0xD9A56C), eye & (y > lid + 0.2))
    cocked = (across < 0) * (mood in ("glad", "hurt"))
    slope = {"keen": 0.15, "fierce": 0.35, "beaten": -0.25}.get(mood, 0)
    brow = y - 1.25 - slope * x - cocked * (0.5 - 0.5 * x * x)
    c.fill(p.LINE, stroke(x, brow, [(-0.6, 0), (0.7, 0)], 0.14))
    corner = {"glad": 0.016, "beaten": -0.012, "fierce": -0.008}.get(mood, 0)
    lips = [(-0.042, corner - 0.088), (0, -0.088), (0.042, min(corner, 0) - 0.088)]
    c.fill(p.LINE, stroke(across, c.y, lips, 0.0065))
    if mood == "hurt":
        c.fill(p.LINE, band(across, 0, 0.04) & band(c.y, -0.102, 0.016))
