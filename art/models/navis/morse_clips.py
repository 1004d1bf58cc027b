"""Morse's clips: it swims in the air, and its cables follow late."""

from ..kit.clips import STRIKE, Clip, Key, Pose, Wave, hold, move, pose, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import AT_EASE, BEATEN, BLINK, FIERCE, GLAD, HURT, KEEN, blinking

# Which way each cable spreads from the middle, as (x, z).
CABLES = {
    "fore_L": (0.5, 0.85),
    "fore_R": (-0.5, 0.85),
    "hind_L": (0.7, -0.6),
    "hind_R": (-0.7, -0.6),
    "tail": (0, -0.6),
}
JOINTS = ("", "mid_", "tip_")


def _cables(spread: float, curl: float, trail: float = 0) -> Pose:
    """Degrees outward at the top and over the rest of the length, and swept backward."""
    shares = list(zip(JOINTS, (spread, curl / 2, curl / 2), (trail, trail / 2, trail / 2), strict=True))
    return {
        joint + name: move(back - out * z, 0, out * x)
        for name, (x, z) in CABLES.items()
        for joint, out, back in shares
    }


def _ripple(cycles: int, degrees: float) -> list[Wave]:
    """A wave that runs down each cable and grows as it goes."""
    waves = [Wave("whip", move(degrees * 0.7), cycles, 0.3)]
    for index, (name, (x, z)) in enumerate(CABLES.items()):
        for depth, joint in enumerate(JOINTS):
            swing = move(-z, 0, x) * degrees * (0.6 + 0.7 * depth)
            waves.append(Wave(joint + name, swing, cycles, index * 0.07 + depth * 0.2))
    return waves


READY = pose(AT_EASE | _cables(4, 4, 2) | arms((20, 55, -12, 12), (20, 55, -12, 12)), bell=move(-13))
EASY = pose(
    AT_EASE | _cables(-4, -4) | arms((40, 85, 20, 70), (40, 85, 20, 70)), body=move(y=0.05), bell=move(-6)
)
# The two halves of a swimming stroke.
FILLED = pose(READY | _cables(22, 25), body=move(y=-0.05), bell=move(-9, squash=0.84), frill=move(size=1.04))
JETTING = pose(
    READY | _cables(-8, -30) | arms((55, 80, 60, 70), (55, 80, 60, 70)),
    bell=move(-10, squash=1.16),
    frill=move(size=0.94, tall=1.5),
)
JOLTED = pose(
    HURT | _cables(20, 30, -22) | arms((12, 80, -18, 75), (12, 85, -22, 80)),
    body=move(-18, 0, 6, z=-0.08),
    bell=move(squash=0.86),
    headset=move(4, 0, 6, y=0.06),
    whip=move(30),
    fingers_L=move(size=1.3),
    fingers_R=move(size=1.3),
)


def _swim(cycles: int) -> list[Wave]:
    return [
        Wave("body", move(y=0.022), cycles, 0.35),
        Wave("bell", move(squash=0.96), cycles),
        Wave("frill", move(size=1.03), cycles, 0.1),
        Wave("forearm_L", move(9), cycles, 0.2),
        Wave("forearm_R", move(7), cycles, 0.3),
        *_ripple(cycles, 8),
    ]


def _idle(stance: Pose, seconds: float) -> Clip:
    keys = [Key(0, stance), *blinking(stance, 0.7, seconds), Key(1, stance)]
    # One hand never stops keying.
    return Clip(seconds, keys, [*_swim(2), Wave("fingers_L", move(14), 4)])


def _shoot() -> Clip:
    aim = pose(
        READY | KEEN | _cables(4, 4, 14) | arms((8, 0, 0, 0), (14, 100, -30, 115)),
        body=move(0, 8, z=0.02),
        bell=move(-12, -18),
        fingers_R=move(size=0.7),
    )
    recoil = pose(
        aim | _cables(14, 16, -10),
        body=move(-5, 8, z=-0.04),
        bell=move(-7, -10, squash=0.9),
        whip=move(25),
    )
    keys = [Key(0, READY), Key(0.22, aim, settle), Key(0.36, aim), Key(STRIKE, recoil), Key(0.7, aim)]
    return Clip(0.4, [*keys, Key(0.9, aim), Key(1, READY)])


def _attack() -> Clip:
    coiled = pose(
        READY | KEEN | _cables(12, 25, -18) | arms((12, 110, -20, 140), (20, 30, 0, 10)),
        body=move(-12, -30, -8, y=0.05, z=-0.06),
        bell=move(-4, 14, squash=1.08),
        fingers_R=move(-35),
    )
    lash = pose(
        READY | FIERCE | _cables(10, 10, 28) | arms((5, 5, 2, 0), (20, 130, 10, 140)),
        body=move(10, 26, z=0.12),
        bell=move(-16, -24, squash=0.92),
        whip=move(-35),
        fingers_R=move(size=1.45),
    )
    follow = pose(
        lash | _cables(22, 22, 4) | arms((20, -5, 25, -25), (15, 140, -5, 150)),
        body=move(10, 24, z=0.13),
        whip=move(20),
        fingers_R=move(15, 35, size=1.15),
    )
    return action(READY, coiled, lash, follow)


def _throw() -> Clip:
    back = pose(
        FILLED | KEEN | arms((35, 130, 25, 165), (5, 30, -15, 10)),
        body=move(6, -28, z=-0.05),
        bell=move(-10, 22),
    )
    release = pose(
        JETTING | FIERCE | _cables(0, 0, 18) | arms((15, 5, -18, 5), (35, 120, 30, 120)),
        body=move(-12, 18, y=0.07, z=0.06),
        bell=move(0, -16, squash=1.08),
        fingers_R=move(-15, size=1.3),
    )
    return action(READY, back, release, pose(release | _cables(10, 14, -8), forearm_R=move(-14, -10)))


def _cast() -> Clip:
    listen = pose(JETTING | BLINK | arms((8, 95, -45, 95), (8, 95, -45, 95)), body=move(4, y=0.03))
    send = pose(
        FILLED | FIERCE | _cables(55, 45) | arms((14, 85, -18, 80), (14, 85, -18, 80)),
        body=move(-8, y=0.09),
        headset=move(y=0.04, size=1.08),
        fingers_L=move(size=1.35),
        fingers_R=move(size=1.35),
    )
    return action(READY, listen, send, pose(send | _cables(38, 55), bell=move(-5), headset=move()))


def _defeat() -> Clip:
    reel = pose(JETTING | HURT, body=move(0, 0, -12, y=0.06), headset=move(0, 0, 10, y=0.03))
    beached = pose(
        BEATEN | _cables(66, 10) | arms((8, 80, 6, 70), (8, 80, 6, 90)),
        body=move(y=-0.44),
        bell=move(squash=0.72),
        headset=move(-10, y=0.12),
    )
    still = pose(beached, bell=move(-10, 0, 5, squash=0.88), headset=move(-8, 0, -12, y=0.025), whip=move(50))
    return collapse(READY, JOLTED, reel, beached, still)


def _victory() -> Clip:
    dance = pose(
        READY | GLAD | _cables(24, 24) | arms((12, 90, -22, 85), (12, 90, -22, 85)), body=move(-6, y=0.07)
    )
    waves = [Wave("body", move(0, 22, 9)), Wave("forearm_L", move(25)), Wave("forearm_R", move(-25))]
    return hold(1.2, dance, *waves, Wave("headset", move(y=0.012), 2), *_swim(2), *_ripple(2, 8))


def clips() -> dict[str, Clip]:
    tuning = pose(READY | KEEN | _cables(16, 30) | arms((15, 15, -8, 0), (14, 100, -30, 115)))
    hum = [Wave("bell", move(squash=1.04), 2), Wave("forearm_R", move(2), 4), *_ripple(3, 7)]
    furled = pose(
        KEEN | _cables(62, 115) | arms((18, 10, -4, -42), (18, 10, -4, -42)),
        body=move(y=-0.16, z=-0.03),
        bell=move(-6, squash=0.9),
    )
    drifting = pose(EASY | _cables(0, 0, 16), body=move(10, y=0.06), bell=move(-12))
    return {
        "IDLE": _idle(READY, 2.8),
        "MOVE": hop(0.25, READY, FILLED, pose(JETTING, body=move(y=0.1))),
        "SHOOT": _shoot(),
        "CHARGE": hold(0.6, tuning, *hum),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.9, furled, Wave("body", move(y=0.008))),
        "HURT": flinch(READY, JOLTED, pose(READY | HURT | _cables(0, 0, 18), body=move(7))),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": hold(0.8, drifting, *_swim(1), Wave("bell", move(squash=0.96))),
        "JUMP": hop(0.6, READY, FILLED, pose(JETTING, body=move(y=0.07))),
        "CABIN": _idle(EASY, 4.5),
    }
