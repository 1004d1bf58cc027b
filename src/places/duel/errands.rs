//! What the CPU does before it fires: it fetches crates, and gets clear of rocks and the tide, on foot or with tools.

use std::collections::VecDeque;

use bevy_math::prelude::*;
use tidewire_tick::{Button, Input};

use super::weapons::Sky;
use super::{Body, Duel, FULL_POWER, Field, GAIT, PLANK, ROCK, Role, Strike, Weapon};
use crate::{STATURE, Walker};

const LONGEST_WALK: usize = 360;
/// Well within a hand's reach of a crate.
const REACH: f32 = 0.55;
/// Ground that is less than this above a rising sea is no place to stay.
const FREEBOARD: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub weapon: Weapon,
    pub facing: i8,
    pub elevation: i8,
    pub power: u8,
}

#[derive(Clone, Debug)]
pub(super) enum Errand {
    Walk(VecDeque<Input>),
    /// With the stock that there was of the tool.
    Use(Aim, Option<u8>),
}

/// In order. The first that can be done of: leaving danger, and fetching the nearest crate.
pub(super) fn plan(duel: &Duel, uses_tools: bool) -> VecDeque<Errand> {
    let (hand, tide) = (duel.hand(), duel.scene.tide());
    let shore = tide + if duel.scene.turn + 2 >= duel.scene.tide_from { FREEBOARD } else { 0.3 };
    let is_safe = |feet: Vec2| {
        feet.y > shore
            && duel
                .rock()
                .is_none_or(|rock| ROCK.force_at(rock.distance(feet + Vec2::Y * STATURE / 2.0)) == 0.0)
    };
    let tool = |aim: Aim| Errand::Use(aim, duel.scene.stock(aim.weapon));
    let has = |tool: Weapon| uses_tools && duel.scene.stock(tool) != Some(0);
    let line_to = |suits: &dyn Fn(Vec2) -> bool| {
        Some(vec![tool(has(Weapon::Lifeline).then(|| lifeline(duel, suits))??)])
    };
    let escape = || {
        let is_well_clear = |feet: Vec2| is_safe(feet) && (feet.x - hand.walker.at.x).abs() > 2.2;
        let on_foot = [hand.facing, -hand.facing]
            .into_iter()
            .find_map(|way| walk(hand, &duel.field, way, &is_well_clear, &is_safe));
        on_foot.map(|it| vec![it]).or_else(|| line_to(&|at| is_safe(at - Vec2::Y)))
    };
    let fetch = |supplies: &Body| {
        let (goal, way) =
            (supplies.walker.at.xy(), if supplies.walker.at.x < hand.walker.at.x { -1 } else { 1 });
        let is_there = |feet: Vec2| feet.distance(goal) < REACH;
        let bridged = || {
            let (mut field, laid) = (duel.field.clone(), Body { facing: way, elevation: 0, ..*hand });
            field
                .planks
                .push(Some(laid.plank()).filter(|&it| has(Weapon::Gangplank) && duel.has_room_for(it))?);
            let plank = tool(Aim { weapon: Weapon::Gangplank, facing: way, elevation: 0, power: 0 });
            Some(vec![plank, walk(hand, &field, way, &is_there, &is_safe)?])
        };
        let on_foot = walk(hand, &duel.field, way, &is_there, &is_safe).map(|it| vec![it]);
        on_foot.or_else(bridged).or_else(|| line_to(&|at| is_safe(at) && at.distance(goal) < REACH - PLANK.y))
    };
    let landed = duel
        .scene
        .bodies
        .iter()
        .filter(|it| matches!(it.role, Role::Supplies(_)) && it.hp > 0 && !it.has_parachute);
    let apart = |it: &Body| it.middle().distance(hand.middle());
    let nearest = landed.min_by(|a, b| apart(a).total_cmp(&apart(b)));
    let errands = if is_safe(hand.walker.at.xy()) { nearest.and_then(fetch) } else { escape() };
    errands.unwrap_or_default().into()
}

/// The buttons of a walk that gets there, jumping whatever stops it, and comes to rest somewhere safe.
fn walk(
    hand: &Body,
    field: &Field,
    way: i8,
    is_there: &dyn Fn(Vec2) -> bool,
    is_safe: &dyn Fn(Vec2) -> bool,
) -> Option<Errand> {
    let (mut walker, mut inputs, mut is_stuck) = (hand.walker, VecDeque::new(), false);
    let step = |walker: &mut Walker, wish: f32, jump| {
        walker.step(&GAIT, Vec2::X * wish, jump, &field.slabs_in(walker.reach(&GAIT)));
    };
    while !is_there(walker.at.xy()) {
        let (mut input, before) = (Input::default(), walker.at.x);
        input.press(if way < 0 { Button::Left } else { Button::Right });
        if is_stuck {
            input.press(Button::Chip);
        }
        step(&mut walker, way.into(), is_stuck);
        is_stuck = walker.is_grounded && (walker.at.x - before).abs() < 0.002;
        inputs.push_back(input);
        if inputs.len() > LONGEST_WALK || walker.at.y < 0.0 {
            return None;
        }
    }
    (0..60).for_each(|_| step(&mut walker, 0.0, false));
    (walker.is_grounded && is_safe(walker.at.xy())).then_some(Errand::Walk(inputs))
}

/// A throw that lands on top of ground that suits.
fn lifeline(duel: &Duel, suits: &dyn Fn(Vec2) -> bool) -> Option<Aim> {
    let sky = Sky { bodies: Vec::new(), ..duel.sky() };
    let aims = [-1, 1].into_iter().flat_map(|facing| (10..=80).step_by(5).map(move |up| (facing, up)));
    let mut aims = aims.flat_map(|(facing, elevation)| {
        (12..=FULL_POWER).step_by(3).map(move |power| Aim {
            weapon: Weapon::Lifeline,
            facing,
            elevation,
            power,
        })
    });
    aims.find(|&Aim { weapon, facing, elevation, power }| {
        let hand = Body { facing, elevation, ..*duel.hand() };
        let mut shot = weapon.shots(hand.middle(), hand.aim(), f32::from(power) / f32::from(FULL_POWER))[0];
        let end = std::iter::repeat_with(|| shot.fly(&sky)).flatten().next();
        end == Some(Strike::Burst) && duel.field.normal(shot.at).y > 0.7 && suits(shot.at)
    })
}

impl Aim {
    /// The next button on the way to firing it.
    pub fn input(self, duel: &Duel) -> Input {
        let (hand, mut input) = (duel.hand(), Input::default());
        input.press(match duel.power {
            Some(power) if power >= self.power => return input,
            Some(_) => Button::Shoot,
            None if hand.walker.velocity != Vec3::ZERO => return input,
            None if hand.facing > self.facing => Button::Left,
            None if hand.facing < self.facing => Button::Right,
            None if duel.weapon() != self.weapon => Button::Draw,
            None if hand.elevation < self.elevation => Button::Up,
            None if hand.elevation > self.elevation => Button::Down,
            None => Button::Shoot,
        });
        input
    }
}

impl Errand {
    /// None once it is done, and the hand is at rest.
    pub fn input(&mut self, duel: &Duel) -> Option<Input> {
        let is_moving = !duel.shots.is_empty()
            || duel.hand().walker.velocity != Vec3::ZERO
            || !duel.hand().walker.is_grounded;
        let next = match self {
            Self::Walk(inputs) => inputs.pop_front(),
            Self::Use(aim, stock) => (duel.scene.stock(aim.weapon) >= *stock).then(|| aim.input(duel)),
        };
        next.or(is_moving.then(Input::default))
    }
}
