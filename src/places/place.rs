//! What the three kinds of place have in common: a step at a time.

use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_tick::Input;

use super::duel::Duel;
use super::hold::Hold;
use super::islands::Islands;
use crate::{Stirs, Upshot};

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
