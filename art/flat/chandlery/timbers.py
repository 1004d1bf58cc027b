"""Parts of the hull itself."""

from art.flat.canvas import Canvas
from art.flat.chandlery.parts import GILT, GREY, OAK, block, enamel, glints, rivets
from art.flat.chips.gear import plank
from art.flat.chips.inks import AQUA, KELP, SKY, TIN, WOOD
from art.flat.chips.motifs import discs, eye, foam, lines, mirrored
from art.flat.chips.pen import Pen
from art.flat.shapes import blob, brush, line, oval, polar, rect, rounded
from art.palette import BRASS, CREAM, INK, VERDIGRIS, VERMILION, WHITE, lit, shade


def oak_planking(c: Canvas) -> None:
    p = Pen(c, 0, 0, 1, -10)
    for left, top, colour in ((-46, -44, WOOD), (-58, -14, OAK), (-48, 16, WOOD)):
        plank(p, left, top, left + 102, top + 27, colour)
        rivets(p, (left + 10, top + 13), colour=TIN, radius=3)
    leaf = Pen(c, 30, 24, 1, 36)
    lobes = mirrored(discs((9, -16, 8), (12, -2, 9), (9, 12, 8))) | oval(0, -6, 9, 27)
    leaf.solid(lobes | line("M0 20 L0 34", 5), VERDIGRIS, 3, 3)
    leaf.fill(brush("M0 24 L0 -22", 4, 1.5), lit(KELP))


def iron_knees(c: Canvas) -> None:
    block(c, -58, -56, -38, 58, OAK)
    block(c, -58, -58, 58, -38, OAK)
    knee = rounded(blob("M-38 -38 L54 -38 54 -14 C4 -14 -14 4 -14 54 L-38 54"), 4)
    c.solid(knee, TIN, 6)
    rivets(c, (-21, -21), (10, -26), (40, -27), (-26, 10), (-27, 40), radius=5)


def pig_iron(c: Canvas) -> None:
    """A ballast ingot, cast with a snout."""
    c.inked(line("M-46 -4 C-66 -4 -66 -26 -55 -24 C-46 -20 -60 -8 -64 -30", 4), TIN, 2.4)
    block(c, -40, 20, -22, 42, GREY)
    block(c, 14, 20, 32, 42, GREY)
    c.solid(blob("M-36 -24 L-26 -38 22 -38 32 -24"), TIN, 2)
    c.solid(rounded(blob("M-38 -24 L34 -24 48 28 -52 28"), 4), GREY, 7)
    c.solid(blob("M8 -20 L16 -48 32 -22"), lit(GREY), 3, 3)
    block(c, 36, -8, 58, 18, GILT, 7)
    c.fill(oval(43, 5, 2.2, 5) | oval(51, 5, 2.2, 5), INK)
    eye(c, 20, -5, 6)
    c.fill(rect(-32, -6, -2, 12, 3), shade(GREY))


def hatch_cover(c: Canvas) -> None:
    c.solid(blob("M-60 26 L60 26 60 44 -60 44"), VERMILION, 5)
    c.solid(rounded(blob("M-42 -44 L42 -44 60 28 -60 28"), 2), WOOD, 4)
    for top, bottom in ((-34, -22), (-15, -2), (5, 19)):
        upper, lower = (41 + (y + 44) / 4 for y in (top, bottom))
        for share in (-0.8, -0.37, 0.06, 0.49):
            far = share + 0.31
            corners = [
                (share * upper, top),
                (far * upper, top),
                (far * lower, bottom),
                (share * lower, bottom),
            ]
            c.fill(blob(corners), INK)
    c.inked(line("M-14 36 L-14 52 14 52 14 36", 6), TIN, 2.6)


def figurehead(c: Canvas) -> None:
    """A seahorse, carved on the stem."""
    bow = blob("M-58 -8 L-4 -14 Q-6 34 -30 58 L-58 58")
    c.solid(bow, VERMILION, 5)
    enamel(c, bow, line("M-60 4 L0 -2", 8), CREAM)
    crest = blob("M20 -52 L10 -66 2 -54 -14 -58 -12 -44 -28 -40 -16 -30 -26 -18 -6 -14")
    c.solid(crest, VERDIGRIS, 3, 3)
    body = brush("M10 -36 C-16 -22 30 -6 16 18 C8 32 -6 36 0 52 C8 66 30 56 20 44", 26, 34, 22, 11, 6)
    head = oval(14, -38, 21, 17) | brush("M22 -36 L52 -24", 20, 11, 14)
    c.solid(body | head, GILT, 6)
    c.fill(lines(3, "M14 -8 L26 -10", "M14 2 L30 3", "M10 12 L24 17") & body, BRASS)
    eye(c, 20, -40, 5.5)


def wake_board(c: Canvas) -> None:
    wave = blob("M-60 56 C-66 20 -56 -14 -28 -16 Q-42 8 -24 24 Q16 46 58 40 Q60 56 48 56")
    c.solid(wave, AQUA, 6)
    foam(c, (-50, -8, 10), (-38, -20, 12), (-24, -20, 8))
    p = Pen(c, 12, -4, 1, -48)
    p.solid(blob("M-46 12 L-44 32 -24 14"), GILT, 2, 3)
    board = blob("M-54 -13 Q20 -34 70 0 Q20 34 -54 13")
    p.solid(board, CREAM, 5)
    enamel(p, board, rect(-60, -6, 80, 6), VERMILION)


def mirror_plate(c: Canvas) -> None:
    corners = [polar(0, 0, 58, 22.5 + 45 * i) for i in range(8)]
    frame = blob([(x * 0.84, y) for x, y in corners])
    c.solid(frame | discs((0, -56, 10)), VERMILION, 4)
    glass = frame.buffer(-12)
    c.inked(glass, SKY, 2.6)
    c.fill(glass & (line("M-40 24 L30 -50", 20) | line("M-24 42 L44 -30", 7)), WHITE)
    rivets(c, *((x * 0.73, y * 0.89) for x, y in corners), radius=2.8)
    glints(c, (46, -44), (-50, 44))


PICTURES = (oak_planking, iron_knees, pig_iron, hatch_cover, figurehead, wake_board, mirror_plate)
