//! A puppet for each body in the battle: its model, place and pose.

use bevy::prelude::*;
use tidewire_battle::{ARRIVAL_AGE, Activity, BattleId, Body, BodyKind, Crate, Enemy};
use tidewire_content::{Clip, Side, StageDef};
use tidewire_play::session::Session;

use super::model::{Animator, CrossFade, Model, Rig, prop_of};
use super::posture::{DEFEAT_SECONDS, Posture};
use super::stamp::{Art, Stamps, lying};
use super::{Drama, Frame, Library, Scenery, Sprites, Turntable, ally, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (match_bodies, move_puppets, pose_puppets).chain().run_if(shows_a_battle).in_set(Frame::Show),
    );
}

/// Degrees turned from the camera: at ease a face shows, and in action a weapon points down the row.
pub(super) const AT_EASE: f32 = 50.0;
const AIMING: f32 = 74.0;
const BLEND_SECONDS: f32 = 0.06;
/// A wide model is built to lie along its column.
const ALONG_COLUMN: f32 = 90.0;
/// Radians, so that an obstacle shows two sides.
pub(super) const OBSTACLE_TURN: f32 = 0.35;
pub(super) const HOVER_HEIGHT: f32 = 0.1;
const TOSS_HEIGHT: f32 = 0.9;
const DEFAULT_OBSTACLE: &str = "assets/stages/rock.glb";
pub(super) const DEFAULT_CRATE: &str = "chips/cargo.glb";

#[derive(Component)]
#[require(Scenery)]
pub struct Puppet {
    pub id: BattleId,
    /// Where its feet are.
    pub place: Vec3,
    pub(super) turn: f32,
    pub(super) posture: Posture,
    fade: CrossFade,
    seconds_down: f32,
    /// From 1 down to 0, as it hides or makes way for an ally.
    presence: f32,
    /// It is an obstacle that a chip made.
    was_put_down: bool,
}

impl Puppet {
    pub fn is_on_show(&self) -> bool {
        self.presence > 0.5
    }
}

fn match_bodies(
    puppets: Query<(Entity, &Puppet)>,
    session: Res<Session>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let battle = session.battle();
    for (entity, puppet) in puppets.iter().filter(|(_, puppet)| battle.get::<Body>(puppet.id).is_none()) {
        // Only an obstacle leaves the battle.
        commands.entity(entity).remove::<Puppet>().insert(Wreck { is_scenery: !puppet.was_put_down });
    }
    for (id, body) in
        battle.all::<Body>().filter(|&(id, _)| puppets.iter().all(|(_, puppet)| puppet.id != id))
    {
        let was_put_down = battle.get::<Crate>(id).is_some_and(|made| !made.is_scenery());
        let place =
            battle.position(body).map_or(Vec3::ZERO, spot).with_y(if was_put_down { 2.0 } else { 0.0 });
        let puppet = Puppet {
            id,
            place,
            turn: AT_EASE,
            posture: Posture::IDLE,
            fade: CrossFade::default(),
            seconds_down: if body.hp == 0 { 2.0 * DEFEAT_SECONDS } else { 0.0 },
            presence: 1.0,
            was_put_down,
        };
        commands.spawn((puppet, model_of(id, &session, &library)));
    }
}

fn model_of(id: BattleId, session: &Session, library: &Library) -> Model {
    let stage = &session.plan.stage;
    match (
        session.battle().get::<Crate>(id),
        session.plan.setup.entrants.get(id.0 as usize).map(|it| &it.def),
    ) {
        (_, Some(fighter)) => Model::fighter(fighter, library),
        (Some(made), _) if !made.is_scenery() => {
            let maker =
                made.source().and_then(|source| session.plan.setup.entrants.get(source.attacker.0 as usize));
            let makers_prop = maker.and_then(|maker| maker.def.prop()).filter(|_| made.chip().is_none());
            Model::character(makers_prop.cloned().unwrap_or_else(|| prop_of(made.chip(), DEFAULT_CRATE)))
        }
        _ => obstacle_model(stage),
    }
}

pub(super) fn obstacle_model(stage: &StageDef) -> Model {
    Model::character(stage.obstacle_model.clone().unwrap_or_else(|| DEFAULT_OBSTACLE.into()))
}

/// How a fighter is turned, `degrees` from the camera toward its enemy.
pub(super) fn facing(side: Side, is_wide: bool, degrees: f32) -> Transform {
    let turn = if is_wide { ALONG_COLUMN } else { degrees };
    let rotation = Quat::from_rotation_y(turn.to_radians() * side.ahead() as f32);
    // Drawn for the blue side, a wide one would show the red side its back.
    let mirror = if is_wide && side == Side::Red { -1.0 } else { 1.0 };
    Transform::from_rotation(rotation).with_scale(Vec3::new(mirror, 1.0, 1.0))
}

pub(super) fn hover(seconds: f32) -> f32 {
    HOVER_HEIGHT + 0.03 * (seconds * 2.5).sin()
}

pub(super) fn shadow_of(feet: Vec3, is_wide: bool, sprites: &Sprites, stamps: &mut Stamps) {
    let size = Vec2::new(0.75, if is_wide { 3.0 } else { 0.75 }) / (1.0 + feet.y);
    stamps.put(Art::still(&sprites.shadow), lying(feet.with_y(0.02), size));
}

/// How far off the deck a body is shown.
fn lift(body: &Body, seconds: f32, between_ticks: f32) -> f32 {
    match body.statuses.aloft {
        0 if body.floats() && body.hp > 0 && !body.traits.wide => hover(seconds),
        aloft => {
            TOSS_HEIGHT * EaseFunction::QuadraticOut.sample_clamped((f32::from(aloft) - between_ticks) / 20.0)
        }
    }
}

fn move_puppets(
    mut puppets: Query<(&mut Puppet, &mut Transform, Option<&Rig>)>,
    turntables: Query<(), With<Turntable>>,

    (session, drama): (Res<Session>, Option<Res<Drama>>),
    time: Res<Time>,
) {
    let battle = session.battle();
    for (mut puppet, mut transform, rig) in &mut puppets {
        let Some(body) = battle.get::<Body>(puppet.id) else { continue };
        let lift = lift(body, time.elapsed_secs(), session.between_ticks());
        match body.activity {
            Activity::Step(step) if battle.outcome().is_none() => {
                // It is well over the edge by the tick when the rules say that it has arrived.
                let ticks = if step.sliding { step.length } else { 2 * ARRIVAL_AGE - 2 };
                let progress =
                    ((f32::from(step.age) - 1.0 + session.between_ticks()) / f32::from(ticks)).min(1.0);
                let ease = if step.sliding { EaseFunction::Linear } else { EaseFunction::QuadraticOut };
                puppet.place =
                    spot(step.from).lerp(spot(step.to), ease.sample_clamped(progress)).with_y(lift);
            }
            _ => puppet.place.smooth_nudge(
                &battle.position(body).map_or(Vec3::ZERO, spot).with_y(lift),
                28.0,
                time.delta_secs(),
            ),
        }
        puppet.seconds_down = if body.hp == 0 { puppet.seconds_down + time.delta_secs() } else { 0.0 };
        if !turntables.is_empty() {
            (puppet.presence, transform.scale) = (0.0, Vec3::ZERO);
            continue;
        }
        if !body.is_fighter() {
            puppet.presence = 1.0;
            // A gun points down its row.
            let is_alive = rig.is_some_and(|it| it.seconds(Clip::Idle).is_some());
            let works = is_alive || battle.get::<Crate>(body.id).is_some_and(Crate::has_actions);
            let turn = if works { AIMING.to_radians() * body.side.ahead() as f32 } else { OBSTACLE_TURN };
            *transform = Transform::from_translation(puppet.place).with_rotation(Quat::from_rotation_y(turn));
            continue;
        }
        let acting = drama.as_ref().and_then(|it| it.acting(body.id));
        let own = || Posture::of(body, battle, session.between_ticks(), puppet.seconds_down);
        puppet.posture = acting.map_or_else(own, |it| it.0);
        let turn = if puppet.posture.is_aiming() { AIMING } else { AT_EASE };
        puppet.turn.smooth_nudge(&turn, 25.0, time.delta_secs());

        let summoner = battle.summons().present().map(|summon| summon.source.attacker);
        let hides = body.traits.hides && body.statuses.invisible > 0 && battle.outcome().is_none();
        let is_away = hides || summoner == Some(body.id) && ally::present(&session).is_some();
        puppet.presence =
            (puppet.presence + time.delta_secs() * if is_away { -8.0 } else { 8.0 }).clamp(0.0, 1.0);

        let facing = facing(body.side, body.traits.wide, puppet.turn);
        let stays = body.kind == BodyKind::Navi || acting.is_some();
        let gone = if stays { 0.0 } else { (puppet.seconds_down / 0.3).powi(3).min(1.0) };
        *transform =
            facing.with_translation(puppet.place).with_scale(facing.scale * (1.0 - gone) * puppet.presence);
        if let Some((_, moved)) = acting {
            transform.translation += moved.translation;
            transform.scale *= moved.scale;
        }
        if rig.is_some_and(|rig| rig.seconds(puppet.posture.clip).is_none()) {
            *transform = *transform * puppet.posture.improvise(time.elapsed_secs());
        }
    }
}

pub(super) fn pose_puppets(
    mut puppets: Query<(&mut Puppet, &Rig)>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    session: Res<Session>,
    time: Res<Time>,
) {
    for (mut puppet, rig) in &mut puppets {
        if let Some(enemy) = session.battle().get::<Enemy>(puppet.id) {
            rig.choose("RANK_", &enemy.def.rank_number().to_string(), &mut shown);
            rig.choose("PHASE_", &(enemy.phase + 1).to_string(), &mut shown);
        }

        let has_clip = |posture: &Posture| rig.seconds(posture.clip).is_some();
        let Posture { clip, progress } = Some(puppet.posture).filter(has_clip).unwrap_or(Posture::IDLE);
        let since_change = puppet.fade.advance(clip.into(), time.delta_secs());
        let seconds = rig.seconds(clip).unwrap_or(0.0).max(0.001);
        // Starting each loop at its own point keeps a pair of twins from moving as one.
        let looped = (since_change + puppet.id.0 as f32 * 0.37) % seconds;
        puppet.fade.pose(
            progress.map_or(looped, |progress| progress * seconds),
            BLEND_SECONDS,
            rig,
            &mut animators,
        );
    }
}

/// Makes what is left of an obstacle tumble overboard.
#[derive(Component)]
pub struct Wreck {
    pub is_scenery: bool,
}
