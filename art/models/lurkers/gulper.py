"""Gulper: a dogged eel that is nearly all jaw, and dangles its own tail light ahead of itself."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import Clip, Pose, Wave, both, hold, move, over, paired, pose
from ..kit.forms import pad
from ..kit.model import Model
from ..kit.shapes import Shape, ball, barrel, grid, lathe, sweep
from ..kit.space import spline, unit
from ..viruses.drawing import TONGUE, Eye
from ..viruses.faces import Face, Look, Mood
from ..viruses.features import spike, spikes, sunlit, zigzag
from ..viruses.manner import CHEAT, Manner
from .lamp import bulb, rays
from .limbs import curl, jointed, ripple
from .prowl import haunt, reel, starfish
from .tones import BONE, IRON, OVERHEAD, OXIDE, RUST, TAN

HINGE, HOOK, LIGHT = (0, 0.42, -0.1), (0, 1.1, 0.17), (0, 0.985, 0.19)
# Degrees that the skull stands open, and how far the middle of the mouth is ahead of the hinge.
GAPE, REACH = 30, 0.24
TAIL = ["tail_1", "tail_2", "tail_3", "tail_4"]
# It swings out to one side, so that it is a hook from the front and from behind, and not a pole.
WHIP = [
    (0, 0.4, -0.12, 0.15),
    (0.02, 0.29, -0.32, 0.115),
    (0.19, 0.25, -0.44, 0.085),
    (0.36, 0.44, -0.39, 0.062),
    (0.36, 0.74, -0.31, 0.046),
    (0.22, 1, -0.21, 0.032),
    (0.07, 1.125, -0.01, 0.022),
    (*HOOK, 0.016),
]
FACE = Face(
    calm=Look(Eye(lid=0.3, slant=0.3, pupil=0.36, look=(-0.1, -0.15))),
    fierce=Look(Eye(lid=0.45, slant=0.7, pupil=0.2, look=(0, -0.1))),
    hurt=Look(Eye("screwed")),
    beaten=Look(Eye("spiral")),
    gloat=Look(Eye("glad")),
)


def build() -> Model:
    m = Model(light=OVERHEAD)
    m.rig.bone("body", "root", (0, 0.36, 0))
    m.mark_ground()
    m.rig.bone("skull", "body", HINGE)
    m.rig.bone("jaw", "body", HINGE)
    m.rig.bone("eyes", "skull", (0, 0.72, 0.2))
    m.rig.pair("fin_L", "body", (0.16, 0.36, -0.2))
    for add in (_jaw, _skull, _tail, _lamp):
        add(m)
    starfish(m, "body", (0, 0.86, 0.1), 0.27)
    haunt(m, _clips(), {Mood.HURT: pose(eyes=move(size=1.15))})
    return m


def _hinged(shape: Shape, tilt: float) -> Shape:
    """A round thing drawn out into a snout, broad at the hinge, and swung up about it."""
    drawn = shape.bent(lambda x, y, z: (-0.55 * x * z, 0, 0.12 * z))
    return drawn.at(z=REACH).turned(-tilt).at(*HINGE)


def _teeth(radius: float, lengths: dict[int, float], tilt: float) -> list[Shape]:
    """Lengths are by degrees round from the snout."""
    return [spike(tall, 0.026, 4).turned(tilt).at(z=radius).turned(ry=turn) for turn, tall in lengths.items()]


def _jaw(m: Model) -> None:
    def pouch(c: Canvas) -> None:
        c.light((c.y > -0.22) & (c.round < 125))
        ribs = np.abs(cell(c.angle + 15, 30)) * np.radians(c.radius)
        c.fill(p.LINE, ribs < 0.021)
        c.fill(BONE, ribs < 0.014)
        c.fill(p.LINE, c.y > -0.062)
        c.fill(BONE, c.y > -0.054)
        c.fill(OXIDE, oval(np.radians(cell(c.angle, 15)) * c.radius, c.y, (0, -0.027), 0.009))
        inside = (c.v > 0.5) & (c.radius < 0.262) & (c.normal[..., 1] > 0)
        c.fill(p.THROAT, inside)
        c.fill(TONGUE, inside & oval(c.x, c.z, (0, 0), 0.12, 0.21))
        c.fill(p.THROAT, inside & (c.side < 0.006) & (c.z < 0.13))

    def bolt(c: Canvas) -> None:
        c.light(c.z > 0.02)
        c.fill(p.LINE, band(np.hypot(c.x, c.y), 0.04, 0.004) | ((c.side < 0.007) & (np.abs(c.y) < 0.04)))

    outside = [(0, -0.35), (0.12, -0.32), (0.215, -0.22), (0.27, -0.065), (0.305, -0.05), (0.3, 0)]
    bowl = lathe([*outside, (0.255, 0), (0.19, -0.07), (0, -0.09)], 16, 2.2)
    sagged = bowl.bent(lambda x, y, z: (0, 0, 0.22 * y))
    m.add(_hinged(sagged, 0), RUST, "jaw", pouch, density=0.9)
    lower = _teeth(0.275, {14: 0.13, 42: 0.09, 70: 0.1}, 6)
    spikes(m, [_hinged(tooth, 0) for tooth in lower], p.WHITE, "jaw", mirror=True)
    boss = barrel([(0.068, -0.05), (0.068, 0.035), (0, 0.05)], 8)
    m.add(boss.turned(0, 100).at(0.265, 0.43, -0.03), p.GILT, "body", bolt, mirror=True, density=0.7)


def _skull(m: Model) -> None:
    def plates(c: Canvas) -> None:
        c.light(c.y > 0.01)
        c.fill(OXIDE, stripes(c.z + 0.5 * c.side, 0.11, 0.36) & (c.z < 0.08) & (c.y > 0.07))
        c.fill(p.LINE, c.y < 0.042)
        c.fill(BONE, c.y < 0.034)
        c.fill(p.THROAT, (c.y < 0.01) & (c.radius < 0.225))
        c.fill(p.LINE, oval(c.side, c.z, (0.035, 0.228), 0.01) & (c.y > 0.04))

    def gullet(c: Canvas) -> None:
        c.fill(p.THROAT, c.z > 0.03)

    lid = lathe([(0, 0.005), (0.255, 0), (0.265, 0.035), (0.21, 0.095), (0.11, 0.13), (0, 0.14)], 16, 2.2)
    m.add(_hinged(lid, GAPE), RUST, "skull", plates, gloss=9, density=0.8)
    upper = _teeth(0.235, {26: 0.085, 58: 0.07}, 180)
    spikes(m, [_hinged(tooth, GAPE) for tooth in upper], p.WHITE, "skull", mirror=True)
    m.add(ball(0.23, 0.12, 0.15, 8, 3).at(0, 0.43, -0.09), RUST, "body", gullet, density=0.4)
    FACE.eyeballs(m, (0.085, 0.735, 0.2), 0.062, TAN)


def _tail(m: Model) -> None:
    def rings(c: Canvas) -> None:
        along = c.v * 9 + 0.25 * zigzag(c.u, 0.25)
        c.fill(p.LINE, stripes(along, 1, 0.36) & (c.v > 0.06))
        c.fill(BONE, stripes(along, 1, 0.28) & (c.v > 0.06))

    def ribbed(c: Canvas) -> None:
        c.fill(RUST, stripes(np.arctan2(c.y, -c.z), 0.42, 0.25))

    spine = jointed(m, "body", TAIL, WHIP)
    m.add(sweep(WHIP, 18, 6), RUST, spine, rings, density=0.6)
    path = spline(WHIP, 36)[9:26]
    centre, girth = path[:, :3], path[:, 3:]
    heading = unit(np.gradient(centre, axis=0))
    edge = unit(np.cross(heading, centre - (0, 0.62, 0)))
    outward = np.cross(edge, heading)
    crest = centre + outward * (girth + np.resize((0.012, 0.075), len(path))[:, None])
    fin = grid(np.stack([centre - edge * 0.02, crest, centre + edge * 0.02], 1))
    m.add(fin, BONE, spine, sunlit(), ink=0.008, density=0.3)
    fan = pad(
        [(0.02, 0), (-0.12, 0.1), (-0.13, 0.04), (-0.19, 0), (-0.13, -0.03), (-0.12, -0.08)],
        (-0.07, 0),
        0.015,
    )
    m.add(
        fan.turned(-10, -60).at(0.17, 0.34, -0.17),
        BONE,
        "fin_L",
        sunlit(ribbed),
        mirror=True,
        ink=0.009,
        density=0.5,
    )


def _lamp(m: Model) -> None:
    m.rig.bone("lamp", TAIL[-1], HOOK, aimed=True)
    shade = lathe([(0, 0.04), (0.075, 0.035), (0.035, 0.09), (0.022, 0.135), (0, 0.14)], 8)
    m.add(shade.at(*LIGHT), IRON, "lamp", gloss=18, ink=0.009, density=0.4)
    bulb(m, "lamp", LIGHT, 0.075)
    rays(m, "lamp", LIGHT, 0.1, (-120, -75, 75, 120))


def _bite(gape: float) -> Pose:
    """The mouth opened by so many more degrees. At minus `GAPE` it is shut."""
    return pose(skull=move(-0.7 * gape), jaw=move(0.3 * gape), eyes=move(0.4 * gape))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(body=move(0, CHEAT / 2)),
        sway=[
            Wave("body", move(2, y=0.02)),
            Wave("skull", move(4), 1, 0.3),
            *ripple(TAIL, move(2, 0, 3)),
            Wave("lamp", move(8, 0, 8), 2),
            *paired("fin", move(0, 20), 3),
        ],
        jig=[Wave("skull", move(12), 4), *ripple(TAIL, move(0, 0, 7), 2)],
        drawn=over(_bite(30), curl(TAIL, move(-5)), body=move(-8, z=-0.05), jaw=move(size=1.12)),
        thrust=over(_bite(-26), curl(TAIL, move(-2)), body=move(8, z=0.1)),
        raised=over(_bite(12), curl(TAIL[2:], move(-14)), body=move(-10, y=0.04), lamp=move(size=1.35)),
        tucked=over(_bite(-27), curl(TAIL[1:], move(3)), body=move(4, y=-0.04)),
        startled=over(_bite(20), curl(TAIL, move(-8)), body=move(-14)),
        fallen=over(
            _bite(-12), curl(TAIL[1:3], move(0, 0, -36)), body=move(0, 0, -16, y=-0.06), jaw=move(0, 10)
        ),
        loose=over(curl(TAIL[2:], move(7)), both("fin", move(0, -25)), lamp=move(-25)),
        fidget=_bite(-20),
        floats=True,
    )
    swim = hold(
        0.9,
        pose(body=move(3)),
        Wave("body", move(0, 6, 3)),
        Wave("body", move(y=0.02), 2),
        # The mouth hangs open and only breathes, so that the outline stays the same from afar.
        Wave("jaw", move(2, squash=1.05), 2, 0.2),
        *ripple(TAIL, move(0, -11, 5), 1, 0.1),
        Wave("lamp", move(0, 0, 18), 1, 0.8),
        *paired("fin", move(0, 30), 2),
    )
    slack = over(_bite(-6), curl(TAIL[2:], move(-10, 0, 22)), jaw=move(8, 0, 7))
    dazzled = reel(slack, Wave("jaw", move(0, 7), 1, 0.2), *ripple(TAIL, move(4, 0, 4)))
    # The tail does the throwing, like a sling.
    sling = manner.blow(
        over(curl(TAIL[1:], move(-17)), _bite(-14), body=move(-6), lamp=move(40)),
        over(curl(TAIL[1:], move(9)), _bite(-24), body=move(10), lamp=move(-70, z=0.06)),
    )
    spit = manner.blow(
        over(_bite(-27), body=move(-8, z=-0.06), jaw=move(size=1.2)),
        over(_bite(22), body=move(6, z=0.08), jaw=move(tall=0.75)),
    )
    return manner.clips(MOVE=swim, SHOOT=spit, THROW=sling, DAZZLED=dazzled)
