"""Chip pictures: one bold object on a ground of its own colour."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.effects import TONGUES, plaster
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
    put,
    rect,
    rounded,
    scale,
    sine,
    star,
    union,
    wedge,
)
from art.palette import (
    BRASS,
    COBALT,
    CREAM,
    INK,
    SAFFRON,
    VERDIGRIS,
    VERMILION,
    VIOLET,
    Colour,
    lit,
    mix,
    shade,
)

STEEL = mix(INK, CREAM, 0.3)


def sunburst(ground: Colour, x: float = 80, y: float = 60) -> Canvas:
    c = Canvas(160, 120, ground)
    c.fill(union(wedge(x, y, 220, a, a + 15) for a in range(0, 360, 30)), mix(ground, CREAM, 0.15))
    return c


def swell(ground: Colour) -> Canvas:
    c = Canvas(160, 120, ground)
    c.fill(union(line(sine(-10, 170, y, 3, 54), 11) for y in range(10, 130, 25)), mix(ground, CREAM, 0.15))
    return c


def flash(c: Canvas, x: float, y: float, radius: float, colour: Colour = SAFFRON) -> None:
    shape = star(0, 0, [1, 0.76] * 4, 0.46, 5)
    c.inked(put(shape, x, y, radius), colour, 3)
    c.fill(put(shape, x, y, radius * 0.56), CREAM)


def flare() -> Canvas:
    c = sunburst(COBALT, 124, 36)

    def at(shape: Shape) -> Shape:
        return put(shape, 58, 58, 1, -17)

    flash(c, 125, 37, 33)
    c.inked(at(hoop(-8, 17, 14, 10) | line("M-32 -10 L-42 -20", 6)), SAFFRON, 3)
    c.solid(at(rounded(blob("M-38 0 L-12 4 Q-20 24 -22 46 L-50 43 Q-48 18 -38 0"), 5)), BRASS)
    c.solid(at(rect(-38, -15, 32, 14, 8)), VERMILION, 7)
    c.inked(at(rect(-10, -15, -2, 14)), CREAM, 2.5)
    c.solid(at(rounded(blob("M24 -15 L42 -22 42 21 24 14"), 2)), SAFFRON, 4)
    return c


def rattler() -> Canvas:
    c = swell(VERDIGRIS)
    c.inked(line("M32 110 L56 70 80 110", 7), BRASS)
    for y in (37, 53, 69):
        c.solid(rect(66, y - 5, 118, y + 5, 3), CREAM, 3, 3)
    c.solid(rect(98, 28, 108, 78, 3), SAFFRON, 3, 3)
    c.solid(rect(24, 24, 78, 82, 15), SAFFRON, 7)
    c.inked(disc(50, 53, 13), BRASS, 3)
    c.inked(line("M50 53 L22 76", 6), CREAM, 3)
    c.solid(disc(18, 79, 9), VERMILION, 4, 3)
    for x, y in [(134, 33), (142, 53), (134, 73)]:
        c.inked(brush(f"M{x - 6} {y} L{x + 8} {y}", 4, 11), lit(SAFFRON), 2.8)
    return c


def cutlass() -> Canvas:
    c = swell(VERMILION)

    def at(shape: Shape) -> Shape:
        return put(shape, 48, 80, 1, -27)

    blade = blob("M0 -10 Q44 -6 80 -20 Q98 -16 116 -26 C102 14 52 22 0 10")
    c.inked(at(blade), CREAM)
    c.fill(at(blade - move(blade, 0, 11)), shade(CREAM))
    c.solid(at(rect(-32, -6, 0, 7, 3)), shade(BRASS), 3)
    c.solid(at(line("M4 -20 Q-2 -12 0 12 C-2 32 -34 30 -34 2", 8) | disc(-35, 0, 8)), SAFFRON, 3)
    c.inked(star(66, 28, [17, 13] * 2, 4.5), CREAM, 2.5)
    return c


def sweep() -> Canvas:
    c = swell(VIOLET)

    def at(shape: Shape) -> Shape:
        return put(shape, 54, 74, 1, 18)

    trail = blob("M24 22 C80 -12 164 18 146 104 L96 88 C108 48 76 16 24 22")
    c.inked(trail, lit(VERDIGRIS))
    c.fill(trail - move(trail, -17, 10), CREAM)
    c.fill(brush("M70 20 Q114 38 112 84", 0.5, 3, 6), VERDIGRIS)
    c.fill(brush("M40 38 Q78 38 84 66", 0.5, 3, 6), lit(VIOLET))
    c.solid(at(blob("M0 -9 L78 -9 98 0 78 10 0 10")), CREAM, 7)
    c.inked(at(line("M-30 0 L-2 0", 10)), BRASS)
    c.solid(at(line("M0 -19 L0 19", 9) | disc(-32, 0, 8)), SAFFRON, 3)
    return c


def harpoon() -> Canvas:
    c = sunburst(SAFFRON, 124, 34)

    def at(shape: Shape) -> Shape:
        return put(shape, 82, 52, 1, -22)

    c.inked(line("M22 78 C0 104 40 116 72 104 C104 90 80 72 68 88 C56 110 116 116 166 88", 6), CREAM, 3)
    c.solid(at(rect(-62, -6, 10, 6, 4)), VERMILION, 4)
    head = blob(
        "M76 0 Q54 -22 22 -27 L36 -7 22 -6 8 -17 10 -5 0 -5 0 5 10 5 8 17 22 6 36 7 22 27 Q54 22 76 0"
    )
    c.inked(at(head), CREAM)
    c.fill(at(head & rect(0, 0, 80, 30)), shade(CREAM))
    c.inked(at(rect(-10, -8, 0, 8, 2) | hoop(-66, 0, 9, 4)), COBALT, 3)
    return c


def keg() -> Canvas:
    c = sunburst(mix(COBALT, CREAM, 0.45), 124, 26)

    def at(shape: Shape) -> Shape:
        return put(shape, 68, 68, 1, 18)

    body = blob("M-28 -38 L28 -38 Q48 0 28 38 L-28 38 Q-48 0 -28 -38")
    c.inked(line("M80 34 C86 4 106 40 124 28", 5), CREAM, 3)
    c.solid(at(body), BRASS, 9)
    c.fill(at(union(line(f"M{x} -38 Q{x * 1.7} 0 {x} 38", 2) for x in (-15, 0, 15))), mix(BRASS, INK, 0.55))
    c.inked(
        at(body.buffer(1.5) & union(line(f"M-44 {y} Q0 {y + 7} 44 {y}", 8) for y in (-27, 22))),
        VERMILION,
        2.5,
    )
    c.inked(at(line("M-8 -7 L8 9", 5.5) | line("M8 -7 L-8 9", 5.5)), CREAM, 2)
    flash(c, 128, 27, 23)
    return c


def ripple() -> Canvas:
    c = sunburst(mix(CREAM, SAFFRON, 0.45), 130, 70)
    crest = blob("M-60 50 C-34 30 -36 -40 16 -40 C38 -40 48 -24 44 -8 C20 -30 -4 20 62 34 L62 70 -60 70")
    foam = union(
        disc(*puff) for puff in [(-8, -33, 7), (6, -39, 10), (23, -38, 11), (38, -28, 11), (44, -13, 8)]
    )
    for x, y, size, water in [(24, 78, 0.62, COBALT), (92, 60, 1.08, VERDIGRIS)]:
        c.solid(put(crest, x, y, size), water, 10)
        c.fill(put(brush("M-30 40 C-18 20 -20 -8 2 -20", 1, 6, 1), x, y, size), lit(water))
        c.solid(put(foam, x, y, size), CREAM, 3, 3)
    c.inked(blob([*sine(-10, 170, 106, 3, 40), (170, 130), (-10, 130)]), shade(COBALT), 3)
    return c


def wisp() -> Canvas:
    c = sunburst(mix(INK, VIOLET, 0.4), 98, 58)
    c.inked(brush("M8 104 L24 72 38 96 62 70", 2, 11), lit(VIOLET), 3)
    bolt = blob("M20 -10 L40 -12 38 -3 55 3 30 11 32 3 20 7")
    c.inked(union(put(bolt, 98, 58, 1, 60 * i + 12) for i in range(6)), SAFFRON, 3)
    c.solid(disc(98, 58, 30), lit(VIOLET), 7)
    c.inked(blob("M105 36 L83 62 95 63 90 81 113 54 101 53"), CREAM, 2.5)
    return c


def cinder() -> Canvas:
    c = sunburst(mix(INK, VERMILION, 0.36), 80, 112)
    for x, size in [(28, 0.48), (68, 0.64), (116, 0.82)]:
        fire = put(move(blob(TONGUES), -64, -123), x, 106, size)
        c.inked(fire, VERMILION, 3)
        c.fill(scale(fire, 0.68, 0.7, (x, 106)), SAFFRON)
        c.fill(scale(fire, 0.34, 0.36, (x, 106)), CREAM)
    for x in range(8, 160, 24):
        c.solid(oval(x, 114, 14, 10), STEEL, 4, 3)
    return c


def patch() -> Canvas:
    c = sunburst(mix(CREAM, VERDIGRIS, 0.3))
    plaster(c, 68, 60, 0.94)
    c.fill(line("M143 24 C160 60 150 112 104 92", 4), VERMILION)
    c.inked(brush("M124 92 L142 18", 1, 6, 10), CREAM, 3)
    c.fill(line("M141 22 L139 30", 3), INK)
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


def cargo() -> Canvas:
    c = swell(mix(COBALT, VERDIGRIS, 0.45))
    wood = mix(SAFFRON, BRASS, 0.3)
    c.inked(blob("M104 36 L130 16 130 86 104 108"), shade(BRASS))
    c.fill(line("M106 104 L128 20", 3), INK)
    c.inked(blob("M30 36 L56 16 130 16 104 36"), lit(wood), 3)
    c.fill(line("M55 36 L81 16", 2) | line("M80 36 L106 16", 2), BRASS)
    c.inked(rect(30, 36, 104, 108), wood)
    inside = rect(43, 49, 91, 95)
    c.inked(inside, BRASS, 2.5)
    c.fill(inside & union(rect(x, 0, x + 2, 120) for x in (54, 66, 78)), mix(BRASS, INK, 0.5))
    c.inked(inside & line("M43 95 L91 49", 13), lit(wood), 2.5)
    c.fill(union(disc(x, y, 2.4) for x in (36, 98) for y in (42, 102)), INK)
    return c


def claim() -> Canvas:
    c = swell(mix(CREAM, VERMILION, 0.36))
    c.inked(rect(16, 104, 144, 113, 2), shade(VERMILION))
    c.inked(blob("M34 80 L126 80 144 104 16 104"), CREAM, 3)
    c.fill(line("M30 88 L130 88", 1.6) | line("M24 96 L136 96", 1.6) | oval(62, 94, 11, 4), BRASS)
    flag = blob("M60 18 C84 6 104 30 140 18 L124 42 142 64 C106 76 86 50 62 62")
    c.solid(flag, VERMILION, 6)
    c.fill(line("M80 29 L93 41 82 50", 7) | line("M98 32 L110 44 100 54", 7), CREAM)
    c.solid(line("M56 16 L60 92", 7) | disc(56, 13, 7), SAFFRON, 3, 3)
    return c


def build(chips: Path) -> None:
    for paint in (
        flare,
        rattler,
        cutlass,
        sweep,
        harpoon,
        keg,
        ripple,
        wisp,
        cinder,
        patch,
        fog,
        cargo,
        claim,
    ):
        paint().save(chips / f"{paint.__name__}.png")
