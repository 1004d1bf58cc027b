"""Fogling: a sly cloud in rubber boots."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.clips import STRIKE, Clip, Wave, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, lathe, sweep
from . import ranks as r
from .features import bolt, spike, spikes, sunlit, zigzag
from .manner import Manner, both, over

MIDDLE, STANCE = 0.6, 0.1
MIST = p.Paint(0xE4EAF2, 0xA3ABCE, 0xFFFFFF)
CURL = p.plain(0x7F88B4)
# The billows round the face: a centre and a radius each. Those off the middle are mirrored.
BILLOWS = [
    (0.175, -0.06, -0.05, 0.105),
    (0.11, 0.1, -0.08, 0.115),
    (0, 0.18, -0.02, 0.1),
    (0, -0.02, -0.19, 0.135),
]
SCHEMES = r.schemes(
    {MIST: r.LILAC, CURL: p.plain(0x5E4A90), p.SAFFRON: p.VERDIGRIS, p.VERMILION: p.CREAM},
    {MIST: r.NIGHT, CURL: p.plain(0x9A8ED0), p.SAFFRON: p.VERMILION, p.VERMILION: p.INK},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES, hover=0.08)
    m.rig.bone("body", "root", (0, MIDDLE, 0))
    m.rig.bone("billows", "body", (0, MIDDLE, -0.04))
    m.rig.bone("wisp", "body", (0, MIDDLE, -0.28))
    m.rig.pair("leg_L", "body", (STANCE, 0.48, 0.03))
    m.rig.pair("boot_L", "leg_L", (STANCE, 0.28, 0.03))
    for add in (_cloud, _boots, _trim):
        add(m)
    return m


def _cloud(m: Model) -> None:
    def face(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.19
        c.light((c.round < 100) & (c.y > -0.125 + 0.02 * np.abs(np.sin(arc * 40))))
        brow = 0.042 + 0.36 * (arc - 0.03)
        c.fill(p.LINE, oval(arc, c.y, (0.095, 0.045), 0.068, 0.056) & (c.y < brow + 0.006))
        c.fill(r.EYE_WHITE, oval(arc, c.y, (0.095, 0.045), 0.055, 0.044) & (c.y < brow - 0.006))
        c.fill(p.LINE, oval(arc, c.y, (0.088, 0.044), 0.022, 0.029) & (c.y < brow))
        c.fill(p.LINE, stroke(arc, c.y, [(0.025, 0.042), (0.17, 0.094)], 0.009))
        top = -0.032 + 0.9 * arc**2
        mouth = (c.y < top) & (c.y > -0.108 + 2.9 * arc**2)
        c.fill(p.LINE, mouth)
        c.fill(p.WHITE, mouth & (c.y < top - 0.006) & (c.y > top - 0.01 - 0.024 * zigzag(arc, 0.048)))

    def billow(c: Canvas) -> None:
        size = c.y.max()
        out, turn = np.hypot(c.z, c.y - size * 0.15) / size, np.arctan2(c.y - size * 0.15, c.z) / (2 * np.pi)
        c.fill(CURL, stripes(out - turn * 0.36, 0.36, 0.26) & (out + 0.15 * np.abs(turn) < 0.56))

    head = ball(0.19, 0.165, 0.19, 14, 8).turned(-27).at(0, MIDDLE, 0.055)
    m.add(head, MIST, "body", face, density=1.2)
    for x, y, z, radius in BILLOWS:
        puff = ball(radius, sides=10, rings=6).at(x, MIDDLE + y, z)
        m.add(puff, MIST, "billows", billow if x else None, mirror=x > 0, light=(0, 1, 0.35), density=0.8)
    trail = [(0, 0.55, -0.26, 0.07), (0, 0.55, -0.37, 0.05), (0, 0.63, -0.43, 0.035), (0, 0.69, -0.38, 0.024)]
    m.add(sweep([*trail, (0, 0.66, -0.34, 0)], 8, 6), MIST, "wisp", light=TOP_LIGHT, density=0.6)


def _boots(m: Model) -> None:
    def shaft(c: Canvas) -> None:
        c.light(c.round < 115)
        c.fill(p.VERMILION, c.y > 0.175)
        c.glint(band(c.round, 50, 9) & band(c.y, 0.115, 0.04))
        c.fill(p.LINE, c.v > 0.76)

    def foot(c: Canvas) -> None:
        c.fill(p.INK, c.y < 0.024)

    wisp = sweep(
        [(STANCE, 0.26, 0.03, 0.02), (STANCE, 0.38, 0.03, 0.024), (STANCE, 0.5, 0.03, 0.05)], sides=5
    )
    m.add(wisp, MIST, chain(1, "boot_L", (0.28, 0.46, "leg_L")), mirror=True, ink=0.009, density=0.5)
    leg = lathe([(0.058, 0.04), (0.054, 0.1), (0.07, 0.205), (0, 0.19)], 9)
    m.add(leg.at(STANCE, 0.08, 0.03), p.SAFFRON, "boot_L", shaft, mirror=True)
    toe = lathe([(0, 0), (0.066, 0), (0.068, 0.04), (0.048, 0.078), (0, 0.09)], 10, 2.5).scaled(z=1.7)
    m.add(
        toe.at(z=0.05).turned(ry=12).at(STANCE, 0.08, 0.03), p.SAFFRON, "boot_L", foot, mirror=True, gloss=16
    )


def _trim(m: Model) -> None:
    def hatband(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.y, 0.045, 0.014))

    brim = [(0, 0.01), (0.15, 0), (0.09, 0.035), (0.075, 0.09), (0, 0.115)]
    hat = lathe(brim, 10).turned(-16).at(0, MIDDLE + 0.235, -0.03)
    m.add(hat, p.SAFFRON, "billows", hatband, node=r.RANK_2, light=TOP_LIGHT, gloss=14, density=0.7)
    horn = bolt(0.3).turned(-10, 0, -8).at(0.12, MIDDLE + 0.13, -0.05)
    m.add(horn, p.SAFFRON, "billows", sunlit(), node=r.RANK_3, mirror=True, ink=0.009, density=0.4)
    cap = spike(0.1, 0.03).turned(70, 12).at(STANCE + 0.03, 0.125, 0.18)
    spikes(m, [cap], p.STEEL, "boot_L", node=r.RANK_3, mirror=True)


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest={},
        sway=[
            Wave("body", move(y=0.022, squash=1.02)),
            Wave("billows", move(3, size=1.05), 2),
            Wave("wisp", move(14, 14), 1, 0.3),
            Wave("leg_L", move(16)),
            Wave("leg_R", move(16), 1, 0.5),
        ],
        drawn=over(both("leg", move(22)), body=move(-12, z=-0.05, size=1.1), billows=move(size=1.1)),
        thrust=over(both("leg", move(25)), body=move(14, z=0.08), billows=move(z=-0.04, size=0.9)),
        raised=over(both("leg", move(-15, 0, 28)), body=move(-10), billows=move(size=1.2)),
        tucked=over(both("boot", move(y=0.1)), body=move(14, y=-0.12), billows=move(z=0.07, size=1.15)),
        startled=over(both("leg", move(-35, 0, 18)), body=move(-20), billows=move(y=0.03, size=1.3)),
        fallen=over(both("leg", move(-80, 30, y=0.06)), body=move(y=-0.45, squash=0.7), wisp=move(-30)),
        floats=True,
    )
    key = manner.key
    backswing = pose(
        body=move(20, 14, y=0.04, z=-0.08), leg_L=move(62), boot_L=move(28, size=1.35), leg_R=move(-28)
    )
    kicked = pose(
        body=move(-24, -14, z=0.1),
        billows=move(z=-0.04, size=1.15),
        leg_L=move(-58),
        boot_L=move(8, y=-0.03, size=1.6),
        leg_R=move(48),
        wisp=move(35),
    )
    punt = manner.act(
        key(0.24, backswing, ease=settle),
        key(0.33, backswing, leg_L=move(12)),
        key(STRIKE, kicked, ease=rush),
        key(0.56, kicked, body=move(-12, y=0.05), leg_L=move(-16), boot_L=move(size=0.75), ease=settle),
        key(0.82, body=move(6), leg_L=move(14)),
    )
    return manner.clips(ATTACK=punt)
