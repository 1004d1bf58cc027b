"""The bonds of Purl and Azimuth, who fight with the tools of their trades. They are worn as in `bonds`."""

import numpy as np

from ..appendages import clamped, shine
from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, stripes
from ..kit.model import Model
from ..kit.shapes import barrel, sweep
from ..navis.azimuth_arms import MIDNIGHT, boss, leg, pointed, starred, twinkle
from ..navis.purl import WOOL, ribbed
from ..navis.purl_arms import CORK, TWINE, banded, cork, loaded, needle


def purl() -> Model:
    def meshes(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.4)
        c.fill(TWINE, stripes(c.u * 7 + c.z * 16, 1, 0.3) | stripes(c.u * 7 - c.z * 16, 1, 0.3))

    m = clamped(WOOL)
    m.add(barrel([(0.06, 0.03), (0.07, 0.045), (0.068, 0.095), (0, 0.095)]), p.CREAM, detail=ribbed, ink=0.01)
    bundle = barrel([(0.045, 0.09), (0.078, 0.14), (0.082, 0.2), (0.055, 0.26), (0, 0.28)])
    m.add(bundle, p.INK, detail=meshes, ink=0.01)
    m.add(needle().scaled(1.1, 1.1, 1.05).at(z=0.22), p.SAFFRON, detail=loaded, ink=0.01)
    # The head rope arches over the top, since nothing may hang below.
    arch = [(0.06, 0.03), (0.14, 0.08), (0.165, 0.17), (0.13, 0.26), (0.04, 0.3)]
    m.add(sweep([(0, *point, 0.009) for point in arch], 9, 4), p.ROPE, ink=0.006, density=0.3)
    for (y, z), pitch in zip(arch[1:4], (-40, 0, 42), strict=True):
        m.add(cork(0.85).turned(rx=pitch).at(0, y, z), CORK, detail=banded, ink=0.008)
    return m


def azimuth() -> Model:
    def sleeve(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.3)
        c.fill(p.GLOW, twinkle(cell(c.u * 6, 1) * 0.07, c.z - 0.072, 0.028))
        c.fill(p.GILT, c.z > 0.108)

    def tube(c: Canvas) -> None:
        shine(c)
        c.fill(p.BRASS, band(c.z, 0.145, 0.035))

    m = clamped(p.VIOLET)
    m.add(
        barrel([(0.058, 0.03), (0.068, 0.08), (0.084, 0.125), (0, 0.125)]), MIDNIGHT, detail=sleeve, ink=0.01
    )
    draws = [(0.056, 0.12), (0.056, 0.18), (0.038, 0.182), (0.038, 0.24)]
    m.add(barrel(draws, 8), p.GILT, detail=tube, ink=0.01)
    m.add(boss().at(z=0.265), p.GILT, detail=starred, ink=0.01)
    # They open upward, since nothing may hang below.
    for pitch in (6, -28):
        m.add(leg().turned(rx=pitch).at(z=0.265), p.GILT, detail=pointed, ink=0.009)
    wing = [(0, 0.17 * np.sin(a), 0.265 + 0.17 * np.cos(a), 0.011) for a in np.radians([-8, 8, 24, 42])]
    m.add(sweep(wing, sides=4), p.COPPER, ink=0.007, density=0.4)
    return m
