"""The planks, posts and fastenings that the hold's tiles are built from."""

import random

from art.flat.shapes import Shape, brush, disc, move, oval, rect, sine, union
from art.flat.voyage.inks import RIB, SEAM, STRAP
from art.flat.voyage.sheet import Sheet
from art.palette import CREAM, INK, SAFFRON, VERMILION, VIOLET, Colour, lit, mix

TILE = 256
PLANK = 32
# Half a post stands at each side of a wall.
POST = 15
LINTEL, SKIRTING = 14, 240


def nail(c: Sheet, x: float, y: float, wood: Colour) -> None:
    c.fill(disc(x + 0.4, y + 0.9, 1.9), lit(wood))
    c.fill(disc(x, y, 1.7), mix(wood, SEAM, 0.8))


def bolt(c: Sheet, x: float, y: float, radius: float = 2.8) -> None:
    c.inked(disc(x, y, radius), lit(STRAP), 1.1)
    c.fill(disc(x - 0.3 * radius, y - 0.3 * radius, 0.36 * radius), CREAM)


def grain(left: float, right: float, top: float, dice: random.Random) -> Shape:
    strokes = []
    for level in (9, 16, 23):
        start = dice.uniform(left + 6, right - 50)
        end = min(start + dice.uniform(40, 100), right - 6)
        strokes.append(brush(sine(start, end, top + level, 0.9, 70, dice.random())[::8], 0, 1.8, 0))
    return union(strokes)


def planking(wood: Colour, seed: int) -> Sheet:
    """Level planks that repeat both ways. A tile's edge runs along the middle of one, clear of any seam."""
    c = Sheet(TILE, TILE, mix(wood, SEAM, 0.85), repeat=True)
    dice = random.Random(seed)
    for row, joint in enumerate((70, 186, 118, 44, 204, 96, 160, 28)):
        top = (row - 0.5) * PLANK
        left, right = joint, joint + TILE
        tone = mix(wood, (SAFFRON, VIOLET, VERMILION, SAFFRON, SEAM)[(row * 2 + seed) % 5], 0.07)
        board = rect(left + 1, top + 1.1, right - 1, top + PLANK - 1.1, 1.5)
        c.fill(board, tone)
        c.fill(board - move(board, 0, -4.5), mix(tone, SEAM, 0.17))
        c.fill(board - move(board, 1.5, 2.2), mix(tone, CREAM, 0.2))
        for start in (left, left + TILE / 2):
            c.fill(grain(start, start + TILE / 2, top, dice), mix(tone, SEAM, 0.3))
        if row % 3 == 1:
            x, y = left + dice.uniform(60, 190), top + 15
            c.inked(oval(x, y, 6.5, 4), tone, 1.4, mix(tone, SEAM, 0.4))
            c.fill(oval(x, y, 3, 1.7), mix(tone, SEAM, 0.55))
        for x in (left + 7, right - 7):
            nail(c, x, top + 9, tone)
            nail(c, x, top + 22, tone)
    return c


def sills(c: Sheet) -> None:
    """The beams along a wall's head and foot."""
    c.wrap = c.wrap_down = False
    for drop in (8, 20):
        c.shadow(rect(-9, 0, TILE + 9, LINTEL + drop), 0.14)
    c.form(rect(-20, -9, TILE + 20, LINTEL), RIB)
    c.form(rect(-20, SKIRTING, TILE + 20, TILE + 9), RIB)
    for x in range(48, TILE - 40, 53):
        nail(c, x, 6, RIB)
        nail(c, x, SKIRTING + 9, RIB)


def posts(c: Sheet) -> Sheet:
    """Printed last and alike on every wall, so that any two walls join."""
    for x in (0, TILE):
        with c.at(x, 0):
            c.shadow(rect(-POST - 5, -9, POST + 9, TILE + 9), 0.22)
            knee = rect(-36, -9, 36, 52) - disc(-47, 52, 32) - disc(47, 52, 32)
            c.form(knee | rect(-POST, -9, POST, TILE + 9), RIB, 7)
            streaks = [(-5, 80, 140), (4, 112, 176), (-3, 14, 52), (3, 212, 250)]
            c.fill(union(brush([(u, a), (u + 1, b)], 0, 2, 0) for u, a, b in streaks), mix(RIB, INK, 0.35))
            for y in (60, 190):
                c.form(rect(-POST - 2, y, POST + 2, y + 14, 2), STRAP, 3)
                for side in (-9, 9):
                    bolt(c, side, y + 7, 2.3)
            for side in (-22, 22):
                bolt(c, side, 10, 2.3)
    return c
