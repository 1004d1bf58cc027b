"""What a navi wears in a form. None of it depends on the wearer's shape."""

from collections.abc import Callable

from ..kit.model import Model
from . import bonds, craft_bonds, rigs, tempers, wooden_bonds

FOLDER = "assets/forms"
MODELS: dict[str, tuple[str, Callable[[], Model]]] = {
    "fiery": (FOLDER, tempers.fiery),
    "steady": (FOLDER, tempers.steady),
    "breezy": (FOLDER, tempers.breezy),
    "bright": (FOLDER, tempers.bright),
    "bond_wick": (FOLDER, bonds.wick),
    "bond_egret": (FOLDER, bonds.egret),
    "bond_bollard": (FOLDER, bonds.bollard),
    "bond_morse": (FOLDER, bonds.morse),
    "bond_purl": (FOLDER, craft_bonds.purl),
    "bond_azimuth": (FOLDER, craft_bonds.azimuth),
    "bond_flotsam": (FOLDER, wooden_bonds.flotsam),
    "bond_tack": (FOLDER, wooden_bonds.tack),
    "storm_sail": (FOLDER, rigs.storm_sail),
    "boiler": (FOLDER, rigs.boiler),
    "paddle_wheels": (FOLDER, rigs.paddle_wheels),
    "dynamo": (FOLDER, rigs.dynamo),
}
