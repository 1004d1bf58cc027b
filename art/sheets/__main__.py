"""Draw a contact sheet: `python -m art.sheets cast|shadows|clips|faces OUT.png [id...]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from art.palette import CREAM, INK

from .raster import View, draw
from .reader import Exported

ROOT = Path(__file__).resolve().parents[2]
CAST = {path.stem: path for folder in ("navis", "viruses") for path in sorted((ROOT / folder).glob("*.glb"))}
# An action's hit lands at 0.4.
MOMENTS = (0, 0.12, 0.28, 0.4, 0.55, 0.7, 0.85, 1)
FACES = (("IDLE", 0), ("CHARGE", 0), ("ATTACK", 0.4), ("HURT", 0.3), ("DEFEAT", 1), ("VICTORY", 0.3))
Cell = tuple[str, Image.Image]


def photograph(model: Exported, clip: str, share: float, view: View) -> Image.Image:
    arms = sorted(name for name in model.meshes if name.startswith("ARM_") and name != "ARM_hand")
    arm = {"ATTACK": arms[:1], "SHOOT": arms[-1:], "CHARGE": arms[-1:]}.get(clip, ["ARM_hand"])
    shown = ["BODY", "RANK_1", "PHASE_1", *([clip] if clip.startswith("ARM_") else arm)]
    standing = model.posed({"IDLE": 0}, shown).corners
    height, reach = standing[..., 1].max(), np.abs(standing[..., ::2]).max()
    fitted = view._replace(
        span=view.span * max(1, height, reach * 1.3), centre=np.multiply(view.centre, height)
    )
    pose = "CHARGE" if clip.startswith("ARM_") else "IDLE"
    return draw(model.posed({pose: 0, clip: share}, shown), model.texture, fitted)


def cast(name: str, model: Exported) -> Iterator[Cell]:
    turn = 50 if CAST[name].parent.name == "navis" else -50
    yield name, photograph(model, "IDLE", 0, View(300, 1.35, turn=turn))


def shadows(name: str, model: Exported) -> Iterator[Cell]:
    """Unlabelled, so that the viewer has to name them."""
    for _, picture in cast(name, model):
        shadow = Image.new("RGB", picture.size, INK)
        shadow.putalpha(picture.getchannel("A"))
        yield "", shadow


def clips(name: str, model: Exported) -> Iterator[Cell]:
    for clip in model.clips:
        for share in MOMENTS:
            yield f"{name} {clip} {share}", photograph(model, clip, share, View(170, turn=62))


def faces(name: str, model: Exported) -> Iterator[Cell]:
    for clip, share in FACES:
        yield f"{name} {clip}", photograph(model, clip, share, View(280, 1.2, turn=30, pitch=22))


SHEETS = {"cast": (cast, 5), "shadows": (shadows, 5), "clips": (clips, 8), "faces": (faces, 6)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sheets", description="Draw a contact sheet.")
    parser.add_argument("sheet", choices=SHEETS)
    parser.add_argument("out", type=Path)
    parser.add_argument("ids", nargs="*", metavar="id", help=f"{', '.join(CAST)} (default: all)")
    args = parser.parse_args()
    if unknown := [name for name in args.ids if name not in CAST]:
        parser.error(f"no character named {', '.join(unknown)}")
    pictures, columns = SHEETS[args.sheet]
    cells = [cell for name in args.ids or CAST for cell in pictures(name, Exported(CAST[name]))]
    side = cells[0][1].width
    sheet = Image.new("RGB", (side * min(columns, len(cells)), side * -(-len(cells) // columns)), CREAM)
    for index, (label, picture) in enumerate(cells):
        corner = (index % columns * side, index // columns * side)
        sheet.paste(picture, corner, picture)
        ImageDraw.Draw(sheet).text(corner, label, INK)
    sheet.save(args.out)


if __name__ == "__main__":
    main()
