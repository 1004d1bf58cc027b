"""Things that may be come upon on any sea, and have been going on for some time."""

import math

from art.flat.cabin.easel import GLOW, OAK, PINE, TEAK
from art.flat.chips.inks import AQUA, IRON, KELP, NIGHT, ORANGE, SAND, TIN
from art.flat.chips.motifs import discs
from art.flat.events.craft import hull, notice, snore, tune
from art.flat.events.faces import bobble_hat, peaked_cap
from art.flat.events.folk import BEAR, SEAL, body, figure, head
from art.flat.events.poster import Poster
from art.flat.events.scenery import BLAZE, PEACH, SQUALL, bands, below, bubbles, outdoors, rain
from art.flat.fittings import rivet
from art.flat.ports.props import anchor, cord, fish, gleam, painted
from art.flat.ports.weather import sun
from art.flat.shapes import blob, brush, disc, hoop, oval, rect, sine
from art.palette import COBALT, CREAM, SAFFRON, VERDIGRIS, VERMILION, lit, mix


def bottled_ship(c: Poster) -> None:
    outdoors(c, SQUALL, 236, puffs=((90, 60, 0.6), (400, 70, 0.55)), swell=2.2)
    rain(c)
    p = c.afloat(226, 312, 170, 1, -5)
    glass = (rect(-186, -212, 126, 20, 56) | rect(100, -128, 200, -68)).buffer(24).buffer(-24)
    p.form(rect(196, -122, 232, -74, 6), OAK, 6)
    p.flat(glass, lit(VERDIGRIS))
    inside = p.within(glass.buffer(-7))
    inside.fill(glass, mix(AQUA, CREAM, 0.6))
    sun(inside, -140, -160, 18)
    ship = inside.on(-24, -34, 1.12)
    for x, tall in ((-44, 0.8), (8, 1), (56, 0.74)):
        mast = ship.on(x, -30, tall)
        mast.rod("M0 0 L0 -116", 4, TEAK)
        mast.form(blob("M-24 -62 L24 -62 Q34 -40 26 -20 Q0 -28 -24 -20 Q-16 -40 -24 -62"), CREAM, 4)
        mast.form(blob("M-18 -102 L18 -102 Q27 -86 20 -69 Q0 -75 -18 -69 Q-12 -86 -18 -102"), CREAM, 4)
        mast.flat(blob("M0 -118 L20 -113 0 -108"), VERMILION)
    peaked_cap(figure(ship.on(-78, -26, 0.4), BEAR, NIGHT, "glad"))
    hull(ship, COBALT)
    inside.flat(blob([*sine(-200, 200, -36, 3, 40), (200, 30), (-200, 30)]), AQUA)
    p.form(rect(186, -134, 204, -62, 7), lit(VERDIGRIS), 4)
    gleam(p, "M-100 -196 L60 -196", 7)
    gleam(p, "M96 -176 Q110 -160 112 -140", 6)


def the_plug(c: Poster) -> None:
    outdoors(c, PEACH, 168, puffs=((70, 60, 0.36),))
    bands(c.within(below(186, 3, 70)).on(0, 186), (COBALT, NIGHT), 170)
    c.flat(below(322, 4, 300), mix(SAND, COBALT, 0.3))
    c.form(oval(176, 330, 92, 18), TIN, 4)
    c.form(blob("M100 304 L112 330 Q176 346 240 330 L252 304"), IRON, 5)
    c.form(oval(176, 304, 78, 15), mix(IRON, TIN, 0.3), 3)
    c.form(hoop(176, 288, 15, 9), SAFFRON, 2)
    for step in range(8):
        c.form(disc(176 + 9 * math.sin(step * 0.7), 268 - step * 11.5, 5), SAFFRON, 2)
    fish(c.on(340, 262, 1.1, -8), ORANGE)
    fish(c.on(66, 236, -0.6), AQUA)
    bubbles(c, (262, 290, 5), (270, 266, 7), (262, 236, 4))
    p = c.afloat(166, 186, 38, 1, -5)
    p.rod("M0 -20 L0 -80", 7, OAK)
    painted(p, oval(0, 0, 38, 30), rect(-12, -40, 12, 40), VERMILION, CREAM)
    notice(p.on(0, -100, 1.45), 50, "PLEASE", "DO NOT", ink=VERMILION)
    b = c.afloat(346, 190, 66, -0.92)
    peaked_cap(figure(b.on(-14, 0, 0.9, -14), BEAR, NIGHT, "asleep", ((-10, -56), (14, -52))), COBALT)
    hull(b, VERDIGRIS)
    snore(c.on(424, 80, 0.8))


def last_verse(c: Poster) -> None:
    outdoors(c, BLAZE, 226, burst=(300, 230))
    c.form(blob("M96 300 L490 286 490 370 120 370"), COBALT, 8)
    c.rod("M92 300 L490 286", 13, OAK)
    c.inked(discs((190, 334, 10), (290, 330, 10), (390, 327, 10)), GLOW, 3)
    c.rod("M110 296 L70 150", 10, TEAK)
    cord(c, "M66 156 L54 230", 4)
    anchor(c.on(54, 284, 0.82))
    c.form(brush("M76 320 Q92 334 80 350", 8, 9, 2), KELP, 2)
    for x, colour in ((410, VERDIGRIS), (304, VERMILION), (198, COBALT)):
        p = c.on(x - 14, 294 - x / 40, 1.02, 14)
        body(p, CREAM, colour, key=False)
        bobble_hat(head(p.on(0, -116, 1, 8), SEAL, "singing"), colour)
    cord(c, "M72 148 L170 222 490 226", 5)
    for x in (410, 304, 198):
        c.form(oval(x - 30, 223, 13, 10) | oval(x + 8, 224, 13, 10), SEAL.fur, 3)
    c.form(disc(70, 152, 15), PINE, 4)
    rivet(c, 70, 152, 4)
    for x, y, size in ((150, 84, 1.3), (200, 50, 1), (280, 66, 1.3), (372, 52, 1.1), (440, 72, 1)):
        tune(c.on(x, y, size, x % 30 - 12))


PICTURES = (bottled_ship, the_plug, last_verse)
