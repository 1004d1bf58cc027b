//! A visit to a place as it is saved: its terms, and every button so far, from which it is played again on resuming.

use serde::{Deserialize, Serialize};
use tidewire_battle::{Buttons, Input, TICKS_A_SECOND};
use tidewire_places::Terms;

/// Well within what a save may hold, and more than an hour of play needs.
const MAX_RUNS: usize = 30_000;
const MAX_TICKS: usize = 3600 * TICKS_A_SECOND as usize;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Landing {
    pub terms: Terms,
    /// The fitting that its dare is for.
    pub stake: Option<String>,
    /// The buttons that are held and pressed, and for how many ticks.
    trail: Vec<(u8, u8, u16)>,
}

impl Landing {
    pub fn new(terms: Terms, stake: Option<String>) -> Self {
        Self { terms, stake, trail: Vec::new() }
    }

    pub fn note(&mut self, input: Input) {
        match self.trail.last_mut() {
            Some((held, pressed, ticks))
                if (*held, *pressed) == (input.held.0, input.pressed.0) && *ticks < u16::MAX =>
            {
                *ticks += 1
            }
            _ => self.trail.push((input.held.0, input.pressed.0, 1)),
        }
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let each = |&(held, pressed, ticks): &(u8, u8, u16)| {
            std::iter::repeat_n(
                Input { held: Buttons(held), pressed: Buttons(pressed), hoist: None },
                ticks.into(),
            )
        };
        self.trail.iter().flat_map(each).take(MAX_TICKS)
    }

    /// Whether it could be played again to where it now is.
    pub fn can_be_saved(&self) -> bool {
        self.trail.len() <= MAX_RUNS
            && self.trail.iter().map(|it| usize::from(it.2)).sum::<usize>() <= MAX_TICKS
    }
}
