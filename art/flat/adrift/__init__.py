"""Cut-outs that bob on the water, three to a stage, and the mast that flies the wind pennant."""

from pathlib import Path

from art.flat.adrift import aerials, boats, customs, fishery, growth, lures, posts, wreckage
from art.flat.adrift.easel import Light, afloat
from art.flat.adrift.mast import mast
from art.flat.press import press

STAGES = {
    "harbour": (Light((150, 205, 215), 0.14, (214, 240, 228)), (boats.skiff, posts.piles, boats.catboat)),
    "dusk": (Light((226, 140, 130), 0.26, (245, 190, 150)), (growth.rushes, growth.lilies, boats.punt)),
    "squall": (Light((136, 146, 172), 0.28, (190, 204, 202)), (wreckage.yard, wreckage.bow, posts.perch)),
    "floes": (Light((90, 150, 200), 0.22, (214, 240, 244)), (growth.ice_arch, growth.camp, growth.brash)),
    "night": (Light((78, 96, 170), 0.42, (150, 172, 214)), (posts.lanterns, boats.lamp_boat, posts.lamp)),
    "maelstrom": (Light((96, 140, 136), 0.3, (188, 214, 176)), (wreckage.wheel, wreckage.top, wreckage.oars)),
    "dockyard": (Light((196, 168, 136), 0.26, (222, 204, 170)), (boats.tug, posts.dolphin, wreckage.funnel)),
    "reef": (Light((120, 215, 210), 0.14, (232, 250, 228)), (boats.outrigger, growth.islet, growth.coral)),
    "void": (
        Light((124, 96, 176), 0.46, (190, 170, 220), ghosting=True),
        (posts.pylon, posts.telegraph_pole, wreckage.horn),
    ),
    **customs.STAGES,
    **lures.STAGES,
    **fishery.STAGES,
    **aerials.STAGES,
}


def build(assets: Path) -> None:
    for stage, (light, painters) in STAGES.items():
        for number, paint in enumerate(painters, 1):
            press(afloat(paint, light), assets / f"stages/adrift/{stage}_{number}.png")
    press(mast(), assets / "stages/mast.png")
