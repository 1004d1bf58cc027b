"""The sound of a bell: toll."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, fountain, scatter
from art.flat.flipbooks.inks import LILAC
from art.flat.flipbooks.props import ripple
from art.flat.flipbooks.strokes import dot, orbit, ray, ribbon, wave
from art.flat.shapes import Shape, blob, hoop, move, oval, put, rect, union
from art.palette import BRASS, CREAM, INK, SAFFRON, VIOLET, WHITE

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
    """Sound is violet, since rings of brass would pass for the yellow warning."""
    c.solid(shape, LILAC, depth, VIOLET)


def note(c: Cel, x: float, y: float, size: float, degrees: float) -> None:
    shape = put(NOTE, x, y, size, degrees)
    c.inked(shape.buffer(2.2), WHITE, 1.4)
    c.fill(shape, INK)


def toll_windup(c: Cel, f: int) -> None:
    for side in (0, 180):
        for i in range(f // 2 + (f > 0)):
            radius = 58 + 14 * i
            peal(c, ribbon(orbit(0, 0, radius, radius, side - 24, side + 24), 0, 5 + f * 0.9, 0), 6)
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
        c.inked(sound, VIOLET)
        c.fill(sound - move(sound, -width * 0.4, 0), LILAC)
    for i, (x, y) in enumerate([(-58, -52), (-44, 62)]):
        note(c, x, y + 6 * wave(f / 6 + i / 2), 1.15, 14 * wave(f / 6))


def toll_impact(c: Cel, f: int) -> None:
    """The bell is struck, and rings to either side."""
    arcs = (((60, 14),), ((64, 10), (82, 15)), ((62, 9), (82, 13)), ((66, 5), (83, 9)), ((85, 5),), ())
    for radius, width in arcs[f]:
        for heading in (0, 180):
            sound = ribbon(orbit(0, 0, radius, radius, heading - 46, heading + 46), 0, width, 0)
            peal(c, sound, width * 0.8)
    if f < 4:
        with c.at(0, 0, (0.8, 1, 0.8, 0.5)[f], (24, -20, 14, -8)[f], tall=(0.8, 1.1, 1, 1)[f]), c.at(0, -42):
            bell(c, (14, -14, 10, -6)[f])
    for bit in scatter(f, 3, 2, 74, 0, -140, -40) if f > 1 else ():
        note(c, bit.x, bit.y, 0.4 + bit.size * 0.8, 18 * wave(bit.spin / 90))


def toll_ground(c: Cel, f: int) -> None:
    """Domes of sound swell from a ring on the deck."""
    ripple(c, 54 + 6 * f, 12 * FADE[f], VIOLET, f > 3)
    for i in ((0,), (2, 1, 0), (2, 1, 0), (2, 1, 0), (2, 1), (2,))[f]:
        age = (i + (2, 0, 1, 2, 2, 2.6)[f] / 3) / 3
        across, width = 24 + 58 * age, (17 - 6 * age) * FADE[f]
        dome = ribbon(orbit(0, DECK - 2, across, across * 1.62, 180, 360), width * 0.35, width, width * 0.35)
        if f > 3:
            dome -= union(
                move(ray(-90 + 34 * k, 0, 150, 0, 30 * (f - 3)), 0, DECK) for k in (-1.5, -0.5, 0.5, 1.5)
            )
        peal(c, dome, width * (0.3 if i % 2 else 0.9))
    for bit in fountain(f, 3, 5, 92, 160) if f else ():
        note(c, bit.x, max(bit.y, -70), 0.4 + bit.size * 0.8, 18 * wave(bit.spin / 90))


LOOKS = {"toll": Look(toll_windup, toll_travel, toll_impact, toll_ground)}
