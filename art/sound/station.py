"""The Numbers Station's calls: a voice made of formants, heard through a small loudspeaker."""

from collections.abc import Callable

import numpy as np

from art.sound.signal import RATE, Wave, clock, curve, gate, layer, noise, note
from art.sound.voices import blip

SECONDS = 0.36
# The first three formants in hertz, and how loudly the voice sounds through them.
MOUTHS = {
    "ee": (290, 2300, 3000, 1),
    "i": (420, 1950, 2600, 1),
    "e": (560, 1820, 2550, 1),
    "ah": (760, 1200, 2550, 1),
    "u": (640, 1220, 2500, 1),
    "aw": (500, 800, 2500, 1),
    "oo": (330, 880, 2250, 1),
    "w": (300, 620, 2200, 0.5),
    "r": (340, 1100, 1500, 0.7),
    "n": (260, 1500, 2600, 0.3),
    "v": (260, 1100, 2300, 0.15),
    "-": (400, 1600, 2600, 0),
}
# The centre in hertz, the length and the level of each breathy consonant.
BREATHS = {
    "s": (5000, 0.08, 0.3),
    "f": (2600, 0.07, 0.13),
    "th": (3800, 0.06, 0.12),
    "t": (3700, 0.035, 0.4),
    "k": (1900, 0.025, 0.35),
}
# The pitch, the mouths spread evenly in time, and the start of each consonant.
# A pentatonic scale keeps neighbours a whole tone or more apart.
WORDS: tuple[tuple[str, str, tuple[tuple[float, str], ...]], ...] = (
    ("B2", "w w u u u u n n n", ()),
    ("D3", "- - oo oo oo oo oo oo w", ((0.015, "t"),)),
    ("E3", "- - r r ee ee ee ee ee", ((0, "th"),)),
    ("F#3", "- - aw aw aw aw aw aw u", ((0, "f"),)),
    ("A3", "- - ah ah ah e i v v", ((0, "f"),)),
    ("B3", "- - i i i i - - - -", ((0, "s"), (0.25, "k"), (0.28, "s"))),
    ("D4", "- - e e e v u u n n", ((0, "s"),)),
    ("E4", "e e e i ee ee - - -", ((0.31, "t"),)),
    ("F#4", "n n ah ah ah e i n n", ()),
)


def voice(pitch: float, mouths: list[str]) -> Wave:
    *formants, level = (curve(SECONDS, *track) for track in zip(*(MOUTHS[m] for m in mouths), strict=True))
    # Each call lifts at its end, as a name does when it is called across water.
    bend = pitch * (1 + 0.05 * (clock(SECONDS) / SECONDS) ** 6)
    phase = 2 * np.pi * np.cumsum(bend) / RATE
    wave, power = np.zeros_like(phase), np.zeros_like(phase)
    for number in range(1, int(3600 / pitch)):
        partial = number * bend
        throat = sum(
            height / (1 + ((partial - formant) / width) ** 2)
            for formant, height, width in zip(formants, (1, 0.7, 0.35), (90, 120, 160), strict=True)
        )
        gain = throat / (1 + (260 / partial) ** 4)
        # The phases are staggered, or every cycle would open with a spike.
        wave += gain * np.sin(number * phase + 0.4 * number**2)
        power += gain**2
    return np.asarray(np.tanh(1.2 * wave / np.sqrt(power)) * level * gate(SECONDS, 0.012, 0.04))


def call(number: int) -> Callable[[], Wave]:
    name, mouths, consonants = WORDS[number - 1]

    def cue() -> Wave:
        breaths = []
        for start, consonant in consonants:
            centre, seconds, level = BREATHS[consonant]
            breath = noise(curve(seconds, centre, centre), 1.5, number) * gate(seconds, 0.006, seconds / 2)
            breaths.append((start, level, breath))
        return layer(
            (0, 1, voice(note(name), mouths.split())),
            *breaths,
            # A pip carries the pitch through a fight, which would bury the voice's own.
            (0, 0.22, blip(4 * note(name), 0.07)),
            (0, 0.025, noise(curve(SECONDS, 2200, 2200), 0.7, 90) * gate(SECONDS, 0.004, 0.02)),
        )

    cue.__name__ = f"number_{number}"
    return cue


# Each cue, with its loudness in decibels against the common level.
CUES = {call(number): 0 for number in range(1, len(WORDS) + 1)}
