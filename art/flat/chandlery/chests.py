"""Chests, lockers and papers. What sticks out of each tells it from the others."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, enamel, glints, rivets, rod, seams
from art.flat.chips.inks import SAND, TIN, WINE
from art.flat.chips.motifs import discs, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, disc, line, rect, union
from art.palette import COBALT, CREAM, INK, VERDIGRIS, VERMILION, shade


def carpenters_chest(c: Canvas) -> None:
    saw = Pen(c, 20, 10, 1, 20)
    teeth = [(19 - 7 * (i % 2), -64 + 6 * i) for i in range(13)]
    saw.solid(blob([(-4, -64), *teeth, (-16, 8)]), TIN, 3, 3)
    mallet = Pen(c, -18, 14, 1, -20)
    rod(mallet, "M0 0 L0 -44", 9, SAND)
    block(mallet, -22, -62, 22, -36, VERMILION, 5)
    tray = blob("M-56 6 L56 6 50 56 -50 56")
    c.solid(tray, OAK, 7)
    seams(c, tray, OAK, "M-60 32 L60 32")
    c.inked(tray & (rect(-60, 0, -40, 60) | rect(40, 0, 60, 60)), GILT, 2.4)
    c.inked(line("M-14 22 L-14 36 14 36 14 22", 6), CREAM, 2.6)


def slop_chest(c: Canvas) -> None:
    """Slops are a sailor's clothes."""
    jersey = mirrored(blob("M0 -42 L12 -52 30 -48 60 -24 46 -6 29 -18 29 20 0 20"))
    c.solid(jersey, CREAM, 4, 3)
    enamel(c, jersey, union(rect(-70, y, 70, y + 7) for y in range(-36, 20, 15)), COBALT, 3)
    c.inked(line("M-13 -51 Q0 -34 13 -51", 6), VERMILION, 2.2)
    block(c, -48, 14, 48, 58, VERDIGRIS, 4)
    c.inked(mirrored(rect(28, 14, 37, 58)), GILT, 2.2)
    block(c, -52, 10, 52, 21, VERDIGRIS)
    block(c, -9, 18, 9, 40, GILT, 4)
    c.fill(disc(0, 28, 3.2) | rect(-1.5, 28, 1.5, 35), INK)


def ready_locker(c: Canvas) -> None:
    c.solid(blob("M18 -48 L52 -58 52 60 18 50"), VERMILION, 5)
    c.fill(lines(4, "M28 -34 L43 -38", "M28 -23 L43 -26", "M28 -12 L43 -14"), WINE)
    rivets(c, (42, 12), radius=4)
    block(c, -46, -52, 20, 54, VERMILION, 4)
    c.inked(rect(-36, -42, 10, 44, 2), INK, 1)
    c.fill(rect(-15, 20, -11, 44), SAND)
    c.solid(blob("M-23 12 L-32 34 -13 26 6 34 -3 12"), VERDIGRIS, 2, 1)
    c.solid(rect(-24, -14, -2, 26), CREAM, 4, 1)
    c.solid(blob("M-29 -13 L-13 -39 3 -13"), GILT, 3, 1.5)
    c.fill(rect(-24, 0, -2, 9), VERMILION)


def flag_locker(c: Canvas) -> None:
    for x, degrees, colour in ((-30, -24, VERMILION), (-6, -4, GILT), (16, 20, COBALT)):
        p = Pen(c, x, 14, 1, degrees)
        rod(p, "M0 0 L0 -64", 4, SAND)
        cloth = blob("M2 -64 Q10 -68 17 -64 Q24 -60 30 -63 L30 -34 Q24 -31 17 -35 Q10 -39 2 -35")
        p.inked(cloth, colour, 3)
        p.fill(cloth & (rect(0, -70, 16, -49) | rect(16, -49, 40, -30)), INK if colour == GILT else CREAM)
    block(c, -54, 4, 54, 56, OAK, 4)
    for index, colour in enumerate((CREAM, VERMILION, VERDIGRIS)):
        x = -33 + 32 * index
        c.fill(rect(x - 13, 14, x + 13, 44, 3), INK)
        c.fill(disc(x, 30, 10.5), colour)
        c.fill(line(arc(x, 30, 1, 0, 400, -5), 2), shade(shade(colour)))


def chart_case(c: Canvas) -> None:
    sheet = blob("M-34 -50 Q10 -42 52 -54 L46 -30 54 -22 50 30 Q10 42 -34 34")
    c.solid(sheet, CREAM, 4, 3)
    c.inked(sheet & blob("M-30 -60 L-30 -8 Q-2 -6 0 -22 Q20 -22 16 -60"), VERDIGRIS, 1.6)
    c.fill(discs((-8, 20, 3.4), (3, 23, 3.4), (13, 17, 3.4)), COBALT)
    c.fill(lines(6, "M22 -10 L40 8", "M40 -10 L22 8"), VERMILION)
    p = Pen(c, -36, 0, 1, -6)
    block(p, -16, -52, 16, 54, VERMILION)
    for top in (-60, 46):
        block(p, -19, top, 19, top + 15, GILT, 5)
    p.inked(rect(-16, -6, 16, 4), OAK, 2.2)


def double_ledger(c: Canvas) -> None:
    for p, colour in ((Pen(c, -18, -12, 1, -14), VERDIGRIS), (Pen(c, 18, 10, 1, 9), VERMILION)):
        p.inked(blob("M4 40 L4 56 10 51 16 56 16 40"), GILT, 2.4)
        block(p, -32, 24, 31, 44, CREAM, 5)
        cover = rect(-33, -44, 33, 34, 4)
        p.solid(cover, colour, 4, 3)
        p.fill(rect(-33, -44, -21, 34, 2), shade(shade(colour)))
        p.inked(cover & (blob("M16 -44 L33 -44 33 -27") | blob("M16 34 L33 34 33 17")), GILT, 1.8)
        p.inked(rect(-11, -22, 21, 2, 2), CREAM, 2)
        p.fill(lines(3, "M-5 -14 L15 -14", "M-5 -6 L15 -6"), INK)
    glints(c, (46, -50), (-48, 48))


PICTURES = (carpenters_chest, slop_chest, ready_locker, flag_locker, chart_case, double_ledger)
