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
    coasts,
    craft_emblems,
    dead_air,
    effects,
    emblems,
    events,
    far_seas,
    feats,
    fittings,
    flags,
    flipbooks,
    forecast,
    icons,
    marks,
    missiles,
    panels,
    ports,
    trim,
    voyage,
    wooden_emblems,
)
from art.flat.font import truetype
from art.flat.signs import keepers, nets_and_stars, twin, viruses

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    scenery = (panels, backdrops, far_seas, dead_air, coasts, adrift, cabin, ports, voyage)
    sprites = (
        effects,
        missiles,
        marks,
        badges,
        flipbooks,
        feats,
        forecast,
        keepers,
        nets_and_stars,
        twin,
        viruses,
    )
    for module in (truetype, *scenery, *sprites, icons, flags, trim, fittings, cloth, chandlery, events):
        module.build(ROOT / "assets")
    chips.build(ROOT / "chips")
    for module in (emblems, craft_emblems, wooden_emblems):
        module.build(ROOT / "navis")


if __name__ == "__main__":
    main()
