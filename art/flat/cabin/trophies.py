"""The trophy board, with a plaque for each of three bosses."""

from art.flat.cabin.easel import GLOW, OAK, TEAK, Easel
from art.flat.fittings import POLISHED
from art.flat.shapes import blob, brush, disc, hoop, line, oval, rect, scale, sine, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix

SHIELD = blob("M-24 -30 Q0 -37 24 -30 L24 10 Q22 28 0 36 Q-22 28 -24 10")
MINT = mix(VERDIGRIS, CREAM, 0.45)


def bucket(c: Easel) -> None:
    """The dredger's grab."""
    c.fill(line("M0 -32 L0 -20", 3) | line("M-14 -8 L0 -21 14 -8", 3), INK)
    jaw = blob("M2 -9 L19 -9 C24 6 20 19 12 23")
    teeth = blob("M5 -2 L1 5 8 6 3 13 11 13 7 21 14 20")
    for side in (-1, 1):
        c.inked(scale(teeth, side, 1), CREAM, 1.2)
        c.inked(scale(jaw, side, 1), SAFFRON, 1.8)
        c.fill(scale(jaw & rect(0, -3, 30, 0), side, 1), BRASS)
    c.inked(rect(-20, -12, 20, -8, 1.5) | disc(0, -21, 3.4), lit(COBALT), 1.6)


def flukes(c: Easel) -> None:
    """The null whale's tail."""
    half = blob("M0 -11 C5 -20 14 -16 21 -24 C23 -6 12 -2 5 2 Q4 14 11 24 L0 24")
    c.fill(half | scale(half, -1, 1), INK)
    c.fill(star(-10, -10, [4] * 4, 1.1) | disc(11, -11, 1.2) | disc(1, 8, 1.1), CREAM)
    c.inked(SHIELD & blob([*sine(-30, 30, 21, 1.8, 12), (30, 40), (-30, 40)]), VIOLET, 1)


def breaker(c: Easel) -> None:
    """Madam Undertow's wave."""
    wave = blob("M26 8 C22 -26 -12 -30 -18 -6 C-8 -14 2 -8 0 2 C-2 14 -16 16 -26 12 L-26 40 26 40")
    c.inked(wave & SHIELD, COBALT, 1.6)
    c.fill(brush("M10 -6 C16 12 2 25 -13 22", 1, 4, 1), lit(COBALT))
    foam = union(
        disc(*spot) for spot in ((-15, -7, 4), (-11, -14, 5), (-3, -18, 5), (5, -18, 4), (11, -15, 2.6))
    )
    c.inked(foam, CREAM, 1.5)


def cup(c: Easel) -> None:
    c.inked(hoop(-14, -22, 8, 5) | hoop(14, -22, 8, 5), SAFFRON, 1.8)
    bowl = blob("M-14 -31 L14 -31 Q14 -13 3 -10 L3 -5 10 -3 10 1 -10 1 -10 -3 -3 -5 -3 -10 Q-14 -13 -14 -31")
    c.solid(bowl, SAFFRON, 4, 2)


def paint(c: Easel) -> None:
    board = rect(-90, -94, 90, 0, 9) | oval(0, -92, 46, 20)
    c.hung(board, OAK, 5)
    c.inked(board.buffer(-6), mix(TEAK, INK, 0.4), 1.4)
    for x, y, ground, charge in (
        (-56, -47, VERMILION, bucket),
        (0, -45, MINT, flukes),
        (56, -47, GLOW, breaker),
    ):
        with c.at(x, y, 0.98):
            c.inked(SHIELD.buffer(2.4), POLISHED, 1.6)
            c.inked(SHIELD, ground, 1)
            charge(c)
    with c.at(0, -88):
        cup(c)
