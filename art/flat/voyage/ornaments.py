"""What the chart's maker drew in its margins, each about the origin and in faded inks."""

from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    sine,
    star,
    union,
)
from art.flat.voyage.sheet import Sheet
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, mix

PAPER = mix(mix(CREAM, SAFFRON, 0.07), BRASS, 0.03)
SEPIA = mix(mix(BRASS, INK, 0.55), PAPER, 0.12)
PEN = 1.3


def faded(colour: Colour, amount: float = 0.3) -> Colour:
    return mix(colour, PAPER, amount)


def rose(c: Sheet) -> None:
    c.inked(disc(0, 0, 60), faded(SAFFRON, 0.7), PEN, SEPIA)
    c.fill(union(line([polar(0, 0, 53, a), polar(0, 0, 60, a)], 1) for a in range(0, 360, 10)), SEPIA)
    c.inked(disc(0, 0, 52), PAPER, 1, SEPIA)
    c.fill(hoop(0, 0, 36, 35), SEPIA)
    for start, step, size, colour in (
        (22.5, 45, 0.6, SAFFRON),
        (45, 90, 0.76, VERDIGRIS),
        (0, 90, 1, COBALT),
    ):
        for index in range(360 // step):
            angle = start + step * index
            c.inked(put(blob("M0 0 L13 -12 76 0 13 12"), 0, 0, size, angle), PAPER, PEN, SEPIA)
            c.fill(
                put(blob("M0 0 L76 0 13 12"), 0, 0, size, angle), faded(VERMILION if angle == 270 else colour)
            )
    c.inked(disc(0, 0, 6), faded(SAFFRON), PEN, SEPIA)


def ripples(c: Sheet, left: float, right: float) -> None:
    c.fill(brush(sine(left, right, 0, 2.2, 17), 0.6, 2.4, 2.4, 0.6), faded(COBALT))
    c.fill(brush(sine(left + 12, right - 12, 8, 1.8, 17), 0.4, 1.6, 0.4), faded(COBALT, 0.55))


def serpent(c: Sheet) -> None:
    """Its coils are a sine wave, as befits a beast of the Static."""
    green, fin, above = faded(VERDIGRIS), faded(VERMILION), rect(-200, -200, 300, 0)
    c.inked(
        put(blob("M0 0 Q-18 -8 -18 -30 Q-4 -24 0 -16 Q6 -26 20 -28 Q18 -8 0 0"), 196, -30, 1, 24),
        fin,
        PEN,
        SEPIA,
    )
    c.inked(brush("M172 6 Q190 -6 197 -34", 18, 6) & above, green, PEN, SEPIA)
    for x, radius in ((52, 32), (126, 24)):
        c.inked(star(x, 0, [radius + 21] * 16, radius + 7, 0) & above - disc(x, 0, radius), fin, PEN, SEPIA)
        coil = hoop(x, 0, radius + 10, radius - 10) & above
        c.inked(coil, green, PEN, SEPIA)
        c.fill(coil & disc(x, 0, radius - 4), faded(SAFFRON, 0.45))
        scales = [
            put(line(arc(0, 0, 3.4, 0, 180), 1), *polar(x, 0, radius + 3, a), 1, a)
            for a in range(192, 350, 17)
        ]
        c.fill(union(scales), SEPIA, 0.7)
    c.inked(put(star(0, 0, [30] * 11, 17), -14, -76) & rect(-30, -120, 40, -52), fin, PEN, SEPIA)
    neck = brush("M-16 8 C-34 -24 4 -48 -18 -76", 24, 19, 20) & above
    head = blob(
        "M-10 -86 C-26 -100 -40 -88 -62 -88 Q-72 -84 -66 -76 L-36 -72 -58 -62 Q-56 -54 -44 -56 L-14 -62"
    )
    c.fill(brush("M-40 -70 Q-60 -72 -68 -66 Q-74 -62 -82 -68", 3, 2.4, 0.6), fin)
    c.inked(union(blob([(x, -77), (x + 3, -69), (x + 6, -76)]) for x in (-62, -53)), CREAM, 0.9, SEPIA)
    beast = (neck | head).buffer(2).buffer(-2)
    c.inked(beast, green, PEN, SEPIA)
    belly = (neck - move(neck, 7, 0)) & rect(-60, -58, 20, 0)
    c.fill(belly, faded(SAFFRON, 0.45))
    c.fill(belly & union(rect(-60, y, 20, y + 1) for y in range(-54, 0, 7)), SEPIA, 0.7)
    c.inked(disc(-31, -83, 4.6), CREAM, 1.1, SEPIA)
    c.fill(disc(-32.5, -83, 2.2) | disc(-61, -83, 1.2), SEPIA)
    for left, right in ((-56, 40), (50, 134), (140, 214)):
        ripples(c, left, right)


def hills(c: Sheet) -> None:
    for x, y, size in ((-15, -2, 0.8), (14, -1, 0.7), (0, 3, 1)):
        peak = put(blob("M-16 0 Q-7 -8 0 -20 Q7 -8 16 0"), x, y, size)
        c.inked(peak, faded(SAFFRON, 0.6), 1, SEPIA)
        c.fill(peak & blob([(x, y - 22), (x + 3, y + 2), (x + 20, y + 2), (x + 20, y - 22)]), faded(BRASS))


def lighthouse(c: Sheet) -> None:
    for side in (-1, 1):
        c.fill(blob([(0, -33), (38 * side, -42), (38 * side, -26)]), SAFFRON, 0.4)
    tower = blob("M-8 0 L-5 -28 5 -28 8 0")
    c.inked(tower, CREAM, 1.1, SEPIA)
    c.fill(tower & (rect(-9, -22, 9, -15) | rect(-9, -8, 9, 0)), faded(VERMILION))
    c.inked(rect(-3.5, -36, 3.5, -29), faded(SAFFRON), 1.1, SEPIA)
    c.inked(blob("M-6 -37 L0 -43 6 -37"), faded(VERMILION), 1.1, SEPIA)


def whale_tail(c: Sheet) -> None:
    flukes = blob(
        "M-9 0 Q-4 -12 -6 -18 Q-26 -18 -30 -38 Q-12 -38 0 -28 Q12 -40 30 -36 Q24 -18 7 -18 Q6 -8 13 0"
    )
    c.inked(flukes, faded(COBALT, 0.45), PEN, SEPIA)
    c.fill(flukes - move(flukes, -3, -4), faded(COBALT, 0.25))
    c.fill(oval(-26, -12, 1.5, 2.4) | oval(26, -10, 1.5, 2.4) | oval(-19, -6, 1.2, 2), faded(COBALT))
    ripples(c, -34, 38)
