"""Sprites that stay on a fighter or a panel, drawn on a 128-unit square."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.missiles import ICE
from art.flat.shapes import (
    blob,
    brush,
    disc,
    line,
    move,
    oval,
    put,
    rect,
    rounded,
    star,
    turn,
)
from art.flat.sprites import print_sprites
from art.palette import BRASS, COBALT, CREAM, SAFFRON, VERDIGRIS, WHITE, mix


def mirror(c: Canvas) -> None:
    c.solid(brush("M64 88 L64 116", 9, 9, 13, 10) | disc(64, 117, 7) | rect(52, 90, 76, 98, 3), BRASS, 3, 2.5)
    c.solid(oval(64, 50, 35, 42) | disc(64, 10, 6.5) | disc(29, 50, 5) | disc(99, 50, 5), SAFFRON, 4, 2.5)
    glass = oval(64, 50, 26, 33)
    c.inked(glass, ICE, 2)
    c.fill(glass - move(glass, 4, 5), mix(ICE, COBALT, 0.4))
    c.fill(glass & turn(rect(52, 0, 63, 128) | rect(68, 0, 72, 128), 35, (64, 50)), WHITE)
    c.inked(star(92, 22, [15] * 4, 4.5), WHITE, 2)


def drop_mark(c: Canvas) -> None:
    """Square, broken and cool, where the warning is round, whole and yellow."""
    for quarter in range(4):
        c.inked(put(line("M-53 -31 L-53 -53 -31 -53", 9), 64, 64, 1, 90 * quarter), VERDIGRIS, 2.5)
        dashes = line("M-17 -53 L-7 -53", 5.5) | line("M7 -53 L17 -53", 5.5)
        c.inked(put(dashes, 64, 64, 1, 90 * quarter), CREAM, 2.2)
        arrow = rounded(blob("M-13 -44 L0 -39 13 -44 0 -20"), 1)
        c.inked(put(arrow, 64, 64, 1, 90 * quarter + 45), VERDIGRIS, 2.2)
    c.inked(disc(64, 64, 5), CREAM, 2.2)


def build(assets: Path) -> None:
    print_sprites((mirror, drop_mark), assets / "effects", 256)
