//! Makes what a reader gives sound and light: checked, in order, and within what the renderer takes.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_math::{Mat3, Mat4, Quat, Vec3};
use meshopt::SimplifyOptions;

use crate::model::{Joint, Mesh, Model, Part, Property, Track, Trs};

pub(crate) const MAX_VERTICES: usize = 2_000_000;
const MAX_NODES: usize = 2000;
pub(crate) const DEEPEST: usize = 300;
/// What the renderer takes in one mesh.
const MAX_JOINTS: usize = 256;
const MAX_MORPHS: usize = 256;
const MAX_MORPHED_VERTICES: usize = 400_000;
/// A fighter is some 130 pixels tall, so more would not show.
const ENOUGH_TRIANGLES: usize = 30_000;
/// How far a simplified mesh may stray, as a part of its size.
const SIMPLE_ERROR: f32 = 0.01;

pub(crate) fn damaged(what: impl std::fmt::Display) -> String {
    format!("it is cut off or damaged ({what}): copy or export it again")
}

pub(crate) fn verify_counts(nodes: usize, vertices: usize) -> Result<(), String> {
    if nodes > MAX_NODES {
        Err(format!("it has {nodes} nodes, over the limit of {MAX_NODES}: join some of its objects"))
    } else if vertices > MAX_VERTICES {
        Err(format!("it has {vertices} vertices, over the limit of {MAX_VERTICES}: decimate its meshes"))
    } else {
        Ok(())
    }
}

/// A reader's nodes may come in any order after the root, and its indices of nodes are in range.
pub(crate) fn tidy(mut model: Model) -> Result<Model, String> {
    name_nodes(&mut model);
    sort_nodes(&mut model)?;
    model.parts.iter().try_for_each(verify_part)?;
    model.parts.retain(|it| it.mesh.indices.len() >= 3);
    for animation in &mut model.animations {
        let animation = Arc::make_mut(animation);
        animation.tracks.retain(is_sound);
        *animation = crate::Animation::new(&animation.name, std::mem::take(&mut animation.tracks));
    }
    find_bind_pose(&mut model);
    let triangles: usize = model.parts.iter().map(|it| it.mesh.indices.len() / 3).sum();
    let (mut parts, places) = (std::mem::take(&mut model.parts), model.places(&model.rest()));
    for part in &mut parts {
        let is_mirrored = part.unit(&places) < 0.0;
        let mesh = Arc::make_mut(&mut part.mesh);
        mesh.indices.truncate(mesh.indices.len() / 3 * 3);
        if mesh.normals.len() != mesh.positions.len() {
            mesh.normals = normals_of(mesh);
        }
        if triangles > ENOUGH_TRIANGLES {
            simplify(mesh, ENOUGH_TRIANGLES as f32 / triangles as f32);
        }
        drop_unused_vertices(mesh);
        let morphed = mesh.positions.len() * mesh.morphs.len();
        if mesh.morphs.len() > MAX_MORPHS
            || mesh.positions.len() > MAX_MORPHED_VERTICES
            || morphed > MAX_VERTICES
        {
            mesh.morphs.clear();
        }
        // The renderer does not know that a mirror turns a triangle over.
        if is_mirrored {
            mesh.indices.chunks_mut(3).for_each(<[_]>::reverse);
        }
        reduce_joints(part, &model);
    }
    Ok(Model { parts, ..model })
}

/// A node with no name, or the second of one name, gets its number in the file.
fn name_nodes(model: &mut Model) {
    let mut names = BTreeSet::new();
    for (number, node) in model.nodes.iter_mut().skip(1).enumerate() {
        while node.name.is_empty() || !names.insert(node.name.clone()) {
            node.name += &format!("#{number}");
        }
    }
    model.nodes[0].name = "#".into();
    while names.contains(&model.nodes[0].name) {
        model.nodes[0].name.push('#');
    }
}

fn sort_nodes(model: &mut Model) -> Result<(), String> {
    let depths: Vec<_> =
        (0..model.nodes.len()).map(|it| model.line_of(it).take(DEEPEST + 2).count()).collect();
    if depths.iter().any(|&it| it > DEEPEST + 1) {
        return Err(format!("its nodes loop, or nest past the limit of {DEEPEST}: flatten them"));
    }
    if model.nodes.iter().any(|it| !it.rest.matrix().is_finite()) {
        return Err(damaged("a node's place is not a number"));
    }
    let mut order: Vec<_> = (0..depths.len()).collect();
    order.sort_by_key(|&it| depths[it]);
    let mut moved = vec![0; order.len()];
    for (new, &old) in order.iter().enumerate() {
        moved[old] = new;
    }
    model.nodes = order.iter().map(|&it| model.nodes[it].clone()).collect();
    let of_parts = model
        .parts
        .iter_mut()
        .flat_map(|part| part.joints.iter_mut().map(|it| &mut it.node).chain([&mut part.node]));
    let tracks = model.animations.iter_mut().flat_map(|it| &mut Arc::make_mut(it).tracks);
    let others =
        model.nodes.iter_mut().map(|it| &mut it.parent).chain(model.bones.iter_mut().map(|it| &mut it.1));
    for node in of_parts.chain(tracks.map(|it| &mut it.node)).chain(others) {
        *node = moved[*node];
    }
    Ok(())
}

fn verify_part(Part { mesh, joints, .. }: &Part) -> Result<(), String> {
    let count = mesh.positions.len();
    let lengths = [mesh.normals.len(), mesh.uvs.len(), mesh.colors.len()];
    let adds_up = lengths.iter().all(|&it| it == 0 || it == count)
        && mesh.morphs.iter().all(|it| it.len() == count)
        && mesh.joints.len() == if joints.is_empty() { 0 } else { count }
        && mesh.joints.iter().flatten().all(|&it| usize::from(it) < joints.len())
        && mesh.indices.iter().all(|&it| (it as usize) < count);
    if !adds_up {
        Err(damaged("a mesh's data does not add up"))
    } else if !mesh.positions.iter().all(|it| it.is_finite())
        || !joints.iter().all(|it| it.unbind.is_finite())
    {
        Err(damaged("a mesh has a point that is not a number"))
    } else {
        Ok(())
    }
}

fn is_sound(track: &Track) -> bool {
    let width = match track.property {
        Property::Translation | Property::Scale => 3,
        Property::Rotation => 4,
        Property::Weights => track.width(),
    };
    !track.times.is_empty()
        && track.values.len() == width * track.times.len()
        && track.times.is_sorted()
        && track.times.iter().chain(&track.values).all(|it| it.is_finite())
}

/// Many files are saved in the middle of some animation. Their skins still tell how they were rigged.
fn find_bind_pose(model: &mut Model) {
    let rest = model.places(&model.rest());
    let Some(skin) = model.parts.iter().map(|it| &it.joints).max_by_key(|it| it.len()) else { return };
    let from_mesh = |joint: &Joint| (rest[joint.node] * joint.unbind).to_scale_rotation_translation();
    let Some((scale, turn, shift)) = skin.iter().min_by_key(|it| it.node).map(from_mesh) else { return };
    if skin.iter().all(|it| from_mesh(it).1.angle_between(turn) < 0.1) {
        return;
    }
    let from_mesh = Mat4::from_scale_rotation_translation(scale, squared(turn), shift);
    let mut places: Vec<Mat4> = Vec::new();
    for (number, node) in model.nodes.iter_mut().enumerate() {
        let parent = places.get(node.parent).copied().unwrap_or(Mat4::IDENTITY);
        if let Some(joint) = skin.iter().find(|it| it.node == number) {
            node.bind = Trs::placed(node.rest, parent.inverse() * from_mesh * joint.unbind.inverse());
        }
        places.push(parent * node.bind.matrix());
    }
}

/// The nearest turn that takes axes to axes.
fn squared(turn: Quat) -> Quat {
    let nearest = |way: Vec3| Vec3::AXES[way.abs().max_position()] * way[way.abs().max_position()].signum();
    let y = nearest(turn * Vec3::Y);
    let z = nearest((turn * Vec3::Z).reject_from_normalized(y));
    Quat::from_mat3(&Mat3::from_cols(y.cross(z), y, z))
}

fn normals_of(mesh: &Mesh) -> Vec<Vec3> {
    let mut normals = vec![Vec3::ZERO; mesh.positions.len()];
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|it| mesh.positions[it]);
        for corner in corners {
            normals[corner] += (b - a).cross(c - a);
        }
    }
    normals.into_iter().map(|it| it.normalize_or(Vec3::Y)).collect()
}

/// Fewer triangles between the same vertices, so that skins and shape keys still fit.
fn simplify(mesh: &mut Mesh, share: f32) {
    let points: Vec<_> = mesh.positions.iter().map(Vec3::to_array).collect();
    let target = (mesh.indices.len() as f32 * share) as usize / 3 * 3;
    // A seam in a texture must stay, and a seam between flat faces need not.
    let options = if mesh.uvs.is_empty() { SimplifyOptions::Permissive } else { SimplifyOptions::None };
    let simple = meshopt::simplify_decoder(&mesh.indices, &points, target, SIMPLE_ERROR, options, None);
    if !simple.is_empty() {
        mesh.indices = simple;
    }
}

fn drop_unused_vertices(mesh: &mut Mesh) {
    fn keep<T: Copy>(all: &mut Vec<T>, kept: &[usize]) {
        *all = kept.iter().filter_map(|&it| all.get(it).copied()).collect();
    }
    let (mut moved, mut kept) = (vec![None; mesh.positions.len()], Vec::new());
    for index in &mut mesh.indices {
        *index = *moved[*index as usize].get_or_insert_with(|| {
            kept.push(*index as usize);
            kept.len() as u32 - 1
        });
    }
    for list in [&mut mesh.positions, &mut mesh.normals].into_iter().chain(&mut mesh.morphs) {
        keep(list, &kept);
    }
    keep(&mut mesh.uvs, &kept);
    keep(&mut mesh.colors, &kept);
    keep(&mut mesh.joints, &kept);
    keep(&mut mesh.weights, &kept);
}

/// Keeps the joints that are used. Past the limit, the lightest hand their vertices up to their parents.
fn reduce_joints(part: &mut Part, model: &Model) {
    let (mesh, mut is_used) = (Arc::make_mut(&mut part.mesh), vec![false; part.joints.len()]);
    let mut carried = vec![0.0; model.nodes.len()];
    for (joint, weight) in mesh.joints.iter().zip(&mesh.weights).flat_map(|(a, b)| a.iter().zip(b.to_array()))
    {
        is_used[usize::from(*joint)] = true;
        carried[part.joints[usize::from(*joint)].node] += f64::from(weight);
    }
    for (node, it) in model.nodes.iter().enumerate().skip(1).rev() {
        carried[it.parent] += carried[node];
    }
    let mut kept: Vec<_> = (0..part.joints.len()).filter(|&it| is_used[it]).collect();
    kept.sort_by(|&a, &b| carried[part.joints[b].node].total_cmp(&carried[part.joints[a].node]));
    kept.truncate(MAX_JOINTS);
    let heir = |joint: usize| {
        let above = |node| kept.iter().position(|&it| part.joints[it].node == node);
        let own = kept.iter().position(|&it| it == joint);
        own.or_else(|| model.line_of(part.joints[joint].node).find_map(above)).unwrap_or(0) as u16
    };
    let heirs: Vec<_> = (0..part.joints.len()).map(|it| if is_used[it] { heir(it) } else { 0 }).collect();
    for joint in mesh.joints.iter_mut().flatten() {
        *joint = heirs[usize::from(*joint)];
    }
    part.joints = kept.iter().map(|&it| part.joints[it]).collect();
}
