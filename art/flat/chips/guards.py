"""Things that keep harm off."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import sailboat
from art.flat.chips.grounds import rings, stripes, swell
from art.flat.chips.inks import AQUA, COPPER, IRON, ORANGE, ROSE, STEEL, STONE, TAR, TIN
from art.flat.chips.motifs import discs, drop, mirrored, sea, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, polar, rect, rounded, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix


def oilskin() -> Canvas:
    c = stripes(mix(COBALT, STEEL, 0.5), 105)
    p = Pen(c, 80, 64)
    p.solid(mirrored(blob("M16 -28 Q34 -26 54 16 L38 24 22 -2")), SAFFRON, 4)
    p.solid(blob("M-20 -30 L20 -30 36 46 Q0 54 -36 46"), SAFFRON, 7)
    p.solid(blob("M-20 -28 C-24 -66 24 -66 20 -28 L0 -18"), SAFFRON, 4, 3)
    p.fill(oval(0, -36, 11, 12), TAR)
    p.fill(line("M0 -18 L0 50", 2.2) | mirrored(line("M13 28 L25 26", 3)), INK)
    p.fill(union(line(f"M-7 {y} L7 {y}", 4) for y in (-6, 6, 18)), INK)
    for x, y, degrees in [
        (38, 22, 120),
        (122, 22, -120),
        (14, 52, 20),
        (146, 54, -20),
        (20, 102, 0),
        (140, 102, 0),
    ]:
        drop(c, x, y, 0.95, degrees)
    return c


def bubble() -> Canvas:
    c = swell(mix(VIOLET, COBALT, 0.4))
    for x, y, radius in [(76, 60, 50), (142, 24, 9), (144, 98, 6), (14, 102, 7)]:
        p = Pen(c, x, y, radius / 50)
        p.inked(disc(0, 0, 50), mix(AQUA, CREAM, 0.4), 3)
        p.fill(disc(-2, -2, 43), AQUA)
        p.fill(brush(arc(0, 0, 37, 5, 100), 1, 9, 1), ROSE)
        p.fill(brush(arc(0, 0, 34, 190, 245), 5, 12, 7) | disc(1, -35, 5), CREAM)
    return c


def copper_bottom() -> Canvas:
    c = swell(VERDIGRIS)
    bottom = blob("M10 22 L152 14 C146 76 116 106 80 106 L30 106 Q8 80 10 22")
    c.inked(bottom, COPPER)
    for row, y in enumerate((22, 50, 78)):
        for x in range(-14 - row % 2 * 22, 160, 44):
            plate = rect(x, y, x + 42, y + 27) & bottom
            if not plate.is_empty:
                c.solid(plate, mix(COPPER, SAFFRON, (x + row) % 3 * 0.16), 4, 2)
                c.fill(
                    discs(*((x + dx, y + dy, 2.2) for dx in (7, 21, 35) for dy in (7, 19)))
                    & bottom.buffer(-3),
                    TAR,
                )
    c.solid(line("M8 21 L153 13", 9), CREAM, 3, 3)
    sparkle(c, 128, 82, 17)
    return c


def ballast() -> Canvas:
    c = stripes(ROSE)
    for x, y in [(46, 112), (114, 112), (80, 64)]:
        p = Pen(c, x, y)
        p.inked(hoop(0, -42, 13, 7), TIN, 3)
        p.solid(rounded(blob("M-22 -38 L22 -38 32 0 -32 0"), 3), IRON, 6)
        p.fill(blob("M-4 -29 L4 -29 4 -20 11 -20 0 -8 -11 -20 -4 -20"), CREAM)
    return c


def water_wings() -> Canvas:
    c = rings(COBALT, 80, 96)
    sea(c, 96, AQUA)
    c.inked(line("M56 80 Q80 94 104 80", 13), CREAM, 3)
    lobes = [("M102 70 Q108 36 140 26", 26), ("M104 76 Q124 62 142 56", 22), ("M104 80 Q118 86 132 84", 19)]
    wing = union(line(path, width) for path, width in lobes)
    c.inked(mirrored(line("M104 36 L97 28", 7), 80), CREAM, 2.6)
    c.solid(mirrored(wing, 80), ORANGE, 6)
    c.fill(mirrored(brush("M110 66 Q120 50 140 42", 0.5, 3.5) | brush("M112 76 L136 71", 0.5, 3.5), 80), INK)
    c.fill(mirrored(brush("M104 52 Q114 30 134 23", 2, 6, 2), 80), CREAM)
    return c


def safe_harbour() -> Canvas:
    c = swell(mix(COBALT, VERDIGRIS, 0.4))
    c.fill(oval(80, 62, 60, 46), AQUA)
    wall = (oval(80, 58, 75, 57) - oval(80, 54, 57, 42)) & rect(0, 36, 160, 130)
    c.solid(wall, STONE, 4)
    c.fill(wall & union(line([(80, 56), polar(80, 56, 90, a)], 2) for a in range(0, 190, 20)), INK)
    for x, colour in [(18, VERMILION), (142, VERDIGRIS)]:
        c.solid(rect(x - 9, 20, x + 9, 44, 2), CREAM, 3, 3)
        c.inked(blob(f"M{x - 12} 20 L{x} 7 {x + 12} 20"), colour, 2.6)
        c.fill(rect(x - 3, 26, x + 3, 34), INK)
    sailboat(Pen(c, 79, 68, 0.78))
    return c


PICTURES = (oilskin, bubble, copper_bottom, ballast, water_wings, safe_harbour)
