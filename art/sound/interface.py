"""Sounds of the draw and the menus, and the stings that end a battle."""

from art.sound.signal import Wave, echo, layer, note
from art.sound.voices import bell, blip, bubbles, chime, hiss, horn, squeezebox, thump, whoosh, wood


def gauge() -> Wave:
    return layer((0, 0.85, bell(note("A5"), 0.9)), (0.2, 1, bell(note("A5"), 1.2)))


def draw() -> Wave:
    card = [
        layer((0, 0.7, hiss(0.05, 1600, 3000, seed=i)), (0.014, 0.8, wood(480 + 50 * i, 0.05)))
        for i in range(6)
    ]
    return layer(*((0.058 * i, 1, flick) for i, flick in enumerate(card)))


def cursor() -> Wave:
    return layer((0, 1, wood(note("A5"), 0.05)), (0, 0.25, blip(note("A5"), 0.025)))


def pick() -> Wave:
    return layer((0, 0.8, wood(note("D5"), 0.07)), (0.045, 0.8, chime(note("A5"), 0.2)))


def unpick() -> Wave:
    return layer((0, 0.6, chime(note("E5"), 0.09)), (0.055, 1, wood(note("A4"), 0.12)))


def refuse() -> Wave:
    honk = layer((0, 1, squeezebox("D3", 0.09)), (0, 0.7, squeezebox("Eb3", 0.09)))
    return layer((0, 1, honk), (0.125, 0.9, honk), (0, 1, wood(170, 0.06)))


def hoist() -> Wave:
    ratchet = [(0.04 * i, 0.7, wood(380 + 70 * i, 0.05)) for i in range(5)]
    chord = [(0.22, 0.3, horn(note(name), 0.45)) for name in ("D3", "A3", "D4", "F#4")]
    return layer(
        *ratchet, (0, 0.3, whoosh(0.26, 600, 2200, peak=0.7)), *chord, (0.22, 0.5, bell(note("D6"), 0.6))
    )


def play(score: str, beat: float, sag: float = 0) -> Wave:
    """Play words like `D4+F#4:2` (notes, then beats; one if left out). The last word sags by `sag`."""
    parts, now = [], 0.0
    words = score.split()
    for index, word in enumerate(words, 1):
        names, _, beats = word.partition(":")
        seconds = beat * float(beats or 1)
        for name in names.split("+"):
            parts.append((now, 1.0, squeezebox(name, seconds, sag if index == len(words) else 0)))
        now += seconds
    return layer(*parts)


def win() -> Wave:
    beat = 0.125
    tune = play("F#5 D5 A4 B4:2 D5 G5 E5 B4 C#5 E5 A5 F#5+D6:7", beat)
    chords = play("D3:2 F#4+A3 G2:2 G4+B3 E3:2 G4+B3 A2:2 G4+C#4 D3+A3+D4:7", beat)
    drums = [(beat * at, 0.8, thump(170, 75, 0.16)) for at in (0, 3, 6, 9, 12)]
    return echo(
        layer((0, 0.8, tune), (0, 0.36, chords), *drums, (12 * beat, 0.6, bell(note("D6"), 0.9))), 0.07, 0.18
    )


def lose() -> Wave:
    beat = 0.18
    tune = play("F5:2 C5 D5:1.5 Bb4:0.5 G4 A4:1.5 E4:1.5 D4:6", beat, 0.06)
    chords = play("D3+A3:3 G2+Bb3:3 A2+G3:3 D3+F3:6", beat, 0.06)
    sinking = (13 * beat, 0.8, bubbles(5, 0.3, 220, 480, 12))
    return echo(layer((0, 0.8, tune), (0, 0.38, chords), sinking), 0.07, 0.18)


# Each cue, with its loudness in decibels against the common level.
CUES = {gauge: 0, draw: -3, cursor: -10, pick: -3, unpick: -4, refuse: -3, hoist: 0, win: 1, lose: 0}
