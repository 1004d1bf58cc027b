"""Skies of the seas that have two stages each, a file to a sea.

The interface hides the upper half but for a slot near x = 800, so a stage's tallest landmark stands there.
"""

from pathlib import Path

from art.flat.coasts.customs_roads import customs_house, roadstead
from art.flat.coasts.far_static import aerial_farm, last_post
from art.flat.coasts.silver_race import cannery, tide_race
from art.flat.coasts.wreckers_coast import lantern_head, wreck_strand

SKIES = (roadstead, customs_house, wreck_strand, lantern_head, tide_race, cannery, aerial_farm, last_post)


def build(assets: Path) -> None:
    for paint in SKIES:
        paint().save(assets / "stages", paint.__name__)
