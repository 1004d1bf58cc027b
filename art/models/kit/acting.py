"""Clips in which a character changes its face on cue, and lets its loose ends trail."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from .clips import GONE, Clip, Pose, move, over
from .space import Array

# A face changes within this share of a clip, which is less than a frame.
CUT = 0.002


@dataclass
class Acted(Clip):
    # Each face's pose, from this share of the clip on. Faces are cut to, never blended.
    cuts: Sequence[tuple[float, Pose]] = ()
    # By bone: the share of the clip by which it follows the keys late.
    trailing: Mapping[str, float] = field(default_factory=dict)

    def times(self) -> Array:
        edges = [at - before for at, _ in self.cuts[1:] for before in (0, CUT)]
        return np.asarray(np.unique(np.round([*super().times(), *edges], 4)))

    def sample(self, at: float) -> Pose:
        posed = super().sample(at)
        for bone, lag in self.trailing.items():
            # The lag fades out at both ends, so that the clip still starts and ends at rest.
            posed[bone] = super().sample(at - lag * float(np.sin(np.pi * at))).get(bone, move())
        posed = over(posed, *[face for start, face in self.cuts if start <= at][-1:])
        return {bone: np.append(v[:6], np.maximum(v[6:], GONE - 1)) for bone, v in posed.items()}


def trailed(clips: dict[str, Clip], **lags: float) -> dict[str, Clip]:
    """These clips, with some bones following the keys late."""
    return {name: Acted(clip.seconds, clip.keys, clip.waves, trailing=lags) for name, clip in clips.items()}
