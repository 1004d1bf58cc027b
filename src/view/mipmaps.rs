//! Smaller copies of pictures, without which they sparkle when they are shown small.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use image::{RgbaImage, imageops};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, add_mipmaps);
}

const LEVELS: u32 = 4;

fn add_mipmaps(nodes: Query<&ImageNode>, mut images: ResMut<Assets<Image>>) {
    let lacks_them = |image: &Image| {
        let descriptor = &image.texture_descriptor;
        (descriptor.mip_level_count, descriptor.format) == (1, TextureFormat::Rgba8UnormSrgb)
            && !descriptor.usage.contains(TextureUsages::RENDER_ATTACHMENT)
            && image.size().min_element() >> LEVELS > 0
    };
    for node in &nodes {
        if images.get(&node.image).is_some_and(lacks_them)
            && let Some(mut image) = images.get_mut(&node.image)
        {
            add_levels(&mut image, LEVELS);
            // Its pixels were kept only for this.
            image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        }
    }
}

/// For a picture of four bytes a pixel, whose sides can be halved so often. The first level is the picture itself.
pub(super) fn add_levels(image: &mut Image, levels: u32) {
    let whole = image.data.clone().and_then(|it| RgbaImage::from_raw(image.width(), image.height(), it));
    let Some(mut level) = whole else { return };
    for _ in 1..levels {
        level = imageops::thumbnail(&level, level.width() / 2, level.height() / 2);
        image.data.get_or_insert_default().extend_from_slice(&level);
    }
    image.texture_descriptor.mip_level_count = levels;
}
