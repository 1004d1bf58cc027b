"""The trader's bumboat at dusk, seen from the end of a jetty."""

import random
from itertools import pairwise

from art.flat import landmarks as far
from art.flat.cabin.easel import BAY, GLOW, OAK, PINE, TEAK, WALL, Easel
from art.flat.cabin.gear import cask, glass_float
from art.flat.fittings import POLISHED, rivet
from art.flat.ports import pelican, timber, weather
from art.flat.ports.props import cord, fish, lantern, life_ring, perched_gull
from art.flat.ports.stage import DISPLAY, FOAM, STEEL, navi_shadow, stand, towards
from art.flat.shapes import arc, blob, brush, disc, line, move, oval, rect, sine, star, union
from art.flat.trim import HEMP, lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade

ROSE = mix(mix(VERMILION, VIOLET, 0.15), CREAM, 0.3)
DEEP = mix(mix(COBALT, INK, 0.55), VIOLET, 0.12)
HORIZON = 470
SHEER = "M-150 530 C-110 590 -40 592 100 592 L1080 598 C1230 598 1300 576 1352 510"
JETTY = 618


def dusk(c: Easel) -> None:
    weather.sky(
        c, HORIZON, mix(VIOLET, INK, 0.7), mix(VIOLET, INK, 0.3), VIOLET, ROSE, mix(SAFFRON, ROSE, 0.3)
    )
    dice = random.Random(6)
    for x in range(-200, 1500, 38):
        c.fill(star(x, dice.uniform(-110, 130), [dice.choice([3, 3, 4, 7])] * 4, 1.4), GLOW)
    c.fill(disc(1400, -10, 32) - disc(1386, -20, 29), CREAM)
    weather.sun(c, 1280, 466, 30)
    weather.clouds(c, mix(VIOLET, ROSE, 0.3), ROSE, (1130, 200, 0.8), (-150, 250, 0.6), (1430, 290, 0.6))
    weather.gulls(c, mix(VIOLET, INK, 0.5), 1380, 170)
    weather.distant(
        c,
        VIOLET,
        (far.lighthouse(VERMILION), 1440, 442, 0.7),
        (far.headland(), 1450, HORIZON, 0.5),
        (far.sloop(VIOLET), -170, HORIZON, 0.5),
    )
    weather.sea(c, HORIZON, mix(ROSE, VIOLET, 0.5), mix(VIOLET, COBALT, 0.5), DEEP, mix(DEEP, INK, 0.3))
    for index, reach in enumerate((44, 30, 36, 20, 26, 12)):
        middle, y = 1280 + dice.uniform(-8, 8), HORIZON + 5 + 11 * index
        c.fill(brush([(middle - reach, y), (middle + reach, y)], 0.5, 4.5, 0.5), GLOW)


def awning(c: Easel, left: int, right: int, top: float, hem: float, stripes: int) -> None:
    width = (right - left) / stripes
    edges = [(left + width * i, left + 30 + (width - 60 / stripes) * i) for i in range(stripes + 1)]
    flaps = [
        rect(a, hem - 30, b, hem + 26, width * 0.45) & rect(a, hem, b, 999)
        for (a, _), (b, _) in pairwise(edges)
    ]
    c.shadow(move(union(flaps), 4, 13) & rect(-20, 0, 960, 999))
    for index, ((a, high_a), (b, high_b)) in enumerate(pairwise(edges)):
        colour = CREAM if index % 2 else VERMILION
        middle = top + (hem - top) * 0.7
        cloth = blob(
            f"M{high_a} {top} Q{high_a} {middle} {a} {hem} L{b} {hem} Q{high_b} {middle} {high_b} {top}"
        )
        c.inked(cloth, colour, 1.8)
        c.fill(cloth & rect(left, top, right, top + (hem - top) * 0.3), shade(colour))
        c.solid(flaps[index], colour, 5, 1.8)
    timber.spar(c, (left + 22, top), (right - 22, top), 12, TEAK)


def stock(c: Easel) -> None:
    """Jars, tins and bottles in the shade of the stall, for where no tile lies."""
    dice = random.Random(11)
    for y in (256, 408, 558):
        x = 40.0
        while x < 630:
            half, height, neck = dice.choice([(19, 48, 14), (12, 56, 4), (24, 34, 25), (16, 62, 11)])
            tone = mix(BAY, dice.choice([VERDIGRIS, VERMILION, OAK, VIOLET, COBALT]), 0.42)
            with c.at(x + half - 10, y):
                c.inked(
                    rect(-neck, -height - (26 if neck == 4 else 7), neck, -9, 2), mix(BAY, PINE, 0.3), 1.6
                )
                c.inked(rect(-half, -height, half, 0, 7), tone, 1.6)
                c.fill(rect(-half, -height * 0.65, half, -height * 0.25), mix(tone, CREAM, 0.14))
                c.shadow(rect(half - 6, 3 - height, half, -2), 0.2)
            x += 2 * half + dice.choice([9, 9, 14, 52])
        timber.shelf(c, y, mix(TEAK, BAY, 0.4))


def stall(c: Easel) -> None:
    timber.planking(c, rect(-16, 40, 960, 600), WALL, 32)
    c.flat(DISPLAY, BAY)
    c.fill(union(disc(x, y, 2) for x in range(30, 664, 24) for y in range(120, 560, 24)), mix(BAY, INK, 0.7))
    stock(c)
    timber.frame(c, OAK)
    # A plain curtain, midway in tone, sets off pale and dark navis alike.
    cloth = mix(mix(VIOLET, COBALT, 0.4), INK, 0.3)
    c.flat(rect(706, 300, 934, 600), cloth)
    for x in range(722, 934, 33):
        c.fill(brush([(x, 310), (x + (x - 820) * 0.04, 600)], 2, 8, 13), mix(cloth, INK, 0.2))
    for x in (700, 940):
        timber.spar(c, (x, 300), (x, 600), 13, TEAK)
    for x in (-26, 962):
        timber.spar(c, (x, 50), (x, 600), 20)
    cord(c, "M700 128 Q826 176 952 128")
    for x, y, colour in (
        (740, 141, STEEL),
        (784, 149, SAFFRON),
        (826, 152, VERDIGRIS),
        (868, 149, ROSE),
        (912, 141, STEEL),
    ):
        with c.at(x, y + 32, 0.9, -90):
            fish(c, colour)
    awning(c, -70, 1010, -50, 66, 21)
    awning(c, 680, 984, 262, 308, 9)


def lights(c: Easel) -> None:
    cord(c, "M1004 70 Q1110 270 1330 226")
    cord(c, "M-64 70 L-64 150")
    for x, y, colour in (
        (1066, 155, VERDIGRIS),
        (1160, 215, VERMILION),
        (1256, 234, COBALT),
        (-64, 148, VERMILION),
        (692, 334, POLISHED),
        (952, 334, POLISHED),
    ):
        with c.at(x, y):
            lantern(c, colour)
    with c.at(-54, 250):
        cord(c, "M20 -8 L0 0")
        glass_float(c, 44, VERDIGRIS)


def hull(c: Easel) -> None:
    timber.spar(c, (1330, 226), (1310, 580), 12)
    c.form(disc(1331, 216, 10), POLISHED)
    c.flat(blob("M970 572 L1310 556 1250 610 970 610"), mix(PINE, OAK, 0.6))
    c.fill(line("M972 584 L1280 574", 1.6), TEAK)
    stand(c, (cask, -78, 590, 0.7), (pelican.paint, 1140, 588, 1))
    side = blob(SHEER + "C1350 600 1310 670 1250 704 L-60 704 Q-140 640 -150 530")
    for y, inset in ((706, 0), (724, 40), (744, 130)):
        c.shadow(brush(sine(inset - 130, 1330 - inset, y, 3, 110), 0, *[26 - inset / 8] * 8, 0), 0.3)
    c.form(side, mix(COBALT, INK, 0.14), 8)
    for drop in (56, 80):
        c.shadow(side & move(line(SHEER, 2), 0, drop), 0.6)
    c.inked(side & move(line(SHEER, 22), 0, 20), CREAM, 1.6)
    diamonds = [star(x, 613 + x / 200, [8] * 4, 5.6) for x in range(10, 1140, 28)]
    c.fill(union(diamonds[::2]), VERMILION)
    c.fill(union(diamonds[1::2]), VERDIGRIS)
    c.form(line(SHEER, 14) | line(arc(1366, 502, 17, 150, 470, 9), 12), OAK, 4)
    for x in (40, 290, 540, 1090):
        cord(c, f"M{x} 592 L{x} 634")
        stand(c, (life_ring, x, 654, 1))
    wash = sine(-110, 1310, 696, 4, 90)
    c.fill(blob([*wash, (1270, 712), (-70, 712)]), mix(DEEP, INK, 0.36))
    c.fill(
        brush(wash[:41], 0, 4, 4) | line(wash[40:121], 4) | brush(wash[120:], 4, 4, 0), mix(FOAM, DEEP, 0.3)
    )
    for x in (130, 420, 1180):
        for index, reach in enumerate((44, 28, 34, 16)):
            y = 728 + 19 * index
            c.fill(brush([(x - reach + index % 2 * 14, y), (x + reach, y)], 0, 5, 0), mix(GLOW, DEEP, 0.45))


def jetty(c: Easel) -> None:
    dice = random.Random(9)
    for x in (652, 984):
        timber.spar(c, (x, 606), (x, 694), 20, TEAK)
    rows = [JETTY + 15 * i + 1.3 * i * i for i in range(10)]
    for back, front in pairwise(rows):
        left, right = 664 + dice.uniform(-5, 5), 972 + dice.uniform(-5, 5)
        corners = ((left, back), (right, back), (right, front), (left, front))
        board = blob([towards(*corner, JETTY) for corner in corners])
        tone = mix(mix(TEAK, VIOLET, 0.14), OAK, dice.choice([0, 0.15, 0.3]))
        c.form(board, tone, 2.5)
        y = (back + front) / 2
        for u in (dice.uniform(690, 760), dice.uniform(810, 870)):
            c.fill(brush(f"M{u} {y} Q{u + 40} {y - 4} {u + 90} {y + 1}", 0, 2, 0), shade(tone))
        for x in (684, 952):
            rivet(c, *towards(x, y, JETTY), 2)
    c.fill(oval(815, 660, 140, 36), SAFFRON, 0.16)
    navi_shadow(c)
    lay_rope(c, [(1050 + 5.45 * t, 738 + 1.8 * t - 0.17 * t * t) for t in range(36)], 0.55)
    c.form(rect(1226, 580, 1256, 587, 3) | rect(1236, 584, 1246, 596), HEMP, 2)
    stand(c, (timber.pile, 596, 752, 1), (timber.pile, 1034, 712, 1), (perched_gull, 1330, 206, 0.8))


def paint(c: Easel) -> None:
    for part in (dusk, stall, lights, hull, jetty):
        part(c)
