"""A magic lantern with two reels of film, on a wall bracket."""

from art.flat.cabin.easel import BAKELITE, GLOW, OAK, TEAK, Easel
from art.flat.fittings import POLISHED
from art.flat.shapes import blob, disc, line, oval, polar, rect, union
from art.palette import CREAM, INK, VERMILION


def reel(c: Easel, x: float, y: float, radius: float) -> None:
    c.hung(disc(x, y, radius), CREAM, 3)
    holes = (disc(*polar(x, y, radius * 0.57, angle), radius * 0.23) for angle in range(-90, 270, 72))
    c.fill(union(holes) | disc(x, y, 2.4), BAKELITE)


def paint(c: Easel) -> None:
    for reach in (70, 80, 90):
        c.fill(blob("M52 -40 L96 -54 96 -4 52 -18") & disc(0, -29, reach), GLOW, 0.14)
    for x in (-36, 22):
        c.hung(blob(f"M{x - 8} -8 L{x + 8} -8 {x + 3} 2 {x - 3} 2"), TEAK, 2)
    c.hung(rect(-58, -11, 44, -5, 2), OAK, 2)
    reel(c, -36, -58, 22)
    reel(c, 9, -60, 19)
    c.hung(blob("M18 -36 L36 -36 52 -43 52 -15 36 -22 18 -22"), POLISHED, 3)
    c.fill(rect(33, -36, 35, -22), INK)
    c.inked(oval(53, -29, 4.5, 14), CREAM, 2)
    c.form(rect(-46, -43, 22, -13, 6), VERMILION, 5)
    c.inked(rect(-6, -35, 13, -22, 2), GLOW, 1.6)
    c.fill(rect(0, -35, 1.4, -22) | rect(6, -35, 7.4, -22), INK)
    c.solid(disc(-26, -28, 7), POLISHED, 2, 1.6)
    c.inked(line("M-26 -28 L-38 -21", 2.4) | disc(-39, -21, 3), CREAM, 1.4)
