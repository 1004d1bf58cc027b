"""Bollard's porthole eye, and the shuttered slot that passes for a mouth."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import Model
from ..kit.shapes import Shape, barrel
from . import expressions as e

SEAM = p.Paint(0x8F4630, 0x66323A, 0x8F4630)
LID = p.plain(0xB85C3C)
GLASS = 0.132


def add_porthole(m: Model) -> None:
    def set_in(shape: Shape) -> Shape:
        # Tipped up to meet the high camera.
        return shape.turned(rx=-18).at(0, 0.6, 0.15)

    def frame(c: Canvas) -> None:
        c.light(c.y > -0.11)
        c.glint(band(np.hypot(c.x, c.y), 0.168, 0.005) & (c.y > 0.07) & (c.z > 0.07))
        c.fill(p.LINE, (c.z > 0.07) & (np.hypot(c.x, c.y) < GLASS + 0.006))
        spoke = cell(np.degrees(np.arctan2(c.x, c.y)), 36)
        c.fill(SEAM, (c.z > 0.08) & oval(spoke, np.hypot(c.x, c.y), (0, 0.153), 3.4, 0.009))

    collar = [(0.168, -0.04), (0.18, 0.06), (0.17, 0.09), (GLASS - 0.008, 0.094)]
    m.add(set_in(barrel(collar, 24)), p.GILT, "bell", frame)
    # It bulges, so that the pupil still shows when he is turned down the row.
    lens = set_in(barrel([(GLASS, 0.088), (0.088, 0.138), (0, 0.162)], 16))
    m.add(lens, p.GLOW, "bell", _eye, ink=0, density=1.1)
    e.add_plates(m, lens, np.s_[:, :], p.GLOW, _eye, 1.1)


def _eye(c: Canvas, mood: str = e.CALM) -> None:
    x, y = c.x / GLASS, c.y / GLASS
    c.fill(p.plain(0xA5E5CC), ~oval(x, y, (0, 0.08), 0.86))
    if mood == "beaten":
        # He has sprung a leak.
        level = y + 0.1 - 0.07 * np.sin(x * 8)
        c.fill(p.WHITE, level < 0.07)
        c.fill(p.plain(0x5B93E0), level < 0)
        c.fill(p.LINE, e.shut_eye(x / 0.72, y / 0.72, mood, 0.19))
    elif mood == "glad":
        c.fill(p.plain(0xFFE59A), oval(x, y, (0, 0.08), 0.86))
        c.fill(p.LINE, e.shut_eye(x / 0.8, y / 0.8, mood, 0.2))
    elif mood == "hurt":
        c.fill(p.plain(0xFF9B72), ~oval(x, y, (0, 0), 0.7))
        c.fill(p.LINE, oval(x, y, (0, 0), 0.17))
        bearing = cell(np.degrees(np.arctan2(x, y)) + 30 * np.abs(cell(np.hypot(x, y), 0.4)), 60)
        c.fill(p.LINE, (np.abs(bearing) < 11 * (np.hypot(x, y) - 0.35)))
    else:
        iris = 0.42 if mood == "fierce" else 0.56
        for share, paint in ((1, p.LINE), (0.88, p.plain(p.VERDIGRIS.lit)), (0.58, p.LINE)):
            c.fill(paint, oval(x, y, (0, -0.05), iris * share))
        c.fill(p.WHITE, oval(x, y, (-0.36 * iris, 0.1), 0.26 * iris))
        top, frown, bottom = {
            "blink": (-0.25, 0.15, -0.25),
            "keen": (0.1, 0.6, -0.66),
            "fierce": (0.08, 0.95, -2),
        }.get(mood, (0.5, 0.42, -2))
        for lid in (y - top - frown * np.abs(x), bottom - y):
            c.fill(p.LINE, lid > 0)
            c.fill(LID, lid > 0.12)
    c.fill(p.LINE, np.hypot(x, y) > 0.96)


def mouth(c: Canvas, mood: str) -> None:
    x = np.radians(c.angle) * 0.27
    curve, gape, wide = {
        "keen": (-0.014, 0.021, 0.115),
        "fierce": (-0.016, 0.03, 0.095),
        "hurt": (-0.004, 0.034, 0.012),
        "beaten": (-0.03, 0.004, 0.085),
        "glad": (0.034, 0.028, 0.125),
    }.get(mood, (0.014, 0.014, 0.1))
    slot = [(-wide, 0.362 + curve / 2), (0, 0.362 - curve / 2), (wide, 0.362 + curve / 2)]
    c.fill(p.LINE, stroke(x, c.y, slot, gape + 0.008))
    teeth = stroke(x, c.y, slot, gape) & ~stripes(x, 0.042, 0.2)
    if mood == "hurt":
        c.fill(p.EMBER, oval(x, c.y, (0, 0.345), 0.026, 0.016))
    elif mood == "fierce":
        c.fill(p.FLAME, teeth)
    elif mood != "beaten":
        c.fill(p.GLOW, teeth & ~band(c.y, 0.362, 0.003 * (mood == "keen")))
