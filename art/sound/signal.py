"""Oscillators, envelopes, noise and mixing. Times are in seconds and pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 44_100
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def note(name: str) -> float:
    """The pitch of a note such as "A4", "F#5" or "Bb3"."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return float(440 * 2 ** (int(name[-1]) - 4 + (SEMITONES[name[0]] + accidental) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Straight lines through `values`, spread evenly in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Wave:
    return np.exp(curve(seconds, *np.log(pitches)))


def gate(seconds: float, attack: float, release: float) -> Wave:
    t = clock(seconds)
    level = np.clip(t / attack, 0, 1) * np.clip((seconds - t) / release, 0, 1)
    return np.asarray(np.sin(level * np.pi / 2) ** 2)


def decay(seconds: float, attack: float = 0.001) -> Wave:
    """A strike that dies away within `seconds`."""
    return np.asarray(np.exp(-5 * clock(seconds) / seconds) * gate(seconds, attack, seconds / 4))


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros_like(phase)
    for number, level in enumerate(harmonics, 1):
        wave += level * np.sin(number * phase) * (number * pitch < RATE / 2)
    return wave


def noise(centre: Wave, sharpness: float = 1.2, seed: int = 0) -> Wave:
    """Noise in a band that follows `centre`, about as loud as a unit sine."""
    wave = np.random.default_rng(seed).standard_normal(len(centre))
    gains = np.tan(np.pi * centre / RATE).tolist()
    # Two passes of a state-variable band-pass; one leaves too much hiss.
    for _ in range(2):
        first = second = 0.0
        for index, (sample, gain) in enumerate(zip(wave.tolist(), gains, strict=True)):
            band = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharpness))
            first, second = 2 * band - first, second + 2 * gain * band
            wave[index] = band
    wave /= np.sqrt(centre)
    return np.asarray(np.tanh(0.6 * wave / float(wave.std())) * 1.4)


def layer(*parts: tuple[float, float, Wave]) -> Wave:
    """Mix parts, each a start time, a level and a wave."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += level * wave
    return mixed


def echo(wave: Wave, delay: float, level: float) -> Wave:
    return layer(*((delay * repeat, level**repeat, wave) for repeat in range(4)))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings round 1, for tremolo and vibrato."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate * clock(seconds)))


def convolve(wave: Wave, kernel: Wave) -> Wave:
    """In blocks, since one transform of a whole tune is slow."""
    size = 4 << len(kernel).bit_length()
    block, response = size - len(kernel), np.fft.rfft(kernel, size)
    result = np.zeros(len(wave) + size)
    for start in range(0, len(wave), block):
        result[start : start + size] += np.fft.irfft(
            np.fft.rfft(wave[start : start + block], size) * response
        )
    return result[: len(wave) + len(kernel) - 1]
