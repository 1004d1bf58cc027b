//! What the ring at the navi's feet hears: how far things are along the corridors, and which way.

use bevy_math::prelude::*;

use super::{Hold, Lurker};

/// In tiles.
pub const SONAR_RANGE: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Echo {
    pub far: f32,
    pub way: Vec2,
}

impl Hold {
    /// None for one that hides, or is out of range.
    pub fn echo_of(&self, lurker: &Lurker) -> Option<Echo> {
        Some(self.echo(lurker.rider.at())).filter(|echo| lurker.is_out() && echo.far <= SONAR_RANGE)
    }

    /// The tile of the nearest clam that is shut, or of the hatch once it is open.
    pub fn goal(&self) -> IVec2 {
        let shut = self.clams.iter().filter(|it| !it.is_open && !self.is_hatch_open()).map(|it| it.tile);
        shut.min_by_key(|tile| self.distances[tile]).unwrap_or(self.hatch)
    }

    pub fn echo(&self, thing: Vec2) -> Echo {
        let navi = self.cart.rider.at();
        let apart = self.maze.image(thing, navi) - navi;
        let tiles = self.distances[&self.maze.wrap(thing.round().as_ivec2())] as f32;
        // Whole tiles are too coarse for what is close.
        let far = if tiles <= 1.0 { apart.length() } else { apart.length().max(tiles - 0.5) };
        Echo { far, way: apart.normalize_or(self.cart.rider.heading.as_vec2()) }
    }
}
