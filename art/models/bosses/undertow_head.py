"""Madam Undertow's head: hair carved as breaking waves, and a ship's wheel for a halo."""

from functools import partial

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.forms import curved
from ..kit.model import Model, chain
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from . import faces, undertow_face
from .undertow_face import SEA_FIRE

IVORY = p.Paint(0xFFEBCB, 0xD9B4A4, 0xFFFFFF)
DRIFTWOOD = p.Paint(0x93A9C6, 0x62749F, 0xB2C2DE)
GROOVE = p.plain(0x22566A)
FACE, HALO = (0, 0.975, 0.05), (0, 0.92, -0.165)
SKULL = curved([(0, -0.172), (0.095, -0.14), (0.158, -0.06), (0.17, 0.04), (0.125, 0.135), (0, 0.17)], 11)


def add(m: Model) -> None:
    m.rig.bone("head", "chest", (0, 0.83, 0.03))
    m.rig.bone("hair", "head", (0, 0.92, -0.08))
    m.rig.bone("hair_tip", "hair", (0, 0.8, -0.28))
    m.rig.bone("halo", "chest", HALO)
    faces.add_bones(m, "head", FACE)
    for part in (_skull, _hair, _halo):
        part(m)
    undertow_face.add(faces.Face(m, faces.skin(SKULL, FACE), pen=0.0055, lift=0.008, density=1.9))


def _complexion(c: Canvas, phase: int) -> None:
    """Her paint flakes in the second phase, and is gone in the third."""
    across = np.radians(c.angle) * c.radius
    c.light(c.round < 72)
    c.shade(c.y > 0.118 - 2.2 * across**2)
    if phase < 3:
        c.fill(p.CORAL, oval(np.abs(across), c.y, (0.112, -0.058), 0.026, 0.016))
    else:
        c.fill(SEA_FIRE, band(np.abs(across) - 0.5 * np.abs(cell(c.y, 0.04)), 0.09, 0.006) & (c.y < -0.03))
    if phase == 2:
        flake = across - 0.02 + 0.5 * np.abs(cell(c.y, 0.07)) + 0.25 * c.y
        c.fill(DRIFTWOOD, flake > 0)
        c.fill(p.LINE, band(flake, 0, 0.004))
    c.fill(p.LINE, stroke(across, c.y, [(-0.006, -0.018), (-0.016, -0.036), (0.004, -0.042)], 0.0035))


def _skull(m: Model) -> None:
    m.add(lathe(SKULL, 18).at(*FACE), IVORY, "head", partial(_complexion, phase=1), density=1.1)
    # A later face is a little larger, and covers the first.
    cover = lathe(SKULL * 1.008, 18).at(*FACE)
    for phase, paint in ((2, IVORY), (3, DRIFTWOOD)):
        m.add(cover, paint, "head", partial(_complexion, phase=phase), node=f"PHASE_{phase}", ink=0)


def _hair(m: Model) -> None:
    def carved(c: Canvas) -> None:
        c.fill(GROOVE, stripes(c.u * 5, 1, 0.14))
        c.glint(band(c.v, 0.28, 0.05) & stripes(c.u * 5 - 0.5, 1, 0.45))
        c.fill(p.CREAM, c.v > 0.7 + 0.15 * np.abs(cell(c.u * 5, 1)))

    def combed(c: Canvas) -> None:
        c.fill(GROOVE, stripes(c.angle, 30, 0.11))
        c.glint(band(c.y, 0.11, 0.012) & stripes(c.angle - 15, 30, 0.5))

    def scalloped(c: Canvas) -> None:
        c.light(c.z > 0)
        c.fill(p.BRASS, stripes(np.degrees(np.arctan2(c.x, c.y + 0.06)) - 12, 24, 0.22))
        c.fill(p.WHITE, oval(c.x, c.y, (0, -0.018), 0.022))

    crown = lathe(curved([(0.16, -0.03), (0.19, 0.03), (0.14, 0.125), (0, 0.17)], 5), 14)
    m.add(crown.turned(rx=-60).at(*FACE).at(0, 0.012, -0.018), p.VERDIGRIS, "head", combed, density=0.7)
    stream = chain(2, "hair_tip", (-0.36, -0.2, "hair"), (-0.14, 0, "head"))
    # Each side sweeps from the parting, past the cheek, and streams out under the wheel.
    side = [(0.005, 1.115, 0.15, 0.022), (0.1, 1.115, 0.115, 0.046), (0.175, 1.01, 0.03, 0.055)]
    side += [(0.185, 0.87, -0.07, 0.066), (0.19, 0.76, -0.22, 0.07), (0.2, 0.75, -0.39, 0.055)]
    side += [(0.21, 0.85, -0.48, 0.042), (0.21, 0.93, -0.42, 0.03), (0.2, 0.88, -0.36, 0)]
    m.add(sweep(side, 20, 7), p.VERDIGRIS, stream, carved, mirror=True, light=(0.3, 0.9, 0.4), density=0.8)
    shell = ball(0.075, 0.062, 0.02, 8, 6).bent(lambda x, y, z: (x * y * 5, 0, 0))
    m.add(shell.turned(rx=-12).at(0, 1.185, 0.11), p.GILT, "head", scalloped)


def _halo(m: Model) -> None:
    def upright(shape: Shape) -> Shape:
        return shape.turned(rx=90).at(*HALO)

    def rim(c: Canvas) -> None:
        c.fill(p.GILT, stripes(c.angle, 45, 0.24))

    m.add(upright(hoop(0.245, 0.026, 24, 4)), p.TIMBER, "halo", rim, density=0.7, light=(0.3, 0.4, 1))
    spoke = barrel([(0.014, 0.06), (0.014, 0.28), (0.025, 0.318), (0, 0.338)], 4)
    flare = barrel([(0.02, 0.27), (0.046, 0.31), (0, 0.355)], 4)
    for shape, paint, node in ((spoke, p.GILT, "BODY"), (flare, SEA_FIRE, "PHASE_3")):
        part = m.add(upright(shape), paint, "halo", node=node, ink=0.01, density=0.4, light=(0, 0.3, 1))
        for bearing in range(45, 360, 45):
            part.again(upright(shape.turned(ry=bearing)))
