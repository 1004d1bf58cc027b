//! The gear that shows a navi's forms: a temper by its head, a rig on its back, and a bond on its arm.

use bevy::app::AnimationSystems;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;
use tidewire_battle::{Body, Outfit};
use tidewire_content::{Def, FormDef, FormKind};
use tidewire_play::session::Session;

use super::appendage::worn;
use super::model::{Model, Rig, hand_of};
use super::{Frame, Puppet, Scenery, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_forms.run_if(shows_a_battle).in_set(Frame::Show));
    app.add_systems(PostUpdate, follow_wearers.after(AnimationSystems).before(TransformSystems::Propagate));
}

const UNFOLD_SECONDS: f32 = 0.25;

#[derive(Component)]
pub(super) struct Gear {
    /// A puppet, or a figure of the line-up.
    wearer: Entity,
    form: Def<FormDef>,
    seconds: f32,
}

impl Gear {
    pub fn bundle(wearer: Entity, form: &Def<FormDef>) -> impl Bundle {
        let gear = Self { wearer, form: form.clone(), seconds: 0.0 };
        (Model::prop(form.model.clone()), gear, Transform::from_scale(Vec3::ZERO))
    }
}

fn match_forms(
    gear: Query<(Entity, &Gear)>,
    puppets: Query<(Entity, &Puppet)>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let battle = session.battle();
    for (wearer, puppet) in &puppets {
        let stands = battle.get::<Body>(puppet.id).is_some_and(|body| body.hp > 0);
        let outfit = battle.get::<Outfit>(puppet.id).filter(|_| stands);
        // What it had on before the draw stays, and so does a temper, which no draw changes.
        let is_shown = |form: &Def<FormDef>| {
            !session.hides_forms_of(puppet.id) || matches!(form.kind, FormKind::Temper { .. })
        };
        let mut wanted: Vec<_> =
            outfit.into_iter().flat_map(Outfit::worn).filter(|form| is_shown(form)).collect();
        for (entity, gear) in gear.iter().filter(|(_, gear)| gear.wearer == wearer && is_shown(&gear.form)) {
            if wanted.extract_if(.., |form| form.id == gear.form.id).count() == 0 {
                commands.entity(entity).despawn();
            }
        }
        for form in wanted {
            commands.spawn((Gear::bundle(wearer, form), Scenery));
        }
    }
}

fn follow_wearers(
    mut gear: Query<(Entity, &mut Gear)>,
    wearers: Query<(&Rig, Option<&Puppet>)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
    session: Option<Res<Session>>,
    time: Res<Time>,
) -> Result {
    for (entity, mut gear) in &mut gear {
        let Ok((rig, puppet)) = wearers.get(gear.wearer) else { continue };
        gear.seconds += time.delta_secs();
        let (body, height) = (*transforms.p1().get(gear.wearer)?, rig.info.size.y);
        let is_arm_busy = session
            .as_ref()
            .zip(puppet)
            .is_some_and(|(session, puppet)| worn(session.battle(), puppet.id).is_some());
        let place = match gear.form.kind {
            FormKind::Temper { .. } => {
                // In front, since a rig is worn behind.
                temper_by(body, Vec2::new(0.3 * body.back().x.signum(), height * 1.12), gear.seconds)
            }
            FormKind::Rig { .. } => rig_on(body, height),
            // A chip's appendage needs the arm.
            FormKind::Bond { .. } if is_arm_busy => body.with_scale(Vec3::ZERO),
            FormKind::Bond { .. } => hand_of(gear.wearer, rig, &transforms.p0())?.with_scale(body.scale),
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
