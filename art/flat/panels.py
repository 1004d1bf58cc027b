"""Panel tops. Each kind has a pattern of its own, so none relies on hue."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    oval,
    polar,
    put,
    rect,
    sine,
    star,
    turn,
    union,
)
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VIOLET, Colour, lit, mix, shade

SIZE = 192
PLANK = 48
TIMBER = mix(CREAM, BRASS, 0.1)


def planks(wood: Colour, seam: Colour) -> Canvas:
    c = Canvas(SIZE, SIZE, wood)
    grain = mix(wood, seam, 0.3)
    for row, (joint, streak) in enumerate([(128, 30), (54, 92), (146, 44), (76, 108)]):
        top = row * PLANK
        if row % 2:
            c.fill(rect(0, top, SIZE, top + PLANK), mix(wood, seam, 0.09))
        c.fill(rect(0, top, SIZE, top + 6), mix(wood, CREAM, 0.6))
        c.fill(brush(sine(streak, streak + 62, top + 20, 1.5, 70), 0, 3.6, 0), grain)
        c.fill(brush(sine(streak + 20, streak + 66, top + 32, 1.5, 70), 0, 3.2, 0), grain)
        c.fill(rect(joint - 1, top, joint + 1, top + PLANK), mix(wood, seam, 0.65))
        c.fill(union(oval(x, top + y, 2, 2.4) for x in (12, 180) for y in (16, 34)), mix(wood, seam, 0.75))
    c.fill(union(rect(0, row * PLANK - 2, SIZE, row * PLANK + 1.5) for row in (1, 2, 3)), seam)
    return c


def deck() -> Canvas:
    return planks(TIMBER, mix(mix(CREAM, BRASS, 0.55), VIOLET, 0.16))


def grass() -> Canvas:
    green = mix(VERDIGRIS, SAFFRON, 0.33)
    dark = mix(VERDIGRIS, INK, 0.42)
    c = Canvas(SIZE, SIZE, green)
    blades = ["M-5 0 Q-8 -16 -19 -26", "M5 0 Q8 -16 19 -29", "M0 0 Q-3 -22 2 -41"]
    tuft = union(brush(path, 9, 7, 0.5) for path in blades) & rect(-30, -50, 30, 2)
    for row in range(4):
        for column in range(4 + row % 2):
            x, y = column * 48 + (0 if row % 2 else 24), 46 + row * 46 + (column * 7 + row * 3) % 9 - 4
            c.fill(oval(x + 2, y + 1, 19, 5), mix(green, dark, 0.4))
            c.inked(put(tuft, x, y, 0.92), lit(green) if (row + column) % 2 else green, 2.2, dark)
    for x, y in [(49, 30), (121, 78), (48, 122), (168, 124)]:
        c.fill(union(disc(*polar(x, y, 4.5, 72 * i), 3.2) for i in range(5)), CREAM)
        c.fill(disc(x, y, 2.6), SAFFRON)
    return c


def poison() -> Canvas:
    deep = mix(VIOLET, INK, 0.5)
    c = Canvas(SIZE, SIZE, mix(VIOLET, INK, 0.22))
    bubbles = [(38, 40, 22), (148, 34, 15), (162, 112, 18), (30, 142, 16), (132, 162, 17), (92, 22, 9)]
    bubbles += [(20, 92, 8), (76, 170, 9), (174, 166, 7), (174, 66, 6)]
    c.fill(union(disc(x, y, r + 11) for x, y, r in bubbles).buffer(12).buffer(-12), VIOLET)
    for x, y, r in bubbles:
        c.inked(oval(x, y, r * 0.88, r), lit(VIOLET), 2.5, deep)
        c.fill(oval(x, y, r * 0.88, r) - oval(x - r * 0.2, y - r * 0.3, r * 0.88, r), VIOLET)
        c.fill(disc(x - r * 0.3, y - r * 0.4, r * 0.24), CREAM)
    ribs = [line(f"M{x + 4} {-h} Q{x - 4} 0 {x + 4} {h}", 6) for x, h in [(-20, 11), (-8, 17), (4, 20)]]
    head, tail = blob("M16 -20 Q38 -16 46 0 Q38 16 16 20"), blob("M-30 0 L-46 -16 -42 0 -46 16")
    bones = union([*ribs, line("M-32 0 L20 0", 6), head, tail])
    eye = line("M23 -8 L31 0", 3) | line("M31 -8 L23 0", 3)
    c.inked(put(bones - eye, 92, 100, 1.05, -16), mix(CREAM, VIOLET, 0.12), 3, deep)
    return c


def cracked() -> Canvas:
    c = planks(mix(TIMBER, shade(BRASS), 0.24), mix(shade(BRASS), CREAM, 0.25))
    splits = [
        "M96 96 L70 80 64 56 38 50 28 24 4 14",
        "M96 96 L116 72 108 52 134 34 136 2",
        "M96 96 L128 106 146 88 166 104 192 96",
        "M96 96 L108 128 134 138 138 162 166 188",
        "M96 96 L70 116 72 142 46 154 40 190",
    ]
    twigs = ["M70 116 L42 104 26 116 4 108", "M134 34 L158 46 180 32", "M108 128 L94 154 102 176"]
    crack = union([*(brush(p, 13, 7, 2.5) for p in splits), *(brush(p, 6, 1) for p in twigs)])
    c.fill(put(crack, 1.5, 4), CREAM)
    c.fill(crack | star(96, 97, [26, 18, 28, 20, 25, 19], 12, 10), INK)
    return c


def flooded() -> Canvas:
    water = mix(mix(COBALT, VERDIGRIS, 0.4), CREAM, 0.1)
    c = Canvas(SIZE, SIZE, water)
    for row in range(5):
        y, shift = 16 + row * 38, 24 * (row % 2)
        scallops = [brush(arc(x + shift, y - 14, 29, 34, 146), 3, 7, 3) for x in range(-24, 220, 48)]
        c.fill(put(union(scallops), 0, 7).buffer(2.5), mix(water, COBALT, 0.75))
        c.fill(union(scallops), mix(water, CREAM, 0.8))
    return c


def slick() -> Canvas:
    glaze = mix(mix(CREAM, VERDIGRIS, 0.3), (150, 205, 255), 0.45)
    c = Canvas(SIZE, SIZE, glaze)
    for x, width, tone in [(8, 10, CREAM), (48, 34, CREAM), (90, 7, CREAM), (146, 18, CREAM)]:
        band = turn(rect(x, -80, x + width, 280), 35, (96, 96))
        c.fill(put(band, 7, 0), mix(glaze, COBALT, 0.28))
        c.fill(band, mix(glaze, tone, 0.85))
    for x, y, size in [(140, 92, 1), (42, 44, 0.7), (92, 160, 0.55)]:
        c.inked(put(star(0, 0, [30, 23, 30, 23], 6.5), x, y, size), CREAM, 2.5, mix(glaze, COBALT, 0.65))
    return c


def ward() -> Canvas:
    plate, dark = mix(SAFFRON, BRASS, 0.4), mix(BRASS, INK, 0.45)
    c = Canvas(SIZE, SIZE, plate)
    c.fill(rect(22, 22, 170, 170, 14), BRASS)
    c.fill(rect(25, 27, 170, 170, 12), lit(plate))
    for x in (12, 68, 124, 180):
        for y in (12, 68, 124, 180):
            if {x, y} & {12, 180}:
                c.inked(oval(x, y, 4, 4.6), lit(SAFFRON), 2, dark)
    shield = blob("M96 36 Q116 50 142 48 C146 104 132 138 96 160 C60 138 46 104 50 48 Q76 50 96 36")
    c.inked(shield, CREAM, 4, dark)
    c.fill(shield & rect(96, 0, 192, 192), mix(CREAM, plate, 0.3))
    anchor = [hoop(96, 66, 10, 4), line("M96 76 L96 134", 7), line("M82 86 L110 86", 7)]
    c.fill(union([*anchor, brush(arc(96, 106, 28, 10, 170), 5, 9, 5)]), dark)
    return c


def current() -> Canvas:
    water = mix(VERDIGRIS, INK, 0.3)
    c = Canvas(SIZE, SIZE, water)
    for y in (14, 178):
        c.fill(union(brush(f"M{x} {y} L{x + 48} {y}", 1, 7) for x in (6, 70, 134)), lit(VERDIGRIS))
    chevron = blob("M0 -58 L22 -58 58 0 22 58 0 58 36 0")
    for x, tone in [(16, VERDIGRIS), (68, lit(VERDIGRIS)), (120, CREAM)]:
        c.inked(put(chevron, x, 96), mix(tone, CREAM, 0.25), 3.5, mix(water, INK, 0.55))
    return c


def build(assets: Path) -> None:
    for paint in (deck, grass, poison, cracked, flooded, slick, ward, current):
        paint().save(assets / f"stages/panels/{paint.__name__}.png")
