"""The band's instruments. Each takes a MIDI key and a length in seconds, and may ignore them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.sound.music.score import name_of
from art.sound.signal import Wave, clock, curve, decay, gate, layer, noise, note, tone
from art.sound.voices import bell, chime, hiss, horn, squeezebox, thump, wood


def pitch_of(key: int) -> float:
    return note(name_of(key))


def reeds(key: int, seconds: float) -> Wave:
    return squeezebox(name_of(key), seconds)


def lead(key: int, seconds: float) -> Wave:
    """A quiet reed an octave down gives body, and the bellows shake on long notes."""
    t = clock(seconds)
    shake = 1 + 0.14 * np.clip((t - 0.25) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.5 * t)
    return np.asarray((reeds(key, seconds) + 0.3 * reeds(key - 12, seconds)) * shake)


def whistle(key: int, seconds: float) -> Wave:
    t = clock(seconds)
    pitch = pitch_of(key) * (1 - 0.03 * np.exp(-t / 0.02) + 0.005 * np.minimum(t * 3, 1) * np.sin(35 * t))
    return tone(pitch, (1, 0.1, 0.05)) * gate(seconds, 0.02, 0.4 * seconds)


def brass(key: int, seconds: float) -> Wave:
    return horn(pitch_of(key), seconds)


def harp(key: int, _: float) -> Wave:
    return chime(pitch_of(key), 1.1)


def ships_bell(key: int, _: float) -> Wave:
    return bell(pitch_of(key), 1.8)


def bass(key: int, seconds: float) -> Wave:
    """A plucked string, with enough overtones for small speakers."""
    t, pitch = clock(seconds), curve(seconds, pitch_of(key), pitch_of(key))
    body = tone(pitch, (1, 0.55, 0.2)) * np.exp(-1.8 * t)
    twang = tone(pitch, (0, 0.3, 0.4, 0.3, 0.2, 0.12, 0.08)) * np.exp(-9 * t)
    return np.asarray((body + twang) * gate(seconds, 0.005, 0.05))


def stomp(*_: float) -> Wave:
    return layer((0, 1, thump(150, 52, 0.2)), (0, 0.3, wood(140, 0.07)))


def snare(*_: float) -> Wave:
    return layer((0, 1, hiss(0.15, 2600, 1900, seed=40)), (0, 0.8, wood(215, 0.1)))


def shaker(*_: float) -> Wave:
    return noise(curve(0.07, 6000, 7000), 2, 41) * decay(0.07, 0.008)


def tom(key: int, _: float) -> Wave:
    return layer((0, 1, thump(1.6 * pitch_of(key), pitch_of(key), 0.26)), (0, 0.2, hiss(0.04, 1200, 700)))


class Player(NamedTuple):
    """`level` is loudness while playing, in decibels against the lead. `pan` runs from -1 (left) to 1."""

    play: Callable[[int, float], Wave]
    level: float
    pan: float
    reverb: float


BAND = {
    "lead": Player(lead, 0, 0, 0.25),
    "second": Player(reeds, -7.5, 0.4, 0.3),
    "whistle": Player(whistle, -10, -0.3, 0.4),
    "horn": Player(brass, -6, -0.25, 0.3),
    "swell": Player(brass, -10, 0.3, 0.4),
    "chords": Player(reeds, -8, -0.4, 0.2),
    "harp": Player(harp, -9, 0.45, 0.4),
    "bell": Player(ships_bell, -12, 0.3, 0.5),
    "bass": Player(bass, -3, 0, 0),
    "stomp": Player(stomp, -6.5, 0, 0.05),
    "snare": Player(snare, -11, 0.1, 0.25),
    "shaker": Player(shaker, -21, -0.35, 0.1),
    "toms": Player(tom, -8, 0.2, 0.2),
}
