"""Which face a virus wears at each moment of each clip."""

from collections.abc import Sequence

from ..kit.acting import Acted
from ..kit.clips import GONE, Clip, Pose, move
from ..kit.model import Model
from .faces import Mood

# Each mood, from this share of the clip on.
Cues = Sequence[tuple[float, Mood]]

BLOW: Cues = [(0, Mood.STRAIN), (0.38, Mood.FIERCE), (0.9, Mood.CALM)]
CUES: dict[str, Cues] = {
    "IDLE": [(0, Mood.CALM), (0.85, Mood.BLINK), (0.9, Mood.CALM)],
    "MOVE": [(0, Mood.CALM)],
    "CHARGE": [(0, Mood.STRAIN)],
    "GUARD": [(0, Mood.BLINK)],
    "HURT": [(0, Mood.HURT), (0.85, Mood.CALM)],
    "DEFEAT": [(0, Mood.HURT), (0.25, Mood.BEATEN)],
    "VICTORY": [(0, Mood.GLOAT)],
}


def perform(m: Model, clips: dict[str, Clip], grimaces: dict[Mood, Pose] | None = None, **own: Cues) -> None:
    """Give a finished model its clips. `grimaces` move solid features, such as a jaw, with the mood."""
    masks = {bone: Mood(bone.partition(":")[0]) for bone in m.rig.bones if ":" in bone}

    def face(mood: Mood) -> Pose:
        mood = Mood.FIERCE if mood == Mood.STRAIN and mood not in masks.values() else mood
        hidden = {bone: move(size=GONE) for bone, worn in masks.items() if worn != mood}
        return hidden | (grimaces or {}).get(mood, {})

    for name, clip in clips.items():
        cuts = [(at, face(mood)) for at, mood in (CUES | own).get(name, BLOW)]
        m.clips[name] = Acted(clip.seconds, clip.keys, clip.waves, cuts=cuts)
