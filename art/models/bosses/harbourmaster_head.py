"""The Harbourmaster's head: a beak, white brows and whiskers, and pince-nez to disapprove through."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.forms import cloud, curved
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import barrel, hoop, lathe, sweep
from ..kit.space import Array
from ..objects.parts import rod
from . import faces
from .stagecraft import between, several

HIDE = p.Paint(0x8DBB66, 0x578A68, 0xCDE6A0)
WRINKLE = p.Paint(0x659A58, 0x3F6E5E, 0x659A58)
BEAK = p.Paint(0xE6DC96, 0xB0A878, 0xFFF4D6)
HEAD, THROAT = (0, 0.39, 0.42), (0, 0.24, 0.1)
SKULL = curved([(0, -0.19), (0.15, -0.16), (0.222, -0.06), (0.208, 0.06), (0.145, 0.165), (0, 0.205)], 13)
EYE_X, EYE_Y = 0.09, 0.055
_skin = faces.skin(SKULL, (0, 0, 0))


def add(m: Model) -> None:
    m.rig.bone("head", "body", HEAD)
    m.rig.bone("specs", "head", _surface(np.array(0), np.array(EYE_Y), 0.03))
    m.rig.bone("whistle", "head", _surface(np.array(0), np.array(-0.085), 0))
    m.rig.bone("steam", "whistle", np.add(HEAD, (0, 0, 0.42)))
    faces.add_bones(m, "head", HEAD)
    for part in (_skull, _specs, _whistle):
        part(m)
    face = faces.Face(m, _surface, pen=0.007, lift=0.012, density=1.2)
    for side in (1, -1):
        _eye(face, side)
    _mouths(face)


def _snout(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(0.3 * np.maximum(z, 0) * np.exp(-(((y + 0.05) / 0.09) ** 2) - (x / 0.15) ** 2))


def _surface(across: Array, up: Array, lift: float) -> Array:
    points = _skin(across, up, lift)
    return np.asarray(points + _snout(*np.moveaxis(points, -1, 0))[..., None] * (0, 0, 1) + HEAD)


def _skull(m: Model) -> None:
    def weathered(c: Canvas) -> None:
        across = np.radians(c.round) * c.radius
        c.light((c.round < 75) & (c.y > -0.14))
        c.fill(BEAK, (c.y < -0.005 - 2.2 * across**2) & (c.round < 80))
        c.fill(p.LINE, oval(across, c.y, (0.018, -0.03), 0.007, 0.009))
        for x, z, size in (
            (0.05, -0.02, 0.03),
            (-0.05, 0.03, 0.022),
            (-0.02, -0.09, 0.026),
            (0.12, -0.08, 0.02),
        ):
            c.fill(WRINKLE, (c.y > 0.1) & oval(c.x, c.z, (x, z), size))

    def collared(c: Canvas) -> None:
        c.fill(WRINKLE, stripes(c.v, 0.14, 0.25))
        c.fill(p.CREAM, c.v < 0.42)

    skull = lathe(SKULL, 20).bent(lambda x, y, z: (0, 0, _snout(x, y, z)))
    m.add(skull.at(*HEAD), HIDE, "head", weathered, density=0.85)
    neck = sweep([(*THROAT, 0.15), (0, 0.27, 0.27, 0.115), (*HEAD, 0.11)], 5, 8)
    m.add(neck, HIDE, between("body", THROAT, "head", HEAD), collared, density=0.4, light=TOP_LIGHT)
    whiskers = cloud(0.085, 4).scaled(z=1.15).turned(80, 55).at(*HEAD).at(0.225, -0.06, 0.02)
    m.add(whiskers, p.CREAM, "head", mirror=True, density=0.4, ink=0.01)


def _specs(m: Model) -> None:
    centre = _surface(np.array(EYE_X), np.array(EYE_Y), 0.024)
    rim = hoop(0.075, 0.008, 14, 3).turned(80, 22).at(*centre)
    m.add(rim, p.plain(0xF2B134), "specs", mirror=True, ink=0.005, density=0.1)
    x, y, z = _surface(np.array(0), np.array(EYE_Y), 0.035)
    bridge = sweep(
        [(-0.028, y, z, 0.008), (x, y + 0.028, z, 0.008), (0.028, y, z, 0.008)], sides=4, across=(0, 0, 1)
    )
    m.add(bridge, p.plain(0xF2B134), "specs", ink=0.005, density=0.1)


def _whistle(m: Model) -> None:
    lips = _surface(np.array(0), np.array(-0.085), 0)
    drum = barrel([(0, -0.04), (0.06, -0.036), (0.06, 0.036), (0, 0.04)], 10).turned(ry=90)
    m.add(drum.at(*lips).at(0, -0.03, 0.15), p.STEEL, "whistle", gloss=25, density=0.5, light=(0.6, 0.8, 0))
    m.add(rod(lips, lips + (0, 0.008, 0.15), 0.028, 4), p.STEEL, "whistle", density=0.3, light=TOP_LIGHT)
    toot = lathe([(0, 0.04), (0.026, 0.2), (0, 0.23)], 4)
    toots = (toot.turned(rx=turn).at(*HEAD).at(z=0.42) for turn in (15, 50, 85))
    several(m, toots, p.WHITE, "steam", ink=0.008, density=0.1)


def _brow(f: faces.Face, bone: str, side: int, inner: float, outer: float) -> None:
    def combed(c: Canvas) -> None:
        c.fill(p.plain(0xC4C2CC), stripes(c.side - c.y, 0.035, 0.2))

    path = [(0.018, inner, 0.012), (0.085, (inner + outer) / 2 + 0.008, 0.026), (0.175, outer, 0.012)]
    # Proud of the pince-nez, which would cross it.
    proud = faces.Face(f.model, f.surface, f.pen, 0.022, 1)
    proud.patch(bone, *faces.edges(np.multiply(path, (side, 1, 1)), 6), p.WHITE, combed)


def _eye(f: faces.Face, side: int) -> None:
    at, brown = (side * EYE_X, EYE_Y), (p.WHITE, p.plain(0x84533A))
    f.eye("awake", at, (0.068, 0.066), brown, (-0.2, -0.2, 0.5), (0.35, -0.08 * side))
    f.line("blink", [(0.035, 0.05, 0.005), (0.09, 0.03, 0.009), (0.15, 0.05, 0.005)], side)
    _brow(f, "calm", side, 0.145, 0.12)
    f.eye("glare", at, (0.07, 0.068), brown, (-0.2, -0.15, 0.38), (0.45, 0.5 * side))
    _brow(f, "glare", side, 0.095, 0.145)
    f.eye("hurt", at, (0.07, 0.072), (p.WHITE, p.LINE), (0, 0, 0.18))
    _brow(f, "hurt", side, 0.165, 0.125)
    f.cross("beaten", at, 0.036, 0.011)
    _brow(f, "beaten", side, 0.155, 0.1)
    f.line("gloat", [(0.04, 0.04, 0.006), (0.09, 0.072, 0.011), (0.145, 0.04, 0.006)], side)
    _brow(f, "gloat", side, 0.15, 0.13)


def _mouths(f: faces.Face) -> None:
    def gums(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.plain(0xF58F62), oval(c.x, above, (0, 0), 0.055, 0.028))

    def clenched(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.LINE, stripes(c.x, 0.04, 0.18) | band(above - below, 0, 0.004))

    def lip(corner: float, wide: float = 0.15) -> list[tuple[float, float]]:
        """The beak dips to a point in the middle."""
        half = [(wide, corner), (wide * 0.6, -0.064), (0.03, -0.066)]
        return [*((-x, y) for x, y in half), (0, -0.088), *half[::-1]]

    f.line("calm", [(x, y, 0.008) for x, y in lip(-0.105, 0.165)], steps=13)
    f.line("calm", [(-0.04, -0.122, 0.002), (0, -0.128, 0.005), (0.04, -0.122, 0.002)])
    f.mouth("snarl", lip(-0.105, 0.16), [(-0.09, -0.118), (0, -0.122), (0.09, -0.118)], p.WHITE, clenched)
    f.mouth("roar", lip(-0.1), [(-0.09, -0.145), (0, -0.155), (0.09, -0.145)], p.THROAT, gums)
    f.mouth("hurt", lip(-0.11, 0.1), [(-0.06, -0.14), (0, -0.148), (0.06, -0.14)], p.THROAT, gums)
    f.mouth("beaten", lip(-0.12, 0.13), [(-0.06, -0.12), (0.02, -0.135), (0.08, -0.135)], p.THROAT, gums)
    f.mouth("gloat", lip(-0.03, 0.17), [(-0.1, -0.115), (0, -0.14), (0.1, -0.115)], p.THROAT, gums)
