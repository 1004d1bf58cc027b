"""Gnaw: a greedy, gormless shipworm with an auger snout, up to its waist in splinters."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, linear, move, over, pose, rush, settle
from ..kit.forms import fluted
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, lathe, sweep
from ..kit.space import spline
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood, around
from .features import spike, spikes, sunlit, zigzag
from .manner import CHEAT, Manner

HEAD_Y, SNOUT = 0.58, (0, 0.615, 0.145)
GRUB = p.Paint(0xB8C860, 0x76905A, 0xE8F0B0)
SPINE = chain(1, "worm", (0.1, 0.3, "waist"), (0.36, 0.5, "head"))
SCHEMES = r.schemes(
    {GRUB: r.SKY, p.VERDIGRIS: p.COBALT, p.VERMILION: p.CREAM, p.STEEL: p.GILT, p.SLATE: p.BRASS},
    {GRUB: p.VIOLET, p.VERDIGRIS: r.WINE, p.CREAM: r.NIGHT, p.VERMILION: r.WINE}
    | {p.STEEL: p.VERMILION, p.SLATE: p.INK},
)
FACE = Face(
    calm=Look(Eye(pupil=0.36, look=(-0.3, -0.05)), Mouth(1, 0.35, teeth="buck")),
    fierce=Look(Eye(lid=0.3, slant=0.6, pupil=0.26, look=(-0.1, -0.15)), Mouth(1.3, 0.2, 0.65, teeth="saw")),
    hurt=Look(Eye("screwed"), Mouth(1.2, -0.2, 0.36, wobble=0.04, teeth="clenched", square=4)),
    beaten=Look(Eye("spiral"), Mouth(1, -0.2, 0.15, 0.1, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(1.25, 0.45, 0.6, teeth="buck", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("rubble", "root", (0, 0, 0))
    m.rig.bone("worm", "root", (0, 0.02, 0))
    m.rig.bone("waist", "worm", (0, 0.22, -0.06))
    m.rig.bone("head", "waist", (0, 0.48, -0.04))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.12, 0.04))
    m.rig.bone("auger", "head", SNOUT)
    for add in (_hole, _worm, _auger, _trim):
        add(m)
    perform(m, _clips(), {Mood.HURT: pose(eyes=move(size=1.12))})
    return m


def _hole(m: Model) -> None:
    def sawdust(c: Canvas) -> None:
        c.fill(p.ROPE, np.sin(c.x * 110) * np.sin(c.z * 100) > 0.7)
        c.fill(p.LINE, c.radius < 0.125 + 0.025 * zigzag(c.angle, 36))

    heap = lathe([(0.17, 0), (0.21, 0.012), (0.16, 0.04), (0, 0.025)], 16)
    m.add(heap, p.WOOD, "rubble", sawdust, density=0.5)
    planks = [
        spike(tall, 0.048, 4).scaled(z=0.4).turned(lean).at(0, 0.015, 0.155).turned(ry=index * 45 + 10)
        for index, (tall, lean) in enumerate([(0.12, 55), (0.1, 65), (0.16, 52), (0.19, 42)] * 2)
    ]
    spikes(m, planks, p.WOOD, "rubble", tip=p.ROPE)


def _worm(m: Model) -> None:
    def rings(c: Canvas) -> None:
        c.light(band(c.u, 0.55, 0.28))
        c.fill(p.VERDIGRIS, stripes(c.v, 0.2, 0.4))
        c.fill(p.CREAM, band(c.u, 0.5, 0.12))
        c.fill(p.LINE, stripes(c.v, 0.2, 0.07))

    def cheeks(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > -0.135))
        for spot in ((0.2, 0.03), (0.235, 0.045), (0.235, 0.01)):
            c.fill(p.VERDIGRIS, oval(np.radians(c.round) * 0.16, c.y, spot, 0.009))

    def ribs(c: Canvas) -> None:
        c.fill(p.CREAM, c.y < 0.012)
        c.shade(stripes(c.angle, 45, 0.25))

    spine = spline(
        [(0, 0.02, 0.03), (0, 0.13, -0.02), (0, 0.23, -0.16), (0, 0.38, -0.19), (0, 0.52, -0.06)], 16
    )
    # Every third ring is drawn in, which makes the segments.
    girth = np.resize((0.084, 0.106, 0.106), 16) - 0.03 * spine[:, 1]
    m.add(sweep(np.column_stack([spine, girth]), sides=12), GRUB, SPINE, rings, density=0.7)
    head = m.add(ball(0.165, 0.15, 0.16, 16, 10).turned(-12).at(y=HEAD_Y), GRUB, "head", cheeks)
    FACE.paint(m, head, around(0.16), lips=Lips(-0.072, 0.115, 0.34))
    FACE.eyeballs(m, (0.068, HEAD_Y + 0.155, 0.045), 0.068, GRUB)
    # A shipworm keeps two small valves of shell, which it wears like ear muffs.
    valve = fluted(lathe([(0, 0), (0.088, 0), (0.062, 0.036), (0, 0.052)], 16), (0, 0.06, 0.04, 0), (1, -1))
    placed = valve.turned(68, 118).at(0.115, HEAD_Y + 0.045, -0.07)
    m.add(placed, p.VERMILION, "head", sunlit(ribs), mirror=True, density=0.6, ink=0.01)


def _auger(m: Model) -> None:
    core = barrel([(0.04, -0.03), (0.06, -0.015), (0.06, 0.02), (0.04, 0.025), (0, 0.33)], 10).at(*SNOUT)
    m.add(
        core, p.SLATE, "auger", lambda c: c.fill(p.GILT, c.z < 0.024), light=TOP_LIGHT, density=0.5, ink=0.01
    )
    along = np.linspace(0, 1, 31)
    angle, reach = along * 6 * np.pi, 0.042 * (1 - along) + 0.008
    helix = np.stack(
        [reach * np.cos(angle), reach * np.sin(angle), 0.05 + along * 0.24, 0.032 - 0.02 * along], -1
    )
    flight = sweep(helix, sides=4, flat=0.5, across=(0, 0, 1)).at(*SNOUT)
    m.add(flight, p.STEEL, "auger", lambda c: c.light(c.u > 0.25), ink=0.006, density=0.4)


def _trim(m: Model) -> None:
    def lens(c: Canvas) -> None:
        c.fill(p.GLOW, (c.z > 0.03) & (np.hypot(c.x, c.y) < 0.045))

    lamp = (
        barrel([(0, -0.06), (0.04, -0.04), (0.058, 0.035), (0, 0.05)], 10)
        .turned(-15)
        .at(0, HEAD_Y + 0.26, -0.05)
    )
    m.add(lamp, p.VERMILION, "head", lens, node=r.RANK_2, light=TOP_LIGHT, density=0.6)
    stem = lathe([(0.03, 0.13), (0.016, 0.24)], 5).at(0, HEAD_Y, -0.06)
    m.add(stem, p.GILT, "head", node=r.RANK_2, density=0.3)
    crest = [spike(0.16, 0.04).at(y=0.14).turned(tilt).at(y=HEAD_Y) for tilt in (-20, -50, -80)]
    spikes(m, crest, p.CREAM, "head", node=r.RANK_3)
    back = [spike(0.12, 0.038).turned(-95).at(0, y, z) for y, z in ((0.2, -0.22), (0.33, -0.27))]
    spikes(m, back, p.CREAM, SPINE, node=r.RANK_3)


def _bent(degrees: float, nose: float = 0, stretch: float = 0) -> Pose:
    return pose(waist=move(degrees, y=stretch / 2), head=move(nose, y=stretch / 2))


def _sunk(size: float, depth: float) -> Pose:
    """The pontoons are too thin to hide a whole worm, so it shrinks as it goes down."""
    return pose(worm=move(y=-depth, size=size))


def _spun(turns: float) -> Pose:
    return pose(auger=move(0, 0, 360 * turns))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(head=move(-20, CHEAT - 14)),
        sway=[
            Wave("waist", move(6, 0, 3)),
            Wave("head", move(6, 8), 1, 0.3),
            Wave("auger", move(0, 0, 80), 2),
        ],
        jig=[Wave("waist", move(0, 0, 14)), Wave("head", move(0, 0, -16)), Wave("auger", move(0, 0, 120), 2)],
        drawn=_bent(-22, 18, -0.05),
        thrust=over(_bent(40, -26, 0.06), _spun(0.4)),
        raised=_bent(4, -16, 0.1),
        tucked=over(_bent(8, -12, -0.22), rubble=move(tall=1.4)),
        startled=_bent(-24, 4, 0.08),
        fallen=pose(waist=move(-38, y=-0.1), head=move(28, 15, -25, y=-0.06), auger=move(40)),
        loose=pose(head=move(7), eyes=move(12)),
        fidget=pose(eyes=move(0, 0, 10), head=move(squash=0.94)),
    )
    key = manner.key
    under, upright = over(_sunk(GONE, 0.03), rubble=move(size=0.6)), _bent(12, -70)
    surface = [
        key(0, upright, under),
        key(0.1, upright, under, rubble=move(0, 14, size=1.25, tall=1.4)),
        key(0.2, upright, _sunk(0.6, 0.36), _spun(0.5), rubble=move(0, -14, size=0.9)),
        key(0.35, upright, _sunk(0.8, 0.44), _spun(1.4), rubble=move(0, 14, size=1.1, tall=1.5), ease=linear),
        key(STRIKE, upright, _bent(0, 0, 0.2), _spun(1.8), rubble=move(size=1.5, tall=1.7), ease=linear),
        key(0.55, upright, _bent(-6, 12, 0.26), _spun(2.6), rubble=move(size=1.25), ease=linear),
        key(0.8, _bent(10, 4, -0.08), _spun(3), whip=1),
        key(1, _spun(3)),
    ]
    plunging = over(_bent(62, 62, 0.1), _spun(1.2))
    dive = [
        key(0),
        key(0.2, _bent(-20, -18, 0.16), _spun(0.4), ease=settle),
        key(0.3, plunging, worm=move(z=-0.16, size=0.9), ease=rush),
        key(STRIKE, plunging, _sunk(0.3, 0.2), _spun(0.6), rubble=move(size=1.4, tall=1.7), ease=linear),
        key(0.45, plunging, _sunk(GONE, 0.03), _spun(0.8), rubble=move(size=1.2, tall=1.3)),
        key(0.7, plunging, under, _spun(0.8)),
        key(1, plunging, under, _spun(0.8)),
    ]
    burrow = manner.act(key(0.3, manner.tucked, _sunk(0.6, 0.1), ease=settle), key(0.75, _bent(0, -14, 0.08)))
    return manner.clips(ATTACK=Clip(0.9, surface), CAST=Clip(0.8, dive), MOVE=burrow)
