"""A ship's bell, hung where a hold's cart can reach its pull."""

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, hoop, lathe, sweep
from ..objects.parts import IRON, anchor_mark, around
from .parts import BOX_LIGHT, FINE, HIGH_LIGHT, slab

PULL, LIP, TOP = 0.6, 1.46, 3.2
# The beam lies against a hold's ceiling, and the rope goes on through both.
CEILING = 3


def build() -> Model:
    def brass(c: Canvas) -> None:
        c.light(c.y > 0.03)
        c.shade(band(c.round, 135, 14) | band(c.round, 60, 10) | band(c.y, 0.085, 0.014))
        c.glint(stripes(c.angle + 38, 180, 0.07) & band(c.y, 0.25, 0.15) | band(c.y, 0.035, 0.012))
        c.fill(p.VERDIGRIS, band(c.y, 0.385, 0.02))
        c.fill(p.TIMBER, anchor_mark(around(c, 0.19), c.y - 0.24, 0.095))
        c.fill(p.TIMBER, (c.y < 0.021) & (c.radius < 0.26))

    def whipped(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.CREAM, stripes(c.y * 9 + c.u, 1, 0.45) & (c.y > 0.12))
        c.shade(stripes(c.u * 8, 1, 0.3) & (c.y < 0.1))
        c.fill(p.GILT, band(c.y, 0.125, 0.022))

    def strapped(c: Canvas) -> None:
        c.shade(stripes(c.y + c.z, 0.07, 0.12))
        c.fill(IRON, band(c.side, 0.4, 0.04))
        c.fill(p.ROPE, c.side < 0.075)
        c.fill(p.BRASS, (c.side < 0.08) & stripes(c.x - 0.025, 0.05, 0.22))

    m = Model(texture_size=384, light=HIGH_LIGHT)
    waist = [
        (0, 0.02),
        (0.29, 0),
        (0.295, 0.04),
        (0.235, 0.1),
        (0.19, 0.22),
        (0.175, 0.36),
        (0.13, 0.45),
        (0, 0.49),
    ]
    m.add(lathe(waist, 14).at(y=LIP), p.GILT, detail=brass, ink=FINE)
    m.add(hoop(0.055, 0.02, 8, 4).turned(rx=90, ry=45).at(y=LIP + 0.53), p.GILT, ink=0.012, density=0.5)
    m.add(ball(0.062, sides=7, rings=4).at(y=LIP - 0.04), IRON, ink=0.012, gloss=25, density=0.5)
    for foot, head in ((PULL + 0.3, LIP - 0.08), (LIP + 0.57, TOP)):
        rope = sweep([(0, foot, 0, 0.024), (0, head, 0, 0.024)], sides=5)
        m.add(rope, p.ROPE, detail=twisted(round((head - foot) * 13)), ink=0.012, light=(0, 0, 1))
    m.add(ball(0.048, 0.055, sides=6, rings=4).at(y=LIP + 0.62), p.ROPE, detail=twisted(3), ink=0.012)
    tassel = [(0, 0.01), (0.07, 0), (0.035, 0.12), (0.052, 0.18), (0.052, 0.33), (0.02, 0.39)]
    m.add(lathe(tassel, 8).at(y=PULL), p.VERMILION, detail=whipped, ink=FINE)
    beam = slab(0.55, 0.07, 0.09).at(y=CEILING - 0.07)
    m.add(beam, p.TIMBER, detail=strapped, ink=FINE, density=0.6, light=BOX_LIGHT)
    return m
