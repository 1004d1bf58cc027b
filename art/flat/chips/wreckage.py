"""What is broken, spilt, burnt or thrown overboard."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import plank, rope
from art.flat.chips.grounds import ember, stripes, sunburst
from art.flat.chips.inks import DEEP, ICE, IRON, LILAC, NIGHT, ORANGE, PLUM, SAND, SKY, STONE, TIN, WOOD
from art.flat.chips.motifs import arrow, drop, fire, foam, lines, mirrored, sea, sparkle, streaks
from art.flat.chips.pen import Pen, Surface
from art.flat.shapes import blob, brush, disc, line, oval, rect, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix


def log(c: Surface, half: float, colour: Colour = TIN) -> None:
    """A weathered bough along the x axis, with its sawn end to the right."""
    bough = brush(f"M{-half} 2 Q0 -6 {half} 0", 13, 22, 24) | brush("M0 0 Q-12 16 -28 22", 14, 7)
    c.solid(bough, colour, 5, 3)
    c.fill(
        lines(1.8, f"M{-half * 0.8} 1 Q{-half * 0.4} -4 -4 -4", f"M8 3 L{half * 0.7} 3"),
        mix(colour, INK, 0.5),
    )
    c.inked(oval(half + 4, 0, 7, 11), SAND, 2.2)
    c.fill(oval(half + 4, 0, 3.5, 6).boundary.buffer(0.8), BRASS)


def driftwood() -> Canvas:
    c = ember()
    fire(c, 62, 80, 0.56, -12)
    fire(c, 104, 72, 0.4, -6)
    sea(c, 104, NIGHT)
    log(Pen(c, 76, 80, 1.15, -8), 48)
    return c


def tea_chest(c: Surface) -> None:
    """It is 44 square about the origin."""
    c.solid(rect(-22, -22, 22, 22, 2), TIN, 3, 3)
    c.inked(rect(-16, -16, 16, 16), WOOD, 1.8)
    c.fill(blob("M-9 9 Q-12 -8 10 -10 Q10 10 -9 9"), DEEP)
    c.fill(line("M-9 9 L4 -4", 1.6), WOOD)


def jetsam() -> Canvas:
    c = stripes(SKY, 60)
    side = blob("M-10 24 L40 24 Q38 80 14 128 L-10 128")
    c.solid(side, VERMILION, 6)
    c.inked(rect(-10, 18, 44, 27, 2), CREAM, 3)
    c.inked(disc(14, 52, 7), SAFFRON, 3)
    streaks(c, "M20 10 Q38 2 52 12", "M100 14 Q120 22 126 44", "M112 10 Q134 20 140 44", width=4)
    tea_chest(Pen(c, 74, 38, 0.85, 24))
    tea_chest(Pen(c, 122, 78, 1.05, -18))
    tea_chest(Pen(c, 60, 100, 0.7, 12))
    sea(c, 106)
    foam(c, (100, 106, 8), (114, 109, 7), (140, 105, 9), (128, 109, 7))
    return c


def beacons() -> Canvas:
    c = ember()
    for x, y, size, hill in [(118, 54, 0.75, PLUM), (50, 66, 1.05, NIGHT)]:
        p = Pen(c, x, y, size)
        p.solid(oval(0, 80, 80, 38), hill, 4, 3)
        p.inked(lines(6, "M0 16 L0 46", "M0 30 L-14 46", "M0 30 L14 46"), BRASS, 2.6)
        fire(p, 0, 4, 0.5)
        basket = blob("M-27 -6 L27 -6 Q24 20 0 20 Q-24 20 -27 -6")
        p.inked(basket, ORANGE, 2.6)
        bars = lines(4, "M-27 -6 L27 -6", "M0 -10 L0 20") | mirrored(
            lines(4, "M14 -10 Q14 12 4 19", "M28 -10 Q26 18 0 20")
        )
        p.inked(bars, STONE, 1.8)
    return c


def sea_chest() -> Canvas:
    c = sunburst(VERDIGRIS, 80, 56)
    c.solid(blob("M30 60 L24 26 Q80 4 136 26 L130 60"), COBALT, 5)
    c.inked(blob("M38 60 L34 32 Q80 15 126 32 L122 60"), NIGHT, 1.6)
    c.fill(blob("M52 66 L36 20 124 20 108 66"), lit(SAFFRON), 0.45)
    c.inked(rect(62, 38, 98, 50, 2) | rect(74, 26, 86, 62, 2), CREAM, 2.8)
    c.solid(blob("M28 64 L132 64 138 112 22 112"), COBALT, 6)
    c.inked(
        rect(25, 62, 135, 70, 2)
        | blob("M42 70 L51 70 49 112 39 112")
        | blob("M118 70 L109 70 111 112 121 112"),
        SAFFRON,
        2.4,
    )
    c.solid(rect(71, 68, 89, 90, 5), SAFFRON, 2, 2.4)
    c.fill(disc(80, 77, 3) | line("M80 77 L80 84", 2.6), INK)
    for path in ("M26 78 C4 80 6 104 22 98", "M134 78 C156 80 154 104 138 98"):
        rope(c, path, 4.5)
    sparkle(c, 50, 44, 7)
    sparkle(c, 111, 42, 8)
    return c


def oil_slick() -> Canvas:
    c = ember()
    pool = oval(92, 96, 62, 18) | oval(48, 88, 30, 10)
    c.inked(pool, mix(INK, PLUM, 0.5), 3)
    for inset, colour in [(3, VIOLET), (6, VERDIGRIS), (9, SAFFRON)]:
        c.fill(pool.buffer(-inset).boundary.buffer(1.4), colour)
    fire(c, 118, 92, 0.58, 4)
    c.inked(brush("M62 50 Q76 60 72 88", 10, 7, 12), mix(INK, PLUM, 0.7), 2.4)
    c.fill(brush("M68 56 Q73 66 72 80", 1, 2.6, 1), LILAC)
    p = Pen(c, 36, 36, 1, 112)
    p.solid(rect(-6, -33, 6, -24, 2), SAFFRON, 2, 2.6)
    p.solid(rect(-21, -26, 21, 28, 4), VERDIGRIS, 5, 3)
    p.inked(lines(3.5, "M-22 -14 L22 -14", "M-22 17 L22 17"), CREAM, 2)
    drop(c, 35, 34, 0.8, 0, NIGHT)
    return c


def icebreaker() -> Canvas:
    c = sunburst(SKY, 100, 90)
    foam(c, (20, 10, 9), (6, 12, 8))
    c.solid(rect(18, 18, 36, 40), SAFFRON, 3, 2.6)
    c.solid(rect(-8, 32, 62, 60, 4), CREAM, 4, 3)
    c.fill(union(rect(x, 39, x + 8, 46, 1) for x in (20, 33, 46)), NIGHT)
    bow = blob("M-10 58 Q70 58 120 38 Q112 80 72 108 L-10 108")
    c.solid(bow, VERMILION, 7)
    c.fill(bow & line("M-10 65 Q70 65 120 45", 5), CREAM)
    c.inked(disc(92, 66, 4), NIGHT, 2)
    sea(c, 102, NIGHT, 2)
    for floe in (
        "M70 104 L96 78 112 88 104 100 92 116",
        "M110 104 L122 92 170 92 170 114 118 116 124 108",
        "M114 72 L128 58 138 72 124 82",
        "M20 108 L48 102 60 114 28 118",
        "M134 44 L146 38 148 52",
    ):
        c.solid(blob(floe), ICE, 4, 2.6)
    c.fill(line("M124 100 L136 98 142 106 156 102", 2), COBALT)
    return c


def cut_adrift() -> Canvas:
    c = sunburst(VIOLET, 72, 56)
    sea(c, 92, NIGHT)
    raft = Pen(c, 128, 88, 1, 10)
    raft.inked(line("M4 0 L4 -44", 3.5), BRASS, 2.2)
    raft.inked(blob("M7 -44 L28 -36 7 -28"), VERMILION, 2.2)
    plank(raft, -26, -6, 30, 8)
    plank(c, -8, 92, 46, 108)
    c.solid(rect(12, 62, 30, 90) | oval(21, 60, 14, 6), IRON, 3, 3)
    rope(c, "M12 74 L32 74 Q48 74 56 64", 7)
    rope(c, "M106 80 Q100 62 88 60", 7)
    c.inked(
        lines(
            2.4,
            "M56 64 L58 54",
            "M56 64 L64 57",
            "M56 64 L65 65",
            "M88 60 L82 53",
            "M88 60 L79 60",
            "M88 60 L82 67",
        ),
        CREAM,
        1.6,
    )
    c.inked(brush("M94 6 Q70 40 66 108", 1, 9, 1), ICE, 2.2)
    sparkle(c, 76, 36, 12)
    c.inked(arrow("M104 110 L138 110", 5), CREAM, 2.2)
    return c


PICTURES = (driftwood, jetsam, beacons, sea_chest, oil_slick, icebreaker, cut_adrift)
