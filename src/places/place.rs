//! What the three kinds of place have in common: a step at a time.

use serde::{Deserialize, Serialize};
use tidewire_tick::Input;

use super::duel::Duel;
use super::hold::Hold;
use super::islands::Islands;
use crate::{PlaceEvents, PlaceOutcome};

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

impl Place {
    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        match self {
            Self::Islands(islands) => islands.step(input),
            Self::Hold(hold) => hold.step(input),
            Self::Duel(duel) => duel.step(input),
        }
    }

    /// How many caches or clams are still shut, and what they are called.
    pub fn unopened(&self) -> Option<(usize, &'static str)> {
        let left = match self {
            Self::Islands(it) => (it.caches.len() - it.caches_opened(), "cache"),
            Self::Hold(it) => (it.clams.len() - it.clams_opened(), "clam"),
            Self::Duel(_) => return None,
        };
        (left.0 > 0).then_some(left)
    }

    pub fn events(&self) -> &PlaceEvents {
        match self {
            Self::Islands(islands) => &islands.events,
            Self::Hold(hold) => &hold.events,
            Self::Duel(duel) => &duel.events,
        }
    }
}
