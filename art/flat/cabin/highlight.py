"""A thing alone and lit, which the game lays over the backdrop when the cursor is on it."""

from art.flat.cabin.easel import Easel
from art.flat.cabin.things import Thing
from art.flat.shapes import Shape, blob, pieces, rect, union
from art.palette import INK, SAFFRON, Colour

MARGIN, RIM, KEYLINE = 12, 5, 1.5


def brighter(colour: Colour) -> Colour:
    """A gain rather than a wash, so that the ink stays dark."""
    red, green, blue = (min(255, round(channel * 1.13)) for channel in colour)
    return red, green, blue


def filled(shape: Shape) -> Shape:
    return union(blob(piece.exterior.coords) for piece in pieces(shape))


def highlight(thing: Thing) -> Easel:
    left, top, right, bottom = thing.box
    box = left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN
    proof, c = Easel(box), Easel(box)
    thing.place(proof, thing.painter)
    # Shadows and glows on the room are translucent, and are no part of the thing.
    body = union(shape for shape, _, opacity in proof.strokes if opacity == 1)
    # Only the outside has a rim: one round every gap between rungs would drown the drawing.
    inside = filled(body)
    rim = filled(inside.buffer(RIM))
    if not rect(*box).contains(rim.buffer(KEYLINE)):
        raise ValueError(f"the rim of the thing in {thing.box} would be cropped: it spans {body.bounds}")
    hollow = inside.buffer(-1)
    c.fill(rim.buffer(KEYLINE) - hollow, INK)
    c.fill(rim - hollow, SAFFRON)
    for shape, colour, opacity in proof.strokes:
        c.fill(shape if opacity == 1 else shape & body, brighter(colour), opacity)
    return c
