//! A picture that shows for a moment: a flipbook plays once, and a still one pops up and shrinks away.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::stamp::{Art, Stamps, over, standing_behind};
use crate::{Frame, Lens, SceneChanged};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Flecks { live: Vec::new(), whims: ChaCha8Rng::seed_from_u64(0) });
    app.add_observer(|_: On<SceneChanged>, mut flecks: ResMut<Flecks>| flecks.live.clear());
    app.add_systems(Update, age_flecks.in_set(Frame::Overlay));
}

/// Bounds the cost of a frame, whatever content does. The oldest make way.
const MAX_FLECKS: usize = 150;

pub(super) struct Fleck {
    pub art: Art,
    pub place: Vec3,
    pub velocity: Vec3,
    pub size: Vec2,
    pub roll: f32,
    pub seconds: f32,
    /// Below zero, it has yet to show.
    pub age: f32,
    /// It thins away and keeps its length.
    pub is_line: bool,
    /// It is a halo, behind whoever stands there.
    pub is_behind: bool,
}

impl Fleck {
    pub fn new(art: Art, place: Vec3, size: f32, seconds: f32) -> Self {
        let (velocity, size) = (Vec3::ZERO, Vec2::splat(size));
        Self { art, place, velocity, size, roll: 0.0, seconds, age: 0.0, is_line: false, is_behind: false }
    }

    pub fn rising(art: Art, ground: Vec3, size: f32, seconds: f32) -> Self {
        Self::new(art, over(ground, size), size, seconds)
    }

    pub fn line(from: Vec3, to: Vec3, width: f32, tint: Color, seconds: f32) -> Self {
        let on_screen = (Lens::facing().inverse() * (to - from)).truncate();
        let (size, roll) = (Vec2::new(on_screen.length(), width), on_screen.to_angle());
        Self { size, roll, is_line: true, ..Self::new(Art::plain(tint), from.midpoint(to), 0.0, seconds) }
    }

    pub fn stretched(self, across: f32, up: f32) -> Self {
        Self { size: self.size * Vec2::new(across, up), ..self }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }
}

#[derive(Resource)]
pub(super) struct Flecks {
    live: Vec<Fleck>,
    /// The effects' own random numbers, so that showing a battle cannot change it.
    whims: ChaCha8Rng,
}

impl Flecks {
    /// A later one is drawn over an earlier one at the same place.
    pub fn add(&mut self, fleck: Fleck) {
        if self.live.len() == MAX_FLECKS {
            self.live.remove(0);
        }
        self.live.push(fleck);
    }

    pub fn jitter(&mut self, max: f32) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.whims.random_range(-max..=max)))
    }

    pub fn spray(&mut self, picture: &Handle<Image>, from: Vec3, count: u32, size: f32) {
        for _ in 0..count {
            let way = self.jitter(1.0);
            let fleck = Fleck::new(Art::still(picture), from + way * 0.34, size, 0.55);
            self.add(Fleck { velocity: way * 1.2 + Vec3::Y * 0.5, roll: way.z * 0.5, ..fleck });
        }
    }
}

fn age_flecks(mut flecks: ResMut<Flecks>, mut stamps: ResMut<Stamps>, time: Res<Time>) {
    flecks.live.retain(|fleck| fleck.age < fleck.seconds);
    for (order, fleck) in flecks.live.iter_mut().enumerate() {
        let progress = fleck.age / fleck.seconds;
        let swell = if fleck.is_line {
            Vec2::new(1.0, 1.0 - progress)
        } else if fleck.art.moves() {
            Vec2::ONE
        } else {
            Vec2::splat((0.7 + progress * 2.0).min(1.0) * (1.0 - progress.powi(4)))
        };
        let depth = if fleck.is_behind { 0.35 } else { -1.0 } - 0.001 * order as f32;
        let mut place = standing_behind(fleck.place + fleck.velocity * fleck.age, fleck.size * swell, depth);
        place.rotate_local_z(fleck.roll);
        if progress >= 0.0 {
            stamps.play(fleck.art.clone(), progress, place);
        }
        // Ageing comes last and stops at zero, so that the slowest frame rate still shows every fleck once.
        let older = fleck.age + time.delta_secs();
        fleck.age = if fleck.age < 0.0 { older.min(0.0) } else { older };
    }
}
