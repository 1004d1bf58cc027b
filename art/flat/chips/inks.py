"""Mixed inks that many chip pictures share."""

from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, VIOLET, WHITE, Colour, mix

STEEL = mix(INK, CREAM, 0.3)
IRON = mix(STEEL, COBALT, 0.18)
TIN = mix(mix(INK, CREAM, 0.74), COBALT, 0.1)
STONE = mix(INK, CREAM, 0.6)
WOOD = mix(SAFFRON, BRASS, 0.3)
TAR = mix(BRASS, INK, 0.55)
COPPER = mix(mix(BRASS, VERMILION, 0.5), SAFFRON, 0.15)
ORANGE = mix(SAFFRON, VERMILION, 0.5)
KELP = mix(VERDIGRIS, SAFFRON, 0.32)
# Cream would grey the pale blues, so they are mixed by eye.
AQUA: Colour = (0x6C, 0xC6, 0xD4)
SKY: Colour = (0x9C, 0xC0, 0xEA)
ICE: Colour = (0xDC, 0xF2, 0xF4)
MINT = mix(CREAM, VERDIGRIS, 0.4)
SAND = mix(CREAM, SAFFRON, 0.4)
ROSE = mix(CREAM, VERMILION, 0.42)
LILAC = mix(WHITE, VIOLET, 0.52)
NIGHT = mix(INK, COBALT, 0.38)
DEEP = mix(INK, VERDIGRIS, 0.48)
PLUM = mix(INK, VIOLET, 0.5)
WINE = mix(INK, VERMILION, 0.42)
