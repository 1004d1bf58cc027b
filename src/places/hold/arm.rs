//! The spring arm that holds the camera behind the cart.

use bevy_math::prelude::*;

use super::maze::Maze;
use crate::STEP;

/// In tiles.
pub const FULL_LENGTH: f32 = 1.25;
/// More than the lens's near plane needs.
pub const CLEARANCE: f32 = 0.1;
const SWING_RATE: f32 = 9.0;
const SPRING_RATE: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    /// The way that the camera looks.
    pub angle: f32,
    pub length: f32,
}

impl Arm {
    pub fn new(maze: &Maze, pivot: Vec2, heading: IVec2) -> Self {
        let mut arm = Self { angle: heading.as_vec2().to_angle(), length: FULL_LENGTH };
        arm.follow(maze, pivot, heading);
        arm
    }

    pub fn ahead(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    pub fn tip(&self, pivot: Vec2) -> Vec2 {
        pivot - self.ahead() * self.length
    }

    /// A wall shortens it at once, and it springs back gently.
    pub fn follow(&mut self, maze: &Maze, pivot: Vec2, heading: IVec2) {
        self.angle += self.ahead().angle_to(heading.as_vec2()) * SWING_RATE * STEP;
        let sprung = self.length.lerp(FULL_LENGTH, SPRING_RATE * STEP);
        self.length = maze.room_along(pivot, -self.ahead(), CLEARANCE, sprung);
    }
}
