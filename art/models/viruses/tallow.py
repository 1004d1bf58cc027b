"""Tallow: a sleepless cork under an hour candle, which burns down a band at a time."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import fluted
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, hoop, lathe, sweep
from ..kit.space import Array, Vec
from ..objects.parts import flame
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, around
from .features import sunlit
from .tallow_clips import FLAMES, clips

TOP, HAND = 0.34, (0.31, 0.17, 0.08)
CORK = p.Paint(0xD09A5C, 0x9C6A4C, 0xE8BC80)
PORE = p.Paint(0x94603C, 0x6C483C, 0x94603C)
WAX = p.Paint(0xFFF0C4, 0xD8B894, 0xFFFFFF)
MARK = p.Paint(0xE4482F, 0xB03840, 0xFF9B72)
# By phase: the candle's length and its flame's, and how far the wax has run down the cork.
BURNS = {1: (0.44, 0.27, 0), 2: (0.24, 0.27, 0.11), 3: (0.07, 0.2, 0.24)}
SCHEMES = r.schemes(
    {WAX: r.MINT, MARK: p.COBALT, CORK: p.COPPER, PORE: p.TIMBER},
    {WAX: r.WINE, MARK: p.SAFFRON, CORK: p.SLATE, PORE: r.NIGHT}
    | {p.FIRE: p.plain(0x2F63C9), p.EMBER: p.plain(0x5FA8F5), p.FLAME: p.plain(0xD8F6FF)},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.2, slant=-0.25, pupil=0.3, look=(-0.15, -0.2)),
        Mouth(0.85, -0.15, 0.3, 0.08, teeth="clenched", square=3),
    ),
    strain=Look(
        Eye(lid=0.4, slant=0.5, under=-0.4, pupil=0.22), Mouth(1.1, -0.15, 0.5, teeth="clenched", square=4)
    ),
    fierce=Look(Eye(lid=0.5, slant=0.7, pupil=0.24), Mouth(1, -0.15, 0.95, teeth="row", tongue="in")),
    hurt=Look(Eye("screwed"), Mouth(0.8, -0.3, 0.65, wobble=0.08)),
    beaten=Look(Eye("cross"), Mouth(0.75, -0.2, wobble=0.1)),
    gloat=Look(Eye("glad"), Mouth(1, 0.45, 0.7, teeth="row")),
)


def build() -> Model:
    # A scheme would leave the candles as they are, since they lie in nodes of their own.
    m = Model(liveries={str(rank): scheme for rank, scheme in SCHEMES.items()})
    m.rig.bone("cork", "root", (0, 0.02, 0))
    m.rig.bone("candle", "cork", (0, TOP, 0))
    m.rig.pair("hand_L", "cork", HAND)
    m.rig.bone("gob", "hand_L", HAND)
    _cork(m)
    for phase, bone in zip(BURNS, FLAMES, strict=True):
        _candle(m, phase, bone)
    _trim(m)
    perform(m, clips())
    return m


def _burning(m: Model, foot: Vec, height: float, bone: str, node: str) -> None:
    first = len(m.parts)
    flame(m, foot, height, licks=0, girth=0.28)
    for part in m.parts[first:]:
        part.bone, part.node, part.density, part.ink = bone, node, 0.55, 0.008


def _cork(m: Model) -> None:
    def pores(c: Canvas) -> None:
        c.light(c.round < 95)
        across = np.radians(c.angle) * 0.2
        scatter = oval(
            cell(across + 0.03 * np.sin(c.y * 47), 0.075),
            cell(c.y + across * 0.37, 0.062),
            (0, 0),
            0.012,
            0.007,
        )
        c.fill(PORE, scatter & ((c.round > 46) | (c.y < 0.05)))
        c.fill(PORE, (c.y > TOP - 0.012) & band(c.radius, 0.168, 0.005))
        # It has not slept since it was lit.
        c.fill(PORE, oval(np.abs(across), c.y, (0.078, 0.198), 0.062, 0.062))

    bung = [
        (0, 0),
        (0.2, 0),
        (0.222, 0.025),
        (0.214, 0.09),
        (0.204, 0.16),
        (0.194, 0.23),
        (0.18, TOP - 0.01),
        (0, TOP),
    ]
    cork = m.add(lathe(bung, 18), CORK, "cork", pores, density=0.85)
    FACE.paint(m, cork, around(0.2), Sockets((0.076, 0.22), (0.058, 0.056), PORE), Lips(0.092, 0.1))
    handle = hoop(0.085, 0.02, 12, 4).turned(rz=90).at(0, 0.2, -0.28)
    m.add(handle, p.GILT, "cork", sunlit(), ink=0.01, density=0.3)
    run = [
        (0.1, TOP + 0.01, 0, 0.03),
        (0.2, TOP - 0.005, 0.01, 0.03),
        (0.275, 0.27, 0.04, 0.024),
        (*HAND, 0.026),
    ]
    arm = sweep(run, 7, 6, across=(0, 0, 1))
    m.add(
        arm,
        WAX,
        chain(0, "cork", (0.17, 0.31, "hand_L")),
        light=TOP_LIGHT,
        mirror=True,
        ink=0.01,
        density=0.3,
    )
    m.add(ball(0.052, 0.058, sides=8, rings=5).at(*HAND), WAX, "hand_L", mirror=True, ink=0.01, density=0.4)
    x, y, z = HAND
    m.add(ball(0.075, sides=8, rings=5).at(x, y + 0.09, z), WAX, "gob", density=0.3)
    _burning(m, (x, y + 0.1, z), 0.22, "gob", "BODY")


def _spill(run: float) -> Shape:
    """Wax over the top of the cork, which drips by `run` everywhere but over the face."""

    def drips(x: Array, y: Array, z: Array) -> tuple[Array | float, ...]:
        turn = np.arctan2(x, z)
        length = np.maximum(0.2 - np.cos(turn * 8), 0) ** 0.3 * (0.7 + 0.15 * np.cos(turn * 5))
        fall = np.where(np.abs(turn) < 0.8, 0.025, run) * length * (y < -0.01)
        return x * fall * 0.75, -fall, z * fall * 0.75

    return lathe([(0.17, -0.03), (0.194, -0.018), (0.19, 0.005), (0.15, 0.024), (0, 0.024)], 48).bent(drips)


def _candle(m: Model, phase: int, bone: str) -> None:
    length, height, run = BURNS[phase]
    node, girth = f"PHASE_{phase}", 0.085 + 0.012 * phase

    def hours(c: Canvas) -> None:
        c.light(c.round < 95)
        c.fill(MARK, stripes(c.y - 0.1, 0.12, 0.42) & (c.y > 0.05))
        dribble = length - 0.035 - 0.06 * np.maximum(np.sin(np.radians(c.angle) * 5), 0) ** 0.6
        c.shade(c.y > dribble - 0.012)
        c.fill(WAX, c.y > dribble)
        c.light((c.y > dribble) & (c.round < 110))
        c.fill(p.FLAME, c.radius < girth - 0.022)

    if run:
        spilt = _spill(run).at(y=TOP)
        m.add(spilt, WAX, "cork", lambda c: c.light(c.round < 115), node=node, ink=0.008, density=0.3)
    stick = [(girth + 0.03, 0), (girth, 0.03), (girth, length - 0.03), (girth + 0.012, length - 0.015)]
    stick += [(girth - 0.005, length + 0.01), (0, length)]
    m.add(lathe(stick, 14).at(y=TOP), WAX, "candle", hours, node=node, density=0.55)
    tip = TOP + length + 0.04
    wick = lathe([(0.012, -0.045), (0.012, 0.02)], 4).at(y=tip)
    m.add(wick, p.LINE, "candle", node=node, ink=0, density=0.1)
    m.rig.bone(bone, "candle", (0, tip, 0))
    _burning(m, (0, tip, 0), height, bone, node)
    if phase == 3:
        for rise, drift, size in ((0.24, -0.04, 0.022), (0.31, -0.01, 0.032), (0.39, -0.08, 0.045)):
            smoke = ball(size, sides=7, rings=4).at(0, tip + rise, drift)
            m.add(smoke, p.STEEL, "candle", node=node, ink=0.007, density=0.3)


def _trim(m: Model) -> None:
    def rays(c: Canvas) -> None:
        c.shade(stripes(c.u * 12, 1, 0.4) & (c.radius > 0.07))

    dish = fluted(lathe([(0, -0.03), (0.21, 0.02), (0, -0.012)], 24), (0, 0.06, 0), (1, -1))
    reflector = dish.turned(72).at(0, TOP + 0.17, -0.19)
    m.add(reflector, p.SLATE, "cork", sunlit(rays), node=r.RANK_2, density=0.4)
    match = lathe([(0.015, 0), (0.015, 0.22), (0.034, 0.245), (0.03, 0.29), (0, 0.31)], 6)
    first, *rest = (match.turned(34).at(0, TOP - 0.02, 0.13).turned(ry=turn) for turn in (80, 120, 160))
    head = sunlit(lambda c: c.fill(p.VERMILION, c.y > 0.225))
    matches = m.add(first, p.ROPE, "cork", head, node=r.RANK_3, mirror=True, ink=0.009, density=0.4)
    for shape in rest:
        matches.again(shape)
