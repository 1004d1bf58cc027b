"""Fogling: a sly cloud in rubber boots."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import Clip, Wave, both, move, over, pose
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, around
from .features import bolt, spike, spikes, sunlit
from .manner import CHEAT, Manner

MIDDLE, STANCE = 0.62, 0.11
MIST = p.Paint(0xE4EAF2, 0xA3ABCE, 0xFFFFFF)
CURL = p.plain(0x7F88B4)
# The billows round the face: a centre and a radius each. Those off the middle are mirrored.
BILLOWS = [(0.245, -0.055, -0.02, 0.105), (0.15, 0.085, -0.07, 0.118), (0, 0.13, -0.12, 0.15)]
SCHEMES = r.schemes(
    {MIST: r.LILAC, CURL: p.plain(0x5E4A90), p.SAFFRON: p.VERDIGRIS, p.VERMILION: p.CREAM},
    {MIST: p.SLATE, CURL: p.plain(0x2F3460), p.SAFFRON: p.VERMILION, p.VERMILION: p.INK},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.2, under=-0.7, look=(-0.4, -0.15), brow=(0.65, 0.25, 0)),
        Mouth(0.85, 0.22, skew=0.22, teeth="fangs"),
        Eye(lid=0.2, under=-0.7, look=(0.4, -0.15), brow=(1.05, 0, 0.4)),
    ),
    strain=Look(Eye(lid=0.25, slant=0.5, under=-0.35, pupil=0.3, brow=(0.7, 0.55, 0)), Mouth(0.25, 0, 0.4)),
    fierce=Look(Eye(lid=0.5, slant=0.65, pupil=0.3, brow=(0.9, 0.65, 0)), Mouth(0.95, 0.1, 0.9, teeth="saw")),
    hurt=Look(
        Eye(pupil=0.17, size=1.18, look=(0, 0), brow=(1.4, -0.3, 0.2)),
        Mouth(0.7, -0.3, 0.6, 0, 0.07, tongue="in"),
    ),
    beaten=Look(Eye("spiral", size=1.1), Mouth(0.8, -0.15, wobble=0.1)),
    gloat=Look(
        Eye("glad", brow=(1, 0.1, 0.3)), Mouth(0.9, 0.4, 0.3, 0.1, tongue="out"), Eye(brow=(1.3, 0, 0.3))
    ),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.mark_ground()
    m.rig.bone("body", "root", (0, MIDDLE, 0))
    m.rig.bone("cloud", "body", (0, MIDDLE, 0))
    m.rig.bone("billows", "cloud", (0, MIDDLE, -0.04))
    m.rig.bone("wisp", "body", (0, MIDDLE, -0.2))
    m.rig.pair("leg_L", "body", (STANCE, 0.5, 0.03))
    m.rig.pair("boot_L", "leg_L", (STANCE, 0.28, 0.03))
    for add in (_cloud, _boots, _trim):
        add(m)
    perform(m, _clips())
    return m


def _cloud(m: Model) -> None:
    def underside(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > -0.14 + 0.02 * np.abs(np.sin(np.radians(c.angle) * 7))))

    def billow(c: Canvas) -> None:
        size = c.y.max()
        out, turn = np.hypot(c.x, c.y - size * 0.3) / size, np.arctan2(c.y - size * 0.3, c.x) / (2 * np.pi)
        c.fill(CURL, stripes(out - turn * 0.36, 0.36, 0.26) & (out + 0.15 * np.abs(turn) < 0.56))

    head = ball(0.215, 0.165, 0.18, 18, 10).turned(-27).at(0, MIDDLE, 0.055)
    sockets = Sockets((0.084, 0.04), (0.064, 0.056), brow=CURL)
    FACE.paint(m, m.add(head, MIST, "cloud", underside), around(0.2), sockets, Lips(-0.068, 0.105))
    for x, y, z, radius in BILLOWS:
        puff = ball(radius, sides=14, rings=7).turned(-35).at(x, MIDDLE + y, z)
        detail = billow if y < 0 else None
        m.add(puff, MIST, "billows", detail, mirror=x > 0, light=(0, 1, 0.35), density=0.6)
    trail = [
        (0.54, -0.1, 0.09),
        (0.52, -0.3, 0.06),
        (0.58, -0.43, 0.04),
        (0.67, -0.42, 0.026),
        (0.66, -0.35, 0),
    ]
    wisp = sweep([(0.08, *point) for point in trail], 11, 7)
    m.add(wisp, MIST, "wisp", light=TOP_LIGHT, density=0.4)


def _boots(m: Model) -> None:
    def shaft(c: Canvas) -> None:
        c.light(c.round < 115)
        c.fill(p.VERMILION, c.y > 0.175)
        c.glint(band(c.round, 50, 9) & band(c.y, 0.115, 0.04))
        c.fill(p.LINE, c.v > 0.76)

    def foot(c: Canvas) -> None:
        c.fill(p.INK, c.y < 0.022)

    wisp = sweep(
        [(STANCE, y, 0.03, radius) for y, radius in ((0.26, 0.02), (0.4, 0.022), (0.52, 0.05))], sides=6
    )
    m.add(wisp, MIST, chain(1, "boot_L", (0.28, 0.48, "leg_L")), mirror=True, ink=0.009, density=0.4)
    leg = lathe([(0.056, 0.04), (0.052, 0.11), (0.07, 0.205), (0, 0.19)], 12)
    m.add(leg.at(STANCE, 0.08, 0.03), p.SAFFRON, "boot_L", shaft, mirror=True, density=0.6)
    toe = lathe([(0, 0), (0.064, 0), (0.068, 0.035), (0.056, 0.068), (0.03, 0.086), (0, 0.09)], 14, 2.3)
    placed = toe.scaled(z=1.7).at(z=0.055).turned(ry=8).at(STANCE, 0.08, 0.03)
    m.add(placed, p.SAFFRON, "boot_L", foot, mirror=True, gloss=16, density=0.6)


def _trim(m: Model) -> None:
    def hatband(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.y, 0.045, 0.014))

    brim = [(0, 0.01), (0.15, 0), (0.09, 0.035), (0.08, 0.08), (0.05, 0.108), (0, 0.115)]
    hat = lathe(brim, 14).turned(-8, 0, -12).at(0.03, MIDDLE + 0.24, -0.08)
    m.add(hat, p.SAFFRON, "billows", hatband, node=r.RANK_2, light=TOP_LIGHT, gloss=14, density=0.5)
    horn = bolt(0.28).turned(-10, -50, -12).at(0.16, MIDDLE + 0.14, -0.05)
    m.add(horn, p.SAFFRON, "billows", sunlit(), node=r.RANK_3, mirror=True, ink=0.009, density=0.4)
    cap = spike(0.1, 0.03).turned(70, 12).at(STANCE + 0.02, 0.125, 0.18)
    spikes(m, [cap], p.STEEL, "boot_L", node=r.RANK_3, mirror=True)


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(cloud=move(0, CHEAT), leg_L=move(10), leg_R=move(-16), boot_R=move(10)),
        sway=[
            Wave("body", move(y=0.022, squash=1.02)),
            Wave("billows", move(3, size=1.04), 2),
            Wave("wisp", move(10, 14), 1, 0.3),
            Wave("leg_L", move(14)),
            Wave("leg_R", move(14), 1, 0.5),
        ],
        jig=[Wave("leg_L", move(30), 2), Wave("leg_R", move(-30), 2), Wave("cloud", move(0, 12))],
        drawn=over(both("leg", move(-22)), body=move(-14, z=-0.09), cloud=move(size=1.32, squash=0.94)),
        thrust=over(
            both("leg", move(30)),
            body=move(12, z=0.14),
            cloud=move(-14, 6, size=0.92),
            billows=move(z=-0.05),
        ),
        raised=over(both("leg", move(-15, 0, 28)), body=move(-8), billows=move(size=1.25)),
        tucked=over(both("boot", move(y=0.1)), body=move(10, y=-0.12), billows=move(z=0.05, size=1.08)),
        startled=over(both("leg", move(-35, 0, 18)), body=move(-14), billows=move(y=0.03, size=1.25)),
        fallen=over(
            both("leg", move(-80, 40, y=0.04)), body=move(y=-0.39), cloud=move(-8, squash=0.8), wisp=move(20)
        ),
        loose=over(both("boot", move(-14)), wisp=move(20), billows=move(z=0.02)),
        floats=True,
    )
    backswing = pose(
        body=move(16, 14, y=0.04, z=-0.08), cloud=move(-16), leg_L=move(58), boot_L=move(28, size=1.4)
    )
    kicked = pose(
        body=move(-24, -14, z=0.1),
        cloud=move(16, 14),
        leg_L=move(-68),
        boot_L=move(8, y=-0.03, size=1.6),
        leg_R=move(56),
    )
    spread = over(manner.raised, billows=move(size=1.3), root=move(y=0.05))
    curled = over(manner.tucked, cloud=move(size=0.75), body=move(-10))
    return manner.clips(ATTACK=manner.blow(backswing, kicked), CAST=manner.blow(curled, spread))
