"""Birds of the shore and the open sea."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, fish
from art.flat.chips.grounds import brine, gale, sunburst
from art.flat.chips.inks import AQUA, COPPER, DEEP, ICE, IRON, NIGHT, ORANGE, SAND, SKY, TAR, TIN
from art.flat.chips.motifs import arrow, discs, drop, eye, foam, lines, mirrored, sea, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, disc, line, oval, put, rect, scale, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION


def sandpiper() -> Canvas:
    c = sunburst(SKY, 100, 50)
    c.inked(blob("M-10 100 Q80 92 170 100 L170 130 -10 130"), SAND, 3)
    foam(c, (0, 92, 13), (14, 100, 11), (26, 107, 8), (6, 112, 12))
    streaks(c, "M2 52 L30 52", "M8 68 L44 68", "M30 84 L52 84", width=5)
    c.inked(lines(3.4, "M78 72 L64 88 46 94 42 102", "M88 72 L104 84 110 103 122 101"), ORANGE, 2.2)
    c.inked(brush("M118 34 L155 46", 7, 2), TAR, 2.4)
    body = blob("M24 32 Q60 38 88 32 L116 42 C116 84 54 96 24 32") | disc(106, 30, 16)
    c.solid(body, CREAM, 5, 3)
    c.fill(disc(106, 30, 16) & blob("M86 8 L126 8 122 24 104 22 90 34"), BRASS)
    wing = blob("M30 34 Q66 34 90 38 C104 62 62 76 30 34")
    c.solid(wing, BRASS, 4, 2.2)
    c.fill(discs((58, 44, 2.4), (70, 44, 2.4), (82, 46, 2.4), (66, 53, 2.4), (78, 55, 2.4)), CREAM)
    c.fill(disc(110, 29, 3.4), INK)
    return c


def petrel() -> Canvas:
    """It patters on the water, as petrels do."""
    c = gale()
    c.solid(
        blob("M-10 112 Q30 116 54 100 Q70 112 96 104 Q130 104 146 84 Q152 102 170 104 L170 130 -10 130"),
        COBALT,
        4,
        3,
    )
    c.inked(lines(3, "M72 76 L64 92 72 98", "M82 76 L88 92 98 96"), SAFFRON, 2.2)
    c.solid(blob("M84 56 Q84 30 100 20 Q122 8 146 12 Q112 26 104 56"), NIGHT, 4, 3)
    body = (
        blob("M56 60 L18 58 30 68 22 82 60 76") | put(oval(0, 0, 32, 15), 82, 66, 1, -6) | disc(112, 60, 13)
    )
    c.inked(blob("M122 55 L138 58 Q143 62 138 67 L135 64 122 66"), SAFFRON, 2.4)
    c.solid(body, IRON, 4, 3)
    c.inked(body & rect(44, 0, 56, 120), CREAM, 1.4)
    wing = blob("M94 60 Q90 30 68 18 Q40 6 10 14 Q34 22 40 28 L36 32 52 38 48 43 62 48 Q66 62 74 66")
    c.solid(wing, IRON, 4, 3)
    c.fill(brush("M48 20 Q72 28 80 54", 2, 7, 3), TIN)
    eye(c, 114, 57, 4.5)
    for x, y, degrees in [(54, 90, -40), (108, 90, 40)]:
        drop(c, x, y, 0.55, degrees + 180)
    return c


def osprey() -> Canvas:
    c = gale()
    p = Pen(c, 80, 54)
    quills = union(
        brush(f"M14 4 Q{x * 0.7} {y * 0.3 + 6} {x} {y}", 16, 15, 7)
        for x, y in [(58, -44), (69, -32), (72, -16), (65, 0), (50, 13)]
    )
    wings = mirrored(quills)
    p.solid(wings, BRASS, 4, 3)
    p.fill(wings - oval(0, -4, 62, 46), TAR)
    p.fill(wings & mirrored(blob("M0 -20 L40 -30 42 -16 36 -12 38 -2 29 0 28 9 0 14")), CREAM)
    p.solid(blob("M-10 20 L-20 46 20 46 10 20"), BRASS, 3, 3)
    p.solid(oval(0, 10, 17, 24) | mirrored(oval(11, 30, 7, 10)), CREAM, 4, 3)
    p.fill(lines(2.6, "M-9 10 L-6 15", "M0 12 L0 18", "M9 10 L6 15"), BRASS)
    toes = lines(4, "M13 38 L17 47", "M17 47 Q8 48 7 57", "M17 47 Q20 52 17 60", "M17 47 Q28 46 29 55")
    p.inked(mirrored(toes), SAFFRON, 2.2)
    head = disc(0, -14, 17) | blob("M-10 -24 L-8 -38 -2 -30 3 -40 6 -30 12 -35 12 -22")
    p.solid(head, CREAM, 3, 3)
    p.fill(head & mirrored(blob("M2 -13 L20 -26 20 -10 6 -7")), TAR)
    p.fill(mirrored(disc(8.5, -14, 3.8)), SAFFRON)
    p.fill(mirrored(disc(8, -14, 2)), INK)
    p.inked(blob("M-4 -10 Q0 -14 4 -10 Q4 -2 0 4 Q-4 -2 -4 -10"), IRON, 1.6)
    return c


def gannet() -> Canvas:
    c = gale()
    sea(c, 98, COBALT)
    fish(Pen(c, 130, 111, 0.3), SAFFRON, VERMILION)
    p = Pen(c, 72, 52, 0.95, 42)
    streaks(p, "M-64 -22 L-26 -19", "M-64 22 L-26 19", width=4)
    wings = blob("M18 -6 Q18 -30 6 -38 Q-16 -48 -44 -50 Q-20 -34 -8 -26 L-12 -4")
    wings |= scale(wings, 1, -1)
    p.solid(wings, CREAM, 3, 3)
    p.fill(wings & rect(-80, -60, -18, 60), NIGHT)
    body = brush("M-54 0 L40 0", 3, 20, 26, 18, 20)
    p.inked(blob("M44 -7 L74 1 44 8"), TIN, 2.6)
    p.solid(body, CREAM, 4, 3)
    p.fill(body & disc(48, 0, 28), SAFFRON)
    p.fill(line("M44 2 L68 1", 1.4) | brush("M38 -3 L50 -2", 9, 2), INK)
    p.fill(disc(38, -3, 2.6), ICE)
    return c


def duck_dive() -> Canvas:
    c = brine()
    streaks(c, "M6 14 L108 14", width=13)
    ball(c, 122, 15, 11)
    p = Pen(c, 78, 92, 1, -6)
    body = blob("M-36 10 C-42 -30 -20 -44 -14 -60 L-4 -52 2 -64 8 -50 18 -54 C20 -36 42 -24 36 10")
    p.solid(body, CREAM, 7)
    p.solid(blob("M-26 6 C-34 -14 -22 -28 -12 -36 C0 -20 6 -8 2 6"), VERDIGRIS, 4, 2.4)
    p.fill(lines(2, "M-17 -18 L-16 0", "M-9 -16 L-7 0"), DEEP)
    for x, y, degrees in [(26, -24, -40), (32, -8, -8)]:
        foot = line("M0 0 L14 0", 5) | blob("M10 0 L28 -12 26 -4 31 0 26 4 28 12")
        p.solid(put(foot, x, y, 1, degrees), ORANGE, 2, 2.5)
    sea(c, 96, AQUA)
    foam(c, (36, 96, 8), (48, 99, 7), (108, 99, 7), (120, 96, 8))
    c.inked(discs((72, 110, 3.5), (86, 113, 2.5)), ICE, 1.6)
    drop(c, 24, 72, 0.8, 150)
    return c


def weathervane() -> Canvas:
    c = gale()
    c.solid(blob("M44 128 L80 100 116 128"), IRON, 4, 3)
    c.inked(line("M80 104 L80 64", 5), TAR, 2.6)
    ball(c, 80, 97, 7, SAFFRON)
    c.solid(arrow("M20 81 L130 81", 6) | blob("M10 70 L28 70 38 81 28 92 10 92 18 81"), SAFFRON, 2.5, 3)
    for path, colour in [
        ("M62 50 Q44 38 34 60", DEEP),
        ("M64 48 Q46 18 26 40", COBALT),
        ("M66 46 Q58 4 32 18", VERMILION),
    ]:
        c.solid(brush(path, 11, 12, 3), colour, 3, 2.6)
    c.inked(discs((94, 14, 5), (102, 10, 5.5), (109, 14, 4.5), (111, 36, 4.5)), VERMILION, 2.4)
    c.inked(blob("M110 20 L123 26 110 31"), CREAM, 2.2)
    c.solid(blob("M56 38 Q78 50 90 30 L110 28 C118 76 56 84 56 38") | disc(101, 25, 11), COPPER, 5, 3)
    c.inked(blob("M68 50 L96 48 C94 66 74 64 68 50"), SAFFRON, 2)
    c.fill(disc(103, 24, 2.6), INK)
    return c


PICTURES = (sandpiper, petrel, osprey, gannet, duck_dive, weathervane)
