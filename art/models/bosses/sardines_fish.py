"""One tin sardine, the dark water inside a crowd of them, and the bones that keep them swimming."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval
from ..kit.clips import Wave, move
from ..kit.model import Binding, Model
from ..kit.shapes import Shape, grid
from ..kit.space import Array, Vec, ramp, unit

DEEP, DIM = p.Paint(0x2F58AC, 0x253C80, 0x2F58AC), p.Paint(0x5C94DC, 0x4068B4, 0x5C94DC)
TIN = p.plain(0xE6F0F4)
BACKS = (p.plain(0x3F7FDC), p.plain(0x3FB0A8), p.plain(0x7F9CCB))
# Neighbours are in different squads, so that the crowd shimmers and does not sway as one.
SQUADS = 3
# From tail to nose of a fish one long: where its back and belly are, where its flank is, and its half depth.
STATIONS = (
    (-0.5, -0.38, 0.16),
    (-0.27, -0.27, 0.04),
    (-0.02, -0.02, 0.135),
    (0.24, 0.24, 0.15),
    (0.42, 0.42, 0.09),
    (0.5, 0.5, 0),
)


class Fish(NamedTuple):
    """`flank` is the way that one of its sides faces."""

    at: Vec
    heading: Vec
    flank: Vec
    length: float = 0.22


def _body() -> Shape:
    rings = []
    for index, (edge, middle, deep) in enumerate(STATIONS):
        wide = 0.45 * deep if index else 0
        rings.append(
            [(0, -deep, edge), (wide, 0, middle), (0, deep, edge), (-wide, 0, middle), (0, -deep, edge)]
        )
    return grid(np.array(rings))


def shape_of(fish: Fish) -> Shape:
    ahead = unit(fish.heading)
    up = unit(np.cross(ahead, fish.flank))
    up = up if up[1] >= 0 else -up
    body = _body()
    return Shape(body.points @ np.stack([np.cross(up, ahead), up, ahead]) * fish.length + fish.at, body.local)


def livery(c: Canvas, along: Array, up: Array, back: p.Paint) -> None:
    """`along` runs from -0.5 at the tail to 0.5 at the nose, and `up` is in the same measure."""
    c.fill(back, (up > 0.045) & (along < 0.2) | (along < -0.29))
    c.fill(p.LINE, band(along - 0.17 - 3 * up * up, 0, 0.014))
    c.fill(p.LINE, oval(along, up, (0.32, 0.015), 0.048))


def add_squads(m: Model, carrier: str) -> None:
    pivot = m.rig.bones[carrier].head
    for squad in range(SQUADS):
        m.rig.bone(f"{carrier}_{squad}", carrier, pivot)
        m.rig.bone(f"{carrier}_fins_{squad}", f"{carrier}_{squad}", pivot)


def swimming(carrier: str) -> list[Wave]:
    """Each squad surges once a beat, and flicks its tails twice."""
    surges = [Wave(f"{carrier}_{k}", move(y=0.008, z=0.02), 1, k / SQUADS) for k in range(SQUADS)]
    flicks = [Wave(f"{carrier}_fins_{k}", move(x=0.016, y=0.02), 2, k / SQUADS) for k in range(SQUADS)]
    return surges + flicks


def squadded(carrier: str) -> Callable[[int, Fish], Binding]:
    def bind(index: int, fish: Fish) -> Binding:
        def weigh(points: Array) -> dict[str, Array]:
            tail = ramp((points - fish.at) @ unit(fish.heading) / fish.length, 0.1, -0.5)
            return {f"{carrier}_{index % SQUADS}": 1 - tail, f"{carrier}_fins_{index % SQUADS}": tail}

        return weigh

    return bind


def add_fish(
    m: Model,
    crowd: Sequence[Fish],
    bind: Callable[[int, Fish], Binding],
    node: str = "BODY",
    backs: Sequence[p.Paint] = BACKS,
) -> None:
    def tinned(c: Canvas, back: p.Paint) -> None:
        livery(c, c.z, c.y, back)

    placed = [(shape_of(fish), bind(index, fish)) for index, fish in enumerate(crowd)]
    for index, back in enumerate(backs):
        (shape, bone), *others = placed[index :: len(backs)]
        part = m.add(shape, TIN, bone, partial(tinned, back=back), node=node, ink=0.008, density=1.1)
        part.copies += others


def throng(c: Canvas, along: Array, across: Array) -> None:
    """The fish farther in, which are only painted."""
    row = np.round(across / 0.04)
    a, b = cell(along + row * 0.047, 0.115), cell(across, 0.04)
    tail = band(a, -0.036, 0.013) & (np.abs(b) < -0.02 - a * 0.7)
    c.fill(DIM, (oval(a, b, (0.01, 0), 0.038, 0.013) | tail) & ~oval(a, b, (0.032, 0.002), 0.004))
