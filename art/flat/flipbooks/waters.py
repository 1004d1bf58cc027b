"""Liquids and ice: water, venom and frost."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, DEEP, FLOE, KELP, LIME, ORCHID, PLUM
from art.flat.flipbooks.props import (
    FOAM,
    Tones,
    bubble,
    cloud,
    drops,
    froth,
    ripple,
    sparkles,
)
from art.flat.flipbooks.strokes import along, dot, melt, orbit, ribbon, splat, twinkle, wave
from art.flat.missiles import ICE
from art.flat.shapes import Shape, arc, blob, move, oval, polar, put, rect, rounded, scale, star, union
from art.palette import COBALT, INK, WHITE, shade

SLIME: Tones = (LIME, KELP)
OOZE: Tones = (PLUM, shade(PLUM))
CLAW = ribbon("M0 0 Q16 -6 19 10", 12, 8, 0)


def liquid(c: Cel, body: Shape, depth: float = 8) -> None:
    c.solid(body, AQUA, depth, COBALT)
    inner = body.buffer(-2.5)
    if not inner.is_empty:
        c.fill(rounded(inner - move(inner, depth * 0.3, depth * 0.55), 1.1), WHITE)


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
    phase = f / 6
    jets = []
    for i, (y, length, width) in enumerate([(0, 112, 56), (-20, 76, 26), (21, 84, 26)]):
        spine = [
            (40 - length * k / 16, y * (1 + k / 26) + 7 * k / 16 * wave(k / 14 - phase + i / 3))
            for k in range(17)
        ]
        jets.append(ribbon(spine, width, width * 0.7, width * 0.22, 11 + 3 * wave(phase + i / 3)))
    liquid(c, melt([oval(46, 0, 39 + 2 * wave(2 * phase), 37 - 2 * wave(2 * phase)), *jets]), 12)
    c.fill(ribbon(arc(46, -1, 25, 60 * f, 60 * f + 400, 21), 0, 8, 2), WHITE)
    drops(c, wake(f, 4, 1, 4, -80, 54), 0.95)


def water_impact(c: Cel, f: int) -> None:
    if f < 2:
        body = splat((30, 44)[f], (66, 88)[f], 10, 4, (7, 9)[f])
        liquid(c, body, 9)
        c.fill(splat((15, 22)[f], (32, 46)[f], 7, 1, 4), WHITE)
        return
    if f == 2:
        liquid(c, rounded(splat(56, 86, 10, 4, 6) - dot(-1, -2, 42), 2), 6)
    elif f == 3:
        arcs = (ribbon(orbit(0, 3, 58, 58, a, a + 42), 3, 5, 13) for a in range(0, 360, 72))
        liquid(c, union(arcs), 4)
    if f > 2:
        bits = [
            bit._replace(heading=bit.heading if f == 3 else 90 - bit.x * 0.6)
            for bit in scatter(f, 10, 4, 84, 20)
        ]
        drops(c, bits, 1.45)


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
    inner = body.buffer(-2.5)
    if not inner.is_empty:
        c.fill(rounded(inner - move(inner, 2, 4), 1.2), ORCHID)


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
    for i in range(7):
        x, y = polar(0, -14 + 4 * f, 58, 51.4 * i + 14)
        size = FADE[f] * (1 - i % 2 * 0.25)
        gob = [oval(x, y, 19 * size, 14 * size), drip(x - 5 * size, y, (6 + 5 * f) * size, 10 * size)]
        ooze(c, melt([*gob, drip(x + 9 * size, y, (4 + 3 * f) * size, 7 * size)], 2), 4)
        bubble(c, x * 1.25 + 6, y - 6 * f, 8 * size, SLIME)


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
    for bit in fountain(f, 4, 1, 96, 165) if f else ():
        bubble(c, bit.x, max(bit.y, -76), 9 * bit.size, SLIME)


def crystal(c: Cel, x: float, y: float, length: float, width: float, degrees: float) -> None:
    with c.at(x, y, 1, degrees, length, width / 2):
        c.inked(blob("M0 0 L0.08 -0.7 0.66 -1 1 0 0.66 1 0.08 0.7"), ICE)
        c.fill(blob("M0 0 L0.62 0.2 1 0 0.66 1 0.08 0.7"), FLOE)
        c.fill(blob("M0.66 -1 L1 0 0.62 0.2") | blob("M0.16 -0.5 L0.58 -0.7 0.56 -0.36"), WHITE)


def snowflake(reach: float, width: float, barbs: int) -> Shape:
    arm = [
        blob(
            [
                (0, -width / 2),
                (reach * 0.85, -width / 2),
                (reach, 0),
                (reach * 0.85, width / 2),
                (0, width / 2),
            ]
        )
    ]
    for i in range(barbs):
        twig = scale(arm[0], 0.36 - 0.1 * i, 0.8)
        arm += [put(twig, reach * (0.42 + 0.25 * i), 0, 1, side * 55) for side in (-1, 1)]
    return union(put(union(arm), 0, 0, 1, 60 * i + 30) for i in range(6))


def frost_windup(c: Cel, f: int) -> None:
    sparkles(c, gather(f, 6, 4, 66), (WHITE, ICE), 11)
    with c.at(0, 0, 1, 6 * f - 30):
        reach = 10 + 76 * SWELL[f]
        c.solid(snowflake(reach, 6 + f, (0, 1, 1, 2, 2, 2)[f]), ICE, 3, FLOE)
        c.hot(blob([polar(0, 0, reach * 0.26, 60 * i + 30) for i in range(6)]), (FLOE, WHITE), reach * 0.06)


def frost_travel(c: Cel, f: int) -> None:
    for bit in wake(f, 4, 6, -14, -80, 34):
        c.inked(put(snowflake(14, 3.6, 0), bit.x, bit.y, bit.size, bit.spin), WHITE)
    for i, (x, y, length, width) in enumerate([(-34, -28, 76, 24), (-40, 28, 72, 22), (-28, 0, 112, 38)]):
        crystal(c, x + 5 * wave(f / 6 + i / 3), y, length, width, y * 0.2)
    c.inked(twinkle(-6 + 15 * f, -10, (6, 14, 20, 20, 14, 6)[f]), WHITE)


def frost_impact(c: Cel, f: int) -> None:
    if f < 3:
        near, size = ((0, 0.72), (0, 1), (42, 0.55))[f]
        for i in (*range(1, 12, 2), *range(0, 12, 2)):
            length, width = ((88, 30), (62, 22))[i % 2]
            crystal(c, *polar(0, 0, near, 30 * i), length * size, width * (0.3 + 0.7 * size), 30 * i)
        if f < 2:
            c.inked(twinkle(0, 0, 34 * size), WHITE)
        return
    for bit in scatter(f, 11, 3, 80, 18):
        if bit.number % 3:
            crystal(c, *polar(bit.x, bit.y, -14 * bit.size, bit.spin), 30 * bit.size, 17 * bit.size, bit.spin)
        else:
            c.inked(put(snowflake(17, 4.4, 0), bit.x, bit.y, bit.size, bit.spin), WHITE)


def frost_ground(c: Cel, f: int) -> None:
    """Spikes of ice."""
    spikes = ((-40, 62, 26, -32), (42, 70, 28, 32), (-22, 106, 34, -13), (26, 116, 36, 17), (0, 148, 44, 3))
    for i, (x, length, width, lean) in enumerate(spikes if f < 5 else ()):
        grown = (0.5, 1, 0.96, 0.98, 0.34)[f] + 0.03 * wave(f / 3 + i * 0.4)
        crystal(c, x, DECK + 2, length * grown, width * (1 if 0 < f < 4 else 0.75), lean - 90)
    for i, x in enumerate((-58, 58, -30, 32, 0)):
        lump = blob("M-17 2 L-11 -11 3 -15 16 -5 15 6 0 10")
        c.solid(put(lump, x, DECK + 4 - abs(x) * 0.1, FADE[f] * (1.1 - abs(x) / 200), 40 * i), WHITE, 5, ICE)
    if 0 < f < 4:
        c.inked(twinkle(*((-40, -26), (10, -62), (52, -30))[f - 1], 22), WHITE)
    for bit in fountain(f, 8, 2) if f > 3 else ():
        crystal(c, bit.x, bit.y, 42 * bit.size, 24 * bit.size, bit.spin)


LOOKS = {
    "water": Look(water_windup, water_travel, water_impact, water_ground),
    "venom": Look(venom_windup, venom_travel, venom_impact, venom_ground),
    "frost": Look(frost_windup, frost_travel, frost_impact, frost_ground),
}
