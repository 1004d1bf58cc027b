"""Rebuild the models: `python -m art.models [name...]`."""

import argparse
from pathlib import Path

from . import appendages, debris, gear, humanoid, lurkers, objects, places, pontoon, props
from .bosses import (
    dredger,
    false_light,
    harbourmaster,
    leavings,
    null_whale,
    numbers_station,
    sardines,
    undertow,
)
from .kit.export import export
from .navis import azimuth, bollard, egret, flotsam, morse, purl, tack, wick
from .viruses import (
    bellows,
    bilgerat,
    capstan,
    clack,
    dinger,
    dummy,
    fogling,
    gnaw,
    mender,
    nacre,
    puffer,
    remora,
    snip,
    sounder,
    squall,
    squatter,
    stoker,
    tallow,
    zigzeel,
)

REPOSITORY = Path(__file__).resolve().parents[2]
MODELS = {
    "wick": ("navis", wick.build),
    "egret": ("navis", egret.build),
    "bollard": ("navis", bollard.build),
    "morse": ("navis", morse.build),
    "purl": ("navis", purl.build),
    "azimuth": ("navis", azimuth.build),
    "flotsam": ("navis", flotsam.build),
    "tack": ("navis", tack.tack),
    "gybe": ("navis", tack.gybe),
    "dredger": ("viruses", dredger.build),
    "undertow": ("viruses", undertow.build),
    "null_whale": ("viruses", null_whale.build),
    "harbourmaster": ("viruses", harbourmaster.build),
    "false_light": ("viruses", false_light.build),
    "sardines": ("viruses", sardines.build),
    "numbers_station": ("viruses", numbers_station.build),
    "bellows": ("viruses", bellows.build),
    "bilgerat": ("viruses", bilgerat.build),
    "nacre": ("viruses", nacre.build),
    "remora": ("viruses", remora.build),
    "sounder": ("viruses", sounder.build),
    "tallow": ("viruses", tallow.build),
    "capstan": ("viruses", capstan.build),
    "clack": ("viruses", clack.build),
    "dinger": ("viruses", dinger.build),
    "dummy": ("viruses", dummy.build),
    "fogling": ("viruses", fogling.build),
    "gnaw": ("viruses", gnaw.build),
    "mender": ("viruses", mender.build),
    "puffer": ("viruses", puffer.build),
    "snip": ("viruses", snip.build),
    "squall": ("viruses", squall.build),
    "squatter": ("viruses", squatter.build),
    "stoker": ("viruses", stoker.build),
    "zigzeel": ("viruses", zigzeel.build),
    "humanoid": ("assets/motion", humanoid.build),
    "pontoon": ("assets/stages", pontoon.build),
    "debris": ("assets/effects", debris.build),
    "bonded_crate": ("assets/effects/props", leavings.bonded_crate),
    "wreckage": ("assets/effects/props", leavings.wreckage),
    "school": ("assets/effects/props", leavings.school),
    "rattler": ("chips", appendages.rattler),
    "flare": ("chips", appendages.flare),
    "harpoon": ("chips", appendages.harpoon),
    "cinder": ("chips", appendages.cinder),
    "keg": ("chips", props.keg),
    "cargo": ("chips", props.cargo),
    **objects.MODELS,
    **gear.MODELS,
    **lurkers.MODELS,
    **places.MODELS,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.models", description="Rebuild the models.")
    parser.add_argument("names", nargs="*", metavar="name", help=f"{', '.join(MODELS)} (default: all)")
    names = parser.parse_args().names or list(MODELS)
    if unknown := [name for name in names if name not in MODELS]:
        parser.error(f"no model named {', '.join(unknown)}; choose from {', '.join(MODELS)}")
    for name in names:
        folder, build = MODELS[name]
        glb, repaints = export(build())
        _write(Path(folder, f"{name}.glb"), glb)
        for suffix, png in repaints.items():
            _write(Path(folder, f"{name}_{suffix}.png"), png)


def _write(path: Path, data: bytes) -> None:
    (REPOSITORY / path).parent.mkdir(parents=True, exist_ok=True)
    (REPOSITORY / path).write_bytes(data)
    print(f"{path}: {len(data) // 1000} KB")


if __name__ == "__main__":
    main()
