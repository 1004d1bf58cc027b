//! The steps of hardship. Each adds a rule to those before it.

use tidewire_words::{key_of, t};

use super::Run;

pub const MAX_HARDSHIP: u8 = Hardship::ALL.len() as u8;
/// Enemies' HP, for each step.
pub const TOUGHER_BY_PERCENT: i32 = 8;
pub const DEARER_BY_PERCENT: u32 = 30;
pub const EARLY_STORM_ROUND: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hardship {
    DearHarbours,
    OldHands,
    ShortRations,
    FoulCompany,
    SlimPickings,
    LongWatch,
    EarlyStorms,
    CrampedHull,
    ShortHanded,
    LastStand,
}

impl Hardship {
    pub const ALL: [Self; 10] = {
        use Hardship::*;
        [
            DearHarbours,
            OldHands,
            ShortRations,
            FoulCompany,
            SlimPickings,
            LongWatch,
            EarlyStorms,
            CrampedHull,
            ShortHanded,
            LastStand,
        ]
    };

    /// Its name and its rule.
    pub fn in_words(self) -> (&'static str, String) {
        let key = key_of("hardship", self);
        (t!(&key), t!(&(key + ".rule"), percent = DEARER_BY_PERCENT, round = EARLY_STORM_ROUND))
    }
}

impl Run {
    pub fn suffers(&self, step: Hardship) -> bool {
        self.hardship > step as u8
    }
}
