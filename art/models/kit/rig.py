"""Skeletons, and how a pose becomes each bone's transform."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .clips import Pose, move
from .space import Array, Vec, rotation, unit

ROOT = "root"


class Bone(NamedTuple):
    parent: str
    head: Array
    # An aimed bone's angles are measured from the root, so a weapon stays level while the body twists.
    aimed: bool


class Transform(NamedTuple):
    offset: Array
    turn: Array
    scale: Array


def other_side(name: str) -> str:
    return name[:-2] + {"_L": "_R", "_R": "_L"}.get(name[-2:], name[-2:])


@dataclass
class Rig:
    """Every bone binds unrotated, so poses are written in the model's own axes."""

    bones: dict[str, Bone] = field(default_factory=dict)
    # (thigh, shin, foot): the first two bend to reach the foot, which is a child of the root.
    legs: list[tuple[str, str, str]] = field(default_factory=list)

    def bone(self, name: str, parent: str, head: Vec, aimed: bool = False) -> None:
        if not self.bones:
            self.bones[ROOT] = Bone("", np.zeros(3), False)
        self.bones[name] = Bone(parent, np.asarray(head, float), aimed)

    def pair(self, left: str, parent: str, head: Vec, aimed: bool = False) -> None:
        """A left bone and its twin on the right."""
        self.bone(left, parent, head, aimed)
        self.bone(other_side(left), other_side(parent), (-head[0], head[1], head[2]), aimed)

    def solve(self, pose: Pose) -> dict[str, Transform]:
        """Each bone's transform in its parent's space."""
        if unknown := pose.keys() - self.bones.keys():
            raise KeyError(f"the pose moves bones that the rig lacks: {sorted(unknown)}")
        local: dict[str, Transform] = {}
        placed = {ROOT: Transform(np.zeros(3), np.eye(3), np.ones(3))}
        for name, bone in self.bones.items():
            values = pose.get(name, move())
            turn, offset, scale = rotation(*values[:3]), bone.head + values[3:6], 1 + values[6:]
            if bone.parent:
                parent = placed[bone.parent]
                offset = offset - self.bones[bone.parent].head
                turn = parent.turn.T @ turn if bone.aimed else turn
                position = parent.offset + parent.turn @ (offset * parent.scale)
                placed[name] = Transform(position, parent.turn @ turn, scale)
            local[name] = Transform(offset, turn, scale)
        for thigh, shin, foot in self.legs:
            upper, lower = self._reach((thigh, shin, foot), placed[thigh].offset, placed[foot].offset)
            local[thigh] = local[thigh]._replace(turn=placed[self.bones[thigh].parent].turn.T @ upper)
            local[shin] = local[shin]._replace(turn=upper.T @ lower)
            # A foot posed out of reach stays on its leg.
            ankle = placed[thigh].offset + upper @ local[shin].offset
            ankle = ankle + lower @ (self.bones[foot].head - self.bones[shin].head)
            local[foot] = local[foot]._replace(offset=ankle)
        return local

    def _reach(self, leg: tuple[str, str, str], hip: Array, target: Array) -> tuple[Array, Array]:
        """The turns of thigh and shin, with the joint bending backward like a bird's."""
        top, joint, end = (self.bones[name].head for name in leg)
        a, b = np.linalg.norm(joint - top), np.linalg.norm(end - joint)
        line = unit(target - hip)
        span = np.clip(np.linalg.norm(target - hip), abs(a - b) + 0.01, a + b - 0.001)
        along = (a * a - b * b + span * span) / (2 * span)
        upper = line * along + unit(np.cross((1, 0, 0), line)) * np.sqrt(a * a - along * along)
        return _frame(upper) @ _frame(joint - top).T, _frame(line * span - upper) @ _frame(end - joint).T


def _frame(direction: Array) -> Array:
    along = unit(direction)
    side = unit(np.array([1, 0, 0]) - along * along[0])
    return np.stack([side, along, np.cross(side, along)], -1)
