"""Attacks made with a ship's gear: guns, blades, lamps, rope and bells."""

from art.sound.signal import (
    Wave,
    decay,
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
    creak,
    hiss,
    pluck,
    thump,
    whoosh,
    wood,
)


def plain() -> Wave:
    ping = tone(glide(0.1, 1050, 620, 520), (1, 0.2, 0.1)) * decay(0.1)
    return layer((0, 1, ping), (0, 0.55, wood(440, 0.045)))


def plain_impact() -> Wave:
    return layer((0, 1, wood(1170, 0.04)), (0, 0.4, hiss(0.03, 3000, 2000, seed=50)))


def blast() -> Wave:
    return layer(
        (0, 1, thump(170, 48, 0.55)),
        (0, 1.3, hiss(0.8, 900, 260, 150, 110, seed=3)),
        (0, 0.7, hiss(0.16, 2800, 900, seed=4)),
        (0.12, 0.22, clatter(9, 0.45, 350, 1000, 3)),
    )


def blast_impact() -> Wave:
    return layer((0, 1, hiss(0.28, 1100, 200, seed=51)), (0.04, 0.6, clatter(6, 0.2, 600, 1500, 51)))


def slash() -> Wave:
    return layer((0, 1, whoosh(0.19, 600, 2400, 900, peak=0.3)), (0.04, 0.1, clank(1500, 0.18)))


def slash_impact() -> Wave:
    return layer((0, 1, hiss(0.1, 5200, 2200, seed=52)), (0.005, 0.4, clank(note("A6"), 0.2)))


def shears() -> Wave:
    """Blades scrape along each other and click shut, twice."""
    scrape = noise(glide(0.09, 2200, 4200), 7, 53) * gate(0.09, 0.06, 0.01)
    snip = layer((0, 0.6, scrape), (0.08, 0.7, clank(1320, 0.07)), (0.08, 0.6, wood(700, 0.04)))
    return layer((0, 0.7, snip), (0.15, 1, snip))


def shears_impact() -> Wave:
    """Canvas rips."""
    rip = hiss(0.2, 1500, 3400, seed=54) * wobble(0.2, 95, 0.8)
    return layer((0, 0.6, clank(1560, 0.06)), (0.02, 1, rip))


def lamplight() -> Wave:
    beam = tone(glide(0.4, 900, 380, 260, 200), (1, 0.5, 0.3, 0.15)) * decay(0.4, 0.004)
    return layer((0, 0.7, thump(260, 85, 0.2)), (0, 0.9, beam), (0, 0.5, hiss(0.36, 2600, 600)))


def lamplight_impact() -> Wave:
    glow = [(0.025 * i, 0.7, chime(note(name), 0.24)) for i, name in enumerate(("D6", "F#6", "A6"))]
    return layer(*glow, (0, 0.4, hiss(0.14, 3000, 5000, seed=55)))


def rope() -> Wave:
    """A line whirls overhead and runs out through a block."""
    whirl = whoosh(0.36, 450, 900, 1500, peak=0.55, seed=56) * wobble(0.36, 13, 0.85)
    return layer((0, 1, whirl), (0.16, 0.5, creak(0.22, 70, 150, 900)), (0, 0.4, pluck(note("A2"), 0.2)))


def rope_impact() -> Wave:
    """The line snaps taut."""
    twang = tone(glide(0.26, 110, 147, 150, 147), (0.6, 0.7, 0.7, 0.5, 0.4, 0.3, 0.2)) * decay(0.26)
    return layer((0, 1, hiss(0.03, 3400, 2400, seed=57)), (0.015, 0.6, twang))


def beam() -> Wave:
    return layer((0, 1, blip(note("E5"), 0.06)), (0, 0.25, blip(note("E6"), 0.06)))


def beam_impact() -> Wave:
    return layer((0, 1, blip(note("B6"), 0.025)), (0, 0.6, hiss(0.07, 4200, 3200, seed=58)))


def toll() -> Wave:
    return layer(
        (0, 1, bell(note("D4"), 1.6)),
        (0, 0.35, clank(note("A5"), 0.08)),
        (0.05, 0.1, bubbles(4, 0.4, 260, 520, 29)),
    )


def toll_impact() -> Wave:
    return bell(note("A5"), 0.35) * wobble(0.35, 15, 0.4)


def iron() -> Wave:
    """A cannon: a dry report, the barrel's ring and the ball's hum."""
    hum = tone(glide(0.3, 520, 330), (1, 0.3)) * gate(0.3, 0.05, 0.22) * wobble(0.3, 31, 0.5)
    return layer(
        (0, 1, thump(250, 62, 0.24)),
        (0, 1.1, hiss(0.13, 2000, 450, seed=59)),
        (0, 0.5, clank(note("G3"), 0.36)),
        (0.06, 0.14, hum),
    )


def iron_impact() -> Wave:
    return layer((0, 1, clank(note("D5"), 0.26)), (0, 0.6, clank(note("E3"), 0.2)))


def ring() -> Wave:
    """A lifebuoy spins away, hooting through its hole."""
    hoot = tone(glide(0.5, 370, 560, 490) * wobble(0.5, 12, 0.07), (1, 0.2)) * gate(0.5, 0.04, 0.35)
    spin = (0.6 * hoot + 0.6 * whoosh(0.5, 700, 1400, 900, peak=0.2, seed=60)) * wobble(0.5, 12, 0.7)
    return layer((0, 0.7, wood(300, 0.06)), (0, 1, spin))


def ring_impact() -> Wave:
    """A rubbery bounce."""
    return tone(glide(0.26, 250, 520, 620, 660) * wobble(0.26, 24, 0.12), (1, 0.35, 0.12)) * decay(
        0.26, 0.004
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {
    plain: -5,
    plain_impact: -11,
    blast: 1,
    blast_impact: -4,
    slash: -1,
    slash_impact: -5,
    shears: -2,
    shears_impact: -5,
    lamplight: 0,
    lamplight_impact: -5,
    rope: -2,
    rope_impact: -4,
    beam: -7,
    beam_impact: -10,
    toll: -1,
    toll_impact: -5,
    iron: 0,
    iron_impact: -4,
    ring: -2,
    ring_impact: -4,
}
