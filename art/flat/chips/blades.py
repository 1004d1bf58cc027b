"""Things that cut, stab and club."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import plank, rope
from art.flat.chips.grounds import gale, rings, stripes, sunburst, swell
from art.flat.chips.inks import DEEP, NIGHT, PLUM, ROSE, SAND, SKY, TIN, WOOD
from art.flat.chips.motifs import CRESCENT, blast, discs, eye, lines, mirrored, sparkle, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import (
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
    star,
    wedge,
)
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, shade


def cutlass() -> Canvas:
    c = swell(VERMILION)
    p = Pen(c, 48, 80, 1, -27)
    blade = blob("M0 -10 Q44 -6 80 -20 Q98 -16 116 -26 C102 14 52 22 0 10")
    p.inked(blade, CREAM)
    p.fill(blade - move(blade, 0, 11), shade(CREAM))
    p.solid(rect(-32, -6, 0, 7, 3), shade(BRASS), 3)
    p.solid(line("M4 -20 Q-2 -12 0 12 C-2 32 -34 30 -34 2", 8) | disc(-35, 0, 8), SAFFRON, 3)
    c.inked(star(66, 28, [17, 13] * 2, 4.5), CREAM, 2.5)
    return c


def sweep() -> Canvas:
    c = swell(VIOLET)
    p = Pen(c, 54, 74, 1, 18)
    trail = blob("M24 22 C80 -12 164 18 146 104 L96 88 C108 48 76 16 24 22")
    c.inked(trail, lit(VERDIGRIS))
    c.fill(trail - move(trail, -17, 10), CREAM)
    c.fill(brush("M70 20 Q114 38 112 84", 0.5, 3, 6), VERDIGRIS)
    c.fill(brush("M40 38 Q78 38 84 66", 0.5, 3, 6), lit(VIOLET))
    p.solid(blob("M0 -9 L78 -9 98 0 78 10 0 10"), CREAM, 7)
    p.inked(line("M-30 0 L-2 0", 10), BRASS)
    p.solid(line("M0 -19 L0 19", 9) | disc(-32, 0, 8), SAFFRON, 3)
    return c


def harpoon() -> Canvas:
    c = sunburst(SAFFRON, 124, 34)
    p = Pen(c, 82, 52, 1, -22)
    c.inked(line("M22 78 C0 104 40 116 72 104 C104 90 80 72 68 88 C56 110 116 116 166 88", 6), CREAM, 3)
    p.solid(rect(-62, -6, 10, 6, 4), VERMILION, 4)
    head = blob(
        "M76 0 Q54 -22 22 -27 L36 -7 22 -6 8 -17 10 -5 0 -5 0 5 10 5 8 17 22 6 36 7 22 27 Q54 22 76 0"
    )
    p.inked(head, CREAM)
    p.fill(head & rect(0, 0, 80, 30), shade(CREAM))
    p.inked(rect(-10, -8, 0, 8, 2) | hoop(-66, 0, 9, 4), COBALT, 3)
    return c


def boathook() -> Canvas:
    c = stripes(COBALT, -28)
    p = Pen(c, 80, 68, 1, -28)
    streaks(p, "M-70 -22 L-10 -22", "M-30 22 L44 22", colour=SKY)
    p.solid(rect(-82, -5, 34, 5, 4), WOOD, 4, 3)
    p.inked(rect(-62, -6, -36, 6, 2), VERMILION, 2.5)
    hook = brush("M40 -2 C72 -14 60 -46 36 -38 Q26 -33 26 -22", 11, 11, 9, 3)
    p.solid(hook | brush("M26 0 L80 0", 15, 11, 5), CREAM, 4)
    p.inked(rect(20, -8, 28, 8, 2), SAFFRON, 2.5)
    return c


def marlinspike() -> Canvas:
    c = sunburst(DEEP, 80, 72)
    rope(c, "M-8 88 Q30 92 52 76 C70 56 40 40 36 62 C34 84 60 98 72 82", 12, SAND)
    rope(c, "M168 72 Q130 62 112 78 C94 100 128 114 128 90 C126 66 104 56 92 70", 12, SAND)
    p = Pen(c, 82, 62, 1, 12)
    p.solid(blob("M-12 -40 L12 -40 0 56") | hoop(0, -44, 13, 4), TIN, 6)
    p.inked(rect(-13, -31, 13, -23, 2), VERMILION, 2.5)
    sparkle(c, 124, 28, 14)
    return c


def boarding_axe() -> Canvas:
    c = sunburst(VERDIGRIS, 104, 88)
    p = Pen(c, 100, 42, 1, 14)
    p.solid(rect(-90, -6, 20, 6, 5), VERMILION, 4)
    head = blob("M-10 -12 L2 -36 10 -12 10 10 Q14 30 32 42 Q0 64 -32 42 Q-12 30 -10 10")
    p.solid(head, TIN, 5)
    p.fill(head - move(head, 0, -10) & rect(-40, 32, 40, 60), CREAM)
    plank(Pen(c, 86, 104, 1, 7), -92, -11, 0, 11)
    plank(Pen(c, 92, 104, 1, -10), 0, -11, 80, 11)
    for x, y, degrees in [(42, 72, 30), (136, 66, -40), (24, 58, 50)]:
        c.inked(put(blob("M-9 0 L7 -4 9 4"), x, y, 1, degrees), SAND, 2.4)
    return c


def fillet() -> Canvas:
    c = stripes(ROSE, 90)
    body = blob("M-36 0 C-10 -28 36 -28 52 2 C34 26 -10 26 -36 0") | blob("M-28 0 L-54 -20 Q-46 0 -54 20")
    for left, right, shift in [(-60, -12, -14), (-12, 18, 0), (18, 60, 14)]:
        p = Pen(c, 80 + shift, 84 - abs(shift) * 0.2)
        piece = body & rect(left, -40, right, 40)
        p.solid(piece, COBALT, 4, 3)
        p.fill(piece & rect(-30, 6, 60, 40), SKY)
        if right < 60:
            p.inked(oval(right, 0, 4, 20 if right > 0 else 15), VERMILION, 2)
    eye(c, 128, 77, 5)
    p = Pen(c, 54, 28, 1, 3)
    p.solid(blob("M0 -10 L60 -10 Q84 -12 98 -20 Q76 14 0 11"), CREAM, 5, 3)
    p.solid(rect(-44, -10, 2, 6, 5), BRASS, 4, 3)
    p.fill(discs((-30, -2, 2.4), (-12, -2, 2.4)), CREAM)
    return c


def saltire() -> Canvas:
    c = sunburst(NIGHT)
    for degrees in (-36, -144):
        p = Pen(c, 80, 62, 1, degrees)
        blade = rounded(blob("M14 -4 L40 -14 78 -14 78 14 40 14 14 4"), 3)
        p.solid(rect(-78, -5.5, 30, 5.5, 5) | blade, SAND, 4)
        p.fill(blade & rect(52, -20, 66, 20), VERMILION)
        p.inked(rect(-76, -6, -54, 6, 4), VERMILION, 2.5)
    c.inked(rect(71, 53, 89, 71, 4), CREAM, 2.8)
    c.fill(lines(1.8, "M77 53 L77 71", "M83 53 L83 71"), BRASS)
    return c


def sickle_moon() -> Canvas:
    c = gale()
    for path in ("M14 34 L88 34", "M6 60 L104 60", "M22 86 L88 86"):
        c.inked(brush(path, 1, 7), CREAM, 2.4)
    c.solid(put(CRESCENT, 96, 60, 1.06), CREAM, 5)
    c.fill(discs((137, 48, 4.5), (134, 76, 3.5), (126, 30, 3)), shade(CREAM))
    return c


def moonburst() -> Canvas:
    c = sunburst(PLUM)
    blast(c, 68, 60, 50)
    for start, end in [(-120, -52), (-52, -4), (-4, 46), (46, 120)]:
        shard = (disc(0, 0, 46) - disc(-24, 0, 42)) & wedge(0, 0, 70, start, end)
        c.solid(put(shard, *polar(82, 60, 13, (start + end) / 2)), CREAM, 5, 3)
    sparkle(c, 16, 18, 10)
    sparkle(c, 146, 104, 9)
    return c


def auger() -> Canvas:
    c = rings(SKY, 80, 96)
    plank(c, 6, 92, 154, 114, BRASS)
    c.fill(oval(80, 95, 17, 6), INK)
    c.solid(rect(75, 20, 85, 96), TIN, 3, 3)
    for y in (50, 67, 84):
        c.solid(brush(f"M64 {y + 5} L96 {y - 5}", 5, 12, 5), CREAM, 3, 2.8)
    c.solid(brush("M34 20 L126 20", 13, 18, 13), VERMILION, 5)
    c.inked(rect(71, 9, 89, 31, 3), SAFFRON, 2.8)
    c.inked(mirrored(brush([(104, 90), *arc(126, 68, 16, 120, -300, 11)], 3, 6, 4), 80), SAND, 2.4)
    return c


PICTURES = (
    cutlass,
    sweep,
    harpoon,
    boathook,
    marlinspike,
    boarding_axe,
    fillet,
    saltire,
    sickle_moon,
    moonburst,
    auger,
)
