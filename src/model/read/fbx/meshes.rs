//! The faces of an FBX or OBJ mesh that share a material, as triangles.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_math::{Mat3, Mat4, Vec2, Vec3};

use super::materials::Mapping;
use super::{matrix, vector};
use crate::model::{Joint, Mesh, Part, linear};

pub(super) fn part(
    node: &ufbx::Node,
    of: &ufbx::Mesh,
    faces: &ufbx::MeshPart,
    material: usize,
    mapping: Option<Mapping>,
) -> Part {
    let (number, to_node) = (node.element.typed_id as usize, matrix(&node.geometry_to_node));
    let skin = of.skin_deformers.first().filter(|it| (1..usize::from(u16::MAX)).contains(&it.clusters.len()));
    let bone = |it: &ufbx::Ref<ufbx::SkinCluster>| Joint {
        node: it.bone_node.as_ref().map_or(number, |it| it.element.typed_id as usize),
        unbind: matrix(&it.geometry_to_bone),
    };
    let mut joints: Vec<_> = skin.iter().flat_map(|it| it.clusters.iter().map(bone)).collect();
    // For the vertices that no bone pulls.
    joints.extend(skin.map(|_| Joint { node: number, unbind: to_node }));
    let place = if skin.is_some() { Mat4::IDENTITY } else { to_node };
    let turn_normal = Mat3::from_mat4(place).inverse().transpose();
    let uvs = mapping.as_ref().map(|mapping| {
        let named = of.uv_sets.iter().find(|it| *it.name == mapping.set);
        (named.map_or(&of.vertex_uv, |it| &it.vertex_uv), mapping.transform)
    });
    // With a texture they are more often a mask than paint.
    let has_colors = mapping.is_none() && of.vertex_color.values.iter().any(|it| it.x + it.y + it.z > 0.0);

    let (mut mesh, mut known, mut corners, mut pulls) =
        (Mesh::default(), HashMap::new(), Vec::new(), Vec::new());
    for &face in faces.face_indices.iter() {
        let count = ufbx::triangulate_face_vec(&mut corners, of, of.faces[face as usize]) as usize;
        for corner in corners[..3 * count].iter().map(|&it| it as usize) {
            let (vertex, normal) = (of.vertex_indices[corner] as usize, vector(of.vertex_normal[corner]));
            let uv = uvs.filter(|it| it.0.exists).map(|(uvs, moved)| {
                let uv = moved.transform_point3(Vec3::new(uvs[corner].x as f32, uvs[corner].y as f32, 0.0));
                Vec2::new(uv.x, 1.0 - uv.y)
            });
            let color = has_colors
                .then(|| of.vertex_color[corner])
                .map(|it| [it.x, it.y, it.z].map(|it| linear(it as f32)));
            let bits = (normal.to_array().map(f32::to_bits), uv.map(|it| it.to_array().map(f32::to_bits)));
            let index =
                *known.entry((vertex, bits, color.map(|it| it.map(f32::to_bits)))).or_insert_with(|| {
                    mesh.positions.push(place.transform_point3(vector(of.vertex_position[corner])));
                    mesh.normals.push((turn_normal * normal).normalize_or(Vec3::Y));
                    mesh.uvs.extend(uv);
                    mesh.colors.extend(color.map(|it| Vec3::from(it).extend(1.0)));
                    if let Some(skin) = skin {
                        let own = skin.vertices.get(vertex).map(|it| {
                            &skin.weights.as_ref()[it.weight_begin as usize..][..it.num_weights as usize]
                        });
                        pulls.extend(
                            own.into_iter().flatten().map(|it| (it.cluster_index as u16, it.weight as f32)),
                        );
                        mesh.push_pulls(&mut pulls, skin.clusters.len() as u16);
                    }
                    mesh.positions.len() as u32 - 1
                });
            mesh.indices.push(index);
        }
    }
    if place.determinant() < 0.0 {
        mesh.indices.chunks_mut(3).for_each(<[_]>::reverse);
    }
    Part { node: number, material, mesh: Arc::new(mesh), joints }
}
