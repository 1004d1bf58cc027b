"""The Dead Water, the Silver Race and the Far Static."""

import random

from art.flat.cabin.easel import GLOW, OAK, TEAK
from art.flat.chips.inks import AQUA, ICE, IRON, MINT, NIGHT, PLUM, ROSE, SAND, SKY, TIN, WINE
from art.flat.chips.motifs import discs, mirrored, streaks
from art.flat.docks import works
from art.flat.events.craft import hull
from art.flat.events.faces import bow_tie, eye, eyes, face, peaked_cap, souwester
from art.flat.events.folk import BEAR, HARE, PLUMAGE, figure
from art.flat.events.poster import Poster
from art.flat.events.scenery import DAWN, DUSK, bands, outdoors
from art.flat.landmarks import aerial, sloop
from art.flat.ports.props import cord, painted
from art.flat.ports.weather import distant
from art.flat.shapes import arc, blob, disc, hoop, line, oval, rect, rounded
from art.palette import COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade


def the_pause(c: Poster) -> None:
    outdoors(c, DUSK, 250, swell=0)
    c.fill(blob("M220 -9 L260 -9 350 312 130 312"), GLOW, 0.3)
    stage = c.afloat(240, 330, 112)
    stage.form(rect(-112, -22, 112, 20), VERMILION, 4)
    stage.form(oval(0, -22, 112, 14), SAND, 3)
    stage.inked(discs(*((x, -4 - x * x / 1500, 3) for x in range(-96, 97, 24))), GLOW, 1.2)
    p = c.on(244, 310, 1.3)
    figure(p, HARE, NIGHT, "sly", ((-54, -58), (66, -112)))
    p.inked(blob("M-13 -82 L13 -82 0 -44"), CREAM, 1.4)
    bow_tie(p.on(0, -78, 0.8))
    e = c.on(346, 138, 1, 14)
    e.form(rect(-36, -24, 36, 24, 2), SAFFRON, 3)
    e.pen("M-35 -22 L0 5 35 -22")
    e.inked(disc(0, 4, 6), VERMILION, 1.5)
    c.rod("M164 304 L164 180", 4, TIN)
    c.form(oval(164, 306, 20, 5), TIN, 2)
    c.form(rect(150, 146, 178, 188, 13), TIN, 5)
    c.pen("M152 160 L176 160", "M151 168 L177 168", "M152 176 L176 176", width=1.5)
    c.pen("M164 196 L200 200", "M164 228 L198 204", "M164 214 Q176 208 178 198", colour=CREAM, width=1.1)
    for side, x in ((1, 0), (-1, 480)):
        p = c.on(x, 0, side)
        p.form(blob("M-9 -9 L104 -9 Q96 130 34 200 Q60 270 56 370 L-9 370"), mix(VERMILION, WINE, 0.4), 8)
        p.pen("M66 0 Q62 120 22 194", "M32 0 Q32 110 12 190", "M22 210 Q34 280 28 360", colour=WINE, width=3)
        p.rod("M-4 204 L38 198", 8, SAFFRON)


def last_breeze(c: Poster) -> None:
    outdoors(c, DUSK, 236, low_sun=(420, 232, 22), swell=0)
    c.form(blob("M70 30 L126 30 Q112 120 122 214 L96 204 78 216 Q84 120 70 30"), shade(CREAM), 6)
    c.rod("M56 -9 L56 320", 13, TEAK)
    c.rod("M30 30 L340 22", 8, TEAK)
    p = c.on(176, 338, 1.35)
    peaked_cap(figure(p, BEAR, COBALT, "asleep", ((-40, -40), (70, -84)), (1, 0)).on(0, 0, 1, 6))
    p.form(discs((-14, -86, 12), (4, -80, 15), (20, -88, 11)), CREAM, 4)
    c.form(rect(-9, 314, 490, 370), TEAK, 4)
    c.rod("M-9 312 L490 312", 13, OAK)
    cage = c.on(334, 236)
    dome = blob("M-60 0 L-60 -90 C-60 -172 60 -172 60 -90 L60 0")
    cage.halo(0, -70, 84, 104)
    cage.fill(dome, MINT, 0.3)
    cord(c, "M334 24 L334 70", 3)
    for x in (-60, -36, -12, 12, 36, 60):
        cage.inked(line(f"M{x} 0 L{x} -90 Q{x} -146 0 -152", 2), SAFFRON, 1.2)
    cage.rod("M-34 -26 L34 -26", 4, OAK)
    for y, reach in ((-82, 36), (-62, 46), (-42, 38)):
        cage.rod([(0, y), *arc(reach, y - 8, 8, 90, -200, 4)], 4, MINT)
    cage.pen("M-18 -40 L-18 -26", "M-2 -40 L-2 -26", width=3)
    cage.form(discs((-26, -58, 19), (-14, -76, 20), (6, -68, 18), (2, -54, 17), (-12, -52, 16)), AQUA, 5)
    face(cage.on(-12, -66, 0.7), "singing", AQUA)
    streaks(cage, "M-92 -58 Q-70 -46 -46 -52", "M-84 -34 Q-66 -32 -46 -42", width=3.5)
    cage.form(rect(-68, -6, 68, 12, 5), SAFFRON, 4)
    cage.form(hoop(0, -162, 10, 6), SAFFRON, 2)


def got_away(c: Poster) -> None:
    outdoors(c, DAWN, 226, (sloop(VERMILION), 40, 0.4), (sloop(COBALT), 84, 0.3), low_sun=(130, 100, 22))
    p = c.afloat(280, 292, 170)
    p.form(blob("M100 -40 Q150 -70 142 -190 Q176 -160 176 -128 Q200 -150 230 -146 Q190 -60 150 9"), COBALT, 8)
    p.form(blob("M-50 -170 L-20 -226 4 -204 26 -214 40 -186 62 -186 76 -130"), VIOLET, 6)
    trunk = blob("M-176 -40 C-170 -220 110 -240 170 20 L-150 20")
    p.form(trunk, mix(SKY, COBALT, 0.3), 14)
    p.fill(trunk & oval(-20, 24, 190, 70), ICE)
    for x in range(-20, 110, 30):
        for y in range(-140 + x % 60 // 2, -50, 30):
            p.within(trunk).pen(f"M{x} {y} Q{x + 14} {y + 10} {x} {y + 22}", colour=COBALT, width=2.4)
    p.pen("M-58 -150 Q-22 -90 -56 -20", width=3)
    eye(p.on(-106, -106, 2.5), "sly", SKY, (-0.5, 1))
    p.pen("M-126 -74 Q-106 -66 -86 -76", width=2)
    p.rod("M-176 -48 Q-140 -58 -116 -34", 11, ROSE)
    p.form(blob("M-34 -56 Q20 -70 40 -24 Q-6 -14 -34 -56"), VIOLET, 5)
    for x, y, tilt in ((-150, -44, 10), (-132, -38, -14)):
        p.on(x, y, 1, tilt).rod("M0 -4 L0 20 Q-7 30 -13 18", 2.2, SAFFRON)
    for tilt in (40, -40):
        p.on(52, -142, 1, tilt).form(rect(-24, -7, 24, 7, 5), SAND, 2)
    b = c.afloat(380, 340, 46, 0.62)
    souwester(figure(b.on(0, -14, 0.9), BEAR, VERDIGRIS, "glad", ((-92, -92), (92, -92))))
    hull(b, SAFFRON)


def tin_for_one(c: Poster) -> None:
    outdoors(c, DAWN, 150, (works(), 420, 0.45), low_sun=(70, 140, 22))
    for x, y in ((40, 206), (72, 214), (104, 204), (388, 206), (420, 214), (450, 204), (34, 268), (446, 270)):
        p = c.afloat(x, y, 13, 1 if x > 240 else -1, -8 if x > 240 else 8)
        p.form(oval(0, 0, 15, 44), PLUMAGE, 4)
        eyes(p.on(-1, -24, 0.55), "keen", TIN, (-1, 0), 11)
    p = c.afloat(240, 330, 160)
    p.form(rect(-160, -100, 160, 20, 34), VERMILION, 8)
    p.form(rect(-160, -140, 160, -44, 40), TIN, 4)
    p.flat(rect(-148, -130, 148, -54, 32), TEAK)
    p.rod("M-104 -110 L-104 -222", 4, SAFFRON)
    p.halo(-104, -200, 50, 74)
    p.form(blob("M-138 -196 L-122 -240 -86 -240 -70 -196"), VERDIGRIS, 5)
    p.form(rect(-84, -150, 16, -84, 22), CREAM, 6)
    s = p.on(-18, -128, 1, -8)
    s.rod("M-24 -22 L-62 -52 -22 -74", 11, PLUMAGE)
    s.rod("M24 -22 L62 -52 22 -74", 11, PLUMAGE)
    trunk = blob("M-34 50 C-48 -40 -30 -100 0 -116 C30 -100 48 -40 34 50")
    s.form(trunk, PLUMAGE, 7)
    s.fill(trunk & oval(0, 14, 25, 44), ICE)
    face(s.on(0, -66, 0.95), "asleep", PLUMAGE)
    s.fill(mirrored(discs((31, -16, 2.6), (33, -2, 2.6), (33, 12, 2.6))), NIGHT)
    s.pen("M-32 -36 Q0 -20 32 -36")
    quilt = blob("M-76 -54 Q-70 -108 -20 -104 Q50 -122 120 -96 L120 -54")
    painted(p, quilt, discs(*((x, -72 - x % 48 * 0.8, 6) for x in range(-48, 110, 24))), SAFFRON, CREAM)
    p.form(rect(104, -150, 146, -40, 18), TIN, 8)
    p.pen("M118 -146 L118 -44", width=1.5)
    p.form(hoop(125, -180, 17, 9) | rect(121, -166, 129, -148), SAFFRON, 3)
    p.write("SARDINE", -10, -23, 21, CREAM)


def carry_the_one(c: Poster) -> None:
    bands(c, (INK, PLUM, NIGHT), 360)
    dice = random.Random(1)
    for _ in range(190):
        x, y = dice.randrange(0, 480, 5), dice.randrange(0, 360, 5)
        c.fill(
            rect(x, y, x + dice.choice((5, 5, 10, 30)), y + 2.5), dice.choice((VIOLET, IRON, VERDIGRIS, TIN))
        )
    distant(c, VIOLET, (aerial(), 60, 360, 1.2), (aerial(), 430, 360, 1.5))
    for text, x, y, tall in (("7", 70, 80, 40), ("4", 400, 70, 34), ("9", 120, 170, 24), ("3", 372, 160, 26)):
        c.write(text, x, y, tall, VIOLET)
    c.halo(246, 160, 80, 110, 140)
    c.rod("M150 370 L150 250", 10, TIN)
    for x in (110, 190, 330, 370):
        c.rod(f"M{x + 12} 238 L{x - 12} 282", 4, TIN)
    c.rod("M84 260 L396 260", 9, TIN)
    p = c.on(252, 256, 1, 3)
    for x in (-14, 16):
        p.rod(f"M{x} -6 Q{x - 8} 16 {x - 2} 38", 6, CREAM)
        p.form(oval(x - 7, 44, 13, 8), VERMILION, 3)
    p.rod("M30 -74 Q60 -80 64 -116", 6, CREAM)
    p.rod("M-30 -74 Q-56 -74 -66 -100", 6, CREAM)
    p.form(discs((64, -120, 8), (-68, -103, 8)), CREAM, 2)
    one = blob("M-34 -26 L-34 -150 -62 -134 -80 -164 -20 -206 34 -206 34 -26 58 -26 58 0 -58 0 -58 -26")
    p.form(rounded(one, 6), SAFFRON, 8)
    face(p.on(-1, -140, 0.98), "anxious", SAFFRON, (0, -0.6))
    p.form(rect(-37, -100, 37, -86, 6) | rect(12, -96, 26, -54, 3), VERMILION, 3)


PICTURES = (the_pause, last_breeze, got_away, tin_for_one, carry_the_one)
