"""What stands in the Far Static. Each thing is grey but for its signal red."""

from art.flat.adrift.easel import Easel, Light
from art.flat.coasts.far_static import ASH, GRAPHITE, PAPER, SIGNAL, lattice
from art.flat.coasts.scenery import wire
from art.flat.shapes import arc, blob, brush, disc, line, oval, rect, union
from art.palette import mix

PEWTER = mix(GRAPHITE, ASH, 0.4)


def frame_aerial(e: Easel) -> None:
    e = e.at(0, 0, 1, -6)
    e.form(
        union(line(f"M0 {-64 - r} L{r} -64 0 {r - 64} {-r} -64 0 {-64 - r}", 2) for r in (20, 28, 36)),
        PAPER,
        0.5,
    )
    e.form(line("M0 8 L0 -102", 5) | line("M-40 -64 L40 -64", 5), PEWTER, 1.5)
    e.form(disc(0, -64, 7), SIGNAL, 2)
    e.form(blob("M-20 8 L-12 -14 12 -14 20 8"), PAPER)


def saucer(e: Easel) -> None:
    e.form(lattice(50, 20, 3, 4), PEWTER, 1)
    e = e.at(-4, -62, 1, -32)
    e.form(blob("M-42 0 Q0 46 42 0"), ASH, 4)
    e.form(oval(0, 0, 43, 13), PAPER, 2)
    e.paint(oval(2, 2, 28, 7), mix(PAPER, ASH, 0.4))
    e.form(line("M-28 2 L0 -34 28 2", 2.2), PEWTER, 0.5)
    e.form(disc(0, -34, 6), SIGNAL, 2)


def insulators(e: Easel) -> None:
    e.form(wire((-28, -92), (32, -62), 16, 2), PEWTER, 0.5)
    for x, sheds in [(-28, 6), (32, 3)]:
        e.form(rect(x - 5, -24 - 11 * sheds, x + 5, 0), PEWTER, 1)
        for y in range(-20, -20 - 11 * sheds, -11):
            e.form(blob(f"M{x - 18} {y} Q{x} {y - 17} {x + 18} {y}"), PAPER, 2.5)
        e.form(disc(x, -27 - 11 * sheds, 6.5), SIGNAL, 2)
        e.form(rect(x - 14, -16, x + 14, 8, 2), PEWTER)


def letter(e: Easel) -> None:
    e.form(rect(-13, -9, 13, 9, 1), PAPER, 1.5)
    e.paint(line("M-12 -8 L0 2 12 -8", 1.3), PEWTER)


def pillar_box(e: Easel) -> None:
    """Nobody has come to empty it."""
    box = e.at(-6, 0, 1, -8)
    box.form(rect(-21, -78, 21, 12), SIGNAL, 6)
    box.form(blob("M-26 -78 Q0 -108 26 -78") | rect(-26, -80, 26, -74, 2), SIGNAL)
    box.paint(rect(-14, -66, 14, -58, 2) | rect(-21, -12, 21, 12), GRAPHITE)
    box.paint(rect(-9, -42, 9, -22, 1), PAPER)
    letter(e.at(-6, -60, 0.85, 16))
    letter(e.at(36, -5, 1, -18))
    letter(e.at(-43, -3, 0.85, 22))


def empty_chair(e: Easel) -> None:
    """The relief operator's, with the headphones hung ready."""
    e = e.at(0, 0, 1, 6)
    back = union(line(f"M{x} -34 L{x} -84", 3.5) for x in (-9, 0, 9))
    e.form(
        back | line("M-22 10 L-20 -94", 5.5) | line("M22 10 L20 -94", 5.5) | line("M-21 -12 L21 -12", 3.5),
        PAPER,
        1.5,
    )
    e.form(rect(-22, -90, 22, -78, 3), PAPER, 2)
    e.form(rect(-28, -38, 28, -29, 3), PAPER, 2)
    e.form(line("M37 -58 C44 -36 26 -30 40 -14 Q46 -6 42 6", 1.6), GRAPHITE, 0.5)
    e.form(line(arc(22, -72, 17, 160, 380), 4), GRAPHITE, 1)
    e.form(oval(7, -64, 7, 10) | oval(37, -64, 7, 10), SIGNAL, 2)


def valve(e: Easel) -> None:
    e = e.at(0, 0, 1, 12)
    glass = blob("M-17 -16 C-17 -38 -28 -44 -28 -66 v0 -94 h28 -66 C28 -44 17 -38 17 -16") | disc(0, -96, 4.5)
    e.form(glass, mix(PAPER, ASH, 0.2), 4)
    e.paint(line("M-9 -18 L-13 -70 13 -70 9 -18", 2), PEWTER)
    e.shine(oval(0, -52, 17, 22), SIGNAL, 0.16)
    e.paint(line("M-3 -20 L-3 -34 6 -40 -6 -46 6 -52 -6 -58 3 -64", 3), SIGNAL)
    e.paint(brush(arc(0, -66, 21, 185, 255), 0.5, 4.5, 0.5), PAPER)
    e.form(rect(-20, -20, 20, 8, 3), GRAPHITE)


STAGES = {
    "aerial_farm": (Light((214, 216, 222), 0.12, (244, 244, 246)), (frame_aerial, saucer, insulators)),
    "last_post": (Light((196, 198, 206), 0.12, (234, 234, 238)), (pillar_box, empty_chair, valve)),
}
