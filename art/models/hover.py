"""What keeps a floating model off the deck."""

from .kit.model import OUTLINE, Model
from .kit.paints import LINE
from .kit.shapes import ball

SPECK = 0.001


def mark_ground(m: Model) -> None:
    """The game stands a model on its lowest point, so an unseen speck is left at the origin."""
    m.add(ball(SPECK, sides=3, rings=2).at(y=SPECK - OUTLINE), LINE, "root", ink=0)
