"""The signs of Bilgerat's loot, Sounder's soundings and Remora's hose."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.pen import Pen
from art.flat.press import press
from art.flat.shapes import arc, blob, brush, disc, line, rect, rounded, turn
from art.flat.sprites import Painter
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, WHITE, lit, mix, shade

SIDE, HOSE_WIDTH, INKS = 192, 48, 64
SACKING = mix(BRASS, CREAM, 0.3)
SONAR = (0x6C, 0xD0, 0xF8)


def loot(c: Canvas) -> None:
    c.inked(rounded(blob("M62 84 L40 48 76 40 120 42 150 52 128 84"), 4), shade(shade(SACKING)), 6)
    chip = Pen(c, 104, 52, degrees=28)
    chip.inked(rect(-29, -34, 29, 40, 8), CREAM, 6)
    chip.fill(rect(-20, -25, 20, 30, 2), COBALT)
    chip.fill(blob("M-20 -25 L20 -25 -20 20"), SAFFRON)
    body = blob("M70 94 C34 108 16 146 30 168 C42 188 150 188 162 168 C176 146 158 108 122 94")
    mouth = rounded(blob("M72 100 L38 54 Q56 72 76 68 Q96 82 116 70 Q134 74 154 56 L120 100"), 2)
    c.solid(body | mouth, SACKING, 12, 6)
    for crease in ("M76 106 Q62 118 58 134", "M98 108 L98 124", "M116 106 Q128 114 134 128"):
        c.fill(brush(crease, 7, 1), shade(shade(SACKING)))
    patch = Pen(c, 112, 152, degrees=-10)
    patch.inked(rect(-18, -14, 18, 14, 2), BRASS, 3.5)
    for x in (-8, 8):
        patch.fill(line([(x, -20), (x, -9)], 4) | line([(x, 9), (x, 20)], 4), INK)
    c.inked(line("M70 96 Q54 92 40 102", 8) | line("M68 96 Q96 104 124 96", 13), VERMILION, 5)


def sounding(canvas: Canvas) -> None:
    """A diamond, and cool, where the warning is round and yellow."""
    middle = (SIDE / 2, SIDE / 2)
    c = Pen(canvas, SIDE * 0.08, SIDE * 0.08, 0.84)
    screen = turn(rect(34, 34, 158, 158, 12), 45, middle)
    c.inked(screen, COBALT, 5)
    c.fill(screen.buffer(-3) - screen.buffer(-8), SONAR)
    for radius, sweep in ((36, 34), (53, 17)):
        for way in (0, 180):
            c.fill(line(arc(*middle, radius, way - sweep, way + sweep), 8), SONAR)
    c.inked(line("M96 44 L96 78", 5), CREAM, 3)
    bob = rounded(blob("M88 72 L104 72 104 80 118 94 96 140 74 94 88 80"), 2)
    c.inked(bob, CREAM, 4)
    c.fill(bob & rect(96, 0, SIDE, SIDE), mix(CREAM, SONAR, 0.6))
    c.fill(bob & rect(0, 92, SIDE, 97), INK)
    c.fill(disc(89, 104, 3), WHITE)


def hose(c: Canvas) -> None:
    """It runs off both ends and has no fittings, so that it may be stretched to any length."""
    c.inked(rect(-8, 11, SIDE + 8, 37), VERMILION, 6)
    c.fill(rect(-8, 29, SIDE + 8, 37), shade(VERMILION))
    for x in range(0, SIDE + 1, 16):
        c.fill(
            line([(x - 1, 11), (x + 1, 19), (x + 1, 29), (x - 1, 37)], 2.5) & rect(-8, 11, SIDE + 8, 37),
            shade(shade(VERMILION)),
        )
        c.fill(rect(x + 4, 15, x + 14, 20, 2), lit(VERMILION))


def build(assets: Path) -> None:
    signs: list[tuple[Painter, int]] = [(loot, SIDE), (sounding, SIDE), (hose, HOSE_WIDTH)]
    for paint, height in signs:
        canvas = Canvas(SIDE, height)
        paint(canvas)
        press(canvas, assets / "effects" / "signs" / f"{paint.__name__}.png", INKS)
