"""Pose shorthand for the puppets: where their feet go, and the letters that their flags spell."""

import numpy as np

from ..kit.clips import Pose, both, move, pose
from ..kit.limbs import arms

HIP, KNEE, ANKLE = 0.33, 0.195, 0.06
# In semaphore: the right and left arms' degrees from straight down, each on its own side.
LETTERS = {"N": (45, 45), "R": (90, 90), "U": (135, 135), "Y": (135, 90), "Q": (90, 135), "S": (90, 45)}
# Held out sideways, the cloths swing forward to face the high camera.
SHOWN = both("fly", move(0, 0, -24))
Step = tuple[float, float]


def stand(drop: float = 0, left: Step = (0, 0), right: Step = (0, 0), ahead: float = 0) -> Pose:
    """The hips lowered and moved `ahead`, with the knees bent to put each foot at its (ahead, up)."""
    posed = pose(hips=move(y=-drop, z=ahead))
    for side, (z, y), out in (("L", left, 1), ("R", right, -1)):
        reach, fall = z - ahead, HIP - ANKLE - drop - y
        bend = np.degrees(np.arccos(min(1, np.hypot(reach, fall) / (HIP - ANKLE))))
        posed[f"thigh_{side}"] = move(-np.degrees(np.arctan2(reach, fall)) - bend, 0, 5 * out)
        posed[f"shin_{side}"] = move(2 * bend)
        # A lifted foot dangles.
        posed[f"foot_{side}"] = move(min(40, 500 * y))
    return posed


def signal(letter: str) -> Pose:
    right, left = (90 - degrees for degrees in LETTERS[letter])
    return arms((right, 90, right, 90), (left, 90, left, 90)) | grips(0, 0) | SHOWN


def grips(right: float, left: float) -> Pose:
    """How far each flag is cocked up from the line of its arm."""
    return pose(grip_R=move(-right), grip_L=move(-left))
