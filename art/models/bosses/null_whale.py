"""The Null Whale: a whale-shaped hole in the signal, with its head on the near row and its flukes on the far.

It is drawn as the camera sees it when it faces left. A point of that picture is (ahead, up, depth): ahead is
+Z, up is up the screen, and depth, toward the camera, only sets how high above the deck the point lies.
"""

from functools import partial

import numpy as np

from ..hover import mark_ground
from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import Binding, Model, chain
from ..kit.shapes import Shape, ball, circle, lathe
from ..kit.space import Array, Rows, spline, unit
from . import null_whale_clips

COS, SIN = np.cos(np.radians(35)), np.sin(np.radians(35))
# The picture is narrowed a little, to keep the whale within its column.
PICTURE = np.array([(0, 0, 0.88), (-SIN, COS, 0), (COS, SIN, 0)])
VOID, DIM, PALE = p.plain(0x0C1024), p.plain(0x2A3560), p.plain(0xDDF6EE)
# By phase: its node, and the colour that the signal takes.
PHASES = {
    1: ("BODY", p.plain(0x5FD0B8)),
    2: ("PHASE_2", p.plain(0xB58CF0)),
    3: ("PHASE_3", p.plain(0xF2603F)),
}

# Ribs across each piece: (ahead, up) at one edge, the same at the other, and the height of the middle.
BODY = [
    (0.6, -0.21, 0.6, -0.2, 0.6),
    (0.55, -0.42, 0.57, 0.03, 0.6),
    (0.3, -0.45, 0.42, 0.2, 0.6),
    (-0.06, -0.44, 0.18, 0.3, 0.6),
    (-0.4, -0.24, 0.02, 0.39, 0.58),
    (-0.57, 0.18, -0.06, 0.52, 0.55),
    (-0.56, 0.62, -0.09, 0.7, 0.52),
    (-0.4, 0.98, -0.06, 0.9, 0.52),
    (-0.19, 1.2, 0.02, 1.1, 0.56),
    (-0.06, 1.34, 0.1, 1.3, 0.64),
    (0.03, 1.44, 0.04, 1.44, 0.7),
]
JAW = [
    (0.5, -0.59, 0.5, -0.58, 0.36),
    (0.42, -0.66, 0.45, -0.53, 0.36),
    (0.18, -0.68, 0.2, -0.52, 0.38),
    (-0.14, -0.56, -0.06, -0.38, 0.44),
    (-0.32, -0.3, -0.24, -0.2, 0.5),
]
FLUKES = [
    (-0.51, 1.72, -0.52, 1.72, 0.94),
    (-0.32, 1.63, -0.44, 1.47, 0.84),
    (-0.1, 1.62, -0.2, 1.33, 0.78),
    (0.03, 1.49, 0.03, 1.27, 0.7),
    (0.17, 1.61, 0.26, 1.31, 0.78),
    (0.39, 1.61, 0.5, 1.43, 0.84),
    (0.57, 1.68, 0.58, 1.68, 0.94),
]
FLIPPER = [
    (-0.2, 0.0, -0.21, 0.01, 0.74),
    (-0.2, -0.19, -0.38, -0.06, 0.72),
    (-0.33, -0.4, -0.51, -0.25, 0.62),
    (-0.47, -0.53, -0.56, -0.45, 0.5),
    (-0.57, -0.63, -0.58, -0.62, 0.4),
]
EYE = (0.12, -0.1, 0.775)
FAR_EYE = (0.82, 0.86, 0.07)
BLOWHOLE = (0.36, 0.22, 0.66)


def _lifted(ahead: Array | float, up: Array | float, height: Array | float) -> Array:
    """The point of the picture that lies at this height."""
    return np.stack(np.broadcast_arrays(ahead, up, (np.asarray(height) - np.multiply(up, COS)) / SIN), -1)


def _placed(picture: Array) -> Shape:
    """A shape that is painted in the picture's coordinates, which are left-handed."""
    return Shape(picture[:, ::-1] @ PICTURE, picture[:, ::-1])


def _inflated(ribs: Rows, steps: int, sides: int, plump: float, rim: float = 0) -> Shape:
    """A body whose outline runs through the ends of the ribs, or `rim` outside them."""
    rows = spline(ribs, steps)
    middle, half = (rows[:, :2] + rows[:, 2:4]) / 2, (rows[:, 2:4] - rows[:, :2]) / 2
    width = np.linalg.norm(half, axis=-1, keepdims=True)
    if rim:
        # Every other rib reaches farther, which saws the edge like a trace.
        teeth = rim * (1 + 0.5 * (-1) ** np.arange(steps))[:, None]
        edges = [middle + half, middle - half]
        for edge, way in zip(edges, (1, -1), strict=True):
            edge += way * teeth * unit(np.gradient(edge, axis=0))[:, ::-1] * (1, -1)
        middle, half = (edges[0] + edges[1]) / 2, (edges[0] - edges[1]) / 2
    across, toward = circle(sides).T[:, None, :, None]
    centre = _lifted(middle[:, 0], middle[:, 1], rows[:, 4])[:, None]
    span = np.pad(half, ((0, 0), (0, 1)))[:, None]
    return _placed(centre + across * span + toward * width[:, None] * plump * np.array([0, 0, 1]))


def build() -> Model:
    m = Model(clips=null_whale_clips.clips())
    joints = {
        "body": ("root", (-0.3, 0.55, 0.56)),
        "head": ("body", (-0.15, 0.05, 0.58)),
        "jaw": ("head", (-0.15, -0.35, 0.48)),
        "eye": ("head", EYE),
        "spout": ("head", BLOWHOLE),
        "flipper": ("head", (-0.23, -0.02, 0.74)),
        "tail": ("body", (-0.28, 0.8, 0.52)),
        "flukes": ("tail", (0.02, 1.3, 0.64)),
        "static_a": ("body", (0, 0.5, 0.6)),
        "static_b": ("body", (0, 0.5, 0.6)),
    }
    for name, (parent, head) in joints.items():
        m.rig.bone(name, parent, _lifted(*head) @ PICTURE)
    for add in (_hide, _teeth, _eye, _spout, _static, mark_ground):
        add(m)
    return m


def _spine(points: Array) -> dict[str, Array]:
    weigh = chain(1, "head", (0.1, 0.6, "body"), (0.55, 1.05, "tail"), (1.1, 1.4, "flukes"))
    assert callable(weigh)
    return weigh(points @ PICTURE.T)


def _noise(across: Array, down: Array) -> Array:
    """A fixed value from 0 to 1 for each whole cell."""
    a, b = np.floor(across).astype(np.int64), np.floor(down).astype(np.int64)
    return np.asarray((a * 7919 + b * 104729 + 13) ** 2 // 97 % 101 / 101)


def _markings(c: Canvas, phase: int) -> None:
    signal = PHASES[phase][1]
    edge = np.abs(cell(c.u - 0.75, 1))
    c.fill(DIM, stripes(c.y, 0.06, 0.25) & (_noise(c.x * 5, c.y / 0.06 + 0.5) > 0.55))
    # The pleats of its throat are traces, which grow wilder with each phase.
    for pleat in (0.07, 0.115, 0.16):
        wobble = 0.005 * phase * np.sin(c.v * 110)
        c.fill(signal, band(edge + wobble, pleat, 0.0055) & band(c.v, 0.54, 0.36 - pleat))
    if phase > 1:
        torn = (_noise(c.x * 3.5, c.y * 16) > 1.03 - 0.07 * phase) & (c.y > 0.3)
        c.fill(signal, torn)
        c.fill(PALE, torn & (_noise(c.x * 30, c.y * 32) > 0.55))
    c.fill(signal, stroke(c.x, c.y, [(0.52, 0), (0.44, 0.12), (0.28, 0.2)], 0.014))


def _snow(c: Canvas, signal: p.Paint) -> None:
    c.fill(signal, _noise(c.u * 2, c.v * len(c.v) / 12) > 0.28)


def _hide(m: Model) -> None:
    pieces: list[tuple[Rows, int, float, Binding]] = [
        (BODY, 41, 0.8, _spine),
        (JAW, 13, 1.5, "jaw"),
        (FLUKES, 19, 0.35, "flukes"),
        (FLIPPER, 9, 0.3, "flipper"),
    ]
    for ribs, steps, plump, bone in pieces:
        if ribs is not BODY:
            m.add(_inflated(ribs, steps, 4, plump), VOID, bone, ink=0, density=0.05)
        for phase, (node, signal) in PHASES.items():
            if ribs is BODY:
                # A later phase's skin is a little thicker, and covers the first.
                skin = _inflated(ribs, 21, 12, plump + 0.03 * (phase > 1))
                m.add(skin, VOID, bone, partial(_markings, phase=phase), node=node, ink=0)
            # Only the far wall of the rim is drawn, so it shows as a fringe from every side.
            rim = _inflated(
                ribs,
                steps,
                4 if ribs is not BODY else 8,
                plump * (1.15 - 0.05 * phase),
                0.014 + 0.014 * phase,
            )
            m.add(rim, PALE, bone, partial(_snow, signal=signal), node=node, hollow=True, ink=0, density=0.3)


def _teeth(m: Model) -> None:
    tooth = lathe([(0.036, 0), (0, 0.11)], 4)
    first, *others = (
        _placed(tooth.points + _lifted(ahead, up, 0.48))
        for ahead, up in ((0.43, -0.54), (0.33, -0.535), (0.23, -0.52), (0.13, -0.49), (0.03, -0.44))
    )
    part = m.add(first, PALE, "jaw", ink=0.008, density=0.1)
    for other in others:
        part.again(other)


def _far_eye(near: Shape) -> Shape:
    """The eye that shows only when it faces right."""
    return near.at(*-near.points.mean((0, 1))).turned(rz=-70).at(*FAR_EYE)


def _eye(m: Model) -> None:
    def iris(c: Canvas, phase: int) -> None:
        brow = 0.055 - (0.15 + 0.15 * phase) * c.x
        c.fill(PHASES[phase][1], ~oval(c.x, c.y, (0, 0), 0.1, 0.075))
        c.fill(VOID, oval(c.x, c.y, (0.025, 0), 0.05 - 0.012 * phase, 0.052))
        c.fill(VOID, c.y > brow)

    for phase, (node, _) in PHASES.items():
        lens = ball(0.125, 0.1, 0.04 + 0.012 * (phase > 1), 10, 6)
        shape = Shape(
            _placed(lens.points * (1.18 + 0.08 * phase) + _lifted(*EYE)).points, lens.local[:, ::-1]
        )
        m.add(shape, PALE, "eye", partial(iris, phase=phase), node=node, ink=0, density=1.3).again(
            _far_eye(shape), "head"
        )


def _spout(m: Model) -> None:
    """It blows a burst of signal: a waveform's bars, stacked into a plume."""
    ahead, up, height = BLOWHOLE
    first, *others = (
        _dash(half, ahead + 0.012 * step, up + 0.07 * step, height + 0.057 * step)
        for step, half in enumerate((0.02, 0.035, 0.025, 0.07, 0.13, 0.2, 0.15, 0.06), 1)
    )
    part = m.add(first, PHASES[1][1], "spout", ink=0.011, density=0.05)
    for other in others:
        part.again(other)


def _dash(half: float, ahead: float, up: float, height: float) -> Shape:
    bar = lathe([(0, -half), (0.021, -half), (0.021, half), (0, half)], 4).turned(rz=90)
    return _placed(bar.points + _lifted(ahead, up, height))


def _static(m: Model) -> None:
    """Dropouts that flicker round it, in two sets."""
    dashes = [
        (0.12, 0.92),
        (-0.5, 1.12),
        (0.3, 1.1),
        (-0.38, 1.24),
        (0.5, 0.98),
        (-0.6, 0.9),
        (0.07, 0.62),
        (0.5, 1.2),
    ]
    for phase, (node, signal) in PHASES.items():
        first, *others = (
            _dash(0.09 - index % 3 * 0.025, ahead, up + 0.06 * (phase > 1), 0.7)
            for index, (ahead, up) in enumerate(dashes[: 2 + 2 * phase])
        )
        part = m.add(first, signal if phase > 1 else VOID, "static_a", node=node, ink=0, density=0.05)
        for index, other in enumerate(others):
            part.again(other, ("static_b", "static_a")[index % 2])
