"""Guns and shot."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, OAK, block, enamel, gleam, glints, knob, rivets, rod, seams
from art.flat.chips.gear import ball, cannon
from art.flat.chips.inks import SAND, TIN, WINE, WOOD
from art.flat.chips.motifs import arrow, flash, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, disc, line, move, oval, rect, rounded, union, wedge
from art.palette import BRASS, CREAM, INK, VERDIGRIS, VERMILION, shade


def carronade(c: Canvas) -> None:
    p = Pen(c, -20, -8, 1, -16)
    knob(p, -33, 0, 8)
    tube = (disc(0, 0, 28) | rect(56, -20, 62, 20)).convex_hull
    p.solid(tube, GILT, 10)
    p.inked(tube.buffer(1) & (rect(0, -40, 7, 40) | rect(33, -40, 39, 40)), CREAM, 2.4)
    block(p, 56, -26, 71, 26, GILT, 6)
    gleam(p, "M13 -17 L27 -15")
    c.solid(rounded(blob("M-50 44 L-50 26 -30 26 -16 4 8 4 30 28 42 28 42 44"), 3), VERMILION)
    knob(c, -4, 17, 6)
    block(c, -58, 42, 56, 53, OAK)
    glints(c, (-44, -48), (-20, -56))


def mortar_bed(c: Canvas) -> None:
    p = Pen(c, -12, 18, 1, 32)
    pot = disc(0, 0, 27) | rect(-27, -38, 27, 0)
    p.solid(pot, VERDIGRIS, 9)
    p.inked(rect(-28, -20, 28, -14), GILT, 2.4)
    block(p, -33, -48, 33, -35, GILT, 5)
    c.solid(rounded(blob("M-56 58 L-52 30 -26 30 -20 18 0 18 8 30 42 30 48 58"), 3), OAK, 6)
    c.inked(rect(-45, 30, -37, 58) | rect(26, 30, 34, 58), GREY, 2)
    knob(c, -10, 31, 8)
    ball(c, 40, -50, 14, GREY)


def swivel_mount(c: Canvas) -> None:
    rod(c, "M-4 14 L-4 44", 11, GILT)
    c.solid(rounded(blob("M-22 36 L14 36 22 60 -30 60"), 3), OAK)
    p = Pen(c, -26, -12, 1, -22)
    rod(p, "M-14 0 Q-30 0 -34 14", 8, OAK)
    cannon(p, 80, 16, VERMILION, GILT)
    c.solid(line("M-4 -20 L-4 14", 13) | rect(-17, 8, 9, 19, 4), GILT, 4, 3)
    knob(c, -4, -20, 8, CREAM)
    sweep = mirrored(arrow("M0 32 Q28 32 42 20", 7.5))
    c.inked(move(sweep, -4, 0), CREAM, 3)


def rifled_barrel(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, -42)
    knob(p, -72, 0, 8)
    block(p, -33, -29, -19, 29, GILT, 5)
    tube = (disc(-46, 0, 22) | rect(30, -14, 36, 14)).convex_hull
    p.solid(tube, GREY, 7)
    twists = union(line(f"M{x} 22 C{x + 14} 16 {x + 2} -16 {x + 18} -22", 7) for x in (-38, -18, 2))
    enamel(p, tube, twists, CREAM)
    p.inked(tube.buffer(1) & rect(-50, -30, -42, 30), GILT, 2.4)
    block(p, 28, -19, 40, 19, GILT, 4)
    p.solid(blob("M52 -11 L64 -11 Q78 -9 86 0 Q78 9 64 11 L52 11"), VERMILION, 4, 3)
    p.fill(rect(56, -11, 61, 11), CREAM)


def flat_pack_turret(c: Canvas) -> None:
    rod(c, "M8 -22 L48 -42", 15, TIN)
    block(Pen(c, 50, -43, 1, -27), -5, -12, 5, 12, GILT)
    dome = wedge(-6, -10, 35, 180, 360) | rect(-41, -11, 29, 14)
    c.solid(dome, VERMILION, 8)
    gleam(c, "M-31 -18 Q-28 -32 -14 -37")
    c.inked(rect(-41, -8, 29, 1), GILT, 2.4)
    p = Pen(c, -6, 0)
    p.solid(mirrored(blob("M42 12 L58 26 50 38 42 30")), WOOD, 3, 3)
    block(p, -42, 12, 42, 58, SAND, 2)
    up = blob("M0 20 L12 35 4.5 35 4.5 48 -4.5 48 -4.5 35 -12 35")
    p.fill(move(up, -16, 0) | move(up, 14, 0), WINE)
    glints(c, (-50, -44), (14, -56))


def gun_ports(c: Canvas) -> None:
    side = rect(-58, -34, 22, 56, 4)
    c.solid(side, WOOD, 6)
    seams(c, side, WOOD, "M-60 -10 L60 -10", "M-60 14 L60 14", "M-60 36 L60 36")
    c.inked(rect(-40, -14, 6, 38, 2), INK, 3)
    c.solid(blob("M-42 -16 L-18 -52 38 -52 8 -16"), VERMILION, 6)
    c.inked(lines(5, "M-28 -17 L-13 -39", "M-6 -17 L11 -39"), GILT, 2)
    p = Pen(c, -18, 12, 1, 4)
    tube = (disc(0, 0, 18) | rect(58, -13, 62, 13)).convex_hull
    p.solid(tube, TIN, 7, 2.8)
    p.inked(tube.buffer(1) & rect(22, -30, 27, 30), GILT, 2.2)
    p.solid(oval(61, 0, 10, 19) | oval(68, 0, 10, 19), TIN, 3, 3)
    p.fill(oval(69, 0, 6, 12), INK)


def shot_garland(c: Canvas) -> None:
    for x, y in ((-36, 22), (0, 22), (36, 22), (-18, -9), (18, -9)):
        ball(c, x, y, 17, GREY)
    ball(c, 0, -40, 17, VERMILION)
    c.solid(blob("M-60 32 L60 32 54 48 44 48 44 56 30 56 30 48 -30 48 -30 56 -44 56 -44 48 -54 48"), GILT)
    rivets(c, (-36, 40), (0, 40), (36, 40), colour=CREAM, radius=2.4)


def split_shell(c: Canvas) -> None:
    nose = blob("M-13 -30 L-13 -56 Q-12 -74 0 -86 Q12 -74 13 -56 L13 -30 5 -22 -3 -30")
    for degrees in (-34, 34, 0):
        p = Pen(c, 0, 28, 1, degrees)
        p.solid(move(nose, 0, -4), CREAM, 5, 3)
        enamel(p, move(nose, 0, -4), rect(-20, -99, 20, -60), VERMILION, 4)
    flash(c, 0, 12, 26)
    c.solid(blob("M-22 54 L-22 16 -11 26 0 16 11 26 22 16 22 54"), GILT, 7)
    c.fill(rect(-22, 38, 22, 43), shade(BRASS))
    block(c, -27, 50, 27, 59, GILT)


PICTURES = (
    carronade,
    mortar_bed,
    swivel_mount,
    rifled_barrel,
    flat_pack_turret,
    gun_ports,
    shot_garland,
    split_shell,
)
