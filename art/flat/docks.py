"""Cut-out landmarks of a shipyard, each drawn standing on the origin."""

from art.flat.landmarks import IRON, Cutout
from art.flat.shapes import Shape, blob, disc, line, move, rect, turn, union
from art.palette import BRASS, CREAM, SAFFRON, VERMILION, Colour, mix, shade

BRICK = mix(shade(VERMILION), BRASS, 0.3)


def girder(length: int, depth: int) -> Shape:
    """A lattice that runs to the right of the origin."""
    zigzag = [(x, depth * (i % 2)) for i, x in enumerate(range(0, length + 1, depth))]
    return line(zigzag, 2.5) | line(f"M0 0 L{length} 0 {length} {depth} 0 {depth} 0 0", 3.5)


def jib_crane(paint: Colour) -> Cutout:
    jib = move(turn(girder(132, 12), -32), 8, -80)
    stays = line("M-24 -76 L-12 -122 120 -150 123 -82", 2) | line("M110 -64 L123 -82 136 -64", 2)
    legs = line("M-28 4 L-12 -58 12 -58 28 4", 6) | line("M-20 -26 L20 -26 -12 -56", 3.5)
    return [
        (stays | legs, IRON),
        (jib | rect(-32, -84, 18, -56, 3), paint),
        (rect(0, -78, 13, -67), CREAM),
        (rect(107, -65, 139, -43, 2), BRASS),
    ]


def gantry(paint: Colour) -> Cutout:
    legs = union(move(turn(girder(128, 16), -90), x, 2) for x in (-150, 134))
    hoist = rect(14, -128, 48, -114, 2) | line("M31 -116 L31 -100 Q42 -92 31 -88", 3)
    return [(legs | move(girder(352, 16), -176, -142), paint), (hoist, IRON)]


def hull_on_slip(paint: Colour) -> Cutout:
    """Plated at the bow and still bare frames at the stern."""
    hull = blob("M-130 -76 L70 -76 84 -88 142 -92 Q132 -44 104 -18 L-100 -18 Q-128 -36 -130 -76")
    plated = hull & blob("M-10 -100 L-10 -60 -42 -60 -42 -42 -84 -42 -84 0 150 0 150 -100")
    frames = hull & union(rect(x, -100, x + 5, 0) for x in range(-126, 0, 14)) | hull - hull.buffer(-4)
    props = union(line(f"M{x} -22 L{x - 8} 30", 5) for x in range(-90, 120, 32))
    parts = [
        (props | rect(-170, -14, 140, -8), shade(BRASS)),
        (frames, IRON),
        (plated, paint),
        (plated & rect(-130, -40, 150, 0), VERMILION),
        (plated & rect(-130, -44, 150, -40) | union(disc(x, -62, 3.5) for x in range(10, 120, 20)), CREAM),
    ]
    return [(turn(shape, -4), colour) for shape, colour in parts]


def works() -> Cutout:
    roof = union(blob(f"M{x} -42 L{x + 48} -68 {x + 48} -42") for x in range(-120, 120, 48))
    return [
        (roof, IRON),
        (rect(-120, -43, 120, 4), BRICK),
        (union(rect(x, -33, x + 13, -14, 2) for x in range(-108, 110, 25)), SAFFRON),
    ]


def chimney(smoke: Colour) -> Cutout:
    stack = blob("M-12 4 L-7 -112 7 -112 12 4") | rect(-10, -117, 10, -110)
    plume = union(disc(3 + 9 * i + 2.1 * i * i, -124 - 13 * i + i % 2 * 7, 8 + 3.4 * i) for i in range(9))
    return [
        (plume, smoke),
        (plume & move(plume, -5, -10), mix(smoke, CREAM, 0.3)),
        (stack, BRICK),
        (stack & rect(-12, -100, 12, -91), CREAM),
    ]


def rooftops() -> Cutout:
    heights = [30, 52, 40, 74, 46, 60, 34, 48, 24]
    houses = [
        blob(f"M{x} 4 L{x} {-h} {x + 30} {-h - 16} {x + 61} {-h} {x + 61} 4")
        for x, h in zip(range(-270, 270, 60), heights, strict=True)
    ]
    return [(union(houses), IRON)]
