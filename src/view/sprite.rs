//! Flat pictures in the scene, either lying on the deck or standing to face the camera.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::batching::NoAutomaticBatching;

use super::flat::Flat;
use super::{Lens, Sprites};

/// Makes sprites that share one mesh, and one material for each picture and tint.
#[derive(SystemParam)]
pub struct SpriteMaker<'w, 's> {
    pub pictures: Res<'w, Sprites>,
    assets: Res<'w, AssetServer>,
    flats: ResMut<'w, Assets<Flat>>,
    square: Local<'s, Option<Handle<Mesh>>>,
    materials: Local<'s, HashMap<(Option<AssetId<Image>>, [u8; 4]), Handle<Flat>>>,
}

pub type Picture = fn(&Sprites) -> &Handle<Image>;

impl SpriteMaker<'_, '_> {
    /// A unit square. With no picture it is plain `tint`.
    pub fn make(&mut self, picture: Option<Picture>, tint: Color) -> impl Bundle + use<> {
        let square = self.square.get_or_insert_with(|| self.assets.add(Rectangle::from_length(1.0).into()));
        let picture = picture.map(|picture| picture(&self.pictures).clone());
        let key = (picture.as_ref().map(Handle::id), tint.to_srgba().to_u8_array());
        let flat =
            || self.flats.add(Flat { see_through: true, two_sided: true, ..Flat::solid(tint, picture) });
        let material = MeshMaterial3d(self.materials.entry(key).or_insert_with(flat).clone());
        // On their first frame all new materials look alike to the batcher, which would draw them as one.
        (Mesh3d(square.clone()), material, NoAutomaticBatching)
    }
}

/// Faces the camera, brought toward it so that neither the deck nor a body cuts into it.
pub fn standing(at: Vec3, size: Vec2) -> Transform {
    let translation = at + Lens::facing() * Vec3::Z * 0.7;
    Transform { translation, rotation: Lens::facing(), scale: size.extend(1.0) }
}

/// Faces the camera from `depth` behind whoever stands at the same place, so that it does not hide them.
pub fn standing_behind(at: Vec3, size: Vec2, depth: f32) -> Transform {
    standing(at, size).with_translation(at - Lens::facing() * Vec3::Z * depth)
}

pub fn lying(at: Vec3, size: Vec2) -> Transform {
    Transform { translation: at, rotation: Quat::from_rotation_x(-FRAC_PI_2), scale: size.extend(1.0) }
}

pub fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
