"""Skies that repeat sideways, with landmarks on the bottom edge."""

from pathlib import Path

from art.flat import landmarks as far
from art.flat.canvas import Canvas
from art.flat.shapes import arc, blob, brush, disc, move, put, rect, rounded, scale, sine, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, mix

WIDTH, HEIGHT = 2560, 360
BANDS = [64, 122, 174, 220, 260, 294, 324]
HEAPS = [
    [(-104, -10, 30), (-56, -28, 42), (6, -42, 54), (66, -20, 40), (112, -6, 26)],
    [(-78, -8, 26), (-30, -30, 44), (28, -20, 34), (72, -6, 24)],
]


class Sky:
    """A banded sky, whose haze keeps whatever stands in it low in contrast."""

    def __init__(self, top: Colour, middle: Colour, horizon: Colour, haze: Colour, swell: float) -> None:
        self.canvas = Canvas(WIDTH, HEIGHT, top, wrap=True)
        self.haze = haze
        for index, y in enumerate(BANDS):
            depth = 2 * (index + 1) / len(BANDS)
            tone = mix(top, middle, depth) if depth < 1 else mix(middle, horizon, depth - 1)
            edge = sine(0, WIDTH, y, swell * (1 - index / 9), WIDTH / 4, index * 0.17)
            self.canvas.fill(blob([*edge, (WIDTH, HEIGHT + 4), (0, HEIGHT + 4)]), tone)

    def stand(
        self,
        cutout: far.Cutout,
        x: float,
        size: float = 1,
        haze: float = 0.36,
        up: float = 0,
        lean: float = 0,
    ) -> None:
        for shape, colour in cutout:
            self.canvas.fill(put(shape, x, HEIGHT - up, size, lean), mix(colour, self.haze, haze))

    def cloud(
        self, x: float, y: float, size: float, tones: tuple[Colour, Colour], stretch: float = 1
    ) -> None:
        heap = HEAPS[round(x / 10) % 2]
        body = union(disc(*puff) for puff in heap) | rect(heap[0][0] - 56, -18, heap[-1][0] + 60, 0, 8)
        body = rounded(body & rect(-300, -200, 300, 0), 6)
        top = body & union(disc(px - 7, py - 13, r) for px, py, r in heap) & rect(-300, -200, 300, -18)
        for shape, tone in ((body, tones[1]), (top, tones[0])):
            self.canvas.fill(move(scale(shape, size * stretch, size), x, y), tone)


def harbour() -> Canvas:
    blue = mix(COBALT, (120, 205, 235), 0.68)
    air = mix(mix(blue, VERDIGRIS, 0.15), CREAM, 0.45)
    sky = Sky(blue, air, mix(CREAM, air, 0.15), air, 6)
    tones = (mix(CREAM, air, 0.1), mix(CREAM, blue, 0.3))
    for x, y, size in [
        (120, 170, 0.9),
        (710, 200, 1.15),
        (1060, 110, 0.6),
        (1410, 236, 0.8),
        (1860, 150, 1.05),
    ]:
        sky.cloud(x, y, size, tones)
    sky.cloud(2490, 250, 0.55, tones)
    for x, size in [(560, 1.1), (2020, 0.9), (2500, 0.6)]:
        sky.stand(far.hills(), x, size, 0.78)
    sky.stand(far.cottage(VERMILION), 262, 0.9, up=60)
    sky.stand(far.lighthouse(VERMILION), 350, 1, up=64)
    sky.stand(far.headland(), 270, 1.05)
    sky.stand(far.aerial(), 2370, 1, 0.45, up=48)
    sky.stand(far.headland(), 2300, 0.85)
    for x, up, roof in [(2120, 8, COBALT), (2172, 22, VERMILION), (2226, 40, SAFFRON), (2286, 50, VERMILION)]:
        sky.stand(far.cottage(roof), x, 0.8, up=up)
    for x, size, sail in [(880, 0.95, COBALT), (990, 0.55, VERMILION), (1840, 0.8, SAFFRON)]:
        sky.stand(far.sloop(sail), x, size, 0.42)
    sky.stand(far.steamer(), 1330, 0.9, 0.48)
    sky.stand(far.buoy(VERMILION), 620, 0.9, lean=-7)
    sky.stand(far.buoy(VERDIGRIS), 1630, 0.8, lean=6)
    for x, up, size in [(470, 200, 1), (520, 176, 0.7), (1640, 190, 0.9), (2180, 180, 1), (2130, 160, 0.7)]:
        sky.stand(far.gull(), x, size, 0, up)
    return sky.canvas


def dusk() -> Canvas:
    rose = mix(mix(VERMILION, VIOLET, 0.2), CREAM, 0.3)
    gold = mix(SAFFRON, CREAM, 0.3)
    sky = Sky(mix(VIOLET, rose, 0.25), rose, gold, mix(rose, VIOLET, 0.3), 4)
    for radius, opacity in [(200, 0.1), (156, 0.16)]:
        sky.canvas.fill(disc(1280, 330, radius), CREAM, opacity)
    sky.canvas.fill(disc(1280, 330, 116), mix(gold, CREAM, 0.65))
    for x, y, size in [(200, 150, 0.55), (810, 120, 0.6), (1750, 176, 0.6), (2330, 116, 0.5)]:
        sky.cloud(x, y, size, (mix(rose, gold, 0.45), mix(rose, gold, 0.85)), 1.9)
    for x, y, size in [(1110, 272, 0.34), (1440, 306, 0.26), (660, 232, 0.3), (2080, 240, 0.32)]:
        sky.cloud(x, y, size, (mix(rose, VIOLET, 0.3), mix(rose, VIOLET, 0.15)), 2.8)
    for x, size in [(60, 0.7), (2060, 0.75)]:
        sky.stand(far.hills(), x, size, 0.88)
    sky.stand(far.pier(), 390, 1.1, 0.5)
    sky.stand(far.lighthouse(VIOLET), 2280, 0.72, 0.42, up=98)
    sky.stand(far.sea_arch(), 2340, 1.15, 0.56)
    sky.stand(far.tall_ship(), 1720, 0.95, 0.55)
    sky.stand(far.sloop(VIOLET), 960, 0.6, 0.62)
    sky.stand(far.buoy(VIOLET), 800, 0.8, 0.4, lean=8)
    sky.stand(far.buoy(VIOLET), 1980, 0.9, 0.3, lean=-6)
    for x, up, size in [(1500, 170, 0.9), (1550, 150, 0.7), (1010, 160, 0.8)]:
        sky.stand(far.gull(), x, size, 0.2, up)
    return sky.canvas


def squall() -> Canvas:
    slate = mix(mix(VIOLET, INK, 0.35), (120, 128, 146), 0.45)
    grey = mix(slate, (206, 208, 216), 0.45)
    sky = Sky(slate, grey, mix(mix(grey, CREAM, 0.5), VERDIGRIS, 0.1), grey, 12)
    for x, y in [(300, 130), (1010, 150), (1750, 140), (2290, 150)]:
        for i in range(9):
            top = (x - 110 + i * 28 + i % 3 * 8, y + 10 + i % 3 * 22)
            sky.canvas.fill(brush([top, (top[0] + 56, top[1] + 96)], 1, 4, 1), CREAM, 0.2)
    for x in range(0, WIDTH, 320):
        sky.cloud(x + 90, 84 + x % 3 * 16, 1.1, (mix(slate, grey, 0.3), mix(slate, INK, 0.08)), 1.5)
    for x, y, size in [(300, 168, 0.9), (1010, 186, 1), (1750, 170, 1.05), (2290, 190, 0.75)]:
        sky.cloud(x, y, size, (mix(grey, CREAM, 0.06), mix(slate, grey, 0.3)), 1.5)
    gust = brush([(-230, 6), *sine(-200, -30, 0, 6, 230), *arc(0, -18, 22, 90, -230, 13)], 0, 5, 6, 2)
    for x, y, size in [(720, 220, 1), (1480, 236, 1.1), (2080, 214, 0.8), (90, 226, 0.7)]:
        sky.canvas.fill(put(gust, x, y, size), CREAM, 0.42)
    for x, size in [(620, 0.7), (1500, 0.5), (2540, 0.8)]:
        sky.stand(far.crags(), x, size, 0.75)
    sky.stand(far.wreck(), 300, 1.15, 0.44, up=6)
    sky.stand(far.ribs(), 1130, 0.9, 0.55)
    sky.stand(far.wreck(), 1790, 0.62, 0.62, lean=-12)
    sky.stand(far.lighthouse(far.IRON), 2270, 0.95, 0.42, up=44, lean=7)
    sky.stand(far.crags(), 2270, 1.1, 0.48)
    sky.stand(far.buoy(VERMILION), 850, 0.9, 0.45, lean=22)
    sky.stand(far.buoy(VERDIGRIS), 1990, 0.8, 0.35, lean=26)
    return sky.canvas


def build(assets: Path) -> None:
    for paint in (harbour, dusk, squall):
        paint().save(assets / f"stages/{paint.__name__}.png")
