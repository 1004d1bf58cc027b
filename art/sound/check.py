"""Measure the effects and tunes as decoded, and exit 1 on any fault: `python -m art.sound.check`."""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from art.sound import ogg
from art.sound.catalogue import ASSETS, EFFECTS, effect_path, tune_path
from art.sound.meter import burst, decibels, integrated, true_peak
from art.sound.music.tunes import TUNES
from art.sound.pages import HEADERS, ends_at_centre, positions, unpack
from art.sound.signal import RATE, Wave

MAX_DBTP = -1
MAX_BYTES = 7_400_000
TUNE_SECONDS = 45
TUNE_SPREAD_LU = 1
# LUFS over the loudest 200 ms.
EFFECT_BAND = (-30, -14)
SILENCE_DB = -60
# Samples at each end of an effect that must be silent.
EDGE = 32
# A seam's step is ordinary if it is under this percentile of the tune's own steps.
ORDINARY = 99
TREBLE_HZ = 10_000
TREBLE_WINDOW = 64
MAX_TREBLE_DB = 10
GAME_GAIN = 0.5
COMMON = ("hit", "heavy_hit", "block", "step", "warn", "defeat", "counter", "parry", "charged")


class Figure(NamedTuple):
    label: str
    value: float
    least: float = -np.inf
    most: float = np.inf


def seam_step(loop: Wave) -> float:
    """The step from the last sample to the first, as a share of an ordinary one."""
    return max(float(abs(row[0] - row[-1]) / np.percentile(np.abs(np.diff(row)), ORDINARY)) for row in loop)


def seam_treble(loop: Wave) -> float:
    """Treble in the 1.5 ms across the seam, in decibels against the median of 20 ms on either side."""
    taps = np.arange(-32, 33)
    cutoff = 2 * TREBLE_HZ / RATE
    high_pass = (taps == 0) - cutoff * np.sinc(cutoff * taps) * np.blackman(len(taps))
    side = 14
    reach = side * TREBLE_WINDOW + TREBLE_WINDOW // 2 + len(taps) // 2
    joined = np.hstack([loop[:, -reach:], loop[:, :reach]])
    squares = np.sum([np.convolve(row, high_pass, "valid") ** 2 for row in joined], axis=0)
    windows = squares.reshape(-1, TREBLE_WINDOW).sum(axis=1) + 1e-12
    return decibels(float(np.sqrt(windows[side] / np.median(windows))))


def drift(path: Path, samples: int) -> int:
    """The samples that a decoder would add by trimming nothing; -1 if lewton's ends would differ."""
    packets = unpack(path.read_bytes())
    agreed = ends_at_centre(packets[HEADERS]) and ends_at_centre(packets[-1])
    return positions(packets)[-1] - samples if agreed else -1


def measure_tune(path: Path, loop: Wave) -> list[Figure]:
    return [
        Figure("seconds", loop.shape[1] / RATE, least=TUNE_SECONDS),
        Figure("LUFS", integrated(loop)),
        Figure("dBTP", true_peak(loop), most=MAX_DBTP),
        Figure("seam step", seam_step(loop), most=1),
        Figure("seam treble", seam_treble(loop), most=MAX_TREBLE_DB),
        Figure("drift", drift(path, loop.shape[1]), 0, 0),
    ]


def measure_effect(wave: Wave) -> list[Figure]:
    ends = np.abs([wave[0, :EDGE], wave[0, -EDGE:]])
    return [
        Figure("seconds", wave.shape[1] / RATE),
        Figure("LUFS", burst(wave[0]), *EFFECT_BAND),
        Figure("dBTP", true_peak(wave), most=MAX_DBTP),
        Figure("ends dB", decibels(float(ends.max())), most=SILENCE_DB),
        Figure("channels", len(wave), 1, 1),
    ]


def pile_up(tunes: dict[str, Wave], effects: dict[str, Wave]) -> str:
    """The four loudest common effects, started on one frame, with their peak on the music's highest."""
    common = [name for name in effects if name in COMMON or name.startswith("looks/")]
    loudest = sorted(common, key=lambda name: -burst(effects[name][0]))[:4]
    length = max(effects[name].shape[1] for name in loudest)
    together = np.sum([np.pad(effects[n][0], (0, length - effects[n].shape[1])) for n in loudest], axis=0)
    music = max(float(np.abs(loop).max()) for loop in tunes.values())
    peak = decibels(GAME_GAIN * (music + float(np.abs(together).max())))
    bound = decibels(GAME_GAIN * (music + sum(float(np.abs(effects[name]).max()) for name in loudest)))
    return (
        f"music + {' + '.join(loudest)} at gain {GAME_GAIN}:\n"
        f"  {peak:+.1f} dBFS started together, {bound:+.1f} if all five peaks met"
    )


def show(heading: str, rows: dict[str, list[Figure]]) -> None:
    print(f"{heading:13}" + "".join(f"{figure.label:>12}" for figure in next(iter(rows.values()))))
    for name, figures in rows.items():
        print(f"{name:13}" + "".join(f"{figure.value:12.2f}" for figure in figures))
    print()


def main() -> None:
    tune_paths = {tune.name: tune_path(tune.name) for tune in TUNES}
    paths = {*tune_paths.values(), *map(effect_path, EFFECTS)}
    found = {path for folder in ("sounds", "music") for path in (ASSETS / folder).rglob("*.ogg")}
    if odd := sorted(paths ^ found):
        sys.exit("\n".join(f"{path} {'has no script' if path in found else 'is missing'}" for path in odd))

    tunes = {name: ogg.read(path) for name, path in tune_paths.items()}
    effects = {name: ogg.read(effect_path(name)) for name in EFFECTS}
    tune_rows = {name: measure_tune(tune_paths[name], loop) for name, loop in tunes.items()}
    effect_rows = {name: measure_effect(wave) for name, wave in effects.items()}
    levels = [figure.value for row in tune_rows.values() for figure in row if figure.label == "LUFS"]
    totals = [
        Figure("spread LU", max(levels) - min(levels), most=TUNE_SPREAD_LU),
        Figure("MB", sum(path.stat().st_size for path in paths) / 1e6, most=MAX_BYTES / 1e6),
    ]

    columns = list(zip(*effect_rows.values(), strict=True))
    show("tune", tune_rows)
    show(f"{len(effects)} effects", {"least": list(map(min, columns)), "most": list(map(max, columns))})
    show("", {"together": totals})
    print(pile_up(tunes, effects))
    if faults := [
        f"{name}: {label} is {value:.2f}, outside {least} to {most}"
        for name, row in [*tune_rows.items(), *effect_rows.items(), ("together", totals)]
        for label, value, least, most in row
        if not least <= value <= most
    ]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
