"""What travels on the air and the wire: spark, beam, toll and void."""

import random

from art.flat.flipbooks.cel import DECK, REACH, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, HONEY, LILAC, ORCHID, PITCH, PLUM, SHOCK, SIGNAL
from art.flat.flipbooks.props import ripple, strew
from art.flat.flipbooks.strokes import burst, dot, orbit, ray, ribbon, twinkle, wave, zigzag
from art.flat.shapes import Shape, blob, hoop, line, move, oval, polar, put, rect, sine, union
from art.palette import BRASS, CREAM, INK, SAFFRON, VIOLET, WHITE

ZAP = blob("M-14 3 L1 -8 1 -1 14 -3 -1 8 -1 1")
NOTE = put(oval(0, 0, 7, 5.4), -4, 9, 1, -20) | blob(
    "M0 9 L0 -15 3 -15 Q5 -9 11 -7 Q14 -2 10 3 Q10 -4 3 -5 L3 9"
)
PIXEL = rect(-5, -5, 5, 5)
FLUKE = blob(
    "M-24 0 C-16 -30 -10 -54 -14 -70 C-44 -70 -72 -88 -74 -128 C-52 -110 -16 -126 0 -102 "
    "C16 -126 52 -110 74 -128 C72 -88 44 -70 14 -70 C14 -50 22 -28 30 0"
)


def lightning(c: Cel, shape: Shape) -> None:
    c.hot(shape, (SAFFRON, WHITE), 2.4)


def spark_windup(c: Cel, f: int) -> None:
    """Arcs close in round a charge."""
    radius = 8 + 24 * SWELL[f]
    count = (1, 2, 2, 3, 3, 4)[f]
    for i in range(count):
        start = 360 * i / count + 100 * f
        lightning(c, zigzag(orbit(0, 0, 70, 70, start, start + 70), 8 + f * 1.5, f + i, 4, 8, 0))
        if f > 1:
            lightning(c, zigzag([(0, 0), polar(0, 0, 64, start - 12)], 9 + f, i, 2, 7))
    c.hot(dot(0, 0, radius), (VIOLET, LILAC), radius * 0.25)
    lightning(c, put(ZAP, 0, 0, radius / 13, -55))


def spark_travel(c: Cel, f: int) -> None:
    tails = [
        zigzag([(24, y * 0.3), (-88 + abs(y), y + 8 * wave(f / 3))], 17, f * 5 + y, 4, 10)
        for y in (-30, 0, 30)
    ]
    lightning(c, union(tails[:: 1 + f % 2]))
    with c.at(32, 0):
        lightning(
            c, union(zigzag([(0, 0), polar(0, 0, 58, 60 * i + 30 * f)], 15, f + i, 2, 8) for i in range(6))
        )
        c.hot(dot(0, 0, 29 + f % 2 * 3), (VIOLET, LILAC) if f % 3 else (SAFFRON, WHITE), 6)
        c.inked(put(ZAP, 0, 0, 1.9, -55), WHITE if f % 3 else VIOLET)


def spark_impact(c: Cel, f: int) -> None:
    if f < 2:
        c.nested(burst((56, 70)[f], (30, 38)[f], 12, f), (VIOLET, LILAC), core=0.7)
        bolts = (
            zigzag([(0, 0), polar(0, 0, (74, 90)[f], 51.4 * i + 25 * f)], 22, i, 2, 11) for i in range(7)
        )
        lightning(c, union([*bolts, burst(36, 18, 7, f)]))
    elif f < 4:
        for i in range(5):
            start, radius = 72 * i + 40 * f, 42 + 7 * f
            ring = zigzag(orbit(0, 0, radius, radius, start, start + 88 - f * 10), 23 - f * 4, i + f, 4, 8)
            fork = zigzag([polar(0, 0, radius, start), polar(0, 0, 89, start + 8)], 18 - 3 * f, i, 2, 6)
            lightning(c, ring | fork)
    if f > 2:
        strew(c, scatter(f, 7, f, 80), ZAP, (SAFFRON, LILAC, WHITE), 1.7 if f > 3 else 0.8, True)


def spark_ground(c: Cel, f: int) -> None:
    """A tree of lightning grows out of the deck."""
    with c.at(0, DECK, tall=0.26):
        c.nested(burst(84 * FADE[max(f - 1, 0)], 44 * FADE[f], 12, f), SHOCK, core=0.45)
    if f < 4:
        size = 0.55 if f == 0 else 1
        tips = [(-74, 78), (-40, 126), (74, 86), (42, 122), (8 * wave(f / 3), 156)]
        for i, (x, height) in enumerate(tips):
            route = (
                f"M{x * 0.2} {DECK} Q{x * 0.8 * size} {DECK - 30 * size} {x * size} {DECK - height * size}"
            )
            bolt = zigzag(route, (30 if i == 4 else 16) * size**0.5, 7 * f + i, 4, 11)
            if i in (1, 3):
                c.hot(bolt, (VIOLET, LILAC), 2.5)
            else:
                lightning(c, bolt)
    else:
        for i, x in enumerate((-38, 38) if f == 4 else (0,)):
            lightning(c, zigzag(orbit(x, DECK - 4, 30, 50 * FADE[f], 180, 360), 11, i + f, 6, 6))
        strew(c, fountain(f, 6, 3), ZAP, (SAFFRON, LILAC), 1.7, True)


def morse(number: int) -> Shape:
    return dot(0, 0, 5.5) if number % 2 else rect(-13, -5, 13, 5, 4.9)


def beam_windup(c: Cel, f: int) -> None:
    """Dots and dashes are keyed into a narrowing sight."""
    for bit in gather(f, 8, 2, 58):
        c.hot(put(morse(bit.number), bit.x, bit.y, bit.size, bit.heading), SIGNAL[1:], 2.4)
    for size in (0.6 + 0.07 * f, 0.34 + 0.06 * f)[: 1 + (f > 1)]:
        c.inked(
            put(rect(-48, -48, 48, 48) - rect(-40, -40, 40, 40), 0, 0, size, 45),
            PLUM if size > 0.66 else ORCHID,
        )
    c.hot(
        ray(0, -88 * SWELL[f], 88 * SWELL[f], 0, 15 * SWELL[f], 0) | dot(0, 0, 24 * SWELL[f]),
        SIGNAL,
        1 + f * 0.5,
    )


def beam_travel(c: Cel, f: int) -> None:
    """Both ends have the same section on every frame, so that links join."""
    window = rect(-REACH, -REACH, REACH, REACH)

    def band(half: float) -> Shape:
        top = sine(-REACH, REACH, -half, half * 0.13, REACH, -f / 6)
        return blob([*top, *((x, -y) for x, y in reversed(top))])

    for half, colour in ((29, INK), (26, PLUM), (19, ORCHID), (10, WHITE)):
        c.fill(band(half), colour)
    for side, colour in ((1, AQUA), (-1, CREAM)):
        carrier = sine(-2 * REACH, 2 * REACH, 0, 40 * side, 2 * REACH, -f / 6)
        c.fill(line(carrier, 10) & window, INK)
        c.fill(line(carrier, 5.4) & window, colour)
    for i in range(6):
        x = (i // 2 * 62 + i % 2 * 26 + f * 62 / 6) % 186 - REACH
        c.fill(union(put(morse(i), x + shift, 0, 0.8) for shift in (-186, 0, 186)) & window, PLUM)


def beam_impact(c: Cel, f: int) -> None:
    """Hoops burn through, like a lens flare."""
    if f < 2:
        c.nested(put(twinkle(0, 0, (66, 88)[f], waist=0.16), 0, 0), SIGNAL, core=0.6)
        c.hot(ray(0, -89, 89, 0, (22, 34)[f], 0) | dot(0, 0, (27, 38)[f]), SIGNAL, 5)
    if 0 < f < 5:
        radius, width = ((42, 5), (52, 10), (60, 6), (63, 3))[f - 1]
        frame = rect(-radius, -radius, radius, radius) - rect(*(k * (radius - width) for k in (-1, -1, 1, 1)))
        gaps = rect(-99, 18 - 12 * f, 99, 12 * f - 18) | rect(18 - 12 * f, -99, 12 * f - 18, 99)
        c.hot(put(frame - gaps if f > 2 else frame, 0, 0, 1, 45), SIGNAL[1:], 3)
    for bit in scatter(f, 12, 3, 84) if f > 1 else ():
        c.hot(put(morse(bit.number), bit.x, bit.y, bit.size * 1.1), (PLUM, WHITE), 2.2)


def beam_ground(c: Cel, f: int) -> None:
    """A pillar, with hoops running up it."""
    width = (16, 62, 54, 60, 18, 0)[f]
    hoops = [
        (DECK - 16 - 42 * (i + f % 3 / 3), 56 - 7 * (i + f % 3 / 3)) for i in range(3 if 0 < f < 5 else 0)
    ]
    if f < 5:
        c.hot(oval(0, DECK, 40 + width * 0.5, 9 + width * 0.14), SIGNAL, 4)
    for y, across in hoops:
        c.inked(ribbon(orbit(0, y, across, 11, 180, 360), 4), AQUA)
    if width:
        pillar = ribbon([(0, DECK - width * 0.3), (0, -88)], width, width * 0.9, width * 0.8, width * 0.6, 0)
        c.hot(pillar, SIGNAL, width * 0.13)
    for y, across in hoops:
        c.inked(ribbon(orbit(0, y, across, 11, 0, 180), 4, 9 * FADE[f], 4), AQUA)
    if f == 5:
        ripple(c, 76, 6, ORCHID, True)
    for bit in fountain(f, 8, 1, 82, 150) if f > 3 else ():
        c.hot(put(morse(bit.number), bit.x, bit.y, bit.size * 1.5, 90), SIGNAL[1:], 2.4)


def bell(c: Cel, swing: float) -> None:
    """Hangs from the origin."""
    c.solid(dot(swing, 80, 10), BRASS, 3)
    c.inked(hoop(0, 0, 11, 5), BRASS)
    body = blob("M0 8 C34 8 24 50 44 68 L-44 68 C-24 50 -34 8 0 8")
    c.inked(body, SAFFRON)
    c.fill(body - move(body, -12, 0), BRASS)
    c.fill(ribbon("M-11 19 Q-19 28 -21 50", 4, 6, 2), CREAM)
    c.solid(rect(-47, 64, 47, 76, 5.5), SAFFRON, 4, BRASS)


def peal(c: Cel, shape: Shape, depth: float = 3) -> None:
    c.solid(shape, HONEY, depth, BRASS)


def toll_windup(c: Cel, f: int) -> None:
    for side in (0, 180):
        for i in range(f // 2 + (f > 0)):
            radius = 58 + 14 * i
            peal(c, ribbon(orbit(0, 0, radius, radius, side - 24, side + 24), 0, 5 + f * 0.7, 0), 2)
    size, swing = 0.5 + 0.11 * f, (0, -10, 16, -22, 28, -34)[f]
    with c.at(0, 0, size, swing), c.at(0, -44):
        bell(c, swing * 0.7)


def toll_travel(c: Cel, f: int) -> None:
    for i in range(4):
        age = (i + f / 6) / 4
        radius = 22 + 140 * age
        width = 20 * min(0.3 + age * 1.3, (1 - age) * 5 + 0.1)
        spread = 56 - 27 * age
        sound = ribbon(orbit(-80, 0, radius, radius, -spread, spread), width * 0.2, width, width * 0.2)
        c.inked(sound, BRASS)
        c.fill(sound & move(sound, width * 0.26, 0), SAFFRON)
        c.fill(sound - move(sound, -width * 0.26, 0), CREAM)
    for i, (x, y) in enumerate([(-58, -52), (-44, 62)]):
        c.inked(put(NOTE, x, y + 6 * wave(f / 6 + i / 2), 1.15, 14 * wave(f / 6)), CREAM)


def quaver(radius: float, width: float, phase: float) -> Shape:
    """A ring that shivers."""
    return line([polar(0, 0, radius * (1 + 0.05 * wave(a / 36 + phase)), a) for a in range(0, 361, 3)], width)


def toll_impact(c: Cel, f: int) -> None:
    rings = (
        ((52, 16), (26, 12)),
        ((74, 17), (48, 13)),
        ((78, 11), (54, 9)),
        ((82, 6), (64, 6)),
        ((76, 4),),
        (),
    )
    for i, (radius, width) in enumerate(rings[f]):
        ring = quaver(radius, width, (f + i) / 2)
        if f > 2:
            ring -= union(ray(60 * k + 30 * i, 0, 99, 0, 22 * (f - 2)) for k in range(6))
        c.solid(ring, CREAM if i else SAFFRON, width * 0.33, BRASS)
    if f < 2:
        with c.at(0, 0, (0.45, 0.72)[f], (20, -18)[f]), c.at(0, -42):
            bell(c, 0)
    for bit in scatter(f, 5, 2, 76) if f > 1 else ():
        c.inked(put(NOTE, bit.x, bit.y, 0.4 + bit.size, 18 * wave(bit.spin / 90)), CREAM)


def toll_ground(c: Cel, f: int) -> None:
    """Domes of sound swell from a ring on the deck."""
    ripple(c, 54 + 6 * f, 12 * FADE[f], SAFFRON, f > 3)
    for i in ((0,), (2, 1, 0), (2, 1, 0), (2, 1, 0), (2, 1), (2,))[f]:
        age = (i + (2, 0, 1, 2, 2, 2.6)[f] / 3) / 3
        across, width = 24 + 58 * age, (17 - 6 * age) * FADE[f]
        dome = ribbon(orbit(0, DECK - 2, across, across * 1.62, 180, 360), width * 0.35, width, width * 0.35)
        if f > 3:
            dome -= union(
                move(ray(-90 + 34 * k, 0, 150, 0, 30 * (f - 3)), 0, DECK) for k in (-1.5, -0.5, 0.5, 1.5)
            )
        c.solid(dome, SAFFRON if i % 2 == 0 else CREAM, width * 0.3, BRASS)
    for bit in fountain(f, 3, 5, 92, 160) if f else ():
        c.inked(put(NOTE, bit.x, max(bit.y, -70), 0.4 + bit.size * 0.8, 18 * wave(bit.spin / 90)), CREAM)


def torn(shape: Shape, slip: float, seed: int, keep: float = 1) -> Shape:
    """Cut into scan lines, which slip sideways or drop out."""
    dice = random.Random(seed)
    rows, y = [], -96
    while y < 96:
        height, shift = dice.choice((5, 7, 10, 14)), dice.uniform(-slip, slip) * dice.choice((0.2, 1))
        if dice.random() < keep:
            rows.append(move(shape & rect(-99, y, 99, y + height), shift, 0))
        y += height
    return union(rows).buffer(0)


def hole(c: Cel, shape: Shape) -> None:
    """Dead signal, with its colours out of register; the fringes keep it visible at night."""
    if shape.is_empty:
        return
    c.inked(union([move(shape, -6, 0), move(shape, 6, 0), shape.buffer(2, join_style="mitre")]), WHITE)
    c.fill(move(shape, -6, 0), ORCHID)
    c.fill(move(shape, 6, 0), AQUA)
    c.fill(shape, PITCH)


def snow(c: Cel, shape: Shape, seed: int, count: int = 16) -> None:
    dice = random.Random(seed)
    left, top, right, bottom = shape.bounds
    for _ in range(count):
        x, y = dice.uniform(left, right), dice.uniform(top, bottom)
        c.fill(shape & rect(x, y, x + dice.choice((3, 6, 18)), y + 2.5), dice.choice((WHITE, VIOLET, VIOLET)))


def void_windup(c: Cel, f: int) -> None:
    """An eye opens in the signal."""
    strew(c, (bit._replace(heading=0) for bit in gather(f, 10, 3, 58)), PIXEL, (ORCHID, WHITE, AQUA), 1.1)
    half, lid = 36 + 8 * f, (5, 14, 30, 52, 74, 96)[f]
    eye = blob(f"M{-half} 0 Q0 {-lid} {half} 0 Q0 {lid} {-half} 0")
    hole(c, torn(eye, 6, f))
    if f > 1:
        c.fill(eye & torn(hoop(0, 0, 5 * f + 3, 3.6 * f), 3, f), WHITE)


def void_travel(c: Cel, f: int) -> None:
    dice = random.Random(f)
    bars = [rect(dice.uniform(-82, -30) + abs(y) * 0.6, y - 3, 20, y + 3) for y in (-32, -16, 0, 16, 32)]
    hole(c, torn(dot(32, 0, 44), 8, f) | union(bars))
    snow(c, dot(32, 0, 38), f, 9)
    c.fill(torn(hoop(34, 0, 20, 15), 4, f), WHITE)
    strew(c, wake(f, 4, 2, 0, -82, 58), PIXEL, (ORCHID, AQUA))


def void_impact(c: Cel, f: int) -> None:
    """The picture collapses to a cross, as on a failing set, and tears."""
    if f == 0:
        hole(c, torn(rect(-74, -12, 74, 12) | rect(-12, -66, 12, 66) | rect(-36, -36, 36, 36), 7, 1))
    elif f == 1:
        hole(c, torn(dot(0, 0, 72), 13, 2))
        snow(c, dot(0, 0, 62), 2, 30)
    else:
        outer, inner, keep = ((72, 48, 1), (76, 60, 0.75), (78, 68, 0.5), (78, 74, 0.3))[f - 2]
        hole(c, torn(hoop(0, 0, outer, inner), 9, f, keep))
        strew(c, (bit._replace(heading=0) for bit in scatter(f, 8, f, 86)), PIXEL, (ORCHID, WHITE, AQUA), 1.2)
    if f < 2:
        c.fill(twinkle(0, 0, (30, 46)[f], 90, 0.06), WHITE)


def void_ground(c: Cel, f: int) -> None:
    """A whale's tail of dead signal."""
    pool = oval(0, DECK, (54, 72, 76, 74, 60, 30)[f], 14 * FADE[f])
    tail = put(FLUKE, 0, DECK, (0.5, 1, 1.04, 1, 0.95, 0.95)[f], 6 * wave(f / 3))
    hole(c, torn(tail, (4, 4, 5, 4, 12, 14)[f], f, (1, 1, 1, 1, 0.55, 0.2)[f]) | pool)
    if f < 4:
        snow(c, tail.buffer(-5), f, 46)
    c.fill(ribbon(orbit(0, DECK - 1, 44 * FADE[f], 7 * FADE[f], -30, 210), 0, 3, 0), WHITE)
    strew(c, (bit._replace(heading=0) for bit in fountain(f, 6, 4, 88, 90)), PIXEL, (ORCHID, WHITE, AQUA))


LOOKS = {
    "spark": Look(spark_windup, spark_travel, spark_impact, spark_ground),
    "beam": Look(beam_windup, beam_travel, beam_impact, beam_ground),
    "toll": Look(toll_windup, toll_travel, toll_impact, toll_ground),
    "void": Look(void_windup, void_travel, void_impact, void_ground),
}
