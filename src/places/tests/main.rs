//! Islands, holds and gun duels.

mod duel;
mod hold;
mod islands;
mod terms;

use tidewire_tick::{Button, Input};

fn holding(buttons: &[Button]) -> Input {
    Input { held: buttons.iter().copied().collect(), ..Input::default() }
}

fn pressing(buttons: &[Button]) -> Input {
    Input { pressed: buttons.iter().copied().collect(), ..holding(buttons) }
}
