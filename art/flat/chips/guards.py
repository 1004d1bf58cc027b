"""Things that keep harm off."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import sailboat
from art.flat.chips.grounds import rings, stripes, sunburst, swell
from art.flat.chips.inks import AQUA, COPPER, IRON, ORANGE, ROSE, SAND, STEEL, STONE, TAR, TIN, WOOD
from art.flat.chips.motifs import discs, drop, foam, mirrored, sea, sparkle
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
    sailboat(Pen(c, 76, 76, 0.58, 8))
    shot = Pen(c, 134, 62, 1, 180)
    shot.inked(blob("M-34 -5 L-8 -4 -8 -11 10 0 -8 11 -8 4 -34 5"), VERMILION, 2.5)
    sparkle(c, 124, 62, 13)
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
    """A hull cut open to show its weights, upright while the seas break on it."""
    c = sunburst(ROSE, 80, 70)
    for side in (-1, 1):
        for x, y, degrees in ((68, 40, 25), (62, 18, 10)):
            drop(c, 80 + side * x, y, 1.05, 180 + side * degrees)
    sea(c, 62, COBALT, 3, 32)
    for side in (-1, 1):
        foam(c, *((80 + side * x, y, r) for x, y, r in ((53, 62, 11), (65, 61, 8), (74, 64, 6))))
    c.solid(rect(76, -8, 84, 50), WOOD, 2, 2.5)
    c.inked(blob("M86 5 L114 13 86 22"), SAFFRON, 2.5)
    hull = blob("M28 38 L132 38 C136 92 108 110 80 114 C52 110 24 92 28 38")
    c.solid(hull, VERMILION, 5)
    hold = hull.buffer(-8)
    c.inked(hold, SAND, 2)
    c.fill(hold & union(rect(0, y, 160, y + 2) for y in range(52, 110, 10)), WOOD)
    for x, y, radius in [(50, 82, 9), (110, 82, 9), (60, 95, 8), (100, 95, 8)]:
        c.solid(disc(x, y, radius) & hold, STONE, 3, 2.2)
    c.inked(hoop(80, 57, 10, 5), TIN, 2.5)
    c.solid(rounded(blob("M65 63 L95 63 103 101 57 101"), 3), IRON, 5, 3)
    c.fill(blob("M76 71 L84 71 84 81 91 81 80 94 69 81 76 81"), CREAM)
    c.solid(rect(23, 32, 137, 42, 3), WOOD, 3, 3)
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
