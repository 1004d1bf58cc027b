"""Sounds of the voyage: the chart, the islands, the holds and the duels."""

from art.sound.signal import Wave, curve, decay, echo, gate, glide, layer, noise, note, tone, wobble
from art.sound.voices import (
    bell,
    bubble,
    bubbles,
    chime,
    clank,
    clatter,
    creak,
    foghorn,
    hiss,
    horn,
    pluck,
    ringing,
    squeezebox,
    thump,
    whoosh,
    wood,
)


def jump() -> Wave:
    """A tin toy's spring lets go."""
    spring = tone(glide(0.17, 250, 430, 520) * wobble(0.17, 42, 0.05), (1, 0.3, 0.15)) * decay(0.17, 0.008)
    return layer(
        (0, 0.6, wood(270, 0.05)), (0.01, 1, spring), (0, 0.2, whoosh(0.18, 700, 2000, peak=0.3, seed=201))
    )


def land() -> Wave:
    return layer(
        (0, 1, thump(170, 80, 0.11)), (0, 0.6, hiss(0.09, 1100, 500, seed=202)), (0.03, 0.4, wood(210, 0.06))
    )


def shove() -> Wave:
    grit = noise(glide(0.32, 520, 820, 600), 1, 203) * wobble(0.32, 31, 0.5) * gate(0.32, 0.04, 0.1)
    return layer(
        (0, 0.7, wood(160, 0.08)),
        (0, 1, creak(0.32, 55, 85, 380)),
        (0.01, 0.4, grit),
        (0.29, 0.6, wood(135, 0.12)),
    )


def cache() -> Wave:
    """The latch, the lid, and then the shine of what is under it."""
    run = ("D5", "A5", "E6", "F#6", "A6")
    return layer(
        (0, 0.6, clank(1150, 0.06)),
        (0.04, 0.7, creak(0.2, 60, 170, 820)),
        (0.23, 0.7, wood(240, 0.09)),
        *((0.24 + 0.05 * i, 0.55, chime(note(name), 0.45 + 0.08 * i)) for i, name in enumerate(run)),
        *((0.26, 0.16, squeezebox(name, 0.42)) for name in ("D4", "A4", "F#5")),
    )


def pearl() -> Wave:
    """One soft note with no hard overtones, since a hold may have a hundred."""
    return layer((0, 0.7, bubble(note("D5"), 0.04)), (0.025, 1, chime(note("D6"), 0.2)))


def flare() -> Wave:
    fizz = noise(glide(0.8, 2200, 4200, 3600, 3000), 0.9, 204) * wobble(0.8, 23, 0.3) * gate(0.8, 0.04, 0.55)
    sparks = [(0.2 + 0.09 * i**1.1, 0.5 - 0.07 * i, hiss(0.015, 5200, 3000, seed=205 + i)) for i in range(6)]
    return layer(
        (0, 0.7, hiss(0.08, 1400, 3800, seed=211)),
        (0.09, 1, thump(320, 110, 0.13)),
        (0.09, 0.6, whoosh(0.4, 300, 1100, 700, peak=0.2, seed=212)),
        (0.1, 0.4, fizz),
        *sparks,
    )


def porthole() -> Wave:
    pipe = noise(glide(0.5, 260, 520, 1500), 7, 213) * gate(0.5, 0.3, 0.14)
    return layer(
        (0, 0.4, clank(520, 0.1)),
        (0, 0.8, whoosh(0.55, 300, 900, 2600, 1200, peak=0.55, seed=214)),
        (0.02, 0.6, pipe),
        (0.15, 0.25, bubbles(6, 0.3, 500, 1200, 214)),
        (0.48, 0.9, bubble(430, 0.1)),
    )


def hatch() -> Wave:
    def bolt(pitch: float) -> Wave:
        slide = noise(glide(0.12, 4 * pitch, 6 * pitch), 5, round(pitch)) * gate(0.12, 0.06, 0.02)
        return layer((0, 0.3, slide), (0.11, 0.8, clank(pitch, 0.13)), (0.11, 0.6, thump(200, 100, 0.08)))

    return layer(
        (0, 1, bolt(370)),
        (0.23, 1, bolt(440)),
        (0.44, 0.6, creak(0.22, 45, 110, 520)),
        (0.58, 0.9, bell(note("D5"), 1)),
    )


def ping() -> Wave:
    pulse = tone(curve(0.45, 1000, 985)) * decay(0.45, 0.012)
    return echo(layer((0, 1, pulse), (0.01, 0.25, ringing(994, 0.4))), 0.17, 0.25)


def spotted() -> Wave:
    """A lamp's shutter snaps open, and two reeds a semitone apart jump by a tritone."""
    gasp = [(0.02, 0.5, squeezebox(name, 0.08)) for name in ("D4", "Eb4")]
    stab = [(0.11, 0.5, squeezebox(name, 0.34) * wobble(0.34, 17, 0.4)) for name in ("G#4", "A4")]
    return layer((0, 0.8, clank(1400, 0.05)), (0, 0.7, thump(160, 80, 0.14)), *gasp, *stab)


def caught() -> Wave:
    """Jaws shut, and the wind goes out of the bellows."""
    sigh = [(0.14, 0.4, squeezebox(name, 0.7, 0.3, 1500)) for name in ("D3", "G#3", "D4")]
    return layer(
        (0, 0.5, whoosh(0.09, 600, 2400, peak=0.8, seed=215)),
        (0.08, 1, wood(330, 0.07)),
        (0.08, 1, thump(260, 55, 0.3)),
        (0.08, 0.7, hiss(0.08, 3000, 1000, seed=216)),
        *sigh,
        (0.4, 0.3, bubbles(7, 0.45, 200, 480, 216)),
    )


def banish() -> Wave:
    """A lamp pops, and its owner goes down the drain."""
    drain = [(0.1 + 0.06 * i, 0.8 - 0.06 * i, bubble(950 * 0.82**i, 0.08)) for i in range(8)]
    return layer(
        (0, 0.8, thump(380, 130, 0.1)),
        (0, 0.6, chime(note("A6"), 0.3)),
        (0.02, 0.4, whoosh(0.55, 2600, 900, 300, peak=0.15, seed=217)),
        *drain,
    )


def rail() -> Wave:
    wheel = layer((0, 0.6, clank(610, 0.06)), (0, 1, wood(200, 0.05)))
    return layer((0, 1, wheel), (0.075, 0.7, wheel))


def cannon() -> Wave:
    roll = noise(glide(0.9, 420, 160, 90), 0.9, 218) * decay(0.9, 0.01)
    blast = layer((0, 1, thump(210, 46, 0.5)), (0, 1, hiss(0.16, 2600, 500, seed=219)), (0.01, 0.9, roll))
    return layer((0, 1, blast), (0.24, 0.18, roll), (0.14, 0.25, clatter(5, 0.25, 180, 380, 219)))


def turn() -> Wave:
    """One low stroke, which keeps it apart from the gauge's two high ones."""
    return layer((0, 1, bell(note("E5"), 1.2)), (0, 0.25, clank(note("E6"), 0.05)))


def buy() -> Wave:
    """Pearls bounce to rest in the scale's pan, and the pan comes down."""
    drops = ((0, 2350), (0.08, 2790), (0.14, 2090), (0.185, 2640), (0.215, 3140))
    return layer(
        *((at, 0.6 - at, clank(pitch, 0.07)) for at, pitch in drops),
        (0.27, 0.7, wood(280, 0.07)),
        (0.27, 0.6, chime(note("A5"), 0.4)),
        (0.27, 0.5, chime(note("F#6"), 0.4)),
    )


def sail() -> Wave:
    """A rope runs out, the canvas fills, and the sloop toots."""
    flaps = [
        (0.16 + 0.075 * i, 0.45 + 0.2 * i, hiss(0.08 + 0.04 * i, 700, 260, seed=220 + i)) for i in range(3)
    ]
    return layer(
        (0, 0.7, creak(0.24, 50, 130, 640)),
        *flaps,
        (0.31, 0.5, pluck(note("D3"), 0.4)),
        (0.3, 0.4, whoosh(0.85, 400, 1300, 2300, peak=0.3, seed=223)),
        (0.42, 0.35, horn(note("A3"), 0.12)),
        (0.56, 0.22, foghorn(note("D4"), 0.42)),
        (0.5, 0.2, bubbles(7, 0.5, 400, 1000, 223)),
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {
    jump: -6,
    land: -7,
    shove: -4,
    cache: 0,
    pearl: -8,
    flare: -1,
    porthole: -3,
    hatch: 0,
    ping: -8,
    spotted: 0,
    caught: 1,
    banish: -1,
    rail: -9,
    cannon: 1,
    turn: -3,
    buy: -3,
    sail: -2,
}
