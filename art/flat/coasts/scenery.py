"""Ways with cut-outs, light and wire that the seas share."""

from art.flat.font.outlines import CAP_HEIGHT, outline
from art.flat.landmarks import Cutout
from art.flat.paths import Point
from art.flat.shapes import Shape, disc, line, move, put, scale, union
from art.flat.sky import HEIGHT, Sky
from art.palette import Colour


def flipped(cutout: Cutout) -> Cutout:
    return [(scale(shape, -1, 1), colour) for shape, colour in cutout]


def placed(cutout: Cutout, x: float, y: float, size: float = 1, degrees: float = 0) -> Cutout:
    """A cut-out as a part of another."""
    return [(put(shape, x, y, size, degrees), colour) for shape, colour in cutout]


def silhouette(cutout: Cutout, colour: Colour) -> Cutout:
    return [(union(shape for shape, _ in cutout), colour)]


def glow(sky: Sky, x: float, up: float, radius: float, colour: Colour, opacity: float = 0.13) -> None:
    for share in (1, 0.7, 0.44):
        sky.canvas.fill(disc(x, HEIGHT - up, radius * share), colour, opacity)


def wire(start: Point, end: Point, sag: float, width: float = 2) -> Shape:
    (x0, y0), (x1, y1) = start, end
    return line(f"M{x0} {y0} Q{(x0 + x1) / 2} {(y0 + y1) / 2 + 2 * sag} {x1} {y1}", width)


def lettering(text: str, x: float, y: float, height: float) -> Shape:
    """The game's own letters, centred on a point."""
    glyphs, reach = [], 0.0
    for character in text:
        left, _, right, _ = outline(character).bounds
        glyphs.append(move(outline(character), reach - left, 0))
        reach += right - left + 90
    word = move(union(glyphs), 45 - reach / 2, -CAP_HEIGHT / 2)
    return put(scale(word, 1, -1), x, y, height / CAP_HEIGHT)
