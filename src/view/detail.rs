//! The low detail setting, for a machine that draws with its processor.

use bevy::asset::AssetEventSystems;
use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::flat::Flat;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, sample_white_cheaply)
        .add_systems(PostUpdate, paint_plainly.before(AssetEventSystems));
}

/// Every pixel of the interface that has no picture samples this one white pixel.
fn sample_white_cheaply(mut images: ResMut<Assets<Image>>) {
    if let Some(mut white) = images.get_mut(AssetId::default()) {
        white.sampler = ImageSampler::nearest();
    }
}

fn paint_plainly(settings: Res<Settings>, mut flats: ResMut<Assets<Flat>>) {
    let others = flats.iter().filter(|(_, flat)| flat.is_plain != settings.low_detail);
    for id in Vec::from_iter(others.map(|(id, _)| id)) {
        flats.get_mut(id).into_iter().for_each(|mut flat| flat.is_plain = settings.low_detail);
    }
}
