"""Still effect sprites, drawn on a 128-unit square and travelling to the right, and marks for panels."""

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

# A mark that lies on a panel has the panel's shape.
PANEL = (128, 160)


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


def footing(c: Canvas) -> None:
    """Marks the panel on which a fighter stands."""
    c.fill(c.frame, WHITE, 0.22)
    bracket = rounded(rect(3, 3, 44, 18) | rect(3, 3, 18, 44), 2)
    middle = (c.width / 2, c.height / 2)
    c.inked(union(scale(bracket, x, y, middle) for x in (1, -1) for y in (1, -1)), WHITE, 3)


def reach(c: Canvas) -> None:
    """Marks a panel that the next chip would hit."""
    field = rect(12, 12, 116, 148)
    hatching = union(line([(x, 0), (x - 160, 160)], 3.5) for x in range(0, 288, 18))
    c.fill(hatching & field.buffer(-9), WHITE)
    # The gaps miss the corners, which keep the border square.
    gaps = [rect(x, 0, x + 8, 160) for x in range(27, 100, 22)]
    gaps += [rect(0, y, 128, y + 8) for y in range(26, 130, 20)]
    c.fill(field - field.buffer(-4) - union(gaps), WHITE)


def build(assets: Path) -> None:
    small = (spark, muzzle, puff, heal, shadow, static)
    large = (shield, ring, warning)
    print_sprites(small, assets / "effects")
    print_sprites(large, assets / "effects", 256)
    print_sprite(stun_star, assets / "effects/star.png")
    for mark in (footing, reach):
        canvas = Canvas(*PANEL)
        mark(canvas)
        canvas.save(assets / f"effects/{mark.__name__}.png")
