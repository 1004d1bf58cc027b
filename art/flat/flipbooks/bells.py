"""The sound of a bell: toll."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, fountain, scatter
from art.flat.flipbooks.inks import HONEY
from art.flat.flipbooks.props import ripple
from art.flat.flipbooks.strokes import dot, orbit, ray, ribbon, wave
from art.flat.shapes import Shape, blob, hoop, line, move, oval, polar, put, rect, union
from art.palette import BRASS, CREAM, SAFFRON

NOTE = put(oval(0, 0, 7, 5.4), -4, 9, 1, -20) | blob(
    "M0 9 L0 -15 3 -15 Q5 -9 11 -7 Q14 -2 10 3 Q10 -4 3 -5 L3 9"
)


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


LOOKS = {"toll": Look(toll_windup, toll_travel, toll_impact, toll_ground)}
