"""Signals: whole scenes, which `framed` sets in brass and bunting."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import barrel, grapnel, hull, mine, plank
from art.flat.chips.grounds import rings, spark, sunburst
from art.flat.chips.inks import (
    AQUA,
    COPPER,
    DEEP,
    ICE,
    KELP,
    LILAC,
    MINT,
    NIGHT,
    PLUM,
    ROSE,
    SAND,
    SKY,
    STONE,
    TAR,
    TIN,
    WINE,
    WOOD,
)
from art.flat.chips.motifs import BOLT, blast, discs, flash, foam, lines, mirrored, moon, sea, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    scale,
    star,
    turn,
    union,
)
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def framed(c: Canvas) -> Canvas:
    window = rect(7, 7, 153, 113, 9)
    for index, x in enumerate(range(17, 150, 14)):
        colour = (VERMILION, CREAM, COBALT, SAFFRON, VERDIGRIS)[index % 5]
        c.inked(put(blob("M-5.5 -3 L5.5 -3 0 10"), x, 9), colour, 1.5)
    c.inked(c.frame - window, SAFFRON, 2)
    c.fill(c.frame - rect(2.5, 2.5, 157.5, 117.5, 6), BRASS)
    c.fill(window.buffer(3.4) - window.buffer(2), lit(SAFFRON))
    for x in (8, 152):
        for y in (8, 112):
            c.solid(disc(x, y, 5.5), SAFFRON, 2, 2)
    return c


def distress_rockets() -> Canvas:
    c = sunburst(NIGHT, 80, 116)
    for x, y in [(54, 32), (106, 32), (22, 92), (138, 92)]:
        sparkle(c, x, y, 8, SAFFRON)
    for degrees in (-42, 42, 0):
        p = Pen(c, 80, 116, 1, degrees)
        p.inked(brush("M0 0 L0 -42", 2, 7, 14), SAFFRON, 2.5)
        p.fill(brush("M0 -18 L0 -44", 1, 7), CREAM)
        p.inked(blob("M0 -66 L15 -44 -15 -44"), COBALT, 2.5)
        p.solid(rect(-9, -78, 9, -47, 2), CREAM, 3, 2.8)
        p.fill(rect(-9, -66, 9, -59), VERMILION)
        p.solid(blob("M-12 -76 L0 -96 12 -76"), VERMILION, 3, 2.8)
    foam(c, (60, 112, 11), (80, 108, 12), (100, 112, 11))
    return c


def hailing_fire() -> Canvas:
    c = sunburst(VERMILION, 90, 62)
    c.inked(line("M28 112 L48 78 68 112", 6), TAR, 3)
    flash(c, 102, 60, 27)
    for y in (48, 60, 72):
        c.solid(rect(56, y - 4, 94, y + 4, 2), TIN, 2, 2.5)
    c.solid(rect(80, 41, 87, 79, 2), SAFFRON, 2, 2.5)
    c.solid(rect(26, 38, 64, 82, 12), VERDIGRIS, 5, 3)
    c.inked(line("M45 60 L24 78", 5) | disc(45, 60, 7), CREAM, 2.5)
    c.solid(disc(22, 80, 6), SAFFRON, 2, 2.5)
    for reach, angles in [(54, (-38, -12, 14, 40)), (72, (-26, -2, 24, 44))]:
        for angle in angles:
            c.inked(put(brush("M-6 0 L3 0", 3, 8), *polar(72, 60, reach, angle), 1, angle), CREAM, 2.2)
    return c


def boarding_party() -> Canvas:
    c = sunburst(VERDIGRIS, 80, 110)
    for x, y, degrees in [(20, 82, -62), (52, 86, -56), (86, 86, -46)]:
        p = Pen(c, x + 8, y - 8, 0.62, degrees)
        blade = blob("M0 -7 Q44 -4 74 -15 Q90 -12 108 -22 C94 12 52 17 0 7")
        p.inked(blade, CREAM, 2.6)
        p.fill(blade - move(blade, 0, 8), TIN)
        p.inked(line("M-4 0 L-30 0", 11), VERMILION, 2.4)
        p.inked(line("M3 -17 L0 12 C-2 30 -32 28 -32 2", 7), SAFFRON, 2.4)
    c.inked(union(rect(x, 102, x + 8, 120) for x in range(16, 150, 20)), CREAM, 2.5)
    plank(c, 0, 95, 160, 105, BRASS)
    for x, y, degrees in [(124, 116, 14), (74, 122, 8)]:
        grapnel(Pen(c, x, y, 0.78, degrees))
    return c


def tidal_bore() -> Canvas:
    c = sunburst(SAND, 120, 50)
    c.inked(blob("M60 130 L60 70 Q110 52 170 66 L170 130"), KELP, 2.5)
    c.inked(
        blob("M60 84 C100 80 138 82 122 72 L130 62 138 63 C128 72 166 80 140 96 Q124 108 130 130 L60 130"),
        AQUA,
        2.2,
    )
    for x, y in [(112, 64), (144, 62)]:
        c.solid(blob(f"M{x - 7} {y} L{x} {y - 22} {x + 7} {y}"), DEEP, 2, 2.2)
    wall = blob("M-8 36 L76 36 Q96 42 84 56 C70 76 84 100 112 108 L112 130 -8 130")
    c.solid(wall, COBALT, 7)
    for x in (6, 26, 46, 66):
        c.fill(brush(f"M{x + 6} 52 C{x - 8} 74 {x} 94 {x + 18} 108", 6, 4, 1), AQUA)
    foam(c, (12, 38, 8), (28, 37, 9), (45, 36, 10), (63, 36, 12), (81, 39, 12), (92, 51, 9), (90, 62, 5))
    foam(c, (86, 108, 7), (99, 103, 10), (113, 108, 8))
    hull(Pen(c, 122, 86, 0.34, 24))
    return c


def magazine() -> Canvas:
    c = sunburst(WINE, 80, 76)
    blast(c, 80, 68, 62)
    hull_shape = blob("M-56 -6 L56 -10 Q50 20 34 22 L-40 22 Q-54 14 -56 -6")
    crack = blob("M-80 -30 L2 -30 -6 -2 4 6 -4 14 2 30 -80 30")
    for half, x, degrees in [(hull_shape & crack, 68, 16), (hull_shape - crack, 92, -16)]:
        p = Pen(c, x, 96, 1, degrees)
        p.solid(half, TAR, 4, 3)
        p.fill(half & line("M-60 2 L60 0", 5), SAFFRON)
    for x, y, degrees in [(32, 42, -35), (128, 40, 40)]:
        barrel(Pen(c, x, y, 0.34, degrees), BRASS, VERMILION)
    sea(c, 107, NIGHT, 2)
    return c


def corposant() -> Canvas:
    c = spark()
    for x, y in [(33, 62), (127, 62), (80, 54)]:
        p = Pen(c, x, y)
        p.fill(disc(0, -10, 25), AQUA, 0.3)
        p.fill(
            mirrored(lines(1.6, "M0 8 L22 66", "M0 8 L11 66"))
            | lines(1.4, "M-13 43 L13 43", "M-17 53 L17 53"),
            TIN,
        )
        p.inked(lines(4.5, "M0 0 L0 70", "M-18 25 L18 25"), WOOD, 2.4)
        p.inked(mirrored(brush("M1 29 Q9 35 17 29", 3, 6, 3)), CREAM, 2)
        p.inked(star(0, -8, [25, 14, 19, 14, 16, 14, 19, 14], 8), AQUA, 2.4)
        p.fill(star(0, -8, [16, 12] * 2, 4.5), CREAM)
    c.fill(lines(2.5, "M50 50 L55 42 58 52 63 44", "M97 44 L102 52 105 42 110 50"), ICE)
    return c


def ship_of_the_line() -> Canvas:
    c = sunburst(COBALT, 80, 80)
    for x, top in [(50, 28), (80, 22), (110, 28)]:
        c.inked(line(f"M{x} {top - 4} L{x} 64", 3), BRASS, 2)
        c.solid(put(blob("M-11 0 L11 0 Q18 12 13 26 Q0 21 -13 26 Q-8 12 -11 0"), x, top + 2), CREAM, 3, 2.4)
    for y, inset in [(66, 0), (82, 3), (98, 9)]:
        for x in (22 + inset, 138 - inset):
            c.inked(star(x, y, [14, 9] * 4, 6), VERMILION, 2)
            c.fill(star(x, y, [9, 6] * 4, 4.5), CREAM)
    body = blob("M26 52 L44 52 46 60 116 60 138 53 Q130 92 116 110 L42 110 Q28 84 26 52")
    c.solid(body, mix(TAR, INK, 0.4), 3, 3)
    for y in (69, 84, 99):
        c.fill(body & rect(0, y - 5.5, 160, y + 5.5), SAFFRON)
        for x in range(52, 116, 19):
            c.fill(rect(x - 4.5, y - 4.5, x + 4.5, y + 4.5), INK)
            c.inked(star(x, y, [8, 6] * 4, 3.8), VERMILION, 1.2)
            c.fill(disc(x, y, 3), CREAM)
    sea(c, 109, AQUA, 1.5)
    return c


def minefield() -> Canvas:
    c = sunburst(ROSE, 80, 40)
    for y, radius, columns, water in [
        (41, 7, (28, 80, 132), VERDIGRIS),
        (63, 10, (54, 106), AQUA),
        (95, 13, (28, 80, 132), mix(AQUA, CREAM, 0.4)),
    ]:
        sea(c, y - radius * 0.4, water, 2, 32)
        for x in columns:
            mine(c, x, y, radius)
    return c


def home_port() -> Canvas:
    c = sunburst(PLUM, 128, 40)
    c.fill(blob("M128 40 L40 16 40 44"), lit(SAFFRON), 0.55)
    for x, top, wall in [(14, 56, ROSE), (46, 44, CREAM), (78, 58, MINT)]:
        c.solid(rect(x, top, x + 28, 90), wall, 3, 2.5)
        c.inked(blob(f"M{x - 3} {top} L{x + 14} {top - 16} {x + 31} {top}"), VERMILION, 2.5)
        c.inked(
            union(rect(x + dx, y, x + dx + 6, y + 8) for dx in (5, 17) for y in range(top + 6, 80, 15)),
            SAFFRON,
            1.5,
        )
    tower = blob("M116 90 L121 48 135 48 140 90")
    c.solid(tower, CREAM, 3, 2.5)
    c.fill(tower & (rect(0, 56, 160, 64) | rect(0, 73, 160, 81)), VERMILION)
    c.inked(rect(122, 35, 134, 45), lit(SAFFRON), 2.5)
    c.inked(blob("M118 34 L128 24 138 34"), VERMILION, 2.2)
    sea(c, 94, NIGHT, 0)
    c.inked(rect(0, 88, 160, 94), STONE, 2.2)
    c.fill(lines(2.5, "M18 102 L38 102", "M50 102 L70 102", "M54 108 L66 108", "M122 102 L138 102"), SAFFRON)
    hull(Pen(c, 96, 100, 0.42))
    return c


def hurricane() -> Canvas:
    c = rings(DEEP, 80, 64)
    for angle in range(0, 360, 60):
        arm = turn(brush(arc(0, 0, 13, 0, 190, -48), 8, 17, 14, 1), angle)
        c.solid(put(scale(arm, 1.22, 0.84), 80, 64), AQUA if angle % 120 else CREAM, 3, 2.4)
    c.inked(oval(80, 64, 11, 9), NIGHT, 2.5)
    c.inked(put(BOLT, 24, 36, 0.6) | put(BOLT, 138, 92, 0.6), SAFFRON, 2.2)
    return c


def full_moon() -> Canvas:
    c = sunburst(NIGHT, 80, 64)
    for start in (140, 320):
        c.fill(brush(arc(80, 64, 60, start, start + 70), 0.5, 7), SKY)
    tooth = blob("M26 -14 Q46 -10 47 16 Q38 6 26 8")
    c.solid(union(put(tooth, 80, 64, 1, angle) for angle in range(0, 360, 45)), SKY, 2, 2.8)
    moon(c, 80, 64, 32)
    sparkle(c, 22, 30, 7)
    sparkle(c, 138, 99, 7)
    return c


def all_hands() -> Canvas:
    c = sunburst(COBALT, 80, 64)
    spokes = union(put(brush("M0 0 L42 0", 5, 4, 4, 7), 80, 64, 1, angle) for angle in range(0, 360, 45))
    c.inked(spokes, WOOD, 2.5)
    c.solid(hoop(80, 64, 31, 22), BRASS, 3, 2.5)
    c.solid(disc(80, 64, 8), SAFFRON, 2, 2.5)
    mitten = Pen(c, 50, 46, 1, 22)
    mitten.solid(rect(-50, -11, -12, 11), SAFFRON, 4, 2.8)
    mitten.solid(rect(-13, -10, 13, 10, 9) | line("M-6 6 L0 15", 8), VERDIGRIS, 3, 2.8)
    wing = Pen(c, 108, 46, 1, -22)
    for y, reach in [(11, 6), (3, -2), (-6, -6)]:
        feather = brush(f"M56 {y * 0.4} Q24 {y * 1.3} {reach} {y}", 12, 13, 4)
        wing.inked(feather, CREAM, 2.2)
    claw = Pen(c, 48, 86, 1, -26)
    claw.inked(line("M-46 0 L-14 0", 11), COPPER, 2.8)
    claw.solid(oval(-2, 0, 19, 14) - blob("M-2 0 L22 -9 22 9"), VERMILION, 4, 2.8)
    c.solid(brush("M160 108 C130 112 136 80 114 76 C96 74 96 98 112 94", 18, 13, 9, 4), LILAC, 3, 2.8)
    c.fill(discs((141, 103, 2), (133, 94, 2), (126, 85, 1.8)), VIOLET)
    return c


PICTURES = (
    distress_rockets,
    hailing_fire,
    boarding_party,
    tidal_bore,
    magazine,
    corposant,
    ship_of_the_line,
    minefield,
    home_port,
    hurricane,
    full_moon,
    all_hands,
)
