//! What a duel's shots, blasts and falls do.

use bevy_math::prelude::*;

use super::scene::{HAND_HP, Role};
use super::weapons::{Blast, Sky, Strike};
use super::{Duel, GAIT, Weapon};
use crate::{Gait, PlaceEvent, STEP, Walker};

pub const BARREL_BLAST: Blast = Blast { radius: 2.1, damage: 35.0, push: 9.0 };
const PARACHUTE_SPEED: f32 = 3.5;
const KIT_HP: u16 = 25;
const ANCHOR_SPEED: f32 = 7.0;

impl Duel {
    pub fn sky(&self) -> Sky<'_> {
        let bodies = self.scene.bodies.iter().filter(|it| it.hp > 0).map(|it| it.middle()).collect();
        Sky { field: &self.field, wind: self.wind, tide: self.scene.tide(), bodies }
    }

    pub(super) fn fly_shots(&mut self) {
        for mut shot in std::mem::take(&mut self.shots) {
            match shot.fly(&self.sky()) {
                None => {}
                Some(Strike::Bounce) => self.emit(PlaceEvent::Bounced, shot.at),
                Some(Strike::Splash) => {
                    shot.bursts = 0;
                    self.emit(PlaceEvent::Splashed, shot.at);
                }
                Some(Strike::Burst) => {
                    (shot.bursts, shot.velocity) = (shot.bursts - 1, Vec2::NEG_Y * ANCHOR_SPEED);
                    match shot.weapon {
                        Weapon::Lifeline => self.haul(shot.at),
                        weapon => self.blast(shot.at, weapon.specs().blast),
                    }
                }
            }
            self.shots.extend((shot.bursts > 0).then_some(shot));
        }
    }

    /// To the nearest place with room for a body.
    fn haul(&mut self, to: Vec2) {
        let offsets = (0..12).flat_map(|up| [0.0, -0.3, 0.3].map(|x| Vec2::new(x, 0.125 * up as f32)));
        let has_room = |it: &Walker| {
            !self.field.slabs_in(it.reach(&GAIT)).iter().any(|slab| slab.overlaps(&it.body(&GAIT)))
        };
        if let Some(walker) = offsets.map(|it| Walker::new((to + it).extend(0.0))).find(has_room) {
            self.scene.bodies[self.up].walker = walker;
            self.emit(PlaceEvent::Recalled, walker.at.xy());
        }
    }

    pub fn blast(&mut self, at: Vec2, blast: Blast) {
        self.field.carve(at, blast.radius);
        self.scene.craters.push((at, blast.radius));
        self.emit(PlaceEvent::Blast(blast.radius), at);
        for place in 0..self.scene.bodies.len() {
            let body = &mut self.scene.bodies[place];
            let (middle, force) = (body.middle(), blast.force_at(body.middle().distance(at)));
            if body.hp == 0 || force == 0.0 {
                continue;
            }
            let damage = (blast.damage * force).ceil() as u16;
            let away = ((middle - at).normalize_or_zero() + Vec2::Y * 0.9).normalize_or(Vec2::Y);
            body.walker.throw((away * blast.push * (1.0 + force) / 2.0).extend(0.0));
            body.hp = body.hp.saturating_sub(damage);
            match (body.role, body.hp) {
                (Role::Hand(_), hp) => {
                    self.emit(PlaceEvent::Hurt(damage), middle);
                    self.events.extend((hp == 0).then_some((PlaceEvent::Sunk, middle.extend(0.0))));
                }
                (Role::Barrel, _) => self.blast(middle, BARREL_BLAST),
                (Role::Supplies(_), _) => {}
            }
        }
    }

    /// `wish` and `jump` are for the hand whose turn it is.
    pub(super) fn move_bodies(&mut self, wish: f32, jump: bool) {
        let tide = self.scene.tide();
        for (place, body) in self.scene.bodies.iter_mut().enumerate().filter(|it| it.1.hp > 0) {
            let (walker, is_up) = (&mut body.walker, place == self.up);
            if body.has_parachute {
                walker.velocity.y = walker.velocity.y.max(-PARACHUTE_SPEED);
            }
            // A body that has been thrown flies as it was thrown, while a jump can be steered.
            let is_flung = !walker.is_grounded && (!is_up || walker.velocity.x.abs() > GAIT.speed);
            let gait = Gait { air_grip: if is_flung { 0.0 } else { GAIT.air_grip }, ..GAIT };
            let (before, solids) = (walker.at, self.field.slabs_in(walker.reach(&GAIT)));
            let stride = walker.step(&gait, Vec2::X * if is_up { wish } else { 0.0 }, jump && is_up, &solids);
            walker.at.z = 0.0;
            if is_flung && (walker.at.x - before.x).abs() < walker.velocity.x.abs() * STEP / 2.0 {
                walker.velocity.x = 0.0;
            }
            body.has_parachute &= !walker.is_grounded;
            self.events.extend(stride.jumped.then_some((PlaceEvent::Jumped, walker.at)));
            self.events
                .extend(stride.landed.filter(|&speed| speed > 4.0).map(|_| (PlaceEvent::Landed, walker.at)));
            if walker.at.y < tide - 0.3 {
                body.hp = 0;
                self.events.push((PlaceEvent::Splashed, walker.at.with_y(tide)));
                self.events
                    .extend(matches!(body.role, Role::Hand(_)).then_some((PlaceEvent::Sunk, walker.at)));
            }
        }
        self.take_supplies();
    }

    fn take_supplies(&mut self) {
        for place in 0..self.scene.bodies.len() {
            let (at, bodies) = (self.scene.bodies[place].middle(), &mut self.scene.bodies);
            let (Role::Supplies(weapon), 1..) = (bodies[place].role, bodies[place].hp) else { continue };
            let mut near = bodies.iter_mut().filter(|it| it.hp > 0 && it.middle().distance(at) < 0.7);
            let taker =
                near.find_map(|it| if let Role::Hand(side) = it.role { Some((it, side)) } else { None });
            let Some((hand, side)) = taker else { continue };
            match weapon {
                Some(weapon) => {
                    let stock = &mut self.scene.stocks[side as usize][weapon as usize];
                    *stock = stock.map(|it| it.saturating_add(1));
                }
                None => hand.hp = (hand.hp + KIT_HP).min(2 * HAND_HP),
            }
            bodies[place].hp = 0;
            self.emit(weapon.map_or(PlaceEvent::Healed(KIT_HP), PlaceEvent::Stocked), at);
        }
    }
}
