"""The stances that Azimuth's clips share, and the clockwork that runs through them all."""

from dataclasses import dataclass

from ..kit.acting import Acted
from ..kit.clips import Clip, Pose, both, move, over, pose
from ..kit.limbs import arms
from .azimuth_arms import opened
from .expressions import AT_EASE, HURT

# The pitch and swing of an arm, and of its forearm, when the hand is behind his back.
BEHIND = (48, 128, 25, 215)
READY = pose(
    AT_EASE | opened(24) | arms((42, 40, -6, -14), BEHIND),
    head=move(-24),
    foot_L=move(0, 8),
    foot_R=move(0, -8),
)
CROUCH = pose(
    READY, hips=move(2, y=-0.07), chest=move(8), head=move(-14), hem=move(size=1.1), plumb=move(-20)
)
# The coat goes, and the head catches up.
WAFTED = pose(
    READY | arms((20, 95, 10, 80), (20, 110, 20, 130)) | both("foot", move(30, y=0.05, z=-0.05)),
    hips=move(-3, y=0.02),
    chest=move(-8),
    head=move(-32, y=0.02, z=-0.03),
    hem=move(8, y=0.05, z=-0.04, size=0.9),
    plumb=move(35),
)
STRUCK = pose(
    READY | HURT | opened(70) | arms((5, 110, -25, 125), (0, 85, -40, 70)),
    hips=move(-8, z=-0.05),
    chest=move(-14),
    head=move(-30, 0, 22, y=0.04),
    orbit=move(22, 18, size=1.15),
    plumb=move(-65),
    hem=move(-5, y=0.02),
    foot_L=move(-35, y=0.04, z=0.03),
)


@dataclass
class Geared(Acted):
    """The two rings turn against each other. The rete has six pointers, so a third of a turn is seamless."""

    turns: int = 0

    def sample(self, at: float) -> Pose:
        degrees = 360 * self.turns * at
        return over(super().sample(at), orbit=move(0, 0, degrees + 50), rete=move(0, 0, -degrees / 3))


def geared(clip: Clip, turns: int = 0) -> Clip:
    return Geared(clip.seconds, clip.keys, clip.waves, trailing={"plumb": 0.1, "hem": 0.04}, turns=turns)
