"""The notation. Time is counted in steps (eighth notes), and pitch in MIDI keys."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from art.sound.signal import note

Triad = tuple[int, int, int]


class Note(NamedTuple):
    start: float
    steps: float
    key: int


@dataclass(frozen=True)
class Groove:
    """One bar of accompaniment, a character a step: `.` is silence and `-` holds the sound before.

    Bass and harp play the chord's `1`, `3`, `5` or `8`. The others strike `X` hard and `x` softly.
    """

    bass: str
    chords: str
    stomp: str
    snare: str = ""
    shaker: str = ""
    toms: str = ""
    harp: str = ""
    block: str = ""


@dataclass(frozen=True)
class Section:
    """`melody` has words like `F#5:2` (a note or the rest `-`, then steps; one if left out).

    `chords` has one or two a bar, like `Em A`. In both, `|` divides the bars. `joining` names extra parts:
    `second` (a harmony), `whistle` (the melody an octave up), `horn` (the same an octave down) and
    `swell` (held brass chords). `voice` is the player who has the melody, and `lines` are further parts,
    written out like it, by player. A line may stop before the section does, and `+` joins notes in a chord.
    """

    melody: str
    chords: str
    groove: Groove
    joining: tuple[str, ...] = ()
    voice: str = "lead"
    lines: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Tune:
    """A bar's second chord starts on step `half`. `fill` is the toms' part in each section's last bar."""

    name: str
    step_seconds: float
    bar: int
    half: int
    fill: str
    sections: tuple[Section, ...]


def key_of(name: str) -> int:
    return 69 + round(12 * math.log2(note(name) / 440))


def name_of(key: int) -> str:
    return ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")[key % 12] + str(key // 12 - 1)


def triad(chord: str) -> Triad:
    """The root, third and fifth of a chord such as `F#`, `Bm` or `Edim`, with the root between E2 and D#3."""
    root = 40 + (key_of(chord.removesuffix("dim").removesuffix("m") + "2") - 40) % 12
    return root, root + (3 if chord.endswith("m") else 4), root + (6 if chord.endswith("dim") else 7)


def read_melody(melody: str, bar: int) -> list[Note]:
    notes, now = [], 0.0
    for number, words in enumerate(melody.split("|"), 1):
        # An empty bar is a rest.
        for word in words.split() or [f"-:{bar}"]:
            name, _, written = word.partition(":")
            steps = float(written or 1)
            if name != "-":
                notes += [Note(now, steps, key_of(each)) for each in name.split("+")]
            now += steps
        if now != number * bar:
            raise ValueError(f"the bar {words.strip()!r} does not have {bar} steps")
    return notes


def read_chords(chords: str, bar: int, half: int) -> list[Triad]:
    """The triad that sounds on each step."""
    bars = [names.split() for names in chords.split("|")]
    return [triad(names[0 if step < half else -1]) for names in bars for step in range(bar)]


def read_pattern(pattern: str) -> list[tuple[int, int, str]]:
    """The start, length and character of each stroke."""
    return [
        (step, len(pattern) - step - len(pattern[step + 1 :].lstrip("-")), mark)
        for step, mark in enumerate(pattern)
        if mark not in ".-"
    ]
