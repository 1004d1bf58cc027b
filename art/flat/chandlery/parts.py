"""Parts that many fittings share."""

from collections.abc import Sequence

from art.flat.chips.inks import SAND, TIN
from art.flat.chips.motifs import BOLT, discs, lines, sparkle
from art.flat.chips.pen import Surface
from art.flat.paths import Point
from art.flat.shapes import Shape, brush, disc, line, move, put, rect, union
from art.palette import BRASS, CREAM, INK, SAFFRON, WHITE, Colour, lit, mix, shade

# The palette's brass is dull beside timber, so polished brass takes the saffron.
GILT = SAFFRON
OAK = mix(BRASS, SAFFRON, 0.15)
# Lighter than the chips' iron, which sinks into the plan's blue.
GREY = mix(INK, TIN, 0.58)


def block(
    c: Surface, left: float, top: float, right: float, bottom: float, colour: Colour, corner: float = 3
) -> None:
    c.solid(
        rect(left, top, right, bottom, corner), colour, min(6, (min(right - left, bottom - top)) / 3.5), 3
    )


def rod(c: Surface, path: str | Sequence[Point], width: float, colour: Colour) -> None:
    c.solid(line(path, width), colour, width / 3.5, 3)


def knob(c: Surface, x: float, y: float, radius: float, colour: Colour = GILT) -> None:
    c.solid(disc(x, y, radius), colour, radius / 3, 2.8)


def rivets(c: Surface, *places: Point, colour: Colour = GILT, radius: float = 3.4) -> None:
    c.inked(union(disc(x, y, radius) for x, y in places), colour, 1.8)


def gleam(c: Surface, path: str, width: float = 6) -> None:
    c.fill(brush(path, width * 0.5, width, width * 0.4), mix(CREAM, WHITE, 0.5))


def seams(c: Surface, within: Shape, colour: Colour, *paths: str, width: float = 2.4) -> None:
    c.fill(within & lines(width, *paths), mix(colour, INK, 0.55))


def enamel(c: Surface, body: Shape, area: Shape, colour: Colour, depth: float = 5) -> None:
    """A second colour on part of a solid, which keeps the solid's shadow."""
    c.fill(body & area, colour)
    c.fill((body - move(body, -0.6 * depth, -depth)) & area, shade(colour))


def bolt(c: Surface, x: float, y: float, size: float, degrees: float = 0) -> None:
    c.inked(put(BOLT, x, y, size, degrees), lit(SAFFRON), 2.6)


def glints(c: Surface, *places: Point) -> None:
    """Only rare fittings have these."""
    for index, (x, y) in enumerate(places):
        sparkle(c, x, y, 9 if index else 13, CREAM)


def skull(c: Surface, x: float, y: float, size: float, colour: Colour = CREAM) -> None:
    head = disc(0, -2, 12) | rect(-7, 2, 7, 15, 2)
    holes = discs((-5, -1, 3.6), (5, -1, 3.6)) | lines(1.8, "M-2.4 10 L-2.4 16", "M2.4 10 L2.4 16")
    c.fill(put(head - holes, x, y, size), colour)


def crate(c: Surface, x: float, y: float, half: float) -> None:
    block(c, x - half, y - half, x + half, y + half, OAK, 2)
    panel = put(rect(-0.68, -0.68, 0.68, 0.68), x, y, half)
    c.inked(panel, SAND, 1.8)
    c.fill(panel & put(lines(0.3, "M-1 -1 L1 1", "M1 -1 L-1 1"), x, y, half), OAK)
