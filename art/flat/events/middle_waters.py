"""The Drift Ice and the Wreckers' Coast."""

from art.flat.cabin.easel import OAK, PINE, TEAK
from art.flat.chips.inks import AQUA, DEEP, ICE, IRON, NIGHT, ORANGE, SAND, SKY
from art.flat.chips.motifs import discs, drop, lines, sparkle
from art.flat.events.craft import cup, notice
from art.flat.events.faces import Mood, bicorne, bobble_hat, face, moustache, souwester
from art.flat.events.folk import FOX, figure
from art.flat.events.poster import Poster
from art.flat.events.scenery import BASALT, FROST, SQUALL, bands, below, bubbles, crag, outdoors, rain
from art.flat.landmarks import ribs, wreck
from art.flat.ports.props import fish, lantern, painted, perched_gull
from art.flat.shapes import arc, blob, brush, disc, oval, rect, scale, star, union
from art.flat.wilds import berg
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, lit, mix


def icicles(c: Poster, *spots: tuple[float, float, float]) -> None:
    for x, y, long in spots:
        c.solid(blob(f"M{x - 5} {y} L{x + 5} {y} {x} {y + long}"), ICE, 2, 1.8)


def frozen_broadside(c: Poster) -> None:
    outdoors(c, FROST, 262, (berg(), 400, 0.6))
    c.form(blob("M150 370 L190 312 330 300 470 318 490 370"), ICE, 9)
    bicorne(c.on(300, 332, 0.7, -10))
    c.fill(union(oval(356 + 18 * step, 330 + step % 2 * 9, 6, 2.6) for step in range(7)), SKY)
    side = blob("M-9 40 L70 40 Q104 200 64 330 L-9 330")
    ship = c.afloat(30, 326, 40).on(-30, -326)
    painted(ship, side, rect(-9, 130, 120, 216), TEAK, SAFFRON, 9)
    c.form(rect(-9, 28, 84, 50, 10), ICE, 4)
    icicles(c, (20, 50, 26), (44, 50, 40), (68, 50, 20))
    c.flat(rect(26, 144, 76, 202, 3), INK)
    c.form(blob("M40 156 L124 152 124 188 40 196") | rect(116, 146, 132, 194, 5), IRON, 6)
    icicles(c, (96, 192, 24), (122, 194, 34))
    for x, y in ((400, 92), (428, 176), (372, 226)):
        c.solid(brush(f"M240 170 L{x} {y}", 2, 26), ICE, 4, 1.8)
        icicles(c, (x - 8, y + 14, 24), (x + 7, y + 14, 32))
        c.form(disc(x, y, 21), IRON, 6)
        c.fill(disc(x, y, 22) & oval(x - 2, y - 19, 22, 11), CREAM)
    icicles(c, (176, 212, 40), (204, 226, 46), (240, 222, 56), (270, 214, 34))
    bang = star(222, 166, [92, 76, 98, 104, 84, 70, 80, 90, 98, 78, 92], 60, -84)
    c.form(bang, SKY, 5)
    c.fill(scale(bang, 0.8, 0.8, (222, 166)), ICE)
    c.on(222, 166, 1, -8).write("BANG", 0, 0, 28, VERMILION)
    perched_gull(c.on(402, 72, 0.72))
    for x, y in ((150, 70), (310, 56), (320, 270)):
        sparkle(c, x, y, 9)


def tip_of_the_iceberg(c: Poster) -> None:
    outdoors(c, FROST, 214)
    for x, size in ((66, 1), (424, -1.1)):
        p = c.afloat(x, 220, 80, size)
        crag(p, "M-96 9 L-70 -110 -40 -130 -14 -184 30 -150 50 -96 66 -84 84 9", mix(ICE, SKY, 0.55))
        face(p.on(2, -96, 1.05), "sly" if size > 0 else "cross", SKY, (1, 0.8))
    bands(c.within(below(252, 3, 60)).on(0, 250), (mix(AQUA, COBALT, 0.5), NIGHT), 130)
    for x, tilt in ((222, 16), (258, -24)):
        leg = c.on(x, 254, 1, tilt)
        leg.rod("M0 0 L0 40 -12 44", 8, ICE)
    bubbles(c, (196, 300, 5), (296, 296, 6), (306, 278, 3.5))
    fish(c.on(380, 312, 0.85, 8), ORANGE)
    p = c.afloat(240, 256, 62)
    for side in (-1, 1):
        p.on(0, 0, side).rod("M44 -36 Q76 -44 74 -76", 8, ICE)
        p.on(0, 0, side).form(star(74, -82, [13] * 4, 7, -60).buffer(1), ICE, 2)
    crag(p, "M-66 9 L-46 -60 -26 -72 -4 -122 20 -88 38 -80 66 9", mix(ICE, CREAM, 0.4))
    face(p.on(-2, -46, 1.1), "anxious", ICE)
    drop(p, 30, -98, 0.9, 24)


def first_night(c: Poster) -> None:
    outdoors(c, SQUALL, 262, (wreck(), 70, 0.5), puffs=((100, 70, 0.55),), swell=2)
    crag(c, "M300 370 L296 190 330 172 490 164 490 370", BASALT)
    for x, size, coat in ((446, 0.72, VIOLET), (392, 0.8, VERDIGRIS), (338, 0.56, BRASS)):
        hat = figure(
            c.on(x, 182, size),
            FOX,
            coat,
            "glad" if coat == VIOLET else "anxious",
            ((-8, -62), (8, -62)),
            (-1, 0.6),
        )
        bobble_hat(hat.on(0, 0, 0.7), coat)
    rain(c)
    crag(c.afloat(250, 346, 150), "M-160 9 L-120 -30 -60 -44 70 -42 130 -20 160 9")
    c.halo(130, 142, 44, 70, 100)
    p = c.on(232, 308, 1.12)
    p.form(brush("M30 -24 Q84 -20 80 -72", 14, 34, 4), FOX.fur, 5)
    souwester(figure(p, FOX, SAFFRON, "keen", ((-68, -128), (48, -44)), (-1, 0)).on(2, 0, 0.72, 8))
    c.rod("M166 186 L128 92", 4, OAK)
    lantern(c.on(126, 92, 1.15, 12), VERMILION)
    sign = c.on(384, 274, 1.1, 7)
    sign.rod("M0 0 L0 56", 6, OAK)
    notice(sign, 56, "HARBER", colour=PINE)


def carving(c: Poster, gown: Colour, hair: Colour, mood: Mood) -> Poster:
    """A figurehead, which leans out to the left. Gives the place for a hat."""
    c.form(disc(10, -16, 22), SAFFRON, 5)
    c.pen(arc(10, -16, 15, 0, 560, 13), width=2)
    p = c.on(4, -24, 1, -24)
    p.form(discs((22, -112, 20), (34, -90, 15), (38, -70, 10)), hair, 5)
    p.form(blob("M-14 4 C-20 -30 -44 -60 -20 -90 L20 -90 Q34 -50 20 0"), gown, 8)
    p.pen("M-4 -6 L-10 -44", "M9 -6 L8 -40", width=1.5)
    p.rod("M12 -76 Q20 -48 -12 -58", 11, lit(gown))
    p.form(disc(-17, -60, 7), SAND, 2)
    p.form(disc(-2, -114, 28), SAND, 5)
    p.form(blob("M-31 -120 C-30 -158 34 -154 28 -108 Q14 -116 8 -132 Q-10 -122 -31 -120"), hair, 4)
    face(p.on(-7, -114, 0.68), mood, SAND, (-1, 0))
    return p.on(0, -138, 0.8)


def rest_home(c: Poster) -> None:
    outdoors(c, SQUALL, 280, (ribs(), 60, 0.5), puffs=((90, 80, 0.5),), low_sun=(56, 190, 20))
    rain(c)
    crag(c, "M490 -9 L420 -9 446 90 430 270 90 276 110 310 200 330 230 370 490 370", BASALT)
    c.pen("M150 296 L200 304 214 326", "M440 120 L470 150", "M262 330 L300 338", colour=INK)
    carving(c.on(392, 270, 1.12), VIOLET, ICE, "asleep")
    hat = carving(c.on(284, 272, 1.22), COBALT, CREAM, "cross")
    bicorne(hat)
    moustache(hat.on(-10, 44, 0.8))
    carving(c.on(166, 274, 1.16), VERMILION, SAFFRON, "keen")
    rug = blob("M240 232 Q276 214 312 226 Q324 260 328 290 Q286 304 248 294 Q252 262 240 232")
    tartan = lines(7, "M262 220 L268 300", "M302 220 L308 300", "M230 254 L340 250", "M230 280 L340 276")
    painted(c, rug, tartan, VERDIGRIS, DEEP, 5)
    cup(c.on(216, 274, 0.9))
    notice(c.on(390, 320, 0.95, -3), 58, "SEA VIEW")


PICTURES = (frozen_broadside, tip_of_the_iceberg, first_night, rest_home)
