"""Muzzles, rayed fins, and things that a virus brings out only for a move."""

import numpy as np

from ..kit.canvas import Canvas, stripes
from ..kit.clips import GONE, move
from ..kit.model import Detail
from ..kit.paints import Paint
from ..kit.space import Array, Vec
from .faces import Chart
from .features import sunlit

# For the rest pose of a bone that carries a prop.
STOWED = move(size=GONE)


def shown(size: float = 1) -> Array:
    """Laid over `STOWED`, this brings the prop out."""
    return move(size=1 + size)


def muzzle(tip: float) -> Chart:
    """The chart of a `barrel` that ends at `tip`, on which a mouth runs back along both sides."""
    return lambda x, y, z: (np.sign(x) * np.hypot(x, tip - z), y)


def rayed(root: Vec, reach: float, edge: Paint) -> Detail:
    """For a `pad` that is a fin: rays fan out from the (z, y) of `root`, and past `reach` it is `edge`."""

    def detail(c: Canvas) -> None:
        along, up = c.z - root[0], c.y - root[1]
        c.fill(edge, np.hypot(along, up) > reach)
        c.shade(stripes(np.arctan2(up, -along), 0.34, 0.3))

    return sunlit(detail)
