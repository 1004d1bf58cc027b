"""The Numbers Station's clips: it rolls on a swell, calls, and stops to listen."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, both, move, over, paired, pose, rush, settle
from ..kit.space import Array
from .acting import Actor, Cues
from .faces import Mood
from .stagecraft import AWAY, SUNK, running


def _horns(size: float = 1, droop: float = 0, forward: float = 0) -> Pose:
    turned = move(0, -forward, -droop, size=size)
    return both("high_horn", turned) | both("low_horn", turned)


def _guys(swing: float, out: float, reach: float = 0, size: float = 1) -> Pose:
    return both("guy", move(-swing, 0, out)) | both("weight", move(y=-reach, size=size))


def _mast(lean: float = 0, turn: float = 26, roll: float = 0, squash: float = 1) -> Array:
    return move(lean, turn, roll, squash=squash)


REST = pose(
    _horns(droop=5) | both("guy", move(0, 26)),
    mast=_mast(-2),
    dial=move(-15, 0, -4),
    needle=move(rz=-8),
    carrier=AWAY,
    volley=AWAY,
)
AIMED = pose(REST, mast=_mast(turn=42))
DIPPED = pose(REST | _horns(0.92, 16), buoy=move(y=-0.04), mast=_mast(3, squash=0.9))
STRUCK = pose(
    REST | _horns(1.1, -22) | _guys(35, 35),
    buoy=move(-12, 0, 5, y=0.04, z=-0.1),
    top=move(-14),
    dial=move(-10, 0, 12),
    needle=move(rz=75),
    valves=move(y=0.06),
)
ACTOR = Actor(REST, SUNK, {"top": 0.03, "needle": 0.04})


def _idle() -> Clip:
    calling = pose(REST | _horns(1.14, -8), needle=move(rz=16), lamp=move(size=1.25))
    listening = pose(REST | _horns(1, -4, -14), dial=move(-19, 10, 9), needle=move(rz=-18), top=move(0, 0, 4))
    sighing = pose(REST | _horns(0.95, 20), dial=move(-7, 0, -6, y=-0.015), top=move(6))
    keys = [
        Key(0, REST),
        Key(0.08, calling, settle),
        Key(0.18, REST),
        Key(0.34, listening),
        Key(0.6, listening),
    ]
    cues: Cues = [(0, "calm"), (0.68, "blink"), (0.82, "calm")]
    waves = [Wave("buoy", move(2, 0, 3)), *paired("weight", move(z=0.03), 1, 0.2)]
    return ACTOR.clip(3.6, [*keys, Key(0.76, sighing), Key(1, REST)], cues, *waves)


def _lash() -> Clip:
    drawn = pose(
        AIMED | _guys(-125, 12, 0.05, 1.3), buoy=move(-13, z=-0.08), top=move(-14), dial=move(0, 0, -4)
    )
    lashed = pose(
        AIMED | _guys(62, -14, 0.42, 1.7) | _horns(1, -14),
        buoy=move(13, z=0.14),
        top=move(16),
        dial=move(-24),
        needle=move(rz=60),
    )
    return ACTOR.blow(drawn, lashed, lashed | _guys(105, -10, 0.15, 1.3), after="calm")


def _loose() -> Clip:
    drawn = pose(
        AIMED | _horns(0.9, 25) | _guys(0, 40),
        buoy=move(y=-0.04),
        mast=_mast(-4, 42, squash=0.84),
        valves=move(y=0.05, size=1.3),
        volley=move(-15, 50, y=0.62, z=-0.3, size=1.1),
    )
    loosed = pose(
        AIMED | _horns(1.1, -25) | _guys(-30, 20),
        buoy=move(7, y=0.1),
        mast=_mast(2, 42, squash=1.1),
        top=move(14),
        valves=move(size=0.6),
        volley=move(25, 50, y=0.7, z=0.38, size=1.3),
    )
    spent = pose(loosed, buoy=move(3), mast=_mast(turn=42), volley=move(120, 50, y=1.1, z=0.95, size=0))
    return ACTOR.blow(drawn, loosed, spent, after="calm")


def _transmit() -> Clip:
    tuning = pose(
        AIMED | _horns(0.8, 0, 35),
        buoy=move(7, z=0.05),
        dial=move(-20, size=1.12),
        needle=move(rz=85),
        lamp=move(size=1.8),
    )
    sent = pose(
        AIMED | _horns(1.3, 0, 26) | _guys(40, 10),
        buoy=move(-9, z=-0.14),
        dial=move(-6),
        needle=move(rz=-80),
        carrier=move(z=0.05, size=1.05),
    )
    return ACTOR.blow(tuning, sent, pose(sent | _horns(1, 0, 20), carrier=move(z=1.3, size=0)), after="calm")


def _read_out() -> Clip:
    """The horns pulse through the wind-up and on past the strike. It shows no figure that could mislead."""
    drawn_up = pose(REST | _guys(10, 38), buoy=move(y=0.05), mast=_mast(-5, squash=1.06))
    keys = [Key(0, REST)]
    cues: list[tuple[float, Mood]] = [(0, "blink")]
    for at, swing in ((0.13, 55), (0.27, -10), (STRIKE, -65)):
        keys.append(Key(at - 0.05, drawn_up | _horns(0.85)))
        keys.append(Key(at, pose(drawn_up | _horns(1.45, -10), needle=move(rz=swing)), settle))
        cues += [(at - 0.04, "roar"), (at + 0.06, "calm")]
    keys += [
        Key(0.5, drawn_up),
        Key(0.58, drawn_up | _horns(1.3, -6)),
        Key(0.82, drawn_up),
        Key(1, REST),
    ]
    return ACTOR.clip(1.2, keys, cues)


def _defeat() -> Clip:
    """One last call with everything that it has, and then it may stop."""
    crying = pose(
        REST | _horns(1.5, -25) | _guys(0, 80),
        buoy=move(y=0.12),
        mast=_mast(-6, squash=1.12),
        needle=move(rz=-100),
        lamp=move(size=2),
        static=move(size=1.25),
    )
    bowed = pose(
        REST | _horns(0.9, 40) | _guys(10, 14, -0.12),
        guy_L=move(0, 26, 55),
        buoy=move(-6, 0, -10, y=-0.04),
        mast=_mast(3, 26, -7, 0.9),
        top=move(10, 0, -52),
        dial=move(-16, 0, -8, y=-0.04, z=0.03),
        needle=move(rz=100),
        reel_L=move(-70, x=0.1, y=-0.1, z=0.25),
        valves=move(size=0.8),
        lamp=AWAY,
        static=AWAY,
    )
    keys = [Key(0, REST), Key(0.08, STRUCK, settle), Key(0.28, crying, settle), Key(0.36, crying)]
    keys += [Key(0.6, over(bowed, top=move(0, 0, -12)), rush), Key(0.76, bowed), Key(1, bowed)]
    return ACTOR.clip(1.2, keys, [(0, "hurt"), (0.2, "roar"), (0.45, "beaten")])


def clips() -> dict[str, Clip]:
    drifting = pose(REST | _guys(-25, 18), buoy=move(8, y=0.09), top=move(-10), dial=move(-20))
    warming = pose(AIMED | _horns(1.1, -6, 10), valves=move(size=1.15), lamp=move(size=1.5))
    wrapped = pose(DIPPED | _horns(0.8, 30, -10) | both("guy", move(-40, 26, -42)), top=move(12))
    hoping = pose(REST | _horns(1.1, -16) | _guys(0, 24), dial=move(-22))
    hailing = [*paired("high_horn", move(size=1.18), 2), *paired("low_horn", move(size=1.18), 2, 0.5)]
    hunting = Wave("needle", move(rz=50), 2)
    acts = {
        "IDLE": _idle(),
        "MOVE": ACTOR.hop(DIPPED, drifting, DIPPED),
        "SHOOT": _transmit(),
        "CHARGE": ACTOR.loop(0.6, warming, [(0, "fierce")], hunting, *hailing),
        "ATTACK": _lash(),
        "THROW": _loose(),
        "CAST": _read_out(),
        "GUARD": ACTOR.loop(1, wrapped, [(0, "blink")], Wave("buoy", move(0, 0, 2))),
        "HURT": ACTOR.flinch(STRUCK, DIPPED),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.8, hoping, [(0, "gloat")], Wave("mast", move(0, 16, 3)), *hailing),
    }
    winding = pose(reel_L=move(rz=-120), reel_R=move(rz=-120))
    return running(acts, 0.6, [Wave("static", move(rz=4))], winding)
