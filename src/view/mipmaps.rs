//! Smaller copies of pictures, without which they sparkle when they are shown small.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use image::{RgbaImage, imageops};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, smooth_fixed_art);
}

const LEVELS: u32 = 4;

fn lacks_mipmaps(image: &Image) -> bool {
    let descriptor = &image.texture_descriptor;
    (descriptor.mip_level_count, descriptor.format) == (1, TextureFormat::Rgba8UnormSrgb)
        && !descriptor.usage.contains(TextureUsages::RENDER_ATTACHMENT)
        && image.size().min_element() >> LEVELS > 0
}

pub(super) fn add_mipmaps(image: &mut Image) {
    if lacks_mipmaps(image) {
        add_levels(image, LEVELS);
    }
}

/// Some of it is for the scene too, so it gets them only once the interface shows it.
fn smooth_fixed_art(nodes: Query<&ImageNode>, mut images: ResMut<Assets<Image>>) {
    for node in &nodes {
        if images.get(&node.image).is_some_and(lacks_mipmaps)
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
