"""Capstan: a barnacled old winch with one good eye and a hook on a line."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, linear, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, barrel, lathe, sweep
from ..motifs import rivets, twisted
from . import ranks as r
from .features import eyes, spike, spikes, teeth
from .manner import Manner, over

CAP_Y, HOOK = 0.58, (-0.08, 0.34, 0.36)
BARS = range(0, 360, 60)
SCHEMES = r.schemes(
    {p.WOOD: p.SAFFRON, p.VERDIGRIS: p.COBALT, p.TIMBER: p.VERMILION, r.LILAC: p.CORAL, p.STEEL: p.GILT},
    {
        p.WOOD: r.NIGHT,
        p.VERDIGRIS: r.WINE,
        p.TIMBER: p.INK,
        p.ROPE: p.STEEL,
        p.BRASS: p.INK,
        p.STEEL: p.VERMILION,
    },
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("drum", "root", (0, 0.1, 0))
    m.rig.bone("cap", "drum", (0, CAP_Y, 0))
    m.rig.bone("eyes", "drum", (0.07, 0.46, 0.14))
    m.rig.bone("hook", "root", HOOK)
    for add in (_winch, _barnacles, _tackle, _trim):
        add(m)
    return m


def _winch(m: Model) -> None:
    def bed(c: Canvas) -> None:
        rivets(c, 12, 0.72, (0.09, 0.035), p.GILT)

    def staves(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.17
        c.light(c.round < 100)
        c.fill(p.TIMBER, stripes(c.angle + 15, 30, 0.1))
        teeth(c, arc, c.y, [(0, 0.345), (0.1, 0.34), (0.19, 0.31)], 0.022, 0.045)

    def drumhead(c: Canvas) -> None:
        c.fill(p.GILT, (c.y > 0.05) & (band(c.radius, 0.125, 0.01) | (c.radius < 0.055)))

    def coil(c: Canvas) -> None:
        c.light(c.round < 105)
        c.fill(p.BRASS, stripes(c.u * 20 + c.v * 4, 1, 0.24))
        c.fill(p.LINE, stripes(c.y - 0.1, 0.075, 0.12))

    m.add(lathe([(0, 0), (0.275, 0), (0.27, 0.05), (0.19, 0.1)], 12), p.VERDIGRIS, "root", bed, density=0.7)
    turns = [(0.18, 0.09), (0.22, 0.135), (0.19, 0.175), (0.208, 0.21), (0.16, 0.255)]
    m.add(lathe(turns, 12), p.ROPE, "drum", coil, ink=0.009, density=0.8)
    m.add(
        lathe([(0.185, 0.24), (0.168, 0.36), (0.15, 0.48), (0.155, 0.58), (0, 0.58)], 12),
        p.WOOD,
        "drum",
        staves,
    )
    cap = [(0.14, -0.015), (0.175, -0.01), (0.175, 0.055), (0.12, 0.09), (0.05, 0.1), (0, 0.135)]
    m.add(lathe(cap, 12).at(y=CAP_Y), p.VERDIGRIS, "cap", drumhead, light=TOP_LIGHT, density=0.8)
    bar = barrel([(0.022, 0.15), (0.02, 0.25), (0.032, 0.29), (0, 0.31)], 5).turned(-20)
    spikes(m, [bar.turned(ry=turn).at(y=CAP_Y - 0.03) for turn in BARS], p.TIMBER, "cap", tip=p.GILT)
    eyes(m, (0.072, 0.455, 0.145), 0.074, p.TIMBER, opening=0.45, scowl=0.45, pupil=0.36, mirror=False)


def _barnacles(m: Model) -> None:
    def plates(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(r.LILAC, stripes(c.u, 1 / 6, 0.45))
        # A slit, since a round hole would read as another eye.
        c.fill(p.VIOLET, c.v > 0.66)
        c.fill(p.LINE, (c.v > 0.66) & band(c.x, 0, 0.005))

    def barnacle(bearing: float, out: float, y: float, tilt: float, size: float) -> Shape:
        cone = lathe([(0.048, -0.01), (0.028, 0.05), (0, 0.035)], 6).scaled(size, size, size)
        return cone.turned(tilt).at(0, y, out).turned(ry=bearing)

    # The first has grown over the other eye.
    part = m.add(barnacle(-26, 0.15, 0.455, 72, 1.3), p.CREAM, "drum", plates, ink=0.008)
    for place in ((105, 0.15, 0.47, 75, 1), (122, 0.16, 0.38, 80, 0.8), (-110, 0.16, 0.4, 80, 1)):
        part.again(barnacle(*place))
    for place in (
        (48, 0.245, 0.06, 40, 1.1),
        (70, 0.255, 0.05, 48, 0.8),
        (128, 0.245, 0.06, 40, 1.2),
        (-65, 0.245, 0.06, 40, 1.1),
    ):
        part.again(barnacle(*place), "root")


def _tackle(m: Model) -> None:
    x, y, z = HOOK
    line = sweep(
        [(x, 0.17, 0.15, 0.02), (x, 0.17, 0.27, 0.02), (x, 0.23, 0.345, 0.02), (x, y, z, 0.02)], 7, 5
    )
    m.add(line, p.ROPE, chain(2, "drum", (0.19, 0.35, "hook")), twisted(9), ink=0.009, light=(1, 1, 0))
    bend = [(0, 0, 0.036), (0.035, 0, 0.036), (0.04, 0, 0.022), (0.1, -0.012, 0.024), (0.19, -0.02, 0.028)]
    bend += [(0.245, 0.03, 0.028), (0.235, 0.1, 0.026), (0.175, 0.135, 0.02), (0.1, 0.11, 0)]
    hook = sweep([(x, y + up, z + out, radius) for up, out, radius in bend], sides=6)
    m.add(hook, p.STEEL, "hook", lambda c: c.fill(p.GILT, c.y < y + 0.04), gloss=25, light=(0.6, 1, 0.3))


def _trim(m: Model) -> None:
    def panes(c: Canvas) -> None:
        c.fill(p.GLOW, band(c.y, 0.065, 0.035) & stripes(c.angle + 30, 60, 0.75))

    lantern = lathe([(0.06, 0), (0.045, 0.025), (0.055, 0.105), (0.075, 0.108), (0, 0.17)], 6)
    m.add(lantern.at(y=CAP_Y + 0.1), p.VERMILION, "cap", panes, node=r.RANK_2)
    pikes = [spike(0.15, 0.03).turned(35).at(0, CAP_Y + 0.07, 0.265).turned(ry=turn) for turn in BARS]
    spikes(m, [spike(0.2, 0.045).at(y=CAP_Y + 0.1), *pikes], p.STEEL, "cap", node=r.RANK_3)


def _cast(tilt: float, up: float, out: float, lean: float, spin: float = 0) -> Pose:
    return pose(hook=move(tilt, y=up, z=out), drum=move(lean), cap=move(0, spin))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(drum=move(-5)),
        sway=[
            Wave("cap", move(0, 24)),
            Wave("drum", move(squash=1.025), 2),
            Wave("hook", move(10, y=0.02), 1, 0.2),
        ],
        drawn=_cast(-35, 0.14, -0.03, -10, -50),
        thrust=_cast(70, 0.02, 0.16, 14, 60),
        raised=over(_cast(-10, 0.25, 0, -5, 90), cap=move(y=0.05)),
        tucked=over(
            _cast(-10, -0.06, -0.04, 4), drum=move(squash=0.8), cap=move(y=-0.05), eyes=move(tall=0.6)
        ),
        startled=over(_cast(-25, 0.12, 0.04, -14, 40), cap=move(-14, y=0.1), eyes=move(size=1.35)),
        fallen=over(
            _cast(95, -0.22, 0, -14), cap=move(-35, 40, z=-0.1), drum=move(squash=0.8), eyes=move(tall=0.5)
        ),
    )
    key = manner.key
    keys = [
        key(0),
        key(0.24, _cast(-65, 0.5, -0.22, -15, -90), hook=move(x=-0.12, size=1.2), ease=settle),
        key(0.32, _cast(-80, 0.54, -0.28, -17, -110), hook=move(x=-0.12, size=1.2)),
        key(STRIKE, _cast(85, 0.1, 0.5, 16, 60), hook=move(x=0.06, size=1.35), ease=rush),
        key(0.5, _cast(95, 0.04, 0.58, 10, 180), hook=move(x=0.06, size=1.35), ease=settle),
        key(0.82, _cast(50, 0, 0.04, -14, -300), ease=linear),
        key(1, cap=move(0, -360), ease=settle),
    ]
    return manner.clips(SHOOT=Clip(0.9, keys))
