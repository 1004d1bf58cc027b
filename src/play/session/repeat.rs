//! Makes a held direction wait before it steps again. The rules repeat at once, so the wait is taken out of the input.

use tidewire_battle::{Activity, Battle, BattleId, Body, Button, Buttons, Input, Navi};

/// An attack may begin this long after its press, since a press waits for a step to end.
const AIMING_TICKS: u32 = 10;

#[derive(Default)]
pub(super) struct Repeat {
    /// The direction that was pressed last, and the ticks since.
    pressed: Option<(Button, u32)>,
    /// Ticks since the step that it led to began.
    stepped: Option<u32>,
    /// Ticks for which Chip, and Shoot, may still begin an attack.
    attacks: [u32; 2],
    /// The navi is attacking, its next chip is aimed, and its own attacks are.
    aims: [bool; 3],
}

impl Repeat {
    /// Before each tick.
    pub fn watch(&mut self, battle: &Battle, seat: BattleId) {
        let (Some(body), Some(navi)) = (battle.get::<Body>(seat), battle.get::<Navi>(seat)) else { return };
        if let (Activity::Step(step), Some((button, since)), None) =
            (&body.activity, self.pressed, self.stepped)
            && button.dir() == Some(step.dir)
            && u32::from(step.age) <= since
        {
            self.stepped = Some(step.age.into());
        }
        let own = if navi.is_charged() { &navi.kit.charge_attack } else { &navi.kit.tap_attack };
        let chip = battle.loaded(seat).and_then(|it| it.def.attack.as_ref());
        let still_aims = self.aims[2] && self.attacks[1] > 0 && !navi.held.has(Button::Shoot);
        self.aims = [
            body.action().is_some(),
            chip.is_some_and(|it| it.aimed) && body.statuses.jam == 0,
            own.as_ref().is_some_and(|it| it.aimed) || still_aims,
        ];
    }

    /// The buttons that the battle is told are held. A direction that aims an attack is never kept from it.
    pub fn held(&mut self, input: Input, wait: u32) -> Buttons {
        let (shoots, [chip, shot]) = (input.held.has(Button::Shoot), self.attacks);
        let left = |is_fresh, left: u32| if is_fresh { AIMING_TICKS } else { left.saturating_sub(1) };
        self.attacks = [left(input.pressed.has(Button::Chip), chip), left(shoots, shot)];
        if let Some(button) = input.pressed.iter().find(|it| it.dir().is_some()) {
            (self.pressed, self.stepped) = (Some((button, 0)), None);
        }
        let Some((button, since)) = &mut self.pressed else { return input.held };
        *since += 1;
        let is_waiting = self.stepped.is_some_and(|it| it < wait);
        self.stepped = self.stepped.map(|it| it.saturating_add(1));
        let [is_attacking, chip_aims, shot_aims] = self.aims;
        let is_aiming =
            is_attacking || chip_aims && self.attacks[0] > 0 || shot_aims && self.attacks[1] > 0 && !shoots;
        if is_waiting && !is_aiming { input.held.without(*button) } else { input.held }
    }
}
