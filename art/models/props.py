"""Things that chips throw or drop on the raft."""

import numpy as np

from .kit import paints as p
from .kit.canvas import Canvas, band, cell, oval, stripes, stroke
from .kit.model import TOP_LIGHT, Model
from .kit.motifs import twisted
from .kit.shapes import ball, box, grid, hoop, lathe, rounded, sweep


def keg() -> Model:
    """A powder keg, with its origin at its centre."""

    def staves(c: Canvas) -> None:
        lid = c.radius < 0.098
        c.fill(p.TIMBER, np.where(lid, stripes(c.x - 0.03, 0.06, 0.1), stripes(c.angle - 15, 30, 0.1)))
        c.fill(p.VERMILION, band(c.y, 0, 0.052))
        across, up = np.radians(cell(c.angle, 90)) * 0.14, c.y
        burst = 0.032 + 0.011 * np.cos(8 * np.arctan2(across, up))
        c.fill(p.CREAM, np.hypot(across, up) < burst)
        hoops = band(np.abs(c.y), 0.092, 0.017)
        c.fill(p.INK, hoops)
        c.fill(p.GILT, oval(cell(c.angle, 30), np.abs(c.y), (0, 0.092), 3, 0.007))
        c.glint(hoops & band(c.round, 35, 10))

    m = Model(texture_size=256)
    half = [(0.141, 0.035), (0.131, 0.09), (0.113, 0.14), (0.098, 0.14), (0.096, 0.125), (0, 0.125)]
    m.add(lathe([*((r, -y) for r, y in reversed(half)), *half], 14), p.WOOD, detail=staves)
    m.add(lathe([(0.03, 0.125), (0.026, 0.152), (0, 0.152)], 6), p.GILT, ink=0.008)
    fuse = [(0, 0.15, 0, 0.011), (0.005, 0.19, 0, 0.011), (0.04, 0.215, 0, 0.011), (0.075, 0.205, 0, 0.011)]
    m.add(sweep(fuse, 6, 4, across=(0, 0, 1)), p.ROPE, detail=twisted(5), ink=0.007)
    ray = lathe([(0, -0.048), (0.014, 0), (0, 0.048)], 4)
    spark = m.add(ray.at(0.085, 0.208), p.EMBER, detail=lambda c: c.fill(p.GLOW, np.abs(c.y) < 0.02), ink=0)
    for turn in (0, 60, 120):
        spark.again(ray.turned(65, turn + 30).at(0.085, 0.208))
    return m


def cargo() -> Model:
    """A roped crate, with its origin at the middle of its base."""
    half, tall = 0.275, 0.255

    def planks(c: Canvas) -> None:
        top, flank = c.y > tall - 0.02, c.side > np.abs(c.z)
        a, b = np.where(flank & ~top, c.z, c.x), np.where(top, c.z, c.y)
        c.fill(p.Paint(0xD09C5E, 0x96684E, 0), stripes(b, 0.22))
        c.fill(p.TIMBER, stripes(b - 0.055, 0.11, 0.07))
        c.fill(p.TIMBER, stripes(b + 0.004 * np.sin(a * 40), 0.11, 0.025) & stripes(a + b * 3, 0.3, 0.3))
        # A stencilled signal flag, and "this way up".
        flag = band(a, -0.115, 0.058) & band(b, 0.07, 0.048) & ~top
        c.fill(p.CREAM, flag)
        c.fill(p.VERMILION, flag & ((a + 0.115) * 0.83 > b - 0.07))
        arrow = stroke(a, b, [(0.115, -0.13), (0.115, -0.03)], 0.009)
        c.fill(p.INK, ~top & (arrow | stroke(np.abs(a - 0.115), b, [(0, -0.025), (0.035, -0.065)], 0.009)))
        c.shade(~top & (c.y > tall - 0.085))

    def batten(c: Canvas) -> None:
        c.fill(p.GILT, np.abs(c.y) > tall - 0.06)
        c.fill(p.LINE, band(np.abs(c.y), tall - 0.028, 0.007) & (np.minimum(c.side, np.abs(c.z)) < 0.007))

    m = Model(texture_size=512, light=(0, 0.7, 0.7))
    m.add(box(half - 0.012, tall - 0.012, half - 0.012, 0.004).at(y=tall), p.WOOD, detail=planks, ink=0)
    post, rail = (
        box(0.034, tall, 0.034, 0.008),
        grid(np.array([rounded(0.028, 0.028, 0.007, y) for y in (0.05 - half, half - 0.05)])).turned(rz=90),
    )
    corner, edge = post.at(half - 0.028, tall, half - 0.028), rail.at(0, 2 * tall - 0.03, half - 0.028)
    posts = m.add(corner, p.TIMBER, detail=batten, ink=0.01)
    rails = m.add(edge, p.TIMBER, detail=lambda c: c.glint(c.x > 0.02), ink=0.01, density=0.5)
    rails.again(edge.at(y=0.06 - 2 * tall))
    for turn in (90, 180, 270):
        posts.again(corner.turned(ry=turn))
        rails.again(edge.turned(ry=turn))
        rails.again(edge.turned(ry=turn).at(y=0.06 - 2 * tall))
    out, top = half + 0.012, 2 * tall + 0.01
    side = [(0, out), (top - 0.025, out), (top, out - 0.025)]
    rope = sweep([(0, y, z, 0.018) for y, z in [*side, *((y, -z) for y, z in reversed(side))]], sides=5)
    m.add(rope, p.ROPE, detail=twisted(34), ink=0.008).again(rope.turned(ry=90))
    m.add(ball(0.045, 0.032, sides=6, rings=4).at(y=top + 0.008), p.ROPE, detail=twisted(3), ink=0.009)
    sling = hoop(0.048, 0.015, 10, 4).turned(70, 25).at(y=top + 0.065)
    m.add(sling, p.INK, ink=0.008, gloss=28, light=TOP_LIGHT)
    return m
