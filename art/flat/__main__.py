"""Rebuild the typeface and every picture: `python -m art.flat`."""

from pathlib import Path

from art.flat import (
    backdrops,
    badges,
    chips,
    dead_air,
    effects,
    far_seas,
    flags,
    icons,
    marks,
    missiles,
    panels,
    trim,
)
from art.flat.font import truetype

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    scenery = (panels, backdrops, far_seas, dead_air)
    sprites = (effects, missiles, marks, badges)
    for module in (truetype, *scenery, *sprites, icons, flags, trim):
        module.build(ROOT / "assets")
    chips.build(ROOT / "chips")


if __name__ == "__main__":
    main()
