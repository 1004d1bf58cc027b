//! Moves a model's nodes to the blend of animations that it has been given.

use std::sync::Arc;

use bevy::app::AnimationSystems;
use bevy::mesh::morph::MeshMorphWeights;
use bevy::prelude::*;
use tidewire_model::Trs;

use super::prepared::Prepared;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, animate.in_set(AnimationSystems).before(TransformSystems::Propagate));
}

/// On the same entity as its `Rig`, which works it.
#[derive(Component)]
pub struct Animator {
    /// Each animation with its seconds and its weight.
    pub(super) blend: Vec<(usize, f32, f32)>,
    /// These are laid over the blend.
    pub(super) overlays: Vec<(usize, f32)>,
    model: Arc<Prepared>,
    nodes: Vec<Entity>,
    /// Each mesh that has shape keys, with its node.
    morphed: Vec<(Entity, usize)>,
    /// A node that stays as it is here is left to whoever else moves it.
    shown: Vec<Trs>,
}

pub(super) fn transform_of(Trs { translation, rotation, scale }: Trs) -> Transform {
    Transform { translation, rotation, scale }
}

impl Animator {
    pub(super) fn new(model: Arc<Prepared>, nodes: Vec<Entity>, morphed: Vec<(Entity, usize)>) -> Self {
        Self { blend: vec![], overlays: vec![], shown: model.skeleton.rest(), model, nodes, morphed }
    }

    /// The animation that counts most, by its place among the model's, and its seconds.
    pub fn playing(&self) -> Option<(usize, f32)> {
        self.blend.iter().max_by(|a, b| a.2.total_cmp(&b.2)).map(|it| (it.0, it.1))
    }

    fn pose(&self) -> Vec<Trs> {
        let (model, mut so_far) = (&self.model.skeleton, 0.0);
        let mut pose = model.rest();
        for (place, &(animation, seconds, weight)) in self.blend.iter().enumerate() {
            so_far += weight;
            if place == 0 {
                model.animations[animation].apply(seconds, &mut pose);
                continue;
            }
            let mut next = model.rest();
            model.animations[animation].apply(seconds, &mut next);
            for (own, next) in pose.iter_mut().zip(next).filter(|it| *it.0 != it.1) {
                *own = own.lerp(next, weight / so_far);
            }
        }
        for &(animation, seconds) in &self.overlays {
            model.animations[animation].apply(seconds, &mut pose);
        }
        pose
    }
}

fn animate(
    mut animators: Query<&mut Animator, Changed<Animator>>,
    mut transforms: Query<&mut Transform>,
    mut meshes: Query<&mut MeshMorphWeights>,
) {
    for mut animator in &mut animators {
        let (pose, animator) = (animator.pose(), animator.bypass_change_detection());
        for ((&new, old), &node) in pose.iter().zip(&animator.shown).zip(&animator.nodes) {
            if let Some(mut transform) = transforms.get_mut(node).ok().filter(|_| new != *old) {
                *transform = transform_of(new);
            }
        }
        animator.shown = pose;
        for &(mesh, node) in &animator.morphed {
            let Ok(MeshMorphWeights::Value { weights }) = meshes.get_mut(mesh).map(Mut::into_inner) else {
                continue;
            };
            weights.fill(0.0);
            for &(animation, seconds, share) in &animator.blend {
                let own = animator.model.skeleton.animations[animation]
                    .weights(node, seconds)
                    .into_iter()
                    .flatten();
                weights.iter_mut().zip(own).for_each(|(weight, own)| *weight += own * share);
            }
        }
    }
}
