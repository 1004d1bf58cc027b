"""Big gear for a wearer 1.0 tall and 0.4 thick, who stands at the origin facing +Z."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from ..objects.parts import IRON, SPARK, anchor_mark, around, bore, laid, plate, puff, rod

# The camera sees a rig from the flank, so its flanks are lit and only its back is in shadow.
LIT_ARC = 118


def _carried(y: float = 0.48) -> Model:
    """A model that starts as a bracket, long enough to reach into the back of a thin wearer."""
    m = Model(texture_size=384, light=TOP_LIGHT)
    m.add(
        barrel([(0.055, -0.3), (0.04, -0.2), (0.04, -0.08), (0, -0.06)], 5).at(y=y),
        p.INK,
        ink=0.009,
        density=0.3,
    )
    return m


def storm_sail() -> Model:
    mast = -0.3

    def cloth(c: Canvas) -> None:
        c.light(c.y > 0.72 + 0.9 * (c.x + 0.5) ** 2)
        c.fill(p.VERDIGRIS, band(c.y + 0.2 * c.x, 0.785, 0.05) | band(c.y + 0.2 * c.x, 0.87, 0.01))
        c.fill(p.TIMBER, band(c.y + 0.2 * c.x, 0.68, 0.014) & stripes(c.x, 0.06, 0.14))
        c.fill(p.VERMILION, anchor_mark(c.x + 0.49, c.y - 1.035, 0.05))

    def spar(c: Canvas) -> None:
        c.light(c.round < LIT_ARC)
        c.fill(p.ROPE, stripes(c.y - 0.72, 0.12, 0.2) & band(c.y, 0.9, 0.22))

    def step(c: Canvas) -> None:
        c.light(c.round < LIT_ARC)
        c.fill(p.GILT, band(np.abs(c.y - 0.47), 0.085, 0.018))

    m = _carried()
    tub = lathe([(0, 0.33), (0.07, 0.35), (0.095, 0.47), (0.082, 0.59), (0, 0.6)], 8)
    m.add(tub.at(z=mast), p.TIMBER, detail=step, density=0.7)
    m.add(hoop(0.097, 0.022, 8, 4).at(0, 0.47, mast), p.ROPE, detail=laid(14), ink=0.008)
    pole = lathe([(0.028, 0.58), (0.018, 1.24), (0.03, 1.26), (0, 1.285)], 6)
    m.add(pole.at(z=mast), p.WOOD, detail=spar, ink=0.01)
    outline = [
        (-0.32, 0.69),
        (-0.32, 1.06),
        (-0.57, 1.17),
        (-0.66, 1.0),
        (-0.7, 0.85),
        (-0.7, 0.73),
        (-0.52, 0.68),
    ]
    m.add(plate(outline, 0.005, 0.06).turned(ry=-90), p.CREAM, detail=cloth)
    m.add(rod((0, 0.665, mast), (0, 0.705, -0.72), 0.018), p.WOOD, ink=0.009, density=0.5)
    m.add(rod((0, 1.06, mast), (0, 1.19, -0.59), 0.015), p.WOOD, ink=0.009, density=0.5)
    sheet = [(0, 0.7, -0.66, 0.009), (0, 0.56, -0.55, 0.009), (0, 0.48, -0.39, 0.009)]
    m.add(sweep(sheet, 5, 4), p.ROPE, detail=twisted(12), ink=0.006)
    pennant = plate(
        [(-0.32, 1.175), (-0.32, 1.255), (-0.41, 1.255), (-0.52, 1.275), (-0.42, 1.205)], 0.004, 0.01
    )
    m.add(pennant.turned(ry=-90), p.VERMILION, detail=lambda c: c.light(c.v > 0), ink=0.008, density=0.5)
    return m


def boiler() -> Model:
    back = -0.37

    def tank(c: Canvas) -> None:
        c.light(c.round < LIT_ARC)
        c.glint(band(c.round, 62, 7) & band(c.y, 0.6, 0.07))
        c.fill(IRON, c.y < 0.46)
        fire = band(around(c, 0.16), 0, 0.07) & band(c.y, 0.385, 0.04)
        c.fill(p.EMBER, fire)
        c.fill(p.FLAME, fire & (c.y < 0.385))
        c.fill(p.LINE, fire & stripes(around(c, 0.16) - 0.02, 0.04, 0.28))
        seams = band(c.y, 0.47, 0.018) | band(c.y, 0.705, 0.018)
        c.fill(p.GILT, seams)
        c.fill(p.LINE, oval(cell(c.angle, 20), cell(c.y - 0.47, 0.235), (0, 0), 2.6, 0.007) & seams)

    def funnel(c: Canvas) -> None:
        c.light(c.round < LIT_ARC)
        c.fill(p.GILT, c.y < 0.05)
        c.fill(p.CREAM, band(c.y, 0.2, 0.022))
        c.fill(p.INK, c.y > 0.25)
        c.fill(p.LINE, c.v > 0.8)

    def dial(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.WHITE, c.radius < 0.043)
        c.fill(p.plain(p.VERMILION.lit), band(c.radius, 0.034, 0.008) & band(c.angle, -50, 45))
        c.fill(p.LINE, (c.radius < 0.01) | (band(c.x + c.z, 0, 0.007) & band(c.z, 0.013, 0.014)))

    m = _carried()
    profile = [(0, 0.28), (0.12, 0.29), (0.16, 0.33), (0.165, 0.5), (0.165, 0.72), (0.13, 0.79), (0, 0.83)]
    m.add(lathe(profile, 12).at(z=back), p.COPPER, detail=tank)
    stack = lathe(
        [(0.075, -0.02), (0.06, 0.03), (0.066, 0.25), (0.095, 0.3), (0.095, 0.325), (0.07, 0.325), (0, 0.28)],
        10,
    )
    m.add(stack.turned(rx=-12).at(0, 0.8, back - 0.02), p.VERMILION, detail=funnel, density=0.8)
    gauge = lathe([(0.058, 0), (0.056, 0.026), (0, 0.03)], 10).turned(rz=-78).at(0.155, 0.59, back)
    m.add(gauge, p.GILT, detail=dial, mirror=True, ink=0.008, density=1.4)
    pipe = [
        (0, 0.42, -0.52, 0.02),
        (0, 0.45, -0.59, 0.02),
        (0, 0.74, -0.59, 0.02),
        (0, 0.75, -0.59, 0.036),
        (0, 0.83, -0.59, 0.03),
        (0, 0.85, -0.59, 0),
    ]
    m.add(
        sweep(pipe, sides=5),
        p.GILT,
        detail=lambda c: c.light(c.normal[..., 2] > -0.5),
        ink=0.009,
        density=0.5,
    )
    puff(m, (0, 1.225, -0.54), 0.07)
    return m


def paddle_wheels() -> Model:
    hub, radius = (0.31, 0.39, -0.22), 0.2

    def spokes(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.LINE, bore(c) < 0.15)
        c.fill(p.CREAM, (bore(c) < 0.145) & (np.abs(cell(c.u * 8, 1)) * bore(c) < 0.017))
        c.fill(p.GILT, bore(c) < 0.052)
        c.fill(p.LINE, bore(c) < 0.018)

    def guard(c: Canvas) -> None:
        c.light(c.v < 0.8)
        c.fill(p.CREAM, stripes(c.v - 0.1, 0.2, 0.25))

    def mounted(shape: Shape) -> Shape:
        """Turn a shape drawn about +Z onto the left flank."""
        return shape.turned(ry=90).at(*hub)

    m = _carried(0.45)
    disc = barrel([(0, -0.04), (radius - 0.015, -0.04), (radius - 0.015, 0.04), (0, 0.058)], 12)
    m.add(mounted(disc), p.VERMILION, detail=spokes, mirror=True, ink=0.009, density=1.2)
    board = (
        lathe([(0.07, radius - 0.03), (0.07, radius + 0.045), (0, radius + 0.045)], 4)
        .turned(ry=45)
        .scaled(x=0.36)
    )
    # The upper floats would be hidden by the guard.
    floats = m.add(
        mounted(board.turned(rz=80)), p.WOOD, detail=lambda c: c.light(c.v > 0), mirror=True, ink=0.008
    )
    for turn in (120, 160, 200, 240, 280):
        floats.again(mounted(board.turned(rz=turn)))
    arc = np.radians([-64, -62, -31, 0, 31, 62, 64])
    path = [(0.225 * np.sin(a), 0.225 * np.cos(a), 0, 0.036 * (abs(a) < 1.1)) for a in arc]
    m.add(
        mounted(sweep(path, sides=4, flat=2.3, across=(0, 0, 1))),
        p.COBALT,
        detail=guard,
        mirror=True,
        ink=0.01,
    )
    shaft = [(0.28, hub[1], hub[2], 0.022), (0.2, 0.42, -0.3, 0.022), (0.05, 0.45, -0.32, 0.022)]
    m.add(sweep(shaft, sides=4, across=(0, 1, 0)), IRON, mirror=True, ink=0.008, density=0.4)
    engine = rod((-0.1, 0.47, -0.32), (0.1, 0.47, -0.32), 0.085, 8)
    m.add(engine, p.GILT, detail=lambda c: c.fill(p.COBALT, c.side < 0.06), density=0.5)
    return m


def dynamo() -> Model:
    back = -0.35

    def coil(c: Canvas) -> None:
        c.light(c.round < LIT_ARC)
        c.shade(stripes(c.y + c.u * 0.036, 0.036, 0.3) & band(c.y, 0.555, 0.135))
        c.glint(band(c.round, 65, 8))
        c.fill(p.VIOLET, np.abs(c.y - 0.555) > 0.135)
        c.fill(SPARK, oval(cell(c.angle, 30), np.abs(c.y - 0.555), (0, 0.165), 5, 0.012))

    def insulator(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.1)
        c.fill(p.GILT, c.y > 0.135)

    def splayed(shape: Shape) -> Shape:
        return shape.turned(rx=-14, rz=-20).at(0.075, 0.76, back - 0.02)

    m = _carried()
    foot = [(0, 0.33), (0.165, 0.36), (0.165, 0.415), (0.128, 0.42)]
    spool = [*foot, (0.142, 0.555), *((r, 1.11 - y) for r, y in reversed(foot))]
    m.add(lathe(spool, 12).at(z=back), p.COPPER, detail=coil)
    ribs = [
        (0.025, 0),
        (0.05, 0.03),
        (0.05, 0.05),
        (0.028, 0.062),
        (0.042, 0.08),
        (0.04, 0.1),
        (0.012, 0.13),
        (0.01, 0.44),
    ]
    m.add(splayed(lathe(ribs, 7)), p.CREAM, detail=insulator, mirror=True, ink=0.011)
    tip = ball(0.046, sides=7, rings=4).at(y=0.46)
    m.add(splayed(tip), SPARK, detail=lambda c: c.fill(p.WHITE, c.y > 0.012), mirror=True, ink=0.009)
    arc = [(0.2, 1.17), (0.11, 1.22), (0.06, 1.13), (-0.04, 1.23), (-0.1, 1.14), (-0.2, 1.17)]
    m.add(
        sweep([(x, y, -0.475, 0.014) for x, y in arc], sides=4, across=(0, 0, 1)),
        SPARK,
        ink=0.006,
        density=0.3,
    )
    m.add(hoop(0.15, 0.02, 12, 4).at(0, 0.555, back), SPARK, ink=0.007, density=0.3)
    terminal = barrel([(0, -0.13), (0.05, -0.11), (0.05, -0.075), (0.022, -0.06), (0.022, 0)], 6)
    m.add(terminal.at(0, 0.725, back - 0.14), p.GILT, ink=0.009, density=0.5)
    return m
