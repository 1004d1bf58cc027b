"""Flotsam's head: a snapped piling, with two odd bottle ends for eyes and a third bottle for a hat."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import Pose, move, pose
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, barrel, lathe, sweep
from ..objects.parts import WEED
from . import expressions as e
from .flotsam_finds import BLUE_GLASS, DRIFT, GRAIN, GREEN_GLASS, bottle, bottled

CENTRE = (0, 0.69, 0.09)
HAT = (0.05, 0.83, 0.03)
SIDES = 16
LID = p.plain(0xB89B7C)
# By side: its place across the face, its radius and its glass.
EYES = {"R": (-0.078, 0.074, GREEN_GLASS), "L": (0.09, 0.056, BLUE_GLASS)}


def _browed(face: Pose, frown: float, lift: float) -> Pose:
    return pose(face, brow_L=move(0, 0, frown, y=lift), brow_R=move(0, 0, -frown, y=lift))


AT_EASE, BLINK = _browed(e.AT_EASE, -10, 0), _browed(e.BLINK, -4, -0.008)
KEEN, FIERCE = _browed(e.KEEN, 16, -0.012), _browed(e.FIERCE, 27, -0.016)
HURT, BEATEN, GLAD = _browed(e.HURT, -26, 0.04), _browed(e.BEATEN, -28, 0), _browed(e.GLAD, -14, 0.025)


def _set(shape: Shape) -> Shape:
    # Tipped up to meet the high camera.
    return shape.turned(rx=-15).at(*CENTRE)


def add(m: Model) -> None:
    m.rig.bone("head", "heap", (0, 0.56, 0.08))
    m.rig.bone("hat", "head", HAT)
    e.add_bones(m, "head", CENTRE)
    profile = [(0, -0.16), (0.17, -0.15), (0.208, -0.09), (0.2, 0), (0.178, 0.125), (0.15, 0.12), (0, 0.115)]
    stump = lathe(profile, SIDES, 2.6).scaled(z=0.8)
    splinters = np.resize([0.07, 0.01, 0.09, 0.02, 0.05, 0, 0, 0, 0, 0, 0, 0.01, 0.04, 0, 0.06, 0.02], 17)
    stump = _set(stump.bent(lambda x, y, z: (0, splinters * (y > 0.122), 0)))
    m.add(stump, DRIFT, "head", _face, density=1.1)
    e.add_plates(m, stump, np.s_[1:4, 5:12], DRIFT, _face, 1, e.MOODS[1:])
    for side in EYES:
        _add_eye(m, side)
    m.add(bottle(0.25).turned(rx=-8, rz=-12).at(*HAT).at(y=-0.02), GREEN_GLASS, "hat", bottled, ink=0.01)
    for x, z, reach in ((-0.12, 0.02, 0.15), (-0.11, -0.05, 0.2)):
        path = [(x, 0.11, z, 0.02), (x - 0.06, 0.15, z, 0.036), (x - 0.1, 0.07, z, 0.034)]
        frond = sweep([*path, (x - 0.1, 0.15 - reach, z, 0)], 6, 4, 0.45, across=(0, 1, 0))
        m.add(_set(frond), WEED, "head", ink=0.008, density=0.5, light=(-0.5, 1, 0.3))


def _face(c: Canvas, mood: str = e.CALM) -> None:
    top = (c.y > 0.1) & (c.radius < 0.165)
    c.light(top | (c.round < 80) & (c.y > -0.135))
    split = stripes(c.angle + 3 * np.sin(c.y * 40), 19, 0.1) & stripes(c.y + c.angle / 170, 0.2, 0.65)
    c.fill(GRAIN, split & (c.round > 58) & ~top)
    c.fill(p.WOOD, top)
    c.fill(GRAIN, top & stripes(c.radius, 0.045, 0.2))
    across = np.where(c.z > 0, c.x, 9)
    c.fill(p.plain(0xF0A080), oval(np.abs(across), c.y, (0.15, -0.052), 0.028, 0.018))
    # The mouth is a split in the grain, which runs uphill.
    x, y = across / 0.085, (c.y + 0.088 - 0.1 * c.x) / 0.04
    if mood == e.CALM:
        grin = oval(x, y, (0, 0.5), 1.3, 1.3) & ~oval(x, y, (0, 1.15), 1.6, 1.05)
        c.fill(p.LINE, grin)
        c.fill(p.WHITE, grin & band(x, 0.35, 0.2) & (y > -0.42))
    else:
        e.mouth(c, x, y, mood, 0.2)


def _add_eye(m: Model, side: str) -> None:
    across, radius, glass = EYES[side]

    def set_in(shape: Shape) -> Shape:
        return _set(shape.turned(ry=across * 170).at(across, 0.032, 0.14))

    rim = barrel([(radius + 0.012, -0.035), (radius + 0.012, 0.025), (radius - 0.004, 0.034)], 12)
    m.add(set_in(rim), glass, "head", lambda c: c.light(c.y > -0.03), ink=0.008, density=0.6)
    lens = set_in(barrel([(radius, 0.03), (0, 0.03 + 0.36 * radius)], 12))
    painter = partial(_eye, radius * np.sign(across))
    m.add(lens, p.WHITE, "head", painter, ink=0, density=1.1)
    e.add_plates(m, lens, np.s_[:, :], p.WHITE, painter, 1)
    ends = [(-1.05, -0.008, 0), (-0.9, -0.004, 0.018), (0.1, 0.012, 0.022), (0.95, 0, 0.016), (1.1, 0, 0)]
    brow = sweep([(x * radius, y, 0, r) for x, y, r in ends], sides=4, across=(0, 0, 1))
    brow = set_in(brow.at(0, radius + 0.026, 0.012))
    m.rig.bone(f"brow_{side}", "head", brow.points.mean((0, 1)))
    m.add(brow, p.TIMBER, f"brow_{side}", ink=0.007, density=0.4, light=TOP_LIGHT)


def _eye(outward: float, c: Canvas, mood: str = e.CALM) -> None:
    """`outward` is the eye's radius, signed so that `x` runs away from the nose."""
    x, y = c.x / outward, c.y / abs(outward)
    if mood in (e.CALM, "keen", "fierce"):
        pupil = 0.42 if mood == "fierce" else 0.58
        c.fill(p.LINE, oval(x, y, (-0.08, -0.02), pupil))
        c.fill(p.WHITE, oval(x * np.sign(outward), y, (-0.2, 0.16), 0.3 * pupil))
        lid = y - {"keen": 0.38 + 0.3 * x, "fierce": 0.36 + 0.55 * x}.get(mood, 9)
        c.fill(p.LINE, lid > 0)
        c.fill(LID, lid > 0.14)
    else:
        c.fill(p.plain(0xA9BCD6) if mood == "beaten" else LID if mood == "blink" else p.GLOW)
        c.fill(p.LINE, e.shut_eye(x / 0.85, y / 0.85, mood, 0.22))
    c.fill(p.LINE, np.hypot(x, y) > 0.9)
