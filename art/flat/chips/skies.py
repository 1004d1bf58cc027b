"""Weather, stars and the lie of the land."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import plank, sailboat
from art.flat.chips.grounds import brine, gale, spark
from art.flat.chips.inks import AQUA, ICE, KELP, LILAC, ROSE, SKY, STEEL, TIN, WOOD
from art.flat.chips.motifs import arrow, cloud, discs, drop, flash, foam, lines, sea, sparkle, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, hoop, oval, polar, put, rect, rounded, scale, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET


def forked_lightning() -> Canvas:
    c = spark()
    prong = blob("M70 62 L80 34 92 42 104 16 116 24 150 8 112 42 106 34 96 60 86 54 82 66")
    bolt = blob("M-6 42 L34 42 30 52 84 52 84 68 16 72 20 60 -6 62") | prong | scale(prong, 1, -1, (0, 60))
    c.inked(bolt, SAFFRON, 3)
    c.fill(bolt.buffer(-3.4), CREAM)
    flash(c, 74, 60, 22, AQUA)
    sparkle(c, 134, 60, 9, LILAC)
    return c


def falling_star() -> Canvas:
    c = spark()
    for path, colour in [
        ("M2 34 Q50 36 92 84", AQUA),
        ("M40 -4 Q90 16 120 62", ROSE),
        ("M4 4 Q66 20 106 72", CREAM),
    ]:
        c.inked(brush(path, 1, 9, 22), colour, 2.6)
    p = Pen(c, 112, 78, 1, 14)
    p.solid(rounded(star(0, 0, [42] * 5, 20), 2), SAFFRON, 5)
    p.fill(star(0, 0, [20] * 5, 9.5), CREAM)
    for x, y, radius in [(24, 78, 9), (50, 102, 6), (138, 20, 8)]:
        sparkle(c, x, y, radius)
    return c


def lodestone() -> Canvas:
    c = spark()
    for radius in (46, 60):
        c.fill(brush(arc(56, 62, radius, -42, 42), 1, 4.5, 1), AQUA)
    c.inked(hoop(52, 17, 10, 6), SAFFRON, 2.4)
    stone = rounded(blob("M14 50 L34 28 70 26 90 46 88 86 64 104 26 96"), 3)
    c.solid(stone, STEEL, 7)
    c.fill(blob("M22 50 L37 34 44 34 40 54"), TIN)
    c.inked(stone.buffer(2) & (rect(46, 0, 58, 120) | rect(0, 58, 120, 69)), SAFFRON, 2.2)
    c.inked(disc(52, 63, 9), VERMILION, 2.2)
    nail = blob("M0 0 L8 -3 28 -3 28 -7 32 -7 32 7 28 7 28 3 8 3")
    for x, y, degrees in [(112, 34, -28), (122, 62, 2), (110, 90, 30), (88, 46, -14)]:
        c.inked(put(nail, x, y, 0.95, degrees), CREAM, 2.2)
    return c


def meridian() -> Canvas:
    c = spark()
    globe = disc(80, 60, 47)
    c.solid(globe, COBALT, 8)
    land = blob("M36 34 L58 26 66 40 54 50 60 62 70 74 60 96 50 72 36 56") | blob(
        "M96 24 L122 32 128 56 116 60 112 88 98 76 92 54 102 44"
    )
    c.inked(rounded(land, 2) & globe, KELP, 1.6)
    net = union(oval(80, 60, across, 47).boundary.buffer(0.8) for across in (16, 35))
    c.fill((net | lines(1.6, "M30 60 L130 60", "M30 34 Q80 44 130 34", "M30 86 Q80 76 130 86")) & globe, SKY)
    beam = brush("M80 6 C104 30 104 90 80 114", 5, 12, 5)
    c.inked(beam, SAFFRON, 2.4)
    c.fill(beam.buffer(-2.6), CREAM)
    for y in (11, 109):
        sparkle(c, 82, y, 11)
    for y in (42, 78):
        c.inked(arrow(f"M80 {y} L60 {y}", 6), CREAM, 2.2)
    return c


def cloudburst() -> Canvas:
    c = brine()
    pour = blob("M46 40 L114 40 126 104 34 104")
    c.inked(pour, AQUA, 3)
    streaks(
        c,
        "M56 56 L51 80",
        "M70 64 L68 94",
        "M84 56 L85 82",
        "M98 62 L102 92",
        "M109 54 L113 74",
        colour=ICE,
        width=4,
    )
    cloud(c, 80, 33, 1.2, TIN)
    sea(c, 102, AQUA)
    foam(c, (32, 100, 9), (46, 104, 8), (114, 104, 8), (128, 100, 9))
    for x, degrees in [(16, 150), (144, 210)]:
        drop(c, x, 80, 0.9, degrees)
    return c


def crosswind() -> Canvas:
    """The wind's head, from the corner of a chart."""
    c = gale()
    for y, reach, way in [(52, 130, -1), (70, 140, 1), (86, 112, 1)]:
        curl = arc(reach, y + 11 * way, 11, -90 * way, 220 * way, 6)
        c.inked(brush([(84, 62 + (y - 62) * 0.3), *curl], 3, 8, 7, 3), CREAM, 2.4)
    c.solid(
        discs((18, 40, 16), (34, 22, 16), (56, 20, 14), (10, 64, 15), (18, 88, 16), (38, 100, 13)), SKY, 4, 3
    )
    c.solid(disc(46, 58, 30) | disc(52, 72, 21), CREAM, 5, 3)
    c.inked(oval(78, 65, 6, 8), ROSE, 2.4)
    c.fill(oval(79, 65, 2.2, 3.6), INK)
    c.fill(disc(48, 72, 11), ROSE)
    c.fill(
        lines(
            2.6,
            "M36 50 Q42 55 48 51",
            "M58 50 Q63 54 68 49",
            "M36 39 L49 44",
            "M58 43 L67 38",
            "M60 62 Q67 70 62 80",
        ),
        INK,
    )
    return c


def lee_shore() -> Canvas:
    c = gale()
    c.solid(blob("M170 6 L140 10 132 34 138 42 122 62 126 74 108 96 104 130 170 130"), STEEL, 7)
    c.fill(lines(2.2, "M150 30 L144 48 150 58", "M136 78 L128 92 134 100"), INK)
    c.inked(blob("M170 2 L138 6 136 16 148 14 154 20 170 16"), KELP, 2.4)
    flash(c, 116, 84, 19)
    sailboat(Pen(c, 72, 80, 0.98, 20))
    sea(c, 104)
    foam(c, (104, 106, 9), (118, 104, 10), (132, 109, 8))
    for y, reach in [(20, 52), (42, 36), (62, 18)]:
        c.inked(arrow(f"M-4 {y} L{reach} {y}", 6), CREAM, 2.4)
    return c


def atoll() -> Canvas:
    c = brine()
    surf = union(disc(80 + 64 * x, 78 + 30 * y, 9) for x, y in (polar(0, 0, 1, a) for a in range(0, 360, 15)))
    c.solid(surf | oval(80, 78, 64, 30), CREAM, 3, 3)
    c.inked(oval(80, 77, 59, 26), KELP, 2)
    c.inked(oval(80, 77, 45, 17), AQUA, 2)
    for x, y, size, lean in [(30, 70, 1, -8), (128, 70, 0.85, 12)]:
        p = Pen(c, x, y, size, lean)
        p.inked(brush("M0 0 Q-2 -22 6 -42", 8, 5), BRASS, 2.4)
        for path in ("Q-8 -50 -18 -34", "Q-2 -60 -14 -54", "Q14 -62 26 -54", "Q24 -48 28 -32"):
            p.inked(brush(f"M6 -42 {path}", 4, 10, 2), KELP, 2.2)
    sailboat(Pen(c, 80, 76, 0.48))
    return c


def groundswell() -> Canvas:
    c = brine()
    c.solid(blob("M-10 108 C40 108 44 54 80 54 C116 54 120 108 170 108 L170 130 -10 130"), AQUA, 7)
    c.inked(arrow("M80 114 L80 88", 11), CREAM, 2.6)
    for x, y, degrees, colour in [
        (16, 94, -16, WOOD),
        (42, 62, -48, KELP),
        (80, 24, 12, VIOLET),
        (118, 62, 48, ICE),
        (144, 94, 16, WOOD),
    ]:
        plank(Pen(c, x, y, 1, degrees), -17, -7, 17, 7, colour)
    streaks(c, "M68 50 L68 37", "M80 49 L80 39", "M92 51 L92 41", width=3.5)
    for x, degrees in [(44, 150), (118, 210)]:
        drop(c, x, 24, 0.8, degrees)
    return c


PICTURES = (
    forked_lightning,
    falling_star,
    lodestone,
    meridian,
    cloudburst,
    crosswind,
    lee_shore,
    atoll,
    groundswell,
)
