"""The fan of feathers that ends each of Egret's wings, and the sabre that the right one shuts into."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed
from ..kit.canvas import Canvas, band, cell, stripes
from ..kit.clips import move
from ..kit.model import Detail, Model
from ..kit.shapes import Shape, barrel, blade, sweep

PLUMAGE = p.Paint(0xFFFAEA, 0xA9B6DA, 0xFFFFFF)
# Shares of a feather's length, and of its width there.
VANE = ((0, 0.35), (0.34, 0.85), (0.62, 1), (0.82, 0.82), (0.94, 0.46), (1, 0))


def feather(length: float, half: float, curl: float = 0) -> Shape:
    """A flat plume along +Z, broad side to the flank; its tip rises by `curl`."""
    return sweep([(0, curl * at * at, length * at, half * wide) for at, wide in VANE], sides=4, flat=0.42)


def dipped(tip: p.Paint = p.INK, stripe: p.Paint = p.VERDIGRIS) -> Detail:
    def detail(c: Canvas) -> None:
        chevron = c.v + 0.45 * np.abs(cell(c.u - 0.25, 0.5))
        c.light(c.v > 0)
        c.shade(np.abs(c.u - 0.5) < 0.25)
        c.fill(stripe, chevron > 0.62)
        c.fill(tip, chevron > 0.75)

    return detail


def add(m: Model) -> None:
    _fan(Arm(m, "hand", "forearm_R"))
    _sabre(Arm(m, "sabre", "forearm_R"))


def _fan(arm: Arm) -> None:
    out = [(0, stowed(-0.06)), (0.15, slide(-0.05, 0.6, 0.3)), (0.5, slide(0.01, 1, 1.12)), (0.75, move())]
    arm.bone("fan", "", (0, 0, 0), out)
    for index, (droop, length) in enumerate(((-12, 0.25), (16, 0.29), (44, 0.27))):
        spread = [(0.35, move(10 - droop)), (0.75, move((droop - 10) * 0.7 - 5))]
        arm.bone(f"finger_{index}", "fan", (0, 0, -0.02), spread)
        shape = feather(length, 0.055, 0.03).turned(rx=droop).at(z=-0.02)
        arm.add(shape, PLUMAGE, f"finger_{index}", dipped(), twin="forearm_L")


def _sabre(arm: Arm) -> None:
    def vane(c: Canvas) -> None:
        edge = np.minimum(c.u, 1 - c.u)
        c.light(c.v > 0)
        c.fill(p.WHITE, edge < 0.19)
        c.fill(p.SLATE, (edge > 0.19) & (c.y < 0.5) & stripes(c.y + edge * 0.4, 0.07, 0.16))
        c.fill(p.GILT, (edge > 0.37) & (c.y < 0.52))

    def bell(c: Canvas) -> None:
        c.fill(p.BRASS, stripes(c.u, 1 / 12, 0.22) & band(c.z, 0.03, 0.018))

    out = [(0, stowed(-0.06)), (0.14, slide(-0.03, 0.5, 0.5)), (0.34, slide(0.01, 1.15, 1.15)), (0.6, move())]
    arm.bone("hilt", "", (0, 0, 0), out)
    drawn = [(0.15, move(-20, size=0.3)), (0.45, move(-30, size=0.6)), (0.76, slide(0, 1, 1.2))]
    arm.bone("blade", "hilt", (0, 0, 0.03), drawn)
    # One long flight feather, its quill for a spine, with three shorter ones shut along it.
    stations = [(0.03, -0.02, 0.03), (0.16, -0.012, 0.07), (0.3, -0.008, 0.088), (0.42, -0.012, 0.078)]
    stations += [(0.52, -0.022, 0.048), (0.59, -0.036, 0.005), (0.64, -0.052, -0.052)]
    arm.add(blade(stations, 0.014).turned(rx=90), p.STEEL, "blade", vane)
    for index, (droop, length, fanned) in enumerate(((13, 0.28, -85), (25, 0.22, 5), (42, 0.17, 35))):
        spread = [(0.08, move(-droop)), (0.38, move(fanned, size=1.45)), (0.5, move(fanned, size=1.45))]
        arm.bone(f"quill_{index}", "hilt", (0, -0.01, 0.02), [*spread, (0.74, move(-6))])
        shape = feather(length, 0.038).scaled(x=1.3 + 0.3 * index).turned(rx=droop).at(0, -0.01, 0.02)
        arm.add(shape, PLUMAGE, f"quill_{index}", dipped(), ink=0.008)
    guard = [(0, -0.005), (0.08, -0.015), (0.082, 0.005), (0.062, 0.042), (0, 0.066)]
    arm.add(barrel(guard, 12), p.GILT, "hilt", bell, gloss=16)
