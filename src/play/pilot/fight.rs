//! The pilot's buttons in a fight: guard, attack, draw, or step.

use tidewire_battle::{Activity, Battle, Body, Button, Buttons, Dice, Input, Navi, PARRY_REACH, Passives};
use tidewire_content::{Event, PanelId};

use super::arms::{Weapon, follow_up};
use super::attention::Attention;
use super::danger::Danger;
use super::footwork::next_step;
use super::sight::Foe;
use super::skill::Skill;
use super::worth::Judge;

/// It leaves a marked panel once the hit is this near, whatever it was doing.
const ALARM_TICKS: u32 = 24;
/// It keeps its guard up for a hit that is this near.
const GUARD_TICKS: u32 = 14;
/// After this long it attacks in the face of a hit, and gets rid of a chip that has found no target.
const GIVE_UP_TICKS: u32 = 200;
/// The percentage of chances to parry a near attacker that it takes instead of dodging.
const PARRY_CHANCE: u8 = 50;

#[derive(Clone, Default)]
pub(super) struct Fighting {
    attention: Attention,
    /// Ticks since it last used a chip, and since it last let go of Shoot.
    chip_wait: u32,
    shot_wait: u32,
    idles_for: u16,
    /// The directions that aim the attack in progress.
    aiming: Buttons,
    /// For the hit that is coming: how many ticks before it the guard goes up, and whether by choice.
    guard_plan: Option<(u32, bool)>,
    /// Whether it has made up its mind about the open window of a combo.
    tried_window: bool,
    is_charging: bool,
}

/// What one decision has to go on.
struct Moment<'a> {
    judge: Judge<'a>,
    navi: &'a Navi,
    at: PanelId,
    skill: Skill,
}

impl Fighting {
    pub fn input(&mut self, battle: &Battle, body: &Body, skill: Skill, dice: &mut Dice) -> Input {
        let panels = battle.panels();
        let (Some(navi), Some(at)) = (battle.get::<Navi>(body.id), panels.locate(body.id)) else {
            return Input::default();
        };
        let sight = self.attention.look(battle, body.side, skill, dice);
        // Online, a rollback can undo ticks that it has seen.
        let age = battle.round().fought.saturating_sub(sight.time);
        let (obstacles, reads_openings) = (battle.obstacles(body.side), skill.reads_openings);
        let judge = Judge { battle, panels, body, sight: &sight, age, obstacles, reads_openings };
        // A chip that a fitting has just loaded has not been waited with.
        self.chip_wait = if battle.hoisted(body.id).next().is_some() { self.chip_wait + 1 } else { 0 };
        self.shot_wait += 1;

        let press = self.decide(&Moment { judge, navi, at, skill }, dice);
        let mut input = Input { held: self.aiming, ..Input::default() };
        // It charges all the time, so its way to shoot is to let go.
        let lets_go = press == Some(Button::Shoot) && body.is_free();
        if !lets_go {
            input.held = input.held.with(Button::Shoot);
            for button in press.into_iter().chain((!self.is_charging).then_some(Button::Shoot)) {
                input.press(button);
            }
        }
        self.is_charging = !lets_go;
        input
    }

    fn decide(&mut self, now: &Moment, dice: &mut Dice) -> Option<Button> {
        let Moment { judge: judge @ Judge { panels, body, .. }, at, skill, .. } = now;
        if let Activity::Action(action) = &body.activity {
            let is_new_window = action.can_chain() && !self.tried_window;
            self.tried_window = action.can_chain();
            if action.launches_in().is_none() {
                self.aiming = Buttons::default();
            }
            self.aiming = is_new_window
                .then(|| follow_up(action, judge, *at))?
                .filter(|_| dice.chance(skill.chains))?;
            return Some(Button::Shoot);
        }
        self.aiming = Buttons::default();
        let is_guarding = matches!(body.activity, Activity::Guard(_));
        // A fresh press of Shoot would drop a direction pressed with it.
        if !body.is_free() && !is_guarding || !self.is_charging {
            return None;
        }
        let danger = Danger::new(judge.sight, judge.age, body, panels);
        let next_hit = danger.next_hit(*at);
        if is_guarding {
            return next_hit.is_some_and(|ticks| ticks <= GUARD_TICKS).then_some(Button::Guard);
        }
        if let Some(ticks) = self.wait_to_guard(now, &danger, dice) {
            return (ticks == 0).then_some(Button::Guard);
        }
        self.idles_for = self.idles_for.saturating_sub(1);
        let is_alarmed = next_hit.is_some_and(|ticks| ticks <= ALARM_TICKS) || !danger.allows_stay(*at, 4);
        if self.idles_for > 0 && !is_alarmed {
            return None;
        }
        self.idles_for = 1 + dice.between(skill.dawdle.0, skill.dawdle.1);
        self.attack_or_step(now, &danger, dice)
    }

    /// If it means to guard against the next hit: in how many ticks.
    fn wait_to_guard(&mut self, now: &Moment, danger: &Danger, dice: &mut Dice) -> Option<u32> {
        let Moment { judge, navi, at, skill } = now;
        let Some(ticks) = danger.next_hit(*at).filter(|_| !danger.next_hit_breaks(*at)) else {
            self.guard_plan = None;
            return None;
        };
        let (lead, by_choice) = *self.guard_plan.get_or_insert_with(|| {
            let Some(slip) = skill.parry_slip.filter(|_| judge.body.statuses.parry_rest == 0) else {
                return (GUARD_TICKS, false);
            };
            let lead = (navi.kit.parry_ticks / 2 + dice.between(0, 2 * slip)).saturating_sub(slip);
            let is_near = |at_foe: PanelId| at_foe.column().abs_diff(at.column()) <= PARRY_REACH;
            let could_stun = judge.sight.foes.iter().any(|foe| foe.busy_for > judge.age && is_near(foe.at));
            (
                lead.into(),
                (skill.reads_openings && could_stun
                    || navi.kit.parry_ticks >= 2 * slip
                        && (navi.kit.advice.parries || gains_by_guarding(judge)))
                    && ticks <= ALARM_TICKS
                    && dice.chance(PARRY_CHANCE),
            )
        });
        (by_choice || !danger.allows_stay(*at, 0)).then(|| ticks.saturating_sub(lead))
    }

    fn attack_or_step(&mut self, now: &Moment, danger: &Danger, dice: &mut Dice) -> Option<Button> {
        let Moment { judge: judge @ Judge { battle, body, .. }, navi, at, .. } = now;
        let loaded = battle.loaded(body.id).filter(|_| body.statuses.jam == 0);
        let chip = loaded.as_ref().and_then(Weapon::of_chip);
        let is_in_the_way = loaded.as_ref().is_some_and(|it| battle.hoisted(body.id).count() > it.count);
        // A tap is a poor use of a charge that is nearly full.
        let can_spare_a_tap = navi.charge_share() < 0.5;
        let shooter = Weapon::of_shooter(navi)
            .filter(|_| navi.is_charged() || can_spare_a_tap && !navi.kit.advice.saves_taps);

        for (weapon, waited) in [(chip, &mut self.chip_wait), (shooter, &mut self.shot_wait)] {
            // An enemy who never lets up must not keep it from ever hitting back.
            let has_time =
                |it: &Weapon| *waited > GIVE_UP_TICKS || danger.allows_stay(*at, it.attack.length());
            let Some(weapon) = weapon.filter(has_time) else {
                continue;
            };
            let aim = weapon.aim(judge, *at);
            if weapon.is_due(aim, judge, *at, *waited, is_in_the_way) {
                (*waited, self.aiming) = (0, aim.held);
                return Some(weapon.button);
            }
        }
        let has_given_up = self.chip_wait > GIVE_UP_TICKS;
        if loaded.is_some()
            && (chip.is_none() || has_given_up && is_in_the_way)
            && danger.next_hit(*at).is_none()
        {
            self.chip_wait = 0;
            return Some(Button::Chip);
        }
        let round = battle.round();
        if round.gauge_is_full() && !round.draw_called && (battle.loaded(body.id).is_none() || has_given_up) {
            self.chip_wait = 0;
            return Some(Button::Draw);
        }
        let is_nearly_done = |foe: &Foe| foe.hp <= 2 * u32::from(navi.kit.shot_damage);
        let finishes = judge.sight.foes.iter().any(|foe| foe.at.row() == at.row() && is_nearly_done(foe));
        if finishes && shooter.is_none() && navi.kit.advice.tap_leads_to.is_none() {
            return Some(Button::Shoot);
        }
        let worth_from = |from| [chip, shooter].iter().flatten().map(|it| it.aim(judge, from).likely).max();
        if let Some(to) = navi.kit.advice.tap_leads_to.filter(|&to| !navi.is_charged() && at.steps_to(to) > 1)
        {
            let is_worth_it = worth_from(to) > worth_from(*at) || !danger.allows_stay(*at, 4);
            if can_spare_a_tap && is_worth_it && danger.allows_stay(to, GUARD_TICKS) {
                return Some(Button::Shoot);
            }
        }
        next_step(judge, danger, *at, |from| worth_from(from).unwrap_or(0), dice).map(Button::from)
    }
}

/// Whether a trigger of its own answers a parry or a block. That is worth the risk only with a window that it seldom misses.
fn gains_by_guarding(judge: &Judge) -> bool {
    let passives = judge.battle.get::<Passives>(judge.body.id);
    passives
        .is_some_and(|it| it.live_triggers().any(|it| matches!(it.trigger.on, Event::Parry | Event::Block)))
}
