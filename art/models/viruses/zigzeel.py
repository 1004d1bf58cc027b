"""Zigzeel: an eel of frayed cable, kinked like a bolt of lightning."""

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, pose, rush, settle
from ..kit.model import Model, chain
from ..kit.shapes import Shape, barrel, hoop, sweep
from . import ranks as r
from .features import bolt, eyes, spike, spikes, sunlit, zigzag
from .manner import GONE, Manner, over

HEAD_Y = 0.66
COPPER = p.Paint(0xF58A3A, 0xB9572E, 0xFFD0A8)
SPARK = p.plain(0xC8F4FF)
SPINE = chain(1, "root", (0.07, 0.16, "hip"), (0.27, 0.36, "neck"), (0.52, 0.62, "head"))
SCHEMES = r.schemes(
    {p.COBALT: p.SAFFRON, r.SKY: p.INK, COPPER: r.MINT},
    {p.COBALT: r.NIGHT, r.SKY: p.VERMILION, p.CREAM: r.WINE, COPPER: r.LILAC},
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("hip", "root", (0, 0.09, 0.05))
    m.rig.bone("neck", "hip", (0, 0.33, 0))
    m.rig.bone("head", "neck", (0, 0.6, -0.02))
    m.rig.bone("jaw", "head", (0, HEAD_Y - 0.04, 0.03))
    m.rig.bone("eyes", "head", (0, HEAD_Y + 0.06, 0.08))
    m.rig.bone("mane", "head", (0, HEAD_Y + 0.02, -0.06))
    m.rig.bone("tail", "root", (0, 0.06, -0.2))
    m.rig.bone("spark", "tail", (0, 0.38, -0.37))
    for add in (_cable, _head, _trim):
        add(m)
    return m


def _strand(length: float) -> Shape:
    """A kinked wire along +Y."""
    kinks = [(0, 0, 0.018), (0.45, 0.018, 0.014), (0.55, -0.022, 0.012), (1, 0, 0)]
    return sweep([(0, along * length, aside, radius) for along, aside, radius in kinks], sides=4)


def _cable(m: Model) -> None:
    def braid(turns: int, c: Canvas) -> None:
        c.fill(r.SKY, stripes(c.v * turns + c.u * 2, 1, 0.3))
        c.light(c.normal[..., 1] > -0.15)

    def trunk(c: Canvas) -> None:
        braid(15, c)
        # A bare patch, where the wires show.
        c.fill(p.LINE, band(c.v + zigzag(c.u, 0.2) * 0.02, 0.58, 0.062))
        c.fill(COPPER, band(c.v + zigzag(c.u, 0.2) * 0.02, 0.58, 0.054) & stripes(c.u + c.v * 2, 0.1, 0.75))

    lying = [(0, 0.06, -0.2, 0.048), (-0.1, 0.056, -0.08, 0.054), (0, 0.06, 0.1, 0.058)]
    kinks = [(0.03, 0.11, 0.19, 0.062), (0.02, 0.19, 0.12, 0.06), (0, 0.28, -0.09, 0.06)]
    rising = [(0, 0.35, -0.06, 0.06), (0, 0.42, 0.09, 0.058), (0, 0.49, 0.06, 0.058), (0, 0.57, -0.07, 0.06)]
    cable = sweep([*lying, *kinks, *rising, (0, HEAD_Y, -0.03, 0.065)], 21, 7)
    m.add(cable, p.COBALT, SPINE, trunk, density=0.9)
    tail = sweep([(0, 0.06, -0.17, 0.048), (0, 0.08, -0.28, 0.046), (0, 0.2, -0.32, 0.042)], 5, 7)
    m.add(tail, p.COBALT, "tail", lambda c: braid(3, c))
    fray = [(0, 0, 0.2), (-60, 10, 0.14), (50, -10, 0.15), (20, 42, 0.17), (-26, -38, 0.21), (-32, 30, 0.11)]
    wires = [_strand(length).turned(tilt - 10, 0, roll).at(0, 0.18, -0.32) for tilt, roll, length in fray]
    spikes(m, wires, COPPER, "tail")
    m.add(bolt(0.22).at(0, 0.36, -0.37), SPARK, "spark", ink=0.009, density=0.3)


def _head(m: Model) -> None:
    def skull(c: Canvas) -> None:
        c.light(c.y > -0.02)
        c.fill(p.CREAM, band(c.z, -0.03, 0.018))
        c.fill(p.CREAM, c.z > 0.2)

    def gums(c: Canvas) -> None:
        c.fill(r.WINE, (c.y > 0.02) & (c.side < 0.055) & (c.z < 0.21))

    snout = [(0, -0.11), (0.075, -0.08), (0.105, 0), (0.095, 0.1), (0.065, 0.2), (0.04, 0.25), (0, 0.26)]
    m.add(
        barrel(snout, 10).scaled(y=0.72).turned(-6).at(0, HEAD_Y + 0.005), p.COBALT, "head", skull, gloss=14
    )
    # Its nostrils are the pins of a plug.
    pin = barrel([(0.016, 0), (0.016, 0.09), (0, 0.1)], 5).turned(-14, 4).at(0.042, HEAD_Y + 0.04, 0.2)
    spikes(m, [pin], p.STEEL, "head", mirror=True)
    chin = barrel([(0, -0.02), (0.08, 0.02), (0.082, 0.14), (0.06, 0.24), (0, 0.27)], 8)
    m.add(chin.scaled(y=0.42).turned(14).at(0, HEAD_Y - 0.05, 0.01), p.CREAM, "jaw", sunlit(gums))
    fangs = [
        spike(tall, 0.017).at(x, y, z)
        for tall, x, y, z in ((0.085, 0.04, 0.565, 0.235), (0.06, 0.066, 0.585, 0.16))
    ]
    spikes(m, fangs, p.WHITE, "jaw", mirror=True)
    eyes(m, (0.056, HEAD_Y + 0.07, 0.08), 0.052, p.COBALT, opening=0.7, scowl=0.5, pupil=0.24, iris=COPPER)
    strands = [
        _strand(0.2).turned(tilt, 0, roll).at(0, HEAD_Y + 0.03, -0.05)
        for tilt, roll in ((-12, 0), (-45, 20), (-50, -25), (-88, 0))
    ]
    spikes(m, strands, COPPER, "mane")


def _trim(m: Model) -> None:
    for y, z, radius in ((0.5, 0.035, 0.075), (0.535, -0.015, 0.085)):
        insulator = hoop(radius, 0.026, 9, 4).turned(-56).at(0, y, z)
        m.add(insulator, p.VERDIGRIS, SPINE, node=r.RANK_2, gloss=22, ink=0.009, density=0.6)
    back = [(0.12, 0.22, 80), (0.28, -0.12, -110), (0.34, -0.1, -60), (0.43, 0.12, 100), (0.57, -0.1, -115)]
    barbs = [spike(0.13, 0.034).turned(tilt).at(0, y, z) for y, z, tilt in back]
    spikes(m, barbs, p.STEEL, SPINE, node=r.RANK_3)
    spikes(m, [spike(0.16, 0.03).turned(28).at(0, 0.72, 0.15)], p.STEEL, "head", node=r.RANK_3)


def _reared(lean: float, stretch: float = 0, gape: float = 0) -> Pose:
    """Lean forward with the head kept level, and pull the kinks out or push them together."""
    return pose(
        hip=move(lean * 0.5, y=stretch * 0.2),
        neck=move(lean * 0.5, y=stretch * 0.4),
        head=move(-lean - gape * 0.5, y=stretch * 0.4),
        jaw=move(gape),
    )


def _clips() -> dict[str, Clip]:
    bristling = pose(mane=move(size=1.5), spark=move(size=1.7), eyes=move(size=1.15))
    manner = Manner(
        rest={},
        sway=[
            Wave("hip", move(5)),
            Wave("neck", move(9), 1, 0.3),
            Wave("head", move(7), 1, 0.7),
            Wave("jaw", move(6), 2),
            Wave("tail", move(9, 0, 8), 2),
            Wave("spark", move(0, 20, size=1.25), 4),
        ],
        drawn=over(_reared(-24, -0.06), tail=move(-15)),
        thrust=over(_reared(42, 0.06, 34), tail=move(20)),
        raised=over(_reared(-6, 0.12, 32), bristling),
        tucked=over(_reared(-4, -0.2), mane=move(size=0.7), spark=move(size=0.5), eyes=move(tall=0.7)),
        startled=over(_reared(-26, 0.12, 42), bristling, tail=move(-25)),
        fallen=pose(
            hip=move(10, 0, 62),
            neck=move(20, 0, 22),
            head=move(-20, 0, -30),
            jaw=move(25),
            spark=move(size=GONE),
        ),
        idle_seconds=1.8,
    )
    key = manner.key
    loosed = over(_reared(18, 0.17, 44), tail=move(28), mane=move(size=1.7), eyes=move(size=1.2))
    discharge = manner.act(
        key(0.14, _reared(-8, -0.14), spark=move(size=1.4), head=move(0, 0, 8), ease=settle),
        key(0.24, _reared(-12, -0.18), bristling, head=move(0, 0, -8)),
        key(0.34, _reared(-16, -0.21), bristling, spark=move(size=1.5), head=move(0, 0, 8)),
        key(STRIKE, loosed, spark=move(size=2.2), ease=rush),
        key(0.46, loosed, head=move(0, 0, -10), spark=move(size=GONE)),
        key(0.58, loosed, head=move(0, 0, 8), spark=move(size=GONE)),
        key(0.8, _reared(4, -0.06), spark=move(size=GONE)),
    )
    return manner.clips(CAST=discharge)
