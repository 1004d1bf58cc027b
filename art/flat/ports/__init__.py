"""Backdrops for the places that offer wares, on the cabin's sheet.

In a 1280x720 window, tiles cover the display on the left and cards the upper right. The navi stands before a
plain wall in the middle, which leaves the lower right for each place's showpiece.
"""

from pathlib import Path

from art.flat.cabin.easel import BOTTOM, LEFT, RIGHT, TOP, WALL, Easel
from art.flat.ports import salvage, trader, yard
from art.flat.press import press


def build(assets: Path) -> None:
    for name, place in (("trader", trader), ("yard", yard), ("salvage", salvage)):
        c = Easel((LEFT, TOP, RIGHT, BOTTOM), WALL)
        place.paint(c)
        press(c, assets / f"ui/{name}.png")
