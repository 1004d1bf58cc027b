"""Capstan: a barnacled old salt of a winch, with one good eye and a hook on a line."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, linear, move, over, pose, rush, settle
from ..kit.forms import curved, fluted, spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.motifs import twisted
from ..kit.shapes import Shape, barrel, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look
from .features import spike, spikes
from .manner import CHEAT, Manner

CAP_Y, HOOK = 0.66, (-0.14, 0.2, 0.35)
BARS = range(0, 360, 60)
SCHEMES = r.schemes(
    {p.WOOD: p.SAFFRON, p.VERDIGRIS: p.COBALT, p.TIMBER: p.VERMILION, r.LILAC: p.CORAL, p.STEEL: p.GILT},
    {p.WOOD: p.VIOLET, p.VERDIGRIS: r.WINE, p.TIMBER: r.NIGHT, p.ROPE: p.STEEL, p.BRASS: p.INK}
    | {p.STEEL: p.VERMILION},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.55, slant=0.1, under=-0.6, brow=(0.85, 0.2, 0.1)), Mouth(1, -0.12, 0, 0.14, teeth="tusks")
    ),
    fierce=Look(
        Eye(lid=0.6, slant=0.6, pupil=0.28, size=1.15, brow=(0.95, 0.65, 0)),
        Mouth(1.05, -0.15, 0.8, 0.08, teeth="tusks", tongue="in", square=3),
    ),
    hurt=Look(
        Eye("screwed", brow=(1.05, -0.35, 0)), Mouth(1.1, -0.2, 0.45, -0.1, 0.04, "clenched", square=4)
    ),
    beaten=Look(Eye("cross"), Mouth(0.8, -0.25, 0.25, -0.12, tongue="out")),
    gloat=Look(
        Eye(under=-0.15, look=(-0.1, 0.2), brow=(1.2, -0.1, 0.3)), Mouth(1.1, 0.4, 0.7, 0.1, 0, "row", "in")
    ),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("drum", "root", (0, 0.1, 0))
    m.rig.bone("head", "drum", (0, 0.32, 0))
    # The cap spins on a bone of its own, so that it keeps the tilt of the hat.
    m.rig.bone("hat", "head", (0, CAP_Y, 0))
    m.rig.bone("cap", "hat", (0, CAP_Y, 0))
    m.rig.bone("hook", "root", HOOK)
    # The rope follows the hook without turning with it, which would wring it inside out.
    m.rig.bone("splice", "hook", HOOK, aimed=True)
    for add in (_winch, _barnacles, _tackle, _trim):
        add(m)
    perform(m, _clips())
    return m


def _winch(m: Model) -> None:
    def coil(c: Canvas) -> None:
        c.light(c.round < 105)
        c.fill(p.BRASS, stripes(c.u * 14 + c.v * 4, 1, 0.24))
        c.fill(p.LINE, stripes(c.y - 0.1, 0.07, 0.14))

    def staves(c: Canvas) -> None:
        arc = np.radians(c.angle) * 0.18
        c.light((c.round < 88) & (c.y > 0.33))
        c.fill(p.TIMBER, stripes(c.angle + 15, 30, 0.1) & (c.round > 60))
        c.fill(p.VERDIGRIS, c.y < 0.335)
        c.fill(p.LINE, oval(arc, c.y, (-0.085, 0.53), 0.058, 0.062))
        c.fill(p.LINE, band(c.y - 0.5 * arc, 0.6, 0.011) & (c.round < 110))

    def drumhead(c: Canvas) -> None:
        c.fill(p.GILT, (c.y > 0.04) & (band(c.radius, 0.115, 0.01) | (c.radius < 0.055)))

    ratchet = lathe([(0, 0), (0.225, 0), (0.225, 0.04), (0.15, 0.06), (0.1, 0.11)], 24)
    m.add(fluted(ratchet, (0, 0.1, 0.1, 0, 0), (1, 1, -1)), p.VERDIGRIS, "root", light=TOP_LIGHT, density=0.5)
    turns = [
        (0.09, 0.09),
        (0.128, 0.135),
        (0.098, 0.17),
        (0.118, 0.205),
        (0.1, 0.24),
        (0.12, 0.275),
        (0.09, 0.33),
    ]
    m.add(lathe(turns, 14), p.ROPE, "drum", coil, ink=0.009, density=0.7)
    cask = spun([(0.07, 0.29), (0.15, 0.325), (0.185, 0.42), (0.178, 0.55), (0.135, 0.65), (0, 0.68)], 9, 18)
    sockets = Sockets((0.066, 0.535), (0.068, 0.07), brow=p.CREAM, brow_weight=0.3)
    head = m.add(cask, p.WOOD, "head", staves)
    # The patched side is charted far off the face, so that no eye is drawn there.
    FACE.paint(
        m,
        head,
        lambda x, y, z: (np.arctan2(x, z) * 0.18, np.where((x < -0.025) & (y > 0.475), 9, y)),
        sockets,
        Lips(0.405, 0.115),
    )
    cap = [
        (0.1, -0.02),
        (0.165, -0.012),
        *curved([(0.165, 0.04), (0.115, 0.068), (0.05, 0.08)], 3),
        (0, 0.115),
    ]
    m.add(lathe(cap, 18).at(y=CAP_Y), p.VERDIGRIS, "cap", drumhead, light=TOP_LIGHT, density=0.6)
    bar = barrel([(0.024, 0.15), (0.017, 0.32), (0.032, 0.365), (0.026, 0.4), (0, 0.412)], 6).turned(-7)
    spikes(m, [bar.turned(ry=turn).at(y=CAP_Y - 0.005) for turn in BARS], p.TIMBER, "cap", tip=p.GILT)


def _barnacles(m: Model) -> None:
    def plates(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(r.LILAC, stripes(c.u, 1 / 6, 0.45))
        # A slit, since a round hole would read as another eye.
        c.fill(p.VIOLET, c.v > 0.66)
        c.fill(p.LINE, (c.v > 0.66) & band(c.x, 0, 0.005))

    def barnacle(bearing: float, out: float, y: float, tilt: float, size: float) -> Shape:
        cone = lathe([(0.046, -0.015), (0.028, 0.046), (0, 0.032)], 7).scaled(size, size, size)
        return cone.turned(tilt).at(0, y, out).turned(ry=bearing)

    part = m.add(barnacle(92, 0.175, 0.5, 82, 1), p.CREAM, "head", plates, ink=0.008, density=0.7)
    for place in ((112, 0.18, 0.42, 90, 0.8), (-110, 0.18, 0.45, 85, 1)):
        part.again(barnacle(*place))
    for place in ((40, 0.175, 0.055, 25, 0.9), (115, 0.18, 0.055, 30, 1.1)):
        part.again(barnacle(*place), "root")


def _tackle(m: Model) -> None:
    x, y, z = HOOK
    slack = [(-0.06, 0.2, 0.08), (-0.1, 0.13, 0.19), (x, 0.12, 0.3), (x, y, z)]
    line = sweep([(*point, 0.021) for point in slack], 9, 6)
    m.add(
        line,
        p.ROPE,
        chain(2, "drum", (0.12, 0.35, "splice")),
        twisted(9),
        ink=0.009,
        light=(1, 1, 0),
        density=0.6,
    )
    bend = [(0.03, 0, 0.022), (0.1, -0.018, 0.025), (0.19, -0.015, 0.03), (0.245, 0.045, 0.03)]
    bend += [(0.225, 0.12, 0.026), (0.16, 0.145, 0.019), (0.09, 0.115, 0)]
    hook = sweep([(0, up, out, radius) for up, out, radius in bend], 13, 7).turned(ry=-25).at(*HOOK)
    m.add(hook, p.STEEL, "hook", gloss=25, light=(0.6, 1, 0.3), density=0.6)
    ferrule = lathe([(0, -0.015), (0.038, -0.01), (0.038, 0.03), (0, 0.05)], 8).at(*HOOK)
    m.add(ferrule, p.GILT, "hook", ink=0.009, density=0.4)


def _trim(m: Model) -> None:
    def panes(c: Canvas) -> None:
        c.fill(p.GLOW, band(c.y, 0.065, 0.035) & stripes(c.angle + 30, 60, 0.75))

    lantern = lathe([(0.06, 0), (0.045, 0.025), (0.055, 0.105), (0.075, 0.108), (0, 0.17)], 10)
    m.add(lantern.at(y=CAP_Y + 0.075), p.VERMILION, "cap", panes, node=r.RANK_2, density=0.6)
    pikes = [spike(0.13, 0.026).turned(20).at(0, CAP_Y + 0.055, 0.37).turned(ry=turn) for turn in BARS]
    spikes(m, [spike(0.2, 0.045).at(y=CAP_Y + 0.08), *pikes], p.STEEL, "cap", node=r.RANK_3)


def _cast(tilt: float, up: float, out: float, lean: float, spin: float = 0) -> Pose:
    return pose(hook=move(tilt, y=up, z=out), drum=move(lean / 2), head=move(lean / 2), cap=move(0, spin))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(head=move(-12, CHEAT - 6), hat=move(-10), cap=move(0, 6)),
        sway=[
            Wave("cap", move(0, 20)),
            Wave("drum", move(squash=1.025), 2),
            Wave("hook", move(8, y=0.02), 1, 0.2),
        ],
        jig=[Wave("cap", move(0, 90)), Wave("hook", move(22), 2)],
        drawn=_cast(-35, 0.14, -0.03, -12, -50),
        thrust=_cast(70, 0.1, 0.16, 16, 60),
        raised=over(_cast(-10, 0.25, 0, -5, 60), hat=move(y=0.05)),
        tucked=over(_cast(-10, 0, -0.06, 4), head=move(y=-0.14), hat=move(18, y=-0.02)),
        startled=over(_cast(-25, 0.12, 0.04, -16, 40), hat=move(-10, y=0.08)),
        fallen=over(_cast(62, -0.13, 0, -14), head=move(0, 0, -22, y=-0.13), hat=move(-25, 0, -20, z=-0.08)),
        loose=pose(hat=move(7, y=0.012), hook=move(14)),
        fidget=pose(hook=move(24, z=0.02)),
    )
    key = manner.key
    flung = pose(hook=move(x=0.12, size=1.4))
    cast = [
        key(0),
        *manner.wind_up(
            over(_cast(-60, 0.66, -0.2, -20, -110), hook=move(x=-0.1, size=1.35), splice=move(-65))
        ),
        key(STRIKE, _cast(85, 0.24, 0.45, 18, 60), flung, ease=rush, whip=-1),
        key(0.5, _cast(95, 0.18, 0.55, 12, 180), flung, ease=settle, whip=1),
        key(0.8, _cast(50, 0.1, 0.04, -16, -300), ease=linear, whip=-1),
        key(1, cap=move(0, -360), ease=settle),
    ]
    wound = pose(drum=move(-8, squash=0.8), head=move(0, -24), cap=move(0, -140, size=1.15), hook=move(-30))
    swept = pose(
        root=move(z=0.14),
        drum=move(12, squash=1.1),
        head=move(-8),
        hat=move(-2, y=0.04, size=1.45, tall=0.7),
        hook=move(20, z=0.1),
    )
    sweep_round = [
        key(0),
        *manner.wind_up(wound),
        key(STRIKE, swept, cap=move(0, -20), ease=linear),
        key(0.6, swept, cap=move(0, 500), ease=linear, whip=1),
        key(1, cap=move(0, 720), ease=settle),
    ]
    return manner.clips(SHOOT=Clip(0.9, cast), ATTACK=Clip(0.9, sweep_round))
