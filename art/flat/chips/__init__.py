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

FAMILIES = (allies, beams, blades, boosters, comforts, creatures, guards, guns, obstacles, thrown, waters)


def build(chips: Path) -> None:
    for family in FAMILIES:
        for paint in family.PICTURES:
            paint().save(chips / f"{paint.__name__}.png")
    for paint in signals.PICTURES:
        signals.framed(paint()).save(chips / f"signals/{paint.__name__}.png")
