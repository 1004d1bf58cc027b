"""Spider crab: a sour old night watchman on stilts, with a lantern in one claw."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import Clip, Pose, Wave, both, move, over, pose
from ..kit.forms import spun
from ..kit.model import Binding, Model
from ..kit.shapes import Shape, ball, lathe, sweep
from ..kit.space import Array, Vec
from ..viruses.drawing import Eye, Lips, Mouth, Sockets
from ..viruses.faces import Face, Look, around
from ..viruses.features import spike, spikes, sunlit, zigzag
from ..viruses.manner import CHEAT, Manner
from .lamp import bulb, rays
from .prowl import cycle, haunt, reel, starfish
from .tones import BONE, IRON, OVERHEAD, OXIDE, RUST, TAN

SHELL, TILT = (0, 0.76, 0.02), -26
# The hip, knee and foot of each left leg. The knees stand above the shell, which makes an M of the outline.
LEGS = {
    "fore": ((0.14, 0.66, 0.02), (0.38, 0.86, 0.03), (0.39, 0, 0.27)),
    "mid": ((0.14, 0.67, -0.05), (0.39, 1.02, -0.17), (0.47, 0, -0.11)),
    "hind": ((0.1, 0.66, -0.1), (0.23, 0.95, -0.37), (0.28, 0, -0.45)),
}
WRIST, GRIP, LIGHT = (0.17, 0.45, 0.24), (-0.27, 0.72, 0.41), (-0.27, 0.53, 0.41)
FACE = Face(
    calm=Look(
        Eye(lid=0.35, slant=0.25, pupil=0.42, look=(-0.1, -0.15), brow=(0.95, 0.35, 0.1)),
        Mouth(0.9, -0.35, teeth="tusks"),
    ),
    fierce=Look(
        Eye(lid=0.5, slant=0.65, pupil=0.24, brow=(1, 0.65, 0)), Mouth(1, -0.2, 0.65, teeth="saw", square=3)
    ),
    hurt=Look(Eye("screwed", brow=(1.1, -0.3, 0)), Mouth(1, -0.3, 0.45, teeth="clenched", square=3)),
    beaten=Look(Eye("spiral", size=1.1), Mouth(0.8, -0.1, 0.2, wobble=0.1, tongue="out")),
    gloat=Look(Eye("glad", brow=(1.05, 0.1, 0.3)), Mouth(1, 0.4, 0.55, teeth="row")),
)


def build() -> Model:
    m = Model(light=OVERHEAD)
    m.rig.bone("body", "root", SHELL)
    m.rig.bone("arm", "body", (0.1, 0.62, 0.08))
    m.rig.bone("claw", "arm", WRIST)
    m.rig.bone("thumb", "claw", np.add(WRIST, (0, 0.02, 0.08)))
    m.rig.bone("bearer", "body", (-0.1, 0.62, 0.08))
    m.rig.bone("lamp", "bearer", GRIP, aimed=True)
    for add in (_shell, _legs, _claws, _lantern):
        add(m)
    starfish(m, "body", (0, 1.14, 0.02), 0.24)
    haunt(m, _clips())
    return m


def _carried(shape: Shape) -> Shape:
    return shape.scaled(1.22, 1.22, 1.12).turned(TILT).at(*SHELL)


def _shell(m: Model) -> None:
    def carapace(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > -0.12))
        # The rust comes down over the brow like a cap, and covers the back.
        brim = c.y - 0.098 + 0.02 * zigzag(c.angle, 24) + 0.17 * np.clip((c.round - 62) / 45, 0, 1)
        c.fill(p.LINE, brim > -0.008)
        c.fill(RUST, brim > 0)
        warts = oval(np.radians(cell(c.angle, 36)) * c.radius, cell(c.y, 0.075), (0, 0), 0.013)
        c.fill(TAN, warts & (brim > 0.025))

    profile = [(0, -0.15), (0.15, -0.12), (0.215, -0.03), (0.2, 0.07), (0.12, 0.16), (0, 0.2)]
    shell = m.add(_carried(spun(profile, 10, 18)), BONE, "body", carapace, gloss=10)
    sockets = Sockets((0.078, 0.028), (0.058, 0.056), TAN, brow=OXIDE, brow_weight=0.3)
    FACE.paint(m, shell, around(0.21), sockets, Lips(-0.068, 0.095))
    places = ((0.13, 26, 30), (0.09, 50, 100), (0.09, 50, 155))
    thorns = [spike(tall, 0.03, 4).at(y=0.175).turned(tilt, turn) for tall, tilt, turn in places]
    spikes(m, [_carried(thorn) for thorn in thorns], BONE, "body", mirror=True)


def _strung(hip: Vec, knee: Vec, stilt: str) -> Binding:
    """A thigh stretches from the shell to its stilt, so the shell can lunge while the feet stay put."""

    def weigh(points: Array) -> dict[str, Array]:
        line = np.subtract(knee, hip)
        share = np.clip((points - hip) @ line / (line @ line), 0, 1)
        return {"body": 1 - share, stilt: share}

    return weigh


def _legs(m: Model) -> None:
    def stockings(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.36))
        for paint, grow in ((p.LINE, 0.007), (RUST, 0)):
            c.fill(paint, band(c.v, 0.2, 0.035 + grow) | band(c.v, 0.33, 0.035 + grow))
        c.fill(p.LINE, c.v > 0.785)
        c.fill(RUST, c.v > 0.795)

    for name, (hip, knee, foot) in LEGS.items():
        stilt = f"{name}_L"
        m.rig.pair(stilt, "root", foot)
        thigh = sweep([(*hip, 0.034), (*knee, 0.026)], sides=5)
        m.add(thigh, TAN, _strung(hip, knee, stilt), mirror=True, ink=0.01, density=0.4)
        m.add(
            ball(0.052, sides=8, rings=5).at(*knee), RUST, stilt, mirror=True, gloss=22, ink=0.01, density=0.4
        )
        bowed = np.multiply(np.add(knee, foot), (0.55, 0.5, 0.55))
        ankle = bowed * 0.2 + np.multiply(foot, 0.8)
        shin = sweep([(*knee, 0.028), (*bowed, 0.034), (*ankle, 0.022), (*foot, 0)], sides=6)
        m.add(shin, BONE, stilt, stockings, mirror=True, ink=0.01, density=0.45)


def _claws(m: Model) -> None:
    def tipped(c: Canvas) -> None:
        c.fill(p.LINE, c.v > 0.56)
        c.fill(BONE, c.v > 0.59)

    for bone, path in (
        ("arm", [(0.1, 0.63, 0.08), (0.22, 0.42, 0.09), WRIST]),
        ("bearer", [(-0.1, 0.63, 0.08), (-0.27, 0.55, 0.17), (-0.27, 0.75, 0.29)]),
    ):
        m.add(sweep([(*point, 0.024) for point in path], sides=5), TAN, bone, ink=0.01, density=0.4)
    palm = [
        (0, 0, -0.03, 0),
        (0, -0.005, 0.01, 0.05),
        (0, -0.015, 0.08, 0.055),
        (0, -0.04, 0.16, 0.028),
        (0, 0, 0.25, 0),
    ]
    thumb = [(0, 0.01, 0.06, 0.028), (0, 0.07, 0.13, 0.028), (0, 0.075, 0.19, 0.018), (0, 0.03, 0.25, 0)]
    for knuckles, bone in ((palm, "claw"), (thumb, "thumb")):
        finger = sweep(knuckles, sides=7)
        part = m.add(
            finger.scaled(1.2, 1.45, 1.1).at(*WRIST), RUST, bone, tipped, gloss=18, ink=0.01, density=0.6
        )
        part.again(finger.scaled(0.7, 0.7, 0.7).turned(14).at(-0.27, 0.75, 0.28), "bearer")


def _lantern(m: Model) -> None:
    def vents(c: Canvas) -> None:
        c.fill(p.LINE, band(c.y, 0.1, 0.012) & stripes(c.angle, 45, 0.4))

    hood = [(0, 0.05), (0.085, 0.05), (0.04, 0.095), (0.036, 0.125), (0.01, 0.135), (0.01, 0.19)]
    m.add(lathe(hood, 8).at(*LIGHT), p.BRASS, "lamp", vents, gloss=18, ink=0.009, density=0.5)
    font = lathe([(0, -0.105), (0.07, -0.105), (0.055, -0.06), (0, -0.06)], 8)
    m.add(font.at(*LIGHT), IRON, "lamp", sunlit(), ink=0.009, density=0.4)
    bulb(m, "lamp", LIGHT, 0.08)
    rays(m, "lamp", LIGHT, 0.105, (-115, -75, 75, 115))


def _splayed(roll: float) -> Pose:
    """Every stilt leant inward at the knee, its foot sliding out to match."""
    slide = 0.75 * np.sin(np.radians(roll))
    return over({}, *(both(name, move(0, 0, roll, x=slide)) for name in LEGS))


def _scuttle(phase: float) -> Pose:
    """Two tripods take turns, as a real crab's legs do."""
    posed = pose(body=move(4, 4 * np.sin(phase), 3 * np.cos(phase), y=0.018 * np.cos(2 * phase)))
    for index, stilt in enumerate(("fore_L", "mid_L", "hind_L", "hind_R", "mid_R", "fore_R")):
        step = phase + np.pi * index
        lift, stride = max(np.cos(step), 0), np.sin(step)
        posed[stilt] = move(-6 * stride, y=0.11 * lift, z=0.11 * stride)
    return posed


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(body=move(0, CHEAT), arm=move(0, -CHEAT)),
        sway=[
            Wave("body", move(0, 7, y=0.015)),
            Wave("lamp", move(6, 0, 9), 2),
            Wave("arm", move(5), 1, 0.3),
        ],
        jig=[Wave("thumb", move(22), 4), Wave("lamp", move(0, 0, 25), 2), Wave("fore_L", move(0, 0, 6), 2)],
        drawn=pose(
            body=move(-12, 16, y=0.04, z=-0.1), arm=move(-30, 25), claw=move(size=1.35), thumb=move(-40)
        ),
        thrust=pose(
            body=move(4, -6, y=-0.08, z=0.14),
            arm=move(-32, z=0.06),
            claw=move(24, size=1.45),
            thumb=move(10),
        ),
        raised=over(
            both("fore", move(-16, y=0.14, z=0.14)),
            body=move(-8, y=0.14),
            bearer=move(-42),
            arm=move(-50),
            thumb=move(-30),
            lamp=move(size=1.25),
        ),
        tucked=over(_splayed(6), body=move(10, y=-0.24), arm=move(-40, -30), bearer=move(0, 20)),
        startled=over(
            both("fore", move(-12, y=0.1, z=0.08)), body=move(-18, y=0.08), arm=move(-40, 30), thumb=move(-40)
        ),
        fallen=over(
            _splayed(24),
            body=move(-6, 0, 12, y=-0.52),
            arm=move(-55, 30),
            bearer=move(-20, -20),
            lamp=move(0, 0, -60),
        ),
        loose=pose(lamp=move(-24), claw=move(-8)),
        fidget=pose(thumb=move(-32), arm=move(-8)),
    )
    scuttle = cycle(0.55, _scuttle, [Wave("lamp", move(8, 0, 14), 1, 0.3), Wave("thumb", move(14), 2)])
    wobble = [
        Wave(f"{name}_{side}", move(3, 0, 5), 1, 0.2 * index)
        for index, name in enumerate(LEGS)
        for side in "LR"
    ]
    slack = over(_splayed(9), body=move(y=-0.14), arm=move(20), bearer=move(22), thumb=move(-25))
    dazzled = reel(slack, Wave("body", move(x=-0.05)), Wave("lamp", move(0, 0, 22), 1, 0.2), *wobble)
    return manner.clips(MOVE=scuttle, DAZZLED=dazzled)
