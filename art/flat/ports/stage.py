"""What the three places share: where the game lays its parts, and their inks."""

from collections.abc import Callable

from art.flat.cabin.easel import BOTTOM, LEFT, RIGHT, Easel
from art.flat.paths import Point
from art.flat.shapes import oval, rect
from art.palette import COBALT, CREAM, INK, VERDIGRIS, mix

# A little wider than the tiles of wares.
DISPLAY = rect(14, 102, 670, 568)
# The navi's feet.
STAND: Point = (815, 655)
# The height at which lines into the picture converge, above the navi.
VANISHING = 220

IRON = mix(mix(INK, CREAM, 0.24), COBALT, 0.14)
STEEL = mix(mix(CREAM, COBALT, 0.3), INK, 0.1)
FOAM = mix(CREAM, VERDIGRIS, 0.25)

Prop = Callable[[Easel], None]


def towards(x: float, y: float, start: float) -> Point:
    """Where the line into the picture through (`x`, `start`) crosses height `y`."""
    return STAND[0] + (x - STAND[0]) * (y - VANISHING) / (start - VANISHING), y


def stand(c: Easel, *props: tuple[Prop, float, float, float]) -> None:
    """Each prop at its x, y and size."""
    for prop, x, y, size in props:
        with c.at(x, y, size):
            prop(c)


def dim_foreground(c: Easel) -> None:
    """Darkens in steps towards the prompts, as the cabin does."""
    for reach in (340, 385, 435, 490):
        c.shadow(rect(LEFT, 566, RIGHT, BOTTOM) - oval(760, 350, reach * 2.8, reach), 0.09)


def navi_shadow(c: Easel) -> None:
    for reach in range(48, 104, 16):
        c.shadow(oval(*STAND, reach, reach * 0.21), 0.09)
