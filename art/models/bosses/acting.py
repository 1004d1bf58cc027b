"""The timing of a boss's clips, heavier than a virus's, and the faces that go with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..kit.acting import Acted
from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, linear, mix, rush, settle
from ..kit.space import Array
from .faces import BONES, SHOWN, Mood

# The share of a clip at which each expression takes over.
Cues = Sequence[tuple[float, Mood]]


@dataclass(frozen=True)
class Actor:
    """`hidden` is the pose that sinks a spare face; `trailing` is how late some bones follow the keys."""

    rest: Pose
    hidden: Array
    trailing: Mapping[str, float]

    def _cuts(self, cues: Cues) -> list[tuple[float, Pose]]:
        return [(at, {bone: self.hidden for bone in BONES if bone not in SHOWN[mood]}) for at, mood in cues]

    def clip(self, seconds: float, keys: Sequence[Key], cues: Cues, *waves: Wave) -> Clip:
        return Acted(seconds, keys, waves, cuts=self._cuts(cues), trailing=self.trailing)

    def loop(self, seconds: float, held: Pose, cues: Cues, *waves: Wave, spun: Pose | None = None) -> Clip:
        """`spun` gives bones that turn steadily, and where they have got to at the end."""
        keys = [Key(0, held), Key(1, held | (spun or {}), linear)]
        return Acted(seconds, keys, waves, cuts=self._cuts(cues))

    def blow(self, wind_up: Pose, strike: Pose, follow: Pose, *waves: Wave, after: Mood = "fierce") -> Clip:
        """A held wind-up, a snap that lands at `STRIKE`, an overshoot, and a rebound past rest."""
        keys = [
            Key(0, self.rest),
            Key(0.2, mix(self.rest, wind_up, 0.88), settle),
            Key(0.33, wind_up),
            Key(STRIKE, strike, rush),
            Key(0.45, mix(wind_up, strike, 1.08), settle),
            Key(0.6, follow),
            Key(0.7, mix(follow, self.rest, 0.1)),
            Key(0.9, mix(follow, self.rest, 1.1)),
            Key(1, self.rest),
        ]
        cues: Cues = [(0, "fierce"), (STRIKE, "roar"), (0.6, after), (0.9, "calm")]
        return self.clip(0.9, keys, cues, *waves)

    def hop(self, crouch: Pose, top: Pose, landed: Pose) -> Clip:
        keys = [Key(0, self.rest), Key(0.15, crouch, settle), Key(0.45, top, settle), Key(0.75, landed, rush)]
        return self.clip(0.45, [*keys, Key(1, self.rest)], [(0, "calm")])

    def flinch(self, hit: Pose, rebound: Pose) -> Clip:
        """`hit` is reached by 0.3, where the game freezes a stunned body."""
        keys = [Key(0, self.rest), Key(0.1, mix(self.rest, hit, 1.2), settle), Key(0.25, hit), Key(0.4, hit)]
        keys += [Key(0.7, rebound), Key(1, self.rest)]
        return self.clip(0.4, keys, [(0, "hurt"), (0.7, "fierce")])

    def collapse(self, hit: Pose, reel: Pose, landed: Pose, still: Pose) -> Clip:
        """The beaten face comes early, since a virus has burst before its clip is half over."""
        keys = [Key(0, self.rest), Key(0.08, hit, settle), Key(0.3, reel), Key(0.5, landed, rush)]
        return self.clip(1.2, [*keys, Key(0.75, still), Key(1, still)], [(0, "hurt"), (0.15, "beaten")])
