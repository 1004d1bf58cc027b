"""Faces and hats. A face is about 60 units wide, and a hat's brim lies on the origin."""

from typing import Literal

from art.flat.chips.inks import IRON, NIGHT, SAND, WINE
from art.flat.chips.motifs import mirrored
from art.flat.events.poster import Poster
from art.flat.paths import Point
from art.flat.shapes import blob, brush, disc, oval, rect
from art.palette import CREAM, INK, SAFFRON, VERMILION, Colour, lit, mix, shade

Mood = Literal["keen", "sly", "glad", "asleep", "anxious", "cross", "singing"]


def eye(c: Poster, mood: Mood, skin: Colour, look: Point = (-1, 0)) -> None:
    """The one on the right of a face, or the only one of a head that faces left."""
    if mood in ("glad", "singing"):
        c.pen("M-7 3 Q0 -8 7 3", width=3)
        return
    if mood == "asleep":
        c.pen("M-7 0 Q0 8 7 0", width=3)
        return
    white = oval(0, 0, 8, 9.4)
    x, y = 2.4 * look[0], 2.6 * look[1] + (2 if mood == "sly" else 0)
    c.inked(white, CREAM, 1.8)
    c.fill(oval(x, y, 5, 6.2) & white, INK)
    c.fill(disc(x - 1.6, y - 2.2, 1.8), CREAM)
    if mood == "sly":
        c.inked(white & rect(-9, -11, 9, -1.5), shade(skin), 1.8)
    if mood == "anxious":
        c.pen("M-6 -17 Q1 -13 9 -12", width=2.6)
    if mood == "cross":
        c.pen("M-9 -6 L9 -13", width=4.2)


def eyes(c: Poster, mood: Mood, skin: Colour, look: Point = (0, 0), gap: float = 14) -> None:
    for side in (-1, 1):
        eye(c.on(side * gap, 0, side), mood, skin, (side * look[0], look[1]))


def mouth(c: Poster, mood: Mood) -> None:
    if mood == "glad":
        c.inked(blob("M-8 -2 L8 -2 C7 11 -7 11 -8 -2"), WINE, 1.6)
        c.fill(oval(0, 5, 4, 2.4), lit(VERMILION))
    elif mood == "singing":
        c.inked(oval(0, 4, 6.5, 8.5), WINE, 1.6)
        c.fill(oval(0, 9, 4, 3), lit(VERMILION))
    else:
        shapes = {"anxious": "M-6 3 Q0 -3 6 3", "cross": "M-7 2 L7 1", "sly": "M-6 1 Q3 4 8 -2"}
        c.pen(shapes.get(mood, "M-7 -1 Q0 7 7 -1"), width=2.4)


def face(c: Poster, mood: Mood, skin: Colour, look: Point = (0, 0)) -> None:
    c.fill(mirrored(oval(24, 13, 7, 4.5)), mix(skin, lit(VERMILION), 0.7))
    eyes(c, mood, skin, look)
    mouth(c.on(0, 16), mood)


def moustache(c: Poster, colour: Colour = CREAM) -> None:
    c.solid(mirrored(blob("M0 -4 Q10 -10 18 -2 Q25 2 30 -6 Q30 12 12 9 Q3 8 0 3")), colour, 2.5, 1.8)


def spectacles(c: Poster) -> None:
    c.inked(mirrored(disc(14, 0, 13.5) - disc(14, 0, 11.8)), SAFFRON, 1.2)


def bowler(c: Poster, colour: Colour = IRON) -> None:
    c.form(blob("M-24 0 C-28 -42 28 -42 24 0"), colour, 6)
    c.fill(rect(-24, -9, 24, 0), VERMILION)
    c.rod("M-33 -3 Q0 7 33 -3", 6, colour)


def topper(c: Poster, colour: Colour = IRON) -> None:
    c.form(blob("M-20 0 L-25 -44 Q0 -50 25 -44 L20 0"), colour, 6)
    c.fill(rect(-21, -12, 21, 0), VERMILION)
    c.rod("M-33 -3 Q0 7 33 -3", 6, colour)


def peaked_cap(c: Poster, colour: Colour = CREAM) -> None:
    c.form(blob("M-28 -6 C-62 -36 62 -36 28 -6"), colour, 5)
    c.flat(rect(-29, -10, 29, 0), NIGHT)
    c.form(blob("M-31 0 L31 0 Q0 17 -31 0"), IRON, 2)
    c.inked(disc(0, -13, 5.5), SAFFRON, 1.6)


def boater(c: Poster, ribbon: Colour = VERMILION) -> None:
    c.form(oval(0, 0, 44, 7), SAND, 3)
    c.form(blob("M-25 -20 Q0 -26 25 -20 L26 -1 Q0 4 -26 -1"), SAND, 4)
    c.fill(blob("M-26 -10 Q0 -6 26 -10 L26 -1 Q0 4 -26 -1"), ribbon)


def bobble_hat(c: Poster, colour: Colour) -> None:
    c.form(disc(0, -31, 7), CREAM, 3)
    c.form(blob("M-28 0 C-28 -36 28 -36 28 0"), colour, 5)
    c.form(rect(-31, -6, 31, 5, 5), lit(colour), 3)


def bicorne(c: Poster) -> None:
    c.form(brush("M2 -30 Q6 -54 26 -50", 5, 13, 3), CREAM, 3)
    hat = mirrored(blob("M0 -38 C30 -38 30 -10 56 2 Q30 8 0 2"))
    c.flat(hat, SAFFRON)
    c.fill(hat.buffer(-3), NIGHT)
    c.inked(disc(0, -17, 3.5), CREAM, 4, VERMILION)


def souwester(c: Poster, colour: Colour = SAFFRON) -> None:
    c.form(blob("M-24 -4 C-24 -38 24 -38 24 -4"), colour, 6)
    c.form(blob("M-44 12 Q-34 -8 -20 -10 L22 -10 Q36 -8 40 2 Q0 -4 -44 12"), colour, 3)


def bow_tie(c: Poster, colour: Colour = VERMILION) -> None:
    c.form(mirrored(blob("M0 0 L17 -9 Q20 0 17 9")), colour, 2)
    c.inked(disc(0, 0, 3.6), colour, 1.8)
