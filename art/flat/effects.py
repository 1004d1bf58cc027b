"""Effect sprites, drawn on a 128-unit square and travelling to the right."""

import random
from pathlib import Path

from art.flat.canvas import Canvas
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
    polar,
    put,
    rect,
    rounded,
    scale,
    star,
    turn,
    union,
    wedge,
)
from art.flat.sprites import print_sprite, print_sprites
from art.palette import CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, WARNING, WHITE, lit, mix, shade

TONGUES = (
    "M30 123 C10 104 20 88 9 70 Q22 72 28 84 C22 62 40 50 36 28 Q50 38 51 56 C52 34 72 28 76 6 "
    "C92 26 78 44 85 62 Q100 54 106 36 C116 58 100 74 104 90 Q114 86 120 76 C120 98 112 112 98 123"
)
DROP = blob("M0 -10 C3 -4 6 -1 6 3 v0 9 h-6 3 C-6 -1 -3 -4 0 -10")


def lamplight(c: Canvas) -> None:
    tail = blob("M84 30 Q50 28 22 40 L44 49 Q22 54 8 64 Q22 74 44 79 L22 88 Q50 100 84 98")
    c.inked(tail | disc(86, 64, 35), mix(SAFFRON, VERMILION, 0.45))
    c.fill(disc(88, 64, 31) | blob("M84 34 Q60 38 48 44 L58 54 32 64 58 74 48 84 Q60 90 84 94"), SAFFRON)
    c.fill(disc(90, 64, 25), lit(SAFFRON))
    c.fill(disc(91, 64, 15) | star(91, 64, [25, 20] * 4, 13), CREAM)


def wisp(c: Canvas) -> None:
    bolt = blob("M20 -9 L42 -11 39 -2 58 3 31 10 33 2 20 6")
    c.inked(union(put(bolt, 64, 64, 1, 60 * i + 12) for i in range(6)), CREAM, 3)
    c.solid(disc(64, 64, 31), VIOLET, 7)
    c.fill(disc(63, 63, 21), lit(VIOLET))
    c.fill(blob("M71 41 L48 67 61 68 55 87 79 59 66 58"), CREAM)


def wave(c: Canvas) -> None:
    body = blob(
        "M5 134 C22 112 16 24 72 18 C100 15 118 36 112 58 C106 48 94 46 86 54 C68 72 84 112 123 124 L123 134"
    )
    c.inked(body, VERDIGRIS, 2.5)
    c.fill(body & blob("M58 134 C44 90 54 42 88 38 L128 40 128 134"), shade(VERDIGRIS))
    for path in ("M24 122 C36 96 32 58 54 40", "M44 124 C44 96 42 70 58 52", "M82 122 C66 106 62 86 66 68"):
        c.fill(brush(path, 1, 4.5, 1), lit(VERDIGRIS))
    puffs = [(43, 35, 6), (54, 25, 9), (70, 19, 12), (88, 21, 12), (103, 31, 12), (112, 46, 10), (108, 60, 7)]
    foam = union(disc(*puff) for puff in [*puffs, (84, 33, 8), (97, 43, 8), (67, 31, 6)])
    c.solid(foam, CREAM, 3, 2.5)
    c.fill(brush(arc(100, 36, 9, 160, 470, 6), 1, 2.5, 1), shade(CREAM))
    c.solid(union(disc(*p) for p in [(90, 127, 8), (103, 123, 10), (116, 127, 8)]), CREAM, 2, 2.5)
    c.inked(disc(116, 78, 3.5) | disc(104, 86, 2.5) | disc(28, 30, 2.5), CREAM, 2)


def crescent(c: Canvas) -> None:
    vane = blob("M26 0 C16 -12 -8 -12 -22 -3 L-22 3 -10 8 -6 4 -3 10 C8 11 19 8 26 0")
    for place in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        x, y = polar(44, 64, 50, place * 19)
        size, angle = 1.08 - abs(place) * 0.08, place * 3
        feather = put(vane, x, y, size, angle)
        c.inked(feather | put(line("M-29 0 L-20 0", 2), x, y, size, angle), CREAM, 2)
        c.fill(feather & put(rect(-30, 0, 30, 20), x, y, size, angle), mix(CREAM, shade(CREAM), 0.55))
        c.fill(feather & put(blob("M10 -14 L16 0 10 14 40 0"), x, y, size, angle), VERDIGRIS)
        c.fill(put(brush("M-22 0 L14 0", 2, 0.5), x, y, size, angle), INK)


def slash(c: Canvas) -> None:
    blade = blob("M30 6 C92 4 122 34 122 64 C122 94 92 124 30 122 C72 110 90 88 90 64 C90 40 72 18 30 6")
    c.inked(blade, CREAM, 2.2)
    c.fill(blade & oval(38, 64, 62, 57), mix(CREAM, VERDIGRIS, 0.4))
    for radius, reach, width in [(52, 52, 6), (38, 38, 4)]:
        c.inked(brush(arc(26, 64, radius, -reach, reach), 0, width, 0), CREAM, 1.6)


def flame(c: Canvas) -> None:
    fire = move(blob(TONGUES), 0, 1)
    c.inked(fire, VERMILION)
    c.fill(fire - move(fire, -7, -2), shade(VERMILION))
    c.fill(scale(fire, 0.66, 0.68, (62, 122)), SAFFRON)
    c.fill(scale(fire, 0.34, 0.36, (62, 122)), CREAM)


def burst(c: Canvas) -> None:
    c.inked(star(64, 64, [60, 46, 58, 50, 61, 44, 57, 60, 47, 59, 48], 33, -80), VERMILION, 2.4)
    c.fill(star(64, 64, [45, 34, 43, 37, 46, 33, 42, 45, 35, 44, 36], 26, -80), SAFFRON)
    c.fill(star(64, 64, [28, 22, 30, 21, 27, 24, 29], 14, -90), CREAM)
    for angle in (-63, 2, 66, 166, 230):
        c.inked(put(blob("M-4 0 L3 -2.5 5 1.5"), *polar(64, 64, 54, angle), 1, angle), SAFFRON, 1.6)


def spark(c: Canvas) -> None:
    c.inked(star(64, 64, [57] * 4, 19), SAFFRON, 5)
    c.fill(star(64, 64, [42] * 4, 12), CREAM)


def muzzle(c: Canvas) -> None:
    flash = blob("M5 64 Q14 36 48 18 L44 44 88 32 74 54 122 64 74 74 88 96 44 84 48 110 Q14 92 5 64")
    c.inked(flash, SAFFRON, 4)
    c.fill(scale(flash, 0.64, 0.56, (8, 64)), CREAM)


def puff(c: Canvas) -> None:
    lobes = [(64, 64, 34), (38, 48, 21), (66, 35, 24), (93, 52, 23), (92, 82, 21), (62, 91, 22), (34, 77, 22)]
    c.solid(union(disc(*lobe) for lobe in lobes), CREAM, 9)
    c.fill(brush(arc(64, 62, 27, 110, 590, 22), 1, 6, 5, 3), mix(shade(CREAM), INK, 0.35))


def splash(c: Canvas) -> None:
    crown = blob(
        "M24 134 Q28 100 12 74 Q30 82 38 94 Q42 72 36 50 Q50 62 55 82 Q62 62 64 36 Q68 62 74 82 Q80 62 93 50 "
        "Q87 72 91 94 Q100 82 116 74 Q100 100 104 134"
    ).buffer(2.5)
    drops = [(64, 17, 180), (29, 32, 155), (100, 32, 205), (12, 55, 150), (116, 55, 210)]
    c.inked(union(put(DROP, x, y, 0.95, angle) for x, y, angle in drops), CREAM, 3)
    c.inked(crown, CREAM)
    c.fill(crown & move(crown, 0, 17), lit(VERDIGRIS))
    c.fill(crown & move(crown, 0, 33), VERDIGRIS)
    c.solid(
        union(disc(x, 128, r) for x, r in [(20, 11), (40, 14), (64, 12), (88, 14), (108, 11)]), CREAM, 2, 3
    )


def plaster(c: Canvas, x: float, y: float, size: float) -> None:
    def at(shape: Shape) -> Shape:
        return put(shape, x, y, size, -12)

    c.solid(at(rect(-46, -46, 46, 46, 16)), VERDIGRIS, 6 * size)
    stitches = [
        turn(line(f"M{along} -42 L{along} -33", 4.5), 90 * i) for along in (-24, -8, 8, 24) for i in range(4)
    ]
    c.fill(at(union(stitches)), CREAM)
    c.inked(at(rect(-23, -8, 23, 8, 3) | rect(-8, -23, 8, 23, 3)), CREAM, 2.8)


def heal(c: Canvas) -> None:
    plaster(c, 64, 64, 1.08)


def stun_star(c: Canvas) -> None:
    shape = rounded(star(64, 68, [68] * 5, 30), 5)
    c.inked(shape, SAFFRON, 6)
    c.fill(shape & union(wedge(64, 68, 70, -90 + 72 * i, -54 + 72 * i) for i in range(5)), lit(SAFFRON))
    c.fill(disc(64, 68, 9), CREAM)


def shield(c: Canvas) -> None:
    c.fill(disc(64, 64, 46), lit(VERDIGRIS), 0.3)
    c.fill(disc(64, 64, 42) & turn(rect(40, 0, 52, 128) | rect(57, 0, 61, 128), 35, (64, 64)), CREAM, 0.35)
    float_ring = hoop(64, 64, 59, 45)
    straps = float_ring & union(wedge(64, 64, 70, a - 17, a + 17) for a in (45, 135, 225, 315))
    c.fill(float_ring - straps, CREAM, 0.85)
    c.fill(straps, VERMILION, 0.85)
    c.fill(float_ring - move(float_ring, -2, -3), VIOLET, 0.35)
    c.fill(hoop(64, 64, 61.5, 59) | hoop(64, 64, 45, 43), INK, 0.9)


def glow(c: Canvas) -> None:
    for radius, opacity in [(62, 0.07), (53, 0.12), (44, 0.2), (35, 0.3), (26, 0.45), (17, 0.75)]:
        for soften in (1.2, 0, -1.2):
            c.fill(disc(64, 64, radius + soften), WHITE, 1 - (1 - opacity) ** (1 / 3))


def ring(c: Canvas) -> None:
    c.fill(hoop(64, 64, 63.8, 63.8 - 0.09 * 128), WHITE)


def warning(c: Canvas) -> None:
    c.inked(hoop(64, 64, 59.6, 48), WARNING, 4.2)


def shadow(c: Canvas) -> None:
    for radius in range(62, 34, -1):
        c.fill(disc(64, 64, radius), INK, 0.008 + (62 - radius) * 0.0018)


def static(c: Canvas) -> None:
    dice = random.Random(7)
    # Scan lines that slip sideways; square cells would read as a bar code.
    rows = [(y, 6 + y // 22 * 7 % 12, 111 + y // 22 * 7 % 12) for y in range(6, 120, 5)]
    c.inked(union(rect(left, y, right, y + 5) for y, left, right in rows), INK)
    for y, x, right in rows:
        while x < right - 2:
            end = min(x + dice.choice([3, 3, 5, 7, 10, 34]), right)
            c.fill(rect(x, y, end, y + 5), dice.choice([CREAM, CREAM, CREAM, mix(CREAM, INK, 0.5)]))
            x = end + dice.choice([3, 4, 6, 9, 16])


def build(assets: Path) -> None:
    small = (lamplight, wisp, flame, spark, muzzle, puff, splash, heal, glow, shadow, static)
    large = (wave, crescent, slash, burst, shield, ring, warning)
    print_sprites(small, assets / "effects")
    print_sprites(large, assets / "effects", 256)
    print_sprite(stun_star, assets / "effects/star.png")
