//! A puppet for each body in the battle: its model, place, pose and flashes.

use bevy::prelude::*;

use super::flat::Flat;
use super::model::{Model, Rig, prop_of};
use super::posture::{DEFEAT_SECONDS, Posture};
use super::{Frame, Scenery, palette, spot};
use crate::battle::{ARRIVAL_AGE, Activity, BattleId, Body, BodyKind, Crate, CueKind};
use crate::content::Clip;
use crate::navis::ArmOut;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (match_bodies, move_puppets, pose_puppets, wash_puppets).chain().in_set(Frame::Show),
    );
}

/// Degrees turned from the camera: at ease a face shows, and in action a weapon points down the row.
const AT_EASE: f32 = 50.0;
const AIMING: f32 = 74.0;
const BLEND_SECONDS: f32 = 0.06;
const FLASH_SECONDS: f32 = 0.12;
const USUAL_CRATE: &str = "chips/cargo.glb";

#[derive(Component)]
#[require(Scenery)]
pub struct Puppet {
    pub id: BattleId,
    /// Where its feet are.
    pub place: Vec3,
    turn: f32,
    posture: Posture,
    /// The clip on show and its time, and the same for the one that it is taking over from.
    playing: (Clip, f32),
    fading: (Clip, f32),
    since_change: f32,
    seconds_down: f32,
    flash: f32,
}

fn match_bodies(puppets: Query<(Entity, &Puppet)>, session: Res<Session>, mut commands: Commands) {
    let battle = session.battle();
    for (entity, _) in puppets.iter().filter(|(_, puppet)| battle.get::<Body>(puppet.id).is_none()) {
        commands.entity(entity).despawn();
    }
    for (id, body) in
        battle.all::<Body>().filter(|&(id, _)| puppets.iter().all(|(_, puppet)| puppet.id != id))
    {
        let mut place = battle.position(body).map_or(Vec3::ZERO, spot);
        let model = match session.plan.setup.entrants.get(id.0 as usize) {
            Some(entrant) => entrant.def.model(),
            None => {
                place.y = 2.0;
                prop_of(battle.get::<Crate>(id).and_then(|made| made.0.as_ref()), USUAL_CRATE)
            }
        };
        let puppet = Puppet {
            id,
            place,
            turn: AT_EASE,
            posture: Posture::IDLE,
            playing: (Clip::Idle, 0.0),
            fading: (Clip::Idle, 0.0),
            since_change: 0.0,
            seconds_down: if body.hp == 0 { 2.0 * DEFEAT_SECONDS } else { 0.0 },
            flash: 0.0,
        };
        commands.spawn((puppet, Model::character(model)));
    }
}

fn move_puppets(
    mut puppets: Query<(&mut Puppet, &mut Transform, Option<&Rig>)>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let battle = session.battle();
    for (mut puppet, mut transform, rig) in &mut puppets {
        let Some(body) = battle.get::<Body>(puppet.id) else { continue };
        match body.activity {
            Activity::Step(step) if battle.outcome().is_none() => {
                // It is well over the edge by the tick when the rules say that it has arrived.
                let ticks = if step.sliding { step.length } else { 2 * ARRIVAL_AGE - 1 };
                let progress = ((f32::from(step.age) + session.between_ticks()) / f32::from(ticks)).min(1.0);
                let ease = if step.sliding { EaseFunction::Linear } else { EaseFunction::QuadraticOut };
                puppet.place = spot(step.from).lerp(spot(step.to), ease.sample_clamped(progress));
            }
            _ => puppet.place.smooth_nudge(
                &battle.position(body).map_or(Vec3::ZERO, spot),
                28.0,
                time.delta_secs(),
            ),
        }
        puppet.seconds_down = if body.hp == 0 { puppet.seconds_down + time.delta_secs() } else { 0.0 };
        if !body.is_fighter() {
            *transform = Transform::from_translation(puppet.place).with_rotation(Quat::from_rotation_y(0.35));
            continue;
        }
        puppet.posture = Posture::of(body, battle, session.between_ticks(), puppet.seconds_down);
        let turn = if puppet.posture.is_aiming() { AIMING } else { AT_EASE };
        puppet.turn.smooth_nudge(&turn, 25.0, time.delta_secs());

        let facing = Quat::from_rotation_y(puppet.turn.to_radians() * body.side.ahead() as f32);
        let gone =
            if body.kind == BodyKind::Navi { 0.0 } else { (puppet.seconds_down / 0.3).powi(3).min(1.0) };
        *transform =
            Transform { translation: puppet.place, rotation: facing, scale: Vec3::splat(1.0 - gone) };
        if rig.is_some_and(|rig| rig.seconds(puppet.posture.clip).is_none()) {
            *transform = *transform * puppet.posture.improvise(time.elapsed_secs());
        }
    }
}

fn pose_puppets(
    mut puppets: Query<(&mut Puppet, &Rig)>,
    mut players: Query<&mut AnimationPlayer>,
    mut shown: Query<&mut Visibility>,
    session: Res<Session>,
    time: Res<Time>,
) {
    for (mut puppet, rig) in &mut puppets {
        let arm = session.battle().get::<ArmOut>(puppet.id).copied().unwrap_or_default();
        rig.choose("ARM_", arm.0, &mut shown);

        let has_clip = |posture: &Posture| rig.seconds(posture.clip).is_some();
        let Posture { clip, progress } = Some(puppet.posture).filter(has_clip).unwrap_or(Posture::IDLE);
        if clip != puppet.playing.0 {
            (puppet.fading, puppet.since_change) = (puppet.playing, 0.0);
        }
        puppet.since_change += time.delta_secs();
        let seconds = rig.seconds(clip).unwrap_or(0.0).max(0.001);
        // Starting each loop at its own point keeps a pair of twins from moving as one.
        let looped = (puppet.since_change + puppet.id.0 as f32 * 0.37) % seconds;
        puppet.playing = (clip, progress.map_or(looped, |progress| progress * seconds));
        let weight = (puppet.since_change / BLEND_SECONDS).clamp(0.01, 1.0);
        rig.pose(
            &[(puppet.fading.0, puppet.fading.1, 1.0 - weight), (clip, puppet.playing.1, weight)],
            &mut players,
        );
    }
}

fn wash_puppets(
    mut puppets: Query<(&mut Puppet, &Rig)>,
    session: Res<Session>,
    time: Res<Time>,
    mut flats: ResMut<Assets<Flat>>,
) {
    let battle = session.battle();
    for (mut puppet, rig) in &mut puppets {
        let Some(body) = battle.get::<Body>(puppet.id) else { continue };
        puppet.flash = (puppet.flash - time.delta_secs() / FLASH_SECONDS).max(0.0);
        for cue in session.cues() {
            if let CueKind::Hurt { who, flinched, .. } = cue.kind
                && who == puppet.id
            {
                puppet.flash = if flinched { 1.0 } else { 0.4 };
            }
        }
        let statuses = if battle.outcome().is_some() { default() } else { body.statuses };
        let wash = match statuses {
            _ if puppet.flash > 0.0 => Color::WHITE.with_alpha(puppet.flash * 0.85),
            _ if statuses.invisible > 0 => Color::srgba(0.78, 0.84, 0.92, 0.8),
            _ if statuses.invincible > 0 => {
                palette::CREAM.with_alpha(0.3 + 0.25 * (f32::from(statuses.invincible) * 0.3).sin())
            }
            _ if statuses.stun > 0 => palette::VIOLET.with_alpha(0.35),
            _ if statuses.root > 0 => palette::VERDIGRIS.with_alpha(0.35),
            _ => Color::NONE,
        };
        for material in &rig.materials {
            if let Some(mut flat) = flats.get_mut(material).filter(|flat| flat.wash != wash.into()) {
                flat.wash = wash.into();
            }
        }
    }
}
