"""The Shoal's clips: it bunches and bursts, and whatever it does, every fish keeps swimming."""

import numpy as np

from ..kit.clips import Clip, Key, Pose, Wave, linear, move, pose, rush, settle
from ..kit.space import Array
from .acting import Actor
from .sardines_fish import SQUADS, swimming
from .stagecraft import AWAY, running

# The whirl's rings: how many fish, how wide, and how far under the middle of the head.
RINGS = ((10, 0.44, 0.12), (8, 0.34, 0.28), (6, 0.25, 0.41), (5, 0.16, 0.52), (3, 0.09, 0.62))


def _head(nod: float = 0, turn: float = 22, roll: float = 0, size: float = 1) -> Array:
    return move(nod - 19, turn, roll, size=size)


def _spread(by: float) -> Pose:
    """The squads leave their places, each its own way."""
    loose = pose(funnel=move(-20, 36, size=1 + by, tall=1 / (1 + by)))
    for squad in range(SQUADS):
        turn = 2 * np.pi * squad / SQUADS
        x, y = 0.2 * by * np.sin(turn), 0.2 * by * np.cos(turn)
        for carrier in ("head", "body"):
            loose[f"{carrier}_{squad}"] = move(25 * by * (squad - 1), x=x, y=y, size=1 + 0.8 * by)
    return loose


REST = pose(_spread(0), head=_head(), key=move(10, 14, -8), sally=AWAY, tin=AWAY, lid=move(90, tall=0.05))
AIMED = pose(REST, head=_head(turn=38))
BUNCHED = pose(REST, shoal=move(y=-0.05, squash=0.88), body=move(size=0.92))
STRUCK = pose(
    REST | _spread(0.35),
    shoal=move(-10, 0, 6, y=0.04, z=-0.12),
    head=_head(0, roll=-10),
    key=move(-10, 60, 20, y=0.12),
)
ACTOR = Actor(REST, move(size=0.85), {"body": 0.04, "key": 0.05})


def _idle() -> Clip:
    wound = pose(REST, key=move(10, 194, 8))
    keys = [Key(0, REST), Key(0.55, REST), Key(0.75, wound), Key(1, REST)]
    waves = [Wave("shoal", move(2, 0, 2, y=0.012)), Wave("body", move(0, 9), 2)]
    return ACTOR.clip(2.4, keys, [(0, "calm"), (0.3, "blink"), (0.36, "calm")], *waves)


def _ram() -> Clip:
    reared = pose(AIMED, shoal=move(-24, y=0.2, z=-0.25), head=_head(18, 38), body=move(30, size=0.9))
    rammed = pose(
        AIMED | _spread(0.1), shoal=move(14, y=-0.12, z=0.45), head=_head(-12, 34, size=1.25), body=move(-32)
    )
    return ACTOR.blow(reared, rammed, pose(rammed, head=_head(-8, 38), body=move(-8)))


def _spit() -> Clip:
    gulped = pose(AIMED, shoal=move(z=-0.1), head=_head(-6, 38, size=1.35), body=move(size=0.75))
    spat = pose(
        AIMED,
        shoal=move(-5, z=-0.18),
        head=_head(8, 34, size=0.95),
        body=move(size=1.08),
        sally=move(y=-0.12, z=0.62, size=1.1),
        key=move(-25, y=0.08),
    )
    return ACTOR.blow(gulped, spat, pose(spat, sally=move(y=-0.12, z=1.6, size=0), key=move()))


def _toss() -> Clip:
    coiled = pose(
        AIMED,
        shoal=move(16, y=-0.08),
        head=_head(-10, 38),
        body=move(24),
        sally=move(-60, y=0.5, z=-0.4, size=1.15),
    )
    tossed = pose(
        AIMED | _spread(0.12),
        shoal=move(-12, y=0.14),
        head=_head(0, 38),
        body=move(-22),
        sally=move(-30, y=0.42, z=0.55, size=1.2),
    )
    return ACTOR.blow(coiled, tossed, pose(tossed, sally=move(20, y=0.9, z=1.2, size=0)), after="gloat")


def _burst() -> Clip:
    wound = pose(
        REST, shoal=move(y=-0.08, size=0.85), body=move(0, -70, size=0.7), key=move(0, 300, y=0.04, size=1.6)
    )
    burst = pose(REST | _spread(0.6), shoal=move(y=0.1), body=move(0, 25), key=move(y=0.16, size=1.3))
    return ACTOR.blow(wound, burst, pose(burst | _spread(0.4), body=move(0, 10)), after="gloat")


def _defeat() -> Clip:
    """They scatter, pour back into their tin, and wind the lid over themselves."""
    scattered = pose(STRUCK | _spread(0.6), shoal=move(y=0.25), core=AWAY, tin=move(size=1))
    pouring = pose(scattered | _spread(0.4), shoal=move(0, 200, y=-0.2, z=-0.1, size=0.6))
    packed = pose(pouring, shoal=move(0, 400, y=-0.58, z=-0.16, size=0), tin=move(squash=0.75))
    shut = pose(packed, tin=move(), lid=move(90, y=0.015), roll=move(360, z=0.4))
    keys = [Key(0, REST), Key(0.08, STRUCK, settle), Key(0.3, scattered, settle), Key(0.5, pouring, rush)]
    keys += [Key(0.62, packed, linear), Key(0.7, pose(packed, tin=move(y=0.05, squash=1.2)), settle)]
    return ACTOR.clip(1.2, [*keys, Key(0.92, shut), Key(1, shut)], [(0, "hurt"), (0.15, "beaten")])


def clips() -> dict[str, Clip]:
    darting = pose(REST | _spread(0.15), shoal=move(-8, y=0.1), body=move(14, 20))
    winding = pose(AIMED, body=move(size=0.9), key=move(y=0.03, size=1.25))
    balled = pose(
        REST, shoal=move(y=-0.12), head=_head(8, size=0.92), body=move(size=0.68), key=move(y=-0.05)
    )
    leaping = [Wave("shoal", move(10, y=0.08)), Wave("body", move(-14, 18), 1, 0.15)]
    acts = {
        "IDLE": _idle(),
        "MOVE": ACTOR.hop(BUNCHED, darting, BUNCHED),
        "SHOOT": _spit(),
        "CHARGE": ACTOR.loop(0.6, winding, [(0, "fierce")], spun=pose(key=move(0, 360, y=0.03, size=1.25))),
        "ATTACK": _ram(),
        "THROW": _toss(),
        "CAST": _burst(),
        "GUARD": ACTOR.loop(1, balled, [(0, "fierce")]),
        "HURT": ACTOR.flinch(STRUCK, BUNCHED),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.2, REST | _spread(0.15), [(0, "gloat")], *leaping),
    }
    circling = {f"ring_{index}": move(ry=-720 / count) for index, (count, _, _) in enumerate(RINGS)}
    return running(acts, 0.8, [*swimming("head"), *swimming("body")], pose(circling, wake=move(ry=-360)))
