"""What the bosses with many loose pieces share: repeats, stretchy joins, and motion that never stops."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..kit.acting import Acted
from ..kit.clips import Clip, Pose, Wave, move, over, times
from ..kit.model import Binding, Detail, Model
from ..kit.paints import Paint
from ..kit.shapes import Shape
from ..kit.space import Array, Vec
from .faces import Surface

# The pose of a thing that only some clips bring out.
AWAY = move(size=0)
# The pose that sinks a spare expression behind a `flat` face.
SUNK = move(z=-0.03)


def several(
    m: Model, shapes: Iterable[Shape], paint: Paint, bone: Binding, detail: Detail | None = None, **how: Any
) -> None:
    """Add placings of one shape, all painted as the first is. `how` is passed to `Model.add`."""
    first, *others = shapes
    part = m.add(first, paint, bone, detail, **how)
    for other in others:
        part.again(other)


def between(first: str, start: Vec, second: str, end: Vec) -> Binding:
    """Stretch a part evenly from one bone at `start` to another at `end`."""
    line = np.subtract(end, start)

    def weigh(points: Array) -> dict[str, Array]:
        share = np.clip((points - start) @ line / (line @ line), 0, 1)
        return {first: 1 - share, second: share}

    return weigh


def flat(centre: Vec) -> Surface:
    """A face that is a plane, looking along +Z."""
    return lambda across, up, lift: np.stack([across, up, np.full_like(up, lift)], -1) + centre


@dataclass
class Running(Acted):
    # How far some bones have steadily turned by the end.
    spun: Pose = field(default_factory=dict)

    def sample(self, at: float) -> Pose:
        return over(super().sample(at), times(at, self.spun))


def running(clips: dict[str, Clip], beat: float, waves: Sequence[Wave], spun: Pose) -> dict[str, Clip]:
    """These clips with `waves` and the turns in `spun` laid over them, about once in `beat` seconds.

    Each clip gets a whole number of beats, so it loops if a beat's turn leaves the bone looking the same.
    """
    result: dict[str, Clip] = {}
    for name, clip in clips.items():
        assert isinstance(clip, Acted)
        beats = max(1, round(clip.seconds / beat))
        every = [*clip.waves, *(wave._replace(cycles=wave.cycles * beats) for wave in waves)]
        result[name] = Running(clip.seconds, clip.keys, every, clip.cuts, clip.trailing, times(beats, spun))
    return result
