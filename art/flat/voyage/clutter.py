"""What is stowed in a hold and what has grown there, each drawn about the origin."""

from art.flat.flipbooks.inks import CORAL, KELP
from art.flat.shapes import blob, brush, disc, hoop, line, move, oval, polar, rect, rounded, star, union
from art.flat.voyage.inks import BONE, SEAM, STRAP
from art.flat.voyage.joinery import nail
from art.flat.voyage.sheet import Sheet
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, Colour, lit, mix, shade


def crate(c: Sheet, width: float, height: float, wood: Colour, braced: bool = True) -> None:
    """Its lower left corner is on the origin."""
    box, panel = rect(0, -height, width, 0, 1.5), rect(10, 10 - height, width - 10, -10)
    c.hung(box, wood)
    c.inked(panel, mix(wood, SEAM, 0.2), 1.4, SEAM)
    c.fill(panel & union(rect(0, -y, width, 1.3 - y) for y in range(26, round(height), 16)), SEAM, 0.6)
    c.shadow(panel - move(panel, 3, 4), 0.25)
    if braced:
        c.inked(panel & line([(10, -10), (width - 10, 10 - height)], 11), wood, 1.4, SEAM)
    for x in (5, width - 5):
        for y in (-6, 5 - height):
            nail(c, x, y, wood)


def cask(c: Sheet, wood: Colour) -> None:
    """Stands on the origin."""
    staves = blob("M-27 -88 Q-42 -44 -27 0 L27 0 Q42 -44 27 -88")
    c.hung(staves, wood, 11)
    c.fill(staves & union(line(f"M{x} -88 Q{x * 1.6} -44 {x} 0", 1.4) for x in (-16, -5, 6, 17)), SEAM, 0.6)
    for y in (-80, -64, -26, -10):
        band = staves.buffer(1) & rect(-50, y - 2, 50, y + 4)
        c.inked(band, STRAP, 1.3)
        c.fill(band & rect(-22, y - 1, -6, y + 1), lit(STRAP))
    c.inked(disc(0, -44, 3.6), lit(wood), 1.4, SEAM)


def cask_end(c: Sheet, wood: Colour) -> None:
    """Lies on its side, with its tap toward us."""
    c.hung(disc(0, 0, 30), STRAP)
    c.inked(disc(0, 0, 26), lit(wood), 1.2)
    head = disc(0, 0, 21)
    c.inked(head, wood, 1.2, SEAM)
    c.fill(head & union(rect(x, -30, x + 1.3, 30) for x in (-11, 0, 10)), SEAM, 0.6)
    c.fill(union(line([polar(0, 0, 21, a), polar(0, 0, 26, a)], 1.1) for a in range(15, 360, 30)), SEAM)
    c.shadow(head - move(head, 3, 4), 0.25)
    c.inked(disc(0, 10, 3.6), VERMILION, 1.4)


def sack(c: Sheet) -> None:
    cloth = blob("M-24 0 C-36 -14 -22 -36 -6 -40 L-13 -52 -3 -49 3 -54 12 -50 6 -40 C24 -36 36 -14 24 0")
    c.hung(cloth, BONE, 7)
    c.fill(cloth & (rect(-40, -20, 40, -15) | rect(-40, -12, 40, -10)), VERMILION, 0.8)
    c.inked(line("M-7 -40 L7 -40", 2.6), VERMILION, 1.3)


def barnacle(c: Sheet) -> None:
    cone = rounded(star(0, 0, [11] * 7, 9), 2)
    c.hung(cone, BONE, 3.5)
    c.fill(union(line([polar(0, -1, 5, a), polar(0, 0, 9, a)], 1) for a in range(-64, 296, 51)), shade(BONE))
    c.fill(hoop(0, -1, 5.4, 3), CREAM)
    c.fill(oval(0, -1, 3.8, 3.2), mix(SEAM, INK, 0.5))


def frond(c: Sheet, length: float, tint: float) -> None:
    """Grows up from the origin."""
    step = -length / 3
    path = f"M0 0 Q-11 {step / 2} 0 {step} Q11 {1.5 * step} 0 {2 * step} Q-8 {2.5 * step} 2 {3 * step}"
    green = mix(KELP, VERDIGRIS, tint)
    c.hung(brush(path, 6, 12, 10, 1.5), green, 3.5)
    c.fill(brush(path, 1.4, 1.4, 0), mix(green, INK, 0.4))


def starfish(c: Sheet) -> None:
    c.hung(rounded(star(0, 0, [21] * 5, 7.5), 2.2), mix(VERMILION, CORAL, 0.35), 3)
    c.fill(union(disc(*polar(0, 0, r, 72 * i - 90), 1.1) for i in range(5) for r in (4.5, 9.5)), CREAM)
