"""Draw a contact sheet: `python -m art.sheets cast|shadows|ranks|clips|faces OUT.png [id...]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from art.palette import CREAM, INK

from .sitter import CAST, Sitter

# An action's hit lands at 0.4.
MOMENTS = (0.12, 0.28, 0.4, 0.55, 0.75, 1)
FACES = (("IDLE", 0), ("CHARGE", 0), ("ATTACK", 0.4), ("HURT", 0.3), ("DEFEAT", 0.45), ("VICTORY", 0.3))
Cell = tuple[str, Image.Image]


def cast(sitter: Sitter) -> Iterator[Cell]:
    yield sitter.name, sitter.photograph("IDLE", 0, pixels=210, margin=1.15)


def shadows(sitter: Sitter) -> Iterator[Cell]:
    """Unlabelled, so that the viewer has to name them."""
    for _, picture in cast(sitter):
        shadow = Image.new("RGB", picture.size, INK)
        shadow.putalpha(picture.getchannel("A"))
        yield "", shadow


def ranks(sitter: Sitter) -> Iterator[Cell]:
    if {"RANK_2", "PHASE_2"} & set(sitter.model.meshes):
        for rank in (1, 2, 3):
            yield (
                f"{sitter.name} {rank}",
                Sitter(sitter.name, rank).photograph("IDLE", 0, pixels=170, margin=1.15),
            )


def clips(sitter: Sitter) -> Iterator[Cell]:
    for clip in sitter.model.clips:
        for share in MOMENTS:
            yield f"{clip} {share}", sitter.photograph(clip, share, pixels=130, margin=1.4)


def faces(sitter: Sitter) -> Iterator[Cell]:
    for clip, share in FACES:
        yield f"{sitter.name} {clip}", sitter.photograph(clip, share, pixels=260, margin=1.25)


SHEETS = {
    "cast": (cast, 8),
    "shadows": (shadows, 5),
    "ranks": (ranks, 9),
    "clips": (clips, 12),
    "faces": (faces, 6),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sheets", description="Draw a contact sheet.")
    parser.add_argument("sheet", choices=SHEETS)
    parser.add_argument("out", type=Path)
    parser.add_argument("ids", nargs="*", metavar="id", help=f"{', '.join(CAST)} (default: all)")
    args = parser.parse_args()
    if unknown := [name for name in args.ids if name not in CAST]:
        parser.error(f"no character named {', '.join(unknown)}")
    pictures, columns = SHEETS[args.sheet]
    cells = [cell for name in args.ids or CAST for cell in pictures(Sitter(name))]
    if not cells:
        parser.error("none of these has ranks or phases")
    side = cells[0][1].width
    sheet = Image.new("RGB", (side * min(columns, len(cells)), side * -(-len(cells) // columns)), CREAM)
    for index, (label, picture) in enumerate(cells):
        corner = (index % columns * side, index // columns * side)
        sheet.paste(picture, corner, picture)
        ImageDraw.Draw(sheet).text(corner, label, INK)
    sheet.save(args.out)


if __name__ == "__main__":
    main()
