"""Squatter: a smug limpet that plants its flag wherever it stops."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, over, pose, rush
from ..kit.forms import curved, fluted
from ..kit.model import Model, chain
from ..kit.shapes import Shape, ball, grid, lathe, sweep
from . import ranks as r
from .acting import perform
from .drawing import Eye, Lips, Mouth
from .faces import Face, Look, Mood, around
from .features import cloth, spike, spikes, sunlit, zigzag
from .manner import CHEAT, Manner

RIBS, GRIP = 11, (-0.22, 0.27, 0.31)
SCHEMES = r.schemes(
    {p.VIOLET: p.VERMILION, r.LILAC: p.CREAM, r.MINT: r.SKY, p.VERDIGRIS: p.COBALT, p.COBALT: p.VERDIGRIS},
    {p.VIOLET: r.NIGHT, r.LILAC: r.WINE, r.MINT: r.LILAC, p.COBALT: p.INK, p.VERDIGRIS: p.VIOLET}
    | {p.CREAM: p.VERMILION},
)
FACE = Face(
    calm=Look(Eye(lid=0.05, pupil=0.42, look=(-0.1, -0.22)), Mouth(0.9, 0.2, skew=0.14)),
    fierce=Look(
        Eye(lid=0.35, slant=0.6, pupil=0.28, look=(-0.1, -0.15)),
        Mouth(0.85, -0.15, 0.68, teeth="row", tongue="in", square=3),
    ),
    hurt=Look(Eye(pupil=0.15, look=(0, 0)), Mouth(1, -0.16, 0.34, wobble=0.05, teeth="clenched", square=4)),
    beaten=Look(Eye("spiral"), Mouth(0.8, -0.12, wobble=0.07)),
    gloat=Look(
        Eye(lid=0.35, under=-0.15, pupil=0.4, look=(0, 0.1)),
        Mouth(1.1, 0.38, 0.42, teeth="clenched", square=1.5),
    ),
)


def build() -> Model:
    m = Model(schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0, 0))
    m.rig.bone("shell", "body", (0, 0.16, -0.2))
    m.rig.bone("eyes", "body", (0, 0.26, 0.18))
    m.rig.bone("pole", "root", GRIP)
    m.rig.bone("flag", "pole", (GRIP[0], 0.8, GRIP[2]))
    for add in (_shell, _snail, _flag, _trim):
        add(m)
    perform(m, _clips(), {Mood.HURT: pose(eyes=move(size=1.3))})
    return m


def _worn(shape: Shape) -> Shape:
    """Placed as the shell is: tipped back, so that the face shows from above."""
    return shape.turned(-33).at(0, 0.245, -0.09)


def _shell(m: Model) -> None:
    def ridges(c: Canvas) -> None:
        rib = zigzag(c.u * RIBS - 1 / 6, 1)
        c.fill(r.LILAC, rib < 0.4)
        c.shade(band(c.y + rib * 0.02, 0.085, 0.008) | band(c.y + rib * 0.02, 0.17, 0.007))
        c.fill(p.CREAM, c.y + rib * 0.04 > 0.27)
        c.fill(p.INK, c.v < 0.37)

    dome = [(0, 0.04), *curved([(0.3, 0), (0.235, 0.105), (0.13, 0.22), (0.045, 0.32)], 5), (0, 0.345)]
    # The ribs scallop the rim, and stand out less towards the apex, which leans forward.
    shell = fluted(lathe(dome, 3 * RIBS), (0, 0.09, 0.06, 0.05, 0.04, 0, 0), (1, 1, -1))
    leaning = shell.bent(lambda x, y, z: (x * 0, 0, 0.7 * y * y))
    m.add(_worn(leaning), p.VIOLET, "shell", ridges, light=(0, 0.8, 0.6), density=0.55)


def _snail(m: Model) -> None:
    def skin(c: Canvas) -> None:
        c.light(c.round < 90)
        c.fill(p.VERDIGRIS, c.y < 0.036 + 0.008 * np.sin(np.radians(c.angle) * 12))
        c.fill(p.CORAL, oval(np.radians(c.round) * 0.2, c.y, (0.19, 0.19), 0.028, 0.016))

    flesh = lathe(
        [
            (0, 0),
            (0.26, 0),
            *curved([(0.25, 0.03), (0.21, 0.075), (0.192, 0.17), (0.125, 0.27), (0, 0.31)], 7),
        ],
        24,
    )
    frilled = fluted(flesh, (0, 0.05, 0.05, 0, 0, 0, 0, 0, 0), (1, -1))
    FACE.paint(
        m,
        m.add(frilled.at(z=0.04), r.MINT, "body", skin, density=0.9),
        around(0.2),
        lips=Lips(0.135, 0.125, 0.3),
    )
    FACE.eyeballs(m, (0.07, 0.29, 0.17), 0.068, p.VERDIGRIS)
    akimbo = [
        (0.16, 0.2, 0.05, 0.03),
        (0.28, 0.2, 0.04, 0.024),
        (0.29, 0.12, 0.07, 0.022),
        (0.2, 0.09, 0.1, 0.024),
    ]
    m.add(sweep(akimbo, 7, 6, across=(0, 0, 1)), r.MINT, "body", sunlit(), ink=0.009, density=0.4)
    # The other feeler holds the flag, on the side where it hides nothing from the camera.
    arm = sweep(
        [(-0.1, 0.15, 0.12, 0.034), (-0.18, 0.16, 0.23, 0.026), (*GRIP, 0.024)], 5, 6, across=(0, 1, 0)
    )
    m.add(arm, r.MINT, chain(2, "body", (0.15, 0.3, "pole")), sunlit(), ink=0.009, density=0.4)
    m.add(ball(0.044, sides=10, rings=5).at(*GRIP), r.MINT, "pole", ink=0.009, density=0.4)


def _flag(m: Model) -> None:
    def device(c: Canvas) -> None:
        # Its own portrait: a limpet shell on a wave.
        c.fill(p.CREAM, (c.y > -0.025) & (c.y < 0.075 - 1.3 * np.abs(c.z + 0.12)))
        c.fill(p.CREAM, band(c.y + 0.01 * np.sin(c.z * 90), -0.06, 0.009))
        c.shade(band(c.z, -0.225, 0.022))

    x, _, z = GRIP
    pole = [(0, 0.02), (0.018, 0.1), (0.015, 0.11), (0.015, 0.9), (0.03, 0.92), (0.026, 0.945), (0, 0.965)]
    staff = lathe(pole, 8).at(x, 0, z)
    m.add(staff, p.WOOD, "pole", lambda c: c.fill(p.GILT, ~band(c.y, 0.5, 0.39)), ink=0.009, density=0.5)
    # Slices from the hoist to the fly, each a thin diamond, so that the cloth can ripple.
    along, (up, thick) = np.linspace(0, 1, 9)[:, None], np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)]).T
    slices = np.broadcast_arrays(thick * 0.006 * (along < 1), up * 0.105, -along * (0.26 + 0.08 * np.abs(up)))
    flag = grid(np.stack(slices, -1)).bent(
        lambda x, y, z: (0.018 * np.sin(z * 24), 0.012 * np.sin(z * 24), 0)
    )
    m.add(flag.at(x, 0.785, z - 0.01), p.COBALT, "flag", sunlit(device), ink=0.01, density=0.7)


def _trim(m: Model) -> None:
    x, _, z = GRIP
    pennant = cloth(0.1, 0.27, -0.26).at(x, 0.6, z - 0.01)
    m.add(pennant, p.SAFFRON, "flag", sunlit(), node=r.RANK_2, ink=0.009, density=0.4)
    crown = [spike(0.085, 0.026).turned(18).at(0, 0.3, 0.04).turned(ry=turn) for turn in range(0, 360, 72)]
    spikes(m, [_worn(point.at(z=0.065)) for point in crown], p.GILT, "shell", node=r.RANK_2)
    thorns = [spike(0.15, 0.038).turned(48).at(0, 0.12, 0.2).turned(ry=turn) for turn in range(30, 360, 60)]
    apex = spike(0.18, 0.04).at(0, 0.3, 0.07)
    spikes(m, [_worn(point) for point in (*thorns, apex)], p.CREAM, "shell", node=r.RANK_3)
    spikes(m, [spike(0.15, 0.036).at(x, 0.93, z)], p.STEEL, "pole", node=r.RANK_3)


def _held(tilt: float, up: float, out: float, squash: float = 1) -> Pose:
    return pose(pole=move(tilt, y=up, z=out, x=out * 0.2), body=move(squash=squash), flag=move(0, tilt * 0.3))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest=pose(body=move(0, CHEAT - 4), flag=move(0, -20)),
        sway=[
            Wave("body", move(squash=1.04), 2),
            Wave("shell", move(3), 2, 0.2),
            Wave("pole", move(4)),
            Wave("flag", move(0, 16), 3),
        ],
        jig=[Wave("pole", move(20)), Wave("flag", move(0, 30), 2)],
        drawn=over(_held(-36, 0.34, -0.1, 1.18), body=move(-12), shell=move(-8)),
        thrust=over(_held(88, 0.02, 0.04, 0.86), shell=move(-8), body=move(8, 12, z=0.12)),
        raised=over(_held(-6, 0.2, 0.03, 1.15), shell=move(-10, y=0.02)),
        tucked=over(
            _held(-12, 0, -0.03), body=move(size=0.85, tall=0.6), shell=move(31, y=0.03, z=0.04, size=1.3)
        ),
        startled=over(_held(14, 0.1, 0.03, 1.1), shell=move(-14, y=0.06)),
        fallen=over(_held(62, -0.1, 0, 0.8), shell=move(-24, y=-0.07, z=0.03), eyes=move(0, 0, 14)),
        loose=pose(shell=move(-6, y=0.015), flag=move(0, 22)),
        fidget=pose(eyes=move(y=0.018)),
    )
    key = manner.key
    proud = pose(flag=move(size=1.3))
    claim = manner.act(
        *manner.wind_up(over(_held(-8, 0.3, 0.06, 1.3), shell=move(-12), root=move(y=0.04))),
        key(STRIKE, _held(2, -0.06, 0.16, 0.76), shell=move(6), ease=rush),
        key(0.5, _held(13, -0.06, 0.18), proud, shell=move(-10, y=0.05), whip=1),
        key(0.55, _held(-8, -0.06, 0.14, 1.12), proud, whip=-1),
        key(0.65, _held(5, -0.06, 0.17, 1.1), proud, whip=0.5),
        key(0.75, _held(0, -0.06, 0.16, 1.1), proud),
        key(0.9, _held(-8, 0.08, 0.08)),
    )
    return manner.clips(CAST=claim)
