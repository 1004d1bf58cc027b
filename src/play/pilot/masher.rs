//! The pilot that only attacks. It shows which battles can be won without looking at the enemy's moves.

use tidewire_battle::{Battle, Body, Button, Deck, Hoist, Input, Navi, is_legal_hoist, nearest_enemy};

/// It presses something about five times a second.
const TICKS_A_PRESS: u32 = 12;
/// It taps Shoot for this many presses, and then holds it for a charge.
const TAPS: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct Masher {
    waited: u32,
    taps: u32,
}

impl Masher {
    pub fn input(&mut self, battle: &Battle, body: &Body) -> Input {
        let mut input = Input::default();
        let (Some(navi), Some(at)) = (battle.get::<Navi>(body.id), battle.panels().locate(body.id)) else {
            return input;
        };
        if self.taps >= TAPS {
            input.held = input.held.with(Button::Shoot);
        }
        self.waited += 1;
        if self.waited < TICKS_A_PRESS || !body.is_free() {
            return input;
        }
        self.waited = 0;
        let foe = nearest_enemy(at, body.side, battle.bodies(), battle.panels());
        let has_chip = battle.loaded(body.id).is_some();
        match foe.and_then(|foe| at.row_dir(foe)).filter(|&dir| body.way(dir, battle.panels()).is_some()) {
            Some(dir) => input.press(dir.into()),
            None if has_chip && body.statuses.jam == 0 => input.press(Button::Chip),
            None if !has_chip && battle.round().gauge_is_full() && !battle.round().draw_called => {
                input.press(Button::Draw)
            }
            None if self.taps < TAPS => {
                self.taps += 1;
                input.press(Button::Shoot);
            }
            None if navi.is_charged() => (input, self.taps) = (Input::default(), 0),
            None => {}
        }
        input
    }
}

/// Each chip of the hand in turn, if it goes with those before it.
pub(super) fn hoist(deck: &Deck) -> Hoist {
    let mut picks = Vec::new();
    for place in 0..deck.hand.len() {
        picks.push(place);
        if !is_legal_hoist(&deck.hand, &picks) {
            picks.pop();
        }
    }
    Hoist::new(&picks, None)
}
