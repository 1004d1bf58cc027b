"""Rebuild the typeface and every picture: `python -m art.flat`."""

from pathlib import Path

from art.flat import (
    adrift,
    backdrops,
    badges,
    cabin,
    chandlery,
    chips,
    cloth,
    dead_air,
    effects,
    emblems,
    far_seas,
    fittings,
    flags,
    flipbooks,
    icons,
    marks,
    missiles,
    panels,
    ports,
    trim,
    voyage,
)
from art.flat.font import truetype

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    scenery = (panels, backdrops, far_seas, dead_air, adrift, cabin, ports, voyage)
    sprites = (effects, missiles, marks, badges, flipbooks)
    for module in (truetype, *scenery, *sprites, icons, flags, trim, fittings, cloth, chandlery):
        module.build(ROOT / "assets")
    chips.build(ROOT / "chips")
    emblems.build(ROOT / "navis")


if __name__ == "__main__":
    main()
