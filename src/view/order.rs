//! Draws solid things nearest first, so that no pixel is worked out for what they hide.

use bevy::core_pipeline::core_3d::Opaque3d;
use bevy::math::FloatOrd;
use bevy::pbr::RenderMeshInstances;
use bevy::prelude::*;
use bevy::render::batching::sort_binned_render_phase;
use bevy::render::mesh::RenderMesh;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::{RenderBin, ViewBinnedRenderPhases};
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.add_systems(
        Render,
        nearest_first.after(sort_binned_render_phase::<Opaque3d>).in_set(RenderSystems::PhaseSort),
    );
}

fn nearest_first(
    views: Query<&ExtractedView>,
    instances: Res<RenderMeshInstances>,
    meshes: Res<RenderAssets<RenderMesh>>,
    mut phases: ResMut<ViewBinnedRenderPhases<Opaque3d>>,
) {
    let RenderMeshInstances::CpuBuilding(instances) = &*instances else { return };
    for view in &views {
        let Some(phase) = phases.get_mut(&view.retained_view_entity) else { continue };
        // Of the first of those that share a mesh and a material.
        let distance = |bin: &RenderBin| {
            let instance = instances.get(bin.entities().first()?.0)?;
            let (place, mesh) =
                (&instance.transforms.world_from_local, meshes.get(instance.mesh_asset_id())?);
            let middle = place.matrix3 * mesh.aabb_center + place.translation;
            Some(FloatOrd(middle.distance_squared(view.world_from_view.translation())))
        };
        phase.batchable_meshes.sort_by_cached_key(|_, bin| distance(bin));
    }
}
