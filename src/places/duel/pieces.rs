//! A duel's set pieces and hazards, and what perks and a dare do to the red crew.

use bevy_math::prelude::*;
use tidewire_content::{Feature, Perk, Side};
use tidewire_tick::Dice;

use super::scene::STRONGEST_WIND;
use super::weapons::Blast;
use super::{Body, CREW, Duel, Field, Role, Scene, Weapon};
use crate::Terms;

pub const ROCK: Blast = Blast { radius: 1.0, damage: 25.0, push: 5.0 };
const MORE_BARRELS: usize = 5;
const SPRING_TIDE_FROM_TURN: u16 = 5;
const ROOF_HEIGHT: f32 = 2.6;
const HARDY_HP: u16 = 15;

pub(super) fn furnish(field: &mut Field, scene: &mut Scene, terms: &Terms, dice: &mut Dice) {
    if terms.has(Feature::Powder) {
        scene.add_barrels(MORE_BARRELS, field, dice);
    }
    if terms.has(Feature::SpringTide) {
        scene.tide_from = SPRING_TIDE_FROM_TURN;
    }
    for side in Side::BOTH.into_iter().filter(|_| terms.has(Feature::Staging)) {
        let roofs =
            scene.crew(side).skip(1).map(|it| scene.bodies[it].walker.at.xy() + Vec2::Y * ROOF_HEIGHT);
        field.planks.extend(roofs);
    }
    for hand in
        scene.bodies.iter_mut().filter(|it| it.role == Role::Hand(Side::Red) && terms.has_perk(Perk::Hardy))
    {
        hand.hp += HARDY_HP;
    }
    for gun in Weapon::ALL.into_iter().filter(|it| !it.is_tool() && terms.has_perk(Perk::Stocked)) {
        scene.stocks[0][gun as usize].iter_mut().for_each(|stock| *stock += 1);
    }
    if terms.is_dare {
        scene.bodies[CREW - 1].hp = 0;
    }
}

impl Duel {
    /// Where the rock that hangs over this turn would land now.
    pub fn rock(&self) -> Option<Vec2> {
        let top = Vec2::new(self.rock_over?, self.field.size.y as f32 + ROOF_HEIGHT + 1.0);
        Some(top.with_y(self.field.floor_under(top)?))
    }

    pub(super) fn drop_rock(&mut self) {
        if let Some(at) = self.rock() {
            self.blast(at, ROCK);
        }
        self.rock_over = None;
    }

    /// Once the turn has its hand and its wind.
    pub(super) fn work_weather(&mut self, dice: &mut Dice) {
        if self.terms.has(Feature::Gale) {
            self.wind = if self.wind < 0 { -1 } else { 1 } * (STRONGEST_WIND - self.wind.abs() % 2);
        }
        if self.terms.has(Feature::Rockfall) && self.scene.turn > 1 && dice.chance(50) {
            self.rock_over = Some(self.hand().walker.at.x);
        }
    }

    pub(super) fn drop_supplies(&mut self, dice: &mut Dice) {
        let weapon = dice.pick(&Weapon::ALL[1..]).filter(|_| dice.chance(60));
        let at =
            Vec2::new(dice.between(5, self.field.size.x as u16 - 5).into(), self.field.size.y as f32 + 1.0);
        self.scene.bodies.push(Body::new(Role::Supplies(weapon), at));
    }
}
