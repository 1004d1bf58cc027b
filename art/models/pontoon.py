"""One panel of the raft: a bare deck quad, and a hull in each side's colours."""

import numpy as np

from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes
from .kit.model import TOP_LIGHT, Model
from .kit.shapes import Shape, barrel, grid, rounded
from .kit.space import Array

HALF_X, HALF_Z = 0.458, 0.568
DECK_X, DECK_Z = 0.395, 0.495
# Half the distance between neighbouring panels.
REACH_X, REACH_Z = 0.5, 0.625
# Whole repeats along both edges, so that the pattern carries round the corners.
REPEAT_X, REPEAT_Z = 0.853 / 6, 1.063 / 7
# For colour-blind players: the sides differ in lightness as well as in hue.
CLEAR = {
    p.VERMILION: p.Paint(0xF0A04A, 0xD4843F, 0xFFD2A0),
    p.COBALT: p.Paint(0x14265C, 0x0F1B45, 0x3A5296),
}


def build() -> Model:
    m = Model(light=TOP_LIGHT, quads={"DECK": (DECK_X, DECK_Z, p.CREAM)}, liveries={"clear": CLEAR})
    _hull(m, "HULL_red", p.VERMILION, dotted=False)
    _hull(m, "HULL_blue", p.COBALT, dotted=True)
    return m


def _ring(inset: float, y: float, corner: float = 0.05) -> Array:
    return rounded(HALF_X - inset, HALF_Z - inset, corner, y, 2)


def _hull(m: Model, node: str, colour: p.Paint, dotted: bool) -> None:
    def rim(c: Canvas) -> None:
        out_x, out_z = c.side - DECK_X, np.abs(c.z) - DECK_Z
        out = np.maximum(out_x, out_z)
        if dotted:
            along = np.where(out_x > out_z, cell(c.z + REPEAT_Z / 2, REPEAT_Z), cell(c.x, REPEAT_X))
            c.fill(p.CREAM, oval(along, out, (0, 0.034), 0.018) & (c.y > 0))
        else:
            c.fill(p.CREAM, stripes(c.x + c.z - c.y, 0.16, 0.24) & (c.y > -0.002))
        c.fill(p.LINE, (out_x < 0.007) & (out_z < 0.013))

    def planks(c: Canvas) -> None:
        c.light(c.y < -0.06)
        c.fill(p.LINE, band(c.y, -0.098, 0.003))
        c.fill(p.INK, c.y < -0.13)

    def fender(c: Canvas) -> None:
        c.fill(p.ROPE, np.abs(c.z) > 0.082)
        c.fill(p.CREAM, oval(c.z, c.y, (0, 0.02), 0.018) if dotted else band(c.z + c.y * 0.7, 0.012, 0.014))

    # The lip overlaps the deck's edge, so no water shows through the joint.
    lip = [rounded(DECK_X - inset, DECK_Z - inset, 0.004, y, 2) for inset, y in ((0, 0.012), (0.004, -0.002))]
    # There are eighteen of these, and long thin triangles are the dearest that a software renderer draws.
    top = np.array([_ring(0, -0.04), _ring(0.002, 0.012), *lip])
    # One strip a side: the whole rim in one strip would be too long for the texture to stay crisp.
    for side in range(4):
        m.add(grid(top[:, 3 * side : 3 * side + 4]), colour, detail=rim, node=node, ink=0)
    rings = [_ring(0.026, -0.15), _ring(0.008, -0.04)]
    m.add(grid(np.array(rings)), p.TIMBER, detail=planks, node=node, ink=0, density=0.3)
    # Only the outer wall is outlined: a hull round the lip would stand above the deck.
    wall = [
        # The deck hides the middle of its floor, which a software renderer would fill all the same.
        _ring(0.07, -0.16),
        _ring(0.008, -0.16),
        _ring(-0.011, -0.04),
        _ring(-0.011, 0.012),
    ]
    m.add(grid(np.array(wall)), p.LINE, node=node, ink=0, density=0.01, hollow=True)

    profile = [(0, -0.094), (0.033, -0.072), (0.033, 0.072), (0, 0.094)]
    cushion = barrel(profile, 5).turned(ry=90).at(0.25, -0.07, HALF_Z + 0.012)
    m.add(cushion, colour, detail=fender, node=node, ink=0.009, light=(0, 1, 0.5)).again(cushion.at(x=-0.5))

    _lashings(m, node)


def _lashings(m: Model, node: str) -> None:
    def cords(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.BRASS, stripes(c.v * 5 + c.side * 45, 1, 0.3))
        c.fill(p.LINE, (c.side < 0.002) | (c.side > 0.023) | (c.v < 0.04) | (c.v > 0.96))

    def lashing(edge: float, reach: float) -> Shape:
        """Two cords over the rim, sagging to meet the neighbour's halfway across the water."""
        path = [(0.0145, edge - 0.04), (0.0145, edge), (-0.008, edge + 0.026), (-0.022, reach + 0.003)]
        return grid(np.array([[(x, y, z) for x in (0.03, -0.03)] for y, z in path]))

    ahead, abeam = lashing(HALF_Z, REACH_Z), lashing(HALF_X, REACH_X)
    ropes = m.add(ahead, p.ROPE, detail=cords, node=node, ink=0, density=1.5)
    ropes.again(ahead.turned(ry=180))
    for turn in (90, -90):
        for z in (-2 * REPEAT_Z, 2 * REPEAT_Z):
            ropes.again(abeam.turned(ry=turn).at(z=z))
