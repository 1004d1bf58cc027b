//! What a chip clamps onto its user's arm while it is in use.

use bevy::app::AnimationSystems;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;
use tidewire_battle::{Action, Activity, Battle, BattleId, Body};
use tidewire_content::Art;
use tidewire_play::session::Session;

use super::model::{Model, Rig, hand_of};
use super::{Frame, Puppet, Scenery, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_actions.run_if(shows_a_battle).in_set(Frame::Show));
    let follow = follow_arms.run_if(shows_a_battle);
    app.add_systems(PostUpdate, follow.after(AnimationSystems).before(TransformSystems::Propagate));
}

/// Ticks in which an appendage swells to its full size, and folds away again.
const UNFOLD_TICKS: f32 = 6.0;

#[derive(Component)]
#[require(Scenery)]
pub struct Appendage {
    wearer: BattleId,
    file: Art,
}

pub(super) fn worn(battle: &Battle, wearer: BattleId) -> Option<(&Action, Art)> {
    let Activity::Action(action) = &battle.get::<Body>(wearer)?.activity else { return None };
    let chip = action.chip.as_ref().filter(|_| battle.outcome().is_none())?;
    Some((action, chip.appendage.clone()?))
}

fn match_actions(appendages: Query<(Entity, &Appendage)>, session: Res<Session>, mut commands: Commands) {
    let battle = session.battle();
    let mut wanted: Vec<_> =
        battle.all::<Body>().filter_map(|(id, _)| Some((id, worn(battle, id)?.1))).collect();
    for (entity, appendage) in &appendages {
        match wanted.iter().position(|(wearer, file)| (*wearer, file) == (appendage.wearer, &appendage.file))
        {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for (wearer, file) in wanted {
        commands.spawn((Model::prop(file.clone()), Appendage { wearer, file }));
    }
}

fn follow_arms(
    appendages: Query<(Entity, &Appendage, &Rig)>,
    puppets: Query<(Entity, &Puppet, &Rig)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
    session: Res<Session>,
) -> Result {
    for (entity, appendage, own_rig) in &appendages {
        let Some((puppet, _, rig)) = puppets.iter().find(|(_, puppet, _)| puppet.id == appendage.wearer)
        else {
            continue;
        };
        let Some((action, _)) = worn(session.battle(), appendage.wearer) else { continue };
        let hand = hand_of(puppet, rig, &transforms.p0())?;
        let age = action.age as f32 + session.between_ticks();
        let from_either_end = age.min(action.attack.length() as f32 - age);
        let scale = Vec3::splat(EaseFunction::BackOut.sample_clamped(from_either_end / UNFOLD_TICKS));
        *transforms.p1().get_mut(entity)? = hand.with_scale(scale);
        if let Some(barrels) = own_rig.node("SPIN") {
            transforms.p1().get_mut(barrels)?.rotation = Quat::from_rotation_z(age * 0.45);
        }
    }
    Ok(())
}
