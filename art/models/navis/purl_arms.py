"""What Purl's right paw holds: a netting needle, and the casting net that it unwinds into."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import Pose, move
from ..kit.model import Model
from ..kit.shapes import Shape, barrel, sweep
from ..kit.space import Array

TWINE = p.Paint(0x4FBFA6, 0x2F8486, 0xA5E5CC)
CORK = p.Paint(0xE9A95C, 0xB5734A, 0xFFE0A6)
CORKS = 10
# The net binds spread: a bell that starts in the paw, with this radius and depth.
PAW, RADIUS, DEPTH = 0.06, 0.38, 0.24
# Each ring of knots, as shares of the radius and of the depth.
KNOTS = ((0.03, 0), (0.3, 0.28), (0.55, 0.52), (0.79, 0.76), (1, 1))


def add(m: Model) -> None:
    grip = m.rig.bones["forearm_R"].head * (1, 1, 0) + (0, 0, m.attach[1][2] + PAW if m.attach else 0)
    m.rig.bone("grip", "forearm_R", grip)
    m.rig.bone("net", "forearm_R", grip, aimed=True)
    _needle(Arm(m, "hand", "grip"))
    _net(m, Arm(m, "net", "net"))


def needle() -> Shape:
    """Flat, pointed along +Z and broad side to the flank."""
    stations = [(-0.002, 0), (0, 0.04), (0.07, 0.052), (0.17, 0.052), (0.25, 0.046), (0.31, 0.026), (0.36, 0)]
    return sweep([(0, 0, z, half * 1.12) for z, half in stations], sides=6, flat=0.42)


def loaded(c: Canvas) -> None:
    """A needle's twine, and the eye with the tongue that it is wound on."""
    c.light(c.normal[..., 1] > -0.6)
    eye = oval(c.z, c.y, (0.2, 0), 0.092, 0.034)
    c.fill(p.LINE, eye & ~(band(c.y, 0, 0.009) & (c.z < 0.262)))
    hank = band(c.y, 0, 0.042) & (c.z < 0.185)
    c.fill(p.LINE, band(c.y, 0, 0.047) & (c.z < 0.192))
    c.fill(TWINE, hank)
    c.shade(hank & stripes(c.y, 0.02, 0.35))


def cork(size: float = 1) -> Shape:
    """A float whose bore runs along Z."""
    return barrel(np.multiply([(0, -0.052), (0.036, -0.036), (0.036, 0.036), (0, 0.052)], size), 6)


def banded(c: Canvas) -> None:
    c.light(c.v >= 0)
    c.fill(p.VERMILION, band(c.v, 0.5, 0.11))


def spread(radius: float, reach: float, ragged: float = 0) -> Pose:
    """The net's rim at this radius and this far from the paw; `ragged` staggers its corks."""
    rim = {}
    for index in range(CORKS):
        x, y, _ = _knot(index, radius / RADIUS - 1, 0)
        rim[f"rim_{index}"] = move(x=x, y=y, z=reach - DEPTH + ragged * (index % 2 * 2 - 1))
    return rim


def _knot(step: float, out: float, along: float) -> Array:
    angle = 2 * np.pi * step / CORKS
    return np.array([RADIUS * out * np.cos(angle), RADIUS * out * np.sin(angle), PAW + DEPTH * along])


def _needle(arm: Arm) -> None:
    wound = [(0, stowed(0, 330)), (0.25, slide(0, 0.5, 0.7, 230)), (0.7, slide(0.02, 1.25, 1.1, -20))]
    arm.bone("needle", "", (0, 0, PAW), wound)
    arm.add(needle().at(z=PAW - 0.01), p.SAFFRON, "needle", loaded).density = 1.3


def _net(m: Model, arm: Arm) -> None:
    def tied(points: Array) -> dict[str, Array]:
        """The twine follows the two nearest corks, and more so toward the rim."""
        x, y, z = (points - arm.wrist).T
        share = np.clip((z - PAW) / DEPTH, 0, 1)
        steps = np.arctan2(y, x) / (2 * np.pi) * CORKS
        gaps = (np.abs((steps - index + CORKS / 2) % CORKS - CORKS / 2) for index in range(CORKS))
        rim = {f"rim_{index}": share * np.maximum(1 - gap, 0) for index, gap in enumerate(gaps)}
        return {"twine": 1 - share} | rim

    def cord(knots: list[Array], radius: float) -> Shape:
        return sweep([(*knot, radius) for knot in knots], sides=3, across=(0, 0, 1))

    unwound = [(0, stowed(0, -300)), (0.3, slide(0, 0.14, 1.1, -170)), (0.72, slide(0, 1.15, 0.9, 18))]
    arm.bone("twine", "", (0, 0, PAW), unwound)
    for index in range(CORKS):
        m.rig.bone(f"rim_{index}", "twine", arm.wrist + _knot(index, 1, 1))

    # Two sets of spirals cross in diamonds, and share their first ring of knots.
    for way, first in ((1, 0), (-1, 1)):
        knots = [_knot(way * (max(ring, 1) - 4) / 2, *KNOTS[ring]) for ring in range(first, len(KNOTS))]
        strand = cord(knots, 0.0085)
        part = arm.add(strand, p.plain(TWINE.lit), tied, ink=0.004)
        part.density = 0.1
        for index in range(1, CORKS):
            part.again(strand.turned(rz=360 * index / CORKS).at(*arm.wrist))
    rope = cord([_knot(index, 1, 1) for index in range(CORKS + 1)], 0.012)
    arm.add(rope, p.plain(p.ROPE.lit), tied, ink=0.005).density = 0.1
    float_ = cork().turned(rx=90).at(*_knot(0, 1, 1))
    corks = arm.add(float_, CORK, "rim_0", banded, ink=0.008)
    for index in range(1, CORKS):
        corks.again(float_.turned(rz=360 * index / CORKS).at(*arm.wrist), f"rim_{index}")
