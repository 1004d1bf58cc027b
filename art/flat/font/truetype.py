"""Pack the glyphs into a TrueType file."""

from pathlib import Path
from string import ascii_letters

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely import Polygon, orient_polygons

from art.flat.font.outlines import CAP_HEIGHT, CHARACTERS, X_HEIGHT, base_letter, draw
from art.flat.font.skeletons import NOTDEF
from art.flat.font.spacing import SPACE, kern, placed
from art.flat.shapes import Shape, move, pieces

# As much room above the capitals as below them, so they centre in a line.
DESCENT = 250
ASCENT = CAP_HEIGHT + DESCENT
# A fixed date (seconds since 1904) keeps rebuilds identical.
TIMESTAMP = 3_850_000_000


def glyph_name(character: str) -> str:
    return f"uni{ord(character):04X}"


def glyph(shape: Shape) -> object:
    pen = TTGlyphPen(None)
    for piece in pieces(orient_polygons(shape.simplify(0.45), exterior_cw=True)):
        for ring in (piece.exterior, *piece.interiors):
            first, *rest = dict.fromkeys((round(x), round(y)) for x, y in ring.coords)
            if len(rest) < 2:
                continue
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def kerning() -> str:
    """Feature code. Accented letters kern as their base letters do; digits never, so they stay tabular."""
    kerned = ascii_letters + ".,’'"
    lines = ["languagesystem DFLT dflt;", "languagesystem latn dflt;"]
    for letter in kerned:
        members = " ".join(glyph_name(c) for c in CHARACTERS if base_letter(c) == letter)
        lines.append(f"@{glyph_name(letter)} = [{members}];")
    lines.append("feature kern {")
    for first in kerned:
        for second in kerned:
            if (first.isalpha() or second.isalpha()) and (amount := kern(first, second)):
                lines.append(f"pos @{glyph_name(first)} @{glyph_name(second)} {amount};")
    return "\n".join([*lines, "} kern;"])


def build(assets: Path) -> None:
    characters = {" ": (Polygon(), SPACE), "\u00a0": (Polygon(), SPACE)} | {c: placed(c) for c in CHARACTERS}
    glyphs = {".notdef": (move(draw(NOTDEF), 100, 0), 600)}
    glyphs |= {glyph_name(character): entry for character, entry in characters.items()}

    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): glyph_name(character) for character in characters})
    builder.setupGlyf({name: glyph(shape) for name, (shape, _) in glyphs.items()})
    table = builder.font["glyf"]
    builder.setupHorizontalMetrics(
        {name: (advance, table[name].xMin) for name, (_, advance) in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(
        {
            "familyName": "Tidewire",
            "styleName": "Regular",
            "uniqueFontIdentifier": "Tidewire Regular",
            "fullName": "Tidewire",
            "psName": "Tidewire-Regular",
            "version": "Version 1.000",
        }
    )
    builder.setupOS2(
        version=4,
        fsType=0,
        fsSelection=0xC0,
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=X_HEIGHT,
    )
    builder.setupPost(underlinePosition=-120, underlineThickness=90)
    builder.addOpenTypeFeatures(kerning())
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    (assets / "ui").mkdir(parents=True, exist_ok=True)
    builder.save(assets / "ui/tidewire.ttf")
