"""Chips that strengthen another, all on the ground with the plus."""

from art.flat.canvas import Canvas
from art.flat.chips.gear import rope
from art.flat.chips.grounds import booster
from art.flat.chips.inks import COPPER, DEEP, IRON, LILAC, ORANGE, TIN, WINE
from art.flat.chips.motifs import BOLT, discs, fire, lines
from art.flat.chips.pen import Pen
from art.flat.shapes import arc, blob, brush, hoop, line, oval, put, rect, rounded, star
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, lit, mix


def powder_horn() -> Canvas:
    c = booster(DEEP)
    c.inked(line("M70 34 C96 0 150 10 140 76", 3.5), VERMILION, 2.2)
    horn = blob("M56 38 L92 30 C94 66 112 80 144 76 L146 88 C96 118 58 92 56 38")
    c.solid(horn, CREAM, 8)
    c.inked(horn & (line("M58 76 L100 54", 6) | rect(128, 60, 160, 110)), IRON, 2)
    c.solid(put(rect(-22, -7, 22, 7, 4), 74, 33, 1, -12), BRASS, 4, 3)
    c.fill(discs((148, 98, 2.5), (143, 105, 2.5), (151, 108, 2.5), (146, 115, 3)), INK)
    return c


def hot_coal() -> Canvas:
    c = booster(VERMILION)
    fire(c, 103, 80, 0.64)
    lump = rounded(blob("M62 84 L74 58 102 48 132 58 144 86 128 110 80 110"), 4)
    c.solid(lump, mix(INK, WINE, 0.6), 6)
    cracks = lines(4, "M76 60 L94 78 84 106", "M94 78 L116 80 128 60", "M116 80 L126 106")
    c.fill(cracks.buffer(2.5) & lump, VERMILION)
    c.fill(cracks & lump, lit(SAFFRON))
    return c


def live_wire() -> Canvas:
    c = booster(VIOLET)
    c.inked(star(116, 42, [40, 28] * 5, 18), LILAC, 3)
    c.fill(star(116, 42, [26, 19] * 5, 12), CREAM)
    c.inked(lines(4, "M98 64 L102 38", "M98 64 L118 42", "M98 64 L126 58"), COPPER, 2.2)
    c.solid(line("M130 128 C120 96 50 124 70 90 L92 70", 17), IRON, 5)
    c.inked(put(rect(-5, -11, 5, 11, 2), 95, 67, 1, -44), VERMILION, 2.6)
    c.inked(put(BOLT, 68, 30, 0.75, -30) | put(BOLT, 142, 92, 0.65, -20), CREAM, 2.5)
    return c


def sounding_lead() -> Canvas:
    c = booster(IRON)
    p = Pen(c, 108, 66, 1, -12)
    rope(p, "M0 -32 C0 -60 -30 -60 -38 -40 C-44 -20 -16 -30 -30 -76", 6)
    p.solid(rounded(blob("M-12 -22 L12 -22 28 44 -28 44"), 5) | hoop(0, -27, 11, 4), IRON, 8)
    p.inked(blob("M-23 20 L23 20 25 28 -25 28"), VERMILION, 2)
    p.fill(brush("M-6 -12 L-12 12", 2, 5), TIN)
    return c


def echo() -> Canvas:
    c = booster(COBALT)
    p = Pen(c, 86, 62, 1, -14)
    for y, across in [(-42, 6), (-32, 13), (-20, 21)]:
        p.solid(
            oval(-2, y, across, 9) | blob(f"M{-7 - across} {y - 5} L-2 {y + 6} {across + 3} {y - 5}"),
            CREAM,
            3,
            2.6,
        )
    body = blob("M-34 -18 L-20 -13 20 -15 C30 10 14 30 4 50 C-6 28 -28 16 -26 -4")
    p.solid(body, CREAM, 5, 3)
    p.fill(body & lines(4, "M-30 -2 Q-14 4 6 -2", "M-26 12 Q-10 16 6 10", "M-18 25 Q-6 28 6 23"), ORANGE)
    p.solid(blob("M8 -14 L30 -24 28 -10 34 0 28 8 29 18 20 24 6 46 Q10 20 8 -14"), ORANGE, 4, 2.6)
    for radius in (28, 45):
        c.inked(brush(arc(104, 60, radius, -44, 44), 3, 9, 3), COBALT, 2.5)
    return c


PICTURES = (powder_horn, hot_coal, live_wire, sounding_lead, echo)
