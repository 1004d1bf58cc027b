"""The tops of the islands' blocks.

Only faint marks cross a tile's edge, and both variants share them, so level blocks read as one surface.
"""

from art.flat.flipbooks.inks import AQUA, CORAL, KELP, LIME, ORCHID, PLUM
from art.flat.shapes import (
    Shape,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rounded,
    sine,
    star,
    union,
)
from art.flat.voyage.inks import FLAGSTONE, MOSS, SAND, SNOW, TURF
from art.flat.voyage.sheet import Sheet, cells
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, WHITE, Colour, mix

TILE = 128
TUFT = union(brush(p, 3.6, 3, 0.6) for p in ("M-3 0 Q-4 -5 -9 -8", "M0 0 Q-1 -7 1 -13", "M3 0 Q5 -5 10 -8"))
# Turns a standing mark upright on a block seen from its corner.
UPRIGHT = -45


def patch(x: float, y: float, size: float, degrees: float) -> Shape:
    lobes = union([oval(0, 0, 20, 12), disc(-16, 7, 9), disc(13, -9, 9), disc(8, 9, 8)])
    return put(lobes.buffer(5).buffer(-5), x, y, size, degrees)


def pebble(c: Sheet, x: float, y: float, radius: float, colour: Colour, under: Colour) -> None:
    shape = put(oval(0, 0, radius, 0.76 * radius), x, y, 1, 7 * x)
    c.fill(move(shape, 1.4, 1.6), under)
    c.fill(shape, colour)


def grass(variant: int) -> Sheet:
    c = Sheet(TILE, TILE, TURF, repeat=True)
    c.fill(patch(18, 30, 1.15, -35) | patch(88, 104, 1, -55), mix(TURF, SAFFRON, 0.11))
    c.fill(patch(*((86, 42), (44, 82))[variant], 0.85, -40), mix(TURF, VERDIGRIS, 0.2))
    tufts = ([(30, 34), (92, 50), (52, 98), (112, 114)], [(72, 24), (22, 70), (46, 88), (108, 84)])[variant]
    for index, (x, y) in enumerate(tufts):
        colour = mix(TURF, CREAM, 0.36) if index == 2 else mix(TURF, mix(KELP, VERDIGRIS, 0.3), 0.7)
        c.fill(put(TUFT, x, y, 1 - 0.08 * index, UPRIGHT), colour)
    if variant:
        for x, y, size in ((84, 58, 1), (72, 108, 0.7)):
            petals = put(union(disc(*polar(0, 0, 3.8, 72 * i), 2.7) for i in range(5)), x, y, size)
            c.fill(move(petals, 1.2, 1.4), KELP, 0.6)
            c.fill(petals, CREAM)
            c.fill(disc(x, y, 2.2 * size), SAFFRON)
    return c


def sand(variant: int) -> Sheet:
    c = Sheet(TILE, TILE, SAND, repeat=True)
    trough = mix(SAND, BRASS, 0.2)
    for x, y, length in ((-14, 16, 70), (62, 40, 58), (14, 76, 62), (80, 106, 72)):
        ripple = brush(sine(x, x + length, y, 3.2, 48, y / 37), 0, 4.4, 3.4, 0)
        c.fill(move(ripple, 0, -2.6), mix(SAND, CREAM, 0.55))
        c.fill(ripple, trough)
    for x, y in ([(30, 46), (100, 72), (50, 110), (94, 14)], [(22, 104), (84, 18), (36, 42)])[variant]:
        c.fill(disc(x, y, 1.6) | disc(x + 7, y + 3, 1.2) | disc(x + 1, y + 7, 1.1), mix(SAND, BRASS, 0.36))
    if variant:
        starfish = rounded(star(100, 73, [12] * 5, 4, 10), 1.3)
        c.fill(move(starfish, 1.2, 1.5), trough)
        c.fill(starfish, mix(CORAL, SAND, 0.15))
        pebble(c, 54, 106, 4, CREAM, trough)
    return c


def stone(variant: int) -> Sheet:
    joint = mix(FLAGSTONE, mix(COBALT, INK, 0.6), 0.13)
    c = Sheet(TILE, TILE, joint, repeat=True)
    for index, cell in enumerate(cells([(6, 10), (72, 2), (42, 56), (108, 62), (66, 92)], TILE)):
        slab = rounded(cell.buffer(-1.3), 7)
        c.fill(slab, mix(FLAGSTONE, CREAM, 0.3))
        c.fill(slab & move(slab, 1.4, 1.8), mix(FLAGSTONE, CREAM, (0.04, 0.12, 0, 0.08, 0.14)[index]))
    crack = ("M28 46 L38 54 37 63 48 69", "M94 52 L103 60 101 70")[variant]
    c.fill(brush(crack, 0.5, 2.4, 0.5), mix(joint, INK, 0.1))
    for x, y in ([(82, 16), (104, 72)], [(30, 62), (66, 92), (20, 16)])[variant]:
        c.fill(disc(x, y, 2) | disc(x + 7, y + 4, 1.4), joint)
    if variant:
        lichen = disc(48, 44, 4.6) | disc(55, 48, 3.2) | disc(44, 54, 2.2)
        c.fill(lichen, mix(FLAGSTONE, mix(SAFFRON, LIME, 0.5), 0.5))
    return c


def ice(variant: int) -> Sheet:
    c = Sheet(TILE, TILE, SNOW, repeat=True)
    blue = mix(SNOW, mix(AQUA, COBALT, 0.3), 0.2)
    for x, y, lean in ((6, 22, -20), (92, 118, -32)):
        drift = put(brush("M-30 4 Q-8 -8 8 0 Q20 5 32 -2", 0, 7, 5, 0), x, y, 1, lean)
        c.fill(move(drift, -1, -4), WHITE)
        c.fill(drift, blue)
    if variant:
        glaze = patch(66, 62, 1.3, -35)
        c.fill(glaze, mix(blue, AQUA, 0.22))
        c.fill(glaze & move(glaze, 2, 3), blue)
        c.fill(line("M52 72 L70 52", 4) | line("M64 72 L74 61", 2.2), WHITE)
    else:
        c.fill(brush("M36 84 Q54 64 74 66 Q84 66 94 56", 0, 5, 3, 0), blue)
    for x, y in ([(80, 28), (28, 106)], [(104, 24), (24, 98)])[variant]:
        c.fill(star(x, y, [7] * 4, 2.2, UPRIGHT), mix(blue, AQUA, 0.3))
        c.fill(disc(x + 12, y + 9, 1.6), blue)
    return c


def bog(variant: int) -> Sheet:
    c = Sheet(TILE, TILE, MOSS, repeat=True)
    deep = mix(PLUM, INK, 0.2)
    c.fill(patch(8, 100, 1.1, 20) | patch(84, 8, 1, -30), mix(MOSS, deep, 0.24))
    cushions = ([(34, 38), (98, 62), (62, 100)], [(26, 26), (104, 104)])[variant]
    for x, y in cushions:
        cushion = disc(x, y, 6) | disc(x + 8, y - 3, 4.6) | disc(x + 6, y + 6, 4)
        c.fill(move(cushion, 1.6, 2), mix(MOSS, deep, 0.55))
        c.fill(cushion, mix(MOSS, ORCHID, 0.38))
    if variant:
        pool = patch(68, 62, 0.95, -40)
        c.fill(pool, mix(MOSS, deep, 0.7))
        c.fill(hoop(58, 68, 7, 5), mix(MOSS, ORCHID, 0.4))
    for x, y, radius in ([(66, 58, 3), (106, 104, 2.2)], [(74, 55, 5), (58, 68, 2.6), (46, 104, 2.4)])[
        variant
    ]:
        c.inked(disc(x, y, radius), LIME, 1.2, deep)
        c.fill(disc(x - 0.3 * radius, y - 0.3 * radius, 0.3 * radius), CREAM)
    return c


def row(variant: int) -> list[Sheet]:
    return [ground(variant) for ground in (grass, sand, stone, ice, bog)]
