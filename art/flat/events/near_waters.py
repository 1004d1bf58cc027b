"""The Shallows and the Customs Roads."""

import math

from art.flat.cabin.easel import OAK, PINE, TEAK
from art.flat.chips.inks import COPPER, DEEP, ICE, IRON, NIGHT, ORANGE, SAND
from art.flat.chips.motifs import discs
from art.flat.docks import chimney, jib_crane, rooftops, works
from art.flat.events.craft import notice, steamer
from art.flat.events.faces import bicorne, eye, eyes, face, peaked_cap
from art.flat.events.folk import SEAL, crab, figure, gull
from art.flat.events.poster import Poster
from art.flat.events.scenery import LAGOON, NOON, SMOG, outdoors
from art.flat.fittings import rivet
from art.flat.ports.props import lantern, painted, starfish
from art.flat.shapes import blob, disc, line, oval, rect, union
from art.flat.wilds import palm, sandbar
from art.palette import BRASS, COBALT, CREAM, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix


def tower(c: Poster, half: float, tall: float) -> None:
    notches = union(rect(x - 5, -tall - 4, x + 5, -tall + 12) for x in (-half * 0.36, half * 0.36))
    c.form(blob(f"M{-half - 7} 0 L{-half} {-tall} {half} {-tall} {half + 7} 0") - notches, SAFFRON, 9)
    c.inked(rect(-5, 28 - tall, 5, 48 - tall, 4.5), TEAK, 1.4)


def sandcastle(c: Poster) -> None:
    outdoors(c, NOON, 200, (palm(), 450, 0.7), puffs=((90, 70, 0.46),))
    c.flat(blob("M90 370 C130 290 260 236 490 226 L490 370"), SAND)
    c.footing(316, 316, 130)
    tower(c.on(316, 290), 46, 126)
    c.form(rect(230, 246, 400, 312), SAFFRON, 7)
    for x in (224, 408):
        tower(c.on(x, 320), 28, 104)
    c.flat(blob("M296 312 L296 284 Q316 254 336 284 L336 312"), TEAK)
    starfish(c.on(368, 280, 0.5))
    c.pen("M408 218 L408 160", width=3)
    c.flat(blob("M409 160 L446 171 409 184"), VERMILION)
    p = c.on(316, 170, 1.15)
    p.rod("M-50 -52 L-76 -92", 4, COBALT)
    p.on(-82, -101, 1, -33).form(rect(-11, -16, 11, 10, 5), COBALT, 3)
    crab(p, "cross", look=(-1, 0.4))
    bicorne(p.on(0, -70, 0.72))
    wave = blob("M-9 370 L-9 230 C30 160 130 170 140 232 Q100 226 104 270 Q116 330 190 370")
    c.form(wave, COBALT, 9)
    c.form(discs((40, 190, 13), (66, 182, 17), (96, 186, 18), (122, 202, 16), (138, 226, 12)), CREAM, 6)
    face(c.on(60, 244, 1.05), "sly", COBALT, (1, -0.5))


def the_abyss(c: Poster) -> None:
    outdoors(c, LAGOON, 214, (sandbar(), 400, 0.6), (palm(), 410, 0.8), puffs=((80, 70, 0.44),))
    c.rod("M280 84 C380 30 330 250 490 270", 6, VERMILION)
    p = c.afloat(240, 322, 50)
    canvas = mix(SAND, BRASS, 0.35)
    p.rod("M-22 -70 L-30 10", 34, canvas)
    p.rod("M22 -70 L30 10", 34, canvas)
    p.rod("M40 -150 Q84 -140 100 -112", 25, canvas)
    p.rod("M-40 -150 Q-84 -140 -112 -168", 25, canvas)
    p.form(rect(-50, -176, 50, -52, 30), canvas, 11)
    p.form(rect(-52, -92, 52, -76, 3), TEAK, 3)
    for x in (-28, 0, 28):
        p.form(rect(x - 9, -98, x + 9, -70, 3), IRON, 3)
    p.form(blob("M-56 -176 Q-50 -130 0 -130 Q50 -130 56 -176"), COPPER, 6)
    p.form(rect(-62, -230, 62, -200, 6) | rect(-10, -280, 10, -260, 3), SAFFRON, 4)
    p.form(disc(0, -214, 54), COPPER, 11)
    p.form(disc(-6, -212, 36), SAFFRON, 4)
    p.flat(disc(-6, -212, 27), ICE)
    eyes(p.on(-8, -212, 0.95), "anxious", ICE, (-1, 0), 12)
    p.fill(disc(-6, -212, 27), ICE, 0.6)
    for x, y in ((-36, -152), (0, -141), (36, -152)):
        rivet(p, x, y, 4)
    lantern(p.on(-118, -166, 1.15), VERDIGRIS)
    p.form(discs((-116, -170, 14), (104, -106, 14)), IRON, 4)
    duck = c.afloat(390, 322, 26, 0.9)
    duck.flat(blob("M-26 -44 L-46 -38 -26 -32"), ORANGE)
    duck.form(disc(-12, -40, 17) | blob("M-30 -14 Q-20 -30 14 -22 L34 -32 Q36 14 -10 10"), SAFFRON, 5)
    eye(duck.on(-15, -43, 0.55), "keen", SAFFRON, (-1, -1))
    paddler = c.afloat(72, 330, 16, -0.62)
    gull(paddler.on(0, 4), "sly")


def the_queue(c: Poster) -> None:
    outdoors(c, SMOG, 124, (works(), 80, 0.5), (jib_crane(VERMILION), 400, 0.45), (rooftops(), 270, 0.4))
    c.fill(oval(240, 238, 176, 76) - oval(240, 236, 170, 72), SAND, 0.45)
    colours = (VERMILION, COBALT, VERDIGRIS, VIOLET, IRON)
    for index, angle in enumerate((-90, -124, -56, -160, -20, 164, 16, 124, 56, 90)):
        x, y = 240 + 184 * math.cos(math.radians(angle)), 246 + 88 * math.sin(math.radians(angle))
        size = 0.3 + (y - 158) / 620
        heading = size if angle > 0 else -size
        steamer(c.afloat(x, y, 68 * size, heading), colours[index % 5], colours[(index + 2) % 5])
        if index == 4:
            post = c.afloat(240, 252, 18, 1, -4)
            post.rod("M0 0 L0 -40", 6, OAK)
            post.form(oval(0, 0, 20, 13), VERMILION, 4)
            notice(post.on(0, -50, 0.9), 48, "QUEUE", "HERE")


def to_declare(c: Poster) -> None:
    outdoors(c, SMOG, 250, (works(), 60, 0.7), (chimney(SAND), 440, 0.7))
    c.form(rect(130, 60, 390, 370), VERDIGRIS, 9)
    c.flat(rect(152, 92, 368, 270, 8), DEEP)
    c.within(rect(152, 92, 368, 270, 8)).halo(260, 180, 70, 96)
    p = c.within(rect(0, 0, 480, 280)).on(260, 326, 1.3)
    peaked_cap(figure(p, SEAL, NIGHT, "anxious", ((-8, -66), (9, -66)), (-0.6, -0.2)), COBALT)
    c.form(blob("M108 78 L140 24 380 24 412 78"), VERMILION, 7)
    c.write("CUSTOMS", 260, 52, 24, CREAM)
    c.form(rect(116, 266, 404, 286, 4), PINE, 4)
    c.form(rect(334, 250, 376, 266, 3), IRON, 3)
    c.form(disc(355, 222, 11) | rect(350, 226, 360, 250), VERMILION, 3)
    c.form(blob("M150 254 Q170 244 186 256 Q202 244 222 254 L228 266 144 266"), CREAM, 3)
    c.pen("M186 256 L186 266", width=1.5)
    bar = rect(-20, 304, 420, 324, 9)
    painted(c, bar, union(line(f"M{x} 330 L{x + 20} 298", 22) for x in range(0, 420, 62)), CREAM, VERMILION)
    c.form(rect(400, 290, 436, 370, 6), IRON, 6)
    rivet(c, 418, 314, 7)


PICTURES = (sandcastle, the_abyss, the_queue, to_declare)
