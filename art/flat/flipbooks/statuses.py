"""Seamless loops laid over a fighter. Each keeps to a place of its own, and off the face."""

from art.flat.flipbooks.cel import CROWN, FEET, Cel, Row
from art.flat.flipbooks.inks import (
    AQUA,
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
from art.flat.flipbooks.props import STEAM, bubble, puff, rope
from art.flat.flipbooks.signals import ZAP
from art.flat.flipbooks.strokes import along, dot, melt, orbit, ray, ribbon, tongue, twinkle, wave
from art.flat.flipbooks.tackle import STAR
from art.flat.flipbooks.waters import SLIME, drip
from art.flat.missiles import ICE
from art.flat.shapes import arc, blob, hoop, line, move, oval, polar, put, rect, rounded, union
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
        [(-50, 40, -44), (52, 30, -58), (-34, -30, -76), (40, 62, 0), (-60, 66, 14), (26, -44, -78)]
    ):
        age = (f + (0, 3, 2, 5, 4, 1)[i]) % 6
        x, y = lane + 4 * wave(age / 4), low + (high - low) * min(age, 4.3) / 4.3
        tones = (ORCHID, PLUM) if i % 2 else SLIME
        if age < 5:
            bubble(c, x, y, (5 + 2.3 * age) * (1 - i // 2 * 0.12), tones)
        else:
            c.inked(move(union(ray(60 * k, 8, 13, 1, 4.5) for k in range(6)), x, y), tones[0])


def slow(c: Cel, f: int) -> None:
    sheen = mix(TAR, HONEY, 0.5)
    tar = [oval(-4, FEET + 3, 58, 11)]
    for i, (x, y) in enumerate([(-38, 8), (-14, 32), (30, 20)]):
        age = (f / 6 + i / 3) % 1
        tar += [oval(x, y, 13, 7), drip(x + 2, y, 9 + 22 * min(age, 0.67) * (age < 0.8), 8)]
        tar += [drip(x - 8, y, 9, 5), oval(x, FEET - 4, 11, 9 - 4 * age)]
        if age > 0.8:
            tar.append(oval(x + 2, min(y + 38, FEET - 12), 4.5, 6.5))
    body = melt(tar, 3)
    c.inked(body, TAR)
    inner = body.buffer(-2)
    c.fill(rounded(inner - move(inner, 1.5, 3), 0.9), sheen)
    with c.at(56, FEET + 6):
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
    with c.at(-58 + (0, 2, -2, 1, -1, 2)[f], -26):
        for i in range(4):
            angle = 90 * i + 45 * f + 10
            c.inked(put(ZAP, *polar(2, 0, 36, angle), 0.8, angle + 90), (WHITE, AQUA)[i % 2])
        with c.at(0, 0, 1, (-10, -4, -14, -7, -12, -3)[f]):
            c.solid(rect(-17, -23, 17, 23, 5), CREAM, 3)
            c.fill(rect(-12, -18, 12, 8, 2), COBALT)
            c.fill(rect(-6, 14, 6, 18), BRASS)
            size = 1.12 if f % 3 == 0 else 1
            c.inked(put(line("M-16 -16 L16 16", 7) | line("M16 -16 L-16 16", 7), 0, 0, size), VERMILION)
    for i in range(3):
        x, y = -74 + (f * 7 + i * 11) % 20, 24 + 10 * i
        c.inked(rect(x, y, x + 8 + (f * 5 + i * 9) % 22, y + 3.5), (WHITE, AQUA, LILAC)[(f + i) % 3])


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
    chain = f"M58 {FEET - 56} C30 {FEET + 4 + 3 * wave(f / 6)} -10 {FEET + 14} -46 {FEET - 14}"
    for i in (*range(0, 11, 2), *range(1, 11, 2)):
        x, y, heading = along(chain, (i + 0.5) / 11)
        link = rect(-8, -2, 8, 2, 1.9) if i % 2 else oval(0, 0, 9.5, 7) - oval(0, 0, 5.5, 3.2)
        c.inked(put(link, x, y, 1, heading), WHITE if i // 2 == f else STEEL, 2)
    with c.at(58, FEET + 6, 1, 7):
        arms = ribbon(orbit(0, -24, 24, 22, 10, 170), 6, 10, 6)
        barbs = union(put(blob("M0 -12 L8 4 -8 4"), s * 24, -23, 1, s * 12) for s in (-1, 1))
        c.solid(
            union([arms, barbs, rect(-4.5, -56, 4.5, 0), hoop(0, -63, 10, 4.5)]),
            mix(IRON, STEEL, 0.4),
            3,
            IRON,
        )
        c.solid(rect(-17, -50, 17, -42, 3), SAFFRON, 2, BRASS)
    c.inked(twinkle(72, FEET - 62, (0.1, 7, 14, 8, 0.1, 0.1)[f]), WHITE)


def mending(c: Cel, f: int) -> None:
    for i, (x, low) in enumerate([(-52, 50), (50, 60), (-44, -4), (34, 70)]):
        age = (f / 6 + (0, 0.5, 0.67, 0.17)[i]) % 1
        size = 0.45 + 0.7 * wave(age * 0.45 + 0.04)
        with c.at(x, low - 62 * age, size):
            c.solid(rect(-14, -5.5, 14, 5.5, 2) | rect(-5.5, -14, 5.5, 14, 2), JADE, 3)
            c.fill(union(ray(90 * k, 4, 10, 2.6) for k in range(4)), WHITE)
    needle = 60 + 4 * wave(f / 6), -48 + 7 * wave(f / 6 + 0.25)
    c.inked(
        ribbon(f"M{needle[0] + 10} {needle[1] - 18} C92 -64 {76 + 8 * wave(f / 6)} -20 54 -12", 3, 3, 1),
        VERMILION,
        1.6,
    )
    with c.at(*needle, 1, 120):
        c.inked(ribbon("M-22 0 L24 0", 8, 5, 0) - oval(-19, 0, 4, 1.6), WHITE)


def invisible(c: Cel, f: int) -> None:
    for i, (y, half, way) in enumerate([(-62, 48, 1), (14, 56, -1), (58, 52, 1)]):
        for offset in (0, 0.5):
            age = (f / 12 + offset + i * 0.17) % 1
            size = wave(age / 2) ** 0.6 * (1 if i else 0.8)
            with c.at(way * half * (2.6 * age - 1.3), y + 8 * wave(age / 2), max(size, 0.05)):
                bank = melt(
                    [rect(-36, -3, 30, 8, 5), rect(-18, 6, 40, 14, 3.9), dot(-12, -5, 11), dot(6, -7, 14)], 2
                )
                c.solid(bank, mix(WHITE, LILAC, 0.25), 5, LILAC)
                c.fill(ribbon(arc(6, -5, 9, 170, 480, 6), 0, 2.6, 1), LILAC)


def invincible(c: Cel, f: int) -> None:
    for i, (x, y) in enumerate([(-46, -54), (52, 14), (-30, 56), (40, -60), (-58, 2), (34, 58)]):
        age = (f - i) % 6
        if age < 4:
            reach = (13, 28, 20, 9)[age]
            if age == 1:
                c.inked(twinkle(x, y, 19, 45), ORANGE)
            c.nested(twinkle(x, y, reach), (SAFFRON, WHITE), (x, y), 0.62)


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
