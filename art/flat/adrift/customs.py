"""What waits in the Customs Roads."""

from art.flat.adrift.boats import dinghy
from art.flat.adrift.easel import HEMP, SLATE, TARRED, TIMBER, Easel, Light
from art.flat.adrift.posts import pile
from art.flat.coasts.customs_roads import BRICK, OLIVE
from art.flat.coasts.scenery import lettering, wire
from art.flat.shapes import blob, brush, disc, line, oval, rect, star, union
from art.palette import CREAM, INK, VERMILION, mix, shade


def lighter(e: Easel) -> None:
    """A barge, so long in the queue that a tree has come up through its cargo."""
    e.form(brush("M16 -30 Q10 -56 20 -76", 8, 5) | line("M14 -56 L0 -72", 3), TARRED, 2)
    crown = union(disc(*puff) for puff in [(0, -78, 14), (18, -88, 17), (36, -76, 14), (18, -72, 12)])
    e.form(crown, mix(OLIVE, (130, 190, 90), 0.6), 4)
    for x, y in [(-28, -16), (34, -16), (-22, -38)]:
        e.form(oval(x, y - 8, 17, 13), HEMP)
        e.paint(
            line(f"M{x - 6} {y - 20} L{x - 6} {y}", 2) | line(f"M{x + 6} {y - 20} L{x + 6} {y}", 2), TARRED
        )
    e.form(oval(3, -23, 16, 13), TIMBER)
    hull = blob("M-56 -22 Q0 -14 56 -22 L48 6 -48 6")
    e.form(hull, BRICK, 4)
    e.paint(hull & line("M-56 -19 Q0 -11 56 -19", 5), CREAM)


def now_serving(e: Easel) -> None:
    pile(e.at(-2, 0, 0.9, -4), 66, TIMBER, TIMBER)
    e = e.at(-4, -72, 1, -6)
    e.form(rect(-42, -24, 42, 24, 4), BRICK)
    for x, digit in [(-25, "0"), (0, "0"), (25, "2")]:
        e.paint(rect(x - 11, -18, x + 11, 18, 2), CREAM)
        e.paint(lettering(digit, x, 0, 24), INK)
    e.form(blob("M-48 -23 L0 -33 48 -23"), SLATE, 1.5)


def wash_day(e: Easel) -> None:
    e.form(line("M-40 -20 L-46 -88", 3.4) | line("M40 -24 L46 -94", 3.4), TIMBER, 1)
    e.paint(wire((-46, -85), (46, -91), 5, 1.5), CREAM)
    e.form(blob("M-39 -84 L-5 -83 -4 -72 -12 -72 -12 -52 -32 -52 -32 -72 -40 -73"), CREAM)
    e.paint(union(rect(-32, y, -12, y + 3.5) for y in (-74, -67, -60)), VERMILION)
    for x, y in [(6, -83), (24, -86)]:
        e.form(line(f"M{x} {y + 3} L{x} {y + 22} {x + 7} {y + 25}", 8), VERMILION, 2)
    dinghy(e, SLATE)


def ledgers(e: Easel) -> None:
    for x, y, lean, cover in [
        (0, -6, 2, SLATE),
        (-5, -25, -4, BRICK),
        (4, -44, 5, OLIVE),
        (-2, -63, -3, TIMBER),
    ]:
        book = e.at(x, y, 1, lean)
        book.form(rect(-38, -9, 38, 9, 3), cover, 2)
        book.paint(rect(-31, -5, 38, 5), CREAM)
        book.paint(rect(-28, -0.6, 38, 0.6), shade(CREAM))
    e.form(line("M0 -72 L2 6", 6), VERMILION, 1.5)
    loops = line("M0 -74 C-34 -104 -34 -66 0 -74 C30 -108 38 -70 0 -74", 4.5)
    e.form(loops, VERMILION, 1.5)
    e.form(star(1, -35, [11] * 10, 9), shade(VERMILION), 2)


def barrier(e: Easel) -> None:
    """A sentry box, whose pole bars ten feet of open sea."""
    box = rect(-52, -72, -16, 8)
    e.form(box, BRICK, 4)
    e.paint(box & union(rect(-52, y, -16, y + 1.2) for y in range(-64, 0, 9)), shade(BRICK))
    e.paint(rect(-44, -62, -24, -38, 3), TARRED)
    e.shine(rect(-42, -60, -26, -40, 2))
    e.form(blob("M-57 -70 L-34 -94 -11 -70"), SLATE)
    pile(e.at(46, 0, 0.6), 48, TIMBER, CREAM)
    e = e.at(-16, -24, 1, -12)
    e.form(rect(-6, -4.5, 72, 4.5, 3), CREAM, 2)
    e.paint(union(rect(x, -4.5, x + 11, 4.5) for x in (10, 32, 54)), VERMILION)
    e.form(disc(0, 0, 6), SLATE, 2)


def stamp(e: Easel) -> None:
    """A rubber stamp, afloat on its paperwork."""
    e.form(blob("M-56 2 L-42 -13 40 -11 56 3"), CREAM, 2)
    e = e.at(0, -10, 1, 9)
    e.form(rect(-31, -9, 31, 0, 2), VERMILION, 2)
    e.form(brush("M0 -26 L0 -62", 22, 10, 14) | oval(0, -72, 20, 17), BRICK, 5)
    e.form(rect(-35, -28, 35, -8, 3), TIMBER)
    e.paint(rect(-17, -23, 17, -13, 2), CREAM)
    e.paint(oval(-7, -78, 6, 4), CREAM, 0.6)


STAGES = {
    "roadstead": (Light((204, 168, 84), 0.24, (212, 202, 144)), (lighter, now_serving, wash_day)),
    "customs_house": (Light((170, 126, 66), 0.24, (200, 182, 122)), (barrier, ledgers, stamp)),
}
