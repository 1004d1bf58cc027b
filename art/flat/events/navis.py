"""The events that belong to one navi."""

from art.flat.cabin.easel import GLOW, OAK
from art.flat.chips.inks import COPPER, DEEP, ICE, IRON, LILAC, NIGHT, ORANGE, ROSE, SAND, SKY, STONE, TIN
from art.flat.chips.motifs import CRESCENT, dashes, discs, lines, mirrored
from art.flat.events.craft import heart, paper
from art.flat.events.faces import bow_tie, eye, face, topper
from art.flat.events.folk import arm
from art.flat.events.poster import Poster
from art.flat.events.scenery import BLAZE, MIDNIGHT, NOON, PEACH, outdoors
from art.flat.ports.props import painted
from art.flat.shapes import arc, blob, brush, disc, hoop, line, oval, put, rect, union
from art.flat.trim import lay_rope
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, Colour, mix


def wick(c: Poster) -> None:
    c.halo(0, -124, 60, 84, 112)
    c.form(blob("M20 -92 Q56 -110 82 -92 L74 -72 Q50 -88 22 -80"), VERDIGRIS, 4)
    c.form(mirrored(oval(18, -6, 16, 9)), NIGHT, 3)
    c.form(blob("M-24 -90 Q-40 -50 -46 -14 Q0 -2 46 -14 Q40 -50 24 -90"), SAFFRON, 9)
    c.pen("M-16 -62 L2 -62", "M-16 -48 L2 -48", "M-16 -34 L2 -34", width=3)
    arm(c, -1, (-50, -50), SAFFRON, VERDIGRIS)
    arm(c, 1, (44, -36), SAFFRON, VERDIGRIS)
    c.form(rect(-36, -156, 36, -92, 16), BRASS, 3)
    c.inked(rect(-30, -152, 28, -97, 13), mix(GLOW, CREAM, 0.6), 1.4)
    face(c.on(-3, -126, 0.85), "anxious", CREAM, (-1, -0.4))
    c.form(rect(-30, -96, 30, -82, 6), VERDIGRIS, 3)
    c.form(hoop(0, -190, 12, 6), SAFFRON, 2)
    c.form(blob("M-54 -148 Q-36 -182 0 -182 Q36 -182 54 -148 Q0 -158 -54 -148"), VERMILION, 5)


def the_moth(c: Poster) -> None:
    outdoors(c, MIDNIGHT, 270)
    c.fill(put(CRESCENT, 440, 52, 0.4, 20), CREAM)
    c.form(rect(220, 322, 490, 370), OAK, 4)
    wick(c.on(346, 330, 1.3))
    dashes(c, "M20 310 Q110 310 124 236", 9, 1.8)
    p = c.on(138, 150, 1.05, 10)
    for side in (-1, 1):
        w = p.on(0, 0, side)
        w.form(blob("M8 8 C70 0 80 60 44 62 Q16 60 8 8"), LILAC, 5)
        w.form(blob("M8 0 C30 -70 116 -80 104 -30 Q90 16 8 10"), SAND, 7)
        w.inked(disc(70, -30, 8), CREAM, 6, VIOLET)
        w.form(brush("M8 -46 Q12 -76 34 -86", 2, 10, 3), BRASS, 2)
    painted(p, oval(0, 26, 19, 40), lines(5, "M-20 34 L20 34", "M-20 48 L20 48"), CREAM, BRASS, 4)
    p.form(discs((-16, 2, 11), (0, 6, 12), (16, 2, 11)), CREAM, 3)
    p.form(disc(0, -26, 27), CREAM, 5)
    face(p.on(3, -29, 0.78), "keen", CREAM, (1, 0))
    p.pen("M14 16 L44 40", width=3)
    paper(p.on(56, 50, 0.7, -8))
    heart(c.on(250, 72, 0.9, 12))


def weathercock(c: Poster) -> None:
    outdoors(c, BLAZE, 268, low_sun=(240, 250, 38))
    p = c.afloat(362, 330, 62)
    spire = blob("M-66 12 L0 -140 66 12")
    painted(p, spire, union(rect(-70, y, 70, y + 2) for y in range(-110, 0, 18)), VERDIGRIS, DEEP, 12)
    p.form(disc(0, -26, 22), CREAM, 3)
    p.pen("M0 -42 L0 -26 10 -20")
    p.rod("M0 -136 L0 -190", 5, IRON)
    p.form(
        line("M-64 -160 L56 -160", 5) | blob("M-88 -160 L-60 -173 -60 -147") | rect(44, -170, 70, -150),
        IRON,
        2,
    )
    k = p.on(0, -184)
    for path in ("M24 -44 C40 -120 96 -100 84 -56", "M26 -36 C56 -84 92 -60 76 -26"):
        k.form(brush(path, 18, 18, 3), BRASS, 4)
    k.form(discs((-42, -108, 9), (-28, -114, 10), (-15, -107, 9), (-46, -68, 8)), VERMILION, 3)
    k.flat(blob("M-46 -92 L-68 -84 -46 -76"), ORANGE)
    k.form(disc(-30, -86, 20) | blob("M-48 -80 C-64 10 50 24 44 -52 Q0 -40 -12 -88"), SAFFRON, 7)
    k.form(blob("M-16 -40 Q8 -50 28 -34 Q0 -6 -16 -40"), BRASS, 3)
    eye(k.on(-32, -88, 0.8), "sly", SAFFRON)
    e = c.afloat(112, 334, 22, -1.08)
    e.rod("M4 -80 L4 9", 6, VERDIGRIS)
    e.rod("M-4 -84 L-34 -54 0 -44", 6, VERDIGRIS)
    e.form(blob("M0 -152 Q50 -160 84 -126 L62 -116 66 -92 Q26 -100 8 -120"), VERDIGRIS, 5)
    for path in ("M0 -216 Q24 -236 46 -232", "M2 -208 Q28 -216 46 -206"):
        e.form(brush(path, 11, 12, 2), CREAM, 3)
    e.form(
        brush("M-8 -204 C10 -180 -10 -170 0 -140", 20, 15, 24)
        | oval(2, -112, 28, 38)
        | oval(-10, -208, 23, 19),
        CREAM,
        6,
    )
    e.form(blob("M-16 -156 L16 -156 28 -132 12 -136 0 -126 -12 -136 -26 -132"), NIGHT, 2)
    e.fill(blob("M-31 -216 Q-8 -224 12 -214 L12 -203 Q-10 -198 -31 -204"), VERDIGRIS)
    e.form(blob("M-30 -215 L-84 -206 -29 -199"), SAFFRON, 3)
    eye(e.on(-14, -209, 0.75), "cross", CREAM)
    e.form(blob("M-50 -124 Q-100 -132 -134 -168 Q-112 -112 -52 -110"), ICE, 4)
    e.rod("M-6 -124 Q-24 -104 -46 -116", 10, CREAM)
    e.form(oval(-50, -117, 8, 14), SAFFRON, 3)


def made_fast(c: Poster) -> None:
    outdoors(c, NOON, 262, puffs=((410, 70, 0.42),))
    p = c.afloat(90, 304, 130).on(-90, -304)
    for x in (24, 104):
        painted(p, blob(f"M{x} 70 L{x - 8} 6 {x + 38} 6 {x + 46} 70"), rect(0, 0, 200, 26), VERMILION, INK)
    p.form(rect(-9, 56, 176, 120, 8), CREAM, 6)
    p.inked(union(rect(x, 70, x + 14, 84, 3) for x in range(14, 160, 26)), SKY, 1.6)
    bow = blob("M-9 108 Q160 108 284 72 Q230 190 220 320 L-9 320")
    painted(p, bow, rect(-9, 270, 300, 330), NIGHT, VERMILION, 12)
    p.fill(bow & line("M-9 114 Q160 114 290 76", 18), CREAM)
    p.inked(discs(*((x, y - x / 16, 6) for x in range(24, 170, 34) for y in (160, 200))), GLOW, 2)
    p.form(disc(226, 124, 11), TIN, 3)
    c.form(rect(250, 314, 490, 370, 4), STONE, 7)
    b = c.on(366, 318, 1.12)
    for side in (-1, 1):
        s = b.on(0, 0, side)
        s.form(blob("M26 -30 Q62 -30 58 0 L44 0 Q42 -12 24 -12"), COPPER, 3)
        s.rod("M46 -74 Q70 -70 72 -96", 11, IRON)
        s.form(oval(74, -108, 15, 18) - blob("M74 -106 L66 -132 84 -132"), VERMILION, 4)
    b.form(rect(-17, -158, 17, -136, 7), VERMILION, 4)
    b.form(blob("M-54 -18 C-60 -90 -46 -142 0 -142 C46 -142 60 -90 54 -18 Q0 -4 -54 -18"), COPPER, 11)
    b.form(disc(-6, -96, 32), SAFFRON, 4)
    b.flat(disc(-6, -96, 24), VERDIGRIS)
    eye(b.on(-6, -96, 2.1), "sly", VERDIGRIS, (-1, -0.6))
    b.pen("M-22 -26 L10 -26", width=3)
    lay_rope(c, [(226, 124), (240, 180), (266, 228), (306, 258)], 0.75)
    for y in (256, 268):
        lay_rope(c, [(302, y), (330, y + 7), (366, y + 9), (402, y + 7), (434, y)], 0.75)
    c.rod("M304 264 C256 240 268 300 304 264 C300 310 270 300 304 264", 6, SAND)


def bell_buoy(c: Poster, colour: Colour) -> None:
    c.rod("M-46 -20 C-64 -180 64 -180 46 -20", 7, colour)
    c.form(disc(0, -40, 8), IRON, 2)
    c.form(blob("M-40 -46 Q-30 -62 -30 -90 C-28 -140 28 -140 30 -90 Q30 -62 40 -46"), SAFFRON, 7)
    face(c.on(2, -92, 0.8), "anxious" if colour == COBALT else "asleep", SAFFRON, (1, 0))
    painted(c, rect(-58, -28, 58, 20, 16), mirrored(rect(12, -40, 34, 30)), colour, CREAM)


def crossed_line(c: Poster) -> None:
    outdoors(c, PEACH, 240, burst=(240, 130))
    for x, size, tilt, colour in ((78, 1.02, 8, COBALT), (402, -1.02, -8, VERMILION)):
        p = c.afloat(x, 322, 58, size, tilt)
        bell_buoy(p, colour)
        (topper if size > 0 else bow_tie)(p.on(0, -142, 0.7 if size > 0 else 1.3))
    for side in (-1, 1):
        p = c.on(240, 0, side)
        p.pen("M76 168 C100 200 96 230 116 236", width=2.6)
        p.inked(discs((104, 110, 3.5), (148, 106, 3.5)) | line("M117 106 L134 104", 7), CREAM, 1.6)
        heart(p.on(176, 112, 1, 14))
    c.footing(236, 300, 50)
    m = c.on(240, 150, 1.15)
    for side in (-1, 1):
        for path, x, y in (
            ("M10 30 Q4 64 16 90", 16, 94),
            ("M24 28 Q30 60 44 70", 47, 72),
            ("M30 22 Q56 40 64 18", 65, 14),
        ):
            m.on(0, 0, side).rod(path, 9, VIOLET)
            m.on(0, 0, side).form(disc(x, y, 6), SAFFRON, 2)
    m.rod("M22 -56 L34 -92", 3, TIN)
    m.form(disc(35, -95, 6), VERMILION, 2)
    m.rod(arc(0, -12, 50, 180, 360), 6, SAFFRON)
    m.form(blob("M-44 20 C-60 -82 60 -82 44 20"), LILAC, 8)
    m.form(discs(*((x, 24, 9) for x in range(-39, 40, 13))), ROSE, 3)
    m.form(mirrored(oval(49, -8, 9, 17)), SAFFRON, 3)
    face(m.on(0, -14, 1.05), "sly", LILAC, (1, 0))


PICTURES = (the_moth, weathercock, made_fast, crossed_line)
