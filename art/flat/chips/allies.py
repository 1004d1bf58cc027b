"""Busts of the friends that a chip can call in."""

from art.flat.canvas import Canvas
from art.flat.chips.grounds import ally
from art.flat.chips.inks import AQUA, COPPER, IRON, LILAC, MINT, NIGHT, ROSE, STEEL, WOOD
from art.flat.chips.motifs import discs, eye, foam, lines, mirrored, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, points_of, polar, put, rect, sine, union
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def call_wick() -> Canvas:
    c = ally()
    c.inked(blob("M88 48 L170 14 170 96 88 70"), lit(SAFFRON), 3)
    c.fill(blob("M88 54 L170 38 170 74 88 64"), CREAM)
    p = Pen(c, 68, 60, 1, -4)
    p.solid(blob("M-46 70 Q-44 32 -20 30 L20 30 Q44 32 46 70"), SAFFRON, 6)
    p.fill(lines(3, "M-8 48 L8 48", "M-8 56 L8 56"), INK)
    p.solid(line("M-22 33 Q0 40 22 33", 10) | blob("M-22 28 L-48 22 -44 38"), VERDIGRIS, 3, 3)
    p.inked(rect(-30, -22, 30, 26, 8), BRASS)
    p.inked(rect(-16, -18, 25, 19, 5), CREAM, 1.6)
    p.inked(rect(-27, -18, -22, 19, 2), lit(SAFFRON), 1.4)
    p.fill(oval(-3, -2, 3.8, 6.5) | oval(15, -2, 3.8, 6.5) | line("M1 10 Q6 15 11 10", 2.2), INK)
    p.fill(discs((-4, -5, 1.5), (14, -5, 1.5)), CREAM)
    p.fill(oval(-9, 9, 4, 2.5) | oval(20, 9, 4, 2.5), ROSE)
    p.inked(hoop(0, -47, 7, 3), SAFFRON, 2.5)
    p.solid(blob("M-32 -24 C-26 -50 26 -50 32 -24") | rect(-38, -26, 38, -18, 4), VERMILION, 4)
    p.fill(line("M-28 -28 L28 -28", 3), CREAM)
    return c


def call_egret() -> Canvas:
    c = ally()
    for path in ("M56 28 Q36 14 16 16", "M54 34 Q34 28 16 36"):
        plume = brush(path, 12, 11, 2)
        c.inked(plume, CREAM, 2.8)
        c.fill(plume & rect(0, 0, 29, 60), NIGHT)
    c.solid(
        brush("M60 40 C44 60 66 72 58 96", 19, 15, 22) | oval(58, 120, 36, 28) | oval(64, 33, 21, 17),
        CREAM,
        5,
    )
    c.inked(line("M30 106 L74 126", 10), VERDIGRIS, 2.2)
    c.inked(blob("M46 82 L70 82 80 96 68 94 60 102 52 94 38 96"), NIGHT, 2)
    c.fill(blob("M45 28 Q66 20 84 29 L84 39 Q62 44 45 28"), VERDIGRIS)
    c.solid(blob("M81 27 L132 38 80 43"), WOOD, 4, 3)
    eye(c, 68, 32, 5.5)
    c.fill(line("M60 24 L76 28", 2.6), INK)
    c.solid(blob("M94 98 Q132 80 152 40 C156 78 132 106 100 112"), CREAM, 5, 3)
    c.fill(lines(1.8, "M114 104 L120 94", "M128 95 L132 84", "M140 82 L141 72"), STEEL)
    c.solid(put(oval(0, 0, 9, 14), 96, 105, 1, -25), SAFFRON, 3, 3)
    return c


def call_bollard() -> Canvas:
    c = ally()
    c.inked(mirrored(brush("M42 100 L22 102 16 124", 10, 9, 5), 64), VERMILION, 3)
    c.inked(hoop(64, 18, 11, 5), SAFFRON, 3)
    c.solid(blob("M22 104 C26 70 20 24 64 24 C108 24 102 70 106 104"), COPPER, 9)
    c.solid(rect(18, 98, 110, 111, 5), BRASS, 3, 3)
    c.fill(union(disc(x, 104, 2.4) for x in range(28, 110, 14)), INK)
    c.solid(disc(66, 62, 25), SAFFRON, 3, 3)
    c.fill(union(disc(*polar(66, 62, 21, a), 1.7) for a in range(0, 360, 45)), INK)
    c.inked(disc(66, 62, 15), mix(CREAM, AQUA, 0.4), 2.4)
    c.fill(oval(69, 63, 6.5, 9), INK)
    c.fill(disc(67, 59, 2.6), CREAM)
    p = Pen(c, 116, 88, 1, -62)
    foam(p, (52, 0, 10), (48, -12, 7), (48, 12, 7))
    p.solid(disc(0, 0, 16) | rect(0, -16, 32, 16), IRON, 5)
    p.solid(rect(28, -20, 38, 20, 3), SAFFRON, 3, 3)
    p.inked(disc(0, 0, 5), SAFFRON, 2.4)
    return c


def call_morse() -> Canvas:
    c = ally()
    for x in (40, 56, 72):
        c.inked(line([(x + sway, y) for y, sway in sine(76, 126, 0, 4, 36, x / 50)], 6), LILAC, 2.6)
    for phase in (0, 0.5):
        braid = [(128 + sway, y) for y, sway in sine(44, 96, 0, 4, 26, phase)]
        c.inked(line([*braid, *points_of("M128 98 C124 118 90 112 86 80")], 5), LILAC, 2.4)
    c.inked(lines(4, "M128 44 L128 20", "M114 40 L142 40", "M119 30 L137 30"), SAFFRON, 2.4)
    sparkle(c, 128, 15, 12)
    c.inked(line(arc(64, 54, 43, 180, 360), 6), BRASS, 2.8)
    bell = blob("M26 74 C18 2 110 2 102 74") | union(disc(x, 75, 9) for x in range(34, 100, 15))
    c.solid(bell, mix(VIOLET, LILAC, 0.3), 6)
    for x in (54, 79):
        eye(c, x, 52, 8)
    c.fill(line("M61 67 Q67 72 73 67", 2.4), INK)
    c.solid(mirrored(rect(15, 42, 30, 70, 7), 64), SAFFRON, 3, 3)
    c.fill(line("M24 68 Q30 78 46 73", 3) | disc(48, 72, 4.5), INK)
    return c


def call_mender() -> Canvas:
    c = ally()
    shell = mix(ROSE, VERMILION, 0.35)
    c.inked(lines(2.5, "M78 34 C66 4 36 4 16 20", "M86 34 C90 6 64 0 50 4"), shell, 2)
    for x, y, radius in [(62, 120, 17), (48, 103, 20), (46, 82, 23)]:
        c.solid(disc(x, y, radius), shell, 5, 3)
    c.solid(blob("M34 64 C32 30 74 26 92 40 L118 36 98 54 C92 78 44 92 34 64"), shell, 6)
    c.fill(line("M76 64 Q84 66 90 59", 2.4), INK)
    for x, y in [(88, 36), (70, 42)]:
        eye(c, x, y, 9)
    c.inked(line("M138 24 C166 50 128 70 144 92 C150 116 104 118 96 108", 3.5), MINT, 2)
    c.inked(brush("M110 108 L138 18", 1, 7, 11), CREAM, 3)
    c.fill(line("M137 22 L134 31", 3), INK)
    c.solid(line("M68 88 Q92 98 112 80", 8) | disc(117, 78, 9), shell, 3, 3)
    return c


PICTURES = (call_wick, call_egret, call_bollard, call_morse, call_mender)
