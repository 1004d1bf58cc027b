"""Sounder's clips: it porpoises along, pings, and heaves the lead."""

from ..kit.clips import STRIKE, Clip, Pose, Wave, both, move, over, paired, pose, rush, settle
from .manner import CHEAT, Manner
from .trimmings import STOWED, shown


def _arched(pitch: float, curl: float, reading: float) -> Pose:
    """Nose down by `pitch`, tail up by `curl`, and the needle swung by `reading`."""
    return over(both("needle", move(-reading)), body=move(pitch), tail=move(curl), flukes=move(curl))


def clips() -> dict[str, Clip]:
    manner = Manner(
        # Broadside on, with the dials tipped up to the camera.
        rest=over(
            both("dial", move(0, 0, 16, x=0.008, y=0.012)),
            both("needle", move(50)),
            body=move(-8, -12),
            head=move(0, CHEAT - 6),
            tail=move(2, -4),
            flukes=move(34, 0, -38),
            ping=STOWED,
        ),
        sway=[
            Wave("body", move(4, y=0.02)),
            Wave("tail", move(8), 1, 0.25),
            Wave("flukes", move(16), 1, 0.4),
            Wave("line", move(9), 1, 0.35),
            *paired("flipper", move(0, 0, 12), 2),
            *paired("needle", move(14), 3),
        ],
        jig=[
            Wave("flukes", move(25), 2),
            *paired("flipper", move(0, 0, 35), 4),
            *paired("needle", move(60), 2),
        ],
        drawn=over(_arched(-22, 26, 110), body=move(z=-0.07), line=move(30)),
        thrust=over(_arched(14, -14, -20), body=move(z=0.1), line=move(-45)),
        raised=over(_arched(-28, -8, 70), both("flipper", move(0, 0, 40))),
        tucked=over(_arched(18, -26, -30), lead=move(y=0.12), head=move(10)),
        startled=over(_arched(-18, 30, 150), both("flipper", move(0, 0, 50)), both("dial", move(x=0.04))),
        fallen=over(
            _arched(10, 12, -70),
            body=move(0, 0, 24, y=-0.43),
            line=move(-88, 40, y=0.03),
            head=move(0, 0, -20),
        ),
        loose=pose(line=move(-16), flukes=move(12)),
        fidget=both("needle", move(-70)),
        floats=True,
    )
    key = manner.key
    # It stands on its tail and fills its head with the note.
    listening = over(
        _arched(-58, -22, 170),
        both("dial", move(size=1.2)),
        both("flipper", move(0, 0, 45)),
        body=move(0, -14, y=0.08, z=-0.06),
        head=move(22, size=1.25),
        lead=move(y=0.08),
    )
    pinging = over(
        _arched(10, -10, 0), both("flipper", move(0, 0, 50)), head=move(-14), lead=move(y=-0.03, size=1.3)
    )
    ping = manner.act(
        *manner.wind_up(listening),
        key(STRIKE, pinging, ping=shown(0.8), ease=rush, whip=-0.6),
        key(0.5, pinging, ping=shown(1.15), ease=settle, whip=0.6),
        key(0.72, pinging, ping=shown(1.3) + move(z=0.06), whip=-0.3),
        key(0.73, pinging),
    )
    heaved = over(_arched(20, 30, 120), body=move(y=0.08), line=move(82), lead=move(y=-0.2, size=1.7))
    cast = over(_arched(-30, -20, -20), body=move(y=0.06), line=move(-72), lead=move(y=-0.16, size=1.7))
    heave = manner.blow(heaved, cast)
    leap = manner.act(
        key(0.25, _arched(-22, -16, 40), root=move(y=0.08), ease=settle, whip=-1),
        key(0.7, _arched(20, 16, -20), root=move(y=0.03), whip=1),
        seconds=0.4,
    )
    return manner.clips(CAST=ping, ATTACK=heave, THROW=heave, MOVE=leap)
