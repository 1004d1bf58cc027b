"""Madam Undertow's clips: she conducts, and the water does the work."""

from ..kit.clips import Clip, Key, Pose, Wave, action, linear, move, pose
from ..limbs import arms
from ..timing import collapse, flinch, hop

REST = pose(
    arms((40, 65, 0, 35), (55, 110, 15, 40)),
    hips=move(9),
    chest=move(-6),
    head=move(-17, 12),
    anchor=move(0, -15, 4),
)
LOW = pose(REST, hips=move(16, y=-0.06), swell=move(squash=0.82), pool=move(size=1.12), hair=move(-10))
STRUCK = pose(
    arms((0, 80, -45, 70), (0, 85, -55, 75)),
    hips=move(-14, 0, 5, z=-0.07),
    chest=move(-10),
    head=move(-14, 0, 10),
    hair=move(-22),
    halo=move(-10, 0, 25, y=0.04),
    anchor=move(-25, 0, 25),
    crest=move(-22),
)


def _current(cycles: int, degrees: float = 6) -> list[Wave]:
    return [
        Wave("hips", move(1.5, y=0.016), cycles),
        Wave("swell", move(squash=1.05), cycles, -0.1),
        Wave("crest", move(degrees), cycles, 0.15),
        Wave("hair", move(degrees * 0.6, degrees), cycles, 0.2),
        Wave("hair_tip", move(degrees * 1.6, degrees), cycles, 0.4),
        Wave("spouts", move(0, 14, tall=1.12), cycles, 0.3),
    ]


def _whirling(seconds: float, held: Pose, wheel: float, *waves: Wave) -> Clip:
    """A loop in which the whirlpool makes a whole turn, and the halo `wheel` degrees."""
    turned = pose(held, pool=move(0, -360), halo=move(0, 0, wheel))
    return Clip(seconds, [Key(0, held), Key(1, turned, linear)], waves)


def _point() -> Clip:
    drawn = pose(
        REST | arms((35, 90, 0, 70), (20, 110, -75, 60)), hips=move(0, 18, z=-0.05), head=move(-8, -16)
    )
    pointing = pose(
        arms((35, 120, 15, 100), (0, -5, -3, -5)),
        hips=move(18, -20, z=0.08),
        head=move(-22, 18),
        hair=move(18),
        crest=move(18),
        anchor=move(-20),
    )
    return action(REST, drawn, pointing, pose(pointing, hair=move(-6), forearm_L=move(-14, -5)))


def _smite() -> Clip:
    raised = pose(
        arms((-45, 60, -85, 30), (15, 40, 0, 20)),
        hips=move(-12, -18, y=0.08, z=-0.06),
        head=move(2, 16),
        anchor=move(-55, size=1.15),
        swell=move(squash=1.2),
        crest=move(-20),
    )
    struck = pose(
        arms((10, 0, 15, -12), (20, 130, 0, 130)),
        hips=move(26, 16, y=-0.02, z=0.16),
        head=move(-28, -14),
        hair=move(20),
        anchor=move(98, size=1.4, z=0.1),
        swell=move(z=0.08),
        crest=move(25),
    )
    return action(REST, raised, struck, pose(struck, hair=move(-8), anchor=move(108, size=1.3, z=0.1)))


def _fling() -> Clip:
    dipped = pose(LOW | arms((25, 90, 0, 70), (55, 130, 55, 150)), chest=move(6, 25, -8), head=move(-22, -20))
    flung = pose(
        arms((35, 110, 15, 90), (-35, 20, -55, 10)),
        hips=move(-2, -16, y=0.09, z=0.06),
        head=move(-18, 14),
        swell=move(squash=1.25),
        crest=move(20),
    )
    return action(REST, dipped, flung, pose(flung, forearm_L=move(-85, 10), hair=move(14)))


def _command() -> Clip:
    """She gathers the sea to her, and throws it up."""
    gathered = pose(
        LOW | arms((40, 25, 0, -35), (40, 25, -10, -45)),
        head=move(6),
        halo=move(0, 0, -60, size=0.9),
        pool=move(0, 70, size=0.8),
        spouts=move(0, 40, size=0.8),
    )
    risen = pose(
        arms((-30, 80, -60, 70), (-30, 80, -60, 70)),
        hips=move(y=0.2),
        chest=move(-10),
        head=move(-14),
        hair=move(28),
        halo=move(0, 0, 50, size=1.35),
        anchor=move(0, 0, 12, y=0.08),
        swell=move(size=1.2, tall=1.3),
        pool=move(0, -40, size=1.35),
        spouts=move(0, -30, size=1.3),
    )
    held = pose(risen, halo=move(0, 0, 135, size=1.25), pool=move(0, -120, size=1.25), hair=move(10))
    return action(REST, gathered, risen, held)


def _defeat() -> Clip:
    reel = pose(STRUCK, hips=move(4, 0, -10, y=0.06), head=move(8, 0, -12), swell=move(squash=1.15))
    aground = pose(
        arms((60, 70, 50, 50), (60, 70, 50, 50)),
        hips=move(-12, 0, 12, y=-0.2),
        chest=move(20),
        head=move(12, 0, 14),
        hair=move(-40),
        halo=move(-35, 0, 60, y=-0.2, z=-0.12),
        anchor=move(80, -30),
        swell=move(size=1.1, tall=0.12),
        pool=move(size=1.25, tall=0.4),
        spouts=move(tall=0.1),
    )
    return collapse(REST, STRUCK, reel, aground, pose(aground, head=move(22, 0, 18)))


def clips() -> dict[str, Clip]:
    surfing = pose(REST, hips=move(18, y=0.09), head=move(-22), hair=move(16), swell=move(squash=1.18))
    summoning = pose(REST | arms((5, 80, -45, 70), (5, 80, -45, 70)), hips=move(4, y=0.07), hair=move(18))
    veiled = pose(
        LOW | arms((20, 10, -15, -45), (20, 15, -55, -40)), anchor=move(0, 90), swell=move(size=1.2, tall=1.2)
    )
    laughing = pose(REST | arms((-20, 70, -60, 60), (10, 45, -55, -70)), chest=move(-12), head=move(-20))
    return {
        "IDLE": _whirling(
            4, REST, 0, Wave("forearm_L", move(9), 2, 0.2), Wave("halo", move(0, 0, 14)), *_current(2)
        ),
        "MOVE": hop(0.4, REST, LOW, surfing),
        "SHOOT": _point(),
        "CHARGE": _whirling(1, summoning, 360, *_current(2, 9)),
        "ATTACK": _smite(),
        "THROW": _fling(),
        "CAST": _command(),
        "GUARD": _whirling(1.5, pose(veiled, pool=move()), 0, *_current(1, 3)),
        "HURT": flinch(REST, STRUCK, pose(REST, hips=move(16), hair=move(14), crest=move(10))),
        "DEFEAT": _defeat(),
        "VICTORY": _whirling(2, laughing, 360, Wave("chest", move(3), 5), *_current(2)),
    }
