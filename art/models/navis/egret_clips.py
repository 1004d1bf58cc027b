"""Egret's clips: a fencer's poise, with a wading bird's neck."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, hold, linear, move, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import AT_EASE, BEATEN, BLINK, FIERCE, GLAD, HURT, KEEN, blinking

EN_GARDE = pose(
    AT_EASE | arms((28, 12, -22, -22), (40, 120, 35, 150)),
    hips=move(-6, -14, y=-0.03),
    head=move(-10),
    foot_R=move(0, 10, x=0.11, z=0.22),
    foot_L=move(0, 40, x=-0.13, z=-0.2),
)
EASY = pose(
    arms((45, 105, 32, 150), (45, 105, 32, 150)),
    hips=move(-8, y=0.01),
    head=move(-6),
    foot_L=move(0, 18),
    foot_R=move(0, -18),
    sash=move(-18),
)
CROUCH = pose(
    EN_GARDE, root=move(squash=0.92), hips=move(8, 10, y=-0.12), neck=move(-14), crest=move(14), tail=move(12)
)
AIRBORNE = pose(
    EN_GARDE | KEEN | arms((20, 55, -35, 0), (-25, 100, -45, 100)),
    root=move(y=0.1, squash=1.05),
    hips=move(-6, 8, y=0.02),
    crest=move(-22),
    tail=move(-18),
    sash=move(-20),
    foot_R=move(45, y=0.17, z=0.1),
    foot_L=move(40, y=0.1, z=-0.12),
)
LUNGE = pose(
    FIERCE | arms((0, 0, 0, 0), (5, 160, -12, 168)),
    hips=move(14, 30, y=-0.1, z=0.08),
    neck=move(-4),
    jaw=move(16),
    head=move(-6),
    crest=move(10),
    tail=move(12),
    sash=move(10),
    foot_R=move(x=0.04, z=0.32),
    foot_L=move(0, 50, x=-0.04, z=-0.28),
)
STRUCK = pose(
    EN_GARDE | HURT | arms((5, 125, -25, 140), (-25, 90, -55, 80)),
    hips=move(-24, y=-0.02, z=-0.08),
    neck=move(-12),
    head=move(-32),
    jaw=move(28),
    crest=move(50),
    tail=move(30),
    sash=move(28),
    foot_R=move(-20, y=0.13, z=0.17),
)


def _breeze(cycles: int = 2, degrees: float = 6) -> list[Wave]:
    return [
        Wave("crest", move(degrees, degrees), cycles, 0.2),
        Wave("sash", move(degrees, degrees / 2, degrees), cycles),
        Wave("tail", move(degrees / 2), cycles, 0.35),
    ]


def _idle(stance: Pose, seconds: float, bounce: float) -> Clip:
    keys = [Key(0, stance), *blinking(stance, 0.6, seconds), Key(1, stance)]
    waves = [
        Wave("hips", move(y=bounce, z=bounce / 2), 2),
        Wave("neck", move(4), 2, 0.2),
        Wave("head", move(2, 6)),
        Wave("forearm_R", move(4), 2, 0.15),
        Wave("forearm_R", move(0, 4), 2, 0.4),
        Wave("forearm_L", move(8), 2, 0.3),
    ]
    return Clip(seconds, keys, waves + _breeze(3))


def _thrust() -> Clip:
    # The arm extends before the legs drive, as a fencer's does.
    point = pose(
        EN_GARDE | KEEN | arms((0, 0, 0, 0), (-5, 145, -55, 155)),
        hips=move(-6, 24, y=-0.05, z=-0.05),
        foot_R=move(-20, y=0.06, z=0.16),
    )
    recoil = pose(LUNGE, hips=move(10, 28, y=-0.09, z=0.05), crest=move(-10))
    keys = [
        Key(0, EN_GARDE),
        Key(0.22, point, settle),
        Key(STRIKE, LUNGE, rush),
        Key(0.5, recoil),
        Key(0.68, recoil),
    ]
    return Clip(
        0.45, [*keys, Key(0.9, pose(point, foot_R=move(y=0.02, z=0.15))), Key(1, EN_GARDE)], _breeze(1)
    )


def _cut() -> Clip:
    drawn = pose(
        EN_GARDE | KEEN | arms((-25, 105, -48, 150), (10, 45, -15, 20)),
        hips=move(-12, -38, z=-0.04),
        neck=move(8),
        foot_R=move(30, y=0.14, z=0.06),
    )
    cut = LUNGE | arms((2, 8, 2, 0), (0, 140, -25, 150))
    through = pose(
        LUNGE | arms((14, -32, 14, -72), (-10, 165, -35, 175)),
        hips=move(20, 55, y=-0.12, z=0.09),
        crest=move(0, 30),
        tail=move(15, 20),
    )
    return action(EN_GARDE, drawn, cut, through, _breeze(1))


def _throw() -> Clip:
    """The free wing does the throwing."""
    back = pose(
        EN_GARDE | KEEN | arms((35, 30, 5, 10), (-20, 150, -40, 185)),
        hips=move(-14, 40, z=-0.05),
        foot_L=move(30, 20, y=0.1, z=-0.1),
    )
    release = pose(
        EN_GARDE | KEEN | arms((30, 115, 5, 140), (0, 20, -4, 5)),
        hips=move(14, -28, y=-0.05, z=0.07),
        foot_L=move(z=0.2),
        foot_R=move(15, y=0.04, z=-0.1),
        crest=move(15),
    )
    return action(EN_GARDE, back, release, release | arms((25, 125, 0, 150), (15, 0, 25, -20)), _breeze(1))


def _cast() -> Clip:
    gather = pose(CROUCH | BLINK | arms((40, 35, -25, -25), (35, 35, 0, -35)), head=move(4))
    call = pose(
        AIRBORNE | FIERCE | arms((-15, 115, -48, 150), (5, 70, -5, 60)),
        root=move(),
        hips=move(-12, y=0.03),
        head=move(-42),
        jaw=move(24),
        crest=move(40),
        tail=move(20),
        sash=move(22),
        foot_L=move(z=-0.03),
    )
    return action(EN_GARDE, gather, call, pose(call, head=move(-28), jaw=move(8)), _breeze(2))


def _defeat() -> Clip:
    knelt = pose(
        BEATEN | arms((20, 80, 2, 110), (20, 85, 2, 100)),
        hips=move(-14, y=-0.37, z=-0.06),
        neck=move(8),
        head=move(-22),
        jaw=move(26),
        tail=move(55),
        thigh_L=move(y=0.06),
        thigh_R=move(y=0.06),
        foot_R=move(-65, -15, x=-0.05, y=0.075, z=0.47),
        foot_L=move(-65, 15, x=0.05, y=0.075, z=0.47),
    )
    lolling = pose(
        knelt | arms((35, 85, 6, 125), (35, 85, 10, 100)),
        neck=move(22, 0, 8),
        head=move(-4, 0, 12),
        jaw=move(14),
        crest=move(-38),
        tail=move(36),
        sash=move(-4, 20),
    )
    return collapse(EN_GARDE, STRUCK, pose(STRUCK, head=move(-50)), knelt, lolling)


def _victory() -> Clip:
    salute = pose(
        EASY | GLAD | arms((-25, 95, -66, 125), (25, 60, 15, 45)),
        head=move(-22),
        jaw=move(14),
        crest=move(30),
        tail=move(12),
        sash=move(14, 10),
        foot_R=move(60, y=0.24, z=0.06),
    )
    bow = pose(
        EASY | GLAD | arms((25, 100, 5, 130), (-25, 140, -45, 150)),
        hips=move(30, y=-0.04, z=-0.03),
        neck=move(10),
        head=move(4),
        tail=move(15),
        foot_R=move(-25, y=0.032, z=0.17),
    )
    return Clip(
        2.4, [Key(0, salute), Key(0.4, salute), Key(0.58, bow), Key(0.78, bow), Key(1, salute)], _breeze(3)
    )


def _walk() -> Clip:
    steps = [move(-12, y=0.016, z=0.16), move(), move(25, y=0.07, z=-0.16), move(50, y=0.2, z=0.02)]
    stride = pose(EASY, hips=move(2), sash=move())
    keys = [
        Key(i / 4, pose(stride, foot_L=steps[i % 4], foot_R=steps[(i + 2) % 4]), linear) for i in range(5)
    ]
    waves = [
        Wave("hips", move(y=0.012), 2, 0.25),
        Wave("hips", move(0, 7, 2)),
        Wave("neck", move(12), 2),
        *(Wave(bone, move(0, 18), 1, -0.25) for bone in ("arm_L", "arm_R")),
    ]
    return Clip(0.7, keys, waves + _breeze(2))


def _hop(seconds: float, height: float) -> Clip:
    return hop(seconds, EN_GARDE, CROUCH, pose(AIRBORNE, root=move(y=height, squash=1.05)))


def clips() -> dict[str, Clip]:
    coiled = pose(
        EN_GARDE | KEEN | arms((15, 120, -4, 2), (-20, 110, -50, 120)),
        hips=move(2, -12, y=-0.08, z=-0.04),
        neck=move(-16),
        crest=move(32),
        tail=move(28),
    )
    parry = pose(
        EN_GARDE | KEEN | arms((12, 8, -24, -62), (25, 130, -20, 140)),
        hips=move(-8, 18, y=-0.07, z=-0.05),
        neck=move(-20),
        head=move(-8, -6),
        crest=move(-10),
    )
    rocked = pose(EN_GARDE, neck=move(14), head=move(2), crest=move(-15))
    return {
        "IDLE": _idle(EN_GARDE, 2, 0.012),
        "MOVE": _hop(0.25, 0.1),
        "SHOOT": _thrust(),
        "CHARGE": hold(
            0.6, coiled, Wave("forearm_R", move(1.5), 4), Wave("forearm_L", move(8), 3), *_breeze(3, 8)
        ),
        "ATTACK": _cut(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.8, parry, Wave("hips", move(y=0.005)), *_breeze(1, 4)),
        "HURT": flinch(EN_GARDE, STRUCK, rocked),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.05),
        "CABIN": _idle(pose(EASY, foot_L=move(65, y=0.25, z=0.05), foot_R=move(0, -10, x=0.03)), 4, 0.004),
    }
