"""Clack: a hermit crab living in a dead radio valve."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, box, lathe, sweep
from ..kit.space import Vec
from . import clack_clips
from . import ranks as r
from .features import spike, spikes

SMOKE = p.plain(0x2F7584)
GLASS = p.plain(0x4FA9A4)
PALE_GLASS = p.plain(0x8FD6C6)
# Each pair of legs: its place along the body, and its bearing from the front.
LEGS = {"fore_L": (0.05, 78), "mid_L": (-0.02, 112), "hind_L": (-0.07, 145)}
SCHEMES = r.schemes(
    {p.VERMILION: p.COBALT, p.CORAL: r.SKY, p.VIOLET: p.VERMILION}
    | {SMOKE: p.plain(0xA8642E), GLASS: p.plain(0xDF9A3C), PALE_GLASS: p.plain(0xF8D088)},
    {p.VERMILION: r.NIGHT, p.CORAL: p.VIOLET, p.VIOLET: p.INK, p.STEEL: r.NIGHT, p.GILT: p.STEEL}
    | {SMOKE: p.plain(0x7A2240), GLASS: p.plain(0xC0353A), PALE_GLASS: p.plain(0xF0704E)},
)


def build() -> Model:
    m = Model(texture_size=416, clips=clack_clips.clips(), schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.16, 0))
    m.rig.bone("valve", "body", (0, 0.22, -0.04))
    m.rig.pair("eye_L", "body", (0.055, 0.25, 0.14))
    m.rig.pair("arm_L", "body", (0.12, 0.16, 0.1))
    m.rig.bone("claw", "arm_L", (0.21, 0.13, 0.11))
    m.rig.bone("pincer", "claw", (0.21, 0.19, 0.23))
    for leg, (z, _) in LEGS.items():
        m.rig.pair(leg, "root", (0.09, 0.14, z))
    for add in (_valve, _crab, _claws, _trim):
        add(m)
    return m


def _carried(shape: Shape) -> Shape:
    return shape.turned(rx=-27).at(0, 0.2, -0.04)


def _valve(m: Model) -> None:
    def socket(c: Canvas) -> None:
        c.fill(p.GILT, c.y > 0.088)
        c.fill(p.CREAM, band(c.y, 0.05, 0.015) & band(c.round, 80, 28) & stripes(c.angle, 14, 0.6))
        c.glint(band(c.round, 36, 8))

    def glass(c: Canvas) -> None:
        c.fill(GLASS, c.y > 0.24)
        c.fill(PALE_GLASS, (c.y > 0.34) | band(c.round, 35, 22) | band(c.round, 165, 8))

    def plate(c: Canvas) -> None:
        c.fill(p.LINE, stripes(c.y, 0.032, 0.3) & (c.y < 0.035))

    base = [(0, 0), (0.135, 0), (0.15, 0.02), (0.15, 0.085), (0.158, 0.09), (0.155, 0.118), (0, 0.118)]
    m.add(_carried(lathe(base, 14)), p.VIOLET, "valve", socket)
    bulb = [(0.13, 0.11), (0.158, 0.17), (0.18, 0.25), (0.172, 0.32), (0.135, 0.385), (0, 0.46)]
    m.add(_carried(lathe(bulb, 14)), SMOKE, "valve", glass, hollow=True, density=0.6)
    # The silvered crown that every spent valve has.
    crown = [(0.137, 0.383), (0.112, 0.43), (0.07, 0.468), (0.022, 0.482), (0.018, 0.51), (0, 0.53)]
    m.add(_carried(lathe(crown, 14)), p.STEEL, "valve", gloss=17, light=(0, 0.5, 1))
    m.add(_carried(box(0.05, 0.06, 0.05, 0.012).at(y=0.175)), p.SLATE, "valve", plate, ink=0.007)
    # The filament, burnt through at the top.
    for way, top in ((1, 0.35), (-1, 0.325)):
        wire = [(0.03, 0.23), (0.075, 0.265), (0.04, 0.29), (0.07, 0.32), (0.018, top)]
        coil = sweep([(0, y, way * z, 0.01) for z, y in wire], sides=4)
        m.add(_carried(coil), p.EMBER, "valve", ink=0.005, density=0.2)
    streak = sweep(
        [(0, y, z, width) for (z, y), width in zip(bulb[1:], (0, 0.013, 0.015, 0), strict=False)], sides=4
    )
    m.add(_carried(streak.turned(ry=28)), p.WHITE, "valve", ink=0, mirror=True, density=0.2)
    for bearing in (105, 155):
        pin = lathe([(0, -0.085), (0.016, -0.07), (0.016, 0)], 5).at(z=0.115).turned(ry=bearing)
        m.add(_carried(pin), p.GILT, "valve", mirror=True, ink=0.008, density=0.4)


def _crab(m: Model) -> None:
    def shell(c: Canvas) -> None:
        front = c.z > 0
        c.fill(p.CREAM, c.y < -0.04)
        scowl = [(0, 0.018), (0.04, 0.012), (0.078, -0.014)]
        c.fill(p.LINE, stroke(c.side, c.y, scowl, 0.015) & front)
        c.fill(p.WHITE, stroke(c.side, c.y, scowl, 0.008) & front & stripes(c.x, 0.028, 0.75))

    def eye(c: Canvas) -> None:
        c.fill(p.LINE, oval(c.angle, c.y, (22, -0.008), 27, 0.027))
        c.fill(p.WHITE, oval(c.angle, c.y, (32, -0.002), 8, 0.008))
        lid = 0.016 + 0.3 * c.x - 0.1 * c.z
        c.fill(p.LINE, c.y > lid)
        c.fill(p.VERMILION, c.y > lid + 0.009)

    def leg(c: Canvas) -> None:
        c.fill(p.CREAM, c.v > 0.78)
        c.shade(band(c.v, 0.42, 0.03))

    m.add(ball(0.15, 0.1, 0.145, 12, 6).at(0, 0.175, 0.075), p.CORAL, "body", shell, density=1.3, gloss=12)
    stalk = sweep([(0.05, 0.24, 0.14, 0.022), (0.062, 0.29, 0.17, 0.016), (0.07, 0.34, 0.18, 0.018)], sides=5)
    m.add(stalk, p.CORAL, "eye_L", mirror=True, ink=0.009)
    m.add(
        ball(0.054, 0.06, sides=10, rings=6).turned(rx=-14).at(0.072, 0.37, 0.185),
        r.EYE_WHITE,
        "eye_L",
        eye,
        mirror=True,
        density=1.7,
        ink=0.01,
    )
    for bone, (z, bearing) in LEGS.items():
        path = [(0, 0.14, 0, 0.026), (0, 0.185, 0.115, 0.03), (0, 0.1, 0.185, 0.028), (0, 0.008, 0.195, 0)]
        m.add(
            sweep(path, sides=5).turned(ry=bearing).at(0.09, 0, z),
            p.VERMILION,
            bone,
            leg,
            mirror=True,
            light=(0, 1, 0.6),
            ink=0.01,
            density=0.7,
        )


def _claws(m: Model) -> None:
    def speckles(c: Canvas) -> None:
        # The underside is on show when the claw is raised, so little of it is in shadow.
        c.light(c.normal[..., 1] > -0.45)
        c.fill(p.CORAL, oval(cell(c.u * 9, 1), cell(c.v * 5 + np.floor(c.u * 9 + 0.5) / 2, 1), (0, 0), 0.16))

    def tip(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.45)
        c.fill(p.CREAM, c.v > 0.62 + 0.25 * np.abs(cell(c.u * 4, 1)))

    def claw(at: Vec, size: float, hand: str, pincer: str) -> None:
        palm = barrel([(0, -0.03), (0.062, -0.01), (0.1, 0.05), (0.104, 0.11), (0.075, 0.16), (0, 0.175)], 10)
        lower = [
            (0, -0.035, 0.11, 0.062),
            (0, -0.055, 0.2, 0.05),
            (0, -0.04, 0.265, 0.03),
            (0, 0.005, 0.3, 0),
        ]
        upper = [(0, 0.05, 0.1, 0.05), (0, 0.085, 0.19, 0.048), (0, 0.075, 0.265, 0.031), (0, 0.02, 0.315, 0)]
        for shape, bone, detail in (
            (palm, hand, speckles),
            (sweep(lower), hand, tip),
            (sweep(upper), pincer, tip),
        ):
            placed = shape.scaled(0.8 * size, size, size).at(*at)
            m.add(placed, p.VERMILION, bone, detail, light=TOP_LIGHT, gloss=13)
        way = np.sign(at[0])
        limb = sweep([(way * 0.08, 0.16, 0.07, 0.032), (at[0], at[1], at[2] + 0.01, 0.036 * size)], sides=5)
        # The limb stretches, so the big claw can rise clear of the valve.
        m.add(limb, p.CORAL, chain(0, "body", (way * 0.11, way * 0.14, hand)))

    claw((0.21, 0.135, 0.11), 0.98, "claw", "pincer")
    claw((-0.17, 0.13, 0.15), 0.52, "arm_R", "arm_R")


def _trim(m: Model) -> None:
    aerial = [(0.04, 0.47), (0.012, 0.52), (0.01, 0.62), (0.036, 0.645), (0.03, 0.68), (0, 0.695)]
    rods = [_carried(lathe(aerial, 5).at(y=-0.45).turned(tilt).at(y=0.43)) for tilt in (-24, 24)]
    spikes(m, rods, p.GILT, "valve", node=r.RANK_2, tip=p.VERMILION)
    crown = [spike(0.14, 0.036).turned(42).at(0, 0.4, 0.11).turned(ry=turn) for turn in range(0, 360, 60)]
    spikes(m, [_carried(point) for point in crown], p.CREAM, "valve", node=r.RANK_3)
    knuckles = [spike(0.1, 0.03).turned(-15, 0, -35).at(0.25, 0.2, z) for z in (0.15, 0.22)]
    spikes(m, knuckles, p.VERMILION, "claw", node=r.RANK_3)
