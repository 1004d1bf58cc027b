"""The Customs Roads: brick and waiting ships in ochre smog."""

import random

from art.flat import docks
from art.flat.coasts.scenery import flipped, glow, placed, silhouette, wire
from art.flat.landmarks import Cutout
from art.flat.shapes import blob, brush, disc, line, move, polar, rect, union, wedge
from art.flat.sky import WIDTH, Sky
from art.palette import CREAM, VERMILION, Colour, mix, shade

SOOT = (58, 42, 40)
BRICK = (158, 66, 46)
OLIVE = (92, 100, 52)
STONE = (236, 214, 164)
CRATE = (190, 132, 62)
GASLIGHT = (255, 226, 150)


def freighter(paint: Colour, funnel: Colour, washing: bool = False) -> Cutout:
    """At anchor, and some for so long that they have put the washing out."""
    hull = blob("M-136 -40 L-96 -40 -92 -30 84 -30 90 -42 142 -47 130 4 -120 4 Q-122 -16 -136 -24")
    stack = blob("M-34 -56 L-36 -102 -14 -102 -12 -56")
    spars = ["M-100 -40 L-100 -104", "M92 -40 L92 -120", "M-100 -46 L-66 -76", "M92 -46 L52 -74"]
    rigging = union(line(spar, 3.5) for spar in spars) | line("M-134 -40 L-100 -100", 1.8)
    rigging |= line("M92 -116 L140 -47", 1.8) | disc(114, -84, 5.5) | wire((128, -34), (166, 4), 5, 3)
    house = rect(-54, -58, 30, -28) | rect(-6, -76, 26, -56)
    windows = [rect(x, -71, x + 6, -63) for x in (-1, 8, 17)] + [
        disc(x, -45, 2.8) for x in range(-44, 26, 13)
    ]
    cutout = [
        (rigging, SOOT),
        (stack, funnel),
        (stack & rect(-40, -90, 0, -82), STONE),
        (stack & rect(-40, -104, 0, -95), SOOT),
        (rect(36, -46, 56, -28) | rect(59, -52, 80, -28) | rect(-88, -46, -60, -28), CRATE),
        (house, STONE),
        (union(windows) | rect(-10, -79, 30, -75), SOOT),
        (hull, paint),
        (hull & rect(-140, -9, 140, 4), mix(VERMILION, BRICK, 0.5) if paint != BRICK else SOOT),
        (hull & rect(-140, -25, 150, -22) | disc(124, -35, 3), STONE),
    ]
    if washing:
        shirt = blob("M-9 0 L9 0 9 6 5 6 5 16 -5 16 -5 6 -9 6")
        cutout.append((wire((-14, -100), (92, -112), 5, 1.8), SOOT))
        cutout.append((move(shirt, 12, -99) | move(shirt, 58, -103) | rect(74, -107, 82, -92), CREAM))
        cutout.append((blob("M28 -100 L42 -101 43 -82 37 -82 35 -93 33 -82 27 -82"), VERMILION))
    return cutout


def barque(paint: Colour) -> Cutout:
    """With every sail furled."""
    masts = [(-58, 0.82), (0, 1.0), (56, 0.92)]
    yards = [(x, y * tall, half) for x, tall in masts for y, half in [(-120, 13), (-92, 19), (-62, 24)]]
    stays = line("M-100 -32 L-58 -112 0 -136 56 -126 146 -46", 1.8) | wire((96, -22), (132, 4), 4, 3)
    hull = blob("M-104 -34 L-70 -32 -66 -24 76 -24 148 -48 102 -20 88 4 -90 4")
    return [
        (union(line(f"M{x} -10 L{x} {-140 * tall}", 3.5) for x, tall in masts) | stays, SOOT),
        (union(brush([(x - w, y), (x + w, y)], 3, 8, 5, 8, 3) for x, y, w in yards), STONE),
        (hull, paint),
        (hull & rect(-110, -19, 96, -11), STONE),
        (union(rect(x, -18, x + 7, -12) for x in range(-84, 84, 19)), SOOT),
    ]


def warehouse(bays: int, floors: int, brick: Colour) -> Cutout:
    """Gable on, with a tier of loading doors under its hoist."""
    half, eaves = 13 * bays + 6, -24 * floors - 20
    wall = blob([(-half, 4), (-half, eaves), (0, eaves - 30), (half, eaves), (half, 4)])
    dice = random.Random(bays * floors + brick[0])
    levels = [eaves + 8 + 24 * floor for floor in range(floors)]
    columns = [26 * bay - 13 * (bays - 1) for bay in range(bays) if bay != bays // 2]
    windows = [rect(x - 6, y + 5, x + 6, y + 15) | disc(x, y + 5, 6) for x in columns for y in levels]
    return [
        (wall, brick),
        (wall & union(rect(-half, y + 17, half, y + 20) for y in levels), shade(brick)),
        (wall & rect(half - 6, -200, half, 4), shade(brick)),
        (union(windows) | disc(0, eaves - 13, 5), SOOT),
        (union(window for window in windows if dice.random() < 0.25), GASLIGHT),
        (union(rect(-8, y - 2, 8, y + 17) for y in levels), OLIVE),
        (line([(-half - 2, eaves), (0, eaves - 31), (half + 2, eaves)], 5), SOOT),
    ]


def clock_tower() -> Cutout:
    """The customs house. Its clock stands at a minute to closing."""
    shaft = rect(-32, -124, 32, 0)
    dome = blob("M-36 -192 C-36 -226 -6 -216 0 -244 C6 -216 36 -226 36 -192")
    wings = rect(-176, -72, 176, 4)
    arches = [rect(x - 7, -48, x + 7, -24) | disc(x, -48, 7) for x in (-154, -126, -98, 98, 126, 154)]
    hours = union(line([polar(0, -154, r, a) for r in (20, 24)], 2.5) for a in range(0, 360, 30))
    hands = brush([(0, -154), polar(0, -154, 22, -98)], 5, 3) | brush(
        [(0, -154), polar(0, -154, 16, 56)], 6, 4
    )
    return [
        (blob("M-180 -72 L-162 -94 162 -94 180 -72") | line("M0 -240 L0 -266", 3) | disc(0, -254, 5), SOOT),
        (wings | shaft, BRICK),
        (shaft & rect(20, -124, 32, -72), shade(BRICK)),
        (union(arches), GASLIGHT),
        (dome, OLIVE),
        (dome - move(dome, -12, 0), shade(OLIVE)),
        (rect(-37, -190, 37, -120) | rect(-182, -76, 182, -69), STONE),
        (rect(-43, -195, 43, -188) | rect(-42, -122, 42, -115), shade(STONE)),
        (disc(0, -154, 31), SOOT),
        (disc(0, -154, 27), CREAM),
        (hours | hands | rect(-66, -66, 66, 0), SOOT),
        (rect(-8, -46, 8, -12), GASLIGHT),
        (union(rect(x - 5, -66, x + 5, 0) for x in (-66, -42, -18, 18, 42, 66)), STONE),
        (blob("M-82 -64 L-82 -72 0 -106 82 -72 82 -64") | rect(-84, -22, 84, 4), STONE),
        (blob("M-54 -74 L0 -97 54 -74"), shade(STONE)),
        (disc(0, -83, 6), VERMILION),
    ]


def bonded(width: int, height: int) -> Cutout:
    """A crate tied up in red tape."""
    box = rect(-width / 2, -height, width / 2, 0)
    tape = box & union(line([(s * width / 2, 0), (-s * width / 2, -height)], 4.5) for s in (-1, 1))
    return [(box, mix(CRATE, SOOT, 0.6)), (box.buffer(-2.5), CRATE), (tape, VERMILION)]


def swan_crane() -> Cutout:
    neck = brush("M0 -20 C-8 -100 20 -146 92 -140", 26, 19, 12, 8)
    return [
        (line("M92 -140 L92 -96", 2.5) | line("M74 -78 L92 -98 110 -78", 2), SOOT),
        (neck | disc(92, -139, 8), OLIVE),
        (neck - move(neck, -5, -4), shade(OLIVE)),
        (rect(-34, -46, 4, -14, 3) | rect(-24, -18, 24, 4) | rect(-30, -64, -23, -44), SOOT),
        (rect(-26, -39, -12, -28), GASLIGHT),
        *placed(bonded(40, 30), 92, -49),
    ]


def gas_lamp() -> Cutout:
    post = line("M0 0 L0 -44", 3.5) | blob("M-10 -58 L0 -67 10 -58")
    return [(blob("M-8 -58 L8 -58 5 -43 -5 -43"), GASLIGHT), (post, SOOT)]


def smog(sky: Sky, pale: Colour, dark: Colour) -> None:
    for x, y, size in [(240, 130, 0.62), (930, 104, 0.7), (1620, 140, 0.56), (2200, 112, 0.66)]:
        sky.cloud(x, y, size, (mix(pale, dark, 0.55), dark), 2.4)
    for x, y, length in [(420, 196, 620), (1300, 176, 520), (2080, 204, 680)]:
        sky.wisp(x, y, length, dark, 0.3)
    for x, y, length in [(120, 262, 460), (1000, 300, 560), (1760, 250, 420), (2300, 318, 480)]:
        sky.wisp(x, y, length, pale, 0.24)


def roadstead() -> Sky:
    ochre, pale, brown = (196, 152, 62), (232, 200, 112), (138, 104, 50)
    sky = Sky(brown, ochre, pale, mix(ochre, pale, 0.45), 5)
    glow(sky, 1640, 128, 124, (240, 150, 70), 0.16)
    sky.canvas.fill(disc(1640, 232, 46), mix(VERMILION, ochre, 0.25))
    sky.canvas.fill(brush("M1560 242 L1740 242", 0, 9, 0) | brush("M1540 260 L1700 260", 0, 7, 0), ochre)
    sky.stand(clock_tower(), 1500, 0.3, 0.55)
    ships = [
        freighter(SOOT, BRICK, washing=True),
        barque(OLIVE),
        freighter(BRICK, OLIVE),
        freighter(OLIVE, CRATE, washing=True),
        barque(SOOT),
    ]
    dice = random.Random(3)
    outlines = [silhouette(ship, SOOT) for ship in ships]
    for x in range(1700, WIDTH + 1300, 96):
        sky.stand(dice.choice(outlines), x % WIDTH, dice.uniform(0.34, 0.56), 0.82)
    # Two queues dwindle towards the customs house, and are printed from the far end.
    for side, berths in [
        (
            -1,
            [
                (64, 0.15),
                (116, 0.2),
                (184, 0.27),
                (274, 0.36),
                (396, 0.5),
                (580, 0.72),
                (840, 1),
                (1220, 1.32),
            ],
        ),
        (1, [(66, 0.16), (126, 0.24), (216, 0.37), (352, 0.56), (554, 0.84), (860, 1.2)]),
    ]:
        for index, (away, size) in enumerate(berths):
            ship = ships[(len(berths) - 1 - index + (3 if side > 0 else 0)) % len(ships)]
            sky.stand(ship if side < 0 else flipped(ship), 1500 + side * away, size, 0.68 - 0.42 * size)
    smog(sky, pale, brown)
    sky.flock(1090, 208, 3, mix(SOOT, ochre, 0.3))
    return sky


def customs_house() -> Sky:
    ochre, pale, brown = (166, 114, 52), (222, 174, 82), (88, 62, 42)
    sky = Sky(brown, ochre, pale, mix(ochre, pale, 0.3), 5)
    for x in range(200, WIDTH, 520):
        sky.stand(docks.rooftops(), x, 1.35, 0.86)
    for x in (540, 1420, 1530, 2130):
        sky.stand(silhouette(barque(SOOT), SOOT), x, 1.1, 0.72)
    glow(sky, 800, 154, 104, GASLIGHT, 0.12)
    for x, bays, floors, brick in [
        (60, 5, 3, mix(BRICK, CRATE, 0.4)),
        (228, 7, 4, BRICK),
        (392, 5, 3, mix(BRICK, SOOT, 0.3)),
        (1072, 5, 3, mix(BRICK, CRATE, 0.4)),
        (1190, 3, 2, mix(BRICK, SOOT, 0.3)),
        (1770, 5, 3, BRICK),
        (1914, 5, 4, mix(BRICK, CRATE, 0.4)),
        (2310, 5, 3, mix(BRICK, SOOT, 0.3)),
        (2464, 5, 4, BRICK),
    ]:
        sky.stand(warehouse(bays, floors, brick), x, 1, 0.24, up=6)
    sky.stand(clock_tower(), 800, 1, 0.08)
    sky.stand(swan_crane(), 490, 1, 0.16, up=10)
    sky.stand(flipped(swan_crane()), 1664, 1.05, 0.16, up=10)
    sky.stand(swan_crane(), 2040, 0.92, 0.2, up=10)
    for x, up in [(1370, 0), (1408, 0), (1446, 0), (1388, 28), (1426, 28), (1408, 56), (2180, 0), (2216, 0)]:
        sky.stand(bonded(36, 28), x, 1, 0.2, up=12 + up)
    vaults = union(wedge(x, 3, 11, 180, 360) for x in range(32, WIDTH, 64))
    sky.stand(
        [(rect(0, -12, WIDTH, 4), shade(BRICK)), (vaults, SOOT), (rect(0, -16, WIDTH, -12), STONE)],
        0,
        1,
        0.25,
    )
    for x in (134, 604, 990, 1500, 1842, 2388):
        glow(sky, x, 66, 30, GASLIGHT)
        sky.stand(gas_lamp(), x, 1, 0.05, up=15)
    smog(sky, pale, brown)
    return sky
