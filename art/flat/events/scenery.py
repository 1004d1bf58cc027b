"""Skies, seas, the sea bed and rooms."""

import random
from dataclasses import dataclass

from art.flat.cabin.easel import OAK
from art.flat.chips.inks import (
    AQUA,
    DEEP,
    ICE,
    IRON,
    KELP,
    LILAC,
    MINT,
    NIGHT,
    ORANGE,
    PLUM,
    ROSE,
    SAND,
    SKY,
    TIN,
)
from art.flat.events.poster import HEIGHT, PAGE, WIDTH, Poster
from art.flat.landmarks import Cutout
from art.flat.paths import Point
from art.flat.ports.weather import clouds, distant, graded, sun
from art.flat.shapes import Shape, blob, brush, hoop, line, move, oval, polar, rect, rounded, sine, star
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix

Spot = tuple[float, float, float]
BASALT = mix(PLUM, IRON, 0.6)


@dataclass(frozen=True)
class Weather:
    """Each runs from the top of its part of the picture down."""

    sky: tuple[Colour, ...]
    sea: tuple[Colour, ...]
    cloud: Colour = CREAM
    starry: bool = False


NOON = Weather((mix(COBALT, SKY, 0.3), SKY, mix(SKY, CREAM, 0.7)), (lit(VERDIGRIS), VERDIGRIS, COBALT))
LAGOON = Weather((AQUA, mix(AQUA, CREAM, 0.5), CREAM), (AQUA, VERDIGRIS, mix(VERDIGRIS, DEEP, 0.5)))
PEACH = Weather((ROSE, mix(ROSE, SAND, 0.6), CREAM), (SKY, COBALT, mix(COBALT, NIGHT, 0.5)))
GOLD = Weather((SAFFRON, SAND, mix(SAND, CREAM, 0.6)), (VERDIGRIS, mix(VERDIGRIS, COBALT, 0.6), NIGHT))
SUNSET = Weather((VIOLET, mix(ROSE, VERMILION, 0.4), SAFFRON), (mix(VIOLET, ROSE, 0.4), VIOLET, NIGHT), ROSE)
MIDNIGHT = Weather((mix(INK, NIGHT, 0.5), NIGHT, VIOLET), (COBALT, NIGHT, mix(NIGHT, INK, 0.5)), VIOLET, True)
SMOG = Weather(
    (mix(BRASS, PLUM, 0.4), lit(BRASS), SAND), (mix(KELP, BRASS, 0.5), mix(DEEP, BRASS, 0.3), DEEP), SAND
)
FROST = Weather((mix(SKY, VIOLET, 0.4), SKY, ICE), (mix(AQUA, COBALT, 0.4), COBALT, NIGHT), ICE)
SQUALL = Weather((NIGHT, IRON, mix(TIN, VERDIGRIS, 0.4)), (mix(DEEP, VERDIGRIS, 0.4), DEEP, INK), IRON)
DUSK = Weather((mix(PLUM, INK, 0.3), VIOLET, ROSE), (mix(ROSE, VIOLET, 0.5), VIOLET, PLUM), VIOLET, True)
DAWN = Weather((LILAC, mix(ROSE, CREAM, 0.3), SAND), (mix(ICE, LILAC, 0.4), SKY, mix(COBALT, VIOLET, 0.4)))
SPRING = Weather((mix(VERDIGRIS, MINT, 0.4), MINT, CREAM), (SKY, mix(SKY, COBALT, 0.6), COBALT))
BLAZE = Weather((VERMILION, ORANGE, SAND), (VERDIGRIS, DEEP, NIGHT), SAND)


def below(y: float, height: float, period: float) -> Shape:
    edge = sine(-9, WIDTH + 9, y, height, period, y * 0.37)
    return blob([*edge, (WIDTH + 9, HEIGHT + 40), (-9, HEIGHT + 40)])


def bands(c: Poster, tones: tuple[Colour, ...], foot: float) -> None:
    for index in range(6):
        c.fill(below(-9 + (foot + 9) * (index / 6) ** 0.85, 6 - index, 420), graded(tones, index / 5))


def rays(c: Poster, x: float, y: float, opacity: float = 0.16) -> None:
    for angle in range(7, 360, 30):
        c.fill(blob([(x, y), polar(x, y, 700, angle), polar(x, y, 700, angle + 14)]), CREAM, opacity)


def sea(c: Poster, weather: Weather, horizon: float, swell: float = 1) -> None:
    dice = random.Random(round(horizon))
    for index in range(5):
        y, tone = horizon + (HEIGHT - horizon) * (index / 5) ** 1.4, graded(weather.sea, index / 4)
        band = below(y, index * 0.9 * swell, 44 + 16 * index)
        c.fill(band, mix(tone, CREAM, 0.35))
        c.fill(move(band, 0, 1.8), tone)
        for x in range(0, WIDTH, 160):
            c.fill(
                oval(x + dice.uniform(0, 130), y + 7 + 3 * index, 11 + 3 * index, 1), mix(tone, CREAM, 0.3)
            )


def outdoors(
    c: Poster,
    weather: Weather,
    horizon: float,
    *far: tuple[Cutout, float, float],
    puffs: tuple[Spot, ...] = (),
    low_sun: Spot | None = None,
    burst: Point | None = None,
    swell: float = 1,
) -> None:
    """`far` has landmarks for the horizon, each with its x and size."""
    bands(c, weather.sky, horizon)
    if weather.starry:
        dice = random.Random(round(horizon))
        for x in range(20, WIDTH, 28):
            c.fill(star(x, dice.uniform(14, horizon * 0.62), [dice.uniform(2.5, 6)] * 4, 1.3), SAND)
    if burst:
        rays(c, *burst)
    if low_sun:
        sun(c, *low_sun)
    clouds(c, weather.cloud, mix(weather.cloud, weather.sky[1], 0.55), *puffs)
    distant(c, weather.sky[-1], *((cutout, x, horizon, size) for cutout, x, size in far))
    sea(c, weather, horizon, swell)


def rain(c: Poster) -> None:
    dice = random.Random(3)
    for x in range(10, WIDTH + 20, 13):
        y = dice.uniform(0, 300)
        c.fill(line([(x, y), (x - 8, y + 26)], 1.5), ICE, 0.4)


def bubbles(c: Poster, *spots: Spot) -> None:
    for x, y, radius in spots:
        c.fill(hoop(x, y, radius, radius - 1.8), ICE)


def sea_bed(c: Poster, floor: float) -> None:
    bands(c, (AQUA, VERDIGRIS, mix(DEEP, COBALT, 0.4)), floor)
    rays(c, 120, -160, 0.12)
    for x, tall in ((22, 190), (52, 130), (430, 150), (460, 210)):
        waist = floor - tall / 2
        frond = f"M{x} {floor + 9} C{x - 40} {waist} {x + 34} {waist} {x - 4} {floor - tall}"
        c.fill(brush(frond, 12, 20, 2), KELP if x % 4 else DEEP)
    c.flat(below(floor, 5, 330), SAND)
    c.fill(below(floor + 44, 5, 260), mix(SAND, BRASS, 0.25))


def room(c: Poster, wall: Colour, floor: float, boards: Colour = OAK) -> None:
    """Wide enough to be tilted."""
    c.fill(PAGE.buffer(120), wall)
    for x in range(-100, WIDTH + 120, 56):
        c.fill(rect(x, -120, x + 28, floor), mix(wall, CREAM, 0.1))
    c.flat(rect(-120, floor, WIDTH + 120, HEIGHT + 160), boards)
    for y in (14, 34, 62, 98):
        c.shadow(rect(-120, floor + y, WIDTH + 120, floor + y + 2), 0.35)


def crag(c: Poster, path: str, colour: Colour = IRON) -> None:
    c.form(rounded(blob(path), 3), colour, 12)
