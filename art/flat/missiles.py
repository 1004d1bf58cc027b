"""Sprites of things that fly, drawn on a 128-unit square and travelling to the right."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    polar,
    put,
    rect,
    rounded,
    star,
    union,
    wedge,
)
from art.flat.sprites import print_sprites
from art.palette import (
    BRASS,
    COBALT,
    CREAM,
    INK,
    SAFFRON,
    VERDIGRIS,
    VERMILION,
    VIOLET,
    WHITE,
    lit,
    mix,
    shade,
)

CAST_IRON = mix(INK, (128, 142, 176), 0.5)
ICE = mix(COBALT, (170, 232, 244), 0.82)
BREEZE = mix(CREAM, VERDIGRIS, 0.4)


def beam(c: Canvas) -> None:
    dash = rect(17, 49, 111, 79, 14.9)
    for spread in range(16, 3, -2):
        c.fill(dash.buffer(spread), mix(VIOLET, (200, 150, 255), 0.6), 0.13)
    c.inked(dash, VIOLET, 3)
    c.fill(brush("M29 64 L98 64", 12, 19, 22), lit(VIOLET))
    c.fill(brush("M33 64 L98 64", 4, 11, 15), CREAM)


def gust(c: Canvas) -> None:
    curls = [
        brush([(8, 76), (30, 78), *arc(88, 44, 33, 90, -290, 24)], 1, 12, 14, 11, 6),
        brush([(22, 96), *arc(76, 108, 14, -90, 170, 7)], 1, 9, 8, 5),
        brush("M8 54 Q28 58 46 54", 1, 8, 4),
    ]
    for curl in curls:
        c.inked(curl, CREAM, 3)
        c.fill(curl - move(curl, -1, -4), BREEZE)


def venom(c: Canvas) -> None:
    spines = star(76, 64, [47, 42, 48, 43, 47, 41, 46, 43, 48], 22, 0)
    c.inked(spines, mix(VIOLET, INK, 0.4), 3)
    c.fill(spines - disc(76, 64, 36), lit(VERDIGRIS))
    ooze = union(
        [disc(76, 64, 29), brush("M60 54 Q40 44 24 50", 20, 6, 10), brush("M60 74 L28 78", 20, 6, 12)]
    )
    c.solid(ooze.buffer(3).buffer(-3), VIOLET, 7, 3)
    c.inked(disc(10, 64, 4.5), VIOLET, 3)
    c.inked(disc(86, 70, 7) | disc(70, 76, 4) | disc(86, 52, 3.5), lit(VERDIGRIS), 1.5, shade(VIOLET))
    c.fill(brush(arc(76, 64, 20, 205, 255), 3, 6, 3), CREAM)


def toll(c: Canvas) -> None:
    for radius, width in [(22, 8), (46, 10), (71, 11), (97, 12)]:
        reach = min(52, 3050 / radius)
        sound = line(arc(19, 64, radius, -reach, reach), width)
        c.inked(sound, BRASS, 2.5)
        c.fill(sound & disc(19, 64, radius + 0.15 * width), SAFFRON)
        c.fill(brush(arc(19, 64, radius - 1, -0.8 * reach, -0.2 * reach), 1.5, 3, 1.5), CREAM)


def ball(c: Canvas) -> None:
    for left, y in [(18, 42), (7, 64), (18, 86)]:
        c.inked(brush([(left, y), (56, y)], 1, 11), CREAM, 2.5)
    c.solid(disc(78, 64, 42), CAST_IRON, 13)
    c.fill(brush(arc(78, 64, 29, 205, 255), 3, 9, 3) | disc(*polar(78, 64, 29, 274), 3.5), CREAM)
    c.fill(disc(94, 62, 4) | disc(84, 78, 2.5), shade(CAST_IRON))


def ring_buoy(c: Canvas) -> None:
    c.inked(rect(12, 12, 116, 116, 24) - rect(15.5, 15.5, 112.5, 112.5, 21), SAFFRON, 2.5)
    cork = hoop(64, 64, 52, 26)
    c.solid(cork, CREAM, 6)
    bands = cork & union(wedge(64, 64, 70, a - 21, a + 21) for a in (0, 90, 180, 270))
    c.fill(bands, VERMILION)
    c.fill(bands - move(cork, -3.6, -6), shade(VERMILION))
    c.fill(bands & line(arc(64, 64, 45, 150, 300), 4), lit(VERMILION))


def frost(c: Canvas) -> None:
    shard = blob("M-40 0 L-22 -12 14 -15 46 0 14 15 -22 12")
    for x, y, size, angle in [(52, 28, 0.78, -17), (48, 101, 0.7, 15), (72, 64, 1.08, 0)]:
        c.inked(put(shard, x, y, size, angle), ICE, 3)
        c.fill(put(shard & rect(-50, 3, 50, 20), x, y, size, angle), mix(ICE, COBALT, 0.45))
        c.fill(put(blob("M14 -15 L46 0 10 3") | brush("M-22 -5 L4 -7", 1, 4), x, y, size, angle), WHITE)
    c.inked(star(15, 60, [10] * 4, 4) | star(104, 102, [12] * 4, 4.5), WHITE, 2.2)


def fish(c: Canvas) -> None:
    fins = ["M40 64 L7 38 Q20 64 7 90", "M48 46 Q54 22 66 22 Q82 26 90 42", "M58 84 L56 104 Q74 100 80 86"]
    c.solid(union(rounded(blob(fin), 1.5) for fin in fins), VERMILION, 4, 3)
    body = blob("M28 64 C50 28 104 26 122 64 C104 100 50 98 28 64")
    c.inked(body, lit(VERDIGRIS), 3)
    c.fill(body - move(body, 0, -17), CREAM)
    c.fill(body - move(body, 0, -5), shade(CREAM))
    c.fill(body & union(brush(f"M{x} 32 Q{x - 8} 58 {x} 82", 12, 9, 2) for x in (51, 68, 85)), COBALT)
    c.inked(disc(102, 57, 6.5), CREAM, 2)
    c.fill(disc(104, 57, 3.8) | brush("M119 68 Q113 73 108 71", 2.5, 2), INK)


def gull(c: Canvas) -> None:
    far_wing = blob("M66 72 Q68 42 64 14 Q90 28 92 46 L86 72")
    c.inked(far_wing, shade(CREAM), 3)
    c.fill(far_wing & disc(64, 10, 20), INK)
    c.inked(brush("M52 96 L34 107", 4, 7), SAFFRON, 2.5)
    c.inked(blob("M106 66 Q120 66 124 76 L106 77"), SAFFRON, 2.5)
    body = blob("M6 76 L34 78 C56 68 74 70 84 64 C94 52 112 58 110 74 C106 100 58 108 34 91 L10 92 16 84")
    c.inked(body, WHITE, 3)
    c.fill(body - move(body, -2, -7), mix(WHITE, shade(CREAM), 0.7))
    wing = blob("M50 80 L40 66 45 63 31 52 36 49 Q18 34 8 12 Q44 18 64 36 Q78 56 78 80")
    c.fill(wing.buffer(3) & rect(0, 0, 128, 76), INK)
    c.fill(wing, WHITE)
    c.fill((wing - move(wing, 9, -3)) & rect(0, 0, 128, 74), mix(WHITE, shade(CREAM), 0.7))
    c.fill((wing & disc(6, 10, 27)) | disc(100, 68, 3.2), INK)


def rain(c: Canvas) -> None:
    streak = brush("M44 6 L84 120", 0.5, 3, 5)
    c.fill(streak.buffer(1.5), COBALT, 0.45)
    c.fill(streak, mix(ICE, WHITE, 0.6), 0.9)


def build(assets: Path) -> None:
    print_sprites((beam, venom, ball, ring_buoy, frost, fish, gull, rain), assets / "effects")
    print_sprites((gust, toll), assets / "effects", 256)
