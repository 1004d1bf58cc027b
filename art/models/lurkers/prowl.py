"""What a lurker does in a hold, on top of a virus's clips: it prowls, and it reels when dazzled."""

from collections.abc import Callable, Sequence

import numpy as np

from ..kit import paints as p
from ..kit.clips import Clip, Key, Pose, Wave, linear, move, over
from ..kit.forms import pad
from ..kit.model import Model
from ..kit.space import Vec
from ..viruses.acting import perform
from ..viruses.faces import Mood, mask_bone
from ..viruses.features import sunlit

FRAMES = 20


def cycle(seconds: float, posed: Callable[[float], Pose], waves: Sequence[Wave] = ()) -> Clip:
    """A loop, from its pose at each phase in radians."""
    keys = [Key(step / FRAMES, posed(2 * np.pi * step / FRAMES), linear) for step in range(FRAMES + 1)]
    return Clip(seconds, keys, waves)


def starfish(m: Model, carrier: str, at: Vec, radius: float) -> None:
    """The stars that a dazzled or beaten lurker sees, in a level ring about `at`."""
    m.rig.bone("whirl", carrier, at)
    angles = np.radians(np.arange(0, 360, 36))
    outline = np.stack([np.sin(angles), np.cos(angles)], -1) * np.resize((0.075, 0.034), 10)[:, None]
    star = pad(outline, (0, 0), 0.028).turned(rz=15).at(x=radius)
    first, *others = (star.turned(ry=turn).at(*at) for turn in (0, 120, 240))
    part = m.add(first, p.CREAM, mask_bone(m, Mood.BEATEN, "whirl", at), sunlit(), ink=0.008, density=0.2)
    for shape in others:
        part.again(shape)


def reel(slack: Pose, *waves: Wave) -> Clip:
    """The body swings round like a top that is running down, and the stars go the other way."""

    def posed(phase: float) -> Pose:
        swing = move(8 * np.cos(phase), 0, 10 * np.sin(phase))
        return over(slack, body=swing, whirl=move(0, np.degrees(phase)))

    return cycle(1.2, posed, waves)


def haunt(m: Model, clips: dict[str, Clip], grimaces: dict[Mood, Pose] | None = None) -> None:
    """Give a finished lurker its clips. Its beaten face has spiral eyes, so it serves for DAZZLED."""
    perform(m, clips, grimaces, DAZZLED=[(0, Mood.BEATEN)])
