"""The Far Static: aerials standing in white noise, with one signal red."""

import math
import random

from art.flat.canvas import Canvas
from art.flat.coasts.scenery import flipped, glow, lettering, placed, silhouette, wire
from art.flat.landmarks import Cutout
from art.flat.shapes import Shape, arc, blob, brush, disc, line, move, oval, polar, rect, union
from art.flat.sky import HEIGHT, WIDTH, Sky
from art.palette import WHITE, Colour, mix

GRAPHITE = (62, 65, 78)
ASH = (150, 153, 164)
PAPER = (246, 246, 247)
SIGNAL = (226, 38, 44)
LAMPLIGHT = (255, 222, 170)


def noise(canvas: Canvas, count: int, tones: list[Colour], seed: int, opacity: float = 1) -> None:
    """Flecks lie on whole pixels for a small file, and avoid the top row, which tall windows stretch."""
    dice = random.Random(seed)
    for _ in range(count):
        x, y = 4 * dice.randrange(WIDTH // 4), 4 * dice.randrange(2, HEIGHT // 4)
        fleck = rect(x, y, x + dice.choice([4, 4, 4, 8, 8, 20]) - 0.1, y + 3.9)
        canvas.fill(fleck, dice.choice(tones), opacity)


def lattice(height: int, foot: float, bays: int, width: float = 3) -> Shape:
    """A tower that flares at the foot."""
    levels = [(2.5 + foot * (1 - i / bays) ** 2, -height * i / bays) for i in range(bays + 1)]
    legs = [line([(side * half, y) for half, y in levels], width) for side in (-1, 1)]
    zigzags = [[(side * (-1) ** i * half, y) for i, (half, y) in enumerate(levels)] for side in (-1, 1)]
    return union([*legs, *(line(zigzag, width * 0.62) for zigzag in zigzags)])


def pylon() -> Cutout:
    """Wires hang from (-30, -128) and (30, -128)."""
    tower = lattice(150, 24, 8) | line("M-30 -128 L30 -128 0 -140 -30 -128", 3)
    return [(tower, GRAPHITE), (disc(0, -154, 5), SIGNAL)]


def guyed() -> Cutout:
    guys = union(
        line(f"M{-reach} 2 L0 {y} {reach} 2", 1.6) for reach, y in [(44, -56), (74, -104), (100, -146)]
    )
    pole = rect(-3.5, -156, 3.5, 4)
    return [
        (guys, ASH),
        (pole, GRAPHITE),
        (pole & union(rect(-4, y, 4, y + 20) for y in (-156, -116, -76)), SIGNAL),
    ]


def rake() -> Cutout:
    tines = [
        line(f"M{x} {-104 - x / 4 - r} L{x} {-104 - x / 4 + r}", 3)
        for x, r in zip(range(-42, 50, 14), range(24, 9, -2), strict=False)
    ]
    return [(union([*tines, line("M-44 -93 L46 -115", 3.5), lattice(104, 9, 7)]), GRAPHITE)]


def dish() -> Cutout:
    bowl = [
        (blob("M-56 0 Q0 56 56 0"), ASH),
        (oval(0, 0, 58, 15), GRAPHITE),
        (oval(0, 0, 54, 11.5), PAPER),
        (line("M-36 2 L0 -42 36 2", 2.5), GRAPHITE),
        (disc(0, -42, 5), SIGNAL),
    ]
    return [(lattice(66, 26, 3, 4), GRAPHITE), *placed(bowl, 8, -80, 1, 34)]


def pole() -> Cutout:
    arms = line("M0 4 L0 -68", 4) | line("M-15 -58 L15 -58", 3) | line("M-11 -47 L11 -47", 3)
    return [(arms | disc(-13, -62, 2.6) | disc(13, -62, 2.6), GRAPHITE)]


def hut() -> Cutout:
    """Its window is at (18, -32)."""
    wall = blob("M-54 2 L-54 -52 0 -80 54 -52 54 2")
    boards = union(rect(-60, y, 60, y + 2) for y in range(-70, 0, 10))
    return [
        (line("M-34 -60 L-34 -88 -40 -94", 6), GRAPHITE),
        (wall, mix(GRAPHITE, ASH, 0.3)),
        (wall & boards | rect(-40, -42, -16, 2), GRAPHITE),
        (line("M-63 -49 L0 -82 63 -49", 8), mix(GRAPHITE, (0, 0, 0), 0.3)),
        (rect(-2, -51, 38, -13, 2), SIGNAL),
        (rect(2, -47, 34, -17), LAMPLIGHT),
        (rect(17, -47, 19.5, -17) | rect(2, -33, 34, -30.5), SIGNAL),
        (disc(-21, -19, 2), PAPER),
    ]


def great_aerial() -> Cutout:
    """It stands astride the hut, and its wires come down half a mile off."""
    levels = [(128, 4), (92, -64), (66, -120), (45, -168), (29, -212), (17, -252), (8, -288), (3, -318)]
    legs = union(brush([(side * half, y) for half, y in levels], 13, 8, 4) for side in (-1, 1))
    upper = levels[2:]
    zigzags = [[(side * (-1) ** i * half, y) for i, (half, y) in enumerate(upper)] for side in (-1, 1)]
    girts = [line([(-half, y), (half, y)], 4) for half, y in upper]
    knees = [line(f"M{s * 112} -26 Q{s * 76} -112 0 -120", 4) for s in (-1, 1)]
    arm = line("M-250 -168 L250 -168", 5) | line("M-250 -168 L-36 -194 36 -194 250 -168", 3)
    arm |= line(
        [(x, -168 - i % 2 * min(26, (250 - abs(x)) / 8.2)) for i, x in enumerate(range(-240, 241, 20))], 2.2
    )
    fan = union(
        wire((s * x, y), (s * reach, 4), sag, 2)
        for s in (-1, 1)
        for x, y, reach, sag in [
            (250, -168, 330, 8),
            (250, -168, 480, 18),
            (250, -168, 660, 26),
            (6, -300, 790, 34),
        ]
    )
    drops = union(
        line(f"M{s * x} -168 L{s * x} -140", 2) | oval(s * x, -136, 4, 7)
        for s in (-1, 1)
        for x in (130, 180, 230)
    )
    return [
        (fan, mix(GRAPHITE, ASH, 0.5)),
        (union([legs, arm, drops, *girts, *knees, *(line(zigzag, 3) for zigzag in zigzags)]), GRAPHITE),
        (wire((0, -120), (6, -96), 2, 2.5), GRAPHITE),
        (disc(0, -322, 8), SIGNAL),
    ]


def numbers(sky: Sky, groups: list[tuple[str, int, int]]) -> None:
    for group, x, y in groups:
        sky.drift.fill(lettering(group, x, y, 22) - rect(0, y + 1, WIDTH, y + 3), ASH, 0.8)


def aerial_farm() -> Sky:
    grey = (226, 227, 231)
    sky = Sky((200, 202, 210), grey, PAPER, mix(grey, PAPER, 0.6), 0)
    noise(sky.canvas, 3200, [PAPER, PAPER, (212, 214, 220)], 1)
    # Each rank's spacing divides the width, so that its wires go on for ever.
    for spacing, size, haze, start in [(64, 0.26, 0.76, 0), (128, 0.48, 0.66, 40), (256, 0.76, 0.5, 110)]:
        span = spacing / size
        wires = union(wire((30, -128), (span - 30, -128), sag, 1.5 / size) for sag in (18, 40))
        rank = [*(pylon() if size > 0.5 else silhouette(pylon(), GRAPHITE)), (wires, GRAPHITE)]
        for x in range(start, WIDTH, spacing):
            sky.stand(rank, x, size, haze)
    tops = [(170, 1.05), (800, 1.6), (1120, 1), (1760, 1.35), (2310, 1.05)]
    for (x, size), (beyond, other) in zip(tops, [*tops[1:], (WIDTH + 170, 1.05)], strict=True):
        ends = (x + 30 * size, HEIGHT - 128 * size), (beyond - 30 * other, HEIGHT - 128 * other)
        sky.canvas.fill(wire(*ends, 18, 2.4) | wire(*ends, 44, 2.4), mix(GRAPHITE, ASH, 0.4))
    for cutout, x, size in [
        (guyed(), 420, 1),
        (dish(), 590, 1.05),
        (rake(), 970, 0.9),
        (guyed(), 1480, 0.95),
        (flipped(rake()), 1950, 1),
        (flipped(dish()), 2130, 0.9),
        (guyed(), 2500, 0.9),
        *((pylon(), x, size) for x, size in tops),
    ]:
        sky.stand(cutout, x, size, 0.08)
    for x, size in tops:
        waves = union(line(arc(0, -154, r, a - 34, a + 34), 2.4) for r in (14, 23) for a in (0, 180))
        sky.stand([(waves, SIGNAL)], x, size, 0.3)
    noise(sky.drift, 700, [WHITE, ASH], 2, 0.45)
    numbers(sky, [("40719", 330, 150), ("22863", 1280, 180), ("90514", 2030, 130)])
    return sky


def last_post() -> Sky:
    grey = (214, 216, 222)
    sky = Sky((186, 189, 198), grey, (234, 234, 238), mix(grey, PAPER, 0.5), 0)
    # The call goes out in rings, which the noise wears away.
    for radius in (310, 220, 140):
        sky.canvas.fill(disc(800, 330, radius), WHITE, 0.34)
    for index, radius in enumerate(range(400, 1250, 130)):
        reach = math.degrees(math.asin(310 / radius))
        for side in (0, 180):
            ring = brush(arc(800, 330, radius, side - reach, side + reach), 0, *[30 - 3 * index] * 3, 0)
            sky.canvas.fill(ring, WHITE, 0.75 - 0.07 * index)
    noise(sky.canvas, 3000, [(238, 238, 241), (238, 238, 241), (200, 202, 210)], 3)
    # The line from home gets this far, and no farther.
    posts = [(2440, 1.5, 4), (2200, 1.3, -5), (1990, 1.1, 7), (1816, 0.92, -9), (1680, 0.8, 24)]
    heads = [polar(x, HEIGHT, 58 * size, lean - 90) for x, size, lean in posts]
    ends = [(WIDTH + 60, HEIGHT + 4), *heads, (1640, HEIGHT + 4)]
    for a, b in zip(ends, ends[1:], strict=False):
        sky.canvas.fill(wire(a, b, 14), mix(GRAPHITE, ASH, 0.7))
    for x, size, lean in posts:
        sky.stand(pole(), x, size, 0.62 - 0.3 * size, lean=lean)
    sky.stand(great_aerial(), 800, 1, 0.06)
    skerry = blob("M-210 4 L-170 -10 -110 -12 -80 -20 84 -20 120 -11 176 -9 220 4")
    sky.stand(
        [(skerry, mix(GRAPHITE, ASH, 0.6)), (skerry - move(skerry, 0, 5), mix(ASH, PAPER, 0.5))], 800, 1, 0
    )
    sky.stand(hut(), 800, 1, 0, up=19)
    glow(sky, 818, 51, 62, mix(SIGNAL, LAMPLIGHT, 0.55), 0.11)
    noise(sky.drift, 800, [WHITE, WHITE, ASH], 4, 0.45)
    numbers(sky, [("73105", 180, 190), ("73105", 1460, 200), ("73105", 2140, 170)])
    return sky
