"""Stoker: a hot-tempered pot-bellied stove on flippers, with a grate for a mouth."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, both, move, over, pose, rush
from ..kit.forms import loop, pad, spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, Mood, around
from .features import spike, spikes, sunlit, zigzag
from .manner import CHEAT, Manner

MOUTH_Y, FLUE, GRIP = 0.385, (0.14, 0.8, -0.33), (-0.29, 0.36, 0.2)
SCHEMES = r.schemes(
    {p.SLATE: p.VERDIGRIS, p.VERDIGRIS: p.SAFFRON, p.GILT: p.CREAM},
    {p.SLATE: r.WINE, p.VERDIGRIS: r.NIGHT, p.GILT: r.NIGHT}
    | {p.EMBER: p.plain(0x5FA8F5), p.FLAME: p.plain(0xD8F6FF)},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.3, pupil=0.42, brow=(0.6, 0.08, 0)), Mouth(0.9, -0.14, 0.55, teeth="grate", square=4)
    ),
    strain=Look(Eye(pupil=0.24, size=1.15, brow=(1.1, 0.5, 0)), Mouth(0.3, 0, 0.36, teeth="grate")),
    fierce=Look(
        Eye(lid=0.35, slant=0.7, pupil=0.3, brow=(0.7, 0.7, 0)), Mouth(1, -0.1, 1, teeth="grate", square=3)
    ),
    hurt=Look(Eye("screwed", brow=(1.1, -0.4, 0)), Mouth(1, -0.25, 0.4, 0.1, 0.07, "grate", square=3)),
    beaten=Look(Eye("cross", size=1.05), Mouth(0.65, -0.22, 0.42, -0.12)),
    gloat=Look(
        Eye(lid=0.6, slant=0.3, under=-0.1, look=(0, 0.2), brow=(1, 0.3, 0.3)),
        Mouth(1.15, 0.5, 0.7, teeth="grate"),
    ),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("belly", "root", (0, 0.22, 0))
    m.rig.bone("lid", "belly", (0, 0.68, -0.1))
    m.rig.bone("pipe", "belly", (0.08, 0.45, -0.18))
    m.rig.bone("flare", "pipe", FLUE)
    m.rig.bone("breath", "belly", (0, MOUTH_Y, 0))
    m.rig.bone("shovel", "belly", GRIP)
    m.rig.pair("flipper_L", "root", (0.11, 0.03, 0))
    for add in (_stove, _fire, _limbs, _trim):
        add(m)
    flames = {Mood.STRAIN: 1.7, Mood.GLOAT: 1.4, Mood.HURT: 0.6, Mood.BEATEN: GONE}
    perform(m, _clips(), {mood: pose(flare=move(size=size)) for mood, size in flames.items()})
    return m


def _stove(m: Model) -> None:
    def iron(c: Canvas) -> None:
        c.light((c.round < 88) & (c.y > 0.27))
        girdle = c.round > 56
        c.fill(p.GILT, (band(c.y, 0.39, 0.02) & girdle) | (c.y < 0.235))
        c.fill(p.LINE, oval(cell(c.angle, 18) / 230, c.y, (0, 0.39), 0.008) & girdle)

    def hob(c: Canvas) -> None:
        c.fill(p.GILT, (c.radius > 0.135) | (c.y > 0.04))
        c.fill(p.EMBER, band(c.radius, 0.085, 0.008) & stripes(c.angle, 45, 0.7) & (c.y > 0))

    def pipe(c: Canvas) -> None:
        c.fill(p.GILT, band(c.y, 0.6, 0.014))

    pot = [(0, 0.19), (0.13, 0.21), (0.22, 0.29), (0.24, 0.4), (0.2, 0.51), (0.155, 0.6), (0.145, 0.68)]
    belly = m.add(spun(pot, 11, 20), p.SLATE, "belly", iron)
    sockets = Sockets((0.074, 0.56), (0.06, 0.056), iris=p.EMBER, brow_weight=0.24)
    FACE.paint(m, belly, around(0.2), sockets, Lips(MOUTH_Y, 0.135, 0.42, p.GILT))
    top = [(0.13, -0.01), (0.172, 0), (0.168, 0.026), (0.02, 0.036), (0.034, 0.066), (0, 0.085)]
    m.add(lathe(top, 18).at(y=0.675), p.INK, "lid", hob, light=TOP_LIGHT, density=0.6)
    x, y, z = FLUE
    elbow = [(0.07, 0.44, -0.17), (0.115, 0.45, -0.275), (0.137, 0.49, -0.32), (x, 0.56, z), (x, y - 0.04, z)]
    m.add(sweep([(*point, 0.047) for point in elbow], sides=10), p.SLATE, "pipe", pipe, gloss=18, density=0.6)
    cowl = lathe([(0.046, -0.07), (0.056, -0.035), (0.085, 0), (0.06, 0.004), (0, -0.02)], 12).at(*FLUE)
    m.add(cowl, p.GILT, "pipe", lambda c: c.fill(p.LINE, c.v > 0.7), density=0.5)


def _fire(m: Model) -> None:
    def tongue(c: Canvas) -> None:
        c.fill(p.FLAME, c.v < 0.7 - 0.3 * zigzag(c.u, 1 / 3))

    # The breath waits inside the belly, and is pushed out and enlarged.
    lick = barrel([(0, 0), (0.016, 0.05), (0.032, 0.115), (0.026, 0.15), (0.008, 0.18), (0, 0.21)], 6)
    fan = [lick.turned(tilt, turn).at(y=MOUTH_Y) for tilt, turn in ((-20, 0), (12, 18), (6, -22))]
    part = m.add(fan[0], p.EMBER, "breath", tongue, ink=0.004, density=0.7)
    for shape in fan[1:]:
        part.again(shape)
    edge = [(0, -0.015), (0.045, 0.015), (0.062, 0.065), (0.055, 0.115), (0.025, 0.085), (0.015, 0.14)]
    edge += [(-0.025, 0.19), (-0.022, 0.1), (-0.065, 0.125), (-0.058, 0.04)]
    flame = pad(edge, (0, 0.05), 0.035).turned(ry=-50).at(*FLUE)
    m.add(
        flame,
        p.EMBER,
        "flare",
        lambda c: c.fill(p.FLAME, oval(c.z, c.y, (0, 0.035), 0.03, 0.05)),
        ink=0.008,
        density=0.6,
    )


def _limbs(m: Model) -> None:
    def ribs(c: Canvas) -> None:
        c.shade(band(np.abs(c.y) / (c.z + 0.1), 0.125, 0.025) & (c.z > 0.1))

    half = [(-0.05, 0.025), (0.04, 0.048), (0.16, 0.07), (0.28, 0.105), (0.25, 0.045)]
    web = pad([*half, (0.3, 0), *((z, -y) for z, y in half[::-1])], (0.04, 0), 0.028, plump=True)
    placed = web.turned(-5, 26, 90).at(0.11, 0.028, 0)
    m.add(placed, p.VERDIGRIS, "flipper_L", ribs, mirror=True, light=TOP_LIGHT, ink=0.01, density=0.6)
    shin = sweep([(0.11, 0.03, 0, 0.026), (0.125, 0.14, -0.01, 0.02), (0.1, 0.25, 0, 0.04)], 4, 6)
    m.add(shin, p.INK, chain(1, "flipper_L", (0.04, 0.22, "belly")), mirror=True, density=0.3)
    arm = sweep([(-0.2, 0.42, 0.04, 0.022), (-0.29, 0.35, 0.08, 0.02), (*GRIP, 0.02)], 4, 5, across=(0, 1, 0))
    m.add(arm, p.INK, chain(2, "belly", (0.05, 0.2, "shovel")), density=0.3)
    m.add(ball(0.04, sides=8, rings=4).at(*GRIP), p.GILT, "shovel", ink=0.009, density=0.4)
    haft = lathe([(0, -0.13), (0.014, -0.125), (0.014, 0.19)], 5).at(*GRIP)
    m.add(haft, p.WOOD, "shovel", ink=0.009, density=0.3)
    scoop = pad(
        loop([(0, 0.17), (0.06, 0.19), (0.066, 0.32), (0, 0.34), (-0.066, 0.32), (-0.06, 0.19)], 12),
        (0, 0.22),
        0.02,
    )
    m.add(
        scoop.turned(ry=-60).at(*GRIP),
        p.STEEL,
        "shovel",
        sunlit(lambda c: c.shade(c.z > 0.015)),
        ink=0.01,
        density=0.5,
    )


def _trim(m: Model) -> None:
    def dial(c: Canvas) -> None:
        face = (np.hypot(c.x, c.y) < 0.05) & (c.z > 0.01)
        c.fill(p.WHITE, face)
        c.fill(p.VERMILION, face & band(c.x - c.y, 0, 0.012) & (c.y > -0.01))

    gauge = (
        barrel([(0, -0.03), (0.068, -0.015), (0.066, 0.02), (0, 0.024)], 12).turned(-20, 20).at(0, 0.81, 0)
    )
    m.add(gauge, p.VERMILION, "lid", sunlit(dial), node=r.RANK_2, density=0.7)
    horn = sweep([(0.12, 0.62, 0, 0.042), (0.24, 0.68, 0, 0.034), (0.25, 0.85, 0.04, 0)], 6, 6)
    spikes(m, [horn], p.CREAM, "belly", node=r.RANK_3, mirror=True)
    studs = [spike(0.11, 0.034).turned(80).at(0, 0.39, 0.225).turned(ry=turn) for turn in (85, 120)]
    spikes(m, studs, p.STEEL, "belly", node=r.RANK_3, mirror=True)


def _breathing(size: float, spin: float = 0) -> Pose:
    return pose(
        belly=move(16, -10, z=0.05, squash=0.92),
        breath=move(-8, 0, spin, y=-0.02, z=0.22, size=size),
        lid=move(-22, y=0.04),
        shovel=move(-40, z=-0.08),
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(belly=move(-8, CHEAT - 4), shovel=move(16, 0, 10)),
        sway=[
            Wave("belly", move(0, 0, 4)),
            Wave("belly", move(squash=1.025), 2),
            Wave("pipe", move(3), 2, 0.2),
            Wave("flare", move(10, squash=1.25), 4),
        ],
        jig=[Wave("shovel", move(25), 2), Wave("flipper_L", move(18)), Wave("flipper_R", move(-18))],
        drawn=pose(
            belly=move(-12, z=-0.04, size=1.22, squash=0.92), lid=move(y=0.03), shovel=move(-50, y=0.1)
        ),
        thrust=pose(belly=move(22, z=0.04), lid=move(-14, y=0.03), shovel=move(55, z=0.08)),
        raised=over(
            both("flipper", move(-22)), belly=move(-6), lid=move(-25, y=0.08), shovel=move(-10, y=0.16)
        ),
        tucked=pose(belly=move(8, y=-0.11, squash=0.88), shovel=move(0, 0, -35, x=0.17, z=0.09)),
        startled=over(
            both("flipper", move(-30)), belly=move(-14), lid=move(-20, y=0.12), shovel=move(0, 0, 30)
        ),
        fallen=over(
            both("flipper", move(-60, z=0.16)),
            belly=move(-22, 0, -10, y=-0.17),
            lid=move(-50, y=0.04),
            pipe=move(-38),
            shovel=move(80),
        ),
        loose=pose(pipe=move(10), lid=move(-10, y=0.015), flare=move(20)),
        fidget=pose(lid=move(-16, y=0.02), flipper_L=move(-20)),
    )
    key = manner.key
    breathe = manner.act(
        *manner.wind_up(manner.drawn),
        key(STRIKE, _breathing(2.6), ease=rush, whip=-1),
        key(0.5, _breathing(3, 30), whip=1),
        key(0.6, _breathing(2.4, -20), whip=-0.5),
        key(0.7, _breathing(2.7, 25)),
        key(0.8, _breathing(0.4)),
    )
    scooping = pose(belly=move(16, -25, squash=0.88), shovel=move(100, y=-0.05, z=0.04, size=1.3))
    tossed = pose(belly=move(-16, 20, y=0.06, squash=1.1), shovel=move(-20, y=0.25, z=0.08, size=1.3))
    return manner.clips(SHOOT=breathe, THROW=manner.blow(scooping, tossed))
