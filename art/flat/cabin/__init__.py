"""The home screen's backdrop: a radio operator's cabin at sunset.

Cards cover the left third and the upper right of a 1280x720 window, and the navi stands on the rug, so the
best props go on either side of a bare, dark bay.
"""

from pathlib import Path

from art.flat.cabin import berth, chart_table, gear, room, window, wireless
from art.flat.cabin.easel import Easel


def build(assets: Path) -> None:
    c = Easel()
    for layer in (room, berth, window, chart_table, wireless, gear):
        layer.paint(c)
    room.dim_edges(c)
    # A palette of 256 would leave the steps of lamplight blotchy.
    c.save(assets / "ui/cabin.png")
