"""A net mender's things, and a stargazer's."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, block, glints, knob, rod
from art.flat.chips.gear import rope
from art.flat.chips.inks import AQUA, DEEP, LILAC, PLUM, SAND
from art.flat.chips.motifs import lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, move, oval, rect, star, union
from art.flat.signs.nets_and_stars import cork, meshes
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, VIOLET, lit


def cork_floats(c: Canvas) -> None:
    net = blob("M-50 22 L46 -40 52 50 -44 56")
    c.inked(net & move(meshes(36, 4.5), -128, -128), VERDIGRIS, 2.4)
    rope(c, "M-60 34 Q-8 -14 58 -48", 7, SAND)
    for x, y, degrees in ((-37, 14, -39), (-2, -12, -34), (35, -35, -29)):
        cork(c, x, y, 1.08, degrees)


def mending_needle(c: Canvas) -> None:
    c.inked(line("M-22 24 C4 66 22 22 40 40 C54 56 28 62 32 44 Q36 26 56 22", 4.5), VERDIGRIS, 2.6)
    p = Pen(c, 0, 0, 1, 42)
    body = mirrored(blob("M0 -78 Q22 -54 22 -30 L22 62 12 62 Q11 48 0 48")).buffer(0.1)
    eye = blob("M0 -58 Q12 -44 12 -28 L12 -4 -12 -4 -12 -28 Q-12 -44 0 -58") - line("M0 -38 L0 0", 7)
    p.solid(body, GILT, 5)
    p.fill(eye, INK)
    hank = rect(-16, -14, 16, 52, 9)
    p.solid(hank, VERDIGRIS, 4, 2.6)
    p.fill(hank & lines(2.4, "M-5 -14 L-7 52", "M5 -14 L7 52"), DEEP)


def star_atlas(c: Canvas) -> None:
    """It lies open, so as not to be taken for the ledgers."""
    p = Pen(c, 0, 0, 1, -8)
    p.inked(blob("M-6 30 L8 30 8 62 1 55 -6 62"), VERMILION, 2.6)
    p.solid(rect(-62, -36, 62, 46, 5), VIOLET, 4)
    p.inked(mirrored(blob("M0 -32 Q24 -50 55 -42 L55 36 Q24 30 0 42")), CREAM, 2.6)
    p.fill(mirrored(blob("M0 -32 Q24 -50 55 -42 L55 27 Q24 21 0 34")), PLUM)
    p.fill(line("M0 -32 L0 42", 2.6), INK)
    stars = ((-38, 6, 14), (-20, -22, 12), (18, 8, 11), (36, -18, 18))
    p.fill(line([(x, y) for x, y, _ in stars], 3), LILAC)
    for index, (x, y, size) in enumerate(stars):
        p.fill(star(x, y, [size] * 4, size * 0.4), GILT if index % 2 else CREAM)


def orrery(c: Canvas) -> None:
    """Its planets stand on arms, as an orbit would pass for the warning ring."""
    for path in ("M0 26 L-48 26 -48 -4", "M0 14 L46 14 46 -14", "M0 44 L0 -20"):
        rod(c, path, 6, GILT)
    block(c, -9, 8, 9, 32, GILT)
    c.solid(blob("M-34 60 Q-30 40 0 40 Q30 40 34 60"), VIOLET, 5, 3)
    c.solid(star(0, -28, [33] * 10, 23), VERMILION, 2, 3)
    c.solid(disc(0, -28, 19), lit(GILT), 4, 2.2)
    knob(c, -48, -10, 13, AQUA)
    c.fill(disc(-48, -10, 13) & union((oval(-54, -14, 7, 6), oval(-42, -3, 6, 5))), VERDIGRIS)
    knob(c, 47, -16, 11, LILAC)
    Pen(c, 47, -16, 1, -24).inked(line("M-15 0 L15 0", 3.5), CREAM, 2)
    glints(c, (-44, -48), (50, 42))


PICTURES = (cork_floats, mending_needle, star_atlas, orrery)
