"""Boneless limbs: a run of bones along a curve, and the wave that travels down it."""

import numpy as np

from ..kit.clips import Pose, Wave
from ..kit.model import Binding, Model
from ..kit.space import Array, Rows, spline

SAMPLES = 60


def jointed(m: Model, parent: str, bones: list[str], path: Rows) -> Binding:
    """Space `bones` along a path of (x, y, z, ...) points. A left bone gets its twin on the right."""
    curve = spline(path, SAMPLES)[:, :3]
    for index, (above, bone) in enumerate(zip([parent, *bones], bones, strict=False)):
        add = m.rig.pair if bone.endswith("_L") else m.rig.bone
        add(bone, above, curve[index * SAMPLES // len(bones)])

    def weigh(points: Array) -> dict[str, Array]:
        nearest = np.linalg.norm(points[:, None] - curve, axis=-1).argmin(1)
        # A bone has all of the weight halfway along its stretch, and shares it at the joints.
        along = np.minimum(nearest / SAMPLES * len(bones) + 0.5, len(bones))
        return {bone: np.maximum(1 - np.abs(along - i), 0) for i, bone in enumerate([parent, *bones])}

    return weigh


def ripple(bones: list[str], swing: Array, cycles: int = 1, lag: float = 0) -> list[Wave]:
    return [Wave(bone, swing, cycles, lag + 0.18 * index) for index, bone in enumerate(bones)]


def curl(bones: list[str], turn: Array) -> Pose:
    return dict.fromkeys(bones, turn)
