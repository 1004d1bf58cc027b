"""The ends of the cabin, mostly behind a card or outside the window: the bunk and the door."""

from art.flat.cabin.easel import BAY, GLOW, OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    rounded,
    scale,
    sine,
    star,
    union,
    wedge,
)
from art.flat.trim import lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade


def scuttle(c: Easel) -> None:
    """A small porthole."""
    c.hung(disc(0, 0, 42), POLISHED, 5)
    for angle in range(0, 360, 45):
        rivet(c, *polar(0, 0, 36, angle), 2.2)
    glass = disc(0, 0, 28)
    c.flat(glass, mix(VIOLET, CREAM, 0.25))
    c.fill(glass & rect(-30, -8, 30, 30), mix(VERMILION, CREAM, 0.5))
    c.fill(glass & blob([*sine(-30, 30, 8, 1.6, 15), (30, 30), (-30, 30)]), mix(COBALT, VERDIGRIS, 0.4))
    c.fill(star(8, -16, [5] * 4, 1.5), CREAM)


def bunk(c: Easel) -> None:
    c.shadow(rect(0, 500, 420, 548))
    c.form(rect(-2, 150, 412, 532), OAK, 6)
    nook = rect(20, 176, 390, 480, 46) & rect(0, 0, 420, 440)
    c.flat(nook, BAY)
    c.fill(nook & union(rect(0, y, 420, y + 2) for y in range(204, 440, 32)), mix(BAY, INK, 0.6))
    c.shadow(nook - move(nook, 8, 16))
    with c.at(205, 272):
        scuttle(c)
    c.form(rect(22, 402, 388, 444, 10), CREAM, 6)
    with c.at(104, 388, 1, 14):
        pillow = rounded(blob("M-48 -24 Q0 -32 48 -24 Q42 0 48 20 Q0 28 -48 20 Q-42 0 -48 -24"), 5)
        c.form(pillow, CREAM, 8)
        c.fill(pillow & union(rect(x, -40, x + 3, 40) for x in range(-36, 44, 14)), COBALT, 0.5)
    curtains(c)
    c.form(rect(-6, 434, 416, 452, 4), PINE)
    for x in (16, 146, 276):
        c.solid(rect(x, 466, x + 118, 518, 4), mix(OAK, TEAK, 0.5), 4, 2)
        c.inked(wedge(x + 59, 500, 11, 180, 360), POLISHED, 1.6)
    quilt = rounded(blob("M150 384 Q260 368 384 388 L388 470 Q330 486 270 474 Q210 488 146 472"), 9)
    c.hung(quilt, CREAM)
    for column in range(8):
        for row in range(7):
            patch = put(star(0, 0, [17] * 4, 12), 166 + 34 * column, 368 + 34 * row)
            c.fill(quilt & patch, (VERMILION, COBALT, SAFFRON, VERDIGRIS)[(column + row) % 4])
    c.shadow(quilt - move(quilt, -5, -12), 0.2)
    c.form(rect(140, 378, 168, 478, 11), CREAM, 6)


def curtains(c: Easel) -> None:
    curtain = blob("M14 170 L112 170 C108 250 72 310 42 336 Q62 380 58 428 Q36 436 14 428")
    folds = union(brush(f"M{x} 176 Q{x} 270 {18 + x / 6} 336", 7, 6, 1) for x in (36, 62, 88))
    folds |= brush("M30 340 L28 430", 1, 6) | brush("M36 340 L46 430", 1, 6)
    for side in (1, -1):
        cloth, creases, tie = (
            scale(shape, side, 1, (205, 0)) for shape in (curtain, folds & curtain, rect(12, 331, 46, 341, 4))
        )
        c.hung(cloth, VERMILION, 6)
        c.fill(creases, shade(VERMILION))
        c.form(tie, SAFFRON, 3)
    c.form(line("M8 168 L402 168", 6) | disc(8, 168, 7) | disc(402, 168, 7), POLISHED, 3)


def life_ring(c: Easel) -> None:
    lay_rope(c, arc(0, 0, 62, 0, 364), 0.45)
    ring = hoop(0, 0, 56, 30)
    c.hung(ring, CREAM, 7)
    for angle in range(45, 360, 90):
        band = ring & wedge(0, 0, 70, angle - 19, angle + 19)
        c.inked(band, VERMILION, 1.4)
        c.fill(band - move(ring, -4, -7), shade(VERMILION))
    rivet(c, 0, -62, 5)


def barometer(c: Easel) -> None:
    c.hung(disc(0, 0, 34), TEAK)
    c.form(disc(0, 0, 27), POLISHED, 3)
    c.inked(disc(0, 0, 21), CREAM, 1.5)
    c.fill(union(disc(*polar(0, 0, 17, a), 1.2) for a in range(0, 360, 30)), INK)
    c.fill(brush("M-4 5 L10 -12", 4, 1), VERMILION)
    c.fill(disc(0, 0, 2.6), INK)


def door(c: Easel) -> None:
    """Stands on the origin."""
    c.hung(rect(-80, -340, 80, 60, 44) & rect(-90, -350, 90, 0), OAK, 6)
    leaf = rect(-66, -326, 66, -14, 32)
    c.form(leaf, mix(COBALT, INK, 0.2), 6)
    c.shadow(leaf & union(rect(x, -330, x + 2, 0) for x in range(-41, 60, 26)), 0.4)
    with c.at(0, -246):
        scuttle(c)
    for y in (-180, -66):
        c.form(rect(14, y, 72, y + 11, 5), POLISHED, 3)
        for x in (24, 44, 62):
            rivet(c, x, y + 5, 2)
    c.hung(line("M-48 -140 L-22 -136", 6) | disc(-48, -140, 8), POLISHED, 3)
    c.fill(oval(0, -5, 44, 1.6), GLOW)


def paint(c: Easel) -> None:
    bunk(c)
    with c.at(-128, 290):
        life_ring(c)
    with c.at(-128, 164):
        barometer(c)
    with c.at(1406, 500):
        door(c)
