"""Flotsam's clips: it lumbers, and its loose pieces leave late, land late and sometimes fall off."""

from ..kit.clips import GONE, STRIKE, Clip, Key, Wave, hold, linear, move, over, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .flotsam_head import BEATEN, FIERCE, GLAD, HURT, KEEN
from .flotsam_poses import CROUCH, EASY, HIT, READY, cabin, idle, loose, pulse


def _shoot() -> Clip:
    # The fist draws in, to fit inside whatever a chip clamps over it.
    aim = pose(
        READY | KEEN | arms((22, 10, 0, 0), (25, 100, -30, 80)),
        heap=move(2, 12),
        head=move(-5, -17, -4),
        fist=move(size=0.62),
    )
    recoil = over(aim, loose(0.7), heap=move(-8, z=-0.04), arm_R=move(16))
    keys = [Key(0, READY), Key(0.22, aim, settle), Key(0.36, aim), Key(STRIKE, recoil), Key(0.7, aim)]
    return Clip(0.4, [*keys, Key(0.9, aim), Key(1, READY)])


def _charge() -> Clip:
    """It paws the deck like a bull."""
    braced = pose(
        READY | KEEN | arms((28, 22, -6, 0), (10, 40, -10, 5)),
        heap=move(7, -6, y=-0.02, z=-0.03),
        head=move(-16, 2),
        stack_L=move(10, 0, -8),
        stack_R=move(12, 0, 8),
    )
    steps = [move(-10, y=0.07, z=0.12), move(z=0.08), move(25, y=0.03, z=-0.17)]
    keys = [Key(at, pose(braced, foot_R=steps[i % 3])) for i, at in enumerate((0, 0.2, 0.6, 1))]
    rattle = [Wave("hat", move(0, 0, 7, y=0.008), 4), Wave("spare", move(0, 0, 8), 4, 0.3)]
    return Clip(0.6, keys, [*rattle, Wave("arm_R", move(z=0.015)), pulse(2, 1.14)])


def _attack() -> Clip:
    drawn = pose(
        READY | KEEN | arms((25, 160, -6, 0), (5, 30, -20, 10)),
        heap=move(-10, -26, z=-0.08),
        head=move(0, 8),
        foot_L=move(-30, y=0.08, z=0.12),
    )
    lunge = pose(
        READY | FIERCE | arms((24, 0, 0, 0), (10, 140, -15, 150)),
        heap=move(14, 20, y=0.01, z=0.13),
        head=move(-20, -26),
        foot_R=move(z=0.24),
        foot_L=move(35, y=0.06, z=-0.08),
    )
    # It sets off without its hat and its spare plank, which catch up.
    struck = over(lunge, loose(0.5), hat=move(-35, y=0.06, z=-0.16), spare=move(-40, z=-0.2))
    return action(READY, drawn, struck, over(lunge, hat=move(24, z=0.03), stack_R=move(14), stack_L=move(12)))


def _throw() -> Clip:
    """It throws whatever comes to hand from its own back, and another piece works its way up."""
    rummage = pose(
        READY | KEEN | arms((-30, 120, -50, 200), (0, 30, -20, 15)),
        heap=move(-10, -18, -4, z=-0.04),
        head=move(2, 6),
        spare=move(y=0.14),
        foot_L=move(-25, y=0.06, z=0.1),
    )
    release = pose(
        READY | FIERCE | arms((-20, 25, -25, 10), (30, 130, 10, 120)),
        heap=move(10, 18, z=0.05),
        head=move(-16, -24),
        hat=move(-15, y=0.06),
        spare=move(y=0.25, z=0.6, size=GONE),
    )
    follow = pose(
        release | arms((30, 10, 28, -5), (15, 140, -10, 140)), hat=move(15), spare=move(y=-0.1, size=0.05)
    )
    return action(READY, rummage, release, follow)


def _cast() -> Clip:
    """One blow of the fist, as if to nail a lid down."""
    raised = pose(
        READY | KEEN | arms((-50, 50, -65, 15), (25, 40, 15, 0)),
        root=move(squash=1.06),
        heap=move(-8, 0, -8),
        head=move(0, 0, 4),
    )
    down = pose(READY | FIERCE | arms((35, 20, 26, 0), (0, 90, -45, 80)), heap=move(10, 8, 8), head=move(-14))
    bounced = over(down | GLAD, loose(1.2), heart=move(size=1.3))
    return action(READY, raised, pose(down, root=move(squash=0.88)), bounced)


def _defeat() -> Clip:
    """It is a heap again."""
    reel = over(READY | HURT, loose(0.6), heap=move(4, -15, -14), head=move(0, 25, 20))
    landed = pose(
        BEATEN | arms((35, 80, 8, 45), (25, 80, 12, 60)),
        heap=move(y=-0.16),
        skirt=move(y=-0.08, size=1.3, tall=0.5),
        head=move(-10, 0, 15, y=0.02, z=0.08),
        hat=move(0, 0, -60, x=0.15, y=0.16),
        stack_L=move(-15, 0, -25, y=-0.06),
        stack_R=move(-25, 0, 25, y=-0.06),
        spare=move(-30, 0, 40, x=-0.15, y=0.05),
        foot_L=move(-50, 30, x=0.12, y=0.03, z=0.27),
        foot_R=move(-80, -20, x=-0.04, y=0.04, z=0.33),
    )
    still = pose(
        landed | arms((45, 80, 14, 45), (40, 80, 25, 60)),
        head=move(-16, -10, 0, y=-0.1, z=0.07),
        hat=move(16, 30, -78, x=0.33, y=-0.42, z=0.3),
        heart=move(-35, y=-0.1, z=0.12, size=0.8),
        stack_L=move(-30, 0, -38, y=-0.1),
        stack_R=move(-38, 0, 40, y=-0.1),
        spare=move(-70, 0, -40, x=-0.2, y=-0.5, z=-0.12),
    )
    return collapse(READY, HIT, reel, landed, still)


def _victory() -> Clip:
    """It cheers so hard that its head comes off."""
    down = CROUCH | GLAD | arms((0, 90, -55, 80), (10, 80, -40, 70))
    up = over(
        READY | GLAD | arms((-10, 110, -45, 120), (-30, 80, -65, 70)),
        loose(1.6),
        root=move(y=0.05, squash=1.05),
        heap=move(-5, 0, -9),
        head=move(0, 0, 24, y=0.09),
        heart=move(z=0.04, size=1.5),
        foot_R=move(-25, 0, -20, x=-0.05, y=0.08, z=0.06),
    )
    keys = [Key(0, down), Key(0.35, up, settle), Key(0.5, over(up, head=move(0, 0, -30), hat=move(y=0.04)))]
    return Clip(1.1, [*keys, Key(0.85, down, rush), Key(1, down)], [Wave("forearm_L", move(18), 3)])


def _walk() -> Clip:
    """The bucket is the heavier foot, so it limps."""
    steps = [move(-15, y=0.02, z=0.13), move(z=0.03), move(20, y=0.03, z=-0.08), move(y=0.075, z=0.03)]
    keys = []
    for index in range(5):
        stride = pose(EASY, foot_L=steps[index % 4], foot_R=steps[(index + 2) % 4])
        keys.append(Key(index / 4, over(stride, loose((0, 0, -0.35, 0.55)[index % 4])), linear))
    waves = [
        Wave("heap", move(y=0.012), 2, 0.25),
        Wave("heap", move(0, 7, -6)),
        Wave("head", move(0, -5, 6), 1, 0.12),
        Wave("forearm_R", move(-16), 1, -0.25),
        Wave("forearm_L", move(22), 1, -0.25),
    ]
    return Clip(0.68, keys, waves)


def _hop(seconds: float, height: float) -> Clip:
    top = pose(
        READY | arms((20, 85, 15, 50), (-15, 85, -45, 70)),
        root=move(y=height, squash=1.05),
        foot_L=move(-20, y=0.03, z=0.08),
        foot_R=move(25, z=-0.04),
    )
    landed = over(CROUCH, hat=move(10, y=0.12), spare=move(y=0.12))
    return hop(seconds, READY, CROUCH, over(top, loose(0.8)), landed=landed)


def clips() -> dict[str, Clip]:
    boarded_up = pose(
        READY | KEEN | arms((15, 5, -8, -62), (0, 20, -55, -30)),
        heap=move(3, y=-0.06),
        head=move(-6, y=-0.07, z=-0.02),
        arm_R=move(15, -5, z=0.14),
        skirt=move(y=0.04, size=1.08),
        stack_L=move(20, 0, 6),
        stack_R=move(22, 0, -6),
    )
    return {
        "IDLE": idle(),
        "MOVE": _hop(0.3, 0.09),
        "SHOOT": _shoot(),
        "CHARGE": _charge(),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.8, boarded_up, Wave("heap", move(y=0.004)), Wave("hat", move(0, 0, 4), 2)),
        "HURT": flinch(READY, HIT, over(READY | HURT, loose(-0.5), heap=move(5))),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.06),
        "CABIN": cabin(),
    }
