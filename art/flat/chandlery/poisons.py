"""Things that carry venom, in the violet and lime of its effects."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, block, glints, knob, rod, seams, skull
from art.flat.chips.inks import ICE, PLUM, SAND, TIN, WINE, WOOD
from art.flat.chips.motifs import drop, eye, lines
from art.flat.chips.pen import Pen
from art.flat.flipbooks.inks import LIME
from art.flat.shapes import blob, brush, disc, oval, rect, star
from art.palette import INK, VERMILION, VIOLET, lit, mix


def bilge_water(c: Canvas) -> None:
    pail = blob("M-46 -18 L46 -18 34 56 -34 56")
    rod(c, "M-46 -14 C-56 -74 56 -74 46 -14", 5, TIN)
    c.solid(pail, TIN, 9)
    c.inked(pail.buffer(1) & rect(-50, 42, 50, 48), GILT, 2.2)
    c.inked(oval(0, -18, 47, 12), TIN, 3)
    spill = oval(0, -17, 42, 9) | lines(13, "M-26 -12 L-25 22", "M-10 -10 L-10 4", "M22 -12 L21 10")
    c.solid(spill.buffer(3).buffer(-3), VIOLET, 3, 2.4)
    for x, y, radius in ((-14, -26, 9), (12, -36, 7), (26, -22, 6)):
        knob(c, x, y, radius, LIME)


def black_bottle(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 10)
    block(p, -9, -64, 9, -46, VERMILION)
    glass = blob("M-11 -48 L11 -48 11 -24 C52 -14 50 44 32 58 L-32 58 C-50 44 -52 -14 -11 -24")
    p.solid(glass, mix(INK, PLUM, 0.55), 5)
    # Without a pale edge it is lost on the plan's blue.
    p.fill(glass - glass.buffer(-3.2), lit(VIOLET))
    p.fill(brush("M-16 -12 Q-32 -2 -32 22", 2, 5, 2), lit(VIOLET))
    block(p, -15, -50, 15, -40, GILT)
    p.fill(lines(6, "M-21 28 L21 46", "M21 28 L-21 46"), LIME)
    p.fill(disc(0, 12, 21), mix(INK, PLUM, 0.55))
    skull(p, 0, 12, 1.55)
    glints(c, (-38, -42), (46, -30))


def leech_jar(c: Canvas) -> None:
    jar = blob("M-30 -30 L30 -30 C58 -14 52 34 24 44 L30 58 -30 58 -24 44 C-52 34 -58 -14 -30 -30")
    c.solid(jar, ICE, 4)
    c.fill(jar.buffer(-4) & rect(-60, -10, 60, 42), lit(LIME))
    c.inked(brush("M-32 18 C-22 42 -8 30 -6 16 C-2 -4 12 30 24 4", 5, 13, 15, 18), WINE, 2)
    eye(c, 22, 1, 5)
    block(c, -32, 47, 32, 59, GILT)
    knob(c, 0, -55, 7)
    c.solid(blob("M-34 -34 Q0 -66 34 -34"), VERMILION, 4, 3)
    block(c, -38, -37, 38, -27, GILT)


def tar_brush(c: Canvas) -> None:
    p = Pen(c, 4, -4, 1, 40)
    p.solid(brush("M0 -62 L0 -6", 18, 15, 11, 20) | rect(-26, -14, 26, 4, 8), VERMILION, 4, 3)
    p.fill(disc(0, -60, 3.5), INK)
    hair = blob("M-26 10 L26 10 31 54 -31 54")
    p.solid(hair, SAND, 4, 3)
    seams(p, hair, SAND, "M-13 10 L-15 54", "M0 10 L0 54", "M13 10 L15 54")
    tar = p.place(blob("M-29 36 Q-18 26 -10 36 Q0 44 8 33 Q18 26 29 38 L32 58 -32 58"))
    c.solid((tar | lines(11, "M-50 22 L-50 44", "M-30 36 L-30 56")).buffer(3).buffer(-3), PLUM, 3, 3)
    c.fill(brush("M-46 18 L-26 34", 2, 5, 2), LIME)
    block(p, -29, -2, 29, 14, GILT)
    drop(c, 14, 50, 1.2, colour=LIME)


def urchin_basket(c: Canvas) -> None:
    for x, y, size in ((30, -4, 31), (-18, -16, 44)):
        c.solid(star(x, y, [size, size * 0.85] * 7, size * 0.52), VIOLET, 3, 2.8)
        c.fill(disc(x, y, size * 0.42), lit(VIOLET))
    for x in (-27, -9):
        eye(c, x, -17, 6)
    basket = blob("M-52 14 L52 14 Q48 50 32 58 L-32 58 Q-48 50 -52 14")
    c.solid(basket, WOOD, 7)
    wicker = [f"M{x} 14 L{x * 0.75} 58" for x in (-32, -11, 11, 32)]
    seams(c, basket, WOOD, "M-60 32 L60 32", "M-60 45 L60 45", *wicker)
    rod(c, "M-52 14 L52 14", 11, SAND)


PICTURES = (bilge_water, black_bottle, leech_jar, tar_brush, urchin_basket)
