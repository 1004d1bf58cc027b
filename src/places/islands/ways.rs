//! The moves that are sure to take a navi from one spot to another. The real jump can do more.

use bevy_math::prelude::*;
use bevy_platform::collections::HashSet;
use pathfinding::prelude::{bfs_reach, dijkstra, strongly_connected_components};

use super::blocks::{Blocks, SIDES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the next cell, and down to whatever is under it.
    Walk,
    Climb,
    /// Over one cell.
    Leap,
    /// A place among the island's platforms.
    Ride(usize),
    /// A place among its crates, which is pushed to a cliff and climbed.
    Shove(usize),
}

impl Move {
    /// Roughly in eighths of a second.
    pub fn cost(self) -> u32 {
        match self {
            Self::Walk => 2,
            Self::Climb => 3,
            Self::Leap => 6,
            Self::Ride(_) | Self::Shove(_) => 30,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: IVec3,
    pub to: IVec3,
    pub by: Move,
}

#[derive(Clone)]
pub struct Ways {
    pub blocks: Blocks,
    pub links: Vec<Link>,
    /// Cells that a platform or a crate may be in. No other move counts on them.
    pub reserved: HashSet<IVec3>,
}

impl Ways {
    pub fn new(blocks: Blocks) -> Self {
        Self { blocks, links: Vec::new(), reserved: HashSet::new() }
    }

    /// This many cells from one upward are neither solid nor reserved.
    pub fn is_clear(&self, cell: IVec3, height: i32) -> bool {
        let mut cells = (0..height).map(|up| cell + IVec3::Y * up);
        cells.all(|it| !self.blocks.is_solid(it) && !self.reserved.contains(&it))
    }

    pub fn is_free_spot(&self, cell: IVec3) -> bool {
        self.blocks.is_spot(cell) && self.is_clear(cell, 1)
    }

    fn landing(&self, cell: IVec3) -> Option<IVec3> {
        self.blocks.spot_below(cell).filter(|&spot| self.is_clear(spot, cell.y - spot.y + 1))
    }

    pub fn from(&self, spot: IVec3) -> Vec<(IVec3, Move)> {
        let mut moves: Vec<_> =
            self.links.iter().filter(|it| it.from == spot).map(|it| (it.to, it.by)).collect();
        let can_jump = self.is_clear(spot, 3);
        for side in SIDES {
            let (next, beyond) = (spot + side, spot + side * 2);
            if self.blocks.is_solid(next) {
                let can_climb = can_jump && self.is_clear(next + IVec3::Y, 2);
                moves.extend(can_climb.then_some((next + IVec3::Y, Move::Climb)));
                continue;
            }
            moves.extend(self.landing(next).map(|to| (to, Move::Walk)));
            let is_gap = !self.blocks.is_spot(next) && self.is_clear(next, 3);
            if can_jump && is_gap && self.is_clear(beyond + IVec3::Y, 2) {
                moves.extend(self.landing(beyond + IVec3::Y).map(|to| (to, Move::Leap)));
            }
        }
        moves
    }

    fn next_to(&self, spot: IVec3, shoves: bool) -> impl Iterator<Item = IVec3> + use<> {
        self.from(spot).into_iter().filter(move |it| shoves || !matches!(it.1, Move::Shove(_))).map(|it| it.0)
    }

    /// From the nearest.
    pub fn reached_from(&self, spot: IVec3, shoves: bool) -> Vec<IVec3> {
        bfs_reach(spot, |&it| self.next_to(it, shoves)).collect()
    }

    /// Sets of spots that all lead to each other with no crate's help, from the largest.
    pub fn regions(&self) -> Vec<Vec<IVec3>> {
        let spots: Vec<_> = self.blocks.spots().filter(|&it| self.is_clear(it, 1)).collect();
        let mut regions = strongly_connected_components(&spots, |&it| self.next_to(it, false));
        // The search's own order follows hashes.
        for region in &mut regions {
            region.sort_by_key(IVec3::to_array);
        }
        regions.sort_by_key(|region| (std::cmp::Reverse(region.len()), region[0].to_array()));
        regions
    }

    /// Each spot after the first, with the move that gets there.
    pub fn route(&self, from: IVec3, to: IVec3) -> Option<Vec<(IVec3, Move)>> {
        let onward = |it: &(IVec3, Move)| self.from(it.0).into_iter().map(|next| (next, next.1.cost()));
        Some(dijkstra(&(from, Move::Walk), onward, |it| it.0 == to)?.0.split_off(1))
    }
}
