"""Traits' badges. A player's are round and pale; an elite's is a dark horned shield with one cream emblem."""

from collections.abc import Iterator

from art.flat.canvas import Canvas
from art.flat.chandlery.menaces import EMBLEMS
from art.flat.chandlery.parts import GILT
from art.flat.chips.inks import ICE, ORANGE
from art.flat.chips.motifs import mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, move, rect, rounded, sine, star
from art.flat.sprites import UNITS
from art.palette import COBALT, CREAM, INK, VERDIGRIS, VERMILION, VIOLET, Colour, mix

PIXELS = 96
FACE = disc(0, 0, 52)
SHIELD = rounded(mirrored(blob("M0 -50 L28 -50 57 -60 53 -30 C58 20 36 44 0 60")), 1.5)


def roundel(c: Pen) -> None:
    """The rim is not brass, which would pass for the warning's ring."""
    c.solid(disc(0, 0, 58), VERDIGRIS, 3, 4.5)
    c.fill(FACE, ICE)


def sea(c: Pen, level: float) -> None:
    c.fill(FACE & blob([*sine(-60, 60, level, 2.5, 30), (60, 60), (-60, 60)]), COBALT)


def listing(c: Pen, degrees: float, colour: Colour) -> None:
    """Seen from astern, in the colour of that side's light."""
    roundel(c)
    sea(c, 22)
    p = Pen(c, -degrees / 9, 12, 1, degrees)
    p.fill(line("M0 0 L0 -58", 7) | line("M-26 -14 L0 -50 26 -14", 3), INK)
    p.inked(rect(-13, -27, 13, -12, 2), CREAM, 3.5)
    hull = mirrored(blob("M0 -14 L33 -14 C34 12 18 24 0 31"))
    p.inked(hull, colour, 4.5)
    p.fill(hull & rect(-40, -14, 40, -5), CREAM)


def port_list(c: Pen) -> None:
    listing(c, -27, VERMILION)


def starboard_list(c: Pen) -> None:
    listing(c, 27, VERDIGRIS)


def fair_weather(c: Pen) -> None:
    roundel(c)
    c.inked(star(0, -2, [44] * 10, 26), ORANGE, 3)
    c.fill(disc(0, -2, 23), GILT)
    sea(c, 24)


def blank() -> tuple[Canvas, Pen]:
    canvas = Canvas(PIXELS, PIXELS, zoom=PIXELS / UNITS)
    return canvas, Pen(canvas, UNITS / 2, UNITS / 2)


def badges() -> Iterator[tuple[str, Canvas]]:
    for paint in (port_list, starboard_list, fair_weather):
        canvas, c = blank()
        paint(c)
        yield paint.__name__, canvas
    for draw, field in EMBLEMS.items():
        canvas, c = blank()
        c.solid(SHIELD, VIOLET if field == VERMILION else VERMILION, 3, 4)
        inner = SHIELD.buffer(-7)
        c.inked(inner, mix(field, INK, 0.2), 1.5)
        c.fill(inner & rect(0, -64, 64, 64), mix(field, INK, 0.36))
        c.inked(move(draw(), 0, -4), CREAM, 3.5)
        yield draw.__name__, canvas
