"""Flotsam's crate, with its origin at the middle of its base. It is low, so that it hides nobody."""

from ..kit import paints as p
from ..kit.canvas import Canvas, stripes
from ..kit.model import TOP_LIGHT, Model
from ..kit.motifs import twisted
from ..kit.shapes import ball, box, sweep
from ..navis.flotsam_finds import (
    BLUE_GLASS,
    DRIFT,
    GREEN_GLASS,
    WEATHERED,
    barked,
    bottle,
    bottled,
    plank,
    sawn,
)
from .parts import rod, stood

HALF, TALL = 0.245, 0.33
BOARDS = ((DRIFT, p.VERDIGRIS), (p.WOOD, None), (WEATHERED, None), (DRIFT, p.VERMILION), (p.WOOD, None))


def build() -> Model:
    def post(c: Canvas) -> None:
        barked(c)
        c.fill(p.ROPE, (abs(c.y - 0.27) < 0.035) & stripes(c.y, 0.022, 0.75))
        c.fill(DRIFT, c.normal[..., 1] > 0.8)

    m = Model(texture_size=384, light=(0, 0.7, 0.7))
    m.add(box(HALF - 0.02, TALL / 2 - 0.01, HALF - 0.02, 0.004).at(y=TALL / 2), p.LINE, ink=0, density=0.1)
    board = plank(0.56, 0.046, thick=0.014).at(y=-0.27)
    # Each board is painted once, and used wherever its turn comes.
    places = [
        board.turned(rz=90 + 180 * (row % 2) + (4, -3, 2, -4)[(row + wall) % 4])
        .at(0, 0.066 + 0.105 * row, HALF)
        .turned(ry=90 * wall)
        for wall in range(4)
        for row in range(3)
    ]
    places += [
        board.turned(-90, turn).at(x, TALL + 0.01) for x, turn in ((-0.17, 4), (-0.06, 177), (0.18, -5))
    ]
    for index, (wood, coat) in enumerate(BOARDS):
        first, *others = places[index :: len(BOARDS)]
        part = m.add(first, wood, detail=sawn(coat), ink=0.009)
        for other in others:
            part.again(other)
    stake = rod((HALF, 0.016, HALF), (HALF + 0.008, TALL + 0.05, HALF + 0.008), 0.04, 6)
    stakes = m.add(stake, p.TIMBER, detail=post, ink=0.01)
    for turn, height in ((90, 0.95), (180, 1.1), (270, 1)):
        stakes.again(stake.scaled(y=height).turned(ry=turn))
    for glass, z, lean in ((GREEN_GLASS, 0.13, 26), (BLUE_GLASS, -0.13, -24)):
        m.add(bottle(0.25).turned(rx=lean).at(0.06, 0.235, z * 0.6), glass, detail=bottled, ink=0.009)
    out, top = HALF + 0.028, TALL + 0.036
    side = [(out, 0.01), (out, top - 0.03), (out - 0.03, top)]
    path = [(x, y, 0, 0.017) for x, y in [*side, *((-x, y) for x, y in reversed(side))]]
    m.add(sweep(path, sides=5, across=(0, 0, 1)), p.ROPE, detail=twisted(28), ink=0.008, light=TOP_LIGHT)
    m.add(ball(0.042, 0.032, sides=6, rings=4).at(-0.1, top + 0.01), p.ROPE, detail=twisted(3), ink=0.009)
    return stood(m, 1.05)
