"""Strips that are played once."""

import random

from art.flat.flipbooks.cel import DECK, Cel, Row
from art.flat.flipbooks.dropouts import PIXEL, torn
from art.flat.flipbooks.flights import FADE, fountain, scatter
from art.flat.flipbooks.gunnery import NUT, SCREW
from art.flat.flipbooks.inks import AQUA, CORAL, HONEY, JADE, LILAC, MINT, SHOCK, SMOKE
from art.flat.flipbooks.props import (
    DART,
    DUST,
    FOAM,
    STEAM,
    drops,
    froth,
    halo,
    plus,
    puff,
    ripple,
    sparkles,
    strew,
)
from art.flat.flipbooks.signals import ZAP, lightning
from art.flat.flipbooks.strokes import burst, dot, melt, orbit, ray, ribbon, twinkle, wave, zigzag
from art.flat.flipbooks.waters import liquid
from art.flat.shapes import blob, hoop, oval, polar, put, rect, rounded, star, union
from art.palette import BRASS, INK, SAFFRON, VERMILION, WHITE


def splash(c: Cel, f: int) -> None:
    ripple(c, 48 + 8 * f, 11 * FADE[f], WHITE, f > 3)
    if f < 3:
        size = (0.6, 1, 0.8)[f]
        jets = [
            ribbon(
                f"M{x * 0.45} {DECK - 6} Q{x * 0.5} {DECK - height * size * 0.6} "
                f"{x * (0.7 + 0.22 * f)} {DECK - height * size}",
                28,
                12,
                7,
                13,
            )
            for x, height in ((-66, 58), (-36, 96), (0, 126), (38, 100), (66, 62))
        ]
        liquid(c, melt(jets))
    elif f < 5:
        liquid(c, ribbon([(0, DECK - 10), (0, DECK - (84, 34)[f - 3])], 34, 13, 9, 17))
    if f < 5:
        froth(c, 32 + 5 * f, 14 * FADE[f], FOAM, f, 6)
    if f > 1:
        drops(c, fountain(f, 7, 1, high=145), 1.3)


def dust(c: Cel, f: int) -> None:
    for side in (-1, 1):
        x = (26, 44, 55, 63, 68, 72)[f]
        if f < 3:
            c.inked(ribbon([(side * x * 0.15, DECK + 4), (side * x, DECK + 2)], 0, 11 - 3 * f), DUST[0])
        if f < 5:
            puff(c, side * (x - 22), DECK - 3, 12 * FADE[f], DUST, 2, max(f - 2, 0) * 0.35, side * 50 - 90)
        radius = (15, 21, 22, 20, 17, 12)[f]
        puff(c, side * x, DECK - 8 - 2 * f, radius, DUST, side, max(f - 2, 0) * 0.32, side * 50 - 90)


def static(c: Cel, f: int) -> None:
    shapes = (
        burst(70, 42, 10, 1),
        burst(86, 58, 12, 2),
        hoop(0, 0, 74, 26),
        hoop(0, 0, 78, 46),
        hoop(0, 0, 80, 62),
    )
    if f < 5:
        body = torn(shapes[f], (2, 6, 11, 10, 8)[f], f + 3, (1, 1, 0.9, 0.66, 0.45)[f])
        c.inked(body, WHITE)
        dice = random.Random(f)
        flecks: dict[int, list[tuple[int, int, int]]] = {}
        for y in range(-90, 90, 5):
            x = -90
            while x < 90:
                length = dice.choice((4, 4, 7, 11, 22))
                flecks.setdefault(dice.choice((0, 0, 0, 1, 1, 2)), []).append((x, y, length))
                x += length + dice.choice((4, 6, 12))
        for index, colour in enumerate((INK, SMOKE, AQUA)):
            c.fill(body & union(rect(x, y, x + n, y + 5) for x, y, n in flecks[index]), colour)
    if f < 2:
        c.nested(twinkle(0, 0, (66, 44)[f], 90, 0.2), (AQUA, WHITE), core=0.8)
    for bit in scatter(f, 9, 2, 82, 14) if f else ():
        part = (NUT, PIXEL, SCREW)[bit.number % 3]
        c.inked(
            put(part, bit.x, bit.y, bit.size * 1.15, bit.spin * (part is not PIXEL)),
            WHITE if part is PIXEL else SAFFRON,
        )


def parry(c: Cel, f: int) -> None:
    """A guard's arc, and sparks glancing off it."""
    if f < 5:
        guard = orbit(-44, 0, (62, 74, 80, 84, 86)[f], (64, 84, 86, 80, 60)[f], -80, 80)
        c.hot(ribbon(guard, 0, (22, 30, 18, 10, 4)[f], 0), (AQUA, WHITE), 4)
    with c.at(26, 0):
        if f < 3:
            c.nested(twinkle(0, 0, (58, 78, 34)[f], 12 * f), (SAFFRON, WHITE), core=0.7)
        if f:
            strew(c, scatter(f, 8, 1, 62, 0, -100, 100), DART, (SAFFRON, WHITE), 1.5)


def counter(c: Cel, f: int) -> None:
    """An exclamation mark is stamped on a burst."""
    if f < 3:
        c.nested(
            star(0, 0, [(70, 88, 80)[f], (52, 68, 62)[f]] * 7, (38, 48, 46)[f], 9 * f),
            (VERMILION, SAFFRON),
            core=0.74,
        )
    elif f < 5:
        c.solid(halo(62 + 12 * (f - 3), 12 - 6 * (f - 3), 7, 10 * f), VERMILION, 2)
    if f > 2:
        sparkles(c, scatter(f, 7, 4, 80), (SAFFRON, WHITE), 18)
    with c.at(0, (0, 0, 0, -8, -18, -28)[f], (0.8, 1.2, 1.05, 0.95, 0.75, 0.4)[f], (-14, 10, 6, 8, 8, 8)[f]):
        mark = rounded(blob("M-15 -42 L15 -45 7 14 -7 14"), 3) | dot(0, 31, 10)
        c.inked(mark, WHITE, 4)


def heal(c: Cel, f: int) -> None:
    ripple(c, 44 + 7 * f, 12 * FADE[f], MINT, f > 2)
    for i, x in enumerate((-58, -34, 36, 60) if f < 5 else ()):
        top = DECK - (50, 96, 120, 134, 142)[f] + i % 3 * 12
        c.inked(ribbon([(x, top + (44, 80, 66, 42, 18)[f]), (x, top)], 0, 7 * FADE[f]), MINT)
    risen, swell = (0, 22, 36, 46, 53, 58)[f], (0.6, 1.15, 1, 0.9, 0.7, 0.4)[f]
    for i, (x, y, size) in enumerate([(-52, 34, 1.2), (54, 20, 1.4), (0, -14, 2.1)]):
        plus(c, x, y - risen, size * swell, 8 * wave(f / 4 + i / 3))
    if f > 1:
        sparkles(c, fountain(f, 4, 3, 90, 90), (WHITE,), 14)


def morph(c: Cel, f: int) -> None:
    if f == 0:
        c.nested(burst(58, 24, 8, 2), (SAFFRON, WHITE))
    if f < 2:
        puff(c, 0, 0, (28, 56)[f], STEAM, 3)
    for i in range(4 if f > 1 else 0):
        angle = 90 * i - 60
        x, y = polar(0, -3 * f, 26 + 6 * f, angle)
        puff(c, x, y, (30, 26, 21, 14)[f - 2] - i % 2 * 4, STEAM, i, (f - 2) * 0.3, angle)
    for bit in scatter(f, 8, 5, 82) if f else ():
        c.solid(
            put(DART if bit.number % 3 else NUT, bit.x, bit.y, bit.size * 1.2, bit.heading), SAFFRON, 2, BRASS
        )


def transform(c: Cel, f: int) -> None:
    """Streamers wind up the body into a cocoon, which bursts."""
    if f == 3:
        c.hot(union(ray(30 * i, 26, 90 - i % 2 * 20, 0, 14, 0) for i in range(12)), (MINT, WHITE), 2.5)
    inks = ((JADE, MINT), (SAFFRON, HONEY), (VERMILION, CORAL))
    if f == 2:
        c.inked(oval(0, 0, 52, 80), WHITE)
    for i in range((2, 5, 6, 6, 6, 0)[f]):
        y = 60 - 26 * i
        across = (66 - y * y / 190) * (1, 1, 1, 1.2, 1.3)[f]
        spans = [(-40, 220)] if f < 3 else [(-50, 40 - 30 * (f - 3)), (140 + 30 * (f - 3), 230)]
        with c.at(0, y, 1, -12):
            for span in spans:
                band = ribbon(
                    orbit(0, 0, across, 15, *(a + 14 * wave(f / 3 + i / 4) for a in span)),
                    0,
                    (15, 19, 25, 13, 7)[f],
                    0,
                )
                c.solid(band, inks[(i + f) % 3][1], 9 if f < 3 else 4, inks[(i + f) % 3][0])
    if f > 2:
        sparkles(c, scatter(f, 8, 3, 78), (WHITE, SAFFRON, MINT), 22)


def warp(c: Cel, f: int) -> None:
    """A body is tuned out: a waveform pinches to a line and is gone upward."""
    ripple(c, 40 + 8 * f, 11 * FADE[f], AQUA, f > 2)
    for i in range(-3, 4):
        if f > 3 and i % 2:
            continue
        half = (74 - 15 * abs(i) + i % 2 * 8) * (0.7, 1, 0.95, 0.7, 0.34, 0.1)[f]
        x, y = i * (19, 16, 11, 13, 16, 18)[f], (14, -4, -10, -30, -52, -70)[f] + (f > 2) * (i * 5 % 4) * 7
        width = (13, 12, 8, 6, 5, 4)[f]
        c.hot(ribbon([(x, y - half), (x, y + half)], width), (AQUA if i % 2 else LILAC, WHITE), width * 0.3)
    if 0 < f < 4:
        c.inked(twinkle(0, (0, -16, -54)[f - 1], (30, 52, 26)[f - 1], 90), WHITE)


def bolt(c: Cel, f: int) -> None:
    """Few, wide kinks, since the game stretches it tall."""
    if 0 < f < 5:
        with c.at(0, DECK, tall=0.25):
            c.nested(burst((0, 88, 80, 64, 40)[f], 42 * FADE[f], 12, f), SHOCK, core=0.5)
    trunk = zigzag([(0, -88), (0, DECK if f else 20)], (14, 44, 32, 16, 9, 0)[f], 3 + (f > 1), 6, 17, 0)
    if f == 4:
        trunk -= union(rect(-60, y, 60, y + 16) for y in range(-76, 60, 38))
    forks = (
        [zigzag([(0, y), (x, y + 56)], 13, f + x, 4, 7) for x, y in ((-66, -44), (68, -18))]
        if f in (1, 2)
        else []
    )
    if f < 5:
        lightning(c, union([trunk, *forks]))
    if f > 1:
        strew(c, fountain(f, 6, 2, 80, 44), ZAP, (SAFFRON, LILAC), 1.1)


# These stand on the deck.
GROUNDED: tuple[Row, ...] = (splash, dust, bolt)
CENTRED: tuple[Row, ...] = (static, parry, counter, heal, morph, transform, warp)
