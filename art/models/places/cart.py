"""The trolley that carries a navi along a hold's cargo rails."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import barrel
from ..objects.parts import IRON, bore
from .parts import BOX_LIGHT, FINE, PALE_WOOD, deck, rivet, slab, tray

HALF_X, HALF_Z, TOP = 0.45, 0.55, 0.25
GAUGE, WHEEL = 0.7, 0.11


def build() -> Model:
    def planks(c: Canvas) -> None:
        c.fill(PALE_WOOD, stripes(c.x, 0.3))
        c.fill(p.TIMBER, stripes(c.x - 0.075, 0.15, 0.09))
        # Chevrons toward the front, which show on both sides of the navi's feet.
        c.fill(
            p.CREAM,
            stripes(c.z + c.side * 0.7 - 0.08, 0.3, 0.3)
            & (c.side < 0.26)
            & band(c.z + c.side * 0.7, 0.08, 0.4),
        )
        inset = np.minimum(HALF_X - c.side, HALF_Z - np.abs(c.z))
        c.fill(p.VERDIGRIS, inset < 0.07)
        c.fill(p.GILT, (inset < 0.07) & (c.side > 0.29) & (np.abs(c.z) > 0.39))
        c.fill(p.LINE, band(inset, 0.07, 0.006))
        rivet(c, c.side, cell(c.z, 0.255), (HALF_X - 0.035, 0), 0.014)

    def edge(c: Canvas) -> None:
        c.light(np.abs(c.z) > HALF_Z - 0.001)
        c.shade(c.side > HALF_X - 0.001)
        c.fill(p.GILT, (c.side > 0.29) & (np.abs(c.z) > 0.39))

    def beam(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.CREAM, stripes(c.side + c.y, 0.13))

    def spokes(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, bore(c) < WHEEL * 0.76)
        c.fill(p.LINE, oval(cell(c.u * 5, 1), bore(c), (0, 0.057), 0.26, 0.017))
        c.fill(p.GILT, bore(c) < 0.028)

    m = Model(texture_size=256, light=BOX_LIGHT)
    m.add(deck(HALF_X, HALF_Z).at(y=TOP), p.WOOD, detail=planks, ink=0)
    m.add(tray(HALF_X, HALF_Z, 0.05).at(y=TOP), p.VERDIGRIS, detail=edge, ink=FINE, density=0.3)
    m.add(slab(0.27, 0.05, 0.5).at(y=0.15), IRON, ink=FINE, density=0.1)
    bumper = slab(0.28, 0.05, 0.02).at(0, 0.145, HALF_Z - 0.02)
    m.add(bumper, p.VERMILION, detail=beam, ink=FINE).again(bumper.turned(ry=180))
    buffer = barrel([(0.025, 0), (0.05, 0.04), (0, 0.055)], 6).at(0.2, 0.145, HALF_Z - 0.005)
    m.add(buffer, p.GILT, mirror=True, ink=0.01, gloss=30).again(buffer.turned(ry=180))
    tyre = barrel([(0, -0.04), (WHEEL, -0.04), (WHEEL, 0.04), (0, 0.055)], 10).turned(ry=90)
    wheels = m.add(tyre.at(GAUGE / 2, WHEEL, 0.38), IRON, detail=spokes, mirror=True, ink=FINE)
    wheels.again(tyre.at(GAUGE / 2, WHEEL, -0.38))
    return m
