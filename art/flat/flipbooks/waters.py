"""Liquids: water and venom."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, Bit, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, DEEP, KELP, LIME, ORCHID, PLUM
from art.flat.flipbooks.props import (
    FOAM,
    Tones,
    bubble,
    cloud,
    drops,
    froth,
    gloss,
    ripple,
)
from art.flat.flipbooks.strokes import along, burst, dot, melt, ribbon, splat, wave
from art.flat.shapes import Shape, arc, blob, move, oval, polar, put, rect, rounded, scale, star, union
from art.palette import COBALT, INK, WHITE, shade

SLIME: Tones = (LIME, KELP)
OOZE: Tones = (PLUM, shade(PLUM))
CLAW = ribbon("M0 0 Q16 -6 19 10", 12, 8, 0)


def liquid(c: Cel, body: Shape, depth: float = 8) -> None:
    c.solid(body, AQUA, depth, COBALT)
    gloss(c, body, WHITE, depth * 0.3, depth * 0.55)


def water_windup(c: Cel, f: int) -> None:
    """Two streams wind into a ball."""
    radius = 40 * SWELL[f]
    streams = [
        ribbon(
            arc(0, 0, 80 - f, 180 * i + 55 * f, 180 * i + 55 * f + 70 + 24 * f, 16 + 4 * f),
            0,
            6 + f * 1.5,
            9 + f * 2.4,
        )
        for i in range(2)
    ]
    liquid(c, melt([oval(0, 0, radius * (1 + 0.08 * (-1) ** f), radius), *streams]), 4 + f)
    c.fill(ribbon(arc(0, 0, radius * 0.62, 55 * f, 55 * f + 380, radius * 0.5), 0, radius * 0.2, 1), WHITE)
    drops(c, gather(f, 4, 2, 66), 0.9)


def water_travel(c: Cel, f: int) -> None:
    """A roller, curling over as it goes."""
    phase = f / 6
    for i, (y, length) in enumerate([(44, 86), (22, 70), (-2, 56)]):
        spine = [(20 - (length + 18) * k / 16, y + 6 * wave(k / 12 - phase + i / 3)) for k in range(17)]
        liquid(c, ribbon(spine, 22, 20, 13, 0), 6)
    liquid(c, dot(26, 4, 52), 12)
    c.fill(ribbon(arc(26, 6, 40, 60 * f, 60 * f + 560, 37), 0, 11, 8, 3), DEEP)
    c.fill(ribbon(arc(26, 6, 38, 60 * f + 180, 60 * f + 680, 35), 0, 8, 2), WHITE)
    shares = [(i + f % 3 / 3) / 7 for i in range(7)]
    cloud(c, [(*polar(26, 4, 49, 205 + 165 * s), 4 + 12 * wave(s**1.4 / 2)) for s in shares], FOAM)
    drops(c, (bit._replace(y=-26 - 15 * bit.number) for bit in wake(f, 3, 1, -24, -80)), 1.1)


def water_impact(c: Cel, f: int) -> None:
    """A crown of spray leaps up, and comes down as rain."""
    if f < 3:
        crown = rounded(burst(104, 62, 9, 5, -172, -8) | oval(0, 0, 52, 24), 1.5)
        if f == 2:
            crown = rounded(crown - oval(0, 14, 52, 56), 1.5)
        with c.at(0, 34, (0.7, 1, 1.04)[f], wide=0.84):
            liquid(c, crown, 8)
            if f < 2:
                c.fill(burst(60, 30, 7, 2, -165, -15), WHITE)
                cloud(c, [(x, 12 - abs(x) * 0.12, 18 - abs(x) * 0.1) for x in (-50, 50, -26, 26, 0)], FOAM)
    for i, (x, y) in enumerate([(-78, -14), (-54, -56), (-20, -76), (20, -68), (56, -54), (78, -10)]):
        if f > 1:
            heading = (x * 0.7 - 90, x * 1.9 - 90, 90 - x * 0.4, 90)[f - 2]
            drops(c, [Bit(x, y + (0, 8, 34, 70)[f - 2], (0.55, 1, 0.8, 0.5)[f - 2], heading, 0, i)], 1.7)


def breaker(c: Cel, phase: float) -> None:
    lip = 5 * wave(phase)
    crest = f"M-44 -22 C-32 -52 -10 -66 14 -66 C46 -66 {70 + lip / 2} -46 {64 + lip} {-16 + lip}"
    body = blob(
        f"M-80 64 C-58 52 -58 12 -44 -22 {crest[9:]} C54 -32 34 -32 24 -14 C10 14 30 54 76 62 Q0 86 -80 64"
    )
    c.inked(body, COBALT)
    c.fill(body & oval(52, 14, 48, 58), DEEP)
    c.fill(body - move(body, 13, 3) - rect(0, -99, 99, 99), AQUA)
    for i, foot in enumerate((-46, -26, -6, 16)):
        route = (
            f"M{foot + i * i * 3} 70 C{foot} 36 {foot * 0.7 - 10} {-34 + 3 * i} {22 + 5 * i} {-54 + 7 * i}"
        )
        age = (phase + i * 0.4) % 1
        c.fill(body & ribbon(route, 0, 7, 0), AQUA if i < 3 else COBALT)
        c.fill(body & ribbon(route, 0, 5, 0, start=age * 0.6, end=age * 0.6 + 0.32), WHITE)
    lobes = []
    for i in range(8):
        share = (i + phase % 1) / 8
        x, y, heading = along(crest, share)
        size = 5 + 13 * wave(share**1.3 * 0.42)
        lobes.append((x, y, size))
        if share > 0.4:
            c.solid(
                put(CLAW, *polar(x, y, size * 0.5, heading + 70), size / 14, heading + 30), WHITE, 2, FOAM[1]
            )
    cloud(c, lobes, FOAM)


def water_ground(c: Cel, f: int) -> None:
    if f < 4:
        with (
            c.at((-14, 0, 0, 0)[f], DECK, wide=(0.78, 1, 1, 1)[f], tall=(0.55, 0.98, 1.03, 1)[f]),
            c.at(0, -DECK),
        ):
            breaker(c, f / 3)
        froth(c, 72, 13, FOAM, f, 9)
        for i in range(3 if f else 0):
            age = (f / 3 + i / 3) % 1
            bubble(c, (70, 82, 58)[i], 8 + 36 * age, 5.5 - i, FOAM)
        return
    if f == 4:
        with c.at(14, DECK - 8, tall=1.15):
            liquid(c, (splat(40, 74, 12, 2) & rect(-90, -90, 90, 0)) | oval(-14, 0, 70, 14))
        froth(c, 68, 21, FOAM, 4, 7)
    else:
        ripple(c, 86, 8, AQUA, True)
        for x, radius in ((-48, 7), (-10, 10), (8, 6), (44, 9)):
            bubble(c, x, DECK - radius, radius, FOAM)
    drops(c, fountain(f, 7, 2), 1.5)


def ooze(c: Cel, body: Shape, depth: float = 7) -> None:
    c.solid(body, PLUM, depth, OOZE[1])
    gloss(c, body, ORCHID, 2, 4)


def drip(x: float, y: float, length: float, width: float) -> Shape:
    return ribbon([(x, y), (x, y + length)], width * 1.5, width * 0.55, width * 0.55, width)


def skull(c: Cel, x: float, y: float, size: float, degrees: float = 0) -> None:
    with c.at(x, y, size, degrees):
        jaw = union(ribbon([(k, 8), (k, 24 + (k == 0) * 4)], 9) for k in (-10, 0, 10))
        c.solid(melt([oval(0, -4, 25, 22), jaw], 1), LIME, 4 * size, KELP)
        eyes = union(put(oval(0, 0, 7.5, 6), s * 10, -2, 1, -s * 35) for s in (-1, 1))
        c.fill(eyes | blob("M0 5 L4 12 -4 12") | rect(-6, 18, -4, 26) | rect(4, 18, 6, 26), INK)


def venom_windup(c: Cel, f: int) -> None:
    """A boil of bubbles."""
    size = 0.15 + 0.85 * SWELL[f]
    with c.at(0, -8, size):
        drips = [drip(x, 20, 28 + n * f, 13) for x, n in ((-24, 3), (4, 8), (28, 5))]
        ooze(c, melt([oval(0, 4, 50, 40), *drips]))
        for i in range(f + 1):
            x, y = polar(0, -2, 38 if i else 0, 170 + 137 * i)
            bubble(c, x, y - 6, (26, 17, 20, 13, 16, 12)[i] + (f + i) % 2 * 3, SLIME)
    for bit in gather(f, 6, 5, 68):
        bubble(c, bit.x, bit.y, 8 * bit.size, SLIME)


def venom_travel(c: Cel, f: int) -> None:
    """An urchin, dribbling."""
    tails = [
        ribbon(f"M30 {y} Q-10 {y} {-40 + 14 * wave(f / 6 + y / 50)} {y + 14}", 26, 7, 14) for y in (-16, 12)
    ]
    c.solid(put(star(0, 0, [56, 46] * 6, 24), 32, 0, 1, 10 * f), LIME, 3, KELP)
    ooze(c, melt([dot(32, 0, 33), *tails]), 9)
    for i in range(3):
        bubble(c, *polar(33, 1, 16, 120 * i + 20 * f), 7, SLIME)
    for bit in wake(f, 4, 3, -24, -84, 34):
        bubble(c, bit.x, bit.y + 8, 10 * bit.size, SLIME if bit.number % 2 else OOZE)


def venom_impact(c: Cel, f: int) -> None:
    if f < 2:
        size = (0.72, 1)[f]
        with c.at(0, -4, size):
            c.solid(put(splat(40, 86, 7, 8, 7), 0, 0, 1, 26), LIME, 4, KELP)
            ooze(c, splat(48, 80, 7, 3, 14))
        skull(c, 0, -5, size * 1.15)
        return
    # The blot sags and runs, and its fume rises.
    size, y = (1, 0.8, 0.55, 0.3)[f - 2], 14 * f - 26
    blot = put(scale(splat(44, 74, 7, 3, 12), 1, 0.4 + 0.4 * size), 0, y, size)
    runs = [drip(x * size, y, n * (0.4 + 0.6 * size), 10 * size) for x, n in ((-26, 54), (-4, 78), (28, 62))]
    ooze(c, melt([blot, *runs], 2), 7 * size)
    skull(c, 6 * wave(f / 3), 12 - 15 * f, 0.4 + 0.7 * size, 10 * wave(f / 3))
    for bit in scatter(f, 4, 3, 76, 0, -200, 20):
        bubble(c, bit.x, bit.y, 9 * bit.size, SLIME)


def venom_ground(c: Cel, f: int) -> None:
    """A pool that heaves and gives up a death's head."""
    size = (0.6, 1, 1, 1, 0.7, 0.3)[f]
    half = (56, 76, 78, 76, 70, 48)[f]
    spouts = []
    for i, (x, height) in enumerate([(-50, 52), (-20, 34), (18, 40), (50, 62)]):
        top = DECK - height * size * (1 + 0.3 * wave(f / 3 + i * 0.3))
        spouts.append(
            ribbon(
                [(x * half / 84, DECK - 4), (x * 1.15 * half / 76, top)],
                *(w * size for w in (34, 12, 11, 20)),
            )
        )
    ooze(c, melt([oval(0, DECK, half, 15 * FADE[f]), *spouts], 5))
    for i, x in enumerate((-36, 2, 38)):
        bubble(c, x * half / 76, DECK - 3, (8 + (f + i) % 3 * 3.5) * FADE[f], SLIME)
    if 0 < f < 5:
        y = (-22, -34, -30, -56)[f - 1]
        c.solid(
            ribbon(f"M0 {y + 20} C{20 * (-1) ** f} {y + 44} -10 {y + 50} 2 {y + 66}", 20, 8, 0), LIME, 3, KELP
        )
        skull(c, 0, y, (1.35, 1.5, 1.42, 1.1)[f - 1], 9 * wave(f / 3))
    for bit in fountain(f, 2, 1, 120, 150) if f else ():
        bubble(c, 62 * (-1) ** bit.number, max(bit.y, -76), 10 * bit.size, SLIME)


LOOKS = {
    "water": Look(water_windup, water_travel, water_impact, water_ground),
    "venom": Look(venom_windup, venom_travel, venom_impact, venom_ground),
}
