"""The big porthole, with a raft on its sunset sea."""

import random
from itertools import pairwise

from art.flat import landmarks as far
from art.flat.cabin.easel import GLOW, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import arc, blob, brush, disc, hoop, line, move, polar, put, rect, sine
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade

ROSE = mix(mix(VERMILION, VIOLET, 0.15), CREAM, 0.36)
GLASS = disc(0, 0, 92)
HORIZON = 8


def raft(c: Easel) -> None:
    c.fill(line(sine(-64, 64, 19, 1.6, 16), 5), CREAM)
    for side, colour in ((-1, VERMILION), (1, COBALT)):
        c.inked(line([(50 * side, -12), (50 * side, -40)], 1.6), CREAM, 1.4)
        c.inked(blob([(49 * side, -41), (25 * side, -33), (49 * side, -25)]), colour, 1.6)
        c.inked(blob([(side, 0), (64 * side, 10), (62 * side, 17), (side, 17)]), shade(colour), 2)
        # Each row's far and near edges, as a height and a panel's width.
        for (far_y, narrow), (near_y, wide) in pairwise(((-16, 17), (-4, 19), (11, 21.5))):
            for inner, outer in pairwise(range(0, 4 * side, side)):
                corners = [(inner * narrow, far_y), (outer * narrow, far_y)]
                panel = blob([*corners, (outer * wide, near_y), (inner * wide, near_y)])
                c.inked(panel.buffer(-0.5), colour, 1.5)
                c.fill(panel.buffer(-3.8), CREAM)


def sunset(c: Easel) -> None:
    gold = mix(SAFFRON, CREAM, 0.3)
    tones = [mix(ROSE, VIOLET, 0.45), mix(ROSE, VIOLET, 0.2), ROSE, mix(ROSE, gold, 0.5), gold]
    for index, tone in enumerate(tones):
        edge = sine(-100, 100, -98 + 21 * index, 2.5, 150, index * 0.2)
        c.fill(GLASS & blob([*edge, (100, 100), (-100, 100)]), tone)
    c.fill(GLASS & disc(-30, -2, 44), CREAM, 0.25)
    c.fill(disc(-30, -2, 29), CREAM)
    for x, y, length in ((-88, -46, 78), (-64, -39, 70), (-8, -76, 66)):
        c.fill(GLASS & brush([(x, y), (x + length, y)], 1, 7, 6, 1), mix(ROSE, CREAM, 0.6))
    for cutout, x, y, size in ((far.lighthouse(VERMILION), 56, -2, 0.36), (far.headland(), 68, 10, 0.22)):
        for shape, colour in cutout:
            c.fill(GLASS & put(shape, x, y, size), mix(colour, VIOLET, 0.14))
    seas = [mix(VERDIGRIS, CREAM, 0.3), VERDIGRIS, mix(VERDIGRIS, COBALT, 0.5), COBALT]
    for index, tone in enumerate(seas):
        edge = sine(-100, 100, HORIZON + index * (16 + 2 * index), index * 1.3, 24 + 8 * index, index * 0.3)
        c.fill(GLASS & blob([*edge, (100, 100), (-100, 100)]), tone)
        c.fill(GLASS & line(edge, 1.5), mix(tone, CREAM, 0.65))
    dice = random.Random(2)
    for index, reach in enumerate((28, 20, 23)):
        middle, y = -30 + dice.uniform(-5, 5), HORIZON + 4 + 7 * index
        c.fill(brush([(middle - reach, y), (middle + reach, y)], 0.5, 3.6, 0.5), GLOW)
    with c.at(0, 43, 1, -3):
        raft(c)
    c.fill(put(far.gull(), 16, -40, 0.45, -8) | put(far.gull(), -14, -62, 0.33, 8), mix(VIOLET, INK, 0.5))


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
    c.fill(brush(arc(0, 0, 83, 205, 245), 0, 4, 0), CREAM, 0.6)
    for angle in (60, 120):
        with c.at(*polar(0, 0, 108, angle), 1, angle - 90):
            c.form(hoop(-9, 3, 7, 3.6) | hoop(9, 3, 7, 3.6) | rect(-4, -12, 4, 8, 2), POLISHED, 2)
    c.form(rect(-12, -124, 12, -103, 4), POLISHED)
    c.fill(rect(-5, -124, -3.5, -103) | rect(3.5, -124, 5, -103), INK)


def paint(c: Easel) -> None:
    with c.at(0, -100, 0.83):
        porthole(c)
