"""The shared clips, on a stick figure one unit tall. The game plays them on any humanoid that lacks its own.

The figure is rigged in a T-pose, and every bone's angles are measured from the root. The game keeps the
lowest point on the deck and the feet on their spot, so only the root's offset, in heights, moves a body.
"""

import math

from .kit import paints
from .kit.clips import STRIKE, Clip, Key, Pose, Wave, hold, linear, move, over, rush, settle
from .kit.model import Model
from .kit.shapes import ball
from .kit.timing import action, collapse, flinch, hop
from .objects.parts import rod

BACK = {"hips": 0.5, "spine": 0.57, "chest": 0.67, "neck": 0.82, "head": 0.86}
ARM = {"upper_arm": (0.1, 0.79), "lower_arm": (0.26, 0.79), "hand": (0.4, 0.79)}
LEG = {"upper_leg": (0.06, 0.5), "lower_leg": (0.06, 0.28), "foot": (0.06, 0.06)}
LEG_LENGTH = 0.44
SIDES = {"left": 1, "right": -1}

# Degrees: down from straight out, then swung ahead, then turned in toward the middle.
Aim = tuple[float, float, float]


def arm(side: str, upper: Aim, lower: Aim) -> Pose:
    sign = SIDES[side]
    aims = zip(ARM, (upper, lower, lower), strict=True)
    return {
        f"{side}_{bone}": move(-ahead, -sign * inward, -sign * down) for bone, (down, ahead, inward) in aims
    }


def arms(upper: Aim, lower: Aim) -> Pose:
    return arm("left", upper, lower) | arm("right", upper, lower)


def leg(side: str, thigh: float, shin: float, toes: float = 0, spread: float = 5) -> Pose:
    """Degrees ahead for the thigh and the shin, down for the toes, and outward for all."""
    sign = SIDES[side]
    return {
        f"{side}_upper_leg": move(-thigh, 0, sign * spread),
        f"{side}_lower_leg": move(-shin, 0, sign * spread),
        f"{side}_foot": move(toes, sign * 10),
    }


def stance(stride: float, crouch: float, spread: float = 6) -> Pose:
    """Both feet level: the left this far ahead and the right as far behind, with the hips this much lower."""
    height = LEG_LENGTH - crouch
    bend = math.degrees(math.acos(min(1, math.hypot(stride, height) / LEG_LENGTH)))
    lean = math.degrees(math.atan2(stride, height))
    return leg("left", bend + lean, lean - bend, 0, spread) | leg(
        "right", bend - lean, -lean - bend, 0, spread
    )


def back(lean: float, twist: float = 0, nod: float = 0, y: float = 0, z: float = 0) -> Pose:
    """Leans ahead and brings the right shoulder forward, while the head keeps to the row."""
    shares = {"hips": 0.4, "spine": 0.7, "chest": 1}
    trunk = {bone: move(lean * share, twist * share) for bone, share in shares.items()}
    head = {"neck": move((lean + nod) / 2, twist / 2), "head": move(nod, twist / 8)}
    return trunk | head | {"root": move(y=y, z=z)}


def tipped(pose: Pose, degrees: float, z: float) -> Pose:
    """Falling on its back about its feet, which slide ahead so that it lies on its own panel."""
    return over(pose, {bone: move(-degrees) for bone in pose if bone != "root"}, root=move(z=z))


TUCKED: tuple[Aim, Aim] = ((68, -25, 0), (85, 70, 10))
AIMED: tuple[Aim, Aim] = ((90, 90, 0), (90, 90, 0))
READY = (
    stance(0.07, 0.025)
    | back(5, -8, -4)
    | arm("left", (68, 14, 0), (82, 80, 8))
    | arm("right", (66, 0, 0), (80, 68, 4))
)
AIM = stance(-0.11, 0.04) | back(6, 38, -2, z=0.02) | arm("right", *AIMED) | arm("left", *TUCKED)
CROUCH = stance(0.07, 0.09, 10) | back(16, 0, -4) | arms((62, -20, 0), (80, 50, 5))
HIT = stance(0.06, 0.05, 9) | back(-26, 14, -28, z=-0.07) | arms((42, 45, 0), (50, 85, 0))


def _breathing(cycles: float, degrees: float) -> list[Wave]:
    """The knees give, and the chest and hands follow."""
    knees = [
        Wave(f"{side}_{bone}", move(sign * degrees), cycles)
        for side in SIDES
        for bone, sign in (("upper_leg", -1), ("lower_leg", 1))
    ]
    hands = [
        Wave(f"{side}_{bone}", move(1.2 * degrees), cycles, 0.2) for side in SIDES for bone in list(ARM)[1:]
    ]
    return [
        *knees,
        *hands,
        Wave("chest", move(0.5 * degrees), cycles, 0.1),
        Wave("head", move(0.4 * degrees), cycles, 0.25),
    ]


def _shoot() -> Clip:
    recoil = AIM | back(-5, 30, -7, z=-0.025) | arm("right", (90, 84, 0), (90, 104, 0))
    keys = [Key(0.2, AIM, settle), Key(STRIKE, AIM), Key(0.48, recoil, settle), Key(0.66, AIM), Key(0.9, AIM)]
    return Clip(0.6, [Key(0, READY), *keys, Key(1, READY)])


def _charge() -> Clip:
    braced = AIM | stance(-0.13, 0.07, 9) | back(11, 34, -3) | arm("left", (80, 45, 10), (90, 100, 50))
    return hold(0.8, braced, Wave("chest", move(1.2), 4), Wave("root", move(z=0.004), 4, 0.25))


def _attack() -> Clip:
    raised = stance(0.1, 0.05) | back(-6, -48, -4, z=-0.04) | arm("right", (-22, 0, -30), (-55, 0, -5))
    cut = stance(-0.17, 0.08) | back(16, 25, -2, z=0.1) | arm("right", (0, 0, 82), (0, 0, 90))
    through = stance(-0.17, 0.1) | back(24, 52, 4, z=0.12) | arm("right", (28, 0, 118), (34, 0, 140))
    lead, trail = arm("left", (70, 60, 0), (85, 95, 25)), arm("left", (55, -40, 0), (65, 10, 0))
    return action(READY, raised | lead, cut | trail, through | trail)


def _throw() -> Clip:
    cocked = stance(0.13, 0.035) | back(-16, -52, -10, z=-0.05) | arm("right", (-5, 0, -42), (-72, 0, -55))
    release = (
        stance(0.13, 0.04) | back(12, 20, -8, y=0.015, z=0.05) | arm("right", (-28, 0, 72), (-38, 0, 84))
    )
    through = stance(0.13, 0.09) | back(32, 42, 6, z=0.08) | arm("right", (42, 0, 105), (55, 0, 120))
    lead, trail = arm("left", (80, 100, 0), (85, 112, 5)), arm("left", *TUCKED)
    return action(READY, cocked | lead, release | trail, through | trail)


def _cast() -> Clip:
    gathered = stance(0.02, 0.1, 11) | back(20, 0, 18) | arms((78, 30, 0), (90, 110, 55))
    flung = stance(0, 0.002, 9) | back(-13, 0, -20, y=0.06) | arms((-24, 0, 22), (-48, 0, 28))
    spread = stance(0, 0.008, 9) | back(-9, 0, -15, y=0.025) | arms((-12, 0, 14), (-32, 0, 22))
    return action(READY, gathered, flung, spread)


def _guard() -> Clip:
    shut = stance(0.1, 0.09, 10) | back(17, 0, 13, z=-0.02) | arms((84, 66, 8), (90, 152, 42))
    return hold(1.2, shut, *_breathing(1, 1.5))


def _defeat() -> Clip:
    buckling = stance(0.03, 0.1, 8) | back(-10, 0, -24) | arms((35, 50, 0), (40, 80, 0))
    limp = leg("left", 5, -3, 25, 11) | leg("right", 20, -16, 25, 7) | back(0) | arms((42, -6, 0), (22, 0, 0))
    jolted = limp | leg("left", 34, 20, 0, 12) | leg("right", 46, 24, 0, 8) | arms((30, 35, 0), (20, 50, 0))
    return collapse(READY, HIT, tipped(buckling, 28, 0.08), tipped(jolted, 88, 0.42), tipped(limp, 90, 0.44))


def _victory() -> Clip:
    akimbo = arm("left", (48, -18, 0), (125, 18, 0))
    low = stance(0, 0.08, 10) | back(9, -8, 2) | arm("right", (52, 15, 0), (-60, 0, 55)) | akimbo
    high = back(-8, 10, -16, y=0.11) | arm("right", (-42, 0, 16), (-72, 0, 16)) | akimbo
    high |= leg("left", 45, -35, 30) | leg("right", -4, -12, 35)
    return Clip(
        0.8, [Key(0, low), Key(0.42, high, settle), Key(0.8, low | stance(0, 0.05, 10), rush), Key(1, low)]
    )


def _airborne(y: float) -> Pose:
    return (
        leg("left", 52, -20, 15)
        | leg("right", 8, -55, 40)
        | back(8, 0, -8, y=y)
        | arms((32, 5, 0), (40, 55, 0))
    )


def _walk() -> Clip:
    def stride(front: str, rear: str, twist: float) -> tuple[Pose, Pose]:
        reach = leg(front, 38, 12, -8) | leg(rear, -24, -58, 45) | back(11, twist, -4, y=0.03)
        reach |= arm(front, (74, -38, 0), (84, 45, 5)) | arm(rear, (74, 36, 0), (86, 115, 15))
        passing = (
            leg(front, 14, -20) | leg(rear, 30, -62, 35) | back(13, 0, -2) | arms((74, 0, 0), (85, 78, 10))
        )
        return reach, passing

    poses = [*stride("left", "right", 12), *stride("right", "left", -12)]
    return Clip(0.8, [Key(at / 4, poses[at % 4], linear) for at in range(5)])


def _jump() -> Clip:
    rising = (
        leg("left", 25, -5, 35)
        | leg("right", -8, -20, 45)
        | back(-4, 0, -14)
        | arms((-5, 0, 15), (-30, 0, 25))
    )
    falling = (
        leg("left", 22, 4, 10, 9)
        | leg("right", 6, -14, 20, 9)
        | back(8, 0, 10)
        | arms((5, 0, 0), (-20, 0, 5))
    )
    return Clip(
        0.6, [Key(0, rising), Key(0.2, rising), Key(0.5, _airborne(0)), Key(0.75, falling), Key(1, falling)]
    )


def build() -> Model:
    m, parent = Model(texture_size=64), "root"
    for bone, y in BACK.items():
        m.rig.bone(bone, parent, (0, y, 0), aimed=True)
        parent = bone
    m.add(rod((0, BACK["hips"], 0), (0, BACK["neck"], 0), 0.07, 4), paints.WOOD, "spine")
    m.add(ball(0.07, sides=5, rings=3).at(y=0.93), paints.WOOD, "head")
    for side, sign in SIDES.items():
        for top, limb in (("chest", ARM), ("hips", LEG)):
            parent, last = top, None
            for bone, (x, y) in limb.items():
                joint = (sign * x, y, 0)
                m.rig.bone(f"{side}_{bone}", parent, joint, aimed=True)
                if last:
                    m.add(rod(last, joint, 0.025, 4), paints.WOOD, parent)
                parent, last = f"{side}_{bone}", joint
    m.clips = {
        "IDLE": hold(2.4, READY, *_breathing(2, 3.5), Wave("head", move(0, 4))),
        "MOVE": hop(0.4, READY, CROUCH, _airborne(0.1)),
        "SHOOT": _shoot(),
        "CHARGE": _charge(),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": _guard(),
        "HURT": flinch(READY, HIT, CROUCH | back(12, -6, 10) | arms((70, 15, 0), (85, 80, 25))),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _jump(),
    }
    return m
