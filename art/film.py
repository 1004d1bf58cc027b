"""Join a folder of the game's screenshots into an animation: `python -m art.film FOLDER OUT.webp`."""

import argparse
from pathlib import Path

from PIL import Image

# The game saves every second tick, of 60 a second.
MILLISECONDS = 33
# The sea never stands still, so every frame costs as much as a photograph.
SIZE = (640, 360)
QUALITY = 30


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.film", description="Join screenshots.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    frames = [Image.open(path).resize(SIZE) for path in sorted(args.folder.glob("*.png"))]
    if not frames:
        parser.error(f"there are no PNG files in {args.folder}")
    frames[0].save(args.out, save_all=True, append_images=frames[1:], duration=MILLISECONDS, quality=QUALITY)


if __name__ == "__main__":
    main()
