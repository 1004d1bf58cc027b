"""The texels of one part, with the masks and brushes that paint them."""

import numpy as np

from .paints import Paint
from .space import Array, Rows, Vec, spline, unit

TERMINATOR = 0.16
# Between the light and the battle camera; mirrored in X because fighters face both ways.
HIGHLIGHT = unit((0.42, 0.66, 0.62))


class Canvas:
    """`x`, `y`, `z` are the shape's own coordinates; `u` runs round it and `v` along it, from 0 to 1."""

    def __init__(self, local: Array, normal: Array, u: Array, v: Array, light: Vec) -> None:
        self.x: Array = local[..., 0]
        self.y: Array = local[..., 1]
        self.z: Array = local[..., 2]
        self.u, self.v, self.normal = u, v, normal
        self.side: Array = np.abs(self.x)
        self.radius: Array = np.hypot(self.x, self.z)
        # Degrees about +Y from the front, and the same folded left onto right.
        self.angle: Array = np.degrees(np.arctan2(self.x, self.z))
        self.round: Array = np.abs(self.angle)
        self._tones = np.zeros((*u.shape, 3), int)
        self._shadow = normal @ unit(light) < TERMINATOR
        self._glint = np.zeros(u.shape, bool)

    def fill(self, paint: Paint, mask: Array | None = None) -> None:
        self._tones[... if mask is None else mask] = paint

    def shade(self, mask: Array) -> None:
        self._shadow |= mask

    def light(self, mask: Array) -> None:
        self._shadow &= ~mask

    def glint(self, mask: Array) -> None:
        self._glint |= mask

    def gloss(self, degrees: float) -> None:
        """A spot of highlight this wide on whatever faces the light."""
        folded = np.concatenate([np.abs(self.normal[..., :1]), self.normal[..., 1:]], -1)
        self.glint(folded @ HIGHLIGHT > np.cos(np.radians(degrees)))

    def pixels(self, swaps: dict[Paint, Paint]) -> Array:
        """The colours, with `swaps` made all at once so that two paints may change places."""
        tone = np.where(self._shadow, 1, np.where(self._glint, 2, 0))
        packed = np.take_along_axis(self._tones, tone[..., None], -1)
        for old, new in swaps.items():
            mask = (self._tones == old).all(-1)
            packed[mask, 0] = np.take(new, tone[mask])
        return np.asarray(packed >> np.array([16, 8, 0]) & 255)


def band(values: Array, centre: float, half: Array | float) -> Array:
    return np.asarray(np.abs(values - centre) < half)


def stripes(values: Array, period: float, share: float = 0.5) -> Array:
    """Bands that cover `share` of each period, centred on its multiples."""
    return np.asarray(np.abs(cell(values, period)) < share * period / 2)


def cell(values: Array, period: float) -> Array:
    """The signed distance to the nearest multiple of `period`, for repeating a motif."""
    return np.asarray((values + period / 2) % period - period / 2)


def oval(a: Array, b: Array, centre: Vec, half_a: float, half_b: float = 0) -> Array:
    return np.asarray(np.hypot((a - centre[0]) / half_a, (b - centre[1]) / (half_b or half_a)) < 1)


def stroke(a: Array, b: Array, points: Rows, half: float) -> Array:
    """A round-ended brush line through points in the (a, b) plane."""
    path = spline(points, 4 * len(points) - 7) if len(points) > 2 else np.asarray(points, float)
    a, b = np.broadcast_arrays(a, b)
    # Most of a canvas is far from any one line, and measuring all of it would be the bulk of a build.
    low, high = path.min(0) - half, path.max(0) + half
    near = np.asarray((a > low[0]) & (a < high[0]) & (b > low[1]) & (b < high[1]))
    a, b = a[near], b[near]
    inked = np.zeros(a.shape, bool)
    for (a0, b0), (da, db) in zip(path, np.diff(path, axis=0), strict=False):
        t = np.clip(((a - a0) * da + (b - b0) * db) / (da * da + db * db), 0, 1)
        inked |= np.hypot(a - a0 - t * da, b - b0 - t * db) < half
    near[near.copy()] = inked
    return near
