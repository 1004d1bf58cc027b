//! A summoned ally, who takes its summoner's place while the battle holds still.

use bevy::prelude::*;
use tidewire_battle::{ArmOut, SUMMON_ENTRANCE_TICKS, SUMMON_EXIT_TICKS};
use tidewire_content::{Art, Clip, Figure, Part};
use tidewire_play::session::Session;

use super::model::{Animator, Model, Rig, keep_only};
use super::posture::STRIKE_AT;
use super::{Frame, Scenery, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_summon, act_out).chain().run_if(shows_a_battle).in_set(Frame::Show));
}

const TURN_DEGREES: f32 = 66.0;
const DROP_TICKS: f32 = 12.0;
const FOLLOW_THROUGH_TICKS: f32 = 40.0;

#[derive(Component)]
#[require(Scenery)]
struct Ally(Art);

/// The model that is on stage. A summons that names none is acted by its summoner.
pub(super) fn present(session: &Session) -> Option<Art> {
    let chip = session.battle().summons().present()?.source.chip.as_ref()?;
    chip.prop.clone()
}

fn match_summon(allies: Query<(Entity, &Ally)>, session: Res<Session>, mut commands: Commands) {
    let shown = allies.iter().map(|(entity, ally)| (entity, &ally.0));
    if let Some(model) = keep_only(shown, present(&session), &mut commands) {
        let figure = Figure { acts: true, ..model.clone().into() };
        commands.spawn((Model::character(figure), Ally(model), Transform::from_scale(Vec3::ZERO)));
    }
}

fn act_out(
    ally: Single<(&Rig, &mut Transform), With<Ally>>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    session: Res<Session>,
) {
    let (Some(summon), (rig, mut transform)) = (session.battle().summons().present(), ally.into_inner())
    else {
        return;
    };
    let clip = match summon
        .parts
        .find(&|part| (part.hit().is_some() || matches!(part, Part::Lob { .. })).then(|| part.clone()))
    {
        Some(Part::Lob { .. }) => Clip::Throw,
        Some(Part::Area { .. }) => Clip::Attack,
        Some(_) => Clip::Shoot,
        None => Clip::Cast,
    };
    let between = session.between_ticks_of(&summon.source);
    let (age, entrance) = (summon.age as f32 + between, SUMMON_ENTRANCE_TICKS as f32);
    let progress = if age < entrance {
        STRIKE_AT * age / entrance
    } else {
        STRIKE_AT.lerp(1.0, ((age - entrance) / FOLLOW_THROUGH_TICKS).min(1.0))
    };
    rig.pose(&[(clip, progress * rig.seconds(clip).unwrap_or(0.0), 1.0)], &mut animators);
    let hand = ArmOut::default().0;
    let weapon = rig.info.arms.keys().rfind(|&mode| mode != hand).map_or(hand, String::as_str);
    rig.show_arms(|mode| mode == weapon, &mut shown);
    rig.choose("RANK_", "", &mut shown);

    let leaving = if summon.leaving > 0 { summon.leaving as f32 - 1.0 + between } else { 0.0 };
    let aloft = (1.0 - age / DROP_TICKS).max(0.0) + leaving / SUMMON_EXIT_TICKS as f32;
    *transform = Transform {
        translation: spot(summon.at) + Vec3::Y * 5.0 * aloft.powi(3),
        rotation: Quat::from_rotation_y(TURN_DEGREES.to_radians() * summon.source.side.ahead() as f32),
        scale: Vec3::splat(1.15),
    };
}
