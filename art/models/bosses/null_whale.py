"""The Null Whale: a whale-shaped hole in the signal, its head on the near rows and its flukes on the far."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, cell, oval, stripes, stroke
from ..kit.model import Binding, Model, chain
from ..kit.shapes import Shape
from ..kit.space import Array, ramp, spline, unit
from . import faces, null_whale_clips, null_whale_face
from .faces import Face, edges
from .null_whale_face import EYE, PALE
from .null_whale_picture import AXES, Piece, inset, place

VOID, DUSK, DIM = p.plain(0x090C1E), p.plain(0x161C42), p.plain(0x2B3570)
# By phase: the colour that the signal takes, and that of its ghost.
SIGNALS = {
    1: (p.plain(0x6FE8CC), p.plain(0x7B5EA7)),
    2: (p.plain(0xC79BFF), p.plain(0x2F63C9)),
    3: (p.plain(0xFF7A4A), p.plain(0xA32F40)),
}
RIM, INK = 0.028, 0.013

BACK = [(-0.6, -0.24), (-0.7, -0.1), (-0.72, 0.24), (-0.62, 0.53), (-0.34, 0.68), (-0.06, 0.76), (0.1, 0.94)]
UNDER = [(-0.6, -0.24), (-0.36, -0.28), (-0.02, -0.26), (0.34, -0.4), (0.63, -0.06), (0.7, 0.4), (0.6, 0.85)]
BODY = Piece(
    [*BACK, (0.11, 1.13), (0.07, 1.28), (0.13, 1.4)],
    [*UNDER, (0.44, 1.12), (0.29, 1.31), (0.13, 1.4)],
    55,
    0.24,
)
JAW = Piece(
    [(-0.68, -0.37), (-0.46, -0.39), (-0.18, -0.37), (0.08, -0.26), (0.36, -0.26), (0.53, -0.24)],
    [(-0.68, -0.37), (-0.56, -0.62), (-0.22, -0.78), (0.14, -0.74), (0.42, -0.52), (0.53, -0.24)],
    31,
    0.16,
    0.1,
)
FLUKES = Piece(
    [(-0.52, 1.62), (-0.3, 1.58), (-0.04, 1.6), (0.12, 1.49), (0.23, 1.63), (0.46, 1.65), (0.66, 1.73)],
    [(-0.52, 1.62), (-0.36, 1.37), (-0.1, 1.24), (0.17, 1.2), (0.42, 1.29), (0.61, 1.47), (0.66, 1.73)],
    37,
    0.1,
    -0.02,
)
FLIPPER = Piece(
    [(0.32, -0.29), (0.46, -0.26), (0.57, -0.37), (0.63, -0.53), (0.64, -0.68), (0.61, -0.83)],
    [(0.32, -0.29), (0.28, -0.42), (0.34, -0.57), (0.44, -0.65), (0.49, -0.75), (0.61, -0.83)],
    21,
    0.05,
    0.36,
)
BLOWHOLE = (-0.4, 0.66)
# The front edge of the throat, from the jaw up.
GULLET = (-0.6, -0.5, -0.42, -0.39, -0.42, -0.5, -0.6)


def build() -> Model:
    m = Model(clips=null_whale_clips.clips())
    joints = {
        "body": ("root", (0.2, 0.4)),
        "head": ("body", (0.15, 0.1)),
        "jaw": ("head", (0.3, -0.28)),
        "spout": ("head", BLOWHOLE),
        "flipper": ("head", (0.36, -0.27)),
        "tail": ("body", (0.36, 0.8)),
        "flukes": ("tail", (0.18, 1.32)),
        "static_a": ("body", (0, 0.5)),
        "static_b": ("body", (0, 0.5)),
    }
    for name, (parent, head) in joints.items():
        m.rig.bone(name, parent, place(*head))
    faces.add_bones(m, "head", place(*EYE))
    for add in (_hide, _throat, _teeth, Model.mark_ground):
        add(m)
    null_whale_face.add(Face(m, BODY.surface, pen=0.008, lift=0.06))
    for phase in SIGNALS:
        for trace in (_rims, _pleats, _spout, _static):
            trace(m, phase)
    return m


def _spine(points: Array) -> dict[str, Array]:
    x, y, _ = (points @ AXES.T).T
    # The joints slant across the body, so that the whole forehead goes with the head.
    along = y + 0.7 * np.minimum(x, 0.2)
    weigh = chain(0, "head", (0.5, 0.95, "body"), (0.85, 1.2, "tail"))
    assert callable(weigh)
    flukes = ramp(y, 1, 1.25)
    return {bone: share * (1 - flukes) for bone, share in weigh(along[:, None]).items()} | {"flukes": flukes}


PIECES: list[tuple[Piece, Binding]] = [(BODY, _spine), (JAW, "jaw"), (FLUKES, "flukes"), (FLIPPER, "flipper")]


def _depths(c: Canvas, piece: Piece) -> None:
    """The hole's wall steps down from its edge in scan lines, and far inside there are stars."""
    depth = inset(c.x, c.y, piece.outline())
    wall = 0.075 if piece is BODY else 0.04
    if piece in (BODY, FLUKES):
        # The wall fades out where the tail and the flukes run together.
        depth = depth + 0.3 * ramp(np.hypot((c.x - 0.17) * 0.7, c.y - 1.3), 0.26, 0.1)
    lines = np.abs(cell(c.y, 0.045)) / 0.045
    c.fill(DUSK, depth < wall * (1.5 + 3 * lines))
    c.fill(DIM, depth < wall * (0.4 + 1.6 * lines))
    if piece is BODY:
        c.fill(PALE, stroke(c.x, c.y, spline([(-0.625, 0.28), (-0.55, 0.47), (-0.38, 0.57)], 5), 0.016))
        c.fill(PALE, oval(c.x, c.y, (-0.635, 0.19), 0.016))
        for x, y, size in ((0.3, 0.55, 0.05), (0.42, 0.3, 0.03), (0.1, 0.56, 0.022), (0.32, 0.92, 0.03)):
            c.fill(PALE, np.sqrt(np.abs(c.x - x)) + np.sqrt(np.abs(c.y - y)) < np.sqrt(size * 1.3))
        for index in range(40):
            star = (index * 0.618 % 1 * 1.1 - 0.5, index * 0.024 + 0.3)
            c.fill(p.plain(0x7484B8), oval(c.x, c.y, star, 0.006 + 0.003 * (index % 3)) & (depth > 0.11))


def _hide(m: Model) -> None:
    for piece, bone in PIECES:
        m.add(piece.front(11 if piece is BODY else 6), VOID, bone, partial(_depths, piece=piece), ink=0)
        m.add(piece.backing(RIM + INK, 0.06), p.LINE, bone, ink=0, density=0.01)


def _throat(m: Model) -> None:
    """A web of sound waves between the jaws, which stretches as they part."""

    def song(c: Canvas) -> None:
        c.fill(p.FIRE, stripes(c.x + 9 * (c.y + 0.32) ** 2, 0.11, 0.4))

    def hinge(points: Array) -> dict[str, Array]:
        share = np.clip((-0.2 - points @ AXES[1]) / 0.24, 0, 1)
        return {"head": 1 - share, "jaw": share}

    rows = [
        np.linspace((x, y), (0.3, y), 3) for x, y in zip(GULLET, np.linspace(-0.44, -0.2, 7), strict=True)
    ]
    flat = np.array(rows)
    web = Shape(place(flat[..., 0], flat[..., 1], -0.2), np.pad(flat, ((0, 0), (0, 0), (0, 1))))
    m.add(web, p.THROAT, hinge, song, ink=0)


def _teeth(m: Model) -> None:
    pen = Face(m, lambda x, y, lift: place(x, y, lift + 0.3), pen=0.009, lift=0.02, density=0.9)
    lip = JAW.edges()[0]
    for x, length in ((-0.585, 0.2), (-0.45, 0.2), (-0.315, 0.19), (-0.18, 0.17), (-0.05, 0.13)):
        y = float(np.interp(x, *lip.T))
        fang = [(x, y - 0.02, 0.062), (x, y + length * 0.45, 0.043), (x + 0.015, y + length, 0.002)]
        pen.patch("jaw", *edges(fang, 5), PALE, lambda c: None)


def _rims(m: Model, phase: int) -> None:
    """A bright edge, and behind it a ghost that slips farther out of register with each phase."""
    (signal, ghost), node = SIGNALS[phase], f"PHASE_{phase}"
    for piece, bone in PIECES:
        m.add(piece.backing(RIM, 0.05 - 0.01 * phase), signal, bone, node=node, ink=0, density=0.01)
        if piece is not FLIPPER:
            echo = piece.backing(RIM, piece.depth + 0.16 - 0.01 * phase, (0.04 + 0.02 * phase, 0))
            m.add(echo, ghost, bone, node=node, ink=0, density=0.01)


def _pleats(m: Model, phase: int) -> None:
    """The pleats of its throat and belly are traces, which grow wilder with each phase."""
    for piece, bone, span, shares in (
        (JAW, PIECES[1][1], (0.06, 0.9), (0.28, 0.52, 0.76)),
        (BODY, _spine, (0.4, 0.76), (0.78, 0.86, 0.93)),
    ):
        pen = Face(m, piece.surface, 0, 0.05 + 0.005 * phase, node=f"PHASE_{phase}")
        left, right = (spline(edge, 101)[int(span[0] * 100) : int(span[1] * 100)] for edge in piece.edges())
        for share in shares:
            steps = 29
            path = spline(left + share * (right - left), steps)
            taper = np.sin(np.linspace(0.1, np.pi - 0.1, steps))
            swing = 0.007 * (phase - 1) * taper * (-1) ** np.arange(steps)
            path = edges(np.column_stack([path, swing]))[0]
            pen.line(bone, np.column_stack([path, 0.017 * taper**0.5]), paint=SIGNALS[phase][0], steps=0)


def _flat(m: Model, phase: int, depth: float) -> Face:
    return Face(m, lambda x, y, lift: place(x, y, lift + depth), 0, 0.01 * phase, node=f"PHASE_{phase}")


def _spout(m: Model, phase: int) -> None:
    """It blows a fountain of signal."""
    jet = [(0, -0.03, 0.016), (0.02, 0.14, 0.022), (0.08, 0.27, 0.036), (0.17, 0.3, 0.05), (0.24, 0.24, 0.05)]
    jet = [*jet, (0.255, 0.185, 0.006)]
    drop = [(0, 0, 0.003), (0, 0.04, 0.02), (0, 0.08, 0.034), (0, 0.115, 0.005)]
    strokes = [np.array(jet), np.multiply(jet, (-1, 1, 1)), np.multiply(drop, (1, 1.5, 1.2)) + (0, 0.28, 0)]
    strokes.append(np.multiply(drop, (1, -0.9, 0.9)) + (-0.28, 0.13, 0))
    for index, path in enumerate(strokes):
        path, steps = path + (*BLOWHOLE, 0), 21 if index < 2 else 9
        _flat(m, phase, -0.1).line("spout", path, paint=SIGNALS[phase][0], steps=steps)
        inked = path + (0, 0, INK)
        inked[[0, -1], :2] += INK * unit(path[[0, -1], :2] - path[[1, -2], :2])
        _flat(m, phase, -0.13).line("spout", inked, steps=steps)


def _static(m: Model, phase: int) -> None:
    """Lines of the picture that have slipped sideways off its edge, in two sets that flicker."""
    slips = [(0.66, 0.56, 0.15), (-0.7, 0.04, 0.1), (0.07, 1.05, 0.09), (0.7, 0.2, 0.1)]
    slips += [(0.5, 1.08, 0.16), (-0.56, -0.62, 0.13), (-0.42, 1.48, 0.15), (-0.68, 0.4, 0.12)]
    for index, (x, y, half) in enumerate(slips[: 2 + 2 * phase]):
        bone = ("static_a", "static_b")[index % 2]
        for paint, depth, drop, thick in ((VOID, 0.36, 0, 0.022), (SIGNALS[phase][0], 0.33, 0.03, 0.016)):
            bar = [(x - half + drop, y - drop, thick), (x + half + drop, y - drop, thick)]
            _flat(m, phase, depth).line(bone, bar, paint=paint, steps=0)
