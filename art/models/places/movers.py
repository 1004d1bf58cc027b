"""What a navi pushes or rides on an island. Each fills its cells exactly, so that the eye can trust it."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import barrel, grid, lathe, sweep
from ..kit.space import Array
from ..objects.parts import IRON, anchor_mark, plate
from .parts import BOLD, BOX_LIGHT, FINE, PALE_WOOD, all_round, along_wall, deck, rivet, tiers, tray


def block() -> Model:
    """A canvas bale in a timber frame, which leaves room for its handles inside the cube."""

    def cloth(c: Canvas) -> None:
        c.shade(c.y > 0.84)
        c.fill(p.VERMILION, _hand(c.side - 0.215, c.y - 0.52))
        c.fill(p.INK, oval(c.side, c.y, (0.22, 0.33), 0.048))

    def lid(c: Canvas) -> None:
        out, along = np.maximum(c.side, np.abs(c.z)), np.minimum(c.side, np.abs(c.z))
        c.fill(PALE_WOOD, stripes(c.x, 0.4))
        c.fill(p.TIMBER, stripes(c.x - 0.1, 0.2, 0.08) | band(out, 0.4, 0.01))
        c.fill(p.WOOD, out > 0.41)
        c.fill(p.CREAM, (out > 0.23) & (out + along < 0.37) | band(out, 0.16, 0.08) & (along < 0.045))
        c.fill(p.GILT, (out > 0.39) & (along > 0.32))
        c.fill(p.LINE, out > 0.488)

    def rail(c: Canvas) -> None:
        c.fill(p.GILT, np.abs(along_wall(c)) > 0.32)

    m = Model(texture_size=256, light=BOX_LIGHT)
    wall = grid(np.array([[(x, y, 0.43) for x in (-0.44, 0.44)] for y in (0.08, 0.92)]))
    for turn in (0, 90):
        side = wall.turned(ry=turn)
        m.add(side, p.CANVAS, detail=cloth, ink=0, light=(0, 0, 1 - turn)).again(side.turned(ry=180))
    m.add(deck(0.5, 0.5).at(y=1), p.WOOD, detail=lid, ink=0)
    frame = tiers([(0, 0, 0), (0.5, 0.5, 0), (0.5, 0.5, 0.09), (0, 0, 0.09)])
    for shape in (frame, tray(0.5, 0.5, 0.09).at(y=1)):
        m.add(shape, p.WOOD, detail=rail, ink=BOLD, density=0.3)
    post = tiers([(0.04, 0.04, 0.09), (0.04, 0.04, 0.91)])
    for corner in (post.at(0.455, 0, 0.455), post.at(0.455, 0, -0.455)):
        m.add(corner, p.TIMBER, mirror=True, ink=FINE, density=0.2)
    loop = [(-0.22, 0.33, 0.43), (-0.13, 0.21, 0.472), (0.13, 0.21, 0.472), (0.22, 0.33, 0.43)]
    handle = sweep([(*point, 0.024) for point in loop], 6, 4, across=(0, 0, 1))
    all_round(m.add(handle, p.ROPE, detail=twisted(7), ink=FINE))
    return m


def _hand(across: Array, up: Array) -> Array:
    """A right hand's print, about the middle of its palm."""
    digits = [(-0.14, 0.07), (-0.08, 0.22), (0, 0.26), (0.075, 0.23), (0.135, 0.15)]
    roots = [(-0.04, -0.05), (-0.05, 0.04), (0, 0.04), (0.045, 0.04), (0.07, -0.01)]
    fingers = [stroke(across, up, line, 0.027) for line in zip(roots, digits, strict=True)]
    return np.asarray(oval(across, up, (0.005, -0.01), 0.098, 0.11) | np.any(fingers, 0))


def ferry() -> Model:
    def planks(c: Canvas) -> None:
        out, along = np.maximum(c.side, np.abs(c.z)), np.minimum(c.side, np.abs(c.z))
        c.fill(PALE_WOOD, stripes(c.z - 0.14, 0.56))
        butts = stripes(c.x + 0.45 * np.floor(c.z / 0.28), 1.3, 0.016)
        c.fill(p.TIMBER, stripes(c.z, 0.28, 0.08) | butts)
        # A compass rose, since the ferry may set off in any direction.
        c.fill(p.CREAM, band(c.radius, 0.38, 0.03))
        rose = out + 3 * along < 0.62
        c.fill(p.CREAM, rose)
        c.fill(p.VERMILION, rose & (c.x * c.z * (c.side - np.abs(c.z)) > 0))
        c.fill(p.VERDIGRIS, out > 0.84)
        c.fill(p.CREAM, band(out, 0.92, 0.025) & stripes(along, 0.28))
        c.fill(p.GILT, (out > 0.84) & (along > 0.72))
        c.fill(p.LINE, band(out, 0.84, 0.011) | (out > 0.988) | oval(out, along, (0.915, 0.915), 0.03))

    def edge(c: Canvas) -> None:
        c.fill(p.GILT, np.abs(along_wall(c)) > 0.72)

    def hoops(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.z, 0.44))

    m = Model(texture_size=256, light=BOX_LIGHT)
    m.add(deck(1, 1), p.WOOD, detail=planks, ink=0)
    m.add(tray(1, 1, 0.07), p.VERDIGRIS, detail=edge, ink=BOLD, density=0.25)
    half = [(0.11, 0.42), (0.07, 0.53), (0, 0.56)]
    buoy = barrel([*((r, -z) for r, z in reversed(half)), *half], 6).turned(ry=90).at(0, -0.19, 0.9)
    all_round(m.add(buoy, p.CREAM, detail=hoops, ink=BOLD, density=0.6))
    all_round(m.add(lathe([(0, -0.3), (0.045, -0.26), (0.07, -0.07)], 4).at(0.82, 0, 0.82), IRON, ink=FINE))
    vanes = [(0.04, -50), (0.21, -20), (0.21, 20)]
    angles = [(r, np.radians(a + turn)) for turn in range(45, 360, 90) for r, a in vanes]
    screw = plate([(r * np.cos(a), r * np.sin(a)) for r, a in angles], 0, 0.02).turned(rx=-90)
    all_round(m.add(screw.at(0.81, -0.27, 0.81), p.SAFFRON, ink=FINE, light=TOP_LIGHT, density=0.2))
    return m


def lift() -> Model:
    def top(c: Canvas) -> None:
        out = np.maximum(c.side, np.abs(c.z))
        c.fill(p.CREAM, anchor_mark(c.x, -c.z, 0.27))
        # An anchor chain: open links, joined by links seen edge on.
        along = np.minimum(c.side, np.abs(c.z))
        link = cell(along, 0.21)
        c.fill(p.GILT, out > 0.35)
        c.fill(p.INK, oval(link, out, (0, 0.42), 0.08, 0.05))
        c.fill(p.GILT, oval(link, out, (0, 0.42), 0.045, 0.02))
        c.fill(p.INK, band(out, 0.42, 0.016) & (np.abs(link) > 0.05) & (along < 0.42))
        c.fill(p.LINE, band(out, 0.345, 0.009) | (out > 0.49))

    def sides(c: Canvas) -> None:
        along = along_wall(c)
        c.light(np.abs(c.z) > c.side)
        c.fill(
            p.CREAM,
            band(c.y + np.abs(cell(along, 0.26)) * 0.9, -0.075, 0.03) & (np.abs(cell(along, 0.26)) < 0.1),
        )
        c.fill(p.GILT, (c.y > -0.04) | (np.abs(along) > 0.39))
        rivet(c, np.abs(along), c.y, (0.445, -0.11), 0.018)
        c.fill(p.BRASS, c.y < -0.2)

    m = Model(texture_size=256, light=BOX_LIGHT)
    m.add(deck(0.5, 0.5), p.VERDIGRIS, detail=top, ink=0, density=1.8)
    rings = [(0, 0, -0.25), (0.46, 0.46, -0.25), (0.5, 0.5, -0.2), (0.5, 0.5, 0)]
    m.add(tiers(rings), p.VERDIGRIS, detail=sides, ink=BOLD)
    return m
