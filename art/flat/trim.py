"""The logo, the program's icon and the rope border."""

import math
from collections.abc import Sequence
from pathlib import Path

from shapely import LineString, affinity

from art.flat.canvas import Canvas
from art.flat.font.spacing import lettering
from art.flat.paths import Point
from art.flat.shapes import arc, blob, disc, line, move, pieces, put, rect, scale, sine, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade

HEMP = mix(CREAM, SAFFRON, 0.5)


def lay_rope(c: Canvas, points: Sequence[Point], size: float) -> None:
    """Twisted strands along a path; at size 1 the rope is 14 px thick and repeats every 8."""
    spine = LineString(points)
    strands = []
    for step in range(int(spine.length / (8 * size))):
        here, ahead = (spine.interpolate(step * 8 * size + lead) for lead in (0, 1))
        heading = math.degrees(math.atan2(ahead.y - here.y, ahead.x - here.x))
        strands.append(put(line("M-4 3.4 Q0 2.4 0 0 Q0 -2.4 4 -3.4", 4.6), here.x, here.y, size, heading))
    c.fill(union(strands).buffer(1.8 * size), INK)
    for strand in strands:
        c.fill(strand, BRASS)
        c.fill(strand & move(strand, -0.5 * size, -1.8 * size), HEMP)


def rope() -> Canvas:
    c = Canvas(128, 32, zoom=2)
    lay_rope(c, [(-16, 8), (96, 8)], 1)
    return c


def logo() -> Canvas:
    c = Canvas(900, 240)
    word = affinity.skew(scale(union(lettering("Tidewire", 22)), 0.2, -0.2), -8, origin=(0, 0))
    word = move(word, 446 - (word.bounds[0] + word.bounds[2]) / 2, 174)
    dots = [piece for piece in pieces(word) if piece.bounds[3] < 70]
    word = (word - union(dots)).buffer(3.2)

    # The rope frays into a radio trace.
    trace = [
        (x, 214 - 18 * math.sin((x - 610) / 7.5) * math.sin(math.pi * (x - 610) / 236))
        for x in range(610, 847)
    ]
    c.inked(line([(590, 214), *trace, (866, 214)], 5.5) | disc(870, 214, 8), lit(VERDIGRIS), 4)
    lay_rope(c, sine(30, 610, 214, 6, 200), 1.5)
    c.solid(rect(588, 202, 612, 226, 5), SAFFRON, 4, 3.5)

    drop = union(move(word, 0.6 * i, i) for i in range(10))
    c.inked(drop, VERMILION, 6.5)
    c.inked(word, CREAM, 2.5)
    for level, phase, ink in [(122, 0.3, lit(VERDIGRIS)), (138, 0.1, VERDIGRIS)]:
        c.fill(word & blob([*sine(0, 900, level, 5, 100, phase), (900, 240), (0, 240)]), ink)
    for dot in dots:
        x, y = dot.centroid.x, dot.centroid.y - 6
        c.solid(disc(x, y, 16), SAFFRON, 5, 6)
    c.inked(
        union(line(arc(x, y, r, a - s, a + s), 5) for r, s in [(33, 28), (50, 24)] for a in (-4, 184)),
        SAFFRON,
        4,
    )
    return c


def icon() -> Canvas:
    """The logo's calling "i" as a buoy. Edges lie near multiples of 16, to stay sharp at 16 pixels."""
    c = Canvas(256, 256)
    tile = rect(16, 16, 240, 240, 42)
    c.inked(tile, COBALT, 13)

    # The calls have no outline, which would close the gaps between them when small.
    x, y = 128, 80
    for radius, spread, ink in [(57, 27, CREAM), (89, 23, lit(SAFFRON))]:
        c.fill(union(line(arc(x, y, radius, a - spread, a + spread), 16) for a in (0, 180)), ink)
    body = blob("M110 104 L146 104 180 224 76 224")
    band = body & rect(0, 144, 256, 176)
    shadow = body - move(body, -11, 0)
    c.inked(body, CREAM, 8)
    c.fill(shadow, shade(CREAM))
    c.fill(band, VERMILION)
    c.fill(band & shadow, shade(VERMILION))
    c.solid(disc(x, y, 30), SAFFRON, 7, 8)

    sea, deep = (blob([*sine(0, 256, level, 10, 80, 0.65), (256, 256), (0, 256)]) for level in (200, 220))
    c.inked(sea & tile, lit(VERDIGRIS), 8)
    c.fill(deep & tile, VERDIGRIS)
    return c


def build(assets: Path) -> None:
    for paint in (rope, logo, icon):
        paint().save(assets / f"ui/{paint.__name__}.png")
