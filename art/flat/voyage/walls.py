"""The walls of a wreck's hold, as if fully lit."""

import random

from art.flat.flipbooks.inks import KELP, PITCH
from art.flat.paths import Point
from art.flat.shapes import (
    Shape,
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    points_of,
    put,
    rect,
    sine,
    union,
)
from art.flat.trim import lay_rope
from art.flat.voyage.clutter import barnacle, cask, cask_end, crate, frond, sack, starfish
from art.flat.voyage.inks import BONE, DECK, HULL, RIB, RUST, SEAM, STRAP
from art.flat.voyage.joinery import LINTEL, PLANK, SKIRTING, TILE, bolt, planking, posts, sills
from art.flat.voyage.sheet import Sheet
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix

BAY = rect(8, LINTEL + 2, TILE - 8, SKIRTING - 2)


def hull() -> Sheet:
    c = planking(HULL, 1)
    sills(c)
    return c


def plain() -> Sheet:
    return posts(hull())


def fouled() -> Sheet:
    c = hull()
    for y, sway in ((166, 7), (200, 5)):
        c.fill(BAY & blob([*sine(0, TILE, y, sway, 96, y / 70), (TILE, TILE), (0, TILE)]), KELP, 0.2)
    swag = points_of("M52 54 C70 124 150 128 186 50")
    tail = points_of("M188 50 Q198 90 190 134")
    for rope in (swag, tail):
        c.shadow(move(line(rope, 9), 3, 5))
        lay_rope(c, rope, 0.66)
    for x, y in ((52, 48), (187, 45)):
        c.hung(hoop(x, y, 9, 5), STRAP, 2)
        bolt(c, x, y - 8, 3.4)
    for x, length, lean, tint in (
        (46, 104, -3, 0.1),
        (62, 72, 12, 0.7),
        (204, 84, 3, 0.5),
        (188, 52, -14, 0),
    ):
        with c.at(x, SKIRTING + 2, 1, lean):
            frond(c, length, tint)
    crust = [
        (104, 196, 0.7),
        (146, 214, 0.75),
        (122, 208, 1.1),
        (100, 222, 1),
        (134, 230, 0.9),
        (160, 231, 0.7),
    ]
    for x, y, size in (*crust, (116, 234, 0.6), (122, 48, 0.8), (106, 38, 0.6), (138, 36, 0.55)):
        with c.at(x, y, size, x):
            barnacle(c)
    with c.at(146, 162, 0.9, 14):
        starfish(c)
    return posts(c)


def cargo() -> Sheet:
    c = hull()
    c.shadow(BAY, 0.3)
    pine, painted = mix(DECK, SAFFRON, 0.2), mix(VERDIGRIS, DECK, 0.2)
    with c.at(22, 253):
        crate(c, 84, 88, pine)
    with c.at(144, 253):
        cask(c, mix(HULL, VERMILION, 0.14))
    with c.at(180, 253):
        crate(c, 56, 88, DECK)
    with c.at(28, 162):
        crate(c, 72, 66, painted, braced=False)
        c.fill(line(sine(20, 52, -39, 3, 16), 3.4) | line(sine(20, 52, -28, 3, 16), 3.4), CREAM, 0.85)
    with c.at(134, 131):
        cask_end(c, DECK)
    with c.at(168, 162):
        crate(c, 66, 64, mix(RUST, DECK, 0.35))
    with c.at(64, 93):
        sack(c)
    with c.at(112, 96, 1, -1):
        crate(c, 94, 58, pine, braced=False)
        c.fill(put(rect(-9, -9, 9, 9) - rect(-4, -4, 4, 4), 47, -29, 1, 45), mix(COBALT, INK, 0.3), 0.85)
    return posts(c)


def breach() -> Shape:
    """Each plank has snapped at its own place, and left splinters along its grain."""
    dice = random.Random(6)
    gaps = [(158, 170), (122, 178), (84, 160), (98, 192), (58, 176), (76, 208), (50, 190), (62, 204)]
    lefts: list[Point] = []
    rights: list[Point] = []
    for row, (left, right) in enumerate(gaps):
        for step, y in enumerate((0, 7, 13, 19, 25, 32)):
            level = 16 + row * PLANK + y
            splinter = dice.uniform(5, 19) if step % 2 else dice.uniform(-4, 1)
            reach = min(splinter, (right - left) / 3)
            lefts.append((left + reach, level))
            rights.append((right - reach * dice.uniform(0.5, 1.1), level))
    return blob([*lefts, *reversed(rights)])


def broken() -> Sheet:
    c = hull()
    hole = breach()
    splits = ("M126 62 L104 56 88 60 66 54", "M190 126 L206 120 226 124", "M62 160 L46 154 30 158")
    c.fill(union(brush(path, 4, 0.6) for path in splits), SEAM)
    c.shadow(hole.buffer(16), 0.12)
    raw = union(move(hole, shift, 0) for shift in (-7, -4, 4, 7))
    c.fill(raw, mix(lit(HULL), SAFFRON, 0.25))
    c.inked(hole, mix(SEAM, INK, 0.6), 1.6)
    c.fill(hole & move(hole, 5, 6), PITCH)
    # A sprung plank hangs in front, which gives the black its depth.
    with c.at(84, 94, 1.1, 44):
        c.hung(blob("M-10 -10 L50 -10 39 -4 58 1 42 4 48 10 -10 10"), HULL, 4)
        bolt(c, 0, 0, 2.4)
    for x, y, size in ((36, 226, 0.7), (208, 76, 0.7), (196, 62, 0.5)):
        with c.at(x, y, size):
            barnacle(c)
    return posts(c)


def bulkhead() -> Sheet:
    wood = mix(HULL, RIB, 0.45)
    c = Sheet(TILE, TILE, SEAM)
    for index, x in enumerate(range(-16, TILE, 32)):
        tone = mix(wood, (SAFFRON, VERMILION, SEAM)[index % 3], 0.07)
        board = rect(x + 1, -9, x + 31, TILE + 9)
        c.fill(board, tone)
        c.fill(board - move(board, 2, 0), mix(tone, CREAM, 0.2))
        c.fill(board - move(board, -4, 0), mix(tone, SEAM, 0.17))
        for u, y in ((10, 70 + index * 37 % 60), (20, 110 + index * 23 % 50), (14, 10)):
            c.fill(brush([(x + u, y), (x + u + 1, y + 50)], 0, 1.8, 0), mix(tone, SEAM, 0.3))
    flukes = [put(blob("M0 -15 L10 5 -10 5"), 128 + 38 * side, 143, 1, 14 * side) for side in (-1, 1)]
    arms = brush(arc(128, 136, 39, 12, 168), 7, 12, 7)
    anchor = union([hoop(128, 82, 12, 6), rect(123, 92, 133, 176), rect(104, 101, 152, 109), arms, *flukes])
    # The stencil's bridges, and the seams that the paint did not reach.
    bridges = [rect(126.5, 66, 129.5, 80), rect(118, 109, 138, 112), rect(118, 164, 138, 167)]
    c.fill(anchor - union([*bridges, *(rect(x - 1, 0, x + 1, TILE) for x in (112, 144))]), BONE, 0.88)
    sills(c)
    for y in (42, 196):
        for x, length in ((62, 22), (95, 12), (194, 18)):
            c.fill(brush([(x, y + 14), (x, y + 18 + length)], 8, 1), RUST, 0.55)
        c.hung(rect(8, y, TILE - 8, y + 18), STRAP)
        c.fill(oval(74, y + 13, 9, 3) | oval(178, y + 6, 7, 2.5) | disc(86, y + 9, 2), RUST, 0.7)
        for x in (62, 95, 128, 161, 194):
            bolt(c, x, y + 9)
    for x in (44, 212):
        c.hung(rect(x - 7, 32, x + 7, 226, 5), STRAP, 3)
        for y in (51, 90, 128, 166, 205):
            bolt(c, x, y)
    return posts(c)
