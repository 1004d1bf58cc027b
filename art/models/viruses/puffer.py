"""Puffer: a nervous glass fishing float in its net, all spikes and held breath."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, both, linear, move, over, paired, pose, settle
from ..kit.forms import loop, pad
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import Shape, ball, hoop, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood, around
from .features import spike, spikes, sunlit
from .manner import CHEAT, Manner

MIDDLE, RADIUS = 0.44, 0.24
DEEP = p.Paint(0x2A8088, 0x24647A, 0x7FD0BC)
# Each spike's angle down from the top, and its bearing. None stands between the camera and the face.
SPINES = [(32, 100), (68, 88), (58, 150), (102, 125), (122, 75), (150, 35), (140, 130)]
SCHEMES = r.schemes(
    {p.VERDIGRIS: p.SAFFRON, DEEP: p.BRASS, r.MINT: p.CREAM, p.ROPE: p.COBALT, p.CORAL: p.VERMILION},
    {
        p.VERDIGRIS: p.VERMILION,
        DEEP: r.WINE,
        r.MINT: p.CORAL,
        p.ROPE: p.INK,
        p.CORAL: r.NIGHT,
        p.CREAM: p.SLATE,
    },
)
FACE = Face(
    calm=Look(Eye(lid=0.7, slant=-0.45, pupil=0.36, look=(-0.1, 0)), Mouth(0.62, -0.22, 0.2, wobble=0.06)),
    strain=Look(Eye(lid=0.6, slant=0.5, under=-0.55, pupil=0.2, look=(-0.3, 0)), Mouth(0.16, 0, 0.16)),
    fierce=Look(
        Eye(lid=0.35, slant=0.65, pupil=0.28, look=(-0.1, -0.15)), Mouth(0.9, -0.1, 0.95, teeth="saw")
    ),
    hurt=Look(Eye(pupil=0.13, look=(0, 0)), Mouth(0.5, -0.1, 1.05, tongue="in")),
    beaten=Look(Eye("cross"), Mouth(0.7, -0.25, 0.2, 0.12, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(1, 0.45, 0.65, teeth="buck", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.mark_ground()
    m.rig.bone("body", "root", (0, MIDDLE, 0))
    # The spines are no child of the glass, so that they can fly on when it has gone.
    m.rig.bone("glass", "body", (0, MIDDLE, 0))
    m.rig.bone("spines", "body", (0, MIDDLE, 0))
    m.rig.bone("eyes", "glass", (0, MIDDLE + 0.08, 0.16))
    m.rig.bone("tail", "glass", (0, MIDDLE, -RADIUS))
    m.rig.pair("fin_L", "glass", (0.22, MIDDLE - 0.05, 0.06))
    for add in (_float, _fish, _trim):
        add(m)
    burst = [(0, Mood.STRAIN), (0.33, Mood.FIERCE), (0.45, Mood.BEATEN), (0.9, Mood.CALM)]
    perform(m, _clips(), {Mood.HURT: pose(eyes=move(size=1.3))}, ATTACK=burst)
    return m


def _outward(shape: Shape, tilt: float, bearing: float) -> Shape:
    return shape.at(y=RADIUS - 0.015).turned(tilt, bearing).at(y=MIDDLE)


def _float(m: Model) -> None:
    def glass(c: Canvas) -> None:
        # Glass is darkest at the top, and gathers the light at the bottom, where it has shipped some sea.
        c.light(c.z > -0.12)
        swell = c.y - 0.012 * np.sin(np.radians(c.angle) * 8)
        c.fill(DEEP, c.y > 0.14)
        c.fill(r.MINT, swell < -0.03)
        c.fill(p.WHITE, band(swell, -0.03, 0.005))
        arc = np.radians(c.round) * RADIUS
        for centre, size in (((0.25, 0.01), 0.016), ((0.28, 0.05), 0.01)):
            c.fill(r.MINT, oval(arc, c.y, centre, size))
        c.fill(p.WHITE, stroke(arc, c.y, [(0.19, 0.195), (0.26, 0.16), (0.28, 0.12)], 0.014))
        about = np.degrees(np.arctan2(c.side, c.y))
        back = np.degrees(np.arccos(c.z.clip(-0.23, 0.23) / RADIUS))
        for paint, share in ((p.LINE, 0.27), (p.ROPE, 0.16)):
            c.fill(paint, (stripes(about + back, 60, share) | stripes(about - back, 60, share)) & (c.z < 0))

    globe = m.add(ball(RADIUS, sides=22, rings=13).at(y=MIDDLE), p.VERDIGRIS, "glass", glass, density=0.85)
    FACE.paint(m, globe, around(RADIUS), lips=Lips(-0.035, 0.1, paint=p.CORAL))
    girth = hoop(RADIUS, 0.017, 22, 4).turned(90).at(y=MIDDLE)
    m.add(girth, p.ROPE, "glass", sunlit(), ink=0.007, density=0.3)
    becket = hoop(0.045, 0.016, 12, 4).turned(0, -50, 90).at(y=MIDDLE + RADIUS + 0.05)
    m.add(becket, p.ROPE, "glass", sunlit(twisted(1)), ink=0.009, density=0.4)
    # Pointed at both ends, to pass for shards when the glass bursts.
    shard = lathe([(0, -0.06), (0.04, 0), (0.005, 0.125), (0, 0.14)], 5)
    spikes(m, [_outward(shard, *place) for place in SPINES], p.CREAM, "spines", tip=p.CORAL, mirror=True)


def _fish(m: Model) -> None:
    def rays(c: Canvas) -> None:
        c.shade(stripes(np.arctan2(c.y, -c.z), 0.4, 0.25) & (c.z < -0.04))

    FACE.eyeballs(m, (0.088, MIDDLE + 0.1, 0.175), 0.078, r.MINT)
    fan = pad(
        loop([(0.01, 0), (-0.1, 0.085), (-0.15, 0.07), (-0.125, 0), (-0.15, -0.07), (-0.1, -0.085)], 12),
        (-0.06, 0),
        0.018,
    )
    fin = fan.scaled(0.8, 0.7, 0.8).turned(-15, -60).at(0.215, MIDDLE - 0.05, 0.08)
    m.add(fin, p.CORAL, "fin_L", sunlit(rays), mirror=True, ink=0.009, density=0.6)
    tail = fan.scaled(1, 1.4, 1.3).turned(10).at(0, MIDDLE, 0.01 - RADIUS)
    m.add(tail, p.CORAL, "tail", sunlit(rays), density=0.5)


def _trim(m: Model) -> None:
    def stripe(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0, 0.016))

    line = sweep([(0, 0.76, 0, 0.009), (0, 0.84, 0.01, 0.009), (0, 0.88, -0.05, 0.009)], sides=4)
    m.add(line, p.ROPE, "glass", node=r.RANK_2, ink=0.007, density=0.3)
    bobber = ball(0.055, sides=10, rings=5).turned(-40).at(0, 0.9, -0.08)
    m.add(bobber, p.VERMILION, "glass", stripe, node=r.RANK_2, gloss=20, light=TOP_LIGHT, density=0.5)
    crest = [_outward(spike(0.22, 0.046), tilt, 0) for tilt in (24, -26, -58)]
    spikes(m, crest, p.STEEL, "spines", node=r.RANK_3)
    spikes(m, [_outward(spike(0.22, 0.045), 48, 82)], p.STEEL, "spines", node=r.RANK_3, mirror=True)


def _swollen(size: float, spines: float = 0) -> Pose:
    return pose(body=move(y=max(size - 1, 0) * 0.16), glass=move(size=size), spines=move(size=spines or size))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        # The tail is swung out from behind it, or its shadow would be a mine's.
        rest=pose(body=move(-18, CHEAT - 4), tail=move(10, -45, x=0.13, z=0.04, size=1.25)),
        sway=[
            Wave("body", move(4, y=0.025)),
            Wave("glass", move(size=1.03), 2),
            Wave("tail", move(0, 25), 2),
            *paired("fin", move(0, 25), 4),
        ],
        jig=[Wave("tail", move(0, 35), 2), *paired("fin", move(0, 0, 30), 4)],
        drawn=over(_swollen(1.2), body=move(-8, z=-0.06)),
        thrust=over(_swollen(0.9), body=move(10, z=0.08)),
        raised=over(_swollen(1.08, 1.16), both("fin", move(0, -20, 30))),
        tucked=over(_swollen(0.86, 1), body=move(16)),
        startled=over(_swollen(0.92, 1.05), body=move(-10)),
        fallen=over(_swollen(0.85), body=move(-12, 0, -35, y=-0.22)),
        loose=over(both("fin", move(0, -25)), tail=move(-20)),
        fidget=pose(eyes=move(0, 10)),
        floats=True,
    )
    key = manner.key
    gulps = [
        (0.08, 1.2, 0),
        (0.12, 1.14, 0),
        (0.2, 1.38, 6),
        (0.25, 1.31, -6),
        (0.3, 1.56, 7),
        (0.35, 1.58, -7),
    ]
    burst = manner.act(
        *(key(at, _swollen(size), body=move(0, 0, roll), whip=roll / 6) for at, size, roll in gulps),
        key(0.39, _swollen(1.72)),
        key(STRIKE, _swollen(GONE, 1.9), body=move(y=0.12), ease=linear),
        key(0.5, _swollen(GONE, 2.3), body=move(y=0.2), ease=settle),
        key(0.51, _swollen(GONE), body=move(y=0.1), ease=linear),
        key(0.65, _swollen(0.5), body=move(-10, 0, 20, y=0.05), eyes=move(size=1.4), ease=settle),
        key(0.9, _swollen(1.08)),
    )
    return manner.clips(ATTACK=burst)
