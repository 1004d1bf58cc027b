"""Paints, cheap shapes and marks that the voyage's props share."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, oval
from ..kit.model import Part
from ..kit.shapes import Shape, grid
from ..kit.space import Array, Rows, Vec

# The voyage's cameras stand further off than the battle's, where the usual outline is under a pixel wide.
BOLD = 0.022
FINE = 0.015
# Lights a box's top and front and leaves its flanks in shadow, so that its corners read.
BOX_LIGHT = (0, 0.7, 0.7)
# For a level camera, which would see almost no shadow from a light in front.
HIGH_LIGHT = (0, 0.88, 0.48)

PALE_WOOD = p.Paint(0xD09C5E, 0x96684E, 0xE9C088)
NACRE = p.Paint(0xF8EEE6, 0xCDBFE4, 0xFFFFFF)
BLUSH = p.Paint(0xF9C6C0, 0xD590A8, 0xFFF0E6)


def tiers(rings: Rows) -> Shape:
    """A square-cornered solid from (half width, half depth, height), listed from the bottom up."""
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)]
    return grid(np.array([[(sx * x, y, sz * z) for sx, sz in corners] for x, z, y in rings], float))


def slab(x: float, y: float, z: float) -> Shape:
    """A box of these half sizes, for a quarter of the triangles of a bevelled one."""
    return tiers([(0, 0, -y), (x, z, -y), (x, z, y), (0, 0, y)])


def tray(x: float, z: float, depth: float) -> Shape:
    """The sides and bottom that hang under a `deck` of these half sizes."""
    return tiers([(0, 0, -depth), (x, z, -depth), (x, z, 0)])


def deck(half_x: float, half_z: float) -> Shape:
    """An upward face. The cap of a solid is unwrapped round its middle, which would blur a picture."""
    return grid(np.array([[(x, 0, z) for x in (-half_x, half_x)] for z in (half_z, -half_z)], float))


def disc(radius: float, sides: int) -> Shape:
    """A round `deck`, with the corners of a lathe of an even number of `sides`."""
    angles = np.linspace(0, np.pi, sides // 2 + 1)
    return grid(radius * np.array([[(way * np.sin(a), 0, np.cos(a)) for way in (-1, 1)] for a in angles]))


def all_round(part: Part, count: int = 4) -> None:
    """Repeat a part evenly about the Y axis."""
    for index in range(1, count):
        part.again(part.shape.turned(ry=360 * index / count))


def along_wall(c: Canvas) -> Array:
    """The distance from the middle of whichever wall of a square box a texel is on."""
    return np.where(c.side > np.abs(c.z), c.z, c.x)


def rivet(c: Canvas, a: Array, b: Array, centre: Vec, radius: float, paint: p.Paint = p.GILT) -> None:
    """A rivet head ringed in ink, so that it shows on metal of its own colour."""
    c.fill(p.LINE, oval(a, b, centre, radius * 1.35))
    c.fill(paint, oval(a, b, centre, radius))
    c.glint(oval(a, b, (centre[0], centre[1] + radius * 0.3), radius * 0.5))


def signal_flag(c: Canvas, across: Array, up: Array, design: int, where: Array | bool = True) -> None:
    """One of four flags, filling -1 to 1 of `across` and `up`."""
    cloth = (np.abs(across) < 1) & (np.abs(up) < 1) & where
    ground, charge, mask = [
        (p.CREAM, p.VERMILION, across * up > 0),
        (p.SAFFRON, p.VERMILION, up > across),
        (p.COBALT, p.CREAM, np.maximum(np.abs(across), np.abs(up)) < 0.45),
        (p.CREAM, p.VERMILION, np.abs(across) + np.abs(up) < 0.9),
    ][design]
    c.fill(ground, cloth)
    c.fill(charge, cloth & mask)
