"""Play and mix strokes as a ring: whatever sounds past the end is heard at the start."""

import functools
import random

import numpy as np

from art.sound.mastering import LEVEL, equalise
from art.sound.meter import BURST, integrated, powers
from art.sound.music.arranging import Stroke, arrange
from art.sound.music.band import BAND, Player
from art.sound.music.score import Tune
from art.sound.ogg import HOP
from art.sound.signal import RATE, Wave, clock, convolve, gate

# Integrated LUFS: far enough under the effects that they are heard through it.
MUSIC_LEVEL = LEVEL - 7
ROOM_SECONDS = 1.2


def perform(player: Player, strokes: list[Stroke], step_seconds: float, samples: int) -> Wave:
    play = functools.cache(player.play)
    dice = random.Random(len(strokes))
    track = np.zeros(samples)
    for stroke in strokes:
        wave = play(stroke.key, stroke.steps * step_seconds)
        # A player is never quite on time, nor quite even.
        start = round((stroke.start * step_seconds + dice.uniform(0.002, 0.008)) * RATE)
        track[(start + np.arange(len(wave))) % samples] += stroke.force * dice.uniform(0.9, 1) * wave
    heard = powers(track, BURST, BURST)
    playing = heard[heard > heard.max() / 100].mean()
    return np.asarray(track * 10 ** (player.level / 20) / np.sqrt(playing))


def reverberate(wave: Wave, seed: int) -> Wave:
    t = clock(ROOM_SECONDS)
    room = np.random.default_rng(seed).standard_normal(len(t)) * np.exp(-6 * t / ROOM_SECONDS)
    room = equalise(room * gate(ROOM_SECONDS, 0.04, 0.2), 150, 0.2)
    # Scaled by its gain where the tunes lie, since the treble has been taken off.
    room /= np.sqrt(np.mean(np.abs(np.fft.rfft(room, RATE)[300:2000]) ** 2))
    wet = convolve(wave, room)
    wet[: len(room) - 1] += wet[len(wave) :]
    return wet[: len(wave)]


def play(strokes: list[Stroke], step_seconds: float, samples: int) -> Wave:
    """The whole band in its room, a row for each channel."""
    stereo, send = np.zeros((2, samples)), np.zeros(samples)
    for part in sorted({stroke.part for stroke in strokes}):
        player = BAND[part]
        track = perform(player, [s for s in strokes if s.part == part], step_seconds, samples)
        stereo += np.outer(np.sqrt([1 - player.pan, 1 + player.pan]), track)
        send += player.reverb * track
    stereo += [reverberate(send, seed) for seed in (0, 1)]
    return stereo


def mix(tune: Tune) -> Wave:
    """The finished loop."""
    strokes, steps = arrange(tune)
    samples = HOP * round(steps * tune.step_seconds * RATE / HOP)
    stereo = play(strokes, tune.step_seconds, samples)
    stereo -= stereo.mean(axis=1, keepdims=True)
    return np.asarray(stereo * 10 ** ((MUSIC_LEVEL - integrated(stereo)) / 20))
