"""The events that depend on the hull, and on what is stowed in it."""

from art.flat.cabin.easel import OAK, PINE, TEAK
from art.flat.cabin.gear import bunting
from art.flat.chips.inks import DEEP, ICE, IRON, KELP, ROSE, SAND, SKY, STONE
from art.flat.chips.motifs import discs, lines, mirrored, streaks
from art.flat.events.craft import boat, hull, pearls
from art.flat.events.faces import bicorne, boater, eye, moustache
from art.flat.events.folk import BEAR, MOUSE, SEA_COW, SEAL, TRUNK, arm, body, figure, head, skipper
from art.flat.events.poster import Poster
from art.flat.events.scenery import GOLD, PEACH, SPRING, bubbles, outdoors, room
from art.flat.landmarks import hills, pier, tall_ship
from art.flat.ports.haul import cog, wheel
from art.flat.ports.props import cord, lantern, painted
from art.flat.shapes import blob, brush, disc, line, oval, polar, put, rect, sine, star
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix


def port_light(c: Poster) -> None:
    c.form(disc(0, 0, 42), SAFFRON, 5)
    c.flat(disc(0, 0, 31), SKY)
    c.fill(disc(0, 0, 31) & blob([*sine(-40, 40, 4, 2, 22), (40, 40), (-40, 40)]), COBALT)


def low_corner(c: Poster) -> None:
    p = c.on(240, 180, 1, 13).on(-240, -180)
    room(p, DEEP, 276)
    p.form(rect(452, -120, 600, 276), TEAK, 6)
    port_light(c.on(92, 84))
    cord(c, "M196 0 L196 40")
    lantern(c.on(196, 38), VERMILION)
    p.flat(rect(280, 104, 444, 276), mix(TEAK, INK, 0.5))
    p.halo(362, 180, 56, 76)
    m = p.on(362, 276, 1.02)
    figure(m, MOUSE, VERDIGRIS, "glad", ((-60, -92), (36, -62)))
    p.form(rect(272, 232, 450, 278, 3), VERMILION, 5)
    p.write("FOUND", 361, 255, 20, CREAM)
    for index, x in enumerate(range(266, 450, 32)):
        p.form(rect(x, 64, x + 32, 112, 15) | rect(x, 64, x + 32, 84), CREAM if index % 2 else COBALT, 4)
    pearls(p, (418, 223, 8), (435, 223, 8), (427, 209, 8), (248, 266, 10), (172, 266, 10), (70, 267, 9))
    cog(p.on(212, 250, 0.8, 20))
    p.form(disc(124, 254, 22), IRON, 6)
    streaks(p, "M60 240 L94 240", "M22 264 L52 264", "M150 226 L180 230", width=4)


def the_lodger(c: Poster) -> None:
    room(c, ROSE, 296, VERDIGRIS)
    port_light(c.on(404, 84))
    c.form(blob("M-9 -9 L70 20 70 330 -9 370"), TEAK, 6)
    c.form(disc(52, 190, 8), SAFFRON, 3)
    c.footing(270, 332, 160)
    c.form(
        blob("M372 226 Q372 190 392 176 C350 140 440 110 440 160 C470 170 440 200 416 190 L410 226"),
        SEA_COW.fur,
        6,
    )
    c.rod("M140 186 L112 96", 6, PINE)
    c.on(108, 84, 1, -17).form(rect(-16, -22, 8, 18, 8), SAND, 3)
    c.form(oval(236, 222, 78, 70), SEA_COW.fur, 10)
    c.form(brush("M184 196 Q150 206 136 168", 28, 24, 18), SEA_COW.fur, 5)
    hat = head(c.on(234, 134, 1.55), SEA_COW, "sly", (-1, 0))
    hat.form(blob("M-36 0 C-50 -46 50 -46 36 0"), SAFFRON, 5)
    hat.form(discs(*((x, -x * x / -400 - 2, 6) for x in range(-35, 36, 10))), CREAM, 2)
    hat.fill(discs((-18, -18, 3.5), (2, -26, 3.5), (20, -16, 3.5)), VERMILION)
    c.form(discs(*((x, 222 - x % 7 * 2, 15 + x % 5 * 2) for x in range(138, 410, 23))), ICE, 5)
    for x in (170, 372):
        c.form(
            blob(f"M{x - 14} 300 L{x + 14} 300 {x + 8} 324 {x + 16} 334 {x - 16} 334 {x - 8} 324"), SAFFRON, 3
        )
    c.form(blob("M116 236 L426 236 Q420 316 356 316 L186 316 Q122 316 116 236"), CREAM, 12)
    c.rod("M110 236 L432 236", 13, CREAM)
    painted(c, rect(300, 227, 356, 292, 4), rect(290, 268, 360, 278), COBALT, CREAM, 4)
    bubbles(c, (326, 150, 10), (338, 112, 7), (322, 80, 5), (150, 56, 7))


def model_regatta(c: Poster) -> None:
    outdoors(c, SPRING, 250, (pier(), 90, 0.5), puffs=((90, 100, 0.36),))
    bunting(c, (-9, 14), (490, 10), 18, "REGATTAKCN", 26)
    for x, y, colour in ((50, 310, VIOLET), (128, 336, SAFFRON)):
        toy = c.afloat(x, y, 26, 0.36)
        toy.form(blob("M0 -160 L0 -46 -70 -46") | blob("M10 -140 L70 -50 10 -50"), CREAM, 8)
        hull(toy, colour)
    p = c.afloat(346, 348, 80, 1.9).on(0, 14)
    body(p, CREAM, VERMILION)
    boater(head(p.on(0, -116), BEAR, "keen", (-1, 0.2)).on(2, -2, 0.9, 8), COBALT)
    p.form(blob("M14 -56 L8 -32 17 -36 24 -30 24 -56"), COBALT, 1)
    p.form(star(19, -60, [12] * 10, 9), SAFFRON, 2)
    arm(p, -1, (-94, -66), CREAM, BEAR.fur)
    boat(c.on(160, 222, 0.66, -6), "cross")
    lens = c.on(312, 144)
    lens.rod("M-14 30 L-36 78", 9, TEAK)
    lens.form(disc(0, 0, 35), SAFFRON, 3)
    lens.flat(disc(0, 0, 28), lit(BEAR.fur))
    eye(lens.on(0, 0, 2.4), "keen", BEAR.fur, (-1, 0.4))


def one_gun_short(c: Poster) -> None:
    outdoors(c, GOLD, 240, (tall_ship(), 70, 0.5), (tall_ship(), 430, 0.35), burst=(270, 150))
    c.form(rect(-9, 312, 490, 370), STONE, 5)
    c.pen("M0 336 L480 336", "M90 314 L90 336", "M240 336 L240 360", "M400 314 L400 336", colour=IRON)
    c.footing(100, 318, 66)
    gun = c.on(100, 272, 1, -18)
    gun.form(blob("M-56 -22 L60 -14 60 14 -56 22") | disc(-56, 0, 22) | rect(54, -19, 68, 19, 4), IRON, 7)
    gun.form(brush("M66 0 Q86 -4 88 -24", 4, 3), KELP, 1)
    gun.form(discs(*((*polar(88, -30, 8, a), 5.5) for a in range(0, 360, 72))), CREAM, 2)
    gun.fill(disc(88, -30, 4.5), SAFFRON)
    wheel(c.on(84, 292, 0.5))
    c.footing(296, 322, 74)
    p = c.on(296, 324, 1.55)
    body(p, COBALT)
    p.fill(TRUNK & line("M26 -90 L-40 -20", 11), VERMILION)
    bicorne(head(p.on(0, -116), SEAL, "anxious", (-1, 0)).on(0, -2, 0.95))
    moustache(p.on(-3, -99, 0.9))
    arm(p, 1, (42, -32), COBALT, CREAM)
    p.rod("M-30 -74 L-82 -96 -44 -128", 14, COBALT)
    p.form(put(oval(0, 0, 13, 7), -36, -132, 1, -24), CREAM, 2)
    p.form(mirrored(rect(22, -88, 44, -78, 4)), SAFFRON, 2)
    p.form(discs((16, -54, 5), (28, -52, 5)), SAFFRON, 2)
    p.form(oval(-84, -121, 11, 9) | disc(-90, -130, 7) | line("M-76 -122 L-70 -136", 5), BRASS, 2)
    p.inked(blob("M-96 -132 L-104 -130 -96 -128"), SAFFRON, 1.2)
    p.fill(disc(-92, -131, 1.5), INK)
    for path in ("M-100 -114 Q-84 -104 -68 -116", "M-98 -108 L-70 -110"):
        p.rod(path, 4, SAND)


def pear(c: Poster) -> None:
    c.form((disc(0, 14, 11) | disc(0, 1, 6)).buffer(5).buffer(-5), SAFFRON, 4)
    c.pen("M0 -5 L2 -12")


def in_leaf(c: Poster) -> None:
    outdoors(c, PEACH, 240, (hills(), 60, 0.3), low_sun=(424, 200, 22))
    p = c.afloat(236, 322, 116, 1.6, -2)
    p.form(
        brush("M14 -24 Q8 -70 16 -120", 20, 11, 10) | lines(6, "M12 -80 L-30 -116", "M13 -88 L56 -118"),
        OAK,
        3,
    )
    skipper(p.on(-42, -34, 0.7), "keen", (0.8, -1))
    hull(p)
    crown = discs(
        (-62, -126, 24), (-36, -152, 28), (8, -160, 30), (52, -152, 28), (82, -126, 23), (10, -130, 26)
    )
    p.form(crown | oval(10, -128, 76, 20), VERDIGRIS, 9)
    for x, y in ((-44, -150), (4, -166), (50, -152), (-10, -134), (74, -130)):
        p.fill(discs((x - 9, y + 2, 8), (x + 2, y - 3, 10), (x + 12, y + 3, 7)), KELP)
    for x, y in ((-64, -134), (-20, -164), (28, -146), (66, -160), (-26, -124), (44, -120)):
        p.fill(discs(*((*polar(x, y, 3.4, a), 2.6) for a in range(0, 360, 72))), CREAM)
        p.fill(disc(x, y, 1.8), VERMILION)
    for x, y in ((-48, -124), (4, -142), (62, -110), (88, -124), (34, -108), (36, -174)):
        pear(p.on(x, y, 0.62))
    for x, y, tilt in ((92, -54, 20), (92, -54, -40), (-84, -44, -30), (60, -46, 0)):
        p.on(x, y, 1, tilt).form(blob("M0 0 Q-12 -12 0 -24 Q12 -12 0 0"), KELP, 2)
    for path in ("M170 324 Q150 340 120 338", "M240 326 Q236 344 206 350", "M300 324 Q300 342 276 348"):
        c.fill(brush(path, 7, 4, 1), OAK)


PICTURES = (low_corner, the_lodger, model_regatta, one_gun_short, in_leaf)
