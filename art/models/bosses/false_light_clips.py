"""The False Light's clips: it teeters on its stilts, and says most things with its shutters."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, both, move, over, paired, pose, rush, settle
from ..kit.space import Array
from .acting import Actor, Cues
from .stagecraft import AWAY, SUNK, running


def _lids(shut: float, scowl: float = 0, right: float | None = None) -> Pose:
    """The share of each eye that is covered, and the degrees by which the shutters dip to the middle."""
    return pose(lid_L=move(rz=scowl, tall=shut), lid_R=move(rz=-scowl, tall=shut if right is None else right))


def _lantern(nod: float = 0, turn: float = 24, roll: float = 0, y: float = 0, size: float = 1) -> Array:
    return move(nod - 11, turn, roll, y=y, size=size)


def _splay(degrees: float) -> Pose:
    return both("fore", move(-degrees, 0, degrees)) | both("hind", move(degrees, 0, degrees))


def _arms(swing: float, out: float) -> Pose:
    return both("arm", move(-swing, 0, out))


FLUNG_OPEN = both("lid", move(-165, 0, -14, tall=0.7))
REST = pose(
    _lids(0.3, 4, 0.44) | _arms(12, 0),
    lantern=_lantern(roll=-3),
    coat=move(0, 18),
    beam=AWAY,
    flash=AWAY,
    salvage=AWAY,
)
AIMED = pose(REST | _lids(0.36, 16), lantern=_lantern(turn=40))
SQUAT = pose(REST | _splay(10) | _lids(0.55), tower=move(y=-0.08), hem=move(size=1.12))
STRUCK = pose(
    REST | _lids(0.12, -14) | _arms(40, 50),
    tower=move(-12, 0, 4, y=0.03, z=-0.1),
    fore_L=move(-22),
    fore_R=move(-12),
    lantern=_lantern(-2, roll=-12, y=0.04),
    cowl=move(-10, y=0.09),
)
ACTOR = Actor(REST, SUNK, {"hem": 0.06, "cowl": 0.04})


def _idle() -> Clip:
    searching = pose(REST | _lids(0.5, 6, 0.25), lantern=_lantern(2, 4, 4))
    keys = [Key(0, REST), Key(0.2, REST), Key(0.24, REST | _lids(0.98), rush), Key(0.31, REST, settle)]
    keys += [Key(0.45, REST), Key(0.6, searching), Key(0.78, searching), Key(1, REST)]
    waves = [Wave("tower", move(1.5, 0, 2.5)), *paired("arm", move(6), 1, 0.2)]
    return ACTOR.clip(3, keys, [(0, "calm")], *waves)


def _stamp() -> Clip:
    reared = pose(
        AIMED | _arms(-25, 55),
        tower=move(-17, -14, y=0.05, z=-0.1),
        fore_R=move(-95, 38, y=0.04, z=0.06, size=1.3),
        fore_L=move(-10),
        lantern=_lantern(12, 50),
    )
    down = pose(
        AIMED | _arms(-50, 25) | _splay(5),
        tower=move(12, y=-0.04, z=0.2),
        fore_R=move(-22, 38, z=0.08, size=1.42),
        hind_L=move(20),
        hind_R=move(20),
        lantern=_lantern(-6, 42),
        cowl=move(y=0.08),
    )
    return ACTOR.blow(reared, down, pose(down, cowl=move(), hem=move(size=1.15)))


def _hurl() -> Clip:
    laden = pose(
        AIMED,
        tower=move(-10, 12, z=-0.06),
        arm_L=move(125, 0, 8, size=1.2),
        arm_R=move(-60),
        salvage=move(size=1.15),
        lantern=_lantern(6, 26),
    )
    flung = pose(
        AIMED | _splay(4),
        tower=move(11, -12, y=-0.02, z=0.1),
        arm_L=move(235, 0, 0, size=1.2),
        arm_R=move(35),
        salvage=move(40, y=-0.22, size=1.15),
        lantern=_lantern(-8, 52),
    )
    emptied = pose(flung, arm_L=move(290), salvage=move(160, y=-0.7, z=0.8, size=0))
    # The arm goes right round, which leaves it where it began.
    home = over(REST, arm_L=move(360))
    keys = [Key(0, REST), Key(0.22, laden, settle), Key(0.33, over(laden, arm_L=move(-10)))]
    keys += [Key(STRIKE, flung, rush), Key(0.56, emptied, settle), Key(0.7, emptied), Key(1, home)]
    return ACTOR.clip(0.9, keys, [(0, "fierce"), (STRIKE, "roar"), (0.6, "gloat"), (0.9, "calm")])


def _flash() -> Clip:
    sighting = pose(
        AIMED | _lids(0.42, 10, 0.98) | _splay(9) | _arms(-35, 10),
        tower=move(9, y=-0.07, z=0.06),
        lantern=_lantern(-4, 36, 8),
        flash=move(size=0.2),
    )
    fired = pose(
        AIMED | _lids(0.12, 10, 0.98) | _arms(35, 30),
        tower=move(-7, z=-0.1),
        lantern=_lantern(12, 26),
        flash=move(6, -24, size=1.2),
        cowl=move(y=0.06),
    )
    return ACTOR.blow(sighting, fired, pose(fired | _lids(0.4, 12), flash=AWAY, cowl=move()))


def _sweep() -> Clip:
    def shining(turn: float) -> Pose:
        return pose(
            REST | FLUNG_OPEN | _arms(10, 75) | _splay(-4),
            tower=move(y=0.04),
            lantern=_lantern(2, turn, y=0.03, size=1.1),
            beam=move(-4),
            hem=move(y=0.03, size=1.2),
            fire=move(size=1.25),
        )

    hooded = pose(
        REST | _lids(0.98) | _splay(13) | both("arm", move(-105, -35, -25)),
        tower=move(y=-0.11),
        lantern=_lantern(4, 52, size=0.94),
    )
    keys = [Key(0, REST), Key(0.18, hooded, settle), Key(0.34, over(hooded, lantern=move(0, 14)))]
    keys += [Key(STRIKE, shining(18), rush), Key(0.62, shining(-48)), Key(0.84, shining(14)), Key(1, REST)]
    return ACTOR.clip(1.2, keys, [(0, "fierce"), (0.37, "roar"), (0.9, "calm")])


def _defeat() -> Clip:
    """It flares once, the stilts go four ways, and the lantern rolls off its coat."""
    flaring = pose(
        STRUCK | FLUNG_OPEN | _arms(0, 100) | _splay(-9),
        tower=move(0, 0, -6, y=0.08),
        lantern=_lantern(-28, 40, y=0.06),
        beam=move(size=0.7),
        cowl=move(-20, y=0.25),
        fire=move(size=1.4),
    )
    fallen = pose(
        REST | _splay(56) | _arms(0, 48) | _lids(0.15, -16),
        tower=move(y=-0.46),
        ladder=move(-62),
        hem=move(y=0.06, size=1.3),
    )
    bounced = pose(
        fallen, lantern=_lantern(-8, 30, 14, 0.16), cowl=move(0, 40, 30, y=0.3), fire=move(size=0.6)
    )
    still = pose(
        fallen | both("decoy", move(size=0)),
        lantern=move(-24, 30, -16, x=0.03, y=0.02, z=0.17),
        lid_L=move(0, 0, -50, x=0.17, y=-0.12, tall=0.6),
        cowl=move(-30, 20, -35, x=0.2, y=0.02, z=-0.12),
        fire=AWAY,
    )
    keys = [Key(0, REST), Key(0.08, STRUCK, settle), Key(0.3, flaring, settle), Key(0.5, fallen, rush)]
    cues: Cues = [(0, "hurt"), (0.46, "beaten")]
    return ACTOR.clip(1.2, [*keys, Key(0.64, bounced, settle), Key(0.8, still, rush), Key(1, still)], cues)


def clips() -> dict[str, Clip]:
    striding = pose(
        REST | _arms(0, 40),
        tower=move(-5, y=0.11),
        fore_L=move(-26),
        fore_R=move(12),
        hind_L=move(-10),
        hind_R=move(24),
    )
    kindling = pose(AIMED | _lids(0.6, 12) | _splay(6), tower=move(y=-0.045), fire=move(size=1.2))
    huddled = pose(SQUAT | _lids(0.72, 8) | both("arm", move(-100, -40, -25)), lantern=_lantern(6, y=-0.05))
    beckoning = pose(REST | _lids(0.16, -8) | _arms(60, 55), lantern=_lantern(-4))
    jig = [Wave("tower", move(0, 0, 7)), Wave("lantern", move(0, 12, -8)), *paired("arm", move(28), 2)]
    acts = {
        "IDLE": _idle(),
        "MOVE": ACTOR.hop(SQUAT, striding, SQUAT),
        "SHOOT": _flash(),
        "CHARGE": ACTOR.loop(0.6, kindling, [(0, "fierce")], *paired("lid", move(tall=1.12), 3)),
        "ATTACK": _stamp(),
        "THROW": _hurl(),
        "CAST": _sweep(),
        "GUARD": ACTOR.loop(1, huddled, [(0, "fierce")], Wave("tower", move(0, 0, 1.5))),
        "HURT": ACTOR.flinch(STRUCK, SQUAT),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.2, beckoning, [(0, "gloat")], *jig, Wave("fore_R", move(14), 2)),
    }
    wind = [
        Wave("hem", move(3, 4, z=0.012)),
        Wave("fire", move(2, 0, 3), 2),
        *paired("decoy", move(10, 0, 6)),
    ]
    return running(acts, 1, wind, {})
