"""Edges, hooks, powder and the means to light it."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, OAK, block, enamel, knob, rivets, rod, seams
from art.flat.chips.gear import barrel, rope
from art.flat.chips.inks import LILAC, SAND, TAR, TIN
from art.flat.chips.motifs import discs, fire, flash, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, line, rect, rounded, star, union
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, lit, shade


def boarding_pike(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 45)
    rod(p, "M0 -10 L0 70", 12, OAK)
    block(p, -8, 60, 8, 76, GILT)
    p.solid(blob("M-7 -4 L7 -4 19 26 7 20 0 30 -7 20 -19 26"), VERMILION, 4, 3)
    p.solid(brush("M0 -16 C18 -14 32 -16 34 6", 13, 12, 2), TIN, 3, 3)
    head = blob("M0 -84 Q10 -58 21 -42 L6 -20 -6 -20 -21 -42 Q-10 -58 0 -84")
    p.inked(head, lit(TIN))
    p.fill(head & rect(0, -90, 30, 0), shade(TIN))
    block(p, -11, -22, 11, -3, GILT)


def grapnel(c: Canvas) -> None:
    rope(c, "M22 -42 C46 -66 70 -34 52 -12 Q42 2 56 16", 8, SAND)
    p = Pen(c, -4, 2, 1, 28)
    barb = blob("M48 -16 L55 16 30 6")
    p.solid(mirrored(brush("M0 30 C8 58 46 52 43 8", 13, 12, 9) | barb) | line("M0 -34 L0 40", 13), TIN, 4)
    p.solid(line("M0 44 L0 26", 12) | blob("M0 -2 L12 24 -12 24"), lit(TIN), 3, 3)
    p.solid(hoop(0, -47, 15, 7), VERMILION, 3, 3)
    block(p, -11, -34, 11, -22, GILT)


def iron_ram(c: Canvas) -> None:
    bow = blob("M-58 -44 L-4 -50 Q-12 -24 2 -4 L2 42 -58 42")
    c.solid(bow, VERMILION, 6)
    enamel(c, bow, line("M-60 -31 L4 -36", 9), CREAM)
    seams(c, bow, VERMILION, "M-60 -10 L4 -12", "M-60 8 L4 8", "M-60 26 L4 26")
    spur = blob("M-20 -10 Q16 6 66 14 Q34 44 -20 50")
    c.solid(spur, TIN, 9)
    c.fill(brush("M0 20 L56 17", 5, 1), GREY)
    block(c, -28, -14, -10, 53, GILT)
    rivets(c, (-19, -2), (-19, 19), (-19, 40), colour=CREAM, radius=2.8)
    c.inked(lines(5, "M42 -6 L36 -22", "M58 -4 L64 -20"), CREAM, 2.6)


def whetstone(c: Canvas) -> None:
    c.solid(disc(-6, 6, 39), TIN, 8)
    c.fill(union(line(arc(-6, 6, 28, start, start + 55), 3.4) for start in (170, 250, 330)), GREY)
    c.solid(blob("M-54 30 L42 30 34 52 32 60 20 60 18 52 -30 52 -32 60 -44 60 -46 52"), VERDIGRIS)
    rod(c, "M-6 6 L-34 12 -56 12", 7, OAK)
    knob(c, -6, 6, 9)
    p = Pen(c, 8, -38, 1, 24)
    p.solid(blob("M-46 -16 Q-30 6 0 6 L26 6 26 -12 Q-10 -8 -46 -16"), CREAM, 4, 3)
    block(p, 26, -10, 54, 4, VERMILION, 5)
    block(p, 22, -16, 29, 11, GILT)
    flash(c, -40, -32, 17)


def powder_store(c: Canvas) -> None:
    rope(c, "M6 -30 Q8 -54 32 -46", 6)
    p = Pen(c, -6, 14, 1.2, -8)
    barrel(p, VERMILION, GREY)
    p.inked(star(0, 0, [19, 14] * 4, 8), CREAM, 2)
    flash(c, 40, -44, 20)


def quick_match(c: Canvas) -> None:
    rope(c, [*arc(-10, 18, 5, 90, 720, -37), (34, 2), (39, -12), (42, -24)], 10, SAND)
    flash(c, 42, -34, 27, VERMILION)
    c.fill(disc(42, -34, 6), GILT)


def last_match(c: Canvas) -> None:
    p = Pen(c, -8, 38, 1, -6)
    block(p, -10, -16, 58, 16, CREAM)
    p.fill(rect(4, -10, 51, 7, 2), TAR)
    block(p, -48, -20, 14, 20, VERDIGRIS)
    p.fill(blob("M-38 0 L-17 -13 4 0 -17 13"), CREAM)
    rod(c, "M30 32 L16 -14", 9, SAND)
    fire(c, 14, -14, 0.5, -6)
    knob(c, 15, -16, 8, VERMILION)


def tinderbox(c: Canvas) -> None:
    lid = Pen(c, -42, 14, 1, -104)
    block(lid, 0, -13, 66, 0, GILT, 5)
    fire(c, 8, 20, 0.62)
    tin = rect(-42, 16, 56, 56, 8)
    c.solid(tin, VERDIGRIS, 7)
    block(c, -45, 13, 59, 24, GILT)
    c.fill(line("M-10 34 C-26 34 -24 46 -10 46 L24 46 C38 46 40 34 24 34", 5), CREAM)
    knob(c, -44, 15, 6, CREAM)


def smoke_pot(c: Canvas) -> None:
    smoke = discs((-4, -6, 13), (-22, -26, 20), (6, -38, 24), (36, -32, 19), (18, -18, 15), (52, -44, 10))
    c.solid(smoke, lit(LILAC), 8)
    c.fill(line(arc(8, -36, 11, 120, 400, 4), 3.4), shade(LILAC))
    c.inked(mirrored(hoop(34, 30, 12, 7)), GILT, 2.6)
    pot = rounded(blob("M-16 10 L16 10 C44 26 38 52 24 60 L-24 60 C-38 52 -44 26 -16 10"), 2)
    c.solid(pot, VERMILION, 8)
    enamel(c, pot, rect(-50, 32, 50, 44), CREAM)
    c.fill(discs((-18, 38, 3), (0, 38, 3), (18, 38, 3)), INK)
    block(c, -22, 4, 22, 15, GILT)


PICTURES = (
    boarding_pike,
    grapnel,
    iron_ram,
    whetstone,
    powder_store,
    quick_match,
    last_match,
    tinderbox,
    smoke_pot,
)
