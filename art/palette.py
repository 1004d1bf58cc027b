"""The game's inks, and the lit and shadow tone of each."""

Colour = tuple[int, int, int]

INK: Colour = (0x1B, 0x23, 0x40)
CREAM: Colour = (0xFF, 0xF4, 0xD6)
VERMILION: Colour = (0xE4, 0x48, 0x2F)
COBALT: Colour = (0x2F, 0x63, 0xC9)
SAFFRON: Colour = (0xF2, 0xB1, 0x34)
BRASS: Colour = (0xB9, 0x77, 0x2E)
VERDIGRIS: Colour = (0x3F, 0xA7, 0x96)
VIOLET: Colour = (0x7B, 0x5E, 0xA7)
# Reserved for the ring that says an attack is about to land.
WARNING: Colour = (0xFF, 0xE1, 0x4D)
# For sprites that the game tints.
WHITE: Colour = (0xFF, 0xFF, 0xFF)


def mix(a: Colour, b: Colour, amount: float) -> Colour:
    """Ink `a` with `amount` (0 to 1) of ink `b` stirred in."""
    red, green, blue = (round(x + (y - x) * amount) for x, y in zip(a, b, strict=True))
    return red, green, blue


def lit(colour: Colour) -> Colour:
    """The tone that faces the sun."""
    return mix(colour, CREAM, 0.42)


def shade(colour: Colour) -> Colour:
    """The cool shadow tone: the ink overprinted with a thin blue-violet."""
    red, green, blue = (round(x * y) for x, y in zip(colour, (0.76, 0.72, 0.88), strict=True))
    return mix((red, green, blue), VIOLET, 0.08)
