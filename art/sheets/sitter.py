"""A character, turned and armed as a battle shows it."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.models.kit.space import rotation

from .raster import PITCH, View, draw
from .reader import Exported

ROOT = Path(__file__).resolve().parents[2]
CAST = {path.stem: path for folder in ("navis", "viruses") for path in sorted((ROOT / folder).glob("*.glb"))}
# Degrees away from the camera, as in `view/puppet.rs`.
AT_EASE, AIMING, ALONG_COLUMN = 50, 74, 90
AIMED = ("SHOOT", "CHARGE", "ATTACK", "THROW")
ARMED_IN = {
    "purl": ("GUARD", "CHARGE", "THROW"),
    "azimuth": ("SHOOT", "CHARGE", "CAST"),
    "flotsam": ("CHARGE", "ATTACK"),
    "tack": ("CHARGE", "THROW"),
    "gybe": ("CHARGE", "THROW"),
}


class Sitter:
    def __init__(self, name: str, rank: int = 1) -> None:
        """A boss takes `rank` as its phase."""
        self.name, self.model, self._rank = name, Exported(CAST[name]), rank
        repaint = CAST[name].with_name(f"{name}_{rank}.png")
        self._texture = Image.open(repaint) if repaint.exists() else self.model.texture
        camera = rotation(rx=PITCH) @ rotation(ry=self._turn("IDLE"))
        seen = self.model.posed({"IDLE": 0}, self._meshes("IDLE")).corners.reshape(-1, 3) @ camera.T
        low, high = seen.min(0), seen.max(0)
        self._span = max(1, *(high - low)[:2])
        # Centred over its feet, so that it stays in the frame when it turns to aim.
        self._centre = (0, (low[1] + high[1]) / 2 / np.cos(np.radians(PITCH)), 0)

    def photograph(self, clip: str, share: float, pixels: int, margin: float) -> Image.Image:
        """`margin` is the picture's side over the character's size at rest."""
        under = "CHARGE" if clip.startswith("ARM_") else clip
        view = View(pixels, self._span * margin, self._centre, self._turn(under))
        return draw(self.model.posed({under: 0, clip: share}, self._meshes(clip)), self._texture, view)

    def _turn(self, clip: str) -> float:
        if self.name == "null_whale":
            return -ALONG_COLUMN
        return (AIMING if clip in AIMED else AT_EASE) * (1 if CAST[self.name].parent.name == "navis" else -1)

    def _meshes(self, clip: str) -> list[str]:
        weapons = sorted(name for name in self.model.meshes if name.startswith("ARM_") and name != "ARM_hand")
        if clip.startswith("ARM_"):
            arm = [clip]
        elif self.name in ARMED_IN:
            arm = weapons if clip in ARMED_IN[self.name] else ["ARM_hand"]
        elif clip in ("SHOOT", "CHARGE"):
            arm = weapons[-1:]
        # Egret's sabre stays out all through a battle.
        elif clip == "ATTACK" or (self.name == "egret" and clip not in ("WALK", "JUMP", "CABIN")):
            arm = weapons[:1]
        else:
            arm = ["ARM_hand"]
        return ["BODY", f"RANK_{self._rank}", f"PHASE_{self._rank}", *arm]
