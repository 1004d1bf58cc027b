"""Turn a tune's melody, chords and grooves into a part for each player."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from art.sound.music.score import Note, Section, Triad, Tune, read_chords, read_melody, read_pattern

# Chords are voiced in the octave above this key, between the bass and the melody.
CHORD_FLOOR = 54


class Stroke(NamedTuple):
    part: str
    start: float
    steps: float
    key: int = 0
    force: float = 1


def voicing(chord: Triad) -> list[int]:
    return [CHORD_FLOOR + (key - CHORD_FLOOR) % 12 for key in chord]


def degree(chord: Triad, mark: str) -> int:
    return (*chord, chord[0] + 12)["1358".index(mark)]


def harmonise(melody: list[Note], chords: list[Triad]) -> Iterator[Note]:
    """A chord tone at least a third under the melody, held through its passing notes."""
    held = None
    for start, steps, key in melody:
        tones = {tone % 12 for tone in chords[int(start)]}
        if held and key % 12 not in tones and held.key % 12 in tones and key - held.key >= 3:
            held = held._replace(steps=start + steps - held.start)
            continue
        if held:
            yield held
        held = Note(start, steps, next(k for k in range(key - 3, 0, -1) if k % 12 in tones))
    if held:
        yield held


def written_parts(lines: Mapping[str, str], bar: int) -> Iterator[Stroke]:
    for part, line in lines.items():
        yield from (Stroke(part, *written) for written in read_melody(line, bar))


def melody_parts(tune: Tune, section: Section, chords: list[Triad]) -> Iterator[Stroke]:
    melody = read_melody(section.melody, tune.bar)
    for start, steps, key in melody:
        force = 1 if start % tune.bar in (0, tune.half) or steps > 1 else 0.85
        yield Stroke(section.voice, start, steps, key, force)
        for part, shift in (("whistle", 12), ("horn", -12)):
            if part in section.joining:
                yield Stroke(part, start, steps, key + shift, force)
    if "second" in section.joining:
        yield from (Stroke("second", *under) for under in harmonise(melody, chords))
    yield from written_parts(section.lines, tune.bar)


def backing_bar(tune: Tune, section: Section, chords: list[Triad], last: bool) -> Iterator[Stroke]:
    groove = section.groove
    for step, steps, mark in read_pattern(groove.bass):
        # A bar's second chord is announced by its root, whatever the pattern says.
        changed = step == tune.half and chords[step] != chords[0]
        yield Stroke("bass", step, 0.92 * steps, degree(chords[step], "1" if changed else mark))
    for step, steps, mark in read_pattern(groove.harp):
        yield Stroke("harp", step, steps, degree(chords[step], mark) + 24)
    for step, steps, mark in read_pattern(groove.chords):
        for key in voicing(chords[step]):
            yield Stroke("chords", step, steps - 0.25, key, force_of(mark))
    if "swell" in section.joining:
        changes = [0, tune.bar] if chords[0] == chords[-1] else [0, tune.half, tune.bar]
        for start, end in zip(changes, changes[1:], strict=False):
            yield from (Stroke("swell", start, end - start, key) for key in voicing(chords[start]))
    drums = {"stomp": groove.stomp, "snare": groove.snare, "shaker": groove.shaker, "block": groove.block}
    for part, pattern in drums.items():
        yield from (Stroke(part, step, 1, 0, force_of(mark)) for step, _, mark in read_pattern(pattern))
    for step, _, mark in read_pattern(tune.fill if last else groove.toms):
        yield Stroke("toms", step, 1, 54 - 12 * step // tune.bar, force_of(mark))


def force_of(mark: str) -> float:
    return {"X": 1, "x": 0.55}[mark]


def arrange(tune: Tune) -> tuple[list[Stroke], int]:
    """Every stroke of the tune, and its length in steps."""
    strokes: list[Stroke] = []
    now = 0
    for section in tune.sections:
        chords = read_chords(section.chords, tune.bar, tune.half)
        if section.melody.count("|") != section.chords.count("|"):
            raise ValueError(f"a melody of {tune.name} is not as long as its chords")
        strokes.append(Stroke("bell", now, 1, chords[0][0] + 36))
        strokes += [s._replace(start=now + s.start) for s in melody_parts(tune, section, chords)]
        for top in range(0, len(chords), tune.bar):
            bar = backing_bar(tune, section, chords[top : top + tune.bar], top + tune.bar == len(chords))
            strokes += [s._replace(start=now + top + s.start) for s in bar]
        now += len(chords)
    return strokes, now
