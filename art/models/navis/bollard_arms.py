"""Bollard's claws, and the mortar that the right one gives way to."""

import numpy as np

from ..kit import paints as p
from ..kit.arms import Arm, slide, stowed, telescoped
from ..kit.canvas import Canvas, band, cell
from ..kit.clips import move
from ..kit.model import Model
from ..kit.motifs import rivets
from ..kit.shapes import barrel, blade, sweep

KNUCKLE = 0.06


def add(m: Model) -> None:
    _claws(m, Arm(m, "hand", "claw_R"))
    _mortar(Arm(m, "mortar", "breech"))


def _claws(m: Model, arm: Arm) -> None:
    def knuckle(c: Canvas) -> None:
        pin = np.hypot(c.y, c.z - KNUCKLE)
        c.fill(p.LINE, pin < 0.033)
        c.fill(p.GILT, pin < 0.025)

    def tine(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.5)
        c.fill(p.CREAM, c.v > 0.58 + 0.2 * np.abs(cell(c.u * 3, 1)))

    out = [(0, stowed(-0.07, 180)), (0.18, slide(-0.07, 0.5, 0.5, 160)), (0.52, slide(0.035, 1, 1.1, -12))]
    arm.bone("grab", "", (0, 0, 0), [*out, (0.75, move())])
    # The body's clips work the pincer, so the jaws that fold hang below it.
    m.rig.bone("pincer_R", "grab", arm.wrist + (0, 0.02, KNUCKLE))
    m.rig.bone("pincer_L", "claw_L", arm.wrist * (-1, 1, 1) + (0, 0.02, KNUCKLE))
    palm = barrel([(0.03, -0.005), (0.062, 0.02), (0.072, KNUCKLE), (0.055, 0.1), (0, 0.118)])
    arm.add(palm, p.INK, "grab", knuckle, twin="claw_L", gloss=16)
    path = [(0, 0.015, 0.055, 0.04), (0, 0.075, 0.12, 0.048), (0, 0.072, 0.2, 0.034), (0, 0.008, 0.265, 0)]
    jaw = sweep(path, 7, 6, 1.15)
    for name, parent, twin, way in (
        ("jaw_top", "pincer_R", "pincer_L", 1),
        ("jaw_low", "grab", "claw_L", -1),
    ):
        gape = [(0.45, move(20 * way, size=0.85)), (0.76, move(-42 * way))]
        arm.bone(name, parent, (0, 0.02 * way, KNUCKLE), gape)
        arm.add(jaw.turned(rz=90 - 90 * way), p.VERMILION, name, tine, twin=twin, gloss=14)


def _mortar(arm: Arm) -> None:
    def shine(c: Canvas) -> None:
        c.glint(band(c.normal[..., 1], 0.8, 0.07))

    def chamber(c: Canvas) -> None:
        shine(c)
        c.fill(p.GILT, c.z > 0.085)
        rivets(c, 12, 0.52, (0.15, 0.03), p.STEEL)

    def tube(c: Canvas) -> None:
        shine(c)
        c.fill(p.CREAM, band(c.z + 0.04 * np.abs(cell(c.u * 10, 1)), 0.17, 0.013))

    def muzzle(c: Canvas) -> None:
        shine(c)
        c.fill(p.INK, (c.z < 0.262) & (c.v < 0.4))
        bore = (c.v > 0.5) & (np.hypot(c.x, c.y) < 0.094)
        c.fill(p.LINE, bore)
        c.fill(p.EMBER, bore & (np.hypot(c.x, c.y) < 0.042))

    grown = [(0, stowed(-0.06)), (0.12, slide(-0.05, 0.42, 0.5)), (0.34, slide(0.01, 1.14))]
    arm.bone("chamber", "", (0, 0, 0), [*grown, (0.5, move())])
    arm.bone("tube", "chamber", (0, 0, 0.11), telescoped(0.3, 0.52, 0.1, 0.9))
    flared = [(0.48, slide(-0.1, 0.66, 1, 60)), (0.68, slide(0.035, 0.85)), (0.84, slide(0, 1.18))]
    arm.bone("muzzle", "tube", (0, 0, 0.21), flared)
    arm.bone("sight", "chamber", (0, 0.1, 0.1), [(0.6, move(-100, size=0.4)), (0.85, move(25, size=1.2))])
    breech = [(0.04, -0.045), (0.092, -0.02), (0.116, 0.035), (0.116, 0.115), (0.09, 0.12)]
    arm.add(barrel(breech, 14), p.INK, "chamber", chamber)
    arm.add(barrel([(0.099, 0.08), (0.099, 0.22), (0.07, 0.222)], 14), p.VERMILION, "tube", tube)
    lip = [(0.086, 0.18), (0.09, 0.25), (0.128, 0.275), (0.128, 0.315), (0.096, 0.32), (0, 0.27)]
    arm.add(barrel(lip, 14), p.GILT, "muzzle", muzzle)
    arm.add(blade([(0.1, 0.065, 0.125), (0.175, 0.075, 0.11), (0.19, 0.08, 0.08)], 0.014), p.GILT, "sight")
