//! What each lurker does once it has seen the navi.

use bevy_math::prelude::*;
use tidewire_tick::TICKS_A_SECOND;

use super::Habit;
use super::maze::Maze;
use super::rail::Rider;

const BORROWS_FOR_TICKS: u32 = 8 * TICKS_A_SECOND;
/// A darter loses its nerve this many tiles from the navi.
const BOLTS_WITHIN: f32 = 1.3;
const CUTS_OFF_BY: usize = 4;

impl Habit {
    pub const ALL: [Self; 4] = [Self::Follows, Self::CutsOff, Self::Darts, Self::Borrows];

    /// The id of the virus that has it.
    pub fn virus(self) -> &'static str {
        ["gulper", "spider_crab", "hatchetfish", "octopus"][self as usize]
    }

    /// The one that it shows on a tick.
    pub fn at(self, tick: u32) -> Self {
        if self == Self::Borrows { Self::ALL[(tick / BORROWS_FOR_TICKS % 3) as usize] } else { self }
    }

    /// Of the cart's speed.
    pub(super) fn pace(self) -> f32 {
        if self == Self::Darts { 1.2 } else { 0.9 }
    }

    pub(super) fn bolts(self, apart: f32) -> bool {
        self == Self::Darts && apart < BOLTS_WITHIN
    }

    /// The tile that it makes for.
    pub fn goal(self, maze: &Maze, navi: Rider, apart: f32) -> IVec2 {
        let mut ahead = Rider { along: 0.0, ..navi };
        let lead = if self == Self::CutsOff && apart > 2.0 { CUTS_OFF_BY } else { 0 };
        for _ in 0..lead {
            let heading = ahead.heading;
            ahead.advance(maze, 1.0, |_, ways| if ways.contains(&heading) { heading } else { ways[0] });
        }
        if lead == 0 { navi.nearest_tile(maze) } else { ahead.tile }
    }
}
