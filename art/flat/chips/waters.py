"""Waves, currents and weather."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import fish, hull, masonry, plank, sailboat
from art.flat.chips.grounds import brine, gale, rings, spots, sunburst, swell
from art.flat.chips.inks import AQUA, DEEP, ICE, NIGHT, SAND, SKY, STONE, TAR
from art.flat.chips.motifs import arrow, discs, drop, foam, lines, moon, sea, sparkle
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, line, move, oval, put, rect, scale, turn, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade


def ripple() -> Canvas:
    c = sunburst(mix(CREAM, SAFFRON, 0.45), 130, 70)
    crest = blob("M-50 0 C-26 -4 -24 -50 10 -50 C26 -50 32 -40 30 -30 C8 -38 6 -6 40 0")
    for x, size in [(20, 0.5), (58, 0.85), (114, 1.4)]:
        p = Pen(c, x, 92, size)
        p.solid(crest, VERDIGRIS, 7 * size, 3)
        p.fill(brush("M-24 -6 C-14 -14 -12 -30 0 -36", 1, 4.5, 1), AQUA)
        foam(p, (-2, -47, 6), (9, -50, 8), (21, -46, 8), (28, -36, 6))
    for left, right in [(-6, 50), (54, 110), (114, 170)]:
        plank(c, left, 94, right, 122)
    return c


def fog() -> Canvas:
    c = swell(mix(mix(VIOLET, VERDIGRIS, 0.4), INK, 0.15))
    c.fill(blob("M104 30 L170 6 170 50"), lit(SAFFRON), 0.7)
    c.solid(blob("M86 90 L92 40 116 40 122 90"), VERMILION)
    c.inked(rect(94, 22, 114, 38), SAFFRON, 3)
    c.inked(blob("M89 21 L104 9 119 21"), VERMILION, 3)
    puffs = [(34, 62, 19), (62, 52, 26), (92, 67, 19), (122, 70, 16)]
    bank = union([*(disc(*puff) for puff in puffs), line("M18 76 L140 76", 20)])
    c.solid(bank, CREAM, 7)
    c.solid(
        line("M44 102 L104 102", 11) | line("M126 102 L144 102", 11) | line("M14 102 L22 102", 11),
        CREAM,
        3,
        3,
    )
    c.fill(brush(arc(62, 56, 14, 120, 520, 10), 1, 4.5, 2), shade(CREAM))
    return c


def blowhole() -> Canvas:
    c = brine()
    jet = blob("M70 100 Q72 60 54 34 L106 34 Q88 60 90 100")
    c.solid(jet, AQUA, 5)
    c.fill(brush("M78 92 L76 40", 2, 6), CREAM)
    foam(c, (80, 22, 17), (58, 26, 14), (102, 26, 14), (42, 37, 10), (118, 37, 10))
    for x, y, degrees in [(24, 56, 30), (136, 56, -30), (44, 66, 15), (116, 66, -15)]:
        drop(c, x, y, 0.9, degrees)
    c.solid(blob("M14 128 L26 100 48 96 60 82 72 92 90 92 102 80 114 96 134 102 148 128"), BRASS, 6)
    c.fill(lines(2.2, "M48 96 L56 108 52 120", "M114 96 L102 108"), TAR)
    return c


def breaker() -> Canvas:
    c = brine()
    body = blob(
        "M-10 130 L-10 96 C20 80 16 12 84 12 C118 12 140 34 134 60 C120 40 88 44 86 70 "
        "C86 100 130 104 170 100 L170 130"
    )
    c.solid(body, AQUA, 12)
    for path in ("M10 112 C44 88 28 40 72 28", "M38 116 C60 92 46 56 78 42", "M110 114 C78 108 64 92 68 70"):
        c.fill(brush(path, 1, 6, 1), CREAM)
    foam(
        c,
        (52, 21, 7),
        (68, 15, 10),
        (88, 15, 12),
        (108, 21, 13),
        (126, 34, 13),
        (135, 52, 11),
        (128, 66, 9),
        (116, 68, 6),
    )
    c.inked(discs((148, 78, 4), (136, 88, 3), (150, 24, 4)), CREAM, 2.2)
    return c


def backwash() -> Canvas:
    c = brine()
    masonry(c, 122, 4, 168, 7)
    water = blob("M-10 130 L-10 100 C40 92 84 106 88 74 C88 56 70 54 58 62 C54 26 116 14 118 70 L118 130")
    c.solid(water, VERDIGRIS, 6)
    c.inked(arrow("M20 111 C80 112 104 104 103 70 C102 44 84 36 50 38", 7), CREAM, 2.6)
    foam(c, (112, 24, 9), (99, 17, 7), (116, 38, 6))
    for x, y in [(18, 30), (26, 62)]:
        drop(c, x, y, 1, 70)
    return c


def riptide() -> Canvas:
    """A hand of water drags a boat backward."""
    c = brine()
    sailboat(Pen(c, 122, 80, 0.78, -22))
    arm = brush("M-14 116 C10 70 14 36 56 38", 64, 38, 34)
    claws = ("M52 28 C76 4 104 8 108 32", "M58 36 C80 24 98 34 96 54", "M54 46 C72 46 82 56 76 72")
    hand = union([arm, *(brush(claw, 17, 13, 3) for claw in claws), brush("M36 56 Q52 68 48 82", 16, 11, 3)])
    c.solid(hand, AQUA, 5, 3)
    c.fill(hand & discs((110, 28, 14), (98, 54, 12), (77, 72, 11), (48, 84, 9)), CREAM)
    c.fill(brush("M0 100 C14 60 26 34 62 28", 1, 5, 1) | brush("M16 100 Q24 56 56 42", 1, 4, 1), COBALT)
    drop(c, 14, 28, 1, 130)
    drop(c, 32, 13, 0.8, 110)
    sea(c, 98, VERDIGRIS, 3, 36)
    c.inked(arrow("M132 110 L52 110", 6), CREAM, 2.2)
    foam(c, (100, 97, 6), (112, 95, 7), (124, 97, 5))
    return c


def rime() -> Canvas:
    c = spots(mix(COBALT, VIOLET, 0.5))
    plank(c, -8, 62, 152, 96, BRASS)
    ice = blob(
        "M-8 56 L60 56 104 60 92 68 112 76 90 82 98 92 84 94 "
        "78 110 70 96 58 96 50 116 40 96 30 96 22 112 14 96 -8 98"
    )
    c.solid(ice, ICE, 4, 3)
    c.fill(
        lines(2.5, "M6 76 L80 76", "M24 76 L36 66", "M24 76 L36 86", "M52 76 L64 66", "M52 76 L64 86"), SKY
    )
    arm = lines(4.5, "M0 0 L23 0", "M19 -7 L13 0 19 7")
    flake = union(turn(arm, angle) for angle in range(30, 390, 60))
    c.inked(put(flake, 116, 30), CREAM, 2.4)
    sparkle(c, 30, 30, 14)
    sparkle(c, 64, 36, 9)
    return c


def waterspout() -> Canvas:
    c = gale()
    sea(c, 106)
    for x, y, across, colour in [
        (78, 98, 9, AQUA),
        (68, 84, 15, COBALT),
        (68, 68, 23, AQUA),
        (76, 52, 33, COBALT),
        (84, 36, 44, AQUA),
        (84, 20, 55, COBALT),
    ]:
        c.solid(put(oval(0, 0, across, 12), x, y, 1, -5), colour, 4, 3)
    c.fill(put(oval(0, 0, 41, 5.5), 84, 18, 1, -5), NIGHT)
    foam(c, (60, 109, 8), (78, 110, 10), (96, 109, 8))
    drop(c, 122, 76, 1, -120)
    drop(c, 26, 66, 1, 130)
    return c


def gyre() -> Canvas:
    c = rings(DEEP)
    for radius, colour in [(72, AQUA), (52, VERDIGRIS), (32, COBALT), (14, INK)]:
        c.inked(oval(80, 76 - radius * 0.14, radius, radius * 0.62), colour, 2.5 if radius == 72 else 0)
    arms = union(brush(arc(0, 0, 72, a, a + 290, 62), 3, 11, 7, 1) for a in (0, 120, 240))
    c.inked(move(scale(arms, 1, 0.62), 80, 69), CREAM, 1.6)
    boat = Pen(c, 112, 48, 0.56, 24)
    sailboat(boat)
    foam(c, (86, 52, 6), (96, 58, 7), (108, 63, 6))
    return c


def tailwind() -> Canvas:
    c = gale()
    for path in ("M4 38 L42 38", "M2 62 L48 62", "M8 86 L42 86"):
        c.inked(brush(path, 1, 7), CREAM, 2.4)
    c.solid(line("M62 8 L62 126", 7), BRASS, 3, 3)
    sail = blob("M54 22 L104 14 C156 34 156 84 116 106 L56 102 C88 80 88 44 54 22")
    c.solid(sail, CREAM, 8)
    c.fill(sail & line("M76 14 C122 40 122 80 84 110", 16), VERMILION)
    c.inked(line("M48 23 L110 13", 6), BRASS, 3)
    return c


def doldrums() -> Canvas:
    c = rings(SAND, 128, 36)
    c.inked(disc(128, 36, 19), VERMILION, 3)
    sea(c, 94, AQUA, 0)
    c.fill(lines(3, "M112 104 L146 104", "M120 112 L138 112"), CREAM)
    c.inked(line("M60 8 L60 90", 5), BRASS, 3)
    sail = blob(
        "M32 22 Q46 28 60 22 Q74 28 88 22 C78 44 76 60 80 76 Q70 68 62 78 Q52 66 42 76 C46 56 42 40 32 22"
    )
    c.solid(sail, CREAM, 5, 3)
    c.fill(lines(2, "M48 32 Q54 50 52 64", "M72 32 Q66 48 68 64", "M52 32 Q60 42 68 32"), shade(CREAM))
    c.inked(line("M26 20 L94 20", 4.5), BRASS, 2.6)
    hull(Pen(c, 60, 90, 0.85), VIOLET)
    return c


def spring_tide() -> Canvas:
    c = brine()
    moon(c, 116, 32, 25)
    c.solid(rect(30, 50, 82, 110), CREAM, 5)
    c.solid(rect(66, 14, 77, 40), STONE, 3, 3)
    c.solid(blob("M18 56 L56 18 94 56"), VERMILION, 5)
    c.inked(disc(56, 43, 6), SAFFRON, 2.4)
    for x in (38, 62):
        c.inked(rect(x, 64, x + 12, 84), SAFFRON, 2.4)
    sea(c, 80, VERDIGRIS, 5, 54)
    fish(Pen(c, 48, 103, 0.42), SAFFRON, VERMILION)
    c.inked(arrow("M124 114 L124 84", 10), CREAM, 3)
    return c


PICTURES = (
    ripple,
    fog,
    blowhole,
    breaker,
    backwash,
    riptide,
    rime,
    waterspout,
    gyre,
    tailwind,
    doldrums,
    spring_tide,
)
