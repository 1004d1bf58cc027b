//! Weather that can be seen: gusts over the sea, and the storm's rain.

use bevy::prelude::*;

use super::fleck::{Fleck, Flecks};
use crate::session::Session;
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (blow, rain).in_set(Frame::Show));
}

/// For each step of the wind.
const GUSTS_A_SECOND: f32 = 0.8;
const DROPS_A_SECOND: f32 = 50.0;

/// How many of something fall due on this frame.
fn due(owed: &mut f32, rate: f32, time: &Time) -> u32 {
    *owed += rate * time.delta_secs();
    std::mem::replace(owed, owed.fract()) as u32
}

fn blow(session: Res<Session>, time: Res<Time>, mut owed: Local<f32>, mut flecks: Flecks) {
    let wind = i32::from(session.battle().weather().wind) as f32;
    for _ in 0..due(&mut owed, wind.abs() * GUSTS_A_SECOND, &time) {
        // Behind the raft, so that none is taken for an attack.
        let place = Vec3::new(-wind, 0.25, -2.4) + flecks.jitter(1.0) * Vec3::new(3.2, 0.15, 0.0);
        let gust = Fleck::new(|it| &it.gust, place, 0.36, 1.4).stretched(wind.signum() * 1.3, 1.0);
        flecks.add(Fleck { velocity: Vec3::X * wind * 1.2, tint: Color::WHITE.with_alpha(0.6), ..gust });
    }
}

fn rain(session: Res<Session>, time: Res<Time>, mut owed: Local<f32>, mut flecks: Flecks) {
    let rate = if session.battle().weather().storm > 0 { DROPS_A_SECOND } else { 0.0 };
    for _ in 0..due(&mut owed, rate, &time) {
        let place = Vec3::new(-0.3, 1.6, 0.4) + flecks.jitter(1.0) * Vec3::new(3.8, 0.4, 2.6);
        flecks.add(Fleck {
            velocity: Vec3::new(1.3, -5.0, 0.0),
            ..Fleck::new(|it| &it.rain, place, 0.5, 0.35)
        });
    }
}
