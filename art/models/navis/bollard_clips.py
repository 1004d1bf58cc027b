"""Bollard's clips: slow, heavy and hard to impress."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, hold, linear, move, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import AT_EASE, BEATEN, BLINK, FIERCE, GLAD, HURT, KEEN, blinking

GAPE = pose(pincer_L=move(-40), pincer_R=move(-40))


def _legs(splay: float, y: float = 0, out: float = 0) -> Pose:
    """All four legs lifted outward by `splay` degrees, with their hips moved up and out."""
    ways = {"fore_L": (-1, 1), "fore_R": (-1, -1), "hind_L": (1, 1), "hind_R": (1, -1)}
    return {
        leg: move(0.65 * splay * rx, 0, 0.75 * splay * rz, x=out * rz, y=y, z=-out * rx)
        for leg, (rx, rz) in ways.items()
    }


READY = pose(AT_EASE | arms((36, 30, 16, 8), (36, 30, 16, 8)), pincer_L=move(-14), pincer_R=move(-14))
EASY = AT_EASE | arms((55, 30, 32, 20), (55, 30, 32, 20))
RAISED = arms((-35, 75, -68, 75), (-35, 75, -68, 75))
CROUCH = pose(READY | KEEN | _legs(14, -0.06), bell=move(y=-0.07, squash=0.93))
AIRBORNE = READY | GAPE | _legs(-16) | arms((0, 40, -25, 35), (0, 40, -25, 35))
RATTLED = pose(
    AIRBORNE | HURT | _legs(0), bell=move(-10, 0, 4, z=-0.03), hatch=move(-28, y=0.05), fore_L=move(-22)
)


def _claws(roll: float, out: float = 0) -> Pose:
    """Both claws paid out, and rolled so that a raised one shows the camera its jaws."""
    return pose(claw_L=move(0, 0, roll, z=out), claw_R=move(0, 0, -roll, z=out))


def _winding(cycles: float, degrees: float) -> list[Wave]:
    return [Wave("winch_L", move(degrees), cycles), Wave("winch_R", move(degrees), cycles, 0.3)]


def _idle(stance: Pose, seconds: float) -> Clip:
    snap = pose(stance, pincer_R=move(-38))
    keys = [Key(0, stance), Key(0.35, stance), Key(0.48, snap), Key(0.52, stance, rush)]
    keys += blinking(stance, 0.75, seconds)
    waves = [
        Wave("bell", move(1, y=0.009), 2),
        Wave("bell", move(0, 3, 1.5)),
        Wave("forearm_L", move(5), 2, 0.2),
        Wave("forearm_R", move(4), 2, 0.3),
    ]
    return Clip(seconds, [*keys, Key(1, stance)], waves + _winding(1, 25))


def _shoot() -> Clip:
    # The claw draws in, to fit inside whatever a chip clamps over it.
    aim = pose(
        READY | KEEN | arms((20, 4, 0, 0), (55, 60, 35, 50)),
        bell=move(-5, -12),
        claw_R=move(size=0.7),
        pincer_R=move(),
    )
    recoil = pose(
        aim | FIERCE,
        root=move(squash=0.94),
        bell=move(-11, -6, z=-0.06),
        fore_L=move(-16),
        fore_R=move(-16),
        hatch=move(-26, y=0.04),
        winch_R=move(-70),
        breech=move(z=-0.03, size=1.16),
    )
    keys = [Key(0, READY), Key(0.22, aim, settle), Key(0.36, aim), Key(STRIKE, recoil), Key(0.7, aim)]
    return Clip(0.4, [*keys, Key(0.9, aim), Key(1, READY)])


def _attack() -> Clip:
    raised = pose(
        READY | KEEN | arms((-50, 80, -62, 140), (20, 10, 0, -10)),
        bell=move(-12, -22, y=0.04, z=-0.03),
        pincer_R=move(-55),
        winch_R=move(-120),
        fore_R=move(-25, y=0.02),
    )
    struck = pose(
        READY | FIERCE | arms((0, 0, 4, -4), (35, 70, 10, 70)),
        root=move(squash=0.93),
        bell=move(3, -4, z=0.07),
        hatch=move(-20, y=0.03),
        claw_R=move(z=0.17, size=1.25),
        pincer_R=move(-30),
        winch_R=move(40),
        fore_R=move(z=0.07),
    )
    follow = pose(
        struck | arms((12, 0, 14, -12), (30, 80, 0, 80)),
        root=move(),
        hatch=move(),
        pincer_R=move(5),
        winch_R=move(130),
    )
    return action(READY, raised, struck, follow)


def _throw() -> Clip:
    """The mortar's lob; with the claw out it passes for a toss."""
    laid = pose(
        READY | KEEN | arms((12, 0, -32, -4), (40, 45, 25, 30)),
        bell=move(-5, -6, y=0.025),
        breech=move(z=0.03, size=1.18),
        winch_R=move(-110),
    )
    fired = pose(
        READY | FIERCE | _legs(14, -0.06) | arms((-10, 0, -45, -6), (0, 55, -25, 50)),
        bell=move(-11, y=-0.07, z=-0.04, squash=0.92),
        hatch=move(-35, y=0.06),
        breech=move(z=0.06, size=1.1),
        pincer_R=move(-50),
        winch_R=move(30),
    )
    watching = pose(
        laid | AT_EASE | arms((20, 20, -50, 0), (35, 40, 15, 30)),
        breech=move(z=-0.03),
        winch_R=move(90),
    )
    return action(READY, laid, fired, watching)


def _cast() -> Clip:
    gather = CROUCH | BLINK | arms((20, 8, 5, -25), (20, 8, 5, -25))
    vent = pose(
        AIRBORNE | FIERCE | _legs(-12, 0.04) | _claws(45, 0.09) | RAISED,
        bell=move(-8, y=0.06, squash=1.06),
        hatch=move(-10, 70, y=0.13),
    )
    return action(READY, gather, vent, pose(vent, bell=move(-4, y=0.04), hatch=move(0, 20, y=0.04)))


def _defeat() -> Clip:
    reel = pose(READY | HURT, bell=move(3, 0, -10, y=0.03))
    landed = pose(
        BEATEN | GAPE | _legs(28, -0.15, 0.09) | arms((10, 60, 5, 60), (10, 60, 5, 60)),
        bell=move(y=-0.135, squash=0.88),
        hatch=move(-50, y=0.1),
    )
    still = pose(
        landed | arms((40, 45, 14, 50), (35, 55, 18, 40)),
        bell=move(-6, 0, 5, y=-0.125),
        hatch=move(-62, y=-0.03, z=0.01),
        claw_R=move(0, -30, 70, z=0.08),
    )
    return collapse(READY, RATTLED, reel, landed, still)


def _victory() -> Clip:
    cheer = pose(
        READY | GLAD | RAISED | _claws(45, 0.04),
        bell=move(-6, y=0.02),
        hatch=move(-8, y=0.03),
        pincer_L=move(-22),
        pincer_R=move(-22),
    )
    waves = [
        Wave("bell", move(0, 0, 8)),
        Wave("bell", move(y=0.02), 2, 0.25),
        Wave("hatch", move(8, y=0.03), 2, 0.4),
        Wave("claw_L", move(z=0.04)),
        Wave("claw_R", move(z=-0.04)),
        Wave("pincer_L", move(22), 2),
        Wave("pincer_R", move(-22), 2),
    ]
    return hold(1.1, cheer, *waves, *_winding(1, 80))


def _walk() -> Clip:
    steps = [move(z=0.06), move(), move(z=-0.06), move(y=0.055)]
    keys = []
    for index in range(5):
        one, other = steps[index % 4], steps[(index + 2) % 4]
        keys.append(Key(index / 4, pose(EASY, fore_L=one, hind_R=one, fore_R=other, hind_L=other), linear))
    waves = [
        Wave("bell", move(y=0.012), 2, 0.25),
        Wave("bell", move(0, 5, 4)),
        Wave("hatch", move(4), 2, 0.4),
        Wave("forearm_L", move(14), 1, 0.25),
        Wave("forearm_R", move(-14), 1, 0.25),
    ]
    return Clip(0.6, keys, waves)


def _hop(seconds: float, height: float) -> Clip:
    return hop(seconds, READY, CROUCH, pose(AIRBORNE, root=move(y=height), hatch=move(-12, y=0.02)))


def clips() -> dict[str, Clip]:
    braced = pose(CROUCH | arms((30, 14, -4, 4), (35, 35, 15, 10)), breech=move(size=1.08))
    tremble = [Wave("hatch", move(5, y=0.01), 4), Wave("breech", move(size=1.05), 2), *_winding(2, 50)]
    shut_in = pose(KEEN | _legs(26, -0.1) | arms((8, 2, 2, -34), (8, 2, 2, -34)), bell=move(-2, y=-0.11))
    return {
        "IDLE": _idle(READY, 3),
        "MOVE": _hop(0.35, 0.07),
        "SHOOT": _shoot(),
        "CHARGE": hold(0.6, braced, *tremble),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.8, shut_in, Wave("bell", move(y=0.004))),
        "HURT": flinch(READY, RATTLED, pose(READY | KEEN, bell=move(4)), Wave("bell", move(0, 0, 3), 3)),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.06),
        "CABIN": _idle(EASY, 4.5),
    }
