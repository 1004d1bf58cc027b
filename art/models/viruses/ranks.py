"""What sets a virus's higher ranks apart: their paints, and the nodes that hold their trim."""

from ..kit.model import Scheme
from ..kit.paints import Paint, plain

# The game shows only the node of the virus's own rank.
RANK_2, RANK_3 = "RANK_2", "RANK_3"

# Eyes have a white of their own, so that a scheme can set them alight and leave the teeth alone.
EYE_WHITE = plain(0xFFFDF6)
EYE_FIRE = plain(0xFF9A4A)

# Ink, thinned until an ink line still shows on it.
NIGHT = Paint(0x474C7C, 0x2F3460, 0x8E93C8)
WINE = Paint(0xA82A40, 0x6E2244, 0xF0705A)
SKY = Paint(0x86B0F2, 0x5A78C4, 0xDCEAFF)
MINT = Paint(0x9ADDC4, 0x5BA5A4, 0xE8FFF0)
LILAC = Paint(0xBFA4E0, 0x8872B8, 0xF0E4FF)


def schemes(second: Scheme, third: Scheme) -> dict[int, Scheme]:
    return {2: second, 3: {EYE_WHITE: EYE_FIRE} | third}
