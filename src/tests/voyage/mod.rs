//! The voyage and its places.

mod chart;
mod duel;
mod duel_online;
mod hold;
mod islands;
#[cfg(feature = "window")]
mod pages;
mod run;

use crate::battle::{Button, Input};

fn holding(buttons: &[Button]) -> Input {
    Input { held: buttons.iter().copied().collect(), ..Input::default() }
}

fn pressing(buttons: &[Button]) -> Input {
    Input { pressed: buttons.iter().copied().collect(), ..holding(buttons) }
}
