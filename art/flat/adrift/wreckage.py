"""What is left above water of sunken things."""

from art.flat.adrift.easel import HEMP, SLATE, TARRED, TIMBER, WEED, Easel
from art.flat.shapes import blob, brush, disc, hoop, line, oval, put, rect, turn, union, wedge
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade

RUST = mix(VERMILION, BRASS, 0.5)


def yard(e: Easel) -> None:
    e = e.at(6, 0, 1, -13)
    e.paint(line("M-44 16 L-32 -74 0 -98 36 -80 40 18", 1.3), HEMP)
    e.form(blob("M-5 10 L-4 -104 0 -98 4 -106 5 10"), TIMBER)
    rag = blob("M-30 -74 L34 -78 Q44 -58 50 -44 L34 -50 34 -32 20 -48 10 -28 2 -46 -14 -36 -16 -48 -26 -42")
    e.form(rag, CREAM, 4)
    e.paint(rag & union(line(f"M{x} -78 Q{x + 2} -56 {x + 10} -30", 8) for x in (-20, 0, 20)), VERMILION)
    e.form(line("M-35 -74 L38 -79", 4.5), TIMBER, 2)


def bow(e: Easel) -> None:
    e = e.at(-10, 0, 1, -36)
    e.paint(line("M88 -30 Q60 -20 52 40", 1.3), HEMP)
    e.form(line("M36 -18 L88 -31", 4), TIMBER, 2)
    e.form(union(line(f"M{x} -16 L{x} -28", 2.4) for x in range(-20, 40, 11)), TIMBER, 1)
    e.form(line("M-28 -26 L38 -29", 2.6), TIMBER, 1)
    hull = blob("M-44 -16 L30 -18 58 -24 Q58 24 20 44 L-44 30")
    e.form(hull, mix(TARRED, TIMBER, 0.5), 4)
    e.paint(hull & union(line(f"M-44 {y} Q30 {y + 2} 62 {y - 8}", 1.2) for y in (2, 10)), INK, 0.45)
    e.paint(hull & line("M-44 -9 Q30 -8 62 -17", 6), HEMP)
    e.paint(hull & blob("M-44 20 Q30 20 62 10 L62 50 -44 50"), VERDIGRIS)


def wheel(e: Easel) -> None:
    e = e.at(0, -20, 1, 12)
    spoke = line("M0 0 L0 -42", 4.5) | brush("M0 -42 L0 -53", 4, 8, 6)
    e.form(union(turn(spoke, 45 * i) for i in range(8)), TIMBER, 2)
    e.form(hoop(0, 0, 39, 29), TIMBER)
    e.paint(union(turn(disc(0, -34, 1.8), 45 * i) for i in range(8)), SAFFRON)
    e.form(disc(0, 0, 9), SAFFRON)
    e.form(brush("M-22 -32 Q-34 -20 -26 -4 Q-22 6 -28 14", 5, 7, 1), WEED, 2)


def top(e: Easel) -> None:
    """A crow's nest, with the shrouds still on it."""
    e = e.at(-12, 0, 1, 17)
    shrouds = [line(f"M{x / 4} -48 L{x} 14", 1.4) for x in (-32, -17, 17, 32)]
    ratlines = [line(f"M{-w} {y} L{w} {y}", 1.2) for y, w in [(-34, 13), (-22, 18), (-10, 22), (2, 27)]]
    e.paint(union([*shrouds, *ratlines]), HEMP)
    e.form(blob("M-5 10 L-3 -100 3 -100 5 10") | disc(0, -102, 5), TIMBER)
    nest = blob("M-19 -70 L19 -70 14 -48 -14 -48")
    e.form(nest, TIMBER, 5)
    e.paint(nest & union(line(f"M{x} -70 L{0.75 * x} -48", 1.2) for x in (-10, 0, 10)), TARRED)
    e.form(rect(-21, -73, 21, -68, 2), CREAM, 1.5)


def oars(e: Easel) -> None:
    """A capsized boat, with an oar stepped for a distress signal."""
    oar = e.at(4, -14, 1, -12)
    oar.form(blob("M1 -64 Q14 -58 16 -28 L10 -34 6 -22 1 -32"), CREAM)
    oar.form(line("M0 0 L0 -66", 3.4) | brush("M0 -66 L0 -86", 4, 10, 9), TIMBER, 2)
    hull = blob("M-52 6 L-48 -18 Q10 -40 40 -22 Q52 -12 55 6")
    e.form(hull, VERMILION, 4)
    e.paint(hull & union(line(f"M-52 {y} Q14 {y - 18} 58 {y + 6}", 1.3) for y in (-9, -2)), shade(VERMILION))
    e.paint(hull & line("M-54 6 Q14 -10 58 10", 6), CREAM)
    e.form(line("M-48 -20 Q10 -42 40 -24", 3.5), TIMBER, 1.5)


def funnel(e: Easel) -> None:
    cowl = e.at(32, 0, 1, 9)
    cowl.form(line("M0 8 L0 -30 Q0 -42 10 -42", 13) | oval(12, -42, 8, 12), CREAM)
    cowl.paint(oval(14, -42, 5, 9.5), shade(VERMILION))
    e = e.at(-12, 0, 1, -12)
    e.paint(line("M-17 -56 L-42 0", 1.3), HEMP)
    e.form(line("M22 10 L22 -72", 3.5), BRASS, 1)
    stack = rect(-18, -80, 18, 12)
    e.form(stack, RUST, 8)
    e.paint(stack & line("M-22 -57 Q0 -49 22 -57", 12), CREAM)
    e.paint(stack & line("M-22 -76 Q0 -68 22 -76", 14), SLATE)
    e.paint(union(brush(f"M{x} -58 L{x} {y}", 3, 0.5) for x, y in [(-9, -34), (4, -26)]), TARRED, 0.7)
    e.paint(union(disc(x, -16, 1.2) for x in range(-13, 16, 6)), lit(RUST))
    e.form(oval(0, -80, 18, 5.5), SLATE, 1)
    e.paint(oval(0, -80, 15, 3.5), INK)


def horn(e: Easel) -> None:
    """A wireless set's loudspeaker."""
    neck = brush("M-20 6 C-44 -30 -30 -52 -6 -58", 12, 10, 15)
    e.form(neck | blob("M-14 -62 Q2 -68 6 -96 L34 -36 Q12 -52 -8 -50"), SAFFRON, 4)
    mouth = put(oval(0, 0, 18, 35), 21, -66, 1, -25)
    e.form(mouth, HEMP, 2)
    e.paint(mouth.buffer(-3), BRASS)
    e.paint(mouth.buffer(-3) & union(wedge(14, -63, 44, a, a + 22) for a in range(0, 360, 45)), TARRED, 0.6)
    e.paint(put(oval(0, 0, 5, 9), 14, -63, 1, -25), INK)
    e.form(oval(-20, 2, 22, 11), TIMBER)
