"""The Harbourmaster's clips: nothing hurries but the stamp, and the house rattles after everything."""

import numpy as np

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, both, move, over, pose, rush, settle
from ..kit.space import Array
from .acting import Actor, Cues
from .stagecraft import AWAY, running

# The left arm binds pointing along +Z.
SHOULDER, LEFT_HAND, RIGHT_HAND = (0.24, 0.22, 0.06), (0.24, 0.22, 0.34), (-0.39, 0.82, 0.32)
# At full size he would overhang his panel more than the other bosses do.
SIZE = 0.92
# From his grip down to the rubber.
STAMP_LENGTH = 0.32


def _head(
    nod: float = 0, turn: float = 24, roll: float = 0, y: float = 0, z: float = 0, size: float = 1
) -> Array:
    return move(nod - 17, turn, roll, y=y, z=z, size=size)


def _stamp(x: float, y: float, z: float, tip: float = 0, size: float = 1, squash: float = 1) -> Pose:
    """Where he holds the stamp, and how far its rubber is tipped forward."""
    dx, dy, dz = np.subtract((x, y, z), RIGHT_HAND)
    return pose(hand_R=move(x=dx, y=dy, z=dz), stamp=move(-tip, size=size, squash=squash))


def _left(x: float, y: float, z: float) -> Pose:
    """Where his left hand is. The arm turns to it and stretches."""
    dx, dy, dz = np.subtract((x, y, z), SHOULDER)
    level = np.hypot(dx, dz)
    pitch, yaw = np.degrees(np.arctan2((-dy, dx), (level, dz)))
    return pose(arm=move(pitch, yaw), wrist=move(z=np.hypot(level, dy) - LEFT_HAND[2] + SHOULDER[2]))


REST = pose(
    _stamp(*RIGHT_HAND, 14) | _left(0.39, 0.088, 0.26),
    root=move(size=SIZE),
    head=_head(),
    clock=move(-12, 22),
    whistle=AWAY,
    steam=AWAY,
    forms=AWAY,
    reel=AWAY,
    tape=move(75, size=0),
)
AIMED = pose(REST, head=_head(turn=42))
SQUAT = pose(REST, body=move(y=-0.06), house=move(squash=0.88), head=_head(4, y=0.02))
STRUCK = pose(
    REST | _stamp(-0.45, 0.95, 0.15, 55),
    body=move(-9, 0, 4, y=0.05, z=-0.08),
    head=_head(-6, roll=-10, z=-0.07),
    specs=move(0, 0, 14, y=0.06, z=0.03),
    house=move(-7, squash=1.08),
    roof=move(-12, y=0.1),
    litter=move(size=1.2),
)
ACTOR = Actor(REST, move(size=0.84), {"house": 0.03, "roof": 0.06, "litter": 0.08})


def _idle() -> Clip:
    peering = pose(REST | _stamp(-0.39, 0.88, 0.35, 26), head=_head(6, 16, 5, 0.01, 0.05))
    keys = [Key(0, REST), Key(0.4, REST), Key(0.58, peering), Key(0.74, peering), Key(1, REST)]
    waves = [Wave("body", move(1, 0, 1, y=0.008)), Wave("house", move(0, 0, 1.5), 1, 0.2)]
    return ACTOR.clip(3, keys, [(0, "calm"), (0.24, "blink"), (0.3, "calm")], *waves)


def _slam() -> Clip:
    raised = pose(
        AIMED | _stamp(-0.25, 1.3, 0.12, 95, 1.35) | _left(0.38, 0.25, 0.3),
        body=move(-15, y=0.08, z=-0.05),
        head=_head(0, 42),
    )
    falling = AIMED | _stamp(-0.18, 1.05, 0.75, 40, 1.5)
    down = pose(
        AIMED | _stamp(-0.05, STAMP_LENGTH * 1.6 * 0.8, 1.02, 0, 1.6, 0.8),
        body=move(7, z=0.06),
        head=_head(-2, 46, y=0.04, z=-0.03),
        house=move(5, squash=0.88),
    )
    jarred = pose(
        down | _stamp(-0.05, STAMP_LENGTH * 1.55, 1.02, 0, 1.55),
        house=move(-3, squash=1.08),
        roof=move(y=0.13),
        specs=move(y=0.04),
    )
    lifted = AIMED | _stamp(-0.25, 0.85, 0.7, 30, 1.2)
    keys = [Key(0, REST), Key(0.22, raised, settle), Key(0.33, over(raised, hand_R=move(y=0.04, z=-0.06)))]
    keys += [Key(0.37, falling, rush), Key(STRIKE, down, settle), Key(0.48, jarred, settle)]
    keys += [Key(0.62, pose(jarred, roof=move(), specs=move())), Key(0.8, lifted), Key(1, REST)]
    return ACTOR.clip(0.9, keys, [(0, "fierce"), (0.37, "roar"), (0.55, "gloat"), (0.9, "calm")])


def _fling() -> Clip:
    laden = pose(
        AIMED | _left(0.62, 0.55, -0.22), body=move(-4, 14, 4), head=_head(0, 30), forms=move(-20, size=1.1)
    )
    flung = pose(
        AIMED | _left(0.3, 0.86, 0.5) | _stamp(-0.45, 0.75, 0.05, -10),
        body=move(4, -10, z=0.05),
        head=_head(0, 50),
        forms=move(25, y=0.05, z=0.16, size=1.35),
        roof=move(y=0.06),
    )
    emptied = pose(flung | _left(0.45, 0.25, 0.5), forms=move(120, y=0.9, z=0.9, size=0), roof=move())
    return ACTOR.blow(laden, flung, emptied, after="gloat")


def _blow_whistle() -> Clip:
    swollen = pose(
        AIMED,
        body=move(-7, y=0.04, z=-0.05),
        head=_head(-8, 30, y=0.07, z=-0.03, size=1.25),
        whistle=move(0, -14),
        house=move(squash=0.9),
    )
    blast = pose(
        AIMED | _stamp(-0.45, 0.9, 0.1, 40),
        body=move(4, z=0.03),
        head=_head(6, 34, y=0.06, z=0.2),
        whistle=move(0, -26, size=1.35),
        steam=move(size=1.2),
        specs=move(y=0.05, z=0.02),
        roof=move(y=0.1),
    )
    return ACTOR.blow(swollen, blast, pose(blast, steam=AWAY, specs=move(), roof=move()))


def _unroll() -> Clip:
    shown = pose(
        REST | _left(0.62, 0.5, 0.02),
        body=move(-4, 0, 7, y=0.04),
        head=_head(-6, 44),
        reel=move(size=1.3),
        tape=move(165, size=0.7, tall=0.55),
    )
    loosed = pose(
        REST | _left(0.62, 0.22, 0.12) | _stamp(-0.45, 1, 0.2, 50),
        body=move(-6, y=0.06),
        head=_head(-4, y=0.08),
        reel=move(size=0.9),
        tape=move(92, -20, size=1.05, tall=1.15),
        roof=move(y=0.07),
    )
    trailing = pose(loosed, reel=move(size=0.6), tape=move(94, -30, size=1.05, tall=1.3), roof=move())
    return ACTOR.blow(shown, loosed, trailing, Wave("tape", move(0, 0, 5), 3), after="gloat")


def _defeat() -> Clip:
    """The stamp slips, and he is the last thing that it cancels."""
    tossed = pose(
        STRUCK, stamp=move(-200, x=0.3, y=0.4, z=0.25), head=_head(-24, z=0.08), body=move(-4, y=0.04)
    )

    def stamped(drop: float, squash: float) -> Pose:
        return pose(
            REST
            | _left(0.52, 0.085, 0.36)
            | _stamp(-0.45, 0.09, 0.4)
            | both("foot", move(0, 0, 40, x=0.1, y=0.06)),
            body=move(y=-0.1),
            head=move(-16, 24, y=-0.08, z=0.1, squash=squash),
            stamp=move(-368, 0, 8, x=0.4, y=drop, z=0.06),
            specs=move(0, 0, -22, y=-0.04, z=0.04),
        )

    landed = pose(stamped(0.56, 0.7), house=move(squash=0.8), roof=move(y=0.02))
    sprung = pose(
        stamped(0.74, 1), house=move(-4, 0, -5, squash=1.1), roof=move(-25, 30, y=0.32), litter=move(size=1.4)
    )
    still = pose(
        stamped(0.62, 0.92),
        house=move(-7, 0, -11, y=-0.03),
        roof=move(-16, 24, -14, x=0.06, y=0.04, z=-0.04),
        clock=move(10, 30, -50, x=0.14, y=-0.07, z=0.05),
        flag=move(-35, y=-0.14),
        litter=move(y=-0.36, size=1.25, tall=0.4),
    )
    keys = [Key(0, REST), Key(0.08, STRUCK, settle), Key(0.3, tossed, settle), Key(0.46, landed, rush)]
    keys += [Key(0.62, sprung, settle), Key(0.82, still, rush), Key(1, still)]
    cues: Cues = [(0, "hurt"), (0.46, "beaten")]
    return ACTOR.clip(1.2, keys, cues)


def clips() -> dict[str, Clip]:
    hoisted = pose(
        REST, root=move(-5, y=0.12, size=SIZE), head=_head(z=0.05), roof=move(y=0.05), house=move(squash=1.06)
    )
    inking = pose(AIMED | _stamp(-0.3, 1.05, 0.35, 50, 1.15), body=move(-5, y=0.02))
    withdrawn = pose(
        REST | _stamp(-0.12, 0.5, 0.45, 80, 1.1) | _left(0.3, 0.085, 0.15),
        body=move(y=-0.08),
        head=_head(4, 34, y=0.04, z=-0.14, size=0.85),
    )
    approving = pose(REST | _stamp(-0.4, 0.62, 0.6, 6), head=_head(-6, y=0.06, z=0.02))
    stamping = [
        Wave("hand_R", move(y=0.26), 2),
        Wave("roof", move(y=0.02), 2, 0.3),
        Wave("head", move(5, 0, 4), 2),
    ]
    acts = {
        "IDLE": _idle(),
        "MOVE": ACTOR.hop(SQUAT, hoisted, SQUAT),
        "SHOOT": _blow_whistle(),
        "CHARGE": ACTOR.loop(
            0.6, inking, [(0, "fierce")], Wave("stamp", move(7), 3), Wave("roof", move(0, 0, 4), 3)
        ),
        "ATTACK": _slam(),
        "THROW": _fling(),
        "CAST": _unroll(),
        "GUARD": ACTOR.loop(1, withdrawn, [(0, "fierce")], Wave("body", move(y=0.006))),
        "HURT": ACTOR.flinch(STRUCK, SQUAT),
        "DEFEAT": _defeat(),
        "VICTORY": ACTOR.loop(1.2, approving, [(0, "gloat")], *stamping),
    }
    breeze = [Wave("fly", move(x=0.03, y=0.016)), Wave("litter", move(2, 4, y=0.015), 1, 0.3)]
    return running(acts, 1.5, breeze, pose(minutes=move(rz=-360)))
