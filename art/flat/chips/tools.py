"""A deckhand's tools."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, fish, rope
from art.flat.chips.grounds import brine, rings, spots, stripes, sunburst
from art.flat.chips.inks import (
    AQUA,
    DEEP,
    ICE,
    IRON,
    LILAC,
    MINT,
    NIGHT,
    ROSE,
    SAND,
    SKY,
    STEEL,
    STONE,
    TAR,
    TIN,
    WINE,
    WOOD,
)
from art.flat.chips.motifs import arrow, discs, drop, flash, lines, mirrored, sea, sparkle, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    oval,
    polar,
    put,
    rect,
    scale,
    star,
    union,
    wedge,
)
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET


def gaff() -> Canvas:
    c = stripes(DEEP, 30)
    mesh = union(
        put(rect(-200, y, 200, y + 2.6), 120, 70, 1, a) for y in range(-96, 97, 19) for a in (20, 110)
    )
    c.inked(mesh & disc(150, 116, 84), MINT, 1.4)
    p = Pen(c, 8, 96, 1, -30)
    p.solid(rect(-20, -7, 84, 7, 3), WOOD, 4, 3)
    p.inked(rect(6, -8.5, 40, 8.5, 2), VERMILION, 2.4)
    p.fill(union(line(f"M{x} -8 L{x + 3} 8", 1.6) for x in range(11, 37, 6)), WINE)
    p.solid(brush("M80 0 L116 0 C152 0 150 50 118 48 Q104 46 92 34", 11, 12, 12, 10, 1), CREAM, 4, 3)
    p.solid(rect(72, -9, 90, 9, 2), SAFFRON, 3, 2.6)
    sparkle(c, 86, 22, 11)
    return c


def oyster_knife() -> Canvas:
    c = spots(COBALT)
    shell = blob("M0 0 L-10 14 -26 18 -34 25 -52 24 -62 28 -76 20 -88 16 -96 0")
    lid = Pen(c, 148, 82, 1, 34)
    lid.solid(scale(shell, 1, -1), STONE, 4, 3)
    lid.fill(
        lines(2, "M-22 -3 Q-22 -10 -18 -14", "M-44 -3 Q-44 -14 -38 -20", "M-68 -3 Q-68 -14 -60 -22"), STEEL
    )
    lid.inked(oval(-48, 1, 48, 6), LILAC, 2.4)
    p = Pen(c, 148, 84)
    p.solid(shell, STONE, 5, 3)
    p.fill(lines(2, "M-24 6 Q-24 12 -20 15", "M-46 8 Q-46 16 -40 21", "M-70 7 Q-70 16 -62 23"), STEEL)
    p.inked(oval(-48, 0, 48, 7), ROSE, 2.4)
    ball(c, 108, 76, 9, CREAM)
    knife = Pen(c, 46, 66, 1, -24)
    knife.solid(blob("M0 -8 L28 -8 Q44 -6 52 0 Q44 7 28 8 L0 8"), ICE, 4, 3)
    knife.solid(brush("M-4 0 L-32 0", 13, 18, 22), VERMILION, 4, 3)
    knife.solid(rect(-4, -15, 3, 15, 3), SAFFRON, 2, 2.6)
    sparkle(c, 52, 30, 10)
    return c


def adze() -> Canvas:
    c = sunburst(ROSE, 92, 84)
    c.solid(rect(36, 84, 124, 128, 2), WOOD, 5)
    c.inked(rect(48, 96, 112, 128), BRASS, 2.2)
    c.inked(line("M52 100 L96 128", 8) & rect(48, 96, 112, 128), WOOD, 2)
    c.fill(blob("M80 80 L104 80 96 94 98 104 90 96"), INK)
    for x, y, degrees in [(122, 68, -30), (142, 50, -38), (144, 78, -8), (126, 40, -60), (142, 102, 20)]:
        c.inked(put(blob("M-11 0 L2 -4 12 0 0 4"), x, y, 1, degrees), SAND, 2.4)
    c.solid(brush("M6 46 C30 50 50 26 94 28", 13, 9, 11), VERMILION, 4, 3)
    head = blob("M76 10 L94 8 Q112 40 106 84 L82 84 Q92 60 80 42")
    c.solid(head, IRON, 5)
    c.fill(head & rect(0, 70, 160, 90), ICE)
    return c


def belaying_pin() -> Canvas:
    c = rings(VIOLET)
    for start in (110, 290):
        c.fill(brush(arc(76, 62, 50, start + 50, start + 125), 0.5, 7), CREAM)
    p = Pen(c, 76, 64, 1, -36)
    p.solid(line("M-62 0 L0 0", 13), WOOD, 4)
    p.solid(brush("M6 0 L52 0", 12, 14, 24, 28), BRASS, 6)
    p.solid(rect(-5, -13, 5, 13, 4), SAFFRON, 3, 3)
    p.fill(brush("M28 -4 L52 -7", 1, 4), SAND)
    for x, y, radius in [(142, 58, 11), (144, 16, 9), (88, 18, 10)]:
        c.inked(star(x, y, [radius] * 5, radius * 0.48, x), SAFFRON, 2.2)
    return c


def monkeys_fist() -> Canvas:
    c = sunburst(VERMILION, 100, 52)
    rope(c, "M76 70 C50 112 14 92 30 72 C46 58 60 104 -6 116", 7)
    p = Pen(c, 98, 54, 1, -24)
    p.inked(disc(0, 0, 35), BRASS)
    for y in (-13, 0, 13):
        rope(p, f"M{abs(y) / 4 - 33} {y} Q0 {y * 1.5} {33 - abs(y) / 4} {y}", 10, SAND)
    for x in (-13, 13, 0):
        rope(p, f"M{x * 0.8} {abs(x) / 4 - 34} Q{x * 1.4} 0 {x * 0.8} {34 - abs(x) / 4}", 10)
    for path in ("M148 44 L148 24", "M148 66 L148 86"):
        c.inked(arrow(path, 5), SAFFRON, 2.2)
    return c


def bailer() -> Canvas:
    c = brine()
    c.solid(
        blob(
            "M66 62 C74 20 112 6 142 18 Q128 22 130 30 Q146 30 152 44 "
            "Q136 40 130 48 Q140 54 140 66 C122 52 108 62 98 82"
        ),
        AQUA,
        5,
        3,
    )
    streaks(c, "M84 54 Q96 28 118 22", "M96 62 Q106 44 122 42", colour=ICE, width=4)
    p = Pen(c, 62, 78, 1, -28)
    p.solid(line("M-24 -4 L-56 -4", 12), BRASS, 3, 3)
    scoop = blob("M-26 -20 L8 -20 Q20 6 48 10 Q42 24 24 24 L-14 24 Q-28 22 -26 -20")
    p.solid(scoop, VERMILION, 6)
    p.inked(line("M-26 -20 L8 -20 Q20 6 48 10", 5), CREAM, 2.2)
    p.fill(discs((-16, -8, 2), (-16, 2, 2), (-14, 12, 2)), SAFFRON)
    for x, y in [(128, 84), (146, 92), (116, 102)]:
        drop(c, x, y, 0.8, -24)
    return c


def halyard() -> Canvas:
    """A sailor swings across, boots first."""
    c = sunburst(SKY, 50, 0)
    streaks(c, "M4 62 Q14 88 40 100", "M20 56 Q26 74 44 82", width=5)
    flash(c, 144, 82, 20)
    rope(c, "M44 -8 L86 56 Q88 92 62 112", 5, SAND)
    for leg, x, y in [("M84 84 L122 92", 126, 92), ("M84 80 L120 72", 124, 70)]:
        c.solid(line(leg, 14), NIGHT, 3, 2.8)
        c.solid(put(rect(-6, -15, 7, 8, 5), x, y, 1, -6), TAR, 3, 2.6)
    trunk = line("M62 60 L80 80", 25)
    c.inked(trunk, CREAM, 2.8)
    c.fill(trunk & union(put(rect(-30, y, 30, y + 4), 70, 70, 1, -42) for y in range(-14, 16, 9)), COBALT)
    c.solid(disc(48, 42, 15), ROSE, 3, 2.8)
    c.solid(put(rect(-15, -5, 15, 4, 4), 42, 28, 1, -28), VERMILION, 2, 2.6)
    c.inked(brush("M30 35 L16 38", 4, 8, 2) | brush("M30 35 L24 48", 4, 7, 2), VERMILION, 2)
    c.fill(discs((47, 42, 2), (56, 38, 2)) | line("M49 50 Q56 51 58 45", 2), INK)
    c.inked(line("M66 60 L80 56 78 46", 8), CREAM, 2.4)
    c.inked(discs((78, 44, 5.5), (72, 35, 5.5)), ROSE, 2.2)
    return c


def baited_hook() -> Canvas:
    c = sunburst(SAND, 40, 20)
    sea(c, 34, VERDIGRIS)
    c.inked(line("M36 40 Q60 62 92 18", 1.6), CREAM, 1.4)
    c.inked(line("M25 4 L36 44", 3.5), CREAM, 2.2)
    bob = brush("M28 15 L37 48", 14, 19, 12, 3)
    c.solid(bob, SAFFRON, 3, 2.6)
    c.fill(bob & lines(4.5, "M10 24 L50 14", "M10 34 L50 24"), VERMILION)
    hook = (
        brush("M96 26 L102 82 C104 118 54 116 56 80", 8, 9, 9, 7)
        | blob("M52 84 L56 58 70 82")
        | hoop(95, 18, 9, 3.5)
    )
    c.solid(hook, TIN, 3, 3)
    c.solid(
        brush("M84 52 C100 42 122 56 100 66 C80 74 92 86 112 80 C128 76 122 100 138 92", 9, 10, 10, 9),
        ROSE,
        3,
        2.6,
    )
    c.fill(
        lines(1.5, "M100 47 L99 55", "M96 64 L99 71", "M104 78 L105 85", "M121 84 L127 81")
        | disc(85, 51, 1.6),
        WINE,
    )
    fish(Pen(c, 18, 92, 0.5, -10), SAFFRON, VERMILION)
    return c


def chronometer() -> Canvas:
    c = rings(NIGHT)
    c.solid(rect(28, 10, 132, 112, 6), BRASS, 6)
    c.inked(rect(36, 17, 124, 104, 3), WINE, 2)
    c.inked(line("M34 61 L126 61", 7), SAFFRON, 2)
    c.solid(disc(80, 61, 39), SAFFRON, 4, 3)
    c.inked(disc(80, 61, 30), CREAM, 2.2)
    c.fill(wedge(80, 61, 30, -90, 30), AQUA)
    c.fill(union(line([polar(80, 61, 23, a), polar(80, 61, 27, a)], 2.2) for a in range(0, 360, 30)), INK)
    c.fill(brush("M80 61 L80 42", 5, 2.5) | brush([(80, 61), polar(80, 61, 22, 30)], 5, 2), INK)
    c.inked(disc(80, 61, 3), VERMILION, 1.6)
    c.fill(mirrored(lines(3.5, "M8 40 L18 45", "M6 61 L18 61", "M8 82 L18 77"), 80), CREAM)
    return c


PICTURES = (gaff, oyster_knife, adze, belaying_pin, monkeys_fist, bailer, halyard, baited_hook, chronometer)
