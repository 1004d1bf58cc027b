"""Bilgerat: a light-fingered rat of tarred oakum, with a sardine tin on its back."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stripes
from ..kit.forms import curved, fluted, spun
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.motifs import twisted
from ..kit.shapes import Shape, ball, barrel, box, grid, hoop, lathe, rounded, sweep
from . import ranks as r
from .acting import perform
from .bilgerat_clips import clips
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, Mood, around
from .features import spike, spikes, sunlit
from .trimmings import muzzle

HEAD, PAW, TIN, KNOT = (0, 0.5, 0.12), (0.13, 0.27, 0.25), (0, 0.47, -0.25), (0.2, 0.2, -0.45)
OAKUM = p.Paint(0xA87848, 0x74503F, 0xD0A468)
STRAND = p.Paint(0x74503A, 0x503A3C, 0x74503A)
TAR = p.Paint(0x3A3448, 0x2A2840, 0x9A94B8)
PINK = p.Paint(0xF59A8A, 0xC4666E, 0xFFD0C0)
SCHEMES = r.schemes(
    {OAKUM: p.VERDIGRIS, STRAND: p.Paint(0x2A7078, 0x205468, 0x2A7078), p.COBALT: p.VERMILION},
    {OAKUM: r.NIGHT, STRAND: p.INK, TAR: r.WINE, p.ROPE: p.SLATE, PINK: p.VERMILION, p.COBALT: r.WINE},
)
FACE = Face(
    calm=Look(
        Eye(lid=0.35, slant=0.25, pupil=0.42, look=(-0.25, -0.1)), Mouth(0.95, 0.16, 0.14, teeth="clenched")
    ),
    strain=Look(Eye(pupil=0.66, size=1.12, look=(-0.15, 0)), Mouth(1, 0.2, 0.24, teeth="clenched")),
    fierce=Look(Eye(lid=0.35, slant=0.7, pupil=0.28), Mouth(1, 0.12, 0.4, teeth="row")),
    hurt=Look(Eye(pupil=0.15, size=1.15, look=(0, 0)), Mouth(0.9, -0.18, 0.34)),
    beaten=Look(Eye("cross"), Mouth(0.85, -0.16, wobble=0.04)),
    gloat=Look(Eye(lid=0.7, under=0, look=(0, 0.25)), Mouth(1.05, 0.24, 0.34, teeth="row")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.14, -0.04))
    m.rig.bone("head", "body", (0, 0.44, 0.07))
    m.rig.pair("ear_L", "head", (0.1, 0.58, 0.05))
    m.rig.pair("paw_L", "body", PAW)
    m.rig.bone("rivet", "paw_L", PAW)
    m.rig.bone("chip", "paw_L", PAW)
    m.rig.bone("tin", "body", (0, 0.34, -0.18))
    m.rig.bone("tail", "body", (0, 0.1, -0.18))
    m.rig.pair("foot_L", "root", (0.14, 0.03, 0))
    for add in (_body, _head, _tin, _swag, _trim):
        add(m)
    perform(m, clips(), ATTACK=[(0, Mood.STRAIN), (0.36, Mood.FIERCE), (0.52, Mood.GLOAT), (0.92, Mood.CALM)])
    return m


def _fray(length: float, curl: float = 0.03) -> Shape:
    """A loose yarn along +Y."""
    return sweep([(0, 0, 0, 0.02), (0, length * 0.55, 0, 0.015), (0, length, curl, 0)], sides=4)


def _body(m: Model) -> None:
    def hank(c: Canvas) -> None:
        c.light((c.round < 115) & (c.y > 0.1))
        lay = c.angle + c.y * 170
        c.fill(STRAND, stripes(lay, 22.5, 0.28))
        c.fill(p.ROPE, stripes(lay + 9, 45, 0.1) & stripes(c.y + c.angle / 700, 0.16, 0.55))
        c.fill(TAR, c.y < 0.12 + 0.035 * np.sin(np.radians(c.angle) * 9))
        c.fill(p.LINE, band(c.y, 0.29, 0.026))
        c.fill(p.VERMILION, band(c.y, 0.29, 0.018))

    pear = spun([(0, 0.04), (0.14, 0.06), (0.19, 0.16), (0.165, 0.29), (0.11, 0.41), (0, 0.48)], 9, 14)
    m.add(pear.bent(lambda x, y, z: (0, 0, 0.55 * y * y - 0.07)), OAKUM, "body", hank, density=0.7)
    tufts = [(0.13, 0.17, -0.13, -95, -45), (0.16, 0.13, -0.08, -110, -65), (0.11, 0.23, -0.14, -70, -40)]
    spikes(
        m, [_fray(0.14).turned(tilt, turn).at(*at) for *at, tilt, turn in tufts], OAKUM, "body", mirror=True
    )

    def toes(c: Canvas) -> None:
        c.fill(p.LINE, band(c.side, 0.016, 0.004) & (c.z > 0.045))

    foot = ball(0.052, 0.032, 0.11, 8, 4).at(z=0.06).turned(ry=18).at(0.14, 0.032, 0.02)
    m.add(foot, PINK, "foot_L", toes, mirror=True, light=TOP_LIGHT, ink=0.01, density=0.6)
    shin = sweep([(0.14, 0.03, 0.02, 0.022), (0.11, 0.14, -0.03, 0.04)], sides=5)
    m.add(shin, TAR, chain(1, "foot_L", (0.03, 0.14, "body")), mirror=True, ink=0.009, density=0.2)
    arm = sweep([(0.1, 0.36, 0.04, 0.032), (0.16, 0.28, 0.13, 0.024), (*PAW, 0.022)], 4, 5)
    m.add(
        arm, p.ROPE, chain(2, "body", (0.05, 0.24, "paw_L")), twisted(3), mirror=True, ink=0.009, density=0.4
    )
    m.add(ball(0.038, sides=7, rings=4).at(*PAW), PINK, "paw_L", mirror=True, ink=0.009, density=0.4)
    claws = [_fray(0.085, 0.03).turned(75, turn).at(*PAW) for turn in (-38, 0, 38)]
    spikes(m, claws, PINK, "paw_L", mirror=True)

    rope = [(0, 0.11, -0.18), (0.08, 0.05, -0.29), (0.2, 0.04, -0.35), (0.24, 0.09, -0.44), KNOT]
    m.add(
        sweep([(*at, 0.024) for at in rope], 10, 6), p.ROPE, "tail", sunlit(twisted(8)), ink=0.01, density=0.5
    )
    m.add(ball(0.04, sides=7, rings=4).at(*KNOT), p.VERMILION, "tail", ink=0.009, density=0.3)
    ends = [_fray(0.13).turned(tilt, -30, roll).at(*KNOT) for tilt, roll in ((-42, 0), (-8, 14), (22, -8))]
    spikes(m, ends, p.ROPE, "tail")


def _head(m: Model) -> None:
    def masked(c: Canvas) -> None:
        c.light((c.round < 110) & (c.y > -0.09))
        c.fill(STRAND, stripes(c.angle + c.y * 200, 26, 0.26))
        c.fill(TAR, band(c.y, 0.03, 0.068 - c.round / 4000) & (c.round < 125))

    def whipped(c: Canvas) -> None:
        c.light(c.y > -0.045)
        c.fill(OAKUM, c.y > 0.046 - c.z * 0.1)

    def canvas(c: Canvas) -> None:
        out = np.hypot(c.x, c.y)
        c.fill(PINK, (out < 0.066) & (c.z > 0))
        c.fill(STRAND, (out > 0.066) & stripes(np.arctan2(c.y, c.x) + out * 20, np.pi / 6, 0.3))
        c.shade((out < 0.066) & ~oval(c.x, c.y, (0, -0.022), 0.062))

    skull = m.add(ball(0.155, 0.135, 0.145, 16, 9).turned(-22).at(*HEAD), OAKUM, "head", masked)
    FACE.paint(m, skull, around(0.15), Sockets((0.066, 0.034), (0.052, 0.052), TAR))
    cone = barrel(curved([(0.088, 0), (0.08, 0.08), (0.052, 0.17), (0.028, 0.225), (0, 0.24)], 7), 12)
    snout = m.add(cone.scaled(1.15, 0.85).turned(4).at(0, 0.455, 0.19), p.ROPE, "head", whipped, density=0.85)
    FACE.paint(m, snout, muzzle(0.24), lips=Lips(-0.002, 0.18, 0.2))
    m.add(ball(0.036, sides=8, rings=5).at(0, 0.455, 0.43), TAR, "head", gloss=26, ink=0.008, density=0.5)
    tooth = box(0.016, 0.038, 0.008, 0.004).turned(-12).at(0.019, 0.385, 0.4)
    m.add(tooth, p.WHITE, "head", mirror=True, ink=0.007, density=0.2)
    disc = barrel([(0, -0.025), (0.08, -0.016), (0.094, 0.008), (0.07, 0.016), (0, 0.002)], 12)
    ear = disc.turned(-20, 22).at(0.15, 0.665, 0.03)
    m.add(ear, OAKUM, "ear_L", sunlit(canvas), mirror=True, ink=0.01, density=0.65)
    cheek = [_fray(0.11).turned(0, 30, roll).at(0.12, 0.45, 0.1) for roll in (-78, -112)]
    spikes(m, cheek, OAKUM, "head", mirror=True)
    spikes(m, [_fray(0.11).turned(tilt).at(0, 0.61, 0.09) for tilt in (18, -14, -46)], p.ROPE, "head")


def _packed(shape: Shape) -> Shape:
    return shape.turned(-14).at(*TIN)


def _tin(m: Model) -> None:
    def label(c: Canvas) -> None:
        # The tin is shaped lying flat, so its X is up.
        lid = (np.abs(c.y) > 0.05) & band(c.z, 0, 0.112) & band(c.x, 0, 0.162)
        c.fill(p.COBALT, lid)
        fish = oval(c.z, c.x, (0.022, -0.06), 0.07, 0.036)
        fish |= band(c.z, -0.062, 0.03) & band(c.x, -0.06, (-0.025 - c.z) * 0.6)
        c.fill(p.CREAM, lid & fish)
        c.fill(p.LINE, lid & (oval(c.z, c.x, (0.06, -0.054), 0.009) | (c.x > 0.04)))
        for z in (-0.07, 0, 0.07):
            c.fill(r.SKY, lid & oval(c.z, c.x, (z, 0.05), 0.031, 0.105) & (c.x > 0.04))
            c.fill(p.LINE, lid & oval(c.z, c.x, (z, 0.118), 0.009))
        c.shade(np.abs(c.y) < 0.036)

    levels = [(0, -0.055), (1, -0.055), (1, 0.055), (0, 0.055)]
    tin = grid(np.array([rounded(0.18 * size, 0.13 * size, 0.06 * size, y, 3) for size, y in levels]))
    m.add(_packed(tin.turned(rz=90)), p.STEEL, "tin", sunlit(label), density=0.8)
    roll = barrel([(0, -0.125), (0.026, -0.12), (0.026, 0.12), (0, 0.125)], 6).at(0.07, 0.035)
    m.add(_packed(roll), p.STEEL, "tin", light=TOP_LIGHT, mirror=True, ink=0.008, density=0.3)
    key = hoop(0.04, 0.012, 8, 3).scaled(x=1.3).turned(rz=90).at(0.07, 0.035, -0.18)
    m.add(_packed(key), p.GILT, "tin", sunlit(), ink=0.008, density=0.3)


def _swag(m: Model) -> None:
    def flag(c: Canvas) -> None:
        field = band(c.z, 0, 0.058) & band(c.y, 0, 0.075)
        c.fill(p.COBALT, field)
        c.fill(p.SAFFRON, field & (c.y > c.z * 1.3))

    x, y, z = PAW
    chip = box(0.012, 0.1, 0.08, 0.008).at(x, y + 0.09, z + 0.06)
    m.add(chip, p.CREAM, "chip", sunlit(flag), ink=0.009, density=0.35)
    # Red hot, or it would be lost against the tin.
    rivet = barrel([(0, -0.06), (0.02, -0.06), (0.02, 0.02), (0.052, 0.02), (0.04, 0.05), (0, 0.064)], 8)
    m.add(
        rivet.at(x, y + 0.05, z + 0.06),
        p.EMBER,
        "rivet",
        lambda c: c.fill(p.FLAME, c.z > 0.03),
        ink=0.009,
        density=0.35,
    )


def _trim(m: Model) -> None:
    def stamped(c: Canvas) -> None:
        c.fill(p.CREAM, c.radius < 0.045)
        c.shade(stripes(c.u * 10, 1, 0.4) & (c.radius > 0.088))

    cap = lathe([(0, 0), (0.115, 0), (0.09, 0.04), (0.08, 0.062), (0, 0.068)], 20)
    cap = fluted(cap, (0, 0.1, 0.04, 0, 0), (1, -1)).turned(-6).at(0, 0.665, 0.12)
    m.add(cap, p.VERMILION, "head", stamped, node=r.RANK_2, light=TOP_LIGHT, ink=0.01, density=0.5)
    nails = [spike(0.22, 0.034).turned(tilt).at(0, 0.59, 0.1) for tilt in (26, -4, -34)]
    spikes(m, nails, p.STEEL, "head", node=r.RANK_3)
    bend = [(0, 0, 0.018), (0.17, -0.02, 0.018), (0.25, -0.09, 0.018), (0.2, -0.17, 0.02), (0.09, -0.15, 0)]
    hook = sweep([(0, *point) for point in bend], 9, 5).turned(ry=150).at(*KNOT)
    spikes(m, [hook], p.STEEL, "tail", node=r.RANK_3)
