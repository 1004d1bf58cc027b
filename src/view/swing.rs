//! Where the camera goes for a big moment, and how far it draws back so that no card hides the far row.

use bevy::prelude::*;
use tidewire_battle::Body;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::camera::{Swing, frame_raft};
use super::drama::{Beat, CLOSING_SECONDS, Drama, Moment, Occasion};
use super::puppet::HOVER_HEIGHT;
use super::{Frame, Lens, Puppet, Rig, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (swing, measure_fighters).before(frame_raft).in_set(Frame::Show));
}

const OPENING_SECONDS: f32 = 0.3;

/// The whole raft stays in view.
fn jolt(moment: Moment, ahead: f32) -> Swing {
    let part = moment.age / moment.occasion.seconds();
    let weight = EaseFunction::QuadraticOut.sample_clamped(part / 0.2)
        * EaseFunction::SmoothStep.sample_clamped((1.0 - part) / 0.7);
    let yaw = if moment.occasion == Occasion::Counter { 4.0 } else { 7.0 };
    Swing { weight, subject: None, zoom: 1.02, yaw: yaw * ahead, pitch: 30.0 }
}

/// It circles toward the subject's face.
fn close_up(moment: Moment, ahead: f32, subject: Vec3, height: f32) -> Swing {
    let (age, length) = (moment.age, moment.occasion.seconds());
    let opening = if moment.occasion == Occasion::Entrance { 1.0 } else { age / OPENING_SECONDS };
    let weight = EaseFunction::CubicOut.sample_clamped(opening)
        * EaseFunction::SmoothStep.sample_clamped((length - age) / CLOSING_SECONDS);
    let (zoom, yaw, pitch) = match moment.occasion {
        Occasion::LastBlow => (1.35, 12.0, 28.0),
        _ => ((2.7 / height).clamp(1.2, 1.9) + 0.06 * age, 4.0 + 22.0 * age / length, 21.0),
    };
    Swing { weight, subject: Some(subject + Vec3::Y * height * 0.5), zoom, yaw: yaw * ahead, pitch }
}

fn swing(
    puppets: Query<(&Puppet, &Rig)>,
    (drama, session): (Option<Res<Drama>>, Option<Res<Session>>),
    settings: Res<Settings>,
    mut lens: ResMut<Lens>,
) {
    lens.swing = None;
    let Some((drama, session)) = drama.zip(session).filter(|_| settings.shake) else { return };
    let Some((moment, body)) = drama.moment.and_then(|it| Some((it, session.battle().get::<Body>(it.who)?)))
    else {
        return;
    };
    let height = puppets.iter().find(|it| it.0.id == body.id).map_or(1.0, |it| it.1.info.size.y.max(1.0));
    let (ahead, place) = (body.side.ahead() as f32, session.battle().position(body).map(spot));
    lens.swing = Some(match place.filter(|_| moment.is_close) {
        Some(place) => close_up(moment, ahead, place, height + f32::from(body.traits.wide) * 0.6),
        None => jolt(moment, ahead),
    });
    if drama.beats().any(|it| it.0 != Beat::Blast) {
        lens.kick = 1.3;
    }
}

fn measure_fighters(puppets: Query<(&Puppet, &Rig)>, session: Option<Res<Session>>, mut lens: ResMut<Lens>) {
    let heights = puppets.iter().filter_map(|(puppet, rig)| {
        let body = session.as_ref()?.battle().get::<Body>(puppet.id).filter(|it| it.is_fighter())?;
        Some(rig.info.size.y + f32::from(body.traits.floats && !body.traits.wide) * HOVER_HEIGHT)
    });
    lens.tallest = heights.fold(1.0, f32::max);
}
