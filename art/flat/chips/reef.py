"""What crawls, drifts and clings."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, sailboat
from art.flat.chips.grounds import brine, rings, sunburst, swell
from art.flat.chips.inks import (
    AQUA,
    COPPER,
    DEEP,
    ICE,
    KELP,
    LILAC,
    ORANGE,
    PLUM,
    ROSE,
    SAND,
    STEEL,
    STONE,
    TAR,
    WINE,
    WOOD,
)
from art.flat.chips.motifs import discs, drop, eye, flash, foam, lines, mirrored, sea, sparkle, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, disc, line, oval, polar, rect, sine, union, wedge
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix


def pistol_shrimp() -> Canvas:
    c = brine()
    shell = mix(ORANGE, ROSE, 0.3)
    flash(c, 136, 56, 25, AQUA)
    c.inked(lines(2.2, "M62 36 C70 10 96 6 116 12", "M56 34 C52 14 36 6 16 12"), shell, 1.8)
    c.inked(lines(3, "M44 72 L54 88", "M52 68 L66 86"), shell, 2)
    c.solid(wedge(40, 103, 24, -36, 30), VERMILION, 3, 2.6)
    for x, y, radius in [(38, 101, 9), (26, 92, 12), (22, 76, 14), (28, 60, 16)]:
        c.solid(disc(x, y, radius), shell, 4, 2.6)
    c.solid(blob("M26 50 C30 28 58 30 78 36 L66 46 C64 72 30 78 26 50"), shell, 5, 3)
    eye(c, 54, 42, 6.5)
    c.solid(line("M54 64 L76 70", 9), shell, 2, 2.6)
    c.solid(blob("M90 52 Q96 26 120 30 Q110 40 106 56"), CREAM, 3, 3)
    claw = blob("M68 68 C68 44 98 44 106 58 L126 66 C116 92 70 96 68 68")
    c.solid(claw, VERMILION, 6)
    c.fill(discs((82, 64, 2.4), (92, 60, 2.4), (92, 72, 2.4), (103, 70, 2.4)), CREAM)
    return c


def cuttlefish() -> Canvas:
    c = swell(SAND)
    c.inked(
        discs(
            (136, 52, 20),
            (148, 76, 20),
            (126, 82, 16),
            (150, 30, 13),
            (138, 102, 10),
            (122, 20, 5),
            (114, 106, 4),
        ),
        PLUM,
        2.6,
    )
    c.fill(line(arc(140, 62, 13, 0, 460, 10), 2.6), VIOLET)
    p = Pen(c, 52, 60, 1, -6)
    frill = union(disc(42 * x, 31 * y, 8) for x, y in (polar(0, 0, 1, a) for a in range(60, 301, 20)))
    p.inked(frill | oval(0, 0, 40, 30), LILAC, 2.6)
    for path in ("M48 -6 Q66 -6 72 -18", "M48 12 Q60 26 72 22", "M50 6 Q66 14 78 8", "M50 0 Q66 4 78 -4"):
        p.inked(brush(path, 10, 7, 3), ROSE, 2.2)
    p.solid(oval(40, 0, 18, 19), ROSE, 4, 2.8)
    mantle = blob("M-40 0 C-36 -30 10 -28 30 -22 Q20 0 30 22 C10 28 -36 30 -40 0")
    p.solid(mantle, CREAM, 5, 2.8)
    p.fill(
        mantle
        & union(
            line(f"M{x} -30 L{x - 4} -14 {x + 1} -5 {x - 4} 5 {x + 1} 14 {x - 2} 30", 4.5)
            for x in (-24, -11, 2, 15)
        ),
        COPPER,
    )
    p.inked(disc(42, -4, 8.5), CREAM, 1.8)
    p.fill(line("M37 -6 L39.5 -2 42 -5 44.5 -2 47 -6", 2.6), INK)
    return c


def loggerhead() -> Canvas:
    c = sunburst(AQUA, 140, 60)
    flash(c, 146, 54, 24)
    streaks(c, "M2 24 L40 24", "M0 42 L24 42", width=5)
    c.solid(brush("M34 78 Q22 88 8 88", 16, 13, 5), KELP, 3, 3)
    c.solid(line("M92 68 L114 60", 22) | oval(120, 57, 20, 17), KELP, 5, 3)
    c.solid(oval(62, 76, 42, 12), SAND, 3, 3)
    dome = blob("M18 72 C22 14 98 12 104 70")
    c.solid(dome, COPPER, 6)
    seams = lines(
        2.6,
        "M48 42 L72 40 80 55 70 68 50 68 41 56 48 42",
        "M48 42 L40 28",
        "M72 40 L80 26",
        "M80 55 L104 52",
        "M41 56 L18 54",
    )
    c.fill(seams & dome, TAR)
    c.inked(line("M18 73 Q60 78 104 70", 7), SAFFRON, 2.4)
    c.solid(brush("M90 82 Q82 104 50 108", 15, 19, 4), KELP, 4, 3)
    c.fill(discs((82, 92, 2.2), (73, 99, 2.2), (64, 103, 1.8)), DEEP)
    eye(c, 123, 53, 5.5)
    c.fill(lines(2.6, "M115 44 L130 49", "M120 66 Q130 68 138 63"), INK)
    return c


def man_o_war() -> Canvas:
    c = sunburst(ROSE, 80, 40)
    sea(c, 56, DEEP)
    for x, colour, end in [
        (48, LILAC, 106),
        (64, AQUA, 124),
        (80, LILAC, 112),
        (96, AQUA, 124),
        (112, LILAC, 102),
    ]:
        spine = [(x + sway - (y - 60) * 0.2, y) for y, sway in sine(60, end, 0, 4, 24, x / 40)]
        c.inked(brush(spine, 7, 4, 3), colour, 2)
    c.solid(discs((54, 62, 8), (68, 64, 9), (84, 64, 9), (100, 63, 9), (112, 60, 7)), COBALT, 3, 2.6)
    crest = union(disc(*polar(80, 62, 44, a), 9) for a in range(222, 330, 16)) | oval(82, 36, 34, 16)
    c.solid(crest, mix(VERMILION, LILAC, 0.5), 3, 3)
    c.fill(union(line([polar(80, 62, 30, a), polar(80, 62, 47, a)], 1.8) for a in range(230, 320, 16)), PLUM)
    c.solid(blob("M18 32 Q34 42 48 34 C84 20 134 30 132 48 C128 64 44 68 30 50 Q22 42 18 32"), LILAC, 6)
    c.fill(brush("M56 40 Q78 32 100 36", 2, 5, 2), CREAM)
    drop(c, 140, 90, 1.1, 0, VIOLET)
    return c


def giant_clam() -> Canvas:
    """Its pearl is an hourglass."""
    c = rings(VERDIGRIS, 80, 64)
    fan = union(brush([(80, 84), polar(80, 84, 62, a)], 8, 27) for a in range(210, 331, 24))
    c.solid(fan, CREAM, 5)
    c.fill(fan.buffer(-7), mix(VIOLET, LILAC, 0.3))
    c.fill(union(line([polar(80, 84, 20, a), polar(80, 84, 58, a)], 2.2) for a in range(222, 320, 24)), PLUM)
    c.inked(oval(80, 84, 56, 12), ROSE, 2.6)
    glass = blob("M66 42 Q66 56 78 62 Q66 68 66 82 L94 82 Q94 68 82 62 Q94 56 94 42")
    c.inked(glass, ICE, 2.6)
    c.fill(glass & (rect(0, 51, 160, 62) | blob("M62 84 L80 70 98 84")), VERMILION)
    c.inked(rect(62, 37, 98, 42, 2) | rect(62, 81, 98, 86, 2), SAFFRON, 2.2)
    lip = sine(18, 142, 90, 5, 31, 0.17)
    c.solid(blob([*lip, (130, 108), (104, 116), (56, 116), (30, 108)]), CREAM, 5)
    c.fill(lines(2.2, "M34 98 L48 112", "M65 98 L69 114", "M96 98 L92 114", "M126 98 L112 112"), STEEL)
    sparkle(c, 108, 44, 9)
    return c


def anemone() -> Canvas:
    c = brine()
    c.solid(oval(80, 122, 62, 18), STONE, 4)
    stalk = blob("M56 68 Q66 92 48 110 Q80 118 112 110 Q94 92 104 68")
    c.solid(stalk, VERMILION, 6)
    c.fill(lines(2.4, "M70 82 Q72 98 66 110", "M88 82 Q88 98 93 110"), ORANGE)
    for reach, angles, colour in [(58, range(-90, 91, 30), ROSE), (42, range(-75, 76, 30), CREAM)]:
        for angle in angles:
            p = Pen(c, 80 + angle / 7, 70, 1, angle)
            bend = 9 if angle < 0 else -9
            p.inked(brush(f"M0 0 C{bend} -16 {bend} {14 - reach} 0 {4 - reach}", 12, 10, 7), colour, 2.4)
            p.inked(disc(0, 4 - reach, 5), VIOLET if colour == ROSE else SAFFRON, 2)
    c.solid(oval(80, 72, 25, 9), ORANGE, 3, 2.6)
    c.fill(oval(80, 71, 9, 3), WINE)
    return c


def kraken() -> Canvas:
    c = brine()
    for path in (
        "M30 116 C-2 80 44 56 30 28 C24 12 6 18 14 32",
        "M132 116 C162 84 116 60 130 26 C138 8 156 20 146 32",
    ):
        c.solid(brush(path, 24, 17, 10, 4), VERMILION, 4, 3)
    c.inked(mirrored(discs((24, 92, 3), (27, 78, 3), (32, 65, 2.6), (34, 52, 2.2)), 80), CREAM, 1.2)
    c.solid(
        blob("M48 112 C54 90 46 80 46 60 C46 30 66 20 80 8 C94 20 114 30 114 60 C114 80 106 90 112 112"),
        VERMILION,
        8,
    )
    c.fill(discs((72, 36, 4), (88, 32, 3), (84, 46, 4.5), (62, 50, 2.6), (99, 50, 2.6)), ORANGE)
    for x, brow in [(64, "M50 62 L76 72"), (96, "M110 62 L84 72")]:
        c.inked(disc(x, 76, 10), SAFFRON, 2)
        c.fill(rect(x - 6, 75, x + 6, 80, 2) | line(brow, 5), INK)
    c.inked(blob("M72 90 Q80 84 88 90 L80 104"), CREAM, 2.2)
    sea(c, 108, AQUA)
    for x in (30, 130):
        foam(c, (x - 14, 111, 7), (x, 109, 9), (x + 14, 111, 7))
    return c


def sargasso() -> Canvas:
    c = sunburst(AQUA, 80, 70)
    gold = mix(KELP, SAFFRON, 0.55)
    sailboat(Pen(c, 80, 76, 0.98, -8))
    sea(c, 98, DEEP)
    for path, colour in [
        ("M20 116 C0 84 40 76 24 48 C18 36 6 44 12 52", KELP),
        ("M140 116 C160 86 122 72 136 42 C142 30 156 38 148 48", gold),
        ("M46 116 C36 96 66 92 58 74 C54 64 44 64 42 70", gold),
        ("M112 116 C122 96 90 88 98 68 C102 58 112 56 116 60", KELP),
    ]:
        c.solid(brush(path, 9, 15, 12, 8, 3), colour, 3, 2.6)
        c.fill(brush(path, 2.4, 2, 0.5, 0, 0), DEEP)
    c.solid(line(sine(-10, 170, 113, 4, 44), 13), gold, 3, 2.6)
    for x, y in [(9, 86), (36, 60), (70, 106), (86, 109), (150, 82), (124, 92)]:
        ball(c, x, y, 4.5, WOOD)
    return c


PICTURES = (pistol_shrimp, cuttlefish, loggerhead, man_o_war, giant_clam, anemone, kraken, sargasso)
