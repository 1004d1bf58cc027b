//! A duel's ground: a slice of an island, less its craters, and the planks that were laid on it.

use bevy_math::prelude::*;
use tidewire_content::SeaDef;

use crate::{Slab, Terrain};

/// Samples along one unit.
pub const GRAIN: i32 = 4;
pub const PLANK: Vec2 = Vec2::new(3.0, 0.2);
/// Seen from the side, hills look flat unless they are drawn taller.
const STRETCH: f32 = 1.35;
/// Walkers meet the ground as columns of this width, whose ends are found to this height.
const COLUMN: Vec2 = Vec2::new(0.125, 0.0625);

#[derive(Clone)]
pub struct Field {
    pub size: IVec2,
    /// Row by row from the bottom: how far in the ground each sample is, or below 0 how far out.
    depths: Vec<f32>,
    pub planks: Vec<Vec2>,
}

impl Field {
    pub fn new(size: IVec2, depth: impl Fn(Vec2) -> f32) -> Self {
        let samples = size * GRAIN + 1;
        let at = |index: i32| IVec2::new(index % samples.x, index / samples.x).as_vec2() / GRAIN as f32;
        let depths = (0..samples.element_product()).map(|index| depth(at(index)).clamp(-1.0, 1.0)).collect();
        Self { size, depths, planks: Vec::new() }
    }

    /// Through the middle of the island of the same seed.
    pub fn of(sea: &SeaDef, seed: u64) -> Self {
        let (terrain, width) = (Terrain::new(sea, seed), f32::from(sea.size));
        let size = IVec2::new(sea.size.into(), ((terrain.islet_level() + 1.0) * STRETCH) as i32 + 1);
        let within = |at: Vec2| (size.y as f32 - 0.5 - at.y).min(at.x.min(width - at.x) - 0.3);
        Self::new(size, |at| terrain.depth(Vec3::new(at.x, at.y / STRETCH, width / 2.0)).min(within(at)))
    }

    pub fn level(sea: &SeaDef) -> Self {
        let size = IVec2::new(sea.size.into(), 10);
        Self::new(size, |at| (3.0 - at.y).min(at.x.min(size.x as f32 - at.x) - 0.3))
    }

    fn index(&self, sample: IVec2) -> Option<usize> {
        let is_inside = sample.cmpge(IVec2::ZERO).all() && sample.cmple(self.size * GRAIN).all();
        is_inside.then(|| (sample.x + sample.y * (self.size.x * GRAIN + 1)) as usize)
    }

    pub fn sample(&self, sample: IVec2) -> f32 {
        self.index(sample).map_or(-1.0, |index| self.depths[index])
    }

    pub fn depth(&self, at: Vec2) -> f32 {
        let scaled = at * GRAIN as f32;
        let (corner, part) = (scaled.floor().as_ivec2(), scaled - scaled.floor());
        let row = |up: IVec2| self.sample(corner + up).lerp(self.sample(corner + up + IVec2::X), part.x);
        row(IVec2::ZERO).lerp(row(IVec2::Y), part.y)
    }

    fn plank_at(&self, at: Vec2) -> Option<&Vec2> {
        self.planks.iter().find(|it| (at - **it).abs().cmple(PLANK / 2.0).all())
    }

    pub fn is_solid(&self, at: Vec2) -> bool {
        self.depth(at) > 0.0 || self.plank_at(at).is_some()
    }

    /// Out of the ground.
    pub fn normal(&self, at: Vec2) -> Vec2 {
        let slope = |way: Vec2| self.depth(at - way * 0.1) - self.depth(at + way * 0.1);
        let off_plank = |plank: &Vec2| Vec2::Y * (at.y - plank.y).signum();
        self.plank_at(at)
            .map_or_else(|| Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or(Vec2::Y), off_plank)
    }

    pub fn carve(&mut self, middle: Vec2, radius: f32) {
        let [min, max] = [-1.0, 1.0].map(|side| ((middle + side * (radius + 1.0)) * GRAIN as f32).as_ivec2());
        for sample in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| IVec2::new(x, y))) {
            if let Some(index) = self.index(sample) {
                let from_rim = (sample.as_vec2() / GRAIN as f32).distance(middle) - radius;
                self.depths[index] = self.depths[index].min(from_rim.max(-1.0));
            }
        }
        self.planks.retain(|it| middle.distance(middle.clamp(it - PLANK / 2.0, it + PLANK / 2.0)) > radius);
    }

    pub fn slabs_in(&self, reach: Slab) -> Vec<Slab> {
        let slab = |min: Vec2, max: Vec2| Slab { min: min.extend(-1.0), max: max.extend(1.0) };
        let [min, max] = [reach.min, reach.max].map(|it| (it.xy() / COLUMN).floor().as_ivec2());
        let mut slabs: Vec<_> =
            self.planks.iter().map(|it| slab(it - PLANK / 2.0, it + PLANK / 2.0)).collect();
        for x in min.x..=max.x {
            let (corner, mut base) = (|y: i32| IVec2::new(x, y).as_vec2() * COLUMN, None);
            for y in min.y..=max.y + 1 {
                if y <= max.y && self.depth(corner(y) + COLUMN / 2.0) > 0.0 {
                    base.get_or_insert(y);
                } else if let Some(base) = base.take() {
                    slabs.push(slab(corner(base), corner(y) + COLUMN.with_y(0.0)));
                }
            }
        }
        slabs
    }

    /// The height of the first ground under a point.
    pub fn floor_under(&self, at: Vec2) -> Option<f32> {
        let heights = (0..(at.y / COLUMN.y) as i32).rev().map(|y| y as f32 * COLUMN.y);
        heights.into_iter().find(|&y| self.is_solid(at.with_y(y))).map(|y| y + COLUMN.y)
    }
}
