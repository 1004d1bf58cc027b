"""Mender: a prim, fussy shrimp under a thimble, with a needle and thread."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, over, pose, rush, settle
from ..kit.forms import loop, pad
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from ..kit.space import spline
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, Mood, around
from .features import spike, spikes, sunlit
from .manner import CHEAT, Manner

HEAD, HAND = (0, 0.59, 0.05), (0.1, 0.35, 0.25)
THREAD = p.Paint(0x3FB7A0, 0x2A7F84, 0xA5E5CC)
SCHEMES = r.schemes(
    {p.CORAL: r.SKY, p.VERMILION: p.COBALT, THREAD: p.VERMILION, p.GILT: p.STEEL},
    {p.CORAL: r.WINE, p.VERMILION: r.NIGHT, p.CREAM: p.CORAL, THREAD: r.LILAC, p.GILT: r.NIGHT},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.4, slant=-0.12, pupil=0.55, look=(-0.15, -0.15), brow=(1.4, -0.1, 0.35)), Mouth(0.45, 0.2)
    ),
    strain=Look(
        Eye(lid=0.35, slant=0.3, pupil=0.36, look=(-0.4, -0.3), brow=(1.15, 0.4, 0)),
        Mouth(0.7, 0.1, skew=0.15, tongue="out"),
    ),
    fierce=Look(
        Eye(lid=0.55, slant=0.6, pupil=0.28, brow=(1.15, 0.6, 0)),
        Mouth(0.85, -0.15, 0.85, teeth="row", tongue="in"),
    ),
    hurt=Look(
        Eye(pupil=0.18, size=1.14, look=(0, 0), brow=(1.45, -0.35, 0)),
        Mouth(1, -0.35, 0.7, wobble=0.08, tongue="in"),
    ),
    beaten=Look(Eye("cross"), Mouth(0.8, -0.2, wobble=0.1)),
    gloat=Look(Eye("glad", brow=(1.2, -0.15, 0.35)), Mouth(1, 0.45, 0.75, tongue="in")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.18, -0.18))
    m.rig.bone("head", "body", (0, 0.5, 0))
    m.rig.bone("feelers", "head", (0, 0.7, 0.08))
    m.rig.bone("legs", "body", (0, 0.34, -0.08))
    m.rig.bone("needle", "body", HAND)
    for add in (_tail, _head, _sewing, _trim):
        add(m)
    mended = [(0, Mood.STRAIN), (0.38, Mood.GLOAT), (0.9, Mood.CALM)]
    perform(m, _clips(), {Mood.BEATEN: pose(feelers=move(-30))}, CAST=mended)
    return m


def _tail(m: Model) -> None:
    def plate(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.34))
        c.fill(p.VERMILION, c.v < 0.5)
        c.fill(p.CREAM, band(c.u, 0.5, 0.12))

    # Overlapping plates curl from the neck round to the fan that it stands on.
    curl = spline(
        [(0, 0.54, -0.02), (0, 0.43, -0.17), (0, 0.26, -0.23), (0, 0.11, -0.16), (0, 0.05, -0.01)], 7
    )
    for index, (upper, lower) in enumerate(zip(curl, curl[1:], strict=False)):
        radius = 0.108 - 0.012 * index
        rings = [(0, 0), (0, radius), (0.65, radius * 1.02), (1.35, radius * 0.7)]
        path = [
            (*(lower + (upper - lower) * (t or ring * 0.02)), size) for ring, (t, size) in enumerate(rings)
        ]
        m.add(sweep(path, sides=12), p.CORAL, "body" if index < 4 else "root", plate, ink=0.009, density=0.55)
    leaf = pad(loop([(0, 0), (0.1, 0.04), (0.185, 0.03), (0.185, -0.03), (0.1, -0.04)], 9), (0.08, 0), 0.018)
    fan = [leaf.turned(-8, turn, 90).at(0, 0.02, -0.03) for turn in (-42, 0, 42)]
    fin = m.add(
        fan[0], p.CORAL, "root", sunlit(lambda c: c.fill(p.VERMILION, c.z > 0.135)), ink=0.009, density=0.5
    )
    for shape in fan[1:]:
        fin.again(shape)
    leg = sweep([(0, 0, 0, 0.014), (0.02, 0, 0.09, 0.012), (0.01, -0.045, 0.125, 0)], sides=4)
    spikes(m, [leg.at(0.04, y, z) for y, z in ((0.33, -0.14), (0.25, -0.17))], p.CREAM, "legs", mirror=True)


def _worn(shape: Shape) -> Shape:
    return shape.at(y=0.105).turned(-36).at(*HEAD)


def _head(m: Model) -> None:
    def powder(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > -0.11))
        c.fill(p.CREAM, c.y < -0.035)
        c.fill(p.VERMILION, oval(np.radians(c.round) * 0.15, c.y, (0.135, -0.035), 0.026, 0.017))

    def dimples(c: Canvas) -> None:
        c.shade(oval(cell(c.angle, 30) / 900, cell(c.y, 0.026), (0, 0), 0.007) & (c.y > 0.035))
        c.fill(p.LINE, band(c.y, 0.026, 0.003))

    skull = m.add(ball(0.15, 0.13, 0.15, 18, 10).turned(-20).at(*HEAD), p.CORAL, "head", powder)
    sockets = Sockets((0.068, 0.03), (0.048, 0.052), r.LILAC, lashes=True, brow_weight=0.13)
    FACE.paint(m, skull, around(0.15), sockets, Lips(-0.072, 0.06))
    nose = sweep([(0, 0.622, 0.17, 0.022), (0, 0.635, 0.27, 0.015), (0, 0.69, 0.36, 0)], 5, 6)
    m.add(nose, p.VERMILION, "head", ink=0.008, light=TOP_LIGHT, density=0.4)
    thimble = lathe([(0.078, 0), (0.08, 0.02), (0.066, 0.026), (0.056, 0.11), (0.036, 0.135), (0, 0.142)], 14)
    m.add(_worn(thimble), p.GILT, "head", dimples, gloss=16, density=0.7)
    feeler = [
        (0.04, 0.71, 0.08),
        (0.06, 0.85, 0.1),
        (0.1, 0.93, -0.05),
        (0.14, 0.88, -0.26),
        (0.16, 0.72, -0.38),
    ]
    whip = sweep([(*point, 0.01 if point[2] > -0.3 else 0) for point in feeler], 14, 4)
    m.add(whip, p.VERMILION, "feelers", sunlit(), mirror=True, ink=0.006, density=0.2)


def _sewing(m: Model) -> None:
    def wound(c: Canvas) -> None:
        c.fill(THREAD, band(c.y, 0, 0.052))
        c.fill(p.LINE, c.radius < 0.02)
        c.shade(band(c.y, 0, 0.05) & stripes(c.y, 0.022, 0.3))

    x, y, z = HAND
    arm = sweep([(0.06, 0.47, -0.03, 0.022), (0.12, 0.36, 0.07, 0.017), (x, y, z, 0.02)], sides=5)
    m.add(arm, p.CORAL, chain(2, "body", (0, 0.19, "needle")), ink=0.009, density=0.4)
    m.add(ball(0.038, sides=8, rings=5).at(*HAND), p.VERMILION, "needle", ink=0.009, density=0.4)
    needle = barrel([(0.014, -0.09), (0.013, 0.2), (0.004, 0.33), (0, 0.34)], 6).at(*HAND)
    m.add(needle, p.STEEL, "needle", light=TOP_LIGHT, ink=0.009, density=0.4)
    eye = hoop(0.03, 0.009, 10, 3).scaled(z=1.5).turned(rz=90).at(x, y, z - 0.125)
    m.add(eye, p.STEEL, "needle", sunlit(), ink=0.007, density=0.3)
    slack = [(x, y, z - 0.14), (0.16, 0.2, 0), (0.17, 0.19, -0.2), (0.08, 0.36, -0.35)]
    thread = sweep([(*point, 0.01) for point in slack], 11, 4)
    m.add(thread, THREAD, chain(2, "body", (-0.25, 0.06, "needle")), sunlit(), ink=0.006, density=0.2)
    half = [(0, -0.068), (0.066, -0.068), (0.066, -0.055), (0.052, -0.053)]
    spool = lathe(half + [(radius, -height) for radius, height in half[::-1]], 10)
    m.add(spool.turned(-24).at(0, 0.41, -0.345), p.WOOD, "body", sunlit(wound), ink=0.01, density=0.6)


def _trim(m: Model) -> None:
    pin = [(0.008, 0), (0.008, 0.1), (0.03, 0.12), (0.026, 0.15), (0, 0.16)]
    pins = [lathe(pin, 6).turned(tilt, 0, roll).at(0, 0.46, -0.37) for tilt, roll in ((-8, 16), (-42, -16))]
    spikes(m, pins, p.STEEL, "body", node=r.RANK_2, tip=p.SAFFRON)
    crown = [spike(0.12, 0.026).turned(22).at(0, 0.1, 0.035).turned(ry=turn) for turn in range(0, 360, 72)]
    spikes(m, [_worn(point) for point in crown], p.STEEL, "head", node=r.RANK_3)
    barbs = [spike(0.1, 0.018).turned(tilt).at(*HAND).at(z=0.24) for tilt in (-45, -135)]
    spikes(m, barbs, p.VERMILION, "needle", node=r.RANK_3)


def _stitch(tilt: float, up: float, out: float, lean: float) -> Pose:
    """The needle tipped down by `tilt` and carried up and out, with the eyes following it."""
    return pose(needle=move(tilt, y=up, z=out), body=move(lean), head=move(tilt * 0.1 - lean * 0.5))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(needle=move(-14, -8), head=move(0, CHEAT), feelers=move(0, -CHEAT)),
        sway=[
            Wave("body", move(3)),
            Wave("head", move(4), 1, 0.3),
            Wave("feelers", move(7), 2, 0.2),
            Wave("legs", move(12), 4),
        ],
        jig=[Wave("needle", move(0, 30), 2), Wave("head", move(0, 0, 10))],
        drawn=over(_stitch(30, 0.06, -0.09, -24), needle=move(x=0.08, size=1.35)),
        thrust=over(_stitch(-8, 0.2, 0.16, 22), needle=move(size=1.35)),
        raised=_stitch(-42, 0.2, 0.18, -8),
        tucked=over(_stitch(-45, 0.06, 0.14, 8), head=move(12, y=-0.05)),
        startled=over(_stitch(-30, 0.02, 0.06, -24), feelers=move(10, size=1.15)),
        fallen=pose(body=move(-48, y=-0.06), head=move(52, 10, -15), needle=move(70, y=-0.1)),
        loose=pose(feelers=move(16), legs=move(-20)),
        fidget=pose(needle=move(30, y=-0.02, z=0.03)),
    )
    key = manner.key
    pierce, pull = over(_stitch(70, 0.04, 0.08, 14), needle=move(size=1.2)), _stitch(-40, 0.18, 0.18, -8)
    taut = over(_stitch(-36, 0.34, 0.3, -16), needle=move(size=1.35), root=move(squash=1.1))
    sew = manner.act(
        key(0.07, pierce, whip=-1),
        key(0.15, pull, whip=1),
        key(0.22, pierce, needle=move(z=0.04), whip=-1),
        key(0.28, pull, whip=1),
        key(0.35, pierce, needle=move(z=0.08), root=move(squash=0.88)),
        key(STRIKE, taut, ease=rush, whip=1),
        key(0.5, taut, needle=move(-12, y=0.03), ease=settle, whip=-1),
        key(0.7, taut, whip=0.4),
    )
    return manner.clips(CAST=sew)
