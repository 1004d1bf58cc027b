"""Expressions: painted cut-outs that lie just over a head, each set on a bone that can sink it out of sight.

A spare set sinks only as far as a shown one stands proud, so a blend of two clips never leaves a blank face.
Features are drawn in (across, up) on the skin.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, oval, stroke
from ..kit.model import Binding, Detail, Model
from ..kit.shapes import Shape
from ..kit.space import Array, Rows, Vec, spline, unit

Mood = Literal["calm", "blink", "fierce", "roar", "hurt", "beaten", "gloat"]
SHOWN: dict[Mood, tuple[str, ...]] = {
    "calm": ("calm", "awake"),
    "blink": ("calm", "blink"),
    "fierce": ("glare", "snarl"),
    "roar": ("glare", "roar"),
    "hurt": ("hurt",),
    "beaten": ("beaten",),
    "gloat": ("gloat",),
}
BONES = tuple(dict.fromkeys(bone for bones in SHOWN.values() for bone in bones))
# From (across, up) and a height over the skin to points of the model.
Surface = Callable[[Array, Array, float], Array]


def add_bones(m: Model, parent: str, centre: Vec) -> None:
    for bone in BONES:
        m.rig.bone(bone, parent, centre)


def edges(path: Rows, steps: int = 0) -> tuple[Array, Array]:
    """The two edges of a brush line through (across, up, half width) points, smoothed if given `steps`."""
    nodes = spline(path, steps) if steps else np.asarray(path, float)
    heading = unit(np.diff(nodes[:, :2], axis=0))
    heading = unit(np.vstack([heading[:1], heading[:-1] + heading[1:], heading[-1:]]))
    reach = heading[:, ::-1] * (-1, 1) * nodes[:, 2:]
    return nodes[:, :2] + reach, nodes[:, :2] - reach


@dataclass(frozen=True)
class Face:
    """`pen` is the width of a feature's ink edge, and `lift` how far it stands off the skin."""

    model: Model
    surface: Surface
    pen: float
    lift: float
    density: float = 1.5
    node: str = "BODY"

    def patch(
        self, bone: Binding, top: Array, bottom: Array, paint: p.Paint, detail: Detail | None = None
    ) -> None:
        """Fill between two edges. A patch with a `detail` is inked round."""

        def inked(c: Canvas) -> None:
            assert detail
            detail(c)
            ring = np.vstack([top, bottom[::-1], top[:1]])
            for start, end in zip(ring, ring[1:], strict=False):
                if not np.allclose(start, end):
                    c.fill(p.LINE, stroke(c.x, c.y, np.array([start, end]), self.pen))

        flat = np.linspace(bottom, top, 4 if detail else 2)
        points = self.surface(flat[..., 0], flat[..., 1], self.lift)
        outward = self.surface(flat[..., 0], flat[..., 1], 2 * self.lift) - points
        if (np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)) * outward).sum() < 0:
            flat, points = flat[::-1], points[::-1]
        shape = Shape(points, np.pad(flat, ((0, 0), (0, 0), (0, 1))))
        density = self.density if detail else 0.01
        self.model.add(shape, paint, bone, inked if detail else None, node=self.node, ink=0, density=density)

    def line(self, bone: Binding, path: Rows, side: int = 1, paint: p.Paint = p.LINE, steps: int = 7) -> None:
        self.patch(bone, *edges(np.multiply(path, (side, 1, 1)), steps), paint)

    def cross(self, bone: str, centre: Vec, reach: float, half: float, paint: p.Paint = p.LINE) -> None:
        for way in (1, -1):
            bar = [(centre[0] + t * reach, centre[1] + t * way * reach, half) for t in (-1, 0, 1)]
            self.line(bone, bar, paint=paint, steps=0)

    def eye(
        self,
        bone: str,
        centre: Vec,
        size: Vec,
        paints: tuple[p.Paint, p.Paint],
        pupil: Vec,
        lid: tuple[float, float] = (1, 0),
    ) -> None:
        """An oval of (white, iris) paints, cut by a lid of (height, slope); `pupil` is (across, up, radius).

        The lid and the pupil are in shares of the oval's half sizes.
        """
        (x, y), (wide, tall) = centre, size

        def iris(c: Canvas) -> None:
            at, radius = (x + pupil[0] * wide, y + pupil[1] * tall), pupil[2] * wide
            c.fill(paints[1], oval(c.x, c.y, at, radius, radius * 1.2))
            c.fill(p.LINE, oval(c.x, c.y, at, radius * 0.62, radius * 0.85))
            c.fill(p.WHITE, oval(c.x, c.y, (at[0] + radius * 0.4, at[1] + radius * 0.3), radius * 0.26))

        fine = np.linspace(-1, 1, 201)
        seen = fine[lid[0] + lid[1] * fine >= -np.sqrt(1 - fine**2)]
        across = seen[0] + np.ptp(seen) * (1 - np.cos(np.linspace(0, np.pi, 9))) / 2
        half = np.sqrt(np.maximum(1 - across**2, 0))
        top, bottom = (
            np.stack([x + across * wide, y + up * tall], -1)
            for up in (np.clip(lid[0] + lid[1] * across, -half, half), -half)
        )
        self.patch(bone, top, bottom, paints[0], iris)

    def mouth(
        self,
        bone: str,
        top: Rows,
        bottom: Rows,
        paint: p.Paint,
        inside: Callable[[Canvas, Array, Array], None],
    ) -> None:
        """`inside` is also given each texel's distance below the top lip and above the bottom one."""
        upper, lower = spline(top, 13), spline([top[0], *bottom, top[-1]], 13)

        def detail(c: Canvas) -> None:
            inside(c, np.interp(c.x, *upper.T) - c.y, c.y - np.interp(c.x, *lower.T))

        self.patch(bone, upper, lower, paint, detail)


def skin(profile: Array, centre: Vec) -> Surface:
    """The front of a lathed head, measured from its centre."""

    def surface(across: Array, up: Array, lift: float) -> Array:
        radius = np.interp(up, profile[:, 1], profile[:, 0])
        points = np.stack([radius * np.sin(across / radius), up, radius * np.cos(across / radius)], -1)
        return np.asarray(points + unit(points) * lift + centre)

    return surface
