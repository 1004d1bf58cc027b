"""The big porthole with its sunset, and the lamp above it."""

import random

from art.flat import landmarks as far
from art.flat.cabin.easel import GLOW, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import arc, blob, brush, disc, hoop, line, move, oval, polar, put, rect, sine
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade

ROSE = mix(mix(VERMILION, VIOLET, 0.15), CREAM, 0.36)
GLASS = disc(0, 0, 92)
HORIZON = 24


def sunset(c: Easel) -> None:
    gold = mix(SAFFRON, CREAM, 0.3)
    tones = [mix(ROSE, VIOLET, 0.45), mix(ROSE, VIOLET, 0.2), ROSE, mix(ROSE, gold, 0.5), gold]
    for index, tone in enumerate(tones):
        edge = sine(-100, 100, -96 + 24 * index, 2.5, 150, index * 0.2)
        c.fill(GLASS & blob([*edge, (100, 100), (-100, 100)]), tone)
    c.fill(GLASS & disc(-30, 16, 44), CREAM, 0.25)
    c.fill(disc(-30, 16, 29), CREAM)
    for x, y, length in ((-88, -32, 78), (-64, -25, 70), (8, -66, 66)):
        c.fill(GLASS & brush([(x, y), (x + length, y)], 1, 7, 6, 1), mix(ROSE, CREAM, 0.6))
    c.fill(GLASS & blob("M46 -45 L-96 -72 -96 -44"), CREAM, 0.4)
    for cutout, x, y, size in ((far.lighthouse(VERMILION), 46, 12, 0.48), (far.headland(), 62, 26, 0.26)):
        for shape, colour in cutout:
            c.fill(GLASS & put(shape, x, y, size), mix(colour, VIOLET, 0.14))
    seas = [mix(VERDIGRIS, CREAM, 0.3), VERDIGRIS, mix(VERDIGRIS, COBALT, 0.5), COBALT]
    for index, tone in enumerate(seas):
        edge = sine(-100, 100, HORIZON + index * (10 + 2 * index), index * 1.3, 24 + 8 * index, index * 0.3)
        c.fill(GLASS & blob([*edge, (100, 100), (-100, 100)]), tone)
        c.fill(GLASS & line(edge, 1.5), mix(tone, CREAM, 0.65))
    dice = random.Random(2)
    for index, reach in enumerate((28, 20, 23, 13, 15, 7)):
        middle, y = -30 + dice.uniform(-5, 5), HORIZON + 4 + 7 * index
        c.fill(brush([(middle - reach, y), (middle + reach, y)], 0.5, 3.6, 0.5), GLOW)
    for shape, colour in far.sloop(VERMILION):
        c.fill(put(shape, 20, 48, 0.3, 4), colour)
    c.fill(put(far.gull(), 2, -22, 0.45, -8) | put(far.gull(), -14, -52, 0.33, 8), mix(VIOLET, INK, 0.5))


def porthole(c: Easel) -> None:
    c.hung(disc(0, 0, 121), POLISHED, 7)
    c.fill(brush(arc(0, 0, 116, 196, 252), 0, 3.5, 0), CREAM)
    for angle in range(15, 360, 30):
        rivet(c, *polar(0, 0, 111, angle), 3.8)
    c.flat(disc(0, 0, 100), BRASS)
    c.fill(disc(0, 0, 100) - disc(-3, -4, 100), lit(SAFFRON))
    c.fill(disc(0, 0, 100) - disc(3, 4, 100), shade(BRASS))
    c.flat(GLASS, ROSE)
    sunset(c)
    c.shadow(GLASS - move(GLASS, 4, 5), 0.2)
    c.fill(brush(arc(0, 0, 82, 18, 58), 0, 4, 0), CREAM, 0.6)
    for angle in (60, 120):
        with c.at(*polar(0, 0, 108, angle), 1, angle - 90):
            c.form(hoop(-9, 3, 7, 3.6) | hoop(9, 3, 7, 3.6) | rect(-4, -12, 4, 8, 2), POLISHED, 2)
    c.form(rect(-12, -124, 12, -103, 4), POLISHED)
    c.fill(rect(-5, -124, -3.5, -103) | rect(3.5, -124, 5, -103), INK)


def lamp(c: Easel) -> None:
    """Hangs from the origin."""
    for y in (2, 13):
        c.inked(oval(0, y, 4.5, 7.5) - oval(0, y, 2.4, 5), POLISHED, 1.5)
    globe = blob("M-12 52 C-30 66 -24 88 -12 94 L12 94 C24 88 30 66 12 52")
    c.flat(globe, GLOW)
    c.fill(oval(0, 76, 14, 16), CREAM)
    flame = blob("M0 62 C4 72 8 76 8 82 v0 90 h-8 82 C-8 76 -3 72 0 62")
    c.fill(flame, mix(SAFFRON, VERMILION, 0.35))
    c.fill(oval(0, 84, 3.6, 5.5), CREAM)
    c.inked(line("M-22 52 C-38 70 -30 92 -18 98", 2) | line("M22 52 C38 70 30 92 18 98", 2), POLISHED, 1.5)
    c.form(blob("M-21 94 L21 94 Q21 108 0 109 Q-21 108 -21 94") | disc(0, 111, 3.5), POLISHED)
    c.form(rect(-8, 21, 8, 34, 3), POLISHED, 3)
    hood = blob("M-46 54 Q-34 32 0 30 Q34 32 46 54")
    c.form(hood, VERMILION, 5)
    c.flat(rect(-48, 52, 48, 56, 2), CREAM)


def paint(c: Easel) -> None:
    c.halo(548, 106, 44, 62, 84, 110)
    with c.at(572, 281, 0.95):
        porthole(c)
    with c.at(548, 32, 0.96):
        lamp(c)
