"""The badges of Flotsam and of Tack and Gybe, in the manner of `emblems`."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.gear import rope
from art.flat.chips.inks import KELP, NIGHT, ROSE, SAND, TAR, WOOD
from art.flat.chips.motifs import discs, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.emblems import enamel
from art.flat.press import press
from art.flat.shapes import blob, brush, disc, line, move, oval, put, rect, rounded, scale, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, mix, shade

DRIFT = mix(SAND, TAR, 0.2)


def flotsam(c: Canvas) -> None:
    """A heart knocked together from odd planks, with a bottle lashed to it."""
    heart = mirrored(blob("M128 54 C150 4 246 8 246 92 C246 156 176 206 128 246"), 128)
    c.fill(heart.buffer(8), INK)
    for index, colour in enumerate((DRIFT, VERMILION, VERMILION, WOOD, VERMILION)):
        board = put(rect(-170, -23, 170, 23), 128, 28 + 50 * index, 1, -12) & heart
        c.solid(board, colour, 7, 1)
        grain = put(lines(3, "M-96 -6 L-60 -6", "M-76 6 L-30 6", "M44 2 L92 2"), 128, 28 + 50 * index, 1, -12)
        c.fill(grain & board.buffer(-7), shade(colour))
    c.fill(discs((30, 98, 4.5), (226, 62, 4.5), (54, 146, 4.5), (220, 110, 4.5), (128, 222, 4.5)), INK)
    p = Pen(c, 130, 122, 1, 24)
    p.solid(rect(-12, -112, 12, -84, 4), BRASS, 4, 6)
    glass = mirrored(blob("M0 -84 L14 -84 14 -52 C16 -36 36 -36 36 -12 L36 58 Q36 70 24 70 L0 70"))
    p.solid(glass | rect(-19, -90, 19, -76, 5), VERDIGRIS, 9, 7)
    p.inked(rect(-14, -22, 14, 56, 5), CREAM, 4)
    p.fill(brush("M-25 -16 L-25 14", 3, 7, 3), CREAM)
    for y in (22, 38):
        rope(p, f"M-46 {y} Q0 {y + 10} 46 {y}", 12, SAND)
    c.solid(brush("M44 28 Q26 44 34 70", 12, 18, 3) | brush("M48 26 Q58 42 52 60", 12, 15, 3), KELP, 4, 4)


def tack(c: Canvas) -> None:
    """A lozenge, with half of each face between a port flag and a starboard one."""
    enamel(c, rounded(blob("M128 6 L250 130 128 250 6 130"), 14), COBALT, CREAM, 11)
    for way, colour in ((1, VERMILION), (-1, VERDIGRIS)):
        staff = line("M206 222 L66 18", 9)
        cloth = blob("M68 26 L106 81 50 119 12 64")
        c.inked(scale(cloth, way, 1, (128, 0)), SAFFRON, 7)
        c.fill(scale(blob("M68 26 L50 119 12 64"), way, 1, (128, 0)), colour)
        c.inked(scale(staff | disc(66, 18, 10), way, 1, (128, 0)), BRASS, 5)
    head = disc(128, 142, 62)
    c.solid(head, SAND, 7, 7)
    c.fill(head & blob("M128 70 L200 70 200 130 182 130 Q176 98 128 98"), NIGHT)
    c.fill(head & blob("M128 70 L60 70 60 128 80 112 84 98 100 106 108 94 128 102"), VERMILION)
    c.fill(discs((86, 162, 9), (170, 162, 8)), ROSE)
    for x in (103, 153):
        c.inked(oval(x, 134, 14, 17 if x < 128 else 14), CREAM, 4)
        c.fill(disc(x + 1, 136, 9), INK)
    c.fill(disc(101, 131, 3.4), CREAM)
    c.inked(wedge(153, 134, 14, 180, 360), shade(SAND), 4)
    grin = wedge(128, 166, 27, 90, 180)
    c.fill(grin.buffer(2) | line("M128 176 L154 176", 6), INK)
    c.fill(grin & move(grin, 6, 14), VERMILION)
    c.fill(rect(126, 80, 130, 204), INK)


def build(navis: Path) -> None:
    for paint in (flotsam, tack):
        canvas = Canvas(256, 256)
        paint(canvas)
        press(canvas, navis / f"{paint.__name__}.logo.png")
