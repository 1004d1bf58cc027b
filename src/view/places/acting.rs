//! Poses, lights and places the models of a place as their actors say.

use bevy::prelude::*;
use tidewire_battle::ArmOut;
use tidewire_content::{Clip, FighterDef};
use tidewire_places::Walker;

use super::PlaceView;
use super::cast::{Actor, Part, Tween};
use crate::flat::Flat;
use crate::model::{Animator, CrossFade};
use crate::posture::Posture;
use crate::{Loading, Rig, palette, shown_if};

const BLEND_SECONDS: f32 = 0.1;

#[derive(Component, Default)]
pub(super) struct Played {
    fade: CrossFade,
    light: Option<LinearRgba>,
}

pub(super) fn pose(
    mut actors: Query<(Entity, &Actor, &Rig, &mut Transform, &mut Tween, &mut Played), Without<Loading>>,
    children: Query<&Children>,
    mut painted: Query<&mut MeshMaterial3d<Flat>>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    mut flats: ResMut<Assets<Flat>>,
    (view, time): (Res<PlaceView>, Res<Time<Real>>),
) {
    for (entity, actor, rig, mut transform, mut tween, mut played) in &mut actors {
        let mut place = tween.follow(actor.place, &view);
        if played.light.replace(actor.light) != Some(actor.light) {
            for material in &rig.materials {
                if let Some(mut flat) = flats.get_mut(material) {
                    flat.light = actor.light;
                }
            }
        }
        if let Part::Fighter(def) | Part::Silhouette(def) = &actor.part {
            if !played.fade.has_begun() && matches!(actor.part, Part::Silhouette(_)) {
                let ghost = flats.add(Flat {
                    is_ghost: true,
                    see_through: true,
                    ..Flat::solid(palette::VERMILION, None)
                });
                let mut parts = painted.iter_many_mut(children.iter_descendants(entity));
                while let Some(mut part) = parts.fetch_next() {
                    part.0 = ghost.clone();
                }
            }
            place.scale *= actor.height / rig.info.size.y.max(0.01);
            place = place * animate(actor, rig, &mut played, time.delta_secs(), &mut animators);
            rig.show_arms(|mode| mode == ArmOut::default().0, &mut shown);
            if let FighterDef::Virus(virus) = def {
                rig.choose("RANK_", &virus.rank_number().to_string(), &mut shown);
                rig.choose("PHASE_", "1", &mut shown);
            }
        }
        if let Some((name, is_shown)) = actor.switch
            && let Some(mut node) = rig.node(name).and_then(|it| shown.get_mut(it).ok())
        {
            node.set_if_neq(shown_if(is_shown));
        }
        transform.set_if_neq(place);
    }
}

/// Gives a motion of the whole body for a model that has neither the animation nor the clip.
fn animate(
    actor: &Actor,
    rig: &Rig,
    played: &mut Played,
    seconds: f32,
    animators: &mut Query<&mut Animator>,
) -> Transform {
    let (name, clip, time) = actor.motion;
    let motion = rig.named_or(name, clip);
    played.fade.advance(motion, seconds);
    let Some(length) = rig.seconds(motion) else {
        return Posture { clip, progress: Some((time * 3.0).fract()) }.improvise(time);
    };
    played.fade.pose(time % length.max(0.001), BLEND_SECONDS, rig, animators);
    Transform::IDENTITY
}

/// A walker's animation.
pub fn gait_of(walker: &Walker, seconds: f32) -> (&'static str, Clip, f32) {
    if !walker.is_grounded {
        // The leap's clip is held by how far through the arc the body is.
        ("JUMP", Clip::Move, (0.3 - walker.velocity.y * 0.018).clamp(0.1, 0.45))
    } else if walker.velocity.xz().length() > 0.5 {
        ("WALK", Clip::Move, seconds * 1.4)
    } else {
        ("", Clip::Idle, seconds)
    }
}
