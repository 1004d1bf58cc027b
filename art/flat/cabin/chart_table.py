"""The chart table under the porthole, and what is on and under it."""

from art.flat.cabin.easel import OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import blob, brush, disc, hoop, line, move, oval, points_of, rect, rounded, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix, shade

PAPER = mix(CREAM, SAFFRON, 0.1)


def leg(c: Easel, x: float, foot: float, colour: Colour) -> None:
    turned = blob(f"M{x - 8} 500 L{x + 8} 500 {x + 4} {foot} {x - 4} {foot}") | oval(x, 510, 10, 15)
    c.form(turned | rect(x - 8, 460, x + 8, 490) | rect(x - 4, 480, x + 4, 500), colour)
    c.form(rect(x - 9, 488, x + 9, 493, 2), colour, 2)
    c.form(rect(x - 6, foot - 8, x + 6, foot, 2), POLISHED, 2)


def chart(c: Easel) -> None:
    """Spread on the table, and hanging over its edge."""
    top, drop = blob("M532 424 L640 424 628 455 508 455"), blob("M508 455 L628 455 629 518 509 518")
    sheet = top | drop
    c.shadow(move(drop, 6, 4))
    c.flat(sheet, PAPER)
    sea = sheet.buffer(-4)
    c.fill(sea, mix(CREAM, VERDIGRIS, 0.36))
    grid = [line(f"M{x + 20} 424 L{x} 455 {x} 520", 0.8) for x in range(528, 628, 20)]
    c.fill(sea & union([*grid, *(rect(500, y, 650, y + 0.8) for y in (438, 474, 494))]), VERDIGRIS, 0.5)
    land = blob("M500 420 L578 420 Q584 436 558 440 Q540 446 546 462 Q550 474 532 478 Q528 494 500 492")
    land |= blob("M596 444 Q612 434 636 438 L636 466 Q614 476 610 462 Q594 458 596 444") | oval(
        566, 470, 6, 4
    )
    c.fill(sea & land.buffer(4), mix(CREAM, VERDIGRIS, 0.15))
    c.inked(sea & land, mix(SAFFRON, CREAM, 0.35), 0.9, TEAK)
    course = points_of("M524 504 C560 512 590 490 583 458")
    c.fill(union(disc(*spot, 1.5) for spot in course[::2]), VERMILION)
    c.fill(line("M578 444 L588 451", 2.2) | line("M589 444 L577 451", 2.2), VERMILION)
    c.fill(star(607, 495, [14, 7] * 4, 3) | hoop(607, 495, 10, 9), mix(COBALT, INK, 0.4))
    c.shadow(drop, 0.1)
    c.form(rect(505, 514, 633, 525, 5), PAPER, 4)
    c.fill(hoop(627, 519.5, 3.6, 2), INK)


def mug(c: Easel) -> None:
    for path in ("M-4 -30 C-14 -42 4 -46 -4 -62", "M5 -30 C0 -38 12 -42 7 -52"):
        c.fill(brush(path, 1, 4, 0.5), CREAM, 0.7)
    c.footing(0, 0, 18)
    c.flat(hoop(-13, -13, 8, 5), CREAM)
    c.form(rounded(rect(-12, -30, 12, 1), 5) & rect(-20, -24, 20, 9), CREAM)
    c.fill(rect(-12, -14, 12, -9), VERMILION)
    c.inked(oval(0, -24, 12, 3.6), COBALT, 1.6)
    c.fill(oval(0, -23.6, 9.5, 2.2), TEAK)


def spyglass(c: Easel) -> None:
    """Stands on its wide end."""
    c.footing(0, 0, 15)
    for half, top, foot, colour in ((4, -62, -44, POLISHED), (6, -46, -30, POLISHED), (8, -32, -4, COBALT)):
        c.form(rect(-half, top, half, foot), colour, 3)
        c.inked(rect(-half - 1, top - 1, half + 1, top + 2, 1), lit(SAFFRON), 1.6)
    c.form(rect(-10, -6, 10, 1, 2), POLISHED, 2)


def pail(c: Easel) -> None:
    """Holds the spare charts."""
    c.footing(0, 0, 36)
    c.flat(oval(0, -46, 27, 6), mix(TEAK, INK, 0.5))
    for x, lean, length, tie in ((-6, -13, 74, COBALT), (8, 12, 66, VERDIGRIS), (0, 1, 84, VERMILION)):
        with c.at(x, -8, 1, lean):
            c.form(rect(-6, -length, 6, 0), PAPER)
            c.fill(rect(-6, 18 - length, 6, 23 - length), tie)
            c.inked(oval(0, -length, 6, 2.4), shade(PAPER), 1.5)
    staves = blob("M-27 -46 Q0 -35 27 -46 L22 -2 Q0 7 -22 -2")
    c.form(staves, VERDIGRIS, 8)
    c.shadow(staves & union(line(f"M{x} -44 L{x * 0.8} 4", 1.3) for x in (-15, -3, 10)), 0.5)
    for y in (-36, -14):
        c.inked(staves & line(f"M-28 {y} Q0 {y + 11} 28 {y}", 4), POLISHED, 1.4)


def paint(c: Easel) -> None:
    c.shadow(blob("M486 412 L700 424 704 530 684 582 452 582 486 500"))
    for x in (506, 682):
        leg(c, x, 540, shade(TEAK))
    for x in (472, 668):
        leg(c, x, 576, OAK)
    c.form(rect(480, 460, 660, 484), shade(OAK))
    for x in (494, 645):
        rivet(c, x, 475, 3.2)
    c.flat(blob("M686 455 L700 421 700 430 686 466"), shade(BRASS))
    c.flat(blob("M488 421 L700 421 686 455 454 455"), PINE)
    c.fill(line("M480 432 L694 432", 1.2) | line("M468 443 L690 443", 1.2), OAK)
    c.form(rect(454, 455, 686, 466), OAK, 3)
    chart(c)
    c.inked(line("M552 446 L580 430 606 441", 2) | disc(580, 430, 3), POLISHED, 1.3)
    with c.at(494, 445):
        mug(c)
    with c.at(664, 444):
        spyglass(c)
    with c.at(532, 648):
        pail(c)
