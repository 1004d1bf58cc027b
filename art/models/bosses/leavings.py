"""What the bosses put on the raft. Each has its origin at the middle of its base."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.clips import Wave, hold, move
from ..kit.forms import fluted
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, ball, lathe, sweep
from ..kit.space import rotation
from ..objects.parts import STONE, WEED, anchor_mark, plate, stood
from ..props import cargo
from .sardines_fish import DEEP, Fish, add_fish, add_squads, squadded, swimming, throng
from .stagecraft import several

WAX = p.Paint(0xB42A3A, 0x7E2038, 0xF0786A)
TARRED = p.Paint(0x4F6E86, 0x364868, 0x86A4B8)


def bonded_crate() -> Model:
    """The cargo crate, with red tape and a wax seal in place of its rope."""

    def impressed(c: Canvas) -> None:
        c.light(c.y > 0)
        c.glint(band(c.radius, 0.085, 0.006))
        c.fill(p.plain(0xF2B134), (c.y > 0) & anchor_mark(c.x, -c.z, 0.062))

    def selvedge(c: Canvas) -> None:
        c.glint(band(c.side, 0.03, 0.004))

    m = cargo()
    m.parts = [part for part in m.parts if part.paint in (p.WOOD, p.TIMBER)]
    out, top = 0.286, 0.517
    side = [(0.01, out), (top - 0.012, out), (top, out - 0.012)]
    path = [*side, *((y, -z) for y, z in reversed(side))]
    tape = sweep([(0, y, z, 0.007) for y, z in path], sides=4, flat=6.5)
    several(m, (tape, tape.turned(ry=90).at(y=0.002)), p.VERMILION, "", selvedge, ink=0.007, density=0.5)
    tail = plate([(-0.03, -0.2), (0, -0.17), (0.03, -0.2), (0.025, 0), (-0.025, 0)], 0.003)
    tails = (tail.turned(rz=turn).at(0, 0.27, out + 0.012) for turn in (-28, 28))
    several(m, tails, p.VERMILION, "", ink=0.007, density=0.3)
    seal = lathe([(0.115, 0), (0.108, 0.022), (0.085, 0.026), (0.078, 0.016), (0, 0.016)], 18)
    seal = fluted(seal, (0.07, 0.06, 0, 0, 0), (1, -0.5, 0.4, -1, 0.8, -0.4))
    seals = (seal.at(y=top + 0.01), seal.turned(rx=90).at(0, 0.28, out + 0.012))
    several(m, seals, WAX, "", impressed, ink=0.009, density=1.3)
    return m


def wreckage() -> Model:
    """A piece of a ship's side, stood on edge. It lies aslant, to bar the row and show its paint."""

    def strake(c: Canvas) -> None:
        c.light(c.z > 0.015)
        c.shade(stripes(c.y + 0.004 * np.sin(c.x * 30), 0.04, 0.12) & stripes(c.x + 3 * c.y, 0.25, 0.5))
        c.fill(p.LINE, oval(np.abs(c.x + 0.02), cell(c.y, 0.055), (0.15, 0), 0.008))
        c.fill(p.WOOD, c.z < 0.016)

    def glazed(c: Canvas) -> None:
        glass = (c.radius < 0.055) & (c.y > 0)
        c.fill(p.LINE, (c.radius < 0.063) & (c.y > 0))
        c.fill(p.plain(0x6FB6EA), glass)
        c.fill(p.WHITE, glass & band(c.x + c.z, -0.02, 0.012))

    def placed(shape: Shape) -> Shape:
        bellied = shape.bent(lambda x, y, z: (0, 0, 0.3 * y - 0.75 * y * y - 0.5 * x * x))
        return bellied.turned(ry=-52)

    m = Model(texture_size=256)
    planks = (
        (-0.38, 0.38, p.VERMILION),
        (-0.34, 0.4, p.CREAM),
        (-0.37, 0.28, TARRED),
        (-0.28, 0.33, TARRED),
        (-0.3, 0.1, p.WOOD),
    )
    for index, (left, right, paint) in enumerate(planks):
        ends = [(right, 0), (right - 0.06, 0.04), (right - 0.015, 0.06), (right - 0.09, 0.1)]
        ends += [(left + 0.02, 0.1), (left + 0.07, 0.055), (left, 0.03), (left + 0.06, 0)]
        outline = np.array([(0, 0), *ends[:4], (0, 0.1), *ends[4:]]) + (0, 0.103 * index)
        m.add(placed(plate(outline, 0.02)), paint, detail=strake, ink=0.009)
    for x, tall in ((-0.17, 0.57), (0.17, 0.53)):
        rib = [(x, 0.012, -0.22, 0), (x, 0.035, -0.2, 0.032), (x, 0.12, -0.07, 0.034), (x, 0.3, -0.05, 0.032)]
        rib += [(x, tall - 0.05, -0.05, 0.03), (x + 0.015, tall, -0.05, 0)]
        m.add(placed(sweep(rib, sides=5)), p.TIMBER, ink=0.01, density=0.5)
    port = lathe([(0.088, 0), (0.082, 0.025), (0.062, 0.025), (0, 0.012)], 12)
    m.add(
        placed(port.turned(rx=90).at(-0.02, 0.31, 0.022)),
        p.GILT,
        detail=glazed,
        gloss=20,
        ink=0.008,
        density=1.3,
    )
    lump = lathe([(0, 0), (0.07, 0), (0.055, 0.04), (0, 0.06)], 6)
    for paint, places in ((WEED, (-0.27, -0.18, 0.24)), (STONE, (0.06, 0.33))):
        lumps = (lump.at(*(rotation(ry=-52) @ (x, 0, 0.06 - 0.5 * x * x))) for x in places)
        several(m, lumps, paint, "", ink=0.009, density=0.5, light=TOP_LIGHT)
    return stood(m)


def school() -> Model:
    """A dozen of the Shoal's sardines, in a ball."""
    middle = np.array([0, 0.285, 0])
    bob = Wave("ball", move(4, 6, y=0.015))
    m = Model(texture_size=256, clips={"IDLE": hold(1, {}, bob, *swimming("ball"))})
    m.rig.bone("ball", "root", middle)
    add_squads(m, "ball")
    m.mark_ground()
    core = ball(0.15, 0.17, sides=10, rings=6).at(*middle)
    m.add(core, DEEP, "ball", lambda c: throng(c, -np.radians(c.round) * 0.15, c.y))
    crowd = []
    for count, z, radius, taper in ((5, 0.12, 0.145, -0.4), (7, -0.06, 0.2, 0.12)):
        for turn in np.arange(count) * 360 / count:
            out = rotation(rz=turn) @ (0, 1, 0)
            flank = (1 if out[0] >= 0 else -1, 0.5 * out[1], 0)
            crowd.append(Fish(middle + out * radius + (0, 0, z), out * taper + (0, 0, 1), flank, 0.3))
    add_fish(m, crowd, squadded("ball"))
    return m
