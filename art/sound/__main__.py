"""Rebuild every sound and tune, and print its length, peak and loudness: `python -m art.sound`."""

from pathlib import Path

import numpy as np

from art.sound import battle, events, interface
from art.sound.mastering import loudness, master, write
from art.sound.music import ogg
from art.sound.music.mixing import mean_loudness, mix
from art.sound.music.tunes import TUNES
from art.sound.signal import RATE, Wave

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def report(name: str, wave: Wave, level: float) -> None:
    peak = 20 * np.log10(np.abs(wave).max())
    print(f"{name:12} {wave.shape[-1] / RATE:5.2f} s  peak {peak:5.1f}  loudness {level:5.1f}")


def main() -> None:
    for cue, offset in (battle.CUES | events.CUES | interface.CUES).items():
        wave = master(cue(), offset)
        write(ASSETS / f"sounds/{cue.__name__}.wav", wave)
        report(cue.__name__, wave, loudness(wave))
    for tune in TUNES:
        path = ASSETS / f"music/{tune.name}.ogg"
        ogg.write(path, mix(tune))
        decoded = ogg.read(path)
        report(tune.name, decoded, mean_loudness(decoded))


if __name__ == "__main__":
    main()
