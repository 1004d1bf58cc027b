"""The timing of a step, a flinch and a fall, for any rig's poses."""

from .kit.clips import Clip, Key, Pose, Wave, rush, settle


def hop(seconds: float, rest: Pose, crouch: Pose, top: Pose, *waves: Wave) -> Clip:
    keys = [Key(0, rest), Key(0.12, crouch), Key(0.45, top, settle), Key(0.78, crouch, rush), Key(1, rest)]
    return Clip(seconds, keys, waves)


def flinch(rest: Pose, hit: Pose, rebound: Pose, *waves: Wave) -> Clip:
    """`hit` is held past 0.3, where the game freezes a stunned body."""
    keys = [Key(0, rest), Key(0.1, hit, settle), Key(0.35, hit), Key(0.7, rebound), Key(1, rest)]
    return Clip(0.4, keys, waves)


def collapse(rest: Pose, hit: Pose, reel: Pose, landed: Pose, still: Pose) -> Clip:
    fall = [Key(0, rest), Key(0.08, hit, settle), Key(0.35, reel), Key(0.58, landed, rush)]
    return Clip(1.2, [*fall, Key(0.8, still), Key(1, still)])
