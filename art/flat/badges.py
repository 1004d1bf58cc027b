"""Status badges, drawn on a 128-unit square. They are shown 36 pixels wide, so their lines are heavy."""

import math
from pathlib import Path

from shapely import LineString
from shapely.ops import substring

from art.flat.canvas import Canvas
from art.flat.missiles import CAST_IRON, ICE
from art.flat.paths import trace
from art.flat.shapes import (
    arc,
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    put,
    rect,
    rounded,
    scale,
    union,
)
from art.flat.sprites import print_sprite, print_sprites
from art.flat.trim import HEMP
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, mix, shade

EDGE = 6
# Where the knot's rope changes between passing under and over, as shares of its length.
CROSSINGS = (0, 0.14, 0.25, 0.5, 0.75, 0.86, 1)


def trap(c: Canvas) -> None:
    pot = rounded(blob("M12 116 C4 70 24 38 44 30 L84 30 C104 38 124 70 116 116"), 7)
    c.solid(pot, HEMP, 8, EDGE)
    ribs = [line(f"M{64 + x * 0.4} 30 Q{64 + x * 1.1} 60 {64 + x} 118", 6) for x in (-36, -13, 13, 36)]
    hoops = [line(f"M0 {y} Q64 {y + 14} 128 {y}", 6) for y in (48, 72, 96)]
    c.fill(pot & union(ribs + hoops), shade(BRASS))
    c.inked(disc(64, 82, 17), INK, 7, BRASS)
    c.fill(hoop(64, 82, 27, 24), INK)
    c.inked(line(arc(64, 28, 16, 180, 360), 6), VERMILION, 5)
    c.inked(rect(38, 26, 90, 37, 5), BRASS, 5)


def slow(c: Canvas) -> None:
    shell = disc(60, 62, 50) | rect(60, 72, 116, 112, 8)
    c.solid(shell, mix(SAFFRON, VERMILION, 0.3), 8, EDGE)
    c.fill(brush(arc(58, 62, 41, 185, 280, 4), 3, 9, 3), CREAM)
    c.fill(brush(arc(60, 62, 50, 10, -600, 45), 7, 8, 7), INK)
    c.inked(oval(108, 91, 9, 19), CREAM, 5)


def jam(c: Canvas) -> None:
    c.solid(rect(25, 9, 103, 119, 12), CREAM, 6, EDGE)
    c.fill(rect(35, 19, 93, 78, 5), COBALT)
    c.fill(rect(50, 99, 78, 108, 3), BRASS)
    c.inked(line("M19 24 L109 104", 16) | line("M109 24 L19 104", 16), VERMILION, 5)


def steadfast(c: Canvas) -> None:
    iron = mix(CAST_IRON, CREAM, 0.2)
    c.solid(hoop(64, 31, 23, 12), iron, 3, EDGE)
    c.solid(rounded(blob("M30 46 L98 46 120 118 8 118"), 7), iron, 12, EDGE)
    c.fill(brush("M39 58 L27 98", 8, 4), CREAM)
    c.fill(line("M67 62 L67 98", 7) | line("M57 70 L77 70", 6) | line(arc(67, 83, 17, 15, 165), 7), INK)


def wings(c: Canvas) -> None:
    quills = ["M54 84 Q50 46 14 30", "M52 86 Q36 72 15 60", "M52 90 Q38 92 24 86"]
    wing = union(brush(quill, 14, 28 - 4 * i, 15 - i) for i, quill in enumerate(quills))
    creases = brush("M14 48 Q26 58 38 63", 6, 2) | brush("M18 75 Q28 80 38 80", 6, 2)
    for side in (1, -1):
        whole = scale(move(wing, -2, 2), 0.95 * side, 1, (64, 64))
        c.inked(whole, CREAM, 5)
        c.fill(whole - move(whole, 0, -9), mix(ICE, COBALT, 0.2))
        c.fill(whole & scale(move(creases, -2, 2), 0.95 * side, 1, (64, 64)), INK)


def root(c: Canvas) -> None:
    half = trace("M64 15 C34 15 14 36 14 62 C14 106 48 100 64 72 C76 48 96 50 97 76 Q97 104 114 114")
    spine = LineString([*((128 - x, y) for x, y in reversed(half)), *half[1:]])
    twists = []
    for along in range(4, round(spine.length), 14):
        here, ahead = spine.interpolate(along), spine.interpolate(along + 1)
        heading = math.degrees(math.atan2(ahead.y - here.y, ahead.x - here.x))
        twists.append((along, put(line("M-3 7 L3 -7", 4), here.x, here.y, 1, heading)))
    c.fill(spine.buffer(7 + EDGE), INK)
    # Stretches that pass under are printed first.
    for sixth in (0, 2, 4, 1, 3, 5):
        start, end = (spine.length * share for share in CROSSINGS[sixth : sixth + 2])
        c.fill(substring(spine, start, end).buffer(11.5, cap_style="flat"), INK)
        rope = substring(spine, max(start - 1, 0), end + 1).buffer(7, cap_style="flat")
        c.fill(rope, HEMP)
        c.fill(rope & union(twist for along, twist in twists if start - 16 < along < end + 16), BRASS)
    # Whipped ends, without which it reads as a pretzel.
    for start, end in [(0, 9), (spine.length - 9, spine.length)]:
        c.fill(substring(spine, start, end).buffer(7), VERMILION)


def build(assets: Path) -> None:
    print_sprites((trap, slow, jam, steadfast, root), assets / "effects")
    print_sprite(wings, assets / "effects/float.png")
