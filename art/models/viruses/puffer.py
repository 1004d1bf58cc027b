"""Puffer: a glass fishing float in its net, all spikes and held breath."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes, stroke
from ..kit.clips import STRIKE, Clip, Pose, Wave, linear, move, pose, settle
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from ..motifs import twisted
from . import ranks as r
from .features import eyes, spike, spikes, sunlit
from .manner import GONE, Manner, both, over, paired

MIDDLE, RADIUS = 0.44, 0.235
DEEP = p.Paint(0x2A8088, 0x24647A, 0x7FD0BC)
# Each spike's angle down from the top, and its bearing. None stands between the camera and the face.
SPINES = [(26, 50), (44, 125), (78, 100), (72, 152), (118, 128), (128, 62), (158, 100)]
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


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES, hover=0.1)
    m.rig.bone("body", "root", (0, MIDDLE, 0))
    # The spines are no child of the glass, so that they can fly on when it has gone.
    m.rig.bone("glass", "body", (0, MIDDLE, 0))
    m.rig.bone("spines", "body", (0, MIDDLE, 0))
    m.rig.bone("eyes", "glass", (0, MIDDLE + 0.08, 0.18))
    m.rig.bone("lips", "glass", (0, MIDDLE - 0.03, RADIUS))
    m.rig.bone("tail", "glass", (0, MIDDLE, -RADIUS))
    m.rig.pair("fin_L", "glass", (0.22, MIDDLE - 0.05, 0.04))
    for add in (_float, _fish, _trim):
        add(m)
    return m


def _outward(shape: Shape, tilt: float, bearing: float) -> Shape:
    return shape.at(y=RADIUS - 0.015).turned(tilt, bearing).at(y=MIDDLE)


def _float(m: Model) -> None:
    def glass(c: Canvas) -> None:
        # Glass is darkest at the top, and gathers the light at the bottom, where it has shipped some sea.
        c.light(c.z > -0.12)
        swell = c.y - 0.012 * np.sin(np.radians(c.angle) * 8)
        c.fill(DEEP, c.y > 0.12)
        c.fill(r.MINT, swell < -0.05)
        c.fill(p.WHITE, band(swell, -0.05, 0.005))
        arc = np.radians(c.round) * RADIUS
        for centre, size in (((0.27, 0), 0.016), ((0.3, 0.045), 0.01)):
            c.fill(r.MINT, oval(arc, c.y, centre, size))
        c.fill(p.WHITE, stroke(arc, c.y, [(0.19, 0.185), (0.26, 0.15), (0.28, 0.11)], 0.014))
        around, back = (
            np.degrees(np.arctan2(c.side, c.y)),
            np.degrees(np.arccos(c.z.clip(-0.23, 0.23) / RADIUS)),
        )
        for paint, share in ((p.LINE, 0.27), (p.ROPE, 0.16)):
            mesh = stripes(around + back, 45, share) | stripes(around - back, 45, share)
            c.fill(paint, mesh & (c.z < 0))

    m.add(ball(RADIUS, sides=16, rings=10).at(y=MIDDLE), p.VERDIGRIS, "glass", glass, density=1.1)
    girth = hoop(RADIUS, 0.017, 16, 4).turned(90).at(y=MIDDLE)
    m.add(girth, p.ROPE, "glass", sunlit(twisted(1)), ink=0.007, density=0.6)
    becket = hoop(0.045, 0.016, 8, 4).turned(0, 0, 90).at(y=MIDDLE + RADIUS + 0.05)
    m.add(becket, p.ROPE, "glass", sunlit(), ink=0.009, density=0.5)
    # Pointed at both ends, to pass for shards when the glass bursts.
    shard = lathe([(0, -0.06), (0.04, 0), (0.005, 0.115), (0, 0.13)], 4)
    spines = [_outward(shard, *place) for place in SPINES]
    spikes(m, spines, p.CREAM, "spines", tip=p.CORAL, mirror=True)


def _fish(m: Model) -> None:
    def rays(c: Canvas) -> None:
        c.shade(stripes(c.u, 1 / 6, 0.3))

    def mouth(c: Canvas) -> None:
        c.light(c.y > -0.025)
        c.fill(p.LINE, (np.hypot(c.x, c.y) < 0.025) & (c.z > 0.02))

    eyes(m, (0.09, MIDDLE + 0.1, 0.17), 0.072, DEEP, opening=0.75, scowl=-0.3, pupil=0.3)
    pout = barrel([(0.035, -0.02), (0.058, 0.025), (0.052, 0.055), (0.028, 0.06), (0, 0.03)], 9)
    m.add(pout.turned(-8).at(0, MIDDLE - 0.03, RADIUS - 0.005), p.CORAL, "lips", mouth, ink=0.009)
    fan = sweep([(0, 0, 0, 0.022), (0, 0, -0.11, 0.075), (0, 0, -0.135, 0)], flat=0.2)
    fin = fan.scaled(0.8, 0.8, 0.8).turned(-15, -50).at(0.215, MIDDLE - 0.06, 0.07)
    m.add(fin, p.CORAL, "fin_L", sunlit(rays), mirror=True, ink=0.009)
    m.add(fan.scaled(1, 1.4, 1.2).turned(15).at(0, MIDDLE, 0.01 - RADIUS), p.CORAL, "tail", sunlit(rays))


def _trim(m: Model) -> None:
    def stripe(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0, 0.016))

    line = sweep([(0, 0.76, 0, 0.009), (0, 0.84, -0.02, 0.009), (0, 0.87, -0.09, 0.009)], sides=4)
    m.add(line, p.ROPE, "glass", node=r.RANK_2, ink=0.007, density=0.3)
    bobber = ball(0.055, sides=8, rings=4).turned(-40).at(0, 0.88, -0.11)
    m.add(bobber, p.VERMILION, "glass", stripe, node=r.RANK_2, gloss=20, light=TOP_LIGHT)
    crest = [_outward(spike(0.23, 0.048), tilt, 0) for tilt in (36, -26, -58)]
    spikes(m, crest, p.STEEL, "spines", node=r.RANK_3)
    spikes(m, [_outward(spike(0.22, 0.045), 58, 82)], p.STEEL, "spines", node=r.RANK_3, mirror=True)


def _swollen(size: float, spines: float = 0) -> Pose:
    return pose(body=move(y=max(size - 1, 0) * 0.16), glass=move(size=size), spines=move(size=spines or size))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest={},
        sway=[
            Wave("body", move(4, y=0.025)),
            Wave("glass", move(size=1.03), 2),
            Wave("lips", move(size=1.15), 2, 0.5),
            Wave("tail", move(0, 25), 2),
            *paired("fin", move(0, 25), 4),
        ],
        drawn=over(_swollen(1.18), body=move(-14, z=-0.05), lips=move(size=0.7)),
        thrust=over(_swollen(0.9), body=move(10, z=0.06), lips=move(z=0.03, size=1.5)),
        raised=over(_swollen(1.12, 1.2), both("fin", move(0, -40, 30)), body=move(-16)),
        tucked=over(_swollen(0.88, 1.02), eyes=move(tall=0.6), lips=move(size=0.7)),
        startled=over(_swollen(0.9, 1.05), body=move(-24), eyes=move(size=1.3), lips=move(size=1.5)),
        fallen=over(_swollen(0.8), body=move(-30, 0, 60, y=-0.23), eyes=move(tall=0.5)),
        floats=True,
    )
    key = manner.key
    straining = pose(lips=move(size=0.65), eyes=move(size=1.1))
    gulps = [
        (0.08, 1.2, 0),
        (0.12, 1.14, 0),
        (0.2, 1.38, 6),
        (0.24, 1.31, -6),
        (0.32, 1.56, 7),
        (0.35, 1.58, -7),
    ]
    burst = manner.act(
        *(key(at, _swollen(size), straining, body=move(0, 0, roll)) for at, size, roll in gulps),
        key(0.39, _swollen(1.72), straining),
        key(STRIKE, _swollen(GONE, 1.9), body=move(y=0.12), ease=linear),
        key(0.5, _swollen(GONE, 2.3), body=move(y=0.2), ease=settle),
        key(0.51, _swollen(GONE), body=move(y=0.1), ease=linear),
        key(0.62, _swollen(0.45), body=move(-30, y=0.05), eyes=move(size=1.5), ease=settle),
        key(0.88, _swollen(1.08)),
    )
    return manner.clips(ATTACK=burst)
