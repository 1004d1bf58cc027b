"""Skies that repeat sideways, with landmarks on the bottom edge."""

from pathlib import Path

from art.flat import landmarks as far
from art.flat.shapes import brush, disc
from art.flat.sky import WIDTH, Sky
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix


def harbour() -> Sky:
    blue = mix(COBALT, (120, 205, 235), 0.68)
    air = mix(mix(blue, VERDIGRIS, 0.15), CREAM, 0.45)
    sky = Sky(blue, air, mix(CREAM, air, 0.15), air, 6)
    tones = (mix(CREAM, air, 0.1), mix(CREAM, blue, 0.3))
    for x, y, size in [(120, 160, 0.9), (700, 186, 1.05), (1070, 120, 0.7), (1380, 200, 0.6), (1790, 172, 1)]:
        sky.cloud(x, y, size, tones)
    sky.cloud(2280, 196, 0.5, tones)
    for x, y, length in [(330, 226, 240), (1050, 236, 300), (2030, 232, 220), (1500, 70, 360)]:
        sky.wisp(x, y, length, CREAM)
    for x, reach, height in [(1130, 300, 118), (1720, 200, 84), (40, 240, 128)]:
        sky.bank(x, reach, height, (mix(CREAM, air, 0.08), mix(CREAM, air, 0.45)))
    for x, size in [(560, 1.1), (2020, 0.9), (2500, 0.6)]:
        sky.stand(far.hills(), x, size, 0.78)
    sky.stand(far.cottage(VERMILION), 276, 0.8, 0.25, up=50)
    sky.stand(far.lighthouse(VERMILION), 350, 0.76, 0.22, up=50)
    sky.stand(far.headland(), 280, 0.88, 0.26)
    sky.stand(far.aerial(), 2370, 0.76, 0.4, up=48)
    sky.stand(far.headland(), 2300, 0.85)
    for x, up, roof in [(2120, 8, COBALT), (2172, 22, VERMILION), (2226, 40, SAFFRON), (2286, 50, VERMILION)]:
        sky.stand(far.cottage(roof), x, 0.8, 0.22, up)
    for x, size, sail in [(880, 0.95, COBALT), (990, 0.55, VERMILION), (1840, 0.8, SAFFRON)]:
        sky.stand(far.sloop(sail), x, size, 0.42)
    sky.stand(far.steamer(), 1330, 0.9, 0.48)
    sky.stand(far.buoy(VERMILION), 620, 0.9, lean=-7)
    sky.stand(far.buoy(VERDIGRIS), 1630, 0.8, lean=6)
    for x, y, count in [(420, 176, 3), (1530, 204, 2), (2420, 208, 3)]:
        sky.flock(x, y, count, CREAM)
    return sky


def dusk() -> Sky:
    rose = mix(mix(VERMILION, VIOLET, 0.2), CREAM, 0.3)
    gold = mix(SAFFRON, CREAM, 0.3)
    sky = Sky(mix(VIOLET, rose, 0.25), rose, gold, mix(rose, VIOLET, 0.3), 4)
    for radius, opacity in [(200, 0.1), (156, 0.16)]:
        sky.canvas.fill(disc(1280, 330, radius), CREAM, opacity)
    sky.canvas.fill(disc(1280, 330, 116), mix(gold, CREAM, 0.65))
    for x, y, size in [
        (200, 150, 0.6),
        (810, 190, 0.62),
        (1300, 96, 0.5),
        (1750, 200, 0.6),
        (2330, 136, 0.55),
    ]:
        sky.cloud(x, y, size, (mix(rose, gold, 0.45), mix(rose, gold, 0.85)), 1.9)
    for x, y, length in [(1130, 236, 420), (1500, 222, 260), (480, 214, 340), (2120, 228, 380)]:
        sky.wisp(x, y, length, mix(rose, VIOLET, 0.4), 0.6)
    for x, reach, height in [(760, 260, 86), (1780, 240, 104)]:
        sky.bank(x, reach, height, (mix(gold, CREAM, 0.2), mix(rose, gold, 0.5)))
    for x, size in [(60, 0.7), (2060, 0.75)]:
        sky.stand(far.hills(), x, size, 0.88)
    sky.stand(far.pier(), 390, 0.94, 0.42)
    sky.stand(far.lighthouse(VIOLET), 2296, 0.6, 0.3, up=72)
    sky.stand(far.sea_arch(), 2340, 0.84, 0.5)
    sky.stand(far.tall_ship(), 1720, 0.95, 0.55)
    sky.stand(far.sloop(VIOLET), 960, 0.6, 0.62)
    sky.stand(far.buoy(VIOLET), 800, 0.8, 0.4, lean=8)
    sky.stand(far.buoy(VIOLET), 1980, 0.9, 0.3, lean=-6)
    for x, y, count in [(1290, 200, 5), (2480, 206, 3)]:
        sky.flock(x, y, count, mix(VIOLET, INK, 0.25))
    return sky


def squall() -> Sky:
    slate = mix(mix(VIOLET, INK, 0.35), (120, 128, 146), 0.45)
    grey = mix(slate, (206, 208, 216), 0.45)
    sky = Sky(slate, grey, mix(mix(grey, CREAM, 0.5), VERDIGRIS, 0.1), grey, 12)
    for x, reach, height in [(820, 300, 130), (1480, 260, 100), (2300, 320, 150)]:
        sky.bank(x, reach, height, (mix(grey, CREAM, 0.45), mix(grey, CREAM, 0.14)))
    for x, y in [(300, 150), (1010, 166), (1750, 152), (2290, 168)]:
        for i in range(9):
            top = (x - 130 + i * 28 + i % 3 * 8, y + 10 + i % 3 * 14)
            sky.drift.fill(brush([top, (top[0] + 16, top[1] + 66)], 1, 4, 1), CREAM, 0.3)
    for x in range(0, WIDTH, 320):
        sky.cloud(x + 90, 112 + x % 3 * 14, 1, (mix(slate, grey, 0.2), mix(slate, INK, 0.2)), 1.5)
    for x, y, size in [(300, 184, 0.9), (1010, 190, 1), (1750, 186, 1.05), (2290, 190, 0.75)]:
        sky.cloud(x, y, size, (mix(grey, CREAM, 0.15), mix(slate, INK, 0.12)), 1.4)
    for x, y, length in [(660, 218, 380), (1400, 230, 420), (2030, 224, 260), (20, 228, 280)]:
        sky.wisp(x, y, length, CREAM, 0.34)
    for x, size in [(620, 0.7), (1500, 0.5), (2540, 0.8)]:
        sky.stand(far.crags(), x, size, 0.75)
    sky.stand(far.wreck(), 300, 1.15, 0.28, up=6)
    sky.stand(far.ribs(), 1130, 0.9, 0.4)
    sky.stand(far.wreck(), 1790, 0.62, 0.62, lean=-12)
    sky.stand(far.lighthouse(far.IRON), 2270, 0.8, 0.26, up=36, lean=7)
    sky.stand(far.crags(), 2270, 0.95, 0.32)
    sky.stand(far.buoy(VERMILION), 850, 0.9, 0.45, lean=22)
    sky.stand(far.buoy(VERDIGRIS), 1990, 0.8, 0.35, lean=26)
    return sky


def build(assets: Path) -> None:
    for paint in (harbour, dusk, squall):
        paint().save(assets / "stages", paint.__name__)
