//! The low detail setting, and what else is given up on a machine that draws with its processor.

use bevy::asset::AssetEventSystems;
use bevy::image::ImageSampler;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use meshopt::SimplifyOptions;
use tidewire_play::save::Settings;

use super::flat::Flat;
use super::{Lens, MainCamera};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, sample_white_cheaply)
        .add_systems(PostUpdate, (paint_plainly, coarsen_meshes).before(AssetEventSystems))
        .add_systems(PostUpdate, smooth_edges.run_if(resource_changed::<Settings>));
}

/// How far a coarse mesh may stray, as a part of its size: about one of the scene's pixels.
const COARSE_ERROR: f32 = 0.02;

/// The scene's pixels across one of the window's. The interface keeps them all.
pub(super) fn scene_resolution(settings: &Settings) -> f32 {
    if settings.low_detail { 0.5 } else { 1.0 }
}

pub(super) fn is_software(adapter: &RenderAdapterInfo) -> bool {
    // Bevy does not export the type of `device_type`.
    format!("{:?}", adapter.device_type) == "Cpu"
}

fn smooth_edges(
    mut msaa: Single<&mut Msaa, With<MainCamera>>,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    let is_software = adapter.is_none_or(|it| is_software(&it));
    msaa.set_if_neq(if is_software || settings.low_detail { Msaa::Off } else { Msaa::Sample4 });
}

/// Every pixel of the interface that has no picture samples this one white pixel.
fn sample_white_cheaply(mut images: ResMut<Assets<Image>>) {
    if let Some(mut white) = images.get_mut(AssetId::default()) {
        white.sampler = ImageSampler::nearest();
    }
}

fn paint_plainly(settings: Res<Settings>, mut flats: ResMut<Assets<Flat>>) {
    let others = flats.iter().filter(|(_, flat)| flat.is_plain != settings.low_detail);
    for id in others.map(|(id, _)| id).collect::<Vec<_>>() {
        if let Some(mut flat) = flats.get_mut(id) {
            flat.is_plain = settings.low_detail;
        }
    }
}

/// A software renderer pays more for small triangles than for the pixels that they cover.
fn coarsen_meshes(
    settings: Res<Settings>,
    lens: Res<Lens>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut fine: Local<HashMap<AssetId<Mesh>, Option<Indices>>>,
) {
    fine.retain(|&id, _| meshes.contains(id));
    // The cabin shows one navi from close by, where a coarse one looks ragged.
    if !settings.low_detail || lens.is_indoors {
        for (id, indices) in fine.drain() {
            if let Some((mut mesh, it)) = meshes.get_mut(id).zip(indices) {
                mesh.insert_indices(it);
            }
        }
        return;
    }
    for id in meshes.ids().filter(|id| !fine.contains_key(id)).collect::<Vec<_>>() {
        let was = meshes.get(id).and_then(coarse).and_then(|coarse| {
            Some(std::mem::replace(meshes.get_mut(id)?.indices_mut()?, Indices::U32(coarse)))
        });
        fine.insert(id, was);
    }
}

/// Fewer triangles between the same vertices, so that skins and morphs still fit.
fn coarse(mesh: &Mesh) -> Option<Vec<u32>> {
    let points = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).ok()?.as_float3()?;
    let corners: Vec<_> = mesh.try_indices().ok()?.iter().map(|index| index as u32).collect();
    // The simplifier trusts its input.
    let is_sound = mesh.primitive_topology() == PrimitiveTopology::TriangleList
        && corners.len().is_multiple_of(3)
        && corners.iter().all(|&index| (index as usize) < points.len());
    is_sound
        .then(|| meshopt::simplify_decoder(&corners, points, 0, COARSE_ERROR, SimplifyOptions::None, None))
        .filter(|coarse| (1..corners.len()).contains(&coarse.len()))
}
