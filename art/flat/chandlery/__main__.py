"""Rebuild only stowage's pictures: `python -m art.flat.chandlery`."""

from pathlib import Path

from art.flat.chandlery import build

if __name__ == "__main__":
    build(Path(__file__).resolve().parents[3] / "assets")
