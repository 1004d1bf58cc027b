//! Gives bones and a skin to a humanoid that has none.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_math::{Mat4, Vec2, Vec3};
use tidewire_content::Bone;

use super::silhouette::Silhouette;
use crate::body::{Body, Mass};
use crate::model::{Joint, Mesh, Model, Trs};

/// In the silhouette's cells: half the width over which one bone hands on to the next.
const BLEND: f32 = 3.0;
/// A shorter limb looks better in one piece.
const SHORTEST_JOINTED: f32 = 26.0;

/// `facing` takes the model's space to that of `body`, which faces +Z. None if it shows no two arms and two legs.
pub(crate) fn add_skeleton(body: &Body, facing: Mat4) -> Option<Model> {
    let (outline, mut model) = (Silhouette::of(body)?, body.model.clone());
    let (joints, mut skin) = (joints_of(&outline), Vec::new());
    let to_root = body.places[0].inverse();
    for &(bone, place, side) in &joints {
        let near = |it: &Vec3| outline.place_of(*it).distance(place) < 5.0 * BLEND;
        let depth = Some(Mass::of(body.points.iter().map(|it| it.0).filter(near))).filter(|it| it.count > 0);
        let point = outline.point_at(place, side).extend(depth.unwrap_or(body.all()).middle().z);
        let node = model.add_node(
            &bone.name(),
            0,
            Trs { translation: to_root.transform_point3(point), ..Trs::IDENTITY },
        );
        model.bones.push((bone, node));
        skin.push(node);
    }
    let places: Vec<_> = model.places(&model.rest()).into_iter().map(|it| facing * it).collect();
    for part in model.parts.iter_mut().filter(|part| body.parts.iter().any(|it| it.node == part.node)) {
        let points: Vec<_> = part.points(&places).map(|it| it.0).collect();
        let (mesh, mut pulls) = (Arc::make_mut(&mut part.mesh), Vec::new());
        for (&point, arm) in points.iter().zip(arm_shares(mesh, &points, &outline)) {
            let side = usize::from(point.x < body.all().middle().x);
            for (bone, weight) in weights(&outline, outline.place_of(point), side, arm) {
                // A limb of one piece takes its lower part's share.
                let place = |bone| joints.iter().position(|it| it.0 == bone);
                pulls.extend(place(bone).or(bone.parent().and_then(place)).map(|it| (it as u16, weight)));
            }
            mesh.push_pulls(&mut pulls, 0);
        }
        part.joints = skin
            .iter()
            .map(|&node| Joint { node, unbind: places[node].inverse() * places[part.node] })
            .collect();
    }
    Some(model)
}

/// Each with its place in the outline, and its side.
fn joints_of(outline: &Silhouette) -> Vec<(Bone, Vec2, f32)> {
    let &Silhouette { crotch, hip, neck, shoulder, fingertip, .. } = outline;
    let back = [(Bone::Hips, crotch), (Bone::Chest, crotch.midpoint(shoulder.y)), (Bone::Head, neck)];
    let mut joints: Vec<_> = back.map(|(bone, y)| (bone, Vec2::Y * y, 1.0)).into();
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        let limbs = [
            (Bone::ARMS[side], shoulder, fingertip),
            (Bone::LEGS[side], Vec2::new(hip, crotch + BLEND), Vec2::X * hip),
        ];
        for (limb, top, end) in limbs {
            joints.push((limb[0], top, sign));
            joints.extend((top.distance(end) >= SHORTEST_JOINTED).then_some((
                limb[1],
                top.midpoint(end),
                sign,
            )));
        }
    }
    joints
}

fn past(edge: f32, value: f32) -> f32 {
    ((value - edge) / (2.0 * BLEND) + 0.5).clamp(0.0, 1.0)
}

/// How much of each vertex is arm. Where the arms are loose pieces, those move whole and nothing else does.
fn arm_shares(mesh: &Mesh, points: &[Vec3], outline: &Silhouette) -> Vec<f32> {
    let (pieces, mut tallies) = (pieces_of(mesh), HashMap::<usize, [usize; 2]>::new());
    let places: Vec<_> = points.iter().map(|&it| outline.place_of(it)).collect();
    let (along, length) = (outline.fingertip - outline.shoulder).normalize_and_length();
    let out = |place: Vec2| (place - outline.shoulder).dot(along);
    for (&piece, &place) in pieces.iter().zip(&places) {
        let [on_arm, in_middle] = tallies.entry(piece).or_default();
        *on_arm += usize::from(outline.is_on_arm(place) && out(place) > length / 3.0);
        *in_middle += usize::from(place.x < outline.shoulder.x / 2.0);
    }
    let spans_the_middle = |piece: usize| {
        let sides = points.iter().zip(&pieces).filter(|it| *it.1 == piece).map(|it| it.0.x);
        let (min, max) = sides.fold((f32::MAX, f32::MIN), |(min, max), it| (min.min(it), max.max(it)));
        (min..max).contains(&outline.point_at(Vec2::ZERO, 1.0).x)
    };
    let kinds: HashMap<_, _> = tallies
        .iter()
        .map(|(&piece, &[on_arm, in_middle])| {
            (piece, (on_arm > 0).then(|| in_middle == 0 && !spans_the_middle(piece)))
        })
        .collect();
    let has_loose_arms =
        kinds.values().any(|it| *it == Some(true)) && !kinds.values().any(|it| *it == Some(false));
    let share = |(piece, &place): (&usize, &Vec2)| match kinds[piece] {
        Some(true) => 1.0,
        None if has_loose_arms && tallies[piece][1] > 0 => 0.0,
        _ if outline.is_on_arm(place) => past(0.0, out(place)),
        _ => 0.0,
    };
    pieces.iter().zip(&places).map(share).collect()
}

/// For each vertex, one vertex of the piece that it is joined to.
fn pieces_of(mesh: &Mesh) -> Vec<usize> {
    fn find(links: &mut [usize], mut vertex: usize) -> usize {
        while links[vertex] != vertex {
            links[vertex] = links[links[vertex]];
            vertex = links[vertex];
        }
        vertex
    }
    let mut first = HashMap::new();
    let welded = mesh
        .positions
        .iter()
        .enumerate()
        .map(|(at, it)| *first.entry(it.to_array().map(f32::to_bits)).or_insert(at));
    let mut links: Vec<_> = welded.collect();
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|it| find(&mut links, it));
        (links[b], links[c]) = (a, a);
    }
    (0..links.len()).map(|it| find(&mut links, it)).collect()
}

fn weights(outline: &Silhouette, place: Vec2, side: usize, arm: f32) -> [(Bone, f32); 8] {
    let (along, length) = (outline.fingertip - outline.shoulder).normalize_and_length();
    let forearm = past(length / 2.0, (place - outline.shoulder).dot(along));
    let (leg, shin) =
        (1.0 - past(outline.crotch + BLEND, place.y), 1.0 - past(outline.crotch / 2.0, place.y));
    // Between the legs the skin goes with both.
    let own_side = if place.y < outline.crotch - 1.0 { 1.0 } else { past(0.0, place.x) };
    let (chest, head) =
        (past(outline.crotch.midpoint(outline.shoulder.y), place.y), past(outline.neck - BLEND, place.y));
    let (leg, trunk) = ((1.0 - arm) * leg, (1.0 - arm) * (1.0 - leg));
    [
        (Bone::ARMS[side][0], arm * (1.0 - forearm)),
        (Bone::ARMS[side][1], arm * forearm),
        (Bone::LEGS[side][0], leg * (1.0 - shin) * own_side),
        (Bone::LEGS[1 - side][0], leg * (1.0 - own_side)),
        (Bone::LEGS[side][1], leg * shin),
        (Bone::Hips, trunk * (1.0 - chest)),
        (Bone::Chest, trunk * chest * (1.0 - head)),
        (Bone::Head, trunk * chest * head),
    ]
}
