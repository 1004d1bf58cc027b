"""Sighting, saluting and signalling from the deck."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, cannon, plank, rope, sailboat
from art.flat.chips.grounds import ember, gale, spark, sunburst, swell
from art.flat.chips.inks import AQUA, DEEP, IRON, KELP, MINT, NIGHT, ORANGE, PLUM, STEEL, TAR, TIN, WINE, WOOD
from art.flat.chips.motifs import discs, fire, flash, foam, lines, mirrored, sea, sparkle, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, line, oval, put, rect, scale, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit


def spyglass() -> Canvas:
    c = spark()
    p = Pen(c, 12, 100, 1, -28)
    p.fill(blob("M104 -14 L190 -40 190 40 104 14"), lit(SAFFRON), 0.5)
    for left, right, girth, colour in [(0, 32, 8, SAFFRON), (30, 60, 12, SAFFRON), (58, 106, 16, VERMILION)]:
        p.solid(rect(left, -girth, right, girth, 2), colour, 5, 3)
        p.inked(rect(left - 2, -girth - 2, left + 4, girth + 2, 2), BRASS, 2.4)
    p.fill(lines(2, "M74 -14 L74 14", "M88 -14 L88 14"), CREAM)
    p.solid(rect(100, -20, 112, 20, 3), SAFFRON, 3, 3)
    p.inked(oval(113, 0, 6, 18), AQUA, 2.6)
    sailboat(Pen(c, 142, 33, 0.3))
    sparkle(c, 104, 28, 11)
    return c


def punt_gun() -> Canvas:
    c = swell(MINT)
    for x, top, lean in [(14, 22, -3), (28, 12, 2), (42, 26, 4)]:
        c.inked(line(f"M{x} 96 L{x + lean} {top - 6}", 2.2), KELP, 1.8)
        c.solid(line(f"M{x + lean} {top} L{x + lean * 0.8} {top + 16}", 7), BRASS, 2, 2.2)
    flash(c, 138, 52, 23)
    c.inked(line("M86 86 L92 66 100 86", 4), TAR, 2.4)
    p = Pen(c, 44, 72, 1, -12)
    p.solid(blob("M-34 2 L-8 -7 30 -2 30 9 -6 9 -32 20"), BRASS, 4, 3)
    p.solid(blob("M0 -9 L80 -6 80 5 0 5"), IRON, 4, 3)
    p.inked(rect(76, -9, 83, 8, 2) | rect(28, -10, 33, 9, 1) | line("M2 -10 L-3 -18 -9 -18", 4), SAFFRON, 2.2)
    boat = blob("M4 86 L156 84 Q142 104 124 106 L28 106 Q12 100 4 86")
    c.solid(boat, VERMILION, 5)
    c.fill(boat & rect(0, 89, 160, 93), CREAM)
    sea(c, 106, DEEP, 1)
    return c


def stern_chaser() -> Canvas:
    c = ember()
    stern = blob("M-10 30 L60 20 Q84 20 82 40 Q78 84 52 112 L-10 112")
    c.solid(stern, BRASS, 7)
    c.inked(line("M-8 28 L76 18", 7), SAFFRON, 2.6)
    c.inked(union(rect(x, 37 - x / 8, x + 12, 52 - x / 8, 3) for x in (6, 26, 46)), lit(SAFFRON), 2.4)
    c.fill(stern & lines(2, "M-8 62 L84 54", "M-8 94 L84 88"), TAR)
    c.inked(rect(30, 62, 58, 88, 2), VERMILION, 2.4)
    c.fill(rect(35, 66, 55, 84), INK)
    fire(c, 136, 60, 0.42, -102)
    cannon(Pen(c, 50, 75, 1, -10), 40, 10)
    ball(c, 138, 59, 13)
    sea(c, 106, NIGHT)
    foam(c, (62, 106, 8), (76, 108, 7), (92, 110, 5), (108, 111, 4))
    return c


def loose_cannon() -> Canvas:
    c = sunburst(VERDIGRIS, 130, 24)
    plank(Pen(c, 0, 104, 1, 8), -10, 0, 66, 24)
    plank(Pen(c, 160, 104, 1, -8), -80, 0, 10, 24)
    for x, y, degrees in [(76, 102, 70), (96, 96, -30)]:
        c.inked(put(blob("M-8 0 L1 -3 9 0 0 3"), x, y, 1, degrees), WOOD, 2.2)
    rope(c, "M36 70 C14 78 28 44 8 40", 5)
    c.inked(lines(2, "M8 40 L2 32", "M8 40 L0 40", "M8 40 L9 30"), CREAM, 1.6)
    p = Pen(c, 48, 62, 1, -26)
    flash(p, 90, 0, 27)
    cannon(p, 70, 17)
    p.solid(blob("M-14 30 L-14 18 4 18 4 8 40 8 46 30"), VERMILION, 4, 3)
    for x, y in [(58, 92), (126, 80)]:
        c.solid(disc(x, y, 11), WOOD, 3, 3)
        c.fill(disc(x, y, 3.5), INK)
    streaks(c, "M96 76 Q104 70 112 72", "M100 86 Q106 82 111 83", width=3.5)
    return c


def sunset_gun() -> Canvas:
    c = sunburst(WINE, 108, 82)
    c.fill(disc(108, 82, 62), VERMILION)
    c.fill(disc(108, 82, 48), ORANGE)
    c.inked(disc(108, 82, 34), lit(SAFFRON), 2.6)
    sea(c, 84, PLUM, 0)
    c.fill(lines(3.4, "M84 93 L136 93", "M94 102 L128 102", "M102 111 L120 111"), ORANGE)
    foam(c, (102, 32, 11), (116, 24, 13), (130, 30, 9), (114, 38, 8))
    cannon(Pen(c, 26, 62, 1, -22), 66, 13, NIGHT)
    c.solid(blob("M12 90 L16 76 34 66 52 66 58 90"), TAR, 3, 3)
    c.solid(disc(38, 80, 12), WOOD, 3, 3)
    c.fill(disc(38, 80, 3.5), INK)
    c.solid(rect(-8, 94, 72, 128, 2), STEEL, 4, 3)
    c.fill(lines(2, "M-8 108 L72 108", "M24 94 L24 108", "M52 94 L52 108", "M38 108 L38 122"), INK)
    return c


def semaphore() -> Canvas:
    c = gale()
    for x, y, degrees in [(66, 102, -8), (92, 104, 14)]:
        p = Pen(c, x, y, 0.96, degrees)
        way = 1 if degrees > 0 else -1
        cloth = scale(blob("M0 -90 Q24 -96 46 -86 Q42 -66 48 -46 Q24 -54 0 -46"), way, 1)
        p.solid(cloth, SAFFRON, 4, 3)
        p.fill(cloth & scale(blob("M0 -100 L54 -94 0 -46"), way, 1), VERMILION)
        p.solid(line("M0 4 L0 -92", 6) | disc(0, -95, 5), BRASS, 2, 2.6)
        p.solid(rect(-9, 2, 9, 24), COBALT, 3, 2.6)
        p.solid(rect(-10, -16, 10, 4, 7), CREAM, 3, 2.6)
        p.fill(lines(1.6, "M-9 -9 L1 -9", "M-9 -3 L1 -3"), INK)
    return c


def swallowtail() -> Canvas:
    c = gale()
    flag = blob("M24 24 C60 8 100 34 154 12 Q124 46 82 60 Q122 72 152 106 C100 88 60 108 24 94")
    c.solid(flag, VERMILION, 6)
    c.fill(flag & (line("M24 59 L62 59 Q90 40 150 18", 9) | line("M62 59 Q96 76 148 100", 9)), CREAM)
    c.inked(flag & rect(0, 0, 40, 120), COBALT, 1.6)
    c.solid(line("M19 14 L19 126", 7) | disc(19, 12, 7), SAFFRON, 3, 3)
    streaks(c, "M112 60 L152 60", width=5)
    return c


def mayday() -> Canvas:
    c = spark()
    for radius in (16, 30, 44):
        c.inked(mirrored(brush(arc(86, 32, radius, -36, 36), 3, 7, 3), 86), SAFFRON, 2.2)
    p = Pen(c, 70, 98, 1, 20)
    p.inked(line("M-6 -10 L-6 -66", 4), TIN, 2.4)
    p.solid(rect(8, -44, 24, -16), SAFFRON, 3, 2.6)
    p.fill(rect(8, -44, 24, -37), INK)
    p.solid(rect(-30, -24, 34, 0, 3), CREAM, 4, 2.6)
    p.fill(discs((-18, -14, 3.2), (-4, -14, 3.2), (10, -14, 3.2)), COBALT)
    side = blob("M-62 -12 Q0 0 70 -4 L60 26 -40 26 Q-56 14 -62 -12")
    p.solid(side, VERMILION, 5)
    p.fill(side & line("M-64 -4 Q0 8 70 4", 4), CREAM)
    ball(c, 86, 32, 7, VERMILION)
    sea(c, 102, COBALT)
    c.inked(discs((132, 90, 4), (144, 80, 3)), AQUA, 1.8)
    return c


PICTURES = (spyglass, punt_gun, stern_chaser, loose_cannon, sunset_gun, semaphore, swallowtail, mayday)
