"""Pieces that tumble when something breaks: one mesh node each, centred on the origin."""

from dataclasses import replace

import numpy as np

from .kit import paints as p
from .kit.canvas import Canvas, band, oval, stripes
from .kit.model import Detail, Model
from .kit.shapes import Shape, circle, grid, lathe, sweep
from .kit.space import Array, Rows

INK = 0.009
# Darker than the deck's planks, so that wood shows against them.
PINE = p.Paint(0xD29A52, 0x9A6244, 0xF3D9A0)
STONE = p.Paint(0x8E9BB8, 0x59658F, 0xD5DEEC)
# A tumbling piece has no up, so its light is slanted to give every view both tones.
LIGHT = (0.5, 0.75, 0.45)


def build() -> Model:
    m = Model(texture_size=256, light=LIGHT)
    for add in (_wood, _crate, _parts, _stone):
        add(m)
    return m


def _piece(m: Model, name: str, *parts: tuple[Shape, p.Paint, Detail | None]) -> None:
    points = np.concatenate([shape.points.reshape(-1, 3) for shape, _, _ in parts])
    middle = (points.min(0) + points.max(0)) / 2
    for shape, paint, detail in parts:
        m.add(replace(shape, points=shape.points - middle), paint, "", detail, node=name, ink=INK)


def _slab(outline: Rows, half: float, top: float = 1) -> Shape:
    """A plate of (x, z) corners that can all be seen from its origin; `top` shrinks its upper face."""
    ring = np.array([*outline, outline[0]], float)
    levels = ((0, -half), (1, -half), (top, half), (0, half))
    return grid(np.array([np.insert(ring * size, 1, y, axis=1) for size, y in levels]))


def _grain(c: Canvas) -> None:
    c.fill(p.TIMBER, stripes(c.x + 0.004 * np.sin(c.z * 45) + 0.012, 0.026, 0.22))


def _wood(m: Model) -> None:
    def torn(c: Canvas) -> None:
        _grain(c)
        c.fill(p.ROPE, c.z > 0.035 + 0.8 * c.side)

    def split(c: Canvas) -> None:
        _grain(c)
        c.fill(p.ROPE, c.z - c.x > 0.035)

    splinter = [
        (-0.004, -0.095),
        (-0.022, -0.03),
        (-0.02, 0.06),
        (-0.006, 0.035),
        (0.01, 0.095),
        (0.022, -0.02),
    ]
    _piece(m, "wood_splinter", (_slab(splinter, 0.012, 0.7), PINE, torn))
    shard = [(-0.036, -0.07), (-0.042, 0.05), (-0.018, 0.025), (0, 0.085), (0.018, 0.03), (0.04, 0.055)]
    _piece(m, "wood_shard", (_slab([*shard, (0.04, -0.045), (0.006, -0.04)], 0.013), PINE, torn))
    chip = [(-0.03, -0.055), (-0.045, 0.02), (-0.005, 0.06), (0.042, 0.03), (0.03, -0.03)]
    _piece(m, "wood_chip", (_slab(chip, 0.014, 0.65), p.WOOD, split))


def _crate(m: Model) -> None:
    def nailed(c: Canvas) -> None:
        _grain(c)
        c.fill(p.VERMILION, band(c.z + c.x, 0.01, 0.028))
        c.fill(p.ROPE, c.z > 0.115)
        for radius, paint in ((0.018, p.LINE), (0.01, p.STEEL)):
            c.fill(paint, oval(c.x, c.z, (0, -0.125), radius))

    def hooped(c: Canvas) -> None:
        c.fill(p.WOOD, band(c.u, 0.62, 0.08) | band(c.u, 0.12, 0.08))
        c.fill(p.STEEL, band(np.abs(c.z), 0.058, 0.013))

    def riveted(c: Canvas) -> None:
        c.fill(p.LINE, stripes(c.angle, 90, 0.1))

    broken = [(-0.042, 0.135), (-0.02, 0.115), (0, 0.165), (0.018, 0.12), (0.042, 0.145)]
    _piece(m, "crate_plank", (_slab([(-0.042, -0.165), *broken, (0.042, -0.165)], 0.014), PINE, nailed))
    corners = np.array([(-1, 1), (-1, -1), (1, -1), (1, 1), (-1, 1)])
    stations = [(-0.1, 0), (-0.1, 0.8), (-0.055, 0.95), (0, 1), (0.055, 0.95), (0.1, 0.8), (0.1, 0)]
    rings = [
        [(0.036 * x * size, 0.011 * y * size - 3.6 * z * z, z) for x, y in corners] for z, size in stations
    ]
    _piece(m, "crate_stave", (grid(np.array(rings)), p.TIMBER, hooped))
    ring = lathe([(0.074, -0.017), (0.096, 0), (0.074, 0.017), (0.074, -0.017)], 14)
    _piece(m, "crate_hoop", (ring.bent(lambda x, y, z: (0, 2 * x * z, 0)), p.STEEL, riveted))


def _parts(m: Model) -> None:
    def hub(c: Canvas) -> None:
        c.light(np.abs(c.normal[..., 1]) > 0.9)
        c.fill(p.BRASS, c.radius < 0.04)
        c.fill(p.LINE, c.radius < 0.022)

    def bore(c: Canvas) -> None:
        c.shade(c.radius > 0.045)
        c.glint(band(c.radius, 0.036, 0.004))
        c.fill(p.LINE, c.radius < 0.029)

    def filament(c: Canvas) -> None:
        c.fill(p.FLAME, band(c.y, 0.01, 0.024) & stripes(c.angle + c.y * 900, 120, 0.5))
        c.fill(p.STEEL, c.y > 0.055)
        c.fill(p.BRASS, c.y < -0.03)
        c.fill(p.LINE, band(c.y, -0.03, 0.005))

    def bow(c: Canvas) -> None:
        c.light(np.abs(c.normal[..., 1]) > 0.9)
        c.fill(p.LINE, oval(c.side, c.z, (0.047, 0), 0.018))

    angles = np.radians(np.arange(6)[:, None] * 60 + (-19, -11, 11, 19)).reshape(-1)
    teeth = np.stack([np.sin(angles), np.cos(angles)], -1) * np.tile((0.056, 0.084, 0.084, 0.056), 6)[:, None]
    _piece(m, "part_cog", (_slab(teeth, 0.014), p.GILT, hub))
    turn = np.linspace(0, 5 * np.pi, 17)
    coil = np.stack([0.04 * np.sin(turn), 0.0105 * turn, 0.04 * np.cos(turn), 0.013 + 0 * turn], -1)
    coil[[0, -1], 3] = 0
    _piece(m, "part_spring", (sweep(coil, sides=3, across=(0, 1, 0)), p.STEEL, _shining))
    nut = lathe([(0.026, -0.022), (0.058, -0.022), (0.058, 0.022), (0.026, 0.022), (0.026, -0.022)], 6)
    _piece(m, "part_nut", (nut, p.STEEL, bore))
    tube = lathe([(0, -0.06), (0.04, -0.06), (0.047, 0.035), (0.03, 0.07), (0, 0.088)], 8)
    pin = lathe([(0, -0.1), (0.011, -0.06)], 3)
    _piece(
        m, "part_valve", (tube, p.VERDIGRIS, filament), *((pin.at(x), p.GILT, None) for x in (-0.02, 0.02))
    )
    shank = lathe([(0, -0.12), (0.017, -0.12), (0.012, 0)], 4).turned(rx=90)
    _piece(m, "part_key", (_slab(_wings(), 0.01), p.GILT, bow), (shank, p.GILT, None))


def _shining(c: Canvas) -> None:
    c.light(c.normal[..., 1] > -0.6)


def _wings() -> Array:
    """A wind-up key's two lobes."""
    lobe = (circle(8)[3:-1].tolist() + circle(8)[:2].tolist()) * np.array([0.04, 0.044]) + (0.047, 0)
    return np.vstack([[(0, 0.014)], lobe[:6], [(0, -0.014)], -lobe[:6]])


def _stone(m: Model) -> None:
    def veined(c: Canvas) -> None:
        c.fill(p.SLATE, band(c.y + 0.3 * c.x, -0.008, 0.008))
        c.glint(c.y > 0.04)

    def bedded(c: Canvas) -> None:
        c.glint((c.y > 0.01) & (c.x + c.z > 0.01))
        c.fill(p.SLATE, band(c.x - 0.6 * c.z, -0.015, 0.005))

    lump = lathe([(0, -0.056), (0.045, -0.045), (0.068, 0), (0.044, 0.045), (0, 0.052)], 6)
    lump = lump.bent(lambda x, y, z: (0.012 * np.sin(z * 50 + y * 40), 0.012 * np.sin(x * 45), 0.2 * y))
    _piece(m, "stone_lump", (lump, STONE, veined))
    flake = [(-0.03, -0.06), (-0.052, 0.005), (0, 0.072), (0.046, 0.015), (0.032, -0.04)]
    _piece(m, "stone_flake", (_slab(flake, 0.015, 0.55), STONE, bedded))
