//! A virus on an island. It strolls on level ground near its haunt, and makes for a navi that it notices.

use bevy_math::prelude::*;
use tidewire_tick::Dice;

use super::blocks::{SIDES, cell_at, foot_of};
use super::ways::Ways;
use crate::STEP;

const STROLL_SPEED: f32 = 1.0;
/// Well under the navi's, so that it can always be outrun.
const CHASE_SPEED: f32 = 2.6;
const NOTICES_WITHIN: f32 = 4.0;
const STRAYS_WITHIN: f32 = 5.0;

#[derive(Clone, Debug)]
pub struct Roamer {
    pub id: String,
    pub at: Vec3,
    pub bound_for: IVec3,
    pub is_chasing: bool,
    pub notices_within: f32,
    /// It runs from the navi, and not at it.
    flees: bool,
    haunt: Vec3,
    idle_ticks: u16,
}

impl Roamer {
    pub fn new(id: String, spot: IVec3) -> Self {
        let at = foot_of(spot);
        Self {
            id,
            at,
            bound_for: spot,
            is_chasing: false,
            notices_within: NOTICES_WITHIN,
            flees: false,
            haunt: at,
            idle_ticks: 0,
        }
    }

    pub(super) fn fleeing(self) -> Self {
        Self { flees: true, ..self }
    }

    pub fn touches(&self, feet: Vec3) -> bool {
        self.at.xz().distance(feet.xz()) < 0.6 && (self.at.y - feet.y).abs() < 0.7
    }

    pub(super) fn step(&mut self, ways: &Ways, navi: Option<Vec3>, dice: &mut Dice) {
        let is_near = |it: &Vec3| {
            it.distance(self.at) < self.notices_within && (-0.5..1.5).contains(&(it.y - self.at.y))
        };
        let navi = navi.filter(is_near);
        self.is_chasing = navi.is_some();
        self.idle_ticks = if self.is_chasing { 0 } else { self.idle_ticks.saturating_sub(1) };
        if self.at == foot_of(self.bound_for) && self.idle_ticks == 0 {
            let here = cell_at(self.at);
            let mut options: Vec<_> = SIDES.map(|side| here + side).into_iter().collect();
            // It keeps to where it can be seen, so that no battle is a surprise.
            options.retain(|&it| ways.is_free_spot(it) && ways.blocks.is_in_view(it));
            options.retain(|&it| foot_of(it).distance(self.haunt) < STRAYS_WITHIN);
            let nearest_to = |navi: Vec3| {
                let distance = |it: &IVec3| foot_of(*it).distance(navi) * if self.flees { -1.0 } else { 1.0 };
                options.iter().copied().chain([here]).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            };
            self.bound_for = navi.map_or_else(|| dice.pick(&options), nearest_to).unwrap_or(here);
            self.idle_ticks = dice.between(40, 140);
        }
        let speed = if self.is_chasing { CHASE_SPEED } else { STROLL_SPEED };
        self.at = self.at.move_towards(foot_of(self.bound_for), speed * STEP);
    }
}
