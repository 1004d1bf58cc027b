"""The Dredger's clips: the hull wallows, the boiler breathes, and the crane strikes like a neck."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, move, pose, rush, settle
from ..kit.space import Array
from .acting import Actor, Cues


def _crane(
    boom: float, jib: float, swing: float, gape: float, drop: float = 0, size: float = 1, slew: float = -14
) -> Pose:
    """Degrees that the boom and jib dip, the cable swings back and each jaw opens; `drop` pays out cable."""
    return pose(
        boom=move(boom, slew),
        jib=move(jib),
        cable=move(swing, slew),
        grab=move(y=-drop, size=size),
        jaw_front=move(-gape),
        jaw_back=move(gape),
    )


def _cab(lean: float = 0, squash: float = 1, size: float = 1, turn: float = 38, roll: float = 0) -> Array:
    """The boiler is kept turned and tipped toward the camera, which would otherwise see it side on."""
    return move(lean - 7, turn, roll, size=size, squash=squash)


REST = pose(_crane(0, -3, -4, 20, slew=-32), cab=_cab(turn=22))
SQUAT = pose(_crane(8, 4, 0, 4), hull=move(3, squash=0.9), cab=_cab(3, 0.82), smoke=move(size=0.6))
STRUCK = pose(
    _crane(-26, -14, -45, 50, slew=-30),
    hull=move(-13, 0, 6, y=0.09, z=-0.1),
    cab=_cab(-5, 1.14, turn=26, roll=-8),
    funnel=move(-14),
    smoke=move(size=1.5),
    nozzle=move(-30),
)
ACTOR = Actor(REST, move(size=0.915), {"funnel": 0.04, "smoke": 0.07})


def _engine(cycles: int) -> list[Wave]:
    return [
        Wave("funnel", move(squash=1.05), cycles),
        Wave("smoke", move(y=0.02, size=1.18), cycles, 0.2),
        Wave("cab", move(squash=1.022), cycles, 0.1),
    ]


def _idle() -> Clip:
    wide, shut = REST | _crane(-4, -8, -20, 44, slew=-32), REST | _crane(2, 3, -4, 1, slew=-32)
    keys = [Key(0, REST), Key(0.45, REST), Key(0.62, wide), Key(0.66, shut, rush), Key(0.85, REST)]
    waves = [Wave("hull", move(1.5, 0, 2)), Wave("cable", move(5, 0, 4), 1, 0.2), Wave("wheels", move(18))]
    cues: Cues = [(0, "calm"), (0.28, "blink"), (0.33, "calm")]
    return ACTOR.clip(2.6, [*keys, Key(1, REST)], cues, *waves, *_engine(3))


def _scoop() -> Clip:
    reared = pose(
        _crane(-34, -26, -70, 60, size=1.3),
        hull=move(-15, y=0.11, z=-0.12),
        cab=_cab(0, 1.14),
        wheels=move(-90),
        funnel=move(-8),
    )
    plunged = pose(
        _crane(52, -34, -20, 52, 0.22, 1.55),
        hull=move(9, y=0.06, z=0.16),
        cab=_cab(-4, 0.86),
        wheels=move(80),
        funnel=move(14),
    )
    bitten = plunged | _crane(52, -32, -2, 0, 0.2, 1.55)
    hauled = pose(_crane(4, -24, 16, 0, 0.04, 1.3), hull=move(-7, y=0.05), cab=_cab(), smoke=move(size=1.6))
    keys = [Key(0, REST), Key(0.07, SQUAT), Key(0.24, reared, settle), Key(0.33, reared)]
    keys += [Key(STRIKE, plunged, rush), Key(0.46, bitten, rush), Key(0.58, bitten), Key(0.78, hauled)]
    cues: Cues = [(0, "fierce"), (0.36, "roar"), (0.5, "fierce"), (0.7, "gloat"), (0.92, "calm")]
    return ACTOR.clip(0.9, [*keys, Key(1, REST)], cues)


def _dump() -> Clip:
    laden = pose(_crane(-52, -44, 60, 0, 0.04, 1.35), hull=move(-10, y=0.07, z=-0.08), cab=_cab(-4, 0.88))
    flung = pose(
        _crane(24, -44, -105, 62, 0.16, 1.35),
        hull=move(8, y=0.07, z=0.1),
        cab=_cab(0, 1.16),
        funnel=move(12),
        smoke=move(size=1.6),
    )
    return ACTOR.blow(
        laden, flung, pose(flung | _crane(38, -24, -10, 45, 0.1, 1.15), cab=_cab()), after="gloat"
    )


def _spray() -> Clip:
    primed = pose(
        _crane(-20, -12, 10, 2),
        hull=move(4, y=0.03, z=0.05),
        cab=_cab(0, 0.92, 1.18),
        nozzle=move(4, y=0.04, z=0.03, size=1.7),
        smoke=move(size=0.4),
    )
    blast = pose(
        _crane(-14, -24, -60, 50),
        hull=move(-10, y=0.08, z=-0.18),
        cab=_cab(4, 1.16, 0.96),
        nozzle=move(18, y=0.02, z=0.16, size=1.6),
        wheels=move(-120),
        funnel=move(12),
        smoke=move(size=1.7),
    )
    spent = pose(blast | _crane(0, -8, 20, 25), hull=move(2, y=0.02, z=-0.2), cab=_cab(0, 0.94))
    return ACTOR.blow(primed, blast, spent)


def _whistle() -> Clip:
    pent = pose(SQUAT, cab=_cab(0, 0.72, 1.06, 22), funnel=move(squash=0.65))
    blown = pose(
        _crane(-12, -42, -80, 62),
        hull=move(-5, y=0.16),
        cab=_cab(-6, 1.25, 1.04, 22),
        funnel=move(squash=1.25),
        smoke=move(size=2.3),
        wheels=move(140),
    )
    landed = pose(blown | _crane(0, -20, 10, 35), hull=move(squash=0.94), cab=_cab(turn=22))
    return ACTOR.blow(pent, blown, landed, *_engine(3))


def _defeat() -> Clip:
    reel = pose(
        _crane(14, -30, 20, 55, slew=-40),
        hull=move(4, 0, -12, y=0.12),
        cab=_cab(-6, 1.1, turn=20, roll=10),
        smoke=move(size=1.9),
    )
    wrecked = pose(
        _crane(48, 16, -30, 58, 0.1, slew=-48),
        hull=move(-9, 0, 10, y=-0.05),
        cab=_cab(0, 0.88, turn=24, roll=-16),
        funnel=move(-38),
        smoke=move(size=0.4),
        nozzle=move(40),
    )
    return ACTOR.collapse(STRUCK, reel, pose(wrecked, root=move(squash=0.85)), wrecked)


def clips() -> dict[str, Clip]:
    surge = pose(
        _crane(-4, -22, -25, 36, slew=-32),
        hull=move(-11, y=0.15),
        cab=_cab(0, 1.1, turn=22),
        wheels=move(140),
    )
    landed = pose(SQUAT, cab=_cab(4, 0.86, turn=22), cable=move(-25, -14), wheels=move(60))
    stoked = pose(_crane(-22, -22, -50, 52), cab=_cab(0, 0.95, 1.08))
    braced = pose(_crane(30, 26, 0, 0, 0, 1.45, -8), cab=_cab(0, 0.85, turn=30), hull=move(z=-0.08))
    crowing = pose(_crane(-12, -35, -70, 30), hull=move(y=0.04), cab=_cab(-7, turn=22))
    snaps = [Wave("jaw_front", move(28), 3), Wave("jaw_back", move(-28), 3)]
    laugh = [Wave("hull", move(0, 0, 6)), Wave("cab", move(3, squash=1.07), 3), *_engine(3)]
    shudder, churn = Wave("hull", move(0, 0, 2), 3), pose(wheels=move(360))
    return {
        "IDLE": _idle(),
        "MOVE": ACTOR.hop(landed, surge, landed),
        "SHOOT": _spray(),
        "CHARGE": ACTOR.loop(0.6, stoked, [(0, "fierce")], shudder, *_engine(3), spun=churn),
        "ATTACK": _scoop(),
        "THROW": _dump(),
        "CAST": _whistle(),
        "GUARD": ACTOR.loop(1, braced, [(0, "fierce")], *_engine(1)),
        "HURT": ACTOR.flinch(STRUCK, pose(SQUAT, cab=_cab(5, 0.9, turn=22))),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.2, crowing, [(0, "gloat")], *snaps, *laugh, spun=churn),
    }
