"""Canvas, and other things that catch wind or water."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, enamel, glints, knob, rod
from art.flat.chips.inks import AQUA, MINT, ORANGE, SAND, TIN
from art.flat.chips.motifs import lines
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, hoop, line, oval
from art.palette import CREAM, VERDIGRIS, VERMILION, shade


def bag_of_winds(c: Canvas) -> None:
    gusts = brush("M8 -26 C10 -52 30 -64 48 -58 C64 -50 54 -30 42 -40", 6, 13, 9, 5)
    gusts |= brush("M2 -26 C0 -44 -14 -62 -34 -58 C-50 -52 -42 -34 -30 -42", 6, 12, 8, 5)
    c.solid(gusts, MINT, 3, 3)
    bag = blob("M-8 -14 C-66 -4 -62 60 -4 60 C56 62 66 2 14 -12 L28 -32 12 -28 4 -36 -4 -28 -20 -34")
    c.solid(bag, VERDIGRIS, 9)
    c.fill(brush([(-36, 40), *arc(2, 22, 20, 90, -400, 16)], 3, 8, 7, 4), CREAM)
    rod(c, "M-12 -14 L17 -12", 8, GILT)
    rod(c, "M17 -12 Q36 -18 46 -6", 5, GILT)
    glints(c, (-54, -12), (56, 50))


def deck_windmill(c: Canvas) -> None:
    tower = blob("M-8 -10 L8 -10 20 56 -20 56")
    c.solid(tower, VERDIGRIS, 5)
    block(c, -30, 52, 30, 62, GILT)
    for index in range(4):
        p = Pen(c, 0, -12, 1, 38 + 90 * index)
        p.solid(blob("M0 -14 L0 -56 25 -54 16 -16"), VERMILION if index % 2 else CREAM, 3, 3)
        p.inked(line("M0 0 L0 -56", 5), OAK, 2.4)
    knob(c, 0, -12, 9)


def flying_jib(c: Canvas) -> None:
    rod(c, "M-46 58 L58 36", 9, OAK)
    c.inked(line("M-34 -60 L56 36", 3), SAND, 2.4)
    sail = blob("M-32 -58 C14 -46 48 -10 52 30 Q10 14 -38 42 Q-12 -4 -32 -58")
    c.solid(sail, CREAM, 7)
    enamel(c, sail, lines(13, "M-40 -14 Q0 -30 40 -26", "M-40 18 Q4 -6 56 4"), VERMILION, 7)
    knob(c, -32, -57, 6)
    knob(c, 54, 35, 6)
    glints(c, (42, -46), (-46, -6))


def wind_sock(c: Canvas) -> None:
    rod(c, "M-50 -50 L-50 54", 9, TIN)
    block(c, -62, 50, -34, 60, GILT)
    c.inked(line("M-28 -46 L-50 -26 -32 0", 2.5), CREAM, 2.2)
    sock = blob("M-26 -50 Q24 -42 62 -6 L50 12 Q14 -4 -30 4")
    c.solid(sock, ORANGE, 6)
    enamel(c, sock, lines(15, "M4 -54 Q6 -24 -6 8", "M42 -36 Q36 -12 24 10"), CREAM, 6)
    Pen(c, -28, -23, 1, 4).inked(oval(0, 0, 7, 27), shade(shade(ORANGE)), 3)
    knob(c, -50, -54, 8)


def sea_anchor(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 45)
    p.inked(lines(3.4, "M-40 -2 L0 -52 40 -2", "M0 -52 L0 -8"), SAND, 2.4)
    p.solid(hoop(0, -60, 12, 5), VERMILION, 2, 3)
    cone = blob("M-44 0 Q-34 42 -9 64 L9 64 Q34 42 44 0")
    p.solid(cone, CREAM, 6)
    enamel(p, cone, blob("M-20 0 L-4 66 4 66 20 0"), VERDIGRIS)
    p.inked(oval(0, 0, 44, 13), VERDIGRIS, 3)
    p.fill(oval(0, 0, 37, 8), shade(shade(VERDIGRIS)))
    block(p, -12, 60, 12, 69, GILT)
    for x, y, radius in ((-44, -46, 8), (-22, -54, 5), (48, 42, 7)):
        knob(c, x, y, radius, AQUA)


PICTURES = (bag_of_winds, deck_windmill, flying_jib, wind_sock, sea_anchor)
