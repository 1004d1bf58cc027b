"""A stage's sky in two sheets that repeat sideways: one stands still, and the wind carries the other."""

import random
from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.landmarks import Cutout, gull
from art.flat.press import press
from art.flat.shapes import Shape, blob, brush, disc, move, put, rect, rounded, scale, sine, union
from art.palette import Colour, mix

WIDTH, HEIGHT = 2560, 360
BANDS = [64, 122, 174, 220, 260, 294, 324]
HEAPS = [
    [(-122, -8, 22), (-86, -20, 30), (-42, -38, 38), (14, -52, 46), (62, -30, 36), (106, -12, 27)],
    [(-92, -8, 22), (-48, -32, 40), (0, -40, 30), (38, -20, 32), (78, -8, 22)],
    [(-110, -6, 20), (-72, -20, 30), (-24, -20, 26), (24, -38, 40), (70, -18, 28), (104, -6, 18)],
]
Tones = tuple[Colour, Colour]


class Sky:
    """A banded sky, whose haze keeps whatever stands in it low in contrast."""

    def __init__(self, top: Colour, middle: Colour, horizon: Colour, haze: Colour, swell: float) -> None:
        self.canvas = Canvas(WIDTH, HEIGHT, top, wrap=True)
        self.drift = Canvas(WIDTH, HEIGHT, wrap=True)
        self.haze = haze
        for index, y in enumerate(BANDS):
            depth = 2 * (index + 1) / len(BANDS)
            tone = mix(top, middle, depth) if depth < 1 else mix(middle, horizon, depth - 1)
            edge = sine(0, WIDTH, y, swell * (1 - index / 9), WIDTH / 4, index * 0.17)
            self.canvas.fill(blob([*edge, (WIDTH, HEIGHT + 4), (0, HEIGHT + 4)]), tone)

    def stand(
        self, cutout: Cutout, x: float, size: float = 1, haze: float = 0.36, up: float = 0, lean: float = 0
    ) -> None:
        for shape, colour in cutout:
            self.canvas.fill(put(shape, x, HEIGHT - up, size, lean), mix(colour, self.haze, haze))

    def bank(self, x: int, reach: int, height: float, tones: Tones) -> None:
        """Cloud heaped on the horizon, too far off to move."""
        dice = random.Random(x)
        puffs = []
        for offset in range(-reach, reach + 1, 44):
            rise = height * (1 - abs(offset) / (reach + 50)) * dice.uniform(0.75, 1.1)
            radius = 24 + 0.24 * rise
            puffs.append((x + offset, HEIGHT - rise + radius, radius))
        body = union(disc(*puff) for puff in puffs) | blob(
            [(x - reach, HEIGHT + 9), *(puff[:2] for puff in puffs), (x + reach, HEIGHT + 9)]
        )
        self.canvas.fill(body, tones[0])
        self.canvas.fill(body & move(body, 26, 30), tones[1])

    def cloud(self, x: float, y: float, size: float, tones: Tones, stretch: float = 1) -> None:
        """A drifting cloud whose flat foot is at `y`."""
        heap = HEAPS[round(x / 10) % len(HEAPS)]
        left, right = heap[0][0], heap[-1][0]
        body = rounded(union(disc(*puff) for puff in heap) & rect(-300, -200, 300, 0), 4)
        body |= rect(left, -20, right, 0)
        body |= brush([(left - 74, -2), (right + 84, -2)], 1, 15, 15, 15, 1)
        belly = union(disc(px * 0.8 + 20, r * 0.25 - 2, r * 0.72) for px, _, r in heap)
        layers: list[tuple[Shape, Colour]] = [
            (body | brush([(left + 70, 14), (right + 20, 14)], 1, 7, 1), tones[1]),
            (body & rect(-300, -200, 300, -8) - belly, tones[0]),
            (body & belly & rect(-300, -200, 300, -8), mix(*tones, 0.6)),
        ]
        for shape, tone in layers:
            self.drift.fill(move(scale(shape, size * stretch, size), x, y), tone)

    def wisp(self, x: float, y: float, length: float, colour: Colour, opacity: float = 0.5) -> None:
        """Streaks of mist, thin enough to pass in front of a landmark."""
        girth = 5 + length / 50
        strokes = [(-0.5, 0.25, 0, 1), (-0.15, 0.5, 0.7, 0.9), (-0.36, 0, 1.7, 0.45)]
        mist = union(
            brush(
                [(x + a * length, y + dy * girth), (x + b * length, y + dy * girth)], 0, *[w * girth] * 2, 0
            )
            for a, b, dy, w in strokes
        )
        self.drift.fill(mist, colour, opacity)

    def flock(self, x: float, y: float, count: int, colour: Colour) -> None:
        for index in range(count):
            rank = (index + 1) // 2
            place = (x + 40 * rank + index % 2 * 9, y + 11 * rank * (-1) ** index)
            self.drift.fill(put(gull(), *place, 0.95 - 0.14 * rank, 9 * (index % 3 - 1)), colour)

    def save(self, stages: Path, name: str) -> None:
        press(self.canvas, stages / f"{name}.png")
        press(self.drift, stages / f"{name}_clouds.png")
