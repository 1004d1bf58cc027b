//! The gear that shows a navi's forms: a temper by its head, a rig on its back, and a bond on its arm.

use bevy::app::AnimationSystems;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;
use tidewire_battle::{BattleId, Body, Outfit};
use tidewire_content::{Def, FormDef, FormKind};
use tidewire_play::session::Session;

use super::appendage::{hand_of, worn};
use super::model::{Model, Rig};
use super::{Frame, Puppet, Scenery};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_forms.in_set(Frame::Show));
    let follow = follow_wearers.run_if(resource_exists::<Session>);
    app.add_systems(PostUpdate, follow.after(AnimationSystems).before(TransformSystems::Propagate));
}

const UNFOLD_SECONDS: f32 = 0.25;

#[derive(Component)]
#[require(Scenery)]
struct Gear {
    wearer: BattleId,
    form: Def<FormDef>,
    seconds: f32,
}

fn match_forms(gear: Query<(Entity, &Gear)>, session: Res<Session>, mut commands: Commands) {
    let battle = session.battle();
    let stands = |&(id, _): &(BattleId, &Outfit)| battle.get::<Body>(id).is_some_and(|body| body.hp > 0);
    let outfits = battle.all::<Outfit>().filter(stands);
    let mut wanted = Vec::from_iter(outfits.flat_map(|(id, it)| it.worn().map(move |form| (id, form))));
    // What it had on before the draw stays, and so does a temper, which no draw changes.
    let is_shown = |wearer, form: &Def<FormDef>| {
        !session.hides_forms_of(wearer) || matches!(form.kind, FormKind::Temper { .. })
    };
    wanted.retain(|&(wearer, form)| is_shown(wearer, form));
    for (entity, gear) in gear.iter().filter(|(_, gear)| is_shown(gear.wearer, &gear.form)) {
        let is_it = |(wearer, form): &mut (BattleId, &Def<FormDef>)| {
            (*wearer, &form.id) == (gear.wearer, &gear.form.id)
        };
        if wanted.extract_if(.., is_it).count() == 0 {
            commands.entity(entity).despawn();
        }
    }
    for (wearer, form) in wanted {
        let gear = Gear { wearer, form: form.clone(), seconds: 0.0 };
        commands.spawn((Model::prop(form.model.clone()), gear, Transform::from_scale(Vec3::ZERO)));
    }
}

fn follow_wearers(
    mut gear: Query<(Entity, &mut Gear)>,
    puppets: Query<(Entity, &Puppet, &Rig)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
    session: Res<Session>,
    time: Res<Time>,
) -> Result {
    for (entity, mut gear) in &mut gear {
        let Some((puppet, _, rig)) = puppets.iter().find(|(_, puppet, _)| puppet.id == gear.wearer) else {
            continue;
        };
        gear.seconds += time.delta_secs();
        let (body, height) = (*transforms.p1().get(puppet)?, rig.info.height);
        let place = match gear.form.kind {
            FormKind::Temper { .. } => {
                // In front, since a rig is worn behind.
                temper_by(body, Vec2::new(0.3 * body.back().x.signum(), height * 1.12), gear.seconds)
            }
            FormKind::Rig { .. } => rig_on(body, height),
            // A chip's appendage needs the arm.
            FormKind::Bond { .. } if worn(session.battle(), gear.wearer).is_some() => {
                body.with_scale(Vec3::ZERO)
            }
            FormKind::Bond { .. } => hand_of(puppet, rig, &transforms.p0())?.with_scale(body.scale),
        };
        let unfolded = EaseFunction::BackOut.sample_clamped(gear.seconds / UNFOLD_SECONDS);
        *transforms.p1().get_mut(entity)? = place.with_scale(place.scale * unfolded);
    }
    Ok(())
}

pub(super) fn temper_by(body: Transform, offset: Vec2, seconds: f32) -> Transform {
    let bob = Vec2::Y * 0.04 * (seconds * 3.0).sin();
    Transform {
        translation: body.translation + (offset + bob).extend(0.0),
        rotation: Quat::from_rotation_y(seconds),
        ..body
    }
}

pub(super) fn rig_on(body: Transform, height: f32) -> Transform {
    body.with_scale(body.scale * height.clamp(0.8, 1.1))
}
