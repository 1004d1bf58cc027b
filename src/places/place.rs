//! What the three kinds of place have in common: a step, what happens in it, and how it turns out.

use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_content::Ground;
use tidewire_tick::Input;

use super::duel::Duel;
use super::hold::{Habit, Hold};
use super::islands::Islands;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PlaceKind {
    Islands,
    Hold,
    Duel,
}

pub enum Place {
    Islands(Box<Islands>),
    Hold(Box<Hold>),
    Duel(Box<Duel>),
}

/// For the eye and the ear, and for the voyage's purse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stir {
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
    Mended(u16),
    Stocked(super::duel::Weapon),
    Built,
    Refused,
    Sunk,
}

impl Stir {
    pub fn pearls(self) -> u32 {
        match self {
            Self::Cache(pearls) | Self::Clam(pearls) | Self::Banished(pearls) => pearls,
            _ => 0,
        }
    }
}

/// What the last step stirred, and where.
pub type Stirs = Vec<(Stir, Vec3)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Upshot {
    Met {
        foe: String,
        ground: Ground,
    },
    Caught(Habit),
    /// By the beacon or the hatch, or as the winner of a duel.
    Cleared,
    Outgunned,
}

impl Place {
    pub fn step(&mut self, input: Input) -> Option<Upshot> {
        match self {
            Self::Islands(islands) => islands.step(input),
            Self::Hold(hold) => hold.step(input),
            Self::Duel(duel) => duel.step(input),
        }
    }

    pub fn stirs(&self) -> &Stirs {
        match self {
            Self::Islands(islands) => &islands.stirs,
            Self::Hold(hold) => &hold.stirs,
            Self::Duel(duel) => &duel.stirs,
        }
    }
}
