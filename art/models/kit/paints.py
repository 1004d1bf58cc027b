"""The enamel paints: a lit tone, a cool shadow tone and a highlight each."""

from typing import NamedTuple


class Paint(NamedTuple):
    lit: int
    shadow: int
    glint: int


def plain(colour: int) -> Paint:
    """A paint that takes no shading: linework, and things that glow."""
    return Paint(colour, colour, colour)


LINE = plain(0x1B2340)
WHITE = plain(0xFFFDF4)
GLOW = plain(0xFFF4D6)
FLAME = plain(0xFFD777)
EMBER = plain(0xF58A3A)
FIRE = plain(0xE4482F)
THROAT = plain(0x5A1F33)

INK = Paint(0x333F6B, 0x222B4E, 0x7484B8)
CREAM = Paint(0xFFF4D6, 0xC4C2CC, 0xFFFFFF)
VERMILION = Paint(0xE4482F, 0xA32F40, 0xFF9B72)
COBALT = Paint(0x2F63C9, 0x27418F, 0x86B0F2)
SAFFRON = Paint(0xF2B134, 0xC67C3A, 0xFFE59A)
OCHRE = Paint(0xC9812B, 0x975733, 0xC9812B)
BRASS = Paint(0xB9772E, 0x7C4C38, 0xF9D585)
COPPER = Paint(0xD9773F, 0x9C4A40, 0xFFC896)
GILT = Paint(0xDFA03C, 0x9F6236, 0xFFF0BC)
VERDIGRIS = Paint(0x3FA796, 0x2A6F7C, 0xA5E5CC)
VIOLET = Paint(0x7B5EA7, 0x514080, 0xC0A6E2)
STEEL = Paint(0xB9CBDB, 0x7889B0, 0xFFFFFF)
SLATE = Paint(0x66799F, 0x45527E, 0xB2C2DE)
CORAL = Paint(0xF58F62, 0xC15C58, 0xFFD0A8)
WOOD = Paint(0xC08A50, 0x875A48, 0xE0B076)
TIMBER = Paint(0x84533A, 0x573A3E, 0xB07A50)
ROPE = Paint(0xE9CE96, 0xAB9080, 0xFFF4D6)
CANVAS = Paint(0xEFDDB0, 0xB5A69E, 0xFFF4D6)
