"""The wind pennant's mast. It belongs to the raft, so it is inked as firmly as the raft is."""

from art.flat.adrift.easel import HEMP, TIMBER
from art.flat.canvas import Canvas
from art.flat.fittings import POLISHED
from art.flat.shapes import blob, brush, disc, line, oval, rect, sine, union
from art.palette import CREAM, INK, VERMILION, shade


def mast() -> Canvas:
    c = Canvas(96, 384)
    c.fill(oval(48, 371, 46, 10), INK, 0.22)
    # The rigging starts below the pennant's hoist, so the cloth can fly either way.
    c.fill(union(line([(48, 112), (x, 160), (foot, 344)], 2.6) for x, foot in [(18, 13), (78, 83)]), INK)
    pole = blob("M44 20 L52 20 55 346 41 346")
    c.solid(pole, TIMBER, 6, 3)
    c.fill(pole & rect(0, 262, 96, 346), CREAM)
    c.fill(
        pole & union(blob(f"M38 {y} L58 {y - 12} 58 {y + 1} 38 {y + 13}") for y in (280, 306, 332)), VERMILION
    )
    c.fill(pole & rect(51, 262, 96, 346), INK, 0.2)
    c.solid(rect(14, 157, 82, 164, 3), TIMBER, 2.5, 2.8)
    for y in (154, 160, 166):
        c.inked(line([(41, y + 1), (55, y - 1)], 3.6), HEMP, 1.8)
    for y in (110, 258):
        c.solid(rect(40, y - 4, 56, y + 4, 2), POLISHED, 2.5, 2.4)
    c.solid(disc(48, 12, 8.5) | rect(39, 19, 57, 25, 3), POLISHED, 4, 3)
    c.fill(disc(45, 9, 2.6), CREAM)

    hull = blob("M9 348 L87 348 Q88 366 78 371 Q48 378 18 371 Q8 366 9 348")
    c.solid(hull, CREAM, 6, 3)
    c.fill(hull & union(rect(x, 340, x + 15, 380) for x in (9, 40.5, 72)), VERMILION)
    c.solid(oval(48, 347, 39, 8), TIMBER, 2, 2.6)
    c.inked(rect(39, 336, 57, 349, 3), POLISHED, 2.4)
    c.fill(rect(51, 337, 57, 349, 2), shade(POLISHED))
    c.fill(brush(sine(4, 92, 373, 1.8, 26), 4, 9, 8, 9, 4), CREAM)
    return c
