"""The void's sky: a coast whose signal is failing."""

import random
from pathlib import Path

from PIL import ImageChops

from art.flat import landmarks as far
from art.flat.canvas import SAMPLES, Canvas
from art.flat.far_seas import BLACK
from art.flat.shapes import Shape, line, move, oval, rect, sine, union
from art.flat.sky import WIDTH, Sky
from art.palette import CREAM, INK, VERDIGRIS, VERMILION, VIOLET, lit, mix

ASH = mix(VIOLET, (190, 190, 204), 0.6)
SCAN = 5


def snow(canvas: Canvas, area: Shape, dice: random.Random) -> None:
    """Fill an area with scan lines of static."""
    canvas.fill(area, INK)
    left, top, right, bottom = area.bounds
    greys: list[list[Shape]] = [[], [], []]
    for y in range(int(top), int(bottom), SCAN):
        x = left
        while x < right:
            end = x + dice.choice([4, 6, 9, 14, 36])
            dice.choice(greys).append(rect(x, y, end, y + SCAN - 1))
            x = end + dice.choice([3, 5, 9, 16])
    for dashes, colour in zip(greys, (VIOLET, ASH, mix(ASH, CREAM, 0.6)), strict=True):
        canvas.fill(union(dashes) & area, colour)


def ragged(shape: Shape, slip: float, dice: random.Random) -> Shape:
    """A shape whose scan lines have slipped sideways."""
    _, top, _, bottom = shape.bounds
    rows = (shape & rect(-WIDTH, y, 2 * WIDTH, y + SCAN) for y in range(int(top), int(bottom), SCAN))
    return union(move(row, dice.uniform(-slip, slip), 0) for row in rows)


def tear(canvas: Canvas, top: int, bottom: int, shift: int) -> None:
    """Slide a strip of the finished picture sideways."""
    box = (0, top * SAMPLES, WIDTH * SAMPLES, bottom * SAMPLES)
    canvas.colour.paste(ImageChops.offset(canvas.colour.crop(box), shift * SAMPLES, 0), box)


def void() -> Sky:
    dice = random.Random(5)
    dim = mix(VIOLET, INK, 0.5)
    sky = Sky(mix(INK, VIOLET, 0.15), dim, mix(VIOLET, ASH, 0.5), dim, 0)
    # Each landmark is received three times, like a ghosting picture.
    for cutout, x, size, up, lean in [
        (far.headland(), 300, 0.8, 0, 0),
        (far.lighthouse(VIOLET), 380, 0.8, 66, 9),
        (far.sloop(VIOLET), 1010, 0.8, 126, 172),
        (far.steamer(), 1560, 1, 26, -6),
        (far.aerial(), 2120, 1.05, 0, -11),
        (far.cottage(VIOLET), 2440, 1, 30, 24),
    ]:
        for shift, ghost in [(-8, VERMILION), (8, VERDIGRIS)]:
            sky.stand([(shape, ghost) for shape, _ in cutout], x + shift, size, 0.3, up, lean)
        sky.stand([(shape, mix(ink, CREAM, 0.4)) for shape, ink in cutout], x, size, 0.15, up, lean)
    for top, bottom, shift in [(222, 232, 14), (262, 270, -18), (296, 303, 12), (330, 337, -22)]:
        tear(sky.canvas, top, bottom, shift)
    for x, y, length, depth in [
        (200, 110, 420, 20),
        (1200, 70, 520, 15),
        (2200, 130, 380, 20),
        (1640, 196, 300, 12),
        (780, 206, 260, 11),
        (60, 186, 200, 10),
        (2200, 212, 130, 8),
    ]:
        snow(sky.drift, ragged(oval(x, y, length, depth), 50, dice), dice)
    for x, y, across, down in [
        (1270, 268, 150, 62),
        (760, 170, 92, 76),
        (1810, 120, 62, 48),
        (1830, 290, 46, 26),
        (2320, 246, 80, 40),
        (560, 250, 30, 18),
    ]:
        snow(sky.canvas, ragged(oval(x, y, across + 20, down + 10), 14, dice), dice)
        sky.canvas.fill(ragged(oval(x, y, across, down), 7, dice), BLACK)
    # In the largest hole, the last of the signal goes flat.
    trace = [(x, 268 + (y - 268) * max(0, 1290 - x) / 130) for x, y in sine(1150, 1390, 268, 26, 30)]
    sky.canvas.fill(line(trace, 3.5), lit(VERDIGRIS))
    return sky


def build(assets: Path) -> None:
    void().save(assets / "stages", "void")
