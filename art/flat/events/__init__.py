"""A poster for each of the voyage's events, and badges for the traits that they give.

A painter's name is its event's id.
"""

from collections.abc import Callable
from pathlib import Path

from art.flat.events import (
    callers,
    far_waters,
    hulls,
    lights,
    marvels,
    middle_waters,
    navis,
    near_waters,
    nursery,
    savings,
    trades,
)
from art.flat.events.badges import badges
from art.flat.events.poster import Poster
from art.flat.press import press

INKS = 96
SERIES = (
    nursery,
    savings,
    lights,
    callers,
    trades,
    marvels,
    near_waters,
    middle_waters,
    far_waters,
    navis,
    hulls,
)


def print_poster(paint: Callable[[Poster], None], assets: Path) -> None:
    c = Poster()
    paint(c)
    c.trim()
    press(c, assets / f"events/{paint.__name__}.png", INKS)


def build(assets: Path) -> None:
    for series in SERIES:
        for paint in series.PICTURES:
            print_poster(paint, assets)
    for name, badge in badges():
        press(badge, assets / f"traits/{name}.png", INKS)
