"""Powder and shot: plain, blast and iron."""

from art.flat.flipbooks.cel import DECK, Cel, Look
from art.flat.flipbooks.flights import FADE, SWELL, fountain, gather, scatter, wake
from art.flat.flipbooks.inks import FIRE, FLASH, HONEY, IRON, ORANGE, SMOKE, STEEL, TIMBER
from art.flat.flipbooks.props import (
    CHIP,
    DART,
    DUST,
    STEAM,
    Tones,
    cloud,
    froth,
    puff,
    ripple,
    streaks,
    strew,
)
from art.flat.flipbooks.strokes import along, burst, dot, orbit, ray, ribbon, twinkle, wave, zigzag
from art.flat.shapes import blob, oval, polar, put, rect, star, union
from art.palette import BRASS, CREAM, INK, SAFFRON, VERMILION, WHITE, mix

BLAZE: Tones = (ORANGE, VERMILION)
SOOT: Tones = (SMOKE, mix(SMOKE, INK, 0.42))
NUT = blob([polar(0, 0, 11, 60 * i) for i in range(6)]) - dot(0, 0, 5)
SCREW = rect(-10, -7, -4, 7, 1) | rect(-5, -3, 11, 3, 1)
PLANK = blob("M0 -11 L58 -11 50 -5 72 -2 54 3 63 11 0 11")


def plain_windup(c: Cel, f: int) -> None:
    gap = (66, 60, 54, 49, 46, 52)[f]
    for i in range(4):
        with c.at(0, 0, 1, 90 * i + (0, 20, 34, 42, 45, 45)[f]):
            c.solid(put(blob("M0 0 L22 -12 17 0 22 12"), gap, 0, 0.6 + 0.15 * f), SAFFRON, 3, ORANGE)
    if f == 5:
        c.nested(twinkle(0, 0, 86, waist=0.2), (ORANGE, SAFFRON))
    c.hot(dot(0, 0, 33 * SWELL[f]), (ORANGE, SAFFRON, WHITE), 6.5 * SWELL[f], (-1, -1))


def plain_travel(c: Cel, f: int) -> None:
    """A brass slug, with no fire about it."""
    streaks(c, f, (-17, 0, 17), 16, WHITE, 11)
    with c.at(0, 0, wide=1 + 0.04 * wave(f / 3)):
        slug = blob("M4 -22 L34 -22 Q64 -20 80 0 Q64 20 34 22 L4 22")
        c.solid(slug, SAFFRON, 9, ORANGE)
        c.solid(rect(-2, -24, 12, 24, 3), BRASS, 5)
        c.fill(ribbon("M20 -12 Q46 -14 62 -5", 7, 6, 2), WHITE)


def plain_impact(c: Cel, f: int) -> None:
    if f < 2:
        c.nested(burst((54, 78)[f], (24, 29)[f], 6, 3 + f, 15, 375), (ORANGE, SAFFRON, WHITE), core=0.55)
    elif f < 4:
        c.nested(burst((46, 24)[f - 2], (15, 8)[f - 2], 6, f, 45, 405), FLASH, core=0.6)
    if f:
        near, far, width = ((52, 68, 6), (34, 82, 14), (48, 84, 12), (64, 85, 9), (77, 86, 6))[f - 1]
        rays = (ray(60 * i + (45 if f == 1 else 15), near, far - i % 2 * 3, 0, width) for i in range(6))
        c.solid(union(rays), SAFFRON, 2.5, ORANGE)


def plain_ground(c: Cel, f: int) -> None:
    """A spatter of three shots."""
    for i, (x, y, late) in enumerate([(2, -9, 0), (-48, 0, 1), (48, 3, 2)]):
        age = f - late
        if age == -1:
            c.nested(ribbon([(x - 30, DECK - 130), (x - 8, DECK - 44)], 0, 13), FLASH, (x - 8, DECK - 44))
        elif age in (0, 1):
            with c.at(x, DECK + y, (1.2, 0.8, 0.8)[i], wide=0.8):
                kick = burst((72, 100)[age], 26, 5, i + age, -128, -52) | oval(0, -5, 24, 13)
                c.nested(kick, (ORANGE, SAFFRON, WHITE), core=0.45)
        elif age in (2, 3, 4):
            puff(c, x, DECK + y - 2 - age * 6, 24 - age, DUST, i, (age - 2) * 0.42, -90)
    if f:
        strew(c, fountain(f, 5, 2, high=140), DART, FLASH, 1.1)


def cannonball(c: Cel, radius: float, spin: float = 0) -> None:
    c.solid(dot(0, 0, radius), IRON, radius * 0.36, mix(IRON, INK, 0.55))
    for angle, size in ((0, 0.13), (32, 0.08), (170, 0.1)):
        c.fill(dot(*polar(0, 0, radius * 0.5, spin + angle), radius * size), mix(IRON, INK, 0.55))
    shine = ribbon(orbit(0, 0, radius * 0.72, radius * 0.72, 200, 255), radius * 0.1, radius * 0.2)
    c.fill(shine | dot(*polar(0, 0, radius * 0.72, 278), radius * 0.08), WHITE)


def blast_windup(c: Cel, f: int) -> None:
    """A bomb swells as its fuse burns down."""
    fuse = "M18 -38 C24 -66 44 -44 56 -66"
    if f > 3:
        c.nested(burst(68 + 20 * (f - 4), 48, 12, f), FIRE[::2], core=0.8)
    with c.at(0, 8, 0.55 + 0.09 * f, (0, 5, -6, 7, -8, 4)[f]):
        left = 1 - f * 0.18
        c.inked(ribbon(fuse, 6, end=left), HONEY)
        c.solid(put(rect(-11, -8, 11, 8, 2), 17, -39, 1, 24), BRASS)
        cannonball(c, 42)
        cracks = [zigzag([(4, 6), polar(0, 0, 42, 72 * i + 15)], 3 + 2 * f, i, 2, 5, 1) for i in range(f)]
        if f > 1:
            c.hot(union(cracks) & dot(0, 0, 41), (VERMILION, SAFFRON, WHITE), 2)
        x, y, _ = along(fuse, left)
        c.nested(put(burst(22, 9, 7, f), x, y - 4), (ORANGE, WHITE), (x, y - 4))


def blast_travel(c: Cel, f: int) -> None:
    for bit in sorted(wake(f, 4, 1, -26, -86, 9), key=lambda bit: bit.x):
        puff(c, bit.x, bit.y, 23 * bit.size, STEAM, bit.number)
    with c.at(30, 2 * wave(f / 6), 1, 3 * wave(f / 6 + 0.25)):
        c.nested(put(burst(52 + f % 2 * 12, 22, 5, f, 148, 212), -22, 0), FIRE, (-26, 0), 0.35)
        c.solid(blob("M-6 -18 L-34 -37 -30 -12 -30 12 -34 37 -6 18"), SAFFRON, 4, ORANGE)
        shell = blob("M-28 -17 C0 -31 38 -28 58 0 C38 28 0 31 -28 17")
        c.solid(shell, VERMILION, 9)
        band = shell & (dot(-28, 0, 52) - dot(-44, 0, 50))
        c.solid(band, CREAM, 0.1)
        c.fill(band & rect(-40, 15, 60, 40), STEAM[1])
        c.fill(ribbon("M26 -15 Q38 -12 45 -5", 5, 2), WHITE)


def fireball(c: Cel, radius: float, seed: int) -> None:
    for size, tones in ((1, BLAZE), (0.66, (SAFFRON, ORANGE))):
        ring = [
            (
                *polar(0, 0, radius * size * 0.64, 51.4 * i + seed * 20 * size),
                radius * size * (0.42 - i % 3 * 0.05),
            )
            for i in range(7)
        ]
        if size == 1:
            cloud(c, [(0, 0, radius * 0.6), *ring], tones)
        else:
            c.fill(union(dot(x - 2, y - 4, r) for x, y, r in [(0, 0, radius * 0.4), *ring]), tones[0])
    c.fill(put(burst(radius * 0.5, radius * 0.26, 8, seed), -2, -4), CREAM)


def blast_impact(c: Cel, f: int) -> None:
    if f == 0:
        c.nested(burst(80, 40, 12, 1), (VERMILION, SAFFRON, WHITE), core=0.62)
    elif f == 1:
        c.nested(burst(90, 46, 14, 2), FLASH, core=0.8)
        fireball(c, 68, 1)
    else:
        billows = ((-14, -40, 34), (34, -30, 30), (-48, -4, 28), (50, 18, 24), (-24, 40, 26), (6, 8, 40))
        for i, (x, y, full) in enumerate(billows):
            spread, radius = 0.8 + 0.08 * f, full * (1.15, 1.05, 0.8, 0.5)[f - 2]
            at = x * spread, y * spread - 5 * (f - 2)
            puff(c, *at, radius, BLAZE if f == 2 and i > 2 else SOOT, i, (0, 0, 0.4, 0.8)[f - 2], x - 90)
            if f == 2 or (f == 3 and i > 2):
                heat = put(burst(1, 0.62, 6, i), *at, radius * (0.62, 0.45)[f - 2])
                c.fill(heat.buffer(-2).buffer(2.5), SAFFRON if f == 2 else ORANGE)
        strew(c, scatter(f, 8, 3, 86, start=12, end=372), CHIP, (SAFFRON, VERMILION), 0.9, True)


def blast_ground(c: Cel, f: int) -> None:
    """A mushroom of fire."""
    if f == 0:
        with c.at(0, DECK - 4):
            c.nested(burst(112, 44, 7, 4, -140, -40) | oval(0, -6, 46, 20), FIRE, core=0.4)
        return
    if f < 4:
        stem = ribbon([(0, DECK - 14), (0, -20)], 52, 26 - 2 * f, 44)
        with c.at(0, DECK - 6):
            c.nested(burst(84, 38, 8, f, -168, -12), FLASH, core=0.7)
        c.hot(stem, FIRE, 4.5)
        with c.at(0, (-18, -30, -34)[f - 1], wide=(1, 1.15, 1.22)[f - 1], tall=0.88):
            fireball(c, 60, f)
        froth(c, 50 + 6 * f, 17, SOOT, f, 7)
    else:
        for i, (x, y, radius) in enumerate([(0, -56, 32), (-44, -38, 28), (46, -40, 29), (2, 4, 19)]):
            puff(
                c, x * (0.6 + f * 0.1), y - (f - 4) * 6, radius * FADE[f - 2], SOOT, i, f * 0.5 - 1.65, x - 90
            )
        for side in (-1, 1):
            puff(c, side * (46 + 5 * f), DECK - 8, 20 * FADE[f - 1], SOOT, 7, f * 0.4 - 1.2, side * 60 - 90)
        strew(c, fountain(f, 6, 5, high=110), CHIP, (SAFFRON, VERMILION), 1.3, True)


def iron_windup(c: Cel, f: int) -> None:
    """A cog ratchets round while scrap packs into a ball."""
    for bit in gather(f, 7, 2, 62):
        c.solid(put(SCREW if bit.number % 2 else NUT, bit.x, bit.y, bit.size * 1.1, bit.spin), STEEL, 2)
    with c.at(0, 0, 0.3 + 0.7 * SWELL[f]):
        teeth = union(put(blob("M40 -12 L62 -7 62 7 40 12"), 0, 0, 1, 45 * i + 16 * f) for i in range(8))
        c.solid(teeth | dot(0, 0, 49), STEEL if f < 5 else SAFFRON, 4, IRON if f < 5 else ORANGE)
        cannonball(c, 37, 30 * f)
    if f == 5:
        c.inked(twinkle(-22, -26, 28), WHITE)


def iron_travel(c: Cel, f: int) -> None:
    streaks(c, f, (-31, -11, 11, 31), 14, WHITE, 11)
    c.inked(ribbon(orbit(26, 0, 58 + f % 2 * 3, 56, -85, 85), 0, 8 - f % 2 * 3, 0), STEEL)
    with c.at(30, 0, wide=1.03 + 0.03 * wave(f / 3)):
        cannonball(c, 42, 60 * f)


def iron_impact(c: Cel, f: int) -> None:
    if f < 2:
        reaches = [(70, 90)[f] * r for r in (1, 0.72, 0.95, 0.7, 1, 0.76, 0.92, 0.7)]
        c.nested(star(0, 0, reaches, (40, 46)[f], 10 * f - 80), (IRON, STEEL, WHITE), core=0.7)
        with c.at((-8, -20)[f], (0, -8)[f], wide=(0.62, 1)[f], tall=(1.2, 1)[f]):
            cannonball(c, (38, 27)[f])
    else:
        if f < 4:
            for i in range(8):
                with c.at(0, 0, (1, 1.2)[f - 2], 45 * i - 70):
                    c.solid(put(blob("M0 -17 L26 0 0 17 8 0"), 44, 0, (1, 0.6)[f - 2]), WHITE, 3, STEEL)
        with c.at(-36 - 8 * f, (-46, -56, -52, -36)[f - 2]):
            cannonball(c, (21, 19, 16, 11)[f - 2], 50 * f)
    for bit in scatter(f, 7, 4, 80, 16, -115, 185) if f else ():
        c.solid(
            put(SCREW if bit.number % 2 else NUT, bit.x, bit.y, bit.size * 1.25, bit.spin), STEEL, 2, IRON
        )


def iron_ground(c: Cel, f: int) -> None:
    """A dead weight staves in the planks."""
    if f == 0:
        ripple(c, 50, 9, WHITE)
        for x in (-22, 0, 22):
            c.inked(ribbon([(x, -84 + abs(x)), (x, 10)], 0, 11), WHITE)
        with c.at(0, 24, wide=0.86, tall=1.15):
            cannonball(c, 36)
        return
    if f < 3:
        with c.at(0, DECK - 4):
            c.nested(burst(140, 84, 5, f, -122, -58), (STEEL, WHITE), core=0.88)
    for i, (x, lean) in enumerate([(-30, -40), (30, 42), (-16, -16), (18, 20)] if f < 5 else []):
        with c.at(
            x, DECK - 4, (0.95 + i // 2 * 0.3) * (1, 1.04, 1, 0.62)[f - 1], lean * (0.85 + f * 0.1) - 90
        ):
            c.solid(PLANK, TIMBER, 4)
            c.fill(ribbon("M14 -3 L44 -3", 0, 2, 0) | dot(34, 5, 2), INK)
    with c.at(0, (44, 30, 36, 46, 54)[f - 1], wide=1.2 if f == 1 else 1, tall=0.8 if f == 1 else 1):
        cannonball(c, (33, 32, 32, 26, 16)[f - 1], 40 * f)
    if f < 5:
        froth(c, 48 + 6 * f, 15 * FADE[f], DUST, f)
    else:
        for side in (-1, 1):
            puff(c, side * 68, DECK - 6, 16, DUST, 2, 0.7, side * 60 - 90)
    strew(c, fountain(f, 6, 8, high=145), blob("M-13 0 L4 -4 13 -1 2 4"), (TIMBER, HONEY), 1.2, True)


LOOKS = {
    "plain": Look(plain_windup, plain_travel, plain_impact, plain_ground),
    "blast": Look(blast_windup, blast_travel, blast_impact, blast_ground),
    "iron": Look(iron_windup, iron_travel, iron_impact, iron_ground),
}
