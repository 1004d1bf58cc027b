"""The emblems that float beside a navi's head. Each is centred on its origin and reads from any side."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, lathe
from ..kit.space import ramp, spline
from ..objects.parts import SPARK, WATER, anchor_mark, around, bolt, flame, plate, rod


def fiery() -> Model:
    m = Model(texture_size=256)
    flame(m, (0, -0.15, 0), 0.33, licks=4, girth=0.3)
    return m


def steady() -> Model:
    def water(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(c.y < -0.085 + 0.008 * np.cos(np.radians(c.angle) * 8))
        c.fill(p.WHITE, anchor_mark(around(c, 0.11), c.y + 0.012, 0.062))
        c.glint(oval(cell(c.angle - 45, 90), c.y, (0, 0.055), 9, 0.026))

    m = Model(texture_size=256)
    profile = spline(
        [(0, -0.145), (0.085, -0.118), (0.12, -0.045), (0.095, 0.03), (0.042, 0.1), (0, 0.175)], 11
    )
    m.add(lathe(profile, 14).bent(lambda x, y, z: (0, 0, -0.025 * ramp(y, 0.06, 0.2))), WATER, detail=water)
    bead = ball(0.022, sides=6, rings=4)
    m.add(bead.at(0.1, 0.1, -0.07), WATER, ink=0.007, gloss=30).again(
        bead.scaled(0.7, 0.7, 0.7).at(-0.1, 0.1, 0.06)
    )
    return m


def breezy() -> Model:
    def folded(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.CREAM, c.x > 0.3 * c.y + 0.012)
        c.fill(p.LINE, band(c.x - 0.3 * c.y, 0.012, 0.003))

    def leaning(shape: Shape) -> Shape:
        # Tipped toward the high camera, so that it is never edge on.
        return shape.turned(rx=-55).at(y=0.05)

    m = Model(texture_size=256, light=TOP_LIGHT)
    outline = [(0, 0), (0.06, 0.035), (0.078, 0.085), (0.05, 0.13), (-0.012, 0.155), (-0.03, 0.08)]
    vane = plate(outline, 0.004, 0.012)
    vane = vane.bent(lambda x, y, z: (0, 0, 0.4 * x))
    vanes = m.add(leaning(vane), p.VERDIGRIS, detail=folded, ink=0.008)
    for turn in range(60, 360, 60):
        vanes.again(leaning(vane.turned(rz=turn)))
    m.add(leaning(ball(0.028, sides=7, rings=4).at(z=0.03)), p.VERMILION, ink=0.007, gloss=25)
    stick = rod((0, 0.03, -0.01), (0, -0.19, -0.01), 0.014)
    m.add(stick, p.CREAM, detail=lambda c: c.fill(p.VERMILION, stripes(c.y + c.u * 0.05, 0.05)), ink=0.007)
    return m


def bright() -> Model:
    def bulb(c: Canvas) -> None:
        across = around(c, 0.085)
        c.fill(p.GLOW, oval(across, c.y, (0, 0.035), 0.058, 0.078))
        zigzag = [(0.018, 0.09), (-0.022, 0.03), (0.022, 0.04), (-0.014, -0.025)]
        for start, end in zip(zigzag, zigzag[1:], strict=False):
            c.fill(p.plain(p.VIOLET.shadow), stroke(across, c.y, [start, end], 0.0085))
        c.fill(p.STEEL, c.y > 0.122)

    m = Model(texture_size=256)
    glass = [
        (0.055, -0.06),
        (0.078, -0.01),
        (0.09, 0.045),
        (0.078, 0.1),
        (0.045, 0.13),
        (0.014, 0.14),
        (0, 0.165),
    ]
    m.add(lathe(glass, 12).scaled(1.12, 1, 1.12), p.FLAME, detail=bulb)
    base = lathe([(0, -0.115), (0.058, -0.115), (0.068, -0.1), (0.068, -0.055), (0.05, -0.05)], 10)
    m.add(base, p.VIOLET, detail=lambda c: c.fill(p.GILT, c.y > -0.07), ink=0.01)
    pin = rod((0, -0.11, 0.036), (0, -0.17, 0.045), 0.009, 4)
    pins = m.add(pin, p.GILT, ink=0.007)
    spark = bolt(0.115).at(y=0.085).turned(rz=62).at(y=0.065)
    sparks = m.add(spark.turned(ry=45), SPARK, ink=0.008)
    for turn in (90, 180, 270):
        pins.again(pin.turned(ry=turn))
        sparks.again(spark.turned(ry=45 + turn))
    return m
