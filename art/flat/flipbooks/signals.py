"""What travels on the air and the wire: spark and beam."""

from art.flat.flipbooks.cel import DECK, REACH, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, LILAC, ORANGE, ORCHID, PLUM, SHOCK, SIGNAL
from art.flat.flipbooks.props import strew
from art.flat.flipbooks.strokes import burst, dot, orbit, ray, twinkle, wave, zigzag
from art.flat.shapes import Shape, blob, line, move, polar, put, rect, sine, union
from art.palette import CREAM, INK, SAFFRON, VIOLET, WHITE

ZAP = blob("M-14 3 L1 -8 1 -1 14 -3 -1 8 -1 1")


def lightning(c: Cel, shape: Shape) -> None:
    """Mostly saffron, since a white bolt sinks into the planks."""
    c.inked(shape.buffer(1.2, join_style="mitre", mitre_limit=2), SAFFRON)
    c.fill(shape - move(shape, -1, -2.5), ORANGE)
    c.fill(move(shape.buffer(-4), -0.5, -1), WHITE)


def spark_windup(c: Cel, f: int) -> None:
    """Arcs close in round a charge."""
    radius = 8 + 24 * SWELL[f]
    count = (1, 2, 2, 3, 3, 4)[f]
    for i in range(count):
        start = 360 * i / count + 100 * f
        # In saffron these would join up into a yellow ring.
        c.hot(
            zigzag(orbit(0, 0, 70, 70, start, start + 70), 11 + f * 1.5, f + i, 4, 8, 0), (VIOLET, LILAC), 1.6
        )
        if f > 1:
            lightning(c, zigzag([(0, 0), polar(0, 0, 64, start - 12)], 9 + f, i, 2, 7))
    c.hot(dot(0, 0, radius), (VIOLET, LILAC), radius * 0.25)
    lightning(c, put(ZAP, 0, 0, radius / 13, -55))


def spark_travel(c: Cel, f: int) -> None:
    """One fat bolt, which kinks the other way on every frame."""
    with c.at(0, 0, tall=(-1) ** f):
        c.hot(zigzag([(70, 0), (-84, 14 * wave(f / 3))], 15, 2, 4, 34), (VIOLET, LILAC), 2.5)
        slip = 5 * wave(f / 3)
        upper = f"M-86 {12 + slip} L-40 -30 -30 -4 18 -44 28 -10 86 {-8 - slip}"
        lightning(c, blob(f"{upper} 10 24 2 -2 -44 32 -52 0"))
    strew(c, wake(f, 2, 1, 60, -60, 70), ZAP, (LILAC,), 1.2, True)


def spark_impact(c: Cel, f: int) -> None:
    if f < 2:
        c.nested(burst((56, 70)[f], (30, 38)[f], 12, f), (VIOLET, LILAC), core=0.7)
        bolts = (
            zigzag([(0, 0), polar(0, 0, (74, 90)[f], 51.4 * i + 25 * f)], 22, i, 2, 11) for i in range(7)
        )
        lightning(c, union([*bolts, burst(36, 18, 7, f)]))
    elif f < 4:
        # The charge jumps clean across, one way and then the other.
        heading = (-52, 40)[f - 2]
        across = [polar(0, 0, -88, heading), polar(0, 0, 88, heading)]
        for side in (-1, 1):
            echo = zigzag([polar(0, 0, -46, heading), polar(0, 0, 46, heading)], 22 - 3 * f, f, 4, 7, 0)
            c.hot(move(echo, *polar(0, 0, side * 42, heading + 90)), (VIOLET, LILAC), 1.6)
        lightning(c, zigzag(across, 52 - 10 * f, f, 6, 14, 0))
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
            ORCHID if size > 0.58 + 0.03 * f else WHITE,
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
        c.hot(put(morse(bit.number), bit.x, bit.y, bit.size * 1.25), SIGNAL[1:], 2.2)


def beam_ground(c: Cel, f: int) -> None:
    """Spears of signal leap from the deck, and leave as dots and dashes."""
    with c.at(0, DECK, tall=0.24):
        c.nested(twinkle(0, 0, 88 * FADE[f], 90, 0.24), SIGNAL, core=0.5)
    for lane in (-2, 2, -1, 1, 0):
        length = (156 - 25 * abs(lane)) * (0.5 if f == 0 else 0.94 + 0.06 * wave(f / 3 + lane * 0.3))
        width = 36 - 7 * abs(lane)
        with c.at(lane * 11, DECK, 1, lane * 16 - 90):
            spear = blob([(0, 0), (length * 0.7, -width / 2), (length, 0), (length * 0.7, width / 2)])
            if f < 4:
                c.hot(spear, SIGNAL, 3.2 - 0.4 * abs(lane))
            for i in range(6):
                up = (i // 2 * 48 + i % 2 * 22 + f * 16) % 144
                if f < 4:
                    c.fill(put(morse(i), up, 0, 0.66) & spear.buffer(-5), PLUM)
                elif (40, 92)[f - 4] < up < length:
                    c.hot(put(morse(i), up, 0, 0.95), SIGNAL[1:], 2.4)


LOOKS = {
    "spark": Look(spark_windup, spark_travel, spark_impact, spark_ground),
    "beam": Look(beam_windup, beam_travel, beam_impact, beam_ground),
}
