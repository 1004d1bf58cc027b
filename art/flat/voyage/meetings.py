"""The chart's mark for a chance meeting."""

from art.flat.canvas import Canvas
from art.flat.chips.pen import Pen
from art.flat.flipbooks.inks import AQUA, TIMBER
from art.flat.shapes import blob, brush, disc, line, oval, rect, rounded
from art.flat.voyage.inks import SAND
from art.flat.voyage.marks import EDGE, water
from art.palette import CREAM, VERDIGRIS, VERMILION, mix


def mark_event(c: Canvas) -> None:
    p = Pen(c, 42, 74, 1, -16)
    p.solid(rect(-8, -64, 8, -46, 3), TIMBER, 3, EDGE)
    glass = rounded(blob("M-9 -50 L9 -50 9 -32 Q25 -26 25 -10 L25 40 -25 40 -25 -10 Q-25 -26 -9 -32"), 4)
    p.solid(glass | rect(-12, -52, 12, -44, 3), mix(AQUA, VERDIGRIS, 0.45), 5, EDGE)
    scroll = Pen(p, 2, 6, 1, 20)
    scroll.solid(blob("M-9 -22 L9 -22 6 0 9 22 -9 22 -6 0"), CREAM, 3, 2.6)
    scroll.inked(oval(0, -22, 8, 3.5), SAND, 2.2)
    scroll.inked(rect(-7, -2, 7, 3), VERMILION, 1.8)
    p.fill(brush("M-15 -19 Q-19 -12 -19 4", 2, 4, 1), CREAM)
    query = line("M78 28 C78 8 114 8 114 30 C114 46 96 44 96 60", 13) | disc(96, 82, 8)
    c.solid(query, VERMILION, 3.5, EDGE)
    water(c, 104)


PAINTERS = (mark_event,)
