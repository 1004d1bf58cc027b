"""Clack: a grumpy hermit crab living in a dead radio valve."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import move, pose
from ..kit.forms import curved
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, box, lathe, sweep
from ..kit.space import Vec
from . import clack_clips
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood, around
from .features import spike, spikes

SMOKE = p.plain(0x2F7584)
GLASS = p.plain(0x4FA9A4)
PALE_GLASS = p.plain(0x8FD6C6)
# Each pair of legs: its place along the body, and its bearing from the front.
LEGS = {"fore_L": (0.01, 98), "hind_L": (-0.06, 138)}
SCHEMES = r.schemes(
    {p.VERMILION: p.COBALT, p.CORAL: r.SKY, p.VIOLET: p.VERMILION}
    | {SMOKE: p.plain(0xA8642E), GLASS: p.plain(0xDF9A3C), PALE_GLASS: p.plain(0xF8D088)},
    {p.VERMILION: r.NIGHT, p.CORAL: p.VIOLET, p.VIOLET: p.INK, p.STEEL: r.NIGHT, p.GILT: p.STEEL}
    | {SMOKE: p.plain(0x7A2240), GLASS: p.plain(0xC0353A), PALE_GLASS: p.plain(0xF0704E)},
)
FACE = Face(
    calm=Look(Eye(lid=0.35, slant=0.28, pupil=0.42, look=(-0.05, -0.1)), Mouth(0.85, -0.35, teeth="tusks")),
    fierce=Look(
        Eye(lid=0.35, slant=0.8, pupil=0.22, look=(0, -0.15)), Mouth(1, -0.15, 0.85, teeth="saw", square=3)
    ),
    hurt=Look(Eye(pupil=0.14, look=(0, 0)), Mouth(1.05, -0.2, 0.42, wobble=0.06, teeth="clenched", square=4)),
    beaten=Look(Eye("cross"), Mouth(0.75, -0.2, 0.25, -0.12, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(1.1, 0.45, 0.7, teeth="row", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.16, 0))
    m.rig.bone("head", "body", (0, 0.18, 0.08))
    m.rig.bone("valve", "body", (0, 0.22, -0.04))
    m.rig.bone("eyes", "head", (0, 0.36, 0.15))
    m.rig.pair("arm_L", "body", (0.12, 0.16, 0.1))
    m.rig.bone("claw", "arm_L", (0.24, 0.12, 0.09))
    m.rig.bone("pincer", "claw", (0.24, 0.18, 0.21))
    for leg, (z, _) in LEGS.items():
        m.rig.pair(leg, "root", (0.09, 0.14, z))
    for add in (_valve, _crab, _claws, _trim):
        add(m)
    perform(m, clack_clips.clips(), {Mood.HURT: pose(eyes=move(y=0.03, size=1.25))})
    return m


def _carried(shape: Shape) -> Shape:
    return shape.turned(rx=-27).at(0, 0.2, -0.07)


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

    base = [(0, 0), (0.145, 0.005), (0.148, 0.085), (0.158, 0.1), (0.148, 0.118), (0, 0.118)]
    m.add(_carried(lathe(base, 16)), p.VIOLET, "valve", socket, density=0.6)
    bulb = curved([(0.125, 0.11), (0.158, 0.18), (0.18, 0.26), (0.168, 0.335), (0.132, 0.395)], 6)
    m.add(_carried(lathe([*bulb, (0, 0.46)], 18)), SMOKE, "valve", glass, hollow=True, density=0.4)
    # The silvered crown that every spent valve has.
    crown = [(0.134, 0.393), (0.104, 0.44), (0.06, 0.472), (0.02, 0.484), (0.016, 0.515), (0, 0.53)]
    m.add(_carried(lathe(crown, 18)), p.STEEL, "valve", gloss=17, light=(0, 0.5, 1), density=0.5)
    m.add(_carried(box(0.05, 0.06, 0.05, 0.012).at(y=0.175)), p.SLATE, "valve", plate, ink=0, density=0.5)
    # The filament, burnt through at the top.
    for way, top in ((1, 0.35), (-1, 0.325)):
        wire = [(0.03, 0.23), (0.075, 0.265), (0.04, 0.29), (0.07, 0.32), (0.018, top)]
        coil = sweep([(0, y, way * z, 0.01) for z, y in wire], sides=4)
        m.add(_carried(coil), p.EMBER, "valve", ink=0.005, density=0.2)
    streak = sweep(
        [(0, y, z, width) for (z, y), width in zip(bulb[1:], (0, 0.012, 0.015, 0.012, 0), strict=True)],
        sides=4,
    )
    m.add(_carried(streak.turned(ry=28)), p.WHITE, "valve", ink=0, mirror=True, density=0.2)
    pins = [
        lathe([(0, -0.095), (0.016, -0.08), (0.016, 0)], 5).at(z=0.115).turned(ry=turn) for turn in (115, 160)
    ]
    spikes(m, [_carried(pin) for pin in pins], p.GILT, "valve", mirror=True)


def _crab(m: Model) -> None:
    def shell(c: Canvas) -> None:
        c.light((c.round < 90) & (c.y > -0.09))
        c.fill(p.CREAM, c.y < -0.075)

    def leg(c: Canvas) -> None:
        c.fill(p.CREAM, c.v > 0.78)
        c.shade(band(c.v, 0.42, 0.03))

    head = m.add(ball(0.165, 0.12, 0.15, 16, 8).turned(-20).at(0, 0.185, 0.085), p.CORAL, "head", shell)
    FACE.paint(m, head, around(0.16), lips=Lips(-0.005, 0.09))
    stalk = sweep(
        [(0.05, 0.27, 0.12, 0.024), (0.062, 0.32, 0.14, 0.016), (0.072, 0.38, 0.155, 0.018)], sides=5
    )
    m.add(stalk, p.CORAL, chain(1, "head", (0.27, 0.37, "eyes")), mirror=True, ink=0.009, density=0.4)
    FACE.eyeballs(m, (0.074, 0.42, 0.16), 0.064, p.VERMILION)
    for bone, (z, bearing) in LEGS.items():
        path = [(0, 0.14, 0, 0.024), (0, 0.19, 0.13, 0.028), (0, 0.11, 0.215, 0.027), (0, 0.008, 0.235, 0)]
        shape = sweep(path, 6, 5).turned(ry=bearing).at(0.09, 0, z)
        m.add(shape, p.VERMILION, bone, leg, mirror=True, light=(0, 1, 0.6), ink=0.01, density=0.5)


def _claws(m: Model) -> None:
    def speckles(c: Canvas) -> None:
        # The underside is on show when the claw is raised, so little of it is in shadow.
        c.light(c.normal[..., 1] > -0.45)
        c.fill(p.CORAL, oval(cell(c.u * 7, 1), cell(c.v * 4 + np.floor(c.u * 7 + 0.5) / 2, 1), (0, 0), 0.14))

    def tip(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.45)
        c.fill(p.CREAM, c.v > 0.62 + 0.25 * np.abs(cell(c.u * 4, 1)))

    def claw(at: Vec, size: float, hand: str, pincer: str, sides: int) -> None:
        palm = curved([(0, -0.03), (0.068, 0), (0.102, 0.07), (0.085, 0.14), (0, 0.175)], sides - 1)
        lower = [
            (0, -0.035, 0.1, 0.06),
            (0, -0.062, 0.2, 0.046),
            (0, -0.045, 0.275, 0.028),
            (0, 0.005, 0.315, 0),
        ]
        upper = [(0, 0.05, 0.1, 0.05), (0, 0.1, 0.19, 0.044), (0, 0.09, 0.275, 0.029), (0, 0.03, 0.33, 0)]
        for shape, bone, detail in (
            (barrel(palm, sides + 4), hand, speckles),
            (sweep(lower, sides - 2, sides), hand, tip),
            (sweep(upper, sides - 2, sides), pincer, tip),
        ):
            placed = shape.scaled(0.75 * size, size, size).at(*at)
            m.add(placed, p.VERMILION, bone, detail, light=TOP_LIGHT, gloss=13, density=0.6)
        way = np.sign(at[0])
        limb = sweep([(way * 0.08, 0.16, 0.07, 0.032), (at[0], at[1], at[2] + 0.01, 0.036 * size)], sides=6)
        # The limb stretches, so the big claw can rise clear of the valve.
        m.add(limb, p.CORAL, chain(0, "body", (way * 0.11, way * 0.14, hand)), density=0.4)

    claw((0.24, 0.125, 0.09), 0.98, "claw", "pincer", 8)
    claw((-0.17, 0.15, 0.17), 0.58, "arm_R", "arm_R", 6)


def _trim(m: Model) -> None:
    aerial = [(0.04, 0.47), (0.012, 0.52), (0.01, 0.62), (0.036, 0.645), (0.03, 0.68), (0, 0.695)]
    rods = [_carried(lathe(aerial, 5).at(y=-0.45).turned(tilt).at(y=0.43)) for tilt in (-24, 24)]
    spikes(m, rods, p.GILT, "valve", node=r.RANK_2, tip=p.VERMILION)
    crown = [spike(0.14, 0.036, 4).turned(42).at(0, 0.4, 0.11).turned(ry=turn) for turn in range(0, 360, 60)]
    spikes(m, [_carried(point) for point in crown], p.CREAM, "valve", node=r.RANK_3)
    knuckles = [spike(0.1, 0.03, 4).turned(-15, 0, -35).at(0.275, 0.19, z) for z in (0.13, 0.2)]
    spikes(m, knuckles, p.VERMILION, "claw", node=r.RANK_3)
