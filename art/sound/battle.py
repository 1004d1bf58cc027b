"""Sounds of the fight. Notes keep to D major, so that overlapping cues agree."""

import numpy as np

from art.sound.signal import Wave, clock, decay, echo, gate, glide, layer, noise, note, tone
from art.sound.voices import (
    bell,
    blip,
    bubble,
    bubbles,
    chime,
    clank,
    clatter,
    hiss,
    horn,
    thump,
    whoosh,
    wood,
)


def step() -> Wave:
    return layer((0, 1, wood(250, 0.08)), (0.025, 0.25, bubble(420, 0.06)))


def shot() -> Wave:
    ping = tone(glide(0.1, 1050, 620, 520), (1, 0.2, 0.1)) * decay(0.1)
    return layer((0, 1, ping), (0, 0.55, wood(440, 0.045)))


def charged() -> Wave:
    return layer(
        (0, 0.4, blip(note("A5"), 0.04)),
        (0.06, 1, chime(note("D6"), 0.4)),
        (0.06, 0.4, chime(note("A6"), 0.3)),
    )


def charge_shot() -> Wave:
    beam = tone(glide(0.4, 900, 380, 260, 200), (1, 0.5, 0.3, 0.15)) * decay(0.4, 0.004)
    return layer((0, 0.7, thump(260, 85, 0.2)), (0, 0.9, beam), (0, 0.5, hiss(0.36, 2600, 600)))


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


def swing() -> Wave:
    return layer((0, 1, whoosh(0.19, 600, 2400, 900, peak=0.3)), (0.04, 0.1, clank(1500, 0.18)))


def throw() -> Wave:
    whistle = tone(glide(0.28, 330, 700, 860), (1, 0.12)) * gate(0.28, 0.03, 0.2)
    return layer((0, 0.8, wood(200, 0.07)), (0, 0.45, whistle), (0, 0.5, whoosh(0.24, 400, 1300, peak=0.25)))


def blast() -> Wave:
    return layer(
        (0, 1, thump(170, 48, 0.55)),
        (0, 1.3, hiss(0.8, 900, 260, 150, 110, seed=3)),
        (0, 0.7, hiss(0.16, 2800, 900, seed=4)),
        (0.12, 0.22, clatter(9, 0.45, 350, 1000, 3)),
    )


def wave() -> Wave:
    return layer(
        (0, 1, whoosh(0.55, 240, 800, 500, peak=0.2)),
        (0.06, 0.4, whoosh(0.55, 1500, 3200, peak=0.3, seed=5)),
        (0.04, 0.55, bubbles(12, 0.45, 260, 750, 5)),
    )


def flame() -> Wave:
    flutter = 1 + 0.35 * np.sin(2 * np.pi * 27 * clock(0.5))
    return layer(
        (0, 1, whoosh(0.5, 220, 700, 420, 300, peak=0.12, seed=6) * flutter),
        (0, 0.25, whoosh(0.42, 1500, 2200, peak=0.15, seed=7)),
        (0.05, 0.35, clatter(12, 0.42, 1400, 2600, 6)),
    )


def zap() -> Wave:
    steps = np.random.default_rng(8).uniform(0.7, 1.5, 14)
    pitch = glide(0.26, 420, 240) * steps[(clock(0.26) * 50).astype(int)]
    buzz = tone(pitch, [1 / n**0.7 for n in range(1, 10)]) * (
        0.65 + 0.35 * np.sin(2 * np.pi * 70 * clock(0.26))
    )
    return layer((0, 1, buzz * gate(0.26, 0.002, 0.2)), (0, 0.5, hiss(0.1, 3600, 2400)))


def heal() -> Wave:
    rise = [
        (0.075 * i, 0.8, chime(note(name), 0.45)) for i, name in enumerate(("D5", "A5", "F#5", "B5", "D6"))
    ]
    return layer(*rise, (0, 0.35, bubbles(6, 0.3, 400, 900, 9)))


def vanish() -> Wave:
    dial = glide(0.36, 1250, 700, 330) * (1 + 0.03 * np.sin(2 * np.pi * 19 * clock(0.36)))
    fade = layer((0, 0.6, tone(dial) * gate(0.36, 0.02, 0.3)), (0, 0.5, whoosh(0.4, 2800, 700, peak=0.15)))
    return echo(fade, 0.09, 0.35)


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


def splash() -> Wave:
    return layer(
        (0, 0.9, bubble(190, 0.12)),
        (0.005, 0.8, hiss(0.4, 1300, 2800, 2200, seed=11)),
        (0.06, 0.4, bubbles(9, 0.32, 500, 1300, 11)),
    )


# Each cue, with its loudness in decibels against the common level. Those heard most often sit lower.
CUES = {
    step: -9,
    shot: -4,
    charged: -1,
    charge_shot: 0,
    hit: -2,
    heavy_hit: 1,
    block: -2,
    parry: 0,
    guard_break: 0,
    stun: -1,
    swing: -1,
    throw: -1,
    blast: 1,
    wave: -1,
    flame: -1,
    zap: -1,
    heal: 0,
    vanish: -1,
    place: -1,
    claim: 0,
    warn: -3,
    defeat: 0,
    splash: -2,
}
