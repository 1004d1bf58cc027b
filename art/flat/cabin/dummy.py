"""The practice dummy, after its model."""

from art.flat.cabin.easel import OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED
from art.flat.shapes import blob, brush, disc, hoop, line, oval, points_of, rect, union
from art.flat.trim import lay_rope
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix

SACKING = mix(CREAM, BRASS, 0.24)


def body(c: Easel) -> None:
    pear = blob("M0 -84 C20 -84 43 -56 43 -32 v0 0 h-43 -32 C-43 -56 -20 -84 0 -84")
    c.form(pear, VERDIGRIS, 9)
    cork = pear & blob("M-50 -28 Q0 -6 50 -28 L50 9 -50 9")
    c.solid(cork, OAK, 5, 1)
    c.fill(union(disc(x, y, 1.3) for x, y in ((-20, -9), (-6, -5), (9, -8), (22, -10))), TEAK)
    lay_rope(c, points_of("M-42 -26 Q0 -6 46 -28"), 0.62)
    c.inked(disc(-2, -50, 23), CREAM, 2)
    c.fill(hoop(-2, -50, 18, 12) | disc(-2, -50, 6.6), VERMILION)


def arms(c: Easel) -> None:
    c.form(rect(-52, -4.5, 52, 4.5), PINE, 3)
    for x in (-56, 56):
        bob = disc(x, 0, 14)
        c.form(bob, VERMILION, 5)
        c.fill(bob & rect(x - 4, -20, x + 4, 20), CREAM)


def head(c: Easel) -> None:
    c.inked(blob("M1 -47 L32 -40 1 -32"), SAFFRON, 2)
    c.solid(rect(-2, -46, 2, -24) | disc(0, -48, 3) | oval(0, -25, 8, 4), POLISHED, 2, 2)
    c.form(oval(0, 0, 30, 25), SACKING, 6)
    stitches = union(line([(x - 3, y), (x + 3, y - 1)], 1.2) for x, y in ((20, -12), (23, -5), (24, 2)))
    c.fill(line("M16 -19 Q29 0 20 15", 1.2) | stitches, TEAK)
    for x, radius in ((-13, 8.4), (7, 6.8)):
        c.inked(disc(x, -4, radius), CREAM, 1.6)
        c.fill(disc(x + 0.6, -4, radius * 0.66), INK)
        c.fill(disc(x - 1.4, -6, 1.8), CREAM)
    c.fill(oval(-21, 9, 4, 2.6) | oval(14, 8, 4, 2.6), lit(VERMILION))
    c.fill(brush("M-12 10 Q-3 19 7 10", 1.6, 2.8, 1.6), INK)


def paint(c: Easel) -> None:
    c.footing(0, -1, 50)
    c.form(rect(-6, -106, 6, -78), OAK, 3)
    with c.at(0, -93, 1, -7):
        arms(c)
    body(c)
    c.form(blob("M-12 -110 L12 -110 22 -99 10 -101 6 -95 0 -100 -7 -94 -11 -100 -22 -97"), VERMILION, 2)
    with c.at(0, -130, 1, -4):
        head(c)
