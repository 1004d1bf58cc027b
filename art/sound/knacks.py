"""Sounds of what one fighter alone can do: Purl's net, Azimuth's stars, a thief, a stamp and a lamp."""

from art.sound.signal import Wave, curve, decay, echo, gate, glide, layer, note, tone, wobble
from art.sound.voices import bubbles, chime, clank, creak, hiss, pluck, thump, whoosh, wood


def net() -> Wave:
    """The mesh flies out, takes the weight and draws tight, and its corks knock together."""
    return layer(
        (0, 0.6, whoosh(0.1, 2600, 1100, peak=0.5, seed=101)),
        (0.06, 0.8, thump(240, 120, 0.12)),
        (0.07, 0.5, creak(0.16, 70, 190, 900)),
        (0.07, 0.7, pluck(note("D4"), 0.2)),
        (0.15, 0.8, pluck(note("A4"), 0.3)),
        (0.19, 0.3, wood(620, 0.05)),
        (0.24, 0.2, wood(760, 0.05)),
    )


def star() -> Wave:
    """Brief, because every shot pins one."""
    return layer(
        (0, 0.6, wood(1100, 0.03)), (0.008, 1, chime(note("B6"), 0.22)), (0.05, 0.4, chime(note("E7"), 0.2))
    )


def swap() -> Wave:
    """One puppet's joints rattle up the scale as the other's rattle down, and both land."""
    scale = [note(name) for name in ("D5", "E5", "F#5", "A5", "B5")]
    return layer(
        *((0.036 * i, 0.55, wood(pitch, 0.05)) for i, pitch in enumerate(scale)),
        *((0.018 + 0.036 * i, 0.5, wood(pitch / 2, 0.05)) for i, pitch in enumerate(reversed(scale))),
        (0, 0.3, whoosh(0.2, 900, 2000, 1000, seed=102) * wobble(0.2, 18, 0.7)),
        (0.2, 0.9, wood(note("D4"), 0.09)),
        (0.235, 0.9, wood(note("A4"), 0.09)),
    )


def snatch() -> Wave:
    """A swipe, the chip in a tin, a squeak and running feet."""
    squeak = tone(glide(0.09, 1900, 2900, 2500), (1, 0.2)) * gate(0.09, 0.01, 0.04)
    feet = [(0.2 + 0.045 * i, 0.5 - 0.09 * i, wood(820 - 140 * (i % 2), 0.03)) for i in range(5)]
    return layer(
        (0, 1, whoosh(0.09, 900, 4200, peak=0.8, seed=103)),
        (0.075, 0.7, clank(note("F#5"), 0.11)),
        (0.12, 0.45, squeak),
        *feet,
    )


def stamp() -> Wave:
    """A dab on the ink pad, the blow on the desk, and the desk's bell jumping."""
    return layer(
        (0, 0.35, wood(210, 0.05)),
        (0.07, 1, thump(190, 58, 0.26)),
        (0.07, 1.1, wood(150, 0.16)),
        (0.07, 0.8, hiss(0.06, 1900, 800, seed=104)),
        (0.11, 0.16, chime(note("A6"), 0.35)),
        (0.28, 0.14, whoosh(0.08, 1200, 3200, peak=0.8, seed=105)),
    )


def shutter() -> Wave:
    """Iron slats run back and hit their stop, and the arc hums up behind them."""
    slats = [(0.035 * i, 0.2 + 0.04 * i, clank(330 + 35 * i, 0.06)) for i in range(6)]
    arc = tone(glide(0.8, 98, 110, 110, 110), (0.6, 1, 0.5, 0.6, 0.25, 0.3, 0.1, 0.15))
    glare = tone(curve(0.8, note("A5"), note("A5")), (1, 0.2, 0.3)) * wobble(0.8, 11, 0.3)
    return layer(
        *slats,
        (0.22, 0.8, clank(note("D3"), 0.4)),
        (0.22, 0.8, thump(150, 60, 0.22)),
        (0.22, 0.4, whoosh(0.5, 400, 2200, 3000, peak=0.2, seed=106)),
        (0.24, 0.33, (arc + 0.3 * glare) * gate(0.8, 0.12, 0.5)),
    )


def scatter() -> Wave:
    """A splash, and tin fish flicking away, each later and fainter than the last."""
    fish = [
        (0.02 + 0.42 * (i / 18) ** 1.5, 0.4 * 0.9**i, clank(1300 + 170 * (i * 7 % 11), 0.06))
        for i in range(18)
    ]
    burst = tone(glide(0.08, 240, 700)) * decay(0.08)
    return layer(
        (0, 0.9, burst),
        (0, 0.7, hiss(0.4, 1500, 4600, seed=107) * wobble(0.4, 31, 0.5)),
        (0, 1, echo(layer(*fish), 0.045, 0.25)),
        (0.05, 0.3, bubbles(10, 0.4, 700, 1700, 107)),
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {net: -1, star: -7, swap: -4, snatch: -2, stamp: 0, shutter: 0, scatter: -2}
