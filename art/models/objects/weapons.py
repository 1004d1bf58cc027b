"""More appendages: each has its origin at the clamp, points along +Z and hangs at most 0.09 below that."""

import numpy as np

from ..appendages import clamped, shine
from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, barrel, box, hoop, lathe, sweep
from .parts import IRON, bore, plate, rod


def long_nine() -> Model:
    def gun(c: Canvas) -> None:
        shine(c)
        c.fill(p.GILT, band(c.z, 0.2, 0.016) | band(c.z, 0.38, 0.011) | (c.z > 0.585))
        c.fill(p.CREAM, band(c.z, 0.555, 0.008))
        c.fill(p.LINE, (c.z > 0.62) & (bore(c) < 0.031))

    def cheek(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.GILT, oval(c.x, c.y, (0.125, -0.005), 0.02))
        c.fill(p.LINE, oval(c.x, c.y, (0.125, -0.005), 0.008))

    m = clamped(p.INK)
    breech = [(0.05, 0.03), (0.066, 0.06), (0.06, 0.18), (0.068, 0.19), (0.068, 0.21), (0.052, 0.22)]
    muzzle = [(0.034, 0.57), (0.05, 0.615), (0.048, 0.64), (0.03, 0.64), (0, 0.625)]
    m.add(barrel([*breech, *muzzle], 10), IRON, detail=gun)
    steps = [(0.04, -0.07), (0.18, -0.07), (0.18, 0.03), (0.09, 0.03), (0.08, -0.01), (0.04, -0.015)]
    side = plate(steps, 0.012).turned(ry=-90).at(x=0.07)
    m.add(side, p.VERMILION, detail=cheek, mirror=True, ink=0.008)
    fuse = [(0, 0.055, 0.1, 0.011), (0, 0.105, 0.09, 0.011), (0, 0.125, 0.05, 0.011)]
    m.add(sweep(fuse, 5, 4), p.ROPE, detail=twisted(4), ink=0.007)
    m.add(ball(0.019, sides=5, rings=3).at(0, 0.126, 0.04), p.EMBER, ink=0.006)
    return m


def blunderbuss() -> Model:
    def bell(c: Canvas) -> None:
        shine(c)
        c.fill(p.INK, band(c.z, 0.235, 0.012))
        c.fill(p.BRASS, band(c.z, 0.35, 0.006))
        inside = c.v > 0.76
        c.fill(p.LINE, inside)
        c.fill(p.plain(p.SLATE.lit), inside & oval(cell(c.x, 0.04), cell(c.y, 0.04), (0, 0), 0.014))

    def stock(c: Canvas) -> None:
        shine(c)
        c.fill(p.STEEL, oval(c.z, c.y, (0.115, 0.012), 0.05, 0.02))
        c.fill(p.LINE, oval(np.abs(c.z - 0.115), c.y, (0.026, 0.012), 0.007))
        c.fill(p.GILT, c.z > 0.185)

    m = clamped(p.INK)
    m.add(
        barrel([(0.058, 0.03), (0.07, 0.07), (0.062, 0.15), (0.05, 0.2), (0, 0.205)]), p.TIMBER, detail=stock
    )
    flare = [(0.036, 0.19), (0.04, 0.28), (0.058, 0.345), (0.095, 0.395), (0.116, 0.41), (0.112, 0.428)]
    # Tipped up, so that the wide mouth clears a blade underneath.
    horn = barrel([*flare, (0.09, 0.424), (0, 0.39)], 14).bent(lambda x, y, z: (0, 0.13 * (z - 0.19), 0))
    m.add(horn, p.GILT, detail=bell)
    cock = [(0, 0.05, 0.1, 0.016), (0, 0.095, 0.06, 0.016), (0, 0.13, 0.085, 0.02), (0, 0.12, 0.14, 0)]
    m.add(sweep(cock, 7, 4), p.STEEL, ink=0.008)
    m.add(rod((0, 0.05, 0.16), (0, 0.105, 0.178), 0.013, 4), p.VERMILION, ink=0.008)
    return m


def searchlight() -> Model:
    def drum(c: Canvas) -> None:
        shine(c)
        c.fill(p.CREAM, band(c.z, 0.24, 0.016))
        c.fill(p.LINE, band(c.z, 0.17, 0.022) & stripes(c.u * 14, 1, 0.3))
        c.fill(p.STEEL, c.z > 0.285)

    def shutters(c: Canvas) -> None:
        c.fill(p.WHITE, bore(c) < 0.078)
        c.fill(p.plain(p.SLATE.lit), stripes(c.y - 0.024, 0.048, 0.2))
        c.fill(p.LINE, bore(c) > 0.1)

    lift = 0.04
    m = clamped(p.INK)
    m.add(barrel([(0.045, 0.03), (0.04, 0.12)], 8), p.STEEL, density=0.5)
    profile = [(0, 0.075), (0.07, 0.09), (0.108, 0.135), (0.114, 0.28), (0.128, 0.29), (0.128, 0.325)]
    m.add(barrel([*profile, (0.105, 0.325)], 14).at(y=lift), p.COBALT, detail=drum)
    lens = barrel([(0.108, 0.32), (0.07, 0.348), (0, 0.36)], 14)
    m.add(lens.at(y=lift), p.plain(0xCDEFF5), detail=shutters, ink=0)
    yoke = [(0.05, 0, 0.02, 0.014), (0.13, 0.01, 0.08, 0.014), (0.132, lift, 0.2, 0.014)]
    m.add(sweep(yoke, sides=4, across=(0, 1, 0)), p.GILT, mirror=True, ink=0.008)
    m.add(ball(0.018, 0.03, 0.03, 6, 4).at(0.13, lift, 0.205), p.GILT, mirror=True, ink=0.008, gloss=25)
    m.add(hoop(0.045, 0.012, 8, 4).turned(rz=90).at(0, lift + 0.12, 0.2), p.GILT, ink=0.008)
    return m


def boarding_axe() -> Model:
    def haft(c: Canvas) -> None:
        shine(c)
        c.fill(p.VERMILION, c.z < 0.2)
        c.fill(p.CREAM, band(c.z, 0.135, 0.055) & stripes(c.z + c.u * 0.036, 0.036, 0.35))
        c.fill(p.GILT, (c.z < 0.07) | band(c.z, 0.2, 0.01) | (c.z > 0.49))

    def bit(c: Canvas) -> None:
        reach = np.hypot(c.x - 0.42, c.y)
        c.light(c.v > 0)
        c.fill(p.STEEL, reach > 0.13)
        c.fill(p.WHITE, reach > 0.172)

    m = clamped(p.INK)
    profile = [(0.055, 0.03), (0.03, 0.07), (0.024, 0.2), (0.024, 0.49), (0.03, 0.5), (0, 0.525)]
    m.add(barrel(profile, 7), p.WOOD, detail=haft, ink=0.01)
    # The edge is uppermost, since there is no room for it below.
    edge = [(0.42 + 0.205 * np.sin(a), 0.205 * np.cos(a)) for a in np.radians([36, 18, 0, -20, -42])]
    outline = [(0.385, 0.02), (0.455, 0.02), (0.475, 0.1), *edge, (0.365, 0.1)]
    m.add(plate(outline, 0.005, 0.018).turned(ry=-90), p.SLATE, detail=bit, ink=0.01)
    m.add(box(0.032, 0.036, 0.046, 0.01).at(z=0.42), IRON, ink=0.008, gloss=25)
    spike = [(0, -0.03, 0.42, 0.028), (0, -0.068, 0.41, 0.019), (0, -0.09, 0.36, 0)]
    m.add(sweep(spike, sides=4), p.STEEL, ink=0.008)
    return m


def marlinspike() -> Model:
    def steel(c: Canvas) -> None:
        shine(c)
        c.fill(p.GILT, c.z < 0.2)

    def knot(c: Canvas) -> None:
        across, along = c.u * 6, c.v * 3
        over = np.floor(across + along) % 2 == 0
        c.fill(p.BRASS, stripes(across + along, 1, 0.16))
        c.fill(p.BRASS, stripes(across - along + 0.25 * over, 0.5, 0.2))

    m = clamped(p.INK)
    spike = [(0.05, 0.15), (0.056, 0.19), (0.042, 0.2), (0.038, 0.32), (0.024, 0.45), (0, 0.59)]
    m.add(barrel(spike, 8), p.STEEL, detail=steel, ink=0.01)
    turks_head = [(0.05, 0.03), (0.074, 0.06), (0.08, 0.095), (0.074, 0.13), (0.048, 0.16)]
    m.add(barrel(turks_head), p.ROPE, detail=knot, ink=0.01)
    lanyard = [
        (0, 0.04, 0.18, 0.011),
        (0, 0.115, 0.17, 0.011),
        (0, 0.14, 0.11, 0.011),
        (0, 0.13, 0.06, 0.011),
    ]
    m.add(sweep(lanyard, 7, 4), p.VERMILION, detail=twisted(6, p.CREAM), ink=0.007)
    tassel = lathe([(0, -0.07), (0.032, -0.062), (0.022, -0.02), (0.012, 0), (0, 0.004)], 6)
    m.add(tassel.turned(rx=85).at(0, 0.13, 0.065), p.VERMILION, ink=0.008)
    return m
