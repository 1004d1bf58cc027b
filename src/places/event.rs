//! What happens in a place, and how a visit turns out.

use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_content::Ground;

/// For the eye and the ear, and for the voyage's purse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceEvent {
    Jumped,
    Landed,
    Splashed,
    Recalled,
    Shoved,
    Noticed,
    /// With its pearls.
    Cache(u32),
    Clam(u32),
    Banished(u32),
    Found(u32),
    /// With a percentage of the navi's maximum HP.
    Stung(u32),
    Rested(u32),
    Spouted,
    Rang,
    Swerved,
    Porthole,
    FlareTaken,
    FlareLit,
    HatchOpened,
    Ping,
    Call(Habit),
    Caught,
    TurnBegan,
    Hurry,
    Chose,
    Fired,
    Bounced,
    /// With its radius.
    Blast(f32),
    Hurt(u16),
    Healed(u16),
    Stocked(Weapon),
    Built,
    Refused,
    Sunk,
}

impl PlaceEvent {
    pub fn pearls(self) -> u32 {
        match self {
            Self::Cache(pearls) | Self::Clam(pearls) | Self::Banished(pearls) | Self::Found(pearls) => pearls,
            _ => 0,
        }
    }
}

/// What the last step brought about, and where.
pub type PlaceEvents = Vec<(PlaceEvent, Vec3)>;

#[derive(Clone, Debug, PartialEq)]
pub enum PlaceOutcome {
    Met {
        foe: String,
        ground: Ground,
    },
    Caught(Habit),
    /// By the beacon or the hatch, or as the winner of a duel.
    Cleared,
    Outgunned,
}

/// How a hold's lurker hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Follows,
    CutsOff,
    Darts,
    Borrows,
}

/// A duel's gun or tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Weapon {
    RoundShot,
    Keg,
    Grapeshot,
    LongNine,
    Anchor,
    Rocket,
    Gangplank,
    Lifeline,
}
