"""Ice: frost."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import FLOE
from art.flat.flipbooks.props import (
    sparkles,
)
from art.flat.flipbooks.strokes import twinkle, wave
from art.flat.missiles import ICE
from art.flat.shapes import Shape, blob, polar, put, scale, union
from art.palette import WHITE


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


LOOKS = {"frost": Look(frost_windup, frost_travel, frost_impact, frost_ground)}
