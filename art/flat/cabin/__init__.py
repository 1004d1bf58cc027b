"""The home screen's backdrop: a radio operator's cabin at sunset, whose things are the menu.

The game puts cards along the top of the window, prompts along the bottom, a plaque under each thing and the
navi on the rug, so the rest of the room is kept bare.
"""

from pathlib import Path

from art.flat.cabin import gear, margins, room, things
from art.flat.cabin.easel import BOTTOM, LEFT, RIGHT, TOP, WALL, Easel
from art.flat.cabin.highlight import highlight
from art.flat.press import press


def build(assets: Path) -> None:
    c = Easel((LEFT, TOP, RIGHT, BOTTOM), WALL)
    for layer in (room, margins, gear):
        layer.paint(c)
    room.dim_edges(c)
    # After the dimming, so that the things in the corners are as bright as the rest.
    things.paint(c)
    # A palette of 256 would leave the steps of lamplight blotchy.
    c.save(assets / "ui/cabin.png")
    for name, thing in things.THINGS.items():
        press(highlight(thing), assets / f"ui/things/{name}.png")
