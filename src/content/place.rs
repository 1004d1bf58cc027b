//! What content says of a voyage's places: the set pieces of a sea, and the perks of a fitting.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PlaceKind {
    Islands,
    Hold,
    Duel,
}

/// A set piece or a hazard. `docs/voyage.md` says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    Geysers,
    Spill,
    Cannonade,
    Runaway,
    Urchins,
    Castaway,
    Leaks,
    Chutes,
    Bells,
    GreatPearl,
    Mimics,
    Galley,
    Powder,
    Gale,
    SpringTide,
    Convoy,
    Staging,
    Rockfall,
}

impl Feature {
    pub fn place(self) -> PlaceKind {
        use Feature::*;
        match self {
            Geysers | Spill | Cannonade | Runaway | Urchins | Castaway => PlaceKind::Islands,
            Leaks | Chutes | Bells | GreatPearl | Mimics | Galley => PlaceKind::Hold,
            Powder | Gale | SpringTide | Convoy | Staging | Rockfall => PlaceKind::Duel,
        }
    }
}

/// What a fitting does in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Perk {
    Unnoticed,
    SureFooted,
    Dowsing,
    Flare,
    Charted,
    Stocked,
    Hardy,
    Ranging,
}
