"""What rides the wind and the water: gust, gull and fish."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, CORAL, JADE, KELP, LILAC, LIME, MINT, ORANGE, STEEL
from art.flat.flipbooks.props import DUST, FOAM, LEAF, bubble, drops, froth, ripple, streaks, strew
from art.flat.flipbooks.strokes import along, burst, dot, orbit, ribbon, wave
from art.flat.shapes import Shape, arc, blob, move, oval, polar, put, rounded, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, WHITE, Colour

LEAVES = (LIME, KELP, SAFFRON)
WING = blob("M-16 0 L-26 -14 -20 -17 -36 -29 -29 -32 Q-46 -48 -54 -74 Q-16 -66 6 -44 Q20 -24 16 0")


def air(c: Cel, shape: Shape, depth: float = 4) -> None:
    c.solid(shape, WHITE, depth, MINT)


def gust_windup(c: Cel, f: int) -> None:
    radius = 44 + 40 * SWELL[f]
    for i in range(2 if f < 2 else 3):
        start = i * (180 if f < 2 else 120) + 50 * f
        arm = arc(0, 0, radius, start, start + 150 + 32 * f, radius * (0.5 + 0.08 * f))
        c.solid(ribbon(arm, 0, 7 + 2 * f, 3), (WHITE, MINT, WHITE)[i], 3, (MINT, JADE, MINT)[i])
    strew(c, gather(f, 5, 2, 56, 90), LEAF, LEAVES, 1.1, True)


def gust_travel(c: Cel, f: int) -> None:
    curls = (
        ([(-70, 26), (-30, 30), *arc(22, 50, 21, -90, 220, 13)], 11),
        ([(-76, -30), (-40, -24), *arc(-12, -46, 21, 90, -220, 13)], 11),
        ([(-88, 2), (-40, 6), *arc(48, -24, 36, 90, -350, 28)], 17),
    )
    for i, (route, width) in enumerate(curls):
        beat = wave(f / 6 + i / 3)
        shape = ribbon(
            route, 0, width * 0.8, width, width * 0.7, 3, start=0.1 + 0.1 * beat, end=0.86 + 0.14 * beat
        )
        c.solid(
            move(shape, 0, 3 * wave(f / 6 + i / 3 + 0.25)),
            WHITE if i == 2 else MINT,
            5,
            MINT if i == 2 else JADE,
        )
    strew(c, wake(f, 3, 4, 66, -80, 56), LEAF, LEAVES, 1.2, True)


def gust_impact(c: Cel, f: int) -> None:
    """A pinwheel of curls unwinds."""
    route = [*arc(22, 0, 22, 180, 300), *arc(58, 8, 28, 250, 620, 21)]
    start, end, width = ((0, 0.6, 20), (0, 0.9, 21), (0.26, 1, 15), (0.42, 1, 11), (0.6, 1, 8), (0.8, 1, 5))[
        f
    ]
    for i in range(5):
        with c.at(0, 0, (0.8, 0.98, 1, 1.02, 1.06, 1.1)[f], 72 * i + 17 * f):
            curl = ribbon(route, width * (f < 2), width, width * 0.6, 1, start=start, end=end)
            c.solid(curl, WHITE, width * 0.36, JADE if i % 2 else MINT)
    if f < 2:
        c.solid(dot(0, 0, 20), WHITE, 5, MINT)
        c.fill(ribbon(arc(0, 0, 15, 90 * f, 90 * f + 450, 13), 0, 5, 2), JADE)
    else:
        strew(c, scatter(f, 5, 3, 84), LEAF, LEAVES, 1.2, True)


def gust_ground(c: Cel, f: int) -> None:
    """A whirlwind."""
    size = (0.55, 1, 1, 1, 1, 1)[f]
    tiers = [
        (11 * wave(f / 3 + i / 6) * size, DECK - 10 - i * 20 * size, (13 + 5 * i + 0.7 * i * i) * size)
        for i in range(7)
    ]
    for i, (x, y, across) in enumerate(tiers):
        down = 9 + across * 0.13
        start = 120 * f + 70 * i
        if f < 4:
            c.solid(oval(x, y, across, down), MINT if i % 2 else WHITE, 7, JADE if i % 2 else MINT)
            if i == 6:
                c.fill(oval(x, y - 2, across * 0.76, down * 0.5), JADE)
                c.fill(
                    ribbon(orbit(x, y - 2, across * 0.45, down * 0.25, start, start + 260), 0, 4, 0), WHITE
                )
        if (f < 4 and i % 2) or (f > 3 and i > 2 * f - 8):
            sweep = orbit(x, y, across + 14, down + 5, start % 120 - 50, start % 120 + (110 if f < 5 else 50))
            air(c, ribbon(sweep, 0, (7, 11, 6)[max(f - 3, 0)], 0), 2)
    if f < 5:
        froth(c, 26 + 5 * f, 12 * FADE[f], DUST, f, 6)
    strew(c, fountain(f, 4, 6, 96, 110), LEAF, LEAVES, 1.2, True)


def gull(c: Cel, lift: float) -> None:
    """`lift` runs from -1, wings down, to 1, wings up."""

    def wing(x: float, size: float, colour: Colour) -> None:
        with c.at(x, -2, size, tall=lift):
            c.inked(WING, colour)
            c.fill(WING - move(WING, 9, -3), STEEL)
            c.fill(WING & dot(-56, -76, 30), INK)
            c.fill(dot(-38, -60, 2.6), WHITE)

    with c.at(14, -4, 1, 22 * lift):
        wing(0, 0.85, STEEL)
    c.inked(ribbon("M-14 20 L-36 28", 4, 8), ORANGE)
    c.solid(blob("M44 -12 Q66 -12 71 2 L62 -1 44 2"), SAFFRON, 3, ORANGE)
    body = blob(
        "M-64 -6 L-32 -2 C-10 -10 10 -8 20 -14 C32 -28 52 -20 49 -2 C44 26 -6 32 -32 14 L-62 14 -54 4"
    )
    c.solid(body, WHITE, 7, LILAC)
    c.fill(dot(38, -9, 3.3) | ribbon("M31 -16 L43 -11", 3), INK)
    wing(0, 1, WHITE)


def far_gull(x: float, y: float, size: float, up: bool) -> Shape:
    tip = -9 if up else 5
    return put(union(ribbon(f"M0 4 Q{s * 7} -9 {s * 19} {tip}", 6, 6, 0) for s in (-1, 1)), x, y, size)


def gull_windup(c: Cel, f: int) -> None:
    """A flock closes on a gull that rears to dive."""
    for bit in gather(f, 6, 1, 62, 40):
        c.inked(far_gull(bit.x * 0.92, bit.y, bit.size, (f + bit.number) % 2 == 0), WHITE)
    if f == 0:
        c.inked(far_gull(0, 0, 1.3, True), WHITE)
        return
    with c.at(0, 3 * f, 0.2 + 0.16 * f, -5 * f):
        gull(c, (0, -0.6, 0.7, -0.7, 0.8, 1.1)[f])


def gull_travel(c: Cel, f: int) -> None:
    streaks(c, f, (-22, 34), -30, WHITE, 6)
    with c.at(12, (6, 3, -2, -6, -3, 3)[f], 1.05):
        gull(c, (1.1, 0.6, -0.5, -1, -0.4, 0.7)[f])


def gull_impact(c: Cel, f: int) -> None:
    """A peck, and the flock scatters."""
    if f < 3:
        with c.at(22, 16):
            c.nested(burst((44, 70, 40)[f], (20, 32, 14)[f], 9, 4 + f), (ORANGE, WHITE), core=0.72)
        x, y, pitch = ((-22, -18, 38), (-12, -8, 42), (-30, -22, -24))[f]
        with c.at(x, y, 0.9, pitch, wide=(1, 0.8, 0.9)[f]):
            gull(c, (0.5, 1.15, -0.9)[f])
    for bit in scatter(f, 6, 5, 72, 0, -200, 40) if f > 2 else ():
        bird = far_gull(bit.x, bit.y - 2 * f, 0.45 + bit.size * 0.9, (f + bit.number) % 2 == 0)
        c.solid(bird, WHITE, 2, STEEL)


def gull_ground(c: Cel, f: int) -> None:
    """A stoop that skims the deck."""
    route = "M-84 -80 C-64 100 40 100 76 -70"
    ripple(c, 40 + 9 * f, 11 * FADE[f], WHITE, f > 2)
    start, end = ((0, 0.25), (0, 0.42), (0.05, 0.52), (0.15, 0.66), (0.4, 0.85), (0.75, 1))[f]
    c.solid(ribbon(route, 0, 12, 18 * FADE[f], start=start, end=end), WHITE, 5, AQUA)
    if f < 5:
        x, y, pitch = ((-40, -8, 55), (-10, 30, 22), (8, 36, -4), (22, 16, -30), (44, -34, -55))[f]
        with c.at(x, y, (0.72, 0.95, 1, 0.92, 0.66)[f], pitch):
            gull(c, (0.5, 1, 1.15, 0.6, -0.8)[f])
    else:
        c.inked(far_gull(62, -74, 1.1, True), WHITE)


def fish(c: Cel, flick: float, gape: float = 0) -> None:
    with c.at(-34, 0, 1, 26 * flick):
        c.solid(rounded(blob("M10 0 L-30 -27 Q-17 0 -30 27"), 1.5), VERMILION, 4)
    c.solid(
        blob("M-20 -16 Q-16 -42 -4 -42 Q14 -38 22 -22") | blob("M-8 18 L-12 38 Q8 34 14 20"), VERMILION, 3
    )
    body = blob("M-40 0 C-16 -36 38 -38 58 0 C40 36 -14 34 -40 0")
    body -= blob([(36, 8), (62, 6 - 12 * gape), (62, 8 + 16 * gape)])
    c.inked(body, AQUA)
    c.fill(body - move(body, 0, -16), CREAM)
    c.fill(body & union(ribbon(f"M{x} -32 Q{x - 8} -6 {x} 14", 11, 9, 1) for x in (-15, 2, 19)), COBALT)
    c.inked(dot(35, -8, 7), WHITE, 1.6)
    c.fill(dot(37, -8, 4), INK)


def fish_windup(c: Cel, f: int) -> None:
    """Fish chase each other into a ball."""
    count, radius = (1, 2, 2, 3, 3, 3)[f], (40, 46, 50, 54, 55, 54)[f]
    bubble(c, 0, 0, 5 + 4 * f, (AQUA, COBALT))
    for i in range(count):
        angle = 360 * i / count + 50 * f
        with c.at(*polar(0, 0, radius, angle), 0.36 + 0.06 * f, angle + 96):
            fish(c, -1)


def fish_travel(c: Cel, f: int) -> None:
    for bit in wake(f, 4, 2, -26, -84, 44):
        bubble(c, bit.x, bit.y, 9 * bit.size, FOAM)
    with c.at(18, 5 * wave(f / 6), 1.15, 6 * wave(f / 6 + 0.25)):
        fish(c, wave(f / 3 + 0.1), 0.5 + 0.5 * wave(f / 6))


def fish_impact(c: Cel, f: int) -> None:
    """A bite, and the shoal bolts."""
    if f == 1:
        c.nested(burst(90, 50, 12, 3), (VERMILION, CORAL), core=0.8)
    for side in (-1, 1) if f < 3 else ():
        with c.at(0, side * (30, 0, 44)[f], (1, 1, 0.85)[f], tall=side):
            for x in range(-42 - 5 * (side > 0), 52, 22):
                y = 19 - x * x / 170
                c.solid(
                    blob([(x - 11, y + 4), (x, y - 26 + abs(x) * 0.16), (x + 11, y + 4)]), WHITE, 3, FOAM[1]
                )
            c.solid(blob("M-70 -4 Q0 38 70 -4 C56 58 -56 58 -70 -4"), AQUA, 7, COBALT)
    for bit in scatter(f, 6, 2, 74) if f > 2 else ():
        with c.at(bit.x, bit.y, 0.12 + bit.size * 0.26, bit.heading + 25):
            fish(c, (-1) ** f)
        bubble(c, *polar(0, 0, 50 + 6 * f, bit.heading + 30), 7 * bit.size, FOAM)


def fish_ground(c: Cel, f: int) -> None:
    """A leap from one pool to the next."""
    route = f"M-52 {DECK} C-48 -70 48 -70 54 {DECK}"
    share = (0.13, 0.33, 0.5, 0.67, 0.88, 1)[f]
    c.solid(oval(0, DECK, 76 * FADE[max(f - 1, 0)], 13 * FADE[f]), AQUA, 5, COBALT)
    c.solid(
        ribbon(route, 16 * (f < 4), 16 * FADE[f], 8, start=max(share - 0.6, 0) * 2, end=share),
        AQUA,
        5,
        COBALT,
    )
    if f < 5:
        x, y, heading = along(route, share)
        with c.at(x * 0.85, y, (0.62, 0.92, 1, 0.92, 0.62)[f], heading * 0.8):
            fish(c, (-1) ** f, 0.8)
    with c.at(-48 if f < 4 else 48, 0):
        froth(c, 22, 14, FOAM, f, 4)
    drops(c, fountain(f, 4, 3, 96, 80), 1.1)


LOOKS = {
    "gust": Look(gust_windup, gust_travel, gust_impact, gust_ground),
    "gull": Look(gull_windup, gull_travel, gull_impact, gull_ground),
    "fish": Look(fish_windup, fish_travel, fish_impact, fish_ground),
}
