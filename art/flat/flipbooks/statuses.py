"""Seamless loops laid over a fighter. Each keeps to a place of its own, and off the face."""

from art.flat.flipbooks.cel import CROWN, FEET, Cel, Row
from art.flat.flipbooks.inks import (
    AQUA,
    DEEP,
    HONEY,
    IRON,
    JADE,
    KELP,
    LILAC,
    LIME,
    MINT,
    ORANGE,
    ORCHID,
    PLUM,
    STEEL,
    TAR,
)
from art.flat.flipbooks.props import STEAM, bubble, gloss, plus, puff, rope
from art.flat.flipbooks.signals import ZAP
from art.flat.flipbooks.strokes import dot, melt, orbit, ray, ribbon, tongue, twinkle, wave
from art.flat.flipbooks.tackle import STAR
from art.flat.flipbooks.waters import SLIME, skull
from art.flat.missiles import ICE
from art.flat.shapes import arc, blob, hoop, line, move, oval, polar, put, rect, rounded, star, union, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, WHITE, mix, shade


def stun(c: Cel, f: int) -> None:
    with c.at(0, CROWN + 12, 1, -6):
        for angle in sorted((120 * i + 20 * f for i in range(3)), key=lambda a: wave(a / 360)):
            trail = orbit(0, 0, 54, 13, angle - 85, angle)
            c.inked(ribbon(trail, 0, 6), WHITE)
            c.solid(put(STAR, *trail[-1], 1.15 + 0.3 * wave(angle / 360), angle * 0.6), SAFFRON, 3, ORANGE)


def root(c: Cel, f: int) -> None:
    for i, (x, length) in enumerate([(-52, 58), (-36, 40), (38, 44), (54, 62)]):
        weed = tongue(x, FEET, length, 14, f / 6 + i * 0.3, x * 0.25 - 90)
        c.solid(weed, KELP if i % 3 else LIME, 3, shade(KELP) if i % 3 else KELP)
    strain = 2 * wave(f / 6)
    for side in (-1, 1):
        rope(c, [(side * 34, FEET - 18 + side * strain), (side * 68, FEET + 4)], 7)
        c.solid(
            put(
                blob("M-5 -12 L5 -12 4 10 -4 10") | rect(-8, -16, 8, -9, 2), side * 69, FEET + 4, 1, side * 16
            ),
            BRASS,
            2,
        )
    for i, y in enumerate((FEET - 6, FEET - 17, FEET - 28)):
        with c.at(0, y, 1, (-1) ** i * (4 + strain)):
            rope(c, orbit(0, 0, 38, 9, -15, 195), 9)
    c.solid(put(oval(0, 0, 8, 11), 8, FEET - 8 + strain, 1, 20), VERMILION, 3)


def venom(c: Cel, f: int) -> None:
    for i, (lane, low, high) in enumerate(
        [(-50, 40, -44), (56, 40, -24), (-40, -30, -76), (40, 66, 10), (-60, 66, 14)]
    ):
        age = (f + (0, 3, 2, 5, 4)[i]) % 6
        x, y = lane + 4 * wave(age / 4), low + (high - low) * min(age, 4.3) / 4.3
        tones = (ORCHID, PLUM) if i % 2 else SLIME
        if age < 5:
            bubble(c, x, y, (5 + 2.3 * age) * (1 - i // 2 * 0.12), tones)
        else:
            c.inked(move(union(ray(60 * k, 8, 13, 1, 4.5) for k in range(6)), x, y), tones[0])
    with c.at(62, -60 + 4 * wave(f / 6), 1, 10 * wave(f / 6 + 0.25)):
        c.inked(melt([dot(*polar(0, 0, 17, 60 * i + 10 * f), 11) for i in range(6)], 2) | dot(0, 0, 17), PLUM)
        skull(c, 0, -2, 0.72)


def slow(c: Cel, f: int) -> None:
    """A snail drags along behind, in a slick of tar."""
    strands = [
        ribbon([(x, FEET), (x * 0.8, FEET - 15 - 6 * wave(f / 6 + i / 3))], 16, 5, 7)
        for i, x in enumerate((-8, 14, 34))
    ]
    tar = melt([oval(-10, FEET + 5, 64, 9), *strands], 3)
    c.inked(tar, TAR)
    gloss(c, tar, mix(TAR, HONEY, 0.5), 1.5, 3)
    with c.at(-56, FEET + 6, 1.2):
        reach = 3 * wave(f / 6)
        stalks = [ribbon([(19 + reach, -20), (x + reach, -36)], 3) for x in (14, 26)]
        c.solid(
            melt([ribbon(f"M-28 -2 Q{20 + reach} 4 {19 + reach} -18", 2, 11, 12), *stalks], 2), MINT, 3, JADE
        )
        for x in (14, 26):
            c.inked(dot(x + reach, -37, 4), WHITE, 1.6)
            c.fill(dot(x + reach + 1, -36, 2), INK)
        c.solid(dot(-7, -20 - reach / 3, 18), ORANGE, 4, VERMILION)
        c.fill(ribbon(arc(-7, -20 - reach / 3, 16, 60, 620, 15), 3, 3, 2), INK)


def jam(c: Cel, f: int) -> None:
    with c.at(-56 + (0, 2, -2, 1, -1, 2)[f], -22, 1.15):
        for side in (-1, 1):
            c.inked(put(ZAP, 6 * (-1) ** f, side * 37, 1, 20 * (-1) ** f), (WHITE, AQUA)[(f + side // 2) % 2])
        with c.at(0, 0, 1, (-10, -4, -14, -7, -12, -3)[f]):
            c.solid(rect(-17, -23, 17, 23, 5), CREAM, 3)
            c.fill(rect(-12, -18, 12, 8, 2), STEEL)
            c.fill(rect(-6, 14, 6, 18), BRASS)
            size = 1.12 if f % 3 == 0 else 1
            c.inked(put(line("M-13 -15 L13 15", 7) | line("M13 -15 L-13 15", 7), 0, 0, size), VERMILION)


def floating(c: Cel, f: int) -> None:
    for i in range(3):
        age = (f / 6 + i / 3) % 1
        puff(c, (i - 1) * 24, FEET + 3 + 8 * age, 14 * (1 - 0.6 * age * age), STEAM, i)
    wing = union(
        ribbon(f"M0 0 Q{x * 0.7} {y * 0.1} {x} {y}", 9, 15, 5) for x, y in ((38, -30), (42, -12), (34, 4))
    )
    for side in (-1, 1):
        with c.at(side * 32, FEET - 12, wide=side), c.at(0, 0, 1, 22 * wave(f / 6) - 6):
            c.solid(wing, WHITE, 4, AQUA)
            c.fill(ribbon("M18 -6 L34 -16", 0, 2.5) | ribbon("M18 2 L32 -1", 0, 2.5), INK)


def steadfast(c: Cel, f: int) -> None:
    """An anchor stands alone: a chain would read as being rooted, and a shield as plating."""
    arms = ribbon(orbit(0, -24, 23, 22, 10, 170), 7, 11, 7)
    barbs = union(put(blob("M0 -13 L8 4 -8 4"), s * 23, -23, 1, s * 12) for s in (-1, 1))
    anchor = union([arms, barbs, rect(-5, -56, 5, 0), hoop(0, -63, 11, 4.5)])
    stock = rect(-18, -50, 18, -41, 3)
    with c.at(55, FEET + 4, 1, 4 * wave(f / 6)):
        c.inked((anchor | stock).buffer(4), WHITE, 1.8)
        c.fill(anchor, COBALT)
        c.fill(anchor - move(anchor, -2, -3), DEEP)
        c.fill(stock, VERMILION)
    c.inked(twinkle(72, FEET - 66, (0.1, 7, 14, 8, 0.1, 0.1)[f]), WHITE)


def mending(c: Cel, f: int) -> None:
    for i, (x, low) in enumerate([(-52, 50), (50, 60), (-44, -4), (34, 70)]):
        age = (f / 6 + (0, 0.5, 0.67, 0.17)[i]) % 1
        size = 0.45 + 0.7 * wave(age * 0.45 + 0.04)
        plus(c, x, low - 62 * age, size)
    needle = 60 + 4 * wave(f / 6), -48 + 7 * wave(f / 6 + 0.25)
    c.inked(
        ribbon(f"M{needle[0] + 10} {needle[1] - 18} C92 -64 {76 + 8 * wave(f / 6)} -20 54 -12", 3, 3, 1),
        VERMILION,
        1.6,
    )
    with c.at(*needle, 1, 120):
        c.inked(ribbon("M-22 0 L24 0", 8, 5, 0) - oval(-19, 0, 4, 1.6), WHITE)


def invisible(c: Cel, f: int) -> None:
    """A dashed outline of the body, with wisps of fog at its sides."""
    outline = orbit(0, -2, 62, 84, 5 * f, 5 * f + 360)
    c.inked(union(ribbon(outline, 5, start=i / 12, end=(i + 0.5) / 12) for i in range(12)), WHITE, 1.8)
    bank = melt([rect(-36, -3, 30, 8, 5), rect(-18, 6, 40, 14, 3.9), dot(-12, -5, 11), dot(6, -7, 14)], 2)
    for i, (x, y, size) in enumerate([(-52, -46, 0.72), (54, 2, 0.8), (-44, 52, 0.9)]):
        with c.at(x + 6 * wave(f / 6 + i / 3), y, size):
            c.solid(bank, mix(WHITE, LILAC, 0.25), 5, LILAC)
            c.fill(ribbon(arc(6, -5, 9, 170, 480, 6), 0, 2.6, 1), LILAC)


def invincible(c: Cel, f: int) -> None:
    """A jagged blaze with every colour chasing round it; gold stars would pass for a stun."""
    inks = (VERMILION, ORANGE, LIME, AQUA, COBALT, ORCHID)
    with c.at(0, 0, wide=0.9):
        blaze = star(0, 0, [(91, 81)[(i + f) % 2] for i in range(18)], 71) - dot(0, 0, 66)
        # Open below, so that it never lies on the panel as a ring.
        blaze -= wedge(0, 0, 99, 60, 120)
        c.inked(blaze, WHITE, 2)
        for i in range(18):
            c.fill((blaze & wedge(0, 0, 99, 20 * i - 100, 20 * i - 79)) - dot(0, 0, 69), inks[(i - f) % 6])


def barrier(c: Cel, f: int) -> None:
    with c.at(0, 0, wide=0.97 + 0.02 * wave(f / 6), tall=0.98 - 0.02 * wave(f / 6)):
        skin = dot(0, 0, 88)
        c.fill(skin, AQUA, 0.12)
        c.fill(skin - dot(-6, -8, 80), AQUA, 0.45)
        c.inked(skin - dot(-0.7, -1, 84), AQUA, 2)
        for start, colour in ((0, WHITE), (180, ORCHID)):
            c.fill(ribbon(orbit(0, 0, 86, 86, start + 60 * f, start + 60 * f + 70), 0, 4, 0), colour)
        c.inked(ribbon(orbit(0, 0, 73, 73, 200, 236), 3, 9, 5) | dot(*polar(0, 0, 73, 248), 4), WHITE, 1.3)
        c.fill(ribbon(orbit(0, 0, 76, 76, 20, 62), 0, 5, 0), WHITE)


def plating(c: Cel, f: int) -> None:
    plate = blob("M-18 -19 Q0 -24 18 -19 L18 8 Q14 19 0 24 Q-14 19 -18 8")
    for angle in sorted((72 * i + 12 * f for i in range(5)), key=lambda a: wave(a / 360)):
        near, side = wave(angle / 360), wave(angle / 360 + 0.25)
        # The far side of the orbit is behind the body.
        if near < -0.62:
            continue
        with c.at(64 * side, 26 + 22 * near, 0.92 + 0.12 * near, -8 * side, wide=0.4 + 0.6 * abs(near)):
            c.solid(plate, STEEL if near > -0.1 else IRON, 5, IRON)
            if near > -0.1:
                c.fill(plate.buffer(-2) & put(rect(-4, -30, 2, 30), side * -10, 0, 1, 25), WHITE)
                for x, y in ((-11, -13), (11, -13), (-10, 8), (10, 8)):
                    c.inked(dot(x, y, 2.4), SAFFRON, 1.2)


def reflector(c: Cel, f: int) -> None:
    with c.at(62, 2 * wave(f / 6)):
        pane = rounded(blob("M-15 -58 L17 -76 17 58 -15 76"), 5)
        glass = pane.buffer(-4.5)
        c.fill(glass, ICE, 0.62)
        shine = put(rect(-50, -9, 50, 6) | rect(-50, 12, 50, 17), 0, -70 + 27 * f, 1, -48)
        c.fill(glass & shine, WHITE)
        c.solid(pane - glass, SAFFRON, 2, BRASS)
        c.inked(twinkle(16, -70 + 25 * f, (8, 13, 15, 15, 13, 8)[f]), WHITE)


def charged(c: Cel, f: int) -> None:
    licks = [(0, -10, 80, 62, 0)]
    for side in (-1, 1):
        licks += [
            (side * 26, 0, 78, 44, side * 13),
            (side * 40, 28, 76, 38, side * 22),
            (side * 42, 56, 54, 30, side * 42),
        ]
    for depth, (colour, size) in enumerate([(JADE, 1), (MINT, 0.8), (CREAM, 0.58)]):
        flames = [
            tongue(
                x,
                y,
                n * size * (0.93 + 0.07 * wave(f / 3 + i * 0.4)),
                w * size,
                f / 6 + i * 0.37 - depth * 0.1,
                a - 90,
            )
            for i, (x, y, n, w, a) in enumerate(licks)
        ]
        body = melt([oval(0, 36, 60 - 7 * depth, 48 - 6 * depth), *flames], 2)
        (c.fill if depth else c.inked)(body, colour)
    for i, x in enumerate((-72, 70, -50, 52)):
        age = (f / 6 + i * 0.3) % 1
        c.inked(twinkle(x, -30 - 22 * (i > 1) - 32 * age, 11 * (1 - 0.7 * age)), WHITE)


STRIPS: tuple[Row, ...] = (
    stun,
    root,
    venom,
    slow,
    jam,
    floating,
    steadfast,
    mending,
    invisible,
    invincible,
    barrier,
    plating,
    reflector,
    charged,
)
