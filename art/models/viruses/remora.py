"""Remora: a clinging sink plunger with fins, which swims cup first."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, both, move, over, paired, pose, rush, settle
from ..kit.forms import pad
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood
from .features import spike, spikes, sunlit
from .manner import CHEAT, Manner
from .trimmings import rayed

AXIS, NECK = 0.4, 0.08
RUBBER = p.Paint(0xD83C34, 0x9C2C40, 0xFF9B82)
GUM = p.Paint(0xF07C6C, 0xA83848, 0xF07C6C)
SPINE = chain(2, "tail", (-0.36, -0.24, "waist"), (-0.18, -0.04, "body"))
SCHEMES = r.schemes(
    {RUBBER: p.COBALT, GUM: r.SKY, p.VERDIGRIS: p.SAFFRON, r.MINT: p.CREAM},
    {RUBBER: r.NIGHT, GUM: p.VERMILION, p.VERDIGRIS: r.WINE, r.MINT: p.CORAL, p.WOOD: p.STEEL},
)
FACE = Face(
    calm=Look(Eye(lid=0.8, slant=-0.3, under=-0.7, pupil=0.5), Mouth(0.95, 0.4, 0.75, teeth="saw")),
    strain=Look(
        Eye(lid=0.3, slant=0.45, under=-0.5, pupil=0.3), Mouth(0.9, -0.1, 0.42, teeth="saw", square=3)
    ),
    fierce=Look(Eye(lid=0.35, slant=0.7, pupil=0.28), Mouth(0.95, 0, 1.7, teeth="saw")),
    hurt=Look(Eye("screwed"), Mouth(0.9, -0.3, 0.6, wobble=0.09)),
    beaten=Look(Eye("cross"), Mouth(0.75, -0.25, 0.25, 0.12, tongue="out")),
    gloat=Look(Eye("glad"), Mouth(0.95, 0.5, 0.9, teeth="buck", tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.mark_ground()
    m.rig.bone("body", "root", (0, AXIS, 0.04))
    m.rig.bone("head", "body", (0, AXIS, NECK))
    # The eyes are no child of the cup, so that they stay round when it is flattened.
    m.rig.bone("cup", "head", (0, AXIS, NECK))
    m.rig.bone("eyes", "head", (0, AXIS + 0.18, 0.2))
    m.rig.bone("waist", "body", (0, AXIS, -0.1))
    m.rig.bone("tail", "waist", (0, AXIS, -0.3))
    m.rig.pair("fin_L", "body", (0.04, AXIS, 0.03))
    for add in (_cup, _handle, _trim):
        add(m)
    clinging = [(0, Mood.STRAIN), (0.33, Mood.FIERCE), (0.5, Mood.GLOAT), (0.92, Mood.CALM)]
    perform(m, _clips(), {Mood.FIERCE: pose(eyes=move(size=1.1))}, CAST=clinging)
    return m


def _cup(m: Model) -> None:
    def moulding(c: Canvas) -> None:
        c.light(c.y > -0.06)
        c.shade(band(c.z, 0.225, 0.014) | band(c.z, 0.06, 0.008))
        c.glint(
            band(np.degrees(np.arctan2(c.side, c.y)), 66, 9) & (band(c.z, 0.15, 0.04) | band(c.z, 0.26, 0.01))
        )

    def hollow(c: Canvas) -> None:
        out = np.hypot(c.x, c.y)
        c.shade(np.hypot(c.x, c.y + 0.035) > 0.16)
        c.fill(p.LINE, out > 0.166)

    bell = [(0, -0.01), (0.066, -0.01), (0.068, 0.055), (0.125, 0.09), (0.165, 0.155), (0.178, 0.23)]
    bell += [(0.205, 0.245), (0.205, 0.28), (0.172, 0.29)]
    m.add(barrel(bell, 18).at(0, AXIS, NECK), RUBBER, "cup", moulding, density=0.6)
    dish = barrel([(0.172, 0.29), (0.13, 0.266), (0.07, 0.254), (0, 0.25)], 18).at(0, AXIS, NECK)
    inside = m.add(dish, GUM, "cup", sunlit(hollow), ink=0, density=0.7)
    FACE.paint(m, inside, lambda x, y, z: (x, y), lips=Lips(0, 0.135))
    FACE.eyeballs(m, (0.072, AXIS + 0.21, 0.24), 0.072, RUBBER)


def _handle(m: Model) -> None:
    def grain(c: Canvas) -> None:
        c.light(c.y > -0.015)
        c.shade(stripes(c.u * 5 + 0.15 * np.sin(c.z * 30), 1, 0.14))
        c.fill(p.GILT, c.z > 0.02)

    stick = [
        (0, -0.42),
        (0.042, -0.405),
        (0.05, -0.37),
        (0.036, -0.32),
        *((0.038, z) for z in (-0.24, -0.16, -0.08, 0.08)),
    ]
    m.add(barrel(stick, 8).at(y=AXIS), p.WOOD, SPINE, grain, density=0.6)
    sail = [(0.07, 0), (0.02, 0.12), (-0.08, 0.19), (-0.075, 0.12), (-0.13, 0.11), (-0.11, 0.06), (-0.14, 0)]
    dorsal = pad(sail, (-0.03, 0.05), 0.014).at(0, AXIS + 0.025, -0.08)
    m.add(dorsal, p.VERDIGRIS, SPINE, rayed((0.06, -0.04), 0.19, r.MINT), ink=0.01, density=0.6)
    fork = [(0.02, 0), (-0.06, 0.13), (-0.19, 0.2), (-0.11, 0), (-0.19, -0.2), (-0.06, -0.13)]
    tail = pad(fork, (-0.05, 0), 0.014).at(0, AXIS, -0.38)
    m.add(tail, p.VERDIGRIS, "tail", rayed((0.03, 0), 0.2, r.MINT), ink=0.01, density=0.6)
    paddle = pad([(0.02, 0), (-0.1, 0.05), (-0.2, 0.04), (-0.18, -0.03), (-0.12, -0.07)], (-0.09, 0), 0.012)
    fin = paddle.turned(-34, -40).at(0.04, AXIS - 0.02, 0.04)
    m.add(fin, p.VERDIGRIS, "fin_L", rayed((0.02, 0), 0.165, r.MINT), mirror=True, ink=0.009, density=0.6)


def _trim(m: Model) -> None:
    top = AXIS + 0.32
    riser = sweep(
        [
            (0, AXIS, 0.06, 0.03),
            (0, top - 0.1, 0.06, 0.03),
            (0, top - 0.07, 0.06, 0.05),
            (0, top, 0.06, 0.018),
            (0, top + 0.06, 0.06, 0.018),
        ],
        sides=6,
    )
    m.add(riser, p.GILT, "body", node=r.RANK_2, gloss=24, ink=0.01, density=0.4)
    spoke = sweep(
        [(0, 0, z, size) for z, size in ((0, 0.016), (0.07, 0.016), (0.095, 0.03), (0.125, 0))], sides=5
    )
    spikes(
        m,
        [spoke.turned(ry=turn).at(0, top + 0.06, 0.06) for turn in range(0, 360, 90)],
        p.GILT,
        "body",
        node=r.RANK_2,
    )
    button = ball(0.036, 0.026, sides=8, rings=4).at(0, top + 0.075, 0.06)
    m.add(button, p.VERMILION, "body", node=r.RANK_2, light=TOP_LIGHT, ink=0.008, density=0.3)
    barbs = [
        spike(0.15, 0.036).turned(-24).at(y=0.185).turned(rz=roll).at(0, AXIS, 0.33)
        for roll in (-52, -90, -128, -165)
    ]
    spikes(m, barbs, p.STEEL, "cup", node=r.RANK_3, mirror=True)


def _plunged(depth: float, out: float = 0) -> Pose:
    """The cup made `depth` times as deep, and so wider or narrower, and pushed `out` off its handle."""
    wide = depth**-0.5 - 1
    return pose(
        head=move(z=out),
        cup=np.array([0, 0, 0, 0, 0, 0, wide, wide, depth - 1]),
        eyes=move(y=wide * 0.17, z=(depth - 1) * 0.15),
    )


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(body=move(-6, -12), eyes=move(0, CHEAT + 6)),
        sway=[
            Wave("body", move(3, 4, y=0.025)),
            Wave("waist", move(0, 9), 2),
            Wave("tail", move(0, 22), 2, 0.2),
            *paired("fin", move(0, 18), 4),
        ],
        jig=[Wave("tail", move(0, 35), 2), *paired("fin", move(0, 0, 30), 4)],
        drawn=over(_plunged(0.55), body=move(0, 22, z=-0.16), waist=move(24), tail=move(30)),
        thrust=over(_plunged(1.3, 0.04), body=move(12, z=0.06), tail=move(-15)),
        raised=over(_plunged(0.85), both("fin", move(0, -25, 35)), body=move(-20), tail=move(20)),
        tucked=over(_plunged(0.7), body=move(24), waist=move(-20), tail=move(-25)),
        startled=over(
            _plunged(0.7), both("fin", move(0, -35, 20)), body=move(-16), waist=move(26), tail=move(26)
        ),
        # Stuck to the deck, like any other plunger.
        fallen=over(
            _plunged(0.8), body=move(98, y=-0.13), eyes=move(-75, y=0.03), waist=move(-18), tail=move(-45)
        ),
        loose=over(both("fin", move(0, -20)), tail=move(14)),
        fidget=_plunged(0.82),
        floats=True,
    )
    key = manner.key
    popped = over(_plunged(1.2, 0.36), body=move(6, 12, z=-0.14), waist=move(-10))
    reared = over(_plunged(0.6), body=move(-42, -22, y=0.12, z=-0.1), waist=move(-22), tail=move(-30))
    stuck, pulled = (over(_plunged(depth), body=move(26, z=0.3 - depth * 0.26)) for depth in (0.5, 1.35))
    latch = manner.act(
        *manner.wind_up(reared),
        key(STRIKE, stuck, ease=rush, whip=1),
        key(0.52, pulled, ease=settle, whip=-1),
        key(0.62, stuck, whip=1),
        key(0.72, pulled, whip=-1),
        key(0.82, stuck, whip=1),
    )
    return manner.clips(SHOOT=manner.blow(manner.drawn, popped), CAST=latch)
