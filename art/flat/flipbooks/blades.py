"""Edges: slash, shears and feathers."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import AQUA, CORAL, JADE, LILAC, MINT, STEEL
from art.flat.flipbooks.props import CHIP, DART, ripple, sparkles, streaks, strew
from art.flat.flipbooks.strokes import Route, along, burst, dot, orbit, ray, ribbon, twinkle, wave
from art.flat.shapes import Shape, blob, move, oval, polar, put, rect, union
from art.palette import CREAM, INK, SAFFRON, VERMILION, WHITE, mix

VANE = blob("M30 0 C20 -13 -6 -14 -22 -3 L-22 3 -10 9 -5 4 -3 11 C9 12 22 9 30 0")
SNIPPETS = (VERMILION, CREAM, AQUA)
DOWN = mix(WHITE, LILAC, 0.6)


def edge(c: Cel, blade: Shape, x: float, y: float = 0) -> None:
    """White along the cutting edge and red behind; `x` and `y` point away from the edge."""
    c.inked(blade, WHITE)
    c.fill(blade & move(blade, x, y), CORAL)
    c.fill(blade & move(blade, 1.45 * x, 1.45 * y), VERMILION)


def slash_windup(c: Cel, f: int) -> None:
    """A glint that stretches along the line of the cut. It sits on the fighter's own weapon."""
    reach = 34 + 82 * SWELL[f]
    with c.at(0, 0, 1, (-8, -22, -33, -40, -44, -45)[f]):
        for start in (0, 180) if f else ():
            sweep = orbit(0, 0, 30 + 7 * f, 30 + 7 * f, start + 14, start + 44 + 13 * f)
            edge(c, ribbon(sweep, 0, 9 + 2 * f, 5 + f, 0), 0, (5 + f * 0.6) * (1 if start else -1))
        glint = ray(0, -reach, reach, 0, 7 + f * 1.6, 0) | twinkle(0, 0, reach * 0.44, 90, 0.2)
        c.hot(glint, (VERMILION, WHITE), 1.5 + f * 0.3)


def slash_travel(c: Cel, f: int) -> None:
    blade = blob("M-34 -89 C36 -80 72 -40 72 0 C72 40 36 80 -34 89 C8 62 24 32 24 0 C24 -32 8 -62 -34 -89")
    streaks(c, f, (-48, -17, 17, 48), 30, WHITE, 9)
    c.inked(blade, VERMILION)
    c.fill(blade - oval(-34, 0, 68, 84), CORAL)
    c.fill(blade - oval(-34, 0, 76 + 2 * wave(f / 3), 85), WHITE)
    glint = orbit(-24, 0, 90, 80, -62, 62)[f * 12]
    c.inked(twinkle(*glint, (8, 16, 21, 21, 16, 8)[f]), WHITE)


def slash_impact(c: Cel, f: int) -> None:
    with c.at(0, 0, 1, -42):
        if f == 0:
            c.nested(put(burst(52, 18, 8, 2), 0, 0), (VERMILION, CORAL))
            c.inked(ray(0, -112, 112, 0, 20, 0), WHITE)
        elif f == 1:
            c.nested(burst(76, 26, 10, 5), (VERMILION, CORAL), core=0.7)
            c.hot(ray(0, -120, 120, 0, 44, 0), (VERMILION, WHITE), 5)
        else:
            gap, half, width = ((20, 88, 18), (30, 74, 12), (37, 56, 7), (41, 32, 4))[f - 2]
            for side in (-1, 1):
                slip = side * (f * 5 - 2)
                tip = side * gap * 0.7
                route = f"M{slip - half} {tip} Q{slip} {side * gap * 2} {slip + half} {tip}"
                edge(c, ribbon(route, 0, width, 0), 0, -side * width * 0.45)
    if f:
        for start in (15, 195):
            strew(c, scatter(f, 3, start, 88, 0, start, start + 66), DART, (VERMILION, WHITE), 1.2)


def slash_ground(c: Cel, f: int) -> None:
    """One overhand sweep, which ends along the deck."""
    route = orbit(-12, -4, 78, 64, -140, 138)
    start, end, width = (
        (0, 0.42, 30),
        (0, 0.86, 50),
        (0.08, 0.96, 46),
        (0.2, 1, 36),
        (0.5, 1, 18),
        (0.76, 1, 8),
    )[f]
    blade = ribbon(route, 0, width * 0.55, width, width * 0.8, 0, start=start, end=end)
    c.inked(blade, WHITE)
    c.fill(blade & oval(-13, -4, 80, 66), CORAL)
    c.fill(blade & oval(-15, -4, 73, 60), VERMILION)
    for i, size in enumerate((0.56, 0.38) if 0 < f < 5 else ()):
        echo = orbit(-18, -4, 78 * size, 70 * size, -140, 138)
        c.inked(
            ribbon(echo, 0, width * 0.17, 0, start=start + 0.16, end=end - 0.1 * i), (WHITE, VERMILION)[i]
        )
    if f > 2:
        strew(c, fountain(f, 5, 3, 82, 70), DART, (WHITE, VERMILION), 1.4)


def shears(c: Cel, gape: float) -> None:
    for side in (1, -1):
        with c.at(0, 0, 1, -side * gape, tall=side):
            c.solid((oval(-44, 15, 22, 16) - oval(-45, 15, 12, 7)) | ribbon("M-27 8 L-4 0", 11), VERMILION, 3)
            blade = blob("M-12 3 Q-10 -15 14 -16 Q52 -15 76 2")
            c.inked(blade, STEEL)
            c.fill(blade & blob("M-2 -5 L76 -3 76 4 -2 4"), WHITE)
    c.inked(dot(0, 0, 6), SAFFRON)


def shears_windup(c: Cel, f: int) -> None:
    with c.at(-6, 0, 0.55 + 0.11 * f, (0, 0, 0, 3, -4, 3)[f]):
        shears(c, (2, 10, 20, 30, 38, 44)[f])
    for i in range(f - 1):
        c.inked(rect(32 + 15 * i, -3, 40 + 15 * i, 3, 1), AQUA)
    if f > 3:
        for side in (-1, 1):
            c.inked(twinkle(50, side * 52, 10 * f - 26), WHITE)


def shears_travel(c: Cel, f: int) -> None:
    for i in range(3):
        x = -42 - 20 * (i + f % 3 / 3) * 0.8
        c.inked(rect(x - 4, -3, x + 5, 3, 1), AQUA)
    strew(c, wake(f, 4, 4, 0, -80, 58), CHIP, SNIPPETS, 1.3, True)
    with c.at((6, 4, 4, 12, 14, 10)[f], 0):
        shears(c, (18, 30, 36, 10, 0, 6)[f])
    if f == 4:
        c.inked(union(put(DART, 68, side * 28, 1.2, side * 60) for side in (-1, 1)), WHITE)


def shears_impact(c: Cel, f: int) -> None:
    if f < 2:
        if f:
            c.nested(twinkle(0, 0, 80, waist=0.25), (VERMILION, CORAL))
        for angle in (45, -45):
            c.hot(ray(angle, (-92, -118)[f], (92, 118)[f], 0, (20, 32)[f], 0), (STEEL, WHITE), 5)
        return
    for angle in range(45, 360, 90):
        if f == 2:
            c.hot(ray(angle, 38, 118, 0, 22, 12, 0), (STEEL, WHITE), 3)
        for near in range((48, 68, 88)[f - 3], 104, 20) if f > 2 else ():
            c.inked(put(rect(near, -4 * FADE[f], near + 12, 4 * FADE[f], 1), 0, 0, 1, angle), AQUA)
    strew(c, scatter(f, 8, 6, 78, 14), CHIP, SNIPPETS, 1.9, True)


def shears_ground(c: Cel, f: int) -> None:
    """Two cuts close like jaws."""
    start, end, width = ((0, 0.5, 20), (0, 1, 34), (0, 1, 38), (0.08, 1, 28), (0.5, 1, 14), (0.8, 1, 6))[f]
    for x in range(-72, 72, 26):
        c.inked(rect(x, DECK + 6, x + 15 * FADE[f], DECK + 12, 1), AQUA)
    for side in (-1, 1):
        route: Route = f"M{side * 76} -86 Q{side * (50, 44, 22, 6, 6, 6)[f]} 30 {-side * 70} {DECK}"
        blade = ribbon(route, 0, width, 0, start=start, end=end)
        # Pinked along the back, as the cloth would be.
        places = [along(route, start + (end - start) * (i + 2) / 11) for i in range(8)]
        tooth = blob([(-0.3, 0), (0, -0.78 * side), (0.3, 0)])
        teeth = (put(tooth, x, y, width * (1 - abs(i - 3.5) * 0.12), a) for i, (x, y, a) in enumerate(places))
        c.inked(union([blade, *teeth]), VERMILION)
        c.fill(blade & move(blade, -side * 3, -3), STEEL)
        c.fill(blade & move(blade, -side * 8, -7), WHITE)
    if 0 < f < 4:
        c.inked(twinkle(0, (20, 12, 10)[f - 1], (22, 36, 20)[f - 1]), WHITE)
    if f > 2:
        strew(c, fountain(f, 7, 3), CHIP, SNIPPETS, 1.7, True)


def feather(c: Cel, x: float, y: float, size: float, degrees: float) -> None:
    with c.at(x, y, size, degrees):
        c.inked(VANE | rect(-32, -1.2, -20, 1.2), WHITE, 2.2)
        c.fill(VANE & rect(-30, 1, 30, 20), DOWN)
        c.fill(VANE & blob("M6 -14 L14 0 6 14 40 0"), JADE)
        c.fill(blob("M-24 -1.1 L18 0 -24 1.1"), INK)


def feathers_windup(c: Cel, f: int) -> None:
    """A fan opens."""
    count = (1, 2, 3, 5, 6, 7)[f]
    size = 0.9 + 0.1 * f
    for i in sorted(range(count), key=lambda i: -abs(i - (count - 1) / 2)):
        angle = (i - (count - 1) / 2) * (18 + 1.6 * f)
        feather(c, *polar(-24, 0, 34 * size, angle), size, angle)
    c.solid(dot(-24, 0, 5 + f * 1.4), SAFFRON, 3)
    sparkles(c, gather(f, 5, 3, 70), (MINT, WHITE))


def feathers_travel(c: Cel, f: int) -> None:
    c.solid(ribbon(orbit(-40, 0, 62, 86, -92, 92), 0, 30, 0), MINT, 5, JADE)
    for bit in wake(f, 3, 5, -10, -76, 40):
        feather(c, bit.x, bit.y, bit.size * 0.6, 40 * wave(bit.spin / 200))
    for place in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        flutter = wave(f / 6 + place * 0.16)
        x, y = 48 - place * place * 3.3 + 4 * flutter, place * 18.5
        feather(c, x, y, 1.2 - abs(place) * 0.07, place * 4 + 7 * flutter)


def feathers_impact(c: Cel, f: int) -> None:
    if f < 2:
        c.nested(burst((66, 88)[f], 36, 9, 1, 20, 380), (JADE, MINT), core=0.8)
        for i in range(9):
            feather(c, *polar(0, 0, (28, 46)[f], 40 * i + 8 * f), (0.9, 1.25)[f], 40 * i + 14 * f)
        c.inked(twinkle(0, 0, 30), WHITE)
        return
    for bit in scatter(f, 8, 2, 76, 16):
        rock = bit.heading + 40 if f == 2 else 38 * wave(f * 0.3 + bit.number * 0.4) + 180 * (bit.x < 0)
        feather(c, bit.x, bit.y, 0.25 + bit.size * 0.6, rock)


def feathers_ground(c: Cel, f: int) -> None:
    """A wing beats up from the deck and moults."""
    ripple(c, 50 + 7 * f, 11 * FADE[f], MINT, f > 3)
    if f > 3:
        for bit in fountain(f, 7, 4, 68, 135):
            feather(c, bit.x, bit.y, bit.size + 0.2, 40 * wave(f * 0.4 + bit.number * 0.3))
        return
    beat = (-34, -4, 8, 0)[f]
    with c.at(34, DECK - 4, (0.6, 1, 1, 1)[f], beat):
        for i in range(7):
            angle, size = -166 + 14 * i, 1.45 + 0.07 * i
            feather(c, *polar(0, 0, 62 + 5.5 * i, angle), size, angle - 8)
        for i in range(5):
            feather(c, *polar(0, 0, 34 + 4 * i, -158 + 19 * i), 1.15, -166 + 19 * i)
        c.solid(ribbon("M-12 -4 Q20 -8 14 -62", 22, 22, 0), WHITE, 5, LILAC)


LOOKS = {
    "slash": Look(slash_windup, slash_travel, slash_impact, slash_ground),
    "shears": Look(shears_windup, shears_travel, shears_impact, shears_ground),
    "feathers": Look(feathers_windup, feathers_travel, feathers_impact, feathers_ground),
}
