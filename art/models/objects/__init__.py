"""What chips and stages put on the raft, in the air and on an arm."""

from collections.abc import Callable

from ..kit.model import Model
from . import fixtures, guns, hazards, lashed_crate, obstacles, stores, tackle, thrown, wax, weapons

MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    "swivel_gun": ("chips", guns.swivel_gun),
    "bombard": ("chips", guns.bombard),
    "galley": ("chips", stores.galley),
    "powder_barrel": ("chips", stores.powder_barrel),
    "supply": ("assets/stages", stores.supply),
    "fire_ship": ("chips", hazards.fire_ship),
    "sea_mine": ("chips", hazards.sea_mine),
    "barnacles": ("chips", hazards.barnacles),
    "breakwater": ("chips", obstacles.breakwater),
    "rock": ("assets/stages", obstacles.rock),
    "ice_block": ("assets/stages", obstacles.ice_block),
    "anchor": ("chips", thrown.anchor),
    "firepot": ("chips", thrown.firepot),
    "bilge_bucket": ("chips", thrown.bilge_bucket),
    "net": ("chips", thrown.net),
    "skipping_stone": ("chips", thrown.skipping_stone),
    "bottle": ("chips", thrown.bottle),
    "long_nine": ("chips", weapons.long_nine),
    "blunderbuss": ("chips", weapons.blunderbuss),
    "searchlight": ("chips", weapons.searchlight),
    "boarding_axe": ("chips", weapons.boarding_axe),
    "marlinspike": ("chips", weapons.marlinspike),
    "lashed_crate": ("assets/effects/props", lashed_crate.build),
    "wax": ("assets/effects/props", wax.build),
    **fixtures.MODELS,
    **tackle.MODELS,
}
