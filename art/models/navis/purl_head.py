"""Purl's pale face, her whiskers and her headscarf."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, lathe, sweep
from ..kit.space import ramp
from . import expressions as e

FUR = p.Paint(0x9A6040, 0x67403E, 0xC98F5E)
PAD = p.Paint(0x66423A, 0x46303C, 0x9A6040)
FACE = p.Paint(0xF3D8AC, 0xCBA68C, 0xFFF4D6)
CENTRE = (0, 0.83, 0.035)
EYE_X, EYE_Y, EYE = 0.092, 0.04, 0.05
DOWNTURNED = [(0.035, -0.008), (0.07, -0.014), (0.092, -0.032)]


def add(m: Model) -> None:
    _, y, z = CENTRE
    m.rig.bone("jaw", "head", (0, y - 0.075, z + 0.09))
    m.rig.bone("knot", "head", (0, y + 0.18, z - 0.05))
    m.rig.pair("whiskers_L", "head", (0.08, y - 0.045, z + 0.19))
    e.add_bones(m, "head", CENTRE)
    # Broad in the cheek and flat in the crown, or she would pass for a bear.
    skull = ball(0.215, 0.17, 0.19, 18, 9).bent(lambda x, y, z: (0.12 * x * ramp(y, 0.08, -0.05), 0, 0))
    m.add(skull.at(*CENTRE), FUR, "head", _face, density=1.15)
    e.add_plates(m, skull.at(*CENTRE), np.s_[4:8, 5:14], FUR, _face, 1.15)
    ear = ball(0.05, 0.048, 0.026, 8, 4).turned(ry=25).at(0.225, 0.075, -0.01).at(*CENTRE)
    m.add(
        ear,
        FUR,
        "head",
        lambda c: c.fill(FACE, oval(c.x, c.y, (0, 0), 0.027) & (c.z > 0)),
        mirror=True,
        ink=0.01,
    )
    _muzzle(m)
    _headscarf(m)


def _face(c: Canvas, mood: str = e.CALM) -> None:
    across = np.radians(c.angle) * np.hypot(c.x, c.z)
    x, y = (np.abs(across) - EYE_X) / EYE, (c.y - EYE_Y) / EYE
    c.light((c.round < 125) & (c.y > -0.105))
    c.fill(FACE, c.round < 80 - 150 * c.y + 18 * np.abs(cell(c.y / 0.05, 1)))
    c.fill(p.plain(0xF59A78), oval(x, y, (1.3, -1.2), 0.65, 0.36))
    if mood in (e.CALM, "keen", "fierce"):
        lid = {"keen": 0.5 + 0.2 * x, "fierce": 0.5 + 0.5 * x}.get(mood, x + 9)
        c.fill(p.LINE, oval(x, y, (0, 0), 0.76, 0.9) & (y < lid))
        c.fill(p.plain(0xA8623A), oval(x, y, (0, -0.48), 0.44, 0.26))
        c.fill(p.WHITE, oval(x * np.sign(across), y, (-0.14, 0.32 if mood == e.CALM else 0.06), 0.28))
        c.fill(p.LINE, e.brush(x, y, [(0.3, 0.45), (0.8, 0.45), (1.15, 0.75)], 0.15))
    else:
        c.fill(p.LINE, e.shut_eye(x / 1.1, y, mood, 0.22))
    c.fill(p.plain(PAD.lit), e.brow(x * 1.3, y + 0.05, "glad" if mood == e.CALM else mood, 0.15))


def _muzzle(m: Model) -> None:
    def lips(c: Canvas, mood: str = e.CALM) -> None:
        c.light(c.y > -0.042)
        corner = [(0.03, -0.026), (0.075, -0.02), (0.105, 0.008)] if mood == e.CALM else DOWNTURNED
        smile = stroke(c.side, c.y, [(0, -0.004), *corner], 0.0055)
        c.fill(p.LINE, (smile | (c.side < 0.005) & band(c.y, 0.014, 0.02)) & (c.z > 0))
        for spot in ((0.06, 0.008), (0.078, 0.02), (0.058, 0.028)):
            c.fill(FUR, oval(c.side, c.y, spot, 0.0045) & (c.z > 0))

    def chin(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(p.THROAT, c.y > 0.008)
        c.fill(p.plain(0xF0705A), (c.y > 0.008) & oval(c.x, c.z, (0, 0.035), 0.04))

    muzzle = ball(0.118, 0.062, 0.08, 12, 5).at(0, -0.052, 0.155).at(*CENTRE)
    m.add(muzzle, p.CREAM, "head", lips, ink=0.008)
    e.add_plates(m, muzzle, np.s_[1:5, 3:10], p.CREAM, lips, 1, ("hurt", "beaten"))
    m.add(ball(0.072, 0.034, 0.085, 8, 4).at(0, -0.1, 0.135).at(*CENTRE), p.CREAM, "jaw", chin, ink=0.008)
    nose = ball(0.05, 0.034, 0.028, 8, 4).bent(lambda x, y, z: (x * y * 12, 0, 0))
    m.add(nose.at(0, -0.012, 0.22).at(*CENTRE), p.INK, "head", gloss=20, ink=0.006)
    for rise, reach in ((0.005, 0.3), (-0.075, 0.28)):
        path = [
            (0.105, -0.045, 0.18, 0.004),
            (0.2, rise / 2 - 0.018, 0.16, 0.007),
            (reach, rise - 0.03, 0.09, 0),
        ]
        whisker = sweep(path, sides=3, across=(0, 1, 0)).at(*CENTRE)
        m.add(whisker, p.WHITE, "whiskers_L", mirror=True, ink=0.004, density=0.2)


def _headscarf(m: Model) -> None:
    def cloth(c: Canvas) -> None:
        c.light(c.round < 135)
        c.fill(p.VERMILION, band(c.y, 0.107, 0.009))
        c.shade((np.abs(cell(c.angle - 30, 60)) < 3) & (c.y > 0.135))

    def end(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.v, 0.66, 0.06))

    def worn(shape: Shape) -> Shape:
        return shape.turned(rx=-36).scaled(z=0.9).at(*CENTRE)

    m.add(
        worn(lathe([(0.195, 0.075), (0.198, 0.095), (0.15, 0.15), (0.08, 0.183), (0, 0.192)], 14)),
        p.SAFFRON,
        "head",
        cloth,
        density=0.7,
        ink=0.01,
    )
    m.add(
        ball(0.036, sides=6, rings=4).at(0, 0.185, -0.05).at(*CENTRE),
        p.SAFFRON,
        "knot",
        ink=0.009,
        density=0.5,
    )
    path = [
        (0.01, 0.19, -0.05, 0.014),
        (0.06, 0.235, -0.075, 0.042),
        (0.11, 0.27, -0.12, 0.036),
        (0.16, 0.28, -0.19, 0),
    ]
    tie = sweep(path, sides=4, flat=0.4, across=(0, 1, 0.5)).at(*CENTRE)
    m.add(tie, p.SAFFRON, "knot", end, mirror=True, ink=0.009, light=TOP_LIGHT, density=0.6)
