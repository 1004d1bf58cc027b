"""Heaps of stores for a hold. The wall is at z = 0, and each keeps within 0.45 of it to clear the cart."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.model import Detail, Model
from ..kit.motifs import twisted
from ..kit.shapes import hoop, lathe, sweep
from ..objects.parts import IRON, anchor_mark, around, plate
from .parts import BOX_LIGHT, FINE, PALE_WOOD, signal_flag, slab


def barrels() -> Model:
    def staves(belt: p.Paint | None) -> Detail:
        def detail(c: Canvas) -> None:
            lid = (c.y > 0.619) & (c.radius < 0.145)
            c.fill(p.TIMBER, stripes(c.angle - 18, 36, 0.1) & ~lid)
            if belt:
                c.fill(belt, band(c.y, 0.31, 0.12))
                c.fill(p.CREAM, anchor_mark(around(c, 0.21, 3), c.y - 0.31, 0.09))
            hoops = band(np.abs(c.y - 0.31), 0.17, 0.026) | (c.y > 0.585) | (c.y < 0.035)
            c.fill(IRON, hoops & ~lid)
            c.fill(p.LINE, c.y < 0.015)
            c.glint(hoops & ~lid & band(c.round, 35, 9))
            c.fill(p.TIMBER, lid & stripes(c.x - 0.045, 0.09, 0.14))

        return detail

    m = Model(texture_size=384)
    cask = lathe([(0.17, 0), (0.212, 0.2), (0.212, 0.42), (0.17, 0.62), (0, 0.62)], 10).at(z=0.222)
    bare = m.add(cask.at(-0.62), p.WOOD, detail=staves(None), ink=FINE)
    bare.again(cask.at(0.25))
    bare.again(cask.scaled(0.85, 0.7, 0.85).at(0.68, 0, 0.04))
    m.add(cask.at(-0.19), p.WOOD, detail=staves(p.VERDIGRIS), ink=FINE).again(cask.at(-0.41, 0.62))
    m.add(cask.scaled(0.9, 0.8, 0.9).at(0.04, 0.62, 0.02), PALE_WOOD, detail=staves(p.VERMILION), ink=FINE)
    return m


def crates() -> Model:
    m = Model(texture_size=384, light=BOX_LIGHT)
    _crate(m, (-0.47, 0), (0.38, 0.34, 0.21), p.WOOD, None)
    _crate(m, (0.22, 0), (0.28, 0.25, 0.2), p.VERDIGRIS, 3)
    _crate(m, (-0.4, 0.68), (0.27, 0.24, 0.18), PALE_WOOD, 1)
    _crate(m, (0.17, 0.5), (0.17, 0.14, 0.15), p.WOOD, 2)

    def sacking(c: Canvas) -> None:
        c.fill(p.COBALT, band(np.abs(c.y - 0.2), 0.035, 0.016))
        c.fill(p.TIMBER, band(c.y, 0.43, 0.018))

    sack = [(0.14, 0), (0.18, 0.1), (0.16, 0.3), (0.05, 0.43), (0.1, 0.52), (0, 0.49)]
    m.add(lathe(sack, 8).at(0.7, 0, 0.24), p.CANVAS, detail=sacking, ink=FINE, density=0.8)
    return m


def _crate(
    m: Model, foot: tuple[float, float], half: tuple[float, float, float], paint: p.Paint, flag: int | None
) -> None:
    """Battens are painted on; a crate without a flag is braced across instead."""
    x, y, z = half

    def boards(c: Canvas) -> None:
        # The middle of the three distances from the faces is the distance from the nearest edge.
        inset = np.sort([x - c.side, y - np.abs(c.y), z - np.abs(c.z)], 0)
        front = np.abs(c.z) > z - 0.001
        seams = stripes(np.where(np.abs(c.y) > y - 0.001, c.z, c.y) - 0.06, 0.12, 0.12)
        c.shade(seams & (inset[1] > 0.055))
        if flag is None:
            c.fill(p.TIMBER, front & band(c.side / x, np.abs(c.y) / y, 0.13))
        else:
            signal_flag(c, c.x / (x * 0.45), c.y / (y * 0.42), flag, front)
        c.fill(p.TIMBER, inset[1] < 0.055)
        c.fill(p.GILT, inset[2] < 0.07)
        c.fill(p.LINE, band(inset[1], 0.055, 0.005))

    m.add(slab(*half).at(foot[0], foot[1] + y, z + 0.015), paint, detail=boards, ink=FINE)


def coil() -> Model:
    """A coiled hawser, a lifebuoy and a pair of oars."""

    def hawser(c: Canvas) -> None:
        c.fill(p.BRASS, stripes(c.u * 22 + c.y * 14 + c.radius * 9, 1, 0.26))
        c.fill(p.LINE, stripes(c.y, 0.11, 0.12) & (c.y < 0.4) | (c.radius < 0.2))

    def quarters(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.angle - 45, 90, 0.42))

    def painted(c: Canvas) -> None:
        c.fill(p.VERDIGRIS, band(c.y - c.side, 0.33, 0.08))
        c.fill(p.CREAM, band(c.y - c.side, 0.33, 0.025))
        c.shade(c.x > 0)

    m = Model(texture_size=256)
    turns = [(r, 0.11 * turn + y) for turn in range(4) for r, y in ((0.33, 0), (0.38 - 0.012 * turn, 0.055))]
    heap = lathe([*turns, (0.28, 0.44), (0.18, 0.41), (0, 0.4)], 10).scaled(1.15, 1, 0.55)
    m.add(heap.at(-0.38, 0, 0.225), p.ROPE, detail=hawser, ink=FINE)
    tail = [(-0.2, 0.45, 0.3), (0.02, 0.36, 0.36), (0.1, 0.07, 0.39), (0.36, 0.04, 0.39)]
    m.add(sweep([(*point, 0.04) for point in tail], 6, 4), p.ROPE, detail=twisted(10), ink=FINE)
    buoy = hoop(0.28, 0.085, 12, 5).turned(rx=76).at(0.5, 0.36, 0.17)
    m.add(buoy, p.CREAM, detail=quarters, ink=FINE, gloss=16)
    loom = sweep([(0, 0, 0, 0.026), (0, 0.9, 0, 0.022)], sides=4)
    edge = [(0.02, 0), (0.075, 0.16), (0.095, 0.5), (0.05, 0.56)]
    blade = plate([*edge, *((-x, y) for x, y in reversed(edge))], 0, 0.02).at(y=0.84)
    for shape, detail in ((loom, None), (blade, painted)):
        oars = m.add(shape.turned(rz=24).at(0.16, 0.01, 0.05), p.WOOD, detail=detail, ink=FINE, density=0.7)
        oars.again(shape.turned(rz=-17).at(-0.2, 0.01, 0.036))
    return m
