"""Snip's clips: struts, cartwheels and snaps."""

from ..kit.clips import Clip, Pose, Wave, move, over, pose, rush, settle
from .manner import CHEAT, Manner


def _gape(degrees: float, legs: float = 0) -> Pose:
    """Swing each blade open by `degrees`, and each handle out by `legs`."""
    return pose(
        fore=move(-degrees),
        aft=move(degrees),
        fore_leg=move(degrees - legs),
        aft_leg=move(legs - degrees),
    )


def clips() -> dict[str, Clip]:
    shut, crouch = _gape(-18, -3), over(_gape(8, 12), root=move(squash=0.85), body=move(y=-0.035))
    manner = Manner(
        # The blades are turned to show the camera their flats.
        rest=over(_gape(17), body=move(0, -12), head=move(-4, CHEAT + 22, x=0.025, z=0.025)),
        sway=[Wave("body", move(3)), Wave("root", move(squash=1.025), 2), Wave("thread", move(14, 16), 2)],
        jig=[Wave("fore", move(-14), 2), Wave("aft", move(14), 2), Wave("head", move(0, 0, 10))],
        drawn=over(_gape(14), body=move(-18, z=-0.04), head=move(14)),
        thrust=over(
            shut, body=move(56, y=-0.02, z=0.08), head=move(-50), fore_leg=move(-50), aft_leg=move(-35)
        ),
        raised=_gape(8, 10),
        tucked=over(_gape(-28, 8), root=move(squash=0.9), body=move(y=-0.02)),
        startled=over(_gape(20, 10), body=move(-20, y=0.04), head=move(10, size=1.08)),
        fallen=over(_gape(56, 66), body=move(y=-0.28), head=move(-8, 0, 14)),
        loose=pose(thread=move(30), head=move(5)),
        fidget=_gape(-16),
        idle_seconds=2,
    )
    key = manner.key
    cartwheel = [
        key(0),
        key(0.1, crouch, body=move(-10)),
        key(0.5, _gape(20, 22), body=move(180, y=0.12), ease=rush, whip=-1),
        key(0.85, crouch, body=move(360), ease=settle, whip=1),
        key(1, body=move(360)),
    ]
    wide = over(_gape(28, 28), body=move(y=-0.04, size=1.14))
    snap = manner.blow(
        wide, over(shut, root=move(squash=1.16), body=move(8, y=0.02)), over(shut, root=move(squash=0.94))
    )
    return manner.clips(MOVE=Clip(0.5, cartwheel), ATTACK=snap)
