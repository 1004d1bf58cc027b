"""More signals: whole scenes, for `signals.framed`."""

from art.flat.canvas import Canvas
from art.flat.chips.fishes import sawfish_in, swordfish_in
from art.flat.chips.gear import ball, cannon, fish, sailboat
from art.flat.chips.grounds import sunburst
from art.flat.chips.inks import (
    AQUA,
    DEEP,
    KELP,
    LILAC,
    MINT,
    NIGHT,
    ORANGE,
    PLUM,
    ROSE,
    SKY,
    STEEL,
    WINE,
    WOOD,
)
from art.flat.chips.motifs import BOLT, discs, fire, flash, foam, lines, mirrored, moon, sea, sparkle
from art.flat.chips.pen import Pen
from art.flat.chips.wreckage import log, tea_chest
from art.flat.shapes import Shape, blob, brush, disc, line, oval, put, rect, scale, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def big_haul() -> Canvas:
    c = sunburst(SKY, 84, 70)
    sea(c, 102)
    c.solid(line("M4 92 L24 34 90 24", 6), BRASS, 2, 2.6)
    bag = blob("M84 34 C70 48 38 56 40 80 C44 112 126 112 130 80 C132 56 98 48 84 34")
    c.inked(bag, NIGHT, 2.6)
    catch = [
        (84, 56, -70, ROSE),
        (64, 72, 200, SAFFRON),
        (106, 72, -24, AQUA),
        (66, 91, 14, AQUA),
        (102, 92, 170, ORANGE),
        (86, 77, 10, CREAM),
    ]
    for x, y, degrees, colour in catch:
        fish(Pen(c, x, y, 0.42, degrees), colour, VERMILION)
    mesh = union(put(rect(-90, y, 90, y + 1.5), 84, 70, 1, a) for y in range(-60, 61, 15) for a in (50, -50))
    c.fill(mesh & bag | bag.boundary.buffer(1.2), CREAM)
    ball(c, 84, 31, 6, VERMILION)
    fish(Pen(c, 134, 40, 0.28, -40), SAFFRON, VERMILION)
    return c


def eclipse() -> Canvas:
    c = sunburst(PLUM, 80, 60)
    c.inked(star(80, 60, [50, 41] * 8, 33), ORANGE, 2.4)
    c.fill(star(80, 60, [42, 37] * 8, 33), lit(SAFFRON))
    c.fill(disc(81, 59, 32), CREAM)
    c.inked(disc(79, 61, 27), mix(INK, NIGHT, 0.4), 2.6)
    c.fill(discs((70, 54, 6), (86, 70, 7), (68, 72, 3.5), (84, 48, 3)), NIGHT)
    sparkle(c, 103, 41, 15)
    for x, y in [(22, 36), (138, 78), (26, 80)]:
        sparkle(c, x, y, 6, AQUA)
    sea(c, 104, NIGHT, 1.5)
    return c


def bonfire() -> Canvas:
    c = sunburst(NIGHT, 80, 84)
    sea(c, 84, PLUM, 1)
    c.inked(oval(80, 122, 96, 26), WOOD, 2.6)
    fire(c, 80, 90, 0.64)
    for x, y, degrees in [(30, 42, -40), (130, 40, 40), (140, 68, 64), (20, 68, -64)]:
        fire(c, x, y, 0.13, degrees + 180)
    tea_chest(Pen(c, 42, 94, 0.5, -10))
    tea_chest(Pen(c, 120, 94, 0.5, 12))
    log(Pen(c, 72, 94, 0.62, 152), 36, BRASS)
    log(Pen(c, 88, 94, 0.62, 26), 36)
    return c


def regatta() -> Canvas:
    c = sunburst(MINT, 130, 30)
    for water, x, y, size, sail, colour in [
        (AQUA, 116, 58, 0.5, SAFFRON, COBALT),
        (VERDIGRIS, 34, 72, 0.62, VIOLET, SAFFRON),
        (COBALT, 80, 92, 0.85, VERMILION, CREAM),
    ]:
        p = Pen(c, x, y, size, 8)
        sailboat(p, colour)
        chute = blob("M3 -64 C50 -66 66 -30 44 -12 Q24 -22 6 -10 Q18 -36 3 -64")
        p.solid(chute, sail, 3, 2.4)
        p.fill(chute & line("M0 -36 Q30 -46 62 -36", 9), CREAM)
        sea(c, y + 14 * size, water, 2, 32)
    foam(c, (118, 104, 6), (127, 102, 5), (40, 105, 5))
    return c


def red_tide() -> Canvas:
    c = sunburst(PLUM, 120, 40)
    moon(c, 126, 38, 13)
    wave = blob(
        "M-8 84 C20 76 24 30 66 28 C92 28 104 48 94 60 C84 48 70 56 74 72 "
        "C82 96 130 88 170 82 L170 130 -8 130"
    )
    c.solid(wave, VERMILION, 7)
    for path in ("M14 96 C36 84 36 50 62 42", "M40 104 C54 94 50 74 56 60"):
        c.fill(brush(path, 1, 5, 2), WINE)
    c.solid(
        discs((52, 30, 7), (65, 27, 8), (79, 29, 8), (91, 37, 8), (97, 49, 7), (95, 59, 4)), LILAC, 2.5, 2.6
    )
    p = Pen(c, 114, 98, 1, -6)
    ribs = lines(2.6, "M-22 0 L10 0", "M-12 -6 L-12 6", "M-5 -8 L-5 8", "M2 -8 L2 8")
    p.inked(ribs | blob("M-20 0 L-29 -8 -29 8") | blob("M9 -9 Q20 -8 25 0 Q20 8 9 9"), CREAM, 1.8)
    p.fill(disc(15, -2, 2.2), INK)
    c.inked(discs((112, 70, 4), (126, 66, 3), (138, 72, 4.5), (22, 44, 4)), KELP, 1.8)
    return c


def thunderhead() -> Canvas:
    c = sunburst(DEEP, 80, 40)
    c.fill(union(line(f"M{x} 66 L{x - 8} 96", 1.8) for x in range(26, 146, 12)), AQUA)
    sea(c, 98, COBALT, 2)
    for x, y, size in [(42, 80, 0.8), (120, 80, 0.8), (80, 82, 1.1)]:
        flash(c, x - 8 * size, y + 22 * size, 11, AQUA)
        c.inked(put(BOLT, x, y, size), SAFFRON, 2.4)
    c.solid(
        discs((34, 40, 11), (52, 33, 13), (76, 30, 12), (102, 32, 14), (124, 39, 12), (80, 44, 20)),
        LILAC,
        4,
        2.8,
    )
    c.solid(
        discs((34, 56, 11), (52, 50, 15), (80, 46, 19), (108, 50, 15), (126, 56, 11))
        | rect(34, 54, 126, 67, 4),
        STEEL,
        5,
        3,
    )
    c.inked(mirrored(blob("M64 44 L76 50 Q66 56 64 44"), 80), SAFFRON, 1.6)
    return c


def crossed_swords() -> Canvas:
    c = sunburst(VERMILION, 80, 44)
    sea(c, 100, COBALT, 2)
    sawfish_in(Pen(c, 46, 74, 0.66, -38))
    swordfish_in(_Facing(Pen(c, 114, 74, 0.66, 38), 0, 0))
    sparkle(c, 80, 28, 7)
    return c


class _Facing(Pen):
    """Draws things facing left."""

    def place(self, shape: Shape) -> Shape:
        return super().place(scale(shape, -1, 1))


def royal_salute() -> Canvas:
    c = sunburst(COBALT, 80, 50)
    for x in (26, 134):
        foam(c, (x - 6, 46, 9), (x + 6, 44, 9), (x, 34, 8))
        flash(c, x, 68, 16)
    for x, degrees in [(62, -140), (98, -40)]:
        cannon(Pen(c, x, 100, 1, degrees), 40, 10)
        c.solid(disc(x, 102, 9), WOOD, 2, 2.6)
        c.fill(disc(x, 102, 3), INK)
    c.solid(oval(80, 52, 22, 18), VERMILION, 4, 2.6)
    c.solid(blob("M56 72 L50 38 66 54 80 32 94 54 110 38 104 72"), SAFFRON, 4, 2.8)
    c.inked(discs((50, 36, 4), (80, 29, 4.5), (110, 36, 4)) | rect(54, 68, 106, 77, 4), CREAM, 2.2)
    c.fill(discs((64, 72.5, 1.8), (80, 72.5, 1.8), (96, 72.5, 1.8)), INK)
    c.inked(oval(80, 57, 4, 5.5), VERDIGRIS, 1.6)
    return c


PICTURES = (big_haul, eclipse, bonfire, regatta, red_tide, thunderhead, crossed_swords, royal_salute)
