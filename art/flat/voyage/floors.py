"""The floor and ceiling of a wreck's hold."""

from art.flat.flipbooks.inks import AQUA
from art.flat.shapes import blob, brush, disc, line, move, oval, rect, sine, union
from art.flat.voyage.clutter import starfish
from art.flat.voyage.inks import DECK, RIB, SAND, SEAM, STRAP
from art.flat.voyage.joinery import TILE, bolt, planking
from art.flat.voyage.sheet import Sheet
from art.palette import BRASS, CREAM, INK, VERDIGRIS, mix


def boards() -> Sheet:
    return planking(DECK, 2)


def puddled() -> Sheet:
    """Nothing reaches an edge, so that it lies among plain boards."""
    c = boards()
    drift = blob(
        "M52 130 C70 90 150 70 186 92 C214 108 196 132 214 150 C232 176 200 186 190 200 "
        "C170 224 140 202 112 210 C76 216 84 184 62 174 C44 164 44 146 52 130"
    )
    # Sand runs on along the seams.
    runs = [
        brush([(a, y), (b, y)], 4, 7, 1) for a, b, y in ((112, 52, 208), (200, 246, 176), (186, 232, 112))
    ]
    drift = union([drift, *runs]).buffer(7).buffer(-7)
    c.fill(move(drift, 1, 2.5), mix(DECK, SEAM, 0.35))
    c.fill(drift, mix(SAND, BRASS, 0.16))
    for x, y in ((84, 176), (132, 194), (128, 166), (166, 128)):
        c.fill(brush(sine(x, x + 36, y, 2, 26), 0, 2.8, 0), mix(SAND, BRASS, 0.45))
    grit = ((64, 190), (100, 222), (56, 184), (222, 132), (186, 220), (196, 214), (204, 92), (128, 220))
    c.fill(union(disc(x, y, 1.8) for x, y in grit), SAND)

    pool = blob(
        "M36 84 C30 52 72 40 100 50 C124 58 150 40 170 62 C186 82 158 96 156 114 C154 146 118 138 98 146 "
        "C64 160 52 130 56 116 C58 104 38 102 36 84"
    )
    pool |= oval(196, 56, 9, 6) | oval(36, 140, 7, 5)
    water = mix(mix(VERDIGRIS, AQUA, 0.2), INK, 0.16)
    c.fill(pool.buffer(6), SEAM, 0.22)
    c.fill(pool, water, 0.84)
    c.shadow(pool - move(pool, 2, 5), 0.3)
    c.fill(pool - move(pool, -1, -2), mix(water, CREAM, 0.55))
    for across in (14, 28):
        c.fill(
            oval(108, 98, across, across * 0.7) - oval(108, 97.4, across - 2, across * 0.7 - 1.4), CREAM, 0.4
        )
    c.fill(line("M54 82 L68 68", 4) | line("M62 88 L72 78", 2), CREAM, 0.7)
    with c.at(186, 164, 0.75, 20):
        starfish(c)
    return c


def ceiling() -> Sheet:
    c = planking(mix(RIB, INK, 0.42), 3)
    wood = mix(RIB, INK, 0.2)
    c.wrap_down = False
    for x in (TILE / 4, 3 * TILE / 4):
        for reach in (26, 36):
            c.shadow(rect(x - reach + 4, -20, x + reach, TILE + 20), 0.18)
        beam = rect(x - 18, -20, x + 18, TILE + 20)
        c.inked(beam, wood, 2)
        c.fill(beam - move(beam, -7, 0), mix(wood, INK, 0.3))
        c.fill(beam - move(beam, 3, 0), mix(wood, BRASS, 0.6))
        for u, top in ((-8, 8), (3, 40), (-4, 150), (5, 180)):
            c.fill(brush([(x + u, top), (x + u + 1, top + 66)], 0, 2, 0), mix(wood, INK, 0.4))
        c.form(rect(x - 20, 120, x + 20, 136, 2), mix(STRAP, INK, 0.25), 3)
        for side in (-11, 11):
            bolt(c, x + side, 128, 2.3)
    return c
