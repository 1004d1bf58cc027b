"""Small craft with nobody aboard."""

from art.flat.adrift.easel import HEMP, SLATE, TARRED, TIMBER, Easel
from art.flat.shapes import blob, brush, disc, hoop, line, move, oval, rect, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, shade


def dinghy(e: Easel, paint: Colour) -> None:
    """A clinker hull, seen a little from above."""
    inside = blob("M-50 -25 Q-4 -42 54 -32 Q10 -8 -50 -19")
    e.form(inside, TIMBER)
    e.paint(inside.buffer(-2.5), TARRED)
    e.paint(inside & (line("M-26 -36 L-20 -12", 8) | line("M12 -38 L18 -14", 7)), HEMP)
    hull = blob("M-51 -24 Q6 -8 55 -33 Q50 -6 34 6 L-42 6 Q-50 -8 -51 -24")
    e.form(hull, paint, 4)
    sheer = "M-54 -23 Q6 -7 57 -32"
    e.paint(hull & union(move(line(sheer, 1.2), 0, y) for y in (8, 14, 20)), shade(paint))
    e.paint(hull & line(sheer, 7), CREAM)


def skiff(e: Easel) -> None:
    e.form(line("M-8 -24 L24 -52", 3) | brush("M22 -50 L38 -64", 4, 9, 8), HEMP, 1.5)
    dinghy(e, VERMILION)
    e.form(line("M4 -28 L-18 -4", 3) | brush("M-16 -6 L-26 5", 4, 9), HEMP, 1.5)


def catboat(e: Easel) -> None:
    sail = blob("M8 -90 L-24 -103 Q-30 -62 -48 -36 L8 -34")
    e.form(sail, CREAM, 4)
    e.paint(sail & union(line(f"M-50 {y - 8} Q-20 {y + 4} 10 {y}", 9) for y in (-72, -50)), VERDIGRIS)
    e.form(blob("M15 -90 Q42 -62 44 -30 Q30 -36 16 -32"), CREAM, 4)
    dinghy(e.at(0, 0, 0.85), COBALT)
    e.form(line("M11 -22 L11 -100", 3) | line("M-50 -35 L11 -33", 3), TIMBER, 1)


def punt(e: Easel) -> None:
    e.form(line("M50 6 L40 -84", 2.6), TIMBER, 1)
    shelter = e.at(-6, -12, 1, -14)
    shelter.form(line("M0 0 L0 -72", 2.4), TIMBER, 1)
    canopy = blob("M-36 -44 Q-26 -68 0 -68 Q26 -68 36 -44 Q28 -49 21 -42 Q14 -48 7 -41 Q0 -47 -7 -41")
    canopy |= blob("M-36 -44 Q-28 -49 -21 -42 Q-14 -48 -7 -41 L0 -66 -20 -60")
    shelter.form(canopy, CREAM)
    gores = [blob(f"M0 -69 Q{18 * s} -62 {21 * s} -40 L{7 * s} -40 Q{6 * s} -58 0 -69") for s in (-1, 1)]
    shelter.paint(canopy & union(gores), VERMILION)
    e.form(oval(-24, -18, 13, 7), VERMILION)
    hull = blob("M-57 -22 Q0 -8 54 -20 L40 6 -40 6")
    e.form(hull, SAFFRON, 4)
    e.paint(hull & line("M-57 -17 Q0 -3 54 -15", 2.5), TARRED)


def lamp_boat(e: Easel) -> None:
    e.halo(14, -62, 34)
    e.form(line("M-32 -20 Q-36 -100 14 -86", 3), TIMBER, 1)
    e.paint(line("M14 -86 L14 -74", 1.4), HEMP)
    e.form(rect(5, -77, 23, -47, 3), TARRED, 1)
    e.shine(oval(14, -62, 13, 12.5))
    e.shine(oval(14, -62, 6, 11), CREAM)
    dinghy(e, VERDIGRIS)
    e.shine(brush("M-20 -18 Q14 -16 44 -27", 0.3, 3, 0.3), opacity=0.8)


def tug(e: Easel) -> None:
    for x, y, radius in [(-44, -94, 10), (-30, -88, 8), (-20, -80, 5.5)]:
        e.paint(disc(x, y, radius), CREAM, 0.5)
    stack = blob("M-20 -30 L-23 -70 -7 -71 -4 -30")
    e.form(stack, VERMILION, 4)
    e.paint(stack & rect(-30, -72, 0, -65), INK)
    e.paint(stack & rect(-30, -60, 0, -54), CREAM)
    e.form(line("M20 -54 L20 -72", 2) | disc(20, -74, 3.5), SAFFRON, 1)
    e.form(rect(-32, -34, 10, -10, 3) | rect(2, -54, 32, -10, 2), CREAM, 4)
    e.form(rect(-2, -58, 36, -53, 2), VERMILION, 1.5)
    e.paint(union(rect(x, -48, x + 6, -38, 1.5) for x in (6, 14, 22)), SLATE)
    hull = blob("M-54 -18 Q4 -12 55 -31 Q54 -8 42 6 L-44 6 Q-54 -4 -54 -18")
    e.form(hull, SLATE, 4)
    e.paint(hull & line("M-56 -17 Q4 -11 57 -30", 6), SAFFRON)
    for x, y in [(-34, -9), (-8, -10), (18, -13)]:
        e.paint(hoop(x, y, 6, 2.6), INK)


def outrigger(e: Easel) -> None:
    sail = blob("M16 -18 Q-22 -36 -46 -84 Q-8 -70 22 -105 Q36 -60 16 -18")
    e.form(sail, CREAM, 4)
    e.paint(sail & hoop(16, -18, 50, 39), VERMILION)
    e.paint(sail & hoop(16, -18, 34, 28), SAFFRON)
    e.form(line("M-47 -86 Q-22 -36 16 -18 Q36 -60 22 -105", 2.6), TIMBER, 1)
    hull = blob("M-56 -32 Q-44 -16 0 -17 Q44 -16 56 -30 Q54 -2 34 4 L-34 4 Q-54 -2 -56 -32")
    e.form(hull, TIMBER)
    e.paint(hull & line([(x, -10 + x % 10 * 0.8 - 2) for x in range(-45, 46, 5)], 1.6), CREAM)
    e.form(union(line(f"M{x} -18 Q{x - 10} -18 {x - 13} -3", 2.6) for x in (-12, 24)), TARRED, 1)
    e.form(brush("M-40 -5 Q-8 1 26 -4", 2, 7, 7, 2), SAFFRON, 2)
