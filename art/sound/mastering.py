"""Bring a cue to a set loudness, free of DC, clipping and clicks, and write it."""

import wave as wav
from pathlib import Path

import numpy as np

from art.sound.signal import RATE, Wave, gate

LEVEL = -17.0
CEILING = 0.8
# Shorter than a broadcast meter's 400 ms, which would under-read the briefest cues.
WINDOW = round(0.2 * RATE)


def equalise(wave: Wave, low_cut: float, treble: float) -> Wave:
    """High-pass at `low_cut`, and multiply what lies above about 1.7 kHz by `treble`."""
    size = len(wave) + RATE
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = (s / (s + low_cut)) ** 2 * (1 + treble * s / 1700) / (1 + s / 1700)
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[: len(wave)]


def loudness(wave: Wave) -> float:
    """The loudest 200 ms in decibels of full scale, roughly K-weighted."""
    energy = np.cumsum(np.pad(equalise(wave, 38, 1.58), WINDOW) ** 2)
    return float(10 * np.log10((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW))


def master(wave: Wave, offset: float) -> Wave:
    ends = gate(len(wave) / RATE, 0.001, 0.012)
    wave = equalise(wave, 25, 1) * ends
    gain, shaped = 0.1, wave
    # Rounding off the peaks costs loudness, so the gain is found by repetition.
    for _ in range(8):
        shaped = CEILING * np.tanh(gain * wave / CEILING)
        gain *= 10 ** ((LEVEL + offset - loudness(shaped)) / 20)
    return shaped - ends * float(shaped.sum() / ends.sum())


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wav.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(wave * 32767).astype("<i2").tobytes())
