"""Gnaw: a shipworm with an auger snout, up to its waist in splinters."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes, stroke
from ..kit.clips import STRIKE, Clip, Pose, Wave, linear, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, grid, lathe, sweep
from . import ranks as r
from .features import eyes, spike, spikes, sunlit, zigzag
from .manner import GONE, Manner, over

HEAD_Y, SNOUT_Z = 0.57, 0.13
GRUB = p.Paint(0xB8C860, 0x76905A, 0xE8F0B0)
SPINE = chain(1, "worm", (0.1, 0.3, "waist"), (0.36, 0.52, "head"))
SCHEMES = r.schemes(
    {GRUB: r.SKY, p.VERDIGRIS: p.COBALT, p.VERMILION: p.CREAM, p.STEEL: p.GILT, p.SLATE: p.BRASS},
    {GRUB: r.NIGHT, p.VERDIGRIS: r.WINE, p.CREAM: p.VIOLET, p.VERMILION: r.WINE}
    | {p.STEEL: p.VERMILION, p.SLATE: p.INK},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("rubble", "root", (0, 0, 0))
    m.rig.bone("worm", "root", (0, 0.02, 0))
    m.rig.bone("waist", "worm", (0, 0.22, -0.06))
    m.rig.bone("head", "waist", (0, 0.48, -0.04))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.085, 0.08))
    m.rig.bone("auger", "head", (0, HEAD_Y, SNOUT_Z))
    for add in (_hole, _worm, _auger, _trim):
        add(m)
    return m


def _hole(m: Model) -> None:
    def sawdust(c: Canvas) -> None:
        c.fill(p.ROPE, np.sin(c.x * 150) * np.sin(c.z * 130) > 0.6)
        c.fill(p.LINE, c.radius < 0.16 + 0.025 * zigzag(c.angle, 36))

    m.add(
        lathe([(0.2, -0.005), (0.25, 0.012), (0.19, 0.04), (0, 0.025)], 11),
        p.WOOD,
        "rubble",
        sawdust,
        density=0.7,
    )
    planks = [
        spike(tall, 0.05).scaled(z=0.4).turned(lean).at(0, 0.015, 0.185).turned(ry=index * 45 + 10)
        for index, (tall, lean) in enumerate([(0.12, 45), (0.1, 60), (0.16, 42), (0.19, 28)] * 2)
    ]
    spikes(m, planks, p.WOOD, "rubble", tip=p.ROPE)


def _worm(m: Model) -> None:
    def rings(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.3))
        c.fill(p.CREAM, band(c.u, 0.5, 0.1))
        c.fill(p.VERDIGRIS, stripes(c.v, 0.2, 0.45) & ~band(c.u, 0.5, 0.1))
        c.fill(p.LINE, stripes(c.v, 0.2, 0.06))

    def face(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.14
        c.light((c.round < 110) & (c.y > -0.11))
        grin = [(0, -0.085), (0.11, -0.072), (0.2, -0.02)]
        c.fill(p.LINE, stroke(arc, c.y, grin, 0.026))
        c.fill(
            p.WHITE,
            stroke(arc, c.y + 0.016 * zigzag(arc, 0.04) - 0.016, grin, 0.012) & stroke(arc, c.y, grin, 0.02),
        )

    def ribs(c: Canvas) -> None:
        c.fill(p.CREAM, c.y < 0.014)
        c.shade(stripes(c.angle, 30, 0.25))

    spine = [(0, 0.02, 0.02), (0, 0.13, -0.03), (0, 0.25, -0.13), (0, 0.39, -0.13), (0, 0.52, -0.03)]
    body = sweep([(*point, 0.125 - 0.04 * point[1]) for point in spine], 11, 10).points
    # Every other ring is drawn in, which makes the segments.
    centres = body[:, :-1].mean(1, keepdims=True)
    pinch = np.where(np.arange(11) % 2, 1.04, 0.86)[:, None, None]
    m.add(grid(centres + (body - centres) * pinch), GRUB, SPINE, rings)
    m.add(ball(0.145, 0.135, 0.15, 12, 7).at(y=HEAD_Y), GRUB, "head", face, density=1.2)
    # A shipworm keeps two small valves of shell, which it wears like ear muffs.
    valve = lathe([(0, 0), (0.105, 0), (0.08, 0.04), (0, 0.065)], 10).turned(58, 122)
    m.add(valve.at(0.085, HEAD_Y + 0.055, -0.06), p.VERMILION, "head", sunlit(ribs), mirror=True)
    flanks = [(0.15, -0.05), (0.27, -0.13), (0.39, -0.12)]
    bristles = [spike(0.09, 0.022).turned(70, 120).at(0.095, y, z - 0.03) for y, z in flanks]
    spikes(m, bristles, p.VERMILION, SPINE, mirror=True)
    eyes(m, (0.066, HEAD_Y + 0.1, 0.088), 0.058, p.VERDIGRIS, opening=0.3, scowl=0.45)


def _auger(m: Model) -> None:
    core = barrel([(0.05, -0.02), (0.078, -0.015), (0.078, 0.02), (0.055, 0.025), (0, 0.32)], 8)
    m.add(
        core.at(0, HEAD_Y, SNOUT_Z), p.SLATE, "auger", lambda c: c.fill(p.GILT, c.z < 0.024), light=TOP_LIGHT
    )
    along = np.linspace(0, 1, 22)
    angle, reach = along * 6 * np.pi, 0.062 * (1 - along) + 0.008
    helix = np.stack(
        [reach * np.cos(angle), reach * np.sin(angle), 0.05 + along * 0.23, 0.028 - 0.017 * along], -1
    )
    flight = sweep(helix, sides=4, flat=0.6, across=(0, 0, 1)).at(0, HEAD_Y, SNOUT_Z)
    m.add(flight, p.STEEL, "auger", lambda c: c.light(c.u > 0.25), ink=0.006, density=0.5)


def _trim(m: Model) -> None:
    def lens(c: Canvas) -> None:
        c.fill(p.GLOW, (c.z > 0.03) & (np.hypot(c.x, c.y) < 0.045))

    lamp = barrel([(0, -0.05), (0.04, -0.035), (0.058, 0.035), (0, 0.05)], 8).turned(-5)
    m.add(lamp.at(0, HEAD_Y + 0.18, -0.02), p.VERMILION, "head", lens, node=r.RANK_2, light=TOP_LIGHT)
    crest = [spike(0.15, 0.04).at(y=0.15).turned(tilt).at(y=HEAD_Y) for tilt in (-12, -45, -78)]
    spikes(m, crest, p.CREAM, "head", node=r.RANK_3)
    back = [spike(0.12, 0.038).turned(-85).at(0, y, z) for y, z in ((0.2, -0.2), (0.33, -0.24))]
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
        rest=pose(head=move(-16)),
        sway=[
            Wave("waist", move(6, 0, 3)),
            Wave("head", move(7, 8), 1, 0.3),
            Wave("auger", move(0, 0, 80), 2),
        ],
        drawn=_bent(-22, 18, -0.05),
        thrust=over(_bent(40, -22, 0.06), _spun(0.45)),
        raised=over(_bent(4, -40, 0.1), _spun(0.45)),
        tucked=over(_bent(8, -20, -0.22), eyes=move(tall=0.6), rubble=move(tall=1.4)),
        startled=over(_bent(-24, -18, 0.08), eyes=move(size=1.35)),
        fallen=pose(waist=move(20, 0, -68), head=move(10, 0, -30), eyes=move(tall=0.5), auger=move(25)),
    )
    key = manner.key
    under, upright = over(_sunk(GONE, 0.03), rubble=move(size=0.6)), _bent(12, -84)
    surface = [
        key(0, upright, under),
        key(0.1, upright, under, rubble=move(0, 14, size=1.15, tall=1.4)),
        key(0.2, upright, _sunk(0.55, 0.36), _spun(0.5), rubble=move(0, -14, size=0.75)),
        key(
            0.34, upright, _sunk(0.65, 0.38), _spun(1.4), rubble=move(0, 14, size=0.9, tall=1.5), ease=linear
        ),
        key(STRIKE, upright, _bent(0, 0, 0.2), _spun(1.8), rubble=move(size=1.4, tall=1.7), ease=linear),
        key(0.54, upright, _bent(-6, 0, 0.26), _spun(2.6), rubble=move(size=1.25), ease=linear),
        key(0.78, _bent(10, 8, -0.08), _spun(3)),
        key(1, _spun(3)),
    ]
    plunging = over(_bent(62, 62, 0.1), _spun(1.2))
    dive = [
        key(0),
        key(0.16, _bent(-16, -24, 0.14), _spun(0.4), ease=settle),
        key(0.3, plunging, worm=move(z=-0.16, size=0.9), ease=rush),
        key(STRIKE, plunging, _sunk(0.3, 0.2), _spun(0.6), rubble=move(size=1.3, tall=1.7), ease=linear),
        key(0.46, plunging, _sunk(GONE, 0.03), _spun(0.8), rubble=move(size=1.2, tall=1.3)),
        key(0.7, plunging, under, _spun(0.8)),
        key(1, plunging, under, _spun(0.8)),
    ]
    burrow = manner.act(key(0.3, manner.tucked, _sunk(0.6, 0.1), ease=settle), key(0.75, _bent(0, -14, 0.08)))
    return manner.clips(ATTACK=Clip(0.9, surface), CAST=Clip(0.8, dive), MOVE=burrow)
