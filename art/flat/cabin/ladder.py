"""The ladder, and the open hatch that it climbs to."""

from art.flat.cabin.easel import BAKELITE, GLOW, OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.landmarks import gull
from art.flat.shapes import blob, disc, line, move, put, rect, sine, union
from art.palette import COBALT, CREAM, VERDIGRIS, VERMILION, WHITE, mix, shade

SKY = mix(mix(COBALT, VERDIGRIS, 0.3), WHITE, 0.42)


def hatch(c: Easel) -> None:
    c.hung(rect(-68, -298, 68, -204, 8), OAK, 5)
    opening = rect(-56, -288, 56, -215, 4)
    c.flat(opening, SKY)
    for y, tone in ((-258, mix(SKY, WHITE, 0.3)), (-238, mix(SKY, CREAM, 0.8))):
        c.fill(opening & blob([*sine(-60, 60, y, 2, 90), (60, 0), (-60, 0)]), tone)
    cloud = union(disc(x, -256, radius) for x, radius in ((12, 8), (27, 15), (44, 10), (56, 6)))
    c.fill(opening & cloud & rect(-60, -300, 60, -254), CREAM)
    c.fill(put(gull(), -20, -268, 0.62, -8), BAKELITE)
    # The lid is swung up towards us, so we see its underside.
    lid = blob("M-62 -296 L-74 -316 74 -316 62 -296")
    c.form(lid, VERMILION, 4)
    c.shadow(lid & union(line([(x, -296), (x * 1.2, -316)], 1.6) for x in (-37, -12, 12, 37)), 0.45)
    c.flat(rect(-75, -321, 75, -316, 2), CREAM)
    for side in (-1, 1):
        c.inked(line([(63 * side, -262), (71 * side, -312)], 2.6), POLISHED, 1.6)
        rivet(c, 63 * side, -262, 3)
        c.solid(rect(34 * side - 8, -301, 34 * side + 8, -292, 2), POLISHED, 2, 1.8)


def paint(c: Easel) -> None:
    for spread in (0, 16, 32):
        c.fill(blob([(-56, -210), (56, -210), (70 + spread, 10), (-44 - spread, 10)]), GLOW, 0.08)
    hatch(c)
    rails = [line([(33 * side, -226), (54 * side, -6)], 13) for side in (-1, 1)]
    rungs = [(y, 33 + (y + 226) * 21 / 220) for y in range(-194, -20, 33)]
    treads = [rect(-half, y, half, y + 10) for y, half in rungs]
    c.shadow(move(union(rails + treads), 8, 9) & rect(-90, -200, 90, 0))
    for tread in treads:
        c.form(tread, PINE, 3)
    for side, rail in zip((-1, 1), rails, strict=True):
        c.form(rail, PINE, 5)
        for y, half in rungs:
            rivet(c, half * side, y + 5, 2.4)
        c.form(disc(33 * side, -230, 8), POLISHED, 3)
        c.form(rect(54 * side - 10, -10, 54 * side + 10, 1, 3), POLISHED, 3)


def step(c: Easel) -> None:
    """What the ladder stands on. Its top lies about the origin."""
    c.shadow(blob("M-76 20 L92 12 100 22 80 36 -72 36"))
    c.flat(blob("M74 6 L90 -8 90 16 74 30"), shade(TEAK))
    c.flat(blob("M-76 6 L-56 -8 90 -8 74 6"), OAK)
    c.form(rect(-76, 6, 74, 30), TEAK)
