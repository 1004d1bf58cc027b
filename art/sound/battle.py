"""Sounds of the fight. Notes keep to D major, so that overlapping cues agree."""

import numpy as np

from art.sound.signal import (
    RATE,
    Wave,
    clock,
    curve,
    echo,
    gate,
    glide,
    layer,
    noise,
    note,
    tone,
    wobble,
)
from art.sound.voices import (
    bell,
    blip,
    bubbles,
    chime,
    clank,
    clatter,
    hiss,
    pluck,
    thump,
    whoosh,
    wood,
)


def charged() -> Wave:
    return layer(
        (0, 0.4, blip(note("A5"), 0.04)),
        (0.06, 1, chime(note("D6"), 0.4)),
        (0.06, 0.4, chime(note("A6"), 0.3)),
    )


def hit() -> Wave:
    return layer((0, 1, wood(390, 0.12)), (0, 0.6, thump(300, 130, 0.1)), (0, 0.7, hiss(0.08, 1900, 900)))


def heavy_hit() -> Wave:
    return layer(
        (0, 1, thump(220, 62, 0.32)),
        (0, 0.8, wood(210, 0.2)),
        (0, 1, hiss(0.2, 1800, 400, seed=1)),
        (0.01, 0.3, clank(310, 0.3)),
        (0.06, 0.3, clatter(5, 0.2, 500, 1100, 1)),
    )


def block() -> Wave:
    return layer((0, 1, clank(420, 0.17)), (0, 0.8, wood(240, 0.08)))


def parry() -> Wave:
    return layer(
        (0, 0.6, clank(880, 0.1)),
        (0.02, 1, bell(note("D6"), 0.6)),
        (0, 0.3, whoosh(0.14, 2000, 5000, peak=0.2)),
    )


def guard_break() -> Wave:
    pieces = [(0.085 * i, 0.8 - 0.17 * i, clank(pitch, 0.26)) for i, pitch in enumerate((620, 470, 350, 250))]
    return layer(
        *pieces,
        (0, 0.8, thump(240, 80, 0.2)),
        (0, 1, hiss(0.22, 3000, 900)),
        (0.03, 0.5, clatter(8, 0.3, 700, 1600, 2)),
    )


def stun() -> Wave:
    reel = glide(0.55, 900, 620) * (1 + 0.1 * np.sin(2 * np.pi * 11 * clock(0.55)))
    stars = [
        (0.12 * i, 0.5 - 0.1 * i, chime(note(name), 0.18)) for i, name in enumerate(("A6", "F#6", "A6", "E6"))
    ]
    return layer((0, 0.6, tone(reel, (1, 0.15)) * gate(0.55, 0.01, 0.45)), *stars)


def throw() -> Wave:
    whistle = tone(glide(0.28, 330, 700, 860), (1, 0.12)) * gate(0.28, 0.03, 0.2)
    return layer((0, 0.8, wood(200, 0.07)), (0, 0.45, whistle), (0, 0.5, whoosh(0.24, 400, 1300, peak=0.25)))


def heal() -> Wave:
    rise = [
        (0.075 * i, 0.8, chime(note(name), 0.45)) for i, name in enumerate(("D5", "A5", "F#5", "B5", "D6"))
    ]
    return layer(*rise, (0, 0.35, bubbles(6, 0.3, 400, 900, 9)))


def vanish() -> Wave:
    dial = glide(0.36, 1250, 700, 330) * (1 + 0.03 * np.sin(2 * np.pi * 19 * clock(0.36)))
    fade = layer((0, 0.6, tone(dial) * gate(0.36, 0.02, 0.3)), (0, 0.5, whoosh(0.4, 2800, 700, peak=0.15)))
    return echo(fade, 0.09, 0.35)


def warn() -> Wave:
    return layer(
        (0, 1, blip(note("B5"), 0.04)), (0.075, 1, blip(note("B5"), 0.04)), (0, 0.4, wood(990, 0.025))
    )


def defeat() -> Wave:
    chop = 0.55 + 0.45 * np.tanh(4 * np.sin(2 * np.pi * 24 * clock(0.65)))
    static = noise(glide(0.65, 2800, 1800, 700), 0.7, 10) * chop * gate(0.65, 0.002, 0.6)
    last_words = [(0.05 + 0.07 * i, 0.4 - 0.06 * i, blip(1175 * 0.75**i, 0.045)) for i in range(5)]
    return layer(
        (0, 0.9, thump(320, 70, 0.24)),
        (0, 0.7, static),
        *last_words,
        (0.36, 0.2, clank(900, 0.14)),
        (0.52, 0.13, clank(1150, 0.2)),
    )


def guard() -> Wave:
    return layer(
        (0, 0.6, whoosh(0.08, 600, 1700, peak=0.7, seed=89)),
        (0.05, 0.7, clank(note("E4"), 0.12)),
        (0.05, 0.7, wood(220, 0.06)),
    )


def charging() -> Wave:
    """Climbs two octaves to the note on which `charged` begins."""
    flutter = 1 + 0.35 * np.sin(2 * np.pi * np.cumsum(glide(0.6, 9, 30)) / RATE)
    hum = tone(glide(0.6, note("A3"), note("A5")), (1, 0.35, 0.15)) + 0.25 * noise(
        glide(0.6, 500, 2600), 4, 90
    )
    return np.asarray(hum * flutter * curve(0.6, 0.35, 1) * gate(0.6, 0.05, 0.06))


def morph() -> Wave:
    cogs = [(0.022 * i, 0.6, wood(900 + 130 * i + 260 * (i % 2), 0.025)) for i in range(6)]
    return layer(*cogs, (0.14, 0.6, clank(note("B5"), 0.08)), (0.14, 0.6, wood(370, 0.05)))


def chip() -> Wave:
    return layer(
        (0, 0.6, wood(760, 0.03)),
        (0.045, 1, wood(note("D4"), 0.06)),
        (0.045, 0.5, clank(note("D6"), 0.05)),
        (0.055, 0.35, chime(note("F#6"), 0.18)),
    )


def afflict() -> Wave:
    """Sinks by a tritone, out of the key."""
    sinking = [
        (
            0.09 * i,
            1,
            tone(note(name) * glide(seconds, 1, 0.95) * wobble(seconds, 14, 0.025), (1, 0.1, 0.4, 0, 0.15))
            * gate(seconds, 0.008, 0.7 * seconds),
        )
        for i, (name, seconds) in enumerate((("D5", 0.1), ("B4", 0.1), ("G#4", 0.3)))
    ]
    return layer(*sinking, (0, 0.6, thump(200, 90, 0.12)))


def boon() -> Wave:
    rise = [(0.06 * i, 0.7, pluck(note(name), 0.35)) for i, name in enumerate(("A4", "D5", "E5"))]
    return layer(*rise, (0.18, 0.8, chime(note("A5"), 0.4)), (0.18, 0.4, chime(note("E6"), 0.4)))


def low_hp() -> Wave:
    """Two soft falling calls, each over a heartbeat."""
    low, high = (
        tone(curve(0.17, note(name), note(name)), (1, 0.15)) * gate(0.17, 0.02, 0.1) for name in ("F5", "G#5")
    )
    call = layer(
        (0, 1, high), (0.15, 0.9, low), (0, 0.7, thump(110, 60, 0.12)), (0.15, 0.5, thump(100, 55, 0.12))
    )
    return layer((0, 1, call), (0.42, 0.75, call))


# Each cue, with its loudness in decibels against the common level. Those heard most often sit lower.
CUES = {
    charged: -1,
    hit: -2,
    heavy_hit: 1,
    block: -2,
    parry: 0,
    guard_break: 0,
    stun: -1,
    throw: -1,
    heal: 0,
    vanish: -1,
    warn: -3,
    defeat: 0,
    guard: -6,
    charging: -7,
    morph: -7,
    chip: -6,
    afflict: -3,
    boon: -3,
    low_hp: -4,
}
