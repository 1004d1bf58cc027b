"""Cut-out landmarks of ice, coral and foul water, each drawn standing on the origin."""

from art.flat.landmarks import IRON, TURF, Cutout
from art.flat.shapes import blob, brush, disc, line, move, oval, put, rect, scale, sine, union
from art.palette import BRASS, COBALT, CREAM, SAFFRON, VERDIGRIS, VERMILION, Colour, lit, mix, shade

SNOW = (236, 248, 250)
BLUE_ICE = mix(COBALT, (160, 226, 240), 0.68)
SAND = mix(CREAM, SAFFRON, 0.35)


def berg() -> Cutout:
    ice = blob("M-150 4 L-124 -44 -92 -52 -52 -138 -20 -104 6 -116 44 -56 78 -76 112 -30 144 4")
    faces = ["M-52 -138 L-40 -70 -62 -40 -44 4 10 4 -14 -60 -20 -104", "M6 -116 L16 -50 50 4 74 4 44 -56"]
    faces += ["M78 -76 L84 -30 100 4 144 4 112 -30", "M-92 -52 L-104 4 -80 4"]
    return [(ice, SNOW), (union(blob(face) for face in faces), BLUE_ICE)]


def ice_shelf() -> Cutout:
    cave = blob("M-10 8 C-6 -74 74 -74 82 8")
    ice = blob("M-200 4 L-190 -70 -120 -80 -104 -92 120 -98 150 -84 162 -40 184 -32 196 4") - cave
    clefts = union(blob(f"M{x} -76 L{x + 20} 4 {x - 8} 4") for x in (-164, -112, -66, 126))
    return [
        (ice, BLUE_ICE),
        (ice & (clefts | move(cave, -14, -6)), mix(BLUE_ICE, COBALT, 0.5)),
        (ice & blob([*sine(-210, 210, -72, 5, 46), (210, -120), (-210, -120)]), SNOW),
    ]


def floe() -> Cutout:
    return [(blob("M-70 4 L-62 -12 56 -14 72 4"), BLUE_ICE), (blob("M-64 -9 L-54 -18 48 -20 60 -10"), SNOW)]


def walrus() -> Cutout:
    body = blob("M-44 0 L-52 -16 -36 -10 C-24 -30 -4 -26 4 -38 C14 -54 36 -44 32 -28 Q26 -12 34 0")
    tusks = brush("M26 -28 Q31 -18 29 -8", 4, 1) | brush("M33 -29 Q39 -20 38 -10", 4, 1)
    return [(body, shade(BRASS)), (tusks, SNOW), (oval(29, -32, 9, 6), lit(BRASS)), (disc(22, -40, 2), IRON)]


def palm() -> Cutout:
    frond = blob("M0 0 Q26 -26 58 6 L44 0 42 6 30 -2 26 5 16 -1")
    leaves = [put(frond, 0, 0, 1, angle) for angle in (-48, -10, 28)]
    crown = union(leaves)
    crown = put(crown | scale(crown, -1, 1), 22, -96, 1, 8)
    return [
        (brush("M0 6 Q0 -56 22 -96", 12, 8, 6), BRASS),
        (crown, TURF),
        (crown - move(crown, 0, -5), shade(VERDIGRIS)),
        (disc(17, -89, 5) | disc(27, -88, 5), shade(BRASS)),
    ]


def sandbar() -> Cutout:
    sand = blob("M-280 4 C-180 -14 -120 -30 0 -30 C120 -30 190 -12 280 4")
    scrub = union(disc(x, -24, r) for x, r in [(-84, 14), (-60, 22), (-32, 15), (40, 17), (66, 23), (92, 12)])
    return [(scrub, VERDIGRIS), (sand, SAND), (sand & move(sand, 60, 18), mix(SAND, BRASS, 0.25))]


def stilt_hut() -> Cutout:
    stilts = union(line(f"M{x} 4 L{x} -30", 4) for x in (-34, -10, 14, 38, 64, 90)) | rect(-42, -33, 98, -27)
    return [
        (stilts, shade(BRASS)),
        (rect(-30, -64, 32, -33), VERMILION),
        (rect(-18, -56, -4, -44) | rect(8, -56, 22, -33), IRON),
        (blob("M-46 -58 Q-16 -72 0 -98 Q16 -72 48 -58"), SAFFRON),
    ]


def staghorn(colour: Colour) -> Cutout:
    boughs = [
        "M0 6 Q-4 -50 6 -98",
        "M0 -14 Q-44 -24 -44 -72",
        "M0 -26 Q42 -34 44 -82",
        "M0 -52 Q-22 -60 -20 -88",
    ]
    twigs = ["M-34 -34 Q-62 -34 -66 -54", "M30 -42 Q62 -40 68 -60", "M2 -62 Q22 -66 24 -84"]
    coral = union([*(brush(bough, 16, 12, 11) for bough in boughs), *(line(twig, 9) for twig in twigs)])
    return [(coral, colour), (coral - move(coral, 3, 6), lit(colour))]


def sea_fan(colour: Colour) -> Cutout:
    angles = range(-60, 61, 20)
    fan = union(put(brush("M0 -8 L0 -62", 8, 26), 0, 0, 1, angle) for angle in angles)
    veins = union(put(line("M0 4 L0 -60", 3), 0, 0, 1, angle) for angle in angles)
    return [(fan, colour), (veins, shade(colour))]


def brain_coral(colour: Colour) -> Cutout:
    dome = oval(0, 4, 46, 42)
    folds = union(line(sine(-46, 46, y, 3, 24), 3.5) for y in (-27, -16, -5))
    return [(dome, colour), (dome.buffer(-4) & folds, shade(colour))]


def waterspout(colour: Colour) -> Cutout:
    funnel = brush("M0 0 C-40 -70 50 -120 10 -380", 14, 20, 36, 70, 140)
    bands = union(line(f"M-100 {y + 26} Q0 {y + 16} 120 {y - 40}", 6) for y in range(-380, 0, 30))
    spray = union(disc(x, 2, r) for x, r in [(-36, 11), (-16, 19), (12, 21), (36, 12)])
    return [(funnel, colour), (funnel & bands, lit(colour)), (spray, CREAM)]
