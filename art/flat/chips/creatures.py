"""Sea life."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import fish
from art.flat.chips.grounds import gale, spots, stripes, sunburst, swell
from art.flat.chips.inks import (
    AQUA,
    DEEP,
    IRON,
    KELP,
    LILAC,
    MINT,
    NIGHT,
    ORANGE,
    PLUM,
    ROSE,
    SAND,
    SKY,
    WINE,
)
from art.flat.chips.motifs import dashes, discs, drop, eye, lines, mirrored, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, disc, move, oval, put, rect, rounded, scale, sine, star, turn, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade


def lamprey() -> Canvas:
    c = swell(mix(VERDIGRIS, INK, 0.2))
    c.solid(brush("M104 60 C50 6 58 108 24 102 Q4 94 12 56", 68, 40, 22, 4), VIOLET, 7)
    c.fill(discs((54, 60, 2.8), (50, 70, 2.8), (46, 80, 2.8)), INK)
    eye(c, 68, 40, 7)
    p = Pen(c, 114, 62, 1, -8)
    p.solid(oval(0, 0, 36, 45), ROSE, 5)
    p.inked(oval(1, 0, 28, 36), WINE, 2)
    p.fill(oval(1, 0, 16, 21), INK)
    fangs = union(turn(blob("M35 -7 Q24 -6 18 3 Q28 1 35 7"), angle) for angle in range(0, 360, 40))
    p.inked(move(scale(fangs, 0.78, 1), 1, 0), CREAM, 1.2)
    p.fill(oval(1, 0, 4, 6), VERMILION)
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
    c.solid(blob("M-10 96 Q80 56 170 92 L170 130 -10 130"), PLUM, 4)
    for x, y, size, lean in [(80, 72, 1.15, 0), (33, 99, 0.84, -16), (128, 99, 0.84, 16)]:
        p = Pen(c, x, y, size, lean)
        shell = rounded(blob("M-38 12 L-20 -24 20 -24 38 12 24 12 18 20 6 16 -4 22 -14 16 -26 19"), 2)
        p.solid(shell, CREAM, 5, 3)
        p.fill(shell & mirrored(blob("M6 -20 L14 -20 26 22 11 22")), LILAC)
        p.fill(mirrored(lines(1.8, "M6 -18 L10 16", "M14 -20 L24 13")), PLUM)
        p.inked(oval(0, -24, 20, 8), SAND, 2.4)
        p.fill(oval(0, -24, 15, 5), INK)
        fan = union(
            move(turn(brush("M0 0 Q-3 -18 6 -27", 3, 5, 2), a), a / 9, -24) for a in (-48, -16, 16, 46)
        )
        p.inked(fan, SAFFRON, 2)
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
