//! The land of islands and duels: Perlin noise that falls off with height and toward the coast.

use bevy_math::prelude::*;
use fastnoise_lite::{FastNoiseLite, NoiseType};
use tidewire_content::SeaDef;

/// The water stands part of the way up the lowest blocks.
pub const SEA_LEVEL: f32 = 0.4;

/// The standard library's powers may differ between systems, and a duel's ground must not.
fn squared(value: f32) -> f32 {
    value * value
}

pub struct Terrain {
    noise: FastNoiseLite,
    size: f32,
    height: f32,
    roughness: f32,
}

impl Terrain {
    pub fn new(sea: &SeaDef, seed: u64) -> Self {
        let mut noise = FastNoiseLite::with_seed((seed ^ seed >> 32) as i32);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(1.0));
        let roughness = f32::from(sea.roughness) / 100.0;
        Self { noise, size: sea.size.into(), height: sea.height.into(), roughness }
    }

    /// The top of every floating islet, so that one can be leapt or ferried to from another.
    pub fn islet_level(&self) -> f32 {
        self.height + 1.0
    }

    /// Above 0 in the ground and below it in the air, by roughly the distance to the surface.
    pub fn depth(&self, at: Vec3) -> f32 {
        let out = (at.xz() / (self.size / 2.0) - 1.0).length();
        self.land(at, out).max(self.islets(at, out))
    }

    /// `out` is 0 in the middle and 1 at the coast.
    fn land(&self, at: Vec3, out: f32) -> f32 {
        let inland = 1.0 - squared(squared(out));
        let hills = self.sample(at, Vec3::new(0.085, 0.0, 0.085), Vec3::new(0.0, 0.37, 0.0));
        let winding = self.sample(at, Vec3::new(0.045, 0.0, 0.045), Vec3::new(11.1, 4.6, 5.3));
        let channel = (1.0 - squared(winding * 13.0)).max(0.0) * ((out - 0.35) * 3.0).clamp(0.0, 1.0);
        let ground =
            (self.height * (0.36 + 0.8 * hills) + 2.0) * inland - 1.0 - channel * (self.height + 3.0);
        let crags = self.sample(at, Vec3::new(0.14, 0.27, 0.14), Vec3::new(31.3, 0.2, 17.7));
        let overhang = self.roughness * (at.y * 1.3).clamp(1.0, 7.0) * (2.0 * inland).clamp(0.0, 1.0);
        ground + crags * overhang - at.y
    }

    fn islets(&self, at: Vec3, out: f32) -> f32 {
        let patches = self.sample(at, Vec3::new(0.17, 0.0, 0.17), Vec3::new(71.5, 9.4, 53.1));
        let under_top = self.islet_level() - at.y;
        let breadth = (patches - 0.3 - 0.6 * squared(squared(squared(out)))) * 11.0;
        let off_middle = (under_top - 0.5).abs();
        under_top.min(breadth - off_middle * off_middle.sqrt() * 1.1)
    }

    /// Perlin noise is 0 at whole coordinates, so each layer is shifted off them, and off the others.
    fn sample(&self, at: Vec3, scale: Vec3, shift: Vec3) -> f32 {
        let Vec3 { x, y, z } = at * scale + shift;
        self.noise.get_noise_3d(x, y, z)
    }
}
