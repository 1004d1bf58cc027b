"""The wreckers' lures, and what they have caught."""

from art.flat.adrift.easel import HEMP, SLATE, TARRED, TIMBER, WEED, Easel, Light
from art.flat.coasts.wreckers_coast import BASALT, BLEACHED, LURE, RUST, WET
from art.flat.shapes import blob, brush, disc, hoop, line, oval, rect, union
from art.palette import CREAM, INK, mix

ROCK = mix(BASALT, WET, 0.45)


def lantern(e: Easel, x: float, y: float) -> None:
    e.halo(x, y, 28)
    e.form(blob([(x, y - 21), (x + 12, y - 11), (x + 9, y + 14), (x - 9, y + 14), (x - 12, y - 11)]), ROCK, 1)
    e.shine(blob([(x - 9, y - 10), (x + 9, y - 10), (x + 7, y + 11), (x - 7, y + 11)]), LURE)
    e.shine(oval(x, y + 2, 3.5, 6.5), CREAM, 0.9)


def frames(e: Easel) -> None:
    e.form(line("M-46 -20 L40 -40", 7), RUST, 2)
    for x, height in [(-36, 48), (-12, 84), (13, 66), (38, 98)]:
        e.form(brush(f"M{x + 6} 8 Q{x - 22} {-height / 2} {x + 4} {-height}", 12, 10, 5), BLEACHED)
        e.paint(disc(x - 8, -22 - (x + 36) / 4.3, 1.5), INK)
    e.form(brush("M24 -72 Q36 -66 32 -50 Q30 -42 35 -36", 4, 7, 1), WEED, 1.5)


def lost_anchor(e: Easel) -> None:
    anchor = e.at(2, -20, 1, 18)
    flukes = blob("M-42 -14 L-38 -38 -22 -22") | blob("M42 -14 L38 -38 22 -22")
    anchor.form(line("M0 4 L0 -68", 8) | line("M-34 -24 Q0 30 34 -24", 8) | flukes | hoop(0, -75, 9, 4), RUST)
    anchor.form(rect(-24, -62, 24, -54, 3), TIMBER, 2)
    anchor.form(brush("M14 -60 Q22 -50 18 -36", 4, 6, 1), WEED, 1.5)
    e.form(blob("M-50 8 L-38 -14 -20 -10 -8 -20 14 -10 30 -16 50 8"), ROCK, 5)


def fangs(e: Easel) -> None:
    """Rocks, and a boat's name board that is all they have left."""
    e.form(blob("M-26 8 L-14 -50 0 -98 12 -60 20 -54 32 8"), ROCK, 8)
    e.paint(blob("M-2 -82 L-4 -30 -12 -14"), WET)
    board = e.at(2, -52, 1, -16)
    board.form(blob("M-34 -8 L30 -8 24 -2 34 2 28 8 -30 8 -26 1"), RUST, 2)
    board.paint(line("M-20 0 L-8 0", 3) | line("M-2 0 L16 0", 3), CREAM)
    e.form(blob("M-56 8 L-42 -44 -30 -22 -18 8") | blob("M22 8 L42 -34 56 8"), ROCK, 5)
    e.paint(union(disc(x, y, 2) for x, y in [(-42, -10), (-36, -6), (4, -9), (11, -13), (42, -8)]), BLEACHED)


def lure(e: Easel) -> None:
    e.form(line("M-20 -10 L-30 -44 -16 -68 -22 -96 22 -100 22 -88", 4.5), TIMBER, 1.5)
    lantern(e, 22, -68)
    e.form(blob("M-52 8 L-40 -18 -20 -26 0 -14 14 -18 30 8"), ROCK, 5)


def decoy(e: Easel) -> None:
    """A cask, rigged to pass for a ship safe at anchor."""
    e.form(line("M0 -20 L6 -96", 3.5) | line("M-30 -84 L36 -92", 3), TIMBER, 1)
    rag = blob("M10 -87 L35 -90 40 -50 32 -56 26 -44 19 -54 9 -48")
    e.form(rag, BLEACHED)
    lantern(e, -26, -62)
    cask = blob("M-34 -20 Q0 -36 34 -20 L34 8 -34 8")
    e.form(cask, TIMBER, 4)
    e.paint(cask & union(line(f"M-36 {y} Q0 {y - 9} 36 {y}", 1.2) for y in (-13, -5)), TARRED)
    e.paint(cask & union(rect(x - 2, -40, x + 2, 8) for x in (-22, 22)), SLATE)


def fingerpost(e: Easel) -> None:
    """It shows the way to harbour, three times over."""
    e.form(line("M2 8 L-3 -44 3 -76", 8), TIMBER)
    for y, lean, paint in [(-62, -12, BLEACHED), (-42, 188, RUST), (-24, 20, HEMP)]:
        arm = e.at(0, y, 1, lean)
        arm.form(blob("M-12 -7 L36 -7 48 0 36 7 -12 7"), paint, 2)
        arm.paint(line("M8 0 L32 0", 2.4) | disc(0, 0, 1.6), TARRED)
    lantern(e.at(3, -84, 0.8), 0, 0)


STAGES = {
    "wreck_strand": (Light((104, 132, 118), 0.2, (184, 216, 192)), (frames, lost_anchor, fangs)),
    "lantern_head": (Light((52, 98, 78), 0.3, (132, 180, 148)), (lure, decoy, fingerpost)),
}
