"""The Wreckers' Coast: black cliffs, rain and lanterns that lie."""

import random

from art.flat import landmarks as far
from art.flat.coasts.scenery import flipped, glow, placed, silhouette, wire
from art.flat.landmarks import Cutout
from art.flat.paths import lerp
from art.flat.shapes import Shape, blob, brush, disc, line, move, oval, put, rect, star, union
from art.flat.sky import HEIGHT, WIDTH, Sky
from art.palette import CREAM, Colour, mix

BASALT = (16, 21, 26)
WET = (58, 76, 78)
MOSS = (44, 104, 68)
RUST = (164, 84, 50)
BLEACHED = (206, 188, 152)
SURF = (214, 232, 218)
LURE = (255, 146, 58)


def rock(outline: str) -> Cutout:
    """Basalt, split into columns that shine with wet."""
    mass = blob(outline)
    left, top, right, _ = mass.bounds
    dice = random.Random(outline)
    faces = []
    for x in range(int(left) + 8, int(right), 30):
        start = dice.uniform(top, top / 2)
        foot = start + dice.uniform(0.4, 0.8) * -top
        faces.append(blob([(x, start + 8), (x + dice.uniform(8, 15), start), (x + 2, foot)]))
    return [
        (mass, BASALT),
        (mass.buffer(-5) & union(faces), mix(BASALT, WET, 0.5)),
        (mass - move(mass, 5, 3), WET),
    ]


def cliff(outline: str) -> Cutout:
    mass = blob(outline)
    return [*rock(outline), ((mass - move(mass, 0, 8)).buffer(-2).buffer(2.5), MOSS)]


def teeth() -> Cutout:
    return rock("M-96 4 L-70 -34 -54 -14 -22 -72 -6 -26 10 -20 36 -52 50 -16 70 -28 96 4")


def stack() -> Cutout:
    return cliff("M-44 4 L-30 -44 -34 -80 -22 -128 12 -134 26 -96 20 -62 34 -38 46 4")


def surf() -> Cutout:
    puffs = union(disc(x, 3, r) for x, r in [(-38, 7), (-24, 13), (-4, 20), (16, 12), (32, 8)])
    spray = union(disc(x, y, 2.6) for x, y in [(-22, -22), (-8, -29), (12, -23), (26, -17)])
    return [(puffs | spray, SURF), (puffs & move(puffs, 6, 11), mix(SURF, MOSS, 0.35))]


def carcass() -> Cutout:
    """A great hull picked down to its frames, with a few strakes left at the bow."""
    frames = list(zip(range(-170, 110, 34), [52, 92, 116, 70, 128, 122, 84, 118, 106], strict=True))

    def ribs(shift: int, belly: int, share: float) -> Shape:
        paths = (f"M{x} -8 Q{x + belly} {-h * 0.4} {x + shift} {-h * share}" for x, h in frames)
        return union(brush(path, 13, 10, 5) for path in paths)

    near = ribs(-12, -34, 1)
    bow = blob("M70 -8 L96 -30 60 -34 110 -52 84 -58 128 -74 106 -84 122 -100 190 -112 Q186 -34 140 -4")
    keel = line("M-196 -4 L130 -6 Q186 -30 192 -124", 12) | brush("M180 -104 L262 -138", 8, 4)
    return [
        (ribs(22, 36, 0.86), mix(RUST, BASALT, 0.62)),
        (line("M-150 -40 L-20 -48", 7) | line("M20 -76 L130 -86", 6), mix(RUST, BASALT, 0.4)),
        (near, BLEACHED),
        (near - move(near, -4, 0), mix(BLEACHED, RUST, 0.6)),
        (bow, RUST),
        (bow & union(line(f"M50 {y} L200 {y - 16}", 2.5) for y in (-28, -50, -72)), BASALT),
        (keel | wire((256, -134), (186, -56), 14), mix(RUST, BASALT, 0.45)),
    ]


def stern() -> Cutout:
    """The after half of a steamer, with its screw in the air."""
    hull = blob("M-120 -50 L60 -50 48 -34 70 -24 54 -8 72 20 -70 20 Q-76 -14 -120 -26")
    funnel = rect(6, -112, 30, -50)
    blades = union(put(oval(0, -11, 6, 11), -96, 4, 1, a) for a in (20, 140, 260))
    parts = [
        (line("M-72 -50 L-72 -104 -56 -92", 4) | line("M-116 -50 L-116 -62 -40 -62", 2.5), BASALT),
        (funnel, RUST),
        (funnel & rect(0, -112, 40, -100) | line("M-96 4 L-60 4", 5), BASALT),
        (rect(-44, -72, 44, -48) | blades, BLEACHED),
        (hull, mix(RUST, BASALT, 0.55)),
        (hull & rect(-130, -14, 80, 30), RUST),
        (union(disc(x, y, 3.4) for x in range(-32, 40, 17) for y in (-61, -34)), BASALT),
    ]
    return placed(parts, 0, -18, 1, 22)


def hang_lantern(sky: Sky, x: float, up: float, size: float = 1) -> None:
    """On a bent pole whose foot is at `x`."""
    glow(sky, x + 15 * size, up + 25 * size, 30 * size, LURE, 0.16)
    pole = line("M0 6 L-3 -24 2 -44 15 -41 15 -34", 3) | blob("M7 -32 L15 -38 23 -32")
    sky.stand(
        [(pole, BASALT), (rect(9, -32, 21, -17, 2), LURE), (oval(15, -24, 3, 5), CREAM)], x, size, 0, up
    )


def crooked_light() -> Cutout:
    """Each storey was built to make up for the one below. The lamp is at (14, -116)."""
    tower = blob("M-30 8 L-8 -36 -26 -68 -4 -100 26 -96 6 -66 28 -38 16 8")
    bands = union(line(path, 15) for path in ("M-40 -26 L40 -10", "M-40 -50 L40 -56", "M-40 -94 L40 -76"))
    lamp = [
        (rect(-14, -28, 14, 0), LURE),
        (rect(-25, -3, 25, 4, 2) | blob("M-23 -26 L-4 -42 12 -58 8 -40 23 -26"), BASALT),
    ]
    return [
        (line("M62 14 L22 -38", 4) | line("M-52 8 L-20 -66", 4), WET),
        (tower, BLEACHED),
        (tower & bands, RUST),
        (tower - move(tower, -8, 0), mix(RUST, BASALT, 0.55)),
        (rect(-10, -10, -1, 6, 3), BASALT),
        *placed(lamp, 11, -100, 1, 12),
    ]


def rain(sky: Sky, count: int, colour: Colour, opacity: float) -> None:
    dice = random.Random(count)
    for index in range(count):
        x, y, length = index * WIDTH / count, dice.uniform(30, 330), dice.uniform(30, 62)
        streak = blob([(x, y), (x + 0.36 * length + 1.5, y + length), (x + 0.36 * length - 1.5, y + length)])
        sky.drift.fill(streak, colour, opacity)


def wreck_strand() -> Sky:
    lead, grey, pale = (54, 62, 64), (116, 128, 124), (200, 206, 186)
    sky = Sky(lead, grey, pale, mix(grey, pale, 0.4), 10)
    for x, size in [(520, 1), (1150, 0.62), (1560, 0.5), (2010, 0.9)]:
        sky.stand(
            silhouette(rock("M-190 4 L-170 -70 -120 -84 -104 -118 60 -126 84 -80 130 -70 170 4"), BASALT),
            x,
            size,
            0.8,
        )
    for x, size, lean in [(1240, 0.55, 8), (1470, 0.7, -10)]:
        sky.stand(silhouette(far.wreck(), BASALT), x, size, 0.62, lean=lean)
    sky.stand(silhouette(far.ribs(), BASALT), 1370, 0.6, 0.55)
    face = "M-380 4 L-356 -52 -326 -62 -318 -124 -230 -138 -216 -176 -20 -190 10 -160 170 -152 184 -118 "
    sky.stand(cliff(face + "270 -108 262 -70 300 -52 330 4"), 60, 1, 0.05)
    fall = brush("M0 -154 Q8 -90 6 0", 5, 9, 15)
    sky.stand([(fall, mix(SURF, WET, 0.3)), (fall & move(fall, -6, 0), SURF)], 130, 1, 0.1)
    sky.stand(stack(), 452, 0.9, 0.12)
    sky.stand(stack(), 2150, 1.05, 0.1)
    sky.stand(carcass(), 790, 1.08, 0.06, up=24, lean=-4)
    sky.stand(
        rock("M-260 4 L-226 -26 -190 -12 -130 -24 -70 -14 0 -30 60 -20 130 -44 180 -26 240 4"), 800, 1, 0.05
    )
    sky.stand(stern(), 1770, 1.1, 0.12, up=10)
    sky.stand(teeth(), 1706, 0.7, 0.06)
    sky.stand(flipped(teeth()), 1900, 1, 0.1)
    sky.stand(flipped(carcass()), 2360, 0.55, 0.16, up=4, lean=5)
    for x, size in [(136, 1), (400, 0.9), (570, 0.8), (1030, 1), (1640, 0.7), (1830, 0.9), (2190, 1.1)]:
        sky.stand(surf(), x, size, 0.08)
    for x, up in [(300, 110), (446, 116), (2144, 136)]:
        hang_lantern(sky, x, up, 0.9)
    for x in range(0, WIDTH, 320):
        sky.cloud(x + 60, 104 + x % 3 * 16, 0.9, (mix(lead, grey, 0.3), mix(lead, BASALT, 0.25)), 1.7)
    for x, y, length in [(300, 212, 380), (1260, 200, 460), (2000, 226, 360)]:
        sky.wisp(x, y, length, pale, 0.2)
    rain(sky, 260, SURF, 0.36)
    return sky


def lantern_head() -> Sky:
    night, bottle, sickly = (9, 15, 18), (22, 50, 44), (70, 122, 88)
    sky = Sky(night, bottle, sickly, mix(bottle, sickly, 0.55), 8)
    glow(sky, 2250, 92, 170, SURF, 0.07)
    sky.canvas.fill(disc(2250, 268, 66), mix(SURF, sickly, 0.3))
    seas = disc(2226, 240, 13) | disc(2278, 256, 17) | disc(2256, 222, 6)
    sky.canvas.fill(seas, mix(SURF, sickly, 0.48))
    for x, size in [(1130, 0.55), (1420, 0.4), (1960, 0.7), (2500, 0.8)]:
        sky.stand(silhouette(stack(), BASALT), x, size, 0.6)
    # Even the beam is bent.
    bends = [(814, 166), (1060, 250), (1200, 214), (1430, 278), (1540, 240), (1800, 318)]
    spine = [lerp(a, b, t / 3) for a, b in zip(bends, bends[1:], strict=False) for t in range(3)] + bends[-1:]
    for steps in range(3, len(spine) + 1):
        for spread, colour, opacity in [(1.5, LURE, 0.04), (0.6, mix(LURE, CREAM, 0.7), 0.08)]:
            top, foot = (
                [(x, y + s * (6 + (x - 814) / 26)) for x, y in spine[:steps]] for s in (-spread, spread)
            )
            sky.canvas.fill(blob(top + foot[::-1]), colour, opacity * (2.5 if steps == len(spine) else 1))
    glow(sky, 1800, 40, 84, LURE, 0.14)
    sky.stand(silhouette(flipped(far.tall_ship()), BASALT), 1810, 0.95, 0.05, lean=-9)
    sky.stand([(union(disc(x, -12, 2.6) for x in range(-44, 60, 17)), LURE)], 1810, 0.95, 0, lean=-9)
    glow(sky, 814, 194, 76, LURE, 0.16)
    sky.stand(crooked_light(), 800, 1, 0.1, up=78)
    sky.canvas.fill(star(814, HEIGHT - 193, [24, 12] * 4, 6.5, -78), CREAM)
    head = "M-800 4 L-740 -30 -620 -44 -590 -72 -420 -84 -390 -112 -230 -106 -190 -84 -40 -80 88 -76 104 -62 "
    sky.stand(cliff(head + "56 -48 40 -26 66 4 -70 4 -84 -34 -124 -52 -164 -36 -180 4"), 800, 1, 0)
    for x, size in [(960, 0.7), (1630, 0.9), (2090, 0.6), (2400, 1)]:
        sky.stand(teeth(), x, size, 0.04)
        sky.stand(surf(), x + 70 * size, 0.7, 0.4)
    sky.stand(stack(), 2206, 0.66, 0)
    for x, up in [(110, 36), (250, 74), (350, 82), (470, 108), (640, 82), (2376, 62), (1608, 54)]:
        hang_lantern(sky, x, up, 0.9)
    for x, y, size in [(200, 150, 0.6), (900, 96, 0.6), (1500, 140, 0.7), (2230, 176, 0.55)]:
        sky.cloud(x, y, size, (mix(bottle, sickly, 0.3), mix(night, bottle, 0.5)), 2)
    for x, y, length in [(560, 300, 420), (1400, 316, 380), (2260, 240, 400)]:
        sky.wisp(x, y, length, sickly, 0.26)
    rain(sky, 170, SURF, 0.2)
    return sky
