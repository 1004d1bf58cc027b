"""Small things strewn over an island's ground."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe, sweep
from ..objects.parts import WEED
from .parts import BLUSH, FINE

GLASS = p.Paint(0x9FE6EE, 0x6A8FD8, 0xFFFFFF)


def tuft() -> Model:
    def tipped(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(c.v < 0.28)
        c.glint(c.v > 0.62)

    m = Model(texture_size=64)
    leaf = sweep([(0, 0, 0.03, 0.03), (0, 0.13, 0.08, 0.038), (0, 0.24, 0.2, 0)], sides=3)
    leaves = m.add(leaf, WEED, detail=tipped, ink=FINE)
    for turn, height in ((70, 0.75), (140, 1.05), (215, 0.8), (290, 1)):
        leaves.again(leaf.scaled(y=height).turned(ry=turn))
    # Sea pinks, to tell the tuft from the green it grows on.
    bloom = ball(0.045, 0.035, sides=5, rings=2)
    stalk = sweep([(0, 0, 0, 0.012), (0.05, 0.27, 0, 0.009)], sides=3)
    for shape, paint, ink in ((bloom.at(0.05, 0.29), p.CORAL, FINE), (stalk, p.LINE, 0)):
        m.add(shape, paint, ink=ink, light=TOP_LIGHT).again(
            shape.turned(rz=-12).scaled(y=0.85).turned(ry=205)
        )
    return m


def shell() -> Model:
    """A whelk on its side, so that it is not taken for a hold's clam."""

    def whorls(c: Canvas) -> None:
        c.fill(p.CORAL, stripes(c.y + c.u * 0.085, 0.085, 0.42))
        across = cell(c.angle - 15, 360)
        c.fill(p.LINE, oval(across, c.y, (0, -0.06), 54, 0.115))
        c.fill(BLUSH, oval(across, c.y, (0, -0.06), 46, 0.1))
        c.fill(p.THROAT, oval(across, c.y, (-8, -0.045), 24, 0.06))

    m = Model(texture_size=128)
    profile = [(0, -0.22), (0.06, -0.14), (0.125, -0.03), (0.125, 0.04), (0.08, 0.07), (0.075, 0.12)]
    spire = lathe([*profile, (0.04, 0.145), (0, 0.24)], 8)
    m.add(spire.turned(rz=-72).turned(rx=-35).at(y=0.125), p.CREAM, detail=whorls, ink=FINE)
    return m


def crystal() -> Model:
    """Radio quartz."""

    def facets(c: Canvas) -> None:
        c.light(c.v > 0)
        face = np.floor(c.u * 5)
        c.shade((face == 0) | (face == 3) | ((face == 2) & (c.y < 0.06)))
        c.glint((c.y > 0.22) & (face != 4))

    m = Model(texture_size=64)
    prism = lathe([(0.045, 0), (0.072, 0.22), (0, 0.32)], 5)
    prisms = m.add(prism.turned(rz=4), GLASS, detail=facets, ink=FINE)
    for turn, size, lean in ((80, 0.74, 32), (280, 0.62, 38), (175, 0.66, 30), (-5, 0.42, 48)):
        prisms.again(prism.scaled(size, size, size).turned(rx=lean).at(0, 0.01, 0.05).turned(ry=turn))
    return m
