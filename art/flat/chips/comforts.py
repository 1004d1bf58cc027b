"""Things that mend, clean and buy time."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import rope
from art.flat.chips.grounds import plain, rings, spots, stripes, sunburst
from art.flat.chips.inks import (
    AQUA,
    COPPER,
    ICE,
    IRON,
    KELP,
    MINT,
    NIGHT,
    ROSE,
    SAND,
    STEEL,
    STONE,
    TAR,
    TIN,
    WOOD,
)
from art.flat.chips.motifs import DROP, discs, fire, foam, lines, mirrored, sparkle, steam
from art.flat.chips.pen import Pen
from art.flat.effects import plaster
from art.flat.shapes import blob, brush, disc, hoop, line, oval, put, rect, sine, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, WHITE, lit, mix


def patch() -> Canvas:
    c = sunburst(mix(CREAM, VERDIGRIS, 0.3))
    plaster(c, 68, 60, 0.94)
    c.fill(line("M143 24 C160 60 150 112 104 92", 4), VERMILION)
    c.inked(brush("M124 92 L142 18", 1, 6, 10), CREAM, 3)
    c.fill(line("M141 22 L139 30", 3), INK)
    return c


def galley() -> Canvas:
    c = spots(mix(VERDIGRIS, INK, 0.15))
    c.solid(rect(30, 86, 130, 128, 3), IRON)
    c.fill(rect(54, 96, 106, 124, 5), INK)
    fire(c, 70, 120, 0.2)
    fire(c, 90, 120, 0.2)
    c.inked(rect(22, 82, 138, 89, 3), TIN, 3)
    c.inked(line("M98 44 L124 12", 6), WOOD, 3)
    c.inked(mirrored(hoop(120, 56, 10, 5), 80), TIN, 2.6)
    c.solid(rect(42, 30, 118, 80, 14) & rect(0, 44, 160, 90), COPPER, 7)
    c.solid(discs((56, 42, 8), (72, 40, 9), (90, 42, 8), (104, 43, 6)), SAFFRON, 2, 2.5)
    c.inked(rect(38, 43, 122, 50, 3), lit(COPPER), 2.6)
    for x in (56, 82):
        steam(c, x, 27, 0.85)
    return c


def cocoa() -> Canvas:
    c = spots(mix(VERMILION, BRASS, 0.3))
    c.inked(rect(96, 56, 136, 98, 17) - rect(100, 65, 127, 89, 10), CREAM, 3)
    mug = rect(34, 30, 108, 112, 13) & rect(0, 48, 160, 120)
    c.solid(mug, CREAM, 9)
    c.fill(mug & line(sine(30, 112, 84, 3, 26), 9), COBALT)
    c.inked(oval(71, 48, 38, 12), COBALT, 3)
    c.inked(oval(71, 49, 31, 7), mix(TAR, VERMILION, 0.2), 1.6)
    for x, y in [(52, 34), (72, 40), (92, 34)]:
        steam(c, x, y)
    return c


def fresh_water() -> Canvas:
    c = rings(MINT, 110, 90)
    cask = blob("M-10 2 Q20 2 44 14 Q54 60 44 106 Q20 118 -10 118")
    c.solid(cask, BRASS, 7)
    c.fill(lines(2, "M-8 32 L46 38", "M-8 60 L48 60", "M-8 88 L46 82"), TAR)
    c.inked(cask.buffer(1.5) & line("M24 0 Q36 60 24 120", 8), IRON, 2.5)
    c.solid(lines(7, "M84 30 L84 14", "M71 12 L97 12"), VERMILION, 3, 3)
    c.solid(
        line("M54 36 L94 36 Q110 36 110 48", 15) | disc(84, 35, 12) | rect(47, 23, 56, 49, 3), SAFFRON, 4, 3
    )
    c.solid(put(DROP, 110, 89, 2.8), mix(COBALT, AQUA, 0.6), 6)
    c.fill(brush("M103 88 Q97 98 104 105", 2, 5, 2), CREAM)
    return c


def dry_dock() -> Canvas:
    c = stripes(SAND, 90)
    c.inked(mirrored(lines(7, "M16 108 L44 62", "M60 108 L60 80"), 80), WOOD, 3)
    c.solid(rect(-8, 106, 168, 128), STONE, 3, 3)
    c.solid(rect(44, 14, 84, 40, 3), CREAM, 4, 3)
    c.fill(discs((55, 25, 4), (72, 25, 4)), COBALT)
    body = blob("M16 34 Q80 42 150 24 Q140 76 110 80 L44 80 Q18 70 16 34")
    c.solid(body, COBALT, 5)
    c.inked(body & rect(0, 60, 160, 90), VERMILION, 2)
    p = Pen(c, 98, 53, 1, -10)
    p.inked(rect(-15, -9, 15, 9, 2), SAND, 2.5)
    p.fill(mirrored(discs((10, -4, 1.8), (10, 4, 1.8))), INK)
    return c


def holystone() -> Canvas:
    c = plain(mix(TAR, VIOLET, 0.4))
    p = Pen(c, 80, 60, 1, -14)
    stains = discs((66, -34, 15), (84, -22, 10), (78, 44, 13), (-46, -58, 12), (10, 62, 11), (30, -52, 6))
    p.inked(stains.buffer(4).buffer(-4), mix(KELP, INK, 0.25), 2)
    clean = brush("M-120 6 L30 10", 100, 84, 64)
    p.inked(clean, SAND, 2.5)
    seams = union(rect(-110, y, 110, y + 2.2) for y in range(-84, 90, 22))
    p.fill(seams - clean, INK)
    p.fill(seams & clean, BRASS)
    foam(p, (52, 4, 12), (62, 20, 13), (46, 32, 12), (26, 36, 9), (8, 35, 7), (-8, 34, 5))
    p.solid(rect(-30, 0, 46, 30, 6), STONE, 6, 3)
    p.fill(discs((-18, 20, 1.8), (0, 23, 2), (18, 21, 1.6), (34, 18, 2)), STEEL)
    p.solid(brush("M-54 -62 L-12 -24", 34, 26), CREAM, 4, 3)
    cuff = union(put(rect(x, -20, x + 6, 20), -33, -43, 1, 42) for x in (-26, -14, -2))
    p.fill(brush("M-54 -62 L-12 -24", 34, 26) & cuff, COBALT)
    fingers = lines(
        10, "M-16 -16 Q-22 -4 -18 6", *(f"M{x - 6} -16 Q{x + 4} -8 {x + 2} 9" for x in (2, 14, 26))
    )
    p.solid(fingers | put(oval(0, 0, 24, 15), 1, -16, 1, 12), ROSE, 3, 3)
    p.fill(lines(2, "M7 -8 Q11 -2 10 8", "M19 -8 Q23 -2 22 8"), INK)
    for x, y, radius in [(142, 42, 7), (130, 24, 4.5), (148, 86, 5)]:
        c.inked(disc(x, y, radius), ICE, 2)
    for x, y, radius in [(22, 78, 17), (46, 102, 10)]:
        sparkle(c, x, y, radius, WHITE)
    return c


def eight_bells() -> Canvas:
    c = rings(NIGHT, 52, 56)
    p = Pen(c, 54, 54, 1, 12)
    rope(p, "M0 36 Q0 50 10 58", 5)
    p.inked(disc(0, 35, 8) | hoop(0, -37, 10, 4), BRASS, 3)
    p.solid(blob("M-38 28 C-18 10 -32 -32 0 -32 C32 -32 18 10 38 28"), SAFFRON, 8)
    p.inked(rect(-40, 23, 40, 31, 4), lit(SAFFRON), 2.6)
    p = Pen(c, 126, 70)
    glass = mirrored(blob("M0 -32 L19 -32 Q20 -10 3 0 Q20 10 19 32 L0 32"))
    p.inked(glass, ICE, 3)
    p.fill(glass & (rect(-20, -16, 20, 0) | blob("M0 12 L24 32 -24 32") | rect(-1.2, 0, 1.2, 20)), VERMILION)
    p.inked(rect(-24, -39, 24, -32, 3) | rect(-24, 32, 24, 39, 3), BRASS, 3)
    return c


PICTURES = (patch, galley, cocoa, fresh_water, dry_dock, holystone, eight_bells)
