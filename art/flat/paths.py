"""A small path language shared by the glyphs and the pictures.

`M`, `L`, `Q` and `C` are SVG's absolute commands. `h x y` and `v x y` are quarter ovals that set off
horizontally and vertically.
"""

import re

Point = tuple[float, float]

# A little above a circle's 0.552, for fuller bowls.
FULLNESS = 0.58
STEPS = 24


def cubic(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    """Points along a Bezier curve, without its first."""
    points = []
    for step in range(1, STEPS + 1):
        t = step / STEPS
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        x, y = (sum(w * p[axis] for w, p in zip(weights, (a, b, c, d), strict=True)) for axis in (0, 1))
        points.append((x, y))
    return points


def lerp(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def trace(path: str) -> list[Point]:
    """Flatten one unbroken path."""
    points: list[Point] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(word) for word in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
            continue
        start, end = points[-1], given[-1]
        if command == "C":
            points += cubic(start, given[0], given[1], end)
        elif command == "Q":
            points += cubic(start, lerp(start, given[0], 2 / 3), lerp(end, given[0], 2 / 3), end)
        elif command in "hv":
            corner = (end[0], start[1]) if command == "h" else (start[0], end[1])
            points += cubic(start, lerp(start, corner, FULLNESS), lerp(end, corner, FULLNESS), end)
        else:
            raise ValueError(f"unknown command {command!r} in {path!r}")
    return points
