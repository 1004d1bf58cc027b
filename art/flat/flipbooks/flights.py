"""Where loose bits are on each frame. A seed gives the same bits on every frame of a row."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from art.flat.flipbooks.cel import DECK, FRAMES
from art.flat.shapes import polar

# Most of the way is covered at once, and the rest is a hang.
SNAP = (0.4, 0.66, 0.8, 0.9, 0.96, 1)
FADE = (0.8, 1, 1, 0.86, 0.66, 0.42)
SWELL = (0.24, 0.38, 0.54, 0.7, 0.86, 1)


class Bit(NamedTuple):
    x: float
    y: float
    size: float
    heading: float
    spin: float
    number: int


def scatter(
    f: int, count: int, seed: int, far: float = 82, fall: float = 0, start: float = 0, end: float = 360
) -> Iterator[Bit]:
    """Thrown out from the middle."""
    dice = random.Random(seed)
    for i in range(count):
        heading = start + (end - start) * (i + dice.uniform(0.2, 0.8)) / count
        x, y = polar(0, 0, far * SNAP[f] * dice.uniform(0.84, 1), heading)
        y += fall * (f / 5) ** 2 * (far - y) / far
        spin = dice.uniform(0, 360) + f * dice.choice((-44, -28, 28, 44))
        yield Bit(x, y, FADE[f] * dice.uniform(0.7, 1.15), heading, spin, i)


def fountain(f: int, count: int, seed: int, wide: float = 78, high: float = 135) -> Iterator[Bit]:
    """Tossed up from the deck."""
    dice = random.Random(seed)
    for i in range(count):
        side = 2 * (i + dice.uniform(0.2, 0.8)) / count - 1
        peak = high * (1 - 0.45 * side * side) * (dice.uniform(0.6, 0.8) if i % 2 else dice.uniform(0.88, 1))
        x, y = side * wide * SNAP[f], DECK - peak * (0.4, 0.78, 0.95, 1, 0.92, 0.74)[f]
        heading = -90 + (1 if side > 0 else -1) * (abs(side) * 35 + (0, 4, 15, 50, 115, 140)[f])
        spin = dice.uniform(0, 360) + f * dice.choice((-50, -30, 30, 50))
        yield Bit(x, y, FADE[f] * dice.uniform(0.7, 1.15), heading, spin, i)


def gather(f: int, count: int, seed: int, near: float = 34, swirl: float = 0) -> Iterator[Bit]:
    """Drawn in to the middle, more of them on each frame."""
    dice = random.Random(seed)
    for i in range(count):
        way = (i * 0.382 + f * 0.27) % 1
        angle = 360 * (i + dice.uniform(0.2, 0.8)) / count + swirl * way
        if i * 0.618 % 1 <= 0.35 + f * 0.16:
            x, y = polar(0, 0, 78 - (78 - near) * way, angle)
            yield Bit(x, y, (0.65 + 0.08 * f) * (1.05 - 0.3 * way), angle + 180, angle * 3 + f * 30, i)


def wake(
    f: int, count: int, seed: int, head: float = 0, tail: float = -86, spread: float = 30
) -> Iterator[Bit]:
    """Shed behind a missile, in a seamless loop."""
    dice = random.Random(seed)
    for i in range(count):
        age = (i / count + f / FRAMES) % 1
        y = spread * (-1) ** i * dice.uniform(0.55, 1) * (0.7 + 0.3 * age)
        spin = dice.uniform(0, 360) + age * 200
        yield Bit(head + (tail - head) * age, y, min(0.6 + 3 * age, 1.3 - age), 0, spin, i)
