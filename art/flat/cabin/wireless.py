"""The valve set, and its locker."""

from art.flat.cabin.easel import BAKELITE, GLOW, OAK, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import arc, blob, brush, disc, line, polar, rect, sine, union, wedge
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade

LOCKER = mix(VERDIGRIS, INK, 0.36)


def valve(c: Easel) -> None:
    glass = blob("M-8 -8 C-8 -18 -13 -22 -13 -32 v0 -46 h13 -32 C13 -22 8 -18 8 -8") | disc(0, -47, 2.5)
    c.inked(glass, mix(SAFFRON, VERMILION, 0.25), 2)
    c.fill(glass.buffer(-3), GLOW)
    c.fill(line("M-3 -9 L-5 -31 -2 -25 0 -34 2 -25 5 -31 3 -9", 1.6), VERMILION)
    c.fill(brush(arc(0, -32, 9.5, 190, 255), 0.5, 2.6, 0.5), CREAM)
    c.form(rect(-10, -9, 10, 0, 2), POLISHED, 3)


def knob(c: Easel, x: float, y: float, degrees: float) -> None:
    c.fill(union(disc(*polar(x, y, 14, a), 0.9) for a in range(150, 391, 30)), INK)
    c.solid(disc(x, y, 8.5), BAKELITE, 3, 1.6)
    c.fill(line([polar(x, y, 2, degrees), polar(x, y, 7, degrees)], 2), CREAM)


def paint(c: Easel) -> None:
    c.halo(-26, -132, 34, 52, 72)
    for x, size in ((-62, 0.85), (-27, 1.08), (8, 0.85)):
        with c.at(x, -110, size):
            valve(c)
    with c.at(60, -137, 0.78):
        frame = blob("M0 -34 L30 -4 0 26 -30 -4")
        c.inked(union(frame.buffer(-gap).exterior.buffer(0.8) for gap in (0, 6)), lit(SAFFRON), 1.2)
        c.inked(line("M0 -36 L0 36", 3.5) | line("M-32 -4 L32 -4", 3.5), OAK, 1.8)
        rivet(c, 0, -4, 3.5)
    c.flat(rect(-84, -8, -62, 1, 2) | rect(62, -8, 84, 1, 2), BAKELITE)
    c.hung(rect(-98, -112, 98, 30, 20) & rect(-99, -120, 99, -6), VERMILION, 8)
    c.inked(rect(-87, -101, 85, -18, 11), mix(CREAM, SAFFRON, 0.14), 2)
    c.solid(disc(-48, -60, 33), POLISHED, 3, 2)
    grille = disc(-48, -60, 27)
    c.inked(grille, BAKELITE, 1.4)
    c.fill(grille & union(line(sine(-80, -16, y, 2.2, 18), 2.6) for y in range(-80, -36, 10)), POLISHED)
    c.solid(wedge(34, -58, 39, 180, 360) | rect(-5, -59, 73, -52), POLISHED, 2, 2)
    c.inked(wedge(34, -58, 34, 180, 360), GLOW, 1.4)
    c.fill(line(arc(34, -58, 19, 190, 295), 4), VERDIGRIS)
    c.fill(line(arc(34, -58, 19, 305, 350), 4), VERMILION)
    for angle in range(190, 351, 10):
        c.fill(line([polar(34, -58, 28 if angle % 20 else 25, angle), polar(34, -58, 31, angle)], 1.1), INK)
    c.fill(brush([(34, -58), polar(34, -58, 31, 248)], 3.5, 1) | disc(34, -58, 4.5), INK)
    for x, degrees in ((2, 220), (34, 300), (66, 260)):
        knob(c, x, -33, degrees)


def locker(c: Easel) -> None:
    """What the set stands on. Its top lies about the origin."""
    c.shadow(blob("M-128 30 L112 20 126 86 -104 86"))
    c.flat(blob("M-122 -10 L-104 14 -104 72 -122 42"), shade(LOCKER))
    for x in (-88, 94):
        c.form(rect(x - 11, 64, x + 11, 79, 6), TEAK)
    c.form(rect(-104, 12, 110, 71), LOCKER, 5)
    c.shadow(rect(-104, 12, 110, 24))
    for x in (-96, 7):
        c.solid(rect(x, 34, x + 95, 62, 3), LOCKER, 3, 1.8)
        c.inked(wedge(x + 47, 53, 9, 180, 360), BRASS, 1.6)
    c.flat(blob("M-126 -18 L-109 6 -109 15 -126 -10"), shade(TEAK))
    c.flat(blob("M-126 -18 L92 -18 114 6 -109 6"), OAK)
    c.form(rect(-109, 6, 114, 15), TEAK, 3)
