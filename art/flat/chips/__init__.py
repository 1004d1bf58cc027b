"""Chip pictures: one bold object on a ground of its own colour. A painter's name is its chip's id."""

from pathlib import Path

from art.flat.chips import (
    allies,
    beams,
    blades,
    boosters,
    comforts,
    creatures,
    guards,
    guns,
    obstacles,
    signals,
    thrown,
    waters,
)
from art.flat.press import press

INKS = 128
FAMILIES = (allies, beams, blades, boosters, comforts, creatures, guards, guns, obstacles, thrown, waters)


def build(chips: Path) -> None:
    for family in FAMILIES:
        for paint in family.PICTURES:
            press(paint(), chips / f"{paint.__name__}.png", INKS)
    for paint in signals.PICTURES:
        press(signals.framed(paint()), chips / f"signals/{paint.__name__}.png", INKS)
