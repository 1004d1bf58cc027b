"""The Dredger: a paddle barge with a glaring boiler for a head, and a crane on top."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.forms import cloud, curved
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import rivets
from ..kit.shapes import Shape, barrel, hoop, lathe, sweep
from ..kit.space import ramp
from . import dredger_clips, dredger_crane, dredger_face, faces

RUST = p.Paint(0xB4562F, 0x7A3A3A, 0xB4562F)
SOOT = p.Paint(0x5A6080, 0x363B5E, 0x7484B8)
STEAM = p.Paint(0xFFFDF4, 0xB9C4DE, 0xFFFFFF)
WATER = p.plain(0x6FB6EA)
DECK = 0.23
CAB, AXLE, NOZZLE, FUNNEL_TOP = (0, 0.52, -0.03), (0.385, 0.205, -0.25), (0, 0.31, 0.43), (0, 0.93, -0.5)
BOILER = curved([(0.27, -0.3), (0.312, -0.16), (0.3, 0.02), (0.255, 0.18), (0.16, 0.285), (0, 0.315)], 11)


def build() -> Model:
    m = Model(clips=dredger_clips.clips())
    m.rig.bone("hull", "root", (0, 0.12, 0))
    m.rig.bone("wheels", "hull", (0, *AXLE[1:]))
    m.rig.bone("nozzle", "hull", NOZZLE)
    m.rig.bone("cab", "hull", (0, DECK, CAB[2]))
    m.rig.bone("funnel", "hull", (0, 0.3, -0.4))
    m.rig.bone("smoke", "funnel", FUNNEL_TOP)
    faces.add_bones(m, "cab", CAB)
    for add in (_hull, _wheels, _fittings, _boiler, _funnel, dredger_crane.add, _damage):
        add(m)
    dredger_face.add(faces.Face(m, faces.skin(BOILER, CAB), pen=0.012, lift=0.012, density=1.25))
    return m


def _hull(m: Model) -> None:
    def strakes(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.42
        c.fill(p.VERMILION, c.y < 0.085)
        c.fill(p.CREAM, band(c.y, 0.092, 0.011))
        c.fill(p.STEEL, oval(cell(arc, 0.08), c.y, (0, 0.17), 0.009))
        c.fill(p.CREAM, c.y > 0.21)
        c.fill(p.LINE, band(c.y, 0.21, 0.006))
        c.fill(p.VERMILION, (c.y > 0.216) & stripes(c.angle, 30, 0.3))

    def planks(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.x, 0.075, 0.14))
        c.shade(np.hypot(c.x, c.z * 1.6 + 0.05) < 0.33)

    def afloat(profile: list[tuple[float, float]]) -> Shape:
        # Raked, pinched and swept up at the bow.
        shape = lathe(profile, 28, 3).scaled(z=1.6)
        return shape.bent(
            lambda x, y, z: (
                -0.25 * x * ramp(z, 0.15, 0.6),
                0.3 * y * ramp(z, 0.15, 0.65),
                0.45 * (y - 0.2) * ramp(z, 0, 0.5),
            )
        )

    side = [(0, 0), (0.26, 0), (0.315, 0.07), (0.335, 0.2), (0.362, 0.225), (0.345, 0.262), (0.31, DECK)]
    m.add(afloat(side), p.INK, "hull", strakes, light=(0, 0.75, 0.65), density=0.85)
    m.add(afloat([(0.315, DECK), (0.18, DECK), (0, DECK)]), p.WOOD, "hull", planks, ink=0, density=0.55)


def _wheels(m: Model) -> None:
    def spokes(c: Canvas) -> None:
        face = c.y > 0.044
        c.light(face)
        c.fill(p.LINE, face & band(c.radius, 0.088, 0.036) & stripes(c.angle, 45, 0.62))
        c.fill(p.CREAM, face & band(c.radius, 0.14, 0.007))
        c.fill(p.GILT, c.radius < 0.038)

    wheel = lathe([(0.1, -0.05), (0.158, -0.04), (0.158, 0.045), (0, 0.065)], 20).turned(rz=-90)
    m.add(wheel.at(*AXLE), p.VERMILION, "wheels", spokes, mirror=True, light=(0.8, 0.3, 0))
    board = lathe([(0.07, 0.14), (0.07, 0.2), (0, 0.2)], 4).turned(ry=45).scaled(z=0.18)
    first, *others = (board.turned(rx=bearing).at(*AXLE) for bearing in range(22, 360, 45))
    part = m.add(first, p.WOOD, "wheels", mirror=True, density=0.3, light=(0.5, 0.6, 0.6))
    for other in others:
        part.again(other)


def _fittings(m: Model) -> None:
    def monitor(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.z, 0.075, 0.018))
        c.fill(p.LINE, c.v > 0.86)

    def lifebuoy(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.angle, 90, 0.45))

    ring = hoop(0.052, 0.024, 12, 5).turned(0, -10, 80)
    m.add(ring.at(0.35, 0.14, 0.16), p.CREAM, "hull", lifebuoy, mirror=True, density=0.7, light=(1, 0.6, 0))
    profile = [(0, -0.07), (0.046, -0.05), (0.058, 0), (0.034, 0.07), (0.036, 0.12), (0.06, 0.165), (0, 0.14)]
    m.add(
        barrel(profile, 12).turned(rx=-10).at(*NOZZLE), p.GILT, "nozzle", monitor, light=TOP_LIGHT, gloss=18
    )


def _plating(c: Canvas, phase: int) -> None:
    arc = np.radians(c.round) * 0.28
    c.light(c.round < 62)
    c.shade((c.y > 0.205) | (c.y < -0.215 + 0.5 * arc * arc))
    c.glint(stroke(arc, c.y, [(0.275, 0.12), (0.285, 0), (0.288, -0.05)], 0.011))
    c.fill(RUST, (c.round > 70) & (c.y > 0.06 + 5 * np.abs(cell(arc, 0.15))))
    c.fill(p.LINE, band(c.round, 68, 0.8))
    c.fill(p.GILT, oval(arc, cell(c.y, 0.06), (0.365, 0), 0.011))
    c.fill(p.GILT, c.y < -0.255)
    c.fill(p.LINE, band(c.y, -0.255, 0.005))
    if phase > 1:
        c.fill(p.STEEL, band(arc, 0.42, 0.075) & band(c.y + 0.3 * (arc - 0.4), -0.04, 0.045))
        c.fill(p.LINE, oval(np.abs(arc - 0.42), c.y + 0.3 * (arc - 0.4), (0.052, -0.04), 0.01))
        crack = [(0.33, 0.24), (0.36, 0.14), (0.29, 0.09), (0.32, 0.01)]
        for start, end in zip(crack, crack[1:], strict=False):
            c.fill(p.FLAME if phase == 3 else p.LINE, stroke(arc, c.y, [start, end], 0.011))


def _roofing(c: Canvas) -> None:
    c.fill(p.INK, stripes(c.angle, 36, 0.1))
    c.fill(p.CREAM, c.radius > 0.195)
    c.fill(p.LINE, band(c.radius, 0.195, 0.005) & (c.y > 0.27))
    c.fill(p.BRASS, oval(cell(c.angle, 18), c.radius, (0, 0.217), 2.2, 0.008) & (c.y > 0.27))


def _boiler(m: Model) -> None:
    """First sound, then cracked, then red hot. A later phase's plating covers the first."""
    m.add(lathe(BOILER, 22).at(*CAB), p.VERDIGRIS, "cab", partial(_plating, phase=1), density=0.8)
    roof = [(0.19, 0.25), (0.232, 0.248), (0.238, 0.275), (0.2, 0.295), (0.12, 0.335), (0, 0.35)]
    m.add(lathe(roof, 22).at(*CAB), p.SLATE, "cab", _roofing, light=(-0.3, 0.45, 0.8), density=0.7)
    cover = lathe(BOILER * 1.006, 22).at(*CAB)
    for phase, paint in ((2, p.VERDIGRIS), (3, p.VERMILION)):
        m.add(cover, paint, "cab", partial(_plating, phase=phase), node=f"PHASE_{phase}", ink=0, density=0.7)


def _funnel(m: Model) -> None:
    def stack(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0.5, 0.06))
        c.fill(p.VERMILION, band(c.y, 0.5, 0.032))
        c.fill(p.GILT, c.y > 0.63)
        c.fill(p.LINE, c.v > 0.89)
        rivets(c, 10, 0.3, (0.15, 0.012), p.STEEL)

    profile = [(0.1, 0), (0.068, 0.2), (0.07, 0.45), (0.085, 0.62), (0.118, 0.69), (0.09, 0.71), (0, 0.66)]
    shape = lathe(profile, 14).bent(lambda x, y, z: (0, 0.2 * z * y, -0.2 * y * y))
    m.add(shape.at(0, DECK, -0.4), p.INK, "funnel", stack, density=0.7, light=(0.7, 0.5, 0.5))
    for paint, size, node in ((STEAM, 0.115, "PHASE_1"), (SOOT, 0.155, "PHASE_2")):
        puff = cloud(size).turned(55, 60).at(*FUNNEL_TOP).at(0, 0.14, -0.02)
        m.add(puff, paint, "smoke", node=node, density=0.5, light=(0, 1, 0))


def _damage(m: Model) -> None:
    def gushing(c: Canvas) -> None:
        c.fill(p.WHITE, stripes(c.u * 3, 1, 0.2) | (c.v > 0.7 + 0.2 * np.abs(cell(c.u * 5, 1))))

    def tongues(c: Canvas) -> None:
        lick = c.v + 0.5 * np.abs(cell(c.u * 4, 1))
        c.fill(p.EMBER, lick < 0.75)
        c.fill(p.FLAME, lick < 0.5)

    leak = [(0.2, 0.6, -0.17, 0.01), (0.29, 0.66, -0.27, 0.024), (0.37, 0.69, -0.37, 0.055)]
    m.add(sweep(leak, sides=6), WATER, "cab", gushing, node="PHASE_2", mirror=True, density=0.5)
    splash = cloud(0.085).turned(55, 40).at(0.39, 0.7, -0.39)
    m.add(splash, STEAM, "cab", node="PHASE_2", mirror=True, density=0.5, light=(0, 1, 0))
    flame = lathe(curved([(0.05, 0), (0.12, 0.1), (0.085, 0.21), (0, 0.34)], 7), 8)
    flame = flame.bent(lambda x, y, z: (0, 0, 0.035 * np.sin(y * 20) - 0.7 * y * y))
    part = m.add(flame.at(*FUNNEL_TOP).at(y=-0.02), p.FIRE, "smoke", tongues, node="PHASE_3", density=0.6)
    for x, z in ((-0.2, 0.36), (0.23, -0.47)):
        part.again(flame.scaled(0.65, 0.9, 0.65).at(x, DECK, z), "hull")
