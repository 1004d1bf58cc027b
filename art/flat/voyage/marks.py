"""The chart's marks. Each has its own outline and leading colour, since it is shown at under half size."""

from art.flat.canvas import Canvas
from art.flat.flipbooks.inks import AQUA, HEMP, IRON, KELP, ORCHID, PITCH, STEEL, TIMBER
from art.flat.icons import BOLT
from art.flat.shapes import (
    blob,
    brush,
    disc,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    rounded,
    scale,
    sine,
    star,
    union,
    wedge,
)
from art.flat.voyage.inks import BONE, RIB, SAND, TURF
from art.flat.voyage.tokens import bead
from art.palette import (
    BRASS,
    COBALT,
    CREAM,
    INK,
    SAFFRON,
    VERDIGRIS,
    VERMILION,
    VIOLET,
    Colour,
    lit,
    mix,
    shade,
)

EDGE = 4.5


def water(c: Canvas, top: float, colour: Colour = COBALT) -> None:
    sea = rounded(blob([*sine(7, 121, top, 3.4, 28.5, 0.5), (121, 121), (7, 121)]), 4) & oval(
        64, top, 60, 121 - top
    )
    c.inked(sea, colour, EDGE)
    c.fill(sea - move(sea, 0, 4), lit(lit(colour)))


def mark_battle(c: Canvas) -> None:
    c.solid(put(line("M0 66 L0 -40", 9), 64, 66, 1, -42), TIMBER, 3, EDGE)
    hook = brush("M0 -30 L0 -71", 11, 10, 2) | brush("M0 -40 C-24 -58 -32 -38 -22 -24", 9, 9, 2)
    c.solid(put(hook, 66, 68, 1, -42), SAFFRON, 3, EDGE)
    blade = put(blob("M-7 30 Q-4 -20 -15 -50 L-6 -54 -2 -73 C18 -46 14 -6 7 30"), 64, 64, 1, 42)
    c.inked(blade, CREAM, EDGE)
    c.fill(blade & move(blade, -6, -6), STEEL)
    c.inked(put(line("M14 32 C28 46 18 62 2 61", 5), 64, 64, 1, 42), SAFFRON, 4)
    c.solid(put(line("M0 34 L0 58", 11), 64, 64, 1, 42), VERMILION, 3, EDGE)
    c.solid(put(line("M-16 31 L16 31", 8), 64, 64, 1, 42), SAFFRON, 3, EDGE)


def mark_elite(c: Canvas) -> None:
    """A storm warning, torn by the wind."""
    flag = blob("M22 22 C48 8 72 30 120 16 L102 40 120 54 101 66 116 94 C76 108 52 82 22 98")
    c.inked(flag, VERMILION, EDGE)
    c.fill(flag - move(flag, -2, -8), shade(VERMILION))
    c.solid(line("M18 16 L18 118", 8), TIMBER, 3, EDGE)
    c.solid(disc(18, 14, 8), SAFFRON, 3, EDGE)
    c.inked(put(BOLT, 63, 64, 0.76), lit(SAFFRON), EDGE)


def mark_islands(c: Canvas) -> None:
    peak = rounded(blob("M56 104 L72 62 84 62 90 46 104 46 120 104"), 3)
    c.solid(peak, TURF, 8, EDGE)
    c.solid(oval(52, 106, 42, 24) & rect(0, 0, 128, 108), SAND, 5, EDGE)
    c.solid(brush("M46 88 Q38 62 48 34", 12, 8), BRASS, 3, EDGE)
    leaves = ("Q26 20 9 44", "Q32 8 16 14", "Q56 6 76 10", "Q72 20 84 36", "Q30 36 26 60", "Q66 36 66 54")
    crown = union(brush(f"M48 32 {leaf}", 6, 14, 2) for leaf in leaves)
    c.solid(crown, mix(KELP, TURF, 0.35), 4, EDGE)
    c.inked(disc(48, 36, 4.5), BRASS, 2.5)
    water(c, 103, mix(AQUA, VERDIGRIS, 0.4))


def mark_hold(c: Canvas) -> None:
    c.solid(blob("M56 66 L70 12 75 20 81 11 66 70"), TIMBER, 3, EDGE)
    rag = blob("M52 22 L102 36 100 56 92 48 85 60 78 46 68 52 62 40 50 42")
    c.solid(rag, BONE, 4, 4)
    c.inked(line("M48 20 L106 36", 4), TIMBER, 3.5)
    for path in ("M94 108 Q104 92 98 74", "M108 110 Q120 98 115 84"):
        c.inked(brush(path, 7, 4), BONE, 4)
    hull = blob("M8 42 L32 50 34 60 84 74 76 82 88 90 78 96 86 112 34 112 C16 94 12 68 8 42")
    c.solid(hull, mix(RIB, BRASS, 0.4), 6, EDGE)
    c.fill(hull & union(line([(0, y), (100, y + 28)], 2.4) for y in (62, 78)), INK, 0.6)
    c.inked(star(50, 87, [17, 12, 16, 11, 17, 13, 15], 8), PITCH, 2, lit(BRASS))
    c.inked(disc(24, 63, 3.6), SAFFRON, 2.5)
    water(c, 104, mix(VERDIGRIS, INK, 0.3))


def mark_duel(c: Canvas) -> None:
    c.inked(star(102, 30, [22, 19, 19, 18, 20, 15, 20, 20], 11), SAFFRON, 4)
    c.fill(star(102, 30, [11] * 6, 5), CREAM)
    c.solid(rounded(blob("M8 112 L12 98 44 70 78 70 78 96 34 112"), 2), VERMILION, 5, EDGE)
    barrel = blob("M-30 -19 L42 -13 42 13 -30 19") | disc(-30, 0, 19) | disc(-53, 0, 6)
    c.solid(put(barrel, 58, 58, 0.94, -27), IRON, 7, EDGE)
    for band in (rect(36, -17, 47, 17, 3), rect(-18, -19, -12, 19, 1)):
        c.inked(put(band, 58, 58, 0.94, -27), SAFFRON, 3.5)
    c.fill(put(line("M-2 -9 L26 -7", 4), 58, 58, 0.94, -27), STEEL)
    c.inked(disc(60, 96, 25), TIMBER, EDGE)
    c.fill(disc(60, 96, 17.5), INK)
    c.fill(union(line([(60, 96), polar(60, 96, 20, a)], 5) for a in range(0, 360, 60)), TIMBER)
    c.inked(disc(60, 96, 5.5), SAFFRON, 2.5)


def mark_shop(c: Canvas) -> None:
    """The chandler's bumboat, under its awning."""
    for x in (27, 101):
        c.inked(line([(x, 40), (x, 90)], 4), TIMBER, 4)
    stripes = [
        blob([(30 + 13.6 * i, 12), (43.6 + 13.6 * i, 12), (32 + 21.2 * i, 38), (11 + 21.2 * i, 38)])
        | disc(21.6 + 21.2 * i, 39, 10.6)
        for i in range(5)
    ]
    awning = union(stripes).buffer(0.2)
    c.inked(awning, CREAM, EDGE)
    c.fill(union(stripes[::2]), VERMILION)
    c.fill(awning & rect(0, 37, 128, 60), VIOLET, 0.22)
    c.solid(rect(38, 66, 60, 92, 2), VERDIGRIS, 4, 3.5)
    bead(c, 78, 76, 13, 3.5)
    hull = blob("M7 80 Q64 96 121 80 Q116 112 94 120 L34 120 Q12 112 7 80")
    c.solid(hull, SAFFRON, 7, EDGE)
    c.fill(hull & line("M4 93 Q64 110 124 93", 5), BRASS)


def mark_repair(c: Canvas) -> None:
    plank = put(blob("M-54 -14 L54 -14 54 14 -54 14"), 64, 98, 1, -8)
    c.solid(plank, HEMP, 5, EDGE)
    c.fill(put(brush("M-14 -4 L40 -3", 0.5, 3, 0.5) | brush("M0 5 L30 5", 0.5, 3, 0.5), 64, 98, 1, -8), BRASS)
    c.fill(disc(108, 86, 2.8) | disc(109, 97, 2.8), INK)
    c.inked(blob("M31 82 L37 82 37 98 34 104 31 98") | rect(25, 77, 43, 83, 2), STEEL, 3.5)
    c.solid(put(line("M0 0 L72 0", 11), 46, 38, 1, 16), TIMBER, 4, EDGE)
    head = put(rect(-19, -28, 19, 28, 6), 44, 38, 1, 16)
    c.solid(head, VERDIGRIS, 7, EDGE)
    for y in (-20, 14):
        c.inked(put(rect(-19, y, 19, y + 6), 44, 38, 1, 16), CREAM, 2.2)


def mark_boss(c: Canvas) -> None:
    """Fills its square, so that it is the heaviest mark on the chart."""
    skin = mix(VIOLET, INK, 0.3)
    arm = brush("M22 110 C4 86 26 66 14 42 C4 18 30 4 35 18 Q35 27 27 25", 19, 14, 10, 7, 3)
    for side in (1, -1):
        c.solid(scale(arm, side, 1, (64, 0)), mix(VIOLET, ORCHID, 0.25), 4, EDGE)
    crest = star(64, 56, [50, 42] * 8, 33) & wedge(64, 56, 60, -124, -56)
    c.inked(crest, VERMILION, 4)
    head = blob("M24 112 C22 52 38 26 64 26 C90 26 106 52 104 112")
    c.solid(head, skin, 8, EDGE)
    for side in (1, -1):
        eye = scale(blob("M36 50 L59 62 Q54 72 44 69 Q35 64 36 50"), side, 1, (64, 0))
        c.inked(eye, SAFFRON, 3)
        c.fill(eye & oval(64 - 16 * side, 62, 2.4, 8), INK)
    maw = blob("M33 110 Q32 78 64 79 Q96 78 95 110")
    c.inked(maw, PITCH, 2.5)
    c.fill(
        maw
        & union(
            blob([(x - 7, 76), (x + 7, 76), (x, 99 - 4 * (i % 2))]) for i, x in enumerate(range(40, 90, 12))
        ),
        CREAM,
    )
    water(c, 107, mix(COBALT, INK, 0.35))


def mark_ship(c: Canvas) -> None:
    c.inked(blob("M62 7 L40 13 62 20"), SAFFRON, 3.5)
    main = blob("M58 22 Q26 44 16 80 L58 80")
    c.solid(main, CREAM, 5, EDGE)
    c.fill(main & rect(0, 56, 64, 67), VERMILION)
    c.solid(blob("M70 22 Q104 44 112 78 Q90 72 70 80 Q78 52 70 22"), CREAM, 5, EDGE)
    c.inked(line("M63 9 L63 92", 4), TIMBER, 3.5)
    hull = blob("M12 89 L84 90 120 83 Q112 112 90 119 L32 119 Q16 110 12 89")
    c.solid(hull, VERMILION, 6, EDGE)
    c.fill(hull - move(hull.buffer(20, join_style="mitre"), 0, 27), CREAM)
    for x in (42, 62, 82):
        c.inked(disc(x, 105, 3.2), SAFFRON, 2.2)


def mark_beacon(c: Canvas) -> None:
    c.inked(star(64, 40, [38, 26] * 6, 3), SAFFRON, 3.5)
    tower = blob("M49 58 L79 58 90 120 38 120")
    c.solid(tower, CREAM, 6, EDGE)
    c.fill(tower & (rect(0, 72, 128, 86) | rect(0, 102, 128, 120)), VERMILION)
    c.inked(rect(51, 32, 77, 56, 3), CREAM, 4)
    c.inked(rect(42, 53, 86, 61, 3), IRON, 3.5)
    c.inked(blob("M45 33 L64 15 83 33"), VERMILION, 4)


PAINTERS = (
    mark_battle,
    mark_elite,
    mark_islands,
    mark_hold,
    mark_duel,
    mark_shop,
    mark_repair,
    mark_boss,
    mark_ship,
    mark_beacon,
)
