//! The score of a match of several battles.

use serde::{Deserialize, Serialize};
use tidewire_battle::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Series {
    /// None for players who fight together, whose match is one battle.
    pub best_of: Option<u8>,
    /// Red's and blue's. A drawn battle is fought again.
    pub wins: [u8; 2],
    pub fought: u8,
}

impl Series {
    pub fn new(best_of: Option<u8>) -> Self {
        Self { best_of, ..Self::default() }
    }

    pub fn count(&mut self, outcome: Outcome) {
        self.fought = self.fought.saturating_add(1);
        if let Some(wins) = self.wins.get_mut(outcome as usize) {
            *wins = wins.saturating_add(1);
        }
    }

    pub fn is_over(&self) -> bool {
        self.best_of.map_or(self.fought > 0, |best_of| self.wins.iter().any(|&wins| wins > best_of / 2))
    }

    /// Itself, or else a rematch.
    pub fn next(self) -> Self {
        if self.is_over() { Self::new(self.best_of) } else { self }
    }
}
