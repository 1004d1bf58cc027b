//! What the pilot could attack with, and whether now is the time for it.

use tidewire_battle::{Action, Button, Buttons, Loaded, Navi};
use tidewire_content::{Attack, Boost, PanelId, Part};

use super::worth::{Aim, Judge, SURE};

/// It keeps a heal until it has lost this much HP, unless the heal is in the way.
const WORTH_HEALING: u32 = 40;
/// It wants an even chance of a hit at first, and any chance after this many ticks.
const PATIENCE_TICKS: u32 = 150;
/// A combo is worth about this many times its opening.
const COMBO_FACTOR: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Weapon<'a> {
    /// Chip is pressed, and Shoot is let go.
    pub button: Button,
    pub attack: &'a Attack,
    boost: Boost,
}

impl<'a> Weapon<'a> {
    pub fn of_chip(loaded: &Loaded<'a>) -> Option<Self> {
        Some(Self { button: Button::Chip, attack: loaded.def.attack.as_ref()?, boost: loaded.boost })
    }

    /// What letting go of Shoot does now, if that is more than a plain shot.
    pub fn of_shooter(navi: &'a Navi) -> Option<Self> {
        let attack = if navi.is_charged() { &navi.kit.charge_attack } else { &navi.kit.tap_attack };
        Some(Self { button: Button::Shoot, attack: attack.as_ref()?, boost: Boost::default() })
    }

    pub fn aim(&self, judge: &Judge, from: PanelId) -> Aim {
        let aim = judge.best_aim(self.attack, self.boost, from);
        let factor = if self.attack.then.is_some() { COMBO_FACTOR } else { 1 };
        Aim { likely: aim.likely * factor, at_best: aim.at_best * factor, ..aim }
    }

    /// Whether to use it with this aim, after `waited` ticks without an attack.
    pub fn is_due(&self, aim: Aim, judge: &Judge, at: PanelId, waited: u32, is_in_the_way: bool) -> bool {
        let (parts, body) = (&self.attack.parts, judge.body);
        let ahead = at.toward(body.side.facing());
        let has_room = ahead.is_some_and(|ahead| judge.panels[ahead].has_room());
        let wanted = SURE / 2 * PATIENCE_TICKS.saturating_sub(waited) / PATIENCE_TICKS;
        if aim.is_direct {
            aim.at_best > 0 && aim.likely * SURE >= aim.at_best * wanted
        } else if parts.has(|part| matches!(part, Part::Crate { .. })) {
            has_room
        } else if parts.heals() {
            body.max_hp - body.hp >= WORTH_HEALING || is_in_the_way
        } else {
            true
        }
    }
}

/// The direction to hold for the best follow-up, if any has a target.
pub(super) fn follow_up(action: &Action, judge: &Judge, at: PanelId) -> Option<Buttons> {
    let then = action.attack.then.as_ref()?;
    let held =
        [(judge.body.side.facing().into(), &then.ahead), (Button::Up, &then.up), (Button::Down, &then.down)];
    let held = held.into_iter().filter_map(|(button, attack)| Some((Some(button), attack.as_ref()?)));
    let worths = held.chain([(None, &then.attack)]).map(|(button, attack)| {
        (judge.best_aim(attack, Boost::default(), at).at_best, Buttons::from_iter(button))
    });
    worths.filter(|&(worth, _)| worth > 0).max_by_key(|&(worth, _)| worth).map(|(_, held)| held)
}
