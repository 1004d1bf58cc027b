"""Holes in the signal: void."""

import random

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, ORCHID, PITCH
from art.flat.flipbooks.props import strew
from art.flat.flipbooks.strokes import dot, orbit, ray, ribbon, twinkle, wave
from art.flat.shapes import Shape, blob, hoop, move, oval, put, rect, union
from art.palette import VIOLET, WHITE

PIXEL = rect(-5, -5, 5, 5)
FLUKE = blob(
    "M-24 0 C-16 -30 -10 -54 -14 -70 C-44 -70 -72 -88 -74 -128 C-52 -110 -16 -126 0 -102 "
    "C16 -126 52 -110 74 -128 C72 -88 44 -70 14 -70 C14 -50 22 -28 30 0"
)


def torn(shape: Shape, slip: float, seed: int, keep: float = 1) -> Shape:
    """Cut into scan lines, which slip sideways or drop out."""
    dice = random.Random(seed)
    rows, y = [], -96
    while y < 96:
        height, shift = dice.choice((5, 7, 10, 14)), dice.uniform(-slip, slip) * dice.choice((0.2, 1))
        if dice.random() < keep:
            rows.append(move(shape & rect(-99, y, 99, y + height), shift, 0))
        y += height
    return union(rows).buffer(0)


def hole(c: Cel, shape: Shape) -> None:
    """Dead signal, with its colours out of register; the fringes keep it visible at night."""
    if shape.is_empty:
        return
    c.inked(union([move(shape, -6, 0), move(shape, 6, 0), shape.buffer(2, join_style="mitre")]), WHITE)
    c.fill(move(shape, -6, 0), ORCHID)
    c.fill(move(shape, 6, 0), AQUA)
    c.fill(shape, PITCH)


def snow(c: Cel, shape: Shape, seed: int, count: int = 16) -> None:
    dice = random.Random(seed)
    left, top, right, bottom = shape.bounds
    for _ in range(count):
        x, y = dice.uniform(left, right), dice.uniform(top, bottom)
        c.fill(shape & rect(x, y, x + dice.choice((3, 6, 18)), y + 2.5), dice.choice((WHITE, VIOLET, VIOLET)))


def void_windup(c: Cel, f: int) -> None:
    """An eye opens in the signal."""
    strew(c, (bit._replace(heading=0) for bit in gather(f, 10, 3, 58)), PIXEL, (ORCHID, WHITE, AQUA), 1.1)
    half, lid = 36 + 8 * f, (5, 14, 30, 52, 74, 96)[f]
    eye = blob(f"M{-half} 0 Q0 {-lid} {half} 0 Q0 {lid} {-half} 0")
    hole(c, torn(eye, 6, f))
    if f > 1:
        c.fill(eye & torn(hoop(0, 0, 5 * f + 3, 3.6 * f), 3, f), WHITE)


def void_travel(c: Cel, f: int) -> None:
    dice = random.Random(f)
    bars = [rect(dice.uniform(-82, -30) + abs(y) * 0.6, y - 3, 20, y + 3) for y in (-32, -16, 0, 16, 32)]
    hole(c, torn(dot(32, 0, 44), 8, f) | union(bars))
    snow(c, dot(32, 0, 38), f, 9)
    c.fill(torn(hoop(34, 0, 20, 15), 4, f), WHITE)
    strew(c, wake(f, 4, 2, 0, -82, 58), PIXEL, (ORCHID, AQUA))


def void_impact(c: Cel, f: int) -> None:
    """A hole tears open, then collapses to a line as on a failing set."""
    if f == 0:
        hole(c, torn(rect(-74, -12, 74, 12) | rect(-12, -66, 12, 66) | rect(-36, -36, 36, 36), 7, 1))
    elif f == 1:
        hole(c, torn(dot(0, 0, 72), 13, 2))
        snow(c, dot(0, 0, 62), 2, 30)
    else:
        across, down = ((76, 40), (80, 13), (50, 4), (9, 4))[f - 2]
        picture = oval(0, 0, across, down)
        hole(c, torn(picture, 8, f))
        c.fill(ray(0, -across, across, 0, 7, 0), WHITE)
        strew(c, (bit._replace(heading=0) for bit in scatter(f, 6, f, 76)), PIXEL, (ORCHID, WHITE, AQUA), 1.2)
    if f < 2:
        c.fill(twinkle(0, 0, (30, 46)[f], 90, 0.06), WHITE)


def void_ground(c: Cel, f: int) -> None:
    """A whale's tail of dead signal."""
    pool = oval(0, DECK, (54, 72, 76, 74, 60, 30)[f], 14 * FADE[f])
    tail = put(FLUKE, 0, DECK, (0.5, 1, 1.04, 1, 0.95, 0.95)[f], 6 * wave(f / 3))
    hole(c, torn(tail, (4, 4, 5, 4, 12, 14)[f], f, (1, 1, 1, 1, 0.55, 0.2)[f]) | pool)
    if f < 4:
        snow(c, tail.buffer(-5), f, 46)
    c.fill(ribbon(orbit(0, DECK - 1, 44 * FADE[f], 7 * FADE[f], -30, 210), 0, 3, 0), WHITE)
    strew(c, (bit._replace(heading=0) for bit in fountain(f, 6, 4, 88, 90)), PIXEL, (ORCHID, WHITE, AQUA))


LOOKS = {"void": Look(void_windup, void_travel, void_impact, void_ground)}
