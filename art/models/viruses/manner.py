"""A virus's eleven clips, made from a few telling poses."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..kit.clips import Clip, Ease, Key, Pose, Wave, action, hold, mix, move, rush, settle, smooth
from ..kit.space import Array

# A bone scaled to nothing has no inverse, so hidden things keep a speck of size.
GONE = 0.002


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


def paired(left: str, swing: Array, cycles: float = 1, lag: float = 0) -> list[Wave]:
    return [Wave(bone, values, cycles, lag) for bone, values in both(left, swing).items()]


@dataclass
class Manner:
    """Every pose but `rest` is laid over `rest`."""

    rest: Pose
    # How it stirs when idle.
    sway: Sequence[Wave]
    drawn: Pose
    thrust: Pose
    raised: Pose
    tucked: Pose
    startled: Pose
    fallen: Pose
    floats: bool = False
    idle_seconds: float = 2

    def key(self, at: float, *layers: Pose, ease: Ease = smooth, **bones: Array) -> Key:
        return Key(at, over(self.rest, *layers, **bones), ease)

    def act(self, *keys: Key, waves: Sequence[Wave] = ()) -> Clip:
        """A clip that leaves the rest pose and comes back to it."""
        return Clip(0.8, [self.key(0), *keys, self.key(1)], waves)

    def clips(self, **own: Clip) -> dict[str, Clip]:
        """The whole set, with the virus's `own` in place of the common ones."""
        rest = self.rest
        drawn, raised, tucked = (over(rest, layer) for layer in (self.drawn, self.raised, self.tucked))
        thrust = over(rest, self.thrust)
        lunge = over(thrust, root=move(z=0.14, squash=0.92))
        leap = over(raised, root=move(y=0.08, squash=1.06))
        common = {
            "IDLE": hold(self.idle_seconds, rest, *self.sway),
            "MOVE": self._drift() if self.floats else self._hop(),
            "SHOOT": action(rest, drawn, thrust, mix(thrust, rest, 0.25)),
            "CHARGE": hold(0.5, drawn, Wave("root", move(0, 3, squash=1.03), 2)),
            "ATTACK": action(rest, over(drawn, root=move(z=-0.06)), lunge, over(thrust, root=move(z=0.1))),
            "THROW": action(rest, drawn, mix(leap, thrust, 0.4), thrust),
            "CAST": action(rest, tucked, leap, raised),
            "GUARD": hold(1, tucked, Wave("root", move(squash=1.015), 2)),
            "HURT": self._flinch(),
            "DEFEAT": self._collapse(),
            "VICTORY": hold(
                1,
                over(raised, root=move(y=0.05)),
                Wave("root", move(y=0.05, squash=1.06), 2),
                *(wave._replace(swing=wave.swing * 1.4) for wave in self.sway),
            ),
        }
        return common | own

    def _hop(self) -> Clip:
        keys = [
            self.key(0),
            self.key(0.12, root=move(squash=0.86)),
            self.key(0.45, mix({}, self.raised, 0.6), root=move(y=0.12, squash=1.1), ease=settle),
            self.key(0.78, mix({}, self.tucked, 0.4), root=move(squash=0.84), ease=rush),
        ]
        return Clip(0.35, [*keys, self.key(1)])

    def _drift(self) -> Clip:
        keys = [
            self.key(0),
            self.key(0.3, mix({}, self.raised, 0.7), root=move(8, y=0.06, squash=1.06), ease=settle),
            self.key(0.75, mix({}, self.tucked, 0.4), root=move(-5, y=-0.02, squash=0.94)),
        ]
        return Clip(0.4, [*keys, self.key(1)])

    def _flinch(self) -> Clip:
        keys = [
            self.key(0),
            self.key(0.12, self.startled, root=move(z=-0.06, squash=1.08), ease=settle),
            self.key(0.4, self.startled, root=move(z=-0.07)),
            self.key(0.7, mix({}, self.thrust, 0.15), root=move(squash=0.94)),
        ]
        return Clip(0.4, [*keys, self.key(1)])

    def _collapse(self) -> Clip:
        keys = [
            self.key(0),
            self.key(0.22, self.startled, root=move(y=0.12, squash=1.12), ease=settle),
            self.key(0.55, self.fallen, root=move(squash=0.84), ease=rush),
        ]
        return Clip(0.8, [*keys, self.key(0.75, self.fallen), self.key(1, self.fallen)])
