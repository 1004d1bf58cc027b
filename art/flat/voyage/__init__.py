"""The voyage's pictures: its chart and marks, the ground of islands and duels, and a wreck's hold."""

from pathlib import Path

from art.flat.press import press
from art.flat.sprites import print_sprites
from art.flat.voyage import chart, floors, marks, meetings, sides, spills, strata, tokens, tops, walls
from art.flat.voyage.sheet import atlas


def build(assets: Path) -> None:
    folder = assets / "voyage"
    press(atlas([tops.row(0), tops.row(1), sides.fringed(), sides.bare()]), folder / "ground.png")
    hold = [
        [walls.plain(), walls.fouled(), walls.cargo(), walls.broken()],
        [floors.boards(), floors.puddled(), floors.ceiling(), walls.bulkhead()],
    ]
    press(atlas(hold), folder / "timber.png")
    press(atlas([strata.row()]), folder / "strata.png")
    spills.build(folder)
    # A palette of 256 would leave the thin overprints blotchy.
    chart.paint().save(folder / "chart.png")
    print_sprites((*marks.PAINTERS, *meetings.PAINTERS, *tokens.PAINTERS), folder)
