"""Dinger: a pompous bell buoy with a moustache of weed."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, lathe, sweep
from ..motifs import rivets
from . import ranks as r
from .features import cloth, eyes, spike, spikes, sunlit, zigzag
from .manner import Manner, over

YOKE = 0.7
WEED = p.Paint(0x3FA786, 0x2A6F6C, 0xA5E5BC)
SCHEMES = r.schemes(
    {p.VERMILION: p.VERDIGRIS, p.GILT: p.STEEL, p.BRASS: p.SLATE, WEED: p.CORAL},
    {p.VERMILION: r.NIGHT, p.CREAM: p.VERMILION, p.GILT: r.WINE, p.BRASS: r.NIGHT, WEED: p.CREAM},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("float", "root", (0, 0.1, 0))
    m.rig.bone("bell", "float", (0, YOKE, 0.03))
    m.rig.bone("eyes", "bell", (0, 0.53, 0.13))
    m.rig.bone("clapper", "bell", (0, 0.46, 0.03))
    m.rig.bone("lamp", "float", (0, YOKE + 0.04, -0.03))
    for add in (_buoy, _bell, _trim):
        add(m)
    return m


def _buoy(m: Model) -> None:
    def hull(c: Canvas) -> None:
        c.fill(p.CREAM, (c.y < 0.125) & stripes(c.angle, 60))
        c.fill(WEED, c.y < 0.025 + 0.022 * np.sin(np.radians(c.angle) * 11))
        c.fill(p.LINE, band(c.y, 0.125, 0.004))
        c.fill(p.INK, (c.radius < 0.13) & (c.y > 0.1))
        rivets(c, 14, 0.66, (0.1, 0.028), p.CREAM)

    def lantern(c: Canvas) -> None:
        c.fill(p.GLOW, band(c.y, 0.085, 0.04) & stripes(c.angle + 30, 60, 0.75))

    hull_line = [(0, 0), (0.16, 0.01), (0.275, 0.06), (0.28, 0.115), (0.245, 0.155), (0, 0.165)]
    m.add(lathe(hull_line, 16), p.VERMILION, "float", hull, density=0.8)
    # The tower stands behind the bell's shoulders, which leaves the face clear.
    strut = [(0.235, 0.14, -0.06, 0.024), (0.215, 0.5, -0.07, 0.022), (0.14, 0.69, -0.04, 0.022)]
    stay = [(0.08, 0.14, -0.23, 0.02), (0.08, 0.48, -0.22, 0.02), (0.03, 0.72, -0.07, 0.02)]
    rung = [(0.225, 0.2, -0.06, 0.014), (0.08, 0.35, -0.225, 0.014), (0.215, 0.5, -0.07, 0.014)]
    for path, paint in (
        ([*strut, (0, 0.74, -0.02, 0.024)], p.VERMILION),
        (stay, p.VERMILION),
        (rung, p.CREAM),
    ):
        m.add(sweep(path, sides=4), paint, "float", mirror=True, ink=0.009, density=0.5, light=(1, 1, 1))
    lamp = [(0, 0), (0.075, 0.005), (0.055, 0.04), (0.058, 0.125), (0.088, 0.128), (0, 0.195)]
    m.add(lathe(lamp, 8).at(0, YOKE + 0.015, -0.03), p.VERMILION, "lamp", lantern, gloss=15)


def _bell(m: Model) -> None:
    def bronze(c: Canvas) -> None:
        inside = c.v < 0.3
        c.light(~inside & (c.round < 100))
        c.fill(p.BRASS, band(c.y, 0.3, 0.012) | (c.y < 0.062))
        # The rim is its upper jaw.
        c.fill(p.LINE, (c.y < 0.062) & (c.round < 72))
        c.fill(p.WHITE, (c.y < 0.052) & (c.y > 0.04 * zigzag(c.angle, 20)) & (c.round < 70))
        c.fill(p.LINE, inside)

    outline = [(0.205, 0), (0.195, 0.03), (0.155, 0.09), (0.135, 0.19), (0.125, 0.28), (0.085, 0.34)]
    bell = lathe([(0, 0.1), *outline, (0.03, 0.36), (0.025, 0.42)], 14).at(0, 0.31, 0.03)
    m.add(bell, p.GILT, "bell", bronze, gloss=12)
    eyes(m, (0.062, 0.535, 0.135), 0.056, p.BRASS, opening=0.2, scowl=0.12)
    whisker = [(0.005, 0.45, 0.185, 0.018), (0.07, 0.43, 0.185, 0.034), (0.15, 0.425, 0.15, 0.022)]
    moustache = sweep([*whisker, (0.195, 0.485, 0.12, 0)], 6, 5, across=(0, 0, 1))
    m.add(moustache, WEED, "bell", mirror=True, ink=0.008, gloss=20, light=TOP_LIGHT)
    tongue = [(0, 0), (0.04, 0.012), (0.056, 0.05), (0.04, 0.088), (0.016, 0.11), (0.016, 0.24)]
    m.add(lathe(tongue, 7).at(0, 0.19, 0.03), p.CORAL, "clapper", gloss=20, density=0.7)


def _trim(m: Model) -> None:
    staff = sweep([(0, 0.88, -0.03, 0.01), (0, 1.03, -0.03, 0.01)], sides=4)
    m.add(staff, p.GILT, "lamp", node=r.RANK_2, ink=0.008, density=0.3)
    m.add(cloth(0.09, 0.2, -0.19).at(0, 0.98, -0.03), p.SAFFRON, "lamp", sunlit(), node=r.RANK_2, ink=0.009)
    m.add(ball(0.024, sides=5, rings=3).at(0, 1.04, -0.03), p.GILT, "lamp", node=r.RANK_2, ink=0.008)
    horns = [spike(0.13, 0.04).at(y=0.26).turned(76, turn).at(y=0.05) for turn in range(0, 360, 45)]
    spikes(m, horns, p.STEEL, "float", node=r.RANK_3)
    horn = sweep([(0.05, 0.8, -0.03, 0.034), (0.15, 0.84, -0.03, 0.028), (0.17, 0.98, -0.01, 0)], 5, 5)
    spikes(m, [horn], p.CREAM, "lamp", node=r.RANK_3, mirror=True)


def _swung(degrees: float, size: float = 1) -> Pose:
    """The bell's mouth swung forward, the buoy leaning the other way and the clapper flying on."""
    return pose(
        float=move(-degrees * 0.2, y=abs(degrees) * 0.0007),
        bell=move(-degrees * 0.75, size=size),
        clapper=move(-degrees * 0.7),
        lamp=move(-degrees * 0.3),
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest={},
        sway=[
            Wave("float", move(3)),
            Wave("float", move(0, 0, 3), 1, 0.25),
            Wave("bell", move(7), 1, 0.2),
            Wave("clapper", move(16), 1, 0.4),
        ],
        drawn=_swung(-30),
        thrust=_swung(45),
        raised=over(_swung(22), lamp=move(size=1.2)),
        tucked=pose(bell=move(y=-0.13), clapper=move(y=0.12), eyes=move(tall=0.6), lamp=move(squash=0.7)),
        startled=over(_swung(36), eyes=move(size=1.3), lamp=move(y=0.06)),
        fallen=pose(
            float=move(-8, 0, 8),
            bell=move(-38, 0, 25, y=-0.2, z=0.02),
            clapper=move(-50),
            eyes=move(tall=0.5),
            lamp=move(-50),
        ),
    )
    key = manner.key
    toll = manner.act(
        key(0.26, _swung(-38), root=move(squash=0.88), eyes=move(tall=0.6), ease=settle),
        key(0.33, _swung(-42), root=move(squash=0.86), eyes=move(tall=0.6)),
        key(STRIKE, _swung(58, 1.25), root=move(squash=1.1), lamp=move(size=1.35), ease=rush),
        key(0.47, _swung(62, 1.05), eyes=move(size=1.2), ease=settle),
        key(0.62, _swung(-30, 1.1)),
        key(0.76, _swung(22)),
        key(0.89, _swung(-9)),
    )
    return manner.clips(CAST=toll)
