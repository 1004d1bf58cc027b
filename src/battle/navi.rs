//! What all navis share: turning a player's buttons into steps, shots, guards and chips.

use bevy_ecs::prelude::*;
use tidewire_content::{Attack, Def, Hit, Look, Means, NaviDef, PanelId, Part, Pose, Timeline};

use super::attack::{Cast, Grade, Source};
use super::cue::Cues;
use super::input::Inputs;
use super::shooter::{Release, Shooter};
use super::{
    Action, Activity, BattleEvent, BattleEvents, BattleId, Body, Button, Buttons, Cause, Chip, CueKind, Deck,
    Ids, Input, Loaded, Outfit, Panels, Round, Rules, Stage, UsedChip, in_order,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Navi>().component::<ArmOut>().system(Stage::Decide, obey_inputs);
}

/// A press waits this long for its navi to be free.
pub(super) const KEPT_TICKS: u16 = 6;
/// A longer press of Shoot is shown and heard as a charge.
const LONGEST_TAP: u16 = 10;

/// What a navi's behaviours and forms may change about its shots and its guard.
#[derive(Clone, Hash)]
pub struct Kit {
    /// What a charged release of Shoot begins.
    pub charge_attack: Option<Attack>,
    /// What a tap of Shoot does in place of the plain shot.
    pub tap_attack: Option<Attack>,
    /// For how long Shoot must be held.
    pub charge_ticks: u16,
    /// Of a plain shot.
    pub shot_damage: u16,
    /// A guard parries for this long after it is raised.
    pub parry_ticks: u16,
    pub advice: Advice,
}

/// What a marker tells the CPU pilot of its trick. No rule reads it.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Advice {
    /// A parry is worth more than a dodge.
    pub parries: bool,
    /// Its tap attack has done what it is for, so a charge is worth more.
    pub saves_taps: bool,
    /// Where a tap of Shoot takes it.
    pub tap_leads_to: Option<PanelId>,
}

impl Default for Kit {
    fn default() -> Self {
        let (charge_attack, tap_attack, advice) = Default::default();
        Self { charge_attack, tap_attack, charge_ticks: 70, shot_damage: 2, parry_ticks: 6, advice }
    }
}

/// Which arm mode is out. A model shows it as its node `ARM_<mode>`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArmOut(pub &'static str);

impl Default for ArmOut {
    fn default() -> Self {
        Self("hand")
    }
}

/// On every navi: turns its buttons into steps, shots, guards and chips.
#[derive(Component, Clone, Hash)]
#[require(ArmOut)]
pub struct Navi {
    pub def: Def<NaviDef>,
    /// Set afresh in [`Stage::Fit`](crate::Stage::Fit).
    pub kit: Kit,
    pub shooter: Shooter,
    /// The buttons that are down, by which some attacks are aimed.
    pub held: Buttons,
    kept: Buttons,
    kept_age: u16,
}

impl Navi {
    pub(super) fn new(def: Def<NaviDef>) -> Self {
        let (kit, shooter, held, kept) = Default::default();
        Self { def, kit, shooter, held, kept, kept_age: 0 }
    }

    /// How full the charge is, from 0 to 1.
    pub fn charge_share(&self) -> f32 {
        (f32::from(self.shooter.charge()) / f32::from(self.kit.charge_ticks)).min(1.0)
    }

    /// Whether it is charging, shooting, or in its charge shot.
    pub fn is_shooting(&self, body: &Body) -> bool {
        match &body.activity {
            Activity::Action(action) => action.chip.is_none(),
            _ => self.shooter.charge() > 0 || self.shooter.is_recoiling(),
        }
    }

    /// Shoot has been held for longer than a tap.
    pub fn is_charging(&self) -> bool {
        self.shooter.charge() > LONGEST_TAP
    }

    /// Whether releasing Shoot now would fire the charge shot.
    pub fn is_charged(&self) -> bool {
        self.shooter.charge() >= self.kit.charge_ticks
    }

    /// A button is down, or a press or a shot waits for it to be free.
    pub(super) fn has_orders(&self) -> bool {
        self.held != Buttons::default() || self.kept != Buttons::default() || self.shooter.owes_a_shot()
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

    /// Reads the buttons that count even while the navi is busy.
    fn read(&mut self, input: Input, body: &mut Body, cues: &mut Cues) {
        self.held = input.held;
        self.keep_presses(input);
        if !input.held.has(Button::Guard) {
            body.lower_guard();
        }
        if self.shooter.read(input, body, self.kit.charge_ticks) {
            cues.push(CueKind::Charged);
        } else if self.shooter.charge() == LONGEST_TAP + 1 {
            cues.push(CueKind::ChargeBegan);
        }
        if let Activity::Action(action) = &mut body.activity
            && input.pressed.has(Button::Shoot)
            && action.chain(input.held, body.side)
        {
            self.shooter.drop_owed();
        }
    }
}

fn obey_inputs(
    mut navis: Query<(&BattleId, (&mut Navi, &mut Body, &Outfit, Option<&mut Deck>))>,
    chips: Query<(&BattleId, (Entity, &BattleId, &Chip))>,
    inputs: Res<Inputs>,
    round: Res<Round>,
    mut panels: ResMut<Panels>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
    mut commands: Commands,
) {
    for (mut navi, mut body, outfit, mut deck) in in_order(&mut navis) {
        let Some(at) = panels.locate(body.id) else { continue };
        let input = inputs.of(body.id);
        navi.read(input, &mut body, &mut cues);
        if !body.is_free() || round.draw_called {
            continue;
        }

        let presses = std::mem::take(&mut navi.kept);
        if presses.has(Button::Guard) || input.held.has(Button::Guard) {
            body.raise_guard(navi.kit.parry_ticks);
            cues.push(CueKind::GuardRaised);
            continue;
        }
        if presses.has(Button::Chip)
            && body.statuses.jam == 0
            && let queue = in_order(chips.iter().filter(|(_, (.., chip))| chip.holder == body.id))
            && let Some(loaded) = Loaded::next(queue.iter().map(|(.., chip)| &chip.card.def), Some(outfit))
        {
            let used_chip = loaded.def.behaviour.is_some().then_some(*queue[0].1);
            let action = Action::of_chip(loaded.def, loaded.boost, used_chip, input.held);
            let source = action.as_ref().map_or_else(|| Source::of(&body), |action| action.source(&body));
            for &(entity, &id, chip) in &queue[..loaded.count] {
                if let Some(deck) = &mut deck {
                    deck.spend(chip);
                }
                if chip.card.def.behaviour.is_some() {
                    let source = Source { used_chip: Some(id), ..source.clone() };
                    commands.entity(entity).remove::<Chip>().insert(UsedChip { source, lingers: 0 });
                } else {
                    commands.entity(entity).despawn();
                }
            }
            events.push(BattleEvent::ChipUsed { who: body.id, chip: loaded.def.clone() });
            body.record.note_chip(loaded.def);
            cues.push(CueKind::ChipUsed);
            if loaded.def.is_signal() {
                cues.push(CueKind::Signalled { who: body.id });
            }
            body.activity = action.map_or(Activity::Idle, Activity::Action);
            continue;
        }
        if let Some(release) = navi.shooter.fire() {
            let (attack, grade, cause) = match release {
                Release::Charged => (&navi.kit.charge_attack, Grade::CanCounter, Cause::Charge),
                Release::Plain { .. } => (&navi.kit.tap_attack, Grade::Common, Cause::Tap),
            };
            body.record.shots += if release == Release::Charged { 5 } else { 1 };
            if let Some(attack) = attack {
                body.activity = Activity::Action(Action::new(attack.clone(), cause, grade, input.held));
                continue;
            }
            body.statuses.invisible = 0;
            let hit = Hit { damage: navi.kit.shot_damage, flinch: false, ..Default::default() };
            let shot = Part::shot(hit, Look::Plain);
            let source = Source {
                grade: Grade::PlainShot,
                means: Some(Means::Shot),
                pose: Some(Pose::Shoot),
                ..Source::of(&body)
            };
            commands.spawn((ids.next(), Cast::new(Timeline::single(shot), source, at)));
        }
        let repeats = if input.pressed.has(Button::Shoot) { Buttons::default() } else { input.held };
        for dir in presses.iter().chain(repeats.iter()).filter_map(Button::dir) {
            if body.step(dir, &mut panels) {
                break;
            }
        }
    }
}
