"""Drawing about an origin of one's own."""

from dataclasses import dataclass

from art.flat.canvas import Canvas
from art.flat.shapes import Shape, put
from art.palette import Colour


@dataclass(frozen=True)
class Pen:
    """Sizes, turns and places whatever it prints. Outlines and shadows keep their width and direction."""

    surface: "Surface"
    x: float
    y: float
    size: float = 1
    degrees: float = 0

    def place(self, shape: Shape) -> Shape:
        return put(shape, self.x, self.y, self.size, self.degrees)

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        self.surface.fill(self.place(shape), colour, opacity)

    def inked(self, shape: Shape, colour: Colour, edge: float = 3.5) -> None:
        self.surface.inked(self.place(shape), colour, edge)

    def solid(self, shape: Shape, colour: Colour, depth: float = 5, edge: float = 3.5) -> None:
        self.surface.solid(self.place(shape), colour, depth, edge)


Surface = Canvas | Pen
