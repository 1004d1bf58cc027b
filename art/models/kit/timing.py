"""The timing of a blow, a step, a flinch and a fall, for any rig's poses."""

from collections.abc import Sequence

from .clips import STRIKE, Clip, Key, Pose, Wave, linear, mix, rush, settle


def hop(
    seconds: float, rest: Pose, crouch: Pose, top: Pose, *waves: Wave, landed: Pose | None = None
) -> Clip:
    keys = [
        Key(0, rest),
        Key(0.12, crouch),
        Key(0.45, top, settle),
        Key(0.78, landed or crouch, rush),
        Key(1, rest),
    ]
    return Clip(seconds, keys, waves)


def flinch(rest: Pose, hit: Pose, rebound: Pose, *waves: Wave) -> Clip:
    """`hit` is held past 0.3, where the game freezes a stunned body."""
    keys = [Key(0, rest), Key(0.1, hit, settle), Key(0.35, hit), Key(0.7, rebound), Key(1, rest)]
    return Clip(0.4, keys, waves)


def collapse(rest: Pose, hit: Pose, reel: Pose, landed: Pose, still: Pose) -> Clip:
    fall = [Key(0, rest), Key(0.08, hit, settle), Key(0.35, reel), Key(0.58, landed, rush)]
    return Clip(1.2, [*fall, Key(0.8, still), Key(1, still)])


def action(rest: Pose, wind_up: Pose, strike: Pose, follow: Pose, waves: Sequence[Wave] = ()) -> Clip:
    """Anticipation, a snap that lands at `STRIKE`, follow-through and a recovery that rocks past rest."""
    keys = [
        Key(0, rest),
        Key(0.28, wind_up, settle),
        Key(0.34, mix(wind_up, strike, 0.25), rush),
        Key(STRIKE, strike, linear),
        Key(0.55, follow, settle),
        Key(0.68, mix(follow, rest, 0.08)),
        Key(0.92, mix(follow, rest, 1.06)),
        Key(1, rest),
    ]
    return Clip(0.6, keys, waves)
