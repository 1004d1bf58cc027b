"""Octopus: a masked mimic in a miner's lamp, who plays the other lurkers with glove puppets."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import Clip, Pose, Wave, both, hold, move, over, pose
from ..kit.forms import pad, spun
from ..kit.model import Detail, Model
from ..kit.shapes import Shape, barrel, sweep
from ..kit.space import rotation
from ..viruses.drawing import Eye, Lips, Mouth, Sockets
from ..viruses.faces import Face, Look, around
from ..viruses.features import sunlit, zigzag
from ..viruses.manner import CHEAT, Manner
from .lamp import bulb, rays
from .limbs import curl, jointed, ripple
from .prowl import haunt, reel, starfish
from .tones import BONE, IRON, OVERHEAD, OXIDE, RUST, TAN

HEAD, TILT = (0, 0.47, 0.05), -24
# The height of the lamp's strap on the mantle.
STRAP = 0.25
# A walking arm along +Z, as (y, z, radius). It arches clear of the deck, so the eight never merge in a skirt.
STRIDE = [
    (0.36, 0.05, 0.062),
    (0.22, 0.17, 0.058),
    (0.06, 0.27, 0.048),
    (0.05, 0.41, 0.038),
    (0.16, 0.47, 0.028),
    (0.22, 0.4, 0.019),
    (0.16, 0.36, 0),
]
BEARINGS = {"fore": 28, "mid": 88, "hind": 148}
RAISED = [
    (0.08, 0.34, 0.04, 0.055),
    (0.26, 0.36, 0.02, 0.048),
    (0.4, 0.47, -0.02, 0.042),
    (0.39, 0.63, -0.06, 0.036),
    (0.4, 0.75, -0.04, 0.034),
]
HAND = RAISED[-1][:3]
FACE = Face(
    calm=Look(
        Eye(lid=0.2, slant=0.2, pupil=0.42, look=(0.2, -0.2)),
        Mouth(0.9, 0.35, skew=0.18, teeth="fangs"),
        Eye(lid=0.6, slant=0.1, pupil=0.42, look=(-0.3, -0.1)),
    ),
    fierce=Look(Eye(lid=0.4, slant=0.65, pupil=0.24), Mouth(1.1, 0.3, 0.7, teeth="saw")),
    hurt=Look(Eye(pupil=0.16, look=(0, 0)), Mouth(0.8, -0.35, 0.7, wobble=0.08, tongue="in")),
    beaten=Look(Eye("spiral", size=1.05), Mouth(0.9, -0.1, 0.2, wobble=0.1, tongue="out")),
    gloat=Look(Eye(lid=0.55, under=-0.1, look=(0, 0.2)), Mouth(1.1, 0.45, 0.65, teeth="row")),
)


def build() -> Model:
    m = Model(light=OVERHEAD)
    m.rig.bone("body", "root", (0, 0.3, 0))
    m.rig.bone("head", "body", (0, 0.34, 0.04))
    for add in (_mantle, _arms, _puppets):
        add(m)
    starfish(m, "head", (0, 1.12, -0.14), 0.28)
    haunt(m, _clips())
    return m


def _worn(shape: Shape) -> Shape:
    return shape.turned(TILT).at(*HEAD)


def _mantle(m: Model) -> None:
    def skin(c: Canvas) -> None:
        c.light((c.round < 95) & (c.y > -0.12))
        wavy = c.y + 0.016 * np.cos(np.radians(c.angle) * 7)
        for paint, grow in ((BONE, 0.012), (OXIDE, 0)):
            c.fill(paint, band(wavy, 0.375, 0.026 + grow) | band(wavy, 0.495, 0.02 + grow))
        arc = np.radians(c.round) * 0.2
        c.fill(BONE, oval(cell(arc, 0.09), c.y, (0, 0.14), 0.016) & (c.round > 70))
        # A domino, swept up at the corners, and the ribbon that ties it.
        for paint, grow in ((p.LINE, 0.006), (OXIDE, 0)):
            c.fill(paint, band(c.y, 0.05, 0.014 + grow))
            swept = c.y - 4 * np.maximum(arc - 0.09, 0) ** 2
            c.fill(paint, oval(arc, swept, (0.102, 0.052), 0.122 + grow, 0.082 + grow))
        c.fill(p.LINE, band(c.y, STRAP, 0.032))
        c.fill(IRON, band(c.y, STRAP, 0.025))
        c.fill(p.GILT, oval(cell(arc, np.pi / 40), c.y, (0, STRAP), 0.009))

    profile = [
        (0, -0.17),
        (0.165, -0.125),
        (0.215, -0.01),
        (0.185, 0.13),
        (0.215, 0.26),
        (0.26, 0.4),
        (0.19, 0.53),
        (0, 0.6),
    ]
    mantle = m.add(_worn(spun(profile, 14, 16)), TAN, "head", skin, gloss=10)
    sockets = Sockets((0.09, 0.052), (0.064, 0.062), RUST, iris=p.SAFFRON)
    FACE.paint(m, mantle, around(0.2), sockets, Lips(-0.072, 0.085))
    light = rotation(TILT) @ (0, STRAP, 0.21) + HEAD + (0, 0.01, 0.065)
    m.rig.bone("lamp", "head", light - (0, 0, 0.06))
    cowl = barrel([(0.05, -0.11), (0.095, -0.01), (0.078, 0), (0, 0)], 10)
    m.add(cowl.turned(-8).at(*light), p.BRASS, "lamp", gloss=18, ink=0.009, density=0.5)
    bulb(m, "lamp", light, 0.072)
    rays(m, "lamp", light, 0.115, (-70, -25, 25, 70))


def _banded(count: int) -> Detail:
    def detail(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.2)
        c.fill(BONE, stripes(c.v * count, 1, 0.5) & (c.v > 0.1))
        c.fill(OXIDE, stripes(c.v * count, 1, 0.32) & (c.v > 0.1))

    return detail


def _joints(name: str, side: str = "L") -> list[str]:
    return [f"{name}_{joint}_{side}" for joint in ("root", "tip")]


def _arms(m: Model) -> None:
    for name, bearing in BEARINGS.items():
        path = [(*rotation(ry=bearing) @ (0, y, z), radius) for y, z, radius in STRIDE]
        # The arms hang from the root, so they stay on the deck while the head lunges.
        skin = jointed(m, "root", _joints(name), path)
        arm = sweep(path, 14, 6, across=rotation(ry=bearing) @ (1, 0, 0))
        m.add(arm, TAN, skin, _banded(6), mirror=True, ink=0.01, density=0.5)
    skin = jointed(m, "body", _joints("arm"), RAISED)
    m.add(sweep(RAISED, 8, 6, across=(0, 0, 1)), TAN, skin, _banded(4), mirror=True, ink=0.01, density=0.5)


def _puppets(m: Model) -> None:
    """An eel for the left hand, and a crab's claw for the right."""

    def sock(c: Canvas) -> None:
        c.light(c.y > -0.02)
        c.fill(p.THROAT, (c.y < -0.02) & (c.z > 0.02))
        c.fill(p.WHITE, band(c.y, -0.01, 0.004 + 0.016 * zigzag(c.z, 0.035)) & (c.z > 0.04))
        for paint, radius in ((p.LINE, 0.032), (p.WHITE, 0.025), (p.LINE, 0.012)):
            c.fill(paint, oval(c.z, c.side, (0.025, 0.04), radius) & (c.y > 0))

    def tipped(c: Canvas) -> None:
        c.fill(p.LINE, c.y > 0.112)
        c.fill(BONE, c.y > 0.12)

    x, y, z = HAND
    m.rig.pair("hand_L", "arm_tip_L", HAND)
    m.rig.pair("snap_L", "hand_L", HAND)
    snout = barrel([(0, -0.07), (0.06, -0.035), (0.07, 0.04), (0.05, 0.13), (0, 0.17)], 8)
    m.add(
        snout.scaled(1.2, 0.9, 1.15).turned(-16).at(x, y + 0.045, z),
        RUST,
        "hand_L",
        sock,
        ink=0.01,
        density=0.9,
    )
    chin = barrel([(0, -0.04), (0.06, 0.03), (0.055, 0.12), (0, 0.17)], 6).scaled(1.2, 0.6, 1.15).turned(16)
    m.add(
        chin.at(x, y - 0.015, z),
        BONE,
        "snap_L",
        sunlit(lambda c: c.fill(p.THROAT, c.y > 0.03)),
        ink=0.01,
        density=0.5,
    )
    jaw = pad(
        [(-0.025, -0.03), (0.07, 0), (0.1, 0.09), (0.07, 0.17), (0.015, 0.22), (0.03, 0.11), (-0.02, 0.06)],
        (0.045, 0.06),
        0.04,
    )
    part = m.add(jaw.turned(ry=-70).at(-x, y, z), RUST, "hand_R", sunlit(tipped), ink=0.01, density=0.5)
    part.again(jaw.scaled(0.8, 0.8, 0.8).turned(ry=110).at(-x, y, z), "snap_R")


def _hands(pitch: float, spread: float, gape: float = 0) -> Pose:
    """Both puppets swung forward and outward, and opened."""
    swung = over(
        both("arm_root", move(pitch * 0.4, -pitch * 0.5, -spread)), both("arm_tip", move(pitch * 0.6))
    )
    return over(swung, hand_L=move(-pitch * 0.8 - gape / 2), snap_L=move(gape), snap_R=move(0, 0, -gape))


def _clips() -> dict[str, Clip]:
    def writhe(degrees: float, cycles: int) -> list[Wave]:
        """Each arm sweeps and lifts, out of step with its neighbours."""
        waves = []
        for index, (name, side) in enumerate((name, side) for side in "LR" for name in BEARINGS):
            bearing, lag = np.radians(BEARINGS[name]) * (1 if side == "L" else -1), index / 2
            lift = move(-degrees * np.cos(bearing), 0, degrees * np.sin(bearing))
            root, tip = _joints(name, side)
            waves.append(Wave(root, move(0, -degrees * np.sin(bearing)), cycles, lag))
            waves.append(Wave(tip, lift * 1.3, cycles, lag - 0.25))
            waves.append(Wave(tip, move(y=degrees * 0.0016), cycles, lag - 0.25))
        return waves

    left, right = _joints("arm"), _joints("arm", "R")
    manner = Manner(
        # The eel is held back, or it would hide the face from the battle camera.
        rest=pose(head=move(0, CHEAT), arm_root_L=move(0, 24), hand_L=move(0, -10)),
        sway=[
            Wave("head", move(2, 0, 3, squash=1.025)),
            *writhe(5, 1),
            *ripple(left, move(5, 0, 5), 2),
            *ripple(right, move(5, 0, 5), 2, 0.3),
        ],
        jig=[Wave("snap_L", move(18), 4), Wave("snap_R", move(0, 0, 18), 4), *writhe(10, 2)],
        drawn=over(_hands(-36, 0, 36), head=move(-12, squash=1.08), body=move(z=-0.04)),
        thrust=over(
            _hands(66, -6, -12), both("hand", move(size=1.35)), head=move(14, squash=0.92), body=move(z=0.05)
        ),
        raised=over(
            _hands(0, -16, 30),
            both("arm_tip", move(0, 0, -22, y=0.08)),
            head=move(squash=1.1),
            lamp=move(size=1.25),
        ),
        tucked=over(_hands(50, -20), head=move(8, squash=0.8), body=move(y=-0.05)),
        startled=over(_hands(-20, 16, 40), head=move(-14, squash=1.14)),
        fallen=over(_hands(20, 36, 30), head=move(-22, 0, 18, squash=0.7), body=move(y=-0.08)),
        loose=over(both("arm_tip", move(12)), head=move(4)),
        # It talks to the eel, and the eel talks back.
        fidget=pose(hand_L=move(-12, -50), snap_L=move(26), head=move(0, 14)),
    )
    creep = hold(
        0.7,
        over(
            curl([_joints(name, side)[1] for name in BEARINGS for side in "LR"], move(y=0.025)), head=move(4)
        ),
        *writhe(16, 1),
        Wave("body", move(0, 4, 3)),
        Wave("head", move(3, squash=1.05), 2, 0.2),
        *ripple(left, move(10)),
        *ripple(right, move(10), 1, 0.5),
        Wave("snap_L", move(12), 2),
        Wave("snap_R", move(0, 0, 12), 2),
    )
    slack = over(_hands(24, 8, 26), both("arm_tip", move(35, 0, -12)), head=move(squash=0.9))
    dazzled = reel(slack, Wave("head", move(0, 0, 7), 1, 0.2), *writhe(7, 1))
    return manner.clips(MOVE=creep, DAZZLED=dazzled)
