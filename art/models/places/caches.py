"""The sea chest that holds an island's prize, before and after it is found."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import Shape, sweep
from ..objects.parts import plate
from .parts import BOLD, BOX_LIGHT, FINE, signal_flag, slab, tiers

HALF_X, HALF_Z, RIM = 0.37, 0.25, 0.34
WALL = 0.045


def shut() -> Model:
    return _chest(0)


def opened() -> Model:
    return _chest(104)


def _chest(swing: float) -> Model:
    def hinged(shape: Shape) -> Shape:
        return shape.at(z=HALF_Z).turned(rx=-swing).at(0, RIM, -HALF_Z)

    m = Model(texture_size=256, light=BOX_LIGHT)
    outside = [(0, 0, 0), (0.4, 0.28, 0), (0.4, 0.28, 0.06), (0.38, 0.26, 0.07), (HALF_X, HALF_Z, RIM)]
    well = [(HALF_X - WALL, HALF_Z - WALL, y) for y in (RIM, 0.14)]
    m.add(tiers([*outside, *well, (0, 0, 0.14)]), p.COBALT, detail=_body, ink=BOLD)
    arch = [(0.265, 0), (0.265, 0.08), (0.2, 0.18), (0.08, 0.23)]
    lid = plate([*arch, *((-x, y) for x, y in reversed(arch))], 0.39).turned(ry=-90)
    m.add(hinged(lid), p.COBALT, detail=_lid, ink=BOLD)
    m.add(hinged(slab(0.065, 0.075, 0.018).at(0, -0.02, 0.278)), p.GILT, detail=_keyhole, ink=FINE)
    becket = [(0.37, 0.26, -0.1), (0.395, 0.15, -0.07), (0.395, 0.15, 0.07), (0.37, 0.26, 0.1)]
    rope = sweep([(*point, 0.02) for point in becket], sides=4)
    m.add(rope, p.ROPE, detail=twisted(6), mirror=True, ink=0.012, light=(1, 1, 0))
    return m


def _body(c: Canvas) -> None:
    face = np.abs(c.z) > HALF_Z - 0.001
    c.fill(p.CREAM, face & band(c.y, 0.17 + 0.022 * np.cos(c.x * 36), 0.02))
    strap = face & (c.side > 0.26) | (np.abs(c.z) > 0.17) & (c.side > HALF_X - 0.001)
    c.fill(p.GILT, strap | (c.y < 0.075) | (c.y > RIM - 0.04))
    c.fill(p.BRASS, face & oval(c.side, cell(c.y - 0.14, 0.1), (0.315, 0), 0.018))
    inside = (c.side < HALF_X - WALL + 0.002) & (np.abs(c.z) < HALF_Z - WALL + 0.002) & (c.y > 0.1)
    c.fill(p.TIMBER, inside)
    c.shade(inside & (c.y < 0.2))
    c.fill(p.LINE, inside & (c.y > RIM - 0.02))


def _lid(c: Canvas) -> None:
    """The lid's own X runs from its back to its front, and its Z along the chest."""
    along = np.abs(c.z)
    c.fill(p.LINE, (along < 0.205) & band(c.x, 0.03, 0.195))
    signal_flag(c, c.z / 0.185, (c.x - 0.03) / 0.18, 0)
    end = along > 0.389
    c.fill(p.GILT, ((along > 0.27) & ~end) | (c.y < 0.04) | (end & ~oval(c.x, c.y, (0, 0.02), 0.21, 0.16)))
    c.glint(~end & (along > 0.27) & band(c.x, 0.15, 0.035))
    c.fill(p.BRASS, oval(along, cell(c.x, 0.15), (0.33, 0), 0.018))
    lining = (c.y < 0.001) & (along < 0.34) & (c.side < 0.215)
    c.fill(p.LINE, lining)
    lining &= (along < 0.325) & (c.side < 0.2)
    c.fill(p.WOOD, lining)
    c.fill(p.TIMBER, lining & stripes(c.x - 0.065, 0.13, 0.14))
    c.shade(lining & (c.x < -0.07))


def _keyhole(c: Canvas) -> None:
    c.glint(c.y > 0.05)
    c.fill(p.LINE, oval(c.x, c.y, (0, 0.01), 0.026) | ((c.side < 0.012) & band(c.y, -0.02, 0.03)))
