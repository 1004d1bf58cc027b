"""Two threads that begin with a bird: the gulls' insurance, and the puffin's egg."""

from art.flat.cabin.easel import GLOW, OAK
from art.flat.chips.inks import IRON, NIGHT, ORANGE, ROSE, SAND, TIN
from art.flat.chips.motifs import discs, lines
from art.flat.events.craft import boat, heart, paper, sandwich, suitcase
from art.flat.events.faces import bobble_hat, bow_tie, bowler, eye, face
from art.flat.events.folk import PLUMAGE, flying_gull, gull, mine
from art.flat.events.poster import PAGE, Poster
from art.flat.events.scenery import GOLD, NOON, PEACH, SUNSET, below, outdoors, rays
from art.flat.landmarks import headland, sea_arch
from art.flat.ports.props import painted
from art.flat.shapes import blob, brush, disc, line, oval, rect
from art.palette import CREAM, INK, SAFFRON, VERDIGRIS, VERMILION


def gull_insurance(c: Poster) -> None:
    outdoors(c, NOON, 232, (headland(), 60, 0.5), puffs=((390, 70, 0.5),))
    c.pen("M0 50 Q110 104 250 0", width=2.5)
    for x, y, tilt in ((40, 64, 10), (92, 70, 0), (146, 58, -16)):
        gull(c.on(x, y, -0.36, tilt), "sly")
    for x in range(40, 480, 100):
        c.form(rect(x - 9, 310, x + 9, 370), CREAM, 5)
    c.form(rect(-9, 298, 490, 322), OAK, 6)
    c.form(oval(96, 294, 64, 8), CREAM, 3)
    sandwich(c.on(96, 290, 1.3))
    suitcase(c.on(424, 238, 1.05))
    p = c.on(300, 298, 1.7)
    bowler(gull(p, "sly"))
    p.form(blob("M-36 -76 L-27 -76 -22 -46 -30 -36 -39 -46"), VERMILION, 2)
    p.inked(blob("M-41 -82 L-12 -82 -22 -70 -31 -78 -40 -70"), CREAM, 1.6)
    paper(c.on(180, 188, 1.35, 10))


def other_gulls(c: Poster) -> None:
    outdoors(c, GOLD, 262, burst=(240, 250))
    boat(c.afloat(240, 310, 56, 0.78), "anxious")
    for x, y, size, tilt in (
        (60, 62, -0.8, 24),
        (160, 50, -0.55, 34),
        (330, 52, 0.7, -34),
        (424, 76, 0.85, -24),
        (250, 84, 0.5, -50),
        (150, 142, -0.75, 20),
        (346, 150, 0.7, -20),
        (44, 140, -0.45, 10),
        (440, 150, 0.42, -10),
    ):
        flying_gull(c.on(x, y, size, tilt))
    for x, size in ((50, -1.4), (430, 1.4)):
        p = c.on(x, 384, size)
        gull(p, "cross")
        p.flat(blob("M-42 -80 L8 -84 -26 -36"), VERMILION)
        p.fill(discs((-30, -72, 3), (-14, -74, 3), (-24, -58, 3)), CREAM)
    for x, tilt in ((138, 10), (342, -10)):
        p = c.on(x, 360, 1, tilt)
        fork = lines(4, "M-9 -84 L-9 -64 Q0 -50 9 -64 L9 -84", "M0 -84 L0 0")
        p.form(fork if tilt > 0 else line("M0 0 L0 -50", 7) | blob("M4 -40 L4 -88 Q-16 -74 -8 -40"), TIN, 2)


def puffin(c: Poster) -> None:
    c.form(blob("M20 -30 L62 -34 40 -4"), NIGHT, 3)
    trunk = (oval(0, -34, 42, 38) | disc(-6, -82, 30)).buffer(5).buffer(-5)
    c.form(trunk, NIGHT, 7)
    c.fill(trunk & (oval(-20, -26, 28, 32) | oval(-14, -82, 22, 20)), CREAM)
    beak = blob("M-30 -100 Q-58 -98 -66 -76 Q-50 -62 -28 -66")
    c.flat(beak, VERMILION)
    c.fill(beak & line("M-34 -102 Q-42 -82 -32 -62", 11), SAFFRON)
    c.pen("M-64 -77 L-30 -79", width=1.6)
    eye(c.on(-13, -85, 0.85), "sly", CREAM)
    bobble_hat(c.on(0, -106, 0.72, 14), VERDIGRIS)
    c.form(blob("M-66 -40 L-42 -44 -40 -20 -30 -16 Q-28 -4 -44 -4 L-62 -6"), ROSE, 3)
    c.rod("M-78 -54 L-24 -34", 2, SAFFRON)
    c.rod("M-76 -32 L-30 -56", 2, SAFFRON)
    c.form(brush("M18 -50 Q4 -22 -26 -38", 22, 20, 8), IRON, 4)


def egg_probably(c: Poster) -> None:
    outdoors(c, PEACH, 236, (sea_arch(), 420, 0.5), puffs=((90, 84, 0.5), (410, 60, 0.36)))
    mine(c.afloat(250, 322, 80, 1.5).on(0, -38))
    puffin(c.on(254, 178, 1.15))
    for path in ("M200 172 Q250 192 306 170", "M194 182 Q244 176 300 188", "M206 192 Q260 196 312 178"):
        c.rod(path, 6, SAND)
    c.pen("M186 170 C120 200 170 290 92 300", colour=ROSE, width=2.6)
    ball = c.afloat(84, 316, 14)
    ball.form(disc(0, -12, 18), ROSE, 4)
    ball.pen("M-14 -20 Q2 -18 12 -2", "M-6 -28 Q10 -24 17 -10", width=1.4)


def hatching(c: Poster) -> None:
    c.fill(PAGE, VERDIGRIS)
    rays(c, 240, 170)
    quilt = below(292, 7, 200)
    c.flat(quilt, CREAM)
    for x in range(10, 480, 64):
        c.fill(quilt & rect(x, 280, x + 32, 360), VERMILION, 0.55)
    c.fill(rect(0, 316, 480, 340), VERMILION, 0.45)
    c.footing(240, 326, 110)
    c.flat(oval(240, 220, 96, 22), INK)
    baby = c.on(240, 168, 1.02)
    mine(baby, PLUMAGE)
    face(baby.on(0, -8, 1.45), "keen", PLUMAGE, (0, -0.3))
    teeth = [(130 + 22 * i, 238 if i % 2 else 212) for i in range(11)]
    lower = disc(240, 224, 104) & blob([*teeth, (360, 340), (120, 340)])
    for angle in (100, -100, 130, -130):
        c.on(240, 224, 1, angle).form(rect(-8, -130, 8, -96, 7), VERMILION, 4)
    c.form(lower, IRON, 14)
    for x in (206, 274):
        c.form(blob(f"M{x} 216 L{x + 20} 250 {x + 6} 247 {x} 255 {x - 6} 247 {x - 20} 250"), ORANGE, 3)
    lid = c.on(252, 110, 1, 12)
    lid.form(rect(-7, -58, 7, -24, 6), VERMILION, 4)
    lid.form(blob("M-52 6 C-40 -46 40 -46 52 6 L36 -4 22 10 6 -4 -10 10 -24 -4 -38 10"), IRON, 7)
    for x, y, size, tilt in ((110, 120, 1.3, -16), (372, 104, 1, 16), (396, 170, 0.7, 24)):
        heart(c.on(x, y, size, tilt))


def all_grown_up(c: Poster) -> None:
    outdoors(c, SUNSET, 250, low_sun=(70, 240, 30), puffs=((96, 80, 0.45),))
    p = c.afloat(318, 318, 84, 1.75, -6).on(0, -42)
    mine(p, PLUMAGE)
    face(p.on(-8, -12, 1.15), "anxious", PLUMAGE, (-1, 0.7))
    bow_tie(p.on(-6, 25, 0.8))
    hat = p.on(2, -56, 1, 8)
    hat.halo(0, -50, 16, 24)
    cone = blob("M-24 0 L-8 -42 8 -42 24 0")
    hat.form(disc(0, -48, 8), GLOW, 2)
    painted(hat, cone, rect(-30, -28, 30, -15), VERMILION, CREAM)
    hat.rod("M-28 0 L28 0", 6, VERMILION)
    boat(c.afloat(100, 326, 48, 0.66))


PICTURES = (gull_insurance, other_gulls, egg_probably, hatching, all_grown_up)
