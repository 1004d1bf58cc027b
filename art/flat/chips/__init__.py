"""Chip pictures: one bold object on a ground of its own colour. A painter's name is its chip's id."""

from pathlib import Path

from art.flat.chips import (
    allies,
    beams,
    birds,
    blades,
    boosters,
    comforts,
    creatures,
    fishes,
    guards,
    guns,
    lookouts,
    obstacles,
    reef,
    shipmates,
    signals,
    skies,
    spectacles,
    thrown,
    tools,
    waters,
    wreckage,
)
from art.flat.press import press

INKS = 128
FAMILIES = (
    allies,
    beams,
    birds,
    blades,
    boosters,
    comforts,
    creatures,
    fishes,
    guards,
    guns,
    lookouts,
    obstacles,
    reef,
    shipmates,
    skies,
    thrown,
    tools,
    waters,
    wreckage,
)


def build(chips: Path) -> None:
    for family in FAMILIES:
        for paint in family.PICTURES:
            press(paint(), chips / f"{paint.__name__}.png", INKS)
    for paint in (*signals.PICTURES, *spectacles.PICTURES):
        press(signals.framed(paint()), chips / f"signals/{paint.__name__}.png", INKS)
