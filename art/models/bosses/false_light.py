"""The False Light: a wreckers' lantern in a shabby oilskin, on a tower of stilts."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import fluted
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import box, grid, lathe, sweep
from ..kit.space import Array
from ..objects.parts import IRON, WEED, plate, rod
from . import false_light_clips, false_light_lantern
from .false_light_lantern import PALE, SICKLY
from .stagecraft import between, several

DRIFTWOOD = p.Paint(0xA8957F, 0x6F6270, 0xD2C4A8)
OILSKIN = p.Paint(0x6B5A7E, 0x443C60, 0xA99BC0)
PATCH = p.Paint(0xB4562F, 0x7A3A3A, 0xB4562F)
HIP, TOE = np.array([0.12, 0.6, 0.12]), np.array([0.29, 0.014, 0.29])
STILTS = {"fore_L": (1, 1, 1), "fore_R": (-1, 1, 1), "hind_L": (1, 1, -1), "hind_R": (-1, 1, -1)}
SHOULDER, CUFF = (0.2, 0.7, 0), (0.4, 0.52, 0.04)


def build() -> Model:
    m = Model(clips=false_light_clips.clips())
    m.rig.bone("tower", "root", (0, HIP[1], 0))
    for name, corner in STILTS.items():
        m.rig.bone(name, "tower", HIP * corner, aimed=True)
    m.rig.bone("ladder", "tower", (0, 0.56, 0.15))
    m.rig.bone("coat", "tower", (0, 0.72, 0))
    m.rig.bone("hem", "coat", (0, 0.55, 0))
    m.rig.pair("arm_L", "coat", SHOULDER)
    m.rig.bone("salvage", "arm_L", (0.47, 0.32, 0.1))
    for add in (_tower, _oilskin, _arms, false_light_lantern.add):
        add(m)
    return m


def _on(stilt: str, share: float) -> Array:
    return np.asarray((TOE + (HIP - TOE) * share) * STILTS[stilt])


def _tower(m: Model) -> None:
    def tidemarked(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.u * 3 + 0.1 * np.sin(c.y * 30), 1, 0.12))
        c.fill(WEED, c.y < 0.07 + 0.1 * np.abs(cell(c.u * 3, 1)))
        lashed = band(c.y, 0.185, 0.032)
        c.fill(p.ROPE, lashed)
        c.fill(p.BRASS, lashed & stripes(c.y + 0.02 * c.u, 0.02, 0.3))

    knee = _on("fore_L", 0.45) + (0.015, 0, 0.01)
    path = [(*(TOE - (0, 0.006, 0)), 0), (*TOE, 0.04), (*knee, 0.034), (*HIP, 0.03)]
    stilt = sweep(path, sides=6)
    part = m.add(stilt, DRIFTWOOD, "fore_L", tidemarked, density=0.8, light=(0.3, 0.5, 0.9))
    for name, turn in (("hind_L", 90), ("hind_R", 180), ("fore_R", 270)):
        part.again(stilt.turned(ry=turn), name)
    # The right fore stilt has lost its braces, and is the one that stamps.
    for one, other in (("fore_L", "hind_L"), ("hind_L", "hind_R")):
        for low, high in ((one, other), (other, one)):
            start, end = _on(low, 0.28), _on(high, 0.72)
            m.add(rod(start, end, 0.02, 4), p.WOOD, between(low, start, high, end), ink=0.01, density=0.3)
    foot, head = np.array([0, 0.16, 0.27]), np.array([0, 0.56, 0.15])
    rails = (
        rod(foot + (x, drop, 0), head + (x, 0, 0), 0.013, 4) for x, drop in ((0.06, -0.04), (-0.06, 0.03))
    )
    several(m, rails, p.WOOD, "ladder", ink=0.009, density=0.2)
    rung = rod((-0.075, 0, 0), (0.075, 0, 0), 0.012, 4)
    rungs = (
        rung.turned(rz=tilt).at(*(foot + (head - foot) * up))
        for up, tilt in ((0.1, -20), (0.35, 5), (0.6, -5))
    )
    several(m, rungs, p.WOOD, "ladder", ink=0.009, density=0.2)
    m.add(box(0.16, 0.02, 0.16, 0.006).at(y=0.57), p.TIMBER, "tower", density=0.15)


def _cloth(c: Canvas, burnt: bool) -> None:
    arc = np.radians(c.angle) * 0.26
    c.shade(stripes(c.angle + 8, 45, 0.25) & (c.y < 0.66))
    c.glint(stripes(c.angle - 14, 45, 0.08) & band(c.y, 0.62, 0.035))
    for at, y, paint in ((0.22, 0.58, PATCH), (0.5, 0.61, p.SLATE), (-0.25, 0.6, p.SLATE)):
        edge = np.maximum(np.abs(arc - at), np.abs(c.y - y + 0.2 * (arc - at)) * 1.2)
        c.fill(paint, edge < 0.05)
        c.fill(p.ROPE, band(edge, 0.05, 0.008) & stripes(arc + c.y, 0.028, 0.4))
    c.fill(p.LINE, (c.z > 0) & (c.side < 0.006 + 0.3 * np.maximum(0.6 - c.y, 0)))
    c.fill(p.ROPE, (c.z > 0) & (c.side < 0.03) & stripes(c.y - 0.62, 0.05, 0.3) & (c.y > 0.6))
    if burnt:
        scorch = c.y - 0.66 + 1.6 * np.abs(cell(arc, 0.13))
        c.fill(p.LINE, scorch < 0.018)
        c.fill(SICKLY, scorch < 0)
        c.fill(PALE, scorch < -0.07)


def _oilskin(m: Model) -> None:
    profile = [(0.1, 0.56), (0.275, 0.51), (0.255, 0.6), (0.215, 0.69), (0.13, 0.75)]
    points = fluted(lathe(profile, 24), (0, 0.06, 0.04, 0.01, 0), (1, 0, -1)).points.copy()
    points[1, :, 1] += np.resize((-0.04, 0.03, -0.01, 0.04, -0.06, 0.02, -0.03, 0.04), 25)
    cape, hanging = grid(points), between("hem", (0, 0.48, 0), "coat", (0, 0.68, 0))
    m.add(cape, OILSKIN, hanging, partial(_cloth, burnt=False), density=0.85)
    cover = cape.scaled(1.012, 1, 1.012).at(y=0.002)
    m.add(cover, OILSKIN, hanging, partial(_cloth, burnt=True), node="PHASE_3", ink=0, density=0.65)


def _arms(m: Model) -> None:
    def cuffed(c: Canvas) -> None:
        c.fill(p.LINE, c.v > 0.86)
        c.fill(p.ROPE, band(c.v, 0.6, 0.035))

    def strakes(c: Canvas) -> None:
        c.light(c.u >= 0)
        c.fill(p.VERMILION, c.y < -0.04)
        c.fill(p.CREAM, band(c.y, 0, 0.04))
        c.fill(p.LINE, stripes(c.y - 0.04, 0.08, 0.12) | oval(c.x, cell(c.y, 0.08), (0.04, 0), 0.01))

    x, y, z = CUFF
    sleeve = sweep(
        [(*SHOULDER, 0.05), (0.34, 0.66, -0.01, 0.05), (*CUFF, 0.072), (x, y + 0.01, z, 0)],
        sides=7,
        across=(0, 0, 1),
    )
    m.add(sleeve, OILSKIN, "arm_L", cuffed, mirror=True, density=0.5, light=(0.4, 0.8, 0.5))
    bend = [
        (0, 0.02, 0, 0.017),
        (0.03, -0.1, 0, 0.018),
        (0.04, -0.19, 0.01, 0.02),
        (0.04, -0.23, 0.08, 0.019),
    ]
    hook = sweep([*bend, (0.04, -0.18, 0.14, 0.014), (0.04, -0.12, 0.12, 0)], 9, 5).at(*CUFF)
    m.add(hook, IRON, "arm_L", mirror=True, gloss=30, density=0.4, ink=0.01)
    broken = [(-0.2, -0.12), (0.17, -0.12), (0.12, -0.05), (0.25, -0.01), (0.14, 0.04), (0.19, 0.12)]
    slab = plate([*broken, (-0.14, 0.12), (-0.12, 0.05), (-0.25, 0.02), (-0.15, -0.04)], 0.02)
    m.add(slab.turned(ry=90).at(0.47, 0.26, 0.1), p.WOOD, "salvage", strakes, density=0.5, light=TOP_LIGHT)
