"""Stowage's pictures: fittings, traits' badges and the plan. A painter's name is its file's id.

`python -m art.flat.chandlery` makes these alone.
"""

from pathlib import Path

from art.flat.chandlery import (
    arms,
    chests,
    crafts,
    deck,
    electrics,
    instruments,
    ordnance,
    plumbing,
    poisons,
    sails,
    signals,
    slops,
    strand,
    timbers,
    traits,
    weathers,
    yard,
)
from art.flat.chandlery.mount import mounted
from art.flat.press import press

INKS = 96
SHELVES = (
    arms,
    chests,
    deck,
    electrics,
    instruments,
    ordnance,
    plumbing,
    poisons,
    sails,
    signals,
    timbers,
    slops,
    strand,
    crafts,
)


def build(assets: Path) -> None:
    for shelf in SHELVES:
        for paint in shelf.PICTURES:
            press(mounted(paint), assets / f"fittings/{paint.__name__}.png", INKS)
    for name, badge in (*traits.badges(), *weathers.badges()):
        press(badge, assets / f"traits/{name}.png", INKS)
    for paint in yard.ICONS:
        press(mounted(paint), assets / f"ui/{paint.__name__}.png", INKS)
    press(yard.hull(), assets / "ui/hull.png", INKS)
    press(yard.plan(), assets / "ui/plan.png", INKS)
