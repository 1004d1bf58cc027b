"""Madam Undertow's clips: she conducts, and the water does the work."""

from ..kit.clips import Clip, Pose, Wave, move, pose
from ..kit.limbs import arms
from .acting import Actor, Cues

# Her chest and head are kept turned toward the camera, and the wave away from it, to show its curl.
REST = pose(
    arms((35, 55, 5, 35), (50, 115, 20, 35)),
    hips=move(7, -8),
    chest=move(-9, 24),
    head=move(-14, 14),
    halo=move(-4, 8),
    anchor=move(10, -30, 0, y=0.04),
    swell=move(0, -22),
)
LOW = pose(
    REST, hips=move(15, y=-0.09), swell=move(0, -22, squash=0.72), pool=move(size=1.15), hair=move(-12)
)
STRUCK = pose(
    arms((5, 80, -40, 70), (0, 95, -55, 90)),
    hips=move(-18, 0, 6, y=0.03, z=-0.12),
    chest=move(-4, 22),
    head=move(4, 10, 12),
    hair=move(-18),
    halo=move(-10, 0, 25, y=0.06, z=-0.05),
    anchor=move(-25, 0, 30),
    swell=move(-8, -22, z=-0.05),
    crest=move(-28),
)
ACTOR = Actor(REST, move(size=0.9), {"hair": 0.04, "hair_tip": 0.09, "halo": 0.04, "crest": 0.03})


def _current(cycles: int, degrees: float = 6) -> list[Wave]:
    return [
        Wave("hips", move(1.5, y=0.02), cycles),
        Wave("swell", move(squash=1.06), cycles, -0.1),
        Wave("crest", move(degrees), cycles, 0.15),
        Wave("hair", move(degrees * 0.6, degrees), cycles, 0.2),
        Wave("hair_tip", move(degrees * 2, degrees), cycles, 0.4),
        Wave("spouts", move(0, 14, tall=1.12), cycles, 0.3),
    ]


def _whirling(seconds: float, held: Pose, cues: Cues, wheel: float, *waves: Wave) -> Clip:
    """A loop in which the whirlpool makes a whole turn, and the halo `wheel` degrees."""
    spun = pose(pool=held.get("pool", move()) + move(0, -360), halo=held["halo"] + move(0, 0, wheel))
    return ACTOR.loop(seconds, held, cues, *waves, spun=spun)


def _point() -> Clip:
    drawn = pose(
        REST | arms((30, 40, -10, 20), (-10, 130, -80, 120)),
        hips=move(-14, 20, y=0.05, z=-0.14),
        head=move(2, -2),
        hair=move(-14),
        crest=move(-22),
    )
    pointing = pose(
        REST | arms((-60, 60, -80, 40), (6, 8, 0, 4)),
        hips=move(24, z=0.18),
        chest=move(-12, 0),
        head=move(-24, 34),
        hair=move(24),
        hair_tip=move(20),
        halo=move(0, 25, 90, size=1.12),
        crest=move(22),
        forearm_L=move(0, 4, z=0.04, size=1.3),
        anchor=move(-12, y=0.1),
    )
    return ACTOR.blow(drawn, pointing, pose(pointing, hair=move(-8), hair_tip=move(-25)))


def _smite() -> Clip:
    raised = pose(
        REST | arms((-55, 50, -95, 20), (10, 60, -10, 40)),
        hips=move(-20, -8, y=0.2, z=-0.12),
        head=move(10, 26),
        hair=move(-16),
        anchor=move(-62, size=1.35),
        swell=move(-8, -22, squash=1.5),
        crest=move(-26),
    )
    struck = pose(
        REST | arms((10, 0, 15, -10), (10, 130, -15, 140)),
        hips=move(28, 10, y=-0.05, z=0.24),
        head=move(-30, 6),
        hair=move(26),
        hair_tip=move(20),
        anchor=move(102, size=1.5),
        swell=move(6, -10, z=0.14, squash=0.8),
        crest=move(22),
        pool=move(size=1.3),
    )
    rung = pose(struck, hair=move(-10), hair_tip=move(-25), anchor=move(110, size=1.35), pool=move())
    return ACTOR.blow(raised, struck, rung)


def _fling() -> Clip:
    dipped = pose(
        LOW | arms((55, 30, 65, 20), (15, 130, -20, 140)),
        chest=move(4, 20, 8),
        head=move(-28, 18),
        anchor=move(135, size=1.1),
    )
    flung = pose(
        REST | arms((-25, 15, -45, 5), (45, 130, 40, 150)),
        hips=move(-8, y=0.22, z=0.08),
        head=move(-6, 26),
        hair=move(-18),
        anchor=move(22, y=0.12, size=1.3),
        swell=move(0, -22, squash=1.55),
        crest=move(-14),
    )
    flourish = pose(flung, anchor=move(-14, y=0.14, size=1.15), hair=move(18), crest=move(20))
    return ACTOR.blow(dipped, flung, flourish, after="gloat")


def _command() -> Clip:
    """She gathers the sea to her, and throws it up."""
    gathered = pose(
        LOW | arms((40, 25, 10, -10), (40, 25, 0, -45)),
        head=move(-8, 10),
        halo=move(0, 0, -80, size=0.85),
        pool=move(0, 70, size=0.75),
        spouts=move(0, 40, size=0.75),
    )
    risen = pose(
        REST | arms((-25, 60, -55, 50), (-25, 110, -55, 110)),
        hips=move(y=0.3),
        hair=move(30),
        hair_tip=move(20),
        halo=move(0, 8, 50, size=1.45),
        anchor=move(0, -25, 14, y=0.08),
        swell=move(0, -22, size=1.25, tall=1.45),
        pool=move(0, -40, size=1.45),
        spouts=move(0, -30, size=1.4),
    )
    held = pose(risen, halo=move(0, 8, 135, size=1.3), pool=move(0, -120, size=1.3), hair=move(4))
    return ACTOR.blow(gathered, risen, held, after="gloat")


def _defeat() -> Clip:
    """She swoons as the sea drains from under her."""
    reel = pose(
        STRUCK | arms((20, 80, 0, 70), (-25, 130, -70, 110)),
        hips=move(-6, 0, -10, y=0.1),
        head=move(-8, 10, -12),
    )
    aground = pose(
        arms((60, 70, 50, 50), (60, 100, 50, 80)),
        hips=move(-16, 0, 12, y=-0.2),
        chest=move(6, 22),
        head=move(-4, 10, 14),
        hair=move(-30),
        halo=move(-35, 0, 60, y=-0.2, z=-0.12),
        anchor=move(80, -30),
        swell=move(size=1.1, tall=0.12),
        pool=move(size=1.25, tall=0.4),
        spouts=move(tall=0.1),
    )
    return ACTOR.collapse(STRUCK, reel, aground, pose(aground, head=move(2, 10, 24)))


def clips() -> dict[str, Clip]:
    surfing = pose(
        REST, hips=move(18, y=0.15), head=move(-22, 8), hair=move(20), swell=move(0, -22, squash=1.35)
    )
    summoning = pose(
        REST | arms((5, 50, -40, 40), (5, 120, -45, 115)), hips=move(4, 10, y=0.08), hair=move(20)
    )
    veiled = pose(
        LOW | arms((25, 10, 10, -10), (40, 10, 10, -35)),
        hips=move(0, y=-0.06, z=-0.1),
        anchor=move(0, -70, 0, z=0.04, size=1.25),
        swell=move(0, -22, z=0.08, size=1.15, tall=0.8),
    )
    laughing = pose(
        REST | arms((-20, 60, -60, 50), (25, 85, -60, -10)), chest=move(-14, 24), head=move(-12, 8, 8)
    )
    blinking: Cues = [(0, "calm"), (0.6, "blink"), (0.635, "calm")]
    stirring = [
        Wave("forearm_L", move(12), 2, 0.2),
        Wave("halo", move(0, 0, 16)),
        Wave("head", move(0, 0, 4)),
    ]
    peals = [
        Wave("chest", move(6), 4),
        Wave("head", move(8), 4, 0.15),
        Wave("hips", move(0, 14, 5)),
        Wave("arm_R", move(16), 2),
        Wave("forearm_R", move(20), 2, 0.15),
    ]
    return {
        "IDLE": _whirling(4, REST, blinking, 0, *stirring, *_current(2)),
        "MOVE": ACTOR.hop(LOW, surfing, pose(LOW, hair=move(-20), crest=move(18))),
        "SHOOT": _point(),
        "CHARGE": _whirling(1, summoning, [(0, "fierce")], 360, *_current(2, 9)),
        "ATTACK": _smite(),
        "THROW": _fling(),
        "CAST": _command(),
        "GUARD": _whirling(1.5, veiled, [(0, "fierce")], 0, *_current(1, 3)),
        "HURT": ACTOR.flinch(STRUCK, pose(REST, hips=move(18), hair=move(18), crest=move(14))),
        "DEFEAT": _defeat(),
        "VICTORY": _whirling(1.6, laughing, [(0, "gloat")], 360, *peals, *_current(2)),
    }
