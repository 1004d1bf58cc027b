"""What stands on the voyage's islands and in its holds, and what flies in its gun duels."""

from collections.abc import Callable

from ..kit.model import Model
from . import (
    beacon,
    bell,
    caches,
    camp,
    cargo,
    cart,
    clams,
    duel,
    fittings,
    flare,
    hatches,
    hazards,
    mimic,
    movers,
    scatter,
    trees,
)

FOLDER = "assets/voyage"
MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    "cache_shut": (FOLDER, caches.shut),
    "cache_open": (FOLDER, caches.opened),
    "block": (FOLDER, movers.block),
    "ferry": (FOLDER, movers.ferry),
    "lift": (FOLDER, movers.lift),
    "beacon": (FOLDER, beacon.build),
    "palm": (FOLDER, trees.palm),
    "pine": (FOLDER, trees.pine),
    "coral": (FOLDER, trees.coral),
    "tuft": (FOLDER, scatter.tuft),
    "shell": (FOLDER, scatter.shell),
    "crystal": (FOLDER, scatter.crystal),
    "geyser": (FOLDER, hazards.geyser),
    "urchins": (FOLDER, hazards.urchins),
    "camp": (FOLDER, camp.build),
    "cart": (FOLDER, cart.build),
    "clam_open": (FOLDER, clams.opened),
    "clam_shut": (FOLDER, clams.shut),
    "mimic": (FOLDER, mimic.build),
    "bell": (FOLDER, bell.build),
    "pearl": (FOLDER, clams.pearl),
    "signal_flare": (FOLDER, flare.build),
    "porthole": (FOLDER, fittings.porthole),
    "lantern": (FOLDER, fittings.lantern),
    "hatch_shut": (FOLDER, hatches.shut),
    "hatch_open": (FOLDER, hatches.opened),
    "barrels": (FOLDER, cargo.barrels),
    "crates": (FOLDER, cargo.crates),
    "coil": (FOLDER, cargo.coil),
    "cannonball": (FOLDER, duel.cannonball),
    "rocket": (FOLDER, duel.rocket),
    "hand_cannon": (FOLDER, duel.hand_cannon),
}
