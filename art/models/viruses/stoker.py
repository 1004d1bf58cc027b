"""Stoker: a pot-bellied stove on flippers, with a grate for a grin."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import barrel, grid, lathe, sweep
from ..motifs import rivets
from . import ranks as r
from .features import eyes, spike, spikes, sunlit, zigzag
from .manner import GONE, Manner, both, over

MOUTH_Y, FLUE = 0.34, (0, 0.86, -0.15)
SCHEMES = r.schemes(
    {p.SLATE: p.VERDIGRIS, p.VERDIGRIS: p.SAFFRON, p.GILT: p.CREAM},
    {
        p.SLATE: r.WINE,
        p.VERDIGRIS: r.NIGHT,
        p.GILT: r.NIGHT,
        p.EMBER: p.plain(0x5FA8F5),
        p.FLAME: p.plain(0xD8F6FF),
    },
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("belly", "root", (0, 0.14, 0))
    m.rig.bone("lid", "belly", (0, 0.6, -0.04))
    m.rig.bone("eyes", "belly", (0, 0.52, 0.13))
    m.rig.bone("jaw", "belly", (0, 0.26, 0.14))
    m.rig.bone("breath", "belly", (0, MOUTH_Y, 0))
    m.rig.bone("flare", "lid", FLUE)
    m.rig.pair("flipper_L", "root", (0.11, 0.03, 0))
    for add in (_stove, _fire, _flippers, _trim):
        add(m)
    return m


def _stove(m: Model) -> None:
    def iron(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > 0.24))
        c.fill(p.GILT, band(c.y, 0.345, 0.018) | (c.y < 0.15))
        rivets(c, 14, 0.72, (0.1, 0.014), p.GILT)
        arc, y = np.radians(c.round) * 0.23, c.y - 1.0 * (np.radians(c.round) * 0.23) ** 2
        c.fill(p.LINE, oval(arc, y, (0, 0.325), 0.275, 0.088))
        fire = oval(arc, y, (0, 0.325), 0.255, 0.072) & stripes(arc, 0.07, 0.76)
        c.fill(p.EMBER, fire)
        c.fill(p.FLAME, fire & (y < 0.345 - 0.04 * zigzag(arc, 0.07)))

    def hob(c: Canvas) -> None:
        c.fill(p.GILT, c.radius > 0.135)

    def pipe(c: Canvas) -> None:
        c.fill(p.GILT, c.v > 0.62)
        c.fill(p.LINE, c.v > 0.84)

    pot = [(0, 0.1), (0.14, 0.11), (0.16, 0.15), (0.225, 0.23), (0.245, 0.33), (0.22, 0.42), (0.155, 0.49)]
    m.add(lathe([*pot, (0.135, 0.6), (0, 0.6)], 14), p.SLATE, "belly", iron, gloss=10)
    top = lathe([(0.12, -0.01), (0.165, 0), (0.16, 0.028), (0, 0.05)], 12).turned(-8).at(0, 0.595, -0.015)
    m.add(top, p.INK, "lid", hob, light=TOP_LIGHT, density=0.8)
    flue = [(0.61, -0.03, 0.05), (0.7, -0.035, 0.05), (0.74, -0.13, 0.05), (0.8, -0.145, 0.05)]
    flue += [(0.86, -0.15, 0.08), (0.861, -0.15, 0)]
    m.add(sweep([(0, *point) for point in flue], sides=8), p.SLATE, "lid", pipe, gloss=18, density=0.8)
    eyes(m, (0.068, 0.53, 0.145), 0.06, p.INK, opening=0.35, scowl=0.5, pupil=0.3, iris=p.EMBER)
    lip = [
        (0.19, 0.285, 0.13),
        (0.13, 0.25, 0.21),
        (0, 0.24, 0.255),
        (-0.13, 0.25, 0.21),
        (-0.19, 0.285, 0.13),
    ]
    fender = sweep([(*point, 0.024) for point in lip], 7, 5, across=(0, 1, 0))
    m.add(fender, p.GILT, "jaw", gloss=25, ink=0.009, light=TOP_LIGHT, density=0.6)


def _fire(m: Model) -> None:
    def tongue(c: Canvas) -> None:
        c.fill(p.FLAME, c.v < 0.7 - 0.3 * zigzag(c.u, 1 / 3))

    # The breath waits inside the belly, and is pushed out and enlarged.
    lick = [(0, 0), (0.018, 0.05), (0.032, 0.125), (0.012, 0.17), (0, 0.21)]
    fan = [
        barrel(lick, 6).turned(tilt, turn).at(y=MOUTH_Y)
        for tilt, turn in ((-22, 0), (8, 26), (8, -26), (-2, 0))
    ]
    part = m.add(fan[0], p.EMBER, "breath", tongue, ink=0.004)
    for shape in fan[1:]:
        part.again(shape)
    flame = lathe([(0.03, -0.01), (0.052, 0.04), (0.025, 0.09), (0, 0.15)], 6)
    m.add(flame.bent(lambda x, y, z: (x * 0, 0, -2 * y * y)).at(*FLUE), p.EMBER, "flare", tongue, ink=0.008)


def _flippers(m: Model) -> None:
    def ribs(c: Canvas) -> None:
        c.shade(stripes(c.x / (c.z + 0.1), 0.22, 0.25) & (c.z > 0.08))

    web = [(0, 0, -0.06, 0), (0, 0.01, -0.03, 0.026), (0, 0.005, 0.08, 0.026), (0, -0.008, 0.25, 0.016)]
    fin = sweep([*web, (0, -0.008, 0.27, 0)]).bent(lambda x, y, z: (x * (0.9 + 20 * np.maximum(z, 0)), 0, 0))
    placed = grid(fin.points).turned(ry=24).at(0.11, 0.024, 0.02)
    m.add(placed, p.VERDIGRIS, "flipper_L", ribs, mirror=True, light=TOP_LIGHT, ink=0.01)
    shin = sweep([(0.11, 0.03, 0.02, 0.03), (0.11, 0.16, 0.01, 0.036)], sides=5)
    m.add(shin, p.INK, chain(1, "flipper_L", (0.04, 0.15, "belly")), mirror=True, density=0.4)


def _trim(m: Model) -> None:
    def dial(c: Canvas) -> None:
        face = (np.hypot(c.x, c.y) < 0.05) & (c.z > 0.01)
        c.fill(p.WHITE, face)
        c.fill(p.VERMILION, face & band(c.x - c.y, 0, 0.012) & (c.y > -0.01))

    gauge = barrel([(0.025, -0.08), (0.03, -0.02), (0.068, -0.015), (0.066, 0.02), (0, 0.024)], 9)
    m.add(
        gauge.turned(-35, 80).at(0.215, 0.54, -0.03),
        p.VERMILION,
        "belly",
        sunlit(dial),
        node=r.RANK_2,
        mirror=True,
    )
    horn = sweep([(0.11, 0.56, -0.02, 0.042), (0.23, 0.62, -0.02, 0.034), (0.25, 0.8, 0.04, 0)], 6, 5)
    spikes(m, [horn], p.CREAM, "lid", node=r.RANK_3, mirror=True)
    studs = [spike(0.11, 0.034).turned(75).at(0, 0.36, 0.225).turned(ry=turn) for turn in (100, 150)]
    spikes(m, studs, p.STEEL, "belly", node=r.RANK_3, mirror=True)


def _breathing(size: float, spin: float = 0) -> Pose:
    return pose(
        belly=move(9, z=0.03, squash=0.92),
        jaw=move(22, y=-0.03),
        breath=move(-10, 0, spin, z=0.19, size=size),
        lid=move(-14, y=0.04),
        flare=move(size=0.4),
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest={},
        sway=[
            Wave("belly", move(0, 0, 4)),
            Wave("belly", move(squash=1.025), 2),
            Wave("lid", move(3), 2, 0.2),
            Wave("flare", move(10, squash=1.25), 4),
            Wave("flipper_L", move(-3, 6)),
            Wave("flipper_R", move(3, 6)),
        ],
        drawn=pose(belly=move(-14, size=1.12, squash=0.96), flare=move(size=1.5), jaw=move(-10, y=0.02)),
        thrust=pose(belly=move(20, z=0.04), jaw=move(20), lid=move(-14, y=0.03)),
        raised=over(both("flipper", move(-22)), belly=move(-8), lid=move(y=0.07), flare=move(size=1.5)),
        tucked=pose(
            belly=move(8, y=-0.07, squash=0.88),
            lid=move(16, y=-0.01),
            eyes=move(tall=0.6),
            flare=move(size=0.4),
        ),
        startled=over(
            both("flipper", move(-30)), belly=move(-18), lid=move(-20, y=0.12), eyes=move(size=1.3)
        ),
        fallen=over(
            both("flipper", move(-65, z=0.14)),
            belly=move(-52, y=0.03, z=0.06),
            lid=move(-30, y=0.06),
            eyes=move(tall=0.5),
            flare=move(size=GONE),
        ),
    )
    key = manner.key
    breathe = manner.act(
        key(0.22, manner.drawn, ease=settle),
        key(0.34, manner.drawn, belly=move(-5, size=1.08), flare=move(size=1.4), eyes=move(tall=0.7)),
        key(STRIKE, _breathing(2.6), ease=rush),
        key(0.48, _breathing(3, 30)),
        key(0.56, _breathing(2.4, -20)),
        key(0.66, _breathing(2.7, 25)),
        key(0.8, _breathing(0.4)),
    )
    return manner.clips(SHOOT=breathe)
