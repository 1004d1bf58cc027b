"""Fit a drawing to its square, so that all fittings look one size and none is cut off."""

from art.flat.canvas import Canvas
from art.flat.shapes import Shape, move, put, union
from art.flat.sprites import UNITS, Painter
from art.palette import INK, Colour

# Added round the whole silhouette, whose outline would be under a pixel wide on a small card.
RIM = 1.4
MARGIN = 1.5


class Proof(Canvas):
    """Keeps what is printed on it, to print again once its extent is known."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self.layers: list[tuple[Shape, Colour, float]] = []

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        self.layers.append((shape, colour, opacity))


def mounted(paint: Painter) -> Canvas:
    """A painter draws about the origin, roughly 120 units across so that outlines keep their weight."""
    proof = Proof()
    paint(proof)
    whole = union(shape for shape, _, _ in proof.layers)
    left, top, right, bottom = whole.bounds
    size = (UNITS - 2 * (RIM + MARGIN)) / max(right - left, bottom - top)

    def place(shape: Shape) -> Shape:
        return put(move(shape, -(left + right) / 2, -(top + bottom) / 2), UNITS / 2, UNITS / 2, size)

    canvas = Canvas(UNITS, UNITS)
    canvas.fill(place(whole).buffer(RIM), INK)
    for shape, colour, opacity in proof.layers:
        canvas.fill(place(shape), colour, opacity)
    return canvas
