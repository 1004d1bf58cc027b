"""What is spilt on a hold's floor."""

from pathlib import Path

from art.flat.canvas import Canvas
from art.flat.flipbooks.inks import AQUA, DEEP, KELP, LIME
from art.flat.press import press
from art.flat.shapes import Shape, arc, brush, disc, hoop, line, move, oval, polar, turn, union
from art.flat.voyage.inks import SNOW
from art.palette import COBALT, CREAM, INK, mix

SIDE = 256
MIDDLE = SIDE / 2


def leak(c: Canvas) -> None:
    reaches = (108, 106, 88, 102, 106, 86, 104, 108, 98, 104, 86, 94)
    lobes = [disc(*polar(MIDDLE, MIDDLE, reach - 32, 30 * i), 32) for i, reach in enumerate(reaches)]
    pool = union([disc(MIDDLE, MIDDLE, 70), *lobes]).buffer(20).buffer(-20)
    shore = [pool.exterior.interpolate(i / 44, normalized=True) for i in range(44)]
    froth = [disc(at.x, at.y, (10, 6.5, 8.5, 5.5, 11, 7, 6)[i % 7]) for i, at in enumerate(shore)]
    foam = union([*froth, pool - pool.buffer(-3)])
    water = mix(COBALT, AQUA, 0.45)
    drops = disc(226, 40, 8) | disc(211, 25, 4) | disc(28, 216, 7) | disc(42, 232, 4)
    c.inked(pool | foam | drops, mix(water, AQUA, 0.7), 3)
    c.fill(pool.buffer(-44).buffer(24), water)
    c.fill(disc(MIDDLE, MIDDLE, 48), mix(water, COBALT, 0.6))
    ripples = ((16, [(0, 320)]), (37, [(20, 150), (175, 350)]), (60, [(-40, 50), (75, 170), (200, 295)]))
    for radius, spans in ripples:
        for start, end in spans:
            c.fill(brush(arc(MIDDLE, MIDDLE, radius, start, end), 1, 6, 6, 1), mix(AQUA, SNOW, 0.65))
    c.fill(disc(MIDDLE, MIDDLE, 4.5), SNOW)
    c.fill(move(foam, 1, 3) & pool, DEEP, 0.35)
    c.fill(foam, SNOW)
    c.fill(union(disc(at.x, at.y, 2.6) for at in shore[::7] + shore[4::7]), AQUA)
    for degrees in (28, 118, 162, 262, 318):
        c.fill(hoop(*polar(MIDDLE, MIDDLE, 76, degrees), 4.4, 2.4), SNOW)


def chute(c: Canvas) -> None:
    def twice(shape: Shape) -> Shape:
        """The cart may come from either end."""
        return shape | turn(shape, 180, (MIDDLE, MIDDLE))

    tongues = ((46, 70, 22), (78, 34, 30), (116, 46, 24), (150, 28, 36), (190, 54, 28))
    smears = union(line([(x, tip), (x, MIDDLE)], width) for x, tip, width in tongues)
    slick = twice(smears | oval(MIDDLE, MIDDLE, 104, 86)).buffer(6).buffer(-6)
    c.inked(slick | twice(oval(46, 40, 5, 8) | oval(191, 23, 4, 7)), mix(KELP, INK, 0.15), 3)
    c.fill(slick.buffer(-5), mix(KELP, LIME, 0.25))
    c.fill(slick.buffer(-34).buffer(14), mix(KELP, LIME, 0.55))
    streaks = ((46, 84, 150, 4), (64, 112, 196, 5), (80, 34, 140, 7), (104, 100, 226, 8), (120, 52, 116, 4))
    for x, top, bottom, width in streaks:
        c.fill(twice(brush([(x, top), (x, bottom)], 1, width, width, 1)), mix(CREAM, LIME, 0.15))
    c.fill(twice(hoop(192, 52, 5, 2.8) | disc(168, 62, 2.6) | disc(98, 74, 2.4)), mix(CREAM, LIME, 0.45))


def build(folder: Path) -> None:
    for paint in (leak, chute):
        canvas = Canvas(SIDE, SIDE)
        paint(canvas)
        press(canvas, folder / f"{paint.__name__}.png")
