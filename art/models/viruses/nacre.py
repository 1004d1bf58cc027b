"""Nacre: a vain oyster that stands on its hinge, and lets down its mirrored front like a drawbridge."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.clips import move, pose
from ..kit.forms import cloud, spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, sweep
from ..kit.space import Array
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood, around
from .features import spikes, sunlit
from .nacre_clips import clips

HINGE, MIDDLE, WIDE, TALL, DEPTH = 0.08, 0.39, 0.32, 0.32, 0.14
EYE, PEARL = (0.088, 0.745, 0), (0, 0.42, 0.02)
SHELL = p.Paint(0x7C86A8, 0x565E8A, 0xB2C2DE)
RIDGE = p.Paint(0xC8CCD8, 0x9498B8, 0xFFFFFF)
FLESH = p.Paint(0xFFBE96, 0xE08870, 0xFFE0C4)
MANTLE = p.Paint(0xE8587C, 0xB03C6C, 0xFF9CB0)
WEED = p.Paint(0x4C9A62, 0x35755C, 0xA6D67E)
LUSTRE = p.Paint(0xF4ECFC, 0xB4A4E4, 0xFFFFFF)
GLASS, DEEP_GLASS = p.plain(0xC8F0FA), p.plain(0x7CC4EC)
# The mirrors on its front: x, y, radius, sides and roll.
PLATES = [
    (0, 0.4, 0.148, 6, 0),
    (0.195, 0.48, 0.085, 5, 10),
    (-0.195, 0.48, 0.085, 5, -10),
    (0.075, 0.595, 0.07, 5, 30),
    (-0.075, 0.595, 0.07, 5, -30),
    (0.165, 0.285, 0.074, 5, 20),
    (-0.165, 0.285, 0.074, 5, -20),
    (0, 0.19, 0.07, 5, 0),
]
SCHEMES = r.schemes(
    {SHELL: p.VERDIGRIS, RIDGE: r.MINT, MANTLE: p.VERMILION, FLESH: r.SKY, WEED: p.VIOLET},
    {SHELL: r.WINE, RIDGE: r.NIGHT, MANTLE: p.VERMILION, FLESH: r.LILAC, WEED: r.NIGHT, LUSTRE: p.GILT},
)
FACE = Face(
    calm=Look(Eye(lid=0.3, slant=-0.1, pupil=0.42, look=(-0.15, -0.15)), Mouth(0.5, -0.2, 0.12)),
    strain=Look(Eye(lid=0.5, slant=0.45, pupil=0.3), Mouth(0.3, 0, 0.5)),
    fierce=Look(Eye(lid=0.35, slant=0.7, pupil=0.26), Mouth(0.85, -0.1, 1, teeth="row", tongue="in")),
    hurt=Look(Eye(pupil=0.14, look=(0, 0)), Mouth(0.8, -0.35, 0.75, wobble=0.08)),
    beaten=Look(Eye("spiral"), Mouth(0.7, -0.25, 0.15, 0.15)),
    gloat=Look(Eye("glad"), Mouth(0.9, 0.45, 0.6, teeth="row")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, HINGE, 0))
    m.rig.bone("front", "body", (0, HINGE, 0))
    m.rig.bone("back", "body", (0, HINGE, 0))
    m.rig.bone("meat", "body", (0, 0.3, 0))
    m.rig.bone("eyes", "body", (0, EYE[1], 0))
    m.rig.bone("pearl", "body", PEARL)
    for add in (_shell, _meat, _trim):
        add(m)
    perform(m, clips(), {Mood.HURT: pose(eyes=move(size=1.2))})
    return m


def _valve(profile: list[tuple[float, float]]) -> Shape:
    """A dish that faces +Z, from shares of its width and depth. It is painted as if it were a unit disc."""

    def oyster(x: Array, y: Array, z: Array) -> tuple[Array, ...]:
        frill = 1 + 0.055 * np.cos(np.arctan2(x, y) * 10) * np.hypot(x, y) ** 4
        across = x * frill * WIDE * (1 + 0.24 * y)
        return across - x, y * frill * TALL + MIDDLE - y, z * DEPTH - z

    return barrel(profile, 40).bent(oyster)


def _silver(c: Canvas, glass: Array, size: float) -> None:
    slant = (c.y - c.x * 0.9) / size
    c.fill(GLASS, glass)
    c.fill(DEEP_GLASS, glass & (slant < -0.35))
    c.fill(p.WHITE, glass & (band(slant, 0.25, 0.2) | band(slant, -0.2, 0.07)))


def _shell(m: Model) -> None:
    def growth(c: Canvas) -> None:
        out, turn = np.hypot(c.x, c.y), np.arctan2(c.x, c.y)
        layer = np.hypot(c.x * 0.9, c.y + 0.35) + 0.035 * np.cos(turn * 10)
        c.light(c.y > -0.6)
        c.fill(RIDGE, stripes(layer, 0.26, 0.3) | (out > 0.93))
        c.fill(p.LINE, band(out, 0.92, 0.012))

    def lining(c: Canvas) -> None:
        out, turn = np.hypot(c.x, c.y), np.arctan2(c.x, c.y)
        c.shade(stripes(turn, np.pi / 10, 0.3))
        c.fill(RIDGE, out > 0.93)
        c.fill(p.LINE, band(out, 0.93, 0.014) | (out < 0.6))
        c.fill(p.GILT, out < 0.58)
        _silver(c, out < 0.52, 0.52)

    def mirror(c: Canvas) -> None:
        _silver(c, c.v > 0.42, 0.1)

    outside = _valve([(0.97, 0), (1, 0.1), (0.82, 0.42), (0.5, 0.78), (0, 1)])
    inside = _valve([(0, 0.55), (0.6, 0.4), (0.97, 0)])
    m.add(outside, SHELL, "front", growth, density=0.55).again(outside.turned(ry=180), "back")
    m.add(inside, MANTLE, "front", sunlit(lining), ink=0, density=0.55).again(inside.turned(ry=180), "back")
    for x, y, radius, sides, roll in PLATES:
        pane = barrel([(0.1, -0.03), (0.1, 0), (0.086, 0.004), (0, 0.004)], sides)
        pane = pane.scaled(radius * 10, radius * 10).turned(rz=roll)
        across, up = x / WIDE, (y - MIDDLE) / TALL
        placed = pane.turned(-up * 44, across * 46).at(x, y, DEPTH * (1 - 0.9 * (across**2 + up**2)) + 0.018)
        m.add(placed, p.GILT, "front", sunlit(mirror), ink=0.007, density=0.6)
    pin = barrel([(0, -0.15), (0.04, -0.135), (0.04, 0.135), (0, 0.15)], 8).turned(ry=90).at(y=HINGE + 0.01)
    m.add(pin, p.GILT, "body", lambda c: c.fill(p.LINE, stripes(c.z - 0.04, 0.08, 0.12)), density=0.4)
    m.add(cloud(0.24, 7).scaled(y=0.3).at(y=0.042), WEED, "root", light=TOP_LIGHT, density=0.3)


def _meat(m: Model) -> None:
    def powder(c: Canvas) -> None:
        c.light((c.round < 100) & (c.y > 0.33))
        c.fill(p.LINE, oval(c.x, c.y, (0.11, 0.46), 0.009) & (c.z > 0))

    def sheen(c: Canvas) -> None:
        c.shade(c.y < 0.012 - 0.3 * c.z)
        c.gloss(24)

    plump = spun([(0, 0.27), (0.17, 0.3), (0.205, 0.38), (0.17, 0.47), (0.09, 0.525), (0, 0.535)], 9, 14)
    meat = m.add(plump.scaled(z=0.55), FLESH, "meat", powder, density=0.8)
    FACE.paint(m, meat, around(0.17), lips=Lips(0.435, 0.07, paint=p.VERMILION))
    gills = cloud(0.25, 9).scaled(y=0.3, z=0.48).at(y=0.315)
    m.add(gills, p.CREAM, "meat", sunlit(lambda c: c.shade(stripes(c.u * 9, 1, 0.3))), ink=0.008, density=0.4)
    stalk = sweep([(0.05, 0.5, 0, 0.026), (0.076, 0.62, 0, 0.018), (*EYE, 0.02)], sides=6)
    m.add(stalk, FLESH, chain(1, "meat", (0.5, 0.74, "eyes")), mirror=True, ink=0.009, density=0.3)
    FACE.eyeballs(m, EYE, 0.07, r.LILAC)
    m.add(ball(0.085, sides=12, rings=7).at(*PEARL), LUSTRE, "pearl", sheen, density=0.5)


def _trim(m: Model) -> None:
    def glass(c: Canvas) -> None:
        _silver(c, (np.hypot(c.x, c.y) < 0.068) & (c.z > 0), 0.07)

    twigs = [
        [(0.2, 0.55, 0.03), (0.3, 0.68, 0.026), (0.31, 0.86, 0.02), (0.31, 0.88, 0)],
        [(0.27, 0.63, 0.024), (0.38, 0.67, 0.022), (0.42, 0.77, 0.018), (0.425, 0.79, 0)],
        [(0.3, 0.71, 0.022), (0.24, 0.77, 0.02), (0.225, 0.84, 0.016), (0.22, 0.86, 0)],
    ]
    coral = [
        sweep([(x + 0.03, y, -0.04, size) for x, y, size in twig], sides=5, across=(0, 0, 1))
        for twig in twigs
    ]
    spikes(m, coral, p.VERMILION, "back", node=r.RANK_2, mirror=True)
    # Wing mirrors, so that nothing comes at it unseen.
    arm = sweep([(0.24, 0.48, -0.04, 0.016), (0.37, 0.52, -0.04, 0.016), (0.39, 0.66, -0.04, 0.016)], sides=5)
    spikes(m, [arm], p.GILT, "back", node=r.RANK_3, mirror=True)
    wing = barrel([(0, -0.03), (0.09, -0.008), (0.088, 0.012), (0, 0.012)], 10)
    placed = wing.scaled(y=1.2).turned(-12).at(0.39, 0.73, -0.03)
    m.add(placed, p.GILT, "back", sunlit(glass), node=r.RANK_3, mirror=True, ink=0.01, density=0.5)
