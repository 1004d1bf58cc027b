"""A feat's medal, and the outline that waits for it."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.motifs import lines, mirrored
from art.flat.shapes import blob, disc, hoop, line, rounded, star
from art.flat.sprites import print_sprites
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, mix

TAILS = mirrored(blob("M40 66 L66 78 48 121 39 106 21 109"), 64)
# Scalloped and solid, so that it is not taken for the ring that warns of an attack.
ROSETTE = rounded(star(64, 52, [50] * 12, 40), 5)
ANCHOR = (
    hoop(64, 32, 7, 2.6)
    | lines(6, "M64 39 L64 74", "M53 45 L75 45", "M45 60 Q64 90 83 60")
    | mirrored(blob("M40 67 L42 53 54 61"), 64)
)


def feat(c: Canvas) -> None:
    c.solid(TAILS, VERMILION, 4, 5)
    c.fill(TAILS & mirrored(line("M53 72 L38 108", 7), 64), CREAM)
    c.solid(ROSETTE, SAFFRON, 5, 5)
    c.inked(disc(64, 52, 32), COBALT, 2.6)
    c.fill(ANCHOR, CREAM)


def feat_open(c: Canvas) -> None:
    """In a middle tone, which shows on cream and on ink."""
    faint = mix(INK, CREAM, 0.52)
    rosette = ROSETTE.buffer(5)
    whole = rosette | TAILS.buffer(5)
    c.fill(whole, faint, 0.16)
    c.fill(whole - whole.buffer(-5) | rosette - ROSETTE, faint)
    c.fill(ANCHOR, faint, 0.5)


def build(assets: Path) -> None:
    print_sprites((feat, feat_open), assets / "ui", 96)
