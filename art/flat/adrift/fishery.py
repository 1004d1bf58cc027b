"""The boats, nets and tins of the Silver Race."""

from art.flat.adrift.boats import dinghy
from art.flat.adrift.easel import HEMP, SLATE, TARRED, TIMBER, Easel, Light
from art.flat.coasts.scenery import wire
from art.flat.coasts.silver_race import BLUE, FISH, PALE_TAN, PEWTER, SILVER, TAN
from art.flat.shapes import blob, disc, hoop, line, move, oval, put, rect, union
from art.palette import CREAM, INK, VERMILION, Colour, shade


def fish(e: Easel) -> None:
    e.form(FISH, SILVER, 1.5)
    e.paint(FISH - move(FISH, 0, 4.5), BLUE)
    e.paint(disc(19, -1, 2), INK)


def tin(e: Easel, label: Colour) -> None:
    e.form(rect(-25, -26, 25, 0, 3), SILVER, 4)
    e.paint(rect(-25, -21, 25, -5), label)
    e.paint(put(FISH, 0, -13, 0.55), CREAM)


def yawl(e: Easel) -> None:
    sail = blob("M-30 -104 L26 -82 Q44 -58 42 -34 Q4 -40 -38 -32 Q-24 -68 -30 -104")
    e.form(sail, TAN, 4)
    e.paint(
        sail & union(line(f"M{x} -104 Q{x + 9} -66 {x + 4} -30", 1.2) for x in (-16, -2, 12, 26)), shade(TAN)
    )
    e.paint(rect(-16, -62, -2, -48), PALE_TAN)
    dinghy(e.at(0, 0, 0.92), BLUE)
    e.form(line("M10 -22 L8 -100", 3) | line("M-33 -105 L30 -81", 3), TIMBER, 1)


def stake_net(e: Easel) -> None:
    net = blob("M-44 -76 Q0 -52 44 -70 L42 4 -42 4")
    mesh = union(line(f"M{x} -80 L{x + s * 84} 4", 1.3) for x in range(-126, 130, 14) for s in (-1, 1))
    e.paint(net, TARRED, 0.2)
    e.paint(net & mesh, TARRED)
    e.form(wire((-44, -76), (44, -70), 10.5, 2.2), HEMP, 1)
    e.form(line("M-42 8 L-46 -90", 6) | line("M42 8 L46 -84", 6), TIMBER, 2)
    for x, y in [(-24, -67), (0, -63), (24, -64)]:
        e.form(rect(x - 5, y - 4, x + 5, y + 4, 2), VERMILION, 1.5)
    fish(e.at(-10, -38, 0.75, -24))
    fish(e.at(16, -18, 0.6, 200))


def creels(e: Easel) -> None:
    """The catch, in baskets on a float."""
    for x, y, lean in [(-30, -52, -116), (-6, -56, -70), (-19, -62, 86), (30, -42, -64)]:
        fish(e.at(x, y, 0.75, lean))
    for x, size in [(28, 0.74), (-18, 1)]:
        creel = e.at(x, -8, size)
        basket = blob("M-27 -40 L27 -40 21 0 -21 0")
        weave = union(
            rect(x + y % 16 * 0.75, y, x + y % 16 * 0.75 + 7, y + 3)
            for x in range(-30, 30, 12)
            for y in range(-32, 0, 8)
        )
        creel.form(basket, PALE_TAN, 4)
        creel.paint(basket & weave, TAN)
        creel.form(rect(-30, -44, 30, -37, 3), HEMP, 2)
    e.form(rect(-52, -9, 52, 6, 2), SLATE, 2)


def tin_boat(e: Easel) -> None:
    """An empty tin, whose lid has been wound back into a sail."""
    lid = blob("M-38 -26 C-52 -50 -44 -80 -22 -88 L8 -84 C-16 -70 -18 -48 -6 -30")
    e.form(lid, SILVER, 5)
    e.form(line("M-6 -86 L30 -82", 3.5) | hoop(38, -81, 10, 5.5), PALE_TAN, 1.5)
    e.form(line("M-26 -88 L6 -85", 13), PEWTER)
    side = rect(-50, -28, 50, 8, 6)
    e.form(side, SILVER, 4)
    e.paint(rect(-50, -17, 50, -2), VERMILION)
    e.paint(put(FISH, 0, -9.5, 0.6), CREAM)
    e.form(oval(0, -28, 50, 8), SILVER, 1)
    e.paint(oval(0, -28, 45, 5), SLATE)


def tins(e: Easel) -> None:
    for x, y, lean, label in [
        (-27, 2, -2, BLUE),
        (26, 3, 3, VERMILION),
        (-3, -25, -4, TAN),
        (6, -53, 8, BLUE),
    ]:
        tin(e.at(x, y, 1, lean), label)


def kipper_rack(e: Easel) -> None:
    e.form(
        union(line(f"M{x - s * 9} 8 L{x + s * 3} -92", 4) for x in (-44, 44) for s in (-1, 1)), TIMBER, 1.5
    )
    for x, size in [(-24, 0.85), (0, 1), (24, 0.8)]:
        fish(e.at(x, -76 + 28 * size, size, 90))
    e.form(line("M-54 -78 L54 -78", 4), TIMBER, 1.5)


STAGES = {
    "tide_race": (Light((226, 190, 210), 0.16, (244, 240, 248)), (yawl, stake_net, creels)),
    "cannery": (Light((224, 170, 196), 0.16, (250, 230, 236)), (tin_boat, tins, kipper_rack)),
}
