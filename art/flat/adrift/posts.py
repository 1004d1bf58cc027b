"""Piles, marks and lamps. None is a bell buoy or a round float, since viruses have those shapes."""

from art.flat.adrift.easel import FLAME, HEMP, SLATE, TARRED, TIMBER, WEED, Easel
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, rect, sine, union
from art.palette import CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix, shade


def pile(e: Easel, height: float, wood: Colour, cap: Colour) -> None:
    post = rect(-9, -height, 9, 10, 2)
    e.form(post, wood, 5)
    e.paint(brush(f"M-3 {16 - height} L-2 {-0.3 * height}", 0.3, 1.8, 0.3), shade(wood))
    e.paint(post & blob([*sine(-10, 10, -11, 2.5, 8), (10, 10), (-10, 10)]), shade(WEED))
    e.paint(post & rect(-10, -height, 10, 5 - height), cap)
    e.form(oval(0, -height, 9, 3.6), lit(cap), 0.5)


def piles(e: Easel) -> None:
    pile(e.at(-32, 0, 1, -5), 62, TIMBER, SLATE)
    pile(e.at(-12, 0, 1, 1), 88, TIMBER, VERMILION)
    pile(e.at(40, 0, 0.9, 7), 56, TIMBER, SLATE)
    e.form(line("M-4 -44 Q18 -8 42 -34", 3), HEMP, 1)
    for y in (-46, -41, -36):
        e.form(line(f"M-44 {y} Q-24 {y + 5} -3 {y}", 3.2), HEMP, 1)
    e.form(line("M36 -35 L52 -33", 3.2), HEMP, 1)


def dolphin(e: Easel) -> None:
    """A mooring platform on raked piles."""
    e.form(line("M-26 -12 L22 -44", 3.5) | line("M26 -12 L-22 -44", 3.5), TARRED, 1)
    for x, lean in [(-32, 8), (32, -8)]:
        pile(e.at(x, 0, 0.8, lean), 66, TIMBER, TARRED)
    e.form(rect(-24, -76, -12, -56) | oval(-18, -76, 10, 4.5), SLATE)
    e.form(line("M24 -58 L24 -100", 2.5), SLATE, 1)
    e.form(blob("M24 -104 L36 -92 24 -80 12 -92"), VERMILION, 2)
    e.form(rect(-40, -60, 40, -49, 2), TIMBER)
    e.paint(line("M-12 -68 Q-2 -64 -2 -40", 2.2), HEMP)
    e.form(hoop(-2, -30, 11, 5), SLATE, 2)


def perch(e: Easel) -> None:
    """A cardinal mark, knocked askew."""
    e = e.at(-12, 0, 1, 15)
    e.form(line("M0 -50 L0 -96", 3), SLATE, 1)
    for y in (-72, -90):
        e.form(blob(f"M-11 {y} L11 {y} 0 {y - 16}"), HEMP)
    spar = blob("M-12 10 L-6 -62 6 -62 12 10")
    e.form(spar, CREAM, 4)
    e.paint(spar & union(rect(-14, y, 14, y + 14) for y in (-62, -34)), VERMILION)
    e.paint(spar & rect(3, -62, 14, 10), INK, 0.18)
    e.form(brush("M-6 -40 Q10 -46 12 -30 Q14 -20 20 -14", 3, 6, 1), WEED, 1.5)


def lanterns(e: Easel) -> None:
    for x, size, lean, paper in [(-36, 0.72, -5, FLAME), (38, 0.6, 6, FLAME), (2, 1.1, 2, lit(VERMILION))]:
        lantern = e.at(x, 0, size, lean)
        lantern.halo(0, -24, 33)
        lantern.form(blob("M-17 -45 L17 -45 14 -5 -14 -5"), TARRED, 1)
        lantern.shine(blob("M-15 -43 L15 -43 12 -7 -12 -7"), mix(paper, SAFFRON, 0.4))
        lantern.shine(oval(-2, -19, 8, 11), CREAM, 0.8)
        lantern.paint(line("M8 -44 L6.5 -6", 1.4) | rect(-15, -38, 15, -36.8), TARRED)
        lantern.form(rect(-20, -7, 20, 4, 2), TIMBER, 2)


def lamp(e: Easel) -> None:
    e.halo(20, -64, 32)
    e.form(line("M-14 -90 L22 -90", 3) | line(arc(4, -74, 15, 180, 270), 2), SLATE, 1)
    pile(e.at(-34, 0, 0.85, -7), 44, TIMBER, TIMBER)
    pile(e.at(-16, 0, 0.9, 0), 110, TIMBER, CREAM)
    e.shine(brush("M-9 -88 L-9 -30", 0.3, 3, 0.3), opacity=0.7)
    e.form(blob("M20 -88 L33 -75 29 -50 11 -50 7 -75"), SLATE, 1)
    e.shine(blob("M10 -74 L30 -74 27 -53 13 -53"))
    e.shine(oval(20, -62, 4, 7), CREAM, 0.9)


def pylon(e: Easel) -> None:
    e = e.at(8, 0, 1, -12)
    legs = line("M-22 10 L-3 -76 3 -76 22 10", 3.6)
    braces = line("M-20 2 L16 -18 -12 -36 8 -52 -6 -64", 2.2) | line("M20 2 L-16 -18 12 -36 -8 -52", 2.2)
    e.form(legs | braces | line("M0 -76 L0 -86", 3), CREAM, 1)
    e.form(disc(0, -88, 5), VERMILION, 2)
    for radius, opacity in [(13, 0.8), (21, 0.45)]:
        waves = union(line(arc(0, -88, radius, a - 30, a + 30), 2.6) for a in (0, 180))
        e.shine(waves, lit(VERDIGRIS), opacity)


def telegraph_pole(e: Easel) -> None:
    e.paint(line("M-16 -92 Q-24 -30 -52 2", 1.6) | line("M38 -62 Q36 -20 52 2", 1.6), CREAM)
    e = e.at(-6, 0, 1, 11)
    e.form(rect(-4.5, -102, 4.5, 8, 2), HEMP)
    for y in (-86, -66):
        e.form(union(rect(x - 3, y - 10, x + 3, y, 2.5) for x in (-27, -15, 15, 27)), lit(VERDIGRIS), 1.5)
        e.form(rect(-33, y - 2, 33, y + 3, 1), HEMP, 1.5)
