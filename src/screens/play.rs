//! Starting a battle, and running it on the window's clock.

use std::time::Duration;

use bevy::prelude::*;

use super::{Launch, Screen};
use crate::battle::Phase;
use crate::input::Controls;
use crate::session::{Latch, Plan, Session};
use crate::view::{Frame, Loading, SessionChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Latch>().init_resource::<Playing>();
    app.add_systems(OnExit(Screen::Loading), begin_launched_battle);
    app.add_systems(Update, advance.in_set(Frame::Advance));
}

#[derive(Resource, Default)]
pub(super) struct Playing {
    pub paused: bool,
    /// False until the battle's art has loaded.
    pub begun: bool,
    pub since_finish: Duration,
}

/// Replaces the battle on show.
pub(super) fn begin(plan: Plan) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(Session::new(&world.resource::<Launch>().rules, plan));
        world.insert_resource(Playing::default());
        world.trigger(SessionChanged);
    }
}

fn begin_launched_battle(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Some(plan) = launch.plan.take() {
        commands.queue(begin(plan));
    }
}

fn advance(
    loading: Query<(), With<Loading>>,
    screen: Res<State<Screen>>,
    controls: Res<Controls>,
    launch: Res<Launch>,
    mut time: ResMut<Time<Virtual>>,
    mut playing: ResMut<Playing>,
    mut session: ResMut<Session>,
    mut latch: ResMut<Latch>,
) {
    // A new battle's puppets have not asked for their models on its first frame.
    playing.begun |= loading.is_empty() && !playing.is_changed();
    let running = *screen == Screen::Battle && playing.begun && !playing.paused;
    let in_play = matches!(session.battle().round().phase, Phase::Fight | Phase::Countdown { .. });
    latch.read(controls.down, running && in_play);

    let (before, elapsed) = (session.battle().tick(), if running { time.delta() } else { Duration::ZERO });
    session.advance(elapsed, &mut latch);
    if session.is_finished() {
        playing.since_finish += elapsed;
    }
    if let Some(trace) = launch.trace.filter(|_| session.battle().tick() != before) {
        trace(&session);
    }
    time.set_relative_speed(f32::from(!playing.paused));
}
