"""Squall: a beady-eyed gull folded from a sea chart, with a sounding lead to lob."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, stripes
from ..kit.clips import GONE, STRIKE, Clip, Pose, Wave, both, move, over, paired, pose, rush, settle
from ..kit.forms import pad
from ..kit.model import TOP_LIGHT, Model
from ..kit.shapes import Shape, grid, lathe, sweep
from ..kit.space import Array, Rows, Vec
from . import ranks as r
from .acting import perform
from .drawing import TONGUE, Eye, Sockets
from .faces import Face, Look, Mood, around, mask_bone
from .features import spike, spikes, sunlit
from .manner import Manner

# Its size, as a share of the lengths below. Any larger, and its wings hide whoever stands in the row behind.
SIZE = 0.78
SHOULDER, WRIST, HEAD = (0.07, 0.52, -0.06), (0.2, 0.12), (0, 0.68, 0.07)
PAPER = p.Paint(0xFFF8E4, 0xC4C2D2, 0xFFFFFF)
SEA = p.Paint(0x9CC8D8, 0x6C9CBC, 0xC8ECE8)
LAND = p.Paint(0xF2C25C, 0xC6904A, 0xFFE59A)
SCHEMES = r.schemes(
    {PAPER: p.SAFFRON, SEA: p.VERDIGRIS, LAND: p.CREAM, p.INK: p.TIMBER, p.SAFFRON: p.VERMILION},
    {PAPER: p.SLATE, SEA: r.NIGHT, LAND: p.VERMILION, p.INK: r.WINE, p.SAFFRON: p.CREAM},
)
FACE = Face(
    calm=Look(Eye(lid=0.5, pupil=0.36, look=(-0.2, 0), brow=(0.75, 0.05, 0))),
    fierce=Look(Eye(lid=0.4, slant=0.6, pupil=0.26, size=1.1, brow=(0.8, 0.65, 0))),
    hurt=Look(Eye("screwed", brow=(1.15, -0.35, 0))),
    beaten=Look(Eye("cross", size=1.1)),
    gloat=Look(Eye("glad", brow=(1.1, -0.1, 0.3))),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0.45, 0))
    m.rig.bone("head", "body", (0, 0.58, 0.05))
    m.rig.bone("jaw", "head", (0, 0.655, 0.15))
    m.rig.bone("tail", "body", (0, 0.38, -0.14))
    m.rig.pair("wing_L", "body", SHOULDER)
    m.rig.pair("tip_L", "wing_L", _spread(grid(np.array([0, *WRIST[::-1]]))).points)
    m.rig.bone("legs", "body", (0, 0.34, 0.02))
    m.rig.bone("lead", "legs", (0, 0.17, 0.08))
    for add in (_body, _head, _wings, _trim):
        add(m)
    bills = {Mood.FIERCE: move(20), Mood.HURT: move(14, 18), Mood.BEATEN: move(24), Mood.GLOAT: move(30)}
    perform(m, _clips(), {mood: pose(jaw=gape) for mood, gape in bills.items()})
    _resize(m, SIZE)
    m.mark_ground()
    return m


def _resize(m: Model, size: float) -> None:
    """Scale the parts, the bones and the clips' offsets. The outline stays as wide as the other viruses'."""
    factors = np.array([1, 1, 1, size, size, size, 1, 1, 1])

    def resized(posed: Pose) -> Pose:
        return {bone: values * factors for bone, values in posed.items()}

    for part in m.parts:
        part.shape = part.shape.scaled(size, size, size)
        part.copies = [(shape.scaled(size, size, size), bone) for shape, bone in part.copies]
    m.rig.bones = {name: bone._replace(head=bone.head * size) for name, bone in m.rig.bones.items()}
    for clip in m.clips.values():
        clip.keys = [key._replace(pose=resized(key.pose)) for key in clip.keys]
        clip.waves = [wave._replace(swing=wave.swing * factors) for wave in clip.waves]


def _chart(c: Canvas, east: Array, north: Array, where: Array) -> None:
    height = np.sin(east * 21 + 1.6 * np.sin(north * 33)) + np.sin(north * 24 + east * 9 + 1)
    c.fill(SEA, where)
    c.fill(PAPER, where & (stripes(east, 0.075, 0.09) | stripes(north, 0.075, 0.09)))
    c.fill(p.LINE, where & (height > 0.82))
    c.fill(LAND, where & (height > 1))


def _folded(path: Rows, sides: int = 4, flat: float = 1) -> Shape:
    """A sharply creased fold of paper through (y, z, radius) points."""
    return sweep(np.insert(path, 0, 0, axis=1), sides=sides, flat=flat)


def _spread(shape: Shape) -> Shape:
    """Placed as a wing is: its Z out from the shoulder, and its face tipped up to the camera."""
    return shape.turned(ry=90).turned(-32).at(*SHOULDER)


def _body(m: Model) -> None:
    def creases(c: Canvas) -> None:
        c.light(c.normal[..., 1] > -0.2)
        c.shade(np.abs(c.normal[..., 0]) > 0.75)

    def quills(c: Canvas) -> None:
        c.shade(stripes(np.arctan2(c.y, -c.z) + 0.1, 0.4))
        c.fill(p.INK, np.hypot(c.y, c.z) > 0.2)

    body = _folded(
        [(0.36, -0.22, 0), (0.39, -0.09, 0.095), (0.46, 0.04, 0.135), (0.56, 0.07, 0.08), (0.64, 0.07, 0.06)],
        6,
    )
    m.add(body, PAPER, "body", creases, density=0.7)
    fan = [
        (0.02, 0),
        (-0.23, 0.13),
        (-0.21, 0.06),
        (-0.27, 0.04),
        (-0.24, 0),
        (-0.27, -0.04),
        (-0.21, -0.06),
        (-0.23, -0.13),
    ]
    m.add(
        pad(fan, (-0.08, 0), 0.016).turned(-12, 0, 90).at(0, 0.38, -0.14),
        PAPER,
        "tail",
        sunlit(quills),
        ink=0.01,
        density=0.6,
    )
    leg = sweep([(0.05, 0.36, 0.01, 0.018), (0.06, 0.28, -0.01, 0.012), (0.02, 0.235, 0.08, 0.024)], sides=4)
    m.add(leg, p.SAFFRON, "legs", mirror=True, ink=0.009, density=0.4)
    lead = lathe([(0, 0), (0.06, 0), (0.038, 0.11), (0.016, 0.12), (0.016, 0.15)], 10).at(0, 0.09, 0.08)
    m.add(lead, p.SLATE, "lead", lambda c: c.fill(p.VERMILION, band(c.y, 0.06, 0.014)), gloss=18, density=0.6)


def _head(m: Model) -> None:
    def facets(c: Canvas) -> None:
        c.light((c.round < 90) | (c.y > 0.075))
        c.shade(((c.round >= 90) & (c.y < 0.075)) | (c.y < -0.06))

    def bill(c: Canvas) -> None:
        c.fill(p.LINE, band(c.z, 0.23, 0.018) & band(c.y, 0.69, 0.005))

    def spot(c: Canvas) -> None:
        c.light(c.v >= 0)
        c.fill(p.THROAT, (c.normal[..., 1] > 0.3) & (c.z < 0.27))
        c.fill(p.VERMILION, band(c.z, 0.3, 0.024))

    skull = lathe([(0, -0.1), (0.1, -0.06), (0.122, 0), (0.098, 0.075), (0, 0.115)], 8).turned(-14).at(*HEAD)
    FACE.paint(
        m,
        m.add(skull, PAPER, "head", facets),
        around(0.11),
        Sockets((0.085, 0.022), (0.044, 0.046), iris=p.SAFFRON),
    )
    upper = _folded(
        [(0.675, 0.15, 0.046), (0.69, 0.28, 0.03), (0.685, 0.345, 0.034), (0.625, 0.385, 0)], flat=0.85
    )
    m.add(upper, p.SAFFRON, "head", bill, light=TOP_LIGHT, ink=0.01, density=0.7)
    lower = _folded([(0.645, 0.14, 0.036), (0.645, 0.25, 0.02), (0.635, 0.305, 0.026), (0.65, 0.35, 0)])
    m.add(lower, p.SAFFRON, "jaw", spot, ink=0.009, density=0.7)
    for mood, end in ((Mood.BEATEN, (0.09, 0.57, 0.27)), (Mood.GLOAT, (0, 0.75, 0.33))):
        tongue = sweep(
            [(0, 0.67, 0.16, 0.008), (end[0] * 0.7, 0.68, 0.26, 0.012), (*end, 0)], sides=4, flat=2
        )
        m.add(tongue, TONGUE, mask_bone(m, mood, "jaw", (0, 0.65, 0.17)), ink=0.007, density=0.2)
    tuft = [spike(0.11, 0.03, 4).turned(tilt).at(0, 0.74, 0.01) for tilt in (-50, -85)]
    spikes(m, tuft, PAPER, "head")


def _wings(m: Model) -> None:
    def inner(c: Canvas) -> None:
        _chart(c, c.z, c.y, c.y > 0.55 * c.z - 0.095)
        c.shade(stripes(c.z, 0.07, 0.25) & (c.y < 0.55 * c.z - 0.095))

    def outer(c: Canvas) -> None:
        _chart(c, c.z, c.y, c.y > 0.1 - 0.38 * c.z)
        c.shade(c.y < 0.085 - 0.38 * c.z)
        c.fill(p.INK, c.z + c.y * 0.3 > 0.39)
        c.fill(PAPER, np.hypot(c.z - 0.425, c.y - 0.015) < 0.014)

    def wing(outline: Rows, hub: Vec) -> Shape:
        return _spread(pad(outline, hub, 0.016))

    arm = [
        (-0.03, 0.04),
        WRIST,
        (0.235, 0.05),
        (0.2, -0.045),
        (0.165, -0.04),
        (0.13, -0.085),
        (0.095, -0.075),
        (0.055, -0.12),
        (-0.03, -0.11),
    ]
    m.add(wing(arm, (0.11, 0.01)), PAPER, "wing_L", sunlit(inner), mirror=True, density=0.7)
    hand = [
        WRIST,
        (0.37, 0.095),
        (0.55, -0.06),
        (0.42, -0.025),
        (0.43, -0.065),
        (0.33, -0.025),
        (0.32, -0.06),
        (0.19, -0.04),
        (0.17, 0.05),
    ]
    m.add(wing(hand, (0.28, 0.04)), PAPER, "tip_L", sunlit(outer), mirror=True, density=0.7)


def _trim(m: Model) -> None:
    def hatband(c: Canvas) -> None:
        c.fill(p.CREAM, c.y < 0.03)

    hat = (
        lathe([(0, 0), (0.14, 0), (0.095, 0.04), (0, 0.14)], 4).scaled(x=0.55).turned(-14).at(0, 0.765, 0.045)
    )
    m.add(hat, p.VERMILION, "head", sunlit(hatband), node=r.RANK_2, ink=0.01, density=0.5)
    crest = [spike(0.17, 0.036, 4).turned(tilt).at(0, 0.76, 0.07 + tilt / 900) for tilt in (8, -18, -42)]
    spikes(m, crest, p.VERMILION, "head", node=r.RANK_3)
    spur = _spread(spike(0.13, 0.028, 4).turned(-15).at(0, WRIST[1] - 0.03, WRIST[0] + 0.02))
    spikes(m, [spur], p.STEEL, "tip_L", node=r.RANK_3, mirror=True)


def _flap(degrees: float, tips: float = 0) -> Pose:
    return both("wing", move(0, -degrees * 0.3, degrees)) | both("tip", move(0, 0, tips))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        # It shows the camera the whole span of its wings, and the profile of its bill.
        rest=over(_flap(20, 12), body=move(0, 26), head=move(0, -42, z=0.03), tail=move(0, -50)),
        sway=[
            *paired("wing", move(0, 0, 15), 3, -0.25),
            *paired("tip", move(0, 0, 18), 3, -0.05),
            Wave("body", move(y=-0.022), 3, -0.15),
            Wave("legs", move(10), 1, 0.3),
        ],
        jig=[*paired("wing", move(0, 0, 22), 2), Wave("jaw", move(12), 4)],
        drawn=over(_flap(26, 18), body=move(-12, z=-0.06), legs=move(30)),
        thrust=over(_flap(-44, 10), body=move(16, -14, z=0.08), head=move(-14, 14, z=0.03), jaw=move(15)),
        raised=over(_flap(12, 24), body=move(-10, y=0.03), head=move(-18)),
        tucked=over(both("wing", move(0, -50, -48)), both("tip", move(0, -50, -16)), head=move(14, y=-0.03)),
        startled=over(_flap(14, 28), body=move(-24), head=move(10, 10), legs=move(-40)),
        fallen=over(_flap(-34, 4), body=move(-14, 0, 8, y=-0.28), head=move(18, 14, -16), legs=move(-65)),
        loose=over(both("tip", move(0, 0, -14)), legs=move(-14), tail=move(14)),
        fidget=pose(head=move(0, 10, -10)),
        floats=True,
    )
    key = manner.key
    swung_back = over(
        _flap(30, 22), body=move(16, y=0.03, z=-0.08), head=move(-22), legs=move(55), lead=move(size=1.5)
    )
    flung = over(_flap(-56, 10), body=move(-36, y=0.13, z=0.04), head=move(24), jaw=move(20), legs=move(-65))
    gone = pose(lead=move(size=GONE))
    lob = manner.act(
        *manner.wind_up(swung_back),
        key(STRIKE, flung, lead=move(y=-0.12, size=1.4), ease=rush),
        key(0.43, flung, gone, body=move(-8), lead=move(y=-0.3)),
        key(0.6, flung, gone, _flap(70), body=move(-6, y=0.02), ease=settle, whip=1),
        key(0.8, _flap(-30, 10), gone, body=move(6), whip=-1),
    )
    gust = over(
        both("wing", move(0, -55, -40)), both("tip", move(0, -25, -12)), body=move(-14, z=-0.08), jaw=move(15)
    )
    reared = over(manner.drawn, both("wing", move(0, 35, size=1.2)), root=move(y=0.08))
    return manner.clips(THROW=lob, CAST=manner.blow(reared, gust))
