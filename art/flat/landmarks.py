"""Cut-out landmarks for the horizon, each drawn standing on the origin."""

from art.flat.shapes import Shape, arc, blob, brush, disc, hoop, line, move, polar, rect, turn, union, wedge
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, Colour, mix, shade

Cutout = list[tuple[Shape, Colour]]
IRON = mix(INK, COBALT, 0.3)
TURF = mix(VERDIGRIS, SAFFRON, 0.2)


def lighthouse(stripe: Colour) -> Cutout:
    tower = blob("M-21 4 L-12 -104 12 -104 21 4")
    bands = tower & union(rect(-30, y, 30, y + 20) for y in (-86, -44))
    side = rect(6, -110, 30, 4)
    return [
        (tower, CREAM),
        (tower & side, shade(CREAM)),
        (bands, stripe),
        (bands & side, shade(stripe)),
        (rect(-10, -128, 10, -106), SAFFRON),
        (disc(0, -118, 5.5), CREAM),
        (rect(-19, -110, 19, -103, 2) | rect(-4, -14, 4, 4, 3), IRON),
        (blob("M-16 -127 Q-8 -141 0 -143 Q8 -141 16 -127") | disc(0, -145, 3), stripe),
    ]


def cottage(roof: Colour) -> Cutout:
    return [
        (rect(-20, -24, 20, 14), CREAM),
        (rect(8, -24, 20, 14), shade(CREAM)),
        (blob("M-25 -22 L-15 -39 15 -39 25 -22") | rect(5, -46, 11, -30), roof),
        (rect(-14, -16, -8, -8) | rect(-3, -16, 3, -8), IRON),
    ]


def headland(turf: Colour = TURF) -> Cutout:
    land = blob("M-290 4 C-200 -8 -170 -48 -80 -56 C0 -62 60 -68 130 -62 L142 -36 156 -30 170 4")
    cliff = land & blob("M-110 4 C-50 -6 -20 -44 50 -46 Q100 -44 150 -58 L190 4")
    clefts = union(blob(f"M{x} -42 L{x + 24} 4 {x - 2} 4") for x in (30, 78, 122))
    return [(land, turf), (cliff, mix(CREAM, BRASS, 0.25)), (cliff & clefts, shade(CREAM))]


def hills() -> Cutout:
    ridge = "M-420 4 C-300 -10 -260 -70 -160 -72 C-90 -72 -70 -44 -10 -48 C50 -52 70 -98 150 -96"
    return [(blob(ridge + "C260 -92 300 -14 440 4"), mix(COBALT, VERDIGRIS, 0.3))]


def buoy(paint: Colour) -> Cutout:
    cage = line("M-11 -10 L-4 -44 4 -44 11 -10", 3.5) | line("M-8 -26 L8 -26", 3.5)
    return [
        (cage | rect(-18, -12, 18, 8, 5) | blob("M-8 -47 L0 -62 8 -47"), paint),
        (disc(0, -34, 4), SAFFRON),
    ]


def sloop(sail: Colour) -> Cutout:
    main = blob("M-3 -104 Q-34 -66 -48 -22 L-3 -22")
    return [
        (main, sail),
        (main & rect(-60, -52, 0, -41), CREAM),
        (blob("M4 -94 Q42 -58 46 -22 Q24 -28 6 -20"), mix(sail, CREAM, 0.35)),
        (line("M0 -112 L0 -10", 3) | blob("M-52 -15 L56 -18 42 4 -44 4"), IRON),
        (blob("M0 -114 L20 -109 0 -104"), VERMILION),
    ]


def aerial() -> Cutout:
    lattice = line("M-18 4 L0 -130 18 4 -14 -24 11 -48 -8 -68 5 -88", 3)
    waves = union(line(arc(0, -134, r, a - 32, a + 32), 3) for r in (16, 27) for a in (0, 180))
    return [(lattice, IRON), (disc(0, -134, 6), VERMILION), (waves, CREAM)]


def steamer() -> Cutout:
    smoke = union(disc(-8 - 17 * i, -72 - 5 * i, 6 + 2 * i) for i in range(4))
    return [
        (smoke, shade(CREAM)),
        (blob("M-8 -30 L-11 -60 5 -60 8 -30"), VERMILION),
        (rect(-42, -34, 36, -10, 3) | rect(14, -45, 34, -30, 2), CREAM),
        (union(disc(x, -25, 2.6) for x in range(-32, 32, 12)), IRON),
        (blob("M-74 -17 L30 -17 82 -25 68 4 -66 4") | line("M54 -20 L54 -62", 3), IRON),
    ]


def pier() -> Cutout:
    legs = union(line(f"M{x} 4 L{x} -24 {x + 32} 4 {x + 32} -24", 3) for x in range(-260, 240, 32))
    rim = [polar(-110, -98, 60, 30 * i) for i in range(12)]
    wheel = union([hoop(-110, -98, 62, 58), *(line([(-110, -98), end], 2.5) for end in rim)])
    dome = wedge(150, -58, 34, 180, 360) | line("M150 -90 L150 -114", 3) | rect(86, -62, 214, -54, 3)
    return [
        (legs | wheel | line("M-140 -26 L-110 -98 -80 -26", 5) | rect(-270, -30, 262, -22), IRON),
        (union(disc(*end, 6.5) for end in rim), VERMILION),
        (rect(94, -56, 206, -30) | union(line(f"M{x} -28 L{x} -50", 2.5) for x in (-230, -20, 40)), IRON),
        (dome | blob("M150 -116 L168 -111 150 -106"), VERMILION),
        (union(rect(x, -50, x + 10, -35, 3) for x in range(102, 200, 17)), SAFFRON),
        (union(disc(x, -53, 5) for x in (-230, -20, 40)), CREAM),
    ]


def sea_arch() -> Cutout:
    rock = blob("M-150 4 L-122 -30 -108 -78 -60 -96 30 -90 66 -70 78 -28 98 4")
    rock -= blob("M-48 8 C-46 -78 34 -78 38 8")
    rock |= blob("M124 4 L136 -56 154 -62 166 -24 178 4")
    return [(rock, IRON), (rock - move(rock, 9, 6), VERMILION)]


def tall_ship() -> Cutout:
    masts = [(-46, 0.8), (0, 1.0), (46, 0.88)]
    sails = [
        move(blob(f"M{-w} 0 L{w} 0 Q{w + 8} 14 {w} 24 L{-w} 24"), x, y * h)
        for x, h in masts
        for y, w in [(-124, 11), (-92, 15), (-59, 18)]
    ]
    spars = union(line(f"M{x} -10 L{x} {-138 * h}", 3) for x, h in masts)
    hull = blob("M-84 -26 L-56 -24 -52 -17 60 -17 116 -32 78 -12 66 4 -72 4")
    return [(spars | hull, IRON), (union([*sails, blob("M62 -100 L108 -36 74 -34")]), shade(VERMILION))]


def wreck() -> Cutout:
    hull = blob("M-130 40 L-120 -26 60 -26 70 -40 130 -46 Q122 10 84 40")
    spars = ["M-50 -26 L-50 -96 -34 -82", "M40 -26 L40 -140", "M2 -116 L78 -116", "M126 -44 L166 -58"]
    rag = blob("M6 -113 L76 -113 Q92 -92 108 -80 L82 -82 88 -62 62 -78 52 -58 40 -80 24 -70 Q20 -92 6 -113")
    parts = [
        (rag, shade(CREAM)),
        (union([hull, *(line(p, 5) for p in spars), line("M40 -138 Q100 -70 164 -58", 2)]), IRON),
        (hull & rect(-130, -16, 130, -9), shade(VERMILION)),
        (union(disc(x, 4, 4) for x in (30, 54, 78)), shade(CREAM)),
    ]
    return [(turn(shape, -16), colour) for shape, colour in parts]


def ribs() -> Cutout:
    heights = [34, 58, 72, 48, 78, 62, 30]
    frames = [
        line(f"M{i * 24 - 70} 4 Q{i * 24 - 92} {-h / 2} {i * 24 - 74} {-h}", 7) for i, h in enumerate(heights)
    ]
    stem = line("M84 4 Q124 -30 122 -96", 10) | line("M-104 -8 L40 -34", 6)
    return [(union([*frames, stem]), IRON)]


def crags() -> Cutout:
    rock = blob(
        "M-150 4 L-112 -30 -92 -22 -58 -84 -40 -70 -22 -46 20 -50 44 -104 66 -78 84 -28 108 -38 150 4"
    )
    return [(rock, IRON), (rock - move(rock, 10, 2), shade(CREAM))]


def gull() -> Shape:
    return brush("M-20 0 Q-9 -14 0 1", 1, 4.5, 4) | brush("M20 -3 Q9 -14 0 1", 1, 4.5, 4)
