"""The signs of the Harbourmaster, the False Light and the Numbers Station."""

import random
from functools import partial
from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.font.outlines import outline
from art.flat.press import press
from art.flat.shapes import Shape, blob, disc, line, move, oval, polar, rect, scale, turn, union, wedge
from art.flat.sprites import UNITS, Painter
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, WHITE, mix, shade

PIXELS = 192
MIDDLE = (64, 64)
PANEL = rect(3, 3, 125, 125, 9)
SICKLY, PALE = (0x5C, 0xE0, 0x86), (0xD8, 0xFF, 0xE0)
# Degrees from the middle of the beam to each ray, and half its width.
RAYS = ((-34, 2), (-24, 2.6), (-13, 1.6), (-3, 3), (8, 1.6), (18, 2.8), (29, 1.8), (39, 2))
# Where a stencil's bridges cross each figure, in the font's units.
UPRIGHT = "M180 -50 L180 750"
BRIDGES = {
    1: ["M-99 138 L450 138"],
    2: ["M175 540 L175 750", "M-99 138 L450 138"],
    3: ["M170 540 L170 750", "M170 -50 L170 160"],
    4: ["M188 100 L188 750"],
    5: ["M175 -50 L175 520"],
    7: ["M100 562 L450 562"],
}


def closed(c: Canvas) -> None:
    """A barred gate, stamped askew by a worn rubber."""
    frame = rect(12, 14, 116, 114, 10) - rect(20, 22, 108, 106, 4)
    posts = union(blob(f"M{x - 4} 99 L{x - 4} 38 {x} 27 {x + 4} 38 {x + 4} 99") for x in (34, 54, 74, 94))
    bars = union(rect(25, y - 4, 103, y + 4) for y in (52, 84))
    stamp = turn(frame | posts | bars, -7, MIDDLE)
    dice = random.Random(4)
    worn = union(
        oval(dice.uniform(8, 120), dice.uniform(8, 120), dice.uniform(1, 3.2), 0.9) for _ in range(90)
    )
    c.fill(turn(rect(14, 16, 114, 112, 8), -7, MIDDLE), VERMILION, 0.2)
    c.inked(stamp, VERMILION, 1.6)
    c.fill(worn & stamp.buffer(-0.8), mix(VERMILION, CREAM, 0.6))


def impounded(c: Canvas) -> None:
    def tilted(shape: Shape) -> Shape:
        return turn(shape, -8, MIDDLE)

    c.solid(tilted(rect(24, 12, 104, 116, 11)), CREAM, 5, 5)
    c.inked(tilted(rect(34, 22, 94, 78, 4)), COBALT, 2.5)
    c.fill(tilted(blob("M34 78 L94 22 94 78")), VERDIGRIS)
    c.inked(tilted(rect(34, 90, 52, 106, 2)), SAFFRON, 2.5)
    for tape in ("M18 44 L110 104", "M18 104 L110 44"):
        c.solid(tilted(line(tape, 15) & rect(19, 0, 109, 128)), VERMILION, 2.5, 3)
    wax = union(disc(*polar(65, 74, 12, degrees), 7) for degrees in range(0, 360, 45)) | disc(65, 74, 13)
    c.solid(wax, shade(VERMILION), 3, 3.5)
    c.fill(disc(65, 70, 5) | blob("M65 68 L70 84 60 84"), CREAM)


def shadow(c: Canvas) -> None:
    cool = mix(INK, COBALT, 0.62)
    for step in range(8):
        c.fill(rect(1, 1, 127, 127, 12).buffer(-1.3 * step), cool, 0.08)
    hatching = union(line(f"M{x} 128 L{x + 128} 0", 1.6) for x in range(-120, 128, 12))
    c.fill(hatching & PANEL.buffer(-7), INK, 0.2)
    c.fill(PANEL.buffer(-3) - PANEL.buffer(-4.6), INK, 0.55)


def glare(c: Canvas) -> None:
    """The rays fan from the right, where the lantern stands."""
    c.fill(PANEL, SICKLY, 0.45)
    rays = union(wedge(190, 64, 260, 180 + at - wide, 180 + at + wide) for at, wide in RAYS)
    c.fill((rays.buffer(1.6) - rays) & PANEL, mix(SICKLY, VERDIGRIS, 0.7), 0.7)
    c.fill(rays & PANEL, PALE, 0.78)
    c.fill(PANEL - PANEL.buffer(-1.8), mix(INK, VERDIGRIS, 0.35), 0.8)


def number(figure: int, c: Canvas) -> None:
    glyph = outline(str(figure)).buffer(10, join_style="mitre")
    left, _, right, _ = glyph.bounds
    cut = glyph - union(line(path, 44) for path in BRIDGES.get(figure, [UPRIGHT]))
    # Slivers beside a bridge would print as specks.
    cut = cut.buffer(-12).buffer(12)
    shape = move(scale(move(cut, -(left + right) / 2, -350), 0.155, -0.142), *MIDDLE)
    # The pale edge is for dark panels.
    c.fill(shape.buffer(3.8) - shape.buffer(1.2), CREAM, 0.9)
    c.fill(shape, mix(INK, COBALT, 0.2), 0.58)
    c.fill(shape.buffer(1.2) - shape.buffer(-0.4), INK, 0.9)


def called(c: Canvas) -> None:
    dice = random.Random(9)
    c.fill(PANEL, mix(VIOLET, (0xB0, 0x70, 0xF0), 0.6), 0.55)
    for colour, opacity in ((WHITE, 0.5), (shade(VIOLET), 0.45)):
        places = (
            (dice.randrange(-2, 32) * 4, dice.randrange(32) * 4, dice.choice((4, 4, 8, 16)))
            for _ in range(110)
        )
        c.fill(union(rect(x, y, x + long, y + 4) for x, y, long in places) & PANEL, colour, opacity)
    c.fill(PANEL - PANEL.buffer(-5), VIOLET, 0.9)
    c.fill(PANEL.buffer(1.6) - PANEL, INK)


def build(assets: Path) -> None:
    painters: dict[str, Painter] = {it.__name__: it for it in (closed, impounded, shadow, glare, called)}
    painters |= {f"number_{figure}": partial(number, figure) for figure in range(1, 10)}
    for name, paint in painters.items():
        canvas = Canvas(PIXELS, PIXELS, zoom=PIXELS / UNITS)
        paint(canvas)
        press(canvas, assets / "effects" / "signs" / f"{name}.png", 64)
