//! Where a model's nodes and skin are in one pose, which its meshes' own bounds do not tell.

use bevy_math::{Mat4, Quat, Vec3};
use gltf::animation::Interpolation;
use gltf::animation::util::ReadOutputs;
use gltf::{Node, Primitive};

use super::{Packed, hands, has_any, name_of, words};

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub min: Vec3,
    max: Vec3,
}

impl Bounds {
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub fn middle(self) -> Vec3 {
        self.min.midpoint(self.max)
    }
}

pub(super) struct Stance<'a> {
    packed: &'a Packed,
    /// By node.
    places: Vec<Mat4>,
}

impl<'a> Stance<'a> {
    /// The pose that the file is saved in, or an animation's first key, or with `true` its last.
    pub fn of(packed: &'a Packed, key: Option<(usize, bool)>) -> Self {
        let mut own: Vec<_> = packed
            .gltf
            .nodes()
            .map(|node| {
                let (shift, turn, scale) = node.transform().decomposed();
                (Vec3::from(scale), Quat::from_array(turn), Vec3::from(shift))
            })
            .collect();
        let animation = key.and_then(|(index, _)| packed.gltf.animations().nth(index));
        for channel in animation.iter().flat_map(|it| it.channels()) {
            // A spline's key lies between its two tangents.
            let tangents = usize::from(channel.sampler().interpolation() == Interpolation::CubicSpline);
            let last = channel.sampler().output().count().saturating_sub(1 + tangents);
            let at = if key.is_some_and(|(_, at_end)| at_end) { last } else { tangents };
            let (scale, turn, shift) = &mut own[channel.target().node().index()];
            match channel.reader(|_| packed.gltf.blob.as_deref()).read_outputs() {
                Some(ReadOutputs::Translations(mut keys)) => *shift = keys.nth(at).map_or(*shift, Vec3::from),
                Some(ReadOutputs::Scales(mut keys)) => *scale = keys.nth(at).map_or(*scale, Vec3::from),
                Some(ReadOutputs::Rotations(keys)) => {
                    *turn = keys.into_f32().nth(at).map_or(*turn, Quat::from_array);
                }
                _ => {}
            }
        }
        let mut places = vec![Mat4::IDENTITY; own.len()];
        let mut waiting: Vec<_> = packed.roots().map(|node| (node, Mat4::IDENTITY)).collect();
        while let Some((node, parent)) = waiting.pop() {
            let (scale, turn, shift) = own[node.index()];
            let turn =
                if turn.is_finite() && turn.length() > 0.0 { turn.normalize() } else { Quat::IDENTITY };
            places[node.index()] = parent * Mat4::from_scale_rotation_translation(scale, turn, shift);
            waiting.extend(node.children().map(|child| (child, places[node.index()])));
        }
        Self { packed, places }
    }

    /// Of all but these nodes and what is under them. None if that has no height.
    pub fn bounds(&self, without: &[String]) -> Option<Bounds> {
        let mut bounds = Bounds { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
        let mut waiting: Vec<_> = self.packed.roots().collect();
        while let Some(node) = waiting.pop() {
            if !without.iter().any(|name| name == name_of(&node)) {
                for point in node
                    .mesh()
                    .iter()
                    .flat_map(|mesh| mesh.primitives())
                    .flat_map(|it| self.points(&node, &it))
                {
                    (bounds.min, bounds.max) = (bounds.min.min(point), bounds.max.max(point));
                }
                waiting.extend(node.children());
            }
        }
        Some(bounds).filter(|it| it.size().is_finite() && it.size().y.is_normal() && it.size().y > 0.0)
    }

    /// Where each joint of a node's skin takes the mesh.
    fn bones(&self, node: &Node) -> Vec<Mat4> {
        let Some(skin) = node.skin() else { return Vec::new() };
        let mut unbinds = skin
            .reader(|_| self.packed.gltf.blob.as_deref())
            .read_inverse_bind_matrices()
            .into_iter()
            .flatten();
        let mut unbind = || unbinds.next().map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array_2d(&matrix));
        skin.joints().map(|joint| self.places[joint.index()] * unbind()).collect()
    }

    fn points(&self, node: &Node, part: &Primitive) -> Vec<Vec3> {
        let reader = part.reader(|_| self.packed.gltf.blob.as_deref());
        let points = reader.read_positions().into_iter().flatten().map(Vec3::from);
        let (bones, joints, weights) = (self.bones(node), reader.read_joints(0), reader.read_weights(0));
        let (Some(joints), Some(weights), false) = (joints, weights, bones.is_empty()) else {
            return points.map(|point| self.places[node.index()].transform_point3(point)).collect();
        };
        let pulled =
            points.zip(joints.into_u16().zip(weights.into_f32())).map(|(point, (joints, weights))| {
                let pulls = joints.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
                pulls
                    .filter_map(|(joint, weight)| {
                        Some(bones.get(usize::from(joint))?.transform_point3(point) * weight)
                    })
                    .sum()
            });
        pulled.collect()
    }

    /// How long one unit of a node's mesh is in this pose. Negative if it is mirrored.
    pub fn unit(&self, node: &Node) -> f32 {
        let place = self.bones(node).first().copied().unwrap_or(self.places[node.index()]);
        place.determinant().cbrt()
    }

    /// The quarter turns, in degrees, that bring its toes round to +Z, or else its right hand to its right.
    pub fn turn_to_face_front(&self, bounds: Bounds) -> f32 {
        let place = |node: &Node| self.places[node.index()].w_axis.truncate();
        let is = |node: &Node, part| {
            has_any(&words(name_of(node)), part) && !has_any(&words(name_of(node)), "ik control")
        };
        let feet = self.packed.gltf.nodes().filter(|node| is(node, "foot ankle"));
        let toes = feet.filter_map(|foot| {
            Some(place(&foot.children().find(|it| is(it, "toe toes ball"))?) - place(&foot))
        });
        let ahead: Vec3 = toes.sum();
        if ahead.with_y(0.0).length() > 0.3 * ahead.length() {
            return (-ahead.x.atan2(ahead.z).to_degrees() / 90.0).round().rem_euclid(4.0) * 90.0 + 0.0;
        }
        let is_on_left = |hand: Node| place(&hand).x - bounds.middle().x > 0.15 * bounds.size().x;
        if hands::right_hand(&self.packed.gltf).is_some_and(is_on_left) { 180.0 } else { 0.0 }
    }
}
