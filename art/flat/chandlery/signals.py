"""Things to be heard or seen by."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, enamel, gleam, glints, knob, rod, skull
from art.flat.chips.gear import rope
from art.flat.chips.inks import AQUA, ORANGE, PLUM, TIN
from art.flat.chips.motifs import lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, disc, hoop, line, oval, rect, rounded, sine, star
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION


def bosuns_call(c: Canvas) -> None:
    """A pea whistle, since the true pipe is too thin to be known at a glance."""
    p = Pen(c, 0, 0, 1, -6)
    p.solid(hoop(46, 12, 12, 6), VERMILION, 2, 2.6)
    body = disc(12, 6, 31) | blob("M-60 -25 L12 -25 12 2 -60 -8")
    p.solid(body - rect(-14, -30, 4, -14), VERDIGRIS, 7)
    block(p, -62, -27, -42, -3, GILT, 4)
    p.inked(star(11, 7, [17] * 5, 8), CREAM, 2)
    c.inked(lines(6, "M-22 -36 L-33 -49", "M-8 -39 L-9 -57", "M7 -38 L17 -52"), CREAM, 2.8)


def ships_bell(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 12)
    rope(p, "M0 36 Q2 52 14 58", 7, VERMILION)
    knob(p, 0, 38, 9, BRASS)
    block(p, -9, -54, 9, -36, BRASS)
    bell = mirrored(blob("M0 -42 C26 -42 28 -22 30 0 Q32 18 46 28 L0 28"))
    p.solid(bell, GILT, 10)
    enamel(p, bell, rect(-50, 2, 50, 9), BRASS)
    block(p, -49, 24, 49, 35, GILT, 5)
    gleam(p, "M-10 -31 Q-20 -26 -20 -6", 7)
    block(p, -32, -61, 32, -50, VERDIGRIS, 4)


def speaking_tube(c: Canvas) -> None:
    rod(c, "M-38 52 L-38 6 Q-38 -22 -10 -22", 19, GILT)
    block(c, -56, 48, -20, 60, VERDIGRIS)
    block(c, -51, 10, -25, 21, VERDIGRIS)
    c.solid(blob("M-14 -33 Q8 -34 20 -56 L20 12 Q8 -10 -14 -11"), GILT, 6)
    c.solid(oval(22, -22, 13, 35), VERMILION, 2, 3)
    c.fill(oval(22, -22, 7, 24), INK)
    c.inked(line(arc(22, -22, 26, -32, 32), 5) | line(arc(22, -22, 42, -34, 34), 5), CREAM, 2.6)


def red_pennant(c: Canvas) -> None:
    rod(c, "M-44 -46 L-54 60", 9, OAK)
    cloth = blob(
        "M-42 -44 C-10 -58 14 -20 62 -34 Q46 -16 24 -12 L34 -4 26 0 Q44 12 60 10 C20 34 -10 4 -48 22"
    )
    c.solid(cloth, VERMILION, 7)
    c.inked(cloth & line("M-40 -48 L-46 26", 13), GILT, 2)
    c.inked(blob("M-8 4 C-44 -16 -22 -40 -8 -24 C6 -38 28 -14 -8 4"), CREAM, 1.8)
    c.fill(line("M-8 -25 L-13 -16 -4 -11 -9 3", 3), INK)
    c.solid(blob("M-42 -70 L-34 -54 -44 -44 -52 -56"), GILT, 3, 3)
    glints(c, (16, 46), (40, -54))


def yellow_flag(c: Canvas) -> None:
    rod(c, "M-50 -52 L-50 60", 9, TIN)
    cloth = blob("M-44 -46 C-10 -62 20 -30 56 -46 L56 28 C20 44 -10 12 -44 28")
    c.solid(cloth, SAFFRON, 6)
    c.inked(cloth & rect(-50, -60, -36, 40), CREAM, 2)
    skull(c, 9, -12, 1.9, PLUM)
    knob(c, -50, -55, 7, VERMILION)


def dan_buoy(c: Canvas) -> None:
    p = Pen(c, -4, 26, 1, 14)
    rod(p, "M0 0 L0 -82", 7, CREAM)
    p.solid(blob("M4 -84 L46 -68 4 -50"), ORANGE, 4, 3)
    hull = oval(0, 0, 30, 30)
    p.solid(hull, VERMILION, 7)
    enamel(p, hull, rect(-40, -13, 40, 2), CREAM, 7)
    block(p, -9, -36, 9, -26, GILT)
    water = rounded(blob([*sine(-52, 48, 42, 4, 33), (44, 60), (-48, 60)]), 5)
    c.solid(water, AQUA, 4, 3)


PICTURES = (bosuns_call, ships_bell, speaking_tube, red_pennant, yellow_flag, dan_buoy)
