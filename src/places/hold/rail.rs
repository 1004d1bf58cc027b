//! Going along the middle of corridors, which the navi's cart and the lurkers both do.

use bevy_math::prelude::*;
use tidewire_tick::{Button, Input};

use super::maze::{Maze, is_inside};

/// A turn that is pressed this far past a junction's middle is still taken.
const LATE_GRACE: f32 = 0.22;
/// A tapped turn waits this long for a junction.
const TURN_WAITS_TICKS: u16 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rider {
    /// The last tile whose middle it passed.
    pub tile: IVec2,
    pub heading: IVec2,
    /// From 0 to 1, toward the next.
    pub along: f32,
}

impl Rider {
    pub fn at(&self) -> Vec2 {
        self.tile.as_vec2() + self.heading.as_vec2() * self.along
    }

    pub fn next_tile(&self, maze: &Maze) -> IVec2 {
        maze.wrap(self.tile + self.heading)
    }

    pub fn nearest_tile(&self, maze: &Maze) -> IVec2 {
        if self.along < 0.5 { self.tile } else { self.next_tile(maze) }
    }

    pub fn turn_about(&mut self, maze: &Maze) {
        *self = Self { tile: self.next_tile(maze), heading: -self.heading, along: 1.0 - self.along };
    }

    /// At a tile's middle, `choose` picks among the ways on. Says whether it went through a porthole.
    pub fn advance(&mut self, maze: &Maze, by: f32, choose: impl FnOnce(IVec2, &[IVec2]) -> IVec2) -> bool {
        let is_through = !is_inside(self.tile + self.heading) && (self.along..self.along + by).contains(&0.5);
        self.along += by;
        if self.along >= 1.0 {
            let tile = self.next_tile(maze);
            let ways: Vec<_> = maze.exits(tile).filter(|&way| way != -self.heading).collect();
            *self = Self { tile, heading: choose(tile, &ways), along: self.along - 1.0 };
        }
        is_through
    }
}

/// The navi's cart. Left and right are as the rider sees them.
#[derive(Clone, Copy, Debug)]
pub struct Cart {
    pub rider: Rider,
    /// 1 for the right and -1 for the left, and the ticks for which it is still wanted.
    wish: (i32, u16),
    /// It has gone straight over its last tile.
    went_straight: bool,
}

impl Cart {
    pub fn new(rider: Rider) -> Self {
        Self { rider, wish: (1, 0), went_straight: false }
    }

    pub fn wished_turn(&self) -> Option<i32> {
        (self.wish.1 > 0).then_some(self.wish.0)
    }

    /// Says whether it went through a porthole.
    pub fn step(&mut self, maze: &Maze, by: f32, input: Input) -> bool {
        self.steer(maze, input);
        let (heading, (side, ticks)) = (self.rider.heading, self.wish);
        let (wished, tile) = (heading.perp() * side, self.rider.tile);
        // With no way straight on, it goes to the side that was last asked for.
        let liked = if ticks > 0 { [wished, heading] } else { [heading, wished] };
        let choose = |_, ways: &[IVec2]| liked.into_iter().find(|it| ways.contains(it)).unwrap_or(-wished);
        let is_through = self.rider.advance(maze, by, choose);
        if self.rider.tile != tile {
            self.went_straight = self.rider.heading == heading;
            self.wish.1 = if self.went_straight { ticks } else { 0 };
        }
        is_through
    }

    fn steer(&mut self, maze: &Maze, input: Input) {
        let pressed = input.pressed.axis(Button::Left, Button::Right);
        let held = input.held.axis(Button::Left, Button::Right);
        self.wish = if pressed != 0 {
            (pressed, TURN_WAITS_TICKS)
        } else if input.pressed.has(Button::Up) {
            (self.wish.0, 0)
        } else if held != 0 {
            // A key that is still down from the last turn asks for the next only until it is let go.
            (held, self.wish.1.saturating_sub(1).max(1))
        } else {
            (self.wish.0, self.wish.1.saturating_sub(1))
        };
        let wished = self.rider.heading.perp() * pressed;
        let is_late = pressed != 0 && self.went_straight && self.rider.along < LATE_GRACE;
        if input.pressed.has(Button::Down) {
            self.rider.turn_about(maze);
            (self.wish.1, self.went_straight) = (0, false);
        } else if is_late && maze.is_open(self.rider.tile + wished) {
            (self.rider.heading, self.wish.1, self.went_straight) = (wished, 0, false);
        }
    }
}
