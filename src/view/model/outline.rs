//! An ink outline for a model that has none: its mesh again, swollen and inside out.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;

use super::rig::Unrigged;
use crate::flat::Flat;
use crate::palette;

/// In panels.
const WIDTH: f32 = 0.012;
/// A bigger mesh is dear enough to draw once.
const MAX_VERTICES: usize = 60_000;

pub(super) fn outline_when_ready(
    ready: On<WorldInstanceReady>,
    scenes: Query<&Unrigged>,
    children: Query<&Children>,
    names: Query<&Name>,
    parts: Query<(&Mesh3d, &ChildOf, Option<&SkinnedMesh>)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut flats: ResMut<Assets<Flat>>,
    mut commands: Commands,
) {
    let Ok(Unrigged(opened)) = scenes.get(ready.entity) else { return };
    let ink = MeshMaterial3d(flats.add(Flat::solid(palette::INK, None)));
    for (mesh, node, skin) in parts.iter_many(children.iter_descendants(ready.entity)) {
        let unit = names.get(node.parent()).ok().and_then(|name| opened.info.outlined.get(name.as_str()));
        if let Some(hull) = unit.and_then(|unit| hull(meshes.get(mesh)?, WIDTH / unit)) {
            let mut outline =
                commands.spawn((Mesh3d(meshes.add(hull)), ink.clone(), NoFrustumCulling, node.clone()));
            if let Some(skin) = skin {
                outline.insert(skin.clone());
            }
        }
    }
}

/// `width` is in the mesh's own units, and negative for one that a mirror has already turned inside out.
fn hull(mesh: &Mesh, width: f32) -> Option<Mesh> {
    let points = mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()?;
    let normals = mesh.attribute(Mesh::ATTRIBUTE_NORMAL)?.as_float3()?;
    if points.len() > MAX_VERTICES || mesh.primitive_topology() != PrimitiveTopology::TriangleList {
        return None;
    }
    // The faces that meet at a hard edge must swell as one, or the line would crack there.
    let mut outward = HashMap::<_, Vec3>::new();
    for (point, &normal) in points.iter().zip(normals) {
        *outward.entry(point.map(f32::to_bits)).or_default() += Vec3::from(normal);
    }
    let swell = |point: &[f32; 3]| {
        Vec3::from(*point) + outward[&point.map(f32::to_bits)].normalize_or_zero() * width.abs()
    };
    let mut corners: Vec<u32> = match mesh.indices() {
        Some(indices) => indices.iter().map(|index| index as u32).collect(),
        None => (0..points.len() as u32).collect(),
    };
    if width > 0.0 {
        for triangle in corners.chunks_mut(3) {
            triangle.reverse();
        }
    }
    let mut hull = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points.iter().map(swell).collect::<Vec<_>>())
        .with_inserted_indices(Indices::U32(corners));
    for attribute in [Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_JOINT_INDEX, Mesh::ATTRIBUTE_JOINT_WEIGHT] {
        if let Some(values) = mesh.attribute(attribute) {
            hull.insert_attribute(attribute, values.clone());
        }
    }
    Some(hull)
}
