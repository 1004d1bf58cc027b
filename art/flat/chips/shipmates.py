"""Busts of Purl, Azimuth, Flotsam, and Tack and Gybe, for the chips that call them."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, fish, rope
from art.flat.chips.grounds import ally
from art.flat.chips.inks import COPPER, ICE, KELP, MINT, NIGHT, ORANGE, ROSE, SAND, SKY, STONE, TAR, TIN, WOOD
from art.flat.chips.motifs import discs, eye, foam, lines, mirrored, sparkle
from art.flat.chips.pen import Pen, Surface
from art.flat.shapes import blob, brush, disc, hoop, line, oval, polar, put, rect, rounded, scale, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix


def call_purl() -> Canvas:
    c = ally()
    fur = mix(BRASS, TAR, 0.3)
    bag = blob("M112 44 C104 96 150 112 156 44")
    mesh = union(put(rect(-90, y, 90, y + 1.4), 134, 60, 1, a) for y in range(-48, 49, 10) for a in (45, -45))
    c.fill(bag, NIGHT)
    fish(Pen(c, 134, 62, 0.42, 70), ORANGE, VERMILION)
    c.fill(mesh & bag | bag.boundary.buffer(1.2), CREAM)
    c.inked(line("M108 108 L114 46", 5) | oval(134, 42, 23, 9).boundary.buffer(2.2), SAFFRON, 2.4)
    jersey = blob("M18 128 Q20 88 44 86 L84 86 Q106 88 108 128")
    c.solid(jersey, mix(COBALT, SKY, 0.25), 6)
    c.fill(jersey & line([(x, 108 if x % 16 else 115) for x in range(8, 120, 8)], 2.6), CREAM)
    c.solid(line("M40 88 Q64 98 88 88", 11), COBALT, 3, 2.6)
    c.solid(disc(110, 102, 9), fur, 3, 2.6)
    c.solid(discs((29, 52, 8), (99, 52, 7)), fur, 2, 2.8)
    head = oval(64, 56, 35, 31)
    c.solid(head, fur, 4)
    c.fill(head & oval(68, 64, 29, 27), SAND)
    c.solid(brush("M58 22 L38 12", 5, 11, 2) | brush("M60 22 L72 6", 5, 11, 2), SAFFRON, 2, 2.6)
    scarf = head.buffer(1.5) & blob("M20 52 Q62 28 108 46 L108 0 20 0")
    c.solid(scarf, SAFFRON, 3, 2.6)
    c.fill(scarf & line("M20 46 Q62 22 108 40", 2.6), VERMILION)
    c.fill(oval(54, 55, 4.4, 5.6) | oval(83, 55, 4.2, 5.6), INK)
    c.fill(discs((53, 53, 1.7), (82, 53, 1.7)), CREAM)
    c.fill(oval(47, 66, 5, 3), ROSE)
    c.inked(discs((63, 71, 8), (77, 71, 8)), CREAM, 1.5)
    c.inked(rounded(blob("M63 61 L77 61 70 70"), 2), NIGHT, 1.5)
    c.fill(mirrored(lines(1.4, "M58 71 L38 72", "M58 75 L41 81"), 70), INK)
    return c


def call_azimuth() -> Canvas:
    c = ally()
    c.fill(line("M118 22 L146 44 126 72", 2), CREAM)
    for x, y in [(118, 22), (146, 44), (126, 72)]:
        sparkle(c, x, y, 11, lit(SAFFRON))
    c.solid(blob("M8 128 C2 70 30 56 60 70 Q104 84 110 128"), VIOLET, 7)
    c.fill(disc(26, 104, 7) - disc(30, 102, 6), CREAM)
    c.inked(put(oval(0, 0, 50, 43).boundary.buffer(2), 62, 56, 1, -30), BRASS, 2.2)
    ball(c, 16, 68, 6, VERDIGRIS)
    c.solid(blob("M54 24 L58 12 64 14 70 4 76 14 82 12 86 24"), SAFFRON, 2, 2.6)
    c.fill(disc(70, 14, 2.6), VERMILION)
    c.inked(line("M70 94 L70 104", 2) | blob("M64 106 Q70 98 76 106 L70 117"), TIN, 2.2)
    c.solid(disc(70, 57, 38), SAFFRON, 4)
    c.fill(union(line([polar(70, 57, 31, a), polar(70, 57, 35, a)], 1.6) for a in range(0, 360, 15)), TAR)
    c.inked(disc(70, 57, 27), mix(SKY, ICE, 0.4), 2)
    for x in (60, 84):
        eye(c, x, 54, 6)
        c.fill(disc(x, 54, 7) & rect(0, 0, 160, 52), SKY)
        c.fill(hoop(x, 54, 10, 7.8), BRASS)
        c.fill(line(f"M{x - 6} 52 L{x + 6} 52", 1.8), INK)
    c.fill(line("M67 78 Q72 80 77 78", 1.8), INK)
    whiskers = brush("M67 40 Q58 35 49 42", 5, 5, 1) | brush("M71 70 Q62 76 53 70", 5, 6, 1)
    c.inked(mirrored(whiskers, 72), CREAM, 1.5)
    c.inked(blob("M72 54 L80 68 70 68"), SAFFRON, 1.5)
    return c


def call_flotsam() -> Canvas:
    c = ally()
    bleached = mix(STONE, WOOD, 0.4)
    for degrees, reach, colour in [(-158, 62, VERMILION), (-134, 74, VERDIGRIS), (-114, 78, SAFFRON)]:
        board = blob(f"M0 -7 L{reach} -7 {reach - 6} -2 {reach + 2} 2 {reach - 4} 7 0 7")
        c.solid(put(board, 66, 80, 1, degrees), colour, 3, 2.8)
    c.solid(blob("M30 128 L36 90 112 88 122 128"), BRASS, 6)
    c.solid(line("M112 100 L138 84", 10), bleached, 3, 2.8)
    c.solid(oval(142, 76, 10, 12) | line("M136 78 L129 70", 7), SAFFRON, 3, 2.8)
    c.inked(disc(90, 106, 9), VERMILION, 2.6)
    rope(c, "M38 106 Q76 126 118 110", 6, SAND)
    ball(c, 30, 96, 15, mix(VERDIGRIS, MINT, 0.4))
    c.fill(lines(1.6, "M18 88 L40 106", "M20 106 L40 86", "M28 82 L45 96", "M16 96 L30 111"), CREAM)
    c.solid(rect(72, 16, 88, 38, 5) | rect(77, 5, 83, 20), VERDIGRIS, 3, 2.6)
    c.fill(rect(72, 22, 88, 29), CREAM)
    c.solid(blob("M48 38 L58 30 66 36 92 34 100 27 112 36 114 84 100 92 60 92 48 84"), bleached, 6)
    c.inked(union(brush(f"M54 38 Q{x} 44 {x} {y}", 6, 8, 2) for x, y in [(40, 62), (49, 70)]), KELP, 2.2)
    for x, y, radius, glass in [(72, 58, 13, VERDIGRIS), (100, 56, 10, COBALT)]:
        c.inked(disc(x, y, radius), glass, 2)
        eye(c, x, y, radius * 0.62)
    c.fill(lines(4, "M62 41 L82 41", "M93 41 L108 43"), TAR)
    c.fill(line("M70 78 Q88 86 104 75", 3), INK)
    c.inked(rect(86, 82, 91, 86), CREAM, 1.3)
    return c


def _puppet(c: Surface, coat: Colour, collar: Colour, way: int) -> None:
    """A head about the origin, with its shoulders and a flag held out to one side."""
    c.inked(line(f"M{24 * way} 46 L{36 * way} -26", 3.5), BRASS, 2.2)
    flag = scale(blob("M36 -26 L56 -20 52 4 32 -2"), way, 1)
    c.inked(flag, SAFFRON, 2.2)
    c.fill(flag & scale(blob("M30 -30 L60 -22 30 0"), way, 1), coat)
    c.solid(blob("M-24 64 Q-26 24 0 24 Q26 24 24 64"), coat, 5, 3)
    c.solid(oval(0, 26, 19, 9), collar, 2, 2.4)
    c.fill(discs((0, 42, 2.4), (0, 50, 2.4)), SAFFRON)
    c.inked(disc(25 * way, 40, 6), SAND, 2.4)
    c.solid(oval(0, 0, 22, 23), SAND, 4, 3)
    c.fill(mirrored(oval(14, 8, 4, 2.8)), ROSE)
    for x in (-8, 8):
        eye(c, x, -2, 5.2)
    c.inked(disc(1, 6, 3), COPPER, 1.4)


def call_tack() -> Canvas:
    c = ally()
    gybe, tack = Pen(c, 105, 64, 1, -5), Pen(c, 55, 66, 1, 5)
    _puppet(gybe, VERDIGRIS, VERMILION, 1)
    gybe.inked(mirrored(disc(8, -2, 5.2)) & rect(-20, -10, 20, -3.5), SAND, 1.4)
    gybe.fill(line("M-5 15 Q1 12 7 15", 2.2), INK)
    foam(gybe, (4, -50, 8), (15, -53, 6))
    funnel = blob("M-16 -17 L-14 -46 14 -46 16 -17")
    gybe.solid(funnel, VERDIGRIS, 4, 2.8)
    for top, bottom, colour in [(-46, -36, NIGHT), (-36, -32, CREAM), (-22, -17, SAFFRON)]:
        gybe.fill(funnel & rect(-20, top, 20, bottom), colour)
    _puppet(tack, VERMILION, VERDIGRIS, -1)
    tack.fill(blob("M-7 12 L9 12 Q1 24 -7 12"), INK)
    tack.inked(blob("M-18 -16 L-14 -9 -9 -14 -3 -10 2 -14 9 -10 18 -16"), ORANGE, 1.4)
    tack.solid(blob("M-16 -26 L0 -52 16 -26"), CREAM, 3, 2.6)
    hat = blob("M-32 -36 L0 -28 32 -36 20 -16 -20 -16")
    tack.inked(hat, CREAM, 2.6)
    tack.fill(hat & rect(-40, -22, 40, -16), VERMILION)
    return c


PICTURES = (call_purl, call_azimuth, call_flotsam, call_tack)
