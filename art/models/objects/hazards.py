"""Things on a panel that hurt to meet, with their origin at the foot."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe
from .parts import IRON, WEED, flame, plate, rod, stood

SHELL_FOOT = p.Paint(0xDDBDC4, 0xA68CAE, 0xFFF4D6)


def fire_ship() -> Model:
    def strakes(c: Canvas) -> None:
        c.light(c.y > 0.05)
        c.fill(p.INK, band(c.y, 0.045, 0.005))
        c.fill(p.CREAM, band(c.y, 0.108, 0.026))
        c.fill(p.LINE, band(c.y, 0.108, 0.014) & stripes(c.z, 0.055, 0.36))
        c.fill(p.VERMILION, c.y > 0.14)
        c.fill(p.WOOD, (c.y > 0.1) & (c.radius < 0.142) & (c.v > 0.55))

    def sail(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, stripes(c.y, 0.11, 0.4))
        singe = c.y + 0.7 * c.x + 0.018 * np.sin(c.x * 80)
        c.fill(p.EMBER, singe < 0.45)
        c.fill(p.TIMBER, singe < 0.425)

    m = Model(texture_size=384, light=TOP_LIGHT)
    profile = [(0, 0), (0.09, 0), (0.145, 0.07), (0.168, 0.17), (0.142, 0.17), (0.138, 0.14), (0, 0.14)]
    # Drawn out into a pointed bow, with sheer at both ends.
    hull = lathe(profile, 14).bent(lambda x, y, z: (-2.2 * x * np.maximum(z, 0), 17 * y * z * z, 0.95 * z))
    m.add(hull, p.TIMBER, detail=strakes, density=1.1)
    m.add(rod((0, 0.22, 0.28), (0, 0.29, 0.41), 0.014, 4), p.WOOD, ink=0.008)
    m.add(rod((0, 0.14, 0.05), (0, 0.68, 0.05), 0.016, 4), p.TIMBER, ink=0.008, density=0.4)
    jib = plate([(0.08, 0.3), (0.2, 0.28), (0.35, 0.31), (0.24, 0.49), (0.08, 0.65)], 0.004, 0.03)
    m.add(jib.turned(ry=-90), p.CANVAS, detail=sail, ink=0.009)
    flame(m, (0, 0.13, -0.14), 0.52, girth=0.24)
    flame(m, (0, 0.14, 0.15), 0.2, licks=0, girth=0.33)
    return stood(m)


def sea_mine() -> Model:
    radius, centre = 0.2, 0.07

    def shell(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.y, 0.015, 0.028))
        c.fill(p.CREAM, oval(cell(c.angle, 24), c.y, (0, 0.015), 3.2, 0.01))

    def horn(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, c.y > 0.04)

    m = Model(light=(0, 0.85, 0.5), texture_size=256)
    # Sunk into the deck like a float, which keeps it low.
    body = ball(radius, sides=14, rings=8).bent(lambda x, y, z: (0, np.maximum(-centre - y, 0), 0))
    m.add(body.at(y=centre), IRON, detail=shell, gloss=15)
    spike = lathe([(0.034, -0.01), (0.03, 0.014), (0.017, 0.02), (0.019, 0.058), (0, 0.07)], 5)
    horns = m.add(spike.at(y=radius + centre - 0.022), p.GILT, detail=horn, ink=0.008)
    for turn in range(0, 360, 60):
        horns.again(spike.scaled(1.15, 1.4, 1.15).at(y=radius).turned(rx=54, ry=turn).at(y=centre))
    return stood(m)


def barnacles() -> Model:
    def plates(c: Canvas) -> None:
        c.light(c.normal[..., 2] > -0.2)
        c.fill(SHELL_FOOT, c.y < 0.25 + 0.5 * np.abs(cell(c.u * 6, 1)))
        c.fill(p.VIOLET, stripes(c.u * 6, 1, 0.13))
        inside = (c.y > 0.5) & (c.radius < 0.385)
        c.fill(p.plain(p.VIOLET.shadow), inside)
        c.fill(p.LINE, inside & (c.radius < 0.27))

    m = Model(texture_size=256, light=TOP_LIGHT)
    mat = lathe([(0, 0), (0.31, 0), (0.3, 0.022), (0, 0.03)], 15)
    mat = mat.bent(
        lambda x, y, z: (0.13 * x * np.cos(5 * np.arctan2(x, z)), 0, 0.13 * z * np.cos(5 * np.arctan2(x, z)))
    )
    m.add(mat, WEED, ink=0.008, density=0.2)
    cone = lathe([(0.72, 0), (0.54, 0.45), (0.41, 1), (0.24, 0.7), (0, 0.66)], 12)
    # Every other point of the rim is a tooth.
    cone = cone.bent(lambda x, y, z: (0, -0.09 * np.cos(6 * np.arctan2(x, z)) * (y == 1), 0))
    placings = [
        (0, -0.03, 0.21),
        (0.19, 0.1, 0.135),
        (-0.18, 0.12, 0.145),
        (-0.19, -0.14, 0.12),
        (0.17, -0.18, 0.13),
        (0.01, 0.2, 0.1),
    ]
    first, *rest = (
        cone.scaled(size, size, size).turned(rx=50 * z, rz=-50 * x).at(x, 0.012, z) for x, z, size in placings
    )
    shells = m.add(first, p.CREAM, detail=plates, ink=0.009)
    for shell in rest:
        shells.again(shell)
    return stood(m)
