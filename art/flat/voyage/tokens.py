"""Small pictures used all through the voyage: its loot, a lamp's glow and the gunner's sight."""

from art.flat.canvas import Canvas
from art.flat.flipbooks.inks import CORAL, LILAC, MINT
from art.flat.shapes import arc, blob, brush, disc, hoop, move, oval, put, rect, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VIOLET, WHITE, lit, mix, shade

NACRE = mix(mix(CREAM, WHITE, 0.5), CORAL, 0.16)


def bead(c: Canvas, x: float, y: float, radius: float, edge: float) -> None:
    """A pearl, with sea light coming back on its shaded side."""
    ball = disc(x, y, radius)
    c.inked(ball, mix(LILAC, VIOLET, 0.12), edge)
    c.fill(ball & disc(x - 0.1 * radius, y - 0.14 * radius, 0.94 * radius), mix(NACRE, CORAL, 0.36))
    c.fill(ball & disc(x - 0.2 * radius, y - 0.26 * radius, 0.84 * radius), NACRE)
    c.fill(brush(arc(x, y, 0.88 * radius, 15, 95), 0, 0.11 * radius, 0), mix(MINT, WHITE, 0.4))
    c.fill(put(oval(0, 0, 0.26, 0.17), x - 0.36 * radius, y - 0.44 * radius, radius, -38), WHITE)


def pearl(c: Canvas) -> None:
    bead(c, 62, 67, 49, 6)
    c.inked(star(99, 29, [21] * 4, 6.5), WHITE, 4)


def chest(c: Canvas) -> None:
    blue = mix(COBALT, INK, 0.08)
    lid = blob("M10 60 C8 30 22 20 36 20 L92 20 C106 20 120 30 118 60")
    box = blob("M12 60 L116 60 112 112 16 112")
    for part in (box, lid):
        c.solid(part, blue, 7, 4.5)
    c.fill((lid | box) & union(rect(0, y, 128, y + 2) for y in (38, 80, 96)), INK, 0.5)
    for x in (26, 90):
        c.inked((lid | box) & rect(x, 0, x + 12, 128), SAFFRON, 3)
        c.fill(union(disc(x + 6, y, 2.2) for y in (31, 45, 80, 100)), shade(BRASS))
    rim = rect(8, 56, 120, 66, 3)
    c.inked(rim, SAFFRON, 3.5)
    c.fill(rim - move(rim, 0, -3), BRASS)
    c.solid(blob("M51 52 L77 52 77 76 Q72 86 64 88 Q56 86 51 76"), lit(SAFFRON), 3, 3.5)
    c.fill(disc(64, 65, 4.6) | blob("M62 66 L66 66 68 78 60 78"), INK)


def glow(c: Canvas) -> None:
    for radius, opacity in ((62, 0.12), (51, 0.18), (40, 0.28), (29, 0.42), (18, 0.75)):
        c.fill(disc(64, 64, radius), WHITE, opacity)


def reticle(c: Canvas) -> None:
    """Broken, and crossed by pointers, so that it is not taken for the ring that warns of an attack."""
    arcs = hoop(64, 64, 46, 39) - rect(49, 0, 79, 128) - rect(0, 49, 128, 79)
    pointers = [put(blob("M22 0 L58 -7 58 7"), 64, 64, 1, 90 * i) for i in range(4)]
    c.inked(union([arcs, *pointers]), CREAM, 4)
    c.inked(disc(64, 64, 4), CREAM, 3.5)


PAINTERS = (pearl, chest, glow, reticle)
