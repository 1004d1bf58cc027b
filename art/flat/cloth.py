"""The interface's cloth: headline ribbons, bunting and the wind pennant."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import shapely

from art.flat.canvas import Canvas
from art.flat.paths import Point, lerp, trace
from art.flat.press import press
from art.flat.shapes import Shape, blob, brush, disc, line, move, put, rect, rounded, scale, star, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix, shade

FRAMES = 6
FRAME = 192
RIPPLES = 1.5
# The pennant is cut on a unit square, with x running from the hoist to the fly, and then draped.
Drape = Callable[[float, float], Point]
CUT = blob("M0 0 L1 0 0.8 0.5 1 1 0 1")
CHEVRONS = union(
    blob([(x, 0), (x + 0.09, 0.5), (x, 1), (x + 0.14, 1), (x + 0.23, 0.5), (x + 0.14, 0)])
    for x in (0.16, 0.46)
)
TABLING = rect(0, 0, 0.05, 1)


def ribbon(colour: Colour) -> Canvas:
    c = Canvas(1200, 200)
    dark = shade(colour)

    def both(shape: Shape) -> Shape:
        return shape | scale(shape, -1, 1, (600, 0))

    tail = blob("M200 52 C130 40 80 66 10 46 Q36 88 66 116 Q36 146 12 186 C80 202 130 180 200 192")
    c.inked(both(tail), mix(colour, dark, 0.55), 6)
    c.fill(both(tail & blob("M104 0 Q98 110 118 200 L210 200 210 0")), mix(dark, INK, 0.18))
    hems = line("M140 61 C104 63 76 72 34 64", 4) | line("M140 174 C104 176 76 182 35 177", 4)
    c.fill(both(hems), mix(SAFFRON, dark, 0.2))
    c.fill(both(brush("M72 116 Q96 118 124 112", 6, 3, 1)), mix(dark, INK, 0.35))
    c.inked(both(blob("M128 164 L200 164 200 192")), mix(dark, INK, 0.55), 6)

    band = rounded(blob("M126 7 L1074 7 Q1080 88 1074 169 L126 169 Q120 88 126 7"), 8)
    c.inked(band, colour, 6)
    c.fill(band & both(blob("M110 0 L138 0 Q131 88 138 176 L110 176")), dark)
    c.fill(band & rect(0, 161, 1200, 170), dark)
    c.fill(rect(140, 7, 1060, 12), lit(colour))
    c.fill(rect(140, 17, 1060, 22, 2) | rect(140, 154, 1060, 159, 2), SAFFRON)
    c.fill(both(star(152, 88, [20, 12] * 2, 5) | disc(152, 54, 3.5) | disc(152, 122, 3.5)), lit(SAFFRON))
    return c


def bunting() -> Canvas:
    c = Canvas(640, 80, wrap=True)
    point = blob("M-20 0 L20 0 0 46")
    fork = blob("M-18 0 L18 0 18 41 0 29 -18 41")
    designs = [
        (point, VERMILION, disc(0, 14, 7), CREAM),
        (fork, CREAM, rect(-20, 0, 0, 16) | rect(0, 16, 20, 50), COBALT),
        (point, SAFFRON, disc(0, 14, 7), INK),
        (fork, VERDIGRIS, blob("M0 5 L10 15 0 25 -10 15"), CREAM),
        (point, COBALT, rect(-5, 0, 5, 50), CREAM),
        (point, CREAM, rect(-20, 0, 0, 50), VERMILION),
        (fork, SAFFRON, rect(0, 0, 20, 50), COBALT),
        (point, VERMILION, rect(-20, 13, 20, 23), CREAM),
        (fork, COBALT, rect(-8, 8, 8, 22), CREAM),
        (point, VERDIGRIS, disc(0, 14, 7), SAFFRON),
    ]

    def sag(x: float) -> float:
        return 28 - 21 * ((x % 320) / 160 - 1) ** 2

    for index, (cut, ground, charge, ink) in enumerate(designs):
        x = index // 5 * 320 + 44 + index % 5 * 58
        hang = partial(put, x=x, y=sag(x), degrees=math.degrees(math.atan(sag(x + 0.5) - sag(x - 0.5))))
        c.inked(hang(cut), ground, 3)
        c.fill(hang(cut & charge), ink)
        c.fill(hang(cut - move(cut, -4, 0)), INK, 0.2)
    c.inked(line([(x, sag(x)) for x in range(-8, 649, 4)], 2.6), lit(SAFFRON), 2.2)
    for x in (0, 320):
        c.solid(disc(x, 7.5, 4.5), SAFFRON, 2, 2.4)
    return c


def hoist(c: Canvas, drape: Drape, folds: Shape) -> None:
    def draped(shape: Shape) -> Shape:
        dense = shapely.segmentize(shape & CUT, 0.02)
        return union(blob([drape(*at) for at in part.exterior.coords]) for part in shapely.get_parts(dense))

    c.inked(draped(CUT), VERMILION, 4)
    c.fill(draped(folds), shade(VERMILION))
    c.fill(draped(CHEVRONS), CREAM)
    c.fill(draped(CHEVRONS & folds), mix(CREAM, shade(CREAM), 0.8))
    c.inked(draped(TABLING), SAFFRON, 2.4)


def flying(frame: int, along: float, down: float) -> Point:
    angle = math.tau * (RIPPLES * along + 0.1 * down - frame / FRAMES)
    x = 5 + 175 * along + 4 * along * math.cos(angle)
    y = 36 + (down - 0.5) * (56 - 30 * along) + 11 * along**0.7 * math.sin(angle)
    return frame * FRAME + x, y


def pennant() -> Canvas:
    c = Canvas(FRAME * FRAMES, 72)
    for frame in range(FRAMES):
        starts = [(ripple + frame / FRAMES - 0.08) / RIPPLES for ripple in (-1, 0, 1)]
        folds = union(blob([(x + 0.03, 0), (x + 0.14, 0), (x + 0.16, 1), (x - 0.09, 1)]) for x in starts)
        hoist(c, partial(flying, frame), folds)
    return c


def pennant_limp() -> Canvas:
    c = Canvas(72, 144)
    head = shapely.LineString(trace("M5 6 C40 14 48 44 50 72 C52 98 60 114 54 136"))
    foot = shapely.LineString(trace("M5 64 C16 70 18 84 18 98 C18 114 26 124 25 138"))

    def hanging(along: float, down: float) -> Point:
        above, below = (edge.interpolate(along, normalized=True).coords[0] for edge in (head, foot))
        x, y = lerp(above, below, down)
        return x, y + 3 * min(1, 4 * along) * math.sin(2 * math.tau * down)

    hoist(c, hanging, blob("M0.05 0.2 L1 0.2 1 0.46") | blob("M0.05 0.7 L1 0.72 1 1 0.3 1"))
    return c


def build(assets: Path) -> None:
    press(ribbon(VERMILION), assets / "ui/ribbon.png")
    press(ribbon(COBALT), assets / "ui/ribbon_blue.png")
    for paint in (bunting, pennant, pennant_limp):
        press(paint(), assets / f"ui/{paint.__name__}.png")
