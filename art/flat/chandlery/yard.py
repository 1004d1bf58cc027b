"""The shipwright's drawing paper, and icons for the yard's two services."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, OAK, block, enamel, rod, seams
from art.flat.chips.inks import ICE, SAND, SKY
from art.flat.chips.pen import Pen
from art.flat.shapes import (
    Shape,
    blob,
    disc,
    hoop,
    line,
    rect,
    rounded,
    star,
    union,
    wedge,
)
from art.palette import BRASS, COBALT, CREAM, INK, VERDIGRIS, VERMILION, mix

WIDTH, HEIGHT = 1024, 640
PAPER = mix(COBALT, INK, 0.36)
CHALK = mix(PAPER, ICE, 0.72)
SQUARE = 16
BORDER = 16


def frame(inset: float, width: float) -> Shape:
    outer = rect(inset, inset, WIDTH - inset, HEIGHT - inset)
    return outer - outer.buffer(-width)


def grid(c: Canvas, step: int, strength: float) -> None:
    colour = mix(PAPER, SKY, strength)
    for x in range(step, WIDTH, step):
        c.fill(rect(x, BORDER, x + 0.9, HEIGHT - BORDER), colour)
    for y in range(step, HEIGHT, step):
        c.fill(rect(BORDER, y, WIDTH - BORDER, y + 0.9), colour)


def rose(c: Pen) -> None:
    c.fill(hoop(0, 0, 27, 25.8) | hoop(0, 0, 22, 21.3), CHALK)
    for start, reaches in ((-45, [24] * 4), (-90, [44, 36, 36, 36])):
        points = star(0, 0, reaches, 8, start)
        c.fill(points.buffer(1.1, join_style="mitre"), CHALK)
        c.fill(points & union(wedge(0, 0, 50, start + 90 * i, start + 90 * i + 45) for i in range(4)), PAPER)


def scale_bar(c: Pen) -> None:
    c.fill(rect(-1, -1, 129, 7), CHALK)
    for left, right in ((8, 16), (24, 32), (64, 96)):
        c.fill(rect(left, 0, right, 6), PAPER)
    for x in range(0, 129, 32):
        c.fill(rect(x - 1, -7, x + 0.5, 0), CHALK)


def plan() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, PAPER)
    # Faint, so that nobody takes its squares for the hull's cells.
    grid(c, SQUARE, 0.05)
    grid(c, SQUARE * 4, 0.11)
    c.fill(frame(BORDER - 6, 2) | frame(BORDER, 1), CHALK)
    rose(Pen(c, WIDTH - 68, 76))
    scale_bar(Pen(c, 40, HEIGHT - 44))
    return c


def hull() -> Canvas:
    """The deck line round the largest hull's cells, which lie from (80, 50) to (560, 350)."""
    c = Canvas(640, 400)
    deck = blob(
        "M92 38 L400 38 C510 38 590 110 626 200 C590 290 510 362 400 362 L92 362 C66 310 66 90 92 38"
    ) | rect(72, 40, 300, 360, 14)
    c.fill(deck, mix(PAPER, INK, 0.3))
    c.fill(deck.buffer(2) - deck.buffer(-1), CHALK)
    c.fill(deck.buffer(-5) - deck.buffer(-6), mix(PAPER, CHALK, 0.5))
    c.fill(rect(56, 194, 72, 206, 3), CHALK)
    return c


def refit(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, 45)
    jaw = disc(0, -44, 28) - blob("M-12 -80 L12 -80 12 -44 0 -36 -12 -44")
    p.solid(rounded(jaw | line("M0 -30 L0 54", 21) | disc(0, 56, 17), 2) - disc(0, 56, 7), GILT, 6)
    p.fill(line("M0 -10 L0 32", 6), BRASS)
    c.solid(rounded(star(-32, -30, [32] * 5, 15, -98), 1.5), VERMILION, 4, 3)
    c.fill(star(-32, -30, [15] * 5, 7, -98), CREAM)


def berth(c: Canvas) -> None:
    """The bow is planked already, since bare ribs alone read as a rack."""
    c.solid(blob("M-60 50 L56 34 56 58 -60 58"), VERDIGRIS, 4, 3)
    p = Pen(c, 0, 0, 1, -8)
    for x in (-34, 14):
        block(p, x - 8, 24, x + 8, 42, GREY, 1)
    for x in (-52, -30, -8):
        rod(p, f"M{x} -36 C{x - 4} -6 {x} 12 {x + 8} 22", 9, SAND)
    bow = blob("M10 -30 Q40 -32 64 -46 Q58 18 24 26 L-46 26 -50 12 -12 12 -12 -2 10 -2")
    p.solid(bow, VERMILION, 5)
    enamel(p, bow, line("M0 -18 Q40 -19 68 -34", 8), CREAM)
    seams(p, bow, VERMILION, "M-20 -2 Q30 0 64 -14", "M-20 12 Q30 14 60 2")
    rod(p, "M28 -34 L28 -60", 4, OAK)
    p.inked(blob("M26 -62 L2 -54 26 -45"), GILT, 2.8)


ICONS = (refit, berth)
