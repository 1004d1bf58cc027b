"""The lurkers' paints. Their shadow tones are pale, because a hold is dim already."""

from ..kit.paints import Paint

RUST = Paint(0xC9582E, 0x963F38, 0xF7A06A)
OXIDE = Paint(0x8E3A30, 0x672D3A, 0xCF7450)
TAN = Paint(0xE58E4C, 0xB56542, 0xFFD0A0)
BONE = Paint(0xF3E4C0, 0xC2B0A6, 0xFFFDF4)
PEWTER = Paint(0xB9B5AE, 0x878699, 0xF6F2E6)
IRON = Paint(0x5C5468, 0x403C58, 0xA49CB0)

# Higher than the viruses' light, because a lurker is often seen from behind.
OVERHEAD = (0, 0.9, 0.44)
