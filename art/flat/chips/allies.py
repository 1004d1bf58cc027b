"""Busts of the friends that a chip can call in."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, rope
from art.flat.chips.grounds import ally
from art.flat.chips.inks import COPPER, IRON, LILAC, MINT, NIGHT, ROSE, SAND, STEEL, TAR, WOOD
from art.flat.chips.motifs import discs, eye, lines
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, polar, put, rect, sine, union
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
    c.solid(rect(8, 52, 28, 96, 8), CREAM, 3, 3)
    c.fill(rect(8, 64, 28, 71), VERMILION)
    c.solid(rect(46, 7, 80, 18, 5), VERMILION, 3, 3)
    bell = blob("M22 108 C26 74 20 26 63 26 C106 26 100 74 104 108")
    c.solid(bell, COPPER, 9)
    c.fill(bell & line(sine(20, 110, 100, 2.5, 20), 12), VERDIGRIS)
    rope(c, "M48 25 Q63 29 78 25", 6, SAND)
    c.solid(rect(18, 104, 108, 117, 5), WOOD, 3, 3)
    c.fill(union(disc(x, 110, 2.4) for x in range(28, 108, 14)), INK)
    c.solid(disc(66, 64, 25), SAFFRON, 3, 3)
    c.fill(union(disc(*polar(66, 64, 21.5, a), 1.6) for a in range(0, 360, 36)), TAR)
    glass = disc(66, 64, 16)
    c.inked(glass, CREAM, 2.4)
    c.inked(disc(69, 65, 8.5), VERDIGRIS, 1.4)
    c.fill(disc(69, 65, 5), INK)
    c.inked(glass & rect(0, 0, 160, 55), COPPER, 1.8)
    c.fill(disc(66, 62, 2.2), CREAM)
    p = Pen(c, 106, 94, 1, -50)
    p.solid(rect(0, -18, 38, 18, 9), IRON, 5)
    p.inked(rect(18, -18, 25, 18), VERMILION, 2)
    p.solid(oval(40, 0, 13, 22), SAFFRON, 3, 3)
    p.fill(oval(41, 0, 8, 15), INK)
    p.solid(disc(0, 0, 12), VERDIGRIS, 3, 3)
    p.inked(disc(0, 0, 3.5), SAFFRON, 2)
    return c


def call_morse() -> Canvas:
    c = ally()
    for x, colour in [(42, VIOLET), (60, VERDIGRIS), (78, VIOLET)]:
        c.inked(line([(x + sway, y) for y, sway in sine(86, 126, 0, 3, 40, x / 50)], 8), colour, 2.6)
    c.inked(lines(5, "M116 40 L150 44", "M112 56 L150 60", "M110 72 L150 76"), SAFFRON, 2.6)
    rope(c, "M90 92 C110 122 128 104 130 76 L134 28", 9, LILAC)
    ball(c, 134, 24, 8, VERMILION)
    c.inked(line(arc(62, 54, 43, 180, 360), 6), SAFFRON, 2.8)
    c.inked(line(arc(62, 54, 43, 230, 310), 8), IRON, 2.2)
    frill = blob("M28 76 L96 76 104 92 20 92") | union(disc(x, 90, 7) for x in range(26, 100, 12))
    c.solid(frill, mix(ROSE, LILAC, 0.2), 3, 3)
    bell = blob("M24 76 C16 0 108 0 100 76")
    c.solid(bell, mix(VIOLET, LILAC, 0.3), 6)
    c.fill(bell & oval(65, 66, 33, 27), lit(LILAC))
    c.inked(rect(24, 75, 100, 81, 3), NIGHT, 2)
    c.fill(lines(2.6, "M52 78 L60 78", "M66 78 L74 78", "M80 78 L81 78", "M87 78 L95 78"), SAFFRON)
    for x in (52, 79):
        eye(c, x, 54, 8.5)
        c.inked(disc(x, 54, 8.5) & rect(0, 0, 160, 49.5), VIOLET, 1.6)
    c.fill(line("M61 66 Q66 71 71 66", 2.4), INK)
    c.solid(oval(22, 56, 10, 14) | oval(102, 56, 6, 13), SAFFRON, 3, 3)
    c.inked(oval(21, 56, 4.5, 7), CREAM, 1.6)
    c.fill(line("M24 70 Q28 78 42 73", 3), INK)
    c.inked(disc(43, 72, 4), VERMILION, 2)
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
