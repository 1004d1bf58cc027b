"""Skies of the farther stages. The interface hides the upper half, so what marks each one sits low."""

import math
import random
from pathlib import Path

from art.flat import docks, wilds
from art.flat import landmarks as far
from art.flat.canvas import Canvas
from art.flat.shapes import (
    Shape,
    arc,
    blob,
    disc,
    line,
    move,
    oval,
    polar,
    put,
    rect,
    scale,
    star,
    union,
    wedge,
)
from art.flat.sky import HEIGHT, WIDTH, Sky
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix

BLACK = mix(INK, (0, 0, 0), 0.6)


def scatter_stars(canvas: Canvas, count: int, lowest: float) -> None:
    dice = random.Random(count)
    for index in range(count):
        x, y = (index + dice.random()) * WIDTH / count, dice.uniform(14, lowest)
        twinkle = star(x, y, [dice.uniform(7, 11)] * 4, 2.4) if index % 7 == 0 else disc(x, y, 1.9)
        canvas.fill(twinkle, CREAM, dice.uniform(0.45, 0.95))


def aurora(canvas: Canvas, y: float, phase: float, colour: Colour) -> None:
    """A curtain: a bright hem, and rays that fade upwards from it."""

    def hem(x: float) -> float:
        turn = math.tau * x / WIDTH
        return y + 22 * math.sin(3 * turn + phase) + 11 * math.sin(8 * turn + 2 * phase)

    dice = random.Random(y)
    rays = [
        (x, dice.uniform(0.65, 1) + 0.25 * math.sin(math.tau * 5 * x / WIDTH)) for x in range(0, WIDTH, 16)
    ]
    for height, opacity in [(96, 0.08), (70, 0.12), (44, 0.18), (15, 0.4)]:
        foot = [(x, hem(x)) for x in range(WIDTH, -1, -16)]
        head = [(x + step, hem(x + step) - height * reach) for x, reach in rays for step in (0, 16)]
        # Ends that met exactly would overprint by one sample, and show as a seam.
        canvas.fill(blob(foot + head) & rect(0, 0, WIDTH - 0.2, HEIGHT), colour, opacity)


def floes() -> Sky:
    polar_blue = mix(COBALT, INK, 0.5)
    frost = mix(mix(COBALT, VERDIGRIS, 0.5), wilds.SNOW, 0.25)
    sky = Sky(mix(INK, COBALT, 0.15), polar_blue, frost, mix(polar_blue, frost, 0.6), 4)
    scatter_stars(sky.canvas, 70, 250)
    aurora(sky.drift, 172, 2.6, (196, 130, 226))
    aurora(sky.drift, 222, 0.4, (110, 240, 184))
    for x, size in [(60, 0.6), (700, 0.5), (1010, 0.38), (1600, 0.45), (2040, 0.6)]:
        sky.stand(wilds.berg(), x, size, 0.7)
    sky.stand(wilds.berg(), 330, 1.12, 0.2)
    sky.stand(wilds.berg(), 1790, 0.85, 0.3)
    sky.stand(far.cottage(VERMILION), 2230, 0.8, 0.2, up=102)
    sky.stand(wilds.ice_shelf(), 2300, 1.05, 0.2)
    sky.stand(far.tall_ship(), 1290, 0.8, 0.25, up=6, lean=-9)
    for x, size in [(600, 0.7), (850, 1.1), (1230, 0.9), (1350, 1), (1510, 0.5), (2000, 0.7)]:
        sky.stand(wilds.floe(), x, size, 0.22)
    sky.stand(wilds.walrus(), 850, 0.95, 0.15, up=17)
    return sky


def night() -> Sky:
    glow = mix(mix(COBALT, VIOLET, 0.45), INK, 0.15)
    sky = Sky(mix(INK, BLACK, 0.4), mix(INK, COBALT, 0.25), glow, mix(INK, COBALT, 0.22), 4)
    scatter_stars(sky.canvas, 190, 310)
    for radius in (84, 62):
        sky.canvas.fill(disc(1796, 150, radius), CREAM, 0.05)
    sky.canvas.fill(disc(1796, 150, 42) - disc(1778, 138, 37), CREAM)
    for x, y, size in [
        (1850, 196, 0.42),
        (1180, 150, 0.6),
        (2330, 204, 0.4),
        (150, 130, 0.5),
        (760, 190, 0.36),
    ]:
        sky.cloud(x, y, size, (mix(glow, CREAM, 0.16), mix(glow, INK, 0.3)), 1.7)
    for x, y, length in [(420, 216, 320), (1480, 226, 420)]:
        sky.wisp(x, y, length, lit(glow), 0.25)
    for x, size in [(120, 0.8), (2240, 1)]:
        sky.stand(far.hills(), x, size, 0.92)
    lamp_x, lamp_y = 470, 222
    for step in range(1, 17):
        for reach in (78 * step, -22 * step):
            rays = wedge(lamp_x, lamp_y, reach, -2 - 0.14 * step, 2 + 0.14 * step)
            sky.canvas.fill(rays, mix(CREAM, SAFFRON, 0.3), 0.085)
    sky.stand(far.lighthouse(VERMILION), lamp_x, 1, 0.36, up=HEIGHT - lamp_y - 118)
    sky.stand([(shape, mix(colour, INK, 0.6)) for shape, colour in far.crags()], lamp_x + 10, 0.62, 0.1)
    sky.canvas.fill(disc(lamp_x, lamp_y, 22), SAFFRON, 0.35)
    sky.canvas.fill(star(lamp_x, lamp_y, [26, 13] * 4, 7), CREAM)
    sky.stand(lamplit(far.steamer(), 3), 1400, 1.05, 0)
    sky.stand(lamplit(far.sloop(CREAM)), 960, 0.6, 0)
    for x, up in [
        (2090, 6),
        (2150, 26),
        (2215, 44),
        (2250, 8),
        (2330, 60),
        (2350, 14),
        (2420, 42),
        (2480, 8),
    ]:
        for radius in (34, 24):
            sky.canvas.fill(disc(x - 4, HEIGHT - up - 10, radius), mix(SAFFRON, VERMILION, 0.3), 0.1)
        sky.stand(lamplit(far.cottage(VERMILION), 3), x, 0.95, 0, up)
    for index in range(29):
        bulb = disc(1990 + 20 * index, HEIGHT - 6 - 9 * (index % 7 / 3.5 - 1) ** 2, 2.8)
        sky.canvas.fill(bulb, (CREAM, SAFFRON, lit(VERMILION))[index % 3])
    for x, paint in [(730, VERMILION), (1800, VERDIGRIS)]:
        sky.stand(lamplit(far.buoy(paint), 1), x, 0.9, 0)
        sky.canvas.fill(disc(x, HEIGHT - 31, 14), lit(paint), 0.3)
    return sky


def lamplit(cutout: far.Cutout, lamps: int | None = None) -> far.Cutout:
    """A cut-out in the dark, with the layer numbered `lamps` alight."""
    return [
        (shape, SAFFRON if i == lamps else mix(ink, mix(INK, COBALT, 0.15), 0.72))
        for i, (shape, ink) in enumerate(cutout)
    ]


def maelstrom() -> Sky:
    bottle = mix(VERDIGRIS, INK, 0.62)
    pale = mix(mix(VERDIGRIS, SAFFRON, 0.25), CREAM, 0.4)
    murk = mix(bottle, pale, 0.62)
    ceiling = mix(bottle, INK, 0.4)
    sky = Sky(ceiling, mix(bottle, pale, 0.15), murk, murk, 14)

    def swirl(shape: Shape) -> Shape:
        return put(scale(shape, 2.5, 1), 1280, 262, 1, -4) & rect(0, 0, WIDTH, HEIGHT)

    for radius in (420, 300, 200, 120, 60):
        sky.canvas.fill(swirl(disc(0, 0, radius)), pale, 0.17)
    for arm in range(4):
        # Each arm is a logarithmic spiral, which keeps the eye tight and the rim open.
        steps = [(12 * 1.0245**i, 90 * arm + 4 * i) for i in range(154)]
        edge = [polar(0, 0, radius, angle) for radius, angle in steps]
        for swell, colour, opacity in [(0.26, mix(bottle, INK, 0.3), 0.5), (-0.07, pale, 0.55)]:
            back = [
                polar(0, 0, radius * (1 + swell * min(1, (153 - i) / 24)), angle)
                for i, (radius, angle) in enumerate(steps)
            ]
            sky.canvas.fill(swirl(blob(edge + back[::-1])), colour, opacity)
    sky.canvas.fill(swirl(disc(0, 0, 13)), CREAM)
    sky.stand(wilds.waterspout(mix(bottle, VIOLET, 0.35)), 770, 1, 0.15)
    sky.stand(wilds.waterspout(mix(bottle, VIOLET, 0.35)), 2460, 1, 0.4)
    # A tall window stretches the top row of pixels, so a bank of cloud keeps it one colour.
    bank = union(oval(x, 0, 90, 34 + x % 3 * 12) for x in range(0, WIDTH, 128))
    sky.canvas.fill(move(bank, 40, 16), bottle)
    sky.canvas.fill(bank, ceiling)
    # Everything leans towards the eye.
    for cutout, x, size, lean, up in [
        (far.tall_ship(), 300, 1.3, 20, -20),
        (far.ribs(), 560, 0.7, 14, 0),
        (far.sloop(VIOLET), 960, 0.8, 32, -12),
        (far.buoy(VERMILION), 1600, 0.9, -40, 0),
        (far.steamer(), 1820, 1.3, -24, -14),
        (far.wreck(), 2190, 1.05, -10, -8),
    ]:
        sky.stand([(shape, mix(ink, INK, 0.4)) for shape, ink in cutout], x, size, 0.08, up, lean)
    for x, y, size in [(140, 150, 0.7), (820, 122, 0.8), (1500, 140, 0.6), (2060, 176, 0.66)]:
        sky.cloud(x, y, size, (mix(bottle, INK, 0.12), ceiling), 1.8)
    for x, y, length in [(460, 206, 420), (1140, 186, 340), (1760, 216, 360), (2400, 222, 300)]:
        sky.wisp(x, y, length, pale, 0.3)
    splinter = blob("M-18 -4 L14 -4 20 -2 13 0 18 4 -15 4 -11 0")
    for x, y, lean in [(480, 180, 20), (640, 226, -50), (1980, 214, 60), (1690, 186, -15), (110, 220, 35)]:
        sky.drift.fill(put(splinter, x, y, 1, lean), ceiling)
    sky.flock(1020, 212, 3, pale)
    return sky


def dockyard() -> Sky:
    smog = mix(mix(BRASS, VIOLET, 0.4), CREAM, 0.4)
    amber = mix(mix(SAFFRON, VERMILION, 0.12), CREAM, 0.55)
    sky = Sky(mix(smog, (96, 112, 140), 0.6), mix(smog, amber, 0.35), amber, mix(smog, amber, 0.3), 5)
    sky.canvas.fill(disc(1800, 176, 70), CREAM, 0.18)
    sky.canvas.fill(disc(1800, 176, 46), CREAM, 0.75)
    for x, size in [(200, 1), (900, 0.8), (1560, 0.9), (2240, 1.1)]:
        sky.stand(docks.rooftops(), x, size, 0.84)
    for x, size in [(80, 0.6), (1010, 0.55), (1590, 0.6)]:
        sky.stand(docks.jib_crane(far.IRON), x, size, 0.72)
    soot = mix(smog, INK, 0.3)
    for x, y, size in [(260, 150, 0.6), (1080, 176, 0.62), (1560, 110, 0.7), (2060, 164, 0.5)]:
        sky.cloud(x, y, size, (mix(smog, amber, 0.85), mix(smog, soot, 0.6)), 1.9)
    for x, y, length in [(620, 196, 520), (1500, 206, 460), (2360, 212, 480)]:
        sky.wisp(x, y, length, soot, 0.3)
    sky.flock(1780, 190, 3, mix(soot, INK, 0.4))
    for x, size, haze in [(640, 1.15, 0.3), (712, 0.9, 0.4), (2330, 1.1, 0.3), (2400, 0.85, 0.4)]:
        sky.stand(docks.chimney(soot), x, size, haze)
    sky.stand(docks.works(), 730, 0.95)
    sky.stand(docks.works(), 2400, 1.05)
    sky.stand(docks.hull_on_slip(COBALT), 330, 1.1, 0.3)
    sky.stand(docks.gantry(VERMILION), 1290, 1.08, 0.3)
    sky.stand(docks.hull_on_slip(far.IRON), 1280, 0.92, 0.3)
    sky.stand(docks.jib_crane(VERDIGRIS), 1740, 1.1, 0.25)
    sky.stand(docks.jib_crane(VERMILION), 2060, 0.95, 0.3)
    sky.stand(far.steamer(), 1930, 0.6, 0.35)
    return sky


def reef() -> Sky:
    azure = (52, 184, 226)
    air = mix(azure, (226, 252, 240), 0.62)
    sky = Sky(azure, mix(azure, air, 0.7), mix(air, CREAM, 0.25), air, 5)
    pink = mix(VERMILION, (255, 140, 190), 0.6)
    for index, colour in enumerate((pink, SAFFRON, VERDIGRIS, VIOLET)):
        sky.canvas.fill(line(arc(1790, 470, 330 - 14 * index, 190, 350), 14), mix(colour, CREAM, 0.45), 0.8)
    for x, y, size in [
        (180, 150, 0.7),
        (770, 180, 0.7),
        (1180, 186, 0.46),
        (1650, 120, 0.6),
        (2200, 170, 0.55),
    ]:
        sky.cloud(x, y, size, ((255, 253, 240), mix(air, azure, 0.1)), 1.2)
    for x, y, length in [(460, 214, 240), (1900, 218, 280)]:
        sky.wisp(x, y, length, (255, 253, 240))
    sky.flock(1380, 208, 5, mix(pink, VERMILION, 0.2))
    for x, reach, height in [(1480, 170, 80), (2120, 130, 70), (580, 200, 104)]:
        sky.bank(x, reach, height, ((255, 253, 240), mix(air, (255, 253, 240), 0.5)))
    for x in (1220, 1262, 1330):
        sky.stand(wilds.palm(), x, 0.45, 0.55, up=10, lean=x % 30 - 18)
    sky.stand(wilds.sandbar(), 1280, 0.6, 0.45)
    for x, size, lean in [(230, 1, -22), (330, 1.2, -2), (420, 0.9, 14), (2270, 1.1, -14), (2370, 0.9, 8)]:
        sky.stand(wilds.palm(), x, size, 0.16, up=18, lean=lean)
    sky.stand(wilds.sandbar(), 320, 1.1, 0.1)
    sky.stand(wilds.sandbar(), 2330, 0.9, 0.1)
    sky.stand(wilds.stilt_hut(), 2050, 1, 0.2)
    for cutout, x, size in [
        (wilds.sea_fan(lit(VIOLET)), 700, 1),
        (wilds.staghorn(pink), 800, 1.3),
        (wilds.brain_coral(SAFFRON), 872, 0.95),
        (wilds.staghorn(VERMILION), 950, 0.6),
        (wilds.brain_coral(VERDIGRIS), 742, 0.55),
        (wilds.staghorn(SAFFRON), 1640, 0.75),
        (wilds.sea_fan(pink), 1750, 1.3),
        (wilds.staghorn(VIOLET), 1860, 0.95),
        (wilds.brain_coral(VERMILION), 1690, 0.65),
        (wilds.brain_coral(VERDIGRIS), 1812, 0.7),
        (wilds.staghorn(pink), 30, 0.6),
    ]:
        sky.stand(cutout, x, size, 0.14)
    return sky


def build(assets: Path) -> None:
    for paint in (floes, night, maelstrom, dockyard, reef):
        paint().save(assets / "stages", paint.__name__)
