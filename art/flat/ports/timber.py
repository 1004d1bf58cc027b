"""Planking, floors and spars."""

import random
from itertools import pairwise

from art.flat.cabin.easel import BOTTOM, OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.paths import Point, lerp
from art.flat.ports.stage import DISPLAY, towards
from art.flat.shapes import Shape, blob, brush, disc, line, move, oval, rect, union
from art.flat.trim import lay_rope
from art.palette import CREAM, INK, Colour, mix, shade


def planking(c: Easel, area: Shape, colour: Colour, width: int) -> None:
    """Level boards, with butts and grain."""
    left, top, right, bottom = (round(edge) for edge in area.bounds)
    dice = random.Random(top)
    seam = mix(colour, INK, 0.5)
    c.flat(area, seam)
    for y in range(top, bottom, width):
        for start, end in pairwise([left - 1, *range(left + dice.randint(60, 380), right, 420), right + 3]):
            board = rect(start, y, end - 2, y + width - 2) & area
            tone = mix(colour, *dice.choice([(INK, 0), (INK, 0.07), (CREAM, 0.04)]))
            c.fill(board, tone)
            c.fill(board - move(board, 0, 2.2), mix(colour, CREAM, 0.14))
            c.fill(board & union(disc(start + 8, y + width * v, 1.6) for v in (0.3, 0.7)), seam)
            for _ in range(3):
                x, v = dice.uniform(start, end), y + width * dice.uniform(0.3, 0.8)
                grain = brush(f"M{x} {v} Q{x + 40} {v - 3} {x + dice.uniform(60, 110)} {v}", 0, 1.8, 0)
                c.fill(grain & board, mix(colour, INK, 0.22))


def decking(c: Easel, back: float, colour: Colour) -> None:
    """Boards that run from `back` towards the eye."""
    dice = random.Random(4)
    seam = mix(colour, INK, 0.6)
    for x in range(-240, 1520, 40):
        for far, near in pairwise([back, dice.uniform(back + 20, 680), dice.uniform(710, 820), BOTTOM + 9]):
            corners = ((x, far), (x + 40, far), (x + 40, near), (x, near))
            board = blob([towards(*corner, back) for corner in corners])
            tone = mix(colour, *dice.choice([(OAK, 0), (OAK, 0.2), (PINE, 0.25), (INK, 0.07)]))
            c.inked(board, tone, 1.8, seam)
            c.fill(board - move(board, 3, 1.5), mix(tone, CREAM, 0.18))
            for _ in range(3):
                along, y = x + dice.uniform(8, 32), dice.uniform(far, near)
                grain = brush([towards(along, y, back), towards(along, y + 44, back)], 0, 1.8, 0)
                c.fill(grain & board, mix(colour, INK, 0.25))
            c.fill(union(oval(*towards(x + gap, far + 6, back), 2.4, 1.3) for gap in (10, 28)), seam)


def spar(c: Easel, start: Point, end: Point, girth: float, colour: Colour = OAK) -> None:
    """A squared timber, bolted at each end."""
    c.form(line([start, end], 0.1).buffer(girth * 0.3).buffer(girth * 0.2), colour, girth * 0.25)
    for a, b, side in ((0.1, 0.38, -0.1), (0.55, 0.85, 0.08)):
        grain = brush([lerp(start, end, a), lerp(start, end, b)], 0, 1.8, 0)
        c.fill(move(grain, girth * side, girth * side), shade(colour))
    for bolt in (start, end):
        rivet(c, *bolt, min(girth * 0.17, 3.6))


def frame(c: Easel, colour: Colour) -> None:
    """Goes round the display, with brass at the corners."""
    c.shadow(DISPLAY - move(DISPLAY, 8, 12))
    border = DISPLAY.buffer(15, join_style="mitre") - DISPLAY
    c.form(border, colour, 4)
    for x, y in DISPLAY.exterior.coords[:4]:
        c.form(border & rect(x - 30, y - 30, x + 30, y + 30), POLISHED, 3)
        rivet(c, x + (7 if x > 300 else -7), y + (7 if y > 300 else -7), 3.2)


def shelf(c: Easel, y: float, colour: Colour) -> None:
    """Spans the display, dimly, since tiles lie over it."""
    c.shadow(rect(14, y, 670, y + 20), 0.22)
    for x in (70, 342, 614):
        c.inked(blob(f"M{x - 6} {y} L{x + 6} {y} {x + 4} {y + 26} {x - 4} {y + 26}"), shade(colour), 1.6)
    c.solid(rect(14, y, 670, y + 10), colour, 3, 1.8)


def pile(c: Easel) -> None:
    """A mooring post with turns of rope; its head is at the origin."""
    c.form(rect(-21, 0, 21, 260), mix(OAK, TEAK, 0.5), 11)
    c.fill(brush("M-8 56 L-6 130", 0, 2.4, 0) | brush("M4 80 L3 190", 0, 2.4, 0), shade(TEAK))
    c.flat(oval(0, 0, 21, 7), PINE)
    c.fill(oval(0, 0, 13, 4) - oval(0, 0, 11, 2.8), OAK)
    for y in (18, 27, 36):
        lay_rope(c, [(-24, y), (-12, y + 4), (0, y + 5), (12, y + 4), (29, y)], 0.62)


def crate(c: Easel) -> None:
    c.shadow(blob("M-50 -4 L76 -20 84 -6 58 9 -46 9"))
    c.form(blob("M46 0 L68 -16 68 -92 46 -78"), shade(OAK))
    c.flat(blob("M-46 -78 L-22 -92 68 -92 46 -78"), PINE)
    planking(c, rect(-46, -78, 46, 0), OAK, 20)
    c.form(line("M-38 -8 L38 -70", 12), PINE, 3)
    c.form(rect(-46, -78, 46, 0) - rect(-35, -67, 35, -11), PINE, 3)
    for x in (-40, 40):
        c.fill(disc(x, -72, 1.8) | disc(x, -6, 1.8), INK)
