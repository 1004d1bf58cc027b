"""Deck gear: rope and the lifebuoy."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, scatter
from art.flat.flipbooks.inks import HEMP, IRON, JADE, LILAC, STEEL
from art.flat.flipbooks.props import DART, halo, ripple, rope, strew
from art.flat.flipbooks.strokes import burst, dot, orbit, ribbon, wave
from art.flat.shapes import blob, hoop, line, move, polar, put, rounded, star, union, wedge
from art.palette import SAFFRON, VERMILION, WHITE, shade

STAR = rounded(star(0, 0, [14] * 5, 6.5), 1)


def offcut(c: Cel, x: float, y: float, size: float, degrees: float) -> None:
    """A length of rope with frayed ends."""
    with c.at(x, y, size, degrees):
        for side in (-1, 1):
            c.inked(put(burst(15, 6, 3, 1, -35, 35), side * 13, 0, 1, 90 - side * 70), HEMP)
        rope(c, "M-14 0 Q0 -9 14 0")


def rope_windup(c: Cel, f: int) -> None:
    """A lasso is whirled."""
    across = 20 + 56 * SWELL[f]
    loop = orbit(0, -22, across, across * 0.46, 100 * f, 100 * f + 360)
    with c.at(0, 0, 1, 12 * (-1) ** f):
        if f > 1:
            for start in (190, 10):
                c.inked(
                    ribbon(orbit(0, -22, across + 12, across * 0.46 + 15, start, start + 22 * f), 0, 6, 0),
                    WHITE,
                )
        x, y = loop[0]
        rope(c, f"M0 {30 + 7 * f} Q{-x * 0.3} 20 {x} {y}")
        rope(c, loop, 10)
        c.solid(dot(x, y, 9), VERMILION, 3)


def rope_travel(c: Cel, f: int) -> None:
    """A grapnel pays out its line."""
    rope(c, [(-84 + 5 * i, 20 * (1 - i / 19) ** 0.6 * wave(i / 15 + f / 6)) for i in range(20)], 11)
    with c.at(14, 0, 1, 5 * wave(f / 6)):
        spread = 1 + 0.1 * wave(f / 3)
        flukes = [ribbon(f"M60 0 Q60 {s * 40 * spread} 26 {s * 36 * spread}", 12, 11, 7) for s in (-1, 1)]
        barbs = [put(blob("M-16 0 L8 -11 4 0 8 11"), 26, s * 36 * spread, 1, s * 10) for s in (-1, 1)]
        shank = ribbon("M10 0 L58 0", 11) | blob("M54 -11 L75 0 54 11") | hoop(0, 0, 13, 6)
        c.solid(union([*flukes, *barbs, shank]), STEEL, 4, IRON)
        c.inked(line("M20 -5 L20 5", 7), VERMILION)


def rope_impact(c: Cel, f: int) -> None:
    """Coils whip round, bite and part."""
    if f < 2:
        c.nested(burst((66, 88)[f], 36, 10, f + 2), (VERMILION, WHITE), core=0.75)
        across = (72, 52)[f]
        for y in (28, 0, -28):
            with c.at(0, y * (1.2, 0.9)[f], 1, -12):
                rope(c, orbit(0, 0, across - abs(y) * 0.3, 17, -50, 230), 12)
    elif f == 2:
        for start in (-60, 120):
            rope(c, [polar(0, 0, 56 + 8 * wave(a / 70), start + a) for a in range(0, 150, 4)], 12)
        strew(c, scatter(4, 8, 3, 82), DART, (WHITE, HEMP), 1.5)
    else:
        for bit in scatter(f, 6, 2, 72, 14):
            offcut(c, bit.x, bit.y, bit.size * 1.1, bit.spin)


def rope_ground(c: Cel, f: int) -> None:
    """A net billows up and settles."""
    across, height = ((48, 60), (70, 134), (76, 124), (73, 130), (80, 78), (82, 44))[f]
    lean = 12 * wave(f / 3)

    def knot(u: float, v: float) -> tuple[float, float]:
        """`u` runs across the dome from -1 to 1, and `v` up it from 0 to 1."""
        x = across * wave(u / 4) * wave(0.25 + v / 4)
        return x + lean * v * v, DECK - 2 - height * wave(v / 4) + 10 * wave(0.25 + u / 4) * (1 - v)

    cords = []
    for side in (-1, 1):
        for i in range(-7, 4):
            spine = [knot(side * u, k / 24) for k in range(25) for u in [i / 2.5 + k / 11] if abs(u) <= 1]
            cords += [line(spine, 3.6)] if len(spine) > 1 else []
    c.inked(union(cords), JADE, 1.8)
    # A rim of hemp would settle into a yellow ring on the panel.
    rim = [*(knot(-1, k / 12) for k in range(12)), *(knot(1, 1 - k / 12) for k in range(13))]
    c.inked(line(rim, 6), JADE)
    rope(c, [knot(k / 8 - 1, 0) for k in range(17)], 8)
    for i, u in enumerate((-1, -0.4, 0, 0.4, 1)):
        c.solid(dot(*knot(u, 0), 9 * FADE[f // 2 + 1]), WHITE if i % 2 else VERMILION, 3)


def lifebuoy(c: Cel, spin: float, parted: float = 0, share: float = 1) -> None:
    """`parted` pulls its quarters away from the middle, and `share` shortens them."""
    whole = hoop(0, 0, 52, 27)
    angles = [spin + 90 * i for i in range(4)]
    if not parted:
        c.inked(line([polar(0, 0, 57 + 6 * abs(wave(a / 180)), spin + a) for a in range(0, 361, 5)], 3), HEMP)
    for group in [[a] for a in angles] if parted else [angles]:
        with c.at(*polar(0, 0, parted, group[0])):
            cork = rounded(whole & wedge(0, 0, 70, group[0] - 44 * share, group[0] + 44 * share), 2)
            cork = cork if parted else whole
            bands = cork & union(wedge(0, 0, 70, a - 21 * share, a + 21 * share) for a in group)
            dark = cork - move(cork, -3, -6)
            c.inked(cork, WHITE)
            c.fill(dark, LILAC)
            c.fill(bands, VERMILION)
            c.fill(bands & dark, shade(VERMILION))


def ring_windup(c: Cel, f: int) -> None:
    """Four quarters spin together."""
    if f > 3:
        c.inked(halo(82, 4 * f - 10, 3, 70 * f), WHITE)
    with c.at(0, 0, 0.4 + 0.14 * f):
        lifebuoy(c, 28 * f, (90, 56, 30, 12, 0, 0)[f], (0.5, 0.65, 0.8, 1, 1, 1)[f])


def ring_travel(c: Cel, f: int) -> None:
    for i in range(3):
        age = (i + f % 3 / 3) / 3
        echo = orbit(8 - 46 * age, 0, 48, 48 - 18 * age, 115, 245)
        c.inked(ribbon(echo, 0, 11 - 8 * age, 0), VERMILION if i == 1 else WHITE)
    with c.at(26, 0, 1, -14 + 7 * wave(f / 6), tall=0.82 + 0.08 * wave(f / 6 + 0.25)):
        lifebuoy(c, 15 * f)


def ring_impact(c: Cel, f: int) -> None:
    """It lands flat, rebounds and comes apart."""
    if f < 2:
        c.nested(burst((72, 90)[f], 40, 8, f, 20, 380), (SAFFRON, WHITE), core=0.75)
    wide, tall = ((0.55, 1.15), (1.25, 0.85), (1.25, 1.3), (1, 1), (0.8, 0.8), (0.55, 0.55))[f]
    with c.at(0, 0, wide=wide, tall=tall):
        lifebuoy(c, 20 + 9 * f, (0, 0, 0, 30, 54, 100)[f], (1, 1, 1, 1, 0.8, 0.6)[f])
    if f > 1:
        strew(c, scatter(f, 4, 5, 84, 0, 50, 410), STAR, (SAFFRON,), 1.2, True)


def ring_ground(c: Cel, f: int) -> None:
    """It bounces like a quoit and rattles flat."""
    ripple(c, 56 + 6 * f, 11 * FADE[f], WHITE, f > 2)
    poses = ((52, 0, 0.34), (4, -24, 0.72), (-18, 8, 0.95), (8, 26, 0.7), (50, -10, 0.36), (62, 3, 0.24))
    y, tilt, tall = poses[f]
    for x in (-26, 0, 26) if 0 < f < 4 else ():
        c.inked(ribbon([(x, y + 30), (x * 1.2, DECK - 2)], 9, 0), WHITE)
    with c.at(0, y, 1.12 if f < 5 else 0.85, tilt, tall=tall):
        lifebuoy(c, 30 * f)
    if f:
        strew(c, fountain(f, 4, 2, 96, 150), STAR, (SAFFRON,), 1, True)


LOOKS = {
    "rope": Look(rope_windup, rope_travel, rope_impact, rope_ground),
    "ring": Look(ring_windup, ring_travel, ring_impact, ring_ground),
}
