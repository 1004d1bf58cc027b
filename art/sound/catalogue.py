"""Every effect by its name under `assets/sounds`, and where the files lie."""

from pathlib import Path

from art.sound import battle, events, interface, knacks, lurkers, raft, station, voyage
from art.sound.looks import gear, wild
from art.sound.music import stings

ASSETS = Path(__file__).resolve().parents[2] / "assets"

# Each has the function that makes it, and its loudness in decibels against the common level.
EFFECTS = {
    folder + cue.__name__: (cue, offset)
    for folder, cues in (
        ("", battle.CUES | raft.CUES | events.CUES | interface.CUES | stings.CUES),
        ("", knacks.CUES | station.CUES),
        ("looks/", gear.CUES | wild.CUES),
        ("voyage/", voyage.CUES | lurkers.CUES),
    )
    for cue, offset in cues.items()
}


def effect_path(name: str) -> Path:
    return ASSETS / f"sounds/{name}.ogg"


def tune_path(name: str) -> Path:
    return ASSETS / f"music/{name}.ogg"
