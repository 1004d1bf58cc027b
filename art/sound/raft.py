"""Sounds of the raft: feet, planks, cargo and the water round them."""

from art.sound.signal import (
    Wave,
    layer,
    note,
)
from art.sound.voices import (
    bubble,
    bubbles,
    clatter,
    creak,
    hiss,
    horn,
    thump,
    whoosh,
    wood,
)


def step() -> Wave:
    return layer((0, 1, wood(250, 0.08)), (0.025, 0.25, bubble(420, 0.06)))


def place() -> Wave:
    return layer(
        (0, 0.9, thump(170, 78, 0.18)),
        (0, 1, wood(180, 0.16)),
        (0.09, 0.45, wood(235, 0.1)),
        (0.145, 0.2, wood(290, 0.07)),
    )


def claim() -> Wave:
    return layer(
        (0, 1.6, wood(260, 0.1)),
        (0.02, 0.6, horn(note("B3"), 0.11)),
        (0.14, 0.55, horn(note("E4"), 0.3)),
        (0.14, 0.3, horn(note("B4"), 0.3)),
    )


def splash() -> Wave:
    return layer(
        (0, 0.9, bubble(190, 0.12)),
        (0.005, 0.8, hiss(0.4, 1300, 2800, 2200, seed=11)),
        (0.06, 0.4, bubbles(9, 0.32, 500, 1300, 11)),
    )


def dash() -> Wave:
    feet = [(0.045 * i, 0.7 - 0.15 * i, wood(250 + 45 * i, 0.05)) for i in range(3)]
    return layer(*feet, (0, 0.8, whoosh(0.24, 500, 1700, 1300, peak=0.3, seed=81)))


def tide() -> Wave:
    return layer(
        (0, 1, whoosh(1.2, 180, 520, 420, 240, peak=0.35, seed=82)),
        (0.25, 0.45, whoosh(1.15, 1300, 2600, 3600, peak=0.25, seed=83)),
        (0.35, 0.35, bubbles(18, 0.9, 300, 1000, 82)),
    )


def crack() -> Wave:
    fibres = [
        (at, 1 - 6 * at, hiss(0.03, 2800, 1400, seed=84 + i)) for i, at in enumerate((0, 0.022, 0.06, 0.08))
    ]
    return layer(
        *fibres, (0, 0.7, wood(520, 0.06)), (0.06, 0.6, wood(310, 0.1)), (0.07, 0.5, creak(0.2, 90, 40, 700))
    )


def smash() -> Wave:
    boards = [
        (at, 0.9 - 2 * at, wood(pitch, 0.12))
        for at, pitch in ((0, 190), (0.03, 330), (0.15, 260), (0.27, 410))
    ]
    return layer(
        *boards,
        (0, 0.6, thump(190, 80, 0.14)),
        (0, 1, hiss(0.2, 2400, 800, seed=88)),
        (0.04, 0.6, clatter(14, 0.45, 450, 1500, 88)),
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {step: -9, place: -1, claim: 0, splash: -2, dash: -4, tide: -2, crack: -3, smash: -1}
