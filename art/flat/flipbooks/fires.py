"""Heat and light: flame and lamplight."""

from collections.abc import Sequence

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import FIRE, HONEY, ORANGE
from art.flat.flipbooks.props import STEAM, froth, sparkles
from art.flat.flipbooks.strokes import EMPTY, dot, melt, tongue, twinkle, wave
from art.flat.shapes import Shape, hoop, oval, polar, rounded, scale, union, wedge
from art.palette import CREAM, SAFFRON, WHITE

# A tongue's place, length, width, phase and heading.
Lick = tuple[float, float, float, float, float, float]


def blaze(c: Cel, licks: Sequence[Lick], bed: Shape = EMPTY) -> None:
    """Each hotter ink is the same tongues, shorter and a little behind in their sway."""
    body = melt([bed, *(tongue(*lick) for lick in licks)], 2.5)
    c.inked(body, FIRE[0])
    for depth, (colour, size) in enumerate(zip(FIRE[1:], (0.76, 0.56, 0.32), strict=True), 1):
        inner = [tongue(x, y, n * size, w * size, p - 0.16 * depth, a) for x, y, n, w, p, a in licks]
        c.fill(melt([bed.buffer(-4.5 * depth), *inner], 3) & body.buffer(-2 * depth), colour)


def ember(c: Cel, x: float, y: float, size: float, phase: float, degrees: float = -90) -> None:
    c.hot(tongue(x, y, 24 * size, 13 * size, phase, degrees), (FIRE[0], SAFFRON), 2.6 * size)


def flame_windup(c: Cel, f: int) -> None:
    for bit in gather(f, 6, 1, 58, 60):
        ember(c, bit.x * 0.85, bit.y * 0.85, bit.size, f / 3, bit.heading + 130)
    size = SWELL[f]
    y = 30 * size
    licks: list[Lick] = [(0, y, 116 * size, 66 * size, f / 3, -90)]
    if f > 1:
        licks += [(s * 17 * size, y, 76 * size, 42 * size, f / 3 + s * 0.3, s * 24 - 90) for s in (-1, 1)]
    blaze(c, licks, dot(0, y, 38 * size))


def flame_travel(c: Cel, f: int) -> None:
    rows = ((0, 132, 58), (-19, 98, 36), (19, 104, 36))
    licks = [
        (42, y, n + 10 * wave(f / 6 + i / 3), w, f / 6 + i * 0.37, 180 - y * 0.5)
        for i, (y, n, w) in enumerate(rows)
    ]
    blaze(c, [(x, y, n * 0.92, w, p, a) for x, y, n, w, p, a in licks], dot(46, 0, 39))
    for bit in wake(f, 4, 2, 0, -76, 54):
        ember(c, bit.x, bit.y, bit.size * 0.9, f / 3, 180)


def flame_impact(c: Cel, f: int) -> None:
    if f < 2:
        size = (0.7, 1)[f]
        licks: list[Lick] = [
            (*polar(0, 6, 22 * size, 45 * i), (72 - i % 2 * 14) * size, 40 * size, 0.2 + 0.3 * f, 45 * i + 24)
            for i in range(8)
        ]
        blaze(c, licks, dot(0, 6, 42 * size))
        return
    # The flash catches, and burns away upward.
    size, y = ((1, 36), (0.8, 10), (0.5, -26), (0.26, -56))[f - 2]
    posts = ((-42, 8, 74, 38), (40, 4, 82, 38), (0, 14, 128, 62))
    spread = (0.8, 1.1, 1.2, 1.1)[f - 2]
    licks = [
        (x * spread, y + low, n * size, w * size, f / 3 + i * 0.3, x * 0.3 - 90)
        for i, (x, low, n, w) in enumerate(posts)
    ]
    blaze(c, licks)
    for bit in scatter(f, 5, 2, 76, 0, -190, 10):
        ember(c, bit.x, bit.y + 12, bit.size * 0.9, f / 3)


def flame_ground(c: Cel, f: int) -> None:
    """A wall of fire."""
    phase = f / 3
    posts = ((-56, 66, 34), (-30, 104, 44), (2, 136, 54), (33, 108, 44), (57, 70, 34))
    if f < 4:
        size = 0.55 if f == 0 else 1
        licks = [
            (
                x,
                DECK - w * 0.3,
                (n + 12 * wave(phase + i * 0.4)) * size * 0.96,
                w,
                phase + i * 0.41,
                x * 0.14 - 86,
            )
            for i, (x, n, w) in enumerate(posts)
        ]
        blaze(c, licks, oval(0, DECK - 8, 72, 22))
    else:
        for i, (x, n, w) in enumerate(posts):
            size = (0.55, 0.24)[f - 4]
            blaze(c, [(x * 1.1, DECK - 4 - i % 2 * 5, n * size, w * size, phase + i * 0.41, -86)])
    for i, x in enumerate((-58, -26, 34, 64) if f else ()):
        age = (phase + i * 0.3) % 1
        ember(c, x + 6 * age, -40 + abs(x) * 0.5 - 40 * age, (1 - 0.55 * age) * FADE[f], age)


def lamp(c: Cel, x: float, y: float, radius: float) -> None:
    """A lighthouse's bull's-eye lens."""
    c.solid(dot(x, y, radius), SAFFRON, radius * 0.14, ORANGE)
    c.fill(dot(x, y, radius * 0.78), HONEY)
    c.fill(hoop(x, y, radius * 0.7, radius * 0.62) | dot(x, y, radius * 0.5), WHITE)


def spokes(near: float, far: float, angles: Sequence[float], half: float) -> Shape:
    """Blunt wedges of light, long and short by turns."""
    beams = (
        wedge(0, 0, far - (far - near) * 0.28 * (i % 2), a - half, a + half) for i, a in enumerate(angles)
    )
    return rounded(union(beams) - dot(0, 0, near), 1)


def lamplight_windup(c: Cel, f: int) -> None:
    radius = 8 + 36 * SWELL[f]
    if f:
        rays = spokes(radius + 8, radius + 14 + 6 * f, [30 * i + 10 * f for i in range(12)], 3 + f * 0.9)
        c.inked(rays, SAFFRON)
        c.fill(rays & dot(0, 0, radius + 10 + 3 * f), CREAM)
    sparkles(c, gather(f, 6, 3, 56) if f < 4 else (), (WHITE,), 18)
    lamp(c, 0, 0, radius)


def lamplight_travel(c: Cel, f: int) -> None:
    """The lens turns its beams as it flies."""
    sparkles(c, wake(f, 4, 3, -30, -82, 26), (WHITE, HONEY), 19)
    with c.at(18, 0):
        beams = spokes(9, 72, [45 * i + 15 * f for i in range(8)], 13)
        c.inked(beams, ORANGE)
        c.fill(beams & dot(0, 0, 65), SAFFRON)
        c.fill(beams & dot(0, 0, 48), WHITE)
    lamp(c, 18, 0, 32 + 2 * wave(f / 3))


def lamplight_impact(c: Cel, f: int) -> None:
    if f < 4:
        near, far, half = ((9, 68, 9), (9, 89, 10), (34, 89, 6), (54, 89, 3.5))[f]
        rays = spokes(near, far, [30 * i + 3 * f for i in range(12)], half)
        c.inked(rays, ORANGE if f < 3 else SAFFRON)
        c.fill(rays & dot(0, 0, near + (far - near) * 0.82), SAFFRON)
        c.fill(rays & dot(0, 0, near + (far - near) * (0.62 if f < 2 else 0.4)), CREAM)
    if f < 2:
        lamp(c, 0, 0, (34, 42)[f])
        c.fill(twinkle(0, 0, (40, 62)[f]), WHITE)
    else:
        c.nested(twinkle(0, 0, (70, 56, 36, 18)[f - 2], 15 * f - 30), (SAFFRON, WHITE), core=0.75)
    if f > 3:
        sparkles(c, scatter(f, 5, 2, 74), (WHITE,), 24)


def lamplight_ground(c: Cel, f: int) -> None:
    """A sunrise over a bank of cloud."""
    near, far = ((9, 76), (9, 148), (9, 152), (9, 146), (86, 150), (128, 152))[f]
    sway = 4 * wave(f / 3)
    with c.at(0, DECK - 2, wide=0.62):
        rays = spokes(near, far, [-162 + 24 * i + sway for i in range(7)], 8 * FADE[f])
        rays = rays & scale(dot(0, 0, 1), 142, 160)
        c.inked(rays, ORANGE)
        c.fill(rays & dot(0, 0, far * (0.9 - 0.04 * (f % 3))), SAFFRON)
        c.fill(rays & dot(0, 0, far * (0.52 + 0.07 * (f % 3))), CREAM)
    if f < 5:
        radius = (24, 38, 41, 39, 22)[f]
        lamp(c, 0, DECK - radius * 0.7, radius)
        froth(c, 46 + 5 * f, 15 * FADE[f], STEAM, f)
    if f > 2:
        sparkles(c, fountain(f, 5, 6, high=110), (WHITE,), 20)


LOOKS = {
    "flame": Look(flame_windup, flame_travel, flame_impact, flame_ground),
    "lamplight": Look(lamplight_windup, lamplight_travel, lamplight_impact, lamplight_ground),
}
