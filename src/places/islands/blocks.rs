//! An island as unit blocks, and what can be asked of them.

use bevy_math::prelude::*;
use tidewire_content::{Ground, SeaDef};

use crate::{Slab, Terrain};

pub const SIDES: [IVec3; 4] = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];

/// The middle of a cell's floor.
pub fn foot_of(cell: IVec3) -> Vec3 {
    cell.as_vec3() + Vec3::new(0.5, 0.0, 0.5)
}

/// The cell that feet stand in.
pub fn cell_at(feet: Vec3) -> IVec3 {
    (feet + Vec3::Y * 0.05).floor().as_ivec3()
}

#[derive(Clone)]
pub struct Blocks {
    pub size: IVec3,
    /// For each column, one bit a block from the bottom.
    columns: Vec<u16>,
    grounds: [Ground; 3],
}

impl Blocks {
    pub fn new(size: IVec3, grounds: [Ground; 3], is_solid: impl Fn(IVec3) -> bool) -> Self {
        let column = |index: i32| {
            let solid = (0..size.y).filter(|&y| is_solid(IVec3::new(index % size.x, y, index / size.x)));
            solid.fold(0, |bits, y| bits | 1 << y)
        };
        Self { size, columns: (0..size.x * size.z).map(column).collect(), grounds }
    }

    pub fn of(sea: &SeaDef, seed: u64) -> Self {
        let terrain = Terrain::new(sea, seed);
        let size = IVec3::new(sea.size.into(), terrain.islet_level() as i32 + 1, sea.size.into());
        Self::new(size, [sea.shore, sea.turf, sea.peaks], |cell| terrain.depth(cell.as_vec3() + 0.5) > 0.0)
    }

    pub fn is_solid(&self, cell: IVec3) -> bool {
        let is_inside = cell.cmpge(IVec3::ZERO).all() && cell.cmplt(self.size).all();
        is_inside && self.columns[(cell.x + cell.z * self.size.x) as usize] >> cell.y & 1 == 1
    }

    /// An empty cell with a block under it.
    pub fn is_spot(&self, cell: IVec3) -> bool {
        !self.is_solid(cell) && self.is_solid(cell - IVec3::Y)
    }

    /// With room for a row of spots on the topmost blocks.
    pub fn cells(&self) -> impl Iterator<Item = IVec3> + use<> {
        let IVec3 { x, y, z } = self.size;
        (0..x * (y + 1) * z).map(move |index| IVec3::new(index % x, index / (x * z), index / x % z))
    }

    pub fn spots(&self) -> impl Iterator<Item = IVec3> {
        self.cells().filter(|&cell| self.is_spot(cell))
    }

    /// Where a fall from an empty cell ends, unless in the sea.
    pub fn spot_below(&self, cell: IVec3) -> Option<IVec3> {
        (1..=cell.y).rev().map(|y| cell.with_y(y)).find(|&it| self.is_solid(it - IVec3::Y))
    }

    /// Nothing is over it, or between it and the camera.
    pub fn is_in_view(&self, spot: IVec3) -> bool {
        let is_clear = |way: IVec3| (1..self.size.y).all(|far| !self.is_solid(spot + way * far));
        is_clear(IVec3::Y) && is_clear(IVec3::ONE) && !self.is_solid(spot + IVec3::new(1, 0, 1))
    }

    pub fn ground(&self, spot: IVec3) -> Ground {
        self.grounds[usize::from(spot.y > 1) + usize::from(spot.y >= self.size.y - 2)]
    }

    /// The sides on which the ground falls away from a spot. These alone are outlined.
    pub fn drops(&self, spot: IVec3) -> impl Iterator<Item = IVec3> {
        let drops =
            move |&side: &IVec3| !self.is_solid(spot + side) && !self.is_solid(spot + side - IVec3::Y);
        SIDES.into_iter().filter(drops)
    }

    pub fn slabs_in(&self, reach: Slab) -> Vec<Slab> {
        let (min, max) = (reach.min.floor().as_ivec3(), reach.max.floor().as_ivec3());
        let row = |y, z| (min.x..=max.x).map(move |x| IVec3::new(x, y, z));
        let cells = (min.y..=max.y).flat_map(|y| (min.z..=max.z).flat_map(move |z| row(y, z)));
        cells.filter(|&it| self.is_solid(it)).map(|it| Slab::standing(foot_of(it), 0.5, 1.0)).collect()
    }
}
