"""The signs of Purl's catch, and of Azimuth's stars and the lines between them."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.gear import rope
from art.flat.chips.inks import LILAC, MINT, NIGHT, PLUM, SAND, WOOD
from art.flat.chips.motifs import discs
from art.flat.chips.pen import Pen, Surface
from art.flat.press import press
from art.flat.shapes import Shape, blob, disc, line, move, polar, rect, star, union
from art.palette import BRASS, CREAM, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix

SIDE, INKS = 192, 96


def meshes(pitch: float, width: float) -> Shape:
    """Diamond netting that covers any picture of up to 256 units."""
    starts = (128 + pitch * step for step in range(-12, 13))
    return union(line([(x - 200 * way, -72), (x + 200 * way, 328)], width) for x in starts for way in (-1, 1))


def cork(c: Surface, x: float, y: float, size: float, degrees: float, edge: float = 3) -> None:
    """A net's float, with Purl's red band."""
    p = Pen(c, x, y, size, degrees)
    p.solid(rect(-18, -14, 18, 14, 8), WOOD, 4 * size, edge)
    p.fill(rect(-5, -14, 5, 14), VERMILION)
    p.fill(discs((-12, -3, 1.6), (-9, 5, 1.3), (10, -6, 1.4), (12, 2, 1.6)), BRASS)


def catch(c: Canvas) -> None:
    """Whatever is inside is bright, and kicking."""
    rope(c, "M96 52 C62 14 130 -2 98 50", 9, SAND)
    lumps = discs((62, 124, 40), (128, 114, 40), (106, 144, 36)) | blob("M88 50 L104 50 140 90 48 98")
    bag = lumps.buffer(8).buffer(-8)
    c.inked(bag, NIGHT, 7)
    prize = star(96, 122, [66, 54] * 4, 38, -70) & bag.buffer(-3)
    c.fill(prize, VERMILION)
    c.fill(star(96, 122, [50, 40] * 4, 29, -70), SAND)
    c.inked(bag & meshes(54, 6.5) | bag - bag.buffer(-7), mix(VERDIGRIS, MINT, 0.3), 2)
    for x, y, degrees in ((66, 64, 30), (126, 62, -30), (96, 58, 90)):
        cork(c, x, y, 0.95, degrees, 5)
    for path in ("M26 76 L14 64", "M46 52 L38 38", "M166 68 L178 56", "M150 44 L156 32"):
        c.inked(line(path, 5), CREAM, 3.5)


def pinned_star(c: Canvas) -> None:
    """A chart's star: each ray has a light side and a dark one."""
    mid = SIDE / 2
    rays = ((62, 45, BRASS, mix(BRASS, SAFFRON, 0.45)), (88, 0, VIOLET, LILAC))
    for reach, start, dark, light in rays:
        c.inked(star(mid, mid, [reach] * 4, 35, start), dark, 6)
        for bearing in range(start, start + 360, 90):
            c.fill(
                blob([(mid, mid), polar(mid, mid, reach, bearing), polar(mid, mid, 35, bearing - 45)]), light
            )
    c.inked(star(mid, mid, [46] * 4, 21, 0), CREAM, 3)
    pin = disc(mid, mid, 13)
    c.fill(move(pin, 3, 5), PLUM)
    c.solid(pin, BRASS, 4, 3.5)
    c.fill(disc(mid - 4, mid - 4, 4), CREAM)


def star_line(c: Canvas) -> None:
    """Its dots are tall, as it is laid flat and stretched. Its ends meet, so it also tiles."""
    c.fill(rect(-4, 22, SIDE + 4, 26), PLUM)
    for x in range(12, SIDE, 24):
        c.inked(rect(x - 5.5, 14, x + 5.5, 34, 5), VIOLET, 3.2)
        c.fill(rect(x - 3, 18, x + 3, 25, 2.4), lit(LILAC))


def build(assets: Path) -> None:
    for name, paint, height in (
        ("catch", catch, SIDE),
        ("star", pinned_star, SIDE),
        ("star_line", star_line, 48),
    ):
        canvas = Canvas(SIDE, height)
        paint(canvas)
        press(canvas, assets / f"effects/signs/{name}.png", INKS)
