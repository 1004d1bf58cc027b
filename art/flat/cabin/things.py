"""The things that make up the menu, and where each stands in a 1280x720 window."""

from collections.abc import Callable
from typing import NamedTuple

from art.flat.cabin import (
    chart_table,
    chest,
    controls,
    dummy,
    game_table,
    ladder,
    logbook,
    porthole,
    primers,
    projector,
    shelf,
    trophies,
    wireless,
)
from art.flat.cabin.easel import Box, Easel

Painter = Callable[[Easel], None]


class Thing(NamedTuple):
    """Painters draw about the middle of the box's foot. A stand lies outside it, and is never lit."""

    box: Box
    painter: Painter
    stand: Painter | None = None

    def place(self, c: Easel, painter: Painter) -> None:
        left, _, right, bottom = self.box
        with c.at((left + right) / 2, bottom):
            painter(c)


# The game has the same rectangles, for the cursor and the name plaques.
THINGS = {
    "ladder": Thing((40, 120, 190, 440), ladder.paint, ladder.step),
    "stowage": Thing((30, 520, 190, 630), chest.paint),
    "rush": Thing((220, 115, 400, 235), trophies.paint),
    "training": Thing((240, 290, 380, 470), dummy.paint),
    "lessons": Thing((230, 540, 370, 630), primers.paint),
    "free": Thing((455, 125, 675, 325), porthole.paint),
    "voyage": Thing((450, 375, 680, 510), chart_table.paint),
    "logbook": Thing((430, 560, 580, 635), logbook.paint),
    "replays": Thing((715, 105, 835, 185), projector.paint),
    "settings": Thing((880, 105, 1000, 185), controls.paint),
    "decks": Thing((1040, 120, 1265, 225), shelf.paint),
    "online": Thing((1050, 275, 1260, 440), wireless.paint, wireless.locker),
    "couch": Thing((1085, 540, 1260, 635), game_table.paint),
}


def paint(c: Easel) -> None:
    for thing in THINGS.values():
        if thing.stand:
            thing.place(c, thing.stand)
        thing.place(c, thing.painter)
