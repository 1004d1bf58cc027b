"""Light, sound and electricity."""

import random

from art.flat.canvas import Canvas
from art.flat.chips.grounds import plain, rings, spark, spots, sunburst
from art.flat.chips.inks import AQUA, COPPER, NIGHT, ORANGE, SKY, STEEL, TAR, TIN, WINE, WOOD
from art.flat.chips.motifs import BOLT, arrow, discs, flash, lines, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, line, oval, put, rect, star, union
from art.palette import BRASS, CREAM, INK, SAFFRON, VERMILION, VIOLET, lit, mix


def wisp() -> Canvas:
    c = sunburst(mix(INK, VIOLET, 0.4), 98, 58)
    c.inked(brush("M8 104 L24 72 38 96 62 70", 2, 11), lit(VIOLET), 3)
    bolt = blob("M20 -10 L40 -12 38 -3 55 3 30 11 32 3 20 7")
    c.inked(union(put(bolt, 98, 58, 1, 60 * i + 12) for i in range(6)), SAFFRON, 3)
    c.solid(disc(98, 58, 30), lit(VIOLET), 7)
    c.inked(blob("M105 36 L83 62 95 63 90 81 113 54 101 53"), CREAM, 2.5)
    return c


def searchlight() -> Canvas:
    c = spots(NIGHT)
    c.solid(line("M42 70 L42 104", 9) | rect(20, 102, 64, 114, 4), BRASS, 3, 3)
    p = Pen(c, 42, 66, 1, -14)
    p.inked(blob("M20 -20 L150 -54 150 54 20 20"), lit(SAFFRON), 3)
    p.fill(blob("M20 -11 L150 -26 150 26 20 11"), CREAM)
    p.solid(rect(-30, -23, 24, 23, 14) | rect(0, -23, 20, 23), VERMILION, 7)
    p.solid(rect(14, -27, 25, 27, 4), SAFFRON, 3, 3)
    p.inked(disc(-3, 0, 7), SAFFRON, 3)
    return c


def telegraph() -> Canvas:
    c = spark()
    c.solid(rect(10, 96, 122, 112, 4), BRASS)
    c.inked(rect(88, 86, 100, 95), TIN, 2.5)
    c.solid(blob("M30 95 L38 64 52 64 60 95"), SAFFRON, 4, 3)
    c.solid(line("M16 66 L62 70 Q76 76 100 73", 8), SAFFRON, 3, 3)
    c.inked(disc(45, 69, 5), CREAM, 2.5)
    c.solid(rect(90, 58, 98, 70) | oval(94, 56, 18, 8), VERMILION, 4, 3)
    flash(c, 116, 84, 15)
    c.inked(
        discs((18, 26, 7.5), (41, 26, 7.5), (114, 26, 7.5)) | lines(14, "M64 26 L91 26", "M137 26 L168 26"),
        CREAM,
        3,
    )
    return c


def jammer() -> Canvas:
    c = plain(STEEL)
    dice = random.Random(3)
    for y in range(0, 120, 8):
        for x in range(-dice.randrange(30), 160, 34):
            c.fill(
                rect(x, y, x + dice.choice([6, 12, 24]), y + 5), mix(STEEL, CREAM, dice.choice([0.15, 0.4]))
            )
    c.solid(
        lines(7, "M80 126 L80 70 72 14", "M44 32 L106 20", "M50 54 L104 50") | disc(72, 13, 7), CREAM, 3, 3
    )
    c.inked(
        line("M40 110 C130 104 130 62 84 70 C30 80 40 104 84 92 C130 76 110 30 78 36 C40 44 44 74 66 62", 5),
        VERMILION,
        2.6,
    )
    for x, y, degrees in [(20, 34, -20), (140, 34, 20), (20, 86, 20), (140, 88, -10)]:
        c.inked(put(BOLT, x, y, 0.85, degrees), SAFFRON, 2.6)
    return c


def lightning_rod() -> Canvas:
    c = spark()
    c.fill(lines(2.5, "M42 92 L6 124", "M42 92 L78 124"), TIN)
    c.solid(rect(35, 86, 49, 128), WOOD, 4, 3)
    c.solid(line("M12 102 L72 102", 8), WOOD, 3, 3)
    c.inked(star(42, 36, [33, 23] * 4, 14, 8), AQUA, 3)
    c.inked(blob("M170 6 L120 44 112 16 82 50 46 34 88 80 106 52 118 84 170 44"), lit(SAFFRON), 3.5)
    c.fill(brush("M62 46 L85 64 109 34 119 63 168 26", 1, 5, 7), CREAM)
    c.solid(brush("M42 88 L42 22", 10, 8, 2) | disc(42, 76, 10), COPPER, 3, 3)
    sparkle(c, 42, 32, 15)
    return c


def heliograph() -> Canvas:
    c = sunburst(ORANGE, 142, 14)
    c.inked(lines(6, "M24 114 L48 84 72 114", "M48 84 L48 114"), TAR, 3)
    p = Pen(c, 48, 52, 1, -8)
    p.solid(oval(0, 0, 31, 39), SAFFRON, 4)
    glass = oval(1, 0, 23, 31)
    p.inked(glass, SKY, 2.5)
    p.fill(glass & lines(7, "M-26 6 L10 -32", "M-22 32 L28 -18"), lit(SKY))
    c.inked(arrow("M140 16 L54 52 134 90", 9) | star(142, 14, [26] * 10, 17), CREAM, 3)
    sparkle(c, 52, 52, 21)
    return c


def sounding_board() -> Canvas:
    c = rings(WINE, 96, 52)
    c.solid(brush("M52 62 C14 66 10 106 40 106 C70 106 66 76 44 82 L10 88", 15, 10, 8, 7), SAFFRON, 4, 3)
    c.solid(blob("M42 55 Q74 46 88 10 L98 98 Q74 68 44 71"), SAFFRON, 7)
    p = Pen(c, 94, 54, 1, -6)
    p.inked(oval(0, 0, 15, 45), lit(SAFFRON), 3)
    p.inked(oval(2, 0, 8, 33), TAR, 2)
    for radius in (28, 43, 58):
        p.inked(brush(arc(0, 0, radius, -40, 40), 3, 8, 3), CREAM, 2.5)
    return c


PICTURES = (wisp, searchlight, telegraph, jammer, lightning_rod, heliograph, sounding_board)
