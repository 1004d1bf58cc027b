"""Sky, sea and what stands far off in them."""

import random
from collections.abc import Sequence

from art.flat.cabin.easel import BOTTOM, LEFT, RIGHT, TOP, Easel
from art.flat.landmarks import Cutout, gull
from art.flat.shapes import blob, brush, disc, line, move, put, rect, sine, union
from art.flat.sky import HEAPS
from art.palette import CREAM, Colour, mix


def swell(c: Easel, y: float, height: float, period: float, tone: Colour, crest: Colour) -> None:
    """A band from a wavy edge down to the foot of the sheet."""
    edge = sine(LEFT, 640, y, height, period, y * 0.37) + sine(640, RIGHT, y, height, period, y * 0.37)
    c.fill(blob([*edge, (RIGHT, BOTTOM), (LEFT, BOTTOM)]), tone)
    c.fill(line(edge, 2), crest)


def graded(tones: Sequence[Colour], depth: float) -> Colour:
    place = depth * (len(tones) - 1)
    index = min(int(place), len(tones) - 2)
    return mix(tones[index], tones[index + 1], place - index)


def sky(c: Easel, horizon: float, *tones: Colour) -> None:
    for index in range(9):
        tone = graded(tones, index / 8)
        swell(c, TOP - 12 + (horizon - TOP) * (index / 9) ** 0.8, 9 - index * 0.7, 560, tone, tone)


def sea(c: Easel, horizon: float, *tones: Colour) -> None:
    dice = random.Random(5)
    for index in range(11):
        y, tone = horizon + index * (9 + 3.2 * index), graded(tones, index / 10)
        swell(c, y, index * 0.6, 40 + 10 * index, tone, mix(tone, CREAM, 0.45 - 0.02 * index))
        for x in range(LEFT, RIGHT, 150):
            start, v = x + dice.uniform(0, 110), y + 6 + index * dice.uniform(2, 4)
            c.fill(brush([(start, v), (start + 22 + 5 * index, v)], 0, 2.6, 0), mix(tone, CREAM, 0.25))


def sun(c: Easel, x: float, y: float, radius: float) -> None:
    for glare in (2.5, 1.9, 1.4):
        c.fill(disc(x, y, radius * glare), CREAM, 0.16)
    c.fill(disc(x, y, radius), CREAM)


def clouds(c: Easel, top: Colour, belly: Colour, *places: tuple[float, float, float]) -> None:
    for index, (x, y, size) in enumerate(places):
        heap = union(disc(*puff) for puff in HEAPS[index % len(HEAPS)]) & rect(-300, -200, 300, 0)
        body = heap | rect(-80, -24, 70, 0) | brush("M-190 -3 L190 -3", 1, 15, 15, 15, 1)
        with c.at(x, y, size):
            c.fill(body | brush("M-50 15 L130 15", 1, 7, 1), belly)
            c.fill(body & move(body, -7, -15), top)


def distant(c: Easel, haze: Colour, *places: tuple[Cutout, float, float, float]) -> None:
    for cutout, x, y, size in places:
        for shape, colour in cutout:
            c.fill(put(shape, x, y, size), mix(colour, haze, 0.3))


def gulls(c: Easel, colour: Colour, x: float, y: float) -> None:
    for across, down, size, tilt in ((0, 0, 0.9, -8), (48, -24, 0.65, 6), (74, 12, 0.5, -4)):
        c.fill(put(gull(), x + across, y + down, size, tilt), colour)
