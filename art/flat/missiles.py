"""Sprites of things that fly, drawn on a 128-unit square and travelling to the right."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.shapes import (
    arc,
    brush,
    disc,
    move,
    star,
    union,
)
from art.flat.sprites import print_sprites
from art.palette import (
    COBALT,
    CREAM,
    INK,
    VERDIGRIS,
    VIOLET,
    WHITE,
    lit,
    mix,
    shade,
)

CAST_IRON = mix(INK, (128, 142, 176), 0.5)
ICE = mix(COBALT, (170, 232, 244), 0.82)
BREEZE = mix(CREAM, VERDIGRIS, 0.4)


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


def rain(c: Canvas) -> None:
    streak = brush("M44 6 L84 120", 0.5, 3, 5)
    c.fill(streak.buffer(1.5), COBALT, 0.45)
    c.fill(streak, mix(ICE, WHITE, 0.6), 0.9)


def build(assets: Path) -> None:
    print_sprites((venom, rain), assets / "effects")
    print_sprites((gust,), assets / "effects", 256)
