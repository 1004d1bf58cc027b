"""Things from the tideline, and from the puppet booth above it."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, enamel, gleam, glints, knob, rod
from art.flat.chips.gear import rope
from art.flat.chips.inks import AQUA, ORANGE, SAND, SKY
from art.flat.chips.motifs import discs, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, oval, rect, rounded, sine, star
from art.palette import BRASS, COBALT, CREAM, INK, VERDIGRIS, VERMILION, Colour, mix

HESSIAN = mix(SAND, BRASS, 0.35)


def _bottle(p: Pen, glass: Colour) -> None:
    block(p, -6, -52, 6, -38, OAK, 2)
    body = mirrored(blob("M0 -40 L7 -40 7 -24 Q17 -18 17 -6 L17 32 Q17 38 11 38 L0 38"))
    p.solid(body | rect(-10, -43, 10, -35, 3), glass, 5, 3)
    gleam(p, "M-8 -10 L-8 12", 5)


def beach_sack(c: Canvas) -> None:
    c.solid(blob("M-26 -10 L-44 -54 -34 -50 -30 -62 -20 -54 -14 -60 0 -14"), VERMILION, 4, 3)
    _bottle(Pen(c, 16, -18, 0.95, 20), VERDIGRIS)
    sack = blob("M-32 -14 C-44 6 -62 30 -50 50 Q-44 62 0 62 Q44 62 50 50 C62 30 44 6 32 -14")
    c.solid(sack, HESSIAN, 9)
    c.solid(rounded(blob("M-42 -26 Q0 -14 42 -26 L38 -6 Q0 6 -38 -6"), 5), SAND, 4, 3)
    c.solid(rounded(star(-2, 33, [29] * 5, 11, -80), 3), VERMILION, 3, 2.6)
    c.fill(discs((-2, 32, 3), (0, 21, 2), (9, 31, 2), (-12, 27, 2)), CREAM)


def bottle_raft(c: Canvas) -> None:
    rod(c, "M-4 14 L-4 -60", 6, OAK)
    sail = blob("M2 -58 Q38 -42 46 -10 L2 -10")
    c.solid(sail, CREAM, 4, 3)
    enamel(c, sail, rect(0, -36, 60, -23), VERMILION, 4)
    for x, y, glass in ((8, 12, SKY), (-2, 34, VERDIGRIS)):
        _bottle(Pen(c, x + 4, y, 1.2, -90), glass)
    for x in (16, 38):
        rope(c, f"M{x + 5} -7 Q{x + 10} 22 {x - 4} 52", 7, SAND)
    c.solid(rounded(blob([*sine(-58, 60, 54, 4, 39), (56, 68), (-54, 68)]), 5), AQUA, 4, 3)
    glints(c, (-40, -38), (54, -52))


def puppet_cross(c: Canvas) -> None:
    strings = ("M-50 -28 L-36 20", "M50 -46 L38 6", "M0 -36 L0 4")
    c.inked(lines(2.6, *strings), CREAM, 2)
    c.inked(lines(7, "M-36 20 L-22 34 0 28 24 24 38 6", "M-18 62 L-16 50 0 44 18 48 24 60"), SAND, 2.8)
    c.solid(blob("M-10 22 L10 22 15 48 -15 48"), VERMILION, 4, 3)
    knob(c, 0, 10, 14, SAND)
    c.fill(discs((-5, 9, 2.6), (5, 9, 2.6)), INK)
    for degrees, reach, colour in ((32, 40, VERDIGRIS), (-10, 58, OAK)):
        block(Pen(c, 0, -38, 1, degrees), -reach, -8, reach, 8, colour, 5)
    knob(c, 0, -38, 6.5)


def signal_halyard(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 8)
    flags = (rect(-16, -44, 54, -6), rect(-16, 2, 54, 40))
    p.inked(flags[0], GILT, 3)
    p.fill(blob("M-16 -44 L54 -44 54 -6"), VERMILION)
    p.inked(flags[1], CREAM, 3)
    p.fill(rect(-16, 2, 19, 21) | rect(19, 21, 54, 40), COBALT)
    p.solid(blob("M-16 47 L52 54 -16 72"), ORANGE, 3, 3)
    rope(p, "M-20 -56 L-20 74", 7, SAND)
    rope(p, "M-38 -56 L-39 20 Q-40 50 -56 56", 7, SAND)
    p.solid(oval(-29, -58, 16, 18), OAK, 5, 3)
    p.inked(line("M-29 -76 L-29 -58", 5) | disc(-29, -57, 6), GILT, 2)


PICTURES = (beach_sack, bottle_raft, puppet_cross, signal_halyard)
