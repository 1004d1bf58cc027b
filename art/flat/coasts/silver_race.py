"""The Silver Race: tan sails, tin and a running tide, at dawn."""

import random

from art.flat.coasts.scenery import flipped, glow, placed, silhouette, wire
from art.flat.landmarks import Cutout
from art.flat.shapes import Shape, blob, brush, disc, hoop, line, move, oval, put, rect, union, wedge
from art.flat.sky import HEIGHT, WIDTH, Sky
from art.palette import CREAM, VERMILION, WHITE, Colour, mix, shade

TAN = (184, 98, 62)
PALE_TAN = (218, 150, 96)
TARRED = (62, 64, 100)
SILVER = (226, 234, 246)
PEWTER = (146, 166, 200)
BLUE = (84, 120, 176)
FISH = blob("M30 0 Q8 -17 -18 -3 L-31 -11 -27 0 -31 11 -18 3 Q8 15 30 0")


def lugger(sail: Colour, paint: Colour) -> Cutout:
    fore = blob("M-18 -128 L42 -98 Q64 -62 62 -26 Q16 -34 -28 -26 Q-14 -76 -18 -128")
    mizzen = blob("M-76 -92 L-38 -72 Q-28 -50 -34 -27 L-90 -30 Q-74 -58 -76 -92")
    cloths = union(line(f"M{x} -130 Q{x + 12} -70 {x + 6} -20", 1.8) for x in range(-80, 60, 15))
    spars = [
        "M22 -16 L20 -122",
        "M-22 -131 L46 -97",
        "M-48 -16 L-50 -88",
        "M-80 -95 L-35 -71",
        "M-60 -18 L-94 -29",
    ]
    hull = blob("M-66 -20 Q0 -12 70 -25 L66 8 -56 8")
    return [
        (fore | mizzen, sail),
        ((fore | mizzen) & cloths | fore - move(fore, 9, 0) | mizzen - move(mizzen, 7, 0), shade(sail)),
        (rect(18, -62, 36, -46), mix(sail, CREAM, 0.35)),
        (union(line(spar, 3) for spar in spars), TARRED),
        (hull, paint),
        (hull & line("M-66 -15 Q0 -7 70 -20", 3.5), CREAM),
    ]


def rip(crests: int) -> Cutout:
    """Standing waves, where the tide runs over a ledge."""
    crest = blob("M-58 4 C-30 -2 -22 -36 6 -36 Q24 -36 26 -20 C10 -28 2 -4 34 4")
    water = union(put(crest, 52 * i - 26 * crests, 2, 0.6 + 0.4 * (i * 2 % 3) / 2) for i in range(crests))
    return [
        (water, PEWTER),
        (water & move(water, 4, 15), mix(PEWTER, BLUE, 0.4)),
        (water - move(water, 1, 6), WHITE),
    ]


def herring() -> Cutout:
    return [(FISH, SILVER), (FISH - move(FISH, 0, 5), BLUE), (disc(19, -1, 2), TARRED)]


def gulls(sky: Sky, x: float, y: float, count: int, spread: float) -> None:
    dice = random.Random(x)
    wings = brush("M0 0 Q-8 -17 -27 -8", 6, 7, 1) | brush("M0 0 Q9 -19 28 -12", 6, 7, 1)
    tips = wings - disc(0, -8, 19)
    for index in range(count):
        place = (x + spread * (2 * index / count - 1), y + dice.uniform(-36, 36))
        size, lean = dice.uniform(0.55, 1), dice.uniform(-24, 24)
        bird = put(wings | oval(1, 1, 8, 4), *place, size, lean)
        sky.drift.fill(move(bird, 0, 2), mix(PEWTER, TARRED, 0.3))
        sky.drift.fill(bird, WHITE)
        sky.drift.fill(put(tips, *place, size, lean), TARRED)


def mackerel_sky(sky: Sky, colour: Colour) -> None:
    for x, y in [(260, 110), (900, 70), (1480, 140), (2140, 96)]:
        scales = [
            oval(x + 62 * i + 30 * row, y + 17 * row - 4 * i, 27 - 3.4 * abs(i) - 3 * abs(row), 5)
            for row in (-1, 0, 1, 2)
            for i in range(-4, 5)
        ]
        sky.drift.fill(union(scales), colour, 0.6)


def can(label: Colour) -> Cutout:
    body = rect(-10, -8, 10, 8) | oval(0, 8, 10, 3) | oval(0, -8, 10, 3.5)
    return [
        (body.buffer(1.4), mix(PEWTER, TARRED, 0.55)),
        (body, SILVER),
        (body & line("M-12 0 Q0 5 12 0", 9), label),
        (oval(0, -8, 7.5, 2), PEWTER),
    ]


def heap(rows: int) -> Cutout:
    """Tins, stacked by somebody who began neatly."""
    dice = random.Random(rows)
    cutout: Cutout = [(blob([(-11 * rows, 4), (0, 12 - 20 * rows), (11 * rows, 4)]), TARRED)]
    for row in range(rows):
        for index in range(rows - row):
            x, lean = 24 * index - 12 * (rows - row - 1), dice.uniform(-3, 3) * row
            cutout += placed(can(dice.choice([VERMILION, BLUE, BLUE, PALE_TAN])), x, -9 - 20 * row, 1, lean)
    return cutout


def stilts(half: int) -> Shape:
    braces = (line(f"M{x} 4 L{x} -34 {x + 30} -4 {x + 30} 4", 3.5) for x in range(-half, half, 30))
    return union(braces) | line(f"M{half} 4 L{half} -34", 3.5) | rect(-half - 8, -40, half + 8, -33)


def shed(half: int, height: int, paint: Colour) -> Cutout:
    wall = rect(-half, -height, half, 0)
    roof = blob(
        [(-half - 8, -height), (-half + 12, -height - 24), (half - 12, -height - 24), (half + 8, -height)]
    )
    ridges = union(rect(x, -200, x + 2.5, 0) for x in range(-half, half, 10))
    windows = union(rect(x - 8, 12 - height, x + 8, 28 - height) for x in range(22 - half, half - 10, 32))
    return [
        (wall, paint),
        (wall & (ridges | rect(-half, -height, half, 5 - height)), mix(paint, shade(paint), 0.6)),
        (roof, mix(PEWTER, TARRED, 0.35)),
        (roof & ridges, PEWTER),
        (windows.buffer(2), TARRED),
        (windows, (255, 226, 170)),
    ]


def works() -> Cutout:
    """The cannery itself, under its sign."""
    stack = rect(-166, -186, -144, -40)
    steam = union(disc(-160 - 17 * i - 2 * i * i, -194 - 9 * i + i % 2 * 6, 9 + 2.6 * i) for i in range(6))
    return [
        (steam, mix(WHITE, PEWTER, 0.15)),
        (stack, SILVER),
        (stack & union(rect(-170, y, -140, y + 11) for y in range(-180, -40, 24)), VERMILION),
        (stilts(210) | line("M-34 -120 L-34 -150", 4) | line("M40 -120 L40 -150", 4), TARRED),
        *placed(shed(70, 38, BLUE), -134, -40),
        *placed(shed(62, 36, SILVER), 142, -40),
        *placed(shed(86, 64, TAN), 0, -40),
        (rect(-16, -68, 16, -40), TARRED),
        (put(FISH, 0, -158, 2.6, -5).buffer(3.5), TARRED),
        *placed(herring(), 0, -158, 2.6, -5),
        (union(line(f"M{x} -163 Q{x - 7} -156 {x} -148", 2.5) for x in (-6, 8, 22, 36)), PEWTER),
    ]


def conveyor() -> Cutout:
    tins = union(rect(x, -15, x + 14, -5, 2) for x in range(10, 220, 26))
    belt = placed(
        [(rect(0, -5, 226, 2, 3), TARRED), (tins, SILVER), (tins & rect(0, -12, 226, -8), VERMILION)],
        0,
        -52,
        1,
        -21,
    )
    return [(line("M60 4 L84 -82 108 4", 3.5) | line("M70 -32 L98 -32", 3), TARRED), *belt]


def tank() -> Cutout:
    """A water tower, made of the largest size of tin."""
    tin = rect(-44, -130, 44, -76, 5)
    legs = line("M-42 4 L-30 -78 36 -38 -42 4", 3.5) | line("M42 4 L30 -78 -36 -38 42 4", 3.5)
    return [
        (legs | hoop(52, -146, 11, 6.5) | line("M43 -140 L24 -130", 4), TARRED),
        (tin, SILVER),
        (tin & rect(30, -130, 44, -76), PEWTER),
        (rect(-44, -121, 44, -85), VERMILION),
        (put(FISH, 0, -103, 1.05), CREAM),
    ]


def tide_race() -> Sky:
    pink, pearl = (246, 184, 198), (255, 230, 214)
    sky = Sky((168, 178, 222), pink, pearl, mix(pink, pearl, 0.4), 5)
    rays = union(wedge(1560, HEIGHT, 900, a, a + 7) for a in range(186, 350, 16))
    for across, down in [(860, 340), (600, 260), (360, 170)]:
        sky.canvas.fill(rays & oval(1560, HEIGHT, across, down), CREAM, 0.14)
    glow(sky, 1560, 6, 130, WHITE, 0.2)
    sky.canvas.fill(disc(1560, HEIGHT - 6, 54), (255, 252, 240))
    dice = random.Random(8)
    far_off = silhouette(lugger(TAN, TARRED), mix(TAN, TARRED, 0.3))
    for x in range(20, WIDTH, 92):
        if abs(x - 1560) > 80:
            sky.stand(far_off, x + dice.uniform(-26, 26), dice.uniform(0.22, 0.42), dice.uniform(0.58, 0.74))
    for x, size, sail, paint, lean in [
        (520, 0.66, PALE_TAN, BLUE, 5),
        (1090, 0.7, TAN, TARRED, -4),
        (1400, 0.5, PALE_TAN, TARRED, 4),
        (1760, 0.78, TAN, BLUE, 6),
        (2200, 0.62, TAN, TARRED, -3),
        (90, 0.8, PALE_TAN, TARRED, -5),
        (320, 1.1, TAN, TARRED, 6),
        (1990, 1, PALE_TAN, TARRED, -5),
        (2400, 1.14, TAN, BLUE, 5),
        (810, 1.42, TAN, BLUE, -5),
    ]:
        sky.stand(lugger(sail, paint), x, size, max(0.06, 0.56 - 0.38 * size), up=2, lean=lean)
    for x, crests, size in [
        (200, 3, 0.8),
        (650, 4, 0.95),
        (1010, 4, 0.8),
        (1290, 3, 0.6),
        (1890, 3, 0.85),
        (2290, 4, 0.8),
    ]:
        sky.stand(rip(crests), x, size, 0.1)
    for x, up, lean in [
        (584, 46, -46),
        (626, 68, -8),
        (668, 52, 38),
        (1850, 44, -36),
        (1890, 52, 20),
        (990, 46, -25),
    ]:
        sky.stand(herring(), x, 0.6, 0.05, up, lean)
    mackerel_sky(sky, pearl)
    for x, y, count, spread in [
        (420, 206, 6, 200),
        (1140, 214, 8, 240),
        (1820, 196, 5, 170),
        (2330, 200, 5, 180),
    ]:
        gulls(sky, x, y, count, spread)
    return sky


def cannery() -> Sky:
    pink, pearl = (248, 176, 186), (255, 224, 208)
    sky = Sky((214, 170, 206), pink, pearl, mix(pink, pearl, 0.45), 4)
    for x, reach, height in [(300, 260, 110), (1500, 240, 92), (2200, 280, 128)]:
        sky.bank(x, reach, height, (mix(pearl, WHITE, 0.45), mix(pearl, pink, 0.25)))
    for x, size in [(40, 0.7), (540, 0.8), (1400, 0.55), (1620, 0.7), (2010, 0.9)]:
        sky.stand(heap(6), x, size * 0.8, 0.68)
    sky.stand(conveyor(), 980, 1, 0.14)
    sky.stand(heap(6), 1190, 1, 0.14)
    sky.stand(works(), 810, 1, 0.1)
    sky.stand(heap(8), 330, 1, 0.14)
    sky.stand(heap(4), 180, 1, 0.1)
    sky.stand(heap(3), 476, 1, 0.1)
    sky.stand(flipped(lugger(TAN, TARRED)), 1520, 0.7, 0.25)
    sky.stand(tank(), 1760, 1.05, 0.14)
    rack = union(line(f"M{x} -40 L{x} -92", 3.5) for x in (-140, -20)) | wire((-140, -88), (-20, -88), 2)
    sky.stand([(stilts(150) | rack, TARRED), *placed(shed(68, 48, BLUE), 76, -40)], 2080, 1, 0.2)
    for x in range(1956, 2050, 18):
        sky.stand(herring(), x, 0.56, 0.1, up=68, lean=90)
    sky.stand(heap(8), 2400, 1, 0.14)
    sky.stand(heap(3), 1866, 1, 0.1)
    for x, y, size in [(180, 140, 0.55), (1080, 120, 0.6), (1640, 170, 0.45), (2200, 110, 0.62)]:
        sky.cloud(x, y, size, (mix(pearl, WHITE, 0.3), mix(pink, pearl, 0.45)), 1.8)
    for x, y, count, spread in [(420, 190, 4, 130), (1400, 210, 5, 170), (2260, 196, 3, 100)]:
        gulls(sky, x, y, count, spread)
    return sky
