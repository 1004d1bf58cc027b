"""Sounder: a smug brass porpoise of a depth gauge, which dangles a sounding lead."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.forms import curved, loop, pad
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, blade, hoop, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth, Sockets
from .faces import Face, Look, around
from .features import spike, spikes, sunlit
from .sounder_clips import clips
from .trimmings import muzzle

HEAD, DIAL, REEL, LEAD = (0, 0.57, 0.2), (0.152, 0.605, -0.04), (0, 0.45, 0.12), (0, 0.2, 0.12)
SONAR = p.plain(0x6CD0F8)
SPINE = chain(2, "flukes", (-0.44, -0.34, "tail"), (-0.3, -0.14, "body"))
SCHEMES = r.schemes(
    {p.GILT: p.STEEL, p.BRASS: p.SLATE, p.VERDIGRIS: p.COBALT},
    {p.GILT: r.NIGHT, p.BRASS: p.INK, p.VERDIGRIS: p.VERMILION, p.CANVAS: r.LILAC},
)
FACE = Face(
    calm=Look(Eye(lid=0.3, pupil=0.48, look=(-0.25, -0.15), brow=(1.25, 0.1, 0.3)), Mouth(1, 0.2)),
    strain=Look(Eye("screwed", brow=(1.15, 0.45, 0)), Mouth(1, 0, 0.22, teeth="clenched")),
    fierce=Look(Eye(lid=0.45, slant=0.6, pupil=0.3, brow=(1, 0.6, 0)), Mouth(1, 0.12, 0.45, teeth="row")),
    hurt=Look(Eye(pupil=0.16, size=1.12, look=(0, 0), brow=(1.4, -0.3, 0)), Mouth(0.9, -0.2, 0.36)),
    beaten=Look(Eye("cross"), Mouth(0.9, -0.2, wobble=0.04)),
    gloat=Look(Eye("glad", brow=(1.1, 0, 0.3)), Mouth(1, 0.26, 0.4, teeth="row")),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.mark_ground()
    m.rig.bone("body", "root", (0, 0.6, 0))
    m.rig.bone("head", "body", (0, 0.58, 0.14))
    m.rig.bone("ping", "head", (0, 0.62, 0.3))
    m.rig.bone("tail", "body", (0, 0.6, -0.2))
    m.rig.bone("flukes", "tail", (0, 0.47, -0.42))
    m.rig.pair("flipper_L", "body", (0.12, 0.5, 0.1))
    m.rig.pair("dial_L", "body", DIAL)
    m.rig.pair("needle_L", "dial_L", DIAL)
    # Aimed, so that the lead hangs plumb however the body pitches.
    m.rig.bone("line", "body", REEL, aimed=True)
    m.rig.bone("lead", "line", LEAD)
    for add in (_hull, _head, _instruments, _trim):
        add(m)
    perform(m, clips())
    return m


def _hull(m: Model) -> None:
    def plating(c: Canvas) -> None:
        c.light(band(c.u, 0.5, 0.3))
        c.fill(p.CANVAS, ~band(c.u, 0.5, 0.32))
        for seam in (0.12, 0.58, 0.76):
            c.fill(p.BRASS, band(c.v, seam, 0.026))
            c.fill(p.WHITE, oval(cell(c.u * 12, 1), c.v, (0, seam), 0.14, 0.011))
        c.glint(band(np.abs(c.u - 0.5), 0.08, 0.018) & band(c.v, 0.35, 0.16))

    back = [
        (0.575, 0.19, 0.142),
        (0.61, 0.02, 0.172),
        (0.61, -0.15, 0.14),
        (0.56, -0.3, 0.078),
        (0.46, -0.43, 0.032),
    ]
    m.add(sweep([(0, *ring) for ring in back], 11, 14), p.GILT, SPINE, plating, density=0.7)
    fin = pad(
        [(0.1, -0.03), (0.04, 0.09), (-0.04, 0.165), (-0.13, 0.19), (-0.085, 0.1), (-0.1, -0.03)],
        (-0.02, 0.06),
        0.03,
    )
    m.add(fin.at(0, 0.75, -0.07), p.VERDIGRIS, "body", sunlit(lambda c: c.shade(c.z < -0.05)), density=0.4)
    lobe = pad(
        loop([(0.03, 0), (-0.03, 0.09), (-0.15, 0.18), (-0.12, 0.07), (-0.07, -0.01)], 10),
        (-0.05, 0.05),
        0.022,
    )
    fluke = lobe.scaled(1.2, 1.15, 1.1).turned(rz=-80).turned(-28).at(0, 0.46, -0.41)
    m.add(fluke, p.VERDIGRIS, "flukes", mirror=True, light=TOP_LIGHT, ink=0.01, density=0.4)
    flipper = lobe.scaled(1, 0.9, 0.8).turned(rz=-130).at(0.11, 0.5, 0.15)
    m.add(flipper, p.VERDIGRIS, "flipper_L", sunlit(), mirror=True, ink=0.01, density=0.4)


def _head(m: Model) -> None:
    def melon(c: Canvas) -> None:
        c.light((c.round < 120) & (c.y > -0.1))
        c.fill(p.CANVAS, c.y < -0.055)
        c.glint(oval(c.side, c.z, (0.05, 0.03), 0.03, 0.02) & (c.y > 0))

    skull = m.add(ball(0.148, 0.148, 0.165, 18, 10).turned(-8).at(*HEAD), p.GILT, "head", melon)
    FACE.paint(m, skull, around(0.15), Sockets((0.105, 0.028), (0.054, 0.054), p.BRASS, brow_weight=0.16))
    snub = barrel(curved([(0.08, 0), (0.07, 0.07), (0.055, 0.13), (0.036, 0.165), (0, 0.178)], 7), 12)
    beak = m.add(
        snub.scaled(1.1, 0.8).at(0, 0.515, 0.29),
        p.GILT,
        "head",
        sunlit(lambda c: c.fill(p.CANVAS, c.y < 0.006)),
        ink=0.01,
        density=0.8,
    )
    FACE.paint(m, beak, muzzle(0.178), lips=Lips(0.008, 0.15, 0.22))
    for radius in (0.16, 0.25, 0.34):
        angles = np.radians(np.linspace(-42, 42, 7))
        arc = [(0, np.sin(a) * radius, np.cos(a) * radius, 0.02 * (abs(a) < 0.7)) for a in angles]
        m.add(sweep(arc, sides=4).at(0, 0.62, 0.3), SONAR, "ping", ink=0.008, density=0.1)


def _instruments(m: Model) -> None:
    def dial(c: Canvas) -> None:
        out, turn = np.hypot(c.x, c.y), np.degrees(np.arctan2(c.x, c.y))
        face = (out < 0.108) & (c.z > 0)
        c.fill(p.LINE, face)
        c.fill(p.WHITE, face & (out < 0.1))
        c.fill(SONAR, face & band(out, 0.078, 0.022) & band(turn, 75, 45))
        c.fill(p.LINE, face & (out > 0.074) & stripes(turn, 30, 0.24) & band(turn, 0, 130))

    def marks(c: Canvas) -> None:
        c.fill(p.VERMILION, stripes(c.v, 0.33, 0.4))

    case = barrel([(0.1, -0.06), (0.132, 0.02), (0.118, 0.036), (0.106, 0.026), (0, 0.026)], 16)
    m.add(case.turned(ry=90).at(*DIAL), p.BRASS, "dial_L", sunlit(dial), mirror=True, ink=0.009, density=0.8)
    needle = blade([(-0.03, -0.01, 0.01), (0, -0.019, 0.019), (0.095, 0, 0)], 0.006).at(*DIAL).at(x=0.034)
    m.add(needle, p.FIRE, "needle_L", mirror=True, ink=0.004, density=0.2)
    line = sweep([(*LEAD, 0.011), (*REEL, 0.011)], sides=4)
    m.add(line, p.CREAM, chain(1, "lead", (LEAD[1], REEL[1], "line")), sunlit(marks), ink=0.007, density=0.4)
    bob = lathe([(0, -0.17), (0.066, -0.07), (0.06, -0.045), (0.022, -0.02), (0.022, 0), (0, 0.004)], 8)
    m.add(
        bob.at(*LEAD), p.SLATE, "lead", sunlit(lambda c: c.fill(p.BRASS, c.y > -0.04)), gloss=22, density=0.4
    )


def _trim(m: Model) -> None:
    def lens(c: Canvas) -> None:
        c.fill(SONAR, c.v > 0.86)

    tube = [(0.68, 0.14, 0.026), (0.86, 0.14, 0.026), (0.9, 0.17, 0.032), (0.9, 0.25, 0.046), (0.9, 0.255, 0)]
    periscope = sweep([(0, *ring) for ring in tube], sides=8)
    m.add(periscope, p.VERMILION, "head", lens, node=r.RANK_2, gloss=24, ink=0.01, density=0.4)
    tusk = spike(0.32, 0.04, 6).turned(48).at(0, 0.66, 0.28)
    m.add(
        tusk,
        p.CREAM,
        "head",
        lambda c: c.fill(p.VERMILION, stripes(c.y * 12 + c.u, 1, 0.35)),
        node=r.RANK_3,
        density=0.5,
    )
    ring = hoop(0.07, 0.014, 8, 3).at(*LEAD).at(y=-0.07)
    m.add(ring, p.STEEL, "lead", sunlit(), node=r.RANK_3, ink=0.007, density=0.2)
    barbs = [spike(0.15, 0.03).turned(80, turn).at(*LEAD).at(y=-0.07) for turn in range(0, 360, 72)]
    spikes(m, barbs, p.STEEL, "lead", node=r.RANK_3)
