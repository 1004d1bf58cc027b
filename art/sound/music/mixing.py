"""Play and mix a tune as a ring: whatever sounds past its end is heard at its start."""

import functools
import random

import numpy as np

from art.sound.mastering import LEVEL, WINDOW, equalise
from art.sound.music.arranging import Stroke, arrange
from art.sound.music.band import BAND, Player
from art.sound.music.score import Tune
from art.sound.signal import RATE, Wave, clock, gate

# Mean loudness. Only the faintest effects, a step and the cursor, come near it.
MUSIC_LEVEL = LEVEL - 12
ROOM_SECONDS = 1.2
# 95 seconds: longer than any tune, and a size at which Fourier transforms are fast.
TRANSFORM = 2**22


def power(wave: Wave) -> Wave:
    """Power in each 200 ms of one channel, weighted like the effects' loudness."""
    padded = np.pad(wave, (0, TRANSFORM - RATE - len(wave)))
    weighted = equalise(padded, 38, 1.58)[: len(wave) // WINDOW * WINDOW]
    return np.asarray((weighted.reshape(-1, WINDOW) ** 2).mean(axis=1))


def mean_loudness(stereo: Wave) -> float:
    return float(10 * np.log10(np.mean([power(channel) for channel in stereo])))


def perform(player: Player, strokes: list[Stroke], step_seconds: float, samples: int) -> Wave:
    play = functools.cache(player.play)
    dice = random.Random(len(strokes))
    track = np.zeros(samples)
    for stroke in strokes:
        wave = play(stroke.key, stroke.steps * step_seconds)
        # A player is never quite on time, nor quite even.
        start = round((stroke.start * step_seconds + dice.uniform(0.002, 0.008)) * RATE)
        track[(start + np.arange(len(wave))) % samples] += stroke.force * dice.uniform(0.9, 1) * wave
    heard = power(track)
    playing = heard[heard > heard.max() / 100].mean()
    return np.asarray(track * 10 ** (player.level / 20) / np.sqrt(playing))


def reverberate(wave: Wave, seed: int) -> Wave:
    t = clock(ROOM_SECONDS)
    room = np.random.default_rng(seed).standard_normal(len(t)) * np.exp(-6 * t / ROOM_SECONDS)
    room = equalise(room * gate(ROOM_SECONDS, 0.04, 0.2), 150, 0.2)
    # Scaled by its gain where the tunes lie, since the treble has been taken off.
    room /= np.sqrt(np.mean(np.abs(np.fft.rfft(room, RATE)[300:2000]) ** 2))
    wet = np.fft.irfft(np.fft.rfft(wave, TRANSFORM) * np.fft.rfft(room, TRANSFORM))
    wet[: len(room)] += wet[len(wave) :][: len(room)]
    return wet[: len(wave)]


def mix(tune: Tune) -> Wave:
    """The finished loop, a row for each channel."""
    strokes, steps = arrange(tune)
    samples = round(steps * tune.step_seconds * RATE)
    stereo, send = np.zeros((2, samples)), np.zeros(samples)
    for part, player in BAND.items():
        if own := [stroke for stroke in strokes if stroke.part == part]:
            track = perform(player, own, tune.step_seconds, samples)
            stereo += np.outer(np.sqrt([1 - player.pan, 1 + player.pan]), track)
            send += player.reverb * track
    stereo += [reverberate(send, seed) for seed in (0, 1)]
    stereo -= stereo.mean(axis=1, keepdims=True)
    return np.asarray(stereo * 10 ** ((MUSIC_LEVEL - mean_loudness(stereo)) / 20))
