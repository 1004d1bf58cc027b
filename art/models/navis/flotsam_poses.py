"""How Flotsam stands, and the pieces that it sheds and puts back while it waits."""

from ..kit.clips import Clip, Key, Pose, Wave, linear, move, over, pose, rush, settle
from ..kit.limbs import arms
from .expressions import blinking
from .flotsam_head import AT_EASE, BLINK, GLAD, HURT, KEEN


def loose(amount: float) -> Pose:
    """Everything that is only resting on the heap, jolted off it; below zero, pressed into it."""
    return pose(
        head=move(y=0.05 * amount),
        hat=move(-14 * amount, y=0.09 * max(amount, 0)),
        spare=move(0, 0, 30 * amount, x=-0.05 * amount, y=0.1 * amount),
        stack_L=move(0, 0, -9 * amount, y=0.04 * amount),
        stack_R=move(-6 * amount, 0, 9 * amount, y=0.05 * amount),
        skirt=move(size=1 + 0.09 * abs(amount)),
        bauble=move(25 * amount),
    )


READY = pose(
    AT_EASE | arms((62, 60, 36, 8), (25, 80, -35, 60)),
    heap=move(0, 0, 4),
    head=move(-6, 0, -7),
    foot_L=move(0, 8, x=0.02, z=0.04),
    foot_R=move(x=-0.02, z=0.04),
)
EASY = pose(READY | arms((62, 70, 36, 20), (50, 85, 30, 40)), heap=move(-3, 0, 5))
CROUCH = over(READY | arms((30, 80, 25, 25), (20, 85, 5, 60)), loose(-0.5), root=move(squash=0.86))
HIT = over(
    pose(READY | HURT | arms((10, 70, -20, 50), (-15, 80, -55, 70)), foot_L=move(-35, y=0.07, z=0.1)),
    loose(1.7),
    heap=move(-14, z=-0.05),
    head=move(0, 0, 22),
    heart=move(z=0.07, size=1.2),
    forearm_R=move(z=0.05),
)


def pulse(beats: float, size: float = 1.07) -> Wave:
    return Wave("heart", move(size=size), beats)


def _breathing(stance: Pose, seconds: float, keys: list[Key]) -> Clip:
    waves = [
        Wave("heap", move(1.2, y=0.009), 3),
        Wave("head", move(2), 3, 0.15),
        Wave("stack_R", move(2.5), 3, 0.25),
        Wave("forearm_R", move(3), 3, 0.25),
        Wave("bauble", move(12, 0, 10), 3, 0.35),
        pulse(5),
    ]
    return Clip(seconds, [Key(0, stance), *blinking(stance, 0.2, seconds), *keys, Key(1, stance)], waves)


def idle() -> Clip:
    """The bottle topples off its head, and it catches it and tosses it back."""
    catching = pose(READY | arms((62, 60, 36, 8), (20, 60, -15, 35)), head=move(-5))
    caught = pose(catching, hat=move(0, 0, -20, x=0.42, y=-0.3, z=0.26))
    dipped = over(caught, forearm_L=move(22), hat=move(y=-0.07))
    tossed = pose(
        READY | GLAD | arms((62, 60, 36, 8), (-20, 65, -60, 45)), hat=move(0, 0, 200, x=0.2, y=0.3, z=0.1)
    )
    home = pose(READY | GLAD, hat=move(0, 0, 360))
    keys = [
        Key(0.46, READY),
        Key(0.51, pose(READY, hat=move(0, 0, 10))),
        Key(0.58, pose(catching, hat=move(0, 0, -45, x=0.17, y=0.04, z=0.06))),
        Key(0.65, caught, rush),
        Key(0.7, dipped, settle),
        Key(0.73, dipped),
        Key(0.8, tossed, settle),
        Key(0.86, home, rush),
        # A whole turn is the same as none, and is unwound between two frames.
        Key(0.8602, pose(home, hat=move()), linear),
        Key(0.89, over(READY | GLAD, head=move(y=-0.02))),
    ]
    return _breathing(READY, 5, keys)


def cabin() -> Clip:
    """A plank drops off, and a stamp of the bucket bounces it back."""
    fallen = pose(EASY, spare=move(-70, 0, -40, x=-0.2, y=-0.59, z=-0.12))
    noticed = pose(fallen | BLINK, head=move(4, -22, 4))
    keys = [
        Key(0.4, EASY),
        Key(0.47, pose(EASY, spare=move(0, 0, 35, x=-0.1, z=-0.05))),
        Key(0.53, fallen, rush),
        Key(0.555, over(fallen, spare=move(12, y=0.06)), settle),
        Key(0.58, fallen, rush),
        Key(0.66, noticed),
        Key(0.74, pose(noticed | KEEN, foot_R=move(-15, x=-0.08, y=0.11, z=0.12))),
        Key(0.77, pose(noticed | KEEN, root=move(squash=0.92)), rush),
        Key(0.85, over(EASY | GLAD, spare=move(60, 0, 70, x=-0.1, y=0.25), hat=move(y=0.05)), settle),
        Key(0.9, EASY | GLAD, rush),
    ]
    return _breathing(EASY, 6.5, keys)
