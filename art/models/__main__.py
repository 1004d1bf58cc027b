"""Rebuild the models: `python -m art.models [name...]`."""

import argparse
from pathlib import Path

from . import appendages, clack, dummy, egret, pontoon, props, snip, wick
from .kit.export import export

REPOSITORY = Path(__file__).resolve().parents[2]
MODELS = {
    "wick": ("navis", wick.build),
    "egret": ("navis", egret.build),
    "clack": ("viruses", clack.build),
    "snip": ("viruses", snip.build),
    "dummy": ("viruses", dummy.build),
    "pontoon": ("assets/stages", pontoon.build),
    "rattler": ("chips", appendages.rattler),
    "flare": ("chips", appendages.flare),
    "harpoon": ("chips", appendages.harpoon),
    "cinder": ("chips", appendages.cinder),
    "keg": ("chips", props.keg),
    "cargo": ("chips", props.cargo),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.models", description="Rebuild the .glb models.")
    parser.add_argument("names", nargs="*", metavar="name", help=f"{', '.join(MODELS)} (default: all)")
    names = parser.parse_args().names or list(MODELS)
    if unknown := [name for name in names if name not in MODELS]:
        parser.error(f"no model named {', '.join(unknown)}; choose from {', '.join(MODELS)}")
    for name in names:
        folder, build = MODELS[name]
        path, data = REPOSITORY / folder / f"{name}.glb", export(build())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"{path.relative_to(REPOSITORY)}: {len(data) // 1000} KB")


if __name__ == "__main__":
    main()
