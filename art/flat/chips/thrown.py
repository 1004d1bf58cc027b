"""Things that are lobbed, cast or dropped."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import ball, rope
from art.flat.chips.grounds import ember, rings, spots, stripes, sunburst, swell
from art.flat.chips.inks import (
    AQUA,
    COPPER,
    DEEP,
    IRON,
    KELP,
    LILAC,
    NIGHT,
    ORANGE,
    ROSE,
    SAND,
    SKY,
    STEEL,
    STONE,
    TAR,
    TIN,
    WOOD,
)
from art.flat.chips.motifs import TONGUES, arrow, cloud, drop, fire, flash, lines, mirrored, sea, streaks
from art.flat.chips.pen import Pen
from art.flat.shapes import (
    arc,
    blob,
    brush,
    hoop,
    line,
    oval,
    put,
    rect,
    rounded,
    scale,
    star,
    union,
    wedge,
)
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix


def keg() -> Canvas:
    c = sunburst(mix(COBALT, CREAM, 0.45), 124, 26)
    p = Pen(c, 68, 68, 1, 18)
    body = blob("M-28 -38 L28 -38 Q48 0 28 38 L-28 38 Q-48 0 -28 -38")
    c.inked(line("M80 34 C86 4 106 40 124 28", 5), CREAM, 3)
    p.solid(body, BRASS, 9)
    p.fill(union(line(f"M{x} -38 Q{x * 1.7} 0 {x} 38", 2) for x in (-15, 0, 15)), mix(BRASS, INK, 0.55))
    p.inked(
        body.buffer(1.5) & union(line(f"M-44 {y} Q0 {y + 7} 44 {y}", 8) for y in (-27, 22)),
        VERMILION,
        2.5,
    )
    p.inked(line("M-8 -7 L8 9", 5.5) | line("M8 -7 L-8 9", 5.5), CREAM, 2)
    flash(c, 128, 27, 23)
    return c


def cinder() -> Canvas:
    c = sunburst(mix(INK, VERMILION, 0.36), 80, 112)
    for x, size in [(28, 0.48), (68, 0.64), (116, 0.82)]:
        fire = put(TONGUES, x, 106, size)
        c.inked(fire, VERMILION, 3)
        c.fill(scale(fire, 0.68, 0.7, (x, 106)), SAFFRON)
        c.fill(scale(fire, 0.34, 0.36, (x, 106)), CREAM)
    for x in range(8, 160, 24):
        c.solid(oval(x, 114, 14, 10), STEEL, 4, 3)
    return c


def anchor() -> Canvas:
    c = stripes(SAFFRON, 90)
    streaks(c, "M16 4 L16 56", "M34 -4 L34 36", "M144 4 L144 56", "M126 -4 L126 36")
    arms = mirrored(brush("M0 46 Q32 44 42 14", 14, 11, 8) | blob("M46 0 L54 28 28 20"))
    p = Pen(c, 80, 60)
    p.solid(arms | rect(-7, -34, 7, 46) | hoop(0, -43, 13, 5) | blob("M-10 48 L0 57 10 48"), IRON, 5)
    p.solid(rect(-30, -27, 30, -16, 4), VERMILION, 3, 3)
    return c


def firepot() -> Canvas:
    c = ember()
    p = Pen(c, 78, 84, 1, 10)
    fire(p, 0, -24, 0.52)
    p.inked(mirrored(hoop(33, -8, 12, 6)), COPPER, 3)
    pot = oval(0, 3, 35, 27) | rect(-20, -26, 20, 0) | rect(-17, 20, 17, 30, 3)
    p.solid(pot, COPPER, 8)
    p.fill(pot & line([(x, 7 if x % 16 else -2) for x in range(-40, 48, 8)], 4), CREAM)
    p.solid(rect(-27, -30, 27, -20, 4), SAND, 3, 3)
    for x, y, degrees in [(26, 44, -25), (136, 50, 25)]:
        drop(c, x, y, 1.1, degrees, SAFFRON)
    return c


def bilge_bucket() -> Canvas:
    c = spots(KELP)
    p = Pen(c, 56, 62, 1, 32)
    p.inked(line("M-32 -24 C-66 -24 -56 28 -30 20", 4), TIN, 2.5)
    pail = blob("M-33 -28 L33 -28 25 36 -25 36")
    p.solid(pail, WOOD, 7)
    p.fill(lines(1.8, "M-12 -28 L-9 36", "M12 -28 L9 36"), TAR)
    p.inked(pail.buffer(1) & lines(6, "M-40 -8 Q0 0 40 -8", "M-40 22 Q0 28 40 22"), IRON, 2)
    p.inked(oval(0, -28, 33, 11), TAR, 3)
    spill = (
        p.place(oval(1, -28, 29, 9))
        | brush("M74 38 C116 26 122 64 120 102", 18, 22, 17)
        | oval(118, 105, 36, 10)
    )
    c.solid(spill.buffer(4).buffer(-4), VIOLET, 5, 3)
    for x, y, radius in [(112, 18, 7), (142, 44, 8), (143, 76, 5), (118, 62, 4)]:
        ball(c, x, y, radius, LILAC)
    return c


def net() -> Canvas:
    c = swell(DEEP)
    outline = blob(
        "M22 16 Q90 4 142 26 Q132 42 146 62 Q124 68 122 94 Q100 88 82 106 Q66 90 42 102 Q20 60 22 16"
    )
    mesh = union(line(f"M{x} 0 L{x + lean} 120", 3) for x in range(-120, 280, 24) for lean in (-70, 150))
    c.fill(outline, INK, 0.35)
    c.inked(mesh & outline | outline.boundary.buffer(2.2), SAND, 1.7)
    rope(c, "M22 16 Q8 14 2 -6")
    for x, y in [(142, 26), (146, 62), (122, 94), (82, 106), (42, 102)]:
        ball(c, x, y, 8, ORANGE)
    return c


def skipping_stone() -> Canvas:
    c = sunburst(SAND, 128, 34)
    sea(c, 78, VERDIGRIS, 1.5)
    for x, size in [(18, 15), (54, 17), (94, 20)]:
        c.fill(oval(x, 98, size, size * 0.45) - oval(x, 97, size - 4.5, size * 0.45 - 3), CREAM)
    c.inked(lines(4.5, "M-4 62 Q10 70 18 96 Q34 24 54 96 Q74 10 94 96 Q100 64 114 48"), CREAM, 2.5)
    p = Pen(c, 122, 32, 1, -16)
    p.solid(oval(0, 3, 31, 15), STEEL, 3)
    p.fill(oval(-1, -1, 28, 10), STONE)
    p.fill(brush("M-18 -2 Q-8 -8 6 -6", 1, 3.5, 1), CREAM)
    return c


def bottle() -> Canvas:
    c = rings(ROSE, 90, 56)
    streaks(c, "M4 84 Q10 46 40 28", "M56 114 Q96 112 122 86")
    p = Pen(c, 74, 66, 1, -32)
    p.solid(rect(58, -8, 78, 8, 3), BRASS, 3, 3)
    glass = (rect(-54, -24, 32, 24, 13) | rect(20, -9, 60, 9)).buffer(7).buffer(-7)
    p.solid(glass | rect(55, -12, 64, 12, 3), VERDIGRIS, 6)
    p.solid(rect(-42, -11, 20, 11, 3), CREAM, 4, 2.5)
    p.inked(rect(-15, -12, -7, 12) | blob("M-11 4 L-20 18 -2 18"), VERMILION, 2)
    return c


def hailstorm() -> Canvas:
    c = stripes(NIGHT, 110)
    for x, y, radius in [(24, 88, 10), (56, 104, 10), (70, 74, 8), (98, 98, 12), (130, 80, 10)]:
        streaks(c, f"M{x + 13} {y - 36} L{x} {y}", colour=SKY, width=radius)
        c.solid(rounded(star(x, y, [radius + 2] * 3, radius + 1, x), 2), CREAM, 4, 2.8)
    cloud(c, 82, 38, 1.15, STONE)
    return c


def life_ring() -> Canvas:
    c = swell(AQUA)
    c.inked(arrow("M70 10 C170 0 172 112 112 106", 7), SAFFRON, 2.8)
    rope(c, arc(62, 64, 47, 0, 360), 3.5, SAND)
    ring = hoop(62, 64, 42, 20)
    c.solid(ring, CREAM, 6)
    for angle in (25, 115, 205, 295):
        c.inked(ring.buffer(1) & wedge(62, 64, 60, angle - 20, angle + 20), VERMILION, 2)
    return c


def quartermaster() -> Canvas:
    c = spots(SKY)
    cloud(c, 22, 94, 0.42)
    cloud(c, 140, 78, 0.36)
    c.fill(lines(3, "M30 46 L66 84", "M63 44 L74 84", "M97 44 L86 84", "M130 46 L94 84"), INK)
    canopy = (oval(80, 50, 54, 44) & rect(0, 0, 160, 50)) - union(oval(x, 54, 18, 11) for x in (45, 80, 115))
    c.solid(canopy, VERMILION, 4)
    c.inked(canopy & oval(80, 50, 18, 45), CREAM, 2)
    c.solid(rect(60, 79, 100, 113, 2), WOOD, 3)
    c.inked(rect(68, 87, 92, 105), BRASS, 2)
    c.fill(lines(2.2, "M68 87 L92 105", "M92 87 L68 105"), INK)
    return c


PICTURES = (
    keg,
    cinder,
    anchor,
    firepot,
    bilge_bucket,
    net,
    skipping_stone,
    bottle,
    hailstorm,
    life_ring,
    quartermaster,
)
