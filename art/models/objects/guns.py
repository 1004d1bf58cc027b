"""Guns that stand on a panel, with their origin at the foot, firing along +Z."""

import numpy as np

from ..appendages import shine
from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, barrel, box, hoop, lathe, sweep
from .parts import IRON, bore, laid, plate, rod, stood


def swivel_gun() -> Model:
    def post(c: Canvas) -> None:
        c.shade((c.y > 0.07) & (c.normal[..., 2] < -0.15))
        c.light((c.y > 0.07) & (c.normal[..., 2] > -0.15))
        c.fill(p.TIMBER, c.y < 0.068)
        c.fill(p.GILT, oval(cell(c.angle, 45), c.radius, (0, 0.17), 4.5, 0.014) | (c.y > 0.285))
        c.fill(p.VERMILION, band(c.y, 0.235, 0.025))

    def gun(c: Canvas) -> None:
        shine(c)
        c.fill(p.BRASS, band(c.z, -0.115, 0.012) | band(c.z, 0.075, 0.014) | band(c.z, 0.265, 0.008))
        c.fill(p.LINE, (c.z > 0.3) & (bore(c) < 0.052))

    height = 0.49
    m = Model(texture_size=384, light=TOP_LIGHT)
    base = [(0, 0), (0.22, 0), (0.22, 0.04), (0.2, 0.055), (0.1, 0.065), (0.072, 0.12)]
    m.add(lathe([*base, (0.062, 0.28), (0.08, 0.29), (0.08, 0.32), (0, 0.33)], 10), p.WOOD, detail=post)
    m.add(hoop(0.094, 0.022, 10, 4).at(y=0.105), p.ROPE, detail=laid(14), ink=0.008)
    fork = [(0, 0.32, 0, 0.026), (0.085, 0.37, 0, 0.024), (0.108, height, 0, 0.022)]
    m.add(sweep(fork, 5, 4, across=(0, 0, 1)), IRON, mirror=True, ink=0.009)
    m.add(ball(0.026, 0.038, 0.038, 6, 4).at(0.112, height), p.VERMILION, mirror=True, ink=0.009, gloss=25)
    breech = [(0, -0.2), (0.065, -0.18), (0.094, -0.13), (0.084, 0.06), (0.072, 0.09), (0.06, 0.26)]
    muzzle = [(0.082, 0.31), (0.08, 0.345), (0.052, 0.345), (0, 0.32)]
    m.add(barrel([*breech, *muzzle], 12).turned(rx=-4).at(y=height), p.GILT, detail=gun)
    tiller = [
        (0, height - 0.015, -0.18, 0.02),
        (0, height - 0.01, -0.26, 0.017),
        (0, height + 0.05, -0.31, 0.017),
    ]
    m.add(sweep(tiller, sides=5), IRON, ink=0.009)
    m.add(ball(0.036, sides=6, rings=4).at(0, height + 0.065, -0.32), p.VERMILION, ink=0.009, gloss=25)
    return stood(m)


def bombard() -> Model:
    def pot(c: Canvas) -> None:
        c.glint(band(c.normal[..., 1], 0.5, 0.07) & (c.z < 0.27))
        c.fill(p.GILT, band(c.z, 0.07, 0.02) | (c.z > 0.205))
        c.fill(p.LINE, oval(cell(c.u * 12, 1), c.z, (0, 0.07), 0.1, 0.008))
        c.fill(p.LINE, (c.z > 0.1) & (bore(c) < 0.135))
        c.fill(p.plain(IRON.lit), (c.z > 0.1) & (bore(c) < 0.095))
        c.fill(p.plain(IRON.glint), (c.z > 0.1) & oval(c.x, c.y, (0, 0.04), 0.03, 0.02))

    def cheek(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(band(c.y, 0.13, 0.005) | (c.y < 0.085))
        c.fill(p.GILT, oval(np.abs(c.x + 0.02), c.y, (0.16, 0.105), 0.014))

    def bed(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.z - 0.05, 0.1, 0.08))

    m = Model(texture_size=384, light=TOP_LIGHT)
    m.add(box(0.25, 0.035, 0.29, 0.012).at(y=0.035), p.WOOD, detail=bed, density=0.7)
    outline = [(-0.25, 0.06), (0.21, 0.06), (0.21, 0.14), (0.04, 0.28), (-0.11, 0.28), (-0.25, 0.14)]
    m.add(plate(outline, 0.026).turned(ry=-90).at(x=0.195), p.VERMILION, detail=cheek, mirror=True, ink=0.01)
    m.add(rod((-0.235, 0.215, -0.035), (0.235, 0.215, -0.035), 0.04, 8), p.GILT, ink=0.009, density=0.5)
    chamber = [(0, -0.17), (0.1, -0.14), (0.155, -0.06), (0.165, 0.05), (0.155, 0.19)]
    lip = [(0.188, 0.22), (0.188, 0.275), (0.135, 0.275), (0.125, 0.22), (0.095, 0.22), (0, 0.265)]
    m.add(barrel([*chamber, *lip], 14).turned(rx=-50).at(0, 0.26, -0.02), IRON, detail=pot)
    fuse = [(0, 0.33, -0.15, 0.013), (0, 0.39, -0.21, 0.013), (0, 0.385, -0.27, 0.013)]
    m.add(sweep(fuse, 5, 4), p.ROPE, detail=twisted(4), ink=0.008)
    m.add(ball(0.024, sides=5, rings=3).at(0, 0.382, -0.28), p.EMBER, ink=0.006)
    return stood(m)
