"""Turn the skeletons into filled glyph shapes."""

import re
import unicodedata
from functools import cache

from shapely import LineString, MultiPoint, Point, affinity, unary_union

from art.flat.font.skeletons import ACCENTS, CAPITALS, CEDILLA, DIGITS, SIGNS, SMALL
from art.flat.paths import trace
from art.flat.shapes import Shape, move, turn

CAP_HEIGHT = 700
X_HEIGHT = 530
PEN_WIDTH = 136
PEN_HEIGHT = 120
JOIN_WEIGHT = 0.62
JOIN_LENGTH = 230

SKELETONS = CAPITALS | SMALL | DIGITS | SIGNS
# Each is another glyph, turned by so many degrees about a height.
TURNED = {
    "←": ("→", 180, 350),
    "↑": ("→", 90, 350),
    "↓": ("→", -90, 350),
    "¡": ("!", 180, 265),
    "¿": ("?", 180, 265),
    "‘": ("’", 180, 580),
}
DOUBLED = {"“": "‘", "”": "’"}
COMPOSED = [chr(code) for code in range(0xC0, 0x100) if chr(code) not in SKELETONS]
CHARACTERS = sorted([*SKELETONS, *TURNED, *DOUBLED, *COMPOSED])


def stroke(text: str) -> Shape:
    if text.startswith("o"):
        x, y, radius = map(float, text.split()[1:])
        return Point(x, y).buffer(radius, quad_segs=16)
    options, _, path = text.partition("M")
    weight = re.search(r"(\d+)%", options)
    radius = PEN_WIDTH / 2 * (int(weight[1]) / 100 if weight else 1)
    # Stretching the skeleton lets a round pen stand in for the oval one.
    stretch = PEN_WIDTH / PEN_HEIGHT
    spine = LineString([(x, y * stretch) for x, y in trace("M" + path)])
    if "<" in options or ">" in options:
        body = tapered(spine, radius, "<" in options, ">" in options)
    else:
        body = spine.buffer(radius, quad_segs=16)
    return affinity.scale(body, 1, 1 / stretch, origin=(0, 0))


def tapered(spine: Shape, radius: float, thin_start: bool, thin_end: bool) -> Shape:
    dabs = []
    for step in range(81):
        along = spine.length * step / 80
        room = min(along if thin_start else JOIN_LENGTH, spine.length - along if thin_end else JOIN_LENGTH)
        weight = 1 - (1 - JOIN_WEIGHT) * (1 - min(room / JOIN_LENGTH, 1)) ** 1.5
        dabs.append(list(spine.interpolate(along).buffer(radius * weight, quad_segs=16).exterior.coords))
    return unary_union([MultiPoint(a + b).convex_hull for a, b in zip(dabs, dabs[1:], strict=False)])


def draw(skeleton: str) -> Shape:
    body = unary_union([stroke(text) for text in skeleton.split(";")])
    # Softens inside corners, as wet paint would.
    return body.buffer(7).buffer(-7)


def base_letter(character: str) -> str:
    """The letter under the accent, whose spacing an accented letter shares."""
    return unicodedata.normalize("NFD", character)[0]


def accented(character: str) -> Shape:
    letter, accent = tuple(unicodedata.normalize("NFD", character))
    body = outline("ı" if letter == "i" else letter)
    middle = (body.bounds[0] + body.bounds[2]) / 2
    if accent not in ACCENTS:
        return body | move(draw(CEDILLA), middle + 20, 0)
    return body | move(draw(ACCENTS[accent]), middle, CAP_HEIGHT + 50 if letter.isupper() else X_HEIGHT + 65)


@cache
def outline(character: str) -> Shape:
    if character in SKELETONS:
        return draw(SKELETONS[character])
    if character in TURNED:
        source, degrees, height = TURNED[character]
        return turn(outline(source), degrees, (275, height))
    if character in DOUBLED:
        single = outline(DOUBLED[character])
        return single | move(single, 215, 0)
    return accented(character)
