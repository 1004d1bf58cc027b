"""Snip: a manic pair of sail shears walking on its handles."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, stripes
from ..kit.model import Model
from ..kit.shapes import Shape, ball, barrel, blade, sweep
from ..kit.space import spline
from . import ranks as r
from . import snip_clips
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, around
from .features import spike, spikes

# The shears lie in the YZ plane, which is the one the battle camera sees broadside.
PIVOT = 0.44
SCHEMES = r.schemes(
    {p.VIOLET: p.VERDIGRIS, p.GILT: p.STEEL, p.STEEL: p.SAFFRON, p.SLATE: p.BRASS},
    {p.VIOLET: r.NIGHT, p.GILT: r.WINE, p.SLATE: p.INK, p.STEEL: p.VERMILION, p.ROPE: p.VERMILION},
)
FACE = Face(
    calm=Look(
        Eye(pupil=0.3, size=1.08, look=(-0.1, 0), brow=(1.3, 0.2, 0.3)),
        Mouth(1.1, 0.42, 0.36, 0.06, teeth="saw", square=1.5),
        Eye(lid=0.35, slant=0.2, under=-0.45, pupil=0.3, size=0.9, look=(0.1, 0), brow=(0.7, 0.35, 0)),
    ),
    fierce=Look(
        Eye(lid=0.45, slant=0.7, pupil=0.22, size=1.08, brow=(0.9, 0.7, 0)),
        Mouth(1.1, 0.25, 0.85, teeth="saw"),
    ),
    hurt=Look(Eye("screwed", brow=(1.2, -0.35, 0)), Mouth(0.7, -0.25, 0.6, wobble=0.06, tongue="in")),
    beaten=Look(Eye("spiral", size=1.08), Mouth(0.8, -0.15, 0.15, 0.15, tongue="out")),
    gloat=Look(Eye("glad", brow=(1.05, 0.3, 0.2)), Mouth(1.15, 0.5, 0.7, teeth="row", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, PIVOT, 0))
    m.rig.bone("head", "body", (0, PIVOT, 0))
    m.rig.bone("thread", "body", (0, PIVOT, -0.12))
    # Each half is named for its handle; its blade is on the opposite side of the pivot.
    for half, turn in (("fore", 0), ("aft", 180)):
        m.rig.bone(half, "body", (0, PIVOT, 0))
        m.rig.bone(f"{half}_leg", half, (0, PIVOT - 0.1, -0.025 if turn else 0.025))
        _half(m, half, turn)
    _head(m)
    _bow(m)
    perform(m, snip_clips.clips())
    return m


def _half(m: Model, bone: str, turn: float) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.turned(ry=turn).at(y=PIVOT)

    def steel(c: Canvas) -> None:
        ground = (c.u < 0.2) | (c.u > 0.8)
        c.light(c.y > 0.15)
        c.shade(c.y <= 0.15)
        c.fill(p.SLATE, ~ground)
        c.fill(p.STEEL, ~ground & (band(c.y + c.z, 0.2, 0.02) | band(c.y + c.z, 0.245, 0.007)))
        c.glint(ground & (c.y > 0.15) & (np.minimum(c.u, 1 - c.u) < 0.13))
        c.fill(p.LINE, np.minimum(c.u, 1 - c.u) < 0.1 - np.abs(cell(c.y, 0.06)) * 7)

    def grip(c: Canvas) -> None:
        c.fill(p.ROPE, band(c.v, 0.8, 0.09) & stripes(c.v, 0.036, 0.7))
        c.light(c.normal[..., 1] > -0.2)

    stations = [
        (-0.02, -0.05, 0.04),
        (0.12, -0.105, 0.018),
        (0.25, -0.112, 0.012),
        (0.38, -0.078, 0.008),
        (0.49, 0.012, 0.012),
    ]
    m.add(placed(blade(spline(stations, 13), 0.016).at(x=0.012)), p.STEEL, bone, steel, density=0.8)
    spine = [(0.14, -0.095), (0.23, -0.1), (0.32, -0.08)]
    barbs = [placed(spike(0.11, 0.032).turned(-62).at(0.012, y, z)) for y, z in spine]
    spikes(m, barbs, p.CREAM, bone, node=r.RANK_3)
    leg = f"{bone}_leg"
    shank = [
        (0, -0.04, 0, 0.036),
        (0, -0.12, 0.03, 0.026),
        (0, -0.17, 0.06, 0.026),
        (0, -0.172, 0.061, 0.04),
        (0, -0.215, 0.085, 0.038),
    ]
    m.add(placed(sweep(shank, sides=8)), p.GILT, leg, gloss=25, density=0.5)
    angle = np.linspace(0, 2 * np.pi, 21)
    # An egg-shaped bow, heavier at the bottom where it meets the deck.
    bow = [
        (0, 0.1 * np.cos(a), np.sin(a) * (0.086 - 0.016 * np.cos(a)), 0.024 - 0.003 * np.cos(a))
        for a in angle
    ]
    m.add(
        placed(sweep(bow, sides=8, flat=1.1).turned(rx=-14).at(0, -0.31, 0.128)),
        p.VIOLET,
        leg,
        grip,
        gloss=22,
        density=0.6,
    )
    # The finger rest makes a toe, and both toes point forward.
    toe = sweep(
        [(0, 0.036, 0, 0.03), (0, 0.026, 0.07, 0.027), (0, 0.04, 0.115, 0.018), (0, 0.08, 0.13, 0)],
        6,
        flat=1.3,
    )
    m.add(toe.at(z=-0.14 if turn else 0.15), p.VIOLET, leg, gloss=22, density=0.5)


def _head(m: Model) -> None:
    def boss(c: Canvas) -> None:
        c.light((c.round < 90) & (c.y > -0.115))

    def screw(c: Canvas) -> None:
        c.light(c.z > 0.015)
        c.fill(p.LINE, band(c.x + c.y, 0, 0.009) & (c.z > 0.015))

    pivot = m.add(ball(0.145, 0.14, 0.145, 18, 10).turned(-20).at(y=PIVOT), p.GILT, "head", boss)
    sockets = Sockets((0.064, 0.038), (0.052, 0.054), iris=p.VERMILION, brow=p.VIOLET, brow_weight=0.24)
    FACE.paint(m, pivot, around(0.145), sockets, Lips(-0.062, 0.092))
    head = barrel([(0.042, -0.015), (0.042, 0.014), (0, 0.026)], 12).at(z=0.14).turned(-12, 100).at(y=PIVOT)
    m.add(head, p.STEEL, "head", screw, mirror=True, ink=0.007, density=0.6)
    twine = [
        (0, -0.1, 0.014),
        (-0.015, -0.18, 0.014),
        (0.04, -0.24, 0.014),
        (0.085, -0.21, 0.013),
        (0.1, -0.27, 0.013),
        (0.07, -0.33, 0),
    ]
    m.add(
        sweep([(0, PIVOT + y, z, radius) for y, z, radius in twine], 16, 5),
        p.VERMILION,
        "thread",
        ink=0.008,
        light=(0, 1, 0),
        density=0.5,
    )


def _bow(m: Model) -> None:
    loop = sweep([(0, 0, 0, 0.014), (0, 0.11, 0, 0.062), (0, 0.125, 0, 0)], flat=0.45)
    loops = [loop.turned(tilt).at(0, PIVOT + 0.02, -0.21) for tilt in (-20, -160)]
    spikes(m, loops, p.VERMILION, "thread", node=r.RANK_2)
