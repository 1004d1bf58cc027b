"""Tallow's clips, which serve every length of candle."""

from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, both, move, over, pose, rush, settle
from ..kit.space import Array
from .manner import CHEAT, Manner
from .trimmings import STOWED, shown

# One bone for each phase, since each flame grows from the top of its own candle.
FLAMES = ("flame_1", "flame_2", "flame_3")


def _fire(values: Array) -> Pose:
    return dict.fromkeys(FLAMES, values)


def clips() -> dict[str, Clip]:
    flicker = [Wave(bone, move(9, squash=1.16), 5) for bone in FLAMES]
    manner = Manner(
        rest=pose(cork=move(-4, CHEAT), candle=move(2), gob=STOWED),
        sway=[
            Wave("cork", move(0, 0, 3)),
            Wave("candle", move(3, 0, 3), 1, 0.2),
            Wave("hand_L", move(y=0.015), 2),
            Wave("hand_R", move(y=0.015), 2, 0.3),
            *flicker,
            # The last flame gutters.
            Wave(FLAMES[-1], move(0, 0, 22, size=1.25), 3),
        ],
        jig=[Wave("candle", move(0, 0, 10)), *flicker],
        drawn=over(
            _fire(move(size=1.4)), both("hand", move(y=0.08, z=-0.1)), cork=move(-10), candle=move(-14)
        ),
        thrust=over(
            _fire(move(30, size=1.5)), both("hand", move(y=0.08, z=0.16)), cork=move(12), candle=move(22)
        ),
        raised=over(_fire(move(size=1.4)), both("hand", move(x=0.04, y=0.3))),
        tucked=over(
            _fire(move(size=0.6)), both("hand", move(x=-0.17, y=0.02, z=0.15)), candle=move(squash=0.78)
        ),
        startled=over(
            _fire(move(35, size=0.6)), both("hand", move(x=0.07, y=0.2)), cork=move(-14), candle=move(12)
        ),
        fallen=over(
            _fire(move(size=GONE)),
            both("hand", move(x=0.07, y=-0.11)),
            cork=move(-8, squash=0.9),
            candle=move(-34, 0, -14, y=-0.02, squash=0.7),
        ),
        loose=over(_fire(move(16)), candle=move(6)),
        fidget=pose(hand_L=move(x=-0.1, y=0.05, z=0.1)),
    )
    key = manner.key
    hoisted = pose(cork=move(-14, 16), candle=move(-12), hand_L=move(x=0.04, y=0.36, z=-0.3), gob=shown(1.3))
    flung = pose(cork=move(14, -26), candle=move(16), hand_L=move(60, x=-0.04, y=0.4, z=0.3, size=1.3))
    # It draws its flame down to a bead, and then lets it all out.
    stifled = over(
        _fire(move(size=0.5)),
        both("hand", move(x=-0.06, y=0.24, size=1.2)),
        cork=move(squash=0.82),
        candle=move(squash=0.75),
    )

    def blazing(size: float) -> Pose:
        return over(
            _fire(move(size=size, squash=0.85)), both("hand", move(x=0.14, y=0.2)), cork=move(-6, squash=1.08)
        )

    flare = manner.act(
        *manner.wind_up(stifled),
        key(STRIKE, blazing(2.5), ease=rush),
        key(0.48, blazing(2.8), ease=settle, whip=0.6),
        key(0.58, blazing(2.2), whip=-0.6),
        key(0.68, blazing(2.5), whip=0.5),
        key(0.88, _fire(move(size=0.7)), root=move(squash=0.94)),
    )
    return manner.clips(THROW=manner.blow(hoisted, flung), ATTACK=flare)
