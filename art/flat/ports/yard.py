"""The repair yard by day: a tool shed, a hull on the slipway, a crane and a tar pot."""

import random
from itertools import pairwise

from art.flat import landmarks as far
from art.flat.cabin.easel import BAY, BOTTOM, LEFT, OAK, PINE, RIGHT, TEAK, Easel
from art.flat.cabin.gear import cask, coil
from art.flat.fittings import POLISHED, rivet
from art.flat.ports import timber, tools, walrus, weather
from art.flat.ports.props import anchor, block, bucket, cord, gleam, painted, perched_gull
from art.flat.ports.stage import DISPLAY, IRON, STEEL, dim_foreground, navi_shadow, stand, towards
from art.flat.shapes import arc, blob, brush, disc, hoop, line, move, oval, polar, rect, rounded, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, WHITE, lit, mix, shade

HAZE = mix(mix(COBALT, VERDIGRIS, 0.5), WHITE, 0.62)
STONE = mix(mix(PINE, CREAM, 0.4), IRON, 0.42)
HORIZON = 410
QUAY = 560


def day(c: Easel) -> None:
    weather.sky(c, HORIZON, mix(COBALT, HAZE, 0.25), mix(COBALT, HAZE, 0.7), HAZE, mix(HAZE, CREAM, 0.6))
    puffs = ((1130, -20, 1), (800, 110, 0.8), (1420, 240, 0.7), (-130, 30, 0.8), (420, -70, 0.6))
    weather.clouds(c, CREAM, mix(CREAM, HAZE, 0.6), *puffs)
    weather.gulls(c, CREAM, 740, -40)
    weather.distant(
        c,
        HAZE,
        (far.hills(), -150, HORIZON, 0.7),
        (far.cottage(VERMILION), 1474, 376, 0.6),
        (far.headland(), 1500, HORIZON, 0.5),
        (far.steamer(), 1364, HORIZON + 2, 0.45),
    )
    weather.sea(c, HORIZON, lit(VERDIGRIS), VERDIGRIS, COBALT, COBALT)


def quay(c: Easel) -> None:
    dice = random.Random(2)
    c.flat(rect(LEFT - 9, QUAY, RIGHT + 9, BOTTOM + 9), mix(STONE, INK, 0.45))
    for row, (back, front) in enumerate(pairwise(QUAY + 15 * i + 1.8 * i * i for i in range(10))):
        for x in range(LEFT - 60 + row % 2 * 32, RIGHT, 64):
            corners = ((x, back), (x + 64, back), (x + 64, front), (x, front))
            slab = rounded(blob([towards(*corner, QUAY) for corner in corners]).buffer(-1.1), 3)
            tone = mix(STONE, *dice.choice([(INK, 0), (INK, 0.07), (OAK, 0.12), (CREAM, 0.08)]))
            c.fill(slab, tone)
            c.fill(slab - move(slab, 1.5, 2.5), mix(tone, CREAM, 0.25))
            u, v = towards(x + dice.uniform(14, 44), dice.uniform(back + 6, front - 7), QUAY)
            c.fill(oval(u, v, 3, 1.2) | oval(u + 9, v + 3, 1.8, 1), shade(tone))
    c.shadow(blob("M-50 560 L1000 560 980 606 -30 606"), 0.25)


def slipway(c: Easel) -> None:
    """Two greased ways on sleepers, which the navi stands between."""
    for index, (back, front) in enumerate(pairwise(QUAY + 13 * i + 1.2 * i * i for i in range(12))):
        reach = 128 + index % 2 * 12
        corners = ((815 - reach, back), (815 + reach, back), (815 + reach, front), (815 - reach, front))
        tone = mix(TEAK, IRON, 0.2 + index % 2 * 0.14)
        c.form(blob([towards(*corner, QUAY) for corner in corners]), tone, 2.5)
        x, y = 740 + index * 37 % 80, (back + front) / 2
        c.fill(brush(f"M{x} {y} Q{x + 40} {y - 4} {x + 90} {y + 1}", 0, 2, 0), shade(tone))
    for x in (706, 924):
        way = blob([towards(x + u, y, QUAY) for u, y in ((-6, QUAY), (6, QUAY), (6, 860), (-6, 860))])
        c.shadow(move(way, 8, 4))
        c.form(way, PINE, 7)
        for y in (622, 672, 734, 808):
            rivet(c, *towards(x, y, QUAY), 2.8)
    dim_foreground(c)
    c.shadow(rect(676, QUAY, 950, 606), 0.25)
    navi_shadow(c)


def shaving(c: Easel) -> None:
    c.inked(brush([(-20, 9), *arc(0, 0, 9, 90, -380, 7)], 2, 4, 2), lit(PINE), 1.3)


def hull(c: Easel) -> None:
    """Planked as high as a navi's head, with bare ribs above."""
    heads = [(x, 226 - (x - 716) ** 2 / 1500) for x in range(716, 990, 52)]
    for x, top in heads:
        c.form(brush(f"M{x + 8} {top + 22} Q{x + 52} 300 {x + 4} 390", 8, 13), TEAK, 3)
    for x, top in heads:
        c.form(brush(f"M{x + 4} {top} Q{x - 40} 310 {x + 6} 420", 11, 20), PINE, 5)
    timber.spar(c, (680, 262), (1016, 206), 9)
    stem = "M1024 150 C1012 330 1010 530 890 566 L670 566"
    side = blob(stem + "L670 150")
    for x in (724, 820, 906):
        c.form(rect(x - 26, 570, x + 26, 600, 2), TEAK)
    blue = mix(mix(COBALT, VERDIGRIS, 0.3), INK, 0.3)
    for index in range(7, -1, -1):
        y = 338 + 29 * index
        end = 900 if index == 0 else 1030
        strake = side & blob(f"M670 {y} Q900 {y} 1030 {y - 50} L1030 {y - 16} Q900 {y + 34} 670 {y + 34}")
        strake &= rect(0, 0, end, 999)
        tone = mix(blue, INK, 0.08 * (index % 2))
        c.inked(strake, tone, 1.6)
        c.fill(strake - move(strake, 0, -4), mix(tone, CREAM, 0.16))
        nails = union(disc(x, y + 17 - (x - 670) ** 2 / 2900, 1.7) for x in range(710, 1000, 44))
        c.fill(strake & nails, mix(tone, PINE, 0.5))
    c.inked(side & blob("M670 556 Q900 556 1030 506 L1030 600 670 600"), shade(VERMILION), 1.6)
    c.form(line(stem, 19), OAK, 6)
    stand(c, (perched_gull, 1024, 141, 0.9))


def shed(c: Easel) -> None:
    timber.planking(c, rect(-44, 50, 692, 588), mix(VERMILION, TEAK, 0.55), 30)
    timber.planking(c, DISPLAY, BAY, 39)
    tools.paint(c)
    timber.frame(c, PINE)
    c.form(rect(110, -92, 142, 0), IRON, 7)
    c.form(blob("M98 -88 L126 -108 154 -88"), IRON)
    c.shadow(rect(-44, 50, 692, 86))
    roof = blob("M-30 -44 L676 -44 722 66 -76 66")
    flutes = union(line([(-30 + 22.06 * i, -44), (-76 + 24.94 * i, 66)], 8) for i in range(33))
    painted(c, roof, flutes, VERDIGRIS, shade(VERDIGRIS))
    with c.at(470, 6, 1, -4):
        c.form(rect(-44, -24, 44, 24, 2), STEEL)
        for x, y in ((-36, -16), (36, -16), (-36, 16), (36, 16)):
            rivet(c, x, y, 2.4)
    timber.spar(c, (-32, -46), (678, -46), 14, TEAK)
    timber.spar(c, (-76, 68), (722, 68), 14, CREAM)


def crane(c: Easel) -> None:
    red = mix(VERMILION, SAFFRON, 0.08)
    c.form(line([(1262 + 50 * (i % 2), 560 - 48 * i) for i in range(12)], 6), shade(red), 2)
    c.form(line([(1310 - 34 * i, 34 + 0.6 * i if i % 2 else 74 - 2 * i) for i in range(8)], 5), shade(red), 2)
    cord(c, "M1070 46 L1287 -50 1400 44")
    for start, end in (
        ((1260, 590), (1262, 30)),
        ((1314, 590), (1312, 30)),
        ((1262, 30), (1287, -50)),
        ((1312, 30), (1287, -50)),
        ((1400, 76), (1068, 58)),
        ((1400, 34), (1068, 42)),
    ):
        timber.spar(c, start, end, 13, red)
    c.form(rect(1366, 24, 1424, 104, 6), IRON, 9)
    c.form(rect(1240, 576, 1336, 602, 4), IRON, 6)
    cord(c, "M1134 60 L1134 190")
    cord(c, "M1142 60 L1142 190")
    for x, y, radius in ((1138, 56, 18), (1288, 372, 33)):
        spokes = union(line([(x, y), polar(x, y, radius - 3, a)], 4) for a in range(15, 360, 60))
        c.form(hoop(x, y, radius, radius - 7) | spokes, POLISHED, 2)
        rivet(c, x, y, 6)
    with c.at(1138, 200, 1, -5):
        for y, shift in ((56, 8), (70, -6)):
            c.form(rect(shift - 84, y, shift + 84, y + 13, 2), PINE, 3)
        cord(c, "M-50 84 L-50 54 0 16 50 54 50 84")
        block(c)


def tar_pot(c: Easel) -> None:
    c.footing(0, 0, 46)
    c.fill(
        brush("M-8 -84 C-28 -106 8 -116 -10 -146", 1, 9, 1)
        | brush("M8 -88 C0 -104 22 -110 12 -128", 1, 6, 1),
        CREAM,
        0.7,
    )
    c.form(line("M-22 -34 L-32 0", 5) | line("M22 -34 L32 0", 5), IRON, 2)
    c.form(line("M-20 0 L20 -6", 8) | line("M-18 -7 L20 1", 8), TEAK, 2)
    flame = blob("M-18 -8 Q-24 -20 -14 -32 L-8 -22 0 -40 8 -24 15 -32 Q24 -18 18 -8")
    c.inked(flame, VERMILION, 1.6)
    c.fill(flame.buffer(-4), SAFFRON)
    c.form(blob("M-32 -74 C-52 -18 52 -18 32 -74"), IRON, 9)
    c.form(oval(0, -74, 35, 9), mix(IRON, STEEL, 0.4), 2)
    c.fill(oval(0, -74, 29, 6) | line("M-14 -70 L-14 -52", 7) | line("M-5 -70 L-5 -60", 6), INK)
    c.form(line("M10 -76 L30 -112", 5), PINE, 2)
    gleam(c, "M-28 -62 Q-30 -50 -22 -42", 3)


def lumber(c: Easel) -> None:
    c.footing(0, 0, 96)
    for x, y in ((-50, -22), (-4, -22), (42, -22), (-27, -61), (19, -61), (-4, -100)):
        c.form(disc(x, y, 22), TEAK)
        c.fill(disc(x - 1, y - 1, 17), lit(PINE))
        c.fill(line(arc(x - 1, y - 1, 13, 0, 760, 12), 1.5), OAK)


def paint(c: Easel) -> None:
    for part in (day, quay, slipway, crane, hull, shed):
        part(c)
    stand(c, (walrus.paint, 1140, 634, 1), (tar_pot, 1010, 676, 0.85), (lumber, -128, 620, 1))
    stand(
        c, (cask, 1410, 640, 0.9), (timber.crate, 1400, 760, 1.1), (coil, 250, 770, 1), (cask, -110, 780, 1.1)
    )
    for x, y, tilt in ((1090, 670, 0), (1206, 668, 70), (1238, 684, 200), (420, 730, 30), (452, 744, 250)):
        with c.at(x, y, 1, tilt):
            shaving(c)
    with c.at(-66, 716, 1.1, 14):
        anchor(c)
    with c.at(1300, 700):
        bucket(c, COBALT)
