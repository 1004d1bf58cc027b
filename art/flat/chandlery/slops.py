"""What a hand wears or carries."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, block, enamel, gleam, knob, rod
from art.flat.chips.inks import SAND
from art.flat.chips.motifs import discs
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, disc, line, oval, polar, rect, rounded, union, wedge
from art.palette import BRASS, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade


def cork_boots(c: Canvas) -> None:
    boot = rounded(blob("M-30 -46 L8 -46 6 -6 C20 0 40 0 40 24 L-28 24"), 3)
    for p, colour in [(Pen(c, 20, -10), shade(VERDIGRIS)), (Pen(c, -20, 10), VERDIGRIS)]:
        p.solid(boot, colour, 6)
        block(p, -34, -52, 12, -39, VERMILION, 4)
        p.solid(rect(-32, 22, 44, 46, 7), mix(SAND, BRASS, 0.35), 4, 3)
        p.fill(discs((-21, 31, 3), (-9, 38, 2.4), (3, 30, 2.6), (16, 37, 3), (30, 31, 2.6)), shade(BRASS))
        gleam(p, "M-19 -27 L-18 4", 5)


def dark_lantern(c: Canvas) -> None:
    """Its shutter is open by a chink."""
    for angle in (-32, 0, 32):
        c.inked(brush([polar(6, 9, r, angle) for r in (24, 54)], 4, 11), lit(SAFFRON), 2.6)
    rod(c, "M-40 -12 C-68 -16 -68 34 -40 30", 6, GILT)
    block(c, -23, -60, -3, -42, GILT)
    c.solid(blob("M-44 -26 Q-40 -48 -13 -48 Q14 -48 18 -26"), GREY, 4, 3)
    body = rect(-42, -26, 16, 46, 3)
    c.solid(body, mix(GREY, INK, 0.5), 6)
    c.inked(rect(-12, -14, 12, 32, 2), SAFFRON, 2.6)
    c.fill(oval(1, 11, 6, 14), CREAM)
    block(c, -36, -16, -12, 34, GREY)
    knob(c, -24, 9, 5)
    block(c, -46, -30, 20, -21, GILT)
    block(c, -48, 40, 22, 53, GILT)


def gunners_quadrant(c: Canvas) -> None:
    """The long arm goes in the muzzle, and the plumb line reads the elevation."""
    p = Pen(c, 14, -42, 1, -18)
    limb = wedge(0, 0, 76, 90, 180) - disc(0, 0, 48)
    p.solid(limb, CREAM, 4, 3)
    enamel(p, limb, wedge(0, 0, 80, 90, 108), VERDIGRIS, 4)
    p.fill(union(line([polar(0, 0, r, a) for r in (62, 76)], 3) for a in range(120, 180, 15)), INK)
    p.solid(rect(-80, -7, 8, 7, 3) | rect(-7, -7, 7, 80, 3) | rect(0, -7, 40, 7, 3), GILT, 4, 3)
    c.inked(line("M14 -42 L14 40", 2.5), CREAM, 2)
    c.solid(blob("M14 66 L2 44 Q2 32 14 32 Q26 32 26 44"), VERMILION, 4, 3)
    knob(c, 14, -42, 8, VERMILION)


PICTURES = (cork_boots, dark_lantern, gunners_quadrant)
