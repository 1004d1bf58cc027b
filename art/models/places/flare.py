"""The hand flare that dazzles a hold's lurkers."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.model import Model
from ..kit.shapes import hoop, lathe
from ..objects.parts import plate
from .parts import FINE


def build() -> Model:
    def wrapper(c: Canvas) -> None:
        c.fill(p.CREAM, stripes(c.y * 6 + c.u * 2, 1, 0.45))
        c.fill(p.GILT, (c.y > 0.065) | (c.y < -0.145))
        c.glint(band(c.round, 40, 7))

    def grip(c: Canvas) -> None:
        c.fill(p.ROPE, stripes(c.y, 0.036, 0.55) & (c.y > -0.3))

    def heat(c: Canvas) -> None:
        out = np.hypot(c.x, c.y) / (1 + 0.3 * np.cos(7 * np.arctan2(c.x, c.y)))
        c.fill(p.FLAME, out < 0.085)
        c.fill(p.WHITE, out < 0.052)

    m = Model(texture_size=192)
    tube = [(0, -0.2), (0.11, -0.18), (0.11, -0.16), (0.078, -0.145), (0.085, 0.065), (0.1, 0.075)]
    m.add(lathe([*tube, (0.1, 0.11), (0, 0.11)], 10), p.VERMILION, detail=wrapper, ink=FINE)
    m.add(lathe([(0, -0.33), (0.055, -0.315), (0.042, -0.19)], 8), p.TIMBER, detail=grip, ink=FINE)
    m.add(hoop(0.034, 0.011, 8, 3).turned(rx=90).at(y=-0.355), p.GILT, ink=0.009)
    # A star, since a tongue of fire would make it a candle. Two cross, so that it can spin.
    rays = [(0.075 if index % 2 else 0.17, np.pi * index / 7) for index in range(14)]
    star = plate([(-r * np.sin(a), r * np.cos(a)) for r, a in rays], 0, 0.035).at(y=0.23)
    m.add(star, p.EMBER, detail=heat, ink=0.012).again(star.turned(ry=90))
    return m
