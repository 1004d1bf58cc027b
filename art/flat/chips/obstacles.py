"""Traps, and things that stand on the raft or change it."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import barrel, chain, grapnel, mine, plank, rope, sailboat
from art.flat.chips.grounds import ember, rings, spots, stripes, sunburst, swell
from art.flat.chips.inks import AQUA, IRON, LILAC, NIGHT, SAND, SKY, STEEL, STONE, TAR, WOOD
from art.flat.chips.motifs import arrow, discs, drop, fire, foam, lines, sea, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, disc, line, oval, put, rect, rounded, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade


def cargo() -> Canvas:
    """A crate on its way down from the crane."""
    ground = sunburst(mix(COBALT, VERDIGRIS, 0.45), 80, 10)
    plank(ground, -8, 108, 168, 128, SAND)
    ground.fill(oval(82, 114, 46, 3.5), BRASS)
    c = Pen(ground, 10, 28, 0.8, -7)
    c.inked(blob("M104 36 L130 16 130 86 104 108"), shade(BRASS))
    c.fill(line("M106 104 L128 20", 3), INK)
    c.inked(blob("M30 36 L56 16 130 16 104 36"), lit(WOOD), 3)
    c.fill(line("M55 36 L81 16", 2) | line("M80 36 L106 16", 2), BRASS)
    c.inked(rect(30, 36, 104, 108), WOOD)
    inside = rect(43, 49, 91, 95)
    c.inked(inside, BRASS, 2.5)
    c.fill(inside & union(rect(x, 0, x + 2, 120) for x in (54, 66, 78)), mix(BRASS, INK, 0.5))
    c.inked(inside & line("M43 95 L91 49", 13), lit(WOOD), 2.5)
    c.fill(union(disc(x, y, 2.4) for x in (36, 98) for y in (42, 102)), INK)
    for sling in ("M80 -8 L34 38", "M80 -8 L127 20", "M80 -8 L102 38"):
        rope(c, sling, 4.5)
    c.inked(line("M80 -24 L80 -16 C68 -12 72 -2 80 -2 Q88 -2 89 -10", 5), STONE, 2.5)
    c.solid(rect(68, -44, 92, -20, 7), VERMILION, 3, 2.5)
    ground.inked(
        lines(3.5, "M126 22 Q134 14 139 24 Q146 14 154 20", "M8 24 Q14 18 18 26 Q24 18 30 22"), CREAM, 2
    )
    return ground


def claim() -> Canvas:
    c = swell(mix(CREAM, VERMILION, 0.36))
    c.inked(rect(16, 104, 144, 113, 2), shade(VERMILION))
    c.inked(blob("M34 80 L126 80 144 104 16 104"), CREAM, 3)
    c.fill(line("M30 88 L130 88", 1.6) | line("M24 96 L136 96", 1.6) | oval(62, 94, 11, 4), BRASS)
    flag = blob("M60 18 C84 6 104 30 140 18 L124 42 142 64 C106 76 86 50 62 62")
    c.solid(flag, VERMILION, 6)
    c.fill(line("M80 29 L93 41 82 50", 7) | line("M98 32 L110 44 100 54", 7), CREAM)
    c.solid(line("M56 16 L60 92", 7) | disc(56, 13, 7), SAFFRON, 3, 3)
    return c


def lobster_pot() -> Canvas:
    c = swell(COBALT)
    dome = blob("M16 102 C12 14 124 14 120 102")
    c.inked(dome, TAR)
    ribs = union(oval(68, 102, across, 66).boundary.buffer(2.2) for across in (14, 35))
    weave = lines(4.4, "M0 58 L140 58", "M0 80 L140 80")
    c.inked((ribs | weave) & dome | dome.boundary.buffer(3), SAND, 1.8)
    plank(c, 10, 100, 126, 112)
    c.solid(brush("M92 80 Q116 76 120 56", 11, 13), VERMILION, 3, 3)
    claw = oval(0, 0, 20, 27) - blob("M0 2 L-10 -32 14 -32")
    c.solid(put(claw, 126, 38, 1, 18), VERMILION, 5, 3)
    sparkle(c, 92, 16, 11)
    return c


def false_colours() -> Canvas:
    c = spots(SAFFRON)
    cloth = blob("M26 20 C60 8 100 30 144 18 L144 96 C100 108 60 86 26 98")
    c.inked(cloth, NIGHT)
    c.fill(lines(7, "M104 60 L134 90", "M134 60 L104 90") & cloth, VERMILION)
    cover = cloth & blob("M0 0 L140 0 124 24 74 100 0 120")
    c.inked(cover, CREAM, 2.5)
    c.fill(cover & lines(15, "M20 40 C60 26 100 48 144 38", "M20 78 C60 64 100 86 144 76"), COBALT)
    c.solid(blob("M126 22 Q110 70 76 96 Q80 70 62 44 Q98 46 126 22"), LILAC, 5, 3)
    c.solid(line("M21 14 L21 126", 7) | disc(21, 12, 7), BRASS, 3, 3)
    return c


def sea_mine() -> Canvas:
    c = rings(AQUA, 80, 56)
    chain(Pen(c, 80, 98, 1, 90), 0, 3)
    mine(c, 80, 56, 36)
    return c


def breakwater() -> Canvas:
    c = sunburst(SKY, 120, 50)
    surge = blob("M170 120 L170 84 C130 92 116 70 128 34 L96 30 80 120")
    c.solid(surge, COBALT, 5)
    c.fill(brush("M104 48 C100 80 116 100 156 100", 6, 5, 1), AQUA)
    foam(c, (98, 34, 13), (110, 20, 14), (128, 19, 12), (138, 32, 9), (120, 34, 13))
    for x, y, degrees in [(150, 52, 150), (150, 10, 230)]:
        drop(c, x, y, 0.8, degrees)
    for left, y in [(8, 80), (20, 52), (32, 24)]:
        c.solid(rounded(blob([(left + 8, y), (92, y), (94, y + 26), (left, y + 26)]), 3), STONE, 6)
        c.fill(line(f"M{left + 30} {y} L{left + 35} {y + 8} {left + 30} {y + 14}", 2.2), INK)
        c.fill(discs((left + 15, y + 15, 2), (80, y + 11, 2.4)), STEEL)
    c.solid(rect(54, 10, 66, 22) | oval(60, 10, 11, 5), VERMILION, 2.5, 2.6)
    sea(c, 108, COBALT)
    return c


def powder_barrel() -> Canvas:
    c = stripes(STEEL, -45)
    barrel(Pen(c, 80, 60, 1.36), VERMILION, IRON)
    c.inked(rounded(blob("M80 30 L110 84 50 84"), 3), CREAM, 3)
    c.fill(brush("M80 50 L80 66", 8, 5) | disc(80, 76, 3.8), INK)
    return c


def fire_ship() -> Canvas:
    c = ember()
    fire(c, 54, 92, 0.7, -14)
    fire(c, 118, 90, 0.42, -6)
    sailboat(Pen(c, 86, 88, 1.15), TAR)
    fire(c, 60, 86, 0.27, -14)
    sea(c, 110, NIGHT)
    return c


def gangplank() -> Canvas:
    c = sunburst(SKY, 80, 40)
    sea(c, 98)
    for outline, left, top, colour in [
        ("M-10 70 L46 70 Q44 104 28 128 L-10 128", -10, 66, VERMILION),
        ("M170 56 L114 56 Q116 100 134 128 L170 128", 110, 52, VERDIGRIS),
    ]:
        c.solid(blob(outline), colour, 6)
        c.inked(rect(left, top, left + 60, top + 8, 2), CREAM, 3)
        c.inked(disc(16 if left < 0 else 144, top + 28, 7), SAFFRON, 3)
    p = Pen(c, 80, 49, 1, -9)
    plank(p, -60, -7, 60, 7)
    p.inked(arrow("M-34 -26 L22 -26", 8), CREAM, 2.8)
    return c


def prize_crew() -> Canvas:
    c = sunburst(VIOLET, 80, 30)
    c.solid(line("M68 10 L68 110", 6) | disc(68, 9, 6), SAFFRON, 3, 3)
    c.solid(blob("M73 12 C92 4 108 22 134 12 L122 30 134 48 C108 56 92 38 73 46"), VERMILION, 4, 3)
    c.fill(star(96, 29, [12] * 5, 5), CREAM)
    plank(c, -8, 78, 168, 96, BRASS)
    for x, degrees in [(28, 12), (126, -12)]:
        p = Pen(c, x, 104, 0.98, degrees)
        rope(p, "M0 4 L0 30", 5)
        grapnel(p)
    return c


PICTURES = (
    cargo,
    claim,
    lobster_pot,
    false_colours,
    sea_mine,
    breakwater,
    powder_barrel,
    fire_ship,
    gangplank,
    prize_crew,
)
