//! What is kept of voyages that are over.

use serde::{Deserialize, Serialize};
use tidewire_content::DeckList;

pub const MAX_HISTORY: usize = 20;

/// Of all voyages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Log {
    pub sailed: u32,
    pub won: u32,
    /// The most that may be chosen.
    pub hardship: u8,
    /// The most pearls from one hold.
    pub best_haul: u32,
    /// Pearls that the last voyage has left for the next.
    pub savings: u32,
}

/// A stop, and the HP with which it was reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub sea: String,
    pub kind: String,
    pub encounter: Option<String>,
    pub hp: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Voyage {
    /// From 1. Its last battle's replay goes by it.
    pub number: u32,
    pub seed: u64,
    pub navi: String,
    pub hardship: u8,
    pub is_won: bool,
    /// How it ended, in a sentence.
    pub ending: String,
    pub ticks: u32,
    pub battles_won: u32,
    pub deck: DeckList,
    /// Those that were aboard.
    pub fittings: Vec<String>,
    pub stops: Vec<Call>,
    /// The names of what dealt the damage, from the most.
    pub dealt: Vec<(String, u32)>,
    pub unlocked: Vec<String>,
}
