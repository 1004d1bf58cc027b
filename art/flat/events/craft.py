"""Boats, which float on the origin with the bow to the right, and things that several pictures share."""

from art.flat.cabin.easel import GLOW, OAK, PAPER, PINE, TEAK
from art.flat.chips.inks import ICE, IRON, KELP, NIGHT, ROSE, SAND, SKY
from art.flat.chips.motifs import discs, mirrored
from art.flat.events.faces import Mood, face
from art.flat.events.folk import skipper
from art.flat.events.poster import Poster
from art.flat.ports.props import life_ring
from art.flat.shapes import blob, brush, disc, hoop, line, oval, rect, star, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, shade

HULL = blob("M-84 -40 Q0 -22 92 -52 Q86 -6 58 16 L-66 16 Q-82 -8 -84 -40")
HEART = mirrored(blob("M0 -5 C6 -18 28 -6 0 14"))


def hull(c: Poster, colour: Colour = VERMILION) -> None:
    c.form(HULL, colour, 6)
    c.fill(HULL & line("M-90 -34 Q0 -14 96 -46", 11), CREAM)
    c.within(HULL).pen("M-90 -16 Q0 2 96 -26", width=1.5, colour=shade(colour))
    c.rod("M-86 -41 Q0 -23 94 -53", 6, OAK)


def patch(c: Poster, colour: Colour) -> None:
    c.inked(rect(-10, -9, 10, 9, 1), colour, 1.5)
    c.pen("M-13 -4 L-7 -4", "M-13 4 L-7 4", "M13 -4 L7 -4", "M13 4 L7 4", width=1.2)


def boat(c: Poster, mood: Mood | None = "keen", patched: bool = False) -> None:
    """The player's: 180 units long and tall."""
    c.flat(blob("M14 -184 L-14 -177 14 -169"), VERMILION)
    c.form(blob("M22 -156 Q74 -116 86 -60 Q52 -70 24 -56"), SAND, 6)
    main = blob("M10 -164 Q-36 -142 -58 -96 L10 -92")
    c.form(main, CREAM, 5)
    c.fill(main & rect(-70, -126, 20, -113), COBALT)
    c.rod("M15 -184 L15 -30", 6, OAK)
    c.rod("M-62 -94 L15 -90", 4, OAK)
    if mood:
        skipper(c.on(-38, -33, 0.72), mood)
    hull(c)
    life_ring(c.on(34, -20, 0.48))
    if patched:
        for x, y, tilt, colour in ((-8, -134, 12, ROSE), (48, -92, -14, VERDIGRIS), (42, -120, 20, VIOLET)):
            patch(c.on(x, y, 0.9, tilt), colour)
        patch(c.on(-46, -12, 0.9, 8), PINE)
        patch(c.on(-8, -12, 0.8, -12), SKY)


def steamer(c: Poster, colour: Colour, funnel: Colour = VERMILION) -> None:
    c.fill(discs((-18, -116, 9), (-34, -126, 12), (-56, -130, 9)), CREAM, 0.7)
    c.form(blob("M-18 -60 L-22 -104 2 -104 4 -60"), funnel, 5)
    c.fill(blob("M-21 -94 L-22 -104 2 -104 2.5 -94"), INK)
    c.form(rect(-52, -66, 44, -24, 5), CREAM, 5)
    c.inked(discs((-32, -50, 5), (-6, -50, 5), (22, -50, 5)), SAFFRON, 2)
    c.form(HULL, colour, 7)
    c.fill(HULL & line("M-90 -34 Q0 -14 96 -46", 5), CREAM)


def lighthouse(c: Poster, mood: Mood, look: tuple[float, float] = (0, 0)) -> None:
    """240 units tall. Its face is its lamp, at (0, -180), and its shoulders are at (±34, -120)."""
    c.halo(0, -180, 56, 72, 90)
    tower = blob("M-52 20 L-32 -146 32 -146 52 20")
    c.flat(tower, CREAM)
    for y in (-116, -56):
        c.fill(tower & line(f"M-60 {y} Q0 {y + 14} 60 {y}", 30), VERMILION)
    c.shadow(tower & blob("M18 -150 L30 30 70 30 70 -150"), 0.2)
    c.inked(rect(-7, -90, 7, -68, 6), NIGHT, 1.6)
    c.form(rect(-36, -208, 36, -150, 6), GLOW, 4)
    face(c.on(0, -185, 0.95), mood, GLOW, look)
    c.form(rect(-46, -153, 46, -142, 4), IRON, 3)
    c.form(disc(0, -240, 6), SAFFRON, 2)
    c.form(blob("M-44 -206 Q-28 -234 0 -236 Q28 -234 44 -206"), COBALT, 6)


def suitcase(c: Poster, colour: Colour = TEAK) -> None:
    """Hangs from the origin."""
    c.rod("M-10 12 L-8 0 8 0 10 12", 3.5, IRON)
    c.form(rect(-34, 10, 34, 56, 6), colour, 6)
    c.inked(mirrored(rect(18, 10, 23, 56)), PINE, 1.3)
    c.inked(disc(-4, 28, 7), CREAM, 1.3)
    c.on(6, 42, 1, -12).inked(rect(-8, -5, 8, 5), VERDIGRIS, 1.3)


def notice(c: Poster, half: float, *words: str, colour: Colour = CREAM, ink: Colour = INK) -> None:
    """Centred on the origin, and `half` wide to each side."""
    deep = 11 * len(words) + 6
    c.form(rect(-half, -deep, half, deep, 4), colour, 3)
    for index, text in enumerate(words):
        c.write(text, 0, 22 * index - 11 * (len(words) - 1) - 1, 14, ink)


def paper(c: Poster) -> None:
    c.form(rect(-20, -27, 20, 27, 1), PAPER, 2)
    c.fill(union(rect(-13, y, 13, y + 1.8) for y in (-18, -11, -4, 3)), IRON)
    c.inked(star(7, 16, [7] * 8, 5), VERMILION, 1)


def sandwich(c: Poster) -> None:
    for y, colour in ((0, SAND), (-9, KELP), (-14, VERMILION), (-22, SAND)):
        wide = 34 if colour == SAND else 37
        c.form(rect(-wide, y - 10, wide, y, 4.5), colour, 2.5)
    c.pen("M0 -32 L0 -58")
    c.inked(blob("M1 -58 L20 -52 1 -45"), COBALT, 1.6)


def cup(c: Poster, colour: Colour = CREAM) -> None:
    c.fill(brush("M0 -26 C-10 -36 8 -42 0 -54", 1, 5, 1), CREAM, 0.8)
    c.inked(hoop(14, -13, 7, 4), colour, 1.8)
    c.form(blob("M-14 -22 L14 -22 Q14 0 0 0 Q-14 0 -14 -22"), colour, 3)
    c.fill(rect(-13.5, -18, 13.5, -14), COBALT)


def pearls(c: Poster, *spots: tuple[float, float, float]) -> None:
    for x, y, radius in spots:
        c.solid(disc(x, y, radius), ICE, radius / 3, 1.8)


def tune(c: Poster, colour: Colour = CREAM) -> None:
    c.inked(oval(-6, 10, 7, 5.5) | line("M0 10 L0 -14 Q4 -6 11 -5", 3.2), colour, 1.8)


def heart(c: Poster) -> None:
    c.solid(HEART, VERMILION, 3, 2)


def snore(c: Poster) -> None:
    for x, y, tall in ((0, 0, 10), (15, -17, 14), (35, -38, 18)):
        c.write("Z", x, y, tall, NIGHT)


def shell(c: Poster, colour: Colour) -> None:
    """A whelk's, whose mouth is on the origin and whose spire points up to the right."""
    for x, y, radius in ((40, -62, 8), (31, -51, 15), (18, -38, 23), (2, -24, 30)):
        whorl = disc(x, y, radius)
        c.form(whorl, colour, radius / 4)
        c.within(whorl).on(x, y, radius / 30).pen("M-18 -30 Q-2 6 32 10", width=6, colour=lit(lit(colour)))
