//! Weather that can be seen: the mast's pennant, gusts over the sea, and the storm's rain.

use bevy::prelude::*;

use super::fleck::{Fleck, Flecks};
use crate::raft::WATERLINE;
use crate::stamp::{Art, Stamps, standing_behind};
use crate::{Frame, Lens, OnRaft, Outdoors, Sprites, Trim};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fly_pennant, blow, rain).run_if(in_state(OnRaft)).in_set(Frame::Show));
}

/// For each step of the wind.
const GUSTS_A_SECOND: f32 = 0.8;
const STREAKS_A_SECOND: f32 = 3.0;
const DROPS_A_SECOND: f32 = 50.0;
/// Behind the line between the two sides, where nobody stands.
const MAST_FOOT: Vec3 = Vec3::new(0.0, WATERLINE, -2.3);
const MAST_SIZE: Vec2 = Vec2::new(0.2, 0.8);

fn fly_pennant(
    outdoors: Res<Outdoors>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    trim: Res<Trim>,
    mut stamps: ResMut<Stamps>,
) {
    let on_mast = |across, up| MAST_FOOT + Lens::facing() * Vec3::new(across, up, 0.0);
    let mast = standing_behind(on_mast(0.0, MAST_SIZE.y * 0.45), MAST_SIZE, 0.0);
    stamps.put(Art::still(&sprites.mast), mast);
    let wind = outdoors.wind;
    let (art, size) = match wind {
        0.0 => (Art::still(&trim.pennant_limp), Vec2::new(0.16, 0.32)),
        _ => (Art::row(&trim.pennant), Vec2::new(0.2 * wind.signum() + 0.26 * wind, 0.24)),
    };
    let cloth = standing_behind(on_mast(size.x / 2.0, MAST_SIZE.y * 0.88 - size.y / 2.0), size, 0.02);
    stamps.play(art, time.elapsed_secs() * (0.8 + wind.abs()), cloth);
}

/// How many of something fall due on this frame.
fn due(owed: &mut f32, rate: f32, time: &Time) -> u32 {
    *owed += rate * time.delta_secs();
    std::mem::replace(owed, owed.fract()) as u32
}

fn blow(
    outdoors: Res<Outdoors>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    mut owed: Local<[f32; 2]>,
    mut flecks: ResMut<Flecks>,
) {
    let wind = outdoors.wind;
    // All behind the raft, so that none is taken for an attack.
    for _ in 0..due(&mut owed[0], wind.abs() * GUSTS_A_SECOND, &time) {
        let place = Vec3::new(-wind, 0.25, -2.4) + flecks.jitter(1.0) * Vec3::new(3.2, 0.15, 0.0);
        let art = Art::still(&sprites.gust).tinted(Color::WHITE.with_alpha(0.6));
        let gust = Fleck::new(art, place, 0.36, 1.4).stretched(wind.signum() * 1.3, 1.0);
        flecks.add(Fleck { velocity: Vec3::X * wind * 1.2, ..gust });
    }
    for _ in 0..due(&mut owed[1], wind.abs() * STREAKS_A_SECOND, &time) {
        let place = Vec3::new(-wind, 0.25, -2.5) + flecks.jitter(1.0) * Vec3::new(3.4, 0.2, 0.4);
        let streak =
            Fleck::line(place, place + Vec3::X * wind * 0.35, 0.022, Color::WHITE.with_alpha(0.8), 0.6);
        flecks.add(Fleck { velocity: Vec3::X * wind * 2.6, ..streak });
    }
}

fn rain(
    outdoors: Res<Outdoors>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    mut owed: Local<f32>,
    mut flecks: ResMut<Flecks>,
) {
    let rate = if outdoors.is_stormy { DROPS_A_SECOND } else { 0.0 };
    for _ in 0..due(&mut owed, rate, &time) {
        let place = Vec3::new(-0.3, 1.6, 0.4) + flecks.jitter(1.0) * Vec3::new(3.8, 0.4, 2.6);
        let drop = Fleck::new(Art::still(&sprites.rain), place, 0.5, 0.35);
        flecks.add(Fleck { velocity: Vec3::new(1.3, -5.0, 0.0), ..drop });
    }
}
