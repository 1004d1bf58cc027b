"""The thread of the lighthouse that went on leave."""

from art.flat.cabin.easel import GLOW, OAK
from art.flat.chips.inks import STONE
from art.flat.chips.motifs import discs, mirrored
from art.flat.events.craft import boat, heart, lighthouse, notice, steamer, suitcase
from art.flat.events.poster import Poster
from art.flat.events.scenery import DUSK, LAGOON, MIDNIGHT, crag, outdoors
from art.flat.landmarks import hills
from art.flat.ports.props import cord, painted, starfish
from art.flat.shapes import blob, disc, oval, rect
from art.palette import BRASS, CREAM, SAFFRON, VERDIGRIS, VERMILION, VIOLET


def lighthouse_leave(c: Poster) -> None:
    outdoors(c, LAGOON, 240, puffs=((84, 78, 0.5), (420, 120, 0.34)))
    rock = c.afloat(88, 246, 36, 0.66)
    rock.rod("M0 -30 L0 -90", 6, OAK)
    crag(rock, "M-64 9 L-40 -30 -10 -42 34 -36 64 9")
    notice(rock.on(0, -92, 1.1, 6), 44, "BACK", "SOON")
    p = c.afloat(236, 322, 84, 1.18, -4)
    lighthouse(p, "keen", (-1, 0.5))
    ring = rect(-70, -34, 70, -2, 15)
    painted(p, ring, mirrored(rect(20, -40, 44, 0)), SAFFRON, CREAM)
    p.rod("M-36 -118 Q-72 -116 -80 -154", 10, CREAM)
    p.form(disc(-81, -158, 10), CREAM, 3)
    suitcase(p.on(92, -110, 0.95, 4))
    p.rod("M36 -120 Q74 -140 92 -112", 10, CREAM)
    boat(c.afloat(414, 336, 36, -0.5))


def the_following(c: Poster) -> None:
    outdoors(c, MIDNIGHT, 196)
    c.fill(blob("M290 104 L-9 120 -9 270"), GLOW, 0.3)
    for x, y, size, colour in (
        (196, 200, 0.16, VIOLET),
        (150, 204, 0.2, VERDIGRIS),
        (98, 212, 0.27, BRASS),
        (48, 236, 0.38, VERMILION),
        (112, 270, 0.52, VIOLET),
        (100, 334, 0.82, VERDIGRIS),
    ):
        steamer(c.afloat(x, y, 70 * size, size), colour, SAFFRON)
    p = c.afloat(280, 302, 56, 1.08, 6)
    lighthouse(p, "glad")
    for side in (-1, 1):
        p.on(0, 0, side).rod("M36 -118 Q66 -120 72 -150", 10, CREAM)
        p.form(disc(side * 72, -153, 9), CREAM, 3)
    cord(c, "M234 256 Q284 280 330 266 Q350 300 372 300", 3.4)
    boat(c.afloat(412, 324, 42, 0.58, -6), "cross")


def a_new_rock(c: Poster) -> None:
    outdoors(c, DUSK, 246, (hills(), 400, 0.35))
    c.fill(blob("M196 116 L450 290 300 322"), GLOW, 0.4)
    c.fill(oval(372, 310, 84, 20), GLOW, 0.6)
    rock = c.afloat(372, 308, 44)
    crag(rock, "M-48 9 L-30 -30 -18 -24 2 -70 20 -34 30 -40 50 9", STONE)
    starfish(rock.on(12, -14, 0.42))
    suitcase(c.afloat(54, 330, 30, 0.9, -12).on(0, -44))
    p = c.afloat(142, 316, 58, 1.12, 13)
    lighthouse(p, "anxious", (1, 0.9))
    for side in (-1, 1):
        p.on(0, 0, side).rod("M38 -120 Q56 -84 8 -100", 10, CREAM)
    p.form(discs((-4, -101, 9), (8, -103, 9)), CREAM, 3)
    for x, y, size in ((282, 96, 1.3), (324, 66, 0.8)):
        heart(c.on(x, y, size, 14))


PICTURES = (lighthouse_leave, the_following, a_new_rock)
