"""Glasses, gauges and lamps."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, bolt, glints, knob, rod
from art.flat.chips.gear import rope
from art.flat.chips.inks import AQUA, ICE, ORANGE, SAND
from art.flat.chips.motifs import cloud, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, oval, polar, put, rect, union
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, VIOLET


def rangefinder(c: Canvas) -> None:
    for x in (-32, 32, 0):
        rod(c, f"M0 6 L{x} 56", 8, OAK)
    block(c, -13, -8, 13, 12, GILT)
    block(c, -10, -48, 10, -30, GILT)
    block(c, -44, -36, 44, -10, CREAM, 4)
    c.fill(union(rect(x - 1.5, -36, x + 1.5, -24) for x in (-12, 0, 12)), INK)
    for x in (-42, 42):
        block(c, x - 19, -44, x + 19, -3, VERMILION, 10)
        c.inked(disc(x, -24, 11), AQUA, 3)
        c.fill(disc(x - 4, -28, 4), CREAM)


def sandglass(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 12)
    glass = mirrored(blob("M0 -44 L26 -44 C32 -16 6 -10 5 0 C6 10 32 16 26 44 L0 44"))
    p.solid(glass, ICE, 4, 3)
    p.fill(
        glass.buffer(-2) & (rect(-40, -26, 40, 0) | blob("M-40 50 L0 18 40 50") | rect(-2, 0, 2, 30)), ORANGE
    )
    for x in (-35, 35):
        rod(p, f"M{x} -46 L{x} 46", 6, GILT)
    block(p, -43, -56, 43, -43, VERDIGRIS, 5)
    block(p, -43, 43, 43, 56, VERDIGRIS, 5)


def spirit_level(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, -32)
    body = rect(-68, -8, 68, 24, 2) | rect(-36, -28, 36, 10, 14)
    p.solid(body, GILT, 6)
    p.fill(union(rect(x - 1.5, 14 - (x % 24 == 0) * 3, x + 1.5, 24) for x in range(-48, 49, 12)), INK)
    p.inked(body & (rect(-70, -40, -57, 40) | rect(57, -40, 70, 40)), VERMILION, 2.4)
    p.inked(rect(-28, -20, 28, 3, 11), VERDIGRIS, 3)
    p.fill(oval(0, -10, 9, 7), CREAM)
    p.fill(lines(2.6, "M-13 -20 L-13 3", "M13 -20 L13 3"), INK)


def patent_log(c: Canvas) -> None:
    rope(c, "M-30 8 C-52 40 -30 54 -4 42", 6, SAND)
    p = Pen(c, 26, 36, 1, -14)
    p.solid(blob("M-4 0 L20 -24 34 -22 24 0 34 22 20 24"), VERMILION, 4, 3)
    p.solid(blob("M-32 0 Q-20 -11 30 -7 L30 7 Q-20 11 -32 0"), GILT, 4, 3)
    c.solid(disc(-20, -22, 37) | rect(-29, -66, -11, -50, 3), VERDIGRIS, 5)
    c.inked(disc(-20, -22, 26), CREAM, 2.4)
    c.fill(union(line([polar(-20, -22, r, a) for r in (19, 26)], 3) for a in range(0, 360, 45)), INK)
    c.fill(put(blob("M-8 0 L0 -6 24 0 0 6"), -20, -22, 1, -55), VERMILION)
    c.fill(disc(-20, -22, 4), INK)


def weather_eye(c: Canvas) -> None:
    rod(c, "M0 -44 L0 52", 8, GILT)
    c.solid(blob("M-24 60 Q-20 44 0 44 Q20 44 24 60"), VERDIGRIS, 4, 3)
    c.solid(line("M-30 -44 L30 -44", 7) | blob("M26 -58 L54 -44 26 -30"), VERMILION, 3, 3)
    c.solid(blob("M-52 -57 L-30 -57 -20 -44 -30 -31 -52 -31 -44 -44"), VERMILION, 3, 3)
    c.solid(blob("M-58 6 Q0 -54 58 6 Q0 62 -58 6"), GILT, 4)
    white = blob("M-44 6 Q0 -36 44 6 Q0 44 -44 6")
    c.inked(white, CREAM, 2.4)
    c.inked(disc(2, 5, 18) & white, VERDIGRIS, 2)
    c.fill(disc(2, 5, 9), INK)
    c.fill(disc(-4, -1, 4), CREAM)


def storm_glass(c: Canvas) -> None:
    glass = blob("M0 -62 C6 -36 46 -22 46 10 C46 54 -46 54 -46 10 C-46 -22 -6 -36 0 -62")
    c.solid(glass, ICE, 3)
    c.fill(glass.buffer(-5), VIOLET)
    bolt(c, 0, 18, 0.95)
    cloud(c, 0, -6, 0.6, CREAM)
    c.solid(blob("M-30 40 Q0 50 30 40 L24 52 38 62 -38 62 -24 52"), GILT, 4, 3)
    knob(c, 0, -58, 7)
    glints(c, (42, -42), (-42, -34))


def gimbal_lamp(c: Canvas) -> None:
    """The bracket leans and the lamp does not. It is a fork, as a ring would pass for the warning."""
    p = Pen(c, 0, 0, 1, 16)
    rod(p, "M0 44 L0 56", 10, VERDIGRIS)
    block(p, -26, 54, 26, 64, VERDIGRIS)
    rod(p, "M-44 -2 C-48 60 48 60 44 -2", 9, VERDIGRIS)
    rod(p, "M-44 0 L44 0", 5, GILT)
    for x in (-44, 44):
        knob(p, x, 0, 8)
    c.solid(blob("M-12 -48 L12 -48 C14 -36 40 -20 20 6 L-20 6 C-40 -20 -14 -36 -12 -48"), CREAM, 4, 3)
    c.inked(blob("M0 -36 C6 -22 14 -18 12 -8 C10 4 -10 4 -12 -8 C-14 -18 -4 -22 0 -36"), VERMILION, 1.5)
    c.fill(oval(0, -8, 5, 8), GILT)
    c.solid(blob("M-26 4 L26 4 C26 36 -26 36 -26 4"), GILT, 5, 3)
    c.solid(blob("M-22 -46 Q0 -72 22 -46"), VERMILION, 3, 3)


PICTURES = (rangefinder, sandglass, spirit_level, patent_log, weather_eye, storm_glass, gimbal_lamp)
