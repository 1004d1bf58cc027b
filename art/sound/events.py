"""Sounds of the fight's rarer turns: counters, summons, forms, weather and bosses."""

import numpy as np

from art.sound.signal import (
    RATE,
    Wave,
    clock,
    curve,
    decay,
    echo,
    gate,
    glide,
    layer,
    noise,
    note,
    tone,
)
from art.sound.voices import (
    bell,
    chime,
    clank,
    clatter,
    hiss,
    horn,
    thump,
    whoosh,
    wood,
)


def counter() -> Wave:
    ring = [(0.05, 0.6, chime(note("A5"), 0.3)), (0.11, 0.7, chime(note("E6"), 0.45))]
    return layer(
        (0, 1, thump(420, 95, 0.16)),
        (0, 0.9, hiss(0.07, 4200, 1800, seed=20)),
        (0, 0.6, clank(note("D5"), 0.22)),
        *ring,
        (0.11, 0.3, horn(note("A4"), 0.2)),
    )


def summon() -> Wave:
    """A boatswain's call: low, up to a trilled high note, and down again."""
    t = clock(0.95)
    low, high = note("D6"), note("A6")
    pitch = np.interp(t, (0, 0.04, 0.2, 0.28, 0.72, 0.82, 0.95), (0.9 * low, low, low, high, high, low, low))
    trill = np.interp(t, (0.36, 0.42, 0.68, 0.74), (0, 1, 1, 0)) * np.sin(2 * np.pi * 21 * t)
    pitch *= 1 + 0.03 * trill
    pipe = tone(pitch, (1, 0.1, 0.04)) * (1 + 0.3 * trill) + 0.14 * noise(pitch, 5, 21)
    return echo(pipe * gate(0.95, 0.025, 0.14), 0.08, 0.15)


def signal() -> Wave:
    calls = [(0, "A4", 0.09), (0.1, "B4", 0.09), (0.2, "F#4", 0.09), (0.3, "A4", 0.14), (0.46, "D5", 0.5)]
    chord = [(0.46, 0.4, horn(note(name), 0.5)) for name in ("D3", "A3", "F#4")]
    fanfare = layer(
        *((start, 0.9, horn(note(name), seconds)) for start, name, seconds in calls),
        *chord,
        (0.46, 0.8, thump(180, 70, 0.2)),
        (0.46, 0.5, bell(note("A6"), 0.5)),
    )
    return echo(fanfare, 0.07, 0.2)


def supply() -> Wave:
    goods = [
        (0.07 + 0.055 * i, 0.7, chime(note(name), 0.28)) for i, name in enumerate(("F#5", "D6", "A5", "F#6"))
    ]
    return layer((0, 1, wood(230, 0.09)), (0.035, 0.7, wood(340, 0.07)), *goods)


def thunder() -> Wave:
    roll = curve(1.9, 1, 0.9, 0.5, 0.85, 0.4, 0.55, 0.25, 0.3, 0.12, 0.05) * gate(1.9, 0.03, 0.5)
    cracks = [(at, 1 - 5 * at, hiss(0.2, 3800, 900, seed=22 + i)) for i, at in enumerate((0, 0.045, 0.11))]
    return layer(
        *cracks,
        (0.02, 0.7, thump(150, 45, 0.6)),
        (0.03, 0.9, noise(glide(1.9, 260, 120, 90, 70), 0.9, 25) * roll),
        (0.03, 0.4, noise(glide(1.9, 900, 380, 260, 200), 0.9, 26) * roll),
    )


def transform() -> Wave:
    winch = [(0.42 * (i / 8) ** 0.75, 0.45, wood(300 * 1.13**i, 0.05)) for i in range(8)]
    rise = tone(glide(0.46, note("D3"), note("D5")), (1, 0.5, 0.3, 0.2)) * gate(0.46, 0.36, 0.04)
    chord = [(0.45, 0.35, horn(note(name), 0.45)) for name in ("D4", "A4", "E5")]
    return layer(
        *winch,
        (0, 0.35, rise),
        (0, 0.3, whoosh(0.48, 400, 3400, peak=0.85, seed=27)),
        (0.45, 0.9, thump(240, 70, 0.22)),
        (0.45, 0.5, clank(note("A4"), 0.2)),
        *chord,
        (0.47, 0.5, bell(note("D6"), 0.7)),
    )


def unrig() -> Wave:
    falls = [(0, 980), (0.11, 640), (0.19, 790), (0.3, 430), (0.42, 520), (0.5, 310)]
    slack = tone(glide(0.4, note("D5"), note("D3")), (1, 0.4, 0.2)) * decay(0.4, 0.01)
    return layer(
        *((at, 0.7 - 0.7 * at, clank(pitch, 0.17)) for at, pitch in falls),
        (0, 0.5, slack),
        (0.05, 0.5, clatter(10, 0.55, 300, 900, 28)),
        (0.3, 0.5, thump(160, 70, 0.16)),
    )


def shield() -> Wave:
    shimmer = 1 + 0.3 * np.sin(2 * np.pi * 17 * clock(0.45))
    glass = [
        (0, level, tone(pitch * glide(0.45, 0.75, *[1] * 6)) * shimmer * decay(0.45, 0.02))
        for pitch, level in [(note("A4"), 1), (note("E5"), 0.7), (note("B5"), 0.4)]
    ]
    return layer(*glass, (0, 0.4, thump(130, 220, 0.1)), (0.03, 0.2, chime(note("A6"), 0.3)))


def roar() -> Wave:
    """A foghorn with a throat: two rough voices a tritone apart, and a breath of static."""
    pitch = glide(1.5, 58, 98, 104, 96, 84, 52)
    growl = 1 + 0.45 * np.sin(2 * np.pi * np.cumsum(glide(1.5, 24, 37, 19)) / RATE)
    harmonics = [(1 + 1.5 * (5 <= n <= 8)) / n for n in range(1, 22)]
    throat = np.tanh(tone(pitch, harmonics) + 0.7 * tone(pitch * 1.414, harmonics))
    breath = noise(glide(1.5, 500, 1300, 900, 300), 1.5, 32)
    voice = (throat + 0.45 * breath) * growl * gate(1.5, 0.1, 0.7)
    return echo(layer((0, 0.8, thump(140, 44, 0.5)), (0, 1, voice)), 0.11, 0.25)


def chain() -> Wave:
    return layer((0, 1, chime(note("D7"), 0.07)), (0, 0.4, wood(note("A6"), 0.02)))


# Each cue, with its loudness in decibels against the common level.
CUES = {
    counter: 1,
    summon: -2,
    signal: 0,
    supply: -1,
    thunder: 1,
    transform: 0,
    unrig: -1,
    shield: -2,
    roar: 2,
    chain: -8,
}
