"""Snip's clips: struts, cartwheels and snaps."""

from ..kit.clips import Clip, Key, Pose, Wave, action, hold, move, pose, rush, settle


def gape(degrees: float, legs: float = 0) -> Pose:
    """Swing each blade open by `degrees`, and each handle out by `legs`."""
    return pose(
        fore=move(-degrees),
        aft=move(degrees),
        fore_leg=move(degrees - legs),
        aft_leg=move(legs - degrees),
    )


REST = gape(13)
SHUT = gape(-1, -3)
WIDE = pose(gape(42, 26), body=move(y=-0.045, size=1.1), eye_L=move(size=1.2), eye_R=move(size=1.2))
CROUCH = pose(gape(22, 12), root=move(squash=0.85), body=move(y=-0.035))
STARTLED = pose(
    gape(34, 10),
    body=move(-22, y=0.04, z=-0.06),
    eye_L=move(size=1.35),
    eye_R=move(size=1.35),
    thread=move(50),
)


def _trail(cycles: int = 2) -> Wave:
    return Wave("thread", move(14, 16), cycles)


def _cartwheel() -> Clip:
    over = pose(gape(36, 22), body=move(180, y=0.12))
    landed = pose(CROUCH, body=move(360, y=-0.035))
    keys = [
        Key(0, REST),
        Key(0.1, pose(CROUCH, body=move(-10, y=-0.03))),
        Key(0.48, over, rush),
        Key(0.86, landed, settle),
    ]
    return Clip(0.5, [*keys, Key(1, pose(REST, body=move(360)))], [_trail(4)])


def _snap() -> Clip:
    snapped = pose(SHUT, root=move(squash=1.14), body=move(8, y=0.02), thread=move(-35))
    keys = [
        Key(0, REST),
        Key(0.22, WIDE, settle),
        Key(0.38, WIDE | gape(46, 29)),
        Key(0.42, snapped, rush),
        Key(0.54, pose(gape(3), root=move(squash=0.92), body=move(10), thread=move(30))),
        Key(0.72, pose(SHUT, body=move(3))),
        Key(1, REST),
    ]
    return Clip(0.7, keys)


def _defeat() -> Clip:
    splits = pose(
        gape(74, 68),
        body=move(y=-0.29),
        head=move(-18, 0, 14),
        eye_L=move(40),
        eye_R=move(40),
        thread=move(10),
    )
    keys = [Key(0, REST), Key(0.2, pose(STARTLED, root=move(y=0.1)), settle), Key(0.58, splits, rush)]
    return Clip(0.8, [*keys, Key(0.72, splits | gape(60, 62)), Key(0.86, splits, rush), Key(1, splits)])


def clips() -> dict[str, Clip]:
    snips = [
        Key(0, REST),
        Key(0.4, gape(20)),
        Key(0.5, gape(2), rush),
        Key(0.62, gape(17)),
        Key(0.7, gape(2), rush),
    ]
    strut = [
        Wave("body", move(3)),
        Wave("fore_leg", move(-3)),
        Wave("aft_leg", move(-3)),
        Wave("root", move(squash=1.025), 2),
    ]
    reared = pose(gape(30), body=move(-18, z=-0.04), head=move(14))
    peck = pose(SHUT, body=move(62, y=-0.02, z=0.08), head=move(-55), fore_leg=move(-62), aft_leg=move(-35))
    flick = pose(gape(32), body=move(24, y=0.02), head=move(-22), fore_leg=move(5))
    spun = pose(gape(28, 8), root=move(y=0.08, squash=1.08))
    chatter = [Wave("fore", move(-3), 4), Wave("aft", move(3), 4), _trail()]
    return {
        "IDLE": Clip(1.6, [*snips, Key(1, REST)], [*strut, _trail()]),
        "MOVE": _cartwheel(),
        "SHOOT": action(REST, reared, peck, peck),
        "CHARGE": hold(0.5, WIDE, *chatter),
        "ATTACK": _snap(),
        "THROW": action(REST, reared | SHUT, flick, flick | gape(18)),
        "CAST": action(REST, CROUCH | SHUT, spun, pose(spun, root=move(y=0.03)), [_trail()]),
        "GUARD": hold(
            1,
            pose(gape(-14, 8), root=move(squash=0.9), body=move(y=-0.02), eye_L=move(14), eye_R=move(14)),
            _trail(1),
        ),
        "HURT": Clip(
            0.4,
            [
                Key(0, REST),
                Key(0.12, STARTLED, settle),
                Key(0.35, STARTLED),
                Key(0.7, pose(gape(5), body=move(8))),
                Key(1, REST),
            ],
        ),
        "DEFEAT": _defeat(),
        "VICTORY": hold(
            0.8,
            pose(gape(16), root=move(y=0.05)),
            Wave("root", move(y=0.05), 2),
            Wave("body", move(12)),
            Wave("fore", move(-15), 2),
            Wave("aft", move(15), 2),
            _trail(),
        ),
    }
