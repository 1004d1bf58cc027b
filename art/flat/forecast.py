"""The portrait of the voice on the wireless."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, gleam, knob
from art.flat.chips.inks import ROSE, SAND, TAR, WINE
from art.flat.chips.motifs import mirrored
from art.flat.chips.pen import Pen
from art.flat.press import press
from art.flat.shapes import arc, blob, brush, disc, line, oval, polar, rect, rounded, union
from art.palette import BRASS, CREAM, INK, VERDIGRIS, VERMILION, WHITE, mix, shade

PIXELS = 256
WALNUT = mix(BRASS, VERMILION, 0.3)


def dial(c: Pen) -> None:
    """The eyes are in the dial, and its needle is the nose."""
    glass = rounded(blob("M-52 8 C-56 -66 56 -66 52 8"), 8)
    c.solid(glass.buffer(5), GILT, 3, 3)
    c.inked(glass, CREAM, 2)
    ticks = union(line([polar(0, 4, r, a) for r in (47, 60)], 2) for a in range(-150, -29, 12))
    c.fill(glass & ticks, BRASS)
    for x in (-22, 22):
        c.fill(oval(x * 1.6, 0, 9, 5), ROSE)
        c.fill(oval(x, -12, 8, 10.5), INK)
        c.fill(disc(x - 2.5, -16, 3.4) | disc(x + 3, -7, 1.5), WHITE)
    c.fill(mirrored(brush("M13 -28 Q22 -35 31 -26", 2, 4, 1.5)), TAR)
    c.fill(brush("M0 6 L3 -24", 5, 1.5), VERMILION)
    knob(c, 0, 8, 6, VERMILION)


def speaker(c: Pen) -> None:
    """A smile, backed with cloth, since bars would be taken for teeth."""
    smile = rounded(blob("M-38 26 Q0 40 38 26 C30 72 -30 72 -38 26"), 3)
    c.solid(smile.buffer(4), GILT, 3, 3)
    c.inked(smile, WINE, 2)
    c.fill(smile & oval(0, 62, 20, 13), mix(ROSE, VERMILION, 0.5))
    holes = (disc(x + y % 12 * 0.6, y, 1.3) for x in range(-42, 42, 7) for y in range(30, 64, 6))
    c.fill(smile.buffer(-1.5) & union(holes), SAND, 0.45)


def forecast() -> Canvas:
    """It keeps within the circle that a porthole shows."""
    canvas = Canvas(PIXELS, PIXELS, VERDIGRIS)
    canvas.fill(disc(128, 128, 112), mix(VERDIGRIS, CREAM, 0.16))
    c = Pen(canvas, 128, 130, 1, -4)
    c.fill(union(line(arc(0, -14, r, a - 16, a + 16), 5) for r in (96, 110) for a in (-22, 202)), CREAM)
    c.inked(line("M14 -78 L28 -100", 3.5), GILT, 2.6)
    knob(c, 30, -103, 7, VERMILION)
    cabinet = blob("M-76 74 L-76 -6 C-76 -110 76 -110 76 -6 L76 74")
    c.solid(cabinet, WALNUT, 9, 4.5)
    front = cabinet.buffer(-11)
    c.fill(front - front.buffer(-2), shade(WALNUT))
    gleam(c, "M-66 -36 Q-58 -64 -34 -74", 5)
    dial(Pen(c, 0, -8))
    speaker(Pen(c, 0, -4))
    for x in (-56, 56):
        knob(c, x, 52, 9, CREAM)
        c.fill(line([(x, 52), polar(x, 52, 7, -90 + x * 0.6)], 2.6), INK)
    c.solid(rect(-82, 70, 82, 84, 5), TAR, 4, 4)
    return canvas


def build(assets: Path) -> None:
    press(forecast(), assets / "ui/forecast.png")
