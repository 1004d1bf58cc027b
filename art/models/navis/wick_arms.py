"""Wick's three right arms: a mitten, a signal lamp and a boathook."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed, telescoped
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import move
from ..kit.model import Model
from ..kit.motifs import rivets
from ..kit.shapes import barrel, lathe, sweep


def add(m: Model) -> None:
    _mitten(Arm(m, "hand", "forearm_R"))
    _lamp(Arm(m, "lamp", "forearm_R"))
    _boathook(Arm(m, "boathook", "forearm_R"))


def _mitten(arm: Arm) -> None:
    def knit(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.z, 0.014, 0.008))

    out = [(0, stowed(-0.08, 120)), (0.2, slide(-0.08, 0.7, 0.8, 100)), (0.6, slide(0.025, 1.15, 1.25, -15))]
    arm.bone("mitten", "", (0, 0, 0), [*out, (0.82, slide(0, 1.05, 0.92))])
    arm.bone("thumb", "mitten", (0, 0.02, 0.02), [(0.45, move(55, size=0.6)), (0.8, move(-25, size=1.2))])
    palm = barrel([(0.036, -0.02), (0.057, 0.025), (0.06, 0.06), (0.047, 0.092), (0.024, 0.108), (0, 0.111)])
    arm.add(palm.scaled(x=0.88), p.VERDIGRIS, "mitten", knit, twin="forearm_L", gloss=14)
    thumb = sweep([(0, 0.025, 0.02, 0.025), (0, 0.068, 0.048, 0.021), (0, 0.082, 0.06, 0)])
    arm.add(thumb, p.VERDIGRIS, "thumb", twin="forearm_L")


def _lamp(arm: Arm) -> None:
    def stem(c: Canvas) -> None:
        c.fill(p.GILT, c.z < 0.022)
        c.glint(band(c.normal[..., 1], 0.8, 0.08))

    def drum(c: Canvas) -> None:
        c.fill(p.VERMILION, band(c.z, 0.135, 0.052))
        c.glint(band(c.normal[..., 1], 0.8, 0.07))
        c.fill(p.LINE, band(c.z, 0.135, 0.034) & band(c.y, 0, 0.04))
        c.fill(p.FLAME, band(c.z, 0.135, 0.027) & band(c.y, 0, 0.034) & stripes(c.y, 0.026, 0.62))
        rivets(c, 14, 0.75, (0.17, 0.025), p.BRASS)

    def lens(c: Canvas) -> None:
        radius = np.hypot(c.x, c.y)
        for reach, paint in ((0.086, p.FLAME), (0.066, p.GLOW), (0.044, p.WHITE)):
            c.fill(paint, radius < reach)

    def shutter(c: Canvas) -> None:
        c.fill(p.FLAME, c.y < -0.001)

    grown = [(0, stowed(-0.08)), (0.14, slide(-0.07, 0.62, 0.7)), (0.36, slide(0.012))]
    arm.bone("lamp_stem", "", (0, 0, 0), [*grown, (0.5, move())])
    drawn = [(0.18, slide(-0.09, 0.5, 0.55, -90)), (0.42, slide(0.04, 0.7, 1.1)), (0.6, slide(0, 1.16, 0.92))]
    arm.bone("lamp_drum", "lamp_stem", (0, 0, 0.06), [*drawn, (0.78, move())])
    arm.bone("lamp_lens", "lamp_drum", (0, 0, 0.21), [(0.6, slide(0, 0.9, 0.1)), (0.82, slide(0, 1.1, 1.9))])
    arm.add(barrel([(0.058, -0.02), (0.06, 0.02), (0.048, 0.025), (0.048, 0.08)]), p.INK, "lamp_stem", stem)
    profile = [(0.04, 0.058), (0.078, 0.072), (0.09, 0.1), (0.09, 0.18), (0.11, 0.195), (0.11, 0.22)]
    arm.add(barrel([*profile, (0.09, 0.222)], 14), p.GILT, "lamp_drum", drum)
    dome = barrel([(0.094, 0.215), (0.076, 0.252), (0.042, 0.276), (0, 0.284)], 14)
    arm.add(dome, p.EMBER, "lamp_lens", lens)
    chimney = lathe([(0.02, 0.08), (0.02, 0.112), (0.036, 0.114), (0, 0.138)], 6).at(z=0.12)
    arm.add(chimney, p.GILT, "lamp_drum")
    leaf = lathe([(0, -0.008), (0.08, 0), (0, 0.014)], 10).scaled(z=0.7).at(z=0.05).turned(rx=-38)
    for name, way in (("lamp_visor", 1), ("lamp_sill", -1)):
        swing = [(0.55, move(122 * way)), (0.8, move(-35 * way))]
        arm.bone(name, "lamp_drum", (0, 0.1 * way, 0.222), swing)
        arm.add(leaf.at(0, 0.1, 0.222).turned(rz=90 - 90 * way), p.INK, name, shutter, ink=0.008)


def _boathook(arm: Arm) -> None:
    def butt(c: Canvas) -> None:
        c.fill(p.GILT, (c.z < 0.055) | (c.z > 0.16))
        c.glint(band(c.normal[..., 1], 0.8, 0.1))

    def pole(c: Canvas) -> None:
        c.fill(p.ROPE, band(c.z, 0.27, 0.045) & stripes(c.z, 0.03, 0.7))

    def head(c: Canvas) -> None:
        c.fill(p.GILT, c.z < 0.425)
        c.glint(band(c.normal[..., 1], 0.8, 0.14))

    def honed(c: Canvas) -> None:
        c.light(c.v > 0)
        c.shade(np.abs(c.u - 0.5) < 0.2)
        c.glint(np.abs(c.u - 0.5) > 0.36)

    grown = [(0, stowed(-0.08)), (0.12, slide(-0.07, 0.8, 0.4)), (0.32, slide(0.015))]
    arm.bone("pole_butt", "", (0, 0, 0), [*grown, (0.5, move())])
    arm.bone("pole_middle", "pole_butt", (0, 0, 0.18), telescoped(0.22, 0.5, 0.17))
    arm.bone("pole_head", "pole_middle", (0, 0, 0.35), telescoped(0.36, 0.62, 0.16, 0.6))
    swing = [(0.3, move(70, size=0.2)), (0.58, move(62, size=0.8)), (0.82, move(-32, size=1.12))]
    arm.bone("hook", "pole_head", (0, 0, 0.41), swing)
    socket = [(0.056, -0.02), (0.054, 0.025), (0.033, 0.06), (0.033, 0.16), (0.038, 0.185), (0, 0.185)]
    arm.add(barrel(socket, 8), p.VERMILION, "pole_butt", butt)
    arm.add(barrel([(0.025, 0.13), (0.025, 0.36)], 6), p.TIMBER, "pole_middle", pole)
    spike = [(0.018, 0.31), (0.036, 0.36), (0.036, 0.42), (0.02, 0.435), (0.036, 0.5), (0, 0.63)]
    arm.add(barrel(spike, 6), p.STEEL, "pole_head", head)
    curve = [(0, 0.4, 0.028), (-0.06, 0.49, 0.036), (-0.145, 0.495, 0.036), (-0.195, 0.415, 0.027)]
    hook = sweep([(0, *point) for point in (*curve, (-0.15, 0.315, 0))], 11, 4, 0.6)
    arm.add(hook, p.STEEL, "hook", honed)
