//! A sprite that pops up, drifts, and shrinks away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::view::sprite::{Picture, SpriteMaker, standing};
use crate::view::{Frame, Lens, Scenery};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Whims(ChaCha8Rng::seed_from_u64(0)));
    app.add_systems(Update, age_flecks.in_set(Frame::Overlay));
}

/// The effects' own random numbers, so that showing a battle cannot change it.
#[derive(Resource)]
pub(super) struct Whims(ChaCha8Rng);

impl Whims {
    pub fn jitter(&mut self, most: f32) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.0.random_range(-most..=most)))
    }
}

#[derive(Component, Clone)]
#[require(Scenery)]
pub(super) struct Fleck {
    pub picture: Option<Picture>,
    pub tint: Color,
    pub place: Vec3,
    pub velocity: Vec3,
    pub size: Vec2,
    pub roll: f32,
    pub seconds: f32,
    pub age: f32,
}

impl Fleck {
    pub fn new(picture: Picture, place: Vec3, size: f32, seconds: f32) -> Self {
        let (picture, size) = (Some(picture), Vec2::splat(size));
        Self { picture, tint: Color::WHITE, place, velocity: Vec3::ZERO, size, roll: 0.0, seconds, age: 0.0 }
    }

    pub fn splash(water: Vec3, size: f32) -> Self {
        Self::new(|it| &it.splash, water + Vec3::Y * size * 0.45, size, 0.4)
    }

    /// A line, which thins away and keeps its length.
    pub fn streak(from: Vec3, to: Vec3, width: f32, tint: Color, seconds: f32) -> Self {
        let on_screen = (Lens::facing().inverse() * (to - from)).truncate();
        let (size, roll) = (Vec2::new(on_screen.length(), width), on_screen.to_angle());
        Self { picture: None, tint, size, roll, ..Self::new(|it| &it.spark, from.midpoint(to), 0.0, seconds) }
    }

    pub fn stretched(self, across: f32, up: f32) -> Self {
        Self { size: self.size * Vec2::new(across, up), ..self }
    }
}

#[derive(SystemParam)]
pub(super) struct Flecks<'w, 's> {
    sprites: SpriteMaker<'w, 's>,
    whims: ResMut<'w, Whims>,
    commands: Commands<'w, 's>,
}

impl Flecks<'_, '_> {
    pub fn add(&mut self, fleck: Fleck) {
        self.commands.spawn((self.sprites.make(fleck.picture, fleck.tint), fleck));
    }

    pub fn jitter(&mut self, most: f32) -> Vec3 {
        self.whims.jitter(most)
    }

    pub fn spray(&mut self, picture: Picture, from: Vec3, count: u32, size: f32) {
        for _ in 0..count {
            let way = self.jitter(1.0);
            let fleck = Fleck::new(picture, from + way * 0.34, size, 0.55);
            self.add(Fleck { velocity: way * 1.2 + Vec3::Y * 0.5, roll: way.z * 0.5, ..fleck });
        }
    }
}

fn age_flecks(
    mut flecks: Query<(Entity, &mut Fleck, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut fleck, mut transform) in &mut flecks {
        let progress = fleck.age / fleck.seconds;
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let swell = (0.7 + progress * 2.0).min(1.0) * (1.0 - progress.powi(4));
        let size = fleck.size
            * if fleck.picture.is_some() { Vec2::splat(swell) } else { Vec2::new(1.0, 1.0 - progress) };
        *transform = standing(fleck.place + fleck.velocity * fleck.age, size);
        transform.rotate_local_z(fleck.roll);
        // Ageing comes last, so that the slowest frame rate still shows every fleck once.
        fleck.age += time.delta_secs();
    }
}
