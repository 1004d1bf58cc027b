//! The CPU's captain. It tries shots out on the real ground in the wind, and then presses a person's buttons.

use std::collections::VecDeque;

use bevy_math::prelude::*;
use tidewire_content::Level;
use tidewire_tick::{Button, Dice, Input};

use super::blasts::BARREL_BLAST;
use super::errands::{self, Aim, Errand};
use super::weapons::{Blast, Sky};
use super::{Body, Duel, FULL_POWER, GAIT, Phase, Role, Strike, TURN_TICKS, Weapon};
use crate::Walker;

/// Long enough for a person to see whose turn it is.
const THINKS_FOR_TICKS: u32 = 30;
/// It drops its errands with this much of its turn left.
const TICKS_TO_FIRE: u32 = 480;
/// What a weapon that can run out must gain over round shot, and what a sinking is worth, in HP.
const THRIFT: f32 = 7.0;
const SINKING: f32 = 20.0;
/// With no shot that is worth this much, it looks for a better place to stand.
const WORTH_FIRING: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
struct Plan {
    /// Ticks of walking, with the sign of the way.
    walk: i32,
    weapon: Weapon,
    facing: i8,
    elevation: i8,
    power: u8,
    worth: f32,
}

#[derive(Clone)]
pub struct Gunner {
    level: Level,
    turn: u16,
    /// The walks and weapons that are still to be tried, one a tick.
    untried: Vec<(i32, Weapon)>,
    /// None until it has thought of them.
    errands: Option<VecDeque<Errand>>,
    plan: Option<Plan>,
    is_settled: bool,
}

impl Gunner {
    pub fn new(level: Level) -> Self {
        Self { level, turn: u16::MAX, untried: Vec::new(), errands: None, plan: None, is_settled: false }
    }

    /// The most that it is out by, in degrees and in ticks of power, and how much of the wind it feels.
    fn skill(&self) -> (u16, u16, f32) {
        match self.level {
            Level::Masher | Level::Easy => (8, 9, 0.5),
            Level::Normal => (4, 5, 0.8),
            Level::Hard => (1, 1, 1.0),
        }
    }

    pub fn decide(&mut self, duel: &Duel) -> Input {
        let Phase::Aiming(left) = duel.phase else { return Input::default() };
        let is_green = matches!(self.level, Level::Masher | Level::Easy);
        if self.turn != duel.scene.turn {
            let walks: &[i32] = if is_green { &[0] } else { &[-110, 110, -45, 45, 0] };
            let guns = Weapon::ALL.into_iter().filter(|&it| !it.is_tool() && duel.scene.stock(it) != Some(0));
            let untried = walks.iter().flat_map(|&walk| guns.clone().map(move |gun| (walk, gun))).collect();
            *self = Self { turn: duel.scene.turn, untried, ..Self::new(self.level) };
        }
        if TURN_TICKS - left < THINKS_FOR_TICKS {
            return Input::default();
        }
        let errands = self.errands.get_or_insert_with(|| errands::plan(duel, !is_green));
        while let Some(errand) = errands.front_mut().filter(|_| left > TICKS_TO_FIRE || duel.power.is_some())
        {
            match errand.input(duel) {
                Some(input) => return input,
                None => _ = errands.pop_front(),
            }
        }
        errands.clear();
        if let Some((walk, weapon)) = self.untried.pop() {
            if walk == 0 || self.plan.is_none_or(|it| it.worth < WORTH_FIRING) {
                let plans = self.plan.into_iter().chain(self.best_shot(duel, walk, weapon));
                self.plan = plans.max_by(|a, b| a.worth.total_cmp(&b.worth));
            }
            return Input::default();
        }
        let ((degrees, ticks, _), Some(plan)) = (self.skill(), &mut self.plan) else {
            return Input::default();
        };
        if !std::mem::replace(&mut self.is_settled, true) {
            let mut dice = Dice::new(!duel.seed, self.turn.into());
            let mut slip = |max: u16| dice.between(0, 2 * max) as i8 - max as i8;
            plan.elevation = (plan.elevation + slip(degrees)).clamp(-80, 88);
            plan.power = plan.power.saturating_add_signed(slip(ticks)).min(FULL_POWER);
        }
        carry_out(plan, duel)
    }

    fn best_shot(&self, duel: &Duel, walk: i32, weapon: Weapon) -> Option<Plan> {
        let mut bodies = duel.scene.bodies.clone();
        bodies[duel.up].walker = walked(duel, walk)?;
        let from = bodies[duel.up];
        bodies.retain(|it| it.hp > 0);
        let wind = (f32::from(duel.wind) * self.skill().2).round() as i8;
        let sky = Sky { wind, bodies: bodies.iter().map(Body::middle).collect(), ..duel.sky() };
        let cost = if weapon == Weapon::RoundShot { 0.0 } else { THRIFT } + walk.abs() as f32 / 100.0;
        let tried = |(facing, elevation, power): (i8, i8, u8)| {
            let aim = Body { facing, elevation, ..from }.aim();
            let shots = weapon.shots(from.middle(), aim, f32::from(power) / f32::from(FULL_POWER));
            // The middle ball of a spread stands for the three or so that land near it.
            let (mut shot, count) = (shots[shots.len() / 2], shots.len().min(3) as f32);
            let end = std::iter::repeat_with(|| shot.fly(&sky)).flatten().find(|&it| it != Strike::Bounce);
            let blast = Blast { damage: weapon.specs().blast.damage * count, ..weapon.specs().blast };
            let worth =
                if end == Some(Strike::Burst) { worth(shot.at, blast, &bodies, from.role) } else { -50.0 };
            Plan { walk, weapon, facing, elevation, power, worth: worth - cost }
        };
        let best = |a: &Plan, b: &Plan| a.worth.total_cmp(&b.worth);
        let foes = bodies.iter().filter(|it| matches!(it.role, Role::Hand(_)) && it.role != from.role);
        let has_foe =
            |&facing: &i8| foes.clone().any(|it| (it.middle() - from.middle()).x * f32::from(facing) > -1.0);
        let aims =
            [-1, 1].into_iter().filter(has_foe).flat_map(|it| (-30..=82).step_by(8).map(move |up| (it, up)));
        let coarse =
            aims.flat_map(|(facing, up)| (12..=FULL_POWER).step_by(6).map(move |it| (facing, up, it)));
        let Plan { facing, elevation, power, .. } = coarse.map(tried).max_by(best)?;
        let powers = power - 4..=(power + 4).min(FULL_POWER);
        let fine =
            (elevation - 4..=elevation + 4).flat_map(|up| powers.clone().map(move |it| (facing, up, it)));
        fine.map(tried).max_by(best)
    }
}

/// Where a walk would end, unless in the sea.
fn walked(duel: &Duel, walk: i32) -> Option<Walker> {
    let mut walker = duel.hand().walker;
    for tick in 0..walk.abs() + 40 {
        let wish = Vec2::X * if tick < walk.abs() { walk.signum() as f32 } else { 0.0 };
        walker.step(&GAIT, wish, false, &duel.field.slabs_in(walker.reach(&GAIT)));
    }
    let is_clear = duel.rock().is_none_or(|rock| (rock.x - walker.at.x).abs() > 2.0);
    (walk == 0 || walker.is_grounded && walker.at.y > duel.scene.tide() + 0.8 && is_clear).then_some(walker)
}

/// Harm to the foe less harm to its own. A miss is worth more the nearer it is, which digs out cover.
fn worth(at: Vec2, blast: Blast, bodies: &[Body], own: Role) -> f32 {
    let is_set_off = |it: &&Body| it.role == Role::Barrel && blast.force_at(it.middle().distance(at)) > 0.0;
    let blasts = bodies.iter().filter(is_set_off).map(|it| (it.middle(), BARREL_BLAST)).chain([(at, blast)]);
    let hands = bodies.iter().filter(|it| matches!(it.role, Role::Hand(_)));
    let harm = |hand: &Body| {
        let damage: f32 =
            blasts.clone().map(|(at, it)| it.damage * it.force_at(hand.middle().distance(at))).sum();
        let harm = if damage >= hand.hp.into() { f32::from(hand.hp) + SINKING } else { damage };
        if hand.role == own { -1.5 * harm } else { harm }
    };
    let nearest =
        hands.clone().filter(|it| it.role != own).map(|it| it.middle().distance(at)).fold(40.0, f32::min);
    hands.map(harm).sum::<f32>() - nearest
}

fn carry_out(plan: &mut Plan, duel: &Duel) -> Input {
    let (Plan { weapon, facing, elevation, power, .. }, mut input) = (*plan, Input::default());
    if plan.walk == 0 {
        return Aim { weapon, facing, elevation, power }.input(duel);
    }
    input.press(if plan.walk < 0 { Button::Left } else { Button::Right });
    plan.walk -= plan.walk.signum();
    input
}
