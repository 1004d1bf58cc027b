"""Two threads about money: a loan from oneself, and the oysters' bank."""

from art.flat.cabin.easel import OAK, PINE, TEAK
from art.flat.chips.inks import DEEP, IRON, LILAC, PLUM, ROSE, SAND
from art.flat.chips.motifs import dashes, drop, sparkle, streaks
from art.flat.events.craft import boat, hull, notice, patch, pearls, shell
from art.flat.events.faces import Mood, bowler, eyes, moustache, mouth, spectacles, topper
from art.flat.events.folk import skipper
from art.flat.events.poster import Poster
from art.flat.events.scenery import LAGOON, MIDNIGHT, NOON, SUNSET, Weather, bubbles, outdoors, sea_bed
from art.flat.shapes import blob, brush, disc, line, oval, polar, rect, sine, union
from art.palette import COBALT, CREAM, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, mix, shade


def purse(c: Poster) -> None:
    c.form(blob("M-8 -14 L-16 -30 0 -25 16 -30 8 -14 C44 10 24 30 0 30 C-24 30 -44 10 -8 -14"), VIOLET, 6)
    c.rod("M-10 -14 L10 -14", 4, SAFFRON)
    pearls(c, (0, 10, 7))


def two_days(c: Poster, left: Weather, right: Weather) -> None:
    """The picture is torn down the middle, with another hour on each side."""
    tear = [(240 + 5 * (-1) ** i + (9 - i) * 1.6, i * 22 - 9) for i in range(19)]
    outdoors(c, left, 244, puffs=((60, 64, 0.36),))
    outdoors(c.within(blob([*tear, (490, 390), (490, -9)])), right, 244, puffs=((430, 70, 0.3),))
    c.inked(line(tear, 4), CREAM, 1.5)


def yourself_later(c: Poster) -> None:
    two_days(c, NOON, SUNSET)
    boat(c.afloat(118, 316, 82, 1.12, -3))
    boat(c.afloat(366, 316, 82, -1.12, 4), "sly", patched=True)
    dashes(c, "M330 96 Q306 66 280 62", 4, 2.4)
    purse(c.on(236, 72, 1.2, -24))
    pearls(c, (192, 52, 6), (184, 86, 5))


def yourself_earlier(c: Poster) -> None:
    two_days(c, MIDNIGHT, LAGOON)
    boat(c.afloat(386, 280, 54, -0.74, 3))
    for x, y, radius in ((318, 170, 11), (440, 150, 8), (452, 214, 10)):
        sparkle(c, x, y, radius)
    c.form(rect(318, 62, 400, 116, 20) | blob("M370 110 L398 140 392 106"), CREAM, 4)
    purse(c.on(346, 90, 0.62))
    c.write("?", 381, 89, 28)
    p = c.afloat(118, 346, 130, 1.8, 2)
    p.rod("M-34 -190 L-34 -30", 6, OAK)
    p.form(blob("M-34 -170 C-20 -110 46 -136 56 -70 L66 -34 -70 -24 Q-40 -90 -34 -170"), CREAM, 8)
    gap = blob("M-24 -30 Q-12 -92 16 -90 Q44 -88 52 -36")
    p.flat(gap, PLUM)
    skipper(p.within(gap).on(14, -27, 0.62), "anxious")
    patch(p.on(-16, -108, 1, 14), ROSE)
    patch(p.on(-38, -62, 0.9, -10), VERDIGRIS)
    hull(p)
    patch(p.on(30, -16, 0.9, -10), PINE)


def bank(c: Poster) -> None:
    """320 units wide and 250 tall."""
    c.flat(rect(-140, -176, 140, 0), DEEP)
    for x in (-128, -84, 84, 128):
        c.form(rect(x - 12, -170, x + 12, -10), CREAM, 7)
        c.pen(f"M{x - 3} -160 L{x - 3} -20", width=1.4, colour=shade(CREAM))
    c.form(blob("M-162 -196 L0 -250 162 -196"), ROSE, 7)
    pearls(c, (0, -218, 11))
    c.form(rect(-154, -198, 154, -166, 2), CREAM, 4)
    c.write("BANK", 0, -183, 19)
    c.form(rect(-158, -14, 158, 4, 2), CREAM, 4)


def oyster_bank(c: Poster) -> None:
    sea_bed(c, 290)
    bank(c.on(240, 284, 1.06))
    p = c.on(240, 284)
    flutes = [polar(0, -30, 108, angle) for angle in range(207, 334, 18)]
    lid = union(disc(x, y, 19) for x, y in flutes) | blob([(0, 0), *flutes])
    p.form(lid, VIOLET, 5)
    p.inked(lid.buffer(-9), mix(LILAC, CREAM, 0.5), 1.2)
    p.within(lid.buffer(-9)).pen(*([(0, -20), spot] for spot in flutes), colour=LILAC, width=4)
    p.form(oval(0, -56, 50, 46), ROSE, 8)
    eyes(p.on(0, -72, 1.15), "sly", ROSE)
    spectacles(p.on(0, -72, 1.15))
    moustache(p.on(0, -50, 1.1))
    topper(p.on(4, -99, 0.72, 6))
    dish = blob([*sine(-100, 100, -36, 4, 28), (76, -12), (40, -4), (-40, -4), (-76, -12)])
    p.form(dish, VIOLET, 6)
    p.within(dish).pen(*(f"M{x} -40 L{x * 0.6} 0" for x in range(-77, 90, 28)), width=1.6)
    c.form(rect(90, 284, 390, 370), TEAK, 6)
    c.form(rect(78, 276, 402, 294, 4), OAK, 4)
    notice(c.on(240, 322, 0.95), 64, "MANAGER", colour=SAFFRON)
    pearls(c, (98, 266, 10), (119, 266, 10), (108, 249, 10))
    c.form(rect(346, 264, 372, 276, 3), IRON, 2)
    c.form(brush("M358 264 L378 216", 3, 8, 6), VERMILION, 2)
    dashes(c, "M380 214 Q420 250 392 300", 12, 1.6)
    bubbles(c, (70, 70, 8), (88, 42, 5), (420, 60, 7))


def whelk(c: Poster, colour: Colour, mood: Mood) -> Poster:
    c.footing(4, 0, 54)
    for x in (-50, -34):
        c.rod(f"M{x * 0.5 - 20} -40 L{x} -62", 4, SAND)
    c.form(blob("M58 0 L-44 0 C-66 -6 -60 -52 -40 -50 Q-24 -48 -18 -22 Q30 -16 58 0"), SAND, 4)
    shell(c.on(8, -12), colour)
    eyes(c.on(-42, -66, 0.8), mood, SAND, (-1, 0), 11)
    mouth(c.on(-45, -28, 0.8), "singing")
    drop(c, -16, -84, 0.7, 30)
    return c.on(-42, -76, 0.5, 10)


def bank_run(c: Poster) -> None:
    sea_bed(c, 226)
    bank(c.on(112, 232, 0.56))
    c.on(112, 196, 0.7, -8).pen("M-30 -14 L0 -38 30 -14", colour=CREAM)
    notice(c.on(112, 196, 0.7, -8), 40, "SHUT", colour=VERMILION, ink=CREAM)
    whelk(c.on(262, 240, 0.55), SAFFRON, "anxious")
    whelk(c.on(352, 246, 0.62), COBALT, "cross")
    whelk(c.on(410, 306, 0.95), VIOLET, "anxious")
    bowler(whelk(c.on(226, 334, 1.5), VERMILION, "cross"))
    streaks(c, "M350 322 L326 322", "M344 300 L318 300", width=4)
    bubbles(c, (300, 110, 9), (322, 76, 6), (304, 48, 4), (390, 140, 6))


PICTURES = (yourself_later, yourself_earlier, oyster_bank, bank_run)
