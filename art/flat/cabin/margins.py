"""The ends of the cabin, which only a wide window shows."""

from art.flat.cabin.easel import GLOW, OAK, SKIRTING, TEAK, Easel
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
    rect,
    sine,
    star,
    union,
    wedge,
)
from art.flat.trim import lay_rope
from art.palette import COBALT, CREAM, INK, VERDIGRIS, VERMILION, VIOLET, mix, shade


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
    with c.at(-128, 270):
        life_ring(c)
    with c.at(-128, 144):
        barometer(c)
    with c.at(1410, SKIRTING):
        door(c)
