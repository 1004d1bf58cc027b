"""The band's instruments. Each takes a MIDI key and a length in seconds, and may ignore them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.sound.music.score import name_of
from art.sound.signal import Wave, clock, curve, decay, echo, gate, glide, layer, noise, note, tone, wobble
from art.sound.voices import (
    bell,
    blip,
    bubble,
    chime,
    creak,
    foghorn,
    hiss,
    horn,
    pluck,
    squeezebox,
    struck,
    thump,
    wood,
)


def pitch_of(key: int) -> float:
    return note(name_of(key))


def reeds(key: int, seconds: float) -> Wave:
    """Duller than the lead, so as to lie behind it."""
    return squeezebox(name_of(key), seconds, bright=2400)


def lead(key: int, seconds: float) -> Wave:
    """A quiet reed an octave down gives body, and the bellows shake on long notes."""
    t = clock(seconds)
    shake = 1 + 0.14 * np.clip((t - 0.25) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.5 * t)
    return np.asarray(
        (squeezebox(name_of(key), seconds, bright=3800) + 0.35 * reeds(key - 12, seconds)) * shake
    )


def hushed(key: int, seconds: float) -> Wave:
    """The squeezebox barely pressed: dark, unsteady and short of air."""
    voice = squeezebox(name_of(key), seconds, 0.004, 1300) + 0.5 * squeezebox(
        name_of(key - 12), seconds, 0.004, 900
    )
    breath = 0.04 * noise(curve(seconds, 1400, 1100), 1, key)
    return np.asarray((voice + breath) * gate(seconds, 0.05, 0.3 * seconds) * wobble(seconds, 4.5, 0.15))


def whistle(key: int, seconds: float) -> Wave:
    t = clock(seconds)
    pitch = pitch_of(key) * (1 - 0.03 * np.exp(-t / 0.02) + 0.005 * np.minimum(t * 3, 1) * np.sin(35 * t))
    return (tone(pitch, (1, 0.14, 0.07)) + 0.07 * noise(pitch, 4, key)) * gate(seconds, 0.02, 0.3 * seconds)


def brass(key: int, seconds: float) -> Wave:
    return horn(pitch_of(key), seconds)


def fiddle(key: int, seconds: float) -> Wave:
    """A bowed string, whose body favours two bands. The bow scrapes as it bites."""
    t, pitch = clock(seconds), pitch_of(key)
    partials = pitch * np.arange(1, 7000 // pitch)
    body = 0.5 + sum(np.exp(-6 * np.log2(partials / peak) ** 2) for peak in (550, 2500))
    bend = pitch * (1 - 0.012 * np.exp(-t / 0.015) + 0.006 * np.minimum(t * 4, 1) * np.sin(39 * t))
    string = tone(bend, (body * (pitch / partials) ** 1.3).tolist())
    scrape = 0.15 * noise(curve(seconds, 2800, 2800), 1, key) * np.exp(-t / 0.03)
    return np.asarray((string + scrape) * gate(seconds, 0.014, 0.25 * seconds))


def musical_box(key: int, _: float) -> Wave:
    """A pair of steel tines, not quite in tune, with the high overtone of a bar fixed at one end."""
    return struck(pitch_of(key), 2.2, [(1, 1, 1), (1.002, 0.35, 0.9), (2, 0.12, 0.4), (6.27, 0.16, 0.07)])


def harp(key: int, _: float) -> Wave:
    return pluck(pitch_of(key), 1.1)


def chimes(key: int, _: float) -> Wave:
    """Tuned bells. They lack the ship's bell's minor third, so they can carry a line in any chord."""
    return layer(
        (0, 1, chime(pitch_of(key), 1.6)),
        (0, 0.3, chime(1.003 * pitch_of(key), 1.2)),
        (0, 0.12, chime(2.76 * pitch_of(key), 0.25)),
    )


def morse(key: int, seconds: float) -> Wave:
    return blip(pitch_of(key), seconds)


def fog(key: int, seconds: float) -> Wave:
    return foghorn(pitch_of(key), seconds)


def drip(key: int, _: float) -> Wave:
    return echo(bubble(pitch_of(key) / 1.2, 0.06), 0.225, 0.3)


def timber(key: int, seconds: float) -> Wave:
    """Odd keys strain and even keys ease."""
    return creak(seconds, *((22, 60) if key % 2 else (55, 18)), pitch_of(key))


def surf(_: int, seconds: float) -> Wave:
    """Stands in for a cymbal roll: it swells for `seconds` and then breaks."""
    whole = seconds + 1.2
    return noise(glide(whole, 1500, 4500, 3500), 0.8, 42) * gate(whole, seconds, 1.2) ** 2


def static(key: int, seconds: float) -> Wave:
    """A wireless between stations, with a carrier whistling down to the key."""
    carrier = tone(pitch_of(key) * glide(seconds, 3, 2, 2))
    fading = gate(seconds, seconds / 3, seconds / 3) * wobble(seconds, 3.1, 0.3)
    return np.asarray((noise(glide(seconds, 1400, 2600, 1700), 0.8, key) + 0.2 * carrier) * fading)


def ships_bell(key: int, _: float) -> Wave:
    """Its minor third is brief, or it would sour a major chord."""
    return layer(
        (0, 0.5, bell(pitch_of(key), 0.5)), (0, 1, chimes(key, 0)), (0, 0.3, chime(pitch_of(key - 12), 1.8))
    )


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


def block(*_: float) -> Wave:
    return wood(740, 0.06)


def tick(key: int, _: float) -> Wave:
    return wood(2 * pitch_of(key), 0.035)


def stamp(*_: float) -> Wave:
    return layer((0, 0.8, thump(190, 70, 0.14)), (0, 1, wood(165, 0.12)), (0, 0.8, hiss(0.05, 1900, 800)))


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
    "hushed": Player(hushed, -1, 0, 0.45),
    "pipe": Player(whistle, -2, -0.1, 0.4),
    "cornet": Player(brass, -0.5, -0.1, 0.3),
    "tuba": Player(brass, -2, 0.15, 0.15),
    "fiddle": Player(fiddle, -0.5, 0.15, 0.3),
    "box": Player(musical_box, -3, 0.1, 0.55),
    "second": Player(reeds, -7.5, 0.4, 0.3),
    "whistle": Player(whistle, -10, -0.3, 0.4),
    "horn": Player(brass, -6, -0.25, 0.3),
    "swell": Player(brass, -10, 0.3, 0.4),
    "chords": Player(reeds, -8, -0.4, 0.2),
    "harp": Player(harp, -9, 0.45, 0.4),
    "chimes": Player(chimes, -6, -0.3, 0.5),
    "morse": Player(morse, -9, 0.35, 0.35),
    "fog": Player(fog, -8, -0.15, 0.5),
    "drip": Player(drip, -15, 0.6, 0.9),
    "timber": Player(timber, -12, -0.6, 0.5),
    "surf": Player(surf, -18, -0.2, 0.3),
    "static": Player(static, -21, -0.4, 0.3),
    "bell": Player(ships_bell, -12, 0.3, 0.5),
    "bass": Player(bass, -3, 0, 0),
    "stomp": Player(stomp, -6.5, 0, 0.05),
    "snare": Player(snare, -10, 0.1, 0.25),
    "shaker": Player(shaker, -19, -0.35, 0.1),
    "block": Player(block, -17, 0.4, 0.3),
    "tick": Player(tick, -15, 0.5, 0.15),
    "stamp": Player(stamp, -6, -0.1, 0.3),
    "toms": Player(tom, -8, 0.2, 0.2),
}
