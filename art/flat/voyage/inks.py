"""The inks that the voyage's pictures share."""

from art.palette import BRASS, CREAM, INK, SAFFRON, VERMILION, VIOLET, Colour, mix

TURF: Colour = (0x7C, 0xBC, 0x68)
SAND = mix(CREAM, SAFFRON, 0.42)
FLAGSTONE: Colour = (0xB4, 0xBA, 0xC6)
SNOW: Colour = (0xE4, 0xF3, 0xF8)
MOSS: Colour = (0x98, 0x66, 0xBE)

HULL = mix(mix(BRASS, VERMILION, 0.1), VIOLET, 0.1)
RIB = mix(mix(BRASS, VERMILION, 0.26), INK, 0.26)
DECK = mix(mix(BRASS, SAFFRON, 0.25), CREAM, 0.14)
SEAM: Colour = (0x4A, 0x2C, 0x30)
BONE = mix(CREAM, BRASS, 0.14)
STRAP: Colour = (0x5E, 0x66, 0x80)
RUST = mix(VERMILION, BRASS, 0.45)
