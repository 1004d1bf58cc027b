"""What an island's walker had better look at before stepping on it."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.forms import fluted
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe
from .parts import FINE, disc

SINTER = p.Paint(0xF6EEDC, 0xB9B2C4, 0xFFFFFF)
SULPHUR = p.Paint(0xE8B878, 0xB98A6C, 0xF6DCA8)
POOL = p.Paint(0x3FD2C8, 0x1E9CAE, 0xD8FFF4)
# Darker than a bog's moss and tipped with pink, so that they show on it.
HIDE = p.Paint(0x6C3FA8, 0x472C80, 0x9A6FD0)
SPINE = p.Paint(0x9A5CD8, 0x6C3FA8, 0xFFD6F0)


def geyser() -> Model:
    def crust(c: Canvas) -> None:
        drip = np.abs(np.sin(c.u * np.pi * 12))
        c.fill(SULPHUR, (c.y < 0.012 + 0.02 * drip) | (c.radius < 0.28))
        c.shade(band(c.y, 0.06, 0.008 + 0.035 * (1 - drip)) & band(c.radius, 0.34, 0.025))

    def water(c: Canvas) -> None:
        c.shade(c.radius < 0.13)
        c.fill(p.plain(0x17648C), c.radius < 0.065)
        c.glint(band(c.radius, 0.185, 0.012) & stripes(c.angle, 120, 0.7))
        for x, z, size in ((0.11, -0.06, 0.02), (-0.11, 0.06, 0.016), (0.03, 0.13, 0.013)):
            c.fill(p.plain(POOL.glint), oval(c.x, c.z, (x, z), size))

    m = Model(texture_size=256, light=(0.35, 0.75, 0.55))
    rim = [(0, 0), (0.4, 0), (0.4, 0.045), (0.345, 0.055), (0.33, 0.11), (0.28, 0.115), (0.24, 0.05)]
    lobes = (0.04, 0.07, 0.03, -0.07, 0.03, 0.05, -0.06, 0.02)
    ring = fluted(lathe(rim, 32), (0, 1, 1, 0.6, 0.6, 0.5, 0.4), lobes)
    m.add(ring.at(y=FINE), SINTER, detail=crust, ink=FINE)
    m.add(disc(0.29, 12).at(y=0.09), POOL, detail=water, ink=0, light=TOP_LIGHT)
    return m


def urchins() -> Model:
    def scowl(c: Canvas) -> None:
        """On the back as well, since the view goes all round an island."""
        c.fill(p.LINE, oval(c.side, c.y, (0.04, 0.035), 0.043))
        c.fill(p.WHITE, oval(c.side, c.y, (0.04, 0.035), 0.035))
        c.fill(p.LINE, oval(c.side, c.y, (0.034, 0.03), 0.016))
        c.fill(HIDE, c.y > 0.046 + 0.45 * c.side)
        c.fill(p.LINE, stroke(c.side, c.y, [(0.008, 0.047), (0.066, 0.074)], 0.008))
        c.fill(p.LINE, stroke(c.side, c.y, [(0, -0.018), (0.022, -0.032)], 0.007))

    def tipped(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(c.v < 0.25)
        c.glint(c.v > 0.52)

    body, spike = ball(0.13, 0.115, sides=10, rings=5), lathe([(0.027, 0.1), (0, 0.225)], 3)
    # Degrees down from the top and round from the front. None stands before a face.
    bristles = [(0, 0), *((34, 60 * i + 30) for i in range(6))]
    bristles += [(68, a) for a in (62, 118, 242, 298)] + [(62, 90), (62, 270)]
    bristles += [(98, a) for a in (52, 90, 128, 232, 270, 308)]
    spikes = [spike.turned(rx=down, ry=turn) for down, turn in bristles]
    heap = [(1, 25, -0.15, -0.16), (0.88, -25, 0.21, 0), (0.78, 90, -0.12, 0.23)]
    first, *rest = (
        [shape.at(y=0.108).scaled(size, size, size).turned(ry=turn).at(x, 0, z) for shape in (body, *spikes)]
        for size, turn, x, z in heap
    )
    m = Model(texture_size=256)
    bodies = m.add(first[0], HIDE, detail=scowl, ink=FINE, light=TOP_LIGHT)
    spines = m.add(first[1], SPINE, detail=tipped, ink=0.009, density=0.5)
    for shape in first[2:]:
        spines.again(shape)
    for other, *its_spines in rest:
        bodies.again(other)
        for shape in its_spines:
            spines.again(shape)
    return m
