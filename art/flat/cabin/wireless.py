"""The radio corner: a shelf of chips over a valve set on its locker."""

from art.flat.cabin.easel import GLOW, OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.flags import DESIGNS, SQUARE
from art.flat.shapes import arc, blob, brush, disc, line, polar, put, rect, sine, union, wedge
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix, shade

BAKELITE = mix(INK, COBALT, 0.25)
LOCKER = mix(VERDIGRIS, INK, 0.2)


def chip(c: Easel, letter: str, enamel: Colour) -> None:
    """Stands on the origin."""
    c.hung(rect(-16, -44, 16, 0, 5), POLISHED, 3)
    c.inked(rect(-12.5, -40.5, 12.5, -4, 3), enamel, 1)
    ground, charges = DESIGNS[letter]
    c.inked(put(SQUARE, -9, -35, 18), ground, 1.3)
    for shape, ink in charges:
        c.fill(put(shape & SQUARE, -9, -35, 18), ink)
    c.fill(union(disc(x, -10, 1.6) for x in (-6, 0, 6)), INK if enamel == CREAM else CREAM)


def shelf(c: Easel) -> None:
    for x in (1046, 1246):
        c.hung(rect(x - 16, 226, x + 6, 250) - disc(x - 19, 253, 19), OAK, 3)
    enamels = (VERMILION, CREAM, VIOLET, VERDIGRIS, COBALT, CREAM)
    for index, (letter, enamel) in enumerate(zip("KRVOUW", enamels, strict=True)):
        with c.at(1042 + 39.5 * index, 219, 1, (0, 0, -4, 0, 3, -7)[index]):
            chip(c, letter, enamel)
    c.hung(rect(1016, 220, 1264, 230, 3), OAK, 3)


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


def radio(c: Easel) -> None:
    """Stands on the origin."""
    c.halo(-26, -132, 34, 52, 72)
    for x, size in ((-62, 0.85), (-27, 1.08), (8, 0.85)):
        with c.at(x, -110, size):
            valve(c)
    with c.at(58, -146):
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


def key(c: Easel) -> None:
    """A Morse key."""
    c.form(rect(-24, -5, 24, 1, 2), VERDIGRIS, 2)
    c.inked(rect(4, -16, 10, -6) | rect(-16, -9, -10, -6) | line("M20 -12 L-18 -17", 3), POLISHED, 1.6)
    c.solid(rect(-26, -24, -10, -19, 2.4), CREAM, 2, 1.6)


def headset(c: Easel) -> None:
    """Hangs from the origin."""
    lead = "M18 52 C24 92 -8 96 -4 78 C0 64 50 84 54 40 C56 10 54 -10 54 -32 Q54 -44 30 -46 Q10 -50 16 -64"
    c.inked(line(lead, 1.8), CREAM, 1.3)
    c.hung(line("M-20 42 C-30 -12 30 -12 20 42", 4), POLISHED, 2)
    for side in (-1, 1):
        with c.at(18 * side, 42, 1, 12 * side):
            c.hung(rect(-8, -14, 8, 14, 7), VIOLET)
            c.inked(rect(-7 * side - 3, -15, -7 * side + 3, 15, 2.9), CREAM, 1.8)
    rivet(c, 0, 7, 3.4)


def locker(c: Easel) -> None:
    c.shadow(blob("M1012 500 L1266 430 1290 574 1030 574"))
    c.flat(blob("M1016 430 L1038 462 1038 556 1016 520"), shade(LOCKER))
    for x in (1054, 1248):
        c.form(rect(x - 11, 548, x + 11, 568, 6), TEAK)
    c.form(rect(1038, 462, 1264, 556), LOCKER, 5)
    c.shadow(rect(1038, 462, 1264, 474))
    door = rect(1048, 479, 1140, 546, 4)
    c.inked(door, LOCKER, 1.8)
    c.inked(door.buffer(-6), shade(LOCKER), 1.2)
    for y in (479, 515):
        c.solid(rect(1150, y, 1252, y + 30, 3), VERDIGRIS, 3, 1.8)
        c.inked(wedge(1201, y + 20, 10, 180, 360), POLISHED, 1.6)
    c.flat(blob("M1010 422 L1030 455 1030 466 1010 431"), shade(OAK))
    c.flat(blob("M1010 422 L1240 422 1270 455 1030 455"), PINE)
    c.form(rect(1030, 455, 1270, 466), OAK, 3)


def paint(c: Easel) -> None:
    locker(c)
    shelf(c)
    c.shadow(blob("M1036 423 L1240 423 1252 437 1048 437"))
    for prop, x, y, size in ((headset, 1094, 484, 0.9), (radio, 1138, 429, 1), (key, 1186, 452, 0.9)):
        with c.at(x, y, size):
            prop(c)
