"""The chart table under the porthole."""

from shapely import LineString

from art.flat.cabin.easel import OAK, PAPER, PINE, TEAK, Easel
from art.flat.fittings import POLISHED
from art.flat.shapes import blob, disc, hoop, line, move, oval, points_of, rect, star, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade


def leg(c: Easel, x: float) -> None:
    turned = blob(f"M{x - 7} -36 L{x + 7} -36 {x + 4} 0 {x - 4} 0") | oval(x, -35, 9, 10)
    c.form(turned | rect(x - 8, -70, x + 8, -50) | rect(x - 4, -52, x + 4, -40), OAK)
    c.form(rect(x - 6, -6, x + 6, 0, 2), POLISHED, 2)


def chart(c: Easel) -> None:
    """Spread on the table, and hanging over its edge."""
    drop = blob("M-78 -72 L74 -72 75 -26 -77 -26")
    sheet = blob("M-64 -128 L72 -128 74 -72 -78 -72") | drop
    c.shadow(move(drop, 5, 0))
    c.flat(sheet, PAPER)
    sea = sheet.buffer(-5)
    c.fill(sea, mix(CREAM, VERDIGRIS, 0.46))
    grid = [line(f"M{x + 7 - x / 9} -128 L{x} -72 {x} -20", 0.9) for x in range(-52, 70, 25)]
    c.fill(sea & union([*grid, *(rect(-90, y, 90, y + 0.9) for y in (-108, -90, -72, -50))]), VERDIGRIS, 0.6)
    land = blob("M-90 -130 L-4 -130 Q2 -110 -22 -108 Q-40 -104 -34 -90 Q-32 -78 -52 -76 Q-58 -62 -90 -66")
    land |= blob("M28 -108 Q40 -124 80 -118 L80 -84 Q56 -74 48 -88 Q26 -90 28 -108") | oval(-8, -78, 9, 5)
    c.fill(sea & land.buffer(4), mix(CREAM, VERDIGRIS, 0.2))
    c.inked(sea & land, mix(SAFFRON, CREAM, 0.25), 1, TEAK)
    route = LineString(points_of("M-58 -44 C-30 -66 16 -30 18 -68 Q18 -92 44 -100"))
    c.fill(union(route.interpolate(step * 9).buffer(2.5) for step in range(int(route.length / 9))), VERMILION)
    c.fill(line("M39 -108 L53 -95", 4) | line("M53 -108 L39 -95", 4), VERMILION)
    c.fill(star(49, -52, [18, 9] * 4, 4) | hoop(49, -52, 13, 11.6), mix(COBALT, INK, 0.4))
    c.shadow(drop, 0.08)
    c.form(rect(-81, -30, 79, -18, 5.5), PAPER, 4)
    c.fill(hoop(72.5, -24, 4, 2.2), INK)
    c.inked(line("M-44 -92 L-24 -120 -6 -96", 2.6) | disc(-24, -120, 4), POLISHED, 1.6)


def spyglass(c: Easel) -> None:
    """Stands on its wide end."""
    c.footing(0, 0, 15)
    for half, top, foot, colour in ((4, -62, -44, POLISHED), (6, -46, -30, POLISHED), (8, -32, -4, COBALT)):
        c.form(rect(-half, top, half, foot), colour, 3)
        c.inked(rect(-half - 1, top - 1, half + 1, top + 2, 1), lit(SAFFRON), 1.6)
    c.form(rect(-10, -6, 10, 1, 2), POLISHED, 2)


def paint(c: Easel) -> None:
    c.shadow(blob("M-92 -110 L118 -110 122 -24 110 6 -110 6 -92 -40"))
    c.form(rect(-96, -66, 96, -52), shade(OAK))
    for x in (-101, 99):
        leg(c, x)
    top = blob("M-92 -122 L108 -122 114 -72 -114 -72")
    c.flat(top, PINE)
    c.fill(top & union(rect(-120, y, 120, y + 1.2) for y in (-107, -90)), OAK)
    c.form(rect(-114, -72, 114, -62), OAK, 3)
    chart(c)
    with c.at(93, -82, 0.84):
        spyglass(c)
