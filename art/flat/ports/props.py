"""Small things and strokes that the places and their keepers draw from."""

from art.flat.cabin.easel import GLOW, OAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.paths import Point
from art.flat.ports.stage import IRON, STEEL
from art.flat.shapes import Shape, blob, brush, disc, hoop, line, move, oval, rect, rounded, star, union
from art.flat.trim import HEMP
from art.palette import BRASS, CREAM, INK, SAFFRON, VERMILION, Colour, mix, shade


def cord(c: Easel, path: str | list[Point], width: float = 2.2) -> None:
    c.inked(line(path, width), HEMP, 1.4)


def lantern(c: Easel, colour: Colour) -> None:
    """Hangs from the origin."""
    c.halo(0, 40, 34, 50)
    c.inked(hoop(0, 6, 6.5, 4) | rect(-1, 12, 1, 18), POLISHED, 1.5)
    c.flat(blob("M-11 26 C-21 36 -19 50 -11 57 L11 57 C19 50 21 36 11 26"), GLOW)
    c.fill(oval(0, 43, 10, 12), CREAM)
    c.fill(blob("M0 33 Q10 50 0 52 Q-10 50 0 33"), mix(SAFFRON, VERMILION, 0.35))
    c.form(blob("M-19 28 Q-12 15 0 15 Q12 15 19 28") | rect(-14, 56, 14, 64, 3), colour, 3)


def block(c: Easel) -> None:
    c.form(oval(0, 0, 12, 16), OAK, 4)
    c.inked(rect(-2.5, -19, 2.5, 19, 2), IRON, 1.4)
    rivet(c, 0, 0, 3.6)


def anchor(c: Easel) -> None:
    flukes = blob("M-46 6 L-22 24 -44 34") | blob("M46 6 L22 24 44 34")
    iron = line("M0 -46 L0 48", 9) | line("M-38 22 Q-28 50 0 50 Q28 50 38 22", 9) | hoop(0, -56, 11, 5.5)
    c.form(iron | flukes, mix(IRON, STEEL, 0.4), 4)
    c.form(rect(-28, -38, 28, -28, 4), OAK, 3)


def fish(c: Easel, colour: Colour) -> None:
    body = blob("M-32 0 Q-10 -22 22 -3 L38 -14 33 0 38 14 22 3 Q-10 22 -32 0")
    c.form(body, colour, 5)
    c.fill(union(line(f"M{x} -6 Q{x + 5} 0 {x} 6", 1.5) for x in (-14, -4, 5)), shade(shade(colour)))
    c.inked(disc(-21, -2, 1.2), INK, 2, CREAM)


def starfish(c: Easel) -> None:
    c.form(rounded(star(0, 0, [26] * 5, 9, -76), 2.5), VERMILION, 3)
    c.fill(union(disc(x, y, 1.4) for x, y in ((0, 0), (2, -9), (9, 0), (3, 8), (-7, 5), (-7, -5))), CREAM)


def bucket(c: Easel, colour: Colour) -> None:
    c.footing(0, 0, 36)
    c.form(blob("M-29 -52 L-22 -2 Q0 7 22 -2 L29 -52"), colour, 9)
    c.fill(line("M-24 -15 Q0 -6 24 -15", 4), CREAM)
    c.flat(oval(0, -52, 29, 8), CREAM)
    c.fill(oval(0, -52, 25, 5.5), shade(shade(colour)))
    c.inked(line("M-29 -46 C-24 -16 24 -16 29 -46", 1.8), STEEL, 1.3)


def life_ring(c: Easel) -> None:
    painted(c, hoop(0, 0, 25, 12), rect(-7, -30, 7, 30) | rect(-30, -7, 30, 7), CREAM, VERMILION, 4)


def perched_gull(c: Easel) -> None:
    c.inked(line("M-9 0 L-3 0 -3 -14", 2) | line("M2 0 L7 0 7 -14", 2), SAFFRON, 1.5)
    c.inked(blob("M-20 -51 L-36 -45 -20 -43"), SAFFRON, 1.8)
    c.form(disc(-13, -48, 11) | blob("M-23 -46 C-30 -8 14 -2 40 -32 L8 -36 -3 -48"), CREAM, 5)
    c.solid(blob("M-8 -32 Q10 -42 44 -29 Q4 -8 -8 -32"), STEEL, 3, 1.8)
    c.fill(disc(-16, -50, 2), INK)


def winder(c: Easel) -> None:
    """A tin toy's key, whose shank points left."""
    bows = disc(34, -16, 18) | disc(34, 16, 18) | rect(0, -5, 30, 5)
    c.form(bows - disc(36, -17, 7) - disc(36, 17, 7), POLISHED, 4)
    c.form(rect(4, -9, 12, 9, 2), BRASS, 2)


def eye(c: Easel, x: float, y: float, radius: float) -> None:
    """Looks left."""
    c.inked(oval(x, y, radius, radius * 1.15), CREAM, 2)
    c.fill(oval(x - radius * 0.25, y + radius * 0.05, radius * 0.6, radius * 0.75), INK)
    c.fill(disc(x - radius * 0.45, y - radius * 0.25, radius * 0.24), CREAM)


def gleam(c: Easel, path: str, width: float = 4) -> None:
    c.fill(brush(path, 0, width, 0), CREAM, 0.8)


def painted(c: Easel, shape: Shape, pattern: Shape, ground: Colour, ink: Colour, depth: float = 6) -> None:
    """A form with a pattern, which shares its shadow."""
    c.flat(shape, ground)
    c.fill(shape & pattern, ink)
    c.shadow(shape - move(shape, -0.6 * depth, -depth), 0.22)
