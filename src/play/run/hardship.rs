//! The steps of hardship. Each adds a rule to those before it.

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
        match self {
            Self::DearHarbours => ("Dear harbours", format!("Everything costs {DEARER_BY_PERCENT}% more.")),
            Self::OldHands => ("Old hands", "Rival navis and gun crews are at their best.".into()),
            Self::ShortRations => ("Short rations", "A win heals half as much.".into()),
            Self::FoulCompany => ("Foul company", "Enemies in common battles keep their traits.".into()),
            Self::SlimPickings => {
                ("Slim pickings", "Each prize offers one chip and one fitting fewer.".into())
            }
            Self::LongWatch => ("The long watch", "Beating a boss heals only half of your wounds.".into()),
            Self::EarlyStorms => ("Early storms", format!("The storm breaks in round {EARLY_STORM_ROUND}.")),
            Self::CrampedHull => {
                ("A cramped hull", "From the second sea, the hull is a size smaller.".into())
            }
            Self::ShortHanded => ("Short-handed", "Each draw offers one chip fewer.".into()),
            Self::LastStand => ("The last stand", "A boss answers each chip that hits it.".into()),
        }
    }
}

impl Run {
    pub fn suffers(&self, step: Hardship) -> bool {
        self.hardship > step as u8
    }
}
