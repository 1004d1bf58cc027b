//! Smaller copies of pictures, without which they sparkle when they are shown small.

use bevy::asset::RenderAssetUsages;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::render::renderer::RenderAdapterInfo;
use image::{RgbaImage, imageops};

use super::Trim;
use super::detail::is_software;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (smooth_large_art.run_if(resource_added::<Trim>), smooth_shown_art));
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

/// The large pictures that only the interface shows.
fn smooth_large_art(
    trim: Res<Trim>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut images: ResMut<Assets<Image>>,
) {
    // These are drawn for twice as wide a window as a software renderer can fill.
    let oversized = [&trim.bunting, &trim.porthole, &trim.ribbon, &trim.ribbon_blue];
    if adapter.is_some_and(|it| is_software(&it)) {
        oversized.into_iter().for_each(|it| _ = images.get_mut(it).map(|mut it| halve(&mut it)));
    }
    for picture in oversized.into_iter().chain([&trim.flags, &trim.logo]) {
        smooth(picture, &mut images);
    }
}

fn pixels_of(image: &Image) -> Option<RgbaImage> {
    RgbaImage::from_raw(image.width(), image.height(), image.data.clone()?)
}

fn half_of(pixels: &RgbaImage) -> RgbaImage {
    imageops::thumbnail(pixels, pixels.width() / 2, pixels.height() / 2)
}

fn halve(image: &mut Image) {
    if let Some(half) = pixels_of(image).as_ref().map(half_of) {
        image.texture_descriptor.size = UVec2::from(half.dimensions()).to_extents();
        image.data = Some(half.into_raw());
    }
}

/// Some of it is for the scene too, so it gets them only once the interface shows it.
fn smooth_shown_art(nodes: Query<&ImageNode, Changed<ImageNode>>, mut images: ResMut<Assets<Image>>) {
    for node in &nodes {
        smooth(&node.image, &mut images);
    }
}

fn smooth(picture: &Handle<Image>, images: &mut Assets<Image>) {
    if images.get(picture).is_some_and(lacks_mipmaps)
        && let Some(mut image) = images.get_mut(picture)
    {
        add_levels(&mut image, LEVELS);
        // Its pixels were kept only for this.
        image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    }
}

/// For a picture of four bytes a pixel, whose sides can be halved so often. The first level is the picture itself.
pub(super) fn add_levels(image: &mut Image, levels: u32) {
    let Some(mut level) = pixels_of(image) else { return };
    for _ in 1..levels {
        level = half_of(&level);
        image.data.get_or_insert_default().extend_from_slice(&level);
    }
    image.texture_descriptor.mip_level_count = levels;
}
