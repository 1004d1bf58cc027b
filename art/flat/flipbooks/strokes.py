"""Brushwork for effects: tapered ribbons, bursts, bolts and tongues of fire."""

import math
import random
from collections.abc import Iterable, Sequence

import numpy as np
import shapely

from art.flat.paths import Point
from art.flat.shapes import Shape, blob, points_of, polar, put, union

Route = str | Sequence[Point]
EMPTY: Shape = shapely.Polygon()


def dot(x: float, y: float, radius: float) -> Shape:
    """A disc with only as many corners as a cell can show."""
    return shapely.Point(x, y).buffer(radius, quad_segs=6 if radius < 12 else 14)


def wave(turns: float) -> float:
    """Rounded, because a near-zero prints with an exponent, which a path cannot hold."""
    return round(math.sin(math.tau * turns), 9)


def resample(route: Route, count: int, start: float = 0, end: float = 1) -> list[Point]:
    """Evenly spaced points on the stretch between two shares of a route's length."""
    points = np.array(points_of(route), dtype=float)
    gone = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    stops = np.linspace(max(start, 0), min(end, 1), count) * gone[-1]
    xs, ys = (np.interp(stops, gone, points[:, axis]).tolist() for axis in (0, 1))
    return list(zip(xs, ys, strict=True))


def along(route: Route, share: float) -> tuple[float, float, float]:
    """The place and the heading at a share of a route's length."""
    (x0, y0), (x1, y1) = resample(route, 2, share - 0.01, share + 0.01)
    return (x0 + x1) / 2, (y0 + y1) / 2, math.degrees(math.atan2(y1 - y0, x1 - x0))


def ribbon(route: Route, *widths: float, start: float = 0, end: float = 1) -> Shape:
    """A stroke that swells smoothly through `widths`; `start` and `end` trim its route."""
    spine = np.array(resample(route, 48, start, end))
    knots = np.array(widths * 2 if len(widths) == 1 else widths, dtype=float)
    slopes = np.gradient(knots, edge_order=2 if len(knots) > 2 else 1)
    place = np.linspace(0, len(knots) - 1, len(spine))
    i = np.minimum(place.astype(int), len(knots) - 2)
    t = place - i
    swell = knots[i] + (knots[i + 1] - knots[i]) * t * t * (3 - 2 * t)
    half = np.maximum(swell + t * (1 - t) * (slopes[i] * (1 - t) - slopes[i + 1] * t), 0.1) / 2
    ahead = np.gradient(spine, axis=0)
    aside = ahead[:, ::-1] * (1, -1) * (half / np.maximum(np.hypot(*ahead.T), 1e-9))[:, None]
    left, right = spine + aside, spine - aside
    body = shapely.Polygon(np.concatenate([left, right[::-1]]))
    if not body.is_valid:
        quads = np.stack([left[:-1], left[1:], right[1:], right[:-1]], axis=1)
        body = union(shapely.convex_hull(shapely.multipoints(quads))).buffer(0.05, quad_segs=1)
    return union([body, *(dot(spine[k][0], spine[k][1], half[k]) for k in (0, -1) if half[k] > 0.5)])


def ray(degrees: float, near: float, far: float, *widths: float) -> Shape:
    """A ribbon that points away from the origin."""
    return ribbon([polar(0, 0, near, degrees), polar(0, 0, far, degrees)], *widths)


def orbit(x: float, y: float, across: float, down: float, start: float = 0, end: float = 360) -> list[Point]:
    angles = (math.radians(start + (end - start) * i / 60) for i in range(61))
    return [(x + across * math.cos(a), y + down * math.sin(a)) for a in angles]


def melt(shapes: Iterable[Shape], radius: float = 4) -> Shape:
    """Join shapes with the fillets of a liquid."""
    return union(shapes).buffer(radius, quad_segs=5).buffer(-radius, quad_segs=5)


def burst(outer: float, inner: float, points: int, seed: int, start: float = 0, end: float = 360) -> Shape:
    """An uneven star with hollow-ground sides; less than a full turn makes a fan."""
    dice = random.Random(seed)
    whole = end - start >= 360
    step = (end - start) / (points if whole else points - 1)
    tips = [
        (outer * (dice.uniform(0.66, 0.84) if i % 2 else dice.uniform(0.92, 1)), start + step * slip)
        for i in range(points)
        for slip in [i + dice.uniform(-0.2, 0.2)]
    ]
    if whole:
        tips.append((tips[0][0], tips[0][1] + 360))
    outline = [] if whole else [polar(0, 0, inner * 0.7, end + 25), polar(0, 0, inner * 0.7, start - 25)]
    for (r0, a0), (r1, a1) in zip(tips, tips[1:], strict=False):
        for k in range(13):
            t = k / 6 - 1
            radius = inner + ((r0 if t < 0 else r1) - inner) * abs(t) ** 2.2
            outline.append(polar(0, 0, radius, (a0 + a1) / 2 + (a1 - a0) / 2 * t * (1.5 - 0.5 * abs(t))))
    return blob(outline)


def twinkle(x: float, y: float, reach: float, degrees: float = 0, waist: float = 0.13) -> Shape:
    w = waist
    return put(
        blob(f"M0 -1 Q{w} {-w} 0.8 0 Q{w} {w} 0 1 Q{-w} {w} -0.8 0 Q{-w} {-w} 0 -1"), x, y, reach, degrees
    )


def zigzag(
    route: Route, width: float, seed: int, kinks: int = 5, swing: float = 9, root: float = 0.3
) -> Shape:
    """Lightning along a route. Its long legs are thick and its jogs are thin, as a pen draws it."""
    dice = random.Random(seed)
    side = dice.choice((-1, 1))
    left, right = [], []
    for i in range(kinks + 2):
        inside = 0 < i <= kinks
        share = (i + inside * ((0.36 if i % 2 else -0.36) + dice.uniform(-0.12, 0.12))) / (kinks + 1)
        x, y, heading = along(route, share)
        off = inside * side * (-1) ** i * swing * dice.uniform(0.6, 1.2)
        half = width / 2 * ((1.1 - 0.45 * share) * dice.uniform(0.85, 1.15) if inside else root * (i == 0))
        x, y = polar(x, y, off, heading + 90)
        lean = heading + 90 + 32 * side * inside
        left.append(polar(x, y, half + 0.1, lean))
        right.append(polar(x, y, -half - 0.1, lean))
    legs = (shapely.MultiPoint([*left[i : i + 2], *right[i : i + 2]]).convex_hull for i in range(kinks + 1))
    return union(legs).buffer(0.5, join_style="mitre")


def tongue(x: float, y: float, length: float, width: float, phase: float, degrees: float = -90) -> Shape:
    """A lick of flame, whose bend travels to its tip as `phase` goes from 0 to 1."""
    sway = min(length * 0.13, width * 0.42)
    spine = [(length * i / 20, sway * (i / 20) ** 0.8 * wave(1.1 * i / 20 - phase)) for i in range(21)]
    return put(ribbon(spine, width * 0.9, width * 0.95, width * 0.66, width * 0.3, 0), x, y, 1, degrees)


def splat(core: float, reach: float, arms: int, seed: int, bulb: float = 8) -> Shape:
    """A blot whose arms end in drops."""
    dice = random.Random(seed)
    limbs = [dot(0, 0, core)]
    for i in range(arms):
        far = (reach - bulb) * (dice.uniform(0.7, 0.85) if i % 2 else dice.uniform(0.92, 1))
        size = bulb * dice.uniform(0.7, 1.1)
        angle = (i + dice.uniform(-0.2, 0.2)) * 360 / arms
        limbs.append(ray(angle, core * 0.7, far, size * 2.8, size * 1.1, size * 0.9, size * 2))
    return melt(limbs, 5)
