"""The navis' expressions: painted plates that wait under the face, and the brush strokes they share."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..kit.canvas import Canvas, oval, stripes, stroke
from ..kit.clips import Key, Pose, move
from ..kit.model import Model
from ..kit.paints import LINE, VERMILION, WHITE, Paint, plain
from ..kit.shapes import Shape
from ..kit.space import Array, Rows, spline

# The calm face is painted on the head itself.
CALM = "calm"
MOODS = ("blink", "keen", "fierce", "hurt", "beaten", "glad")
# A plate has the head's own facets, so a slight change of size sinks it or shows it whole.
SUNK, RAISED = 0.988, 1.03
Painter = Callable[[Canvas, str], None]


def _face(mood: str) -> Pose:
    return {f"face_{other}": move(size=RAISED if other == mood else 1) for other in MOODS}


AT_EASE, BLINK, KEEN, FIERCE, HURT, BEATEN, GLAD = map(_face, (CALM, *MOODS))


def blinking(stance: Pose, at: float, seconds: float) -> list[Key]:
    """One blink, in a clip of this length."""
    shut, frame = stance | BLINK, 0.04 / seconds
    return [Key(at, stance), Key(at + frame, shut), Key(at + 3 * frame, shut), Key(at + 4 * frame, stance)]


def add_bones(m: Model, head: str, centre: tuple[float, float, float]) -> None:
    for mood in MOODS:
        m.rig.bone(f"face_{mood}", head, centre)


def add_plates(
    m: Model,
    shape: Shape,
    window: tuple[slice, slice],
    paint: Paint,
    painter: Painter,
    density: float,
    moods: tuple[str, ...] = MOODS,
) -> None:
    """For each mood, a repainted copy of these rows and columns of the head."""
    for mood in moods:
        centre = m.rig.bones[f"face_{mood}"].head
        plate = Shape(centre + (shape.points[window] - centre) * SUNK, shape.local[window])
        m.add(plate, paint, f"face_{mood}", partial(_painted, painter, mood), ink=0, density=density)


def _painted(painter: Painter, mood: str, c: Canvas) -> None:
    painter(c, mood)


def brush(x: Array, y: Array, points: Rows, half: float) -> Array:
    """A stroke that swells in the middle."""
    path, mask = spline(points, 11), np.zeros(x.shape, bool)
    for index in range(10):
        mask |= stroke(x, y, path[index : index + 2], half * (0.6 + 0.4 * np.sin((index + 0.5) * np.pi / 10)))
    return mask


def shut_eye(x: Array, y: Array, mood: str, half: float) -> Array:
    """In units of an open eye's half height, with `x` running away from the nose."""
    if mood == "blink":
        return brush(x, y, [(-0.7, -0.15), (0, -0.45), (0.8, -0.1)], half)
    if mood == "glad":
        return brush(x, y, [(-0.72, -0.4), (-0.35, 0.3), (0.35, 0.3), (0.75, -0.4)], half * 1.15)
    if mood == "hurt":
        return stroke(x, np.abs(y), [(-0.55, 0), (0.7, 0.58)], half)
    return stroke(np.abs(x), np.abs(y), [(0, 0), (0.55, 0.58)], half)


def brow(x: Array, y: Array, mood: str, half: float) -> Array:
    """In the units of `shut_eye`."""
    inner, middle, outer = {
        "keen": (0.62, 0.98, 1.25),
        "fierce": (0.4, 0.85, 1.3),
        "hurt": (1.4, 1.15, 1.05),
        "beaten": (1.35, 1.1, 0.8),
        "glad": (1.1, 1.35, 1.15),
    }.get(mood, (1.25, 1.45, 1.35))
    weight = 1.45 if mood in ("keen", "fierce") else 1
    return brush(x, y, [(-0.68, inner), (0.05, middle), (0.75, outer)], half * weight)


def mouth(c: Canvas, x: Array, y: Array, mood: str, half: float) -> None:
    """In units of a smile's half width."""
    if mood in (CALM, "blink"):
        c.fill(LINE, brush(x, y, [(-1, 0.3), (0, -0.2), (1, 0.3)], half))
    elif mood == "keen":
        c.fill(LINE, brush(x, y, [(-0.8, -0.25), (0, 0.05), (0.8, -0.25)], half * 1.1))
    elif mood == "beaten":
        wobble = [(-1.1, -0.25), (-0.55, 0.15), (0, -0.2), (0.55, 0.15), (1.1, -0.25)]
        c.fill(LINE, stroke(x, y, wobble, half * 0.85))
    elif mood == "hurt":
        ends = [(-0.8, -0.15), (0, 0.05), (0.8, -0.15)]
        c.fill(LINE, stroke(x, y, ends, 0.4 + half))
        c.fill(WHITE, stroke(x, y, ends, 0.36) & ~stripes(x - 0.3, 0.6, 0.2))
    else:
        # A grin is flat above, and a shout is flat below.
        way = 1 if mood == "glad" else -1
        depth = 0.55 - way * y
        c.fill(LINE, oval(x, depth, (0, 0), 1.2, 1.35) & (depth > 0))
        inside = oval(x, depth, (0, 0), 1.2 - half, 1.35 - half) & (depth > half)
        c.fill(plain(VERMILION.lit), inside & oval(x, y, (0, -0.7), 0.75, 0.55))
        c.fill(WHITE, inside & (y > 0.3) & (way < 0))
