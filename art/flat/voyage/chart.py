"""The sea chart on its table. The game draws the route over the middle, so that is kept pale."""

import math
import random

from art.flat.cabin.easel import OAK, TEAK
from art.flat.fittings import POLISHED, rivet
from art.flat.paths import Point
from art.flat.shapes import Shape, blob, brush, disc, hoop, line, move, polar, rect, union
from art.flat.voyage.ornaments import PAPER, PEN, SEPIA, faded, hills, lighthouse, rose, serpent, whale_tail
from art.flat.voyage.sheet import Sheet
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, mix

WIDTH, HEIGHT = 1280, 720
SEA = rect(42, 38, WIDTH - 42, HEIGHT - 38)
ROSE: Point = (150, 600)
COASTS = (
    "M20 20 L330 20 Q310 60 262 58 Q226 52 204 78 Q160 98 126 80 Q84 74 66 96 L20 102",
    "M930 20 Q960 62 1010 54 Q1046 48 1070 76 Q1120 100 1160 82 Q1200 78 1260 104 L1260 20",
    "M1260 548 Q1206 548 1196 584 Q1196 612 1156 618 Q1112 622 1114 652 Q1090 668 1050 700 L1260 700",
    "M300 700 Q322 654 366 660 Q396 664 414 642 Q452 624 482 650 Q500 672 540 668 Q570 672 590 700",
)
ISLETS = (
    (362, 60, 9),
    (388, 52, 5),
    (904, 62, 7),
    (1158, 578, 8),
    (1136, 594, 4),
    (556, 640, 7),
    (578, 650, 4),
)


def ragged(shape: Shape, step: float, reach: float, dice: random.Random) -> Shape:
    rim = shape.exterior
    spots = [rim.interpolate(index * step) for index in range(int(rim.length / step))]
    return blob([(p.x + dice.uniform(-reach, reach), p.y + dice.uniform(-reach, reach)) for p in spots])


def table(c: Sheet) -> None:
    dice = random.Random(1)
    for y in range(-30, HEIGHT, 78):
        c.inked(rect(-9, y, WIDTH + 9, y + 78), mix(TEAK, OAK, dice.uniform(0, 0.3)), 2, mix(TEAK, INK, 0.6))
        for x in range(-60, WIDTH, 90):
            v = y + dice.uniform(8, 70)
            c.shadow(brush([(x, v), (x + 130, v + 2)], 0, 2, 0), 0.25)


def paper(c: Sheet) -> Shape:
    dice = random.Random(2)
    tears = (
        "M420 4 L428 27 438 4",
        "M1276 300 L1254 310 1276 316",
        "M800 716 L812 694 818 716",
        "M4 430 L27 436 4 445",
    )
    sheet = ragged(rect(16, 13, WIDTH - 16, HEIGHT - 15, 8), 26, 1.5, dice) - union(map(blob, tears))
    c.shadow(move(sheet, 5, 7), 0.4)
    c.inked(sheet, PAPER, 2)
    for depth in (7, 20, 46):
        c.fill(
            sheet - ragged(rect(16, 13, WIDTH - 16, HEIGHT - 15, 90).buffer(-depth), 46, 5, dice),
            BRASS,
            0.055,
        )
    return sheet


def currents(c: Sheet) -> None:
    """Bursts of signal that swell and die away."""
    for left, y, length in (
        (110, 176, 250),
        (520, 84, 300),
        (700, 226, 280),
        (300, 352, 300),
        (900, 420, 270),
        (70, 470, 200),
        (520, 560, 260),
        (1010, 160, 190),
        (610, 470, 190),
    ):
        for lane in range(3):
            path = []
            for step in range(0, length - 24 * lane, 2):
                swell = math.sin(math.pi * step / (length - 24 * lane))
                path.append(
                    (left + 12 * lane + step, y + 9 * lane + 7 * swell**2 * math.sin((step + 12 * lane) / 7))
                )
            c.fill(line(path, 1.5), VERDIGRIS, 0.17 - 0.04 * lane)


def rhumbs(c: Sheet) -> None:
    for x, y in (ROSE, (640, 318), (1090, 470)):
        for step, start, colour in ((90, 0, SEPIA), (90, 45, VERDIGRIS), (45, 22.5, VERMILION)):
            rays = [line([(x, y), polar(x, y, 1400, start + a)], 1) for a in range(0, 360, step)]
            c.fill(union(rays) & SEA, colour, 0.1 if colour == VERMILION else 0.14)
        c.fill(hoop(x, y, 15, 14), SEPIA, 0.14)


def coasts(c: Sheet) -> None:
    dice = random.Random(5)
    shores = [ragged(blob(path), 9, 3.2, dice) for path in COASTS]
    land = union([*shores, *(ragged(disc(*islet), 5, 1.6, dice) for islet in ISLETS)]).buffer(1.5)
    for reach in (7, 15):
        c.fill(land.buffer(reach) & SEA, VERDIGRIS, 0.13)
    c.fill((land.buffer(23) - land.buffer(22)) & SEA, VERDIGRIS, 0.26)
    c.fill(land.buffer(PEN) & SEA, SEPIA)
    c.fill(land & SEA, faded(SAFFRON, 0.52))
    c.fill(land.buffer(-8).buffer(2) & SEA, faded(mix(SAFFRON, VERDIGRIS, 0.4), 0.56))
    for x, y, size in (
        (100, 64, 0.9),
        (168, 68, 1),
        (1108, 70, 1),
        (1190, 66, 0.85),
        (1204, 650, 1),
        (446, 670, 0.9),
    ):
        with c.at(x, y, size):
            hills(c)
    with c.at(1150, 656, 1.1):
        lighthouse(c)


def border(c: Sheet) -> None:
    outer = SEA.buffer(7, join_style="mitre")
    band = outer - SEA
    c.inked(band, PAPER, 1.2, SEPIA)
    bars = [rect(x, y, x + 46, y + 9) for x in range(88, WIDTH - 80, 92) for y in (30, HEIGHT - 39)]
    bars += [rect(x, y, x + 9, y + 46) for y in range(61, HEIGHT - 80, 92) for x in (34, WIDTH - 43)]
    c.fill(band & union(bars), faded(mix(COBALT, INK, 0.4), 0.35))


def dividers(c: Sheet) -> None:
    legs = [brush([(0, 0), polar(0, 0, 128, angle)], 8, 7, 1) for angle in (-9, 9)]
    c.shadow(move(union(legs).buffer(2) | disc(0, 0, 12), 3, 6), 0.2)
    for leg in legs:
        c.form(leg, POLISHED, 3)
        c.fill(leg - disc(0, 0, 98), mix(INK, CREAM, 0.55))
    c.form(disc(0, 0, 10), POLISHED, 3)
    rivet(c, 0, 0, 3.6)


def paint() -> Sheet:
    c = Sheet(WIDTH, HEIGHT, TEAK)
    table(c)
    sheet = paper(c)
    for part in (rhumbs, currents, coasts, border):
        part(c)
    for ornament, x, y, size in ((rose, *ROSE, 0.98), (serpent, 860, 652, 0.98), (whale_tail, 836, 88, 0.9)):
        with c.at(x, y, size):
            ornament(c)
    # The creases where it was folded, and a mug's ring.
    for crease in (rect(426, 0, 427.5, HEIGHT), rect(853, 0, 854.5, HEIGHT), rect(0, 360, WIDTH, 361.5)):
        c.fill(crease & sheet, BRASS, 0.08)
        c.fill(move(crease, 1.5, 1.5) & sheet, CREAM, 0.25)
    c.fill(disc(318, 580, 35) - disc(319.5, 581, 31.5), BRASS, 0.16)
    with c.at(628, 690, 1, -22):
        dividers(c)
    for x in (36, WIDTH - 36):
        for y in (32, HEIGHT - 33):
            c.shadow(disc(x + 2, y + 3, 11))
            rivet(c, x, y, 8)
    return c
