//! Choosing a weapon, aiming it and firing it.

use bevy_math::prelude::*;
use tidewire_content::{Perk, Side};
use tidewire_tick::{Button, Input, TICKS_A_SECOND};

use super::{Body, Duel, FULL_POWER, GAIT, PLANK, Phase, Weapon};
use crate::{PlaceEvent, STATURE};

/// After firing there is this long to take cover.
const RETREAT_TICKS: u32 = 2 * TICKS_A_SECOND;
/// A press that is shorter than this moves the aim by just one degree.
const TAP_TICKS: u8 = 9;
const SIGHT_REACH: f32 = 4.1;
const PLANK_REACH: f32 = 2.0;
const FORESEEN_TICKS: u16 = 70;
const TICKS_A_TRAIL_POINT: u16 = 4;
/// A first aim passes at least this far from the middle of every crewmate.
const SAFE_BERTH: f32 = 1.3;

/// What a hand judges its next shot by.
#[derive(Clone, Debug)]
pub struct LastShot {
    pub power: u8,
    pub elevation: i8,
    pub trail: Vec<Vec2>,
}

impl Body {
    /// The middle of a gangplank that it lays now. Aimed level, that carries on from the feet.
    pub fn plank(&self) -> Vec2 {
        self.walker.at.xy() + self.aim() * PLANK_REACH - Vec2::Y * PLANK.y / 2.0
    }
}

impl Duel {
    /// Where the mark at the end of the line of sight is.
    pub fn sight(&self) -> Vec2 {
        self.hand().middle() + self.hand().aim() * SIGHT_REACH
    }

    /// Whether the line of sight at this elevation runs by one of the hand's own crew.
    pub fn points_at_a_crewmate(&self, elevation: i8) -> bool {
        let hand = Body { elevation, ..*self.hand() };
        self.scene.crew(self.scene.side()).filter(|&it| it != self.up).any(|mate| {
            let apart = self.scene.bodies[mate].middle() - hand.middle();
            apart.dot(hand.aim()) > 0.0 && apart.perp_dot(hand.aim()).abs() < SAFE_BERTH
        })
    }

    /// Raises the aim as little as will do, or else lowers it.
    pub(super) fn aim_clear_of_the_crew(&mut self) {
        let usual = self.hand().elevation;
        let mut choices = (usual..=85).step_by(5).chain((-30..usual).rev().step_by(5));
        let clear = choices.find(|&it| !self.points_at_a_crewmate(it));
        self.scene.bodies[self.up].elevation = clear.unwrap_or(usual);
    }

    /// With a perk, the start of the path that a shot would take if it were fired now.
    pub fn foreseen_path(&self) -> Vec<Vec2> {
        let is_ranging = self.terms.has_perk(Perk::Ranging) && self.scene.side() == Side::Red;
        let Some(power) = self.power.filter(|_| is_ranging) else { return Vec::new() };
        let shots = self.weapon().shots(
            self.hand().middle(),
            self.hand().aim(),
            f32::from(power) / f32::from(FULL_POWER),
        );
        let (mut shot, sky) = (shots[shots.len() / 2], self.sky());
        let path = (0..FORESEEN_TICKS).map_while(|_| shot.fly(&sky).is_none().then_some(shot.at));
        path.step_by(TICKS_A_TRAIL_POINT.into()).collect()
    }

    pub(super) fn note_trail(&mut self) {
        if let Some(shot) = self.shots.get(self.shots.len() / 2)
            && let Some(last) = self.last_shots.get_mut(&self.up)
            && shot.ticks.is_multiple_of(TICKS_A_TRAIL_POINT)
        {
            last.trail.push(shot.at);
        }
    }

    pub(super) fn aim(&mut self, input: Input) {
        let hand = &mut self.scene.bodies[self.up];
        let held = input.held.axis(Button::Down, Button::Up);
        self.aiming_ticks = if held == 0 { 0 } else { self.aiming_ticks.saturating_add(1) };
        let tilt =
            if self.aiming_ticks > TAP_TICKS { held } else { input.pressed.axis(Button::Down, Button::Up) };
        hand.elevation = hand.elevation.saturating_add(tilt as i8).clamp(-80, 88);
        let turn = input.pressed.axis(Button::Guard, Button::Draw);
        match self.power {
            Some(power) if power == FULL_POWER || !input.held.has(Button::Shoot) => self.fire(power),
            Some(power) => self.power = Some(power + 1),
            None if turn != 0 => self.change_weapon(turn),
            None if !input.pressed.has(Button::Shoot) || !self.shots.is_empty() => {}
            None if self.weapon() == Weapon::Gangplank => self.lay_plank(),
            None => self.power = Some(0),
        }
    }

    fn change_weapon(&mut self, turn: i32) {
        let count = Weapon::ALL.len() as i32;
        let mut others =
            (1..=count).map(|by| Weapon::ALL[(self.weapon() as i32 + turn * by).rem_euclid(count) as usize]);
        let next = others.find(|&it| self.scene.stock(it) != Some(0));
        self.scene.weapons[self.scene.side() as usize] = next.unwrap_or(Weapon::RoundShot);
        self.emit(PlaceEvent::Chose, self.hand().middle());
    }

    fn spend(&mut self) {
        let (side, weapon) = (self.scene.side() as usize, self.weapon());
        let stock = &mut self.scene.stocks[side][weapon as usize];
        *stock = stock.map(|it| it.saturating_sub(1));
        if *stock == Some(0) {
            self.scene.weapons[side] = Weapon::RoundShot;
        }
    }

    /// A plank may not run through a body.
    pub fn has_room_for(&self, plank: Vec2) -> bool {
        let room = (PLANK + Vec2::new(2.0 * GAIT.half_width, STATURE)) / 2.0 - 0.01;
        !self.scene.bodies.iter().any(|it| it.hp > 0 && (it.middle() - plank).abs().cmplt(room).all())
    }

    fn lay_plank(&mut self) {
        let plank = self.hand().plank();
        let has_room = self.has_room_for(plank);
        self.emit(if has_room { PlaceEvent::Built } else { PlaceEvent::Refused }, plank);
        if has_room {
            self.field.planks.push(plank);
            self.spend();
        }
    }

    fn fire(&mut self, power: u8) {
        let (hand, weapon) = (*self.hand(), self.weapon());
        self.shots = weapon.shots(hand.middle(), hand.aim(), f32::from(power) / f32::from(FULL_POWER));
        self.power = None;
        self.last_shots.insert(self.up, LastShot { power, elevation: hand.elevation, trail: Vec::new() });
        self.emit(PlaceEvent::Fired, hand.middle() + hand.aim() * 0.7);
        self.spend();
        if !weapon.is_tool() {
            self.phase = Phase::Retreating(RETREAT_TICKS);
        }
    }
}
