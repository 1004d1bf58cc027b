//! What the three kinds of place have in common: a step at a time.

use tidewire_content::{PlaceKind, SeaDef};
use tidewire_tick::Input;

use super::duel::{Captain, Duel};
use super::hold::Hold;
use super::islands::Islands;
use crate::{PlaceEvents, PlaceOutcome, Terms};

pub enum Place {
    Islands(Box<Islands>),
    Hold(Box<Hold>),
    Duel(Box<Duel>),
}

impl Place {
    /// Only a duel has captains.
    pub fn new(kind: PlaceKind, sea: &SeaDef, seed: u64, terms: Terms, captains: [Captain; 2]) -> Self {
        match kind {
            PlaceKind::Islands => Self::Islands(Box::new(Islands::new(sea, seed).on_terms(terms))),
            PlaceKind::Hold => Self::Hold(Box::new(Hold::new(seed).on_terms(terms))),
            PlaceKind::Duel => Self::Duel(Box::new(Duel::on_terms(sea, seed, terms, captains))),
        }
    }

    pub fn kind(&self) -> PlaceKind {
        match self {
            Self::Islands(_) => PlaceKind::Islands,
            Self::Hold(_) => PlaceKind::Hold,
            Self::Duel(_) => PlaceKind::Duel,
        }
    }

    pub fn terms(&self) -> &Terms {
        match self {
            Self::Islands(islands) => &islands.terms,
            Self::Hold(hold) => &hold.terms,
            Self::Duel(duel) => &duel.terms,
        }
    }

    /// Whether its dare has not been failed so far. It is won by clearing the place with nothing left shut.
    pub fn is_dare_on(&self) -> bool {
        self.terms().is_dare
            && match self {
                Self::Islands(islands) => islands.ticks_left > 0,
                Self::Hold(hold) => !hold.was_caught,
                Self::Duel(_) => true,
            }
    }

    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        match self {
            Self::Islands(islands) => islands.step(input),
            Self::Hold(hold) => hold.step(input),
            Self::Duel(duel) => duel.step(input),
        }
    }

    /// How many caches or clams are still shut.
    pub fn unopened(&self) -> Option<usize> {
        let left = match self {
            Self::Islands(it) => it.caches.len() - it.caches_opened(),
            Self::Hold(it) => it.clams.len() - it.clams_opened(),
            Self::Duel(_) => return None,
        };
        (left > 0).then_some(left)
    }

    pub fn events(&self) -> &PlaceEvents {
        match self {
            Self::Islands(islands) => &islands.events,
            Self::Hold(hold) => &hold.events,
            Self::Duel(duel) => &duel.events,
        }
    }
}
