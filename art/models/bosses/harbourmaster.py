"""The Harbourmaster: an old turtle with a customs house on his shell, and a stamp for everything."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.forms import spun
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import ball, barrel, box, lathe, sweep
from . import harbourmaster_clips, harbourmaster_head, harbourmaster_house
from .harbourmaster_clips import LEFT_HAND, RIGHT_HAND, SHOULDER
from .harbourmaster_head import HIDE, WRINKLE
from .harbourmaster_house import add_forms, form
from .stagecraft import between, several

HORN = p.Paint(0x9A6234, 0x6A423A, 0xD9A05A)
AMBER = p.Paint(0xDDA04A, 0xA56C40, 0xFFE59A)
NAVY = p.Paint(0x34498C, 0x252F62, 0x7484B8)
FOOT = (0.35, 0, -0.36)


def build() -> Model:
    m = Model(clips=harbourmaster_clips.clips())
    m.rig.bone("body", "root", (0, 0.2, -0.14))
    m.rig.pair("foot_L", "root", FOOT)
    m.rig.bone("arm", "root", SHOULDER)
    m.rig.bone("wrist", "arm", LEFT_HAND)
    m.rig.bone("hand_L", "wrist", LEFT_HAND, aimed=True)
    m.rig.bone("hand_R", "root", RIGHT_HAND)
    m.rig.bone("stamp", "hand_R", RIGHT_HAND)
    for name in ("forms", "reel", "tape"):
        m.rig.bone(name, "hand_L", LEFT_HAND)
    for add in (_shell, _limbs, _stamp, _paperwork, harbourmaster_head.add, harbourmaster_house.add):
        add(m)
    return m


def _shell(m: Model) -> None:
    def scutes(c: Canvas) -> None:
        across, up = np.abs(cell(c.angle, 40)) / 20, np.abs(c.y - 0.35) / 0.105
        plate = np.maximum(across + 0.3 * up, up)
        c.fill(AMBER, (plate < 0.42) | band(plate, 0.64, 0.05))
        c.fill(p.LINE, band(plate, 0.96, 0.045))
        c.fill(p.ROPE, c.y < 0.24)
        c.fill(p.LINE, band(c.y, 0.24, 0.006) | (c.y < 0.24) & stripes(c.angle - 10, 20, 0.08))

    rim = [(0, 0.1), (0.3, 0.1), (0.405, 0.15), (0.425, 0.2), (0.385, 0.24)]
    dome = lathe([*rim, (0.372, 0.32), (0.33, 0.41), (0.24, 0.48), (0, 0.5)], 18).scaled(z=1.06)
    m.add(dome.at(z=-0.14), HORN, "body", scutes, light=(0.3, 0.8, 0.6), density=0.75)
    tail = sweep([(0, 0.17, -0.52, 0.06), (0, 0.13, -0.62, 0.036), (0, 0.19, -0.68, 0)], sides=5)
    m.add(tail, HIDE, "body", density=0.4, light=TOP_LIGHT)


def _limbs(m: Model) -> None:
    def toes(c: Canvas) -> None:
        c.fill(WRINKLE, (c.y > 0.08) & stripes(c.y + 0.01 * np.cos(c.u * 25), 0.04, 0.2))
        c.fill(p.LINE, oval(cell(c.angle, 42), c.y, (0, 0.01), 17, 0.052) & (c.round < 105))
        c.fill(p.CREAM, oval(cell(c.angle, 42), c.y, (0, 0.01), 12, 0.042) & (c.round < 105))

    def braid(c: Canvas) -> None:
        c.fill(p.GILT, (c.v > 0.68) & stripes(c.v, 0.11, 0.55))

    def knuckles(c: Canvas) -> None:
        c.fill(p.LINE, (c.z > 0.02) & stripes(c.y - 0.022, 0.044, 0.2))

    leg = lathe([(0, 0), (0.115, 0), (0.11, 0.06), (0.085, 0.12), (0.085, 0.22)], 9)
    leg = leg.turned(ry=50).bent(lambda x, y, z: (-0.35 * y, 0, 0.1 * y)).at(*FOOT)
    m.add(leg, HIDE, between("foot_L", FOOT, "body", (0.3, 0.2, -0.35)), toes, mirror=True, density=0.7)
    arms = (
        ("arm", "wrist", "hand_L", SHOULDER, (0.24, 0.25, 0.19), LEFT_HAND),
        ("body", "hand_R", "hand_R", (-0.24, 0.26, 0.08), (-0.42, 0.52, 0.1), RIGHT_HAND),
    )
    for top, cuff, bone, shoulder, elbow, hand in arms:
        wrist = np.add(hand, np.subtract(elbow, hand) * 0.14)
        sleeve = sweep([(*shoulder, 0.08), (*elbow, 0.062), (*wrist, 0.072)], 7, 7)
        m.add(sleeve, NAVY, between(top, shoulder, cuff, wrist), braid, density=0.6, light=(0.5, 0.8, 0.3))
        m.add(ball(0.095, 0.085, sides=9).turned(ry=30).at(*hand), HIDE, bone, knuckles, density=0.6)


def _stamp(m: Model) -> None:
    def ferrule(c: Canvas) -> None:
        c.fill(p.GILT, c.y < -0.13)
        c.fill(p.LINE, band(c.y, -0.13, 0.005))

    def mount(c: Canvas) -> None:
        label = band(c.y, 0.018, 0.024) & (np.minimum(c.side, np.abs(c.z)) < 0.07)
        c.fill(p.CREAM, label)
        c.fill(p.LINE, label & band(c.y, 0.018, 0.006) & (np.minimum(c.side, np.abs(c.z)) < 0.045))
        c.fill(p.FIRE, c.y < -0.022)
        c.fill(p.LINE, band(c.y, -0.022, 0.006))
        c.fill(p.GLOW, (c.y < -0.07) & stroke(c.side, np.abs(c.z), [(0, 0), (0.09, 0.09)], 0.022))

    neck = [(0.085, -0.18), (0.045, -0.11), (0.04, 0.04), (0.095, 0.11), (0.1, 0.18), (0, 0.235)]
    m.add(spun(neck, 11, 10).at(*RIGHT_HAND), p.VERMILION, "stamp", ferrule, gloss=16, density=0.6)
    block = box(0.15, 0.075, 0.165, 0.014).at(*RIGHT_HAND).at(y=-0.245)
    m.add(block, p.WOOD, "stamp", mount, density=0.7)


def _paperwork(m: Model) -> None:
    """What his left hand brings out: a heap of forms and ledgers, and a reel of red tape."""

    def bound(c: Canvas) -> None:
        c.fill(p.CREAM, (np.abs(c.y) < 0.018) & (c.x > -0.07))
        c.fill(p.GILT, (c.y > 0.02) & (band(c.x, -0.06, 0.008) | band(c.x, 0.02, 0.035) & band(c.z, 0, 0.04)))

    def wound(c: Canvas) -> None:
        radius = np.hypot(c.x, c.y)
        c.light(np.abs(c.z) > 0.04)
        c.fill(p.THROAT, stripes(radius, 0.036, 0.22) & (np.abs(c.z) > 0.045))
        c.fill(p.CREAM, radius < 0.04)

    def edged(c: Canvas) -> None:
        c.shade(stripes(c.v - 0.1, 1 / 3, 0.35))

    ledger = box(0.095, 0.03, 0.125, 0.008)
    for paint, turn, place in (
        (p.COBALT, (10, 20, -14), (0, 0.12, 0)),
        (p.VIOLET, (-24, -30, -20), (0, 0.25, 0.1)),
    ):
        m.add(ledger.turned(*turn).at(*LEFT_HAND).at(*place), paint, "forms", bound, density=0.5)
    places = ((30, 0.24, -0.15), (-15, 0.42, -0.03), (-50, 0.39, 0.21), (-80, 0.16, 0.24))
    add_forms(m, [form().turned(-20, 70, roll).at(*LEFT_HAND).at(0, y, z) for roll, y, z in places], "forms")
    reel = barrel([(0, -0.05), (0.125, -0.05), (0.125, 0.05), (0, 0.05)], 12).turned(ry=70)
    several(m, [reel.at(*LEFT_HAND).at(0.05, 0.13)], p.VERMILION, "reel", wound, density=0.6)
    # It binds upright, so that `tall` pays it out.
    along = np.linspace(0, 1, 26)
    curl = along * 6 * np.pi
    path = [
        0.05 + 0 * along,
        0.95 * along + 0.09 * np.sin(curl),
        0.12 * np.cos(curl) - 0.24,
        0.016 + 0 * along,
    ]
    ribbon = sweep(np.stack(path, -1), sides=4, flat=4).bent(lambda x, y, z: (0.12 * np.sin(y * 5), 0, 0))
    m.add(ribbon.at(*LEFT_HAND), p.Paint(0xE4482F, 0xC23A38, 0), "tape", edged, density=0.2)
