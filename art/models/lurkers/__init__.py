"""The four creatures that hunt in the holds of wrecks."""

from collections.abc import Callable

from ..kit.model import Model
from . import gulper, hatchetfish, octopus, spider_crab

# They are fought on the raft too, so they lie with the viruses.
MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    "gulper": ("viruses", gulper.build),
    "spider_crab": ("viruses", spider_crab.build),
    "hatchetfish": ("viruses", hatchetfish.build),
    "octopus": ("viruses", octopus.build),
}
