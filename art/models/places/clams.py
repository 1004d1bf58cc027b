"""A hold's clams and their pearl. A clam sits on its hinge, so no lid hides the pearl from any side."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import ball, grid
from .parts import BLUSH, FINE, NACRE

# Odd, so that the teeth of one valve fall between those of the same valve turned round.
FOLDS = 11
MANTLE = p.Paint(0x9A549C, 0x63407F, 0xE690B4)


def shut() -> Model:
    return _clam(gape=0, hinge=0)


def opened() -> Model:
    """A pearl rests in it with its centre 0.26 up."""
    return _clam(gape=64, hinge=0.09)


def _clam(gape: float, hinge: float) -> Model:
    turn = np.radians(np.linspace(-128, 128, FOLDS + 1))
    teeth = np.resize((0.028, -0.028), FOLDS + 1)
    teeth[[0, -1]] = 0
    lip = np.stack([0.4 * np.sin(turn), 0.19 + 0.25 * np.cos(turn), teeth], -1)
    bulge = np.outer(np.sin(np.linspace(0, np.pi, FOLDS + 1)) ** 0.6, (0, 0, 1))
    smooth = lip * (1, 1, 0)
    outside = grid(np.array([lip * 0, smooth * 0.4 + bulge * 0.19, smooth * 0.8 + bulge * 0.16, lip]))

    def ribs(c: Canvas) -> None:
        scallop = 0.05 * np.cos(cell(c.u * FOLDS - 0.5, 1) * np.pi)
        c.light(c.v > 0)
        c.shade(stripes(c.u * FOLDS, 1, 0.2) | (c.v < 0.42 + scallop))
        c.fill(p.CORAL, band(c.v - scallop, 0.6, 0.035))
        c.fill(p.VIOLET, c.v - scallop > 0.8)
        c.fill(p.LINE, (c.v > 0.965) | (np.abs(c.u - 0.5) > 0.49))

    def lining(c: Canvas) -> None:
        scallop = 0.07 * np.cos(cell(c.u * FOLDS - 0.5, 1) * np.pi)
        c.light(c.v > 0)
        # Dark where the pearl will lie, to set it off.
        c.fill(MANTLE, c.v + scallop > 0.3)
        c.shade(stripes(c.u * FOLDS, 1, 0.16) | (c.v + scallop > 0.62))
        c.fill(p.LINE, c.v < 0.035)

    m = Model(texture_size=192)
    # The lining is too near the shell for a hull of its own, so the lips are inked by the brush.
    pieces = [(outside, p.CREAM, ribs, FINE), (grid(np.array([lip, lip * 0])), BLUSH, lining, 0)]
    for shape, paint, detail, ink in pieces[: 2 if gape else 1]:
        placed = shape.turned(rx=gape).at(y=hinge)
        m.add(placed, paint, detail=detail, ink=ink).again(placed.turned(ry=180))
    return m


def pearl() -> Model:
    def lustre(c: Canvas) -> None:
        height = c.y - 0.25 * c.x
        c.light(c.v > 0)
        c.shade(height < -0.01)
        c.fill(p.plain(0xF9DDE0), band(height, 0.005, 0.025))
        # Light thrown back from below is what makes it a pearl and not a snowball.
        c.fill(p.plain(0xC8F0EE), height < -0.095)
        c.fill(p.plain(0xFFFFFF), oval(c.x, c.y, (-0.04, 0.085), 0.04, 0.03))

    m = Model(texture_size=128)
    m.add(ball(0.15, sides=12, rings=6), NACRE, detail=lustre, ink=0.012)
    return m
