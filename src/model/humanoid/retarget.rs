//! Plays a shared clip on a humanoid of any build.
//!
//! Each bone is given a turn and a shift in the body's own space, and each node is then put where its bone has carried
//! it. So it does not matter how a bone is rolled or scaled, or what it hangs from.

use bevy_math::{Mat4, Quat, Vec3};
use tidewire_content::{Bone, Clip};

use super::frame::{ByBone, Frame};
use super::shared::{Key, STEPS, SharedClip};
use crate::model::{Animation, Property, Track, Trs};
use crate::names::{has_any, words};

/// How far toward straight out an arm may be swung to clear the body, and in how many tries.
const WIDEST_SWING: f32 = 0.75;
const SWING_TRIES: usize = 30;
/// Radians: how far a fallen body is tipped so that its feet are down, and how far each finger joint is bent.
const STEEPEST_SLUMP: f32 = 0.7;
const FINGER_CURL: f32 = 0.75;

fn about(pivot: Vec3, turn: Quat) -> Mat4 {
    Mat4::from_rotation_translation(turn, pivot - turn * pivot)
}

impl Frame<'_> {
    /// `facing` takes the model's space to the body's, and `stand` is where its feet are to be in that.
    pub fn play(&self, clip: &SharedClip, facing: Mat4, stand: Vec3) -> Animation {
        let aims = [Clip::Shoot, Clip::Charge].iter().any(|it| it.name() == clip.name);
        let start = self.with_fists();
        let poses: Vec<_> =
            clip.keys.iter().map(|it| self.pose(&self.moves(it, aims, stand), &start, facing)).collect();
        let times: Vec<_> = (0..=STEPS).map(|it| clip.seconds * it as f32 / STEPS as f32).collect();
        let mut tracks = Vec::new();
        for (node, it) in self.body.model.nodes.iter().enumerate() {
            let read: [(_, fn(Trs) -> Vec<f32>); 2] = [
                (Property::Translation, |it| it.translation.to_array().into()),
                (Property::Rotation, |it| it.rotation.to_array().into()),
            ];
            for (property, read) in
                read.into_iter().filter(|_| poses.iter().any(|pose| pose[node] != it.rest))
            {
                let values = poses.iter().flat_map(|pose| read(pose[node])).collect();
                tracks.push(Track { node, property, times: times.clone(), values, is_stepped: false });
            }
        }
        Animation::new(&clip.name, tracks)
    }

    /// The pose that it was rigged in, with its fingers closed.
    fn with_fists(&self) -> Vec<Trs> {
        let mut pose = self.body.model.bind();
        for (node, it) in self.body.model.nodes.iter().enumerate() {
            let (owner, words) = (self.owners[node], words(&it.name));
            let side = [Bone::LeftHand, Bone::RightHand].iter().position(|&it| owner == Some(it));
            let is_finger =
                has_any(&words, "index middle ring pinky little") && !has_any(&words, "metacarpal palm");
            if let Some((side, hand)) = side.zip(owner).filter(|_| is_finger) {
                let knuckles = self.straighten[hand as usize].inverse() * [Vec3::NEG_Z, Vec3::Z][side];
                let place = self.body.places[node];
                let axis = place.inverse().transform_vector3(knuckles) * place.determinant().signum();
                pose[node].rotation *= Quat::from_scaled_axis(axis.normalize_or_zero() * FINGER_CURL);
            }
        }
        pose
    }

    /// How each bone carries things, from where they were rigged.
    fn moves(&self, key: &Key, aims: bool, stand: Vec3) -> ByBone<Mat4> {
        let mut turns = key.turns;
        for limb in
            [Bone::ARMS, Bone::LEGS].concat().into_iter().filter(|it| !self.skeleton.contains_key(&it[1]))
        {
            // A limb of one piece points to where the whole of a jointed one would reach.
            let [top, middle, end] = limb.map(|it| key.joints[it as usize]);
            let bend = Quat::from_rotation_arc((middle - top).normalize(), (end - top).normalize());
            turns[limb[0] as usize] = bend * turns[limb[0] as usize];
        }
        let mut moves = [Mat4::IDENTITY; Bone::ALL.len()];
        for bone in Bone::ALL.map(|it| it as usize) {
            let (pivot, parent) =
                (self.pivots[bone], self.parents[bone].map_or(Mat4::IDENTITY, |it| moves[it as usize]));
            let shift = Mat4::from_translation(parent.transform_point3(pivot) - pivot);
            moves[bone] = shift * about(pivot, turns[bone] * self.straighten[bone]);
        }
        for side in if aims { 0..1 } else { 0..2 } {
            self.clear_arm(side, &mut moves);
        }
        let slump = self.slump(key, &moves);
        let moves = moves.map(|it| slump * it);
        let shift = Mat4::from_translation(stand + key.shift * self.body.height() - self.footing(&moves));
        moves.map(|it| shift * it)
    }

    /// Swings an arm outward until its elbow and hand are out of a stout trunk or a big head.
    fn clear_arm(&self, side: usize, moves: &mut ByBone<Mat4>) {
        let (arm, carried) =
            (Bone::ARMS[side], |bone: Bone, point| moves[bone as usize].transform_point3(point));
        let shoulder = carried(arm[0], self.pivots[arm[0] as usize]);
        let hand = carried(self.last_of(arm).unwrap_or(arm[0]), self.fingertips[side]);
        let has_elbow = self.skeleton.contains_key(&arm[1]);
        let elbow =
            if has_elbow { carried(arm[1], self.pivots[arm[1] as usize]) } else { shoulder.lerp(hand, 0.75) };
        let chest = moves[self.parents[arm[0] as usize].unwrap_or(Bone::Hips) as usize];
        let Some(along) = (elbow.midpoint(hand) - shoulder).try_normalize() else { return };
        let whole = Quat::from_rotation_arc(along, chest.transform_vector3([Vec3::X, Vec3::NEG_X][side]));
        let swing = |step: usize| {
            about(shoulder, Quat::IDENTITY.slerp(whole, WIDEST_SWING * step as f32 / SWING_TRIES as f32))
        };
        let is_clear = |point: Vec3| {
            self.solids.iter().all(|&(solid, bone)| {
                let within = (moves[bone as usize].inverse().transform_point3(point) - solid.middle())
                    / (solid.size() / 2.0);
                within.abs().powf(3.0).element_sum() > 1.0
            })
        };
        let step = (0..SWING_TRIES)
            .find(|&it| [elbow, hand].iter().all(|&point| is_clear(swing(it).transform_point3(point))));
        let swing = swing(step.unwrap_or(SWING_TRIES));
        for bone in arm {
            moves[bone as usize] = swing * moves[bone as usize];
        }
    }

    fn lowest(&self, moves: &ByBone<Mat4>, is_meant: impl Fn(Bone) -> bool) -> Option<Vec3> {
        let points =
            self.rim.iter().filter(|it| is_meant(it.1)).map(|it| moves[it.1 as usize].transform_point3(it.0));
        points.min_by(|a, b| a.y.total_cmp(&b.y))
    }

    /// A big head or a pack would leave a fallen body's legs in the air.
    fn slump(&self, key: &Key, moves: &ByBone<Mat4>) -> Mat4 {
        let lying = ((0.6 - (key.turns[Bone::Hips as usize] * Vec3::Y).y) / 0.5).clamp(0.0, 1.0);
        let [heel, back] = [true, false]
            .map(|is_leg| self.lowest(moves, |it| Bone::LEGS.as_flattened().contains(&it) == is_leg));
        let Some(way) = heel.zip(back).map(|(heel, back)| heel - back).filter(|it| it.y > 0.0) else {
            return Mat4::IDENTITY;
        };
        Mat4::from_rotation_x(lying * way.y.atan2(way.z.abs()).min(STEEPEST_SLUMP) * way.z.signum())
    }

    /// The point of the deck that is midway between its feet.
    fn footing(&self, moves: &ByBone<Mat4>) -> Vec3 {
        let (floor, hips) = (self.stand().y, self.pivots[Bone::Hips as usize]);
        let feet = Bone::LEGS.map(|leg| match self.last_of(leg) {
            Some(last) => {
                moves[last as usize].transform_point3(hips.with_x(self.pivots[last as usize].x).with_y(floor))
            }
            None => moves[Bone::Hips as usize].transform_point3(hips.with_y(floor)),
        });
        feet[0].midpoint(feet[1]).with_y(self.lowest(moves, |_| true).map_or(floor, |it| it.y))
    }

    fn pose(&self, moves: &ByBone<Mat4>, start: &[Trs], facing: Mat4) -> Vec<Trs> {
        let (mut pose, mut places) = (start.to_vec(), Vec::<Mat4>::new());
        for (node, it) in self.body.model.nodes.iter().enumerate() {
            let parent = places.get(it.parent).copied().unwrap_or(facing);
            if let Some(bone) =
                self.owners[node].filter(|&own| node == 0 || self.owners[it.parent] != Some(own))
            {
                pose[node] =
                    pose[node].placed(parent.inverse() * moves[bone as usize] * self.body.places[node]);
            }
            places.push(parent * pose[node].matrix());
        }
        pose
    }
}
