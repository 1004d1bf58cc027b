"""Each navi's enamel badge. No two share an outline or a ground, so they are told apart when tiny."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.inks import COPPER, DEEP, LILAC, NIGHT, PLUM, ROSE
from art.flat.fittings import POLISHED, rivet
from art.flat.press import press
from art.flat.shapes import (
    Shape,
    arc,
    blob,
    brush,
    disc,
    line,
    move,
    polar,
    rect,
    rounded,
    sine,
    star,
    union,
    wedge,
)
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix, shade


def enamel(c: Canvas, outline: Shape, ground: Colour, rim: Colour = POLISHED, width: float = 13) -> Shape:
    """Print a badge's metal rim and ground, and return the field inside the rim."""
    c.solid(outline, rim, 6, 8)
    field = outline.buffer(-width)
    c.inked(field, ground, 3.5)
    return field


def wick(c: Canvas) -> None:
    """A lighthouse in a sunburst."""
    c.solid(rounded(star(128, 128, [121] * 12, 99), 4), SAFFRON, 6, 8)
    field = disc(128, 128, 90)
    c.inked(field, NIGHT, 6)
    for spread, tone in [(24, SAFFRON), (11, CREAM)]:
        c.fill(field & union(wedge(128, 98, 130, a - spread, a + spread) for a in (0, 180)), tone)
    tower = blob("M104 122 L152 122 166 216 90 216") & field
    c.inked(tower, CREAM, 6)
    c.fill(tower & blob("M80 156 L176 138 176 164 80 182"), VERMILION)
    c.fill(tower - move(tower, -13, 0), INK, 0.2)
    c.inked(field & blob([*sine(20, 236, 196, 6, 50, 0.2), (236, 240), (20, 240)]), COBALT, 5)
    c.inked(rect(106, 76, 150, 118, 4), CREAM, 6)
    c.fill(blob("M128 82 C134 92 140 96 140 103 v128 114 h116 103 C116 96 122 92 128 82"), VERMILION)
    c.inked(rect(94, 118, 162, 127, 4), SAFFRON, 5)
    c.solid(blob("M90 76 Q100 44 128 42 Q156 44 166 76") | disc(128, 38, 9), VERMILION, 6, 6)


def egret(c: Canvas) -> None:
    """A duellist's shield, with the bill thrust past its edge."""
    shield = blob("M120 10 Q164 32 214 26 C222 130 196 204 120 246 C44 204 18 130 26 26 Q76 32 120 10")
    field = enamel(c, shield, VERDIGRIS, CREAM)
    c.fill(field & blob("M0 236 L256 40 256 256 0 256"), DEEP)
    for path in ("M108 74 Q62 82 18 44", "M104 92 Q60 112 14 92"):
        c.inked(brush(path, 24, 22, 2), CREAM, 6)
    neck = brush("M118 96 C64 130 168 160 112 240", 50, 34, 40, 62) & field
    bird = (neck | disc(122, 90, 35)).buffer(6).buffer(-6)
    c.solid(bird, CREAM, 9, 6)
    bill = blob("M148 74 Q200 84 246 112 Q196 116 144 110 Q154 92 148 74")
    c.inked(bill, SAFFRON, 6)
    c.fill(bill & blob("M140 96 L250 112 140 124"), shade(SAFFRON))
    c.fill(blob("M96 74 Q126 76 152 86 L150 100 Q116 112 96 74"), INK)
    c.fill(disc(129, 91, 7), SAFFRON)


def bollard(c: Canvas) -> None:
    """A copper nut, with a porthole that looks back."""
    nut = rounded(star(128, 128, [121] * 3, 121, 0), 14)
    c.solid(nut, COPPER, 14, 8)
    for angle in range(0, 360, 60):
        rivet(c, *polar(128, 128, 96, angle), 8)
    c.solid(disc(128, 128, 76), SAFFRON, 7, 6)
    glass = disc(128, 128, 56)
    c.inked(glass, CREAM, 6)
    c.solid(disc(132, 134, 36), VERDIGRIS, 7, 4)
    c.fill(disc(133, 134, 20), INK)
    c.fill(disc(120, 124, 9), CREAM)
    c.inked(glass & blob("M60 92 L200 108 200 60 60 60"), shade(COPPER), 5)


def morse(c: Canvas) -> None:
    """A jellyfish in a headset, with a radio trace for a face; its arms spell M, two dashes."""
    for x, sway in [(58, -12), (198, 12)]:
        c.solid(brush(f"M{x} 170 C{x + sway} 200 {x - sway} 204 {x + sway} 224", 26, 22, 16), LILAC, 5, 8)
    for x in (104, 152):
        c.solid(line(f"M{x} 170 L{x} 232", 28), CREAM, 6, 8)
        c.fill(rect(x - 14, 208, x + 14, 221), VERMILION)
    c.solid(union(disc(x, 168, 23) for x in range(38, 220, 36)), ROSE, 7, 8)
    bell = rounded(blob("M12 164 C8 70 56 10 128 10 C200 10 248 70 244 164"), 12)
    field = enamel(c, bell, VIOLET, LILAC, 12)
    c.fill(field - move(field, -10, -12), mix(VIOLET, PLUM, 0.6))
    c.fill(brush(arc(128, 128, 92, 205, 250), 2, 10, 2), lit(VIOLET))
    c.inked(line("M44 114 L80 114 98 82 116 132 138 50 160 130 174 104 182 114 212 114", 14), CREAM, 5.5)
    for x in (25, 231):
        c.solid(rect(x - 16, 84, x + 16, 146, 14), SAFFRON, 6, 7)


def build(navis: Path) -> None:
    for paint in (wick, egret, bollard, morse):
        canvas = Canvas(256, 256)
        paint(canvas)
        press(canvas, navis / f"{paint.__name__}.logo.png")
