"""Dummy: a cork-and-canvas practice buoy that always rights itself, and is glad to be of use."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import Clip, Pose, Wave, both, move, over, paired, pose, settle
from ..kit.forms import fluted, spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, blade, hoop, lathe, sweep
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, around
from .features import sunlit
from .manner import CHEAT, Manner

HEAD_Y, YARD_Y = 0.67, 0.47
FACE = Face(
    calm=Look(Eye(pupil=0.72, look=(0, 0)), Mouth(0.9, 0.4), Eye(pupil=0.66, look=(0, 0), size=0.78)),
    fierce=Look(
        Eye(lid=0.45, slant=0.55, pupil=0.65, brow=(1, 0.55, 0)), Mouth(0.8, -0.25, 0.5, teeth="clenched")
    ),
    hurt=Look(Eye("screwed", brow=(1.3, -0.4, 0)), Mouth(0.7, -0.2, 0.85, wobble=0.05, tongue="in")),
    beaten=Look(Eye("cross", size=1.1), Mouth(0.9, -0.15, wobble=0.1, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(1, 0.45, 0.75, tongue="in")),
)


def build() -> Model:
    m = Model()
    # It rocks about the centre of its round bottom.
    m.rig.bone("float", "root", (0, 0.17, 0))
    m.rig.bone("head", "float", (0, 0.54, 0))
    m.rig.bone("mast", "head", (0, 0.8, -0.03))
    m.rig.bone("flag", "mast", (0, 0.88, -0.05))
    m.rig.pair("arm_L", "float", (0.06, YARD_Y, 0))
    for add in (_body, _arms, _head):
        add(m)
    perform(m, _clips())
    return m


def _rope(c: Canvas) -> None:
    c.fill(p.BRASS, stripes(c.u * 18 + c.v * 2, 1, 0.28))


def _body(m: Model) -> None:
    def buoy(c: Canvas) -> None:
        c.light((c.round < 92) & (c.y > 0.06))
        c.fill(p.TIMBER, band(c.round, 100, 0.8) | (band(c.round, 100, 5) & stripes(c.y, 0.036, 0.2)))
        c.fill(p.VIOLET, band(c.round, 135, 15) & band(c.y, 0.24, 0.04))
        arc = np.radians(c.angle) * c.radius
        for radius, paint in (
            (0.122, p.LINE),
            (0.114, p.CREAM),
            (0.09, p.VERMILION),
            (0.06, p.CREAM),
            (0.034, p.VERMILION),
        ):
            c.fill(paint, oval(arc, c.y * 1.12, (0, 0.29), radius))
        c.fill(p.WOOD, c.y < 0.13)
        pits = np.sin(c.x * 130 + 3 * np.sin(c.y * 90)) * np.sin(c.z * 120 + c.y * 150)
        c.fill(p.TIMBER, (pits > 0.82) & (c.y < 0.13))

    pear = [(0, 0), (0.115, 0.035), (0.178, 0.13), (0.168, 0.24), (0.105, 0.345), (0.04, 0.4)]
    m.add(spun(pear, 11, 20), p.VERDIGRIS, "float", buoy, density=0.8)
    m.add(hoop(0.18, 0.02, 20, 5).at(y=0.125), p.ROPE, "float", _rope, ink=0.009, density=0.7)
    m.add(lathe([(0.034, 0.38), (0.034, 0.56)], 8), p.WOOD, "float", density=0.4)
    ruff = fluted(lathe([(0, 0.515), (0.085, 0.505), (0.04, 0.56)], 12), (0, 0.2, 0), (1, -1))
    m.add(ruff, p.VERMILION, "head", ink=0.009, density=0.4)


def _arms(m: Model) -> None:
    def stripe(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0, 0.02))

    yard = sweep([(0, YARD_Y, 0, 0.025), (0.3, YARD_Y, 0, 0.021)], sides=7, across=(0, 0, 1))
    m.add(yard, p.WOOD, "arm_L", mirror=True, ink=0.01, light=TOP_LIGHT, density=0.4)
    bob = ball(0.064, 0.072, sides=12, rings=7).turned(rz=90).at(0.335, YARD_Y)
    m.add(bob, p.VERMILION, "arm_L", stripe, mirror=True, light=TOP_LIGHT, gloss=16, density=0.6)


def _head(m: Model) -> None:
    def sacking(c: Canvas) -> None:
        c.light((c.round < 90) & (c.y > -0.105))
        c.fill(p.CORAL, oval(np.radians(c.round) * 0.15, c.y, (0.14, -0.03), 0.028, 0.018))
        c.fill(p.TIMBER, band(c.round, 88, 1.2) | (band(c.round, 88, 6) & stripes(c.y, 0.034, 0.22)))

    sack = ball(0.16, 0.13, 0.14, 18, 10).turned(-20).at(y=HEAD_Y)
    sockets = Sockets((0.064, 0.025), (0.045, 0.048))
    FACE.paint(m, m.add(sack, p.CANVAS, "head", sacking), around(0.15), sockets, Lips(-0.055, 0.07))
    mast = [(0.04, 0.78), (0.028, 0.812), (0.01, 0.822), (0.01, 0.92), (0.02, 0.934), (0, 0.952)]
    m.add(lathe(mast, 8).at(z=-0.04), p.GILT, "mast", ink=0.009, density=0.5)
    flag = blade([(0.835, -0.045, -0.05), (0.88, -0.045, -0.24), (0.925, -0.045, -0.05)], 0.006)
    m.add(flag, p.SAFFRON, chain(2, "flag", (-0.12, -0.05, "mast")), sunlit(), ink=0.009, density=0.4)


def _tilt(degrees: float, arms: float = 0) -> Pose:
    """Roll forward on the round bottom, the head whipping further."""
    return over(
        both("arm", move(0, 0, arms)), float=move(degrees, z=degrees * 0.003), head=move(degrees * 0.3)
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(float=move(0, CHEAT + 6), head=move(0, -6, 5), flag=move(0, -50)),
        sway=[
            Wave("float", move(4)),
            Wave("float", move(0, 0, 3), 1, 0.25),
            Wave("head", move(4), 1, 0.2),
            Wave("mast", move(7), 1, 0.3),
            Wave("flag", move(0, 22), 2),
            *paired("arm", move(0, 0, 5), 1, 0.4),
        ],
        jig=[*paired("arm", move(0, 0, 18), 2), Wave("flag", move(0, 25), 2)],
        drawn=over(_tilt(-22, 15), float=move(0, 25)),
        thrust=over(_tilt(22, -10), float=move(0, -10), head=move(-16, 10), arm_L=move(0, -55)),
        raised=_tilt(-6, 42),
        tucked=over(both("arm", move(0, -62, 24)), head=move(10, y=-0.03), root=move(squash=0.9)),
        startled=_tilt(-24, 45),
        fallen=over(_tilt(-62, 25), head=move(40, 0, 20), mast=move(30)),
        loose=over(both("arm", move(0, -10, -10)), head=move(9), mast=move(20)),
    )
    key = manner.key
    rock = manner.act(
        key(0.15, _tilt(-32, 55), ease=settle, whip=1),
        key(0.3, manner.startled, whip=-1),
        key(0.55, _tilt(19, -15), whip=0.8),
        key(0.75, _tilt(-10, 15), whip=-0.5),
        key(0.9, _tilt(4)),
        seconds=0.6,
    )
    return manner.clips(HURT=rock)
