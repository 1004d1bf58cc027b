"""Bring an effect to a set loudness, free of DC, clipping and clicks."""

import numpy as np

from art.sound.meter import burst
from art.sound.signal import RATE, Wave, gate

# LUFS over the loudest 200 ms.
LEVEL = -17.0
# Low, because several effects may sound at once over the music.
CEILING = 0.5
# Samples of silence before and after, since the codec smears a sound by up to a block.
MARGINS = (320, 2304)


def equalise(wave: Wave, low_cut: float, treble: float) -> Wave:
    """High-pass at `low_cut`, and multiply what lies above about 1.7 kHz by `treble`."""
    size = 1 << (len(wave) + RATE // 4).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = (s / (s + low_cut)) ** 2 * (1 + treble * s / 1700) / (1 + s / 1700)
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[: len(wave)]


def master(wave: Wave, offset: float) -> Wave:
    ends = gate(len(wave) / RATE, 0.001, 0.012)
    wave = equalise(wave, 25, 1) * ends
    gain, shaped = 0.1, wave
    # Rounding off the peaks costs loudness, so the gain is found by repetition.
    for _ in range(8):
        shaped = CEILING * np.tanh(gain * wave / CEILING)
        gain *= 10 ** ((LEVEL + offset - burst(shaped)) / 20)
    return np.pad(shaped - ends * float(shaped.sum() / ends.sum()), MARGINS)
