"""Cartoon eyes and mouths, drawn as layers of paint in a flat chart of the face."""

from typing import Literal, NamedTuple

import numpy as np

from ..kit import paints as p
from ..kit.canvas import oval, stripes, stroke
from ..kit.space import Array, Rows
from .features import zigzag
from .ranks import EYE_WHITE

Layers = list[tuple[p.Paint, Array]]

# Half the width of an ink line: about a pixel at play size.
PEN = 0.0065
TONGUE = p.plain(0xF2707A)
CLOSED: dict[str, list[Rows]] = {
    "shut": [[(-0.9, 0), (0, -0.38), (0.9, 0)]],
    "glad": [[(-0.85, -0.35), (-0.45, 0.25), (0.45, 0.25), (0.85, -0.35)]],
    "screwed": [[(0.75, 0.6), (-0.7, -0.05)], [(-0.7, -0.05), (0.75, -0.55)]],
}


class Eye(NamedTuple):
    """One eye's expression, in radii, with X running away from the nose."""

    kind: Literal["open", "shut", "glad", "screwed", "cross", "spiral"] = "open"
    # The heights of the upper and the lower lid. A positive slant scowls, and a negative one frets.
    lid: float = 2
    slant: float = 0
    under: float = -2
    pupil: float = 0.5
    look: tuple[float, float] = (-0.15, -0.05)
    size: float = 1
    # Height, slant and arch.
    brow: tuple[float, float, float] | None = None


class Sockets(NamedTuple):
    """What a virus's eyes are like whatever its mood. Without a `lid` paint, the lids are bare skin."""

    at: tuple[float, float]
    half: tuple[float, float]
    lid: p.Paint | None = None
    iris: p.Paint | None = None
    white: p.Paint = EYE_WHITE
    brow: p.Paint = p.LINE
    brow_weight: float = 0.2
    lashes: bool = False


class Mouth(NamedTuple):
    """A mouth's expression, in halves of its usual width."""

    width: float = 1
    smile: float = 0
    gape: float = 0
    skew: float = 0
    wobble: float = 0
    teeth: Literal["none", "row", "clenched", "saw", "fangs", "buck", "tusks", "grate"] = "none"
    tongue: Literal["none", "in", "out"] = "none"
    # 1 has pointed corners, 2 is an oval and more is squarer.
    square: float = 2


class Lips(NamedTuple):
    """Where a virus's mouth is, and what it is like whatever its mood."""

    height: float
    half: float
    tooth: float = 0.36
    paint: p.Paint | None = None


def _lines(x: Array, y: Array, paths: list[Rows], half: float) -> Array:
    return np.asarray(np.any([stroke(x, y, path, half) for path in paths], axis=0))


def draw_eye(eye: Eye, sockets: Sockets, across: Array, up: Array) -> Layers:
    x, y = (across - sockets.at[0]) / sockets.half[0], (up - sockets.at[1]) / sockets.half[1]
    pen = PEN / min(sockets.half)
    if eye.kind in CLOSED:
        layers = [(p.LINE, _lines(x, y, CLOSED[eye.kind], pen * 1.8))]
    else:
        layers = _open_eye(eye, sockets, x / eye.size, y / eye.size, pen / eye.size)
    if eye.brow:
        height, slant, arch = eye.brow
        along = (x - 0.05) / 1.15
        off = np.abs(y - height - slant * x - arch * (0.5 - x * x)) / np.hypot(1, slant - 2 * arch * x)
        body = sockets.brow_weight * (1 - 0.35 * along) * np.sqrt(np.maximum(1 - along**6, 0))
        layers.append((p.LINE, off < body))
        layers.append((sockets.brow, (off < body - pen) & (np.abs(along) < 0.93)))
    return layers


def _open_eye(eye: Eye, sockets: Sockets, x: Array, y: Array, pen: float) -> Layers:
    rim = np.hypot(x, y) - 1
    above = (y - eye.lid - eye.slant * x) / np.hypot(1, eye.slant)
    below = eye.under - 0.35 * x * x - y
    white = (rim < -pen * 0.6) & (above < 0) & (below < 0)
    layers: Layers = []
    if sockets.lashes:
        lashes: list[Rows] = [[(0.6, 0.2), (1.3, 0.45)], [(0.5, 0.5), (1, 0.95)]]
        layers.append((p.LINE, _lines(x, y, lashes, pen * 1.1)))
    if sockets.lid:
        layers += [(p.LINE, rim < pen), (sockets.lid, rim < -pen * 0.6)]
    layers += [(p.LINE, (rim < pen) & (above < pen * 2.6) & (below < pen * 1.6)), (sockets.white, white)]
    if eye.kind == "cross":
        bars: list[Rows] = [[(-0.48, -0.48), (0.48, 0.48)], [(-0.48, 0.48), (0.48, -0.48)]]
        return [*layers, (p.LINE, white & _lines(x, y, bars, 0.17))]
    if eye.kind == "spiral":
        return [*layers, (p.LINE, white & stripes(rim - np.arctan2(y, x) / np.pi * 0.26, 0.52, 0.42))]
    if sockets.iris:
        layers.append((sockets.iris, white & oval(x, y, eye.look, eye.pupil * 1.3)))
    layers.append((p.LINE, white & oval(x, y, eye.look, eye.pupil * (0.75 if sockets.iris else 1))))
    if eye.pupil > 0.33:
        glint = np.add(eye.look, (eye.pupil * 0.35, eye.pupil * 0.35))
        layers.append((p.WHITE, white & oval(x, y, glint, eye.pupil * 0.32)))
    return layers


def _edges(mouth: Mouth, x: Array) -> tuple[Array, Array]:
    """The heights of the upper and the lower lip."""
    along = np.clip(x / mouth.width, -1, 1)
    middle = mouth.smile * (along**2 - 0.4) + mouth.skew * along + mouth.wobble * np.cos(x * 9)
    half = mouth.gape / 2 * (1 - np.abs(along) ** max(mouth.square, 2)) ** (1 / mouth.square)
    return middle + half, middle - half


def draw_mouth(mouth: Mouth, lips: Lips, across: Array, up: Array) -> Layers:
    x, y, pen = across / lips.half, (up - lips.height) / lips.half, PEN / lips.half
    top, bottom = _edges(mouth, x)
    inside = (np.abs(x) < mouth.width) & (y < top) & (y > bottom)
    steps = mouth.width * np.cos(np.linspace(0, np.pi, 21))
    edges = [np.stack([steps, edge], -1) for edge in _edges(mouth, steps)]
    outline: list[Rows] = [edge[index : index + 2] for edge in edges for index in range(len(steps) - 1)]
    layers: Layers = []
    if lips.paint:
        layers += [(p.LINE, _lines(x, y, outline, pen * 4.4)), (lips.paint, _lines(x, y, outline, pen * 3.2))]
    layers.append((p.THROAT, inside))
    if mouth.tongue == "in":
        layers.append((TONGUE, inside & (y < bottom + mouth.gape * 0.42 - 0.7 * x * x)))
    layers += [(paint, mask & inside) for paint, mask in _teeth(mouth, lips.tooth, x, top - y, y - bottom)]
    layers.append((p.LINE, _lines(x, y, outline, pen * (1 if mouth.gape else 1.4))))
    for paint, grow in ((p.LINE, pen * 1.4), (TONGUE, 0)):
        if mouth.tongue == "out":
            lolling = oval(x, y - bottom, (0.3 * mouth.width, -0.05), 0.24 + grow, 0.4 + grow)
            layers.append((paint, lolling & (y < bottom + mouth.gape * 0.4 + grow)))
    for paint, grow in ((p.LINE, pen * 1.3), (p.WHITE, 0)):
        layers.append((paint, _jutting(mouth, np.abs(x), top - y, y - bottom, grow)))
    return layers


def _teeth(mouth: Mouth, pitch: float, x: Array, down: Array, rise: Array) -> Layers:
    """`down` is measured from the upper lip, and `rise` from the lower."""
    gaps, points = stripes(x, pitch, 0.17), zigzag(x, pitch)
    match mouth.teeth:
        case "row":
            row = down < min(0.26, mouth.gape * 0.4)
            return [(p.WHITE, row), (p.LINE, row & gaps)]
        case "clenched":
            return [(p.WHITE, ~gaps), (p.LINE, gaps)]
        case "saw" if mouth.gape < 0.5:
            bite = np.abs(down - (down + rise) * (0.15 + 0.7 * points)) < 0.05
            return [(p.WHITE, ~bite), (p.LINE, bite)]
        case "saw":
            return [(p.WHITE, (down < 0.06 + 0.26 * points) | (rise < 0.28 - 0.26 * points))]
        case "grate":
            heart = rise < (down + rise) * (0.75 - 0.4 * zigzag(x + pitch / 2, pitch))
            bars = stripes(x + pitch / 2, pitch, 0.26) & ((down < 0.2) | (rise < 0.17))
            return [(p.EMBER, down > 0), (p.FLAME, heart), (p.LINE, bars)]
    return []


def _jutting(mouth: Mouth, side: Array, down: Array, rise: Array, grow: float) -> Array:
    """Teeth that show even when the mouth is closed."""
    if mouth.teeth == "buck":
        return np.asarray((np.abs(side - 0.17) < 0.13 + grow) & (down > 0.03 - grow) & (down < 0.3 + grow))
    if mouth.teeth in ("fangs", "tusks"):
        depth = down if mouth.teeth == "fangs" else rise
        return np.asarray(
            (depth > 0.03) & (depth < 0.38 + 2 * grow - 2.2 * np.abs(side - 0.55 * mouth.width))
        )
    return np.zeros(side.shape, bool)
