"""Fish, and a whale."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import plank
from art.flat.chips.grounds import brine, spark, spots, stripes, sunburst, swell
from art.flat.chips.inks import (
    AQUA,
    DEEP,
    ICE,
    KELP,
    LILAC,
    MINT,
    ORANGE,
    PLUM,
    ROSE,
    SAND,
    STEEL,
    STONE,
    TIN,
    WINE,
    WOOD,
)
from art.flat.chips.motifs import BOLT, dashes, discs, drop, eye, foam, lines, mirrored, sea, sparkle
from art.flat.chips.pen import Pen, Surface
from art.flat.shapes import blob, brush, disc, line, oval, put, rounded, scale, union, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, Colour, lit


def flying_fish() -> Canvas:
    c = sunburst(ORANGE, 30, 110)
    sea(c, 106)
    dashes(c, "M12 98 Q14 88 22 82", 2, 2.5)
    p = Pen(c, 92, 60, 1.12, -20)
    wing = blob("M18 -4 Q10 -40 -36 -52 Q-34 -42 -42 -38 Q-34 -30 -38 -24 Q-28 -20 -28 -12 L0 0")
    p.solid(put(scale(wing, 0.8, -0.8), 0, 4), LILAC, 3, 2.8)
    p.inked(blob("M-36 0 L-58 -15 Q-52 0 -64 20"), COBALT, 2.8)
    body = blob("M-44 0 C-10 -18 34 -20 50 1 C34 17 -10 16 -44 0")
    p.solid(body, ICE, 4, 2.8)
    p.fill(body & blob("M-50 0 Q0 -2 54 -4 L54 -30 -50 -30"), COBALT)
    p.solid(wing, LILAC, 3, 2.8)
    p.fill(lines(1.7, "M12 -5 L-30 -44", "M10 -5 L-34 -34", "M6 -4 L-30 -22"), VIOLET)
    eye(p, 35, -2, 5.5)
    return c


def _billfish(c: Surface, back: Colour, sail: Colour) -> None:
    """Its body is 90 long about the origin, and ends at x = 40 for a bill."""
    c.inked(blob("M-38 0 Q-48 -20 -62 -26 Q-52 0 -62 26 Q-48 20 -38 0"), sail, 2.8)
    c.solid(blob("M18 -14 Q12 -42 -12 -46 Q-4 -28 -18 -10"), sail, 3, 2.8)
    body = blob("M-46 0 C-14 -24 24 -24 44 -4 L44 3 32 5 40 9 C20 22 -14 18 -46 0")
    c.solid(body, CREAM, 4, 2.8)
    c.fill(body & blob("M-50 1 Q0 6 46 0 L46 -30 -50 -30"), back)
    c.fill(brush("M-24 -7 Q0 -17 20 -13", 1, 3, 1), lit(back))
    c.inked(blob("M14 6 Q6 24 -10 30 Q0 18 2 6"), sail, 2.2)
    eye(c, 28, -4, 4.6)


def swordfish_in(c: Surface) -> None:
    c.inked(blob("M40 -5 L98 -2 40 3"), ICE, 2.6)
    _billfish(c, AQUA, VIOLET)


def sawfish_in(c: Surface) -> None:
    teeth = union(blob(f"M{x} 0 L{x + 3} -13 {x + 8} 0 {x + 3} 11") for x in range(46, 90, 9))
    c.inked(teeth, CREAM, 2.2)
    c.inked(line("M40 -1 L90 -1", 9), TIN, 2.2)
    _billfish(c, WOOD, BRASS)


def swordfish() -> Canvas:
    c = brine()
    swordfish_in(Pen(c, 68, 66, 0.94, -26))
    sparkle(c, 126, 16, 11)
    for x, y in [(84, 106), (104, 94)]:
        drop(c, x, y, 0.75, 30)
    return c


def sawfish() -> Canvas:
    c = stripes(VERMILION, 12)
    for top, bottom, x, degrees in [(-50, -11, 130, 4), (13, 60, 126, 14)]:
        plank(Pen(c, x, 70, 1, degrees + 90), top - 30 * (top < 0), -11, bottom, 11)
    sawfish_in(Pen(c, 65, 58, 0.96, 10))
    c.inked(discs((104, 92, 2.4), (96, 102, 2), (106, 108, 2.6), (150, 48, 2.2), (110, 44, 2)), SAND, 1.6)
    return c


def moray() -> Canvas:
    c = spots(PLUM)
    c.solid(blob("M-10 54 L16 44 52 60 74 92 80 130 -10 130"), STEEL, 6)
    c.inked(oval(36, 94, 24, 21), INK, 1)
    neck = brush("M36 96 C62 96 30 36 90 42", 28, 32, 42)
    c.inked(brush("M36 78 C32 40 48 14 88 20", 4, 12, 4), SAFFRON, 2.6)
    c.inked(blob("M92 44 L134 40 128 76 92 62"), WINE, 2)
    fangs = union(blob(f"M{x} 40 L{x + 4} 57 {x + 8} 40") for x in (112, 122, 132))
    fangs |= union(put(blob("M-4 0 L0 -14 4 0"), x, y, 1, 20) for x, y in [(112, 72), (123, 77)])
    c.inked(fangs, CREAM, 1.6)
    body = neck | blob(
        "M84 21 Q120 18 146 38 Q148 46 138 45 L100 50 Q110 68 134 76 Q136 84 124 84 Q94 78 78 60"
    )
    c.solid(body, KELP, 6)
    c.fill(
        discs(
            (44, 90, 4),
            (52, 76, 3),
            (50, 60, 4),
            (62, 52, 3),
            (62, 38, 4),
            (76, 46, 4),
            (80, 31, 3),
            (90, 58, 3),
        ),
        DEEP,
    )
    eye(c, 110, 33, 6)
    c.fill(line("M101 24 L118 29", 3), INK)
    drop(c, 140, 100, 1.1, 0, LILAC)
    return c


def electric_ray() -> Canvas:
    c = spark()
    for x, y, degrees in [(20, 28, -30), (142, 90, -20), (144, 20, 20), (72, 104, 10)]:
        c.inked(put(BOLT, x, y, 0.62, degrees), SAFFRON, 2.4)
    p = Pen(c, 88, 56, 1, 62)
    p.inked(brush("M0 24 L-7 48 7 54 0 88", 12, 7, 6, 2), SAFFRON, 2.6)
    p.solid(mirrored(put(oval(0, 0, 7, 12), 10, 29, 1, -24)), COBALT, 2, 2.8)
    p.solid(mirrored(blob("M0 -42 Q12 -40 18 -30 Q46 -22 58 10 Q30 6 16 24 Q8 32 0 32")), AQUA, 5)
    p.fill(mirrored(discs((40, -4, 3), (28, -12, 4), (25, 2, 3.4))), COBALT)
    p.inked(put(BOLT, 0, 6, 0.62, -12), SAFFRON, 2)
    for x in (-9, 9):
        eye(p, x, -23, 5.5)
    return c


def stonefish() -> Canvas:
    c = swell(MINT)
    spines = union(
        put(blob("M-7 0 L0 -34 7 0"), x, y, 1, a)
        for x, y, a in [(48, 62, -38), (62, 50, -24), (79, 44, -8), (97, 45, 10)]
    )
    c.inked(spines, LILAC, 2.6)
    c.fill(spines - oval(76, 70, 50, 44), VIOLET)
    c.solid(wedge(40, 82, 32, 140, 220), ROSE, 3, 3)
    body = rounded(blob("M30 84 L44 56 60 52 72 40 94 42 106 36 126 48 140 68 142 96 122 108 48 108"), 5)
    c.solid(body, STONE, 7)
    c.fill(discs((56, 68, 6), (76, 54, 5), (92, 62, 4), (50, 90, 4)), STEEL)
    c.fill(discs((66, 62, 3), (90, 50, 3), (104, 78, 3.5), (44, 78, 2.6)), KELP)
    c.inked(wedge(96, 84, 28, 135, 205), ROSE, 2.4)
    c.fill(lines(1.6, "M92 84 L72 80", "M92 86 L74 94"), WINE)
    c.inked(line("M114 94 Q120 76 140 76", 5), ROSE, 2.2)
    eye(c, 116, 58, 7.5)
    c.inked(disc(116, 58, 7.5) & blob("M100 40 L130 40 130 58 100 52"), STEEL, 1.6)
    c.solid(oval(30, 120, 56, 14) | oval(124, 121, 56, 14), SAND, 3, 3)
    drop(c, 126, 18, 1, 0, VIOLET)
    return c


def flukes() -> Canvas:
    c = brine()
    p = Pen(c, 80, 58, 1, 8)
    tail = mirrored(blob("M0 -16 C14 -38 44 -24 68 -46 C68 -4 34 2 14 10 Q10 36 22 64 L0 64"))
    p.solid(tail, TIN, 6)
    p.fill(mirrored(blob("M6 -10 C20 -26 40 -18 58 -30 C50 -8 28 -4 6 2")), CREAM)
    for x, y in [(26, 66), (42, 78), (118, 84), (136, 72)]:
        drop(c, x, y, 0.8)
    sea(c, 106, AQUA)
    foam(c, (42, 106, 9), (56, 102, 11), (74, 106, 11), (92, 103, 11), (106, 108, 9))
    return c


PICTURES = (flying_fish, swordfish, sawfish, moray, electric_ray, stonefish, flukes)
