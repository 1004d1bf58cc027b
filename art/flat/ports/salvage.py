"""The deck of the player's own ship in the morning, with a net just swung aboard."""

from art.flat import landmarks as far
from art.flat.cabin.easel import BAY, LEFT, OAK, PINE, RIGHT, TEAK, TOP, Easel
from art.flat.cabin.gear import bunting, cask, coil
from art.flat.fittings import POLISHED, rivet
from art.flat.ports import haul, timber, weather
from art.flat.ports.props import block, bucket, cord, fish, gleam, life_ring, painted, perched_gull, starfish
from art.flat.ports.stage import DISPLAY, FOAM, IRON, dim_foreground, navi_shadow, stand
from art.flat.shapes import blob, brush, disc, hoop, line, move, oval, rect, star, union
from art.flat.trim import HEMP, lay_rope
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, WHITE, lit, mix, shade

PEACH = mix(mix(SAFFRON, VERMILION, 0.3), CREAM, 0.6)
AIR = mix(mix(COBALT, VERDIGRIS, 0.5), WHITE, 0.48)
HORIZON = 400
RAIL = 484
DECK = 566


def morning(c: Easel) -> None:
    weather.sky(c, HORIZON, mix(AIR, COBALT, 0.35), AIR, mix(AIR, CREAM, 0.65), PEACH)
    weather.sun(c, 1010, 356, 30)
    weather.clouds(c, CREAM, PEACH, (1130, 130, 1), (1400, 300, 0.6), (-140, 210, 0.7), (560, -50, 0.7))
    weather.gulls(c, mix(COBALT, INK, 0.3), 1030, 240)
    weather.distant(
        c, PEACH, (far.wreck(), 1420, HORIZON, 0.5), (far.lighthouse(VERMILION), -200, HORIZON, 0.5)
    )
    weather.sea(c, HORIZON, lit(VERDIGRIS), VERDIGRIS, COBALT, COBALT)
    for index, reach in enumerate((36, 22, 30, 14, 20)):
        x, y = 1006 + index % 2 * 10, HORIZON + 6 + 12 * index
        c.fill(brush([(x - reach, y), (x + reach, y)], 0.5, 4.5, 0.5), CREAM)


def deck(c: Easel) -> None:
    for foot, head in ((-190, -40), (1330, 1420)):
        shrouds = [line([(foot + 44 * i, RAIL), (head + 14 * i, TOP - 9)], 2.6) for i in range(3)]
        ratlines = union(rect(LEFT, y, RIGHT, y + 1.8) for y in range(TOP, 430, 38))
        c.inked(union(shrouds) | ratlines & union(shrouds).convex_hull, HEMP, 1.3)
        for i in range(3):
            stand(c, (block, foot + 44 * i + 5, RAIL - 28, 0.9))
    timber.decking(c, DECK, mix(mix(TEAK, OAK, 0.3), VIOLET, 0.16))
    timber.planking(c, rect(LEFT - 9, RAIL, RIGHT + 9, DECK), mix(CREAM, PINE, 0.25), 28)
    for x in range(-190, RIGHT, 108):
        c.form(rect(x, RAIL, x + 15, DECK + 3), OAK, 4)
        c.inked(rect(x + 44, DECK - 14, x + 80, DECK - 4, 4), shade(VERDIGRIS), 1.8)
    c.shadow(rect(LEFT, RAIL, RIGHT, RAIL + 20) | rect(LEFT, DECK, RIGHT, DECK + 20), 0.2)
    c.form(rect(LEFT - 9, RAIL - 9, RIGHT + 9, RAIL + 8), VERMILION, 5)
    c.shadow(blob("M-30 580 L948 580 930 616 -70 616"), 0.22)
    c.fill(oval(860, 656, 330, 44), SAFFRON, 0.12)
    dim_foreground(c)
    navi_shadow(c)


def wheelhouse(c: Easel) -> None:
    for x, y, size in ((840, 44, 0.5), (890, 2, 0.8), (974, -46, 1.15)):
        puff = union(disc(*lobe) for lobe in ((0, -8, 25), (-26, 6, 17), (26, 4, 19), (0, 13, 17)))
        with c.at(x, y, size, -14):
            c.fill(puff, PEACH)
            c.fill(puff & move(puff, -4, -7), CREAM)
    painted(c, blob("M776 300 L788 84 868 84 864 300"), rect(700, 126, 900, 162), VERMILION, CREAM, 24)
    gleam(c, "M798 176 L793 270", 6)
    c.form(rect(782, 68, 874, 96, 5), IRON, 7)
    c.form(line("M916 300 L916 246 Q916 228 932 228", 22), POLISHED, 6)
    c.form(oval(940, 228, 12, 22), POLISHED, 2)
    c.fill(oval(942, 228, 7, 16), shade(VERMILION))
    # Midway in tone, to set off pale and dark navis alike.
    blue = mix(COBALT, INK, 0.28)
    timber.planking(c, rect(680, 306, 944, 592), blue, 32)
    door = rect(744, 346, 888, 640, 40) & rect(0, 0, 999, 584)
    c.solid(door, mix(blue, INK, 0.14), 3, 1.8)
    c.shadow(door & union(rect(x, 0, x + 1.6, 600) for x in range(772, 880, 29)), 0.35)
    c.inked(hoop(816, 410, 30, 23), mix(blue, CREAM, 0.14), 1.6)
    c.fill(disc(816, 410, 22), mix(blue, VERDIGRIS, 0.3))
    c.shadow(rect(680, 306, 944, 330))
    timber.spar(c, (940, 310), (940, 588), 15)
    c.form(rect(676, 582, 950, 596, 3), TEAK, 3)
    c.form(blob("M670 296 Q820 278 964 296 L964 312 Q820 296 670 312"), CREAM, 5)


def tarpaulin(c: Easel) -> None:
    """Laced to spars, to lay the finds out on."""
    canvas = mix(BAY, VERDIGRIS, 0.14)
    c.flat(DISPLAY.buffer(14, join_style="mitre"), mix(BAY, INK, 0.6))
    c.form(DISPLAY, canvas, 4)
    for x in (233, 451):
        c.fill(rect(x - 5, 104, x + 5, 566), mix(canvas, INK, 0.2))
        c.fill(union(rect(x - 1, y, x + 1, y + 7) for y in range(110, 560, 14)), mix(canvas, HEMP, 0.25))
    for x, y, across, down in ((20, 108, 1, 1), (664, 108, -1, 1), (20, 562, 1, -1), (664, 562, -1, -1)):
        for u, v in ((170, 50), (130, 120), (50, 150)):
            c.shadow(brush([(x, y), (x + u * across, y + v * down)], 0, 8, 0), 0.2)
    for x, y, tilt, tint in ((560, 470, -7, COBALT), (120, 330, 5, TEAK)):
        with c.at(x, y, 1, tilt):
            patch = rect(-38, -28, 38, 28, 3)
            c.inked(patch, mix(canvas, tint, 0.3), 1.4, mix(canvas, INK, 0.5))
            ticks = [rect(u, -33, u + 2, 33) for u in range(-28, 30, 11)]
            ticks += [rect(-43, v, 43, v + 2) for v in range(-18, 20, 11)]
            c.fill(union(ticks) - patch.buffer(-5), mix(canvas, HEMP, 0.3))
    rose = star(342, 335, [96, 58] * 4, 20) | hoop(342, 335, 74, 71)
    c.fill(rose, mix(canvas, VERDIGRIS, 0.2))
    for x in (-6, 690):
        c.footing(x, 614, 26)
        timber.spar(c, (x, 56), (x, 606), 20)
        c.form(disc(x, 39, 11), POLISHED)
    for y in (82, 586):
        timber.spar(c, (-26, y), (706, y), 18)
    ties = [((x, y), (x + 9, end)) for x in range(44, 660, 59) for y, end in ((108, 73), (562, 594))]
    ties += [((x, y), (end, y + 9)) for y in range(136, 560, 57) for x, end in ((20, -15), (664, 699))]
    for eyelet, end in ties:
        c.inked(hoop(*eyelet, 4.6, 2.2), POLISHED, 1.2)
        cord(c, [eyelet, end], 3)


def davit(c: Easel) -> None:
    puddle = oval(1116, 636, 118, 20) | oval(1050, 654, 62, 13) | oval(1190, 656, 44, 10)
    c.inked(puddle, mix(VERDIGRIS, AIR, 0.5), 1.8, shade(TEAK))
    c.fill(puddle - move(puddle, 2, 4), VERDIGRIS)
    for x, y in ((1040, 646), (1122, 638), (1192, 642)):
        c.fill(union(oval(x, y, r, r / 4) - oval(x, y, r - 3, r / 4 - 1.3) for r in (12, 26)), FOAM)
    c.form(brush("M1256 596 L1256 400 C1256 290 1170 280 1116 298", 24, 21, 17, 13), CREAM, 7)
    for y in (420, 520):
        c.form(rect(1241, y, 1271, y + 14, 3), POLISHED, 3)
    c.form(blob("M1230 606 L1240 576 1272 576 1282 606"), IRON, 6)
    for x in (1243, 1269):
        rivet(c, x, 597, 2.8)
    lay_rope(c, [(1122 + 5.3 * t, 320 + 7.4 * t - 0.125 * t * t) for t in range(25)], 0.4)
    c.form(disc(1114, 298, 10), POLISHED, 3)
    stand(c, (block, 1116, 324, 1), (haul.paint, 1116, 356, 1))


def paint(c: Easel) -> None:
    for part in (morning, deck, wheelhouse):
        part(c)
    tarpaulin(c)
    bunting(c, (874, 84), (1410, -10), 50, "KPXOCULGN", 34)
    stand(c, (life_ring, 980, 528, 1))
    davit(c)
    stand(c, (cask, -120, 640, 1), (timber.crate, 1400, 650, 1), (perched_gull, 1410, 566, 0.9))
    stand(c, (coil, 1380, 750, 1), (starfish, 1226, 676, 0.7), (coil, 180, 780, 1))
    with c.at(-70, 730):
        bucket(c, VERMILION)
    with c.at(1000, 652, 0.8, 16):
        fish(c, SAFFRON)
