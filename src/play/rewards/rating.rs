//! How well a battle was won: by time, hits taken and counters.

use serde::{Deserialize, Serialize};
use tidewire_battle::{Record, TICKS_A_SECOND};

/// From the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    Deckhand,
    Bosun,
    Mate,
    Captain,
    Admiral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub time: u32,
    pub hits: u32,
    pub counters: u32,
}

impl Rating {
    pub const FULL: Self = Self { time: 4, hits: 4, counters: 2 };

    /// Time loses a mark for each half of `par` begun beyond it, and hits lose one for every two begun.
    pub fn new(ticks_fought: u32, par_seconds: u16, record: &Record) -> Self {
        let par = u32::from(par_seconds.max(1)) * TICKS_A_SECOND;
        Self {
            time: Self::FULL.time.saturating_sub(ticks_fought.saturating_sub(par).div_ceil(par / 2)),
            hits: Self::FULL.hits.saturating_sub(record.hits_taken.div_ceil(2)),
            counters: record.counters.min(Self::FULL.counters),
        }
    }

    pub fn marks(self) -> u32 {
        self.time + self.hits + self.counters
    }

    /// A flawless fight with a rival, who cannot be countered, still makes captain.
    pub fn rank(self) -> Rank {
        match self.marks() {
            0..=2 => Rank::Deckhand,
            3..=4 => Rank::Bosun,
            5..=6 => Rank::Mate,
            7..=8 => Rank::Captain,
            _ => Rank::Admiral,
        }
    }
}
