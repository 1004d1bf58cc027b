"""The cut face of a gun duel's ground: a tile for each turf, 16 units square, with the sea at its foot."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from art.flat.flipbooks.inks import AQUA, HEMP, KELP, LIME
from art.flat.shapes import Shape, blob, brush, disc, hoop, line, move, oval, put, rounded, star, union
from art.flat.voyage import finds
from art.flat.voyage.inks import FLAGSTONE, MOSS, SAND, SNOW
from art.flat.voyage.sheet import Sheet
from art.flat.voyage.sides import EARTH, GLACIER, PEAT, ROCK, SANDSTONE
from art.palette import BRASS, COBALT, CREAM, INK, VIOLET, Colour, mix

TILE = 640
# Where the beds meet, from the top down. The first and the last lie off the tile.
LEVELS = (-60, 30, 62, 128, 160, 222, 256, 318, 352, 412, 442, 496, 528, 600, 720)
DARK, MIDDLE, PALE = range(3)
# Thick beds take the middle tone, and thin ones the others by turns.
TONES = (MIDDLE, DARK, MIDDLE, PALE) * 3 + (MIDDLE, DARK)
ROOT = union(
    [
        brush("M0 0 C-6 12 8 20 2 34 Q-2 44 4 54", 6, 4, 0.6),
        brush("M-1 10 C-12 12 -10 24 -22 28", 3.6, 0.6),
        brush("M3 20 C14 22 12 34 21 38", 3.2, 0.6),
        brush("M2 34 Q-8 36 -10 45", 2.2, 0.5),
    ]
)

# A bed's rise and fall, from the share of the way across the tile and the bed's number.
Fold = Callable[[float, int], float]
# A painter, and where it lies: across, down, size and degrees.
Find = tuple[Callable[[Sheet], None], float, float, float, float]


def wave(turns: float) -> float:
    return math.sin(math.tau * turns)


class Face(Sheet):
    """Beds of three tones. A fold must repeat a whole number of times across the tile."""

    def __init__(self, tones: tuple[Colour, Colour, Colour], fold: Fold) -> None:
        super().__init__(TILE, TILE, tones[MIDDLE])
        self.dark, self.middle, self.pale = tones
        self.fold, self.chance = fold, Random(sum(self.middle))
        edges = [[(x, self.level(x, bed)) for x in range(-16, TILE + 17, 2)] for bed in range(len(LEVELS))]
        self.beds = [blob([*top, *reversed(bottom)]) for top, bottom in pairwise(edges)]
        for bed, tone in zip(self.beds, TONES, strict=True):
            if tone != MIDDLE:
                self.fill(bed, tones[tone])
        for index, tone in enumerate(TONES[:-1]):
            if tone == PALE:
                self.fill(line(edges[index], 2.4), mix(self.pale, CREAM, 0.25))
                self.fill(line(edges[index + 1], 3), self.dark)
            elif tone == DARK:
                self.fill(line(edges[index + 1], 2.4), mix(self.dark, INK, 0.2))
        self.wrap = True

    def level(self, x: float, bed: int) -> float:
        return LEVELS[bed] + self.fold(x / TILE, bed)

    def spots(self, tone: int, count: int) -> list[tuple[float, float]]:
        """`count` places, loosely spaced, along each bed of a tone."""
        found = []
        for bed in (index for index, it in enumerate(TONES) if it == tone):
            start = self.chance.random()
            for step in range(count):
                x = (start + (step + self.chance.uniform(0, 0.7)) / count) % 1 * TILE
                top, bottom = self.level(x, bed), min(self.level(x, bed + 1), TILE)
                found.append((x, top + (bottom - top) * self.chance.uniform(0.35, 0.65)))
        return found

    def halftone(self) -> None:
        """Each dark bed fades upward in dots."""
        for bed in (index for index, it in enumerate(TONES) if it == DARK):
            for row, radius in enumerate((2.6, 1.9, 1.2)):
                for x in range(5 * (row % 2), TILE, 10):
                    self.fill(disc(x, self.level(x, bed) - 4 - 6.5 * row, radius), self.dark)

    def pebbles(self, tone: int, count: int, colour: Colour, corners: int = 9) -> None:
        for x, y in self.spots(tone, count):
            size = self.chance.uniform(4, 8.5)
            for across, down, radius in ((0, 0, size), (size * 1.9, 3, size * 0.45))[: 1 + (size > 6.5)]:
                outline = [
                    (1.25 * wave(at + 0.25), 0.85 * wave(at))
                    for at in ((i + self.chance.uniform(0, 0.5)) / corners for i in range(corners))
                ]
                lean = self.chance.uniform(-30, 30)
                stone = put(rounded(blob(outline), 0.3), x + across, y + down, radius, lean)
                self.inked(stone, mix(colour, self.dark, 0.45), 1.2, mix(self.dark, INK, 0.35))
                self.fill(stone & move(stone, -0.2 * radius, -0.35 * radius), colour)

    def roots(self, colour: Colour, places: Sequence[tuple[float, int]]) -> None:
        """Each hangs from the top of a bed."""
        for x, bed in places:
            size, lean = self.chance.uniform(0.8, 1.05), self.chance.uniform(-20, 20)
            root = put(ROOT, x, self.level(x, bed), size, lean) - self.beds[bed - 1]
            self.fill(move(root, 1.2, 1.6), mix(self.dark, INK, 0.2))
            self.fill(root, colour)

    def strew(self, mark: Shape, tone: int, count: int, colour: Colour) -> None:
        for x, y in self.spots(tone, count):
            self.fill(put(mark, x, y, self.chance.uniform(0.7, 1.15)), colour)

    def bury(self, things: Sequence[Find]) -> None:
        bare = self.colour.copy()
        for paint, *placing in things:
            with self.at(*placing):
                paint(self)
        # The ground shows a little through them, so that none is as bright as a gunner or a powder keg.
        self.colour.paste(bare, mask=bare.getchannel(0).point(lambda _: 70))


def grass() -> Face:
    soil = mix(EARTH, BRASS, 0.25)
    c = Face(
        (mix(soil, INK, 0.27), soil, mix(soil, HEMP, 0.34)),
        lambda x, bed: (
            14 * wave(2 * x + bed * 0.05) + 6 * wave(3 * x + bed * 0.31) + 2 * wave(7 * x + bed / 3)
        ),
    )
    c.halftone()
    c.strew(line("M-8 0 L2 0", 2.6) | disc(8, 0, 1.4), PALE, 9, c.middle)
    c.pebbles(DARK, 9, mix(soil, FLAGSTONE, 0.4))
    c.roots(
        mix(soil, HEMP, 0.55),
        [(90, 6), (420, 6), (250, 8), (560, 8), (50, 10), (470, 10), (215, 12), (465, 12)],
    )
    c.bury(
        [
            (finds.radio, 110, 576, 0.95, -14),
            (finds.bone, 262, 596, 0.9, 20),
            (finds.ammonite, 385, 570, 1.1, 20),
            (finds.teapot, 540, 585, 0.95, 18),
            (finds.key, 320, 470, 0.9, -25),
            (finds.bottle, 130, 385, 0.9, -30),
        ]
    )
    return c


def sand() -> Face:
    tan = mix(SANDSTONE, SAND, 0.22)
    c = Face(
        (mix(mix(tan, BRASS, 0.7), VIOLET, 0.1), tan, mix(tan, SAND, 0.62)),
        # Dunes: a long back and a steep face.
        lambda x, bed: 11 * wave((at := 3 * x + bed * 0.13) + 0.11 * wave(at)) + 8 * wave(x + bed * 0.2),
    )
    for index in range(4, len(TONES), 4):
        slants = union(
            brush(f"M{x} {y - 2} Q{x + 8} {y + 22} {x + 34} {y + 34}", 3, 0.4)
            for x in range(0, TILE, 20)
            for y in [c.level(x, index)]
        )
        c.fill(slants - c.beds[index - 1], mix(tan, c.dark, 0.55))
    c.strew(disc(-6, 1, 1.7) | disc(1, -3, 1.3) | disc(6, 3, 1.3), PALE, 14, c.dark)
    c.pebbles(DARK, 7, mix(tan, CREAM, 0.4))
    c.bury(
        [
            (finds.anchor, 150, 578, 0.95, 28),
            (finds.scallop, 272, 596, 0.9, -20),
            (finds.bottle, 385, 574, 1.05, -24),
            (finds.fishbones, 545, 580, 1, 8),
            (finds.scallop, 478, 478, 0.8, 25),
            (finds.key, 270, 385, 0.9, 200),
        ]
    )
    return c


def stone() -> Face:
    def buckle(turns: float) -> float:
        return math.asin(wave(turns)) / (math.pi / 2)

    c = Face(
        (mix(ROCK, INK, 0.27), ROCK, mix(ROCK, FLAGSTONE, 0.36)),
        lambda x, bed: 18 * buckle(2 * x + bed * 0.03) + 6 * buckle(5 * x + bed * 0.22),
    )
    for bed in (index for index, tone in enumerate(TONES) if tone == PALE):
        for start in range(0, TILE, 40):
            x = start + c.chance.uniform(0, 22)
            c.fill(line([(x, c.level(x, bed) + 1), (x - 6, c.level(x - 6, bed + 1))], 2.2), c.dark)
    c.halftone()
    c.strew(line("M-16 0 L6 0", 2.4) | line("M-4 7 L16 7", 2.4), MIDDLE, 5, c.dark)
    c.pebbles(DARK, 8, mix(ROCK, FLAGSTONE, 0.25), corners=5)
    c.bury(
        [
            (finds.ammonite, 85, 574, 1.15, -30),
            (finds.ammonite, 146, 598, 0.62, 120),
            (finds.fishbones, 300, 572, 1.1, -12),
            (finds.geode, 450, 592, 1, 0),
            (finds.valve, 560, 570, 1, 35),
            (finds.bone, 205, 470, 0.85, -20),
            (finds.ammonite, 470, 380, 0.8, 200),
        ]
    )
    return c


def ice() -> Face:
    blue = mix(mix(GLACIER, AQUA, 0.25), SNOW, 0.12)

    def fold(x: float, bed: int) -> float:
        # Icicles hang under each pale bed.
        spike = max(0, 1 - abs(20 * x % 1 - 0.5) * 4) * (11 + 7 * wave(7 * x + bed / 5))
        return 16 * wave(x + bed * 0.07) + 8 * wave(3 * x + bed * 0.17) + spike * (bed % 4 == 0)

    c = Face((mix(blue, mix(COBALT, INK, 0.15), 0.55), blue, mix(blue, SNOW, 0.4)), fold)
    c.strew(brush("M-9 9 L5 -9", 0.5, 4, 0.5) | brush("M2 8 L11 -3", 0.5, 2.6, 0.5), MIDDLE, 5, c.pale)
    c.strew(hoop(0, 0, 5, 3.3) | disc(10, -4, 2.2) | disc(-9, 4, 1.6), DARK, 8, mix(blue, SNOW, 0.15))
    c.strew(star(0, 0, [7] * 4, 2), PALE, 5, mix(blue, SNOW, 0.8))
    frozen: list[Find] = [(finds.boot, 110, 580, 0.88, -16), (finds.radio, 440, 580, 0.8, 14)]
    for _, x, y, size, lean in frozen:
        with c.at(x, y, size * 1.1, lean * 2):
            finds.frost(c, blue)
    c.bury(
        [
            *frozen,
            (finds.tusk, 275, 585, 1.05, 6),
            (finds.fishbones, 575, 590, 0.8, -18),
            (finds.teapot, 335, 462, 0.75, -22),
            (finds.bottle, 560, 385, 0.85, 30),
        ]
    )
    return c


def bog() -> Face:
    peat = mix(PEAT, MOSS, 0.2)

    def fold(x: float, bed: int) -> float:
        # Each pale bed oozes into the one below.
        drip = math.sqrt(max(0, wave(10 * x + bed * 0.3) - 0.45)) * (16 + 10 * wave(3 * x + bed / 7))
        return 12 * wave(2 * x + bed * 0.11) + 5 * wave(5 * x + bed * 0.29) + drip * (bed % 4 == 0)

    c = Face((mix(peat, INK, 0.42), peat, mix(peat, MOSS, 0.4)), fold)
    c.halftone()
    c.strew(oval(0, 0, 7, 2.6) | disc(12, 1, 1.8), PALE, 7, c.middle)
    gas = hoop(0, 0, 5.6, 3.6) | disc(9, -6, 2.6) | disc(-9, 3, 1.8)
    c.strew(gas, DARK, 5, mix(peat, mix(LIME, KELP, 0.5), 0.55))
    c.pebbles(DARK, 3, c.pale)
    c.roots(mix(peat, HEMP, 0.3), [(150, 4), (480, 4), (60, 8), (390, 8), (590, 8), (185, 12), (470, 12)])
    c.bury(
        [
            (finds.horn, 95, 575, 1.1, -24),
            (finds.fishbones, 275, 585, 0.95, 10),
            (finds.boot, 400, 570, 0.9, 150),
            (finds.valve, 555, 582, 1, -50),
            (finds.bone, 500, 478, 0.8, 15),
            (finds.anchor, 250, 392, 0.75, -25),
        ]
    )
    return c


def row() -> list[Face]:
    return [face() for face in (grass, sand, stone, ice, bog)]
