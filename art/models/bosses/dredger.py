"""The Dredger: a crane barge with a glaring wheelhouse and a toothed grab."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import Shape, ball, barrel, box, grid, hoop, lathe, sweep
from ..kit.space import ramp
from ..motifs import rivets, twisted
from . import dredger_clips

RUST = p.Paint(0xB4562F, 0x7A3A3A, 0xB4562F)
SOOT = p.Paint(0x4A4F6E, 0x2E3354, 0x7484B8)
WATER = p.plain(0x6FB6EA)
FIRE = p.plain(0xE4482F)
DECK = 0.27
CAB = (0, 0.52, -0.1)
FUNNEL_TOP = (0, 0.98, -0.41)
# The crane's joints: the boom's foot, its knuckle, the jib's head and the hinge of the grab.
FOOT, KNUCKLE, HEAD, HINGE = (0, 0.74, -0.2), (0, 1.18, -0.02), (0, 1.19, 0.37), (0, 1.04, 0.37)


def build() -> Model:
    m = Model(clips=dredger_clips.clips())
    m.rig.bone("hull", "root", (0, 0.12, 0))
    m.rig.bone("wheels", "hull", (0, 0.21, -0.22))
    m.rig.bone("nozzle", "hull", (0, 0.4, 0.38))
    m.rig.bone("cab", "hull", (0, DECK, -0.1))
    m.rig.pair("brow_L", "cab", (0.12, 0.68, 0.13))
    m.rig.bone("funnel", "cab", (0, 0.5, -0.37))
    m.rig.bone("smoke", "funnel", FUNNEL_TOP)
    m.rig.bone("boom", "cab", FOOT)
    m.rig.bone("jib", "boom", KNUCKLE)
    m.rig.bone("cable", "jib", HEAD, aimed=True)
    m.rig.bone("grab", "cable", HINGE)
    for name in ("jaw_front", "jaw_back"):
        m.rig.bone(name, "grab", HINGE)
    for add in (_hull, _fittings, _wheelhouse, _funnel, _crane, _grab, _damage):
        add(m)
    return m


def _hull(m: Model) -> None:
    def strakes(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.42
        c.fill(RUST, (c.y > 0.15 + 0.9 * np.abs(cell(arc, 0.19)) * 3) & (c.round > 50))
        c.fill(p.VERMILION, c.y < 0.085)
        c.fill(p.CREAM, band(c.y, 0.092, 0.009))
        c.fill(p.STEEL, oval(cell(arc, 0.07), c.y, (0, 0.215), 0.008))
        c.fill(p.CREAM, c.y > 0.255)
        c.fill(p.INK, (c.y > 0.255) & stripes(c.angle + c.y * 150, 15))

    def planks(c: Canvas) -> None:
        c.fill(p.TIMBER, stripes(c.x, 0.075, 0.14))

    def afloat(profile: list[tuple[float, float]]) -> Shape:
        # Raked and swept up at the bow.
        shape = lathe(profile, 20, 3.6).scaled(z=1.48)
        return shape.bent(
            lambda x, y, z: (0, 0.2 * y * ramp(z, 0.1, 0.5), 0.3 * (y - 0.25) * ramp(z, 0, 0.5))
        )

    side = [
        (0, 0),
        (0.27, 0),
        (0.32, 0.08),
        (0.335, 0.245),
        (0.355, 0.255),
        (0.355, 0.3),
        (0.315, 0.3),
        (0.31, DECK),
    ]
    m.add(afloat(side), p.SLATE, "hull", strakes, light=(0, 0.75, 0.65), density=0.8)
    m.add(afloat([(0.315, DECK), (0.18, DECK), (0, DECK)]), p.WOOD, "hull", planks, ink=0, density=0.45)


def _fittings(m: Model) -> None:
    def paddles(c: Canvas) -> None:
        face = c.y > 0.045
        c.light(face)
        c.fill(p.LINE, face & band(c.radius, 0.105, 0.05) & stripes(c.angle, 45, 0.62))
        c.fill(p.CREAM, face & band(c.radius, 0.18, 0.008))
        c.fill(p.GILT, c.radius < 0.04)
        c.fill(p.LINE, ~face & stripes(c.angle, 22.5, 0.4))

    def monitor(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.z, 0.085, 0.02))
        c.fill(p.LINE, (c.z > 0.13) & (c.v > 0.88))

    wheel = lathe([(0.1, -0.05), (0.205, -0.045), (0.205, 0.045), (0.05, 0.05), (0, 0.085)], 16)
    m.add(
        wheel.turned(rz=-90).at(0.385, 0.21, -0.22),
        p.VERMILION,
        "wheels",
        paddles,
        mirror=True,
        light=TOP_LIGHT,
    )
    tyre = hoop(0.052, 0.027, 8, 4).turned(rz=90)
    fender = m.add(tyre.at(0.36, 0.18, 0.1), p.INK, "hull", mirror=True, gloss=25, ink=0.008, density=0.6)
    fender.again(tyre.turned(ry=-18).at(0.335, 0.195, 0.3))
    profile = [
        (0, -0.07),
        (0.062, -0.04),
        (0.062, 0.03),
        (0.036, 0.07),
        (0.036, 0.13),
        (0.06, 0.17),
        (0, 0.14),
    ]
    m.add(barrel(profile, 8).at(0, 0.4, 0.38), p.GILT, "nozzle", monitor, light=TOP_LIGHT, gloss=18)


def _cab_paint(c: Canvas, phase: int = 1) -> None:
    """The face goes round the corners, so that it shows when the barge is side on."""
    arc = np.radians(c.round) * 0.27
    wall = c.y < 0.2
    c.fill(RUST, wall & (c.round > 75) & (c.y > 0.02 + 7 * np.abs(cell(arc, 0.13))))
    c.fill(p.CREAM, c.y > 0.195)
    c.fill(p.LINE, band(c.y, 0.195, 0.006) | (c.y > 0.236))
    c.fill(p.SLATE, c.y > 0.241)
    c.fill(p.INK, (c.y > 0.241) & stripes(c.x, 0.08, 0.2))
    c.fill(p.GILT, oval(cell(arc, 0.055), c.y, (0, -0.2), 0.009))
    for radius, paint in ((0.062, p.LINE), (0.053, p.GILT), (0.036, p.LINE), (0.028, p.FLAME)):
        c.fill(paint, oval(arc, c.y, (0.47, 0.02), radius))
    c.light(c.round < 80)
    if phase > 1:
        c.fill(p.STEEL, band(arc, 0.4, 0.075) & band(c.y + 0.3 * (arc - 0.4), -0.11, 0.045))
        c.fill(p.LINE, oval(np.abs(arc - 0.4), c.y + 0.3 * (arc - 0.4), (0.052, -0.11), 0.01))
        for crack in ([(0.3, 0.22), (0.34, 0.12)], [(0.34, 0.12), (0.3, 0.07)], [(0.3, 0.07), (0.36, -0.03)]):
            c.fill(p.FLAME if phase == 3 else p.LINE, stroke(arc, c.y, crack, 0.011))
    glow, core = ((p.FLAME, p.GLOW), (p.EMBER, p.FLAME), (p.FLAME, p.WHITE))[phase - 1]
    for radius, paint in ((0.104, p.LINE), (0.088, glow), (0.06, core)):
        c.fill(
            paint, oval(arc, c.y, (0.145, 0.085), radius * 1.15, radius) & (c.y < radius - 0.03 + 0.42 * arc)
        )
    c.fill(p.LINE, oval(arc, c.y, (0.125, 0.072), 0.024 - 0.004 * phase, 0.036))
    # The furnace door is its mouth.
    jaw = c.y + 0.5 * arc * arc
    c.fill(p.LINE, band(jaw, -0.1, 0.066) & (arc < 0.255))
    fire = band(jaw, -0.1, 0.052) & (arc < 0.24) & stripes(arc, 0.06, 0.68)
    c.fill(p.EMBER, fire)
    c.fill(core, fire & (jaw < -0.13 + 0.018 * phase))


def _cab(swell: float = 0) -> Shape:
    profile = [(0.275, -0.25), (0.27, -0.1), (0.25, 0.19), (0.262, 0.205), (0.235, 0.24), (0, 0.26)]
    return lathe(np.array(profile) + swell, 20, 3.4).scaled(z=0.92).at(*CAB)


def _wheelhouse(m: Model) -> None:
    m.add(_cab(), p.VERDIGRIS, "cab", _cab_paint)
    brow = box(0.125, 0.024, 0.034, 0.01).turned(0, 22, 21).at(0.135, 0.675, 0.118)
    m.add(brow, p.INK, "brow_L", mirror=True, ink=0.008, gloss=30, density=0.4)


def _puffs(m: Model, paint: p.Paint, size: float, node: str) -> None:
    puff = ball(size, sides=7, rings=4)
    part = m.add(puff.at(*FUNNEL_TOP).at(y=0.06), paint, "smoke", node=node, ink=0.009, density=0.4)
    part.again(puff.scaled(1.25, 1.1, 1.25).at(*FUNNEL_TOP).at(0.02, 0.16, -0.05))


def _funnel(m: Model) -> None:
    def stack(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.y, 0.42, 0.05))
        c.fill(p.VERMILION, band(c.y, 0.42, 0.028))
        c.fill(p.GILT, c.y > 0.53)
        c.fill(p.LINE, c.v > 0.9)
        rivets(c, 10, 0.4, (0.15, 0.012), p.STEEL)

    profile = [
        (0.11, -0.1),
        (0.105, 0.12),
        (0.075, 0.2),
        (0.072, 0.52),
        (0.105, 0.58),
        (0.08, 0.585),
        (0, 0.55),
    ]
    m.add(lathe(profile, 10).turned(rx=-5).at(0, 0.4, -0.36), p.INK, "funnel", stack, density=0.7)
    _puffs(m, p.CREAM, 0.06, "BODY")


def _crane(m: Model) -> None:
    def lattice(c: Canvas) -> None:
        along, across = c.v * 4.5, cell(c.u * 4 - 0.5, 1)
        c.light(c.normal[..., 1] > -0.3)
        for way in (1, -1):
            hole = way * across - 0.3 + 1.5 * np.abs(cell(along + way / 4, 1))
            c.fill(p.LINE, (hole < -0.08) & (np.abs(across) < 0.3) & band(c.v, 0.5, 0.42))

    def sheave(c: Canvas) -> None:
        c.fill(p.LINE, band(c.radius, 0.03, 0.008))
        c.fill(p.ROPE, band(c.y, 0, 0.03))

    def girder(start: tuple[float, ...], end: tuple[float, ...], root: float, tip: float) -> Shape:
        _, rise, run = np.subtract(end, start)
        beam = lathe([(root, 0), (tip, float(np.hypot(rise, run)))], 4).turned(ry=45)
        return beam.turned(rx=np.degrees(np.arctan2(run, rise))).at(*start)

    m.add(girder(FOOT, KNUCKLE, 0.105, 0.075), p.VERMILION, "boom", lattice, light=TOP_LIGHT)
    m.add(girder(KNUCKLE, HEAD, 0.078, 0.055), p.VERMILION, "jib", lattice, light=TOP_LIGHT)
    pulley = lathe([(0, -0.075), (0.066, -0.06), (0.066, 0.06), (0, 0.075)], 10).turned(rz=90)
    part = m.add(pulley.at(*KNUCKLE), p.GILT, "jib", sheave, light=TOP_LIGHT, density=0.7)
    part.again(pulley.scaled(0.8, 0.85, 0.85).at(*HEAD))
    part.again(pulley.scaled(1.4, 1.2, 1.2).at(*FOOT).at(y=0.04), "boom")
    part.again(pulley.scaled(1, 0.7, 0.7).at(*HINGE), "grab")
    line = sweep([(*HINGE, 0.016), (*HEAD, 0.016)], sides=4)
    m.add(line, p.ROPE, chain(1, "grab", (HINGE[1], HEAD[1], "cable")), twisted(5), ink=0.008)


def _grab(m: Model) -> None:
    def shell(c: Canvas) -> None:
        c.fill(p.LINE, stripes(c.x - 0.045, 0.09, 0.12))
        c.fill(p.STEEL, c.z < 0.045)
        c.fill(p.LINE, c.z < 0.012)

    angle = np.radians(np.linspace(0, 180, 7))
    # Half a drum, closed by a flat lid where it meets its twin.
    outline = np.stack([0 * angle, -np.cos(angle) * 0.12, np.sin(angle) * 0.135], -1)
    outline = np.vstack([outline, outline[:1]])
    rings = [
        outline * size + (x, 0, 0)
        for x, size in ((0.135, 0), (0.13, 0.9), (0.09, 1), (-0.09, 1), (-0.13, 0.9), (-0.135, 0))
    ]
    jaw = grid(np.array(rings)).at(0, -0.13, 0.012)
    tooth = lathe([(0, -0.01), (0.04, 0), (0, 0.1)], 4).scaled(x=0.6).turned(rx=-110)
    for bone, turn, stagger in (("jaw_front", 0, 0), ("jaw_back", 180, 0.04)):
        m.add(jaw.turned(ry=turn).at(*HINGE), p.SLATE, bone, shell, light=(0, 1, 0.3), gloss=16, density=0.8)
        places = [(0.135, -0.13 - stagger), (0.125, -0.215 - stagger)]
        first, *others = (tooth.at(x, y, 0.05).turned(ry=turn).at(*HINGE) for x, y in places)
        part = m.add(first, p.GLOW, bone, mirror=True, ink=0.011, density=0.2)
        for other in others:
            part.again(other)


def _flame(m: Model, shape: Shape, bone: str) -> None:
    def tongues(c: Canvas) -> None:
        lick = c.v + 0.5 * np.abs(cell(c.u * 4, 1))
        c.fill(p.EMBER, lick < 0.75)
        c.fill(p.FLAME, lick < 0.5)

    m.add(shape, FIRE, bone, tongues, node="PHASE_3", ink=0.009, density=0.5)


def _damage(m: Model) -> None:
    """First sooty and cracked, then red hot and alight. Each phase's wheelhouse covers the sound one."""
    m.add(_cab(0.003), p.VERDIGRIS, "cab", partial(_cab_paint, phase=2), node="PHASE_2", ink=0, density=0.85)
    m.add(_cab(0.003), p.VERMILION, "cab", partial(_cab_paint, phase=3), node="PHASE_3", ink=0, density=0.85)
    _puffs(m, SOOT, 0.085, "PHASE_2")

    def gushing(c: Canvas) -> None:
        c.fill(p.WHITE, stripes(c.u * 5, 1, 0.25) | (c.v > 0.7 + 0.2 * np.abs(cell(c.u * 5, 1))))

    leak = [
        (0.27, 0.27, 0.2, 0.014),
        (0.34, 0.42, 0.2, 0.028),
        (0.46, 0.38, 0.2, 0.036),
        (0.49, 0.14, 0.2, 0.06),
        (0.49, 0.09, 0.2, 0),
    ]
    m.add(
        sweep(leak, 9, 5, across=(0, 0, 1)), WATER, "hull", gushing, node="PHASE_2", mirror=True, density=0.5
    )
    flame = lathe([(0.05, 0), (0.115, 0.08), (0.12, 0.18), (0.075, 0.25), (0, 0.31)], 7)
    flame = flame.bent(lambda x, y, z: (0, 0, -1.3 * y * y))
    _flame(m, flame.at(*FUNNEL_TOP).at(y=-0.02), "smoke")
    for x, z in ((0.27, 0.32), (-0.27, 0.32), (0.24, -0.42), (-0.24, -0.42)):
        _flame(m, flame.scaled(0.55, 0.8, 0.55).at(x, DECK, z), "hull")
