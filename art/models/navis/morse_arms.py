"""The three strands that end each of Morse's arms, and the aerial that the right ones braid into."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed
from ..kit.canvas import Canvas
from ..kit.clips import move
from ..kit.model import Model, chain
from ..kit.shapes import ball, lathe, sweep

JELLY = p.Paint(0x9673CC, 0x644C9C, 0xDCC8F6)
LILAC = p.Paint(0xD9C4F4, 0xA48CD2, 0xFFFFFF)
BLUSH = p.Paint(0xF7A0B8, 0xC86C9E, 0xFFD6DE)
STRANDS = (LILAC, p.VERDIGRIS, BLUSH)


def add(m: Model) -> None:
    _strands(Arm(m, "hand", "fingers_R"))
    _aerial(Arm(m, "aerial", "forearm_R"))


def _strands(arm: Arm) -> None:
    def bare_end(c: Canvas) -> None:
        c.fill(p.FLAME, c.v > 0.76)

    out = [(0, stowed(-0.04, -200)), (0.15, slide(-0.03, 0.6, 0.3, -170)), (0.55, slide(0, 0.9, 1.3, 10))]
    arm.bone("strands", "", (0, 0, 0), [*out, (0.8, move())])
    splay = [(0.4, slide(0, 0.3, 1, -100)), (0.78, slide(0, 1.45, 0.9, 20))]
    arm.bone("strand_tips", "strands", (0, 0, 0.08), splay)
    curl = [(0.01, -0.02, 0.019), (0.022, 0.045, 0.018), (0.055, 0.1, 0.017), (0.068, 0.135, 0.02)]
    strand = sweep([(0, *point) for point in (*curl, (0.072, 0.162, 0))], sides=5)
    bend = chain(2, "strands", (arm.wrist[2] + 0.01, arm.wrist[2] + 0.1, "strand_tips"))
    for index, paint in enumerate(STRANDS):
        arm.add(strand.turned(rz=120 * index), paint, bend, bare_end, twin="fingers_L", ink=0.008)


def _aerial(arm: Arm) -> None:
    def element(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.VERMILION, np.abs(c.v - 0.5) > 0.37)

    # The strands come out splayed, and close as the wrist spins them.
    spun = [(0, stowed(-0.04, -400)), (0.28, slide(0, 1, 0.85, -300)), (0.62, slide(0, 0.9, 1.14, 20))]
    arm.bone("braid", "", (0, 0, 0), [*spun, (0.8, move())])
    along = np.linspace(0, 1, 10)
    for index, paint in enumerate(STRANDS):
        bearing = 2 * np.pi * index / 3
        splayed = move(-42 * np.sin(bearing), 42 * np.cos(bearing))
        arm.bone(f"braid_{index}", "braid", (0, 0, 0), [(0.38, splayed), (0.62, move())])
        turn, spread = 2 * np.pi * along * 1.25 + bearing, 0.027 - 0.011 * along
        radius = (0.025 - 0.008 * along) * (along < 1)
        path = [spread * np.cos(turn), spread * np.sin(turn), 0.4 * along - 0.02, radius]
        arm.add(sweep(np.stack(path, -1), sides=4), paint, f"braid_{index}", ink=0.008)

    # The elements stand upright, where the side-on camera sees their whole length.
    sprung = [
        (0.56, move(size=0.05)),
        (0.62, move(tall=0.1)),
        (0.78, move(tall=1.45)),
        (0.9, move(tall=0.88)),
    ]
    arm.bone("crossbars", "braid", (0, 0, 0.02), sprung)
    for at, half in ((0.1, 0.175), (0.2, 0.135), (0.3, 0.095)):
        bar = lathe([(0, -half - 0.012), (0.017, -half), (0.017, half), (0, half + 0.012)], 5)
        arm.add(bar.at(z=at), p.GILT, "crossbars", element, ink=0.008)
    arm.add(ball(0.04, sides=8, rings=5).at(z=0.385), p.VERMILION, "crossbars", gloss=22)
