"""The customs house, and the paper that it can no longer hold."""

from collections.abc import Iterable

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import Shape, ball, barrel, box, grid, lathe, rounded
from ..objects.parts import STONE, bore, plate, rod
from .stagecraft import between, several

BRICK = p.Paint(0xD9694A, 0xB4514A, 0xFF9B72)
MORTAR = p.Paint(0xB9523F, 0x8E3F44, 0xB9523F)
PAPER = p.Paint(0xFFFDF4, 0xE4E0DC, 0xFFFFFF)
HALL, EAVES, CLOCK, HOIST = (0, 0.66, -0.2), (0, 0.81, -0.2), (0, 0.965, 0.1), (0, 1.06, -0.45)
SUNNY = (0.1, 0.65, 0.75)


def add(m: Model) -> None:
    m.rig.bone("house", "body", (0, 0.46, -0.14))
    m.rig.bone("roof", "house", EAVES)
    m.rig.bone("clock", "house", CLOCK)
    m.rig.bone("minutes", "clock", CLOCK)
    m.rig.bone("flag", "house", HOIST)
    m.rig.bone("fly", "flag", (0, HOIST[1], HOIST[2] - 0.2))
    m.rig.bone("litter", "house", HALL)
    for part in (_hall, _portico, _clock, _flag, _roofs, _backlog):
        part(m)


def form() -> Shape:
    sheet = plate([(-0.062, -0.08), (0.062, -0.08), (0.062, 0.08), (-0.062, 0.08)], 0.004)
    return sheet.bent(lambda x, y, z: (0, 0, 3 * x * y))


def add_forms(m: Model, sheets: Iterable[Shape], bone: str, node: str = "BODY") -> None:
    def filled_in(c: Canvas) -> None:
        c.light(c.u >= 0)
        c.fill(p.SLATE, stripes(c.y - 0.05, 0.03, 0.3) & (c.side < 0.04) & band(c.y, 0.02, 0.04))
        c.fill(p.FIRE, oval(c.x, c.y, (0.018, -0.045), 0.02))

    several(m, sheets, PAPER, bone, filled_in, node=node, ink=0.008, density=0.7)


def _hall(m: Model) -> None:
    def facade(c: Canvas) -> None:
        flank = c.side > 0.205
        along = np.where(flank, c.z, c.x)
        c.fill(MORTAR, stripes(c.y, 0.04, 0.2))
        c.fill(p.CREAM, (c.side > 0.185 - 0.02 * stripes(c.y, 0.08)) & (np.abs(c.z) > 0.178) | (c.y > 0.115))
        across = np.abs(np.abs(along) - np.where(flank, 0.08, 0))
        arch = np.hypot(across, np.maximum(c.y - 0.015, 0))
        c.fill(p.CREAM, (arch < 0.062) & (c.y > -0.115))
        c.fill(p.LINE, (arch < 0.048) & (c.y > -0.095))
        c.fill(p.FLAME, flank & (arch < 0.038) & (c.y > -0.085) & (across > 0.005) & ~band(c.y, 0, 0.005))
        c.fill(p.plain(0x6E3040), (c.z > 0.195) & (arch > 0.062))

    m.add(box(0.215, 0.15, 0.2, 0.006).at(*HALL), BRICK, "house", facade, light=(0.8, 0.5, 0), density=0.85)
    steps = [(0.2, 0.25, 0.42), (0.25, 0.32, 0.46), (0.25, 0.32, 0.49), (0.23, 0.3, 0.49), (0.23, 0.3, 0.52)]
    plinth = grid(np.array([*(rounded(x, z, 0.01, y) for x, z, y in steps), rounded(0, 0, 0, 0.52)]))
    m.add(plinth.at(z=-0.12), STONE, "house", light=(0, 1, 0.3), density=0.3, ink=0.009)


def _portico(m: Model) -> None:
    def gable(c: Canvas) -> None:
        front = c.z > 0.094
        c.fill(p.VERDIGRIS, ~front & (c.y > 0.035))
        c.fill(p.LINE, front & band(c.y, 0.035, 0.005))
        c.fill(p.COBALT, front & (c.y > 0.055) & (c.y < 0.125 - 0.5 * c.side))

    column = lathe([(0.03, 0), (0.019, 0.03), (0.017, 0.2), (0.03, 0.23)], 6)
    columns = (column.at(x, 0.52, 0.14) for x in (-0.195, -0.065, 0.065, 0.195))
    several(m, columns, p.CREAM, "house", ink=0.006, density=0.4, light=(0.8, 0.3, 0.8))
    pediment = plate([(-0.235, 0), (0.235, 0), (0.235, 0.035), (0, 0.155), (-0.235, 0.035)], 0.095)
    m.add(pediment.at(0, 0.745, 0.085), p.CREAM, "house", gable, density=0.7, light=SUNNY)


def _clock(m: Model) -> None:
    def dial(c: Canvas) -> None:
        front, hours = c.z > 0.03, np.degrees(np.arctan2(c.x, c.y))
        c.fill(p.LINE, front & (bore(c) < 0.084))
        c.fill(p.WHITE, front & (bore(c) < 0.077))
        c.fill(p.LINE, front & band(bore(c), 0.065, 0.008) & stripes(hours, 30, 0.3))
        c.fill(p.LINE, front & band(c.y, 0, 0.008) & band(c.x, 0.018, 0.026))

    drum = barrel([(0, -0.05), (0.1, -0.04), (0.1, 0.04), (0, 0.04)], 14)
    m.add(drum.at(*CLOCK), p.GILT, "clock", dial, gloss=16)
    hand = plate([(-0.01, -0.012), (0.01, -0.012), (0, 0.072)], 0.003)
    m.add(hand.at(*CLOCK).at(z=0.046), p.LINE, "minutes", ink=0, density=0.1)


def _flag(m: Model) -> None:
    def ensign(c: Canvas) -> None:
        c.light(c.u >= 0)
        c.fill(p.SAFFRON, (c.x < 0.025) | (np.abs(c.x - 0.095) + np.abs(c.y) < 0.048))

    m.add(rod((0, 0.46, HOIST[2]), (0, 1.14, HOIST[2]), 0.012), p.CREAM, "house", ink=0.009, density=0.2)
    m.add(ball(0.024, sides=6, rings=3).at(0, 1.155, HOIST[2]), p.GILT, "house", ink=0.009, density=0.4)
    cloth = plate([(0, -0.07), (0.23, -0.07), (0.17, 0), (0.23, 0.07), (0, 0.07)], 0.005)
    flying = between("flag", HOIST, "fly", (0, HOIST[1], HOIST[2] - 0.2))
    m.add(cloth.turned(ry=90).at(*HOIST), p.COBALT, flying, ensign, ink=0.01, density=0.6)


def _roofs(m: Model) -> None:
    """First shut, then ajar, then riding on the paper."""

    def seams(c: Canvas) -> None:
        along = np.where(c.side > np.abs(c.z), c.z, c.x)
        c.fill(p.Paint(0x2F8A84, 0x22566A, 0x2F8A84), stripes(along, 0.06, 0.2))
        c.fill(p.CREAM, (c.y < 0.022) | (c.y > 0.118))

    slopes = [(0, 0), (0.24, 0), (0.24, 0.022), (0.1, 0.12), (0, 0.12)]
    roof = grid(np.array([rounded(half, half * 0.95, half / 30, y) for half, y in slopes]))
    dome = lathe([(0.078, 0.12), (0.08, 0.16), (0.05, 0.205), (0.012, 0.222), (0, 0.265)], 8)
    for phase, lift, tilt in ((1, 0, 0), (2, 0.03, 7), (3, 0.19, 20)):
        for shape, paint, detail in ((roof, p.VERDIGRIS, seams), (dome, p.GILT, None)):
            placed = shape.turned(rx=-tilt / 2, rz=tilt).at(*EAVES).at(y=lift)
            m.add(placed, paint, "roof", detail, node=f"PHASE_{phase}", density=0.42, light=(0, 0.35, 1))


def _backlog(m: Model) -> None:
    def reams(c: Canvas) -> None:
        c.fill(p.SLATE, np.abs(cell(c.y + 0.004 * np.sin(c.u * 20), 0.026)) < 0.003)

    burst = [
        form().at(y=0.09).turned(rz=fan).turned(-12, 62 * side).at(out * side, 0.64, HALL[2] + z)
        for side in (1, -1)
        for out, z, fan in (
            (0.27, 0.1, 35),
            (0.3, 0.08, -15),
            (0.33, 0.08, 150),
            (0.28, -0.07, -35),
            (0.32, -0.07, -100),
        )
    ]
    loose = [(0.44, 0.94, -0.3, 30), (0.46, 0.45, -0.45, -40), (-0.3, 1.02, -0.1, 20)]
    storm = [
        (0.33, 1.08, -0.42, -25),
        (0.5, 0.44, -0.08, 60),
        (-0.1, 1.15, 0.22, -35),
        (0.36, 0.74, -0.6, 70),
    ]
    for node, places in (("PHASE_2", loose), ("PHASE_3", loose + storm)):
        add_forms(m, burst, "house", node)
        add_forms(m, [form().turned(-25, 50, roll).at(x, y, z) for x, y, z, roll in places], "litter", node)
    ream = box(0.185, 0.034, 0.17, 0.004)
    heap = (
        ream.turned(0, turn, 5 * k).at(*EAVES).at(0.015 * k, 0.03 + 0.062 * k)
        for k, turn in enumerate((12, -16, 22))
    )
    several(m, heap, PAPER, "house", reams, node="PHASE_3", ink=0.008, density=0.5)
