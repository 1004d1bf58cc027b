"""Small things that many effects throw about."""

import random
from collections.abc import Iterable, Sequence

import shapely

from art.flat.flipbooks.cel import DECK, Cel
from art.flat.flipbooks.flights import Bit
from art.flat.flipbooks.inks import AQUA, CORAL, HEMP, JADE, LILAC, Ramp
from art.flat.flipbooks.strokes import Route, along, dot, orbit, ray, ribbon, twinkle
from art.flat.shapes import Shape, blob, move, points_of, polar, put, rect, rounded, union
from art.palette import BRASS, COBALT, CREAM, VERMILION, WHITE, Colour

# All of these point right.
DRIP = blob("M-13 0 C-6 -1 -2 -6 3 -6 h9 0 v3 6 C-2 6 -6 1 -13 0")
DART = blob("M-14 0 L6 -3.2 12 0 6 3.2")
CHIP = blob("M-7 -5 L9 -2 -3 7")
LEAF = blob("M-11 0 Q-2 -10 11 -1 Q2 9 -11 0")

Lobe = tuple[float, float, float]
# A cloud's lit tone and its shadow.
Tones = tuple[Colour, Colour]
STEAM: Tones = (WHITE, LILAC)
FOAM: Tones = (WHITE, (0xA8, 0xDC, 0xF0))
DUST: Tones = (CREAM, (0xD2, 0xB2, 0x98))
BLUSH: Tones = (CORAL, VERMILION)


def strew(
    c: Cel, bits: Iterable[Bit], shape: Shape, inks: Ramp, size: float = 1, tumble: bool = False
) -> None:
    for bit in bits:
        placed = put(shape, bit.x, bit.y, bit.size * size, bit.spin if tumble else bit.heading)
        c.inked(placed, inks[bit.number % len(inks)])


def sparkles(c: Cel, bits: Iterable[Bit], inks: Ramp, reach: float = 12) -> None:
    for bit in bits:
        c.inked(twinkle(bit.x, bit.y, reach * bit.size), inks[bit.number % len(inks)])


def drops(c: Cel, bits: Iterable[Bit], size: float = 1, tones: Tones = (AQUA, COBALT)) -> None:
    for bit in bits:
        c.solid(put(DRIP, bit.x, bit.y, bit.size * size, bit.heading), tones[0], 3 * bit.size, tones[1])
        x, y = polar(bit.x, bit.y, 3 * bit.size * size, bit.heading)
        c.fill(dot(x - 1, y - 1.5, 2 * bit.size * size), WHITE)


def cloud(c: Cel, lobes: Sequence[Lobe], tones: Tones, bite: Shape | None = None) -> None:
    """Billows, each with its own crescent of shadow; later ones are in front."""
    body = union(dot(*lobe) for lobe in lobes)
    if bite is not None:
        body = rounded(body - bite, 1.3)
    c.inked(body, tones[0])
    dark = shapely.Polygon()
    for x, y, radius in lobes:
        lit = dot(x - 0.14 * radius, y - 0.22 * radius, radius * 0.96)
        dark = (dark | dot(x, y, radius)) - lit
    c.fill(dark & body, tones[1])


def puff(
    c: Cel, x: float, y: float, radius: float, tones: Tones, seed: int, gone: float = 0, drift: float = -60
) -> None:
    """A round of billows. As it goes it is eaten from behind, leaving a curl on the side of its `drift`."""
    dice = random.Random(seed)
    first = dice.uniform(0, 72)
    lobes = [(*polar(x, y, radius * 0.5, first + 72 * i), radius * dice.uniform(0.42, 0.6)) for i in range(5)]
    bite = (
        dot(*polar(x, y, radius * (gone * 0.75 - 1), drift), radius * (0.35 + 0.55 * gone)) if gone else None
    )
    cloud(c, [*sorted(lobes, key=lambda lobe: lobe[1]), (x, y - radius * 0.1, radius * 0.5)], tones, bite)


def froth(c: Cel, half: float, radius: float, tones: Tones, seed: int, count: int = 8) -> None:
    """The billowing foot of a ground effect."""
    dice = random.Random(seed)
    # Billows that no longer touch read as a string of beads.
    count = max(count, round(2 * half / radius))
    lobes = []
    for i in range(count):
        side = 2 * i / (count - 1) - 1
        size = radius * dice.uniform(0.75, 1.2) * (1 - 0.35 * side * side)
        lobes.append((side * half, DECK + 3 - 6 * side * side - size * 0.2, size))
    cloud(c, sorted(lobes, key=lambda lobe: lobe[1]), tones)


def ripple(c: Cel, across: float, width: float, colour: Colour, broken: bool = False) -> None:
    """A ring that lies on the deck."""
    spans = [(-50, 40), (62, 118), (140, 230)] if broken else [(-75, 255)]
    arcs = (ribbon(orbit(0, DECK, across, across * 0.2, *span), 0, width, 0) for span in spans)
    c.inked(union(arcs), colour)


def halo(radius: float, width: float, parts: int, degrees: float = 0, share: float = 0.7) -> Shape:
    """A ring that has broken into tapered arcs."""
    step = 360 / parts
    starts = (degrees + step * i for i in range(parts))
    return union(ribbon(orbit(0, 0, radius, radius, a, a + step * share), 0, width, 0) for a in starts)


def bubble(c: Cel, x: float, y: float, radius: float, tones: Tones) -> None:
    c.solid(dot(x, y, radius), tones[0], radius * 0.36, tones[1])
    c.fill(ribbon(orbit(x, y, radius * 0.6, radius * 0.6, 195, 255), radius * 0.16, radius * 0.3), WHITE)


def plus(c: Cel, x: float, y: float, size: float, degrees: float = 0) -> None:
    """The stitched cross that stands for health."""
    with c.at(x, y, size, degrees):
        c.solid(rect(-14, -5.5, 14, 5.5, 2) | rect(-5.5, -14, 5.5, 14, 2), JADE, 2.6 * size)
        c.fill(union(ray(90 * k, 4, 10, 2.6) for k in range(4)), WHITE)


def gloss(c: Cel, body: Shape, colour: Colour, x: float, y: float) -> None:
    """The wet shine just inside a body's upper left edge; `x` and `y` are its thickness."""
    inner = body.buffer(-2.5)
    if not inner.is_empty:
        c.fill(rounded(inner - move(inner, x, y), 1.1), colour)


def rope(c: Cel, route: Route, width: float = 9) -> None:
    spine = shapely.LineString(points_of(route))
    cord = spine.buffer(width / 2, quad_segs=4)
    c.inked(cord, HEMP, 2.4)
    count = max(round(spine.length / width / 1.05), 2)
    lay = blob([(-0.5, 0.56), (-0.16, 0.56), (0.5, -0.56), (0.16, -0.56)])
    places = (along(route, (i + 0.5) / count) for i in range(count))
    twists = union(put(lay, x, y, width, heading) for x, y, heading in places)
    c.fill(cord & (twists | (cord - move(cord, 0, -1.6))), BRASS)


def streaks(c: Cel, f: int, rows: Sequence[float], head: float, colour: Colour, width: float = 6) -> None:
    """Speed lines that peel off a missile, in a seamless loop."""
    for i, y in enumerate(rows):
        age = (f / 6 + i * 0.4) % 1
        right = head + (-62 - head) * age * age
        left = max(head - 45 - 110 * age, -88)
        c.inked(ribbon([(left, y), (right, y)], 0, width * (1 - 0.4 * age), width * 0.5), colour)
