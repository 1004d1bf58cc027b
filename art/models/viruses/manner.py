"""A virus's eleven clips, made from a few telling poses."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..kit.clips import (
    STRIKE,
    Clip,
    Ease,
    Key,
    Pose,
    Wave,
    hold,
    mix,
    move,
    over,
    rush,
    settle,
    smooth,
    times,
)
from ..kit.space import Array

# Degrees that a face is turned from its foe towards the battle camera, as an actor's is on a stage.
CHEAT = 20


@dataclass
class Manner:
    """Every pose but `rest` is laid over `rest`."""

    rest: Pose
    # How it stirs when idle, and how it dances when it has won.
    sway: Sequence[Wave]
    jig: Sequence[Wave]
    drawn: Pose
    thrust: Pose
    raised: Pose
    tucked: Pose
    startled: Pose
    fallen: Pose
    # Its loose ends, flung forward. They trail behind each sudden move, and swing on after it.
    loose: Pose
    # A habit, done twice in each idle loop.
    fidget: Pose = field(default_factory=dict)
    floats: bool = False
    idle_seconds: float = 2.4

    def key(self, at: float, *layers: Pose, ease: Ease = smooth, whip: float = 0, **bones: Array) -> Key:
        return Key(at, over(self.rest, *layers, times(whip, self.loose), **bones), ease)

    def act(self, *keys: Key, seconds: float = 0.8, waves: Sequence[Wave] = ()) -> Clip:
        """A clip that leaves the rest pose and comes back to it."""
        return Clip(seconds, [self.key(0), *keys, self.key(1)], waves)

    def wind_up(self, wound: Pose) -> list[Key]:
        """A dip, then `wound`: reached early, and held trembling for long enough to be read."""
        return [
            self.key(0.05, times(-0.08, wound), root=move(squash=0.93)),
            self.key(0.2, wound, ease=settle, whip=0.7),
            self.key(0.25, times(1.02, wound), root=move(0, 0, 2.5), whip=-0.5),
            self.key(0.3, times(1.06, wound), root=move(0, 0, -2.5), whip=0.2),
            self.key(0.35, times(1.14, wound)),
        ]

    def blow(self, wound: Pose, struck: Pose, follow: Pose | None = None) -> Clip:
        """A wind-up, a snap that lands at `STRIKE`, an overshoot and a recovery."""
        follow = times(0.85, struck) if follow is None else follow
        return self.act(
            *self.wind_up(wound),
            self.key(STRIKE, struck, ease=rush, whip=-1),
            self.key(0.45, times(1.1, struck), ease=settle, whip=0.6),
            self.key(0.55, follow, whip=1),
            self.key(0.7, times(0.9, follow), whip=-0.5),
            self.key(0.9, times(0.1, wound), root=move(squash=0.96), whip=0.3),
        )

    def clips(self, **own: Clip) -> dict[str, Clip]:
        """The whole set, with the virus's `own` in place of the common ones."""
        key, drawn, thrust, raised, tucked = self.key, self.drawn, self.thrust, self.raised, self.tucked
        leap = over(raised, root=move(y=0.1, squash=1.08))
        habit = [key(0.25), key(0.35, self.fidget), key(0.4), key(0.5, self.fidget), key(0.55)]
        common = {
            "IDLE": self.act(*habit, seconds=self.idle_seconds, waves=self.sway),
            "MOVE": self._drift() if self.floats else self._hop(),
            "SHOOT": self.blow(drawn, thrust),
            "CHARGE": hold(0.5, over(self.rest, drawn), Wave("root", move(0, 3, squash=1.03), 2)),
            "ATTACK": self.blow(
                over(drawn, root=move(z=-0.08)), over(thrust, root=move(z=0.16, squash=0.92))
            ),
            "THROW": self.blow(over(drawn, root=move(squash=0.9)), mix(leap, thrust, 0.4), thrust),
            "CAST": self.blow(tucked, leap, raised),
            "GUARD": hold(1, over(self.rest, tucked), Wave("root", move(squash=1.015), 2)),
            "HURT": self._flinch(),
            "DEFEAT": self._collapse(),
            "VICTORY": self._dance(),
        }
        return common | own

    def _hop(self) -> Clip:
        return self.act(
            self.key(0.1, root=move(squash=0.84)),
            self.key(0.45, times(0.5, self.raised), root=move(y=0.12, squash=1.1), ease=settle, whip=-1),
            self.key(0.8, times(0.3, self.tucked), root=move(squash=0.84), ease=rush, whip=1),
            seconds=0.35,
        )

    def _drift(self) -> Clip:
        return self.act(
            self.key(0.3, times(0.7, self.raised), root=move(8, y=0.06, squash=1.06), ease=settle, whip=-1),
            self.key(0.75, times(0.3, self.tucked), root=move(-5, y=-0.02, squash=0.94), whip=1),
            seconds=0.4,
        )

    def _flinch(self) -> Clip:
        return self.act(
            self.key(0.1, times(1.2, self.startled), root=move(z=-0.07, squash=1.12), ease=settle, whip=1),
            self.key(0.3, self.startled, root=move(z=-0.08), whip=-0.6),
            self.key(0.45, times(0.9, self.startled), root=move(z=-0.07)),
            self.key(0.75, times(0.15, self.thrust), root=move(squash=0.92), whip=0.8),
            seconds=0.4,
        )

    def _collapse(self) -> Clip:
        keys = [
            self.key(0),
            self.key(0.2, times(1.2, self.startled), root=move(y=0.14, squash=1.14), ease=settle, whip=1),
            self.key(0.3, self.startled, root=move(y=0.15), whip=-1),
            self.key(0.55, self.fallen, root=move(squash=0.8), ease=rush, whip=-0.6),
            self.key(0.7, times(0.92, self.fallen), root=move(y=0.03), ease=settle, whip=0.6),
            self.key(0.85, self.fallen, ease=rush),
        ]
        return Clip(0.8, [*keys, self.key(1, self.fallen)])

    def _dance(self) -> Clip:
        keys = []
        for start, roll in ((0, 7), (0.5, -7)):
            keys += [
                self.key(start, times(0.6, self.raised), root=move(squash=0.88), ease=rush, whip=0.7),
                self.key(start + 0.25, self.raised, root=move(0, 0, roll, y=0.09, squash=1.06), ease=settle),
            ]
        return Clip(1, [*keys, keys[0]._replace(at=1)], self.jig)
