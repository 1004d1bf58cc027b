"""The Shoal's face. Every feature is a fish: white ones for eyes, and gold ones for brows and lips."""

from dataclasses import replace

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval
from ..kit.model import Model
from ..kit.shapes import lathe
from ..kit.space import Array, Rows, Vec, spline
from . import faces
from .sardines_fish import DEEP, TIN, throng

HEAD, RADIUS = (0, 0.7, 0.16), 0.245
_TURN = np.linspace(0, np.pi, 13)
SKULL = np.stack([np.sin(_TURN), -np.cos(_TURN)], -1) * RADIUS
GOLD = p.plain(0xF2B134)
# From nose to tail: how far along a fish, and how deep it is there.
OUTLINE = np.array([(0, 0.12), (0.08, 0.62), (0.22, 0.95), (0.4, 1), (0.6, 0.72), (0.78, 0.3), (1, 0.95)])


def add(m: Model) -> None:
    def crowded(c: Canvas) -> None:
        throng(c, -np.radians(c.round) * RADIUS, c.v * np.pi * RADIUS)
        c.light(c.round < 70)

    faces.add_bones(m, "head", HEAD)
    m.add(lathe(SKULL, 18).at(*HEAD), DEEP, "head", crowded, density=0.8)
    face = faces.Face(m, faces.skin(SKULL, HEAD), pen=0.006, lift=0.014, density=1.25)
    for side in (1, -1):
        _eye(face, side)
    _mouths(face)


def _fish(
    f: faces.Face, bone: str, path: Rows, half: float, paint: p.Paint, side: int = 1, pupil: Vec | None = None
) -> None:
    """A fish bent along `path`, nose first. `pupil` is (across, up, radius), for one that plays an eye."""
    line = spline(np.multiply(path, (side, 1)), 51)
    nodes = line[np.round(OUTLINE[:, 0] * 50).astype(int)]

    def marked(c: Canvas) -> None:
        if pupil is None:
            c.fill(p.WHITE, oval(c.x, c.y, line[8], half * 0.52))
            c.fill(p.LINE, oval(c.x, c.y, line[8], half * 0.3) | band(c.u, 0.33, 0.012))
        else:
            c.fill(p.plain(0x8FC4F0), c.u > 0.72)
            c.fill(p.LINE, oval(c.x, c.y, pupil, pupil[2]))
            c.fill(p.WHITE, oval(c.x, c.y, np.add(pupil[:2], pupil[2] * 0.35), pupil[2] * 0.3))

    f.patch(bone, *faces.edges(np.hstack([nodes, OUTLINE[:, 1:] * half])), paint, marked)


def _eye(f: faces.Face, side: int) -> None:
    def eye(bone: str, slant: float, half: float, pupil: float) -> None:
        path = [(0.018, 0.035 - slant), (0.125, 0.04), (0.235, 0.05 + slant)]
        _fish(f, bone, path, half, p.WHITE, side, (side * 0.092 - 0.01, 0.034 - slant / 3, pupil))

    def brow(bone: str, inner: float, outer: float) -> None:
        _fish(f, bone, [(0.016, inner), (0.1, (inner + outer) / 2 + 0.012), (0.19, outer)], 0.025, GOLD, side)

    eye("awake", 0, 0.062, 0.034)
    brow("calm", 0.135, 0.135)
    eye("glare", 0.03, 0.046, 0.024)
    brow("glare", 0.065, 0.15)
    eye("hurt", -0.015, 0.07, 0.013)
    brow("hurt", 0.17, 0.115)
    for bone, arch in (("blink", -0.025), ("gloat", 0.045)):
        _fish(f, bone, [(0.025, 0.035), (0.11, 0.035 + arch), (0.21, 0.035)], 0.026, TIN, side)
    for way, lift in ((1, 0.014), (-1, 0.018)):
        crossed = [(0.04, 0.05 + 0.06 * way), (0.105, 0.05), (0.17, 0.05 - 0.06 * way)]
        _fish(replace(f, lift=lift), "beaten", crossed, 0.022, TIN, side)


def _mouths(f: faces.Face) -> None:
    def gullet(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.WHITE, below + 1.4 * np.abs(cell(c.x, 0.045)) < 0.05)

    lips = replace(f, lift=0.02)
    # Half width, and the heights of the corners and of each lip's middle.
    shapes = {
        "calm": (0.135, -0.1, -0.062, -0.122),
        "snarl": (0.15, -0.115, -0.055, -0.135),
        "roar": (0.14, -0.105, -0.042, -0.175),
        "hurt": (0.095, -0.115, -0.06, -0.155),
        "gloat": (0.16, -0.045, -0.07, -0.16),
    }
    for bone, (wide, corner, upper, lower) in shapes.items():
        top = [(-wide, corner + 0.01), (0, upper), (wide, corner + 0.01)]
        if bone != "calm":
            f.mouth(bone, top, [(0, lower)], p.LINE, gullet)
        _fish(lips, bone, top, 0.024, GOLD)
        _fish(lips, bone, [(wide, corner - 0.022), (0, lower), (-wide, corner - 0.022)], 0.024, GOLD)
    _fish(lips, "beaten", [(-0.12, -0.125), (0, -0.08), (0.12, -0.13)], 0.024, GOLD)
