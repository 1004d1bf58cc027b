"""Six-frame flipbooks: a sheet for each attack family, and a strip for each status and moment."""

from pathlib import Path

from art.flat.flipbooks import (
    bells,
    blades,
    dropouts,
    fires,
    frosts,
    gunnery,
    moments,
    signals,
    statuses,
    tackle,
    waters,
    wildlife,
)
from art.flat.flipbooks.cel import DECK, Row
from art.flat.flipbooks.press import print_sheet

FAMILIES = (gunnery, blades, fires, waters, frosts, signals, bells, dropouts, tackle, wildlife)


def sheets() -> dict[str, list[tuple[Row, float]]]:
    """Each sheet's rows, with the height that each is anchored at."""
    found: dict[str, list[tuple[Row, float]]] = {}
    for family in FAMILIES:
        for name, look in family.LOOKS.items():
            found[f"looks/{name}"] = [
                (look.windup, 0),
                (look.travel, 0),
                (look.impact, 0),
                (look.ground, DECK),
            ]
    for rows, anchor in ((statuses.STRIPS, 0), (moments.CENTRED, 0), (moments.GROUNDED, DECK)):
        for row in rows:
            found[f"strips/{row.__name__}"] = [(row, anchor)]
    return found


def build(assets: Path) -> None:
    for name, rows in sheets().items():
        print_sheet(rows, assets / "effects" / f"{name}.png")
