//! Makes all of a frame's new textures before it fills any. The engine fills each as it goes, through a buffer from
//! the same memory, and so leaves a hole beside every texture that keeps its block from being given back.

use bevy::prelude::*;
use bevy::render::render_asset::{ExtractedAssets, RenderAssets, prepare_assets};
use bevy::render::render_resource::{PollType, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureUsages};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::detail::is_software;
use super::flat::PAINT;

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let systems = (hold_back.before(prepare_assets::<GpuImage>), fill.after(prepare_assets::<GpuImage>));
    renderer.init_resource::<HeldBack>().add_systems(Render, systems.in_set(RenderSystems::PrepareAssets));
}

const PIXEL_BYTES: u32 = 4;
/// A software renderer takes in this much at a time, so that one block carries it all.
const BATCH_BYTES: usize = 1 << 20;

#[derive(Resource, Default)]
struct HeldBack(Vec<(AssetId<Image>, Vec<u8>)>);

fn hold_back(mut new: ResMut<ExtractedAssets<GpuImage>>, mut held: ResMut<HeldBack>) {
    for (id, image) in &mut new.extracted {
        let shape = &image.texture_descriptor;
        if shape.format.remove_srgb_suffix() == PAINT
            && shape.size.depth_or_array_layers == 1
            && shape.usage.contains(TextureUsages::COPY_DST)
        {
            held.0.extend(image.data.take().map(|pixels| (*id, pixels)));
        }
    }
}

fn fill(
    mut held: ResMut<HeldBack>,
    mut images: ResMut<RenderAssets<GpuImage>>,
    (queue, device, adapter): (Res<RenderQueue>, Res<RenderDevice>, Res<RenderAdapterInfo>),
) {
    let mut on_their_way = 0;
    for (id, pixels) in held.0.drain(..) {
        if on_their_way > BATCH_BYTES && is_software(&adapter) {
            queue.submit([]);
            // A lost device is noticed elsewhere.
            _ = device.poll(PollType::wait_indefinitely());
            on_their_way = 0;
        }
        on_their_way += pixels.len();
        let Some(image) = images.get_mut(id) else { continue };
        let (shape, mut left) = (&image.texture_descriptor, &pixels[..]);
        for mip_level in 0..shape.mip_level_count {
            let size = shape.size.mip_level_size(mip_level, shape.dimension);
            let row = size.width * PIXEL_BYTES;
            let Some(level) = left.split_off(..(row * size.height) as usize) else { break };
            let layout = TexelCopyBufferLayout { bytes_per_row: Some(row), ..default() };
            queue.write_texture(
                TexelCopyTextureInfo { mip_level, ..image.texture.as_image_copy() },
                level,
                layout,
                size,
            );
        }
        image.had_data = true;
    }
}
