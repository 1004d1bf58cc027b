"""Stone and ice that block a panel, with their origin at the foot."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, box, hoop, lathe, sweep
from ..kit.space import Array, Rows
from .parts import STONE, WEED, stood

SANDSTONE = p.Paint(0xC98D68, 0x8C5E5E, 0xE8B88C)
ICE = p.Paint(0xB5E6F2, 0x7DB9E0, 0xF4FDFF)
DEEP_ICE = p.Paint(0x8FD0EC, 0x62A0D6, 0xD5F3FA)


def breakwater() -> Model:
    def dressed(c: Canvas) -> None:
        across = np.where(c.side > 0.135, c.z, c.x)
        c.light(c.normal[..., 2] > -0.5)
        c.shade((c.normal[..., 1] < 0.5) & (c.side > 0.135))
        c.glint(c.normal[..., 1] > 0.5)
        pits = oval(cell(across + c.y * 0.6, 0.13), cell(c.y + across * 0.3, 0.11), (0, 0), 0.012, 0.006)
        c.fill(p.SLATE, pits & (np.abs(c.y) < 0.1))

    def footing(c: Canvas) -> None:
        dressed(c)
        c.fill(WEED, c.y < -0.06 + 0.022 * np.sin(c.angle * 0.19) + 0.012 * np.sin(c.angle * 0.47))

    def cope(c: Canvas) -> None:
        c.glint(c.normal[..., 1] > 0.5)
        c.fill(p.CREAM, band(c.y, -0.01, 0.05))
        c.fill(p.VERMILION, band(c.y, -0.01, 0.05) & stripes(c.side + np.abs(c.z) + c.y, 0.13))
        c.fill(
            p.SLATE,
            (c.y > 0.1) & stroke(c.x, c.z, [(0.1, -0.17), (0.13, -0.08), (0.09, -0.03), (0.12, 0.03)], 0.005),
        )

    m = Model(texture_size=448, light=(0, 0.7, 0.7))
    block = box(0.152, 0.145, 0.225, 0.024)
    m.add(block.at(0.157, 0.145), STONE, detail=footing, mirror=True)
    m.add(box(0.26, 0.125, 0.19, 0.026).turned(ry=3).at(y=0.418), STONE, detail=cope)
    m.add(lathe([(0.045, 0.54), (0.03, 0.565), (0, 0.57)], 6), p.INK, ink=0.008)
    m.add(hoop(0.05, 0.015, 10, 4).turned(62, 30).at(y=0.6), p.BRASS, ink=0.008, gloss=28, light=TOP_LIGHT)
    return stood(m)


def _crag(profile: Rows, sides: int, seed: float) -> Shape:
    """A lathed shape knocked out of true."""

    def chipped(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array]:
        bearing = np.arctan2(x, z)
        swell = 0.11 * np.sin(3 * bearing + seed + 5 * y) + 0.06 * np.sin(2 * bearing + 19 * y)
        return x * swell + 0.06 * y * np.sin(seed), y * (0.3 * x - 0.2 * z), z * swell

    return lathe(profile, sides).bent(chipped)


def rock() -> Model:
    def strata(c: Canvas) -> None:
        level = c.y + 0.012 * np.sin(np.radians(c.angle) * 3)
        c.light(c.round < 80 + 25 * np.sin(c.y * 30))
        c.fill(p.Paint(0xE6BE92, 0xAE8478, 0xE6BE92), band(level, 0.27, 0.025) | band(level, 0.47, 0.016))
        c.shade(
            band(level, 0.37, 0.02)
            | (stripes(c.angle + c.y * 30, 72, 0.04) & stripes(c.y + c.angle / 400, 0.3))
        )
        c.fill(p.SLATE, level < 0.15)
        c.fill(WEED, c.y < 0.1 + 0.035 * np.sin(np.radians(c.angle) * 9))
        c.fill(WEED, c.y > 0.545 + 0.03 * np.sin(np.radians(c.angle) * 11))
        c.light(c.y > 0.575)
        c.glint((c.y > 0.575) & (c.radius < 0.115 + 0.018 * np.sin(np.radians(c.angle) * 5)))

    def boulder(c: Canvas) -> None:
        c.fill(WEED, c.y < 0.05 + 0.02 * np.sin(np.radians(c.angle) * 5))
        c.glint(c.y > 0.158)

    m = Model(texture_size=448, light=(0, 0.75, 0.65))
    foot = [(0, 0), (0.28, 0), (0.255, 0.14), (0.215, 0.17), (0.2, 0.33)]
    stack = [*foot, (0.225, 0.36), (0.2, 0.57), (0.17, 0.6), (0, 0.61)]
    m.add(_crag(stack, 7, 1), SANDSTONE, detail=strata)
    stump = _crag([(0, 0), (0.13, 0), (0.135, 0.09), (0.085, 0.16), (0, 0.17)], 5, 2)
    stumps = m.add(stump.at(-0.1, 0, 0.27), p.SLATE, detail=boulder, ink=0.011)
    stumps.again(stump.scaled(0.8, 0.8, 0.8).at(0.27, 0, 0.08))
    stumps.again(stump.scaled(0.9, 1.3, 0.9).turned(ry=100).at(-0.17, 0, -0.22))
    path = [(0, 0, 0.29, 0.015), (0.025, 0.08, 0.31, 0.032), (-0.015, 0.16, 0.3, 0.03), (0.02, 0.27, 0.33, 0)]
    frond = sweep(path, 6, 4, 0.45, across=(0, 0, 1))
    fronds = m.add(frond.scaled(y=0.7).turned(ry=14), WEED, detail=lambda c: c.glint(c.v > 0.6), ink=0.009)
    for turn, height in ((30, 1), (115, 0.9), (-85, 0.9), (-68, 0.6), (180, 0.9)):
        fronds.again(frond.scaled(y=height).turned(ry=turn))
    return stood(m)


def ice_block() -> Model:
    half, tall = 0.255, 0.26

    def frozen(c: Canvas) -> None:
        top = c.y > tall - 0.03
        a, b = np.where((c.side > np.abs(c.z)) & ~top, c.z, c.x), np.where(top, c.z, c.y)
        c.fill(DEEP_ICE, ~top & (np.abs(a) < 0.19) & band(b, -0.03, 0.175))
        # A herring, caught by the frost.
        flank = ~top & (c.side > np.abs(c.z))
        tail = band(a, -0.1, 0.035) & (np.abs(b + 0.05) < (-0.05 - a) * 0.6)
        c.fill(p.CORAL, flank & (oval(a, b, (0.025, -0.05), 0.1, 0.048) | tail))
        c.fill(p.LINE, flank & oval(a, b, (0.082, -0.04), 0.011))
        for x, y, size in ((0.08, -0.12, 0.016), (0.03, -0.05, 0.026), (0.1, 0.02, 0.02)):
            c.glint(~top & ~flank & band(np.hypot(a - x, b - y), size, 0.006))
        streaks = band(a - b, -0.2, 0.022) | band(a - b, -0.135, 0.008)
        c.fill(p.plain(ICE.glint), streaks & (b > -0.03))
        c.fill(
            p.plain(ICE.glint),
            c.y > tall - 0.06 - 0.06 * np.clip(1 - np.abs(cell(a + 0.02, 0.115)) / 0.03, 0, 1),
        )
        c.fill(ICE, top & (np.maximum(c.side, np.abs(c.z)) < 0.18) & ~streaks)

    m = Model(texture_size=448, light=(0, 0.7, 0.7))
    block = box(half, tall, half, 0.04).bent(
        lambda x, y, z: (-0.18 * x * y, 0.1 * x * (y + tall), -0.18 * z * y)
    )
    m.add(block.at(y=tall), ICE, detail=frozen)
    shard = lathe([(0, 0), (0.05, 0.005), (0.058, 0.12), (0, 0.21)], 5)
    shards = m.add(
        shard.turned(rx=16).at(0.13, 0.015, 0.27), DEEP_ICE, detail=lambda c: c.glint(c.x > 0), ink=0.012
    )
    for turn, size in ((-25, 0.6), (122, 0.9), (-122, 1), (165, 0.8)):
        shards.again(shard.scaled(size, size, size).turned(rx=18).at(0, 0.015, 0.31).turned(ry=turn))
    return stood(m)
