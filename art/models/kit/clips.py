"""Poses and keyframed clips, sampled to plain frames."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .space import Array

# By bone: degrees about X, Y and Z, an offset, and scale minus one, so that all zeros is the bind pose.
Pose = dict[str, Array]
Ease = Callable[[float], float]

# The game stretches an action so that its hit lands at this share of the clip.
STRIKE = 0.4
# A bone scaled to nothing has no inverse, so hidden things keep a speck of size.
GONE = 0.002


def move(
    rx: float = 0,
    ry: float = 0,
    rz: float = 0,
    *,
    x: float = 0,
    y: float = 0,
    z: float = 0,
    size: float = 1,
    tall: float = 1,
    squash: float = 1,
) -> Array:
    """One bone's pose. `tall` scales Y alone; `squash` scales Y and keeps the volume."""
    wide = size / squash**0.5
    return np.array([rx, ry, rz, x, y, z, wide - 1, size * tall * squash - 1, wide - 1])


def pose(base: Pose | None = None, **bones: Array) -> Pose:
    """`base` with these bones replaced."""
    return (base or {}) | bones


def mix(a: Pose, b: Pose, t: float) -> Pose:
    still = move()
    return {bone: a.get(bone, still) * (1 - t) + b.get(bone, still) * t for bone in a | b}


def over(base: Pose, *layers: Pose, **bones: Array) -> Pose:
    """`base` with further poses and these bones' moves added to it."""
    total = dict(base)
    for layer in (*layers, bones):
        for bone, values in layer.items():
            total[bone] = total.get(bone, move()) + values
    return total


def both(left: str, values: Array) -> Pose:
    """A move of a left bone, and its mirror image on the right."""
    return {f"{left}_L": values, f"{left}_R": values * (1, -1, -1, -1, 1, 1, 1, 1, 1)}


def times(share: float, layer: Pose) -> Pose:
    return mix({}, layer, share)


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def linear(t: float) -> float:
    return t


def rush(t: float) -> float:
    """Accelerate into the key: a blow, a fall."""
    return t * t


def settle(t: float) -> float:
    """Leave fast and brake into the key: a recoil, a leap."""
    return 1 - (1 - t) ** 2


class Key(NamedTuple):
    at: float
    pose: Pose
    ease: Ease = smooth


class Wave(NamedTuple):
    """A sine laid over the keys. Whole `cycles` keep a loop seamless."""

    bone: str
    swing: Array
    cycles: float = 1
    lag: float = 0


@dataclass
class Clip:
    """Keys run from 0 to 1, whatever the clip's length."""

    seconds: float
    keys: Sequence[Key]
    waves: Sequence[Wave] = ()

    def times(self) -> Array:
        steps = max([20, *(int(wave.cycles * 8) for wave in self.waves)])
        times = np.round([*np.linspace(0, 1, steps + 1), *(key.at for key in self.keys)], 4)
        return np.array(sorted(set(times)))

    def sample(self, at: float) -> Pose:
        index = next(i for i in range(1, len(self.keys)) if self.keys[i].at >= at)
        before, after = self.keys[index - 1], self.keys[index]
        mixed = mix(before.pose, after.pose, after.ease((at - before.at) / (after.at - before.at)))
        for bone, swing, cycles, lag in self.waves:
            mixed[bone] = mixed.get(bone, move()) + swing * np.sin(2 * np.pi * (at * cycles - lag))
        return mixed


def paired(left: str, swing: Array, cycles: float = 1, lag: float = 0) -> list[Wave]:
    return [Wave(bone, values, cycles, lag) for bone, values in both(left, swing).items()]


def hold(seconds: float, held: Pose, *waves: Wave) -> Clip:
    """A loop that sways about one pose."""
    return Clip(seconds, [Key(0, held), Key(1, held)], waves)
