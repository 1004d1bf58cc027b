"""Bellows: a long-winded sea cucumber in tartan, which plays itself as a bagpipe."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import move, pose
from ..kit.forms import cloud
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, barrel, lathe, sweep
from ..kit.space import spline, unit
from . import ranks as r
from .acting import perform
from .bellows_clips import clips
from .drawing import Eye, Sockets
from .faces import Face, Look, Mood, around
from .features import cloth, spike, spikes, sunlit

HEAD, MOUTH, STOCK = (0, 0.42, 0.18), (0, 0.385, 0.3), (0, 0.28, -0.12)
HIDE = p.Paint(0x84BC58, 0x508C5C, 0xB4DC80)
CHECK = p.Paint(0x4C9054, 0x346858, 0x4C9054)
CROSSING = p.Paint(0x28504C, 0x223C4C, 0x28504C)
AIR = p.Paint(0xF0F8FF, 0xB0CCEC, 0xFFFFFF)
# The bag's (y, z, radius), from its tail to its neck.
BAG = [
    (0.25, -0.46, 0),
    (0.195, -0.41, 0.085),
    (0.155, -0.27, 0.145),
    (0.18, -0.1, 0.18),
    (0.23, 0.08, 0.17),
    (0.4, 0.17, 0.12),
]
# Each drone's length, its lean, and where it stands along the back.
DRONES = [(0.56, -8, 0.06), (0.46, -26, -0.04), (0.38, -44, -0.14)]
SCHEMES = r.schemes(
    {HIDE: p.SAFFRON, CHECK: p.COPPER, CROSSING: r.WINE, p.VERMILION: p.COBALT, p.SAFFRON: r.MINT},
    {
        HIDE: p.VIOLET,
        CHECK: r.NIGHT,
        CROSSING: p.INK,
        p.SAFFRON: p.VERMILION,
        p.TIMBER: p.INK,
        p.CREAM: p.GILT,
    },
)
FACE = Face(
    calm=Look(Eye(lid=0.15, slant=-0.15, pupil=0.46, look=(-0.15, -0.25), brow=(1.05, -0.2, 0.3))),
    strain=Look(Eye(pupil=0.18, size=1.15, look=(-0.35, 0), brow=(1.35, -0.3, 0.2))),
    fierce=Look(Eye(lid=0.35, slant=0.65, pupil=0.28, brow=(0.85, 0.65, 0))),
    hurt=Look(Eye("screwed", brow=(1.15, -0.4, 0))),
    beaten=Look(Eye("spiral", size=1.08)),
    gloat=Look(Eye("glad", brow=(1.1, -0.1, 0.35))),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0, 0))
    m.rig.bone("bag", "body", (0, 0, 0.04))
    m.rig.bone("drones", "bag", STOCK)
    m.rig.bone("notes", "drones", (0, 0.7, -0.25))
    m.rig.bone("head", "body", (0, 0.34, 0.15))
    m.rig.pair("cheek_L", "head", (0.08, 0.375, 0.26))
    m.rig.bone("chanter", "head", MOUTH)
    m.rig.bone("gust", "chanter", (0, MOUTH[1], 0.56))
    for add in (_bag, _head, _pipes, _air, _trim):
        add(m)
    puffs = {Mood.STRAIN: 1.55, Mood.FIERCE: 1.2, Mood.BEATEN: 0.7}
    cheeks = {mood: pose(cheek_L=move(size=size), cheek_R=move(size=size)) for mood, size in puffs.items()}
    perform(m, clips(), cheeks, CAST=[(0, Mood.STRAIN), (0.38, Mood.GLOAT), (0.9, Mood.CALM)])
    return m


def _bag(m: Model) -> None:
    def tartan(c: Canvas) -> None:
        c.light(~band(c.u, 0.5, 0.23))
        warp, weft = c.u * 6, c.v * 5
        c.fill(CHECK, stripes(warp, 1) | stripes(weft, 1))
        c.fill(CROSSING, stripes(warp, 1) & stripes(weft, 1))
        c.fill(p.VERMILION, stripes(warp + 0.5, 1, 0.1) | stripes(weft + 0.5, 1, 0.1))

    m.add(sweep([(0, *ring) for ring in BAG], 13, 14), HIDE, "bag", tartan, density=0.75)
    wart = lathe([(0.03, -0.015), (0.02, 0.035), (0, 0.06)], 5)
    warts = []
    for index, (y, z, radius) in enumerate(spline(BAG, 11)[2:9]):
        for roll in ((35, 100), (66,))[index % 2]:
            warts.append(wart.at(y=radius).turned(rz=-roll).at(0, y, z))
    spikes(m, warts, p.SAFFRON, "bag", mirror=True)


def _head(m: Model) -> None:
    def skin(c: Canvas) -> None:
        c.light((c.round < 110) & (c.y > -0.1))

    skull = m.add(ball(0.15, 0.15, 0.14, 16, 9).turned(-20).at(*HEAD), HIDE, "head", skin)
    FACE.paint(m, skull, around(0.145), Sockets((0.062, 0.036), (0.05, 0.052), CHECK, brow_weight=0.2))
    cheek = ball(0.06, sides=10, rings=5).at(0.09, 0.365, 0.275)
    m.add(cheek, p.CORAL, "cheek_L", mirror=True, gloss=22, ink=0.008, density=0.5)
    # A sea cucumber's feeding tentacles, worn as a ruff.
    curl = [(0, 0, 0.03), (0.055, -0.01, 0.015), (0.08, 0.01, 0.03), (0.1, 0.035, 0.026), (0.105, 0.05, 0)]
    frond = sweep([(0, *ring) for ring in curl], sides=5).at(y=0.11)
    fronds = [frond.turned(-22, 0, -roll).at(*HEAD).at(z=-0.05) for roll in range(18, 150, 36)]
    spikes(m, fronds, p.SAFFRON, "head", mirror=True)


def _drone(length: float) -> Shape:
    rings = [(0.03, 0), (0.021, length * 0.45), (0.034, length * 0.5), (0.019, length * 0.56)]
    rings += [(0.019, length - 0.1), (0.042, length - 0.06), (0.046, length), (0, length - 0.01)]
    return lathe(rings, 8)


def _pipes(m: Model) -> None:
    def mounts(c: Canvas) -> None:
        c.light(c.round < 120)
        c.fill(p.CREAM, band(c.y, c.y.max() * 0.5, 0.022) | (c.y > c.y.max() - 0.04))
        c.fill(p.LINE, (c.radius < 0.026) & (c.y > c.y.max() - 0.02))

    def holes(c: Canvas) -> None:
        c.light(c.y > -0.015)
        c.fill(p.CREAM, (c.z > 0.215) | (c.z < 0.045))
        c.fill(p.CREAM, oval(cell(c.z, 0.045), c.side, (0, 0.012), 0.011) & (c.y > 0) & (c.z < 0.2))
        c.fill(p.LINE, (c.v > 0.8) & (np.hypot(c.x, c.y) < 0.058))

    ties = []
    for length, lean, z in DRONES:
        foot = np.add(STOCK, (0, 0, z))
        m.add(_drone(length).turned(lean).at(*foot), p.TIMBER, "drones", mounts, ink=0.01, density=0.5)
        ties.append(foot + unit((0, 1, np.tan(np.radians(lean)))) * (length - 0.12))
    slack = [
        ties[0],
        (ties[0] + ties[1]) / 2 - (0, 0.04, 0),
        ties[1],
        (ties[1] + ties[2]) / 2 - (0, 0.04, 0),
        ties[2],
    ]
    m.add(
        sweep([(*at, 0.011) for at in slack], sides=4),
        p.VERMILION,
        "drones",
        sunlit(),
        ink=0.006,
        density=0.2,
    )
    horn = barrel([(0.032, 0), (0.022, 0.05), (0.028, 0.18), (0.048, 0.23), (0.078, 0.26), (0, 0.235)], 10)
    m.add(horn.at(*MOUTH), p.TIMBER, "chanter", holes, ink=0.01, density=0.7)


def _air(m: Model) -> None:
    for y, z, radius in ((0, 0.62, 0.06), (0.06, 0.73, 0.09), (-0.07, 0.78, 0.075)):
        m.add(
            cloud(radius).turned(rz=-70).at(0, MOUTH[1] + y, z),
            AIR,
            "gust",
            light=(0.5, 1, 0),
            ink=0.007,
            density=0.3,
        )
    stem = sweep([(0, 0, -0.03, 0.009), (0, 0.13, -0.03, 0.012), (0, 0.085, -0.085, 0.008)], sides=4)
    for shape in (stem, ball(0.025, 0.03, 0.038, 6, 4)):
        note = m.add(shape.at(0, 0.93, -0.05), p.WHITE, "notes", ink=0.009, density=0.1)
        note.again(shape.turned(-18).at(0, 0.86, -0.36))
        note.again(shape.turned(-30).at(0, 0.66, -0.62))


def _trim(m: Model) -> None:
    def diced(c: Canvas) -> None:
        c.fill(p.CREAM, (c.y < 0.035) & stripes(c.angle, 40))

    def stripe(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0, 0.02))

    x, y, z = HEAD
    bonnet = lathe([(0.09, 0), (0.095, 0.035), (0.15, 0.055), (0.12, 0.09), (0, 0.105)], 12)
    m.add(
        bonnet.turned(-20).at(x, y + 0.125, z - 0.03),
        p.VERMILION,
        "head",
        diced,
        node=r.RANK_2,
        light=TOP_LIGHT,
        density=0.5,
    )
    toorie = ball(0.042, sides=7, rings=4).at(x, y + 0.25, z - 0.07)
    m.add(toorie, p.CREAM, "head", node=r.RANK_2, ink=0.009, density=0.3)
    banner = cloth(0.16, 0.3, 0.08).turned(6).at(0, 0.94, -0.15)
    m.add(banner, p.VERMILION, "drones", sunlit(stripe), node=r.RANK_3, ink=0.009, density=0.4)
    staff = lathe([(0.012, 0), (0.012, 0.22), (0.03, 0.24), (0, 0.3)], 5).turned(-4).at(0, 0.81, -0.135)
    barbs = [spike(0.16, 0.036).at(y=0.13).turned(rz=-50).at(0, 0.18, z) for z in (0.02, -0.16, -0.33)]
    spikes(m, [staff], p.STEEL, "drones", node=r.RANK_3)
    spikes(m, barbs, p.STEEL, "bag", node=r.RANK_3, mirror=True)
