"""Deck gear, and gear that saves lives."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, OAK, block, crate, enamel, glints, knob, rod
from art.flat.chips.gear import rope
from art.flat.chips.inks import ORANGE, SAND, TIN
from art.flat.chips.motifs import lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, oval, rect, rounded, scale, union, wedge
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, shade


def cargo_derrick(c: Canvas) -> None:
    c.inked(lines(3, "M-42 -50 L30 -46", "M32 -44 L32 -4", "M14 14 L32 -6 50 14"), CREAM, 2.2)
    rod(c, "M-40 26 L30 -46", 11, VERMILION)
    rod(c, "M-42 50 L-42 -52", 13, VERMILION)
    block(c, -58, 46, -20, 59, GREY)
    knob(c, -42, 26, 8)
    knob(c, 31, -46, 10)
    crate(c, 32, 33, 22)


def windlass(c: Canvas) -> None:
    p = Pen(c, -6, 0)
    rod(p, "M40 -4 L54 -4 54 -42", 7, TIN)
    rod(p, "M54 -44 L66 -44", 12, VERMILION)
    rope(p, "M-4 14 L-4 34 Q-4 44 10 44", 8, SAND)
    block(p, -34, -24, 34, 16, OAK)
    for x in (-21, -7, 7, 21):
        p.solid(line(f"M{x + 2} -23 L{x - 2} 15", 11), SAND, 3.5, 2.4)
    p.solid(mirrored(blob("M32 0 L44 0 52 46 24 46")), VERDIGRIS, 4, 3)
    for left in (-45, 32):
        block(p, left, -38, left + 13, 28, GILT, 6)
    block(p, -56, 44, 56, 55, OAK)


def rope_fender(c: Canvas) -> None:
    """Slung from a rail by both ends, since one that hangs alone reads as a grenade."""
    block(c, -54, -46, 54, -30, OAK, 4)
    for side in (-1, 1):
        rope(c, f"M{32 * side} -47 L{36 * side} -26 Q{62 * side} 0 {54 * side} 20", 8, CREAM)
    body = rect(-54, -6, 54, 50, 26)
    c.solid(body, VERMILION, 7)
    for x in (-21, -7, 7, 21):
        rope(c, f"M{x - 1} -3 Q{x + 6} 22 {x - 1} 47", 12, SAND)


def cork_jacket(c: Canvas) -> None:
    c.inked(rect(-20, -46, 20, 20), shade(shade(ORANGE)), 3)
    half = rounded(blob("M2 -8 Q16 -26 16 -54 L38 -50 Q34 -18 52 -12 L52 54 2 54"), 3)
    for side in (1, -1):
        c.solid(scale(half, side, 1), ORANGE, 5)
    for x in (-46, -26, 9, 29):
        c.solid(rect(x, -2, x + 17, 46, 4), SAND, 3.5, 2)
    c.inked(rect(-53, 17, 53, 26), CREAM, 2.4)
    block(c, -8, 13, 8, 30, GILT)


def breeches_buoy(c: Canvas) -> None:
    rope(c, "M-56 -48 L56 -60", 6, SAND)
    c.inked(lines(3, "M-40 -4 L0 -46 40 -4"), CREAM, 2.4)
    knob(c, 0, -52, 11)
    c.fill(disc(0, -52, 3.5), INK)
    shorts = blob("M-34 8 L34 8 42 58 9 62 0 38 -9 62 -42 58")
    c.solid(shorts, VERDIGRIS, 6)
    c.inked(shorts & lines(9, "M-46 54 L-6 59", "M46 54 L6 59"), CREAM, 2)
    ring = oval(0, 2, 52, 26) - oval(0, -3, 27, 9)
    c.fill(oval(0, -3, 28, 10), shade(shade(VERDIGRIS)))
    c.solid(ring, CREAM, 6)
    quarters = union(wedge(0, 0, 90, start, start + 44) for start in (22, 114, 202, 294))
    enamel(c, ring, scale(quarters, 1, 0.6), VERMILION, 6)
    glints(c, (-48, -28), (50, -36))


PICTURES = (cargo_derrick, windlass, rope_fender, cork_jacket, breeches_buoy)
