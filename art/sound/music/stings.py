"""Short pieces for a battle's end or a feat. Each opens with the title's long-short-long rhythm."""

from art.sound.music.arranging import written_parts
from art.sound.music.mixing import play
from art.sound.signal import RATE, Wave, gate

BAR = 6


def sting(step_seconds: float, seconds: float, **lines: str) -> Wave:
    # The ring is longer than the piece, so that no tail comes round to its start.
    stereo = play(list(written_parts(lines, BAR)), step_seconds, round((seconds + 3) * RATE))
    fade = gate(seconds, 0.001, 0.5)
    mono: Wave = stereo.mean(axis=0)[: len(fade)] * fade
    return mono


def win() -> Wave:
    """D, G, E minor, A, and home to D."""
    return sting(
        0.125,
        4,
        lead="D5:3 A4 F#5:2 | G5 D5 G5 B5:3 | G5 B5 G5 E5 A5 C#6 | D6:6",
        second="A4:3 F#4 D5:2 | B4:3 D5:3 | E5:3 C#5:2 E5 | F#5:6",
        swell="A3+D4+F#4:6 | B3+D4+G4:6 | B3+E4+G4:3 A3+E4+G4:3 | A3+D4+F#4:6",
        bass="D3:3 A2 D3:2 | G2:3 B2:3 | E2:3 A2:3 | D2:6",
        chimes="| | | D6 F#6 A6 D7:3",
        stomp="C2:3 C2 C2:2 | C2:3 C2:3 | C2:3 C2:3 | C2:6",
        snare="| -:3 C2:3 | C2:2 C2 C2 C2 C2 | C2:6",
        surf="| | C2:6",
    )


def lose() -> Wave:
    """D minor, G minor, A, and down to D minor."""
    return sting(
        0.19,
        4.4,
        lead="F5:3 D5 A4:2 | Bb4:2 G4 E4:2 C#4 | D4:6",
        chords="A3+D4+F4:6 | G3+Bb3+D4:3 G3+A3:3 | F3+A3:6",
        bass="D3:4 F2:2 | G2:3 A2:3 | D2:6",
        toms="D3:6 | Bb2:3 A2:3 | F2:6",
        bell="| | D4:6",
        drip="| | -:3 A5 F5 D5",
    )


def tie() -> Wave:
    """C, G, and a plagal close on a bare fifth, which is neither major nor minor."""
    return sting(
        0.15,
        3.6,
        lead="E5:3 C5 G5:2 | D5:2 B4 G4:2 B4 | A4:6",
        second="G4:3 E4 E5:2 | B4:2 G4 D4:3 | D4:6",
        swell="G3+C4+E4:6 | G3+B3+D4:6 | D3+A3:6",
        bass="C3:4 E2:2 | G2:6 | D2:6",
        stomp="C2:6 | C2:3 C2:3 | C2:6",
        chimes="| | D6:2 A5:2 D6:2",
    )


def feat() -> Wave:
    """A, and up to D, over before the next thing happens."""
    return sting(
        0.085,
        1.6,
        cornet="A4:3 E5 A5:2 | F#5 A5 D6:4",
        swell="A3+C#4+E4:6 | A3+D4+F#4:6",
        bass="A2:6 | D3:6",
        chimes="| -:2 D6 A6 D7:2",
        snare="C2:3 C2 C2 C2 | -:2 C2:4",
        stomp="C2:6 | -:2 C2:4",
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {win: 0, lose: -1, tie: -1, feat: -1}
