//! Plays the workshop's demo, or steps through it either way.

use std::time::Duration;

use bevy::prelude::*;
use tidewire_battle::{Button, Game};
use tidewire_play::session::{Latches, Session, TICK};
use tidewire_play::workshop::Demo;
use tidewire_view::Frame;

use crate::input::{Action, Controls};
use crate::route::{Page, on};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_back.run_if(on(Page::Workshop).and_then(resource_exists::<Playback>)).in_set(Frame::Advance),
    );
}

/// A step's button that is held this long steps on every frame.
const REPEAT_SECONDS: f32 = 0.35;

#[derive(Resource)]
pub(super) struct Playback {
    pub start: u32,
    pub end: u32,
    /// To the dummy, by the end.
    pub damage: u32,
    is_playing: bool,
    held_seconds: f32,
}

impl Playback {
    pub fn of(demo: &Demo) -> Self {
        Self { start: demo.start, end: demo.end, damage: demo.damage, is_playing: false, held_seconds: 0.0 }
    }
}

fn play_back(
    controls: Res<Controls>,
    game: Res<Game>,
    time: Res<Time>,
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
) {
    let (tick, start, end) = (session.battle().tick(), playback.start, playback.end);
    let is_held = controls.down.has(Button::Guard) || controls.down.has(Button::Chip);
    playback.held_seconds = if is_held { playback.held_seconds + time.delta_secs() } else { 0.0 };
    let repeats = playback.held_seconds > REPEAT_SECONDS;
    let steps = |button: Button| controls.pressed(button.into()) || repeats && controls.down.has(button);
    let fires = controls.pressed(Action::Shoot);
    let wanted = if tick < start || fires && tick >= end {
        Some(start)
    } else if steps(Button::Guard) {
        Some((tick + 1).min(end))
    } else if steps(Button::Chip) {
        Some(tick.saturating_sub(1).max(start))
    } else {
        None
    };
    playback.is_playing =
        if fires { !playback.is_playing } else { playback.is_playing && wanted.is_none() && tick < end };
    let mut elapsed = if playback.is_playing { time.delta() } else { Duration::ZERO };
    if let Some(wanted) = wanted.filter(|&wanted| wanted != tick) {
        *session = Session::new(&game.rules, session.plan.clone());
        // The last tick is run in the open, for its sounds and effects.
        session.skip_to(wanted.saturating_sub(1));
        elapsed = TICK * wanted.min(1);
    }
    session.advance(elapsed, &mut Latches::default());
}
