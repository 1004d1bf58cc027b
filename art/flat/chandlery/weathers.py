"""Badges for the weather of each sea. Their grounds differ, since colour tells most at 24 pixels."""

from collections.abc import Iterator

from art.flat.canvas import Canvas
from art.flat.chandlery.traits import FACE, blank, roundel, sea
from art.flat.chips.inks import AQUA, DEEP, ICE, LILAC, TIN
from art.flat.chips.motifs import cloud, lines
from art.flat.chips.pen import Pen
from art.flat.coasts.customs_roads import BRICK, SOOT
from art.flat.shapes import arc, blob, disc, line, rect, union
from art.palette import COBALT, CREAM, INK, VERMILION, VIOLET, WHITE, Colour, mix


def ground(c: Pen, colour: Colour) -> None:
    roundel(c)
    c.fill(FACE, colour)


def trade_wind(c: Pen) -> None:
    ground(c, ICE)
    gusts = [
        [(-38, -12), *arc(4, -25, 13, 90, -170)],
        [(-44, 5), *arc(30, -7, 12, 90, -120)],
        [(-34, 21), *arc(10, 31, 10, -90, 140)],
    ]
    c.fill(union(line(gust, 10) for gust in gusts), COBALT)


def harbour_smog(c: Pen) -> None:
    ground(c, (222, 184, 104))
    c.inked(FACE.buffer(-3) & (blob("M-32 60 L-27 -8 -9 -8 -4 60") | rect(-10, 24, 60, 60)), BRICK, 3)
    c.fill(rect(-28, 1, -8, 9), CREAM)
    smoke = disc(-17, -22, 13) | disc(2, -28, 18) | disc(24, -18, 19) | disc(34, -2, 12)
    c.fill(FACE & smoke, SOOT)


def hard_frost(c: Pen) -> None:
    """Icicles, since an elite's trait has the snowflake."""
    ground(c, COBALT)
    tips = [(-27, 22), (0, 44), (27, 14)]
    spikes = [blob(f"M{x - 14} -24 L{x + 14} -24 {x} {tip}") for x, tip in tips]
    ice = FACE & union([rect(-60, -60, 60, -20), *spikes])
    c.inked(ice, WHITE, 2.5)
    c.fill(ice & union(blob(f"M{x + 2} -20 L{x + 14} -20 {x} {tip}") for x, tip in tips), AQUA)


def driving_rain(c: Pen) -> None:
    ground(c, DEEP)
    c.fill(FACE & lines(9, "M-28 4 L-14 34", "M-5 4 L12 41", "M18 4 L30 30"), ICE)
    cloud(c, -1, -19, 0.8, TIN)


def flat_calm(c: Pen) -> None:
    ground(c, LILAC)
    c.inked(disc(0, 6, 28) & rect(-60, -60, 60, 6), CREAM, 4)
    c.fill(FACE & rect(-60, 6, 60, 60), mix(VIOLET, INK, 0.35))
    c.fill(lines(7, "M-26 19 L26 19", "M-12 34 L12 34"), CREAM)


def racing_tide(c: Pen) -> None:
    ground(c, (250, 196, 204))
    sea(c, -22)
    chevrons = union(
        blob(f"M{x} -12 L{x + 16} -12 {x + 36} 12 {x + 16} 36 {x} 36 {x + 20} 12") for x in (-32, 2)
    )
    c.inked(chevrons, WHITE, 3)


def interference(c: Pen) -> None:
    ground(c, mix(WHITE, INK, 0.06))
    bars = [rect(-40, -38, 4, -29), rect(14, -28, 50, -19), rect(-52, 20, -18, 29), rect(-4, 32, 40, 41)]
    c.fill(FACE & union(bars), mix(WHITE, INK, 0.42))
    c.inked(FACE.buffer(-2) & line("M-54 2 L-30 2 -19 -22 -5 28 9 -32 21 18 30 2 54 2", 8), VERMILION, 2.2)


def badges() -> Iterator[tuple[str, Canvas]]:
    for paint in (trade_wind, harbour_smog, hard_frost, driving_rain, flat_calm, racing_tide, interference):
        canvas, c = blank()
        paint(c)
        yield paint.__name__, canvas
