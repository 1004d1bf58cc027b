"""Bait, stinging things and odds and ends. What stays has its origin at the foot, and the rest tumble."""

from collections.abc import Callable

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, hoop, lathe, sweep
from .parts import STONE, WATER, WEED, flame, plate, stood

BLEACHED = p.Paint(0xC9BBA6, 0x8E8492, 0xF1E6CF)


def baited_hook() -> Model:
    m = Model(texture_size=192, light=TOP_LIGHT)
    pool = lathe([(0, 0), (0.28, 0), (0.27, 0.015), (0, 0.02)], 12)
    m.add(pool, WATER, detail=lambda c: c.glint(band(c.radius, 0.21, 0.012)), ink=0.008, density=0.6)
    bend = [
        (0.07, 0.36, 0.02),
        (0.08, 0.18, 0.023),
        (0.02, 0.06, 0.023),
        (-0.09, 0.09, 0.023),
        (-0.11, 0.18, 0.03),
        (-0.09, 0.28, 0),
    ]
    m.add(sweep([(0, y, z, r) for z, y, r in bend], 11, 5), p.STEEL, ink=0.009, gloss=30)
    m.add(hoop(0.03, 0.012, 7, 3).turned(rz=90).at(0, 0.385, 0.07), p.STEEL, ink=0.007, density=0.4)
    worm = [
        (0.03, 0.29, 0.02, 0),
        (0.04, 0.27, 0.09, 0.028),
        (-0.03, 0.22, 0.11, 0.028),
        (0.03, 0.16, 0.1, 0.028),
        (0.02, 0.1, 0.19, 0.026),
        (0, 0.14, 0.25, 0),
    ]
    m.add(
        sweep(worm, 10, 5), p.CORAL, detail=lambda c: c.fill(p.VERMILION, stripes(c.v, 0.16, 0.2)), ink=0.008
    )
    return stood(m)


def stonefish() -> Model:
    def face(c: Canvas) -> None:
        c.fill(
            p.SLATE,
            oval(cell(c.z + c.y, 0.13), cell(c.y + c.side * 0.6, 0.1), (0, 0), 0.026, 0.02) & (c.z < 0.06),
        )
        c.fill(p.CORAL, stroke(c.z, c.y, [(0.12, -0.04), (0.17, 0.005), (0.25, 0.015)], 0.014))
        c.fill(p.LINE, oval(c.z, c.y, (0.125, 0.075), 0.04) & (c.side > 0.04))
        c.fill(
            p.WHITE,
            oval(c.z, c.y, (0.125, 0.075), 0.03) & (c.side > 0.05) & ~oval(c.z, c.y, (0.134, 0.075), 0.016),
        )

    m = Model(texture_size=256, light=TOP_LIGHT)
    body = ball(0.17, 0.15, 0.24, 9, 6).bent(lambda x, y, z: (0, np.maximum(-0.07 - y, 0), 0))
    m.add(body.at(y=0.07), STONE, detail=face)
    spine = lathe([(0.035, 0), (0, 0.16)], 4)
    spines = m.add(spine.turned(rx=8).at(0, 0.2, 0.07), p.VIOLET, ink=0.008, gloss=40, density=0.4)
    for lean, y, z in ((-14, 0.21, -0.02), (-34, 0.19, -0.1), (-54, 0.15, -0.17)):
        spines.again(spine.turned(rx=lean).at(0, y, z))
    fin = plate([(0, 0), (0.13, -0.06), (0.16, 0), (0.13, 0.06)], 0.005, 0.014)
    fins = m.add(fin.turned(ry=90).at(0, 0.07, -0.2), p.CORAL, ink=0.008, density=0.4)
    for way in (1, -1):
        fins.again(fin.turned(rx=-70 * way, ry=90 - 55 * way).at(0.14 * way, 0.05, 0.02))
    return stood(m)


def anemone() -> Model:
    def column(c: Canvas) -> None:
        c.fill(p.CORAL, stripes(c.angle, 36, 0.2) | (c.y > 0.25))
        c.fill(p.THROAT, (c.y > 0.25) & (c.radius < 0.045))

    def sting(c: Canvas) -> None:
        c.light(c.y > 0.31)
        c.fill(p.VIOLET, c.y > 0.46)

    m = Model(texture_size=256, light=(0, 0.75, 0.65))
    m.add(
        lathe([(0, 0), (0.22, 0), (0.14, 0.09), (0.125, 0.19), (0.17, 0.27), (0, 0.29)], 10),
        p.VERMILION,
        detail=column,
    )
    path = [
        (0, 0.26, 0.11, 0.036),
        (0, 0.36, 0.19, 0.034),
        (0, 0.45, 0.23, 0.026),
        (0, 0.52, 0.27, 0.034),
        (0, 0.55, 0.3, 0),
    ]
    arm = sweep(path, sides=5)
    arms = m.add(arm, p.CREAM, detail=sting, ink=0.009, density=0.6)
    upright = arm.bent(lambda x, y, z: (0, 0.38 * (y - 0.26), -0.38 * z))
    for index in range(1, 9):
        arms.again((upright if index % 2 else arm).turned(ry=40 * index))
    return stood(m)


def belaying_pin() -> Model:
    m = Model(texture_size=128)
    shank = [(0, -0.21), (0.024, -0.2), (0.026, -0.02), (0.052, -0.01), (0.052, 0.015), (0.028, 0.03)]
    pin = lathe([*shank, (0.056, 0.16), (0.042, 0.2), (0, 0.21)], 8)
    m.add(pin, p.WOOD, detail=lambda c: c.fill(p.GILT, band(c.y, 0.003, 0.024)), gloss=35)
    return m


def monkeys_fist() -> Model:
    def turns(c: Canvas) -> None:
        # Three bands of rope, each passing over the next.
        lie = np.where(c.side < 0.06, c.x, np.where(np.abs(c.y) < 0.06, c.y, c.z))
        c.fill(p.BRASS, stripes(lie - 0.02, 0.04, 0.24))

    m = Model(texture_size=192)
    m.add(ball(0.125, sides=10, rings=6), p.ROPE, detail=turns)
    tail = [(0, -0.11, 0, 0.018), (0.02, -0.18, 0, 0.018), (0.09, -0.21, 0, 0.018), (0.15, -0.17, 0, 0.016)]
    m.add(sweep(tail, 6, 4, across=(0, 0, 1)), p.ROPE, detail=twisted(6), ink=0.008)
    return m


def driftwood() -> Model:
    def grain(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.u * 5, 1, 0.12) & stripes(c.v + c.u * 2, 0.5, 0.7))

    m = Model(texture_size=192)
    bough = [
        (-0.23, -0.04, 0, 0),
        (-0.21, -0.04, 0, 0.035),
        (0, -0.02, 0, 0.058),
        (0.2, -0.05, 0, 0.062),
        (0.205, -0.05, 0, 0),
    ]
    m.add(sweep(bough, sides=6, across=(0, 0, 1)), BLEACHED, detail=grain)
    twig = [(0, -0.04, 0, 0.035), (-0.1, -0.15, 0, 0.02), (-0.11, -0.16, 0, 0)]
    m.add(sweep(twig, sides=4, across=(0, 0, 1)), BLEACHED, ink=0.009, density=0.4)
    flame(m, (0.04, 0, 0), 0.22, licks=0, girth=0.36)
    return m


def sargasso() -> Model:
    m = Model(texture_size=128)
    path = [(0, 0, 0, 0.03), (0.08, 0.04, 0.01, 0.045), (0.15, 0, 0, 0.036), (0.21, 0.05, 0, 0)]
    frond = sweep(path, 5, 4, 0.45, across=(0, 0, 1))
    fronds = m.add(frond, WEED, detail=lambda c: c.glint(c.v > 0.6), ink=0.009)
    for turn in range(72, 360, 72):
        fronds.again(frond.turned(ry=20, rz=turn))
    m.add(ball(0.055, sides=6, rings=4), p.OCHRE, ink=0.008)
    return m


MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    build.__name__: ("chips", build)
    for build in (baited_hook, stonefish, anemone, belaying_pin, monkeys_fist, driftwood, sargasso)
}
