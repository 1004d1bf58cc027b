"""The Shoal: a thousand tin sardines with one face, which make a great fish, an anchor and a whirl."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval
from ..kit.forms import pad
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, barrel, grid, hoop, lathe, rounded, sweep
from ..kit.space import Array, Rows, rotation, spline, unit
from ..objects.parts import plate, rod
from . import sardines_clips, sardines_face
from .sardines_clips import RINGS
from .sardines_face import HEAD, RADIUS
from .sardines_fish import BACKS, DEEP, Fish, add_fish, add_squads, squadded, throng

FOAM = p.plain(0x8FE0E0)
GOLDEN_ANGLE = 2.39996
# The anchor and the whirl hang from the head in this frame, swung so that the camera sees them whole.
HANGING = rotation(-24, 36)
# Degrees by which the great fish swings its tail toward the camera.
BROADSIDE = -16
CROWN = np.add(HEAD, (0, RADIUS, -0.02))


def build() -> Model:
    m = Model(clips=sardines_clips.clips())
    m.rig.bone("shoal", "root", HEAD)
    for carrier in ("head", "body"):
        m.rig.bone(carrier, "shoal", HEAD)
        add_squads(m, carrier)
    m.rig.bone("core", "body", HEAD)
    m.rig.bone("key", "head", CROWN)
    m.rig.bone("sally", "shoal", HEAD)
    m.rig.bone("funnel", "body", HEAD)
    m.rig.bone("wake", "funnel", HEAD)
    for index in range(len(RINGS)):
        m.rig.bone(f"ring_{index}", "funnel", HEAD)
    m.rig.bone("tin", "root", (0, 0.02, 0))
    m.rig.bone("lid", "tin", (0, 0.14, -0.36))
    m.rig.bone("roll", "tin", (0, 0.18, -0.36))
    for add in (sardines_face.add, _head, _great_fish, _anchor, _whirl, _tin, Model.mark_ground):
        add(m)
    return m


def _core(m: Model, shape: Shape, length: float, girth: float, node: str) -> None:
    def crowded(c: Canvas) -> None:
        throng(c, -c.v * length, c.u * girth)

    m.add(shape, DEEP, "core", crowded, node=node, density=0.6, light=(0.4, 0.8, 0.4))


def _key(m: Model, placed: Callable[[Shape], Shape], bone: str) -> None:
    bow = hoop(0.055, 0.015, 12, 4).turned(rx=90).bent(lambda x, y, z: (x * (0.7 + 9 * y), -0.15 * y, 0))
    bow = bow.at(y=0.185)
    for shape in (bow, rod((0, -0.03, 0), (0, 0.135, 0), 0.016)):
        m.add(placed(shape), p.GILT, bone, gloss=24, density=0.5, ink=0.01, light=(0.3, 1, 0.3))


def _head(m: Model) -> None:
    """A ruff of fish streams back from the face."""
    ruff = []
    for count, back, lift in ((13, 76, 0.02), (10, 112, 0.012)):
        for index in range(count):
            frame = rotation(rz=360 * (index + 0.5) / count)
            out = frame @ rotation(rx=-back) @ (0, 0, 1)
            ahead = frame @ rotation(rx=90 - back + 14) @ (0, 0, 1)
            ruff.append(Fish(HEAD + out * (RADIUS + lift), ahead, out + (0.3, 0.2, 0), 0.21))
    add_fish(m, ruff, squadded("head"))
    _key(m, lambda shape: shape.at(*CROWN), "key")
    coil = lathe([(0.07, -0.02), (0.088, 0.03), (0.07, 0.03), (0, 0.01)], 12).points.copy()
    coil[1:3, ::2, 1] += 0.03
    m.add(grid(coil).at(*CROWN), p.GILT, "key", gloss=20, density=0.5, ink=0.009)
    darts = [(0, 0, 0.16), (0.06, 0.1, 0.02), (0.08, -0.1, 0), (-0.06, 0.02, -0.08), (0.1, 0, -0.16)]
    add_fish(
        m,
        [Fish(np.add(HEAD, at), (0, 0, 1), (1, 0.6, 0)) for at in darts],
        lambda *_: "sally",
        backs=BACKS[:1],
    )


def _great_fish(m: Model) -> None:
    spine = [(0, 0.7, 0.12, 0.21), (0, 0.63, -0.06, 0.28), (0, 0.56, -0.27, 0.21), (0, 0.52, -0.48, 0.06)]
    tail = pad(
        [(-0.44, 0.52), (-0.58, 0.72), (-0.76, 0.84), (-0.63, 0.52), (-0.76, 0.2), (-0.58, 0.32)],
        (-0.56, 0.52),
        0.02,
    )
    for shape in (sweep([*spine, (0, 0.52, -0.53, 0)], 9, 10, 0.8), tail):
        _core(m, shape.at(*np.negative(HEAD)).turned(ry=BROADSIDE).at(*HEAD), 0.8, 1.35, "PHASE_1")
    line, crowd = spline(spine, 40), []
    for index in range(26):
        step = 10 + index
        about = GOLDEN_ANGLE * index
        ahead = unit(line[step - 1, :3] - line[step + 1, :3])
        out = np.sin(about) * np.array([0.8, 0, 0]) + np.cos(about) * np.cross(ahead, (1, 0, 0))
        taper = out * (line[step - 1, 3] - line[step + 1, 3]) * 30
        crowd.append(
            Fish(
                line[step, :3] + out * (line[step, 3] + 0.015),
                ahead + taper,
                out + (np.sign(out[0]), 0.3, 0),
                0.24,
            )
        )

    def fin(root: tuple[float, float, float], *rays: tuple[float, float], out: float = 0) -> None:
        """Fish with their noses together; a ray is degrees up from straight back, and a length."""
        for degrees, length in rays:
            way = unit((out, np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))))
            crowd.append(Fish(root + way * length * 0.55, -way, (1, 0.4, 0.3), length))

    fin((0.025, 0.52, -0.47), (58, 0.36), (30, 0.3), (-30, 0.3), (-58, 0.36))
    fin((0, 0.86, -0.12), (58, 0.26), (30, 0.27), (4, 0.25))
    fin((0.1, 0.42, -0.04), (-72, 0.27), (-40, 0.26), out=0.3)
    turn = rotation(ry=BROADSIDE)
    crowd = [
        Fish(turn @ np.subtract(it.at, HEAD) + HEAD, turn @ it.heading, turn @ it.flank, it.length)
        for it in crowd
    ]
    add_fish(m, crowd, squadded("body"), "PHASE_1")


def _hung(points: Rows) -> Array:
    return np.asarray(np.multiply(points, (0.9, 0.95, 1)) @ HANGING.T + HEAD)


def _anchor(m: Model) -> None:
    """The head is its ring."""
    front, crowd = HANGING @ (0, 0.25, 1), []

    def bar(path: list[tuple[float, float]], radius: float, count: int, abreast: tuple[float, ...]) -> None:
        line = spline(_hung([(x, y, 0) for x, y in path]), 8 * count + 1)
        thick = np.array([0, *[radius] * 5, 0])[:, None]
        rings = line[np.round(np.array([0, 0.03, 0.25, 0.5, 0.75, 0.97, 1]) * 8 * count).astype(int)]
        _core(m, sweep(np.hstack([rings, thick]), sides=6, across=front), 0.5, 0.32, "PHASE_2")
        for step in range(4, 8 * count, 8):
            ahead = unit(line[step + 1] - line[step - 1])
            for shift in abreast:
                at = line[step] + np.cross(ahead, front) * shift + front * radius * 0.85 + ahead * shift
                crowd.append(Fish(at, ahead, front, 0.2))

    bar([(0, -0.7), (0, -0.45), (0, -0.2)], 0.062, 3, (-0.034, 0.034))
    for side in (1, -1):
        bar([(0, -0.33), (0.14 * side, -0.33), (0.28 * side, -0.33)], 0.04, 1, (0,))
        bar(
            [(0, -0.71), (0.22 * side, -0.68), (0.39 * side, -0.56), (0.46 * side, -0.4)],
            0.052,
            3,
            (-0.028, 0.028),
        )
        for x, y in ((0.6, 0.8), (-0.45, 0.9)):
            barb = HANGING @ (x * side, y, 0)
            crowd.append(Fish(_hung([(0.47 * side, -0.3, 0.06)])[0] - barb * 0.11, barb, front, 0.22))
    add_fish(m, crowd, squadded("body"), "PHASE_2")


def _whirl(m: Model) -> None:
    """It binds upright so that its rings can turn, and every clip swings it."""

    def spiral(c: Canvas) -> None:
        throng(c, c.u * 0.92, c.y)

    cone = lathe([(0, -0.72), (0.045, -0.6), (0.1, -0.46), (0.17, -0.32), (0.22, -0.18), (0, -0.18)], 12)
    m.add(cone.at(*HEAD), DEEP, "funnel", spiral, node="PHASE_3", density=0.6)
    down = np.linspace(0, 1, 44)
    turn, reach = 6.5 * np.pi * down, 0.44 * (1 - down) ** 1.15 + 0.04
    wake = [
        reach * np.sin(turn),
        -0.17 - 0.54 * down,
        reach * np.cos(turn),
        0.022 * np.abs(np.sin(np.pi * down)) ** 0.4,
    ]
    m.add(sweep(np.stack(wake, -1), sides=3).at(*HEAD), FOAM, "wake", node="PHASE_3", ink=0.007, density=0.02)
    for index, (count, radius, drop) in enumerate(RINGS):
        ring = []
        for turn in np.arange(count) * 360 / count:
            frame = rotation(ry=turn)
            at = HEAD + frame @ (0, -drop, radius)
            ring.append(
                Fish(
                    at,
                    frame @ (-1, 0.18, 0),
                    frame @ (0, 0.25 if index else 1.2, 1),
                    min(0.27, 0.14 + radius / 3),
                )
            )
        add_fish(m, ring, partial(_in_ring, index), "PHASE_3", [BACKS[index % 2]])


def _in_ring(ring: int, index: int, fish: Fish) -> str:
    return f"ring_{ring}"


def _tin(m: Model) -> None:
    """Where they all go when it is over."""

    def packed(c: Canvas) -> None:
        inside = (c.y > 0.09) & (c.side < 0.225) & (np.abs(c.z) < 0.345)
        c.fill(p.VERMILION, band(c.y, 0.06, 0.036) & ~inside)
        c.fill(p.CREAM, band(c.y, 0.06, 0.008) & ~inside)
        c.fill(p.LINE, inside)

    def label(c: Canvas) -> None:
        c.light(c.u >= 0)
        c.fill(p.VERMILION, (c.side < 0.2) & band(c.y, 0.2, 0.17))
        c.fill(
            p.CREAM,
            oval(c.x, c.y, (0.03, 0.2), 0.11, 0.05)
            | band(c.x, -0.11, 0.04) & (np.abs(c.y - 0.2) < -0.06 - c.x),
        )

    levels = [
        (0, 0, 0),
        (0.25, 0.37, 0),
        (0.25, 0.37, 0.13),
        (0.225, 0.345, 0.13),
        (0.22, 0.34, 0.1),
        (0, 0, 0.1),
    ]
    m.add(
        grid(np.array([rounded(x, z, x * 0.35, y, 2) for x, z, y in levels])),
        p.GILT,
        "tin",
        packed,
        density=0.3,
    )
    rows = [Fish((x, 0.115, 0.03), (0, 0, 1), (0.3, 1, 0), 0.6) for x in (-0.135, 0, 0.135)]
    add_fish(m, rows, lambda *_: "tin", backs=BACKS[:1])
    # It binds upright, so that `tall` unrolls it.
    lid = plate([(-0.24, 0), (0.24, 0), (0.24, 0.4), (-0.24, 0.4)], 0.006)
    m.add(lid.at(0, 0.14, -0.36), p.GILT, "lid", label, density=0.35)
    roll = barrel([(0, -0.24), (0.04, -0.24), (0.04, 0.24), (0, 0.24)], 7).turned(ry=90)
    m.add(roll.at(0, 0.18, -0.36), p.STEEL, "roll", light=TOP_LIGHT, density=0.2)
    _key(m, lambda shape: shape.turned(rz=-90).at(0.27, 0.18, -0.36), "roll")
