"""Purl's clips: brisk and tidy, with no more fuss than the job needs."""

from ..kit.clips import STRIKE, Clip, Key, Wave, both, hold, linear, move, over, pose, rush, settle
from ..kit.limbs import arms
from ..kit.timing import action, collapse, flinch, hop
from .expressions import BEATEN, BLINK, FIERCE, GLAD, KEEN, blinking
from .purl_arms import CORKS, spread
from .purl_poses import CROUCH, DIVING, READY, STRUCK, balancing


def _idle() -> Clip:
    """She taps a flipper, and bounces the ball without looking."""
    dipped, flicked = pose(READY, tail_tip=move(-10)), pose(READY, tail_tip=move(8), ball=move(180, y=0.17))
    caught = pose(dipped, ball=move(360))
    keys = [Key(0, READY), *blinking(READY, 0.2, 2.8), Key(0.5, READY), Key(0.58, dipped)]
    keys += [Key(0.69, flicked, settle), Key(0.8, caught, rush), Key(1, pose(READY, ball=move(360)))]
    waves = [
        Wave("hips", move(y=0.008), 3),
        Wave("chest", move(2), 3, 0.15),
        Wave("head", move(1, 5, 3)),
        Wave("grip", move(7), 3, 0.25),
        Wave("foot_R", move(-9), 6),
    ]
    return Clip(
        2.8, [key._replace(pose=over(key.pose, foot_R=move(-9))) for key in keys], waves + balancing()
    )


def _shoot() -> Clip:
    """A stitch: the needle darts out and is drawn back."""
    drawn = pose(READY | KEEN | arms((25, 95, 0, 0), (32, 112, 42, -35)), grip=move(), chest=move(-5, -12))
    dart = pose(
        drawn | arms((0, 0, 0, 0), (32, 130, 42, -20)),
        hips=move(6, 10, z=0.03),
        chest=move(4, 18),
        net=move(35),
        knot=move(-18),
        tail=move(8),
    )
    kicked = over(dart, hips=move(-4, z=-0.025), ball=move(y=0.04))
    keys = [Key(0, READY), Key(0.16, drawn, settle), Key(0.32, dart, rush), Key(STRIKE, dart)]
    return Clip(0.4, [*keys, Key(0.52, kicked, settle), Key(0.86, dart), Key(1, READY)])


def _charge() -> Clip:
    """She whirls the net behind her shoulder, and sights along the other paw."""
    wound = pose(
        READY | KEEN | arms((-12, 120, -35, 140), (5, 25, -12, 5)) | spread(0.14, 0.36, 0.02),
        hips=move(-2, -14, y=-0.015),
        chest=move(-6, -16),
        head=move(-15, -8),
        tail=move(0, 22),
        foot_L=move(0, 10, z=0.1),
        foot_R=move(0, -50, z=-0.06),
    )
    keys = [Key(at, pose(wound, net=move(360 * at - 140, 14)), linear) for at in (0, 1)]
    waves = [Wave("forearm_R", move(14)), Wave("chest", move(3), 1, 0.2), Wave("knot", move(12), 2)]
    return Clip(0.5, keys, waves)


def _attack() -> Clip:
    back = pose(
        READY | KEEN | arms((-10, 110, -35, 150), (15, 40, 0, 0)),
        hips=move(-4, -22, z=-0.03),
        chest=move(-8, -22),
        grip=move(),
        tail=move(0, 30),
    )
    cut = pose(
        back | FIERCE | arms((4, 12, 4, 0), (30, 135, 30, 120)),
        hips=move(12, 16, z=0.08),
        chest=move(6, 16),
        jaw=move(18),
        net=move(10),
        tail=move(10, -15),
        knot=move(-22),
        foot_R=move(z=0.16),
        foot_L=move(14, 30, y=0.055, z=-0.05),
    )
    through = pose(cut | arms((14, -15, 14, -50), (20, 150, 10, 140)), chest=move(10, 36), tail=move(6, -40))
    return action(READY, back, cut, through)


def _throw() -> Clip:
    """An overarm cast: the net goes over her head in a bunch, and opens as it comes down."""
    back = pose(
        READY | KEEN | arms((-30, 115, -55, 160), (-5, 30, -20, 10)) | spread(0.11, 0.4, 0.03),
        hips=move(-8, -18, z=-0.04),
        chest=move(-14, -20),
        net=move(-175),
        tail=move(0, 25),
        foot_L=move(-35, 10, y=0.06, z=0.1),
    )
    cast = pose(
        READY | FIERCE | arms((-32, 22, -30, 0), (35, 130, 30, 110)) | spread(0.36, 0.38),
        root=move(squash=1.05),
        hips=move(10, 12, z=0.05),
        chest=move(6, 16),
        jaw=move(22),
        net=move(-26),
        knot=move(-25),
        tail=move(10),
        foot_L=move(0, 10, z=0.14),
        foot_R=move(20, y=0.08, z=-0.06),
    )
    opened = pose(
        cast | arms((-8, 10, -8, -8), (20, 145, 10, 140)) | spread(0.42, 0.32),
        root=move(),
        hips=move(16, 16, z=0.06),
        net=move(-20, 0, 25),
        ball=move(y=0.1),
    )
    return action(READY, back, cast, opened)


def _cast() -> Clip:
    """She ties a knot, and pulls it tight."""
    tying = pose(CROUCH | BLINK | arms((35, 20, -10, -45), (35, 20, -10, -45)), head=move(0))
    taut = pose(
        READY | FIERCE | arms((-5, 110, -25, 120), (-5, 80, -20, 85)) | both("whiskers", move(0, 0, 16)),
        root=move(y=0.03, squash=1.1),
        chest=move(-12),
        head=move(-24),
        jaw=move(22),
        knot=move(20, size=1.2),
        ball=move(y=0.14),
    )
    return action(READY, tying, taut, pose(taut, root=move(), jaw=move(8), ball=move(y=0.05)))


def _guard() -> Clip:
    braced = pose(
        READY | KEEN | arms((12, 0, -4, -32), (12, 0, -4, -32)) | spread(0.42, 0.17),
        hips=move(2, y=-0.025, z=-0.07),
        chest=move(-2),
        head=move(-16),
        net=move(-8),
        tail=move(4),
        foot_L=move(0, 15, x=0.03, z=0.06),
        foot_R=move(0, -45, x=-0.03, z=-0.09),
    )
    ripple = [Wave(f"rim_{index}", move(z=0.022), 1, 2 * index / CORKS) for index in range(CORKS)]
    return hold(0.9, braced, Wave("hips", move(y=0.005)), *ripple, *balancing(1, 4))


def _defeat() -> Clip:
    """She ends as an otter sleeps: on her back, with her paws folded."""
    reel = pose(STRUCK, hips=move(-24, z=0.04), head=move(-40, 0, -10), ball=move(200, y=0.36))
    flat = pose(
        STRUCK | BEATEN | arms((-30, 90, -40, 90), (-30, 90, -40, 90)),
        root=move(),
        hips=move(-80, y=0.01, z=0.24),
        chest=move(0),
        head=move(-66),
        net=move(10, -90),
        tail=move(4, 85, y=0.03, z=0.06),
        tail_tip=move(-30),
        ball=move(300, y=0.2),
    ) | both("foot", move(-70, 20, y=0.22, z=0.42))
    still = pose(
        flat | arms((-62, 50, -18, -75), (-62, 50, -18, -75)) | both("whiskers", move(0, 0, -18)),
        chest=move(6),
        head=move(-52, -12),
        jaw=move(12),
        knot=move(-20),
        tail_tip=move(-20, 0, -72),
        ball=move(360, y=0.03),
    ) | both("foot", move(-58, 30, y=0.12, z=0.41))
    return collapse(READY, STRUCK, reel, flat, still)


def _victory() -> Clip:
    """She scrubs her cheeks, and then throws up her paws and the ball."""
    scrub = pose(READY | GLAD | arms((5, 45, -62, 0), (5, 45, -62, 0)), head=move(-14), grip=move(-40, -65))
    cheer = pose(
        READY | GLAD | arms((-25, 95, -55, 95), (-25, 95, -55, 95)) | both("foot", move(35, 24, y=0.04)),
        root=move(y=0.11, squash=1.07),
        head=move(-26),
        jaw=move(30),
        knot=move(20),
        tail_tip=move(10),
        ball=move(180, y=0.42),
    )
    keys = [Key(0, scrub)]
    for at, way in ((0.1, 1), (0.2, -1), (0.3, 1), (0.4, -1)):
        rubbed = {"forearm_L": move(14 * way), "forearm_R": move(-14 * way), "head": move(0, 0, 8 * way)}
        keys.append(Key(at, over(scrub, rubbed, chest=move(0, 0, -4 * way))))
    down, landed = pose(scrub, root=move(squash=0.86)), pose(CROUCH | GLAD, jaw=move(20), ball=move(360))
    keys += [Key(0.52, down), Key(0.69, cheer, settle), Key(0.86, landed, rush)]
    return Clip(1.8, [*keys, Key(1, pose(scrub, ball=move(360)))], balancing(2))


def _walk() -> Clip:
    steps = [move(-28, y=0.02, z=0.1), move(), move(20, y=0.08, z=-0.09), move(-8, y=0.06)]
    bustle = pose(READY | arms((48, 90, 0, 15), (48, 90, 0, 15)), hips=move(7), head=move(-12))
    keys = [
        Key(i / 4, over(bustle, foot_L=steps[i % 4], foot_R=steps[(i + 2) % 4]), linear) for i in range(5)
    ]
    waves = [
        Wave("hips", move(y=0.012), 2, 0.25),
        Wave("hips", move(0, -8, -8)),
        Wave("chest", move(0, 12, 9), 1, 0.08),
        Wave("ball", move(y=0.015), 2, 0.5),
        *(Wave(bone, move(0, 40), 1, -0.25) for bone in ("arm_L", "arm_R")),
    ]
    return Clip(0.5, keys, waves + balancing(1, 12))


def _cabin() -> Clip:
    """She works a row of meshes, and looks up now and then."""
    low = pose(READY | arms((42, 35, 0, -35), (42, 30, -8, -30)), head=move(-4), grip=move(0, 10))
    pulled = pose(low | arms((20, 75, -40, 35), (42, 30, -4, -30)), head=move(-9, -8), chest=move(-7, -8))
    looking = pose(low | GLAD, head=move(-20, 0, 7))
    keys = [Key(index * 0.11, (low, pulled)[index % 2]) for index in range(7)]
    return Clip(4, [*keys, Key(0.74, looking), Key(0.92, looking), Key(1, low)], balancing(2))


def _hop(seconds: float, height: float) -> Clip:
    top = pose(DIVING, root=move(y=height, squash=1.1))
    return hop(seconds, READY, CROUCH, top)


def clips() -> dict[str, Clip]:
    shaken = pose(READY | BLINK, chest=move(5), head=move(-10, 0, -8), ball=move(30, y=0.06))
    return {
        "IDLE": _idle(),
        "MOVE": _hop(0.25, 0.11),
        "SHOOT": _shoot(),
        "CHARGE": _charge(),
        "ATTACK": _attack(),
        "THROW": _throw(),
        "CAST": _cast(),
        "GUARD": _guard(),
        "HURT": flinch(READY, STRUCK, shaken),
        "DEFEAT": _defeat(),
        "VICTORY": _victory(),
        "WALK": _walk(),
        "JUMP": _hop(0.6, 0.06),
        "CABIN": _cabin(),
    }
