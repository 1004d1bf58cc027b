"""The lurkers' calls, repeated as they move.

Each has its own register and rhythm, so that a listener can tell who is round the corner.
"""

from art.sound.signal import Wave, gate, glide, layer, noise, tone, wobble
from art.sound.voices import bubble, clank, hiss, wood


def gulper() -> Wave:
    """Low: two slow swallows, rich in overtones so that small speakers carry them."""

    def gulp(pitch: float, seconds: float) -> Wave:
        throat = tone(glide(seconds, 1.5 * pitch, pitch, 0.8 * pitch, 1.3 * pitch), (1, 0.9, 0.7, 0.4, 0.2))
        return throat * wobble(seconds, 27, 0.3) * gate(seconds, 0.04, 0.09)

    return layer(
        (0, 0.8, gulp(105, 0.24)),
        (0.19, 0.8, bubble(200, 0.08)),
        (0.32, 1, gulp(84, 0.3)),
        (0.57, 0.9, bubble(160, 0.1)),
    )


def spider_crab() -> Wave:
    """Dry: two runs of legs on planks, then a claw."""
    steps = (0, 0.05, 0.09, 0.15, 0.29, 0.34, 0.38, 0.44)
    legs = [
        (at, 1 - 0.15 * (i % 2), wood((940, 1250, 790, 1100)[i % 4], 0.045)) for i, at in enumerate(steps)
    ]
    claw = layer((0, 0.7, clank(1700, 0.06)), (0, 0.7, hiss(0.03, 4200, 2600, seed=230)))
    return layer(*legs, (0.58, 1, claw))


def hatchetfish() -> Wave:
    """High: a thin blade being whetted, in three strokes that hurry upward."""

    def stroke(pitch: float, seconds: float) -> Wave:
        sweep = glide(seconds, pitch, 1.12 * pitch, 1.35 * pitch) * wobble(seconds, 38, 0.025)
        edge: Wave = tone(sweep) + 0.3 * tone(1.47 * sweep) + 0.5 * noise(2 * sweep, 4, round(pitch))
        return edge * gate(seconds, 0.6 * seconds, 0.3 * seconds)

    return layer((0, 0.8, stroke(1400, 0.26)), (0.31, 0.9, stroke(1600, 0.17)), (0.51, 1, stroke(1850, 0.13)))


def octopus() -> Wave:
    """In the middle: one unbroken, hollow warble, and suckers letting go."""
    pitch = glide(0.56, 330, 470, 390, 500, 310) * wobble(0.56, 9, 0.07)
    coo = tone(pitch, (1, 0, 0.25, 0, 0.08)) * wobble(0.56, 9, 0.35) * gate(0.56, 0.12, 0.18)
    return layer((0, 1, coo), *((0.46 + 0.065 * i, 0.8, bubble(640 + 130 * i, 0.035)) for i in range(3)))


# Each cue, with its loudness in decibels against the common level.
CUES = {gulper: -4, spider_crab: -6, hatchetfish: -7, octopus: -5}
