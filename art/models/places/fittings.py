"""A wreck's brasswork."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval
from ..kit.model import Model
from ..kit.shapes import barrel, grid, lathe, sweep
from ..objects.parts import bore, plate
from .parts import BOLD, FINE, rivet

INNER, OUTER, HALF_DEPTH = 1.2, 1.45, 0.125
SIDES = 32


def porthole() -> Model:
    """The outline is shaped here and the brass set inside it, so that no ink narrows the opening."""

    def section(inset: float) -> list[tuple[float, float]]:
        # The flats, not the corners, come nearest the middle.
        near, far, z = INNER / np.cos(np.pi / SIDES) + inset, OUTER - inset, HALF_DEPTH - inset
        half = [(far, z - 0.03), (far - 0.03, z), (near + 0.03, z), (near, z - 0.03)]
        return [*half, *((r, -depth) for r, depth in reversed(half)), half[0]]

    def brass(c: Canvas) -> None:
        r, turn = bore(c), np.arctan2(c.side, c.y)
        face = np.abs(c.z) > HALF_DEPTH - BOLD - 0.001
        c.light(face)
        c.glint(~face & (np.abs(c.z) > 0.07))
        c.glint(face & (band(turn + r * 0.4, 1.31, 0.05) | band(turn + r * 0.4, 2.88, 0.025)))
        c.fill(p.VERDIGRIS, face & (r < 1.27 + 0.035 * np.sin(turn * 9) * np.sin(turn * 4)) & (c.y < 0.4))
        rivet(c, cell(turn - np.pi / 16, np.pi / 8) * r, r, (0, 1.328), 0.04)

    m = Model(texture_size=384, light=(0, 1, 0))
    ring = barrel(section(BOLD), SIDES).points
    # In quarters, since one strip would be too long for the texture to stay crisp.
    for start in (0, SIDES // 4):
        m.add(grid(ring[:, start : start + SIDES // 4 + 1]), p.GILT, detail=brass, mirror=True, ink=0)
    near = section(0)[3][0]
    square = [
        (OUTER, -HALF_DEPTH),
        (OUTER, HALF_DEPTH),
        (near, HALF_DEPTH),
        (near, -HALF_DEPTH),
    ]
    m.add(barrel([*square, square[0]], SIDES), p.LINE, ink=0, density=0.01, hollow=True)
    return m


def lantern() -> Model:
    def panes(c: Canvas) -> None:
        glass, across = band(c.y, -0.115, 0.115), cell(c.angle - 30, 60)
        c.fill(p.EMBER, glass)
        c.fill(p.FLAME, oval(across, c.y, (0, -0.115), 30, 0.11) & glass)
        c.fill(p.WHITE, oval(across, c.y, (0, -0.125), 13, 0.065))
        c.fill(p.BRASS, glass & (np.abs(across) > 26))
        c.fill(p.VERDIGRIS, c.y > 0.012)

    def bolted(c: Canvas) -> None:
        c.fill(p.GILT, oval(c.x, np.abs(c.y), (0, 0.13), 0.018))

    m = Model(texture_size=192)
    body = [(0, -0.3), (0.105, -0.265), (0.09, -0.23), (0.125, 0), (0.145, 0), (0.04, 0.09), (0, 0.17)]
    m.add(lathe(body, 6).at(z=0.255), p.GILT, detail=panes, ink=FINE)
    arm = [(0, 0, 0.02, 0.024), (0, 0.2, 0.09, 0.022), (0, 0.24, 0.21, 0.02), (0, 0.13, 0.26, 0.016)]
    m.add(sweep(arm, sides=4), p.BRASS, ink=0.012, density=0.4)
    back = plate([(0, -0.2), (0.075, 0), (0, 0.2), (-0.075, 0)], 0.014).at(z=0.014)
    m.add(back, p.VERDIGRIS, detail=bolted, ink=0.012)
    return m
