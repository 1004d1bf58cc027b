"""The mark under Gybe. It is square and broken, so that it is never taken for a warning ring."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.chips.inks import ICE
from art.flat.chips.motifs import arrow
from art.flat.press import press
from art.flat.shapes import line, put, union
from art.palette import VERDIGRIS, VERMILION


def build(assets: Path) -> None:
    c = Canvas(192, 192)
    corner = line("M-80 -58 L-80 -66 Q-80 -80 -66 -80 L-58 -80", 7)
    dashes = line("M-36 -80 L-12 -80", 7) | line("M12 -80 L36 -80", 7)
    marks = [put(corner, 96, 96, 1, degrees) for degrees in (0, 90, 180, 270)]
    # The near edge is left to the arrows, since a body hides the far one.
    marks += [put(dashes, 96, 96, 1, degrees) for degrees in (0, 90, 270)]
    c.inked(union(marks), ICE, 3)
    c.inked(arrow("M78 151 L118 151", 10), VERMILION, 3.5)
    c.inked(arrow("M114 174 L74 174", 10), VERDIGRIS, 3.5)
    press(c, assets / "effects/signs/twin.png", 64)
