"""Those who may be met on any sea, and want something."""

from art.flat.cabin.easel import GLOW, OAK, PINE
from art.flat.chips.inks import AQUA, ICE, IRON, NIGHT, PLUM, ROSE, SAND, SKY, STONE, TIN, WINE
from art.flat.chips.motifs import dashes, discs, drop, lines, mirrored
from art.flat.events.craft import boat, cup, hull, pearls
from art.flat.events.faces import bow_tie, eye, eyes, face, moustache, mouth, spectacles
from art.flat.events.folk import CAT, PLUMAGE, TRUNK, head, skipper
from art.flat.events.poster import Poster
from art.flat.events.scenery import GOLD, MIDNIGHT, NOON, PEACH, SPRING, SQUALL, below, crag, outdoors
from art.flat.fittings import rivet
from art.flat.landmarks import crags, sloop
from art.flat.ports.props import bucket, gleam, painted
from art.flat.ports.weather import clouds
from art.flat.shapes import arc, blob, brush, disc, oval, put, rect, sine, union, wedge
from art.flat.wilds import palm, sandbar
from art.palette import COBALT, CREAM, SAFFRON, VERDIGRIS, VERMILION, VIOLET, lit, mix, shade


def the_interview(c: Poster) -> None:
    outdoors(c, SPRING, 222, (sloop(VIOLET), 420, 0.5), puffs=((80, 110, 0.42), (400, 60, 0.4)))
    p = c.afloat(240, 322, 100, 1, -3)
    p.form(oval(0, -76, 96, 16), PLUM, 2)
    p.form(brush("M60 -70 C130 -80 84 -150 128 -168", 20, 18, 17), CAT.fur, 5)
    cat = p.on(0, -30, 1.42)
    cat.form(TRUNK, CAT.fur, 8)
    cat.fill(oval(0, -58, 19, 30), CREAM)
    pearls(cat, *((x, -76 - x * x / 60, 4.4) for x in range(-24, 25, 8)))
    head(cat.on(0, -116), CAT, "sly", (-0.6, 0))
    spectacles(cat.on(-2, -119, 0.98))
    bow_tie(cat.on(18, -146, 0.8, 18), ROSE)
    box = blob("M-98 -76 Q0 -48 98 -76 L98 20 -98 20")
    painted(p, box, union(rect(x, -90, x + 15, 30) for x in range(-98, 98, 30)), CREAM, VIOLET, 12)
    p.rod("M-99 -74 Q0 -46 99 -74", 10, VIOLET)
    board = p.on(-92, -128, 1.25, -14)
    board.form(rect(-25, -33, 25, 32, 3), OAK, 3)
    board.inked(rect(-19, -26, 19, 26), CREAM, 1.2)
    board.form(rect(-10, -37, 10, -26, 3), TIN, 2)
    for y in (-14, 1, 16):
        board.pen(f"M-13 {y - 4} L-5 {y + 4}", f"M-5 {y - 4} L-13 {y + 4}", colour=VERMILION)
        board.pen(f"M1 {y} L14 {y}", width=1.6)
    p.form(oval(-62, -98, 15, 12) | oval(44, -66, 16, 12), CREAM, 4)


def small_cloud(c: Poster) -> None:
    outdoors(c, GOLD, 262, burst=(200, 130))
    clouds(c, IRON, NIGHT, (470, 216, 0.62))
    c.pen(*(f"M{x} 226 L{x - 8} 258" for x in range(404, 480, 13)), colour=IRON, width=1.8)
    p = c.on(204, 140)
    puff = discs((-72, 14, 36), (-36, -22, 44), (22, -34, 48), (70, 10, 40)) | rect(-72, 0, 70, 50)
    p.form(puff, mix(ICE, SKY, 0.45), 12)
    face(p.on(0, -2, 1.65), "anxious", ICE, (0, 0.4))
    drop(p, -36, 22, 1.1)
    drop(c, 190, 220, 1.5)
    c.fill(oval(200, 310, 96, 13), NIGHT, 0.3)
    b = c.afloat(196, 322, 62, 0.86)
    skipper(b.on(-34, -34, 0.8), "keen", (0.5, -1))
    bucket(b.on(22, -26, 0.7), COBALT)
    hull(b)


def the_forecast(c: Poster) -> None:
    outdoors(c, SQUALL, 240, puffs=((70, 70, 0.6), (430, 90, 0.5)), swell=2)
    for radius in (128, 156, 184):
        for start in (-28, 152):
            c.fill(brush(arc(270, 160, radius, start, start + 56), 1, 7, 1), GLOW, 0.8)
    p = c.afloat(264, 318, 72, 1, 6)
    p.pen("M50 -230 L76 -282", width=3)
    p.form(disc(77, -284, 6), VERMILION, 2)
    p.form(lines(9, "M-48 -30 L-36 -90", "M48 -30 L36 -90", "M-44 -40 L36 -84"), VERMILION, 2)
    painted(p, rect(-74, -40, 74, 30, 22), mirrored(rect(16, -50, 46, 40)), VERMILION, CREAM, 9)
    p.form(blob("M-86 -84 L-86 -170 C-86 -272 86 -272 86 -170 L86 -84"), OAK, 11)
    p.flat(blob("M-70 -136 L-70 -170 C-70 -250 70 -250 70 -170 L70 -136"), SAND)
    eyes(p.on(-2, -190, 1.7), "sly", SAND, (-1, 0.6))
    p.flat(rect(-30, -164, 30, -144, 9), WINE)
    p.pen(*(f"M{x} -163 L{x} -145" for x in range(-18, 19, 12)), colour=SAFFRON, width=3)
    p.flat(rect(-38, -122, 38, -100, 5), GLOW)
    p.pen(*(f"M{x} -120 L{x} -113" for x in range(-30, 31, 10)), width=1.4)
    p.pen("M14 -121 L14 -101", colour=VERMILION, width=3)
    p.form(mirrored(disc(60, -111, 11)), CREAM, 4)
    boat(c.afloat(78, 326, 42, 0.58, -10), "anxious")


def old_wave(c: Poster) -> None:
    outdoors(c, PEACH, 256, (palm(), 50, 0.6), (sandbar(), 54, 0.5), low_sun=(120, 110, 26))
    wave = blob("M150 380 C250 320 250 220 196 170 C130 120 190 40 290 48 C420 60 440 240 520 300 L520 380")
    c.form(wave, COBALT, 12)
    c.within(wave).pen(
        "M330 90 C400 140 390 280 470 350",
        "M372 230 Q380 310 420 360",
        "M300 290 Q290 330 270 360",
        width=5,
        colour=lit(COBALT),
    )
    hair = discs((178, 112, 24), (186, 78, 26), (220, 54, 28), (264, 44, 26), (304, 48, 22), (338, 62, 17))
    c.form(hair | discs((160, 134, 13), (362, 80, 11)), CREAM, 8)
    c.form(discs((252, 206, 24), (282, 214, 30), (312, 200, 22), (272, 246, 20), (262, 272, 11)), CREAM, 8)
    eyes(c.on(272, 134, 1.6), "anxious", COBALT, (-1, 0.3))
    spectacles(c.on(272, 134, 1.6))
    moustache(c.on(276, 178, 1.6))
    card = c.on(140, 214, 1.1, -14)
    card.form(rect(-40, -28, 40, 28, 2), CREAM, 2)
    card.fill(rect(-35, -23, 35, 6), SKY)
    card.fill(rect(-35, 6, 35, 22), SAFFRON)
    card.pen("M6 16 L2 -10", width=2)
    card.inked(wedge(2, -4, 17, 172, 352), VERMILION, 1.4)
    c.form(brush("M246 268 Q204 276 176 236", 30, 18, 16), COBALT, 5)
    c.flat(below(330, 6, 90), mix(COBALT, NIGHT, 0.4))
    c.pen(sine(-9, 489, 331, 6, 90, 330 * 0.37), colour=CREAM, width=3.5)


def tea_break(c: Poster) -> None:
    outdoors(c, NOON, 216, (crags(), 420, 0.5), puffs=((110, 66, 0.44),))
    rock = c.afloat(240, 338, 214)
    crag(rock, "M-220 9 L-196 -50 -120 -68 150 -66 200 -46 222 9", STONE)
    c.form(lines(8, "M352 130 L236 290", "M196 232 L340 290"), PINE, 2)
    sling = blob("M352 132 Q346 274 196 238 L214 214 318 126")
    painted(c, sling, lines(9, "M342 128 Q330 256 200 228", "M324 124 Q310 230 210 210"), CREAM, SAFFRON)
    p = c.on(258, 206, 1, 12)
    p.form(blob("M-4 -40 C-30 -70 -24 -132 16 -136 C56 -132 62 -70 40 -36"), AQUA, 9)
    p.pen("M8 -50 L6 -96 14 -86 20 -102 26 -88 28 -50", colour=VERMILION, width=3)
    gleam(p, "M0 -118 Q-12 -100 -8 -78", 6)
    p.form(rect(-12, -50, 48, -30, 5), VIOLET, 4)
    for y in (0, 14):
        p.rod(f"M-20 {y + 8} L-58 {y + 6} {y - 92} 42", 9, VERMILION)
        p.form(oval(y * 1.5 - 98, 38 - y / 4, 8, 13), VIOLET, 3)
    p.form(oval(0, -6, 46, 34), lit(VERMILION), 8)
    eyes(p.on(-10, -34, 1.3), "sly", VERMILION, (-1, 0), 11)
    mouth(p.on(-12, -4, 1.4), "keen")
    p.rod("M-40 -10 Q-70 -14 -78 -40", 9, VERMILION)
    p.form(oval(-82, -50, 19, 17) - blob("M-84 -50 L-110 -66 -90 -76"), VERMILION, 5)
    cup(c.on(164, 130, -1.25))
    p.form(oval(26, 18, 26, 16) - blob("M18 18 L-6 10 -6 28"), VERMILION, 5)
    c.form(rect(140, 238, 192, 284, 3), OAK, 5)
    c.form(rect(368, 200, 400, 280, 7), VERDIGRIS, 6)
    c.pen("M369 226 L399 226", "M369 256 L399 256", "M384 206 L384 278", colour=SAFFRON, width=3)
    c.form(rect(372, 184, 396, 202, 4), CREAM, 3)
    c.form(oval(84, 284, 42, 6), CREAM, 2)
    painted(c, rect(56, 248, 112, 281, 5), rect(50, 264, 120, 270) | rect(50, 240, 120, 256), SAND, ROSE)
    c.form(disc(84, 242, 7), VERMILION, 2)


def moon_in_a_bucket(c: Poster) -> None:
    outdoors(c, MIDNIGHT, 262)
    dashes(c, "M60 66 v90 36 h120 66 v90 96 h60 66", 15, 1.3)
    tide = c.afloat(410, 330, 50)
    tide.form(blob("M-56 9 Q-10 -20 -36 -50 C-50 -92 40 -100 70 9"), lit(COBALT), 7)
    tide.form(discs((-36, -68, 12), (-20, -80, 13), (0, -80, 10)), CREAM, 4)
    face(tide.on(4, -46, 0.75), "keen", lit(COBALT), (-1, -0.5))
    c.halo(152, 212, 60, 84, 110)
    p = c.afloat(296, 330, 24)
    p.rod("M-6 -110 L-6 9", 5, SAFFRON)
    p.rod("M12 -110 L38 -66 -2 -56", 5, SAFFRON)
    p.form(brush("M-20 -268 Q20 -278 44 -250", 9, 7, 1), NIGHT, 2)
    neck = brush("M-30 -256 C20 -236 -56 -190 -14 -150", 26, 18, 20, 40)
    p.form(neck | oval(-34, -258, 25, 20) | put(oval(0, 0, 56, 34), 10, -134, 1, 28), ICE, 7)
    p.form(blob("M-16 -156 C30 -176 70 -120 80 -84 C30 -90 -26 -116 -16 -156"), PLUMAGE, 7)
    rivet(p, 2, -146, 5)
    eye(p.on(-36, -260), "sly", ICE, (-1, 0.6))
    p.form(blob("M-54 -268 L-160 -226 -52 -248"), SAFFRON, 3)
    p.form(blob("M-56 -274 C-50 -310 0 -310 18 -276 Q0 -290 -12 -268"), VERMILION, 4)
    p.form(disc(20, -274, 6), CREAM, 2)
    c.form(disc(152, 196, 46), CREAM, 6)
    c.fill(discs((134, 164, 7), (166, 160, 4.5), (184, 178, 6), (117, 184, 4)), shade(CREAM), 0.6)
    face(c.on(152, 188, 1.05), "asleep", CREAM)
    c.rod("M100 220 C84 56 220 56 204 220", 2.6, TIN)
    c.form(blob("M98 216 Q152 228 206 216 L194 288 Q152 300 110 288"), VERMILION, 10)
    c.rod("M97 217 Q152 230 207 217", 7, TIN)
    c.pen("M108 268 Q152 280 196 268", colour=CREAM, width=5)


PICTURES = (the_interview, small_cloud, the_forecast, old_wave, tea_break, moon_in_a_bucket)
