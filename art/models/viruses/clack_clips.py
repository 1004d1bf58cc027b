"""Clack's clips: a grumpy scuttle and one very heavy claw."""

from ..kit.clips import Clip, Wave, both, move, over, pose, rush
from .manner import CHEAT, Manner


def _scuttle(cycles: int, degrees: float) -> list[Wave]:
    """Diagonal pairs of legs, in turn."""
    legs = ("fore_L", "fore_R", "hind_R", "hind_L")
    return [
        Wave(leg, move(0, degrees, degrees * 0.6), cycles, index % 2 / 2) for index, leg in enumerate(legs)
    ]


def clips() -> dict[str, Clip]:
    hoisted = pose(
        body=move(-10, 0, 6, y=0.05),
        valve=move(-8),
        arm_L=move(-62, y=0.42, x=0.06, z=0.1),
        claw=move(-12, -14, size=1.35),
        pincer=move(-38),
        arm_R=move(20, -30),
    )
    splayed = over(both("fore", move(0, 0, 38, y=-0.09)), both("hind", move(0, 0, 38, y=-0.09)))
    manner = Manner(
        rest=pose(head=move(0, CHEAT - 4), claw=move(0, 6), arm_R=move(-22, -8)),
        sway=[
            Wave("body", move(y=0.008), 2),
            Wave("valve", move(2.5, 0, 1.5), 2, 0.2),
            Wave("eyes", move(3, 8, 5)),
        ],
        jig=[Wave("pincer", move(20), 4), *_scuttle(2, 10)],
        drawn=pose(body=move(-5, 16, z=-0.04), arm_L=move(-16, z=-0.05), pincer=move(-40)),
        thrust=pose(body=move(4, -14, z=0.04), arm_L=move(-10, 6, z=0.1), pincer=move(10), valve=move(-8)),
        raised=over(
            hoisted,
            claw=move(size=0.7),
            arm_L=move(y=-0.2, x=0.17, z=-0.12),
            arm_R=move(-65),
            pincer=move(18),
        ),
        tucked=pose(
            body=move(y=-0.06, z=-0.03),
            valve=move(24, y=0.01, z=0.04),
            eyes=move(y=-0.08, z=0.02),
            arm_L=move(0, -25, y=0.04, z=0.04),
            claw=move(-15, -45),
            arm_R=move(-20, 45),
        ),
        startled=pose(
            body=move(-12, y=0.03),
            valve=move(-12, y=0.06),
            arm_L=move(0, 35),
            pincer=move(-35),
            arm_R=move(-30, -30),
        ),
        fallen=over(
            splayed,
            body=move(0, 0, 6, y=-0.07),
            valve=move(-42, 0, 14, z=-0.04),
            eyes=move(0, 0, 24, x=-0.04, y=-0.03),
            arm_L=move(0, 40, y=0.03),
            claw=move(0, 0, -60),
            pincer=move(-30),
            arm_R=move(20, -40),
        ),
        loose=pose(valve=move(7, y=0.01), eyes=move(10, z=0.02)),
        fidget=pose(pincer=move(-28), claw=move(-8)),
    )
    slammed = pose(
        root=move(squash=0.88),
        body=move(6, -10, -5, z=0.03),
        valve=move(8, y=0.04),
        arm_L=move(0, -4, y=0.03, z=0.12),
        claw=move(-2, size=1.45, squash=0.85),
        pincer=move(12),
        arm_R=move(-35, -20),
    )
    key = manner.key
    tiptoe = pose(root=move(y=0.04, squash=1.05), arm_L=move(-25), arm_R=move(-25))
    skitter = manner.act(
        key(0.1, root=move(squash=0.9)),
        key(0.25, tiptoe, whip=-1),
        key(0.65, tiptoe),
        key(0.8, root=move(squash=0.86), ease=rush, whip=1),
        seconds=0.35,
        waves=_scuttle(3, 20),
    )
    return manner.clips(ATTACK=manner.blow(hoisted, slammed, pose(slammed, root=move())), MOVE=skitter)
