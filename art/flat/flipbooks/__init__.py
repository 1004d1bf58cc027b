"""Six-frame flipbooks: four strips for each attack family, and one for each status and moment."""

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
from art.flat.flipbooks.press import print_strip

FAMILIES = (gunnery, blades, fires, waters, frosts, signals, bells, dropouts, tackle, wildlife)


def strips() -> dict[str, tuple[Row, float]]:
    """Each strip, with the height that it is anchored at."""
    found: dict[str, tuple[Row, float]] = {}
    for family in FAMILIES:
        for name, look in family.LOOKS.items():
            found[f"looks/{name}_windup"] = (look.windup, 0)
            found[f"looks/{name}_travel"] = (look.travel, 0)
            found[f"looks/{name}_impact"] = (look.impact, 0)
            found[f"looks/{name}_ground"] = (look.ground, DECK)
    for rows, anchor in ((statuses.STRIPS, 0), (moments.CENTRED, 0), (moments.GROUNDED, DECK)):
        for row in rows:
            found[f"strips/{row.__name__}"] = (row, anchor)
    return found


def build(assets: Path) -> None:
    for name, (row, anchor) in strips().items():
        print_strip(row, anchor, assets / "effects" / f"{name}.png")
