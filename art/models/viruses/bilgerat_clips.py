"""Bilgerat's clips: a sniff, a scurry, a pounce and a flick."""

from ..kit.clips import STRIKE, Clip, Wave, both, move, over, paired, pose, rush, settle
from .manner import CHEAT, Manner
from .trimmings import STOWED, shown


def clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(
            head=move(-4, CHEAT - 12),
            tin=move(0, -10),
            paw_R=move(x=0.06, y=-0.05, z=-0.02),
            rivet=STOWED,
            chip=STOWED,
        ),
        sway=[
            Wave("body", move(3, squash=1.02), 2),
            Wave("head", move(0, 7)),
            Wave("tail", move(5, 12), 1, 0.3),
            Wave("tin", move(3), 2, 0.2),
            *paired("paw", move(10, x=0.015), 4),
        ],
        jig=[Wave("tail", move(0, 25), 2), Wave("foot_L", move(20)), Wave("foot_R", move(-20))],
        drawn=over(
            both("ear", move(-20)),
            body=move(-16, z=-0.04),
            head=move(12),
            paw_L=move(-40, y=0.08),
            tail=move(20),
        ),
        thrust=over(both("paw", move(z=0.12, y=0.06)), body=move(20), head=move(-18)),
        raised=over(both("paw", move(-60, x=0.1, y=0.18)), body=move(-10), head=move(-8), tail=move(20)),
        tucked=over(
            both("ear", move(-35)),
            both("paw", move(-60, y=0.1, z=0.06)),
            body=move(18, squash=0.82),
            tin=move(22, y=0.06),
        ),
        startled=over(
            both("paw", move(-70, x=0.1, y=0.1)),
            both("ear", move(size=1.2)),
            body=move(-18),
            tin=move(-10, y=0.07),
            tail=move(40),
        ),
        fallen=over(
            both("foot", move(-70, y=0.06, z=0.06)),
            both("ear", move(0, 0, -35)),
            both("paw", move(-30, x=0.08)),
            body=move(-48, y=0.02),
            head=move(22, 14, -16),
            tin=move(-20, y=0.08),
            tail=move(42),
        ),
        loose=over(both("ear", move(14)), tin=move(8), tail=move(14)),
        fidget=over(both("ear", move(0, 0, -12)), head=move(-12, z=0.015)),
        idle_seconds=2,
    )
    key = manner.key
    # Nose down and rump up, like a sprinter on the blocks.
    crouched = over(
        both("paw", move(-30, y=0.04)),
        both("ear", move(-28)),
        root=move(z=-0.14, squash=0.86),
        body=move(42, y=0.03),
        head=move(-42, 10),
        tin=move(-14),
        tail=move(12),
    )
    pounce = over(
        both("paw", move(-45, y=0.2, z=0.2, size=1.7)),
        both("foot", move(60, y=0.06, z=-0.14)),
        root=move(y=0.12, z=0.16),
        body=move(36, squash=1.12),
        head=move(-42),
        tail=move(-30),
    )
    prize = pose(
        body=move(-14), head=move(-10, 24), paw_L=move(x=0.02, y=0.4, z=0.24, size=1.2), chip=shown(1.15)
    )
    snatch = manner.act(
        *manner.wind_up(crouched),
        key(STRIKE, pounce, ease=rush, whip=-1),
        key(0.48, pounce, root=move(y=-0.06, z=0.03), chip=shown(0.7), ease=settle, whip=1),
        key(0.6, prize, root=move(squash=0.92), whip=-0.6),
        key(0.8, prize, whip=0.4),
        key(0.92, paw_L=move(x=0.08, y=0.2, z=-0.3), tin=move(squash=0.85)),
    )
    cocked = pose(
        body=move(-24, 18, z=-0.06),
        head=move(20, -10),
        paw_L=move(-30, x=0.2, y=0.16, z=-0.26, size=1.3),
        rivet=shown(1.4),
        tail=move(32),
    )
    flicked = pose(body=move(18, -22), head=move(-16, 26), paw_L=move(-10, y=0.1, z=0.26, size=1.5))
    flick = manner.blow(cocked, flicked)
    running = over(both("ear", move(-25)), body=move(30, y=0.04), head=move(-28), tail=move(-16))
    scurry = manner.act(
        key(0.2, running, whip=-1),
        key(0.7, running, root=move(y=0.03)),
        key(0.85, root=move(squash=0.88), whip=1),
        seconds=0.35,
        waves=[Wave("foot_L", move(25, z=-0.09), 2), Wave("foot_R", move(-25, z=0.09), 2)],
    )
    return manner.clips(ATTACK=snatch, SHOOT=flick, THROW=flick, MOVE=scurry)
