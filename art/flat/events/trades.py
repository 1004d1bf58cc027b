"""Those who may be met on any sea, going about their business."""

from art.flat.cabin.easel import OAK, PINE, TEAK
from art.flat.chips.inks import DEEP, ICE, IRON, KELP, MINT, ORANGE, ROSE, SAND, TIN
from art.flat.chips.motifs import discs, lines
from art.flat.events.craft import boat, notice, paper, shell
from art.flat.events.faces import bobble_hat, bow_tie, eyes, face, moustache, spectacles, topper
from art.flat.events.folk import SEAL, crab, figure
from art.flat.events.poster import Poster
from art.flat.events.scenery import LAGOON, NOON, SUNSET, below, bubbles, outdoors, room
from art.flat.fittings import rivet
from art.flat.landmarks import headland
from art.flat.landmarks import lighthouse as far_lighthouse
from art.flat.landmarks import steamer as steamer_afar
from art.flat.ports import pelican
from art.flat.ports.haul import bell, bottle, dial, wheel
from art.flat.ports.props import anchor, fish, gleam, life_ring, painted, perched_gull
from art.flat.shapes import blob, brush, disc, hoop, line, oval, rect, union, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, mix, shade


def lost_property(c: Poster) -> None:
    room(c, DEEP, 360)
    for y in (126, 206):
        c.form(rect(-9, y, 490, y + 9), OAK, 3)
    anchor(c.on(48, 92, 0.6, 14))
    bell(c.on(116, 106, 0.62))
    topper(c.on(372, 122, 0.9), VIOLET)
    dial(c.on(436, 102, 0.85))
    bottle(c.on(34, 180, 0.75))
    life_ring(c.on(84, 180))
    wheel(c.on(426, 172, 0.55))
    c.form(blob("M342 152 L366 152 366 186 Q390 188 390 204 L342 204"), SAFFRON, 4)
    notice(c.on(240, 38, 1.15), 96, "LOST PROPERTY", colour=VERMILION, ink=CREAM)
    p = c.on(240, 318, 1.42)
    figure(p, SEAL, VIOLET, "sly", ((-62, -80), (20, -36)))
    spectacles(p.on(0, -119))
    p.form(discs((0, -154, 12), (-15, -146, 10), (15, -146, 10)), CREAM, 3)
    key = c.on(146, 196, 1, -20)
    key.form(
        hoop(0, -44, 15, 7) | rect(-4, -32, 4, 20) | rect(-16, 2, 0, 8) | rect(-16, 14, 0, 20), SAFFRON, 3
    )
    c.form(rect(-9, 284, 490, 370), TEAK, 5)
    for x in range(24, 480, 112):
        c.inked(rect(x, 306, x + 96, 346, 4), OAK, 1.8)
        c.inked(rect(x + 32, 318, x + 64, 331), CREAM, 1.4)
    c.form(rect(-9, 272, 490, 292), PINE, 4)
    fish(c.on(76, 258, 1.2), SAFFRON)
    c.pen("M112 258 L134 282", colour=CREAM, width=1.6)
    paper(c.on(140, 296, 0.5, -20))
    c.form(
        wedge(384, 268, 24, 180, 360) | rect(380, 236, 388, 248, 3) | rect(354, 266, 414, 273, 3), SAFFRON, 5
    )


def the_barber(c: Poster) -> None:
    room(c, MINT, 286, COBALT)
    pole = rect(30, 60, 62, 220, 4)
    painted(c, pole, union(line(f"M20 {y} L72 {y - 30}", 13) for y in range(70, 260, 36)), CREAM, VERMILION)
    c.form(discs((46, 46, 14)) | rect(24, 54, 68, 64, 4) | rect(24, 216, 68, 228, 4), SAFFRON, 4)
    c.footing(186, 326, 70)
    c.form(rect(176, 270, 196, 320) | rect(136, 314, 236, 328, 6), TIN, 5)
    c.form(rect(104, 256, 270, 280, 10), VIOLET, 6)
    p = c.on(186, 244, 1.12, -4)
    boat(p)
    p.form(discs((70, -20, 14), (56, -4, 16), (34, 6, 15), (10, 10, 12), (78, -36, 9), (-12, 12, 8)), ICE, 4)
    bubbles(c, (296, 176, 7), (288, 150, 4))
    b = c.on(382, 332, 1.05)
    b.footing(0, 0, 56)
    for x in (-26, 26, 0):
        b.form(oval(x, -10, 20, 13), VERMILION, 4)
    b.rod("M-6 -196 Q-14 -264 -60 -272", 2.6, VERMILION)
    b.rod("M6 -196 Q20 -264 62 -262", 2.6, VERMILION)
    b.rod("M-28 -116 Q-64 -120 -70 -160", 12, VERMILION)
    b.rod("M28 -116 Q60 -110 58 -140", 12, VERMILION)
    b.form(blob("M-28 -134 Q-48 -70 -36 -20 L36 -20 Q48 -70 28 -134"), CREAM, 9)
    b.form(oval(0, -164, 32, 40), VERMILION, 7)
    eyes(b.on(-4, -178, 1.05), "sly", VERMILION, (-1, 0.5), 12)
    moustache(b.on(-4, -154, 1.05), IRON)
    bow_tie(b.on(0, -122), COBALT)
    for y in (-96, -74, -52):
        rivet(b, 0, y, 3.6)
    claw = b.on(-74, -180, 1, -24)
    claw.form(blob("M-6 -4 L-22 -70 8 -14") | blob("M6 -4 L22 -70 -8 -14"), TIN, 3)
    claw.form(oval(0, 0, 19, 24) - blob("M0 -4 L-9 -30 9 -30"), VERMILION, 5)
    b.form(rect(52, -214, 59, -150) | union(rect(52, y, 72, y + 3) for y in range(-214, -176, 7)), SAFFRON, 1)
    b.form(oval(58, -152, 15, 19), VERMILION, 5)


def wet_latitude(c: Poster) -> None:
    outdoors(c, NOON, 130, (steamer_afar(), 400, 0.4), puffs=((300, 70, 0.36),))
    stripe = brush("M490 150 Q400 270 150 300", 6, 20, 30)
    drips = lines(7, "M330 258 L330 286", "M392 226 L392 252", "M250 290 L250 318", "M268 286 L268 304")
    c.fill((stripe | drips).buffer(5).buffer(-5), VERMILION)
    gleam(c, "M420 206 Q360 256 290 274", 5)
    c.pen(*(f"M{x} {y} L{x - 18} {y}" for x, y in ((104, 303), (68, 303), (32, 301))), colour=ROSE, width=9)
    post = c.afloat(414, 318, 16, 1, 6)
    post.rod("M0 0 L0 -40", 5, OAK)
    notice(post.on(0, -46, 0.85), 40, "WET", "PAINT")
    p = c.afloat(226, 226, 92)
    p.form(brush("M-60 -20 Q-96 -30 -104 -70", 34, 28) | oval(-112, -84, 34, 28), KELP, 7)
    dome = blob("M-76 -14 C-70 -130 90 -130 96 -14")
    c_shell = p.within(dome)
    p.form(dome, BRASS, 12)
    c_shell.pen("M-26 -14 L-36 -48 -14 -76 34 -76 56 -48 46 -14", "M-36 -48 L-80 -54", "M56 -48 L99 -54")
    c_shell.pen("M-14 -76 L-26 -110", "M34 -76 L46 -110")
    p.rod("M-78 -12 L98 -12", 13, SAND)
    face(p.on(-118, -88, 0.85), "sly", KELP, (-0.3, 1))
    bobble_hat(p.on(-110, -108, 0.85, 8), VIOLET)
    p.form(rect(-12, -140, 36, -98, 3), TIN, 5)
    p.inked(rect(-12, -142, 36, -132, 3) | lines(7, "M0 -134 L0 -116", "M22 -134 L22 -124"), VERMILION, 1.8)
    b = c.on(138, 296, 1, 14)
    b.rod("M0 -40 L0 -96", 9, PINE)
    b.form(rect(-20, -34, 20, 8, 4), SAND, 3)
    b.fill(rect(-20, -12, 20, 8, 4), VERMILION)
    b.form(rect(-21, -44, 21, -30, 2), TIN, 3)
    c.form(brush("M204 208 Q186 240 150 228", 28, 26, 18), KELP, 5)


def the_chain(c: Poster) -> None:
    outdoors(c, LAGOON, 170, (headland(), 90, 0.45), puffs=((100, 60, 0.4),))
    c.fill(below(222, 6, 150), CREAM)
    c.fill(below(232, 6, 150), SAND)
    c.fill(below(322, 5, 300), mix(SAND, BRASS, 0.2))
    boat(c.afloat(222, 190, 42, 0.58))
    for x, y, size, colour in ((34, 268, 0.3, VERDIGRIS), (74, 280, 0.44, SAFFRON), (132, 294, 0.62, VIOLET)):
        c.footing(x, y, 50 * size)
        shell(c.on(x - 10 * size, y - 34 * size, -size * 1.15), colour)
        crab(c.on(x, y, size * 0.85), "keen", look=(1, 0))
    c.footing(216, 310, 50)
    pot = c.on(212, 250, 0.95, -8)
    pot.form(hoop(-44, -8, 19, 11) | brush("M30 6 Q56 4 60 -30", 18, 11, 8), CREAM, 3)
    pot.form(disc(0, -48, 7) | oval(0, -6, 42, 38), CREAM, 8)
    pot.pen("M-30 -30 Q0 -22 30 -30", colour=COBALT, width=6)
    crab(c.on(218, 310, 0.76), "anxious", look=(1, 0))
    c.footing(350, 336, 80)
    c.rod("M390 220 L408 110", 6, OAK)
    notice(c.on(410, 100, 1.1, 8), 42, "TO LET", colour=VERMILION, ink=CREAM)
    shell(c.on(352, 270, -1.75, 14), ROSE)
    crab(c.on(356, 338, 1.25), "sly", ORANGE, (-1, 0))


def run_down(c: Poster) -> None:
    outdoors(c, SUNSET, 240, (far_lighthouse(VERMILION), 430, 0.5), low_sun=(70, 232, 26))
    c.form(rect(-9, 304, 490, 370), OAK, 4)
    c.pen("M0 322 L480 322", "M0 342 L480 342", colour=TEAK)
    c.form(rect(444, 0, 460, 310), TEAK, 5)
    c.pen("M444 60 L366 44", "M444 60 L384 96", "M444 60 L420 130", colour=CREAM, width=1.2)
    for reach in (0.4, 0.7, 1):
        c.on(444, 60, reach).pen("M-74 -15 Q-56 8 -58 35 Q-32 42 -23 67", colour=CREAM, width=1.2 / reach)
    p = c.on(286, 326, 1.02, -9)
    pelican.paint(p)
    p.inked(oval(6, -226, 10, 11.5) & rect(-9, -240, 20, -224), shade(CREAM), 2)
    perched_gull(p.on(86, -170, 0.7, 9))
    for index, x in enumerate(range(0, 480, 48)):
        c.form(rect(x, -30, x + 48, 38, 22), CREAM if index % 2 else VERMILION, 5)
    for x, y in ((120, 318), (138, 326), (104, 330), (128, 286)):
        pelican.coin(c, x, y)
    c.form(rect(22, 56, 108, 92, 16) | blob("M78 88 L104 110 96 84"), CREAM, 4)
    c.fill(discs((46, 74, 4.5), (64, 74, 3.6), (81, 74, 2.6)), INK)


PICTURES = (lost_property, the_barber, wet_latitude, the_chain, run_down)
