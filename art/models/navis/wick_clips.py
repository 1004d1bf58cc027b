"""Wick's clips: a stout, bouncy little keeper."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, hold, linear, move, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import AT_EASE, BEATEN, BLINK, FIERCE, GLAD, HURT, KEEN, blinking

READY = pose(
    AT_EASE | arms((34, 85, -6, 16), (30, 70, -10, 25)),
    head=move(-14),
    scarf=move(-24, 24),
    scarf_tip=move(14),
    foot_L=move(0, 12, x=0.025, z=0.035),
    foot_R=move(0, -12, x=-0.025, z=0.005),
)
EASY = pose(
    AT_EASE | arms((48, 90, 58, 60), (48, 90, 58, 60)), head=move(-6), scarf=move(-25), scarf_tip=move(-25)
)
CROUCH = pose(
    READY | arms((25, 115, 30, 90), (25, 115, 30, 90)),
    root=move(squash=0.82),
    hips=move(3),
    hem=move(size=1.1),
)
AIRBORNE = pose(
    READY | arms((-10, 85, -35, 70), (-10, 85, -35, 70)),
    root=move(y=0.13, squash=1.1),
    cap=move(-6, y=0.025),
    scarf=move(-35),
    foot_L=move(-20, y=0.05, z=0.07),
    foot_R=move(35, y=0.04, z=-0.06),
)


def _breeze(cycles: float = 2, degrees: float = 9) -> list[Wave]:
    return [
        Wave("scarf", move(degrees, degrees), cycles),
        Wave("scarf_tip", move(degrees * 1.8, degrees), cycles, 0.22),
    ]


def _idle(stance: Pose, seconds: float) -> Clip:
    keys = [Key(0, stance), *blinking(stance, 0.72, seconds), Key(1, stance)]
    waves = [
        Wave("hips", move(1.5, y=0.01), 2),
        Wave("hem", move(size=1.025), 2, 0.4),
        Wave("head", move(2.5), 2, 0.15),
        Wave("head", move(0, 5, 2)),
        Wave("cap", move(2), 2, 0.3),
        Wave("forearm_L", move(7), 2, 0.2),
        Wave("forearm_R", move(5), 2, 0.25),
    ]
    return Clip(seconds, keys, waves + _breeze(3))


def _shoot() -> Clip:
    aim = pose(
        READY | KEEN | arms((0, 0, 0, 0), (35, 130, 25, 60)),
        hips=move(4, 20, z=0.02),
        head=move(-16, -26),
        foot_R=move(0, 0, x=-0.015, z=0.07),
        foot_L=move(0, 35, x=0.02, z=-0.08),
    )
    aim["arm_R"] = move(x=-0.02, z=0.03)
    recoil = pose(
        aim,
        hips=move(-4, 14, z=-0.02),
        arm_R=move(x=-0.02, z=0.005),
        cap=move(-9, y=0.015),
        hem=move(8),
        scarf=move(2),
    )
    keys = [
        Key(0, READY),
        Key(0.22, aim, settle),
        Key(0.36, aim),
        Key(STRIKE, recoil),
        Key(0.7, aim),
        Key(0.9, aim),
    ]
    return Clip(0.4, [*keys, Key(1, READY)], _breeze(1))


def _attack() -> Clip:
    raised = pose(
        READY | KEEN | arms((-20, 95, -50, 150), (15, 35, 0, 10)),
        root=move(squash=1.06),
        hips=move(-12, -28, z=-0.04),
        head=move(-2, 22),
        foot_L=move(-25, y=0.05, z=0.09),
    )
    struck = pose(
        READY | FIERCE | arms((5, 15, 6, 0), (20, 140, 10, 130)),
        root=move(squash=0.94),
        hips=move(14, 28, y=-0.015, z=0.08),
        head=move(-28, -34),
        cap=move(-10, y=0.02),
        hem=move(8, -20),
        scarf=move(-8),
        foot_R=move(z=0.17),
        foot_L=move(25, 20, y=0.052, z=-0.09),
    )
    follow = pose(
        struck | arms((14, 0, 10, -35), (10, 150, -5, 140)), hips=move(18, 40, y=-0.025, z=0.09), cap=move(2)
    )
    return action(READY, raised, struck, follow, _breeze(1))


def _throw() -> Clip:
    back = pose(
        READY | KEEN | arms((-10, 115, -45, 140), (-5, 30, -20, 10)),
        hips=move(-14, -35, z=-0.04),
        head=move(-4, 28),
        foot_L=move(-30, y=0.07, z=0.1),
    )
    release = pose(
        READY | FIERCE | arms((-28, 25, -32, 10), (35, 130, 30, 110)),
        hips=move(10, 25, z=0.05),
        head=move(-24, -30),
        cap=move(-8, y=0.015),
        foot_L=move(z=0.12),
        foot_R=move(35, y=0.07, z=-0.09),
    )
    follow = pose(
        release | arms((25, 5, 35, -15), (20, 145, 10, 140)), hips=move(19, 32, z=0.06), cap=move(4)
    )
    return action(READY, back, release, follow, _breeze(1))


def _cast() -> Clip:
    gather = pose(
        READY | BLINK | arms((35, 25, -5, -35), (35, 25, -5, -35)), root=move(squash=0.85), head=move(-2)
    )
    flare = pose(
        READY | FIERCE | arms((-15, 50, -45, 35), (-15, 50, -45, 35)),
        root=move(y=0.04, squash=1.1),
        head=move(-16, size=1.08),
        cap=move(-8, y=0.085),
        hem=move(size=1.15),
        scarf=move(8),
    )
    return action(
        READY, gather, flare, pose(flare, root=move(), cap=move(-4, y=0.03), hem=move()), _breeze(2)
    )


def _hurt() -> Clip:
    hit = pose(
        READY | HURT | arms((-5, 60, -40, 40), (-10, 70, -50, 50)),
        root=move(squash=0.92),
        hips=move(-20, z=-0.06),
        head=move(-10, 0, 8),
        cap=move(-16, y=0.07),
        hem=move(-10),
        scarf=move(15),
        foot_L=move(-40, y=0.06, z=0.08),
    )
    rocked = pose(READY | HURT, hips=move(7, z=-0.02), head=move(-6, 0, -5), cap=move(4))
    return flinch(READY, hit, rocked)


def _defeat() -> Clip:
    hit = _hurt().keys[1].pose
    reel = pose(
        READY | HURT | arms((5, 110, -20, 100), (40, 80, 50, 60)),
        hips=move(-6, -20, -16),
        head=move(-12, 0, -10),
        cap=move(0, 0, 14, y=0.03),
        foot_R=move(-30, x=-0.04, y=0.08, z=0.06),
    )
    sat = pose(
        BEATEN | arms((35, 100, 40, 80), (35, 100, 40, 80)),
        root=move(squash=0.88),
        hips=move(-12, y=-0.125, z=-0.05),
        hem=move(9, size=1.15, tall=0.8),
        cap=move(-12, y=0.1),
        scarf=move(8),
        foot_L=move(-75, 20, x=0.03, y=0.03, z=0.25),
        foot_R=move(-75, -20, x=-0.03, y=0.03, z=0.25),
    )
    slumped = pose(
        sat,
        root=move(),
        head=move(-2, 0, 12),
        cap=move(-4, 0, -13, x=0.04, y=0.022),
        scarf=move(-30),
        scarf_tip=move(-35),
    )
    return collapse(READY, hit, reel, sat, slumped)


def _victory() -> Clip:
    down = pose(CROUCH | GLAD | arms((30, 70, -40, 40), (40, 110, 50, 10)), head=move(-12))
    up = pose(
        AIRBORNE | GLAD | arms((-20, 125, -55, 140), (-20, 60, -50, 45)),
        root=move(y=0.17, squash=1.06),
        head=move(-16, 0, -8),
        cap=move(-12, 0, -10, y=0.09),
    )
    stand = pose(up, root=move(), cap=move(), foot_L=READY["foot_L"], foot_R=READY["foot_R"])
    keys = [Key(0, down), Key(0.25, up, settle), Key(0.5, pose(stand, root=move(squash=0.88)), rush)]
    return Clip(
        1.0,
        [*keys, Key(0.65, stand), Key(0.85, stand), Key(1, down)],
        [Wave("forearm_R", move(14), 3), *_breeze(2, 14)],
    )


def _walk() -> Clip:
    front, back = move(-22, y=0.022, z=0.1), move(28, y=0.058, z=-0.1)
    steps = [front, move(), back, move(5, y=0.07)]
    keys = [
        Key(i / 4, pose(EASY, foot_L=steps[i % 4], foot_R=steps[(i + 2) % 4], scarf=move(-12)), linear)
        for i in range(5)
    ]
    waves = [
        Wave("hips", move(y=0.014), 2, 0.25),
        Wave("hips", move(0, 0, -5)),
        Wave("hem", move(0, 10, 4), 1, 0.2),
        Wave("head", move(0, 0, 4), 1, 0.1),
        Wave("cap", move(3), 2, 0.5),
        *(Wave(bone, move(0, 45), 1, -0.25) for bone in ("arm_L", "arm_R", "forearm_L", "forearm_R")),
    ]
    return Clip(0.56, keys, waves + _breeze(2))


def _hop(seconds: float, height: float) -> Clip:
    top = pose(AIRBORNE, root=move(y=height, squash=1.1))
    return hop(seconds, READY, CROUCH, top, landed=pose(CROUCH, cap=move(5, y=-0.01), scarf=move(0)))


def clips() -> dict[str, Clip]:
    braced = pose(
        READY | KEEN | arms((30, 45, -8, 0), (25, 15, -5, -55)),
        hips=move(6, -12, y=-0.03),
        head=move(-18, 4),
        cap=move(0, y=0.012),
        hem=move(size=1.08),
        scarf=move(-8),
    )
    covered = pose(
        READY | KEEN | arms((5, 15, -42, -35), (5, 15, -42, -35)),
        hips=move(4, y=-0.045, z=-0.03),
        head=move(-8, y=-0.02),
        cap=move(7, z=0.012),
        hem=move(size=1.1),
    )
    covered |= {"arm_L": move(5, 5, z=0.09), "arm_R": move(5, -5, z=0.09)}
    tremble = [
        Wave("cap", move(0, 0, 4, y=0.008), 4),
        Wave("head", move(size=1.025), 2),
        Wave("forearm_R", move(2), 4),
    ]
    return {
        "IDLE": _idle(READY, 2.4),
        "MOVE": _hop(0.25, 0.12),
        "SHOOT": _shoot(),
        "CHARGE": hold(0.6, braced, *tremble, *_breeze(3, 12)),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.8, covered, Wave("hips", move(y=0.005)), *_breeze(1, 5)),
        "HURT": _hurt(),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.06),
        "CABIN": _idle(EASY, 4),
    }
