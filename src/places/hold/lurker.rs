//! What all lurkers share: a crevice, a patrol, a cone of vision and a chase.

use bevy_math::prelude::*;
use tidewire_tick::{Dice, TICKS_A_SECOND};

use super::maze::Maze;
use super::rail::Rider;
use super::{Habit, SPEED};

/// In tiles, and in radians to each side.
pub const SIGHT: f32 = 4.5;
pub const CONE: f32 = 0.6;
pub const DAZZLE_TICKS: u32 = 8 * TICKS_A_SECOND;
const FLICKER_TICKS: u32 = 5 * TICKS_A_SECOND / 2;
const MEMORY_TICKS: u32 = 4 * TICKS_A_SECOND;
const BOLT_TICKS: u32 = 2 * TICKS_A_SECOND;
/// It stays in its crevice while the navi is nearer than this, so that it never comes out on top of one.
const SHY_WITHIN: u32 = 5;
const PATROL_PACE: f32 = 0.55;
const DAZZLED_PACE: f32 = 0.3;
const HOMING_PACE: f32 = 2.0;

/// The numbers are ticks that are left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Hiding(u32),
    Patrolling,
    Chasing(u32),
    Bolting(u32),
    Dazzled(u32),
    /// On its way back to its crevice.
    Banished,
}

#[derive(Clone, Copy, Debug)]
pub struct Lurker {
    pub habit: Habit,
    pub rider: Rider,
    pub mood: Mood,
    /// A tile, and the way to the wall that has the crevice.
    pub crevice: (IVec2, IVec2),
}

impl Lurker {
    pub fn new(habit: Habit, crevice: (IVec2, IVec2), maze: &Maze, hides_for: u32) -> Self {
        let heading = maze.exits(crevice.0).next().unwrap_or(IVec2::X);
        Self {
            habit,
            rider: Rider { tile: crevice.0, heading, along: 0.0 },
            mood: Mood::Hiding(hides_for),
            crevice,
        }
    }

    pub fn is_dangerous(&self) -> bool {
        matches!(self.mood, Mood::Patrolling | Mood::Chasing(_) | Mood::Bolting(_))
    }

    pub fn is_out(&self) -> bool {
        !matches!(self.mood, Mood::Hiding(_))
    }

    /// A dazzled one's lamp is out, and flickers as the dazzle wears off.
    pub fn is_lit(&self) -> bool {
        self.is_dangerous()
            || matches!(self.mood, Mood::Dazzled(left) if left < FLICKER_TICKS && left % 24 < 12)
    }

    pub fn apart(&self, maze: &Maze, navi: Rider) -> Vec2 {
        maze.image(navi.at(), self.rider.at()) - self.rider.at()
    }

    pub fn sees(&self, maze: &Maze, navi: Rider) -> bool {
        let (way, far) = self.apart(maze, navi).normalize_and_length();
        let is_in_cone = far < SIGHT && self.rider.heading.as_vec2().angle_to(way).abs() < CONE;
        self.is_dangerous() && is_in_cone && maze.room_along(self.rider.at(), way, 0.0, far) >= far
    }

    pub(super) fn dazzle(&mut self) {
        if self.is_out() && self.mood != Mood::Banished {
            self.mood = Mood::Dazzled(DAZZLE_TICKS);
        }
    }

    pub(super) fn alarm(&mut self) {
        if matches!(self.mood, Mood::Patrolling | Mood::Chasing(_)) {
            self.mood = Mood::Chasing(MEMORY_TICKS);
        }
    }

    pub(super) fn step(&mut self, maze: &Maze, navi: Rider, tick: u32, dice: &mut Dice) {
        let (habit, apart) = (self.habit.at(tick), self.apart(maze, navi).length());
        self.change_mood(maze, navi, habit, apart);
        let (pace, goal) = match self.mood {
            Mood::Hiding(_) => return,
            Mood::Patrolling => (PATROL_PACE, None),
            Mood::Chasing(_) => (habit.pace(), Some(habit.goal(maze, navi, apart))),
            Mood::Bolting(_) => (habit.pace(), Some(self.crevice.0)),
            Mood::Dazzled(_) => (DAZZLED_PACE, None),
            Mood::Banished => (HOMING_PACE, Some(self.crevice.0)),
        };
        self.rider.advance(maze, pace * SPEED, |tile, ways| {
            let nearest_to = |goal| {
                let distances = maze.distances(goal);
                ways.iter().copied().min_by_key(|&way| distances[&maze.wrap(tile + way)])
            };
            goal.map_or_else(|| dice.pick(ways), nearest_to).unwrap_or(ways[0])
        });
        if self.mood == Mood::Banished && self.rider.tile == self.crevice.0 {
            *self = Self::new(self.habit, self.crevice, maze, DAZZLE_TICKS);
        }
    }

    fn change_mood(&mut self, maze: &Maze, navi: Rider, habit: Habit, apart: f32) {
        let is_far = |crevice| maze.distances(crevice)[&navi.nearest_tile(maze)] >= SHY_WITHIN;
        self.mood = match self.mood {
            Mood::Hiding(0) if !is_far(self.crevice.0) => Mood::Hiding(TICKS_A_SECOND / 4),
            Mood::Chasing(_) if habit.bolts(apart) => {
                self.rider.turn_about(maze);
                Mood::Bolting(BOLT_TICKS)
            }
            Mood::Patrolling | Mood::Chasing(_) if self.sees(maze, navi) => Mood::Chasing(MEMORY_TICKS),
            Mood::Hiding(0) | Mood::Chasing(0) | Mood::Bolting(0) | Mood::Dazzled(0) => Mood::Patrolling,
            Mood::Hiding(left) => Mood::Hiding(left - 1),
            Mood::Chasing(left) => Mood::Chasing(left - 1),
            Mood::Bolting(left) => Mood::Bolting(left - 1),
            Mood::Dazzled(left) => Mood::Dazzled(left - 1),
            mood @ (Mood::Patrolling | Mood::Banished) => mood,
        };
    }
}
