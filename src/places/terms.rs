//! What sets one visit to a place apart: the sea's set pieces, the hull's perks, and any dare.

use serde::{Deserialize, Serialize};
use tidewire_content::{Feature, Perk, PlaceKind, SeaDef};
use tidewire_tick::Dice;

const FEATURES_A_VISIT: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub features: Vec<Feature>,
    pub perks: Vec<Perk>,
    /// The player has taken the place's dare.
    pub is_dare: bool,
}

impl Terms {
    /// With no perks and no dare.
    pub fn of(kind: PlaceKind, sea: &SeaDef, seed: u64) -> Self {
        let mut features: Vec<_> = sea.features.iter().copied().filter(|it| it.place() == kind).collect();
        Dice::new(seed, u64::MAX).shuffle(&mut features);
        features.truncate(FEATURES_A_VISIT);
        Self { features, ..Self::default() }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub fn has_perk(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }
}
