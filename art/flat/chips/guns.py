"""Guns and what they fire."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, cannon, chain, plank
from art.flat.chips.grounds import ember, rings, spots, stripes, sunburst, swell
from art.flat.chips.inks import IRON, LILAC, ORANGE, ROSE, SAND, SKY, TAR, TIN, WOOD
from art.flat.chips.motifs import arrow, discs, fire, flash, foam, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, put, rect, rounded, scale, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def flare() -> Canvas:
    c = sunburst(COBALT, 124, 36)
    p = Pen(c, 58, 58, 1, -17)
    flash(c, 125, 37, 33)
    p.inked(hoop(-8, 17, 14, 10) | line("M-32 -10 L-42 -20", 6), SAFFRON, 3)
    p.solid(rounded(blob("M-38 0 L-12 4 Q-20 24 -22 46 L-50 43 Q-48 18 -38 0"), 5), BRASS)
    p.solid(rect(-38, -15, 32, 14, 8), VERMILION, 7)
    p.inked(rect(-10, -15, -2, 14), CREAM, 2.5)
    p.solid(rounded(blob("M24 -15 L42 -22 42 21 24 14"), 2), SAFFRON, 4)
    return c


def rattler() -> Canvas:
    c = swell(VERDIGRIS)
    c.inked(line("M32 110 L56 70 80 110", 7), BRASS)
    for y in (37, 53, 69):
        c.solid(rect(66, y - 5, 118, y + 5, 3), CREAM, 3, 3)
    c.solid(rect(98, 28, 108, 78, 3), SAFFRON, 3, 3)
    c.solid(rect(24, 24, 78, 82, 15), SAFFRON, 7)
    c.inked(disc(50, 53, 13), BRASS, 3)
    c.inked(line("M50 53 L22 76", 6), CREAM, 3)
    c.solid(disc(18, 79, 9), VERMILION, 4, 3)
    for x, y in [(134, 33), (142, 53), (134, 73)]:
        c.inked(brush(f"M{x - 6} {y} L{x + 8} {y}", 4, 11), lit(SAFFRON), 2.8)
    return c


def long_nine() -> Canvas:
    c = stripes(SAND, -14)
    p = Pen(c, 20, 74, 1, -14)
    p.solid(rect(116, -40, 126, 40, 2), VERMILION, 3, 3)
    flash(p, 121, 0, 17)
    p.inked(arrow("M100 0 L131 0", 6), CREAM, 2.5)
    cannon(p, 98, 11)
    c.solid(blob("M12 100 L12 88 28 88 28 80 44 80 44 70 66 70 72 100"), VERMILION, 4, 3)
    for x in (24, 60):
        c.solid(disc(x, 102, 11), WOOD, 3, 3)
        c.fill(disc(x, 102, 3.5), INK)
    return c


def grapeshot() -> Canvas:
    c = sunburst(ROSE, 22, 60)
    shot = [(92, 18, 11), (132, 30, 12), (108, 56, 12), (142, 72, 11), (122, 101, 12), (84, 94, 11)]
    streaks(c, *(f"M24 60 L{x} {y}" for x, y, _ in shot), width=11)
    flash(c, 32, 60, 32)
    for x, y, radius in [*shot, (62, 44, 10), (76, 64, 10), (55, 72, 10)]:
        ball(c, x, y, radius)
    return c


def chain_shot() -> Canvas:
    c = rings(ORANGE)
    for start in (20, 200):
        c.fill(brush(arc(80, 60, 50, start, start + 85), 0.5, 8), CREAM)
    for degrees in (-24, 156):
        p = Pen(c, 80, 60, 1, degrees)
        p.solid(disc(42, 0, 29) & rect(42, -30, 80, 30), IRON, 7)
        p.inked(oval(42, 0, 7, 28), TIN, 2.5)
    chain(Pen(c, 80, 60, 1, -24), -32, 5, 16)
    return c


def broadside() -> Canvas:
    c = sunburst(SKY, 30, 60)
    side = blob("M-8 -8 L66 -8 Q80 60 62 128 L-8 128")
    c.solid(side, BRASS, 7)
    c.fill(side & union(rect(-8, y, 90, y + 2.5) for y in (39, 78)), INK)
    for y in (21, 60, 99):
        c.inked(rect(14, y - 13, 44, y + 13, 2), VERMILION, 2.5)
        c.fill(rect(19, y - 9, 40, y + 9), INK)
        flash(c, 122, y, 23)
        c.solid(rect(26, y - 8, 90, y + 8, 5) | rect(86, y - 11, 96, y + 11, 3), IRON, 4, 3)
    return c


def round_shot() -> Canvas:
    c = sunburst(VERMILION, 110, 58)
    c.inked(blob("M108 26 L30 36 52 46 2 58 52 68 26 82 108 92"), CREAM, 3)
    for y, flip in [(0, 1), (120, -1)]:
        stump = scale(blob("M-13 -8 L13 -8 13 30 7 22 4 42 -3 26 -8 36 -13 24"), 1, flip)
        c.solid(put(stump, 48, y, 1, -14 * flip), WOOD, 4, 3)
    for x, y, degrees in [(86, 12, -30), (84, 108, 36), (146, 14, -50), (148, 104, 44)]:
        c.inked(put(blob("M-11 0 L2 -4 12 0 0 4"), x, y, 1, degrees), WOOD, 2.4)
    ball(c, 112, 59, 36)
    return c


def hot_shot() -> Canvas:
    c = ember()
    fire(c, 108, 70, 0.58, 8)
    c.solid(disc(106, 72, 29), VERMILION, 6)
    c.fill(disc(103, 69, 20), ORANGE)
    c.fill(disc(100, 66, 12), lit(SAFFRON))
    p = Pen(c, 56, 72)
    jaw = line("M-46 22 L-8 5 C14 -2 16 -34 52 -33 Q62 -32 68 -26", 7)
    for arm in (jaw, scale(jaw, 1, -1)):
        p.solid(arm, TIN, 3, 3)
    p.inked(disc(2, 0, 5), SAFFRON, 2.5)
    return c


def ricochet() -> Canvas:
    c = spots(VIOLET)
    plank(c, -8, -8, 168, 10)
    plank(c, -8, 110, 168, 128)
    c.inked(brush("M4 70 L34 18 66 102 98 18 130 76", 3, 11), CREAM, 3)
    for x, y in [(34, 17), (66, 103), (98, 17)]:
        flash(c, x, y, 15)
    ball(c, 135, 82, 15, VERMILION)
    return c


def swivel_gun() -> Canvas:
    c = spots(mix(COBALT, VERDIGRIS, 0.3))
    c.solid(rect(56, 82, 84, 128, 3), VERMILION, 6)
    c.inked(rect(51, 78, 89, 88, 3), CREAM, 3)
    c.inked(arrow("M40 88 C14 98 40 110 70 109 Q100 109 112 98", 6), CREAM, 2.5)
    p = Pen(c, 48, 44, 1, -10)
    p.inked(line("M-14 0 Q-30 0 -36 14", 6), TAR, 3)
    flash(p, 90, 0, 19)
    cannon(p, 70, 14, SAFFRON, BRASS)
    c.solid(line("M70 42 L70 76", 9) | disc(70, 42, 8), IRON, 3, 3)
    c.fill(disc(70, 42, 3), CREAM)
    return c


def bombard() -> Canvas:
    c = sunburst(LILAC, 120, 16)
    foam(c, (100, 26, 12), (116, 38, 11), (88, 15, 9))
    ball(c, 132, 18, 12)
    p = Pen(c, 62, 74, 1, -48)
    p.solid(disc(0, 0, 28) | rect(0, -28, 40, 28), VERDIGRIS, 8)
    p.inked(rect(12, -29, 18, 29), SAFFRON, 2.5)
    p.solid(rect(34, -33, 47, 33, 4), SAFFRON, 3, 3)
    c.solid(blob("M18 112 L18 96 38 92 50 74 74 74 88 92 116 96 116 112"), BRASS, 5)
    c.inked(disc(62, 86, 7), TIN, 3)
    c.fill(discs((28, 104, 2.6), (105, 104, 2.6)), INK)
    return c


PICTURES = (
    flare,
    rattler,
    long_nine,
    grapeshot,
    chain_shot,
    broadside,
    round_shot,
    hot_shot,
    ricochet,
    swivel_gun,
    bombard,
)
