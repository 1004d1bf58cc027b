"""Mender: a fussy shrimp under a thimble, with a needle and thread."""

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, hoop, lathe, sweep
from . import ranks as r
from .features import eyes, spike, spikes, sunlit
from .manner import Manner, over

HEAD_Y, HAND = 0.56, (0.13, 0.36, 0.25)
THREAD = p.Paint(0x3FB7A0, 0x2A7F84, 0xA5E5CC)
SCHEMES = r.schemes(
    {p.CORAL: r.SKY, p.VERMILION: p.COBALT, THREAD: p.VERMILION, p.GILT: p.STEEL},
    {p.CORAL: r.WINE, p.VERMILION: r.NIGHT, p.CREAM: p.CORAL, THREAD: r.LILAC, p.GILT: r.NIGHT},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.18, -0.1))
    m.rig.bone("head", "body", (0, 0.47, -0.02))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.06, 0.11))
    m.rig.bone("feelers", "head", (0, HEAD_Y + 0.02, 0.18))
    m.rig.bone("legs", "body", (0, 0.32, -0.02))
    m.rig.bone("needle", "body", HAND)
    for add in (_tail, _head, _sewing, _trim):
        add(m)
    return m


def _tail(m: Model) -> None:
    def plate(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.32))
        c.fill(p.VERMILION, c.v < 0.45)
        c.fill(p.CREAM, band(c.u, 0.5, 0.13))

    # Overlapping plates curl from the neck round to the fan that it stands on.
    curl = [(0.5, -0.01), (0.4, -0.09), (0.29, -0.14), (0.18, -0.13), (0.09, -0.06), (0.05, 0.04)]
    for index, ((y1, z1), (y0, z0)) in enumerate(zip(curl, curl[1:], strict=False)):
        radius, dy, dz = 0.112 - 0.013 * index, y1 - y0, z1 - z0
        rings = [(0.05, 0), (0, radius), (0.6, radius), (1.3, radius * 0.7)]
        shape = sweep(
            [(0, y0, z0, 0)] + [(0, y0 + dy * t, z0 + dz * t, size) for t, size in rings[1:]], sides=8
        )
        m.add(shape, p.CORAL, "body" if index < 3 else "root", plate, ink=0.009, density=0.7)
    leaf = sweep([(0, 0, 0, 0.012), (0, 0, 0.12, 0.02), (0, 0, 0.18, 0)], sides=4, flat=2.6)
    fan = [leaf.turned(ry=turn).at(0, 0.022, 0.02) for turn in (-42, 0, 42)]
    spikes(m, fan, p.CORAL, "root", tip=p.VERMILION)
    leg = sweep([(0, 0, 0, 0.014), (0.02, 0.005, 0.08, 0.012), (0.01, -0.045, 0.115, 0)], sides=4)
    spikes(m, [leg.at(0.04, y, z) for y, z in ((0.31, -0.06), (0.24, -0.08))], p.CREAM, "legs", mirror=True)


def _head(m: Model) -> None:
    def face(c: Canvas) -> None:
        c.light(c.y > -0.07)
        c.fill(p.CREAM, c.y < -0.035)
        c.fill(p.LINE, stroke(c.z, c.y, [(0.2, -0.022), (0.11, -0.04), (0.06, -0.018)], 0.006))
        c.fill(p.VERMILION, oval(c.z, c.y, (0.015, -0.005), 0.026, 0.02) | (c.z > 0.21))

    def dimples(c: Canvas) -> None:
        c.shade(oval(cell(c.angle, 30) / 900, cell(c.y, 0.026), (0, 0), 0.007) & (c.y > 0.035))
        c.fill(p.LINE, band(c.y, 0.026, 0.003))

    skull = barrel([(0, -0.13), (0.09, -0.09), (0.118, 0), (0.098, 0.1), (0.04, 0.2), (0, 0.32)], 10)
    m.add(skull.turned(-8).at(y=HEAD_Y - 0.02), p.CORAL, "head", face, density=1.2)
    eyes(m, (0.062, HEAD_Y + 0.075, 0.1), 0.054, p.VERMILION, opening=0.5, scowl=-0.1, pupil=0.5)
    thimble = lathe([(0.088, 0), (0.088, 0.02), (0.074, 0.026), (0.06, 0.125), (0, 0.15)], 10)
    m.add(thimble.turned(-24).at(0, HEAD_Y + 0.06, -0.035), p.GILT, "head", dimples, gloss=16)
    feeler = [(0.02, 0.58, 0.2, 0.009), (0.04, 0.76, 0.25, 0.009), (0.08, 0.9, 0.1, 0.008)]
    feeler += [(0.12, 0.87, -0.13, 0.007), (0.14, 0.72, -0.28, 0)]
    m.add(sweep(feeler, 10, 3), p.VERMILION, "feelers", sunlit(), mirror=True, ink=0.006, density=0.3)


def _sewing(m: Model) -> None:
    def wound(c: Canvas) -> None:
        c.fill(THREAD, band(c.y, 0, 0.057))
        c.fill(p.LINE, c.radius < 0.02)
        c.shade(band(c.y, 0, 0.05) & stripes(c.y, 0.022, 0.3))

    x, y, z = HAND
    arm = sweep([(0.07, 0.43, 0, 0.022), (0.14, 0.35, 0.07, 0.018), (x, y, z, 0.02)], sides=5)
    m.add(arm, p.CORAL, chain(2, "body", (0, 0.19, "needle")), ink=0.009, density=0.5)
    m.add(ball(0.038, sides=6, rings=4).at(*HAND), p.VERMILION, "needle", ink=0.009, density=0.6)
    needle = barrel([(0.014, -0.09), (0.013, 0.2), (0.004, 0.31), (0, 0.32)], 5).at(*HAND)
    m.add(needle, p.STEEL, "needle", light=TOP_LIGHT, ink=0.009, density=0.6)
    eye = hoop(0.032, 0.009, 8, 3).scaled(z=1.5).turned(rz=90).at(x, y, z - 0.125)
    m.add(eye, p.STEEL, "needle", sunlit(), ink=0.007, density=0.4)
    slack = [(x, y, z - 0.14), (0.17, 0.24, 0.0), (0.17, 0.22, -0.13), (0.1, 0.36, -0.25)]
    thread = sweep([(*point, 0.01) for point in slack], 8, 4)
    m.add(thread, THREAD, chain(2, "body", (-0.2, 0.06, "needle")), sunlit(), ink=0.006, density=0.3)
    half = [(0, -0.075), (0.07, -0.075), (0.07, -0.06), (0.06, -0.058)]
    spool = lathe(half + [(radius, -height) for radius, height in half[::-1]], 8)
    m.add(spool.turned(-28).at(0, 0.4, -0.28), p.WOOD, "body", sunlit(wound), ink=0.01, density=0.7)


def _trim(m: Model) -> None:
    pin = [(0.008, 0), (0.008, 0.1), (0.03, 0.12), (0.026, 0.15), (0, 0.16)]
    pins = [lathe(pin, 5).turned(tilt, 0, roll).at(0, 0.46, -0.3) for tilt, roll in ((-8, 16), (-42, -16))]
    spikes(m, pins, p.STEEL, "body", node=r.RANK_2, tip=p.SAFFRON)
    crown = [spike(0.13, 0.028).turned(22).at(0, 0.1, 0.04).turned(ry=turn) for turn in range(0, 360, 72)]
    spikes(
        m, [point.turned(-24).at(0, HEAD_Y + 0.06, -0.035) for point in crown], p.STEEL, "head", node=r.RANK_3
    )
    barbs = [spike(0.1, 0.018).turned(tilt).at(x, y, z + 0.23) for tilt in (-45, -135) for x, y, z in [HAND]]
    spikes(m, barbs, p.VERMILION, "needle", node=r.RANK_3)


def _stitch(tilt: float, up: float, out: float, lean: float) -> Pose:
    """The needle tipped down by `tilt` and carried up and out, with the eyes following it."""
    return pose(needle=move(tilt, y=up, z=out), body=move(lean), head=move(tilt * 0.15), feelers=move(-lean))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(needle=move(-24, -8)),
        sway=[
            Wave("body", move(3)),
            Wave("head", move(4), 1, 0.3),
            Wave("feelers", move(7), 2, 0.2),
            Wave("legs", move(12), 4),
            Wave("needle", move(8, y=0.012), 2),
        ],
        drawn=_stitch(26, 0.06, -0.14, -16),
        thrust=over(_stitch(4, 0.14, 0.14, 16), head=move(-14)),
        raised=_stitch(-30, 0.2, 0.2, -8),
        tucked=over(_stitch(-75, -0.02, 0.06, 10), head=move(30, y=-0.05), eyes=move(tall=0.6)),
        startled=over(_stitch(-40, 0.05, 0, -22), eyes=move(size=1.3), feelers=move(-15, size=1.15)),
        fallen=pose(
            body=move(10, 0, 72), head=move(25), needle=move(20), eyes=move(tall=0.5), feelers=move(50)
        ),
    )
    key = manner.key
    pierce, pull = _stitch(66, 0.02, 0.08, 10), _stitch(-24, 0.12, 0.12, -3)
    taut = over(_stitch(-24, 0.3, 0.28, -14), needle=move(size=1.2), root=move(squash=1.08))
    sew = manner.act(
        key(0.08, pierce),
        key(0.16, pull),
        key(0.24, pierce, needle=move(z=0.04)),
        key(0.28, pull),
        key(0.34, pierce, needle=move(z=0.08)),
        key(STRIKE, taut, ease=rush),
        key(0.52, taut, needle=move(-12, y=0.03), ease=settle),
        key(0.7, taut),
    )
    return manner.clips(CAST=sew)
