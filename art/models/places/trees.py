"""One tree for each climate. They stand by the dozen, so leaves and snow are painted, not shaped."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, stripes
from ..kit.forms import fluted
from ..kit.model import Model
from ..kit.shapes import ball, grid, lathe, sweep
from ..objects.parts import SPARK, WEED
from .parts import BOLD, FINE

NEEDLES = p.Paint(0x2F8C7C, 0x235F6C, 0x6CC4A4)
SNOW = p.Paint(0xFFFDF4, 0xBCCBEA, 0xFFFFFF)
LILAC = p.Paint(0xC0A6E2, 0x8C74BC, 0xF0E4FF)
# From one side, so that even a thin upright trunk has a shadow.
SUN = (-0.45, 0.6, 0.66)


def _footed(c: Canvas) -> None:
    """Ink at the foot of a trunk, where the ground swallows the hull."""
    c.fill(p.LINE, c.y < 0.025)


def palm() -> Model:
    def bark(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.y + 0.05 * np.abs(cell(c.u * 2, 1)), 0.2, 0.28))
        _footed(c)

    def leaf(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade((c.x > 0) | (c.u > 2 / 3))
        c.glint(c.side < 0.02)
        # Cuts in the ink's colour join the outline and pass for gaps between leaflets.
        c.fill(p.LINE, (np.abs(cell(c.v * 5 - c.side * 4, 1)) < (c.side - 0.06) * 1.7) & (c.v > 0.25))

    m = Model(texture_size=128, light=SUN)
    top = (0.13, 1.52, 0)
    stem = [(0, 0, 0, 0.125), (0, 0.4, 0, 0.08), (0.04, 0.95, 0, 0.065), (*top, 0.06)]
    m.add(sweep(stem, sides=4), p.WOOD, detail=bark, ink=BOLD)
    stations = [(0, 0, 0), (0.26, 0.2, 0.15), (0.53, 0.14, 0.15), (0.7, -0.16, 0)]
    frond = grid(
        np.array(
            [[(w, y - w / 2, z), (0, y, z), (-w, y - w / 2, z), (w, y - w / 2, z)] for z, y, w in stations]
        )
    )
    fronds = m.add(frond.turned(rx=8).at(*top), WEED, detail=leaf, ink=BOLD, density=1.4)
    for turn, droop, size in ((72, 14, 1), (144, 4, 0.95), (216, 16, 1), (288, 6, 0.95), (110, -32, 0.7)):
        fronds.again(frond.scaled(size, size, size).turned(droop, turn).at(*top))
    fronds.again(frond.scaled(0.7, 0.7, 0.7).turned(-32, 260).at(*top))
    nut = ball(0.1, sides=4, rings=2).at(0.18, 1.4, 0.08)
    m.add(nut, p.OCHRE, ink=FINE, density=0.3).again(nut.at(-0.16, 0, -0.02))
    return m


def pine() -> Model:
    def snowed(c: Canvas) -> None:
        c.fill(SNOW, c.y > 0.29 - 0.13 * np.abs(np.cos(np.radians(c.angle * 3))))

    m = Model(texture_size=192, light=SUN)
    m.add(lathe([(0.11, 0), (0.07, 0.2), (0.06, 0.66)], 5), p.TIMBER, detail=_footed, ink=BOLD, density=0.4)
    cone = fluted(lathe([(0, 0.1), (1, 0), (0, 1)], 12), (0, 0.1, 0), (1, -1))
    cone = cone.bent(lambda x, y, z: (0, -0.4 * (np.hypot(x, z) - 1) * (y < 0.05), 0))
    for foot, radius, height, turn in ((0.52, 0.46, 0.72, 0), (0.87, 0.37, 0.62, 30), (1.19, 0.28, 0.52, 0)):
        tier = cone.scaled(radius, height, radius).turned(ry=turn).at(y=foot)
        m.add(tier, NEEDLES, detail=snowed, ink=BOLD)
    m.add(cone.scaled(0.19, 0.42, 0.19).turned(ry=30).at(y=1.48), NEEDLES, detail=snowed, ink=BOLD)
    return m


def coral() -> Model:
    """Half coral and half aerial, with the last of a signal in its tips."""

    def ringed(c: Canvas) -> None:
        c.fill(LILAC, band(c.v, 0.7, 0.035) | band(c.v, 0.84, 0.035))
        _footed(c)

    def bulb(c: Canvas) -> None:
        c.fill(p.WHITE, c.y > 0.04)
        c.fill(p.plain(0x62C4CC), c.y < -0.02)

    m = Model(texture_size=128, light=SUN)
    trunk = [(0, 0, 0, 0.14), (0, 0.4, 0, 0.08), (0.03, 1.72, 0, 0.045)]
    m.add(sweep(trunk, sides=4), p.VIOLET, detail=ringed, ink=BOLD)
    bud = ball(0.11, 0.13, sides=4, rings=2)
    buds = m.add(bud.at(0.03, 1.78), SPARK, detail=bulb, ink=BOLD)
    for turn, foot, reach, top in (
        (80, 0.5, 0.42, 1.15),
        (255, 0.66, 0.42, 1.38),
        (170, 0.9, 0.33, 1.5),
        (-15, 0.98, 0.3, 1.52),
    ):
        arm = [(0, foot, 0, 0.062), (0, foot + 0.17, reach * 0.88, 0.062), (0, top - 0.04, reach, 0.042)]
        m.add(sweep(arm, sides=4).turned(ry=turn), p.VIOLET, detail=ringed, ink=BOLD)
        buds.again(bud.scaled(0.85, 0.85, 0.85).at(0, top, reach).turned(ry=turn))
    return m
