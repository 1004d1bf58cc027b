//! Which clip shows a body's state, and how far through it. Clips are stretched to fit the rules' timing.

use std::f32::consts::PI;

use bevy::prelude::*;
use tidewire_battle::{Activity, Battle, Body, Navi};
use tidewire_content::{Clip, Pose};

/// The share of an attack's clip that is wind-up.
pub(super) const STRIKE_AT: f32 = 0.4;
pub(super) const DEFEAT_SECONDS: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Posture {
    pub clip: Clip,
    /// From 0 to 1; none for a clip that loops at its own speed.
    pub progress: Option<f32>,
}

impl Posture {
    pub const IDLE: Self = Self { clip: Clip::Idle, progress: None };

    pub fn of(body: &Body, battle: &Battle, between_ticks: f32, seconds_down: f32) -> Self {
        let once = |clip, progress: f32| Self { clip, progress: Some(progress.clamp(0.0, 1.0)) };
        let looping = |clip| Self { clip, progress: None };
        let shooter = battle.get::<Navi>(body.id).map(|navi| &navi.shooter);
        match &body.activity {
            _ if body.hp == 0 => once(Clip::Defeat, seconds_down / DEFEAT_SECONDS),
            _ if battle.outcome().is_some() => looping(Clip::Victory),
            _ if body.statuses.stun > 0 || body.statuses.aloft > 0 => once(Clip::Hurt, 0.3),
            _ if body.statuses.flinch > 0 => once(Clip::Hurt, body.statuses.flinch_progress()),
            Activity::Step(step) => {
                once(Clip::Move, (f32::from(step.age) - 1.0 + between_ticks) / f32::from(step.length))
            }
            Activity::Guard(_) => looping(Clip::Guard),
            Activity::Action(action) => {
                let (age, windup) =
                    (action.age as f32 - 1.0 + between_ticks, f32::from(action.attack.windup));
                let recovered = (age - windup) / f32::from(action.attack.recover.get());
                let progress =
                    if age < windup { STRIKE_AT * age / windup } else { STRIKE_AT.lerp(1.0, recovered) };
                let clip = match action.attack.pose {
                    Pose::Shoot => Clip::Shoot,
                    Pose::Attack => Clip::Attack,
                    Pose::Throw => Clip::Throw,
                    Pose::Cast => Clip::Cast,
                };
                once(clip, progress)
            }
            Activity::Idle | Activity::LoweringGuard { .. } => match shooter {
                Some(shooter) if let Some(recoil) = shooter.recoil_progress() => {
                    once(Clip::Shoot, STRIKE_AT.lerp(0.9, recoil))
                }
                Some(shooter) if shooter.charge() > 0 => looping(Clip::Charge),
                _ => Self::IDLE,
            },
        }
    }

    /// Whether the body turns square to its row, so that its weapon points along it.
    pub fn is_aiming(self) -> bool {
        matches!(self.clip, Clip::Shoot | Clip::Charge | Clip::Attack | Clip::Throw)
    }

    /// A motion of the whole body, for a model that lacks the clip.
    pub fn improvise(self, seconds: f32) -> Transform {
        let progress = self.progress.unwrap_or(0.0);
        let (arc, wave) = ((progress * PI).sin(), (seconds * 4.0).sin());
        let thrust = if progress < STRIKE_AT { -progress } else { 1.0 - progress };
        let (lift, lean, stretch) = match self.clip {
            Clip::Idle => (0.0, 0.0, 0.02 * wave),
            Clip::Move => (0.15 * arc, 0.0, 0.12 * arc),
            Clip::Shoot => (0.0, -0.3 * thrust, 0.0),
            Clip::Attack | Clip::Throw => (0.0, 0.8 * thrust, 0.0),
            Clip::Cast => (0.1 * arc, 0.0, 0.1 * arc),
            Clip::Charge => (0.0, 0.1, -0.05),
            Clip::Guard => (0.0, 0.15, -0.15),
            Clip::Hurt => (0.0, -0.45 * arc, -0.1 * arc),
            Clip::Defeat => (0.0, -1.45 * progress * progress, 0.0),
            Clip::Victory => (0.15 * wave.abs(), 0.0, 0.0),
        };
        let scale = Vec3::new(1.0 - stretch / 2.0, 1.0 + stretch, 1.0 - stretch / 2.0);
        Transform { translation: Vec3::Y * lift, rotation: Quat::from_rotation_x(lean), scale }
    }
}
