"""The stances that Purl's clips share. Each hangs the net too, as it may be out in any of them."""

from ..kit.clips import Wave, both, move, paired, pose
from ..kit.limbs import arms
from .expressions import AT_EASE, HURT
from .purl_arms import spread

GATHERED = pose(spread(0.11, 0.33, 0.035), net=move(72, -20))
# One paw is on her hip: she has seen worse.
READY = pose(
    AT_EASE | GATHERED | arms((38, 62, -18, 8), (32, 112, 42, -35)),
    hips=move(3),
    chest=move(-5),
    head=move(-17),
    grip=move(-14),
    foot_L=move(0, 24, x=0.01, z=0.02),
    foot_R=move(0, -24, x=-0.01, z=0.02),
)
CROUCH = pose(
    READY | arms((45, 100, 20, 40), (45, 100, 20, 40)),
    root=move(squash=0.84),
    chest=move(10),
    head=move(-10),
    tail=move(6),
    knot=move(14),
)
# She hops as she swims, with her back arched and her flippers together.
DIVING = pose(
    READY | arms((45, 140, 40, 160), (45, 140, 40, 160)) | both("foot", move(38, y=0.1, z=-0.07)),
    hips=move(20),
    chest=move(-14),
    head=move(-20),
    net=move(40, -160),
    tail=move(-14),
    tail_tip=move(-10),
    ball=move(-40, y=0.06),
    knot=move(-25),
)
STRUCK = pose(
    READY | HURT | arms((0, 105, -30, 115), (-5, 75, -45, 55)) | both("whiskers", move(0, -15, 24)),
    root=move(squash=0.94),
    hips=move(-10, z=-0.06),
    chest=move(-14),
    head=move(-30, 0, 9),
    jaw=move(30),
    knot=move(30, size=1.2),
    net=move(20, -50),
    tail=move(-4),
    tail_tip=move(-14),
    ball=move(90, y=0.2),
    foot_L=move(-45, 24, y=0.05, z=0.06),
)


def balancing(cycles: int = 1, degrees: float = 8) -> list[Wave]:
    """The tail sways under its ball, and the loose ends stir."""
    return [
        Wave("tail", move(0, degrees), cycles),
        Wave("tail_tip", move(degrees / 2, 0, degrees), cycles, 0.2),
        Wave("knot", move(degrees, 0, degrees / 2), cycles, 0.35),
        Wave("net", move(degrees / 2), cycles, 0.3),
        *paired("whiskers", move(0, 0, degrees / 2), 2 * cycles),
    ]
