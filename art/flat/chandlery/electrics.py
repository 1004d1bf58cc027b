"""The wireless operator's stores."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, OAK, block, bolt, enamel, gleam, knob, rod
from art.flat.chips.inks import COPPER, ICE, TIN
from art.flat.chips.motifs import flash, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import line, oval, rect, star
from art.palette import SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit


def copper_wire(c: Canvas) -> None:
    p = Pen(c, -14, 6, 1, -14)
    rod(p, "M20 24 C62 44 70 8 52 2 C38 0 44 -22 64 -26", 6, COPPER)
    for y in range(27, -32, -11):
        p.solid(line(f"M-24 {y} Q0 {y + 6} 24 {y - 2}", 10), COPPER, 3.5, 2)
    block(p, -38, -48, 38, -32, VERDIGRIS, 6)
    block(p, -38, 34, 38, 50, VERDIGRIS, 6)
    flash(c, 45, -42, 16)


def leyden_jar(c: Canvas) -> None:
    rod(c, "M0 -48 L0 -20", 7, GILT)
    knob(c, 0, -52, 11)
    jar = rect(-34, -18, 34, 60, 12)
    c.solid(jar, ICE, 6)
    c.inked(jar & rect(-40, 6, 40, 70), VIOLET, 2)
    enamel(c, jar, rect(-40, 6, 40, 70), VIOLET, 7)
    block(c, -28, -29, 28, -16, OAK)
    bolt(c, 0, 28, 1.1)
    c.inked(mirrored(line("M20 -52 L32 -60 35 -46 49 -54", 5)), lit(SAFFRON), 2.6)


def masthead_coil(c: Canvas) -> None:
    rod(c, "M0 60 L0 -30", 13, OAK)
    block(c, -34, 38, 34, 48, OAK)
    for index in range(5):
        y, half = 27 - 11 * index, 20 - 2 * index
        c.solid(line(f"M{-half} {y + 2} L{half} {y - 2}", 9), COPPER, 3, 2.4)
    c.solid(oval(0, -40, 30, 18), TIN, 7)
    gleam(c, "M-20 -43 Q-14 -52 0 -52")
    bolt(c, -45, -10, 1.05, 8)
    bolt(c, 45, -10, 1.05, -48)


def spark_gap(c: Canvas) -> None:
    c.solid(star(0, -20, [42, 33] * 5, 25), VIOLET, 4, 3)
    for side in (-1, 1):
        rod(c, f"M{34 * side} 38 L{46 * side} -10", 10, GILT)
        block(c, 36 * side - 13, 22, 36 * side + 13, 42, VERMILION, 6)
        knob(c, 46 * side, -16, 15)
    block(c, -56, 38, 56, 56, OAK, 4)
    bolt(c, 0, -20, 1.3, 62)


PICTURES = (copper_wire, leyden_jar, masthead_coil, spark_gap)
