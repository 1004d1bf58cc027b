//! The shared clips, as the turn of each bone from a T-pose.

use std::sync::OnceLock;

use bevy_math::{Quat, Vec3};
use tidewire_content::{Bone, Store, StorePath};

use crate::read::{Files, read};

const FILE: &str = "assets/motion/humanoid.glb";
/// So that the strike, at 40%, falls on one.
pub(super) const STEPS: usize = 30;

pub(crate) struct SharedClip {
    pub name: String,
    pub seconds: f32,
    /// One more than `STEPS`.
    pub(super) keys: Vec<Key>,
}

pub(super) struct Key {
    /// By bone, in the body's own space.
    pub turns: [Quat; Bone::ALL.len()],
    pub joints: [Vec3; Bone::ALL.len()],
    /// In heights: how far the feet are from their spot.
    pub shift: Vec3,
}

pub(crate) fn shared_clips(store: &Store) -> &'static [SharedClip] {
    static CLIPS: OnceLock<Vec<SharedClip>> = OnceLock::new();
    CLIPS.get_or_init(|| {
        let model =
            read(&mut Files::new(store, &StorePath::built_in(FILE))).expect("the shared clips are built in");
        let node = |name: &str| model.node_named(name).expect("the shared skeleton has every bone");
        let (root, nodes) = (node("root"), Bone::ALL.map(|it| node(&it.name())));
        let key = |clip: usize, step: usize| {
            let places = model.places_in(clip, step as f32 / STEPS as f32);
            let mut pose = model.rest();
            model.animations[clip]
                .apply(model.animations[clip].seconds * step as f32 / STEPS as f32, &mut pose);
            Key {
                turns: nodes.map(|it| Quat::from_mat4(&places[it]).normalize()),
                joints: nodes.map(|it| places[it].w_axis.truncate()),
                shift: pose[root].translation,
            }
        };
        let clips = model.animations.iter().enumerate().map(|(clip, it)| SharedClip {
            name: it.name.clone(),
            seconds: it.seconds,
            keys: (0..=STEPS).map(|step| key(clip, step)).collect(),
        });
        clips.collect()
    })
}
