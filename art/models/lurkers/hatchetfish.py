"""Hatchetfish: a jumpy, pop-eyed fish that is a hatchet, with a blade for a belly and a haft for a tail."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.clips import Clip, Wave, both, hold, move, over, paired, pose
from ..kit.forms import pad
from ..kit.model import Model, chain
from ..kit.shapes import barrel, circle, grid, sweep
from ..kit.space import Array
from ..viruses.drawing import Eye, Lips, Mouth
from ..viruses.faces import Face, Look, Mood
from ..viruses.features import sunlit, zigzag
from ..viruses.manner import CHEAT, Manner
from .lamp import DEAD, LAMP, bulb, rays
from .prowl import haunt, reel, starfish
from .tones import BONE, OVERHEAD, OXIDE, PEWTER, RUST, TAN

# From the cutting edge up: the height, the front, the back and half the thickness.
STATIONS = np.array(
    [
        (0.06, 0.06, 0.06, 0),
        (0.08, 0.21, -0.09, 0.014),
        (0.14, 0.33, -0.22, 0.03),
        (0.23, 0.39, -0.3, 0.044),
        (0.3, 0.3, -0.19, 0.058),
        (0.4, 0.24, -0.12, 0.072),
        (0.5, 0.25, -0.12, 0.088),
        (0.58, 0.31, -0.17, 0.1),
        (0.68, 0.33, -0.2, 0.108),
        (0.77, 0.27, -0.18, 0.096),
        (0.84, 0.16, -0.11, 0.06),
        (0.86, 0.02, 0.02, 0),
    ]
)
LIGHT = (0, 0.42, 0.315)
# The (y, z) of the lit portholes in each flank.
PORTHOLES = ((0.265, 0.2), (0.235, 0.1), (0.235, 0), (0.265, -0.1))
FACE = Face(
    calm=Look(Eye(lid=0.8, slant=-0.4, pupil=0.3, look=(-0.05, 0)), Mouth(0.9, -0.55, 0.55, teeth="tusks")),
    fierce=Look(Eye(lid=0.35, slant=0.65, pupil=0.22), Mouth(1.1, -0.3, 1, teeth="saw")),
    hurt=Look(Eye("screwed"), Mouth(1.1, -0.4, 0.45, teeth="clenched", square=3)),
    beaten=Look(Eye("spiral"), Mouth(0.9, -0.1, 0.25, wobble=0.1, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(1.1, 0.45, 0.6, teeth="row")),
)


def build() -> Model:
    m = Model(light=OVERHEAD)
    m.rig.bone("body", "root", (0, 0.6, 0))
    m.mark_ground()
    m.rig.bone("eyes", "body", (0, 0.82, 0.18))
    m.rig.bone("crest", "body", (0, 0.82, 0))
    m.rig.bone("haft", "body", (0, 0.68, -0.15))
    m.rig.bone("fluke", "haft", (0, 0.66, -0.38))
    m.rig.bone("lamp", "body", (0, 0.42, 0.22))
    m.rig.pair("fin_L", "body", (0.09, 0.54, 0.04))
    for add in (_blade, _fins, _lights):
        add(m)
    starfish(m, "body", (0, 1.02, 0.04), 0.25)
    haunt(m, _clips(), {Mood.HURT: pose(eyes=move(size=1.2))})
    return m


def _chart(x: Array, y: Array, z: Array) -> tuple[Array, Array]:
    """Distance round the snout, so that the mouth wraps on to both cheeks."""
    behind = np.interp(y, STATIONS[:, 0], STATIONS[:, 1]) - z
    return np.copysign(np.hypot(x, behind), x), y


def _blade(m: Model) -> None:
    def forged(c: Canvas) -> None:
        c.light((c.z > -0.07 - 0.5 * np.abs(c.y - 0.45)) | (c.y > 0.72))
        c.shade(stripes(c.z + 0.5 * np.abs(c.y - 0.52), 0.06, 0.2) & band(c.y, 0.52, 0.15) & (c.z < 0.06))
        gill = c.z - 0.1 - 5 * (c.y - 0.63) ** 2
        c.fill(BONE, gill > 0)
        c.fill(p.LINE, band(gill, 0, 0.005))
        back = c.y + 0.035 * zigzag(c.z, 0.07) - 0.22 * c.z
        c.fill(p.LINE, back > 0.722)
        c.fill(RUST, back > 0.73)
        # The bands follow the curve of the cutting edge.
        ground = c.y - 1.15 * (c.z - 0.05) ** 2
        c.fill(p.LINE, ground < 0.296)
        c.fill(RUST, ground < 0.288)
        c.fill(p.LINE, ground < 0.176)
        c.fill(BONE, ground < 0.168)
        c.glint((ground < 0.168) & stripes(c.z + c.y, 0.2, 0.3))
        for y, z in PORTHOLES:
            c.fill(p.LINE, oval(c.z, c.y, (z, y), 0.038))
            c.fill(DEAD, oval(c.z, c.y, (z, y), 0.028))
        for z in (-0.06, 0.17):
            c.fill(p.LINE, stroke(c.z, c.y, [(z, 0.07), (z - 0.01, 0.125)], 0.004))
        c.fill(TAN, oval(cell(c.z, 0.06), back, (0, 0.77), 0.008) & (c.z < 0.1))

    x, z = circle(16).T
    height, front, back, half = STATIONS.T[:, :, None]
    rings = np.broadcast_arrays(half * x, height, (front + back) / 2 + (front - back) / 2 * z)
    body = m.add(grid(np.stack(rings, -1)), PEWTER, "body", forged)
    FACE.paint(m, body, _chart, lips=Lips(0.645, 0.1, paint=TAN))
    FACE.eyeballs(m, (0.072, 0.835, 0.2), 0.074, TAN)


def _fins(m: Model) -> None:
    def whipped(c: Canvas) -> None:
        c.fill(p.LINE, band(c.z, -0.3, 0.052))
        c.fill(p.ROPE, band(c.z, -0.3, 0.046) & stripes(c.z + 0.3, 0.032, 0.8))

    def ribbed(c: Canvas) -> None:
        c.fill(OXIDE, stripes(np.arctan2(c.y, -c.z), 0.36, 0.16))
        c.fill(p.LINE, np.hypot(c.y, c.z) > 0.172)
        c.fill(BONE, np.hypot(c.y, c.z) > 0.18)

    haft = sweep([(0, 0.68, -0.12, 0.06), (0, 0.68, -0.27, 0.044), (0, 0.66, -0.41, 0.036)], sides=8)
    m.add(haft, p.WOOD, chain(2, "haft", (-0.27, -0.12, "body")), whipped, density=0.6)
    fork = [(0.03, 0), (-0.05, 0.13), (-0.18, 0.21), (-0.1, 0), (-0.18, -0.21), (-0.05, -0.13)]
    m.add(pad(fork, (-0.04, 0), 0.03).at(0, 0.66, -0.38), RUST, "fluke", sunlit(ribbed), density=0.7)
    sail = [
        (0.11, 0),
        (0.07, 0.19),
        (-0.01, 0.35),
        (-0.04, 0.2),
        (-0.11, 0.25),
        (-0.1, 0.11),
        (-0.18, 0.12),
        (-0.12, -0.03),
    ]
    m.add(pad(sail, (0, 0.05), 0.042).at(0, 0.81, -0.01), RUST, "crest", sunlit(ribbed), density=0.7)
    oar = pad([(0.02, 0), (-0.1, 0.045), (-0.23, 0.02), (-0.13, -0.05)], (-0.08, 0), 0.014)
    placed = oar.turned(-28, -24).at(0.09, 0.55, 0.06)
    m.add(placed, RUST, "fin_L", sunlit(ribbed), mirror=True, ink=0.009, density=0.6)


def _lights(m: Model) -> None:
    def pane(c: Canvas) -> None:
        c.fill(p.GLOW, np.hypot(c.x, c.y) < 0.02)

    cowl = barrel([(0.04, -0.12), (0.07, -0.06), (0.09, -0.01), (0.075, 0), (0, 0)], 10)
    m.add(cowl.at(*LIGHT), p.BRASS, "lamp", gloss=18, ink=0.009, density=0.5)
    bulb(m, "lamp", LIGHT, 0.07)
    rays(m, "lamp", LIGHT, 0.11, (-125, -80, 80, 125))
    # Studs and not discs, so that they show from ahead and from behind.
    stud = barrel([(0.03, -0.012), (0.026, 0.012), (0, 0.022)], 7)
    placed = []
    for y, z in PORTHOLES:
        front, back, half = (np.interp(y, STATIONS[:, 0], column) for column in STATIONS.T[1:])
        flank = half * np.sqrt(1 - ((2 * z - front - back) / (front - back)) ** 2)
        placed.append(stud.turned(0, 90).at(flank, y, z))
    part = m.add(placed[0], p.FLAME, "body", pane, node=LAMP, mirror=True, ink=0, density=0.5)
    for shape in placed[1:]:
        part.again(shape)


def _clips() -> dict[str, Clip]:
    flared = over(both("fin", move(0, -45, 20)), crest=move(tall=1.2))
    manner = Manner(
        rest=pose(eyes=move(0, CHEAT / 2)),
        sway=[
            Wave("body", move(2, y=0.02)),
            Wave("haft", move(0, 9), 2),
            Wave("fluke", move(0, 20), 2, 0.2),
            *paired("fin", move(0, 18), 5),
        ],
        jig=[Wave("haft", move(0, 22), 2), *paired("fin", move(0, 30), 4)],
        drawn=over(flared, body=move(-14, z=-0.08), haft=move(0, 30), fluke=move(0, 30)),
        thrust=pose(body=move(8, z=0.12), haft=move(0, -16), crest=move(-20), lamp=move(size=1.35)),
        raised=over(flared, body=move(-16, y=0.05), lamp=move(size=1.3), haft=move(18)),
        tucked=pose(
            body=move(14, squash=0.88), eyes=move(y=-0.03), crest=move(-30, tall=0.7), haft=move(-28)
        ),
        startled=over(flared, body=move(-16, squash=1.06), haft=move(24)),
        fallen=pose(body=move(0, 20, 80, y=-0.48), haft=move(0, 14), eyes=move(0, 20)),
        loose=over(both("fin", move(0, -22)), crest=move(10), fluke=move(0, 18)),
        # It cannot help looking over its shoulder.
        fidget=pose(eyes=move(0, 32), body=move(0, 8)),
        floats=True,
    )
    swim = hold(
        0.5,
        pose(body=move(3)),
        Wave("body", move(0, -7, 2, y=0.012)),
        Wave("haft", move(0, 24), 1, 0.15),
        Wave("fluke", move(0, 32), 1, 0.35),
        Wave("crest", move(0, 0, 6), 1, 0.3),
        *paired("fin", move(0, 22), 2),
    )
    # It swings about the end of its haft, as if a hand held it there.
    chop = manner.blow(
        over(flared, body=move(-52, y=0.26, z=-0.14), haft=move(12)),
        pose(body=move(22, z=0.3), haft=move(-10), crest=move(-22)),
    )
    slack = pose(body=move(-6, 0, 16, y=-0.03), crest=move(0, 0, 28), haft=move(-22))
    dazzled = reel(
        slack, Wave("body", move(0, 16), 1, 0.2), Wave("eyes", move(0, 0, 12), 2), Wave("fluke", move(0, 25))
    )
    return manner.clips(MOVE=swim, ATTACK=chop, DAZZLED=dazzled)
