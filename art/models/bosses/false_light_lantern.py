"""The False Light's lantern: two bullseyes under shutters, a grate for a mouth, and its beams."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import curved
from ..kit.model import Model
from ..kit.shapes import Shape, barrel, box, grid, lathe, rounded, sweep
from ..kit.space import Array
from ..objects.parts import plate, rod
from . import faces
from .stagecraft import flat, several

PALE, SICKLY, BILE = p.plain(0xD8FFE0), p.plain(0x7CE88C), p.plain(0x35B070)
TAR = p.Paint(0x3D4A62, 0x2A3350, 0x7484A8)
RUST = p.Paint(0xA8583A, 0x743E3E, 0xD98A5A)
LOUVRE = p.Paint(0xB8A58A, 0x85737A, 0xE0D4B8)
DEPTH = 0.17
FACE, EAVES = (0, 0.89, DEPTH), (0, 1.07, 0)
EYE_X, EYE_Y, EYE = 0.118, 0.045, 0.1
HINGE = (EYE_X, FACE[1] + EYE_Y + EYE + 0.012, DEPTH + 0.034)


def add(m: Model) -> None:
    m.rig.bone("lantern", "tower", (0, 0.72, 0))
    m.rig.bone("cowl", "lantern", EAVES)
    m.rig.bone("fire", "lantern", EAVES)
    m.rig.pair("lid_L", "lantern", HINGE)
    m.rig.pair("decoy_L", "lantern", (0.43, 1.09, -0.1), aimed=True)
    for name in ("beam", "flash"):
        m.rig.bone(name, "lantern", (0, FACE[1] + EYE_Y, DEPTH + 0.04))
    faces.add_bones(m, "lantern", FACE)
    for part in (_case, _shutters, _roofs, _decoys, _shining):
        part(m)
    face = faces.Face(m, flat(FACE), pen=0.008, lift=0.012, density=1)
    for side in (1, -1):
        _eye(face, side)
    _mouths(face)


def _case(m: Model) -> None:
    def glazed(c: Canvas) -> None:
        front = c.z > DEPTH - 0.002
        along = np.where(np.abs(c.z) > DEPTH - 0.002, c.x * 0.75, c.z)
        pane = ~front & (np.abs(along) < 0.135) & band(c.y, 0.895, 0.145)
        glow = np.hypot(along, (c.y - 0.87) * 0.7)
        for paint, reach in ((BILE, 1), (SICKLY, 0.105), (PALE, 0.055)):
            c.fill(paint, pane & (glow < reach))
        c.fill(p.LINE, pane & (stripes(along * 1.4 + c.y, 0.15, 0.1) | stripes(along * 1.4 - c.y, 0.15, 0.1)))
        c.fill(RUST, ~pane & (c.y < 0.735 + 0.5 * np.abs(cell(c.x + c.z, 0.09))))
        c.fill(SICKLY, (c.y > 1.069) & (c.side < 0.23) & (np.abs(c.z) < 0.13))
        socket = np.hypot(c.side - EYE_X, c.y - FACE[1] - EYE_Y)
        c.fill(RUST, front & (socket < EYE + 0.016))
        c.fill(p.LINE, front & (socket < EYE))

    levels = [(0, 0, 0.71), (0.185, DEPTH, 0.71), (0.27, DEPTH, 1.07), (0, 0, 1.07)]
    case = grid(np.array([rounded(x, z, min(x, 0.016), y) for x, z, y in levels]))
    m.add(case, TAR, "lantern", glazed, density=0.85)


def _shutters(m: Model) -> None:
    """They bind shut, and `tall` draws them up."""

    def slats(c: Canvas) -> None:
        c.light(c.u >= 0)
        c.shade(stripes(c.y - 0.018, 0.055, 0.35))
        c.fill(p.LINE, stripes(c.y, 0.055, 0.16))
        c.fill(RUST, band(c.side, 0.07, 0.012) | (c.y < -0.085))

    shutter = box(0.112, 0.11, 0.012, 0.004).at(*HINGE).at(y=-0.11)
    m.add(shutter, LOUVRE, "lid_L", slats, mirror=True, ink=0.009, density=0.7)


def _flame(height: float) -> Shape:
    tongue = lathe(curved([(0.2, 0), (0.34, 0.22), (0.24, 0.48), (0.09, 0.74), (0, 1)], 8), 7)
    return tongue.bent(lambda x, y, z: (0.2 * y * np.sin(y * 8), 0, -0.15 * y * y)).scaled(
        height, height, height
    )


def _roofs(m: Model) -> None:
    """First whole, then sprung by the fire, then burnt away."""

    def corrugated(c: Canvas) -> None:
        c.shade(stripes(np.where(c.side * 0.7 > np.abs(c.z), c.z, c.x), 0.055, 0.35))

    def sooty(c: Canvas) -> None:
        c.fill(RUST, band(c.v, 0.4, 0.06))
        c.fill(SICKLY, c.v > 0.86)

    def licks(c: Canvas) -> None:
        lick = c.v + 0.6 * np.abs(cell(c.u * 3, 1))
        c.fill(SICKLY, lick < 0.9)
        c.fill(PALE, lick < 0.55)

    slopes = [(0, 0, 0), (0.295, 0.19, 0), (0.295, 0.19, 0.018), (0.11, 0.04, 0.1), (0, 0, 0.1)]
    roof = grid(np.array([rounded(x, z, z / 20, y) for x, z, y in slopes]))
    bends = [
        (0.06, 0.06, 0, 0.04),
        (0.075, 0.15, 0, 0.036),
        (0.14, 0.165, -0.05, 0.038),
        (0.2, 0.15, -0.08, 0.056),
    ]
    pipe = sweep([*bends, (0.19, 0.152, -0.075, 0)], sides=7, across=(0, 0, 1))
    for node, tilt, lift in (("PHASE_1", 0, 0), ("PHASE_2", -12, 0.042)):
        for shape, paint, detail in ((roof, RUST, corrugated), (pipe, TAR, sooty)):
            m.add(
                shape.turned(rz=tilt).at(*EAVES).at(y=lift - 0.012),
                paint,
                "cowl",
                detail,
                node=node,
                density=0.5,
            )
    leaking = [
        _flame(0.2).turned(rz=lean).at(x, 1.05, z) for x, z, lean in ((-0.25, 0.14, 48), (-0.25, -0.02, 60))
    ]
    several(m, leaking, BILE, "fire", licks, node="PHASE_2", density=0.5)
    crown = [(0, -0.02, 0.235, 0), (-0.13, 0.08, 0.19, 12), (0.12, 0.08, 0.2, -12), (0.22, -0.04, 0.22, -30)]
    crown += [(-0.22, -0.04, 0.22, 30), (0.08, -0.11, 0.22, -8)]
    blaze = [_flame(size).scaled(1.3, 1, 1.3).turned(rz=lean).at(x, 1.05, z) for x, z, size, lean in crown]
    several(m, blaze, BILE, "fire", licks, node="PHASE_3", density=0.6)


def _decoys(m: Model) -> None:
    def lit(c: Canvas) -> None:
        glass = band(c.y, -0.135, 0.05) & ~stripes(c.angle - 30, 60, 0.2)
        c.fill(SICKLY, glass)
        c.fill(PALE, glass & band(c.y, -0.14, 0.022))

    profile = [(0, -0.21), (0.045, -0.2), (0.065, -0.08), (0.08, -0.075), (0.012, -0.035), (0.008, 0)]
    for node in ("PHASE_2", "PHASE_3"):
        spar = rod((0.2, 0.98, -0.1), (0.46, 1.1, -0.1), 0.015, 4)
        m.add(spar, p.WOOD, "lantern", node=node, mirror=True, ink=0.01, density=0.2)
        lamp = lathe(profile, 6).at(0.43, 1.09, -0.1)
        m.add(lamp, TAR, "decoy_L", lit, node=node, mirror=True, ink=0.01, density=0.6)


def _shining(m: Model) -> None:
    """The material has no alpha, so a beam is a sheaf of rays."""

    def fading(c: Canvas) -> None:
        c.fill(PALE, c.z + 0.5 * np.abs(cell(c.u * 2, 1)) < 0.62)

    x, y, z = 0, FACE[1] + EYE_Y, DEPTH + 0.04
    ray = barrel([(0, 0), (0.085, 0.85), (0, 0.85)], 4).scaled(x=0.5)
    spread = ((-15, 4, 0.9), (0, 6, 1.15), (15, 4, 0.9))
    rays = (ray.scaled(z=long).at(z=0.04).turned(down, out).at(EYE_X, y, z) for down, out, long in spread)
    several(m, rays, SICKLY, "beam", fading, mirror=True, ink=0.005, density=0.25)
    needle = barrel([(0, 0), (0.045, 0.2), (0, 1.1)], 4)
    m.add(needle.at(x, y, z), SICKLY, "flash", fading, ink=0.006, density=0.2)
    turn, reach = np.radians(np.arange(8) * 45), np.resize((0.2, 0.04), 8)
    glint = plate(np.stack([np.cos(turn), np.sin(turn)], -1) * reach[:, None], 0.002, 0.015)
    m.add(glint.turned(-25, 55).at(x, y, z + 0.16), PALE, "flash", ink=0.007, density=0.1)


def _lens(f: faces.Face, bone: str, side: int, glass: p.Paint, pupil: tuple[float, float]) -> None:
    """`pupil` is the half width and height of the wick behind the glass."""
    x = side * EYE_X

    def ribbed(c: Canvas) -> None:
        out = np.hypot(c.x - x, c.y - EYE_Y)
        c.fill(PALE, out < 0.062)
        c.fill(BILE, band(out, 0.077, 0.004))
        c.fill(p.LINE, oval(c.x, c.y, (x - 0.015, EYE_Y - 0.018), *pupil))

    turn = np.linspace(np.pi, 0, 8)
    top, bottom = (np.stack([x + EYE * np.cos(turn), EYE_Y + up * np.sin(turn)], -1) for up in (EYE, -EYE))
    f.patch(bone, top, bottom, glass, ribbed)


def _eye(f: faces.Face, side: int) -> None:
    for bone, glass, pupil in (("awake", SICKLY, (0.026, 0.04)), ("glare", SICKLY, (0.012, 0.046))):
        _lens(f, bone, side, glass, pupil)
    _lens(f, "hurt", side, PALE, (0.012, 0.012))
    f.cross("beaten", (side * EYE_X, EYE_Y - 0.015), 0.045, 0.014, BILE)
    f.line("gloat", [(0.05, -0.005, 0.01), (0.118, 0.04, 0.022), (0.186, -0.005, 0.01)], side, SICKLY)


def _mouths(f: faces.Face) -> None:
    def grate(c: Canvas, below: Array, above: Array) -> None:
        c.fill(PALE, (below > 0.022) & (above > 0.022))
        bars = stripes(c.x + 0.15 * c.y, 0.055, 0.3)
        c.fill(p.LINE, bars & (np.where(stripes(c.x + 0.15 * c.y, 0.11), below, above) < 0.045))

    shapes = (
        ("calm", SICKLY, 0.15, (-0.135, -0.085, -0.095), -0.145),
        ("snarl", SICKLY, 0.175, (-0.14, -0.085, -0.14), -0.15),
        ("roar", SICKLY, 0.17, (-0.13, -0.065, -0.13), -0.175),
        ("hurt", PALE, 0.09, (-0.14, -0.075, -0.14), -0.168),
        ("beaten", BILE, 0.13, (-0.165, -0.11, -0.15), -0.14),
        ("gloat", SICKLY, 0.185, (-0.06, -0.09, -0.06), -0.17),
    )
    for bone, paint, wide, (left, middle, right), chin in shapes:
        top = [(-wide, left), (-wide * 0.6, middle), (wide * 0.6, middle), (wide, right)]
        f.mouth(bone, top, [(-wide * 0.6, chin), (wide * 0.6, chin + 0.004)], paint, grate)
