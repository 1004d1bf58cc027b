"""The tin toys who live along the lanes. Each stands on the origin, and one seen from the side faces left."""

from dataclasses import dataclass

from art.flat.chips.inks import ICE, IRON, ORANGE, ROSE, SAND, TIN
from art.flat.chips.motifs import discs, mirrored
from art.flat.events.faces import Mood, eye, eyes, face, mouth, souwester
from art.flat.events.poster import Poster
from art.flat.fittings import rivet
from art.flat.paths import Point
from art.flat.ports.props import winder
from art.flat.shapes import Shape, blob, brush, disc, oval, rect, rounded, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, Colour, mix, shade


@dataclass(frozen=True)
class Beast:
    fur: Colour
    ear: Shape | None = None
    nose: Colour = INK
    # The size of its muzzle.
    jowls: float = 1


POINTED = rounded(blob("M10 -26 L38 -52 36 -8"), 2)
SEAL = Beast(mix(TIN, COBALT, 0.25))
MOUSE = Beast(mix(BRASS, CREAM, 0.5), disc(33, -29, 20), VERMILION, 0.75)
CAT = Beast(mix(IRON, TIN, 0.3), POINTED, VERMILION, 0.8)
FOX = Beast(mix(ORANGE, VERMILION, 0.4), POINTED)
BEAR = Beast(BRASS, disc(28, -27, 12))
HARE = Beast(SAND, brush("M14 -26 Q18 -52 28 -72", 12, 22, 8), VERMILION, 0.8)
SEA_COW = Beast(mix(mix(VIOLET, CREAM, 0.5), TIN, 0.4), None, shade(VIOLET), 1.5)
TRUNK = blob("M-22 -92 C-42 -76 -46 -40 -40 -12 Q0 -2 40 -12 C46 -40 42 -76 22 -92")
PLUMAGE = mix(TIN, COBALT, 0.3)


def head(c: Poster, beast: Beast, mood: Mood, look: Point = (0, 0)) -> Poster:
    """About the origin. Gives the place for a hat."""
    if beast.ear:
        c.form(mirrored(beast.ear), beast.fur, 3)
        c.fill(mirrored(beast.ear.buffer(-5)), ROSE)
    c.form(blob("M-40 6 C-40 -46 40 -46 40 6 C40 42 -40 42 -40 6"), beast.fur, 6)
    front = c.on(3 * look[0], 0)
    front.fill(mirrored(oval(27, 10, 6.5, 4.5)), mix(beast.fur, VERMILION, 0.4))
    eyes(front.on(0, -6, 0.9), mood, beast.fur, look, 17)
    snout = front.on(0, 12, beast.jowls)
    if mood in ("glad", "singing"):
        mouth(snout.on(0, 10), mood)
    snout.inked(mirrored(oval(8, 2, 10, 7.5)), mix(beast.fur, CREAM, 0.72), 1.5)
    snout.inked(blob("M-5 -6 Q0 -8 5 -6 Q4 0 0 1 Q-4 0 -5 -6"), beast.nose, 1.2)
    snout.pen("M0 0 L0 6", "M14 2 L30 0", "M14 5 L28 9", "M-14 2 L-30 0", "M-14 5 L-28 9", width=1.2)
    return c.on(0, -26)


def body(c: Poster, coat: Colour, stripe: Colour | None = None, key: bool = True) -> None:
    """Buttoned, or else striped. The head goes at (0, -116)."""
    if key:
        winder(c.on(36, -52, 0.6, -12))
    c.form(mirrored(oval(19, -6, 17, 8)), IRON, 3)
    c.form(TRUNK, coat, 9)
    if stripe:
        c.fill(TRUNK & union(rect(-50, y, 50, y + 7) for y in range(-78, -14, 15)), stripe)
        return
    c.pen("M0 -86 L0 -8", width=1.6)
    for y in (-64, -46, -28):
        rivet(c, -7, y, 3.4)


def arm(c: Poster, side: int, hand: Point, sleeve: Colour, fur: Colour) -> None:
    x, y = hand
    c.rod(f"M{side * 29} -74 Q{(side * 29 + x) / 2 + side * 12} {(y - 74) / 2 + 12} {x} {y}", 15, sleeve)
    c.form(disc(x, y, 9), fur, 3)


def figure(
    c: Poster,
    beast: Beast,
    coat: Colour,
    mood: Mood,
    hands: tuple[Point, Point] = ((-44, -36), (44, -36)),
    look: Point = (0, 0),
    stripe: Colour | None = None,
) -> Poster:
    """150 units tall. Gives the place for a hat."""
    body(c, coat, stripe)
    hat = head(c.on(0, -116), beast, mood, look)
    for side, hand in zip((-1, 1), hands, strict=True):
        arm(c, side, hand, coat, beast.fur)
    return hat


def skipper(c: Poster, mood: Mood = "keen", look: Point = (1, 0)) -> None:
    """The player, who may be any navi, and so is a plain tin face in oilskins."""
    c.form(blob("M-32 20 Q-32 -26 0 -26 Q32 -26 32 20"), SAFFRON, 6)
    c.form(rect(-28, -20, 30, -8, 5), COBALT, 3)
    c.form(oval(2, -38, 29, 24), ICE, 4)
    face(c.on(5, -40, 0.78), mood, ICE, look)
    souwester(c.on(0, -56))


def gull(c: Poster, mood: Mood) -> Poster:
    """130 units tall. Gives the place for a hat."""
    for x in (-10, 14):
        c.rod(f"M{x} -26 L{x} -3 {x - 15} -2", 4.5, ORANGE)
    c.form(blob("M-34 -104 L-68 -100 Q-76 -96 -72 -86 L-64 -90 -32 -86"), SAFFRON, 3)
    c.pen("M-64 -93 L-38 -94", width=1.4)
    c.form(blob("M-40 -100 C-40 -136 12 -136 12 -100 Q14 -76 66 -54 C50 -10 -56 0 -40 -100"), CREAM, 8)
    wing = blob("M-10 -66 C0 -86 50 -72 82 -44 C40 -30 -16 -34 -10 -66")
    c.form(wing, PLUMAGE, 5)
    c.fill(wing & blob("M60 -70 L50 -30 90 -30 90 -70"), INK)
    rivet(c, 4, -60, 4)
    eye(c.on(-20, -104, 0.9), mood, CREAM)
    return c.on(-12, -120, 0.8, 8)


def flying_gull(c: Poster) -> None:
    """About the origin, with a napkin on."""
    for tip in ("M-6 -4 Q-20 -34 -2 -62 Q6 -30 16 -6", "M0 -2 Q10 -44 58 -52 Q34 -26 24 0"):
        c.form(blob(tip), PLUMAGE, 4)
    c.flat(blob("M-40 -7 L-60 1 -39 3"), SAFFRON)
    c.form(disc(-30, -3, 13) | blob("M-30 -10 Q10 -12 54 -4 L48 6 Q0 30 -32 8"), CREAM, 5)
    c.flat(blob("M-34 10 L-14 2 -14 30"), VERMILION)
    eye(c.on(-32, -5, 0.5), "cross", CREAM)


def crab(c: Poster, mood: Mood, colour: Colour = VERMILION, look: Point = (0, 0)) -> None:
    """70 units tall, with claws at (±50, -52)."""
    for side in (-1, 1):
        p = c.on(0, 0, side)
        for reach in (46, 36, 26):
            p.rod(f"M16 -22 Q{reach} -26 {reach} -1", 5, shade(colour))
        p.rod("M24 -28 Q44 -28 48 -42", 6, colour)
        p.form(oval(50, -52, 13, 15) - blob("M49 -50 L44 -72 60 -72"), colour, 4)
        p.rod("M11 -36 L13 -52", 5, colour)
    c.form(oval(0, -26, 32, 19), colour, 6)
    eyes(c.on(0, -56), mood, colour, look, 13)
    mouth(c.on(0, -26), mood)


def mine(c: Poster, colour: Colour = IRON) -> None:
    """Of radius 60, about the origin."""
    for angle in (-112, -72, -34, 34, 72, 112):
        p = c.on(0, 0, 1, angle)
        p.form(rect(-5.5, -82, 5.5, -56, 5), VERMILION, 3)
        p.form(rect(-9, -66, 9, -54, 2), SAFFRON, 2)
    c.form(disc(0, 0, 60), colour, 12)
    c.within(disc(0, 0, 60)).pen("M-62 22 Q0 52 62 22", width=1.8)
    c.fill(discs((-44, 24, 2), (-24, 29, 2), (0, 31, 2), (24, 29, 2), (44, 24, 2)), SAND)
