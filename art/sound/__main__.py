"""Rebuild every sound and print its length, peak and loudness: `python -m art.sound`."""

from pathlib import Path

import numpy as np

from art.sound import battle, events, interface
from art.sound.mastering import loudness, master, write
from art.sound.signal import RATE

SOUNDS = Path(__file__).resolve().parents[2] / "assets/sounds"


def main() -> None:
    for cue, offset in (battle.CUES | events.CUES | interface.CUES).items():
        wave = master(cue(), offset)
        write(SOUNDS / f"{cue.__name__}.wav", wave)
        peak = 20 * np.log10(np.abs(wave).max())
        print(
            f"{cue.__name__:12} {len(wave) / RATE:4.2f} s  peak {peak:5.1f}  loudness {loudness(wave):5.1f}"
        )


if __name__ == "__main__":
    main()
