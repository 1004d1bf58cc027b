"""Flotsam, the heap that got up: a stack of wreckage round a glass heart, on a bucket and a log."""

import numpy as np

from ..kit import paints as p
from ..kit.acting import trailed
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import loop, pad
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.motifs import twisted
from ..kit.shapes import ball, barrel, hoop, lathe, sweep
from ..objects.parts import laid
from . import flotsam_arms, flotsam_clips, flotsam_head
from .flotsam_finds import BLUE_GLASS, DRIFT, GREEN_GLASS, WEATHERED, barked, bottle, bottled, plank, sawn

# The arms bind pointing along +Z, so their paint is lit for the aiming pose.
BIG, ELBOW, WRIST = np.array([-0.32, 0.55, -0.02]), 0.15, 0.31
SMALL, SMALL_ELBOW = np.array([0.24, 0.48, 0.04]), 0.15
HEART = (0.02, 0.385, 0.265)
# Bearing, length, lean across, wood, and the paint that is left on it.
SKIRT = (
    (-42, 0.34, 14, p.WOOD, None),
    (-72, 0.4, -12, DRIFT, p.VERDIGRIS),
    (-104, 0.38, 10, WEATHERED, None),
    (-138, 0.42, -14, p.WOOD, None),
    (180, 0.4, 12, DRIFT, p.COBALT),
    (140, 0.42, -8, WEATHERED, None),
    (106, 0.4, 14, p.WOOD, None),
    (76, 0.36, -10, DRIFT, p.VERMILION),
    (48, 0.33, -16, WEATHERED, None),
)


def build() -> Model:
    clips = trailed(flotsam_clips.clips(), stack_L=0.05, stack_R=0.07, skirt=0.03, bauble=0.1)
    m = Model(704, clips=clips, attach=("forearm_R", (BIG[0], BIG[1], WRIST)))
    m.rig.bone("heap", "root", (0, 0.22, 0))
    m.rig.bone("skirt", "heap", (0, 0.45, 0))
    m.rig.bone("heart", "heap", HEART)
    m.rig.pair("stack_L", "heap", (0.05, 0.45, -0.16))
    m.rig.bone("bauble", "stack_L", (0.385, 0.93, -0.1), aimed=True)
    m.rig.bone("spare", "heap", (-0.3, 0.7, -0.2))
    for side, shoulder, elbow in (("R", BIG, ELBOW), ("L", SMALL, SMALL_ELBOW)):
        m.rig.bone(f"arm_{side}", "heap", shoulder, aimed=True)
        m.rig.bone(f"forearm_{side}", f"arm_{side}", shoulder + (0, 0, elbow), aimed=True)
    m.rig.bone("fist", "forearm_R", (BIG[0], BIG[1], WRIST))
    m.rig.pair("foot_L", "root", (0.15, 0.06, 0.03))
    for add in (_heap, _heart, _stack, _legs, _big_arm, _small_arm, flotsam_head.add, flotsam_arms.add):
        add(m)
    return m


def _heap(m: Model) -> None:
    def kindling(c: Canvas) -> None:
        arc = np.radians(c.angle) * 0.24
        for slope, paint in ((0.5, p.WOOD), (-0.35, WEATHERED)):
            c.fill(p.LINE, stripes(c.y + arc * slope, 0.13, 0.46))
            c.fill(paint, stripes(c.y + arc * slope, 0.13, 0.33))
        c.fill(p.LINE, oval(c.x, c.y, HEART[:2], 0.13, 0.115) & (c.z > 0))

    core = lathe([(0, 0.16), (0.25, 0.18), (0.255, 0.33), (0.21, 0.52), (0.13, 0.64), (0, 0.67)], 10)
    m.add(core, p.TIMBER, "heap", kindling, density=0.8)
    for index, (bearing, length, lean, wood, coat) in enumerate(SKIRT):
        # Hung snapped end down, for a ragged hem.
        board = plank(length, 0.052).turned(rz=180).at(y=length / 2).turned(rx=-17, rz=lean)
        placed = board.at(0, 0.34 - 0.015 * (index % 3), 0.262 + 0.012 * (index % 2)).turned(ry=bearing)
        m.add(placed, wood, "skirt", sawn(coat), ink=0.009, density=0.75)
    belt = hoop(0.305, 0.023, 14, 4).turned(rx=11, rz=-5).at(y=0.305)
    m.add(belt, p.ROPE, "skirt", laid(30), ink=0.008, light=TOP_LIGHT, density=0.8)


def _heart(m: Model) -> None:
    def glass(c: Canvas) -> None:
        c.light(c.y > -0.035 + 0.25 * np.abs(c.z))
        c.fill(p.WHITE, oval(c.z, c.y, (-0.048, 0.04), 0.018, 0.013))

    half = [(0.035, 0.078), (0.078, 0.07), (0.096, 0.02), (0.06, -0.04)]
    outline = [(0, 0.042), *half, (0, -0.092), *((-z, y) for z, y in reversed(half))]
    shape = pad(outline, (0, 0), 0.045, plump=True).turned(ry=90).turned(rx=-20, rz=-8).at(*HEART)
    m.add(shape, p.VERMILION, "heart", glass, ink=0.01)


def _stack(m: Model) -> None:
    """What it has not found a use for yet is stuck in its back."""

    def blade(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.SAFFRON, c.y > 0.4)
        c.fill(p.CREAM, band(c.y, 0.55, 0.025))

    for bone, length, back, lean, wood, coat in (
        ("stack_R", 0.54, -12, 14, DRIFT, p.VERDIGRIS),
        ("stack_R", 0.34, -42, 26, p.WOOD, None),
        ("stack_L", 0.38, -34, -26, WEATHERED, None),
    ):
        board = plank(length, 0.056).turned(ry=-2 * lean).turned(rx=back, rz=lean).at(0, 0.45, -0.16)
        m.add(board, wood, bone, sawn(coat, stripe=True), ink=0.011, density=0.8)
    loom = [(0, 0, 0, 0.02), (0, 0.36, 0, 0.02), (0, 0.44, 0, 0.06), (0, 0.63, 0, 0.066), (0, 0.66, 0, 0)]
    oar = sweep(loom, sides=6, flat=0.4).turned(rx=-26, rz=-4).at(0, 0.37, -0.14)
    m.add(oar, p.WOOD, "stack_L", blade, ink=0.011, density=0.8)
    bough = [(0.08, 0.5, -0.12, 0.042), (0.23, 0.7, -0.13, 0.034), (0.26, 0.9, -0.12, 0.027)]
    tip = [(0.38, 0.95, -0.1, 0.019), (0.45, 1.02, -0.1, 0)]
    m.add(sweep([*bough, *tip], sides=5), DRIFT, "stack_L", barked, ink=0.01, density=0.7)
    twig = sweep([(0.26, 0.88, -0.12, 0.022), (0.21, 1, -0.14, 0.016), (0.23, 1.08, -0.14, 0)], sides=4)
    m.add(twig, DRIFT, "stack_L", ink=0.01, density=0.5)
    hung = bottle(0.19, 6).at(0.385, 0.715, -0.1)
    m.add(hung, BLUE_GLASS, "bauble", bottled, ink=0.009)
    cord = sweep([(0.385, 0.9, -0.1, 0.007), (0.385, 0.95, -0.1, 0.007)], sides=3)
    m.add(cord, p.LINE, "bauble", ink=0, density=0.2)
    spare = plank(0.32, 0.048).at(y=-0.16).turned(ry=-35).turned(rx=-18, rz=36).at(-0.27, 0.7, -0.19)
    m.add(spare, DRIFT, "spare", sawn(p.VERMILION), ink=0.011, density=0.8)


def _legs(m: Model) -> None:
    def bucket(c: Canvas) -> None:
        c.fill(p.SLATE, band(c.y, 0.02, 0.012) | band(c.y, 0.1, 0.008))
        c.glint(band(c.round, 45, 9) & band(c.y, 0.06, 0.025))
        c.fill(p.LINE, (c.y > 0.11) & (c.radius < 0.088))

    def clog(c: Canvas) -> None:
        barked(c)
        end = c.z > 0.145
        c.fill(DRIFT, end)
        c.fill(p.WOOD, end & stripes(np.hypot(c.x, c.y), 0.03, 0.3))

    pail = lathe([(0, 0), (0.08, 0), (0.1, 0.125), (0, 0.115)], 9).at(-0.15, 0, 0.05)
    m.add(pail, p.STEEL, "foot_R", bucket, density=0.8)
    log = barrel([(0, -0.07), (0.06, -0.07), (0.066, 0.145), (0, 0.155)], 7).scaled(x=1.15, y=0.85)
    m.add(log.turned(ry=12).at(0.15, 0.055, 0.05), p.TIMBER, "foot_L", clog, density=0.8)
    shin = sweep([(0.15, 0.07, 0.04, 0.032), (0.13, 0.27, 0.02, 0.04)], sides=5)
    m.add(shin, DRIFT, chain(1, "foot_L", (0.1, 0.25, "heap")), mirror=True, density=0.4)


def _big_arm(m: Model) -> None:
    def netted(c: Canvas) -> None:
        for way in (1, -1):
            c.fill(p.ROPE, np.abs(cell(c.u * 5 + way * c.v * 2.5, 1)) < 0.075)

    def log(c: Canvas) -> None:
        barked(c)
        c.fill(p.LINE, band(c.z, 0.255, 0.038))
        c.fill(p.ROPE, band(c.z, 0.255, 0.036) & stripes(c.z - 0.255, 0.024, 0.76))

    float_ = ball(0.112, sides=10, rings=6).at(*BIG)
    m.add(float_, GREEN_GLASS, "heap", netted, gloss=20)
    upper = sweep([(0, 0, 0.05, 0.045), (0, 0, 0.19, 0.045)], sides=5).at(*BIG)
    m.add(upper, p.ROPE, "arm_R", twisted(4), light=TOP_LIGHT, density=0.6)
    trunk = barrel([(0, 0.135), (0.066, 0.15), (0.096, 0.25), (0.1, WRIST), (0, WRIST)], 8)
    m.add(trunk.at(*BIG[:2]), p.WOOD, "forearm_R", log, light=TOP_LIGHT)


def _small_arm(m: Model) -> None:
    """A twig, in somebody's lost glove."""

    def glove(c: Canvas) -> None:
        c.light(c.v > 0)
        c.fill(p.CREAM, c.z < 0.285)
        c.fill(p.OCHRE, (c.z > 0.35) & (band(c.y, 0.008, 0.004) | band(c.y, -0.022, 0.004)))

    twig = [(0, 0, -0.04, 0.032), (0, 0.012, 0.11, 0.023), (0, 0, 0.16, 0.031), (0, 0, 0.28, 0.02)]
    bend = chain(2, "arm_L", (0.15, 0.21, "forearm_L"))
    m.add(sweep(twig, sides=5).at(*SMALL), DRIFT, bend, barked, light=TOP_LIGHT, ink=0.01, density=0.6)
    hand = [(0.25, -0.04), (0.25, 0.04), (0.3, 0.04), (0.335, 0.09), (0.35, 0.04), (0.4, 0.02), (0.38, -0.05)]
    mitt = pad(loop(hand, 14), (0.325, 0.005), 0.042).at(*SMALL)
    m.add(mitt, p.SAFFRON, "forearm_L", glove, ink=0.01)
