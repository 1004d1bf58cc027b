"""Faces that change.

The calm face is painted on the head. Every other mood is a mask: a copy of the patch of head that it changes,
lying just above it, on a bone that shrinks it away inside. So a blend of two clips never shows a blank face.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

import numpy as np

from ..kit.canvas import Canvas
from ..kit.model import Detail, Model, Part
from ..kit.paints import Paint
from ..kit.shapes import Shape, barrel
from ..kit.space import Array, Vec, unit
from .drawing import Eye, Layers, Lips, Mouth, Sockets, draw_eye, draw_mouth

LIFT = 0.002
# From a shape's own x, y and z to distances across and up the face.
Chart = Callable[[Array, Array, Array], tuple[Array, Array]]
Drawing = Callable[[Array, Array, Array], Layers]


class Mood(StrEnum):
    CALM = auto()
    BLINK = auto()
    # Winding up. A virus without this face looks fierce instead.
    STRAIN = auto()
    FIERCE = auto()
    HURT = auto()
    BEATEN = auto()
    GLOAT = auto()


class Look(NamedTuple):
    eye: Eye
    mouth: Mouth = Mouth()
    # The right eye, where it differs. Eyeballs are always a matched pair.
    other: Eye | None = None


def around(radius: float) -> Chart:
    """The chart of a head that is lathed about Y."""
    return lambda x, y, z: (np.arctan2(x, z) * radius, y)


def mask_bone(m: Model, mood: Mood, carrier: str, at: Vec) -> str:
    """The bone under `carrier` that has its full size only in `mood`, and shrinks to `at` otherwise."""
    name = f"{mood}:{carrier}"
    if name not in m.rig.bones:
        m.rig.bone(name, carrier, at)
    return name


@dataclass
class Face:
    calm: Look
    fierce: Look
    hurt: Look
    beaten: Look
    gloat: Look
    strain: Look | None = None
    looks: dict[Mood, Look] = field(init=False)

    def __post_init__(self) -> None:
        eye, mouth, other = self.calm
        blink = Look(eye._replace(kind="shut"), mouth, other and other._replace(kind="shut"))
        looks = (self.calm, blink, self.strain, self.fierce, self.hurt, self.beaten, self.gloat)
        self.looks = {mood: look for mood, look in zip(Mood, looks, strict=True) if look}

    def paint(
        self, m: Model, head: Part, chart: Chart, sockets: Sockets | None = None, lips: Lips | None = None
    ) -> None:
        """Put eyes, a mouth or both on `head`, which must have one bone and no detail that uses u or v."""

        def draw(look: Look, x: Array, y: Array, z: Array) -> Layers:
            across, up = chart(x, y, z)
            layers = draw_mouth(look.mouth, lips, across, up) if lips else []
            if sockets:
                for eye, way in ((look.eye, 1), (look.other or look.eye, -1)):
                    layers += draw_eye(eye, sockets, across * way, up)
            return layers

        _wear(m, head, {mood: partial(draw, look) for mood, look in self.looks.items()})

    def eyeballs(self, m: Model, at: Vec, radius: float, lid: Paint, iris: Paint | None = None) -> None:
        """A pair of bulging eyes on the bone `eyes`, the left one `at`."""
        sockets = Sockets((0, 0), (radius * 1.12, radius * 1.12), lid, iris)

        def draw(look: Look, x: Array, y: Array, z: Array) -> Layers:
            out = np.maximum(np.hypot(x, y), 1e-9)
            stretch = np.arctan2(out, z) * radius / out * 0.86
            return draw_eye(look.eye, sockets, x * stretch, y * stretch)

        angle = np.radians([180, 146, 114, 84, 56, 28, 0])
        globe = barrel(radius * np.stack([np.sin(angle), np.cos(angle)], -1), 12)
        # Tipped up to meet the battle camera.
        placed = globe.scaled(y=1.12).turned(-24, 14).at(*at)
        ball = m.add(placed, lid, "eyes", lambda c: c.light(c.z > 0), mirror=True, ink=0.009)
        _wear(m, ball, {mood: partial(draw, look) for mood, look in self.looks.items()})


def _wear(m: Model, head: Part, drawings: dict[Mood, Drawing]) -> None:
    assert isinstance(head.bone, str)
    skin, points, local = head.detail, head.shape.points, head.shape.local
    outward = unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))
    centre = points.mean((0, 1))
    # A ring that has closed to a point has no normal of its own.
    closed = np.ptp(points, axis=1).max(-1) < 1e-6
    outward[closed] = unit(points[closed] - centre)
    if np.allclose(points[:, 0], points[:, -1]):
        outward[:, 0] = outward[:, -1] = unit(outward[:, 0] + outward[:, -1])
    samples = _samples(local)
    calm = _flattened(drawings[Mood.CALM], samples)
    head.detail = _over(skin, drawings[Mood.CALM])
    for mood, drawing in drawings.items():
        rows, columns = np.nonzero((_flattened(drawing, samples) != calm).any((2, 3)))
        if len(rows):
            crop = np.s_[rows.min() : rows.max() + 2, columns.min() : columns.max() + 2]
            shape = Shape((points + outward * LIFT)[crop], local[crop])
            bone = mask_bone(m, mood, head.bone, centre * (not head.mirror, 1, 1))
            m.parts.append(replace(head, shape=shape, bone=bone, detail=_over(skin, drawing), ink=0))


def _samples(local: Array) -> Array:
    """Points all over each cell of a grid: (rows, columns, down, across, 3)."""
    t = np.linspace(0, 1, 8)[:, None]
    across = local[:, :-1, None] * (1 - t) + local[:, 1:, None] * t
    return np.asarray(across[:-1, :, None] * (1 - t[:, None]) + across[1:, :, None] * t[:, None])


def _flattened(drawing: Drawing, samples: Array) -> Array:
    colours = np.full(samples.shape[:-1], -1)
    for paint, mask in drawing(*np.moveaxis(samples, -1, 0)):
        colours[mask] = paint.lit
    return colours


def _over(skin: Detail | None, drawing: Drawing) -> Detail:
    def detail(c: Canvas) -> None:
        if skin:
            skin(c)
        for paint, mask in drawing(c.x, c.y, c.z):
            c.fill(paint, mask)

    return detail
