"""Rebuild the typeface and every picture: `python -m art.flat`."""

from pathlib import Path

from art.flat import backdrops, chips, effects, flags, panels, trim
from art.flat.font import truetype

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    for build in (truetype.build, panels.build, backdrops.build, effects.build, flags.build, trim.build):
        build(ROOT / "assets")
    chips.build(ROOT / "chips")


if __name__ == "__main__":
    main()
