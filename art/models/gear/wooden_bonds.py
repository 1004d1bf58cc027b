"""The bonds of Flotsam and of Tack, worn as those in `bonds` are."""

from ..appendages import clamped
from ..kit import paints as p
from ..kit.model import Model
from ..kit.motifs import twisted
from ..kit.shapes import Shape, ball, barrel, hoop
from ..navis.flotsam_arms import STAVES, ram_face, ram_head, ram_horn
from ..navis.flotsam_finds import GREEN_GLASS, bottle, bottled, plank, sawn
from ..navis.tack_arms import baton, cloth, halved, wound
from ..navis.tack_heads import BEECH
from ..objects.parts import laid, rod


def flotsam() -> Model:
    def fitted(shape: Shape) -> Shape:
        return shape.scaled(0.75, 0.75, 0.75).at(0, 0.024, 0.3)

    m = clamped(p.TIMBER)
    for index, (wood, coat) in enumerate(STAVES):
        stave = plank(0.29, 0.036).turned(rx=-90).at(0, 0.056, 0.31).turned(rz=72 * index)
        m.add(stave, wood, detail=sawn(coat), ink=0.008, density=0.8)
    m.add(hoop(0.076, 0.015, 10, 3).turned(rx=90).at(z=0.15), p.ROPE, detail=laid(14), ink=0.007)
    m.add(fitted(ram_head()), p.SLATE, detail=ram_face, ink=0.01, density=1.2)
    m.add(fitted(ram_horn()), p.ROPE, detail=twisted(10), mirror=True, ink=0.008)
    m.add(bottle(0.17).turned(rx=-35).at(0, 0.06, 0.13), GREEN_GLASS, detail=bottled, ink=0.008)
    return m


def tack() -> Model:
    """A puppet's hand, with a baton of each partner's and a flag."""
    m = clamped(p.VERMILION)
    m.add(barrel([(0.045, 0.03), (0.062, 0.09), (0, 0.09)]), p.CREAM, ink=0.01)
    m.add(ball(0.062).at(z=0.135), BEECH, ink=0.01, gloss=16)
    for coat, way in ((p.VERMILION, 1), (p.VERDIGRIS, -1)):
        club = baton().turned(rx=-9 - 12 * way, ry=7 * way).at(0, 0, 0.15)
        m.add(club, p.SAFFRON, detail=wound(coat), ink=0.009)
    m.add(rod((0, 0.04, 0.13), (0, 0.3, 0.13), 0.011), p.TIMBER, ink=0.008)
    flag = cloth().scaled(0.66, 0.66, 0.66).turned(rx=-90).turned(ry=180).at(0, 0.135, 0.125)
    m.add(flag, p.SAFFRON, detail=halved(p.VERMILION), ink=0.007)
    return m
