"""Zigzeel: a wild-eyed eel of frayed cable, kinked like a bolt of lightning."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, move, over, pose, rush
from ..kit.forms import curved
from ..kit.model import Model, chain
from ..kit.shapes import Shape, barrel, grid, hoop, sweep
from ..kit.space import Array, spline, unit
from . import ranks as r
from .acting import perform
from .drawing import TONGUE, Eye
from .faces import Face, Look, Mood, mask_bone
from .features import bolt, spike, spikes, sunlit, zigzag
from .manner import Manner

HEAD_Y, TAIL = 0.7, (0, 0.2, -0.44)
COPPER = p.Paint(0xF58A3A, 0xB9572E, 0xFFD0A8)
SPARK = p.plain(0xC8F4FF)
SPINE = chain(1, "coil", (0.08, 0.18, "hip"), (0.3, 0.42, "neck"), (0.56, 0.66, "head"))
# The (y, z) of the cable, from where it leaves the deck up to the skull.
KINKS = [
    (0.05, -0.16),
    (0.05, 0.04),
    (0.1, 0.19),
    (0.21, 0.17),
    (0.3, 0),
    (0.39, -0.15),
    (0.52, -0.18),
    (0.64, -0.11),
    (HEAD_Y, 0.02),
]
SCHEMES = r.schemes(
    {p.COBALT: p.SAFFRON, r.SKY: p.BRASS, COPPER: r.MINT},
    {p.COBALT: r.NIGHT, r.SKY: p.VERMILION, p.CREAM: r.WINE, COPPER: r.LILAC},
)
FACE = Face(
    calm=Look(Eye(under=-0.65, pupil=0.24, look=(0.1, 0))),
    fierce=Look(Eye(lid=0.3, slant=0.65, pupil=0.22, look=(0.1, -0.15))),
    hurt=Look(Eye("screwed")),
    beaten=Look(Eye("cross")),
    gloat=Look(Eye("glad")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("coil", "root", (0, 0.05, 0))
    m.rig.bone("hip", "coil", (0, 0.12, 0.16))
    m.rig.bone("neck", "hip", (0, 0.38, -0.13))
    m.rig.bone("head", "neck", (0, 0.66, -0.04))
    m.rig.bone("jaw", "head", (0, HEAD_Y - 0.04, 0.03))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.06, 0.08))
    m.rig.bone("tail", "coil", (0, 0.05, -0.16))
    m.rig.bone("spark", "tail", (0, 0.42, -0.52))
    for add in (_cable, _head, _trim):
        add(m)
    jaws = {
        Mood.FIERCE: pose(jaw=move(16)),
        Mood.HURT: pose(jaw=move(-16, 14), eyes=move(size=1.1)),
        Mood.BEATEN: pose(jaw=move(12, -10)),
        Mood.GLOAT: pose(jaw=move(10)),
    }
    perform(m, _clips(), jaws)
    return m


def _strand(length: float, curl: float) -> Shape:
    """A loose wire along +Y."""
    along = np.linspace(0, 1, 5)
    return sweep([(0, t * length, curl * t * t, 0.012 * (t < 1)) for t in along], sides=4)


def _fin(path: Array) -> Shape:
    """A ragged comb of wires along the back, which is the outer side of the neck."""
    outward = unit(np.cross(np.gradient(path, axis=0), (1, 0, 0)))
    reach = (
        np.resize((0.07, 0.135), len(path))[:, None] * np.minimum(1, np.linspace(0.6, 3, len(path)))[:, None]
    )
    thick = np.array([0.014, 0, 0])
    return grid(np.stack([path - thick, path + outward * reach, path + thick], 1)[::-1])


def _cable(m: Model) -> None:
    def braid(turns: int, c: Canvas) -> None:
        c.fill(r.SKY, stripes(c.v * turns + c.u, 1, 0.28))
        c.light(c.normal[..., 1] > -0.25)

    def trunk(c: Canvas) -> None:
        braid(13, c)
        # A bare patch, where the wires show.
        torn = c.v + zigzag(c.u, 0.2) * 0.015
        c.fill(p.LINE, band(torn, 0.47, 0.062))
        c.fill(COPPER, band(torn, 0.47, 0.055) & stripes(c.u + c.v * 2, 0.1, 0.75))

    path = spline([(0, y, z) for y, z in KINKS], 25)
    m.add(
        sweep(np.column_stack([path, np.linspace(0.048, 0.064, 25)]), sides=10),
        p.COBALT,
        SPINE,
        trunk,
        density=0.7,
    )
    m.add(
        _fin(path[14:]),
        COPPER,
        SPINE,
        sunlit(lambda c: c.shade(stripes(c.v, 0.1, 0.2))),
        ink=0.008,
        density=0.4,
    )
    tail = sweep(
        [(0, 0.05, -0.13, 0.047), (0, 0.06, -0.3, 0.045), (0, 0.12, -0.4, 0.042), (*TAIL, 0.046)], 7, 10
    )
    m.add(tail, p.COBALT, "tail", lambda c: braid(3, c), density=0.6)
    fray = [
        (-20, 0, 0.2, 0.02),
        (-55, 10, 0.18, -0.06),
        (15, -10, 0.17, 0.07),
        (-8, 35, 0.15, 0.03),
        (-36, -30, 0.21, -0.04),
    ]
    wires = [
        _strand(length, curl).turned(tilt, 0, roll).at(*TAIL).at(y=-0.03) for tilt, roll, length, curl in fray
    ]
    spikes(m, wires, COPPER, "tail")
    loose = [
        _strand(0.13, curl).turned(tilt).at(0, 0.27, 0.08)
        for tilt, curl in ((30, 0.04), (-5, -0.03), (-150, 0.04))
    ]
    spikes(m, loose, COPPER, "hip")
    m.add(bolt(0.2).at(0, 0.4, -0.52), SPARK, "spark", ink=0.009, density=0.3)


def _head(m: Model) -> None:
    def skull(c: Canvas) -> None:
        c.light(c.y > -0.03)
        c.fill(p.CREAM, band(c.z, -0.02, 0.014))
        c.fill(p.THROAT, (c.y < -0.055) & (c.z > 0.03))

    def gums(c: Canvas) -> None:
        c.fill(p.THROAT, (c.y > 0.03) & (c.z < 0.25))

    snout = curved([(0, -0.09), (0.075, -0.05), (0.1, 0.04), (0.082, 0.15), (0.058, 0.25), (0, 0.295)], 9)
    m.add(
        barrel(snout, 14).scaled(y=0.7).turned(-8).at(y=HEAD_Y),
        p.COBALT,
        "head",
        skull,
        gloss=14,
        density=0.7,
    )
    # Its nostrils are the pins of a plug.
    pin = barrel([(0.014, 0), (0.014, 0.09), (0, 0.1)], 6).turned(-16, 4).at(0.032, HEAD_Y + 0.05, 0.25)
    spikes(m, [pin], p.GILT, "head", mirror=True)
    chin = barrel(curved([(0, -0.03), (0.075, 0.02), (0.076, 0.14), (0.055, 0.26), (0, 0.3)], 7), 10)
    m.add(
        chin.scaled(y=0.42).turned(16).at(0, HEAD_Y - 0.045, 0.01), p.CREAM, "jaw", sunlit(gums), density=0.6
    )
    lower = [
        spike(tall, 0.017, 4).turned(10).at(x, y, z)
        for tall, x, y, z in ((0.07, 0.034, 0.595, 0.26), (0.05, 0.058, 0.62, 0.17))
    ]
    spikes(m, lower, p.WHITE, "jaw", mirror=True)
    upper = [
        spike(0.055, 0.017, 4).turned(180).at(x, y, z) for x, y, z in ((0.05, 0.71, 0.22), (0.07, 0.69, 0.13))
    ]
    spikes(m, upper, p.WHITE, "head", mirror=True)
    FACE.eyeballs(m, (0.058, HEAD_Y + 0.085, 0.085), 0.064, r.SKY, COPPER)
    for mood, reach in ((Mood.BEATEN, (0.13, 0.53, 0.2)), (Mood.GLOAT, (0.02, 0.68, 0.42))):
        tongue = sweep(
            [(0, 0.655, 0.08, 0.012), (reach[0] * 0.7, 0.635, reach[2] * 0.75, 0.016), (*reach, 0)],
            6,
            4,
            flat=2,
        )
        m.add(tongue, TONGUE, mask_bone(m, mood, "jaw", (0, 0.65, 0.06)), ink=0.007, density=0.2)


def _trim(m: Model) -> None:
    for y, z, tilt in ((0.085, 0.17, 48), (0.17, 0.2, -15)):
        insulator = hoop(0.07, 0.026, 12, 4).turned(tilt).at(0, y, z)
        m.add(insulator, p.VERDIGRIS, SPINE, node=r.RANK_2, gloss=22, ink=0.009, density=0.5)
    back = [(0.08, 0.2, 110), (0.17, 0.23, 75), (0.08, -0.06, -10), (0.08, -0.17, -10)]
    barbs = [spike(0.13, 0.034).turned(tilt).at(0, y, z) for y, z, tilt in back]
    spikes(m, barbs, p.STEEL, SPINE, node=r.RANK_3)
    spikes(m, [spike(0.16, 0.03).turned(18).at(0, 0.76, 0.19)], p.STEEL, "head", node=r.RANK_3)


def _reared(lean: float, stretch: float = 0, gape: float = 0) -> Pose:
    """Lean forward with the head kept level, and pull the kinks out or push them together."""
    return pose(
        hip=move(lean * 0.3, y=stretch * 0.2),
        neck=move(lean * 0.7, y=stretch * 0.5),
        head=move(-lean - gape * 0.6, y=stretch * 0.3),
        jaw=move(gape),
    )


def _clips() -> dict[str, Clip]:
    bristling = pose(spark=move(size=1.7), eyes=move(size=1.12))
    manner = Manner(
        # The coil lies broadside to the camera, which shows its kinks.
        rest=pose(coil=move(0, -22, z=0.03), head=move(-8, 26)),
        sway=[
            Wave("hip", move(4)),
            Wave("neck", move(9), 1, 0.3),
            Wave("head", move(7), 1, 0.7),
            Wave("tail", move(7, 0, 8), 2),
            Wave("spark", move(0, 20, size=1.25), 4),
        ],
        jig=[Wave("jaw", move(12), 4), Wave("neck", move(16), 2), Wave("spark", move(size=1.3), 4)],
        drawn=over(_reared(-34, -0.04), bristling, tail=move(-8)),
        thrust=over(_reared(52, 0.08, 22), tail=move(20), head=move(z=0.06)),
        raised=over(_reared(-4, 0.12, 12), bristling),
        tucked=over(_reared(-4, -0.2), spark=move(size=0.5)),
        startled=over(_reared(-22, 0.14), bristling, tail=move(25)),
        fallen=pose(
            hip=move(-22, y=-0.04),
            neck=move(62, y=-0.06),
            head=move(-34, 10, -18, y=-0.05),
            spark=move(size=GONE),
        ),
        loose=pose(tail=move(14), jaw=move(5)),
        fidget=pose(jaw=move(-14), eyes=move(size=1.1)),
    )
    key = manner.key
    loosed = over(_reared(18, 0.2, 28), tail=move(28), eyes=move(size=1.2))
    spent = pose(spark=move(size=GONE))
    discharge = manner.act(
        *manner.wind_up(over(_reared(-16, -0.2, -22), spark=move(size=2.2), tail=move(16))),
        key(STRIKE, loosed, spark=move(size=2.6), ease=rush),
        key(0.45, loosed, spent, head=move(0, 0, -10), whip=1),
        key(0.6, loosed, spent, head=move(0, 0, 8), whip=-1),
        key(0.8, _reared(4, -0.06), spent),
    )
    return manner.clips(CAST=discharge)
