"""Squatter: a smug limpet that plants its flag wherever it stops."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, oval, stroke
from ..kit.clips import STRIKE, Clip, Pose, Wave, move, pose, rush, settle
from ..kit.model import Model, chain
from ..kit.shapes import Shape, ball, grid, lathe, sweep
from . import ranks as r
from .features import cloth, eyes, spike, spikes, sunlit, zigzag
from .manner import Manner, over

RIBS, GRIP = 9, (-0.25, 0.27, 0.2)
SCHEMES = r.schemes(
    {p.VIOLET: p.VERMILION, r.LILAC: p.CREAM, r.MINT: r.SKY, p.VERDIGRIS: p.COBALT, p.COBALT: p.VERDIGRIS},
    {
        p.VIOLET: r.NIGHT,
        r.LILAC: r.WINE,
        r.MINT: r.LILAC,
        p.COBALT: p.INK,
        p.VERDIGRIS: p.VIOLET,
        p.CREAM: p.VERMILION,
    },
)


def build() -> Model:
    m = Model(clips=_clips(), schemes=SCHEMES)
    m.rig.bone("body", "root", (0, 0, 0))
    m.rig.bone("shell", "body", (0, 0.14, -0.2))
    m.rig.bone("eyes", "body", (0, 0.25, 0.21))
    m.rig.bone("pole", "root", GRIP)
    m.rig.bone("flag", "pole", (GRIP[0], 0.8, GRIP[2]))
    for add in (_shell, _snail, _flag, _trim):
        add(m)
    return m


def _worn(shape: Shape) -> Shape:
    """Placed as the shell is: tipped back, so that the face shows from above."""
    return shape.turned(-27).at(0, 0.19, -0.08)


def _shell(m: Model) -> None:
    def ridges(c: Canvas) -> None:
        rib = zigzag(c.u * RIBS, 1)
        c.fill(r.LILAC, rib < 0.36)
        c.shade(band(c.y + rib * 0.02, 0.085, 0.008) | band(c.y + rib * 0.02, 0.17, 0.007))
        c.fill(p.CREAM, c.y + rib * 0.04 > 0.27)
        c.fill(p.INK, c.v < 0.36)

    dome = [(0, 0.04), (0.29, 0), (0.245, 0.11), (0.165, 0.22), (0.07, 0.31), (0, 0.36)]
    # The ribs end in points, and stand out less towards the apex.
    rib = np.outer((0, 0.17, 0.09, 0.07, 0.05, 0), np.where(np.arange(2 * RIBS + 1) % 2, -1, 1))
    fluted = lathe(dome, 2 * RIBS).points * (1 + rib[..., None] * (1, 0, 1))
    m.add(_worn(grid(fluted)), p.VIOLET, "shell", ridges, light=(0, 0.8, 0.6), density=0.8)


def _snail(m: Model) -> None:
    def skin(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.2
        c.light((c.round < 95) & (c.y < 0.24))
        c.fill(p.VERDIGRIS, c.y < 0.036 + 0.01 * np.sin(np.radians(c.angle) * 14))
        smirk = [(0, 0.105), (0.08, 0.108), (0.15, 0.145)]
        c.fill(p.LINE, stroke(arc, c.y, smirk, 0.009))
        c.fill(p.LINE, stroke(arc, c.y, [(0.137, 0.16), (0.167, 0.135)], 0.007))
        c.fill(p.CORAL, oval(arc, c.y, (0.215, 0.14), 0.026, 0.018))

    foot = [(0, 0), (0.255, 0), (0.25, 0.03), (0.205, 0.07), (0.19, 0.15), (0.13, 0.22), (0, 0.26)]
    m.add(lathe(foot, 14).at(z=0.05), r.MINT, "body", skin)
    eyes(m, (0.066, 0.25, 0.21), 0.06, p.VERDIGRIS, opening=0.55, scowl=0.2)
    feeler = sweep(
        [(0.14, 0.17, 0.13, 0.026), (0.23, 0.2, 0.14, 0.02), (0.27, 0.28, 0.13, 0)], 4, 5, across=(0, 0, 1)
    )
    m.add(feeler, r.MINT, "body", sunlit(), ink=0.009, density=0.5)
    # The other feeler holds the flag, on the side where it hides nothing from the camera.
    arm = sweep(
        [(-0.13, 0.14, 0.13, 0.034), (-0.21, 0.17, 0.17, 0.026), (*GRIP, 0.024)], sides=5, across=(0, 0, 1)
    )
    m.add(arm, r.MINT, chain(0, "body", (-0.15, -0.25, "pole")), sunlit(), ink=0.009, density=0.6)
    m.add(ball(0.044, sides=6, rings=4).at(*GRIP), r.MINT, "pole", ink=0.009, density=0.6)


def _flag(m: Model) -> None:
    def device(c: Canvas) -> None:
        # Its own portrait: a limpet shell on a wave.
        c.fill(p.CREAM, (c.y > -0.025) & (c.y < 0.075 - 1.3 * np.abs(c.z + 0.12)))
        c.fill(p.CREAM, band(c.y + 0.01 * np.sin(c.z * 90), -0.06, 0.009))
        c.shade(band(c.z + c.y * 0.3, -0.22, 0.018))

    x, _, z = GRIP
    pole = [(0, 0.02), (0.018, 0.1), (0.015, 0.11), (0.015, 0.9), (0.032, 0.925), (0, 0.97)]
    m.add(
        lathe(pole, 5).at(x, 0, z), p.WOOD, "pole", lambda c: c.fill(p.GILT, ~band(c.y, 0.5, 0.39)), ink=0.009
    )
    m.add(cloth(0.21, 0.33, 0.08).at(x, 0.78, z - 0.01), p.COBALT, "flag", sunlit(device), ink=0.01)


def _trim(m: Model) -> None:
    x, _, z = GRIP
    pennant = cloth(0.1, 0.27, -0.26).at(x, 0.6, z - 0.01)
    m.add(pennant, p.SAFFRON, "flag", sunlit(), node=r.RANK_2, ink=0.009, density=0.5)
    crown = [spike(0.085, 0.026).turned(18).at(0, 0.3, 0.04).turned(ry=turn) for turn in range(0, 360, 72)]
    spikes(m, [_worn(point) for point in crown], p.GILT, "shell", node=r.RANK_2)
    thorns = [
        spike(0.15, 0.038).turned(48).at(0, 0.13, 0.21).turned(ry=turn) for turn in range(0, 360, 51)[:7]
    ]
    spikes(
        m,
        [_worn(point) for point in (*thorns, spike(0.18, 0.04).at(y=0.31))],
        p.CREAM,
        "shell",
        node=r.RANK_3,
    )
    spikes(m, [spike(0.15, 0.036).at(x, 0.93, z)], p.STEEL, "pole", node=r.RANK_3)


def _held(tilt: float, up: float, out: float, squash: float = 1) -> Pose:
    return pose(pole=move(tilt, y=up, z=out, x=out * 0.2), body=move(squash=squash), flag=move(0, tilt * 0.5))


def _clips() -> dict[str, Clip]:
    manner = Manner(
        rest={},
        sway=[
            Wave("body", move(squash=1.04), 2),
            Wave("shell", move(3), 2, 0.2),
            Wave("pole", move(4)),
            Wave("flag", move(0, 16), 3),
        ],
        drawn=over(_held(-30, 0.08, -0.05, 1.08), shell=move(-8)),
        thrust=over(_held(60, 0.04, 0.04, 0.92), shell=move(8), body=move(z=0.04)),
        raised=over(_held(-6, 0.2, 0.03, 1.18), shell=move(-10, y=0.02)),
        tucked=over(
            _held(-12, 0, -0.03), body=move(size=0.85, tall=0.6), shell=move(25, y=0, z=0.04, size=1.25)
        ),
        startled=over(_held(-24, 0.06, 0, 1.1), shell=move(-16, y=0.1), eyes=move(size=1.3)),
        fallen=over(_held(-78, -0.18, 0, 0.7), shell=move(-50, z=-0.04), eyes=move(tall=0.5)),
    )
    key = manner.key
    claim = manner.act(
        key(0.24, _held(-16, 0.24, 0.02, 1.2), shell=move(-12), ease=settle),
        key(0.33, _held(4, 0.28, 0.14, 1.25), shell=move(-14), eyes=move(size=1.15)),
        key(STRIKE, _held(2, -0.06, 0.22, 0.78), shell=move(8), ease=rush),
        key(0.48, _held(13, -0.06, 0.24), flag=move(size=1.3), shell=move(-10, y=0.05)),
        key(0.56, _held(-8, -0.06, 0.2, 1.12), flag=move(size=1.3), shell=move(-6)),
        key(0.64, _held(5, -0.06, 0.23, 1.1), flag=move(size=1.2)),
        key(0.76, _held(0, -0.06, 0.22, 1.1), flag=move(size=1.15)),
        key(0.88, _held(-8, 0.08, 0.12)),
    )
    return manner.clips(CAST=claim)
