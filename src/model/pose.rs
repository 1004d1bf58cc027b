//! Where a model's nodes and skin are at a moment of an animation.

use bevy_math::{Mat3, Mat4, Quat, Vec3, Vec4};

use crate::model::{Animation, Model, Part, Property, Track, Trs};

impl Trs {
    pub fn matrix(self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, share),
            rotation: self.rotation.lerp(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    /// Moved and turned as near to the matrix as it can be, with its own scale.
    pub(crate) fn placed(self, matrix: Mat4) -> Self {
        let [y, z] = [1, 2].map(|axis| matrix.col(axis).truncate() / self.scale[axis]);
        let (translation, rotation) = (matrix.w_axis.truncate(), looking(z, y));
        if translation.is_finite() && rotation.is_finite() {
            Self { translation, rotation, ..self }
        } else {
            self
        }
    }
}

/// Turns +Z to `ahead`, and +Y as near to `up` as it can.
pub(crate) fn looking(ahead: Vec3, up: Vec3) -> Quat {
    let (ahead, left) = (ahead.normalize(), up.normalize().cross(ahead.normalize()).normalize());
    Quat::from_mat3(&Mat3::from_cols(left, ahead.cross(left), ahead)).normalize()
}

/// Files hold turns that are rounded, or all zeros.
pub(crate) fn turn_of(numbers: Vec4) -> Quat {
    numbers.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

impl Track {
    /// The values before and after a time, and how far it is between them.
    fn around(&self, seconds: f32) -> (&[f32], &[f32], f32) {
        let (next, width) = (self.times.partition_point(|&it| it <= seconds), self.width());
        let [before, after] = [next.saturating_sub(1), next.min(self.times.len() - 1)];
        let span = self.times[after] - self.times[before];
        let share = if span > 0.0 && !self.is_stepped { (seconds - self.times[before]) / span } else { 0.0 };
        (&self.values[before * width..][..width], &self.values[after * width..][..width], share)
    }

    pub(crate) fn width(&self) -> usize {
        self.values.len() / self.times.len().max(1)
    }
}

impl Animation {
    /// Leaves alone the nodes that it does not move.
    pub fn apply(&self, seconds: f32, pose: &mut [Trs]) {
        for track in &self.tracks {
            let (node, (a, b, share)) = (&mut pose[track.node], track.around(seconds));
            match track.property {
                Property::Translation => {
                    node.translation = Vec3::from_slice(a).lerp(Vec3::from_slice(b), share)
                }
                Property::Scale => node.scale = Vec3::from_slice(a).lerp(Vec3::from_slice(b), share),
                Property::Rotation => {
                    node.rotation = turn_of(Vec4::from_slice(a)).slerp(turn_of(Vec4::from_slice(b)), share);
                }
                Property::Weights => {}
            }
        }
    }

    /// Of a node's shape keys, if it works them.
    pub fn weights(&self, node: usize, seconds: f32) -> Option<impl Iterator<Item = f32>> {
        let track = self.tracks.iter().find(|it| (it.node, it.property) == (node, Property::Weights))?;
        let (a, b, share) = track.around(seconds);
        Some(a.iter().zip(b).map(move |(a, b)| a + (b - a) * share))
    }
}

impl Model {
    pub fn rest(&self) -> Vec<Trs> {
        self.nodes.iter().map(|it| it.rest).collect()
    }

    pub(crate) fn bind(&self) -> Vec<Trs> {
        self.nodes.iter().map(|it| it.bind).collect()
    }

    /// Each node's place in the model's space, at a share of an animation's length.
    pub fn places_in(&self, animation: usize, share: f32) -> Vec<Mat4> {
        let (mut pose, animation) = (self.rest(), &self.animations[animation]);
        animation.apply(share * animation.seconds, &mut pose);
        self.places(&pose)
    }

    pub fn places(&self, pose: &[Trs]) -> Vec<Mat4> {
        let mut places = Vec::with_capacity(pose.len());
        for (node, own) in self.nodes.iter().zip(pose) {
            places.push(places.get(node.parent).map_or(own.matrix(), |&it: &Mat4| it * own.matrix()));
        }
        places
    }
}

impl Part {
    /// Where each vertex is, and the node that moves it most.
    pub fn points(&self, places: &[Mat4]) -> impl Iterator<Item = (Vec3, usize)> {
        let (mesh, own) = (&*self.mesh, places[self.node]);
        let bones: Vec<_> = self.joints.iter().map(|it| places[it.node] * it.unbind).collect();
        mesh.positions.iter().enumerate().map(move |(vertex, &point)| match mesh.joints.get(vertex) {
            None => (own.transform_point3(point), self.node),
            Some(joints) => {
                let pulls = joints.iter().zip(mesh.weights[vertex].to_array()).filter(|it| it.1 > 0.0);
                let pulled = pulls.map(|(&joint, by)| bones[usize::from(joint)].transform_point3(point) * by);
                (pulled.sum(), self.joints[usize::from(joints[0])].node)
            }
        })
    }

    /// How long one unit of its mesh is. Negative if it is mirrored.
    pub(crate) fn unit(&self, places: &[Mat4]) -> f32 {
        let of_joints = self.joints.iter().map(|it| (places[it.node] * it.unbind).determinant().cbrt());
        let mut units: Vec<_> = of_joints.collect();
        // Some bones may be shrunk to hide what is on them.
        units.sort_by(f32::total_cmp);
        units.get(units.len() / 2).copied().unwrap_or_else(|| places[self.node].determinant().cbrt())
    }
}
