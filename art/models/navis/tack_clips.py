"""The puppets' clips: arms that snap from letter to letter, on a body that hangs as if from strings."""

from ..kit.clips import GONE, STRIKE, Clip, Key, Pose, Wave, hold, linear, move, over, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import AT_EASE, BEATEN, BLINK, FIERCE, GLAD, HURT, KEEN, blinking
from .tack_poses import SHOWN, grips, signal, stand

READY = (
    pose(
        AT_EASE
        | stand(0.018, (0.04, 0), (-0.03, 0))
        | arms((50, 95, 0, 92), (50, 85, 0, 85))
        | grips(40, 40),
        head=move(-3),
    )
    | SHOWN
)
EASY = READY | stand(0.004) | arms((62, 90, 35, 90), (62, 90, 35, 90)) | grips(22, 22)
CROUCH = pose(READY | stand(0.085, (0.04, 0), (-0.03, 0)) | grips(15, 15), chest=move(10), head=move(-12))
# Hauled up by the elbows and the knees.
HOISTED = pose(
    READY | stand(0, (0.09, 0.11), (-0.07, 0.04)) | arms((-30, 90, 20, 90), (-30, 90, 20, 90)) | grips(5, 5),
    hat=move(-6, y=0.04),
    cord=move(40),
)
# Every joint springs.
HIT = pose(
    READY | HURT | stand(0.02, (0.17, 0.12), (0, 0), -0.05) | arms((-25, 100, 35, 85), (10, 80, -60, 95)),
    chest=move(-20, y=0.025),
    head=move(2, 0, 14, y=0.05),
    hat=move(-20, 0, -14, y=0.1),
    cord=move(50),
)


def _flutter(cycles: float, degrees: float = 9) -> list[Wave]:
    return [
        Wave("fly_L", move(0, 0, degrees), cycles),
        Wave("fly_R", move(0, 0, degrees), cycles, 0.3),
        Wave("cord", move(8, 14), cycles, 0.2),
    ]


def _spelling(stance: Pose, letters: str, start: float, each: float) -> list[Key]:
    """Each letter is snapped to and held."""
    keys = [Key(start, stance)]
    for index, letter in enumerate(letters):
        shown = stance | signal(letter)
        keys += [Key(start + each * (index + 0.35), shown, settle), Key(start + each * (index + 1), shown)]
    return keys


def _idle(stance: Pose, seconds: float, letters: str, verve: float) -> Clip:
    keys = [Key(0, stance), *blinking(stance, 0.3, seconds), *_spelling(stance, letters, 0.6, 0.1)]
    waves = [
        Wave("chest", move(2 * verve, y=0.008 * verve), 5),
        Wave("head", move(3 * verve), 5, 0.15),
        Wave("head", move(0, 4 * verve, 7 * verve), 2),
        Wave("hat", move(3 * verve), 5, 0.3),
        Wave("grip_L", move(5), 5, 0.2),
        Wave("grip_R", move(5), 5, 0.3),
    ]
    return Clip(seconds, [*keys, Key(1, stance)], waves + _flutter(4))


def _shoot() -> Clip:
    # The flag is tucked back under the arm, clear of whatever a chip clamps to the hand.
    aim = pose(
        READY | KEEN | stand(0.03, (-0.09, 0), (0.09, 0)) | arms((0, 0, 0, 0), (-20, 150, -35, 165)),
        chest=move(4, 20),
        head=move(-8, -26),
        grip_R=move(200, z=-0.02, y=-0.03, size=0.8),
        fly_R=move(0, 0, 180),
        grip_L=move(-10),
    )
    recoil = over(aim, chest=move(-10), head=move(-6), hat=move(-10, y=0.035), arm_R=move(z=-0.02))
    keys = [Key(0, READY), Key(0.22, aim, settle), Key(0.36, aim), Key(STRIKE, recoil), Key(0.7, aim)]
    return Clip(0.4, [*keys, Key(0.9, aim), Key(1, READY)], _flutter(1))


def _charge() -> Clip:
    """A drum roll on the air."""
    braced = pose(
        READY | KEEN | stand(0.05, (0.08, 0), (-0.08, 0)) | arms((40, 45, 0, 8), (30, 35, -8, 5)),
        chest=move(6),
        head=move(-12, -5),
        grip_R=move(-20),
        grip_L=move(-25),
    )
    beats = [
        Wave(f"{bone}_{side}", move(swing), 3, lag + late)
        for side, lag in (("L", 0), ("R", 0.5))
        for bone, swing, late in (("forearm", 14, 0), ("grip", 22, 0.12))
    ]
    return hold(0.6, braced, *beats, Wave("hat", move(3, y=0.008), 3))


def _attack() -> Clip:
    """A fencer's lunge, with the other flag flying behind."""
    raised = pose(
        READY | KEEN | stand(0, (0.1, 0.12), (-0.03, 0), -0.03) | arms((-25, 130, -60, 160), (15, 15, 0, 5)),
        chest=move(-12, -25),
        head=move(0, 12),
    )
    struck = pose(
        FIERCE | stand(0.075, (-0.1, 0), (0.21, 0), 0.09) | arms((4, 5, 2, 0), (-15, 160, -30, 170)),
        chest=move(16, 26),
        head=move(-22, -32),
        hat=move(-12, y=0.035),
        cord=move(55),
    )
    follow = pose(struck | arms((18, 0, 18, -20), (-25, 165, -50, 175)), hat=move(6))
    return action(READY, raised, struck, follow, _flutter(2))


def _throw() -> Clip:
    """Both hands let go at the strike, and are full again by the end."""
    back = pose(
        READY | KEEN | stand(0, (0.13, 0.13), (-0.03, 0), -0.04) | grips(35, 35),
        chest=move(-18),
        head=move(2, -5),
    ) | arms((-20, 125, -55, 165), (-20, 125, -55, 165))
    flung = pose(
        FIERCE | stand(0.04, (0.13, 0), (-0.13, 0.07), 0.07) | arms((-8, 18, -12, 6), (-14, 12, -20, 4)),
        chest=move(18),
        head=move(-24, -5),
        hat=move(-10, y=0.04),
        cord=move(50),
    )
    gone = {f"grip_{side}": move(size=GONE) for side in "LR"}
    empty = pose(flung | gone | arms((22, 14, 30, 0), (16, 10, 22, 0)), chest=move(26), hat=move(8))
    keys = [
        Key(0, READY),
        Key(0.27, back, settle),
        Key(STRIKE, flung, rush),
        Key(STRIKE + 0.01, flung | gone, linear),
        Key(0.58, empty, settle),
        Key(0.76, CROUCH | gone | arms((50, 150, 40, 190), (50, 150, 40, 190))),
        Key(0.9, over(READY, grip_L=move(size=1.15), grip_R=move(size=1.15))),
        Key(1, READY),
    ]
    return Clip(0.6, keys)


def _cast() -> Clip:
    """A twirl on one toe. Its back is turned at the strike, which hides a change of places."""
    wound = pose(CROUCH | BLINK, root=move(0, -35))
    spinning = pose(
        GLAD | stand(0, (0, 0), (0.02, 0.12)) | signal("R"),
        hat=move(y=0.07),
        cord=move(70),
        fly_L=move(0, 0, 35),
        fly_R=move(0, 0, 35),
    )
    keys = [
        Key(0, READY),
        Key(0.14, wound, settle),
        Key(STRIKE, pose(spinning, root=move(0, 180, y=0.08, squash=1.1)), rush),
        Key(0.68, pose(READY | GLAD | signal("U"), root=move(0, 375, squash=0.92)), settle),
        Key(0.82, pose(READY | GLAD | signal("U"), root=move(0, 360))),
        Key(1, pose(READY, root=move(0, 360))),
    ]
    return Clip(0.45, keys)


def _defeat() -> Clip:
    """A last jerk upward, and the strings are cut."""
    reel = pose(HOISTED | HURT, root=move(y=0.08), head=move(0, 0, -16))
    sat = pose(
        BEATEN | stand(0.275, (0.25, 0), (0.22, 0), -0.03) | arms((20, 90, 0, 90), (20, 90, 0, 90)),
        chest=move(-8),
        hat=move(-10, y=0.14),
        thigh_L=move(-88, 22),
        thigh_R=move(-88, -22),
        shin_L=move(),
        shin_R=move(),
        foot_L=move(-70, 22),
        foot_R=move(-70, -22),
        cord=move(50),
    )
    limp = pose(
        sat | arms((68, 90, 26, 85), (66, 90, 38, 70)),
        chest=move(4, 0, 10),
        head=move(-8, 0, 22),
        hat=move(4, 0, 24, x=-0.05, y=0.005),
        grip_R=move(-30),
        grip_L=move(-34),
        fly_R=move(0, 0, 80),
        fly_L=move(0, 0, -80),
    )
    return collapse(READY, HIT, reel, sat, limp)


def _victory() -> Clip:
    """A hornpipe, with a letter to each kick."""
    down = pose(GLAD | stand(0.06) | signal("R"), head=move(-8))
    keys = [Key(0, down)]
    for start, letter, way in ((0, "Y", 1), (0.5, "Q", -1)):
        feet = ((0.2, 0.17), (0, 0))[::way]
        kick = pose(
            GLAD | stand(0, feet[0], feet[1]) | signal(letter) | grips(15, 15),
            root=move(y=0.08),
            chest=move(-6, 0, -8 * way),
            head=move(-6, 0, -8 * way),
            hat=move(0, 0, -10 * way, y=0.07),
        )
        keys += [Key(start + 0.25, kick, settle), Key(start + 0.5, down, rush)]
    return Clip(1, keys, _flutter(4, 20))


def _walk() -> Clip:
    """Knees first, as a marionette walks."""
    steps = [(0.1, 0), (0, 0), (-0.1, 0.02), (0.05, 0.13)]
    keys = [
        Key(i / 4, EASY | stand(0.02 * (1 - i % 2), steps[i % 4], steps[(i + 2) % 4]), linear)
        for i in range(5)
    ]
    waves = [
        Wave("chest", move(0, 8, 4)),
        Wave("head", move(0, -6, -7), 1, 0.15),
        Wave("hat", move(4), 2, 0.4),
        Wave("forearm_L", move(20), 1, 0.1),
        Wave("forearm_R", move(-20), 1, 0.1),
    ]
    return Clip(0.56, keys, waves + _flutter(2))


def _hop(seconds: float, height: float) -> Clip:
    return hop(seconds, READY, CROUCH, pose(HOISTED, root=move(y=height)), *_flutter(1, 20))


def clips(verve: float) -> dict[str, Clip]:
    """`verve` is how much it fidgets while it waits; all else is in step."""
    crossed = pose(
        READY | KEEN | stand(0.09, (0.05, 0), (-0.05, 0)) | arms((15, 10, -15, -35), (15, 10, -15, -35)),
        chest=move(4),
        head=move(-6, y=-0.02),
        hat=move(8),
    ) | grips(45, 45)
    rattled = pose(CROUCH | HURT, head=move(-6, 0, -10))
    return {
        "IDLE": _idle(READY, 4, "UN", verve),
        "MOVE": _hop(0.25, 0.13),
        "SHOOT": _shoot(),
        "CHARGE": _charge(),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": hold(0.8, crossed, Wave("chest", move(y=0.004)), *_flutter(2, 6)),
        "HURT": flinch(READY, HIT, rattled, *_flutter(2, 20)),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.06),
        "CABIN": _idle(EASY, 5.5, "SRY", verve),
    }
