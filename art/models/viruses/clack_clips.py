"""Clack's clips: a grumpy scuttle and one very heavy claw."""

from ..kit.clips import STRIKE, Clip, Key, Wave, action, hold, move, pose, rush, settle

REST = pose(claw=move(0, 14), arm_R=move(-12, 10))
TUCKED = pose(
    body=move(y=-0.06, z=-0.03),
    valve=move(24, y=0.01, z=0.04),
    eye_L=move(y=-0.07, z=0.02),
    eye_R=move(y=-0.07, z=0.02),
    arm_L=move(0, -25, y=0.04, z=0.02),
    claw=move(-15, -45),
    arm_R=move(-30, 40),
)
RAISED = pose(
    body=move(-12, 0, 6, y=0.05),
    valve=move(-6),
    arm_L=move(-55, 0, 0, y=0.38, x=-0.02, z=0.2),
    claw=move(-12, size=1.25),
    pincer=move(-38),
    arm_R=move(20, -30),
    eye_L=move(0, 0, 10),
    eye_R=move(0, 0, 12),
)
STARTLED = pose(
    body=move(-16, y=0.03, z=-0.05),
    valve=move(-12, y=0.06),
    eye_L=move(-10, 0, -22, y=0.02, size=1.25),
    eye_R=move(-10, 0, 22, y=0.02, size=1.25),
    arm_L=move(-20, 25),
    pincer=move(-35),
    arm_R=move(-40, -30),
)


def _scuttle(cycles: int, degrees: float) -> list[Wave]:
    """Alternate tripods of legs."""
    legs = ("fore_L", "fore_R", "mid_R", "mid_L", "hind_L", "hind_R")
    return [
        Wave(leg, move(0, degrees, degrees * 0.6), cycles, index % 2 / 2) for index, leg in enumerate(legs)
    ]


def _peer(cycles: int = 1) -> list[Wave]:
    return [Wave("eye_L", move(5, 10, 5), cycles, 0.1), Wave("eye_R", move(5, 10, 5), cycles, 0.3)]


def _slam() -> Clip:
    slam = pose(
        root=move(squash=0.88),
        body=move(10, -14, -5, z=0.03),
        valve=move(10, y=0.04),
        arm_L=move(0, -4, y=0.02, z=0.07),
        claw=move(-2, size=1.35, squash=0.85),
        pincer=move(10),
        arm_R=move(-45, -20),
        eye_L=move(18),
        eye_R=move(18),
    )
    shaken = pose(slam, root=move(), valve=move(-8), claw=move(-6, size=1.15), eye_L=move(-8), eye_R=move(-8))
    return action(REST, RAISED, slam, shaken)


def _defeat() -> Clip:
    flat = pose(
        body=move(4, 0, 6, y=-0.08),
        valve=move(-42, 0, 14, z=-0.04),
        eye_L=move(35, 0, -55),
        eye_R=move(35, 0, 55),
        arm_L=move(0, 35, y=0.03),
        claw=move(0, 0, -60),
        pincer=move(-30),
        arm_R=move(0, -40),
    )
    for leg in ("fore", "mid", "hind"):
        flat |= {f"{leg}_L": move(0, 0, 38, y=-0.09), f"{leg}_R": move(0, 0, -38, y=-0.09)}
    popped = pose(STARTLED, root=move(y=0.12), valve=move(-20, y=0.14))
    keys = [Key(0, REST), Key(0.25, popped, settle), Key(0.55, pose(flat, root=move(squash=0.85)), rush)]
    return Clip(0.8, [*keys, Key(0.75, flat), Key(1, flat)])


def clips() -> dict[str, Clip]:
    gape = pose(REST, pincer=move(-26), claw=move(-8, 14))
    snaps = [
        Key(0, REST),
        Key(0.5, REST),
        Key(0.62, gape),
        Key(0.66, REST, rush),
        Key(0.76, gape),
        Key(0.8, REST, rush),
    ]
    breathe = [
        Wave("body", move(y=0.008), 2),
        Wave("valve", move(2.5, 0, 1.5), 2, 0.2),
        Wave("arm_R", move(8), 2),
    ]
    tiptoe = pose(REST, root=move(y=0.04, squash=1.05), valve=move(-6), arm_L=move(-25), arm_R=move(-35))
    skitter = [
        Key(0, REST),
        Key(0.2, tiptoe),
        Key(0.65, tiptoe),
        Key(0.82, pose(REST, root=move(squash=0.86)), rush),
    ]
    drawn = pose(REST, body=move(-5, 16, z=-0.04), arm_L=move(-12, z=-0.03), pincer=move(-40))
    jab = pose(body=move(4, -18, z=0.04), arm_L=move(-10, 12, z=0.08), pincer=move(10), valve=move(-8))
    tossed = pose(body=move(-10, -12, y=0.04), arm_L=move(-55, y=0.05), pincer=move(-40), valve=move(6))
    lit = pose(STARTLED, body=move(y=0.05), valve=move(14, y=0.05, size=1.12))
    return {
        "IDLE": Clip(2, [*snaps, Key(1, REST)], breathe + _peer()),
        "MOVE": Clip(0.35, [*skitter, Key(1, REST)], [Wave("body", move(0, 0, 6), 3), *_scuttle(3, 20)]),
        "SHOOT": action(REST, drawn, jab, pose(jab, valve=move(5))),
        "CHARGE": hold(0.5, RAISED, Wave("claw", move(4), 3), Wave("valve", move(0, 0, 3), 3)),
        "ATTACK": _slam(),
        "THROW": action(REST, pose(drawn, pincer=move(8)), tossed, pose(tossed, claw=move(-20))),
        "CAST": action(REST, TUCKED, lit, pose(lit, valve=move(8)), _peer(2)),
        "GUARD": hold(1, TUCKED, Wave("valve", move(1.5), 2)),
        "HURT": Clip(
            0.4,
            [
                Key(0, REST),
                Key(0.12, STARTLED, settle),
                Key(STRIKE, STARTLED),
                Key(0.7, pose(REST, valve=move(8))),
                Key(1, REST),
            ],
            _scuttle(2, 10),
        ),
        "DEFEAT": _defeat(),
        "VICTORY": hold(
            0.9,
            pose(RAISED, pincer=move(-16), arm_R=move(-60)),
            Wave("pincer", move(22), 3),
            Wave("body", move(0, 0, 9)),
            *_scuttle(2, 10),
            *_peer(),
        ),
    }
