//! The handles of a spawned model: its named nodes, its materials and its clips.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use tidewire_content::Clip;
use tidewire_model::ModelInfo;

use super::Animator;
use super::prepared::Prepared;
use crate::flat::Flat;
use crate::shown_if;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Clip(Clip),
    /// By its place among the model's.
    Animation(usize),
}

impl From<Clip> for Motion {
    fn from(clip: Clip) -> Self {
        Self::Clip(clip)
    }
}

#[derive(Component)]
pub struct Rig {
    pub info: Arc<ModelInfo>,
    pub materials: Vec<Handle<Flat>>,
    /// The node that carries appendages.
    pub mount: Option<Entity>,
    pub(super) nodes: HashMap<String, Entity>,
    pub(super) model: Arc<Prepared>,
    /// The entity that it is on.
    pub(super) owner: Entity,
}

impl Rig {
    pub fn node(&self, name: &str) -> Option<Entity> {
        self.nodes.get(name).copied()
    }

    /// Where the attach point was on the last frame.
    pub fn wrist(&self, nodes: &Query<&GlobalTransform>) -> Option<Vec3> {
        Some(nodes.get(self.mount?).ok()?.translation())
    }

    /// Its place among the model's, and its seconds.
    fn animation(&self, motion: Motion) -> Option<(usize, f32)> {
        let index = match motion {
            Motion::Clip(clip) => *self.info.clips.get(&clip)?,
            Motion::Animation(index) => index,
        };
        Some((index, self.model.skeleton.animations.get(index)?.seconds))
    }

    /// The animation of this name, or else the clip that stands in for it.
    pub fn named_or(&self, name: &str, clip: Clip) -> Motion {
        let is_meant = |its: &str| !name.is_empty() && its.eq_ignore_ascii_case(name);
        self.model
            .skeleton
            .animations
            .iter()
            .position(|it| is_meant(&it.name))
            .map_or(clip.into(), Motion::Animation)
    }

    pub fn seconds(&self, motion: impl Into<Motion>) -> Option<f32> {
        self.animation(motion.into()).map(|(_, seconds)| seconds)
    }

    /// A node that several modes share shows if any of them does.
    pub fn show_arms(&self, is_out: impl Fn(&str) -> bool, shown: &mut Query<&mut Visibility>) {
        for name in self.info.arms.values().flatten() {
            let is_shown = self.info.arms.iter().any(|(mode, nodes)| nodes.contains(name) && is_out(mode));
            if let Some(mut visibility) = self.node(name).and_then(|node| shown.get_mut(node).ok()) {
                visibility.set_if_neq(shown_if(is_shown && !self.info.hidden.contains(name)));
            }
        }
    }

    /// Of the nodes whose names start with `prefix`, shows only the one that ends with `chosen`.
    pub fn choose(&self, prefix: &str, chosen: &str, shown: &mut Query<&mut Visibility>) {
        for (ending, &node) in
            self.nodes.iter().filter_map(|(name, node)| Some((name.strip_prefix(prefix)?, node)))
        {
            if let Ok(mut visibility) = shown.get_mut(node) {
                visibility.set_if_neq(shown_if(ending == chosen));
            }
        }
    }

    /// Holds the model at a blend of clips, each given with its time and weight.
    pub fn pose(&self, blend: &[(impl Into<Motion> + Copy, f32, f32)], animators: &mut Query<&mut Animator>) {
        let Ok(mut animator) = animators.get_mut(self.owner) else { return };
        let known =
            blend.iter().filter_map(|&(it, time, weight)| Some((self.animation(it.into())?.0, time, weight)));
        animator.blend = known.filter(|it| it.2 > 0.0).collect();
        animator.overlays.clear();
    }

    /// Lays an arm mode's clip over the pose, at a share of its length.
    pub fn unfold(&self, mode: &str, share: f32, animators: &mut Query<&mut Animator>) {
        let clip = self.info.morphs.get(mode).and_then(|&it| self.animation(Motion::Animation(it)));
        if let Some(((index, seconds), mut animator)) = clip.zip(animators.get_mut(self.owner).ok()) {
            animator.overlays.push((index, share * seconds));
        }
    }
}
