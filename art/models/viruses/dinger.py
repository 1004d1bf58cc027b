"""Dinger: a pompous bell buoy with a moustache of weed."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, both, move, over, pose, rush, settle
from ..kit.forms import curved
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, Mood, around
from .features import cloth, spike, spikes, sunlit
from .manner import CHEAT, Manner

YOKE, LIP = 0.83, 0.39
WEED = p.Paint(0x3FA786, 0x2A6F6C, 0xA5E5BC)
BRONZE = p.Paint(0xEDB048, 0xB06E38, 0xFFF0BC)
SCHEMES = r.schemes(
    {p.VERMILION: p.VERDIGRIS, BRONZE: p.STEEL, p.BRASS: p.SLATE, WEED: p.CORAL},
    {p.VERMILION: r.NIGHT, p.CREAM: p.VERMILION, BRONZE: r.WINE, p.BRASS: r.NIGHT, WEED: p.CREAM},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.05, look=(-0.1, -0.25), brow=(1.2, -0.1, 0.3)),
        Mouth(0.55, -0.25),
        Eye(lid=0.3, look=(0.1, -0.2), brow=(1.4, 0, 0.4)),
    ),
    fierce=Look(
        Eye(lid=0.5, slant=0.6, pupil=0.3, brow=(0.95, 0.6, 0)), Mouth(1, -0.15, 1, 0, 0, "row", "in")
    ),
    hurt=Look(
        Eye("screwed", brow=(1.2, -0.4, 0)), Mouth(1.1, -0.15, 0.5, wobble=0.05, teeth="clenched", square=4)
    ),
    beaten=Look(Eye("spiral", size=1.15), Mouth(0.8, -0.2, 0.3, 0.12, tongue="out")),
    gloat=Look(Eye("glad", brow=(1.2, -0.15, 0.4)), Mouth(1, 0.4, 0.75, teeth="row", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("float", "root", (0, 0.1, 0))
    m.rig.bone("bell", "float", (0, YOKE, 0))
    m.rig.pair("whisker_L", "bell", (0, LIP + 0.17, 0.17))
    m.rig.bone("clapper", "bell", (0, 0.5, 0))
    m.rig.bone("lamp", "float", (0, YOKE + 0.03, 0))
    for add in (_buoy, _bell, _trim):
        add(m)
    bristles = {Mood.FIERCE: 14, Mood.HURT: 30, Mood.BEATEN: -16, Mood.GLOAT: 18}
    perform(m, _clips(), {mood: both("whisker", move(0, 0, lift)) for mood, lift in bristles.items()})
    return m


def _buoy(m: Model) -> None:
    def hull(c: Canvas) -> None:
        c.fill(p.CREAM, stripes(c.angle, 60) & (c.radius > 0.1))
        c.fill(WEED, c.y < 0.03 + 0.012 * np.sin(np.radians(c.angle) * 11))
        c.fill(p.BRASS, (c.radius < 0.1) & (c.y > 0.1))
        c.fill(p.LINE, band(c.radius, 0.1, 0.005) & (c.y > 0.1))

    def hoops(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.33))
        c.fill(p.CREAM, band(c.y, 0.42, 0.04) | band(c.y, 0.62, 0.04))

    def lantern(c: Canvas) -> None:
        c.fill(p.GLOW, band(c.y, 0.06, 0.03) & stripes(c.angle + 30, 60, 0.78))

    sides = curved([(0.1, 0.004), (0.185, 0.035), (0.21, 0.085), (0.17, 0.13), (0.1, 0.145)], 7)
    m.add(lathe([(0, 0), *sides, (0, 0.15)], 20), p.VERMILION, "float", hull, density=0.6, gloss=12)
    # The arch stands well clear of the bell, so that daylight shows its shape.
    arch = [(0.15, 0.09), (0.29, 0.22), (0.345, 0.46), (0.3, 0.7), (0.16, 0.83), (0, YOKE + 0.025)]
    post = sweep([(x, y, 0, 0.026 - 0.008 * y) for x, y in arch], 13, 6, across=(0, 0, 1), flat=1.3)
    m.add(post, p.VERMILION, "float", sunlit(hoops), mirror=True, ink=0.01, density=0.6)
    lamp = [(0, -0.01), (0.062, 0), (0.046, 0.028), (0.05, 0.095), (0.074, 0.098), (0.04, 0.135), (0, 0.16)]
    m.add(lathe(lamp, 12).at(y=YOKE + 0.03), p.VERMILION, "lamp", lantern, gloss=15, density=0.7)


def _bell(m: Model) -> None:
    def bronze(c: Canvas) -> None:
        c.light((c.round < 85) & (c.y > 0))
        c.fill(p.BRASS, band(c.y, 0.362, 0.008) | (c.y < 0.026))
        c.glint(band(c.round, 72, 6) & band(c.y, 0.2, 0.1))
        c.fill(p.LINE, (c.y < 0.1) & (c.radius < 0.225 - c.y))

    waist = curved(
        [(0.238, 0.026), (0.182, 0.09), (0.155, 0.19), (0.143, 0.3), (0.1, 0.375), (0.028, 0.4)], 10
    )
    bell = lathe([(0, 0.09), (0.24, 0), *waist, (0.022, 0.45)], 20).at(y=LIP)
    head = m.add(bell, BRONZE, "bell", bronze, gloss=10)
    sockets = Sockets((0.068, 0.258), (0.054, 0.058), p.BRASS, brow=WEED, brow_weight=0.3)
    FACE.paint(m, head, around(0.16), sockets, Lips(0.085, 0.085))
    whisker = [(0.002, 0.175, 0.172, 0.016), (0.06, 0.158, 0.175, 0.03), (0.13, 0.15, 0.15, 0.022)]
    moustache = sweep(
        [*whisker, (0.185, 0.185, 0.125, 0.012), (0.18, 0.23, 0.115, 0)], 8, 6, across=(0, 0, 1)
    )
    m.add(
        moustache.at(y=LIP), WEED, "whisker_L", mirror=True, ink=0.008, gloss=20, light=TOP_LIGHT, density=0.6
    )
    tongue = [*curved([(0, 0), (0.042, 0.018), (0.052, 0.055), (0.018, 0.1)], 5), (0.016, 0.3)]
    m.add(lathe(tongue, 10).at(y=0.225), p.BRASS, "clapper", gloss=20, density=0.5)


def _trim(m: Model) -> None:
    for x in (-0.27, 0.27):
        staff = sweep([(x, 0.72, 0, 0.01), (x, 0.98, 0, 0.01)], sides=4)
        m.add(staff, p.GILT, "float", node=r.RANK_2, ink=0.008, density=0.3)
        flag = cloth(0.1, 0.2, -0.19).turned(ry=-35).at(x, 0.92, 0)
        m.add(flag, p.SAFFRON, "float", sunlit(), node=r.RANK_2, ink=0.009, density=0.3)
    horns = [spike(0.12, 0.036).at(y=0.19).turned(76, turn).at(y=0.05) for turn in range(0, 360, 60)]
    spikes(m, horns, p.STEEL, "float", node=r.RANK_3)
    horn = sweep([(0.2, 0.79, 0, 0.036), (0.31, 0.86, 0, 0.03), (0.3, 1.02, 0.01, 0)], 6, 6)
    spikes(m, [horn], p.CREAM, "float", node=r.RANK_3, mirror=True)


def _swung(degrees: float, size: float = 1) -> Pose:
    """The bell swung forward and aside; the buoy leans the other way, and the clapper flies on."""
    return pose(
        float=move(-degrees * 0.12, 0, degrees * 0.1, y=abs(degrees) * 0.0005),
        bell=move(-degrees * 0.65, 0, -degrees * 0.25, size=size),
        clapper=move(-degrees * 0.22, 0, -degrees * 0.22),
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(float=move(0, CHEAT + 8), bell=move(-16, -10), clapper=move(4)),
        sway=[
            Wave("float", move(2)),
            Wave("float", move(0, 0, 3), 1, 0.25),
            Wave("bell", move(0, 0, 6), 1, 0.5),
            Wave("clapper", move(0, 0, 14), 1, 0.65),
        ],
        jig=[Wave("bell", move(0, 0, 22), 2), Wave("clapper", move(0, 0, 25), 2, 0.2)],
        drawn=over(_swung(-36), float=move(0, 16)),
        thrust=over(_swung(42), float=move(0, 10)),
        raised=over(_swung(10), lamp=move(size=1.25)),
        tucked=pose(bell=move(14, y=-0.2), clapper=move(y=0.16), lamp=move(squash=0.7)),
        startled=over(_swung(30, 1.08), lamp=move(y=0.06)),
        fallen=pose(
            float=move(-10, 0, 12), bell=move(-22, 0, -34, x=0.14, y=-0.24, z=0.08), lamp=move(0, 0, 55)
        ),
        loose=over(both("whisker", move(0, 0, 10)), clapper=move(-12, 0, -12), lamp=move(10)),
        fidget=both("whisker", move(0, 0, 14)),
    )
    key = manner.key
    toll = manner.act(
        *manner.wind_up(over(_swung(-52, 1.1), root=move(squash=0.88), bell=move(-24), lamp=move(size=1.3))),
        key(STRIKE, _swung(60, 1.3), root=move(squash=1.1), lamp=move(size=1.4), ease=rush, whip=-1),
        key(0.5, _swung(64, 1.08), ease=settle, whip=1),
        key(0.65, _swung(-30, 1.1), whip=-1),
        key(0.8, _swung(22), whip=0.6),
        key(0.9, _swung(-9)),
    )
    return manner.clips(CAST=toll)
