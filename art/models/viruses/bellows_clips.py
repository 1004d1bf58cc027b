"""Bellows's clips: it breathes, inches along, swells and skirls."""

import numpy as np

from ..kit.clips import STRIKE, Clip, Pose, Wave, move, over, pose, rush, settle
from .manner import CHEAT, Manner
from .trimmings import STOWED, shown


def _filled(size: float) -> Pose:
    """The bag at this size. The head rides on it, and the drones keep their own size."""
    more = size - 1
    # It swells less in length, so as to keep to its own panel.
    swell = np.array([1, 1.1, 0.45]) * more
    return pose(
        bag=np.concatenate([move(z=more * 0.04)[:6], swell]),
        head=move(y=more * 0.36, z=more * 0.16),
        drones=np.concatenate([move(y=more * 0.04)[:6], 1 / (1 + swell) - 1]),
    )


def clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(body=move(0, -8), head=move(0, CHEAT), chanter=move(22, -10), gust=STOWED, notes=STOWED),
        sway=[
            Wave("bag", move(size=1.045)),
            Wave("head", move(3, y=0.014)),
            Wave("drones", move(4), 1, 0.2),
            Wave("chanter", move(4), 2),
        ],
        jig=[Wave("drones", move(10), 2), Wave("chanter", move(0, 18), 2), Wave("bag", move(size=1.08), 4)],
        drawn=over(_filled(1.3), head=move(-12), body=move(z=-0.04)),
        thrust=over(_filled(0.9), head=move(6, z=0.07), chanter=move(-26, size=1.2), drones=move(-10)),
        raised=over(_filled(1.1), head=move(-14, y=0.04), chanter=move(-34), drones=move(10)),
        tucked=over(_filled(0.88), head=move(18, y=-0.05), drones=move(-22)),
        startled=over(_filled(0.85), head=move(-20, y=0.07), chanter=move(-25), drones=move(16, y=0.05)),
        fallen=pose(
            bag=move(size=1.1, tall=0.45),
            head=move(4, 10, -20, y=-0.21, z=0.05),
            chanter=move(-8),
            drones=move(-30),
        ),
        loose=pose(drones=move(9), chanter=move(-6)),
        fidget=pose(cheek_L=move(size=1.3), cheek_R=move(size=1.3), chanter=move(-8)),
        idle_seconds=2.8,
    )
    key = manner.key

    def blowing(size: float, gust: float) -> Pose:
        return over(
            _filled(size), head=move(0, -10, z=0.04), chanter=move(-22, 8, size=1.25), gust=shown(gust)
        )

    blow = manner.act(
        key(0.05, _filled(0.92)),
        key(0.13, _filled(1.4), ease=settle, whip=1),
        key(0.17, _filled(1.34)),
        key(0.25, _filled(1.8), head=move(-12), ease=settle, whip=-1),
        key(0.3, _filled(1.85), head=move(-14), root=move(0, 0, 3)),
        key(0.36, _filled(1.95), head=move(-16), root=move(0, 0, -3)),
        key(STRIKE, blowing(1.6, 1), ease=rush, whip=-1),
        key(0.52, blowing(1.25, 1.3), root=move(z=-0.06), whip=1),
        key(0.64, blowing(1, 1), root=move(z=-0.08), whip=-1),
        key(0.78, blowing(0.78, 1.2), root=move(z=-0.08), whip=0.6),
        key(0.86, _filled(0.8)),
        seconds=1,
    )
    drooped = over(_filled(1.35), head=move(22), drones=move(-34), root=move(squash=0.88))
    skirling = over(
        _filled(0.92),
        head=move(-26, y=0.08),
        chanter=move(-40, size=1.25),
        drones=move(14, size=1.15),
        notes=shown(),
    )
    skirl = manner.act(
        *manner.wind_up(drooped),
        key(STRIKE, skirling, root=move(y=0.08, squash=1.08), ease=rush, whip=-1),
        key(0.52, skirling, root=move(0, 24, y=0.04), notes=move(size=1.15), whip=1),
        key(0.66, skirling, root=move(0, -20), whip=-1),
        key(0.8, skirling, root=move(0, 10), notes=move(size=1.15), whip=0.6),
    )
    return manner.clips(SHOOT=blow, CAST=skirl)
