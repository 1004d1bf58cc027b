"""The sides of the islands' blocks: what lies under each ground, bare and with the ground hanging over it."""

from collections.abc import Sequence

from art.flat.flipbooks.inks import AQUA, KELP, LIME, PLUM
from art.flat.shapes import Shape, blob, brush, disc, line, move, oval, put, rect, rounded, sine, union
from art.flat.voyage.inks import FLAGSTONE, MOSS, SAND, SNOW, TURF
from art.flat.voyage.sheet import Sheet, cells
from art.flat.voyage.tops import TILE, pebble
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, mix

EARTH = mix(mix(BRASS, VERMILION, 0.14), INK, 0.2)
SANDSTONE = mix(mix(BRASS, SAND, 0.3), VERMILION, 0.1)
ROCK: Colour = (0x66, 0x74, 0x98)
GLACIER = mix(COBALT, AQUA, 0.3)
PEAT: Colour = (0x48, 0x34, 0x50)


def stratum(top: float, bottom: float, sway: float) -> Shape:
    """A band whose edges wander a whole number of times across the tile."""

    def edge(y: float) -> list[tuple[float, float]]:
        slow, fast = (
            sine(-4, TILE + 4, y, sway, TILE, y / 47),
            sine(-4, TILE + 4, 0, sway / 2, TILE / 3, y / 29),
        )
        return [(x, a + b) for (x, a), (_, b) in zip(slow, fast, strict=True)]

    return blob([*edge(top), *reversed(edge(bottom))])


def earth() -> Sheet:
    c = Sheet(TILE, TILE, EARTH, repeat=True)
    dark = mix(EARTH, INK, 0.2)
    c.fill(stratum(14, 34, 2.6) | stratum(78, 92, 2.6), mix(EARTH, BRASS, 0.5))
    c.fill(stratum(50, 62, 2.6) | stratum(110, 124, 2.6), mix(EARTH, dark, 0.6))
    for x, y, radius in ((20, 44, 5), (84, 22, 5.5), (58, 72, 4), (112, 68, 5), (34, 102, 5), (88, 106, 4)):
        pebble(c, x, y, radius, mix(EARTH, CREAM, 0.24), dark)
    for x, y in ((48, 18), (104, 44), (10, 80), (66, 48), (60, 120), (120, 6), (78, 86)):
        c.fill(line([(x, y), (x + 5, y)], 2.4) | disc(x + 10, y + 1, 1.2), dark)
    return c


def sandstone() -> Sheet:
    c = Sheet(TILE, TILE, SANDSTONE, repeat=True)
    dark = mix(SANDSTONE, mix(VERMILION, INK, 0.55), 0.26)
    for top, bottom in ((6, 24), (48, 60), (88, 108)):
        bed = stratum(top, bottom, 1.7)
        c.fill(move(bed, 0, 2.6), dark)
        c.fill(bed, mix(SANDSTONE, SAFFRON, 0.2))
        c.fill(bed - move(bed, 0, 2.4), mix(SANDSTONE, SAND, 0.4))
    for x, y in ((12, 36), (74, 38), (44, 74), (106, 76), (20, 120), (84, 118)):
        c.fill(union(brush([(x + i, y + 4), (x + i + 9, y - 4)], 0.5, 2, 0.5) for i in (0, 8, 16)), dark, 0.6)
    for x, y in ((40, 16), (100, 14), (14, 98), (72, 99)):
        c.fill(oval(x, y, 2.8, 1.8) | disc(x + 8, y + 2, 1.2), dark, 0.8)
    return c


def rock() -> Sheet:
    c = Sheet(TILE, TILE, mix(ROCK, INK, 0.3), repeat=True)
    seeds = [(10, 8), (58, 22), (92, 6), (22, 52), (104, 44), (70, 70), (120, 84), (30, 92), (78, 112)]
    for index, cell in enumerate(cells(seeds, TILE, 1.35)):
        block, tone = rounded(cell.buffer(-1.2), 4), mix(ROCK, (COBALT, VIOLET, FLAGSTONE)[index % 3], 0.08)
        c.fill(block, tone)
        c.fill(block - move(block, -2, -5), mix(tone, INK, 0.16))
        c.fill(block - move(block, 1, 2.6), mix(tone, CREAM, 0.17))
        x, y = seeds[index]
        c.fill(line([(x - 8, y), (x + index % 3 * 3, y - 1)], 1.8), mix(tone, INK, 0.16))
    return c


def glacier() -> Sheet:
    c = Sheet(TILE, TILE, GLACIER, repeat=True)
    seeds = [(10, 20), (50, 36), (92, 14), (28, 88), (72, 100), (112, 76)]
    for index, cell in enumerate(cells(seeds, TILE, 0.6)):
        tone = mix(GLACIER, (AQUA, COBALT, COBALT)[index % 3], (0.14, 0.36, 0.08)[index % 3])
        c.inked(cell, tone, 0.9, mix(GLACIER, SNOW, 0.22))
        c.fill(cell - move(cell, -6, -4), mix(tone, mix(COBALT, INK, 0.3), 0.3))
        x, y = seeds[index]
        if index % 2:
            c.fill(disc(x - 3, y, 2.2) | disc(x + 1, y - 9, 1.5), mix(tone, SNOW, 0.3))
        else:
            c.fill(brush([(x - 8, y + 10), (x + 3, y - 12)], 0.5, 3.4, 0.5), mix(tone, SNOW, 0.3))
    return c


def peat() -> Sheet:
    c = Sheet(TILE, TILE, PEAT, repeat=True)
    c.fill(stratum(10, 28, 3.2) | stratum(72, 88, 3.2), mix(PEAT, INK, 0.36))
    c.fill(stratum(44, 54, 3.2) | stratum(104, 116, 3.2), mix(PEAT, PLUM, 0.16))
    fibre = brush("M-16 0 Q-6 -5 2 0 Q9 4 17 -1", 0.5, 2.6, 0.5) | brush("M-2 -1 Q2 5 8 8", 2, 0.5)
    for x, y, lean in (
        (24, 36, 8),
        (92, 32, 172),
        (58, 64, -10),
        (120, 66, 190),
        (28, 98, 180),
        (88, 122, 5),
    ):
        c.fill(put(fibre, x, y, 1, lean), mix(PEAT, BRASS, 0.25))
    for x, y in ((56, 16), (116, 12), (16, 70), (84, 84), (48, 118)):
        pebble(c, x, y, 3, mix(PEAT, MOSS, 0.3), mix(PEAT, INK, 0.6))
    return c


def bare() -> list[Sheet]:
    return [layer() for layer in (earth, sandstone, rock, glacier, peat)]


def valance(depth: float, hangings: Sequence[Shape], fillet: float) -> Shape:
    """A band with things hanging from it. It runs past both edges, so that no outline closes its ends."""
    three = [move(shape, shift, 0) for shape in hangings for shift in (-TILE, 0, TILE)]
    return union([rect(-TILE, -20, 2 * TILE, depth), *three]).buffer(fillet).buffer(-fillet)


def drape(c: Sheet, fringe: Shape, colour: Colour, dark: Colour) -> None:
    c.wrap = c.wrap_down = False
    c.shadow(move(fringe, 0, 7), 0.26)
    c.inked(fringe, mix(colour, dark, 0.3), 2, dark)
    c.fill(fringe & move(fringe, -1, -5), colour)


def fringed() -> list[Sheet]:
    grass, sand, stone, ice, bog = tiles = bare()

    turf = mix(TURF, mix(KELP, INK, 0.2), 0.55)
    blade = blob("M-10 0 L10 0 Q8 12 -1 20 Q-8 10 -10 0")
    blades = [put(blade, 8 + 16 * i, 20 - 5 * (i % 2) + i * 5 % 3, 1, i * 7 % 5 * 5 - 10) for i in range(8)]
    drape(grass, valance(24, blades, 0.5), turf, mix(VERDIGRIS, INK, 0.66))
    for x in range(10, TILE, 32):
        grass.fill(
            brush([(x, 5), (x - 1, 19)], 3.4, 0.5) | brush([(x + 15, 3), (x + 16, 13)], 3, 0.5), TURF, 0.6
        )

    spills = [oval(22, 22, 24, 15), oval(68, 22, 16, 9), oval(104, 22, 19, 17)]
    drape(sand, valance(24, spills, 8), mix(SAND, BRASS, 0.26), mix(BRASS, INK, 0.3))
    for x, y in ((16, 18), (58, 10), (100, 20)):
        sand.fill(disc(x, y, 1.6) | disc(x + 8, y + 4, 1.2) | disc(x + 13, y - 4, 1.2), BRASS, 0.6)

    ledges = [
        blob("M4 20 L48 20 44 36 12 38"),
        blob("M54 20 L84 20 80 31 58 32"),
        blob("M88 20 L126 20 120 39 95 35"),
    ]
    drape(stone, valance(26, ledges, 1), mix(FLAGSTONE, ROCK, 0.42), mix(ROCK, INK, 0.6))
    for path in ("M51 27 L49 16 54 8", "M86 27 L88 18 84 12", "M20 34 L24 24 21 18"):
        stone.fill(brush(path, 2.6, 0.5), mix(ROCK, INK, 0.25))

    icicles = [
        brush([(x, 18), (x, tip)], 13, 1.5) for x, tip in ((10, 42), (22, 34), (58, 38), (92, 44), (104, 35))
    ]
    snow = valance(21, [*icicles, oval(40, 18, 14, 10), oval(76, 18, 11, 8), oval(118, 18, 10, 8)], 2)
    drape(ice, snow, mix(SNOW, GLACIER, 0.27), mix(COBALT, INK, 0.3))

    drips = [line([(x, 20), (x, tip)], 9) | disc(x, tip, 5.6) for x, tip in ((14, 36), (62, 32), (100, 39))]
    moss = valance(22, [*drips, disc(34, 20, 11), disc(80, 20, 9), disc(118, 20, 9)], 3)
    drape(bog, moss, mix(MOSS, mix(PLUM, INK, 0.3), 0.55), mix(PLUM, INK, 0.8))
    for x, y, radius in ((34, 16, 2.8), (42, 10, 1.6), (99, 22, 2.4), (72, 9, 1.8)):
        bog.fill(disc(x, y, radius), mix(LIME, KELP, 0.3))
    return tiles
