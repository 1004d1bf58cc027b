"""The badges of Purl and Azimuth, whose outlines and grounds are unlike any in `emblems`."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.inks import COPPER, PLUM, ROSE, SAND, SKY, TAR
from art.flat.chips.motifs import lines, mirrored
from art.flat.emblems import enamel
from art.flat.press import press
from art.flat.shapes import blob, brush, disc, line, oval, polar, put, rect, rounded, star, turn, union
from art.flat.signs.nets_and_stars import cork, meshes
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def purl(c: Canvas) -> None:
    """An otter in a square of netting, with a cork at each corner."""
    field = enamel(c, rect(20, 20, 236, 236, 30), COBALT, SAND, 11)
    c.fill(field & meshes(38, 5), lit(COBALT))
    for x, y, degrees in ((36, 36, -45), (220, 36, 45), (36, 220, 45), (220, 220, -45)):
        cork(c, x, y, 1.25, degrees, 6)
    fur = mix(BRASS, TAR, 0.35)
    for x in (54, 202):
        c.inked(disc(x, 112, 14), fur, 6)
    head = mirrored(blob("M128 68 C176 68 200 100 204 142 C206 186 166 204 128 204"), 128).buffer(0.1)
    c.solid(head, fur, 7, 6)
    c.fill(head & oval(128, 156, 68, 66), mix(CREAM, SAND, 0.7))
    c.inked(mirrored(blob("M128 62 Q140 28 176 34 Q168 64 128 62"), 128), SAFFRON, 5)
    scarf = head.buffer(2) - oval(128, 168, 110, 74)
    c.inked(scarf | disc(128, 62, 11), SAFFRON, 5)
    c.fill(scarf & oval(128, 168, 117, 81), VERMILION)
    c.fill(mirrored(oval(94, 128, 11, 13), 128), INK)
    c.fill(disc(91, 123, 4.5) | disc(159, 123, 4.5), CREAM)
    c.inked(oval(128, 180, 15, 13), ROSE, 4)
    c.inked(mirrored(oval(108, 162, 25, 18), 128), CREAM, 4)
    c.fill(rounded(blob("M104 134 Q128 122 152 134 L128 162"), 6), INK)
    c.fill(
        mirrored(brush("M94 160 Q62 152 36 158", 5, 6, 2) | brush("M96 170 Q70 172 48 186", 5, 6, 2), 128),
        INK,
    )


def azimuth(c: Canvas) -> None:
    """An astrolabe, whose four long points make a diamond, with dividers spanning a star."""
    c.solid(rounded(star(128, 128, [123] * 4, 80), 4), COPPER, 6, 7)
    field = enamel(c, disc(128, 128, 92), PLUM, SAFFRON, 20)
    c.fill(union(line([polar(128, 128, r, a) for r in (80, 92)], 4) for a in range(0, 360, 15)), INK)
    c.fill(field & disc(128, 168, 62), VIOLET)
    for x, y, size in ((128, 160, 36), (80, 108, 15), (176, 108, 15)):
        c.fill(star(x, y, [size, size * 0.8] * 2, size * 0.3), CREAM)
    for way in (-1, 1):
        limb = put(blob("M-10 0 L10 0 10 84 0 160 -10 84"), 128, 72, 1, 27 * way)
        c.solid(limb, SAFFRON, 4, 5.5)
        c.fill(limb - disc(128, 72, 98), SKY)
        c.fill(limb & turn(lines(4, "M100 170 L156 170"), 27 * way, (128, 72)), INK)
    c.solid(disc(128, 72, 22), SAFFRON, 5, 5.5)
    c.inked(disc(128, 72, 9), VERDIGRIS, 4)


def build(navis: Path) -> None:
    for paint in (purl, azimuth):
        canvas = Canvas(256, 256)
        paint(canvas)
        press(canvas, navis / f"{paint.__name__}.logo.png")
