"""The Null Whale's clips: it swims on the spot, and jumps like a bad picture when it is hit."""

import numpy as np

from ..kit.clips import Clip, Wave, move, pose
from ..kit.space import Array, rotation
from .acting import Actor, Cues
from .null_whale_picture import AXES


def _bend(degrees: float = 0, ahead: float = 0, up: float = 0, size: float = 1) -> Array:
    """A move in the plane of the screen; a positive turn lifts the snout and swings the tail back."""
    turn = AXES.T @ rotation(rz=-degrees) @ AXES
    angles = np.arcsin(-turn[1, 2]), np.arctan2(turn[0, 2], turn[2, 2]), np.arctan2(turn[1, 0], turn[1, 1])
    x, y, z = np.array([-ahead, up, 0]) @ AXES
    return move(*np.degrees(angles), x=x, y=y, z=z, size=size)


REST = pose(jaw=_bend(-1))
COILED = pose(
    body=_bend(0, -0.2, size=0.94),
    head=_bend(-8),
    tail=_bend(-14),
    flukes=_bend(-14),
    jaw=_bend(5),
    flipper=_bend(22),
    spout=_bend(size=0.3),
)
TORN = pose(
    body=_bend(4, -0.18),
    head=_bend(9, -0.04),
    tail=_bend(10, 0.1),
    flukes=_bend(18, -0.06),
    jaw=_bend(-18),
    flipper=_bend(-35),
    spout=_bend(-25, size=0.7),
    static_a=_bend(0, 0.2, size=1.2),
    static_b=_bend(0, -0.2, size=1.2),
)
_SINK = -0.12 * AXES[2]
ACTOR = Actor(
    REST, move(x=_SINK[0], y=_SINK[1]), {"tail": 0.03, "flukes": 0.07, "flipper": 0.05, "spout": 0.02}
)


def _crackle(cycles: int) -> list[Wave]:
    return [
        Wave("static_a", move(z=0.05), cycles),
        Wave("static_b", move(z=-0.06), cycles - 1),
        Wave("spout", move(size=1.1), cycles),
    ]


def _swim(cycles: int, degrees: float) -> list[Wave]:
    return [
        Wave("body", _bend(up=0.008 * degrees), cycles),
        Wave("head", _bend(degrees * 0.4), cycles, 0.1),
        Wave("jaw", _bend(degrees * 0.5), cycles, 0.3),
        Wave("flipper", _bend(degrees * 2), cycles, 0.2),
        Wave("tail", _bend(degrees), cycles, 0.25),
        Wave("flukes", _bend(degrees * 1.8), cycles, 0.45),
    ]


def _bellow() -> Clip:
    roar = pose(
        body=_bend(0, 0.16, 0.06),
        head=_bend(16, size=1.1),
        jaw=_bend(-38),
        tail=_bend(14),
        flukes=_bend(14),
        flipper=_bend(-30),
        static_a=_bend(size=1.25),
    )
    return ACTOR.blow(COILED, roar, pose(roar, body=_bend(0, -0.1, 0.06), flukes=_bend(-12)), *_crackle(4))


def _ram() -> Clip:
    """The whole column lunges, and the jaw snaps on the strike."""
    gaping = pose(
        body=_bend(6, -0.3, 0.15), head=_bend(18), jaw=_bend(-48), tail=_bend(-16), flipper=_bend(20)
    )
    bite = pose(
        body=_bend(-4, 0.75),
        head=_bend(-4, size=1.18),
        jaw=_bend(6),
        tail=_bend(24),
        flukes=_bend(24),
        flipper=_bend(-45),
        spout=_bend(35),
    )
    return ACTOR.blow(
        gaping, bite, pose(bite, head=_bend(), tail=_bend(-18), flukes=_bend(-20), spout=_bend(-15))
    )


def _lobtail() -> Clip:
    """It lobs from its blowhole, and cracks its tail to do it."""
    cocked = pose(COILED, body=_bend(-5, 0, -0.08), tail=_bend(30), flukes=_bend(30, size=1.1))
    slap = pose(
        body=_bend(5, 0.08, 0.22),
        head=_bend(6),
        jaw=_bend(-14),
        tail=_bend(-20),
        flukes=_bend(-24, size=1.2),
        flipper=_bend(-35),
        spout=_bend(-35, size=2),
    )
    return ACTOR.blow(cocked, slap, pose(slap, body=_bend(), spout=_bend(-25, size=1.3)), after="gloat")


def _sing() -> Clip:
    song = pose(
        body=_bend(8, 0, 0.28, 1.06),
        head=_bend(16),
        jaw=_bend(-30),
        tail=_bend(16),
        flipper=_bend(-55),
        spout=_bend(-36, size=2),
        static_a=_bend(size=1.4),
        static_b=_bend(size=1.4),
    )
    held = pose(song, flukes=_bend(20), spout=_bend(-36, size=1.6))
    return ACTOR.blow(pose(COILED, body=_bend(-6, 0, -0.1, 0.88)), song, held, *_crackle(4), after="roar")


def _defeat() -> Clip:
    """It goes like a picture switched off: to a line, and then to a dot."""
    reel = pose(TORN, body=_bend(8, 0.05, 0.15), head=_bend(16), jaw=_bend(-40), spout=_bend(size=0.2))
    line, dot = move(), move(y=0.6, size=0.02)
    line[8] = -0.95
    return ACTOR.collapse(TORN, reel, pose(reel, root=line), pose(reel, root=dot))


def clips() -> dict[str, Clip]:
    dive = pose(
        REST, body=_bend(-5, 0, -0.08, 0.95), tail=_bend(-10), flipper=_bend(18), spout=_bend(size=0.5)
    )
    breach = pose(
        body=_bend(7, 0, 0.25), head=_bend(6), tail=_bend(12), flukes=_bend(-16), flipper=_bend(-35)
    )
    curled = pose(COILED, tail=_bend(-30), flukes=_bend(-28), flipper=_bend(85, size=1.25))
    exulting = pose(body=_bend(3, 0, 0.12), head=_bend(8), jaw=_bend(-20), spout=_bend(-22, size=1.4))
    blinking: Cues = [(0, "calm"), (0.7, "blink"), (0.75, "calm")]
    return {
        "IDLE": ACTOR.loop(3.2, REST, blinking, *_swim(1, 4), *_crackle(5)),
        "MOVE": ACTOR.hop(dive, breach, dive),
        "SHOOT": _bellow(),
        "CHARGE": ACTOR.loop(0.6, COILED, [(0, "fierce")], Wave("body", move(z=0.025), 4), *_crackle(4)),
        "ATTACK": _ram(),
        "THROW": _lobtail(),
        "CAST": _sing(),
        "GUARD": ACTOR.loop(1.2, curled, [(0, "fierce")], *_swim(1, 1.5)),
        "HURT": ACTOR.flinch(TORN, pose(REST, body=_bend(-3, 0.08), tail=_bend(-10), flukes=_bend(-12))),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.6, exulting, [(0, "gloat")], *_swim(2, 8), *_crackle(4)),
    }
