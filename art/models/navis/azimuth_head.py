"""Azimuth's astrolabe: a silvered face in a graduated limb, two rings that turn, and a plumb for a beard."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.model import Model
from ..kit.shapes import Shape, ball, barrel, hoop, lathe, sweep
from ..objects.parts import bore, plate
from . import expressions as e

SILVER = p.Paint(0xBFD8EC, 0x93A8D0, 0xFFFFFF)
ETCHED, LID = p.plain(0x8FAAD2), p.plain(0xA98FD0)
CENTRE = (0, 0.91, 0.24)
EYE_X, EYE_Y, EYE = 0.074, 0.03, 0.054
# The brass is flat, so it is lit from ahead to keep its whole face bright.
AHEAD = (0, 0.5, 0.86)


def add(m: Model) -> None:
    _, y, z = CENTRE
    m.rig.bone("head", "chest", (0, y - 0.06, z - 0.06), aimed=True)
    m.rig.bone("rete", "head", CENTRE)
    m.rig.bone("orbit", "head", CENTRE)
    m.rig.bone("plumb", "head", (0, y - 0.23, z + 0.03), aimed=True)
    e.add_bones(m, "head", CENTRE)
    # Domed, or the face would vanish when he turns down the row.
    dome = ball(0.195, 0.195, 0.16, 16, 9).at(*CENTRE)
    m.add(dome, SILVER, "head", _face, density=1.25, ink=0.008)
    e.add_plates(m, dome, np.s_[1:9, 5:12], SILVER, _face, 1.25)
    nose = sweep([(0, 0.02, 0.145, 0.012), (0, -0.025, 0.17, 0.028), (0, -0.045, 0.175, 0)], sides=6)
    m.add(nose.at(*CENTRE), p.GILT, "head", ink=0.006, gloss=25)
    _mater(m)
    _rings(m)


def _face(c: Canvas, mood: str = e.CALM) -> None:
    x, y = (c.side - EYE_X) / EYE, (c.y - EYE_Y) / EYE
    c.light(c.y > -0.14)
    # The circles of altitude double as the lines on his brow.
    c.fill(ETCHED, stripes(np.hypot(c.x, c.y + 0.06), 0.026, 0.2) & (c.y > 0.125))
    lens = np.hypot(x, y)
    c.fill(p.plain(p.BRASS.lit), (lens < 1.16) | (c.side < 0.03) & band(y, 0.15, 0.12))
    c.fill(p.WHITE, lens < 0.96)
    if mood in (e.CALM, "keen", "fierce"):
        lid = {"keen": 0.22 + 0.3 * x, "fierce": 0.7 + 0.5 * x}.get(mood, 0.62 - 0.22 * x)
        pupil = 0.36 if mood == "fierce" else 0.52
        c.fill(p.LINE, oval(x, y, (-0.08, 0.12), pupil, pupil * 1.15))
        c.fill(p.WHITE, oval(x, y, (0.08, 0.16), pupil * 0.3))
        c.fill(LID, (lens < 0.96) & (y > lid))
        c.fill(p.LINE, (lens < 1) & band(y - lid, 0, 0.11))
    else:
        c.fill(LID if mood == "blink" else p.WHITE, lens < 0.96)
        c.fill(p.LINE, e.shut_eye(x, y, mood, 0.19))
    e.mouth(c, c.x / 0.036, (c.y + 0.108) / 0.028, mood, 0.22)
    # His calm brows are the beaten ones: he is always a little lost.
    brows = "beaten" if mood in (e.CALM, "blink") else mood
    tip = {"glad": -0.9, "fierce": -1.2, "hurt": -0.8, "beaten": -2.5}.get(mood, -1.85)
    moustache = [(-1.2, -1.6), (-0.4, -1.7), (0.7, tip)]
    for paint, rim in ((p.LINE, 0.11), (p.WHITE, 0)):
        c.fill(paint, e.brow(x / 1.15, y - 0.22, brows, 0.17 + rim))
        c.fill(paint, e.brush(x, y, moustache, 0.26 + rim * 1.2))
    c.fill(p.BRASS, c.z < 0)
    c.shade((c.z < 0) & stripes(bore(c), 0.05, 0.2))


def _mater(m: Model) -> None:
    def limb(c: Canvas) -> None:
        bearing, radius = np.degrees(np.arctan2(c.x, c.y)), bore(c)
        c.light((np.abs(c.z) > 0.021) | (c.y > 0))
        ticks = stripes(bearing, 30, 0.13) | stripes(bearing, 10, 0.26) & (radius > 0.222)
        c.fill(p.plain(p.BRASS.shadow), ticks & band(radius, 0.22, 0.017) & (np.abs(c.z) > 0.02))
        c.glint(band(radius, 0.243, 0.005) & band(np.abs(bearing), 45, 28))

    def throne(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(p.VERMILION, oval(c.x, c.y, (0, 0.278), 0.021))

    profile = [(0.185, -0.024), (0.248, -0.022), (0.248, 0.022), (0.185, 0.026)]
    m.add(barrel(profile, 22).at(*CENTRE), p.GILT, "head", limb, light=AHEAD)
    half = [(0.115, 0.2), (0.11, 0.262), (0.058, 0.272), (0.045, 0.315)]
    crest = plate([*half, (0, 0.355), *((-x, y) for x, y in reversed(half))], 0.014, 0.024, (0, 0.25))
    m.add(crest.at(0, 0, 0.01).at(*CENTRE), p.GILT, "head", throne, ink=0.009)
    bob = lathe([(0, -0.15), (0.036, -0.085), (0.03, -0.062), (0.007, -0.05), (0.007, 0)], 6)
    m.add(bob.at(*m.rig.bones["plumb"].head), p.STEEL, "plumb", gloss=25, ink=0.008, density=0.6)


def _rings(m: Model) -> None:
    def bright(c: Canvas) -> None:
        c.light(c.v >= 0)

    def zodiac(c: Canvas) -> None:
        bright(c)
        c.fill(p.CREAM, stripes(c.angle, 30, 0.22))

    def behind(shape: Shape, depth: float) -> Shape:
        return shape.at(z=-depth).at(*CENTRE)

    # The rete's star pointers curl out from behind the limb.
    path = [(0, 0.2, 0, 0.04), (0.004, 0.275, 0, 0.032), (0.04, 0.335, 0, 0)]
    pointer = sweep(path, sides=4, flat=0.4, across=(0, 0, 1))
    rete = m.add(behind(pointer, 0.025), p.COPPER, "rete", bright, ink=0.008, density=0.4)
    for index in range(1, 6):
        rete.again(behind(pointer.turned(rz=60 * index), 0.025))
    # The ecliptic is off centre, as on the instrument, which also lets its turning be seen.
    ecliptic = hoop(0.305, 0.017, 20, 4).turned(rx=90).at(y=0.04)
    m.add(behind(ecliptic, 0.07), p.BRASS, "orbit", zodiac, ink=0.008, density=0.5)
    planet = ball(0.044, sides=8, rings=4).at(y=0.345)
    m.add(behind(planet, 0.07), p.VERDIGRIS, "orbit", bright, ink=0.009, gloss=25, density=0.5)
