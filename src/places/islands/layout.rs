//! Makes an island from a seed: its works, start, beacon, caches and roamers.

use bevy_math::prelude::*;
use tidewire_content::SeaDef;
use tidewire_tick::Dice;

use super::blocks::Blocks;
use super::movers::Crate;
use super::roamer::Roamer;
use super::ways::Ways;
use super::{Cache, Islands, works};
use crate::first_that_suits;

pub const CACHES: usize = 3;
const ROAMERS: usize = 4;
const PEARLS_A_BLOCK_OF_HEIGHT: u32 = 3;

impl Islands {
    /// Land that is too broken for all that an island holds is passed over.
    pub fn new(sea: &SeaDef, seed: u64) -> Self {
        first_that_suits(seed, |seed| Self::lay_out(sea, seed))
    }

    fn lay_out(sea: &SeaDef, seed: u64) -> Option<Self> {
        let (mut ways, mut dice) = (Ways::new(Blocks::of(sea, seed)), Dice::new(seed, 0));
        let (platforms, crates) = works::build(&mut ways, &mut dice);
        let main = ways.regions().into_iter().next().filter(|it| it.len() >= 3 * usize::from(sea.size))?;
        let is_landing = |spot: &IVec3| ways.links.iter().any(|it| it.from == *spot || it.to == *spot);
        let is_showy = |spot: &IVec3| ways.blocks.is_in_view(*spot) && !is_landing(spot);
        let is_roomy = |spot: &IVec3| is_showy(spot) && ways.blocks.drops(*spot).next().is_none();
        let roomy: Vec<_> = main.iter().copied().filter(is_roomy).collect();
        let start = *roomy.iter().max_by_key(|it| it.x + it.z - 3 * it.y - (it.x - it.z).abs() / 2)?;
        // It ends the visit, so there must be a way round it.
        let has_apron = |spot: &&IVec3| {
            (0..9).all(|it| ways.is_free_spot(**spot + IVec3::new(it % 3 - 1, 0, it / 3 - 1)))
        };
        let beacon =
            *roomy.iter().filter(has_apron).max_by_key(|it| it.distance_squared(start) + 12 * it.y * it.y)?;

        let mut taken = vec![start, beacon];
        let mut take = |spots: &[IVec3], apart: i32| {
            let spot = *spots
                .iter()
                .find(|it| taken.iter().all(|other| it.distance_squared(*other) >= apart * apart))?;
            taken.push(spot);
            Some(spot)
        };
        let mut heights: Vec<_> = ways.reached_from(start, true).into_iter().filter(is_showy).collect();
        dice.shuffle(&mut heights);
        heights.sort_by_cached_key(|it| ways.blocks.drops(*it).count() as i32 - 4 * it.y);
        let cache =
            |spot: IVec3| Cache { spot, pearls: PEARLS_A_BLOCK_OF_HEIGHT * spot.y as u32, is_open: false };
        let caches = (0..CACHES).map(|_| take(&heights, 7).map(cache)).collect::<Option<_>>()?;

        let mut haunts: Vec<_> = roomy.into_iter().filter(|it| it.distance_squared(start) > 64).collect();
        dice.shuffle(&mut haunts);
        let ids: Vec<_> = sea.roamers.iter().collect();
        let mut roamer = || Some(Roamer::new(dice.pick(&ids)?.clone(), take(&haunts, 4)?));
        let roamers = (0..ROAMERS).filter_map(|_| roamer()).collect();
        let crates = crates.into_iter().map(Crate::new).collect();
        let safe = main.into_iter().collect();
        Some(Self { platforms, crates, caches, roamers, safe, dice, ..Self::bare(ways, start, beacon) })
    }
}
