"""The patterns behind the pictures. Each element has its own, and so do boosters and allies."""

from art.flat.canvas import Canvas
from art.flat.chips.inks import PLUM, ROSE, WINE
from art.flat.chips.motifs import FLAME
from art.flat.shapes import Shape, arc, brush, disc, hoop, line, move, put, rect, sine, union, wedge
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix


def plain(ground: Colour) -> Canvas:
    """Pictures are drawn on 160 by 120 units."""
    return Canvas(280, 210, ground, zoom=1.75)


def sunburst(ground: Colour, x: float = 80, y: float = 60) -> Canvas:
    c = plain(ground)
    c.fill(union(wedge(x, y, 220, a, a + 15) for a in range(0, 360, 30)), mix(ground, CREAM, 0.15))
    return c


def swell(ground: Colour) -> Canvas:
    c = plain(ground)
    c.fill(union(line(sine(-10, 170, y, 3, 54), 11) for y in range(10, 130, 25)), mix(ground, CREAM, 0.15))
    return c


def patterned(ground: Colour, pattern: Shape) -> Canvas:
    c = plain(ground)
    c.fill(pattern, mix(ground, CREAM, 0.2))
    return c


def staggered(tile: Shape, across: int, down: int) -> Shape:
    """Copies of a tile over the whole picture, laid like bricks."""
    rows = enumerate(range(0, 120 + down, down))
    return union(move(tile, x - row % 2 * across / 2, y) for row, y in rows for x in range(0, 200, across))


def spots(ground: Colour) -> Canvas:
    return patterned(ground, staggered(disc(0, 0, 6), 32, 20))


def stripes(ground: Colour, degrees: float = 0) -> Canvas:
    return patterned(
        ground, put(union(rect(-110, y, 110, y + 11) for y in range(-104, 110, 22)), 80, 60, 1, degrees)
    )


def rings(ground: Colour, x: float = 80, y: float = 60) -> Canvas:
    return patterned(ground, union(hoop(x, y, radius + 11, radius) for radius in range(14, 190, 24)))


def ember() -> Canvas:
    c = plain(WINE)
    c.fill(staggered(put(FLAME, 0, 12, 0.24), 40, 30), mix(WINE, VERMILION, 0.4))
    return c


def spark() -> Canvas:
    zigzag = line([(x, 7 if x % 32 else -7) for x in range(-16, 192, 16)], 7)
    return patterned(PLUM, union(move(zigzag, 0, y) for y in range(8, 130, 26)))


def brine() -> Canvas:
    return patterned(mix(COBALT, INK, 0.22), staggered(line(arc(0, -8, 16, 0, 180), 4.5), 32, 16))


def gale() -> Canvas:
    gust = brush([(-30, 9), *arc(6, 0, 9, 90, -230, 4)], 1, 4.5, 3)
    c = plain(mix(VERDIGRIS, CREAM, 0.22))
    c.fill(staggered(gust, 60, 28), mix(VERDIGRIS, CREAM, 0.52))
    return c


def booster(element: Colour = COBALT) -> Canvas:
    """Rising chevrons and a big plus, on a band in the element's colour."""
    c = plain(SAFFRON)
    c.fill(union(line(f"M40 {y + 36} L104 {y} 168 {y + 36}", 12) for y in range(-24, 130, 29)), lit(SAFFRON))
    c.inked(rect(-8, -8, 44, 128), element, 3)
    c.inked(rect(5, 53, 39, 67, 2) | rect(15, 43, 29, 77, 2), CREAM, 3)
    return c


def ally() -> Canvas:
    """A roundel on a deckchair's stripes."""
    c = plain(ROSE)
    c.fill(union(rect(x, -8, x + 14, 128) for x in range(-11, 160, 28)), VERMILION)
    c.inked(disc(80, 62, 66), SAFFRON, 3)
    c.inked(disc(80, 62, 60), COBALT, 2)
    c.fill(union(wedge(80, 62, 60, a, a + 15) for a in range(0, 360, 30)), mix(COBALT, CREAM, 0.15))
    return c
