//! Marks on the deck for lessons and training: where to go, and which panels have just been hit.

use bevy::prelude::*;
use tidewire_play::save::Settings;
use tidewire_play::session::{Session, Tutor};

use super::stamp::{Art, Stamps, lying, standing_behind};
use super::{Frame, Trim, palette, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_panels.run_if(shows_a_battle).in_set(Frame::Show));
}

const DECK: Vec2 = Vec2::new(0.79, 0.99);

fn mark_panels(
    session: Res<Session>,
    settings: Res<Settings>,
    trim: Res<Trim>,
    time: Res<Time>,
    mut stamps: ResMut<Stamps>,
) {
    let on_deck = |at| lying(spot(at) + Vec3::Y * 0.006, DECK);
    if let Some(at) = session.tutor.as_ref().and_then(Tutor::marked) {
        stamps.put(Art::plain(palette::VERDIGRIS.with_alpha(0.8)), on_deck(at));
        let bob = 0.3 + 0.12 * (time.elapsed_secs() * 5.0).sin().abs();
        let mut hand = standing_behind(spot(at) + Vec3::Y * bob, Vec2::new(0.54, 0.36), 0.0);
        hand.rotate_local_z(-std::f32::consts::FRAC_PI_2);
        stamps.put(Art::still(&trim.pointer), hand);
    }
    for &(at, side, _) in session.trainer.iter().flat_map(|trainer| &trainer.lit) {
        stamps.put(Art::plain(palette::of_side(side, &settings).with_alpha(0.8)), on_deck(at));
    }
}
