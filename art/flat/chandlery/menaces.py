"""The emblems of elites' traits: one shape each, with no stroke under two pixels on a 24-pixel badge."""

from art.flat.chips.motifs import DROP, discs, lines, mirrored
from art.flat.shapes import Shape, arc, blob, brush, disc, line, move, put, rect, rounded, star, turn, union
from art.palette import VERMILION, VIOLET


def dogged() -> Shape:
    """An anvil."""
    return blob(
        "M-42 -22 L36 -22 36 -6 Q14 -4 14 8 Q14 16 26 20 L26 30 -22 30 -22 20 Q-8 16 -8 6 Q-34 0 -42 -22"
    )


def eager() -> Shape:
    chevron = blob("M-16 -29 L0 -29 22 0 0 29 -16 29 5 0")
    return move(chevron, -17, 0) | move(chevron, 15, 0)


def escort() -> Shape:
    """A tower."""
    tower = mirrored(blob("M0 -33 L7 -33 7 -22 17 -22 17 -33 30 -33 30 -11 20 -4 23 33 0 33"))
    return tower - line("M0 17 L0 50", 16)


def fierce() -> Shape:
    """The marks of three claws."""
    claw = brush("M14 -31 Q6 4 -13 31", 2, 15, 13, 2)
    return union(move(claw, x, y) for x, y in ((-22, -5), (0, 1), (22, 3)))


def herding() -> Shape:
    """A crook."""
    return turn(line("M12 38 L12 -10 C12 -37 -24 -37 -24 -12 Q-24 -4 -17 2", 13), 14)


def impatient() -> Shape:
    """An hourglass that has nearly run out."""
    glass = mirrored(blob("M0 -33 L27 -33 27 -24 22 -24 Q20 -8 6 0 Q20 8 22 24 L27 24 27 33 0 33"))
    return glass - blob("M-13 -23 L13 -23 0 -7")


def leaky() -> Shape:
    return put(DROP, 0, 1, 3.9) - brush(arc(0, 12, 15, 10, 80), 4, 7, 4)


def rotten() -> Shape:
    """A panel, split."""
    crack = blob("M-60 -60 L8 -60 6 -28 -8 -10 9 4 -6 28 -6 60 -60 60")
    panel = rect(-27, -26, 27, 26, 3)
    return put(panel & crack, -7, 0, 1, -8) | put(panel - crack, 7, 0, 1, 8)


def tandem() -> Shape:
    """Two darts abreast."""
    return mirrored(blob("M19 -35 L36 -6 25 -6 25 28 13 28 13 -6 2.5 -6"))


def thorny() -> Shape:
    """A length of briar."""
    thorn = blob("M-10 0 Q-4 -12 0 -28 Q4 -12 10 0")
    places = ((9, -21, -66), (6, -12, 104), (-1, 3, -72), (-5, 16, 112), (-10, 26, -64))
    stem = brush("M19 -33 C-2 -14 6 8 -15 34", 6, 12, 12, 12)
    return stem | union(put(thorn, x, y, 1, degrees) for x, y, degrees in places)


def vengeful() -> Shape:
    """A scowling skull."""
    head = disc(0, -7, 30) | rect(-18, 0, 18, 35, 4)
    return head - mirrored(rounded(blob("M4 -4 L24 -17 23 4 8 7"), 2) | rect(3.5, 23, 8.5, 40))


def volatile() -> Shape:
    """A lit bomb."""
    bomb = disc(-6, 10, 26) | put(rect(-8, -36, 8, 0), -6, 10, 1, 36) | star(24, -27, [16] * 6, 7)
    return bomb - brush(arc(-6, 10, 16, 170, 250), 4, 7, 4)


def watchful() -> Shape:
    return (blob("M-42 0 Q0 -50 42 0 Q0 50 -42 0") - disc(0, 0, 16)) | disc(-5, -5, 5)


def sweeping() -> Shape:
    """A broom."""
    head = blob("M-11 -6 L11 -6 25 34 -25 34") - lines(4, "M-6 18 L-9 36", "M6 18 L9 36")
    return put(head | line("M0 -42 L0 0", 11), 2, 0, 1, 34)


def icy() -> Shape:
    arm = line("M0 0 L0 -35", 9) | line("M-10 -30 L0 -20 10 -30", 6.5)
    return union(turn(arm, 60 * i) for i in range(6))


def noxious() -> Shape:
    """A flask."""
    flask = rounded(mirrored(blob("M0 -30 L9 -30 9 -10 34 31 0 31")), 5) | rect(-15, -36, 15, -27, 3)
    return flask - discs((-8, 18, 6), (7, 8, 4.5), (12, 22, 3.5))


def rallying() -> Shape:
    """A standard."""
    return line("M-24 -32 L-14 38", 10) | blob("M-24 -33 L38 -33 22 -13 38 8 -18 8")


def hemming() -> Shape:
    """Two brackets that close on a dot."""
    return mirrored(blob("M14 -29 L36 -29 36 25 14 25 14 15 25 15 25 -19 14 -19")) | disc(0, -2, 11)


def hounding() -> Shape:
    """A darting fish, and the curve of its trail."""
    fish = blob("M30 0 Q8 -30 -16 -4 L-31 -14 -27 0 -31 14 -16 4 Q8 30 30 0") - disc(14, -2, 4.5)
    return put(fish, 7, -13, 1.1, -8) | brush("M-35 2 C-38 24 -12 38 14 28", 8, 10, 5)


def echoing() -> Shape:
    return disc(-26, 0, 10) | union(line(arc(-26, 0, r, -a, a), 11) for r, a in ((30, 42), (54, 33)))


def braced() -> Shape:
    """A hatch, with a batten across each diagonal."""
    frame = rect(-31, -31, 31, 27, 4) - rect(-20, -20, 20, 16, 1)
    return frame | mirrored(line("M-22 -22 L22 18", 10))


# Traits that add to the blows have a vermilion field, and those that hinder or endure a violet one.
HARSH = (eager, fierce, impatient, tandem, thorny, vengeful, volatile, sweeping, rallying, hounding)
SLY = (dogged, escort, herding, leaky, rotten, watchful, icy, noxious, hemming, echoing, braced)
EMBLEMS = dict.fromkeys(HARSH, VERMILION) | dict.fromkeys(SLY, VIOLET)
