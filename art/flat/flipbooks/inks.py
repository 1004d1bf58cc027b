"""The effects' inks. A ramp runs from an effect's rim to its core."""

from art.flat.missiles import ICE
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, WHITE, Colour, mix

Ramp = tuple[Colour, ...]

ORANGE: Colour = (0xF4, 0x80, 0x2C)
HONEY: Colour = (0xFB, 0xD5, 0x8A)
CORAL: Colour = (0xFF, 0x9C, 0x86)
AQUA: Colour = (0x4C, 0xC2, 0xE6)
DEEP = mix(COBALT, INK, 0.38)
MINT: Colour = (0x9C, 0xE6, 0xC8)
JADE: Colour = (0x36, 0xBC, 0x9C)
LIME: Colour = (0x9B, 0xDC, 0x4E)
KELP: Colour = (0x3E, 0x94, 0x4E)
PLUM: Colour = (0x86, 0x42, 0xB4)
ORCHID: Colour = (0xE0, 0x86, 0xE8)
LILAC: Colour = (0xC4, 0xB2, 0xEA)
STEEL: Colour = (0xB4, 0xC6, 0xDE)
IRON: Colour = (0x58, 0x66, 0x8E)
SMOKE: Colour = (0x8C, 0x84, 0xA8)
TAR: Colour = (0x52, 0x34, 0x3E)
HEMP: Colour = (0xEC, 0xBE, 0x6E)
TIMBER = mix(BRASS, HEMP, 0.45)
FLOE = mix(ICE, COBALT, 0.42)
# Darker than the outline, so that a hole reads as a hole.
PITCH: Colour = (0x0B, 0x0E, 0x1A)

FIRE: Ramp = (VERMILION, ORANGE, SAFFRON, CREAM)
FLASH: Ramp = (SAFFRON, WHITE)
SHOCK: Ramp = (VIOLET, SAFFRON, WHITE)
SIGNAL: Ramp = (PLUM, ORCHID, WHITE)
