"""A model as its author describes it: painted parts, bones and clips."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .canvas import Canvas
from .clips import Clip
from .paints import LINE, Paint
from .rig import Rig
from .shapes import Shape, ball
from .space import Array, Vec, ramp

Detail = Callable[[Canvas], None]
# A bone's name, or a function from vertex positions to each bone's weights.
Binding = str | Callable[[Array], dict[str, Array]]
# The paints to replace, and what replaces each.
Scheme = dict[Paint, Paint]

OUTLINE = 0.012
SPECK = 0.001
FRONT_LIGHT = (0, 0.62, 0.78)
TOP_LIGHT = (0, 0.95, 0.3)


@dataclass
class Part:
    shape: Shape
    paint: Paint
    bone: Binding
    detail: Detail | None
    node: str
    ink: float
    mirror: bool
    gloss: float
    density: float
    light: Vec
    hollow: bool
    # Further placings of the shape, which share its patch of the texture.
    copies: list[tuple[Shape, Binding]] = field(default_factory=list)

    def again(self, shape: Shape, bone: Binding = "") -> None:
        self.copies.append((shape, bone or self.bone))


@dataclass
class Model:
    texture_size: int = 512
    light: Vec = FRONT_LIGHT
    parts: list[Part] = field(default_factory=list)
    rig: Rig = field(default_factory=Rig)
    clips: dict[str, Clip] = field(default_factory=dict)
    # By arm mesh: the clip that unfolds it into the bind pose. No other clip may move its bones.
    morphs: dict[str, Clip] = field(default_factory=dict)
    # The bone that carries the ATTACH node, and the node's position in the bind pose.
    attach: tuple[str, Vec] | None = None
    # Origins of static mesh nodes, where they are not the model's.
    origins: dict[str, Vec] = field(default_factory=dict)
    # Untextured level quads by node name: half width, half depth and paint.
    quads: dict[str, tuple[float, float, Paint]] = field(default_factory=dict)
    # Other paint jobs by number, each written as a texture beside the model.
    schemes: dict[int, Scheme] = field(default_factory=dict)
    # The same by name, for paint jobs that cover every node and not only BODY.
    liveries: dict[str, Scheme] = field(default_factory=dict)

    def add(
        self,
        shape: Shape,
        paint: Paint,
        bone: Binding = "",
        detail: Detail | None = None,
        *,
        node: str = "BODY",
        ink: float = OUTLINE,
        mirror: bool = False,
        gloss: float = 0,
        density: float = 1,
        light: Vec | None = None,
        hollow: bool = False,
    ) -> Part:
        """Add a part.

        `ink` is the outline's width. `mirror` adds a twin across X, bound to the other side's bones.
        `hollow` draws only the far inside wall, which passes for glass without any alpha.
        """
        light = self.light if light is None else light
        part = Part(shape, paint, bone, detail, node, ink, mirror, gloss, density, light, hollow)
        self.parts.append(part)
        return part

    def mark_ground(self) -> None:
        """The game stands a model on its lowest point, so one that floats leaves a speck at the origin."""
        self.add(ball(SPECK, sides=3, rings=2).at(y=SPECK - OUTLINE), LINE, "root", ink=0)


def chain(axis: int, first: str, *links: tuple[float, float, str]) -> Binding:
    """Hand the weight from bone to bone along an axis; a link is (start, end, next bone)."""

    def weigh(points: Array) -> dict[str, Array]:
        weights = {first: points[:, 0] * 0 + 1}
        for start, end, bone in links:
            share = ramp(points[:, axis], start, end)
            weights = {name: weight * (1 - share) for name, weight in weights.items()} | {bone: share}
        return weights

    return weigh
