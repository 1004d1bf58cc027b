"""Interface icons for cream cards: the weather, the four elements and a medal."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.motifs import DROP
from art.flat.missiles import ICE
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    line,
    move,
    put,
    rect,
    rounded,
    scale,
    sine,
    star,
    union,
    wedge,
)
from art.flat.sprites import print_sprites
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade

EDGE = 6
BOLT = rounded(blob("M8 -58 L-38 10 -6 10 -16 60 38 -14 6 -14 26 -58"), 1.5)


def tide(c: Canvas) -> None:
    c.solid(rounded(blob("M64 5 L98 43 77 43 77 90 51 90 51 43 30 43"), 2), lit(VERDIGRIS), 5, EDGE)
    water = rounded(blob([*sine(8, 120, 76, 6, 44.8, 0.32), (120, 119), (8, 119)]), 6)
    c.solid(water, COBALT, 6, EDGE)
    c.fill(line(sine(22, 106, 97, 5, 44.8, 0.32), 6), CREAM)


def supply(c: Canvas) -> None:
    c.fill(union(line([(x, 46), (64 + (x - 64) * 0.35, 82)], 5) for x in (14, 64, 114)), INK)
    canopy = blob("M10 48 C12 -4 116 -4 118 48 Q100 38 82 48 Q64 38 46 48 Q28 38 10 48")
    c.inked(canopy, VERDIGRIS, 5)
    c.fill(canopy & blob("M46 50 Q46 20 62 6 L66 6 Q82 20 82 50"), CREAM)
    c.inked(rect(38, 76, 90, 121, 3), BRASS, 5)
    c.fill(rect(45, 83, 83, 114), SAFFRON)
    c.fill(line("M46 84 L82 113", 7) | line("M82 84 L46 113", 7), BRASS)


def storm(c: Canvas) -> None:
    c.fill(union(line([(x, 90), (x - 8, 110)], 7) for x in (22, 39, 96, 113)), COBALT)
    puffs = [(30, 52, 22), (58, 36, 28), (86, 42, 20), (102, 56, 18)]
    c.solid(
        union(disc(*puff) for puff in puffs) | rect(30, 50, 102, 74),
        mix(VIOLET, (120, 128, 146), 0.6),
        9,
        EDGE,
    )
    c.inked(put(BOLT, 66, 86, 0.62), SAFFRON, 5)


def brine(c: Canvas) -> None:
    drop = put(DROP, 64, 67, 5.8)
    drop = scale(drop, 1.15, 1, (64, 64))
    c.inked(drop, ICE, EDGE)
    sea = drop & blob([*sine(0, 128, 68, 5, 46, 0.1), (128, 128), (0, 128)])
    c.fill(sea, COBALT)
    c.fill(sea - move(drop, -6, -8), shade(COBALT))
    c.fill(brush(arc(64, 84, 26, 110, 170), 5, 8, 5), CREAM)


def ember(c: Canvas) -> None:
    fire = blob(
        "M64 120 C24 120 10 86 28 48 Q34 62 44 66 C38 38 54 20 74 8 C68 34 84 42 86 60 Q96 54 99 42 "
        "C120 80 106 120 64 120"
    )
    c.solid(fire, VERMILION, 7, EDGE)
    heart = blob("M64 112 C38 110 40 86 50 80 L56 86 Q54 66 66 56 C68 76 86 82 84 96 Q82 112 64 112")
    c.fill(heart, SAFFRON)
    c.fill(scale(heart, 0.45, 0.45, (64, 110)), CREAM)


def gale(c: Canvas) -> None:
    vane = blob("M-16 6 C-34 -22 -10 -60 34 -50 C14 -42 8 -30 18 -8")
    whirl = union([disc(64, 64, 22), *(put(vane, 64, 64, 0.96, 90 * i) for i in range(4))])
    c.solid(whirl, VERDIGRIS, 6, EDGE)
    c.fill(brush(arc(64, 64, 3, 0, 480, -21), 7, 8, 3), CREAM)


def spark(c: Canvas) -> None:
    """Violet like the wisp, which keeps it apart from the storm's lightning and the warning's yellow."""
    c.solid(star(64, 64, [55] * 8, 40, -67.5), VIOLET, 6, EDGE)
    c.inked(put(BOLT, 64, 64, 0.92), lit(SAFFRON), 5)


def medal(c: Canvas) -> None:
    ribbon = blob("M32 7 L96 7 96 24 72 50 56 50 32 24")
    c.inked(ribbon, VERMILION, 5)
    c.fill(ribbon & rect(56, 0, 72, 60), CREAM)
    shape = rounded(star(64, 79, [54] * 5, 25), 2.5)
    c.inked(shape, SAFFRON, 5.5)
    c.fill(shape & union(wedge(64, 79, 60, -90 + 72 * i, -54 + 72 * i) for i in range(5)), BRASS)
    c.inked(disc(64, 79, 7), lit(SAFFRON), 2.5, shade(BRASS))


def build(assets: Path) -> None:
    print_sprites((tide, supply, storm, brine, ember, gale, spark, medal), assets / "ui", 96)
