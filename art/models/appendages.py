"""The weapons that chips clamp to an arm. Each has its origin at the clamp and points along +Z."""

import numpy as np

from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes
from .kit.model import Model
from .kit.motifs import rivets, twisted
from .kit.shapes import Shape, ball, barrel, blade, box, lathe, sweep

# Nothing hangs more than 0.09 below the axis: Egret's blade runs just under that.


def clamped(paint: p.Paint) -> Model:
    """A model that starts as a riveted cuff, wide enough to swallow a hand."""
    m = Model(texture_size=256, light=(0, 1, 0.25))
    cuff = barrel([(0, -0.04), (0.06, -0.035), (0.077, -0.015), (0.077, 0.03), (0.06, 0.035)], 10)
    m.add(cuff, paint, detail=lambda c: rivets(c, 10, 0.68, (0.18, 0.06), p.GILT))
    return m


def shine(c: Canvas) -> None:
    """A highlight down each shoulder of a barrel."""
    c.glint(band(c.normal[..., 1], 0.8, 0.07))


def rattler() -> Model:
    def breech(c: Canvas) -> None:
        shine(c)
        c.fill(p.VERMILION, band(c.z, 0.1, 0.022))

    def tube(c: Canvas) -> None:
        c.fill(p.LINE, (c.z > 0.43) & (np.hypot(c.x, c.y) < 0.016))
        c.light(c.v > 0)
        c.shade(band(c.z, 0.18, 0.03))
        c.glint(band(c.u, 0.5, 0.05))

    def hopper(c: Canvas) -> None:
        c.fill(p.GILT, stripes(c.z, 0.026, 0.6) & band(c.y, 0.008, 0.022) & (np.abs(c.z) < 0.035))

    m = clamped(p.INK)
    m.add(
        barrel([(0.07, 0.03), (0.084, 0.05), (0.084, 0.15), (0.07, 0.175), (0, 0.175)], 12),
        p.GILT,
        detail=breech,
    )
    m.add(box(0.024, 0.042, 0.046, 0.008).turned(rx=-12).at(0, 0.11, 0.1), p.INK, detail=hopper, ink=0.009)
    # The crank stands on the outer side, clear of the arm.
    crank = [(-0.07, 0, 0.1), (-0.112, 0, 0.1), (-0.116, 0.07, 0.06), (-0.135, 0.072, 0.06)]
    m.add(sweep([(*point, 0.012) for point in crank], sides=4, across=(0, 0, 1)), p.STEEL, ink=0.008)
    m.add(ball(0.034, 0.024, 0.024, 6, 4).at(-0.155, 0.072, 0.06), p.VERMILION, ink=0.009, gloss=25)

    m.origins["SPIN"] = (0, 0, 0.175)
    shape = barrel([(0.021, 0.17), (0.021, 0.44), (0, 0.44)], 5)
    tubes = m.add(shape.at(y=0.05), p.GILT, detail=tube, node="SPIN", ink=0.007)
    for index in range(1, 6):
        tubes.again(shape.at(y=0.05).turned(rz=60 * index))
    for z in (0.26, 0.39):
        collar = barrel([(0, z - 0.014), (0.079, z - 0.014), (0.079, z + 0.014), (0, z + 0.014)], 12)
        m.add(collar, p.SLATE, detail=lambda c: c.light(c.v > 0), node="SPIN", ink=0.008, density=0.5)
    return m


def flare() -> Model:
    def tube(c: Canvas) -> None:
        shine(c)
        c.fill(p.CREAM, band(c.z + np.abs(cell(c.u * 8, 1)) * 0.04, 0.2, 0.018))
        c.fill(p.GILT, (c.z > 0.285) | (c.z < 0.075))
        inside = (c.v > 0.7) & (np.hypot(c.x, c.y) < 0.072)
        c.fill(p.LINE, inside)
        c.fill(p.EMBER, inside & (np.hypot(c.x, c.y) < 0.042))

    m = clamped(p.INK)
    profile = [
        (0.06, 0.03),
        (0.08, 0.05),
        (0.08, 0.1),
        (0.068, 0.125),
        (0.07, 0.27),
        (0.089, 0.31),
        (0.089, 0.36),
    ]
    m.add(barrel([*profile, (0.068, 0.36), (0.05, 0.335), (0, 0.335)], 12), p.VERMILION, detail=tube)
    hammer = [(0, 0.06, 0.08, 0.022), (0, 0.115, 0.055, 0.02), (0, 0.135, 0.005, 0.018), (0, 0.16, -0.02, 0)]
    m.add(sweep(hammer, sides=5), p.STEEL, ink=0.009)
    m.add(blade([(0.08, 0.3, 0.355), (0.13, 0.335, 0.35)], 0.01), p.GILT, ink=0.009, light=(0, 0, 1))
    cartridge = barrel([(0, 0.13), (0.024, 0.13), (0.022, 0.22), (0, 0.25)], 6).at(0.05, 0.072)
    m.add(cartridge, p.SAFFRON, detail=lambda c: c.fill(p.BRASS, c.z < 0.16), mirror=True, ink=0.008)
    return m


def harpoon() -> Model:
    def tube(c: Canvas) -> None:
        shine(c)
        c.fill(p.GILT, (c.z > 0.235) | band(c.z, 0.125, 0.01))

    def honed(c: Canvas) -> None:
        c.light(c.v > 0)
        c.glint(np.abs(c.u - 0.5) > 0.35)

    def reel(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.ROPE, c.radius < 0.046)
        c.fill(p.BRASS, (c.radius < 0.046) & stripes(c.radius, 0.016, 0.3))

    m = clamped(p.INK)
    profile = [
        (0.06, 0.03),
        (0.07, 0.05),
        (0.066, 0.11),
        (0.044, 0.15),
        (0.04, 0.24),
        (0.054, 0.25),
        (0.054, 0.28),
    ]
    m.add(barrel([*profile, (0, 0.28)], 10), p.VERDIGRIS, detail=tube)
    m.add(barrel([(0.016, 0.28), (0.016, 0.42)], 5), p.WOOD, ink=0.009)
    # Four barbs, so that the head is an arrow from any side.
    barb = blade([(0.345, 0.066, 0.068), (0.4, 0, 0.056), (0.5, 0, 0)], 0.013).turned(rx=90)
    barbs = m.add(barb, p.STEEL, detail=honed, ink=0.008)
    for turn in (90, 180, 270):
        barbs.again(barb.turned(rz=turn))
    spool = [
        (0, -0.034),
        (0.058, -0.034),
        (0.058, -0.022),
        (0.044, -0.02),
        (0.044, 0.02),
        (0.058, 0.022),
        (0.058, 0.034),
        (0, 0.034),
    ]
    m.add(lathe(spool, 8).turned(rz=90).at(0, 0.105, 0.085), p.VERMILION, detail=reel, ink=0.009)
    line = [(0, 0.145, 0.1, 0.01), (0, 0.11, 0.2, 0.01), (0, 0.08, 0.28, 0.01), (0, 0.01, 0.33, 0.01)]
    m.add(sweep(line, sides=4), p.ROPE, detail=twisted(9), ink=0.007)
    return m


def cinder() -> Model:
    def leather(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(c.normal[..., 1] < 0)

    def board(c: Canvas) -> None:
        c.fill(p.GILT, oval(cell(c.angle, 30), c.radius, (0, 0.085), 5, 0.008))
        for size, paint in ((1, p.VERMILION), (0.55, p.SAFFRON)):
            width = 0.042 * size * np.clip(1 - (c.z + 0.02) / (0.1 * size), 0, 1) ** 0.7
            c.fill(paint, (c.side < width) & ((c.z > -0.02) | oval(c.x, c.z, (0, -0.02), 0.042 * size)))

    def nozzle(c: Canvas) -> None:
        shine(c)
        c.fill(p.INK, c.z > 0.375)
        c.fill(p.EMBER, c.z > 0.425)
        c.fill(p.FLAME, (c.z > 0.41) & (np.hypot(c.x, c.y) < 0.028))

    def pear(shape: Shape) -> Shape:
        """Narrow the front, and close the bellows toward their hinge."""
        return shape.bent(lambda x, y, z: (-3.6 * x * z, -4.2 * y * z, 0.3 * z)).at(z=0.135)

    m = clamped(p.INK)
    pleats = [(0.092 if index % 2 else 0.072, -0.048 + 0.016 * index) for index in range(7)]
    m.add(pear(lathe(pleats, 12)), p.VERMILION, detail=leather, ink=0.006, density=0.7)
    m.add(
        pear(lathe([(0, 0.046), (0.102, 0.046), (0.1, 0.064), (0, 0.066)], 12)),
        p.WOOD,
        detail=board,
        density=1.2,
    )
    m.add(pear(lathe([(0, -0.06), (0.1, -0.06), (0.102, -0.046), (0, -0.046)], 12)), p.WOOD, density=0.4)
    m.add(
        sweep(
            [(0, 0.075, 0.03, 0.016), (0, 0.11, -0.04, 0.018), (0, 0.125, -0.075, 0.02), (0, 0.13, -0.09, 0)],
            sides=5,
            flat=1.6,
        ),
        p.WOOD,
        ink=0.009,
    )
    profile = [
        (0.04, 0.23),
        (0.054, 0.25),
        (0.05, 0.28),
        (0.034, 0.29),
        (0.026, 0.38),
        (0.048, 0.44),
        (0.036, 0.44),
        (0, 0.42),
    ]
    m.add(barrel(profile, 8), p.GILT, detail=nozzle)
    return m
