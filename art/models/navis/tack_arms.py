"""The puppets' flags, and the batons that they roll into. Both hands change together."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, Track, slide
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import move
from ..kit.model import Detail, Model
from ..kit.shapes import Shape, barrel, grid

# From the wrist to the middle of the hand.
PALM = 0.03
# The cloth's side, and how far along its staff it starts.
CLOTH, HOIST = 0.24, 0.085
# Rolled up, the cloth waits inside the baton at this share of its size.
FURLED = 0.1


def add(m: Model, coat: p.Paint) -> None:
    _flags(m, Arm(m, "hand", "grip_R"), coat)
    _batons(Arm(m, "batons", "grip_R"), coat)


def cloth() -> Shape:
    """A rippled square that hangs from the Z axis."""
    ring = np.array([(0, 0), (-0.005, 0.5), (0, 1), (0.005, 0.5), (0, 0)])
    rows = [[(x * (0 < drop < 1), -drop, z) for x, z in ring] for drop in np.linspace(0, 1, 5)]
    flat = grid(np.array(rows)[:, ::-1] * (1, CLOTH, CLOTH))
    return flat.bent(lambda x, y, z: (0.016 * np.sin(y * 30), 0, 0.008 * np.sin(y * 30)))


def halved(coat: p.Paint) -> Detail:
    """A semaphore flag is parted from corner to corner."""

    def detail(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(coat, c.z > -c.y)
        c.shade(band(c.y + 0.15 * c.z, -0.11, 0.012))
        c.fill(p.LINE, (np.abs(c.z - CLOTH / 2) > CLOTH / 2 - 0.006) | (c.y < 0.007 - CLOTH))

    return detail


def baton() -> Shape:
    grip = [(0, -0.035), (0.024, -0.025), (0.015, 0), (0.015, 0.09)]
    return barrel([*grip, (0.036, 0.105), (0.046, 0.3), (0.036, 0.335), (0, 0.345)], 8)


def wound(coat: p.Paint) -> Detail:
    def detail(c: Canvas) -> None:
        c.fill(coat, stripes(c.z / 0.11 + c.u, 1))
        c.glint(band(c.normal[..., 1], 0.8, 0.08))
        c.fill(p.TIMBER, c.z < 0.1)
        c.fill(p.CREAM, c.z > 0.305)

    return detail


def _pair(arm: Arm, name: str, parent: str, z: float, track: Track) -> None:
    """A bone for each hand."""
    arm.bone(f"{name}_R", f"{parent}_R", (0, 0, z), track)
    mirrored = [(at, values * (1, -1, -1, -1, 1, 1, 1, 1, 1)) for at, values in track]
    arm.bone(f"{name}_L", f"{parent}_L", (-2 * arm.wrist[0], 0, z), mirrored)


def _flags(m: Model, arm: Arm, coat: p.Paint) -> None:
    def staff(c: Canvas) -> None:
        c.fill(p.GILT, c.z > 0.33)

    # The body's clips flutter the cloth, so the bone that unrolls it hangs below theirs.
    m.rig.pair("fly_L", "grip_L", arm.wrist * (-1, 1, 1) + (0, 0, HOIST))
    _pair(arm, "staff", "grip", PALM, [(0, slide(0, 2.4)), (0.45, slide(0, 1, 1.1)), (0.7, move())])
    _pair(arm, "cloth", "fly", HOIST, [(0, slide(0, 0.15, 1, 500)), (0.75, slide(0, 1.15, 1, -25))])
    pole = barrel([(0, -0.03), (0.012, -0.025), (0.012, 0.33), (0.024, 0.348), (0, 0.372)], 5)
    arm.add(pole, p.TIMBER, "staff_R", staff, ink=0.008).mirror = True
    arm.add(cloth().at(z=HOIST), p.SAFFRON, "cloth_R", halved(coat), ink=0.007).mirror = True


def _batons(arm: Arm, coat: p.Paint) -> None:
    full = 1 / FURLED
    # Its two turns are unwound unseen, inside the baton.
    rolling = [
        (0, slide(0, full, full)),
        (0.62, slide(0, 1.6, full * 0.9, -720)),
        (0.7, slide(0, 1, 1, -720)),
    ]
    _pair(arm, "roll", "grip", HOIST + 0.03, rolling)
    _pair(
        arm, "baton", "grip", PALM, [(0.1, slide(0, 0.3)), (0.7, slide(0, 1.3, 0.92)), (0.86, slide(0, 0.94))]
    )
    furled = cloth().scaled(FURLED, FURLED, FURLED).at(z=HOIST + 0.03)
    roll = arm.add(furled, p.SAFFRON, "roll_R", halved(coat), ink=0.007 * FURLED)
    roll.mirror, roll.density = True, full / 2
    arm.add(baton(), p.SAFFRON, "baton_R", wound(coat), ink=0.009).mirror = True
