"""The sea chest, too full of fittings to shut."""

from art.flat.cabin.easel import PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import blob, disc, hoop, line, oval, put, rect, star, union
from art.flat.trim import HEMP
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, mix


def fittings(c: Easel) -> None:
    with c.at(-42, -62):
        teeth = union(put(rect(-4, -22, 4, 22, 1), 0, 0, 1, angle) for angle in range(10, 190, 45))
        c.solid(teeth | disc(0, 0, 16), SAFFRON, 3, 2)
        c.fill(disc(0, 0, 6), INK)
    with c.at(36, -62):
        spokes = union(put(rect(-1.6, -14, 1.6, 14), 0, 0, 1, angle) for angle in (15, 75, 135))
        c.inked(spokes, POLISHED, 1.6)
        c.solid(hoop(0, 0, 18, 12), VERMILION, 2, 2)
        rivet(c, 0, 0, 4)
    with c.at(-4, -56, 1, 14):
        c.inked(hoop(0, -27, 5, 2.4), SAFFRON, 1.8)
        c.solid(blob("M-18 4 Q-11 -3 -11 -13 v0 -24 h11 -13 Q11 -3 18 4"), SAFFRON, 4, 2)
    c.fill(star(-21, -79, [8] * 4, 2) | star(57, -70, [6] * 4, 1.6), CREAM)


def paint(c: Easel) -> None:
    navy = mix(COBALT, INK, 0.5)
    c.shadow(blob("M-82 -4 L84 -22 94 -8 70 10 -78 10"))
    c.flat(blob("M-76 -50 L-60 -64 -74 -90 56 -90 78 -64 58 -50"), mix(TEAK, INK, 0.55))
    c.fill(oval(-2, -62, 58, 26), SAFFRON, 0.25)
    c.form(blob("M54 -90 L50 -109 Q78 -102 78 -64"), navy)
    lid = blob("M-78 -90 Q-78 -110 -60 -110 L52 -110 Q58 -104 56 -90")
    c.form(lid, COBALT, 5)
    for x in (-54, 32):
        c.solid(lid & rect(x - 6, -120, x + 6, 0), POLISHED, 2, 2)
    c.form(rect(-80, -93, 58, -87, 2), PINE, 2)
    fittings(c)
    c.form(blob("M58 0 L78 -17 78 -64 58 -50"), navy)
    c.inked(line("M64 -36 C63 -18 73 -24 73 -43", 2.4), HEMP, 1.4)
    c.form(blob("M-78 0 L60 0 58 -48 -76 -48"), COBALT, 7)
    c.shadow(rect(-76, -30, 58, -28.5) | rect(-77, -15, 59, -13.5), 0.5)
    c.form(rect(-79, -51, 60, -44, 2), PINE, 2)
    for x in (-54, 32):
        c.form(rect(x - 6, -51, x + 6, 0), POLISHED, 2)
        for y in (-38, -24, -10):
            rivet(c, x, y, 2)
    c.form(rect(-22, -46, 0, -20, 5), POLISHED, 3)
    c.fill(disc(-11, -35, 3.2) | rect(-12.3, -35, -9.7, -26), INK)
