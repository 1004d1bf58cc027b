"""What lies buried in a gun duel's ground, each drawn about the origin."""

from art.flat.flipbooks.inks import AQUA, HEMP, IRON, KELP, LILAC, MINT, STEEL
from art.flat.shapes import (
    Shape,
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    rounded,
    scale,
    star,
    union,
    wedge,
)
from art.flat.voyage.inks import BONE, SNOW
from art.flat.voyage.sheet import Sheet
from art.palette import BRASS, CREAM, INK, VERDIGRIS, VIOLET, Colour, lit, mix, shade

EDGE = 1.8
GLASS = mix(MINT, VERDIGRIS, 0.35)


def _both(half: Shape) -> Shape:
    return half | scale(half, -1, 1)


def ammonite(c: Sheet) -> None:
    def whorl(degrees: float) -> float:
        return float(27 * 0.5 ** (degrees / 360))

    coil = [polar(0, 0, whorl(a), -a) for a in range(0, 1000, 8)]
    c.solid(blob(coil[:46]), BONE, 4, EDGE)
    ribs = [
        [polar(0, 0, whorl(a) * 0.55, -a), polar(0, 0, whorl(a) * 0.93, 9 - a)] for a in range(22, 640, 24)
    ]
    c.fill(union(brush(rib, 0.8, 2.2) for rib in ribs), mix(BONE, BRASS, 0.75))
    c.fill(line(coil[44:], 1.7), INK)
    c.inked(oval(20, 0, 6, 2.4), shade(BRASS), 1.4)


def anchor(c: Sheet) -> None:
    iron = mix(IRON, VERDIGRIS, 0.35)
    links = [(-10, -44, 15), (-22, -45, -8), (-34, -41, -28), (-45, -35, -25), (-57, -32, 0)]
    for index, (x, y, lean) in enumerate(links):
        link = line([(-6, 0), (6, 0)], 2.6) if index % 2 else oval(0, 0, 7, 4.6) - oval(0, 0, 4.8, 2.4)
        c.inked(put(link, x, y, 1, lean), iron, 1.3)
    arm = brush("M0 30 Q22 29 28 8", 9, 5) | blob("M30 -5 L36 16 19 12")
    c.solid(_both(arm) | rect(-4, -32, 4, 32) | hoop(0, -37, 8, 4.4), iron, 3, EDGE)
    c.solid(rect(-19, -25, 19, -18, 3), HEMP, 2.5, EDGE)


def bottle(c: Sheet) -> None:
    c.inked(rect(26, -3.5, 36, 3.5, 1.5), HEMP, EDGE)
    glass = rounded(blob("M-28 -12 L4 -12 Q12 -12 16 -4.5 L28 -4.5 28 4.5 16 4.5 Q12 12 4 12 L-28 12"), 3)
    c.solid(glass | rect(25, -6, 30, 6, 2), GLASS, 4, EDGE)
    c.inked(blob("M-21 -3 L5 -6 6 2 -20 6"), CREAM, 1.1)
    c.fill(line("M-8 -4.5 L-7 4", 2.4), BRASS)


def fishbones(c: Sheet) -> None:
    ribs = [
        brush(f"M{x + 6} {-reach} Q{x - 5} 0 {x + 6} {reach}", 1.6, 4, 1.6)
        for x, reach in ((-8, 14), (2, 14), (12, 11), (21, 7))
    ]
    tail = blob("M29 0 L45 -13 40 0 45 13")
    c.inked(union([*ribs, tail, line("M-16 0 L32 0", 3.6)]), BONE, 1.5)
    c.solid(blob("M-15 -14 Q-32 -15 -42 -1 L-32 3 -39 7 Q-28 15 -15 14 Q-10 0 -15 -14"), BONE, 3, EDGE)
    c.fill(line("M-28 -7 L-23 -2", 1.7) | line("M-23 -7 L-28 -2", 1.7), INK)


def radio(c: Sheet) -> None:
    """Pointed and green, so that it is not taken for a crate."""
    c.inked(line("M20 17 C40 24 44 2 35 5 C28 9 44 22 54 8", 1), IRON, 0.8)
    c.solid(put(rect(0, -4, 8, 4, 2), 53, 9, 1, -50), BONE, 2, 1.4)
    case = mix(VERDIGRIS, IRON, 0.3)
    c.solid(blob("M-22 22 L-22 -4 Q-21 -24 0 -31 Q21 -24 22 -4 L22 22"), case, 4, EDGE)
    cloth = blob("M-14 1 Q-15 -17 0 -23 Q15 -17 14 1")
    c.inked(cloth, HEMP, 1.3)
    c.fill(cloth & union(line([(0, 4), polar(0, 4, 30, a)], 2.2) for a in (-122, -90, -58)), shade(case))
    c.inked(wedge(0, 15, 8, 180, 360), CREAM, 1.3)
    c.fill(line("M0 15 L3 9", 1.4), INK)
    c.inked(_both(disc(15, 13, 2.6)), HEMP, 1.3)
    c.solid(rect(-25, 20, 25, 25, 2), shade(case), 1.5, EDGE)


def valve(c: Sheet) -> None:
    c.inked(union(line([(x, 16), (x, 25)], 1.4) for x in (-5, 0, 5)), HEMP, 1.2)
    bulb = blob("M-8 12 C-8 2 -13 0 -13 -10 C-13 -26 13 -26 13 -10 C13 0 8 2 8 12") | disc(0, -23, 2.6)
    c.solid(bulb, mix(STEEL, MINT, 0.4), 3, EDGE)
    c.fill(line("M-3 10 L-5 -12 -2 -7 0 -13 2 -7 5 -12 3 10", 1.4), shade(BRASS))
    c.solid(rect(-9, 9, 9, 18, 2), BRASS, 2.5, EDGE)


def boot(c: Sheet) -> None:
    leather = mix(HEMP, BRASS, 0.55)
    c.solid(blob("M-19 -24 L4 -24 3 0 Q8 5 18 6 Q28 8 27 19 L-18 19 Q-21 8 -17 0"), leather, 4, EDGE)
    c.inked(blob("M-19 18 L28 18 27 23 -2 23 -6 21 -7 25 -19 25"), shade(IRON), 1.4)
    c.fill(
        union(line([(-4, y), (3, y - 1)], 1.5) for y in (-13, -8, -3)) | line("M15 6 Q11 11 13 18", 1.3), INK
    )
    c.solid(rect(-21, -29, 6, -20, 3), BONE, 2.5, EDGE)


def teapot(c: Sheet) -> None:
    c.inked(line("M-16 -7 C-36 -14 -34 12 -15 9", 3.4), BONE, EDGE)
    c.inked(disc(0, -21, 3), BONE, EDGE)
    pot = oval(0, 0, 20, 17) & rect(-30, -30, 30, 15)
    c.solid(pot | brush("M15 7 C28 6 23 -8 32 -11", 9, 4), BONE, 4, EDGE)
    c.fill(pot & rect(-30, -3, 30, 5), VERDIGRIS)
    c.fill(union(disc(x, 1, 1.7) for x in range(-14, 15, 7)), CREAM)
    c.fill(line("M-13 -12 Q0 -8 13 -12", 1.4), INK)


def bone(c: Sheet) -> None:
    c.solid(_both(rect(0, -3.4, 18, 3.4) | disc(19, -4, 5) | disc(19, 4, 5)), BONE, 2.6, EDGE)


def key(c: Sheet) -> None:
    bits = rect(11, 0, 15, 9) | rect(18, 0, 22, 11)
    c.solid(hoop(-16, 0, 9, 4.6) | rect(-9, -2.2, 24, 2.2, 1) | bits, mix(HEMP, KELP, 0.15), 1.8, EDGE)


def scallop(c: Sheet) -> None:
    fan = wedge(0, 10, 20, 215, 325) | union(disc(*polar(0, 10, 19, a), 4.2) for a in range(226, 315, 22))
    c.solid(fan | rect(-6, 5, 6, 11, 1), BONE, 2.5, EDGE)
    c.fill(union(brush([(0, 9), polar(0, 10, 20, a)], 0.4, 1.6) for a in range(237, 304, 22)), BRASS)


def geode(c: Sheet) -> None:
    c.solid(rounded(star(0, 0, [23, 21, 24, 21, 23, 22, 24], 20), 4), lit(IRON), 3, EDGE)
    c.inked(disc(0, 0, 16), LILAC, 1.2)
    c.fill(star(0, 0, [16] * 9, 9, -70), mix(LILAC, VIOLET, 0.6))
    c.fill(star(0, 0, [11, 9, 12] * 3, 5), shade(VIOLET))


def tusk(c: Sheet) -> None:
    ivory = brush("M-36 -8 C-20 22 30 20 36 -18", 14, 13, 9, 1.5) - disc(-46, -24, 17)
    c.solid(ivory, BONE, 4, EDGE)
    c.fill(ivory & union(line(arc(-46, -24, r, 0, 90), 1.3) for r in (23, 29)), BRASS)


def horn(c: Sheet) -> None:
    """A gramophone's."""
    brass = mix(HEMP, BRASS, 0.45)
    neck = brush("M-26 22 C-40 8 -26 -2 -10 -2", 5, 6, 10) | blob("M-12 -7 Q8 -8 18 -23 L18 19 Q8 4 -12 3")
    c.solid(neck, brass, 3, EDGE)
    c.inked(oval(19, -2, 9, 22), lit(brass), EDGE)
    c.fill(oval(19.5, -2, 6, 18), shade(brass))
    c.fill(oval(17, -2, 3, 8), INK)


def frost(c: Sheet, ice: Colour) -> None:
    """A clear pocket in the ice, to lie behind a thing."""
    pocket = rounded(blob("M-44 -12 L-26 -38 18 -41 43 -16 40 22 14 37 -32 32"), 5)
    c.inked(pocket, mix(ice, AQUA, 0.5), 1.4, mix(ice, SNOW, 0.6))
    c.fill(pocket - move(pocket, 5, 6), mix(ice, SNOW, 0.5))
    c.fill(line("M22 -28 L33 -16", 2.4), SNOW, 0.8)
