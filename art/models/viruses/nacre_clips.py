"""Nacre's clips. Its shell shows the rules: shut, it returns shots, and open, it can be hurt."""

from dataclasses import replace

from ..kit.clips import Clip, Wave, move, pose
from .manner import CHEAT, Manner

SHUT = pose(body=move(-10, CHEAT - 6), meat=move(y=0.04, size=0.7), pearl=move(size=0.8))
# Turned further to the camera, which would otherwise see it edge on as it aims.
OPEN = pose(
    body=move(0, CHEAT + 8, x=-0.06, y=0.07, z=-0.12),
    front=move(84, y=0.04),
    back=move(-28),
    meat=move(-6, y=-0.1, z=0.1, size=1.15),
    eyes=move(y=-0.13, z=0.07),
    pearl=move(y=-0.24, z=0.42, size=1.1),
)


def _shut() -> Manner:
    return Manner(
        rest=SHUT,
        sway=[Wave("body", move(0, 4, 3)), Wave("eyes", move(0, 14, y=0.012), 1, 0.25)],
        jig=[],
        drawn={},
        thrust={},
        raised=pose(eyes=move(y=0.04)),
        tucked=pose(eyes=move(y=-0.075), body=move(6)),
        startled={},
        fallen={},
        loose=pose(body=move(5), eyes=move(z=0.015)),
        fidget=pose(eyes=move(y=-0.06)),
    )


def _open() -> Manner:
    return Manner(
        rest=OPEN,
        sway=[],
        jig=[Wave("pearl", move(y=0.07), 2), Wave("eyes", move(0, 0, 14)), Wave("back", move(8), 2)],
        drawn=pose(
            back=move(-12),
            meat=move(-14, squash=0.92),
            eyes=move(y=0.02, z=-0.14),
            pearl=move(x=-0.1, y=0.26, z=0.02, size=1.6),
        ),
        thrust=pose(
            back=move(14),
            meat=move(20),
            eyes=move(y=-0.01, z=0.16),
            pearl=move(x=-0.12, y=0.12, z=0.2, size=0.8),
        ),
        raised=pose(meat=move(squash=1.12), eyes=move(y=0.03), pearl=move(y=0.7, z=-0.3, size=1.4)),
        tucked=pose(meat=move(8, squash=0.8), eyes=move(y=-0.12, z=0.05), pearl=move(size=1.3)),
        startled=pose(
            back=move(-14), meat=move(-12), eyes=move(y=0.07, z=-0.12), pearl=move(x=-0.1, y=0.1, z=0.05)
        ),
        fallen=pose(
            back=move(-48),
            meat=move(-20, squash=0.7),
            eyes=move(0, 0, -24, x=0.08, y=-0.16, z=-0.08),
            pearl=move(x=0.36, y=-0.15, z=0.04),
        ),
        loose=pose(back=move(5), eyes=move(z=0.03)),
    )


def clips() -> dict[str, Clip]:
    shut, gaping = _shut(), _open()
    closed, every = shut.clips(), gaping.clips()
    for name in ("SHOOT", "ATTACK", "THROW", "CAST", "HURT", "DEFEAT"):
        keys = [shut.key(0), gaping.key(0.04), *every[name].keys[1:]]
        if name != "DEFEAT":
            keys[-1:] = [gaping.key(0.95), shut.key(1)]
        every[name] = replace(every[name], keys=keys)
    return every | {name: closed[name] for name in ("IDLE", "MOVE", "GUARD")}
