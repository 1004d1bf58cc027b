"""Azimuth's clips: slow, exact, and thinking of something else."""

from ..kit.clips import STRIKE, Clip, Key, Wave, both, hold, linear, move, over, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .azimuth_arms import opened
from .azimuth_poses import BEHIND, CROUCH, READY, STRUCK, WAFTED, geared
from .expressions import BEATEN, BLINK, FIERCE, GLAD, KEEN, blinking


def _breathing(cycles: int) -> list[Wave]:
    return [
        Wave("chest", move(2, y=0.005), cycles),
        Wave("head", move(2), cycles, 0.2),
        Wave("plumb", move(8, 0, 12), cycles, 0.4),
    ]


def _idle() -> Clip:
    """Something overhead catches his eye, and he counts it off on his fingers."""
    gazing = pose(READY | arms((30, 22, -22, -22), BEHIND), chest=move(-5), head=move(-40, 0, 8))
    keys = [Key(0, READY), *blinking(READY, 0.16, 4.8), Key(0.34, READY)]
    for index in range(5):
        keys.append(Key(0.48 + 0.07 * index, over(gazing, forearm_R=move(14 * (index % 2)))))
    return Clip(4.8, [*keys, Key(0.92, READY), Key(1, READY)], _breathing(3))


def _shoot() -> Clip:
    """He pricks off a point, as on a chart."""
    aim = pose(
        READY | KEEN | opened(44) | arms((10, 35, 0, 0), BEHIND), chest=move(-2, 4), head=move(-20, -8)
    )
    pricked = pose(
        aim | opened(16) | arms((0, 0, 0, 0), BEHIND), hips=move(3, 6), chest=move(3, 12), plumb=move(30)
    )
    kicked = over(pricked, opened(40), chest=move(-6), head=move(-5), rete=move(size=1.12))
    keys = [Key(0, READY), Key(0.24, aim, settle), Key(STRIKE, pricked, rush), Key(0.55, kicked, settle)]
    return Clip(0.4, [*keys, Key(0.85, aim), Key(1, READY)])


def _charge() -> Clip:
    """He takes a sight through the dividers, and tries one span after another."""
    sighting = pose(
        READY | KEEN | opened(46) | arms((25, 30, -12, 0), (20, 80, -50, 40)),
        hips=move(0, y=-0.02),
        chest=move(5),
        head=move(-22, -8, -6),
        orbit=move(size=1.1),
        rete=move(size=1.1),
    )
    waves = [Wave("leg_upper", move(-13), 2), Wave("leg_lower", move(13), 2), Wave("forearm_L", move(9), 3)]
    return hold(0.9, sighting, *waves, Wave("plumb", move(16), 2))


def _attack() -> Clip:
    """He rules a line."""
    back = pose(READY | KEEN | arms((-5, 105, -30, 140), BEHIND), hips=move(-4, -14), chest=move(-10, -18))
    ruled = pose(
        READY | FIERCE | arms((4, 14, 4, 0), (25, 140, 10, 160)),
        hips=move(8, 10, z=0.06),
        chest=move(4, 14),
        head=move(-22, -6),
        plumb=move(45),
        foot_R=move(z=0.09),
    )
    return action(
        READY, back, ruled, over(ruled, chest=move(4, 14), arm_R=move(8, 25), forearm_R=move(8, 45))
    )


def _throw() -> Clip:
    """An underarm lob, whose arc interests him more than its end."""
    back = pose(READY | arms((55, 140, 45, 170), BEHIND), hips=move(4, -10, y=-0.04), chest=move(10, -12))
    lobbed = pose(
        READY | KEEN | arms((5, 20, -15, 0), BEHIND),
        hips=move(0, 8, z=0.03),
        chest=move(-8, 10),
        head=move(-30),
        plumb=move(-30),
    )
    watching = pose(lobbed | GLAD | arms((0, 22, -22, -8), BEHIND), chest=move(-14, 8), head=move(-44))
    return action(READY, back, lobbed, watching)


def _cast() -> Clip:
    """For once he stands up straight; then he plants the dividers wide and swings them over."""
    risen = pose(
        READY | KEEN | opened(6) | arms((-20, 115, -50, 135), (10, 90, -10, 80)),
        hips=move(-4, y=0.05),
        chest=move(-20),
        head=move(-38),
        hem=move(size=0.92),
    )
    planted = pose(
        READY | FIERCE | opened(76) | arms((-6, 5, -4, -12), (-10, 105, -35, 110)),
        hips=move(6, 8, y=-0.03, z=0.04),
        chest=move(6, 8),
        head=move(-24, size=1.06),
        orbit=move(size=1.3),
        rete=move(size=1.25),
        hem=move(size=1.14),
        plumb=move(45),
    )
    swung = pose(planted | opened(64, 180), orbit=move(size=1.15), rete=move(size=1.1), plumb=move(-25))
    clip = action(READY, risen, planted, swung)
    # The legs are alike, so the dividers may stay turned over.
    clip.keys = [
        key._replace(pose=pose(key.pose, hinge=move(0, 0, 180))) if key.at > 0.55 else key
        for key in clip.keys
    ]
    return clip


def _guard() -> Clip:
    """He draws in his head, and waits for it to pass."""
    huddled = pose(
        READY | BLINK | arms((20, 15, -38, -42), (20, 15, -38, -42)),
        hips=move(-4, y=-0.09, z=-0.03),
        chest=move(-4),
        head=move(-12, y=-0.05, z=-0.04),
        orbit=move(size=0.86),
        rete=move(size=0.8),
        hem=move(size=1.12),
    )
    return hold(1, over(huddled, both("arm", move(z=0.13))), *_breathing(1))


def _defeat() -> Clip:
    """The coat folds up, and the astrolabe comes to rest against it."""
    reel = pose(STRUCK, chest=move(-6, 0, -12), head=move(-26, 0, -30, y=0.12), orbit=move(-25, 0, 200))
    fallen = pose(
        READY
        | BEATEN
        | opened(80)
        | arms((25, 95, 10, 80), (25, 95, 10, 80))
        | both("foot", move(-25, 30, x=0.1)),
        hips=move(4, y=-0.22, z=-0.04),
        chest=move(14, y=-0.14),
        head=move(-34, 0, 10, y=-0.02, z=0.1),
        hem=move(size=1.22),
        orbit=move(0, 0, 330),
        plumb=move(-70),
    )
    still = pose(
        fallen | arms((35, 95, 12, 70), (35, 95, 12, 70)),
        head=move(-40, 0, 24, y=-0.1, z=0.16),
        orbit=move(-10, 8, 400),
        rete=move(0, 0, -90, size=0.85),
        plumb=move(-85),
    )
    return collapse(READY, STRUCK, reel, fallen, still)


def _victory() -> Clip:
    """It takes him a moment to notice."""
    musing = pose(READY | arms((35, 30, -40, -12), BEHIND), head=move(-22, 0, -12))
    found = pose(
        READY | GLAD | opened(60) | arms((-5, 120, -42, 135), (-15, 70, -55, 60)),
        hips=move(-3, y=0.06),
        chest=move(-18),
        head=move(-26, 0, 6, y=0.04),
        orbit=move(size=1.22),
        rete=move(size=1.2),
        hem=move(size=0.94),
    )
    lifted = pose(found, root=move(y=0.07, squash=1.05), plumb=move(-40))
    keys = [Key(0, musing), Key(0.18, musing), Key(0.26, CROUCH | BLINK), Key(0.36, lifted, settle)]
    keys += [Key(0.46, found, rush), Key(0.85, found), Key(1, musing)]
    return Clip(2.6, keys, [Wave("forearm_R", move(7), 6), *_breathing(3)])


def _walk() -> Clip:
    steps = [move(-14, z=0.06), move(), move(6, y=0.03, z=-0.1), move(y=0.035, z=-0.02)]
    pacing = pose(READY | arms(BEHIND, BEHIND), chest=move(6), head=move(-20))
    keys = [
        Key(i / 4, pose(pacing, foot_L=steps[i % 4], foot_R=steps[(i + 2) % 4]), linear) for i in range(5)
    ]
    waves = [
        Wave("hips", move(y=0.012), 2, 0.25),
        Wave("hips", move(0, 4, 3)),
        Wave("hem", move(0, 10, 3), 1, 0.2),
        Wave("head", move(3, z=0.015), 2, 0.1),
        Wave("plumb", move(0, 0, 24), 1, 0.3),
    ]
    return Clip(0.7, keys, waves)


def _cabin() -> Clip:
    """He nods off on his feet, and wakes with a start."""
    easy = READY | arms(BEHIND, BEHIND)
    drowsy = pose(easy | BLINK, chest=move(4), head=move(-16))
    asleep = pose(drowsy, hips=move(2, y=-0.02), chest=move(12), head=move(-2, 0, 12))
    woken = pose(easy, chest=move(-10), head=move(-34), orbit=move(size=1.15), plumb=move(-35))
    keys = [Key(0, easy), Key(0.25, easy), Key(0.36, drowsy), Key(0.7, asleep), Key(0.75, woken, settle)]
    return Clip(6, [*keys, Key(0.9, easy), Key(1, easy)], _breathing(3))


def _hop(seconds: float, height: float) -> Clip:
    return hop(seconds, READY, CROUCH, pose(WAFTED, root=move(y=height)))


def clips() -> dict[str, Clip]:
    puzzled = pose(READY | BLINK, chest=move(6), head=move(-18, 0, -12), plumb=move(40))
    return {
        "IDLE": geared(_idle(), 1),
        "MOVE": geared(_hop(0.25, 0.06)),
        "SHOOT": geared(_shoot()),
        "CHARGE": geared(_charge(), 2),
        "ATTACK": geared(_attack(), 1),
        "THROW": geared(_throw()),
        "CAST": geared(_cast(), 2),
        "GUARD": geared(_guard()),
        "HURT": geared(flinch(READY, STRUCK, puzzled), -1),
        "DEFEAT": geared(_defeat()),
        "VICTORY": geared(_victory(), 3),
        "WALK": geared(_walk()),
        "JUMP": geared(_hop(0.6, 0.05)),
        "CABIN": geared(_cabin(), 1),
    }
