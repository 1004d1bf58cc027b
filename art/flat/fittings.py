"""The interface's brasswork, and what is inside the tide gauge."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.press import press
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    polar,
    put,
    rect,
    rounded,
    sine,
    star,
    union,
    wedge,
)
from art.palette import (
    BRASS,
    COBALT,
    CREAM,
    INK,
    SAFFRON,
    VERDIGRIS,
    VERMILION,
    WHITE,
    Colour,
    lit,
    mix,
    shade,
)

POLISHED = mix(SAFFRON, BRASS, 0.22)
TARNISH = mix(BRASS, INK, 0.5)


def rivet(c: Canvas, x: float, y: float, radius: float) -> None:
    c.inked(disc(x, y, radius), BRASS, 0.36 * radius, TARNISH)
    c.fill(disc(x - 0.15 * radius, y - 0.15 * radius, 0.76 * radius), lit(SAFFRON))
    c.fill(disc(x - 0.3 * radius, y - 0.3 * radius, 0.34 * radius), CREAM)


def corner() -> Canvas:
    """Lit along its diagonal, so that it looks right however it is flipped."""
    c = Canvas(64, 64)
    arms = blob("M0 0 L48 0 48 14 C31 14 31 20 28 28 C20 31 14 31 14 48 L0 48")
    tips = [blob("M44 3 L54 3 61 9 53 18 44 14"), blob("M3 44 L3 54 9 61 18 53 14 44")]
    plate = rounded(union([arms, *tips]) & rect(3, 3, 128, 128, 22), 1.5)
    c.inked(plate, BRASS, 3)
    c.fill(plate & move(plate, -2.4, -2.4), POLISHED)
    c.fill(brush("M5.6 36 L5.6 25 v25 5.6 L36 5.6", 1, 3, 1), CREAM)
    rivet(c, 18.5, 18.5, 4.6)
    for x, y in [(51, 9.5), (9.5, 51)]:
        c.fill(disc(x, y, 2.7), TARNISH)
    return c


def porthole() -> Canvas:
    c = Canvas(320, 320)
    hole = disc(160, 160, 124.8)
    c.fill(hole - move(hole, 5, 9), INK, 0.22)
    c.fill(brush(arc(160, 160, 108, 196, 238), 3, 11, 7) | disc(*polar(160, 160, 108, 247), 4.5), WHITE, 0.75)
    c.fill(brush(arc(160, 160, 113, 18, 62), 1, 6, 1), WHITE, 0.4)

    # The hinge and the dog sit on a diagonal, where the picture has room beyond the ring.
    for shape, colour in [
        (rect(146, -27, 172, 27, 5), BRASS),
        (rect(156, -10, 177, 10, 4), POLISHED),
    ]:
        c.solid(put(shape, 160, 160, 1, 225), colour, 4, 4)
    c.solid(put(hoop(178, 0, 16, 8.5), 160, 160, 1, 45), POLISHED, 3, 4)
    c.solid(put(rect(146, -15, 166, 15, 4), 160, 160, 1, 45), BRASS, 4, 4)

    c.fill(disc(160, 160, 159) - hole, INK)
    flange = hoop(160, 160, 154, 129)
    c.fill(flange, POLISHED)
    c.fill(flange & (wedge(160, 160, 170, 8, 98) | wedge(160, 160, 170, 104, 109)), mix(POLISHED, BRASS, 0.6))
    c.fill(flange & (wedge(160, 160, 170, 196, 254) | wedge(160, 160, 170, 259, 264)), lit(SAFFRON))
    c.fill(flange - disc(157, 156, 154), shade(BRASS))
    c.fill(hoop(160, 160, 135.5, 129), BRASS)
    c.fill(brush(arc(160, 160, 132, -10, 100), 0.5, 4.5, 0.5), lit(SAFFRON))
    c.fill(brush(arc(160, 160, 151.5, 170, 280), 0.5, 3.6, 0.5), CREAM)
    for angle in (88, 122, 332):
        stain = disc(*polar(160, 160, 146, angle), 9) | disc(*polar(160, 160, 150, angle + 4), 6)
        c.fill(stain & flange, VERDIGRIS, 0.7)
    for angle in range(0, 360, 30):
        x, y = polar(160, 160, 144.5, angle)
        nut = star(x, y, [6.6] * 3, 6.6, angle * 1.7)
        c.inked(nut, BRASS, 2.2, mix(TARNISH, INK, 0.5))
        c.fill(nut & move(nut, -1.4, -2), mix(SAFFRON, CREAM, 0.6))
    return c


def gauge(light: Colour, body: Colour, deep: Colour) -> Canvas:
    c = Canvas(160, 64, light, wrap=True)
    for y, phase, tone in [(15, 0, body), (46, 0.4, deep)]:
        c.fill(blob([*sine(0, 160, y, 4, 80, phase), (160, 70), (0, 70)]), tone)
    c.fill(line(sine(0, 160, 14, 4, 80), 3.4), mix(light, CREAM, 0.85))
    for x in (6, 86):
        c.fill(brush(sine(x, x + 44, 33, 3.5, 80, 0.2), 0.5, 4, 0.5), light)
    for x, y, radius in [(62, 40, 5.2), (72, 27, 3.2), (143, 47, 4.2), (148, 33, 2.8), (24, 53, 2.8)]:
        c.fill(disc(x, y, radius) - disc(x + 0.4, y + 0.5, radius - 2), mix(light, CREAM, 0.7))
    return c


def bobber() -> Canvas:
    c = Canvas(64, 96)
    c.inked(line("M32 12 L32 88", 6), POLISHED, 4)
    c.inked(blob("M33 5 L56 12 33 20"), VERMILION, 3.6)
    body = blob("M32 28 C48 28 55 39 55 50 C55 66 42 78 32 85 C22 78 9 66 9 50 C9 39 16 28 32 28")
    c.inked(body, VERMILION, 4.5)
    bands = body & (line("M0 38 Q32 52 64 38", 10) | line("M0 58 Q32 74 64 58", 9))
    dark = body - move(body, -7, -3)
    c.fill(dark, shade(VERMILION))
    c.fill(bands, CREAM)
    c.fill(bands & dark, shade(CREAM))
    c.fill(brush("M20 35 Q24 32 30 32", 2, 4, 2), lit(VERMILION))
    return c


def pointer() -> Canvas:
    c = Canvas(96, 64)
    shank = rect(8, 26, 50, 38, 2)
    head = blob("M90 32 Q66 12 28 6 Q42 18 46 32 Q42 46 28 58 Q66 52 90 32")
    c.inked(shank | head, POLISHED, 4.5)
    c.fill((shank | head) & rect(0, 32, 96, 64), BRASS)
    c.fill(brush("M45 14 Q64 19 80 29", 1, 4.5, 1), CREAM)
    for x in (6, 18):
        c.solid(rect(x, 21, x + 9, 43, 4), VERMILION, 3, 3.5)
    return c


def build(assets: Path) -> None:
    pictures = {
        "corner": corner(),
        "porthole": porthole(),
        "water": gauge(mix(COBALT, (120, 205, 235), 0.55), COBALT, mix(COBALT, INK, 0.25)),
        "high_water": gauge(lit(SAFFRON), SAFFRON, mix(SAFFRON, VERMILION, 0.28)),
        "float": bobber(),
        "pointer": pointer(),
    }
    for name, canvas in pictures.items():
        press(canvas, assets / f"ui/{name}.png")
