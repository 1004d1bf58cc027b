//! What sets the pilot's levels apart.

use tidewire_content::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The least and the most ticks that it takes to notice an attack.
    pub reaction: (u16, u16),
    /// Ticks more for each other enemy whose attack is on its way.
    pub crowding: u16,
    /// The percentage of attacks that it notices far too late.
    pub slips: u8,
    /// The least and the most ticks that it idles after a step or an attack, unless it is in danger.
    pub dawdle: (u16, u16),
    /// By how many ticks it may mistime a parry. With none, it only blocks.
    pub parry_slip: Option<u16>,
    /// The percentage of a combo's windows that it makes.
    pub chains: u8,
    /// It notices stuns, recoveries, shimmer, guards and chances to counter.
    pub reads_openings: bool,
    pub max_hoisted: usize,
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        match level {
            Level::Masher | Level::Easy => Self {
                reaction: (20, 34),
                crowding: 4,
                slips: 8,
                dawdle: (16, 40),
                parry_slip: None,
                chains: 50,
                reads_openings: false,
                max_hoisted: 2,
            },
            Level::Normal => Self {
                reaction: (14, 22),
                crowding: 3,
                slips: 5,
                dawdle: (6, 20),
                parry_slip: Some(6),
                chains: 75,
                reads_openings: false,
                max_hoisted: 3,
            },
            Level::Hard => Self {
                reaction: (11, 14),
                crowding: 2,
                slips: 2,
                dawdle: (0, 8),
                parry_slip: Some(3),
                chains: 95,
                reads_openings: true,
                max_hoisted: 4,
            },
        }
    }
}
