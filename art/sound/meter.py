"""Loudness and true peak after ITU-R BS.1770. A wave of several channels has a row for each."""

import numpy as np

from art.sound.signal import RATE, Wave, convolve

# Shorter than a broadcast meter's 400 ms, which would under-read the briefest cues.
BURST = round(0.2 * RATE)


def k_weighting() -> Wave:
    """The impulse response of the standard's shelf and high-pass, which it gives for 48 kHz."""
    z = np.exp(-2j * np.pi * np.fft.rfftfreq(8192, 1 / RATE) / 48_000)
    shelf = (1.53512485958697 - 2.69169618940638 * z + 1.19839281085285 * z**2) / (
        1 - 1.69065929318241 * z + 0.73248077421585 * z**2
    )
    low_cut = (1 - z) ** 2 / (1 - 1.99004745483398 * z + 0.99007225036621 * z**2)
    return np.roll(np.fft.irfft(shelf * low_cut), 32)[:4000]


K_WEIGHTING = k_weighting()


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def lufs(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-18)) - 0.691)


def powers(wave: Wave, window: int, hop: int) -> Wave:
    """Weighted power in each window. Mono counts twice, because both speakers play it."""
    rows = np.atleast_2d(wave)
    squares = np.sum([convolve(row, K_WEIGHTING)[: len(row)] ** 2 for row in rows], axis=0)
    energy = np.cumsum(np.pad(squares, (1, 0))) * 2 / len(rows)
    return np.asarray((energy[window::hop] - energy[:-window:hop]) / window)


def integrated(wave: Wave) -> float:
    """Gated loudness of the whole, in LUFS."""
    blocks = powers(wave, RATE * 4 // 10, RATE // 10)
    blocks = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return lufs(float(blocks[blocks > blocks.mean() / 10].mean()) if len(blocks) else 0)


def burst(mono: Wave) -> float:
    """Loudness of the loudest 200 ms, in LUFS."""
    return lufs(float(powers(np.pad(mono, (0, BURST)), BURST, 16).max()))


def true_peak(wave: Wave) -> float:
    """The peak in dBTP, oversampled four times round every sample within 6 dB of the highest."""
    reach = 16
    samples = np.pad(np.atleast_2d(wave), ((0, 0), (reach, reach))).ravel()
    heights = np.abs(samples)
    taps = np.arange(-reach, reach + 1)
    distance = taps[:, None] - np.arange(-3, 4) / 4
    kernels = np.sinc(distance) * np.cos(np.pi * distance / (2 * reach + 2)) ** 2
    around = samples[np.flatnonzero(heights > heights.max() / 2)[:, None] + taps]
    return decibels(float(np.abs(around @ kernels).max(initial=0)))
