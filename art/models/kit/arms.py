"""Arm modes: a mesh on bones of its own, and the clip that unfolds it from the wrist."""

from collections.abc import Sequence

import numpy as np

from .clips import Clip, Key, linear, move
from .model import TOP_LIGHT, Binding, Detail, Model, Part
from .paints import Paint
from .shapes import Shape
from .space import Array, Vec

SECONDS, FRAMES = 0.2, 20
# Small enough to vanish; at zero a bone's matrix could not be inverted.
SPECK = 0.02
INK = 0.01
# One bone's poses by share of the clip. It holds the first until then, and the last is the bind pose.
Track = Sequence[tuple[float, Array]]


def slide(z: float = 0, wide: float = 1, long: float = 1, twist: float = 0) -> Array:
    """A section moved along the arm, scaled across and along it, and twisted about it."""
    return np.array([0, 0, twist, 0, 0, z, wide - 1, wide - 1, long - 1])


def stowed(z: float, twist: float = 0) -> Array:
    return slide(z, SPECK, SPECK, twist)


def telescoped(start: float, end: float, travel: float, wide: float = 1) -> Track:
    """A section that waits inside the one before it, shoots past its stop and springs back."""
    return [(start, slide(-travel, wide)), (end, slide(travel * 0.22)), (min(end + 0.2, 1), move())]


class Arm:
    """Shapes and bones are placed from the wrist, with +Z along the arm."""

    def __init__(self, model: Model, mode: str, parent: str) -> None:
        assert model.attach, "an arm is built from the attach point"
        self._model, self._node, self._parent = model, f"ARM_{mode}", parent
        self.wrist = np.array([*model.rig.bones[parent].head[:2], model.attach[1][2]])
        self._tracks: dict[str, Clip] = {}

    def bone(self, name: str, parent: str, head: Vec, track: Track) -> None:
        """An empty `parent` is the arm itself."""
        self._model.rig.bone(name, parent or self._parent, self.wrist + head)
        held = dict([(0, track[0][1]), *track, (1, move())])
        self._tracks[name] = Clip(SECONDS, [Key(at, {name: values}) for at, values in held.items()])
        frames = [
            Key(at, {bone: clip.sample(at)[bone] for bone, clip in self._tracks.items()}, linear)
            for at in np.linspace(0, 1, FRAMES + 1)
        ]
        self._model.morphs[self._node] = Clip(SECONDS, frames)

    def add(
        self,
        shape: Shape,
        paint: Paint,
        bone: Binding,
        detail: Detail | None = None,
        *,
        twin: Binding = "",
        ink: float = INK,
        gloss: float = 0,
    ) -> Part:
        """`twin` binds a second one to the other arm, which never changes."""
        add, (x, y, z) = self._model.add, self.wrist
        if twin:
            add(shape.at(-x, y, z), paint, twin, detail, light=TOP_LIGHT, ink=ink, gloss=gloss)
        placed = shape.at(x, y, z)
        return add(placed, paint, bone, detail, node=self._node, light=TOP_LIGHT, ink=ink, gloss=gloss)
