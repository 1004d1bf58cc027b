"""The instruments: wood, brass, bells, water, strings, Morse and a squeezebox."""

import numpy as np

from art.sound.signal import RATE, Wave, clock, convolve, curve, decay, gate, glide, layer, noise, note, tone


def struck(pitch: float, seconds: float, modes: list[tuple[float, float, float]]) -> Wave:
    """Each mode is a pitch ratio, a level and the share of `seconds` for which it rings."""
    return layer(*((0, level, ringing(pitch * ratio, seconds * life)) for ratio, level, life in modes))


def ringing(pitch: float, seconds: float) -> Wave:
    return tone(curve(seconds, pitch, pitch)) * decay(seconds)


def hiss(seconds: float, *centres: float, seed: int = 0) -> Wave:
    return noise(glide(seconds, *centres), seed=seed) * decay(seconds)


def whoosh(seconds: float, *centres: float, peak: float = 0.4, seed: int = 0) -> Wave:
    return noise(glide(seconds, *centres), 1.8, seed) * gate(seconds, seconds * peak, seconds * (1 - peak))


def wood(pitch: float, seconds: float = 0.1) -> Wave:
    body = struck(pitch, seconds, [(1, 1, 1), (1.58, 0.4, 0.6), (2.57, 0.45, 0.45), (4.1, 0.2, 0.25)])
    return layer((0, 1, body), (0, 0.3, hiss(0.018, 2400, 1400, seed=round(pitch))))


def bell(pitch: float, seconds: float) -> Wave:
    modes = [
        (0.5, 0.2, 1.0),
        (1, 1, 1),
        (1.004, 0.3, 1),
        (1.19, 0.25, 0.6),
        (1.5, 0.14, 0.5),
        (2, 0.45, 0.55),
    ]
    return struck(pitch, seconds, [*modes, (2.66, 0.2, 0.3), (3.01, 0.14, 0.22), (4.1, 0.08, 0.12)])


def chime(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, [(1, 1, 1), (2, 0.22, 0.6), (3, 0.08, 0.35), (4.2, 0.06, 0.15)])


def clank(pitch: float, seconds: float) -> Wave:
    return struck(
        pitch, seconds, [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.6), (2.91, 0.4, 0.5), (4.3, 0.25, 0.3)]
    )


def thump(start: float, end: float, seconds: float) -> Wave:
    """A falling drum, overdriven so that small speakers carry it."""
    pitch = end + (start - end) * np.exp(-7 * clock(seconds) / seconds)
    return np.tanh(2 * tone(pitch, (1, 0.3)) * decay(seconds))


def bubble(pitch: float, seconds: float = 0.07) -> Wave:
    return tone(glide(seconds, pitch, pitch * 1.9)) * decay(seconds, 0.003)


def bubbles(count: int, seconds: float, low: float, high: float, seed: int) -> Wave:
    dice = np.random.default_rng(seed)
    times = np.sort(dice.uniform(0, seconds, count))
    return layer(*((t, 1 - 0.8 * t / seconds, bubble(dice.uniform(low, high))) for t in times))


def clatter(count: int, seconds: float, low: float, high: float, seed: int) -> Wave:
    """Splinters and spare parts coming down."""
    dice = np.random.default_rng(seed)
    times = np.sort(dice.uniform(0, seconds, count))
    return layer(*((t, 1 - 0.8 * t / seconds, wood(dice.uniform(low, high), 0.05)) for t in times))


def blip(pitch: float, seconds: float) -> Wave:
    return tone(curve(seconds, pitch, pitch), (1, 0.08, 0.12)) * gate(seconds, 0.004, 0.012)


def horn(pitch: float, seconds: float) -> Wave:
    """A brass horn: it scoops up to the note and brightens as it swells."""
    bend = pitch * (1 - 0.06 * np.exp(-clock(seconds) / 0.025))
    swell = gate(seconds, 0.025, seconds * 0.4)
    return np.asarray(
        tone(bend, (1, 0.6, 0.3)) * swell + tone(bend, (0, 0.2, 0.4, 0.45, 0.3, 0.2, 0.1, 0.06)) * swell**3
    )


def foghorn(pitch: float, seconds: float) -> Wave:
    """Two slow diaphragms that sag as the air runs out."""
    t = clock(seconds)
    bend = pitch * (1 - 0.05 * np.exp(-t / 0.04) - 0.04 * (t / seconds) ** 8)
    harmonics = (0.8, 1, 0.7, 0.45, 0.25, 0.14, 0.07, 0.03)
    return (tone(bend, harmonics) + 0.4 * tone(bend * 1.005, harmonics)) * gate(
        seconds, seconds / 10, seconds / 3
    )


def pluck(pitch: float, seconds: float) -> Wave:
    """A string plucked near its end, whose overtones die first."""
    return struck(pitch, seconds, [(n, np.sin(0.6 * n) / n**1.3 / 0.56, n**-0.6) for n in range(1, 10)])


def creak(seconds: float, start: float, end: float, body: float) -> Wave:
    """Timber sticks and slips, from `start` to `end` times a second, and each slip rings at `body`."""
    dice = np.random.default_rng(round(body))
    rate = glide(seconds, start, end) * curve(seconds, *dice.uniform(0.8, 1.2, 9))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0) * dice.uniform(0.5, 1, len(rate))
    knock = struck(body, 0.025, [(0.43, 0.6, 1), (1, 1, 0.8), (1.73, 0.6, 0.5), (2.9, 0.3, 0.3)])
    return convolve(slips * gate(seconds, 0.3 * seconds, 0.4 * seconds), knock)


def squeezebox(name: str, seconds: float, sag: float = 0, bright: float = 2800) -> Wave:
    """Three reeds tuned slightly apart, in a case that rolls off above `bright`.

    `sag` is how far the pitch drops as the bellows empty.
    """
    pitch, t = note(name), clock(seconds)
    partials = pitch * np.arange(1, min(24, 9000 // pitch))
    case = (1 + 0.5 * np.exp(-(np.log2(partials / 1100) ** 2) * 2)) / (1 + (partials / bright) ** 3)
    harmonics = [(1 if n % 2 else 0.7) / n * level for n, level in enumerate(case.tolist(), 1)]
    bend = curve(seconds, pitch, pitch, pitch * (1 - sag / 4), pitch * (1 - sag))
    # A fixed beat in hertz is added, so that high notes shimmer no faster than a tuner would allow.
    beat = 0.9 + 0.003 * pitch
    # The outer reeds start off pitch, which sets them out of phase and gives the note its bite.
    settle = 14 * np.exp(-t / 0.02)
    reeds = (
        tone(bend, harmonics)
        + 0.4 * tone(bend + beat - settle, harmonics)
        + 0.25 * tone(bend - 0.77 * beat - settle / 2, harmonics)
    )
    return np.asarray(
        reeds * curve(seconds, 0.9, 1, 0.9, 0.78) * gate(seconds, 0.016, max(0.04, seconds * 0.22))
    )
