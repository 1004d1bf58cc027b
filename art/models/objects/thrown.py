"""Things that chips throw. Each is centred on its origin and tumbles about Z, so it shows its XY plane."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, hoop, lathe, sweep
from .parts import IRON, STONE, flame, laid, plate, rod

CLAY = p.Paint(0xC4693F, 0x8A4540, 0xEFA273)
BILGE = p.Paint(0x9468C9, 0x62449C, 0xD9BFF5)
BOTTLE_GLASS = p.Paint(0x58BC98, 0x35897E, 0xE2FAEC)


def anchor() -> Model:
    m = Model(texture_size=256)
    m.add(rod((0, -0.15, 0), (0, 0.125, 0), 0.024, 6), p.SLATE, gloss=40)
    arm = [
        (-0.14, -0.04, 0.018),
        (-0.1, -0.115, 0.024),
        (0, -0.155, 0.03),
        (0.1, -0.115, 0.024),
        (0.14, -0.04, 0.018),
    ]
    m.add(sweep([(x, y, 0, r) for x, y, r in arm], 9, 6, across=(0, 0, 1)), p.SLATE, gloss=30)
    fluke = plate([(0.085, -0.055), (0.135, -0.052), (0.18, -0.08), (0.158, 0.025)], 0.008, 0.028)
    m.add(fluke, p.STEEL, mirror=True, ink=0.009)
    stock = rod((-0.095, 0.08, 0), (0.095, 0.08, 0), 0.026, 6)
    m.add(stock, p.WOOD, detail=lambda c: c.fill(p.VERMILION, c.side > 0.066), ink=0.01)
    m.add(hoop(0.034, 0.012, 10, 4).turned(rx=90).at(y=0.157), p.GILT, ink=0.008, gloss=25)
    turn = np.linspace(0, 3.6 * np.pi, 13)
    cable = [(0.034 * np.sin(a), 0.05 - 0.0135 * a, 0.034 * np.cos(a), 0.011) for a in turn]
    m.add(sweep(cable, sides=4, across=(0, 1, 0)), p.ROPE, detail=twisted(12), ink=0.006)
    return m


def firepot() -> Model:
    def glaze(c: Canvas) -> None:
        c.fill(p.INK, band(c.y, -0.045, 0.034))
        c.fill(p.CREAM, band(c.y + np.abs(cell(c.angle, 36)) * 0.002, -0.027, 0.009))
        c.fill(p.EMBER, (c.y > 0.04) & (c.radius < 0.072))

    m = Model(texture_size=256)
    belly = [(0, -0.16), (0.07, -0.16), (0.12, -0.11), (0.137, -0.045), (0.118, 0.015), (0.074, 0.05)]
    m.add(lathe([*belly, (0.098, 0.085), (0.074, 0.088), (0, 0.06)], 12), CLAY, detail=glaze, gloss=14)
    m.add(hoop(0.036, 0.012, 8, 4).turned(rx=90).at(0.122, 0.025), CLAY, mirror=True, ink=0.008)
    flame(m, (0, 0.045, 0), 0.21, girth=0.33)
    return m


def bilge_bucket() -> Model:
    def staves(c: Canvas) -> None:
        c.light(c.round < 70)
        c.fill(p.TIMBER, stripes(c.angle - 15, 30, 0.1))
        c.fill(p.SLATE, band(c.y, -0.1, 0.014) | band(c.y, 0.02, 0.014))
        drip = 0.07 - 0.085 * np.clip(np.cos(np.radians(c.angle * 5 - 60)), 0, 1) ** 0.6 * (c.round < 130)
        c.fill(BILGE, c.y > drip)

    def slop(c: Canvas) -> None:
        for x, z, size in ((0.05, 0.05, 0.022), (-0.05, 0.03, 0.014), (0, -0.06, 0.018)):
            c.glint(band(np.hypot(c.x - x, c.z - z), size, 0.005))

    m = Model(texture_size=256)
    m.add(lathe([(0, -0.145), (0.095, -0.145), (0.13, 0.085), (0.112, 0.085)], 12), p.WOOD, detail=staves)
    m.add(lathe([(0.116, 0.08), (0.08, 0.108), (0, 0.115)], 12), BILGE, detail=slop, ink=0.006)
    arc = np.radians(np.linspace(-8, 188, 9))
    bail = sweep([(0.138 * np.cos(a), 0.14 * np.sin(a), 0, 0.012) for a in arc], sides=4, across=(0, 0, 1))
    m.add(bail.turned(rx=-22).at(y=0.06), p.ROPE, detail=twisted(14), ink=0.007)
    drop = lathe([(0, -0.026), (0.026, -0.012), (0.022, 0.012), (0, 0.05)], 6)
    drops = m.add(drop.turned(rz=125).at(0.18, 0.15, 0.05), BILGE, ink=0.008, gloss=25)
    drops.again(drop.scaled(0.7, 0.7, 0.7).turned(rz=70).at(0.2, 0.07, 0.05))
    return m


def net() -> Model:
    """A casting net, spread wide with its weights flying."""
    m = Model(texture_size=256)
    for offset in (0.036, 0.108):
        along = np.linspace(-0.15, 0.15, 5)
        path = [
            (x * (1 + 3 * offset**2), offset * (1 + 7 * x * x), 0.05 - 2.6 * (x * x + offset**2), 0.009)
            for x in along
        ]
        cord = sweep(path, sides=3, across=(0, 0, 1))
        cords = m.add(cord, p.VERDIGRIS, detail=lambda c: c.light(c.v > 0), ink=0.006)
        for turn in (90, 180, 270):
            cords.again(cord.turned(rz=turn))
    rim = hoop(0.185, 0.011, 12, 3).turned(rx=90).at(z=-0.03)
    m.add(rim, p.ROPE, detail=laid(24), ink=0.007)
    weight = ball(0.028, sides=6, rings=3).at(0, 0.195, -0.03)
    for paint, start in ((IRON, 0), (p.VERMILION, 45)):
        weights = m.add(weight.turned(rz=start), paint, ink=0.007)
        for turn in (90, 180, 270):
            weights.again(weight.turned(rz=start + turn))
    return m


def skipping_stone() -> Model:
    def veined(c: Canvas) -> None:
        c.shade(c.y < 0.012)
        c.fill(p.CREAM, band(c.x + 0.35 * c.z + 0.008 * np.sin(c.z * 45), 0.035, 0.013))
        c.fill(p.CREAM, band(c.x + 0.5 * c.z, 0.08, 0.004))
        c.fill(STONE, stroke(c.x, c.z, [(-0.115, 0), (-0.095, 0.045), (-0.05, 0.07)], 0.008) & (c.y > 0))

    m = Model(texture_size=256)
    profile = [(0, -0.04), (0.11, -0.032), (0.155, -0.008), (0.152, 0.014), (0.11, 0.034), (0, 0.042)]
    stone = lathe(profile, 14).bent(lambda x, y, z: (0.9 * z * z, 0, z * (1.1 * x - 0.2)))
    m.add(stone.turned(rx=-8), p.SLATE, detail=veined)
    return m


def bottle() -> Model:
    def glass(c: Canvas) -> None:
        c.glint(band(c.round, 122, 7) & band(c.y, -0.06, 0.07))

    def scroll(c: Canvas) -> None:
        c.light(c.round < 70)
        c.fill(p.WOOD, band(c.angle + c.y * 150, 20, 5))
        c.fill(p.VERMILION, band(c.y, 0, 0.013) | oval(c.x, c.y, (0, 0), 0.022))

    m = Model(texture_size=256)
    body = [
        (0, -0.17),
        (0.07, -0.17),
        (0.085, -0.15),
        (0.085, 0),
        (0.068, 0.04),
        (0.034, 0.075),
        (0.032, 0.125),
    ]
    m.add(
        lathe(body, 12),
        BOTTLE_GLASS,
        detail=glass,
        hollow=True,
        light=(0, 0, -1),
    )
    m.add(
        lathe([(0.032, 0.118), (0.044, 0.124), (0.044, 0.146), (0, 0.146)], 8),
        BOTTLE_GLASS,
        gloss=35,
        ink=0.009,
    )
    m.add(lathe([(0.026, 0.145), (0.032, 0.188), (0, 0.19)], 6), p.WOOD, ink=0.009)
    letter = lathe([(0, -0.08), (0.036, -0.08), (0.028, 0), (0.036, 0.08), (0, 0.075)], 8)
    m.add(letter.turned(rz=14).at(y=-0.065), p.CREAM, detail=scroll, ink=0.006)
    return m
