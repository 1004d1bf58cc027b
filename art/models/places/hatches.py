"""The way out of a hold, locked and unlocked. It lies low, because the cart drives over it."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import grid, lathe, sweep
from ..objects.parts import IRON, plate
from .parts import FINE, NACRE, PALE_WOOD, all_round, disc, rivet, slab

SIDES = 24
WELL = 0.82


def shut() -> Model:
    def planks(c: Canvas) -> None:
        c.fill(PALE_WOOD, stripes(c.x, 0.44))
        c.fill(p.TIMBER, stripes(c.x - 0.11, 0.22, 0.09))
        c.shade(c.radius > WELL - 0.07)

    def bar(c: Canvas) -> None:
        c.glint(c.z > 0.05)
        rivet(c, cell(c.side - 0.1, 0.24), c.z, (0, 0), 0.026)

    def lock(c: Canvas) -> None:
        c.glint(c.y > 0.24)
        c.fill(p.LINE, oval(c.x, c.y, (0, 0.03), 0.2))
        c.fill(p.LINE, oval(c.x, c.y, (0, -0.25), 0.045) | (c.side < 0.022) & band(c.y, -0.31, 0.06))

    def lustre(c: Canvas) -> None:
        c.fill(p.plain(0xFFFFFF), oval(c.x, c.z, (-0.05, -0.05), 0.045))
        c.shade(~oval(c.x, c.z, (-0.03, -0.03), 0.16))

    m = _coaming()
    m.add(disc(WELL, SIDES).at(y=0.05), p.WOOD, detail=planks, ink=0, density=0.7)
    strap = slab(0.93, 0.02, 0.075).at(y=0.085)
    m.add(strap.turned(ry=45), IRON, detail=bar, ink=FINE, density=0.5).again(
        strap.turned(ry=-45).at(y=0.004)
    )
    half = [(0.2, -0.43), (0.32, -0.3), (0.32, 0.24), (0.27, 0.29)]
    case = plate([*half, *((-x, y) for x, y in reversed(half))], 0.025).turned(rx=-90)
    m.add(case.at(0, 0.125, 0.1), p.GILT, detail=lock, ink=FINE)
    bow = [(0.19 * np.cos(a), 0.125, -0.38 - 0.19 * np.sin(a), 0.05) for a in np.linspace(0, np.pi, 6)]
    shackle = sweep([(0.19, 0.125, -0.17, 0.05), *bow, (-0.19, 0.125, -0.17, 0.05)], sides=4)
    m.add(shackle, p.STEEL, ink=FINE, density=0.4)
    m.add(lathe([(0.175, 0), (0.12, 0.032), (0, 0.046)], 12).at(0, 0.15, 0.07), NACRE, detail=lustre, ink=0)
    return m


def opened() -> Model:
    def daylight(c: Canvas) -> None:
        turn = np.radians(c.angle)
        for reach, waves, colour in ((0.7, 9, 0x86DCEC), (0.52, 7, 0xC8F4F0), (0.3, 5, 0xFFFDF4)):
            c.fill(p.plain(colour), c.radius < reach + 0.03 * np.sin(turn * waves + waves))
        c.fill(p.WHITE, band(c.radius, 0.61 + 0.03 * np.sin(turn * 8), 0.016) & stripes(c.angle, 72, 0.55))
        for x, z in ((0.42, 0.12), (-0.3, 0.33), (-0.12, -0.42), (0.5, -0.52), (-0.72, -0.1), (0.2, 0.71)):
            c.fill(p.WHITE, np.sqrt(np.abs(c.x - x)) + np.sqrt(np.abs(c.z - z)) < 0.32)

    m = _coaming()
    m.add(disc(WELL, SIDES).at(y=0.03), p.plain(0x4AB4E8), detail=daylight, ink=0)
    return m


def _coaming() -> Model:
    def rim(c: Canvas) -> None:
        c.shade(c.y < 0.06)
        c.fill(p.LINE, (c.radius < WELL + 0.018) & (c.y > 0.05))
        rivet(c, np.radians(cell(c.angle - 15, 30)) * c.radius, c.radius, (0, 0.895), 0.028)

    m = Model(texture_size=384, light=TOP_LIGHT)
    profile = [(1, 0), (0.96, 0.07), (WELL, 0.07), (WELL - 0.01, 0.02)]
    quarter = grid(lathe(profile, SIDES).points[:, : SIDES // 4 + 1])
    all_round(m.add(quarter, p.VERDIGRIS, detail=rim, ink=0))
    # A hull would sink under the floor, so the outline is a ring that lies on it.
    m.add(lathe([(1.02, 0.006), (0.98, 0.02)], SIDES), p.LINE, ink=0, density=0.01)
    return m
