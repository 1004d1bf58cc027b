"""The Dredger's clips: the hull wallows, and the crane strikes like a neck."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, action, hold, linear, move, pose, rush, settle
from ..timing import collapse, flinch, hop


def _crane(boom: float, jib: float, swing: float, gape: float, drop: float = 0, size: float = 1) -> Pose:
    """Degrees that the boom and jib dip, the cable swings back and each jaw opens; `drop` pays out cable."""
    return pose(
        boom=move(boom),
        jib=move(jib),
        cable=move(swing),
        grab=move(y=-drop, size=size),
        jaw_front=move(-gape),
        jaw_back=move(gape),
    )


def _brows(scowl: float, y: float = 0) -> Pose:
    return pose(brow_L=move(0, 0, scowl, y=y), brow_R=move(0, 0, -scowl, y=y))


# At rest the crane is slewed aside, clear of the face.
REST = pose(_crane(0, -2, -4, 22), boom=move(0, -18))
GLARE, SHOCK = _brows(6, -0.02), _brows(-32, 0.035)
SQUAT = pose(REST | GLARE | _crane(6, -4, 0, 5), root=move(squash=0.92), smoke=move(size=0.7))
STRUCK = pose(
    SHOCK | _crane(-14, -12, -35, 45),
    hull=move(-7, 0, 5, y=0.04, z=-0.05),
    cab=move(-6, squash=1.06),
    funnel=move(-12),
    smoke=move(size=1.4),
    nozzle=move(-30),
)


def _engine(cycles: int) -> list[Wave]:
    return [
        Wave("funnel", move(squash=1.04), cycles),
        Wave("smoke", move(y=0.015, size=1.16), cycles, 0.2),
        Wave("cab", move(squash=1.012), cycles, 0.1),
    ]


def _idle() -> Clip:
    wide, shut = _crane(-2, -3, -16, 40), _crane(1, 2, -4, 3)
    chew = [Key(0, REST), Key(0.45, REST), Key(0.62, wide), Key(0.67, shut, rush), Key(0.85, REST)]
    waves = [Wave("hull", move(1, 0, 1.5)), Wave("cable", move(4, 0, 4), 1, 0.2), Wave("wheels", move(14))]
    return Clip(2.6, [*chew, Key(1, REST)], waves + _engine(4))


def _scoop() -> Clip:
    reared = pose(GLARE | _crane(-20, -28, -55, 58, size=1.2), hull=move(-7, y=0.04, z=-0.05))
    plunged = pose(
        GLARE | _crane(38, -14, -22, 48, 0.3, 1.45), hull=move(6, y=0.03, z=0.1), cab=move(6), wheels=move(80)
    )
    bitten = plunged | _crane(38, -12, -4, 0, 0.26, 1.45)
    hauled = pose(_crane(10, -18, 0, 0, 0.04, 1.3), hull=move(-4, y=0.02), smoke=move(size=1.4))
    keys = [Key(0, REST), Key(0.26, reared, settle), Key(0.3, reared), Key(STRIKE, plunged, rush)]
    return Clip(0.9, [*keys, Key(0.48, bitten, rush), Key(0.58, bitten), Key(0.8, hauled), Key(1, REST)])


def _dump() -> Clip:
    laden = pose(GLARE | _crane(-32, -30, 50, 0, 0.03, 1.3), hull=move(-6, y=0.03), cab=move(-4))
    flung = pose(_crane(22, -38, -80, 60, 0.12, 1.3), hull=move(5, y=0.03, z=0.05), smoke=move(size=1.4))
    return action(REST, laden, flung, flung | _crane(30, -25, -25, 55, 0.08, 1.15))


def _spray() -> Clip:
    primed = pose(
        GLARE | _crane(-14, -10, 0, 5), cab=move(size=1.05, squash=1.06), nozzle=move(-4, y=0.03, size=1.55)
    )
    blast = pose(
        GLARE | _crane(-8, -14, -35, 40),
        hull=move(-5, y=0.03, z=-0.08),
        cab=move(squash=0.9),
        nozzle=move(4, y=0.04, z=0.12, size=1.35),
        wheels=move(-70),
        smoke=move(size=1.5),
    )
    return action(REST, primed, blast, pose(blast, cab=move()), [Wave("nozzle", move(0, 7), 4)])


def _whistle() -> Clip:
    blown = pose(
        SHOCK | _crane(-6, -42, -70, 60),
        cab=move(-4, squash=1.12),
        funnel=move(squash=1.2),
        smoke=move(size=2),
    )
    return action(REST, pose(SQUAT, funnel=move(squash=0.75)), blown, blown | GLARE, _engine(4))


def _defeat() -> Clip:
    reel = pose(SHOCK | _crane(12, -25, 0, 50), hull=move(3, 0, -9, y=0.05), smoke=move(size=1.7))
    wrecked = pose(
        SHOCK | _crane(38, 14, -30, 55, 0.12),
        hull=move(-7, 0, 10, y=-0.07),
        cab=move(4, 14, 5, squash=0.9),
        funnel=move(-35),
        smoke=move(size=0.3),
        nozzle=move(35),
    )
    return collapse(REST, STRUCK, reel, pose(wrecked, root=move(squash=0.9)), wrecked)


def _churning(seconds: float, held: Pose, *waves: Wave) -> Clip:
    """A loop in which the paddle wheels make a whole turn."""
    return Clip(seconds, [Key(0, held), Key(1, pose(held, wheels=move(360)), linear)], waves)


def clips() -> dict[str, Clip]:
    surge = pose(_crane(-2, -8, 12, 20), hull=move(-7, y=0.08), wheels=move(120), smoke=move(-25, size=1.3))
    stoked = GLARE | _crane(-16, -22, -45, 48)
    gloat = [Wave("jaw_front", move(24), 3), Wave("jaw_back", move(-24), 3), Wave("cab", move(0, 14))]
    return {
        "IDLE": _idle(),
        "MOVE": hop(0.45, REST, SQUAT, surge),
        "SHOOT": _spray(),
        "CHARGE": _churning(0.7, stoked, Wave("hull", move(0, 0, 1.5), 4), *_engine(3)),
        "ATTACK": _scoop(),
        "THROW": _dump(),
        "CAST": _whistle(),
        "GUARD": hold(1, pose(GLARE | _crane(20, 28, 0, 0, 0, 1.35), cab=move(squash=0.92)), *_engine(1)),
        "HURT": flinch(REST, STRUCK, pose(GLARE | _crane(8, -4, 6, 8), hull=move(2))),
        "DEFEAT": _defeat(),
        "VICTORY": _churning(1.2, _crane(-8, -35, -60, 28), Wave("hull", move(0, 0, 4)), *gloat, *_engine(3)),
    }
