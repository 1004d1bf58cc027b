"""Attacks made of weather, water and wildlife."""

import numpy as np

from art.sound.signal import (
    Wave,
    clock,
    decay,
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
    bubble,
    bubbles,
    chime,
    clank,
    clatter,
    hiss,
    thump,
    whoosh,
    wood,
)


def flame() -> Wave:
    flutter = 1 + 0.35 * np.sin(2 * np.pi * 27 * clock(0.5))
    return layer(
        (0, 1, whoosh(0.5, 220, 700, 420, 300, peak=0.12, seed=6) * flutter),
        (0, 0.25, whoosh(0.42, 1500, 2200, peak=0.15, seed=7)),
        (0.05, 0.35, clatter(12, 0.42, 1400, 2600, 6)),
    )


def flame_impact() -> Wave:
    return layer((0, 0.8, hiss(0.3, 3200, 4800, seed=61)), (0.01, 0.9, clatter(8, 0.22, 1500, 3000, 61)))


def water() -> Wave:
    return layer(
        (0, 1, whoosh(0.55, 240, 800, 500, peak=0.2)),
        (0.06, 0.4, whoosh(0.55, 1500, 3200, peak=0.3, seed=5)),
        (0.04, 0.55, bubbles(12, 0.45, 260, 750, 5)),
    )


def water_impact() -> Wave:
    return layer((0, 1, hiss(0.22, 1400, 3200, seed=62)), (0.02, 0.7, bubbles(5, 0.16, 600, 1300, 62)))


def spark() -> Wave:
    steps = np.random.default_rng(8).uniform(0.7, 1.5, 14)
    pitch = glide(0.26, 420, 240) * steps[(clock(0.26) * 50).astype(int)]
    buzz = tone(pitch, [1 / n**0.7 for n in range(1, 10)]) * (
        0.65 + 0.35 * np.sin(2 * np.pi * 70 * clock(0.26))
    )
    return layer((0, 1, buzz * gate(0.26, 0.002, 0.2)), (0, 0.5, hiss(0.1, 3600, 2400)))


def spark_impact() -> Wave:
    arc = tone(glide(0.06, 2400, 700), (1, 0.5, 0.4)) * decay(0.06)
    fizz = hiss(0.2, 4200, 3000, seed=63) * wobble(0.2, 110, 1)
    return layer((0, 0.7, arc), (0.05, 0.5, arc), (0.12, 0.3, arc), (0, 0.6, fizz))


def feathers() -> Wave:
    """A wingbeat, and quills that whistle off one after another."""
    quills = [
        (0.05 + 0.05 * i, 0.8 - 0.12 * i, whoosh(0.09, 3800 - 300 * i, 1900, peak=0.2, seed=64 + i))
        for i in range(5)
    ]
    whistle = noise(glide(0.3, 2350, 1480), 18, 64) * gate(0.3, 0.05, 0.22)
    return layer((0, 1, whoosh(0.12, 300, 650, seed=69)), *quills, (0.05, 0.3, whistle))


def feathers_impact() -> Wave:
    darts = [(0.035 * i, 1 - 0.2 * i, wood(pitch, 0.035)) for i, pitch in enumerate((1500, 1850, 1320))]
    return layer(*darts, (0.02, 0.5, hiss(0.2, 2400, 1500, seed=70) * wobble(0.2, 34, 0.9)))


def gust() -> Wave:
    whistle = noise(glide(0.7, 620, 1250, 1050, 700), 12, 30) * gate(0.7, 0.25, 0.42)
    return layer((0, 1, whoosh(0.75, 300, 950, 700, 380, peak=0.25, seed=31)), (0.03, 0.5, whistle))


def gust_impact() -> Wave:
    """A sail flogs."""
    return whoosh(0.26, 1300, 800, 500, peak=0.08, seed=71) * wobble(0.26, 21, 0.9)


def venom() -> Wave:
    """Thick bubbles over a queasy pair of notes a semitone apart."""
    sway = glide(0.45, 1.1, 1, 0.8) * wobble(0.45, 9, 0.05)
    ooze = (tone(311 * sway, (1, 0, 0.3)) + tone(330 * sway, (1, 0, 0.3))) * gate(0.45, 0.04, 0.3)
    glugs = [(0.085 * i, 1 - 0.12 * i, bubble(pitch, 0.12)) for i, pitch in enumerate((170, 240, 150, 280))]
    return layer(*glugs, (0, 0.16, ooze), (0, 0.4, hiss(0.14, 700, 2200, seed=72)))


def venom_impact() -> Wave:
    squelch = noise(glide(0.13, 2200, 600, 1100), 6, 73) * gate(0.13, 0.005, 0.08)
    return layer((0, 1, squelch), (0.06, 0.5, bubbles(9, 0.2, 1300, 2400, 73)))


def void() -> Wave:
    """Sound played backwards is sucked into a hole, and a whale calls out of it."""
    suck = layer((0, 1, hiss(0.24, 300, 2600, seed=74)), (0, 0.4, bell(note("G#4"), 0.24)))[::-1]
    call = (
        tone(glide(0.6, 190, 290, 240, 95), (1, 0.5, 0.3, 0.1)) * gate(0.6, 0.05, 0.4) * wobble(0.6, 33, 0.4)
    )
    return layer((0, 0.9, suck), (0.25, 0.8, thump(110, 40, 0.45)), (0.25, 0.5, echo(call, 0.12, 0.3)))


def void_impact() -> Wave:
    """The signal drops out."""
    fall = tone(glide(0.28, 1500, 300, 90)) * tone(glide(0.28, 410, 130))
    return fall * gate(0.28, 0.004, 0.2) * wobble(0.28, 26, 0.7)


def frost() -> Wave:
    names = ("E7", "B6", "C#7", "F#6", "A6", "E6")
    icicles = [(0.045 * i, 0.6 - 0.05 * i, chime(note(name), 0.25)) for i, name in enumerate(names)]
    return layer(*icicles, (0, 0.45, whoosh(0.45, 5500, 3400, peak=0.2, seed=75)), (0, 0.3, wood(620, 0.05)))


def frost_impact() -> Wave:
    shards = [
        (0.028 * i, 0.7 - 0.1 * i, clank(pitch, 0.1)) for i, pitch in enumerate((2100, 2790, 1770, 2480))
    ]
    return layer((0, 0.9, hiss(0.05, 4500, 3000, seed=76)), *shards)


def fish() -> Wave:
    """A plop, and a tail that thrashes off through the water."""
    tail = whoosh(0.3, 900, 1900, peak=0.2, seed=77) * wobble(0.3, 17, 1)
    wake = [(0.07 + 0.059 * i, 0.7 - 0.1 * i, bubble(480 * 1.17**i, 0.05)) for i in range(5)]
    return layer((0, 1, bubble(260, 0.11)), (0.05, 0.35, tail), *wake)


def fish_impact() -> Wave:
    """Two wet bites."""
    bite = layer(
        (0, 1, hiss(0.045, 2200, 1100, seed=78)), (0, 0.7, wood(880, 0.03)), (0.01, 0.6, bubble(640, 0.05))
    )
    return layer((0, 0.8, bite), (0.1, 1, bite))


def cry(seconds: float, pitch: float) -> Wave:
    """A gull's voice cracks upwards and sags, with a rasp."""
    bend = pitch * glide(seconds, 0.7, 1.1, 1.05, 0.97, 0.88, 0.72) * wobble(seconds, 70, 0.015)
    return tone(bend, (0.7, 1, 0.5, 0.2, 0.08)) * gate(seconds, 0.015, seconds / 2) * wobble(seconds, 70, 0.3)


def gull() -> Wave:
    wings = whoosh(0.45, 400, 800, peak=0.3, seed=79) * wobble(0.45, 8, 0.9)
    return layer(
        (0, 1, cry(0.25, 1100)), (0.28, 0.7, cry(0.12, 1020)), (0.43, 0.5, cry(0.12, 960)), (0, 0.6, wings)
    )


def gull_impact() -> Wave:
    return layer(
        (0, 1, wood(1400, 0.035)), (0.03, 0.5, cry(0.1, 1350)), (0.02, 0.4, hiss(0.16, 1800, 900, seed=80))
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {
    flame: -1,
    flame_impact: -6,
    water: -1,
    water_impact: -5,
    spark: -1,
    spark_impact: -6,
    feathers: -2,
    feathers_impact: -6,
    gust: -2,
    gust_impact: -5,
    venom: -2,
    venom_impact: -5,
    void: 0,
    void_impact: -4,
    frost: -3,
    frost_impact: -6,
    fish: -2,
    fish_impact: -5,
    gull: -3,
    gull_impact: -6,
}
