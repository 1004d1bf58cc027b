//! What all navis share: turning a player's buttons into steps, shots, guards and chips.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::attack::{Cast, Source};
use super::cue::Cues;
use super::guard::USUAL_PARRY_TICKS;
use super::input::Inputs;
use super::shooter::{Release, Shooter};
use super::{
    Action, Activity, BattleId, Body, Button, Buttons, Chip, CueKind, Deck, Ids, Input, Panels, Round, Rules,
    Stage, in_order,
};
use crate::content::{Def, Hit, Look, NaviDef, Part, Timeline};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Navi>().system(Stage::Decide, obey_inputs);
}

/// A press waits this long for its navi to be free.
pub(super) const KEPT_TICKS: u16 = 6;

static PLAIN_SHOT: LazyLock<Timeline> = LazyLock::new(|| {
    let hit = Hit { damage: 2, flinch: false, ..default() };
    Timeline::single(Part::Shot { hit, range: None, look: Look::Plain })
});

#[derive(Component, Clone, Hash)]
pub struct Navi {
    pub def: Def<NaviDef>,
    pub shooter: Shooter,
    pub parry_ticks: u16,
    /// The buttons that are down, by which some attacks are aimed.
    pub held: Buttons,
    /// True on the tick when a full charge is let go. The navi's charge shot behaviour answers it.
    pub charge_shot_due: bool,
    kept: Buttons,
    kept_age: u16,
}

impl Navi {
    pub(super) fn new(def: Def<NaviDef>) -> Self {
        let (shooter, held, kept) = default();
        Self { def, shooter, parry_ticks: USUAL_PARRY_TICKS, held, charge_shot_due: false, kept, kept_age: 0 }
    }

    /// The newest presses replace older ones, which are forgotten after `KEPT_TICKS`.
    fn keep_presses(&mut self, input: Input) {
        let mut presses = input.pressed.without(Button::Draw).without(Button::Shoot);
        if input.pressed.has(Button::Shoot) {
            presses = presses.iter().filter(|button| button.dir().is_none()).collect();
        }
        self.kept_age = self.kept_age.saturating_add(1);
        if presses != Buttons::default() {
            (self.kept, self.kept_age) = (presses, 0);
        } else if self.kept_age > KEPT_TICKS {
            self.kept = Buttons::default();
        }
    }
}

fn obey_inputs(
    mut navis: Query<(&BattleId, (&mut Navi, &mut Body, Option<&mut Deck>))>,
    chips: Query<(&BattleId, Entity, &Chip)>,
    inputs: Res<Inputs>,
    round: Res<Round>,
    mut panels: ResMut<Panels>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    for (mut navi, mut body, deck) in in_order(&mut navis) {
        navi.charge_shot_due = false;
        let Some(at) = panels.locate(body.id) else { continue };
        let input = inputs.of(body.id);
        navi.held = input.held;
        navi.keep_presses(input);
        if !input.held.has(Button::Guard) {
            body.lower_guard();
        }
        if navi.shooter.read(input, &body) {
            cues.push(CueKind::Charged);
        }
        if !body.is_free() || round.draw_called {
            continue;
        }

        let presses = std::mem::take(&mut navi.kept);
        if presses.has(Button::Guard) || input.held.has(Button::Guard) {
            body.raise_guard(navi.parry_ticks);
            continue;
        }
        let own_chips = || chips.iter().filter(|(.., chip)| chip.holder == body.id);
        if presses.has(Button::Chip)
            && let Some((_, entity, chip)) = own_chips().min_by_key(|(id, ..)| **id)
        {
            body.activity = Activity::Action(Action::of_chip(&chip.card.def));
            deck.into_iter().for_each(|mut deck| deck.spend(chip.card.clone()));
            commands.entity(entity).despawn();
            continue;
        }
        match navi.shooter.fire() {
            Some(Release::Charged) => {
                navi.charge_shot_due = true;
                continue;
            }
            Some(Release::Plain { .. }) => {
                body.statuses.invisible = 0;
                let source = Source { plain_shot: true, ..Source::of(&body) };
                commands.spawn((ids.next(), Cast::new(PLAIN_SHOT.clone(), source, at)));
            }
            None => {}
        }
        let repeats = if input.pressed.has(Button::Shoot) { Buttons::default() } else { input.held };
        for dir in presses.iter().chain(repeats.iter()).filter_map(Button::dir) {
            if body.step(dir, &mut panels) {
                break;
            }
        }
    }
}
