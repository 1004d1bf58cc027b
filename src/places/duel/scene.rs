//! All of a duel that lasts from one turn to the next.

use bevy_math::prelude::*;
use tidewire_content::Side;
use tidewire_tick::Dice;

use super::Weapon;
use super::field::Field;
use crate::{SEA_LEVEL, STATURE, Walker};

pub const CREW: usize = 3;
pub const HAND_HP: u16 = 60;
pub const STRONGEST_WIND: i8 = 5;
const TIDE_RISES_FROM_TURN: u16 = 12;
const TIDE_A_TURN: f32 = 0.3;
const BARRELS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Hand(Side),
    Barrel,
    /// A crate with one more of a weapon, or else with a mending kit.
    Supplies(Option<Weapon>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub role: Role,
    pub walker: Walker,
    /// At 0 it is gone, and keeps its place in the list.
    pub hp: u16,
    /// 1 to the right and -1 to the left.
    pub facing: i8,
    /// Degrees above level.
    pub elevation: i8,
    pub has_parachute: bool,
}

impl Body {
    pub fn new(role: Role, feet: Vec2) -> Self {
        let hp = if matches!(role, Role::Hand(_)) { HAND_HP } else { 1 };
        let (facing, has_parachute) =
            (if role == Role::Hand(Side::Blue) { -1 } else { 1 }, matches!(role, Role::Supplies(_)));
        Self { role, walker: Walker::new(feet.extend(0.0)), hp, facing, elevation: 40, has_parachute }
    }

    pub fn middle(&self) -> Vec2 {
        self.walker.at.xy() + Vec2::Y * STATURE / 2.0
    }

    pub fn aim(&self) -> Vec2 {
        super::way(f32::from(self.elevation).to_radians()) * Vec2::new(self.facing.into(), 1.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// From 0. Red has the even ones.
    pub turn: u16,
    pub bodies: Vec<Body>,
    /// The middle and the radius of each.
    pub craters: Vec<(Vec2, f32)>,
    /// For each crew: what it has of each weapon, the one in hand, and the body that had its last turn.
    pub stocks: [[Option<u8>; Weapon::ALL.len()]; 2],
    pub weapons: [Weapon; 2],
    pub last_up: [u8; 2],
    /// The turn on which the sea begins to rise.
    pub tide_from: u16,
}

/// Where the ground is dry and level, by chance.
fn stands(field: &Field, dice: &mut Dice) -> Vec<Vec2> {
    let top = |x: f32| field.floor_under(Vec2::new(x, field.size.y as f32)).filter(|&y| y > SEA_LEVEL + 0.8);
    let stand = |x: f32| {
        let heights = [top(x - 0.6)?, top(x - 0.25)?, top(x + 0.25)?, top(x + 0.6)?];
        let is_level = heights.iter().all(|it| (it - heights[1]).abs() < 0.8);
        is_level.then(|| Vec2::new(x, heights[1].max(heights[2]) + 0.15))
    };
    let mut stands: Vec<_> = (0..field.size.x * 2).filter_map(|half| stand(half as f32 / 2.0)).collect();
    dice.shuffle(&mut stands);
    stands
}

impl Scene {
    /// Red on the left and blue on the right, if the ground has dry and level room for all.
    pub fn muster(field: &Field, dice: &mut Dice) -> Option<Self> {
        let stands = stands(field, dice);
        let (middle, mut bodies) = (field.size.x as f32 / 2.0, Vec::<Body>::new());
        let hands = Side::BOTH.into_iter().flat_map(|side| [Role::Hand(side); CREW]);
        for role in hands.chain([Role::Barrel; BARRELS]) {
            let suits = |at: &&Vec2| {
                let (is_home, room) = match role {
                    Role::Hand(side) => ((middle - at.x) * side.ahead() as f32 > 2.5, 2.5),
                    _ => (true, 1.5),
                };
                is_home && bodies.iter().all(|it| (it.walker.at.x - at.x).abs() >= room)
            };
            bodies.push(Body::new(role, *stands.iter().find(suits)?));
        }
        Some(Self::of(bodies))
    }

    /// As many of these as there is room for.
    pub(super) fn add_barrels(&mut self, count: usize, field: &Field, dice: &mut Dice) {
        let most = self.bodies.len() + count;
        for at in stands(field, dice) {
            if self.bodies.len() < most && self.bodies.iter().all(|it| (it.walker.at.x - at.x).abs() >= 1.0) {
                self.bodies.push(Body::new(Role::Barrel, at));
            }
        }
    }

    pub fn of(bodies: Vec<Body>) -> Self {
        let (stocks, weapons) = ([Weapon::ALL.map(|it| it.specs().stock); 2], [Weapon::RoundShot; 2]);
        Self {
            turn: 0,
            bodies,
            craters: Vec::new(),
            stocks,
            weapons,
            last_up: [u8::MAX; 2],
            tide_from: TIDE_RISES_FROM_TURN,
        }
    }

    pub fn side(&self) -> Side {
        Side::BOTH[usize::from(self.turn % 2)]
    }

    pub fn tide(&self) -> f32 {
        SEA_LEVEL + TIDE_A_TURN * f32::from(self.turn.saturating_sub(self.tide_from - 1))
    }

    /// The places of those who are left.
    pub fn crew(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.bodies.len())
            .filter(move |&it| self.bodies[it].role == Role::Hand(side) && self.bodies[it].hp > 0)
    }

    pub fn hp(&self, side: Side) -> u16 {
        self.crew(side).map(|it| self.bodies[it].hp).sum()
    }

    pub fn stock(&self, weapon: Weapon) -> Option<u8> {
        self.stocks[self.side() as usize][weapon as usize]
    }
}
