"""Squall: a gull folded from a sea chart, with a sounding lead to lob."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, rush, settle
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, blade, lathe, sweep
from ..kit.space import Array
from . import ranks as r
from .features import eyes, spike, spikes, sunlit
from .manner import GONE, Manner, both, over, paired

SHOULDER, INNER_WING = (0.06, 0.52, -0.04), 0.23
PAPER = p.Paint(0xFFF8E4, 0xC4C2D2, 0xFFFFFF)
SEA = p.Paint(0x7CC4D0, 0x5590B4, 0xC8ECE8)
LAND = p.Paint(0xF2C25C, 0xC6904A, 0xFFE59A)
SCHEMES = r.schemes(
    {
        PAPER: p.SAFFRON,
        SEA: p.VERDIGRIS,
        LAND: p.CREAM,
        p.INK: p.TIMBER,
        p.SLATE: p.TIMBER,
        p.SAFFRON: p.VERMILION,
    },
    {PAPER: r.NIGHT, SEA: p.VIOLET, LAND: p.VERMILION, p.INK: r.WINE, p.SLATE: r.WINE, p.SAFFRON: p.CREAM},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES, hover=0.13)
    m.rig.bone("body", "root", (0, 0.47, 0))
    m.rig.bone("head", "body", (0, 0.58, 0.12))
    m.rig.bone("eyes", "head", (0, 0.69, 0.2))
    m.rig.bone("jaw", "head", (0, 0.63, 0.24))
    m.rig.pair("wing_L", "body", SHOULDER)
    m.rig.pair("tip_L", "wing_L", (SHOULDER[0] + INNER_WING, *SHOULDER[1:]))
    m.rig.bone("legs", "body", (0, 0.4, 0.02))
    m.rig.bone("lead", "legs", (0, 0.22, 0.06))
    for add in (_body, _head, _wings, _trim):
        add(m)
    return m


def _chart(c: Canvas, east: Array, north: Array, where: Array) -> None:
    height = np.sin(east * 21 + 1.6 * np.sin(north * 33)) + np.sin(north * 24 + east * 9 + 1)
    c.fill(SEA, where)
    c.fill(PAPER, where & (stripes(east, 0.075, 0.09) | stripes(north, 0.075, 0.09)))
    c.fill(p.LINE, where & (height > 0.42))
    c.fill(LAND, where & (height > 0.62))


def _folded(path: list[tuple[float, float, float]], flat: float = 1) -> Shape:
    """A diamond-sectioned fold of paper through (y, z, radius) points."""
    return sweep([(0, *point) for point in path], sides=4, flat=flat)


def _body(m: Model) -> None:
    def hull(c: Canvas) -> None:
        _chart(c, c.z, c.y + c.side, c.z < -0.02 + (c.y - 0.47))
        c.fill(p.INK, c.z < -0.31)

    def tail(c: Canvas) -> None:
        c.fill(p.INK, c.v > 0.7)

    body = _folded([(0.5, -0.3, 0), (0.46, -0.12, 0.1), (0.46, 0.06, 0.15), (0.5, 0.22, 0)], 0.85)
    m.add(body, PAPER, "body", hull, light=(0, 1, 0.5))
    fork = sweep(
        [(0, 0.48, -0.16, 0.02), (0.05, 0.53, -0.3, 0.035), (0.09, 0.6, -0.42, 0)], sides=4, flat=1.7
    )
    m.add(fork, PAPER, "body", tail, mirror=True, light=TOP_LIGHT, ink=0.01)
    leg = sweep([(0.04, 0.38, 0.02, 0.016), (0.05, 0.32, -0.01, 0.012), (0.01, 0.27, 0.06, 0.022)], sides=4)
    m.add(leg, p.SAFFRON, "legs", mirror=True, ink=0.009, density=0.5)
    lead = lathe([(0, 0), (0.06, 0), (0.04, 0.11), (0.016, 0.12), (0.016, 0.15)], 6).at(0, 0.13, 0.06)
    m.add(lead, p.SLATE, "lead", lambda c: c.fill(p.VERMILION, band(c.y, 0.06, 0.014)), gloss=18)


def _head(m: Model) -> None:
    def bill(c: Canvas) -> None:
        c.fill(p.VERMILION, c.z > 0.375)

    m.add(_folded([(0.47, 0.07, 0.1), (0.64, 0.15, 0.07)]), PAPER, "head")
    skull = _folded([(0.76, -0.02, 0), (0.665, 0.13, 0.105), (0.655, 0.22, 0.085), (0.65, 0.29, 0)])
    m.add(skull, p.SLATE, "head", light=(0, 1, 0.5))
    upper = _folded([(0.655, 0.23, 0.05), (0.665, 0.39, 0.036), (0.61, 0.46, 0)])
    m.add(upper, p.SAFFRON, "head", bill, light=TOP_LIGHT, ink=0.01)
    m.add(_folded([(0.62, 0.22, 0.04), (0.6, 0.34, 0.026), (0.6, 0.4, 0)]), p.SAFFRON, "jaw", ink=0.009)
    eyes(m, (0.058, 0.705, 0.195), 0.054, p.INK, opening=0.4, scowl=0.5, pupil=0.34)


def _wings(m: Model) -> None:
    def spread(stations: list[tuple[float, float, float]]) -> Shape:
        return blade(stations, 0.008).turned(rz=-90).at(*SHOULDER)

    def inner(c: Canvas) -> None:
        _chart(c, c.y, c.z, c.z < 0.05 + 0.15 * c.y)
        c.shade(c.z < -0.14 + c.y * 0.9)

    def outer(c: Canvas) -> None:
        _chart(c, c.y, c.z, c.z < 0.085 - 0.75 * (c.y - INNER_WING))
        c.fill(PAPER, c.y - c.z * 0.5 > 0.41)
        c.fill(p.INK, c.y - c.z * 0.5 > 0.44)

    root = spread([(-0.02, 0.08, -0.13), (INNER_WING, 0.12, -0.13)])
    m.add(root, PAPER, "wing_L", sunlit(inner), mirror=True)
    tip = spread([(INNER_WING, 0.12, -0.13), (0.37, 0.03, -0.15), (0.52, -0.2, -0.2)])
    m.add(tip, PAPER, "tip_L", sunlit(outer), mirror=True)


def _trim(m: Model) -> None:
    def hatband(c: Canvas) -> None:
        c.fill(p.CREAM, c.y < 0.03)

    hat = lathe([(0, 0), (0.14, 0), (0.095, 0.04), (0, 0.15)], 4).scaled(x=0.5).turned(-14).at(0, 0.745, 0.12)
    m.add(hat, p.VERMILION, "head", sunlit(hatband), node=r.RANK_2, ink=0.01)
    crest = [spike(0.19, 0.036).turned(tilt).at(0, 0.72, 0.13 + tilt / 900) for tilt in (0, -28, -56)]
    spikes(m, crest, p.VERMILION, "head", node=r.RANK_3)
    spur = spike(0.14, 0.026).turned(90, 20).at(SHOULDER[0] + INNER_WING, SHOULDER[1], 0.05)
    spikes(m, [spur], p.STEEL, "tip_L", node=r.RANK_3, mirror=True)


def _flap(degrees: float, tips: float = 0) -> Pose:
    return both("wing", move(0, 0, degrees)) | both("tip", move(0, 0, tips))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=over(_flap(30, -20), body=move(4), head=move(-12), legs=move(-4)),
        sway=[
            *paired("wing", move(0, 0, 30), 2),
            *paired("tip", move(0, 0, 24), 2, 0.2),
            Wave("body", move(y=-0.025), 2, 0.1),
            Wave("legs", move(10), 1, 0.3),
        ],
        drawn=over(_flap(48, 22), body=move(-14, z=-0.05), head=move(-6), legs=move(30)),
        thrust=over(_flap(-30, 18), body=move(16, z=0.07), head=move(-8, z=0.03), jaw=move(35)),
        raised=over(_flap(42, 28), body=move(-20, y=0.03), head=move(-18), jaw=move(35)),
        tucked=over(both("wing", move(0, -50, -35)), both("tip", move(0, -55, 10)), head=move(18, y=-0.05)),
        startled=over(_flap(36, 42), body=move(-36), eyes=move(size=1.3), jaw=move(45), legs=move(-40)),
        fallen=over(_flap(-20, 18), body=move(12, 0, 14, y=-0.3), head=move(5), legs=move(75), jaw=move(20)),
        floats=True,
        idle_seconds=1.5,
    )
    key = manner.key
    swung_back = over(_flap(50, 22), body=move(18, y=0.03, z=-0.08), head=move(-30), legs=move(50))
    flung = over(_flap(-42, 14), body=move(-46, y=0.13, z=0.04), head=move(26), jaw=move(40), legs=move(-65))
    lob = manner.act(
        key(0.26, swung_back, lead=move(size=1.35), ease=settle),
        key(0.32, swung_back, legs=move(10), lead=move(size=1.35)),
        key(STRIKE, flung, lead=move(y=-0.12, size=1.35), ease=rush),
        key(0.43, flung, body=move(-8), lead=move(y=-0.3, size=GONE)),
        key(0.6, flung, _flap(80), body=move(-6, y=0.02), lead=move(size=GONE), ease=settle),
        key(0.8, _flap(-30, 10), body=move(6), lead=move(size=GONE)),
    )
    return manner.clips(THROW=lob)
