//! The guns and tools of a duel, and how what they throw flies.

use bevy_math::prelude::*;

use super::Weapon;
use super::field::Field;
use crate::STEP;

/// Lighter than a walker's, so that a shot hangs long enough to be followed.
pub const SHOT_GRAVITY: f32 = 14.0;
/// What one point of wind adds to the speed in a second.
const WIND_PUSH: f32 = 0.7;
const FUSE_TICKS: u16 = 170;
const BOUNCE: f32 = 0.45;
/// A shot this young passes through bodies, and so clears whoever fired it.
const ARMING_TICKS: u16 = 8;
const BODY_RADIUS: f32 = 0.45;

pub struct Specs {
    /// The id of the chip whose picture it has.
    pub chip: &'static str,
    /// What a crew starts with. With none, it never runs out.
    pub stock: Option<u8>,
    /// At full power.
    pub speed: f32,
    pub windage: f32,
    pub blast: Blast,
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    /// Of the crater.
    pub radius: f32,
    pub damage: f32,
    pub push: f32,
}

impl Blast {
    /// From 1 on a direct hit to 0 a little beyond the crater.
    pub fn force_at(&self, far: f32) -> f32 {
        (1.0 - (far - BODY_RADIUS) / (self.radius + 0.3)).clamp(0.0, 1.0)
    }
}

impl Weapon {
    pub const ALL: [Self; 8] = {
        use Weapon::*;
        [RoundShot, Keg, Grapeshot, LongNine, Anchor, Rocket, Gangplank, Lifeline]
    };

    /// Using one does not end the turn.
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Gangplank | Self::Lifeline)
    }

    pub fn specs(self) -> Specs {
        let chip = match self {
            Self::RoundShot => "round_shot",
            Self::Keg => "keg",
            Self::Grapeshot => "grapeshot",
            Self::LongNine => "long_nine",
            Self::Anchor => "anchor",
            Self::Rocket => "flare",
            Self::Gangplank => "gangplank",
            Self::Lifeline => "life_ring",
        };
        let (stock, speed, windage, (radius, damage, push)) = match self {
            Self::RoundShot => (None, 22.0, 1.0, (1.25, 30.0, 7.0)),
            Self::Keg => (Some(2), 19.0, 0.0, (1.9, 42.0, 8.0)),
            Self::Grapeshot => (Some(2), 21.0, 1.0, (0.65, 13.0, 2.0)),
            Self::LongNine => (Some(1), 42.0, 0.2, (0.9, 40.0, 8.0)),
            Self::Anchor => (Some(1), 18.0, 0.4, (0.95, 22.0, 1.5)),
            Self::Rocket => (Some(1), 22.0, 2.2, (1.6, 22.0, 12.0)),
            Self::Gangplank => (Some(2), 0.0, 0.0, (0.0, 0.0, 0.0)),
            Self::Lifeline => (Some(1), 17.0, 0.5, (0.0, 0.0, 0.0)),
        };
        Specs { chip, stock, speed, windage, blast: Blast { radius, damage, push } }
    }

    /// How many times one use of it can burst.
    pub fn blasts(self) -> u8 {
        self.shots(Vec2::ZERO, Vec2::X, 0.0).iter().map(|it| it.bursts).sum()
    }

    /// `power` is from 0 to 1.
    pub fn shots(self, from: Vec2, way: Vec2, power: f32) -> Vec<Shot> {
        let spread: &[f32] = if self == Self::Grapeshot { &[-0.08, -0.04, 0.0, 0.04, 0.08] } else { &[0.0] };
        let velocity = way * self.specs().speed * (0.15 + 0.85 * power);
        let shot = |&turn: &f32| Shot {
            weapon: self,
            at: from,
            velocity: super::way(turn).rotate(velocity) * (1.0 - turn / 3.0),
            ticks: 0,
            bursts: if self == Self::Anchor { 4 } else { 1 },
        };
        spread.iter().map(shot).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub weapon: Weapon,
    pub at: Vec2,
    pub velocity: Vec2,
    pub ticks: u16,
    /// Blasts that it has left in it.
    pub bursts: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strike {
    Bounce,
    Burst,
    Splash,
}

/// What a shot flies through.
pub struct Sky<'a> {
    pub field: &'a Field,
    pub wind: i8,
    pub tide: f32,
    /// The middle of each.
    pub bodies: Vec<Vec2>,
}

impl Shot {
    /// One tick.
    pub fn fly(&mut self, sky: &Sky) -> Option<Strike> {
        self.ticks += 1;
        let push = Vec2::new(f32::from(sky.wind) * WIND_PUSH * self.weapon.specs().windage, -SHOT_GRAVITY);
        let by = (self.velocity + push * STEP / 2.0) * STEP;
        self.velocity += push * STEP;
        if self.weapon == Weapon::Keg && self.ticks >= FUSE_TICKS {
            return Some(Strike::Burst);
        }
        // In strides that are too short to pass through a plank.
        let strides = (by.length() / 0.15).ceil();
        let strikes_bodies =
            self.ticks > ARMING_TICKS && !matches!(self.weapon, Weapon::Keg | Weapon::Lifeline);
        for _ in 0..strides as u32 {
            let next = self.at + by / strides;
            if sky.field.is_solid(next) {
                return self.strike_ground(sky.field.normal(next));
            }
            self.at = next;
            if strikes_bodies && sky.bodies.iter().any(|it| it.distance(next) < BODY_RADIUS) {
                return Some(Strike::Burst);
            }
        }
        (self.at.y < sky.tide).then_some(Strike::Splash)
    }

    fn strike_ground(&mut self, normal: Vec2) -> Option<Strike> {
        if self.weapon != Weapon::Keg {
            return Some(Strike::Burst);
        }
        let is_loud = self.velocity.dot(normal) < -2.0;
        self.velocity = self.velocity.reflect(normal) * BOUNCE;
        is_loud.then_some(Strike::Bounce)
    }
}
