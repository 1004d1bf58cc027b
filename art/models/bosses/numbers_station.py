"""The Numbers Station: a lattice mast adrift on a buoy, hung with everything that might get an answer."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, lathe, sweep
from ..kit.space import Array, rotation
from ..objects.parts import WEED, rod
from . import numbers_station_clips, numbers_station_dial, numbers_station_gear
from .numbers_station_gear import YARD
from .stagecraft import several

FOOT, TRUCK = 0.2, 1.1
BAYS = (FOOT, 0.42, 0.64, 0.8, 0.95, TRUCK)
WEIGHT = (0.5, 0.4, 0.03)


def build() -> Model:
    m = Model(clips=numbers_station_clips.clips())
    m.rig.bone("buoy", "root", (0, 0.14, 0))
    m.rig.bone("mast", "buoy", (0, FOOT, 0))
    m.rig.bone("top", "mast", (0, 0.72, 0))
    m.rig.bone("lamp", "top", (0, TRUCK, 0))
    m.rig.pair("guy_L", "top", YARD, aimed=True)
    m.rig.pair("weight_L", "guy_L", WEIGHT)
    for add in (_buoy, _mast, _guys, numbers_station_dial.add, numbers_station_gear.add, Model.mark_ground):
        add(m)
    return m


def _buoy(m: Model) -> None:
    def weathered(c: Canvas) -> None:
        c.fill(p.CREAM, stripes(c.angle, 60, 0.42) & (c.radius > 0.2))
        c.fill(p.SLATE, (c.radius < 0.215) & (c.y > 0.15))
        c.fill(p.LINE, band(c.radius, 0.215, 0.006) & (c.y > 0.15))
        c.fill(p.GILT, oval(cell(c.angle, 20), c.radius, (0, 0.245), 2, 0.009) & (c.y > 0.15))
        c.fill(WEED, c.y < 0.125 - 0.05 * np.abs(np.sin(c.u * 13 * np.pi)) + 0.015 * np.sin(c.u * 6 * np.pi))

    profile = [(0, 0.01), (0.22, 0.02), (0.33, 0.07), (0.35, 0.13), (0.3, 0.185), (0.21, 0.21), (0, 0.215)]
    m.add(lathe(profile, 18), p.VIOLET, "buoy", weathered, density=0.7)


def _corner(y: float, quarter: int) -> Array:
    half = np.interp(y, (FOOT, 0.52, TRUCK), (0.17, 0.135, 0.045))
    return np.asarray(rotation(ry=90 * quarter) @ (half, y, half))


def _mast(m: Model) -> None:
    def banded(c: Canvas) -> None:
        c.fill(p.CREAM, stripes(c.y - 0.07, 0.22))

    def glowing(c: Canvas) -> None:
        c.fill(p.GLOW, oval(c.x, c.y, (0.014, 0.016), 0.013))

    bending = chain(1, "mast", (0.66, 0.86, "top"))
    leg = sweep([(*_corner(y, 0), 0.015) for y in (FOOT, 0.52, 0.66, 0.86, TRUCK)], sides=4)
    several(
        m,
        (leg.turned(ry=turn) for turn in range(0, 360, 90)),
        p.VERMILION,
        bending,
        banded,
        ink=0.009,
        density=0.5,
    )
    braces = (
        sweep([(*_corner(low, side + way), 0.008), (*_corner(high, side + 1 - way), 0.008)], sides=3)
        for side in range(4)
        for low, high in zip(BAYS, BAYS[1:], strict=False)
        for way in (0, 1)
    )
    # Outlined, they would close the gaps that make it a lattice.
    several(m, braces, p.LINE, bending, ink=0, density=0.05)
    x, y, z = YARD
    m.add(rod((-x, y, z), YARD, 0.016), p.VERMILION, "top", light=TOP_LIGHT, ink=0.01, density=0.2)
    stay = sweep([(*YARD, 0.006), (0, TRUCK, 0, 0.006)], sides=3)
    m.add(stay, p.LINE, "top", mirror=True, ink=0, density=0.05)
    m.add(
        lathe([(0, 0), (0.075, 0), (0.065, 0.022), (0, 0.022)], 8).at(y=TRUCK - 0.015),
        p.GILT,
        "top",
        density=0.3,
    )
    m.add(ball(0.04).at(y=TRUCK + 0.035), p.FIRE, "lamp", glowing, ink=0.01, density=0.7)


def _guys(m: Model) -> None:
    """They have nothing left to be made fast to, and hang like arms."""

    def stranded(c: Canvas) -> None:
        c.fill(p.SLATE, stripes(c.v * 14 + c.u, 1, 0.35))

    def glazed(c: Canvas) -> None:
        c.shade(stripes(c.y + 0.012, 0.045, 0.35))

    wire = sweep([(*YARD, 0.009), (0.505, 0.68, 0, 0.009), (*WEIGHT, 0.009)], 7, 4)
    m.add(
        wire,
        p.STEEL,
        chain(1, "weight_L", (WEIGHT[1], YARD[1], "guy_L")),
        stranded,
        mirror=True,
        ink=0.007,
        density=0.5,
    )
    ribs = [
        (0, -0.13),
        (0.05, -0.11),
        (0.028, -0.085),
        (0.058, -0.065),
        (0.028, -0.04),
        (0.05, -0.02),
        (0, 0.015),
    ]
    m.add(
        lathe(ribs, 7).at(*WEIGHT),
        p.VERDIGRIS,
        "weight_L",
        glazed,
        mirror=True,
        ink=0.009,
        density=0.5,
        gloss=20,
    )
