"""Sea life."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import fish
from art.flat.chips.grounds import gale, spots, stripes, sunburst, swell
from art.flat.chips.inks import AQUA, DEEP, IRON, KELP, LILAC, MINT, NIGHT, ORANGE, ROSE, SAND, SKY, STEEL
from art.flat.chips.motifs import dashes, discs, drop, lines, mirrored, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, disc, oval, put, rect, sine, star, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade


def lamprey() -> Canvas:
    c = swell(mix(VERDIGRIS, INK, 0.2))
    c.solid(brush("M96 56 C40 20 60 112 24 100 Q6 90 14 52", 52, 30, 20, 4), VIOLET, 7)
    c.fill(discs((52, 56, 2.6), (48, 66, 2.6), (45, 76, 2.6)), INK)
    c.solid(disc(106, 62, 44), ROSE, 6)
    c.inked(disc(106, 62, 34), VERMILION, 2.5)
    c.fill(disc(106, 62, 19), INK)
    for outer, inner, count, width in [(34, 19, 12, 5.5), (18, 7, 6, 4.5)]:
        tooth = blob([(outer, -width), (inner, 0), (outer, width)])
        c.inked(union(put(tooth, 106, 62, 1, 360 * i / count) for i in range(count)), CREAM, 1.2)
    return c


def urchin() -> Canvas:
    c = spots(MINT)
    c.inked(star(80, 62, [58, 46] * 9, 24), shade(VIOLET), 2.6)
    c.solid(disc(80, 62, 28), VIOLET, 6, 2.6)
    c.inked(star(78, 60, [30, 24] * 5, 9, -70), LILAC, 2)
    c.inked(disc(78, 60, 6), KELP, 2)
    for x, y in [(18, 34), (142, 50), (134, 100), (22, 94)]:
        drop(c, x, y, 1.05, 0, VIOLET)
    return c


def pilot_fish() -> Canvas:
    c = stripes(ORANGE, -10)
    p = Pen(c, 92, 60, 1.25, -10)
    streaks(p, "M-72 -30 L-24 -30", "M-76 0 L-56 0", "M-72 30 L-22 30", width=5)
    fish(p, CREAM, COBALT, NIGHT)
    return c


def shoal() -> Canvas:
    c = swell(NIGHT)
    for x, y in [(46, 27), (46, 93), (116, 60)]:
        fish(Pen(c, x, y, 0.68), SAFFRON, VERMILION)
    c.inked(discs((108, 20, 4), (124, 14, 3), (112, 102, 4), (36, 60, 3.5), (52, 60, 2.5)), SKY, 1.8)
    return c


def albatross() -> Canvas:
    c = gale()
    dashes(c, "M18 70 C0 116 160 124 146 76", 12)
    p = Pen(c, 80, 60, 1, -6)
    wings = mirrored(blob("M0 -6 Q18 -30 38 -32 Q62 -30 77 -12 Q56 -16 40 -13 Q22 -8 6 14"))
    p.solid(wings, CREAM, 4, 3)
    p.fill(wings - rect(-50, -50, 50, 50), IRON)
    p.solid(
        blob("M-12 4 L-42 22 -28 28 -4 20") | put(oval(0, 0, 28, 13), 2, 10, 1, -8) | disc(28, 6, 12),
        CREAM,
        4,
        3,
    )
    p.inked(blob("M38 2 L58 6 Q64 10 59 16 L56 12 37 12"), ORANGE, 2.4)
    p.fill(disc(31, 3, 2.8), INK)
    return c


def barnacles() -> Canvas:
    c = swell(mix(VERMILION, VIOLET, 0.45))
    c.solid(oval(80, 126, 96, 36), IRON)
    for x, y, size, degrees in [
        (80, 72, 1.15, 0),
        (32, 90, 0.9, -18),
        (128, 88, 0.95, 16),
        (62, 110, 0.55, -6),
        (102, 111, 0.6, 6),
    ]:
        p = Pen(c, x, y, size, degrees)
        p.inked(blob("M-10 -28 L-2 -50 1 -36 6 -46 11 -28"), SAFFRON, 2.5)
        p.solid(blob("M-27 14 L-16 -36 -8 -26 0 -32 8 -26 16 -36 27 14 Q0 24 -27 14"), CREAM, 6 * size, 3)
        p.fill(lines(2.2, "M-8 -25 L-12 16", "M8 -25 L12 16"), STEEL)
    return c


def kelp_bed() -> Canvas:
    c = sunburst(AQUA, 80, -30)
    for x, top, colour in [(56, 30, DEEP), (108, 26, DEEP), (28, 22, KELP), (80, 8, KELP), (132, 28, KELP)]:
        spine = [(x + sway, y) for y, sway in sine(top, 120, 0, 7, 62, x / 90)]
        c.solid(brush(spine, 3, 19, 16, 18, 7), colour, 4, 3)
        c.fill(brush(spine[20:], 0.5, 2.5), mix(colour, INK, 0.4))
    c.solid(oval(40, 122, 56, 13) | oval(124, 122, 50, 11), SAND, 3, 3)
    return c


PICTURES = (lamprey, urchin, pilot_fish, shoal, albatross, barnacles, kelp_bed)
