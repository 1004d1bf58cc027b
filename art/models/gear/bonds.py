"""Another navi's arm, worn as an appendage is: its origin at the clamp, pointing along +Z."""

import numpy as np

from ..appendages import clamped, shine
from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.motifs import rivets
from ..kit.shapes import Shape, ball, barrel, blade, hoop, lathe, sweep
from ..navis.egret_arms import PLUMAGE
from ..navis.morse_arms import BLUSH, LILAC
from ..objects.parts import SPARK, bore, rod


def wick() -> Model:
    def housing(c: Canvas) -> None:
        shine(c)
        c.fill(p.VERMILION, band(c.z, 0.215, 0.07))
        c.fill(p.FLAME, band(c.z, 0.215, 0.04) & (band(c.y, 0.024, 0.009) | band(c.y, -0.01, 0.009)))

    def lens(c: Canvas) -> None:
        c.fill(p.LINE, bore(c) > 0.082)
        c.fill(p.GLOW, bore(c) < 0.06)
        c.fill(p.WHITE, bore(c) < 0.04)

    def oilskin(c: Canvas) -> None:
        shine(c)
        c.fill(p.OCHRE, band(c.z, 0.08, 0.005))

    lift = 0.018
    m = clamped(p.VERDIGRIS)
    m.add(
        barrel([(0.058, 0.03), (0.068, 0.07), (0.086, 0.11), (0, 0.11)]), p.SAFFRON, detail=oilskin, ink=0.01
    )
    profile = [
        (0.05, 0.1),
        (0.078, 0.125),
        (0.086, 0.15),
        (0.086, 0.28),
        (0.11, 0.31),
        (0.11, 0.34),
        (0.086, 0.34),
    ]
    m.add(barrel(profile, 12).at(y=lift), p.GILT, detail=housing)
    m.add(barrel([(0.09, 0.335), (0.066, 0.378), (0, 0.4)], 12).at(y=lift), p.FLAME, detail=lens)
    # The vent is a little copy of his cap.
    cap = lathe([(0.026, 0.08), (0.026, 0.112), (0.058, 0.112), (0.04, 0.14), (0, 0.155)], 8).at(
        0, lift, 0.205
    )
    m.add(cap, p.VERMILION, detail=lambda c: c.fill(p.FLAME, c.y < 0.111), ink=0.009, gloss=20)
    m.add(hoop(0.018, 0.007, 6, 3).turned(rz=90).at(0, lift + 0.17, 0.205), p.GILT, ink=0.006)
    return m


def egret() -> Model:
    def vane(c: Canvas) -> None:
        edge = np.minimum(c.u, 1 - c.u)
        c.light(c.v > 0)
        c.fill(p.STEEL, edge > 0.2)
        c.fill(p.SLATE, (edge < 0.2) & (c.y < 0.45) & stripes(c.y - edge * 0.25, 0.07, 0.13))
        c.fill(p.GILT, (edge > 0.33) & (c.y < 0.5))

    def dipped(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.5)
        c.fill(p.INK, c.v > 0.62 + 0.4 * np.abs(cell(c.u - 0.25, 0.5)))

    def bell(c: Canvas) -> None:
        c.fill(p.BRASS, stripes(c.u, 0.1, 0.22) & band(c.z, 0.165, 0.02))

    m = clamped(p.VERDIGRIS)
    m.add(barrel([(0.062, 0.03), (0.06, 0.08), (0.046, 0.13)], 8), PLUMAGE, ink=0.01)
    m.add(
        barrel([(0, 0.127), (0.078, 0.12), (0.082, 0.137), (0.06, 0.178), (0, 0.2)]),
        p.GILT,
        detail=bell,
        ink=0.01,
    )
    stations = [
        (0.17, -0.025, 0.02),
        (0.25, -0.026, 0.06),
        (0.38, -0.026, 0.072),
        (0.5, -0.034, 0.052),
        (0.59, -0.048, 0.01),
        (0.67, -0.07, -0.07),
    ]
    m.add(blade(stations, 0.013).turned(rx=90), PLUMAGE, detail=vane, ink=0.01)
    for x, root, rise, back in ((0, 0.12, 0.21, 0.07), (0.035, 0.1, 0.165, 0.15), (0.06, 0.09, 0.085, 0.19)):
        path = [(0.3, 0.2, 0, 0.014), (0.8, 0.62, 0.25, 0.036), (1, 0.86, 0.62, 0.028), (1.2, 1, 1, 0)]
        quill = [(x * out + x * 0.4, rise * up, root - back * aft, r) for out, up, aft, r in path]
        m.add(sweep(quill, 6, 4, 0.4), PLUMAGE, detail=dipped, mirror=x > 0, ink=0.008)
    return m


def bollard() -> Model:
    def mortar(c: Canvas) -> None:
        shine(c)
        c.fill(p.INK, band(c.z, 0.2, 0.035))
        c.fill(p.VERMILION, band(c.z, 0.2, 0.013))
        c.fill(p.GILT, c.z > 0.235)
        c.fill(p.LINE, oval(cell(c.u * 12, 1), c.z, (0, 0.262), 0.12, 0.008))
        c.fill(p.LINE, (c.z > 0.2) & (bore(c) < 0.088))

    def porthole(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.LINE, c.radius < 0.036)
        c.fill(SPARK, c.radius < 0.029)
        c.fill(p.WHITE, oval(c.x, c.z, (0.008, 0.008), 0.01))

    def raised(shape: Shape) -> Shape:
        # It lobs, and tipping it up also keeps its girth clear of a blade underneath.
        return shape.turned(rx=-16).at(0, 0.002, 0.035)

    m = clamped(p.COPPER)
    profile = [
        (0.04, -0.01),
        (0.085, 0.03),
        (0.108, 0.09),
        (0.108, 0.16),
        (0.1, 0.225),
        (0.122, 0.24),
        (0.122, 0.285),
    ]
    m.add(raised(barrel([*profile, (0.088, 0.285), (0.08, 0.24), (0, 0.235)], 12)), p.COPPER, detail=mortar)
    window = lathe([(0.05, 0), (0.048, 0.02), (0, 0.026)], 10).turned(rz=-72).at(0.094, 0.03, 0.115)
    m.add(raised(window), p.GILT, detail=porthole, mirror=True, ink=0.007, density=1.3)
    m.add(raised(hoop(0.032, 0.012, 8, 4).turned(rz=90).at(0, 0.125, 0.11)), p.GILT, ink=0.008, gloss=25)
    return m


def morse() -> Model:
    def frill(c: Canvas) -> None:
        shine(c)
        rivets(c, 6, 0.2, (0.16, 0.08), LILAC)
        c.fill(BLUSH, c.z > 0.088)

    m = clamped(p.INK)
    bell = barrel([(0.055, 0.03), (0.078, 0.06), (0.086, 0.11), (0, 0.1)], 12)
    m.add(
        bell.bent(lambda x, y, z: (0, 0, 0.012 * np.cos(6 * np.arctan2(x, y)) * (z > 0.105))),
        p.VIOLET,
        detail=frill,
        ink=0.01,
    )
    for index, paint in enumerate((p.VIOLET, LILAC, p.VIOLET)):
        path = []
        for along in np.linspace(0, 1, 16):
            turn, spread = 2 * np.pi * (1.5 * along + index / 3), 0.046 - 0.028 * along
            path.append(
                (spread * np.cos(turn), spread * np.sin(turn), 0.09 + 0.33 * along, 0.025 - 0.009 * along)
            )
        m.add(
            sweep(path, sides=5),
            paint,
            detail=lambda c: c.light(c.normal[..., 1] > -0.3),
            ink=0.007,
            density=0.7,
        )
    m.add(
        barrel([(0, 0.4), (0.036, 0.405), (0.034, 0.43), (0.01, 0.44), (0.009, 0.55)], 6), p.GILT, ink=0.008
    )
    for z, reach in ((0.46, 0.08), (0.505, 0.055)):
        m.add(rod((0, -reach, z), (0, reach, z), 0.009, 4), p.GILT, ink=0.007)
    m.add(ball(0.026, sides=6, rings=4).at(z=0.56), p.VERMILION, ink=0.008, gloss=25)
    return m
