"""The signal mast that marks the way off an island."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import lathe, sweep
from ..objects.parts import STONE, plate, rod
from .parts import BOLD, FINE, HIGH_LIGHT, signal_flag

YARD, LAMP = 1.72, 2.02


def build() -> Model:
    def plinth(c: Canvas) -> None:
        course = np.where(c.y > 0.11, 22.5, 0)
        c.shade((c.y < 0.215) & (band(c.y, 0.11, 0.01) | stripes(c.angle + course, 45, 0.1)))
        c.fill(p.GILT, c.radius < 0.18)

    def spiral(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.y * 2.2 + c.u, 1))

    def lamp(c: Canvas) -> None:
        glass = band(c.y, 0.23, 0.15)
        across = cell(c.angle - 30, 60)
        c.fill(p.FLAME, glass)
        c.fill(p.WHITE, oval(across, c.y, (0, 0.22), 14, 0.09))
        c.fill(p.BRASS, glass & (np.abs(across) > 26))
        c.fill(p.VERDIGRIS, band(c.y, 0.46, 0.08))

    m = Model(texture_size=256, light=(0.3, 0.6, 0.74))
    steps = [(0, 0), (0.32, 0), (0.28, 0.22), (0.17, 0.23), (0.09, 0.38)]
    m.add(lathe(steps, 8), STONE, detail=plinth, ink=BOLD)
    m.add(lathe([(0.08, 0.36), (0.055, LAMP)], 6), p.CREAM, detail=spiral, ink=BOLD)
    cage = [(0.05, -0.06), (0.21, 0.03), (0.17, 0.08), (0.22, 0.38), (0.27, 0.38), (0.05, 0.52), (0, 0.6)]
    m.add(lathe(cage, 6).at(y=LAMP), p.GILT, detail=lamp, ink=BOLD, gloss=20)
    m.add(rod((-0.46, YARD, 0), (0.46, YARD, 0), 0.032, 4), p.WOOD, ink=FINE, density=0.3, light=HIGH_LIGHT)
    stay = sweep([(0.38, YARD, 0, 0.013), (0.2, 0.2, 0, 0.013)], sides=3)
    m.add(stay, p.LINE, mirror=True, ink=0, density=0.1)
    for index in range(6):
        _flag(m, index)
    return m


def _flag(m: Model, index: int) -> None:
    """Flags and pennants by turns, three to a stay, flying outward to leave the mast clear."""

    def cloth(c: Canvas) -> None:
        c.light(c.v > 0)
        if index % 2:
            c.fill(p.CREAM, band(c.x, 0.13, 0.045))
        else:
            signal_flag(c, (c.x - 0.14) / 0.141, c.y / 0.131, index // 2)

    y = 1.52 - 0.34 * (index % 3)
    x = 0.2 + 0.18 * (y - 0.2) / (YARD - 0.2)
    fly = [(0.38, 0)] if index % 2 else [(0.28, -0.13), (0.28, 0.13)]
    flat = plate([(0, 0.13), (0, -0.13), *fly], 0.004, 0.02).turned(rz=-7).at(x, y)
    paint = (p.VERDIGRIS, p.VERMILION, p.SAFFRON)[index // 2]
    m.add(flat.turned(ry=180 * (index // 3)), paint, detail=cloth, ink=FINE)
