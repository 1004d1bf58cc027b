"""The Dredger's crane, and the toothed grab that it swings."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.motifs import twisted
from ..kit.shapes import Shape, grid, lathe, sweep
from ..kit.space import Vec, spline

# The joints: the boom's foot, its knuckle, the jib's head and the hinge of the grab.
FOOT, KNUCKLE, HEAD, HINGE = (0, 0.84, -0.1), (0, 1.2, 0.0), (0, 1.19, 0.44), (0, 0.99, 0.44)


def add(m: Model) -> None:
    m.rig.bone("boom", "cab", FOOT, aimed=True)
    m.rig.bone("jib", "boom", KNUCKLE)
    m.rig.bone("cable", "jib", HEAD, aimed=True)
    m.rig.bone("grab", "cable", HINGE)
    for name in ("jaw_front", "jaw_back"):
        m.rig.bone(name, "grab", HINGE)
    _arm(m)
    _grab(m)


def _girder(start: Vec, end: Vec, root: float, tip: float) -> Shape:
    _, rise, run = np.subtract(end, start)
    length = float(np.hypot(rise, run))
    profile = [
        (root, 0),
        (root * 1.08, length * 0.3),
        (root * 0.5 + tip * 0.58, length * 0.65),
        (tip, length),
    ]
    beam = lathe(profile, 8, 5).scaled(x=0.75).bent(lambda x, y, z: (0, 0, -0.5 * y * (length - y)))
    return beam.turned(rx=np.degrees(np.arctan2(run, rise))).at(*start)


def _arm(m: Model) -> None:
    def lattice(c: Canvas) -> None:
        along, across = c.v * 3.5, cell(c.u * 4, 1)
        c.light(c.normal[..., 1] > -0.3)
        for way in (1, -1):
            hole = way * across - 0.3 + 1.7 * np.abs(cell(along + way / 4, 1))
            c.fill(p.LINE, (hole < -0.08) & (np.abs(across) < 0.3) & band(c.round, 90, 45))
        c.glint(band(c.u, 0.02, 0.02) & band(c.v, 0.5, 0.25))

    def sheave(c: Canvas) -> None:
        c.light(np.abs(c.y) > 0.05)
        c.fill(p.LINE, band(c.radius, 0.028, 0.007) | band(c.y, 0, 0.02))

    m.add(_girder(FOOT, KNUCKLE, 0.075, 0.052), p.VERMILION, "boom", lattice, light=TOP_LIGHT)
    m.add(_girder(KNUCKLE, HEAD, 0.06, 0.038), p.VERMILION, "jib", lattice, light=TOP_LIGHT)
    pulley = lathe([(0, -0.07), (0.068, -0.05), (0.068, 0.05), (0, 0.07)], 14).turned(rz=90)
    part = m.add(pulley.at(*KNUCKLE), p.GILT, "jib", sheave, light=TOP_LIGHT, density=0.8)
    part.again(pulley.scaled(0.8, 0.85, 0.85).at(*HEAD))
    part.again(pulley.scaled(1.4, 1.25, 1.25).at(*FOOT).at(y=0.03), "boom")
    part.again(pulley.scaled(1.7, 0.7, 0.7).at(*HINGE), "grab")
    line = sweep([(*HINGE, 0.015), (*HEAD, 0.015)], sides=5)
    m.add(line, p.ROPE, chain(1, "grab", (HINGE[1], HEAD[1], "cable")), twisted(5))


def _grab(m: Model) -> None:
    def shell(c: Canvas) -> None:
        cheek = c.side > 0.085
        c.light(cheek & (c.y > -0.2 + 0.5 * c.z))
        c.fill(p.LINE, ~cheek & stripes(c.x - 0.035, 0.07, 0.14))
        c.fill(p.OCHRE, cheek & band(np.hypot(c.z, (c.y + 0.14) * 1.05), 0.115, 0.007))
        c.fill(p.SLATE, c.z < 0.058)
        c.fill(p.LINE, band(c.z, 0.058, 0.005) | (c.z < 0.02) & ~cheek)
        c.fill(p.STEEL, cheek & oval(c.z, cell(c.y, 0.05), (0.036, 0), 0.008))

    # A scoop in side view, closed by a flat lid where it meets its twin.
    curve = spline([(0, 0.012), (-0.03, 0.11), (-0.13, 0.175), (-0.24, 0.13), (-0.3, 0.012)], 13)[::-1]
    outline, middle = np.pad(np.vstack([curve, curve[:1]]), ((0, 0), (1, 0))), np.array([0, -0.14, 0.04])
    sections = ((0.115, 0), (0.105, 0.8), (0.065, 1), (-0.065, 1), (-0.105, 0.8), (-0.115, 0))
    jaw = grid(np.array([middle + (outline - middle) * size + (x, 0, 0) for x, size in sections]))
    tooth = lathe([(0, -0.01), (0.036, 0), (0.026, 0.04), (0, 0.085)], 5).scaled(x=0.6).turned(rx=-100)
    for bone, turn, stagger in (("jaw_front", 0, 0), ("jaw_back", 180, 0.04)):
        m.add(jaw.turned(ry=turn).at(*HINGE), p.SAFFRON, bone, shell, light=(0, 1, 0.3), gloss=14)
        places = [(0.098, -0.115 - stagger), (0.092, -0.195 - stagger), (0.045, -0.275)]
        first, *others = (tooth.at(x, y, 0.025).turned(ry=turn).at(*HINGE) for x, y in places)
        part = m.add(first, p.STEEL, bone, mirror=True, ink=0.009, density=0.3, light=(0.6, 0.8, 0))
        for other in others:
            part.again(other)
