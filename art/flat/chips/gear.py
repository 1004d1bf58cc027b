"""Ship's gear that recurs among the pictures."""

import math

import shapely

from art.flat.chips.inks import IRON, STONE, TAR, TIN, WOOD
from art.flat.chips.motifs import discs, eye, lines, mirrored
from art.flat.chips.pen import Pen, Surface
from art.flat.paths import Point
from art.flat.shapes import (
    blob,
    brush,
    disc,
    hoop,
    line,
    move,
    oval,
    points_of,
    polar,
    put,
    rect,
    scale,
    turn,
    union,
)
from art.palette import BRASS, CREAM, INK, SAFFRON, VERMILION, Colour, mix


def ball(c: Surface, x: float, y: float, radius: float, colour: Colour = IRON) -> None:
    c.solid(disc(x, y, radius), colour, radius * 0.3, min(3.5, 1.8 + radius / 10))
    c.fill(put(oval(0, 0, 0.24, 0.15), x - radius * 0.34, y - radius * 0.4, radius, -40), CREAM)


def plank(c: Surface, left: float, top: float, right: float, bottom: float, colour: Colour = WOOD) -> None:
    c.solid(rect(left, top, right, bottom, 2), colour, 4, 3)
    grain = lines(0.012, "M0.14 0 L0.5 0") | move(lines(0.012, "M0.42 0 L0.86 0"), 0, 0.06)
    c.fill(
        move(scale(grain, right - left, (bottom - top) * 4), left, top + (bottom - top) * 0.35).buffer(0.4),
        mix(colour, INK, 0.4),
    )


def rope(c: Surface, path: str | list[Point], width: float = 6, colour: Colour = CREAM) -> None:
    cord = line(path, width)
    c.inked(cord, colour, 2.6)
    spine = shapely.LineString(points_of(path))
    lays = []
    for step in range(1, int(spine.length / width / 1.2)):
        here, on = (spine.interpolate(step * width * 1.2 + ahead) for ahead in (0, 0.5))
        heading = math.degrees(math.atan2(on.y - here.y, on.x - here.x))
        lays.append(put(line("M-0.3 -0.6 L0.3 0.6", 0.26), here.x, here.y, width, heading))
    c.fill(union(lays) & cord, mix(colour, TAR, 0.55))


def chain(c: Surface, left: float, links: int, pitch: float = 14) -> None:
    """Links along the x axis, face on and edge on by turns."""
    link = rect(-0.72, -0.5, 0.72, 0.5, 0.48) - rect(-0.42, -0.22, 0.42, 0.22, 0.2)
    for index in range(0, links, 2):
        c.inked(put(link, left + index * pitch, 0, pitch), TIN, 2.2)
    for index in range(1, links, 2):
        c.inked(put(line("M-0.55 0 L0.55 0", 0.32), left + index * pitch, 0, pitch), CREAM, 2.2)


def cannon(c: Surface, length: float, girth: float, colour: Colour = IRON, bands: Colour = SAFFRON) -> None:
    """A barrel from its breech at the origin along the x axis; `girth` is the breech's radius."""
    bore = girth * 0.68
    tube = (disc(0, 0, girth) | rect(length - 4, -bore, length, bore)).convex_hull
    c.solid(tube | disc(-girth * 1.25, 0, girth * 0.42), colour, girth * 0.45, 3)
    for x in (length * 0.12, length * 0.48):
        c.inked(tube.buffer(1) & rect(x, -50, x + 4, 50), bands, 2)
    c.inked(rect(length - 5, -bore - 3, length + 2, bore + 3, 2.5), bands, 2.5)


def mine(c: Surface, x: float, y: float, radius: float) -> None:
    p = Pen(c, x, y, radius / 30)
    edge = min(3, 1.4 + radius / 15)
    for angle in range(-180, 180, 60):
        p.inked(turn(line("M26 0 L41 0", 7), angle), TIN, edge)
        p.inked(disc(*polar(0, 0, 42, angle), 6), VERMILION, edge)
    ball(c, x, y, radius)
    p.inked(line("M-32 3 Q0 14 32 3", 7) & disc(0, 0, 31), VERMILION, edge * 0.7)
    p.fill(discs((-18, 7, 1.7), (-6, 8.5, 1.7), (6, 8.5, 1.7), (18, 7, 1.7)), CREAM)


def hull(c: Surface, colour: Colour = VERMILION) -> None:
    """A boat 90 long with the middle of its deck at the origin."""
    shape = blob("M-42 -4 Q0 4 48 -9 Q40 20 22 22 L-28 22 Q-42 16 -42 -4")
    c.solid(shape, colour, 4, 3)
    c.fill(shape & line("M-44 3 Q0 11 48 -2", 4.5), CREAM)


def sailboat(c: Surface, colour: Colour = VERMILION) -> None:
    c.inked(line("M0 2 L0 -66", 3), BRASS, 2.2)
    c.solid(blob("M-4 -64 Q-16 -30 -38 -11 L-4 -9"), CREAM, 3, 2.5)
    c.solid(blob("M5 -58 Q32 -40 36 -15 L5 -10"), CREAM, 3, 2.5)
    hull(c, colour)


def masonry(c: Surface, left: float, top: float, right: float, courses: int, height: float = 18) -> None:
    """A wall two stones wide."""
    for course in range(courses):
        y, joint = top + course * height, left + (right - left) * (0.38 if course % 2 else 0.62)
        for start, end in ((left, joint - 1), (joint + 1, right)):
            c.solid(rect(start, y, end, y + height - 2, 2), STONE, 3, 2.6)


def barrel(c: Surface, colour: Colour, hoops: Colour) -> None:
    """An upright barrel 76 high about the origin."""
    body = blob("M-25 -38 L25 -38 Q42 0 25 38 L-25 38 Q-42 0 -25 -38")
    c.solid(body, colour, 6, 3)
    c.fill(union(line(f"M{x} -38 Q{x * 1.7} 0 {x} 38", 1.8) for x in (-13, 0, 13)), mix(colour, INK, 0.5))
    c.inked(body.buffer(1.5) & lines(6, "M-44 -30 Q0 -24 44 -30", "M-44 26 Q0 32 44 26"), hoops, 2.2)


def grapnel(c: Surface) -> None:
    """Its ring is at the origin and its crown points up."""
    flukes = mirrored(brush("M0 -38 C8 -54 28 -44 23 -22", 7, 7, 6, 1))
    c.solid(flukes | line("M0 -6 L0 -50", 7) | hoop(0, 0, 7, 3), TIN, 2.5, 2.8)


def fish(c: Surface, colour: Colour, fins: Colour, bars: Colour | None = None) -> None:
    """A fish 100 long about the origin, swimming right."""
    c.inked(
        blob("M-30 0 L-54 -21 Q-44 0 -54 21")
        | blob("M-14 -14 L-12 -29 16 -17")
        | blob("M-8 14 L-10 27 12 16"),
        fins,
        2.8,
    )
    body = blob("M-38 0 C-10 -26 32 -26 48 2 C30 24 -10 24 -38 0")
    c.solid(body, colour, 4, 2.8)
    if bars:
        c.fill(body & union(line(f"M{x} -24 Q{x - 5} 0 {x} 24", 8) for x in (-18, -1, 16)), bars)
    eye(c, 31, -3, 5)
